import { type Phase, phases } from "../config/phases.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { type Remark, readQuestions, updateQuestions } from "../task/records/questions-file.ts";
import { clipText } from "../text/clip.ts";
import type { Report } from "../worker/report.ts";
import type { PhaseResult } from "./active-run.ts";

const maxQuestionBytes = 20_000;

/** What a report that says `blocked` asks. */
export function questionIn({ statement, body }: Report): string {
  return clipText(`${statement}\n\n${body.trim()}`.trim(), maxQuestionBytes);
}

/** For people. */
export function describeQuestions(questions: readonly Pick<Remark, "by" | "text">[]): string {
  return questions.map(({ by, text }) => `The ${by} needs an answer: ${text}`.trim()).join("\n\n");
}

/** For a prompt: every question and answer so far, in order. */
export function describeExchange(remarks: readonly Remark[]): string {
  const said = remarks.filter(({ kind }) => kind !== "raised");
  const lines = said.map(({ kind, by, text }) =>
    kind === "question"
      ? `The ${by} asked:\n\n${text}`
      : `${by} ${kind === "answer" ? "answered" : "had requested"}:\n\n${text}`,
  );
  if (said.at(-1)?.kind === "question")
    lines.push("The run was resumed without a reply. The task's text may have been changed to answer it.");
  return lines.join("\n\n");
}

/** Makes questions of those that workers have raised, and returns them. */
export function poseRaised(task: TaskDirectory): Remark[] {
  const { remarks } = readQuestions(task);
  const raised = remarks.filter(({ kind }) => kind === "raised");
  const posed = raised.map((remark): Remark => ({ ...remark, kind: "question" }));
  if (raised.length > 0)
    updateQuestions(task, { remarks: [...remarks.filter((one) => !raised.includes(one)), ...posed] });
  return posed;
}

/** A phase that got through all the same, or that sends the run back to have the matter settled, asks nobody. */
export function waitsForAnswers(phase: Phase, { success, next = phase }: PhaseResult): boolean {
  return !success && phases.indexOf(next) >= phases.indexOf(phase);
}

/** The phase's result, changed to a pause if a coder or the fixer has a question. */
export function withRaisedQuestions(task: TaskDirectory, phase: Phase, result: PhaseResult): PhaseResult {
  const { remarks } = readQuestions(task);
  if (!remarks.some(({ kind }) => kind === "raised")) return result;
  if (waitsForAnswers(phase, result))
    return {
      ...result,
      next: phase,
      ending: { state: "questions", reason: describeQuestions(poseRaised(task)) },
    };
  updateQuestions(task, { remarks: remarks.filter(({ kind }) => kind !== "raised") });
  return result;
}
