import { UserError } from "../../errors.ts";
import { latestStepOf } from "../../github/commands/each/fix.ts";
import { answerGate } from "../../run/answer-gate.ts";
import { answerQuestions } from "../../run/answer-questions.ts";
import { stateInTerminal } from "../../run/kinds/kinds.ts";
import { personAt } from "../../run/person.ts";
import { addRemark, awaitsAnswer } from "../../task/records/questions-file.ts";
import { viewOf } from "../../task/view.ts";
import { type RunOptions, runAfter } from "./run.ts";

export function answer(options: RunOptions, reference: string, words: string[]): Promise<number> {
  return runAfter({ ...options, resume: true }, reference, (task, { project }) =>
    answerQuestions(task, { by: personAt(project), text: words.join(" ") }),
  );
}

export function fix(options: RunOptions, reference: string, words: string[]): Promise<number> {
  const [comment, resumed] = [words.join(" ").trim(), { ...options, resume: true }];
  return runAfter(resumed, reference, (task, host) => {
    if (comment === "")
      throw new UserError("Say what has to change.", `Run: vibe fix ${task.reference} TEXT`);
    const view = viewOf(task);
    if (view.kind !== "issue")
      throw new UserError(`${task.name} is the run of a ${view.kind}.`, stateInTerminal(task, view.state));
    const gate = view.state.name === "done" ? undefined : latestStepOf(view);
    if (!gate)
      throw new UserError(`Task ${task.name} has nothing to fix.`, stateInTerminal(task, view.state));
    const by = personAt(host.project);
    answerGate(task, { approved: false, gate, by, comment }, host);
    if (awaitsAnswer(task)) addRemark(task, { kind: "answer", by, text: comment });
  });
}
