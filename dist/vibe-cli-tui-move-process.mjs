import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  makeMove
} from "./vibe-shared-moves-make-move.mjs";
import {
  assertUnchanged,
  directMoves
} from "./vibe-shared-moves-offer.mjs";
import "./vibe-shared-run-answer-questions.mjs";
import "./vibe-shared-github-commands-command.mjs";
import "./vibe-shared-github-intake-clicks.mjs";
import "./vibe-shared-github-branch-sign.mjs";
import "./vibe-shared-github-api-graphql.mjs";
import "./vibe-shared-run-kinds-check-check-change.mjs";
import "./vibe-shared-history-all-tasks.mjs";
import "./vibe-shared-run-flag-limits.mjs";
import "./vibe-shared-history-landings.mjs";
import "./vibe-shared-github-pages-verdict.mjs";
import {
  openProject
} from "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-process-run-command.mjs";
import "./vibe-shared-github-state-state-ref.mjs";
import "./vibe-shared-github-api-remote-config.mjs";
import "./vibe-shared-github-api-client.mjs";
import "./vibe-shared-task-ignore-file.mjs";
import "./vibe-shared-config-config.mjs";
import {
  UsageError,
  print
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-run-answer-gate.mjs";
import "./vibe-shared-checkout-reader-checkout.mjs";
import "./vibe-shared-checkout-worktrees.mjs";
import "./vibe-shared-config-agent-choice.mjs";
import "./vibe-shared-checkout-remove.mjs";
import "./vibe-shared-evidence-detect-ci-commands.mjs";
import "./vibe-shared-checkout-tracked-files.mjs";
import "./vibe-shared-evidence-detect-folder.mjs";
import "./vibe-shared-task-records-questions-file.mjs";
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
import {
  _enum,
  object,
  string
} from "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/tui/move-process.ts
import { json } from "node:stream/consumers";
var orderSchema = object({
  move: _enum(directMoves),
  task: string(),
  version: string(),
  text: string()
});
async function moveProcess(options) {
  const given = process.stdin.isTTY ? void 0 : await json(process.stdin).catch(() => void 0);
  const order = orderSchema.safeParse(given).data;
  if (!order) throw new UsageError("This command is a part of the terminal UI.", "Run: vibe tui");
  const host = await openProject(options.project ?? ".");
  const task = host.store.find(order.task);
  assertUnchanged(task, order.version);
  const { ended } = await makeMove(task, order, host);
  print("made");
  await ended;
  return 0;
}
export {
  moveProcess
};
