import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  offerOf
} from "./vibe-shared-moves-offer.mjs";
import {
  answerQuestions
} from "./vibe-shared-run-answer-questions.mjs";
import {
  latestStepOf
} from "./vibe-shared-github-commands-command.mjs";
import {
  withFlagLimits
} from "./vibe-shared-run-flag-limits.mjs";
import {
  assertNotMerged
} from "./vibe-shared-history-landings.mjs";
import {
  viewOf
} from "./vibe-shared-github-pages-verdict.mjs";
import {
  ensureIgnoreFile
} from "./vibe-shared-task-ignore-file.mjs";
import {
  answerGate,
  personAt
} from "./vibe-shared-run-answer-gate.mjs";
import {
  commandFile,
  isRunOf,
  kindOf,
  planKind,
  runPlan,
  runTask,
  stateInTerminal,
  storedPlan
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  formatProblems,
  readPlan
} from "./vibe-shared-plan-file-cut-rules.mjs";
import {
  assertChangeable,
  isFinished,
  isRunning,
  requestCancel,
  stateOf
} from "./vibe-shared-files-lock.mjs";
import {
  UserError,
  messageOf
} from "./vibe-shared-errors.mjs";

// src/moves/make-move.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/moves/resume-plan.ts
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
async function resumePlan(task, host) {
  const { command = "vibe dispatch <the plan's file>", file } = task.read(commandFile) ?? {};
  const isOfBrief = command.startsWith("vibe dispatch --file ");
  try {
    const plan = file && !isOfBrief && planInFile(task, file, host) || copyOf(task);
    await runPlan(plan, task, { command, finalCheck: true, integratorInPlace: true }, host);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(
      error.message,
      `In a terminal, it is resumed with: ${planKind.commands(task).resume}`
    );
  }
}
function planInFile(task, file, { project, env }) {
  const path = resolve(
    project.root,
    file.replace(/^~(?=\/)/, () => env.HOME || homedir())
  );
  if (/^\/(dev|proc)\//.test(path) || !existsSync(path)) return void 0;
  const { plan, errors } = readPlan(path);
  if (!plan) throw new UserError(formatProblems(path, errors));
  return isRunOf(plan, task) ? plan : void 0;
}
function copyOf(task) {
  try {
    return storedPlan(task);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError("The plan's file was not found, and the task's copy lacks a brief or a secret.");
  }
}

// src/moves/make-move.ts
var lockWaitMs = 3e3;
async function makeMove(task, chosen, host) {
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
  if (move === "approve" && isFinished(stateOf(task))) return {};
  ensureIgnoreFile(host.project.root);
  return begin(
    task,
    withFlagLimits(host, { resumed: move === "start" ? void 0 : task }),
    (watched) => kindOf(task) === planKind ? resumePlan(task, watched) : runTask(task, { resume: move !== "start", withWorktree: true }, watched)
  );
}
function begin(task, host, run) {
  return new Promise((resolve2, reject) => {
    let hasBegun = false;
    const onEvent = (...event) => {
      hasBegun = true;
      resolve2({ ended });
      host.onEvent?.(...event);
    };
    const ended = Promise.resolve().then(() => run({ ...host, onEvent })).then(
      () => resolve2({}),
      (error) => hasBegun ? host.warn(`The run of ${task.name} failed: ${messageOf(error)}`) : reject(error)
    );
  });
}
function record(task, { move, text = "" }, host) {
  const by = personAt(host.project);
  const comment = text.trim();
  if (move === "answer") answerQuestions(task, { by, text: comment });
  if (move === "approve" || move === "reject")
    answerGate(task, { approved: move === "approve", by, comment }, host);
  if (move !== "fix") return;
  if (comment === "") throw new UserError("Say what has to change.");
  answerGate(task, { approved: false, gate: latestStepOf(viewOf(task)), by, comment }, host);
}
async function lastRunLetsGo(task) {
  const deadline = Date.now() + lockWaitMs;
  while (isRunning(task) && stateOf(task).name !== "running" && Date.now() < deadline) await sleep(50);
}

export {
  makeMove,
  begin
};
