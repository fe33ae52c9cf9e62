import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, UserError } from "../errors.ts";
import { latestStepOf } from "../github/commands/each/fix.ts";
import { assertChangeable } from "../history/all-tasks.ts";
import { assertNotMerged } from "../history/merged-tasks.ts";
import { answerGate } from "../run/answer-gate.ts";
import { answerQuestions } from "../run/answer-questions.ts";
import { withFlagLimits } from "../run/flag-limits.ts";
import type { Host } from "../run/host/host.ts";
import { runTask } from "../run/kinds/issue/run-task.ts";
import { kindOf, stateInTerminal } from "../run/kinds/kinds.ts";
import { planKind } from "../run/kinds/plan/kind.ts";
import { personAt } from "../run/person.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { ensureIgnoreFile } from "../task/ignore-file.ts";
import { isRunning, requestCancel } from "../task/run-lock.ts";
import { stateOf } from "../task/state/read-state.ts";
import { isFinished } from "../task/state/state.ts";
import { viewOf } from "../task/view.ts";
import { type DirectMove, offerOf } from "./offer.ts";
import { resumePlan } from "./resume-plan.ts";

export interface ChosenMove {
  move: DirectMove;
  /** An approval's comment, a rejection's reason, the answer, or what to fix. */
  text?: string;
}

export interface MadeMove {
  /** Resolves when the run that the move began has ended, and never rejects. Absent if it began none. */
  ended?: Promise<void>;
}

const lockWaitMs = 3000;

/**
 * Records what a person has said, and goes on with the task in this process, until the host's signal
 * stops it. Resolves once the run has begun, so that a refusal reaches the caller, as a `UserError`.
 */
export async function makeMove(task: TaskDirectory, chosen: ChosenMove, host: Host): Promise<MadeMove> {
  const { move } = chosen;
  assertChangeable(task, move);
  if (move === "cancel") {
    requestCancel(task);
    return {};
  }
  await assertNotMerged(host.project, task);
  await lastRunLetsGo(task);
  const state = stateOf(task);
  if (!offerOf(task, state).moves.includes(move))
    throw new UserError(`Task ${task.name} cannot ${move} now.`, stateInTerminal(task, state));
  record(task, chosen, host);
  // Accepting the concerns of a finished run leaves nothing to do.
  if (move === "approve" && isFinished(stateOf(task))) return {};
  ensureIgnoreFile(host.project.root);
  return begin(task, withFlagLimits(host, { resumed: move === "start" ? undefined : task }), (watched) =>
    kindOf(task) === planKind
      ? resumePlan(task, watched)
      : runTask(task, { resume: move !== "start", withWorktree: true }, watched),
  );
}

/** Resolves at the run's first event, which it logs once it holds the task's lock. */
export function begin(
  task: TaskDirectory,
  host: Host,
  run: (host: Host) => Promise<unknown>,
): Promise<MadeMove> {
  return new Promise((resolve, reject) => {
    let hasBegun = false;
    const onEvent: Host["onEvent"] = (...event) => {
      hasBegun = true;
      resolve({ ended });
      host.onEvent?.(...event);
    };
    const ended: Promise<void> = Promise.resolve()
      .then(() => run({ ...host, onEvent }))
      .then(
        () => resolve({}),
        (error: unknown) =>
          hasBegun ? host.warn(`The run of ${task.name} failed: ${messageOf(error)}`) : reject(error),
      );
  });
}

function record(task: TaskDirectory, { move, text = "" }: ChosenMove, host: Host): void {
  const by = personAt(host.project);
  const comment = text.trim();
  if (move === "answer") answerQuestions(task, { by, text: comment });
  if (move === "approve" || move === "reject")
    answerGate(task, { approved: move === "approve", by, comment }, host);
  if (move !== "fix") return;
  if (comment === "") throw new UserError("Say what has to change.");
  answerGate(task, { approved: false, gate: latestStepOf(viewOf(task)), by, comment }, host);
}

/** A run shows its last state a moment before it frees the task. */
async function lastRunLetsGo(task: TaskDirectory): Promise<void> {
  const deadline = Date.now() + lockWaitMs;
  while (isRunning(task) && stateOf(task).name !== "running" && Date.now() < deadline) await sleep(50);
}
