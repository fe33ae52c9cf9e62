import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  answerQuestions
} from "./vibe-shared-run-answer-questions.mjs";
import {
  latestStepOf
} from "./vibe-shared-github-commands-command.mjs";
import "./vibe-shared-github-intake-clicks.mjs";
import "./vibe-shared-github-branch-sign.mjs";
import "./vibe-shared-github-api-graphql.mjs";
import "./vibe-shared-run-kinds-check-check-change.mjs";
import {
  runAfter
} from "./vibe-shared-cli-run-run.mjs";
import "./vibe-shared-cli-run-cost-summary.mjs";
import "./vibe-shared-vendor-ansi-escapes-base.mjs";
import "./vibe-shared-cli-run-next-step.mjs";
import "./vibe-shared-run-host-progress.mjs";
import "./vibe-shared-cli-evidence.mjs";
import "./vibe-shared-run-flag-limits.mjs";
import "./vibe-shared-history-cost.mjs";
import "./vibe-shared-git-code-trees.mjs";
import "./vibe-shared-history-landings.mjs";
import {
  viewOf
} from "./vibe-shared-github-pages-verdict.mjs";
import "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-process-run-command.mjs";
import "./vibe-shared-github-state-state-ref.mjs";
import "./vibe-shared-github-api-remote-config.mjs";
import "./vibe-shared-github-api-client.mjs";
import "./vibe-shared-task-ignore-file.mjs";
import "./vibe-shared-config-config.mjs";
import "./vibe-shared-cli-terminal.mjs";
import {
  answerGate,
  personAt
} from "./vibe-shared-run-answer-gate.mjs";
import {
  stateInTerminal
} from "./vibe-shared-checkout-reader-checkout.mjs";
import "./vibe-shared-checkout-worktrees.mjs";
import "./vibe-shared-config-agent-choice.mjs";
import "./vibe-shared-checkout-remove.mjs";
import "./vibe-shared-evidence-detect-ci-commands.mjs";
import "./vibe-shared-checkout-tracked-files.mjs";
import "./vibe-shared-evidence-detect-folder.mjs";
import {
  addRemark,
  awaitsAnswer
} from "./vibe-shared-task-records-questions-file.mjs";
import "./vibe-shared-task-records-answer-file.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-task-memory-lesson-ranking.mjs";
import "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-process-keeper-files.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-task-records-summary-file.mjs";
import "./vibe-shared-run-budget.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-text-gap.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-plan-file-cut-rules.mjs";
import "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import "./vibe-shared-verify-patterns-python-characters.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-verify-hard-stops-arguments.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-redact.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-run-context.mjs";
import "./vibe-shared-plan-records-receipts.mjs";
import "./vibe-shared-task-records-branch-file.mjs";
import "./vibe-shared-git-lfs.mjs";
import "./vibe-shared-git-origin.mjs";
import "./vibe-shared-git-trees.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/run/steer.ts
function answer(options, reference, words) {
  return runAfter(
    { ...options, resume: true },
    reference,
    (task, { project }) => answerQuestions(task, { by: personAt(project), text: words.join(" ") })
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
    const by = personAt(host.project);
    answerGate(task, { approved: false, gate, by, comment }, host);
    if (awaitsAnswer(task)) addRemark(task, { kind: "answer", by, text: comment });
  });
}
export {
  answer,
  fix
};
