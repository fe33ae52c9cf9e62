import { isUserError, messageOf } from "../errors.ts";
import { answerFromCode } from "../pipeline/roles/answerer.ts";
import { changesOnBranch, planText, specText } from "../pipeline/roles/material.ts";
import { agentOfRole, type Material } from "../pipeline/roles/roles.ts";
import { branchNameOf } from "../task/branch-name.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { renderQaReport } from "../task/documents/markdown.ts";
import { knownEvent, type RunEvent } from "../task/events/events.ts";
import { reportedCost } from "../task/events/reported-cost.ts";
import { emptyContext, readAttachments, writeAttachments } from "../task/records/context-file.ts";
import { readQuestions, updateQuestions } from "../task/records/questions-file.ts";
import { renderFinalCheck } from "../task/records/verify-file.ts";
import { Pause } from "../task/run-context.ts";
import { states } from "../task/state/state.ts";
import { viewOf } from "../task/view.ts";
import { assertAgentReady } from "../worker/agents/agents.ts";
import { tokensOf } from "./budget.ts";
import type { Host } from "./host/host.ts";
import { amendTask } from "./kinds/issue/run-task.ts";
import { newRecord } from "./run-record.ts";
import { superviseBetweenRuns } from "./supervise.ts";

/** The code that a question is about, and the words that go with it. */
export interface QuestionSubject {
  title: string;
  description: string;
  commit: string;
  baseBranch: string;
}

export interface CodeQuestion extends QuestionSubject {
  question: string;
  /** What was said before, which the question may refer to. */
  earlier: string;
}

export interface Spending {
  tokens: number;
  usd: number | undefined;
}

export type AskedResult = Spending & ({ text: string } | { problem: string });

/**
 * Has one reading worker answer. It works in a task of its own, which is then removed, so neither the
 * state of `about` nor its spent budget stands in the way. `about` gains only the cost.
 */
export async function askAboutCode(
  asked: CodeQuestion,
  about: TaskDirectory | undefined,
  host: Host,
): Promise<AskedResult> {
  const { project, store, config } = host;
  const { title, description, commit, baseBranch } = asked;
  const task = store.create({ title, description, kind: "question" });
  const branch = branchNameOf(task);
  const record = newRecord(task, { current_phase: "spec", profile: null });
  const costs: RunEvent[] = [];
  const onEvent: Host["onEvent"] = (envelope, source) => {
    const event = knownEvent(envelope);
    if (
      event?.type === "agent_started" ||
      event?.type === "agent_finished" ||
      event?.type === "cost_reported"
    )
      costs.push(event);
    host.onEvent?.(envelope, source);
  };
  const spent = (): Spending => ({
    tokens: tokensOf(task.readRun() ?? record),
    usd: reportedCost(task, record.run_id),
  });
  try {
    assertAgentReady(agentOfRole("answerer", config), host, project.root);
    task.writeRun(record);
    if (about) updateQuestions(task, readQuestions(about));
    if (about) writeAttachments(task, emptyContext, readAttachments(about));
    await project.setBranch(branch, commit);
    await project.git(["config", `branch.${branch}.vibebase`, baseBranch]);
    const { text } = await amendTask(task, { ...host, onEvent }, async (pipeline) =>
      answerFromCode(pipeline, {
        ...(about && materialOf(about)),
        changes: (await project.isAncestor(commit, baseBranch)) ? undefined : await changesOnBranch(pipeline),
        prior_context: asked.earlier,
        question: asked.question,
      }),
    );
    return { text, ...spent() };
  } catch (error) {
    if (!isUserError(error)) throw error;
    const words = task.clean(messageOf(error));
    // A question in return is an answer too.
    const isAnswer = error instanceof Pause && error.state === "questions";
    return isAnswer ? { text: words, ...spent() } : { problem: words, ...spent() };
  } finally {
    store.remove(task);
    if (about?.readRun() && costs.length > 0)
      await superviseBetweenRuns(about, { ...host, onEvent: undefined }, async ({ context }) => {
        for (const event of costs) context.emit(event);
      });
  }
}

function materialOf(task: TaskDirectory): Material {
  const { kind, state, run, check, qa } = viewOf(task);
  return {
    spec: specText(task),
    plan: planText(task),
    verification: check && renderFinalCheck(check),
    qa_report: qa && renderQaReport(qa),
    progress: kind === "check" ? undefined : `${states[state.name].headline}. ${run?.last_error ?? ""}`,
  };
}
