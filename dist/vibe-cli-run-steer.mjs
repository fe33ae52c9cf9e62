import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  runAfter
} from "./vibe-shared-cli-run-run.mjs";
import {
  latestStepOf
} from "./vibe-shared-github-commands-command.mjs";
import "./vibe-shared-github-branch-sign.mjs";
import "./vibe-shared-github-api-remote-config.mjs";
import "./vibe-shared-github-intake-clicks.mjs";
import "./vibe-shared-github-api-graphql.mjs";
import "./vibe-shared-github-api-client.mjs";
import {
  viewOf
} from "./vibe-shared-task-view.mjs";
import {
  answerGate
} from "./vibe-shared-run-answer-gate.mjs";
import "./vibe-shared-run-host-progress.mjs";
import "./vibe-shared-task-ignore-file.mjs";
import {
  addRemark,
  awaitsAnswer,
  stateInTerminal
} from "./vibe-shared-checkout-reader-checkout.mjs";
import "./vibe-shared-config-agent-choice.mjs";
import "./vibe-shared-checkout-worktrees.mjs";
import "./vibe-shared-task-memory-lesson-ranking.mjs";
import "./vibe-shared-plan-file-cut-rules.mjs";
import "./vibe-shared-cli-evidence.mjs";
import "./vibe-shared-run-kinds-check-check-change.mjs";
import "./vibe-shared-checkout-remove.mjs";
import "./vibe-shared-evidence-detect-ci-commands.mjs";
import "./vibe-shared-checkout-tracked-files.mjs";
import "./vibe-shared-evidence-detect-folder.mjs";
import "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-process-run-command.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-history-landings.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-task-records-summary-file.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import {
  stateOf
} from "./vibe-shared-task-records-evidence-text.mjs";
import {
  holdRunLock,
  recordStopReason
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-config.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-files-folder-names.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-clip.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/run/answer-questions.ts
function answerQuestions(task, { by, text }) {
  if (text.trim() === "") throw new UserError("The answer is empty.", "Say what you have decided.");
  const state = stateOf(task);
  const lock = holdRunLock(task);
  try {
    const record = task.readRun();
    if (!record || state.name !== "questions")
      throw new UserError(`Task ${task.name} is not waiting for an answer.`, stateInTerminal(task, state));
    if (!awaitsAnswer(task))
      addRemark(task, { kind: "question", by: "agent", text: record.last_error ?? "" });
    addRemark(task, { kind: "answer", by, text });
    recordStopReason(task, "answered");
    task.writeRun({ ...record, last_error: null });
    task.appendProgress(`${by} answered: ${text}`);
  } finally {
    lock.release();
  }
}

// src/cli/run/steer.ts
function answer(options, reference, words) {
  return runAfter(
    { ...options, resume: true },
    reference,
    (task, { project }) => answerQuestions(task, { by: project.identity.name, text: words.join(" ") })
  );
}
function fix(options, reference, words) {
  const [comment, resumed] = [words.join(" ").trim(), { ...options, resume: true }];
  return runAfter(resumed, reference, (task, host) => {
    if (comment === "")
      throw new UserError("Say what has to change.", `Run: vibe fix ${task.reference} TEXT`);
    const view = viewOf(task);
    if (view.kind !== "issue")
      throw new UserError(`${task.name} is the run of a ${view.kind}.`, stateInTerminal(task, view.state));
    const gate = view.state.name === "done" ? void 0 : latestStepOf(view);
    if (!gate)
      throw new UserError(`Task ${task.name} has nothing to fix.`, stateInTerminal(task, view.state));
    const by = host.project.identity.name;
    answerGate(task, { approved: false, gate, by, comment }, host);
    if (awaitsAnswer(task)) addRemark(task, { kind: "answer", by, text: comment });
  });
}
export {
  answer,
  fix
};
