import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  run,
  runAfter
} from "./vibe-shared-cli-run-run.mjs";
import "./vibe-shared-run-host-progress.mjs";
import "./vibe-shared-task-ignore-file.mjs";
import "./vibe-shared-checkout-reader-checkout.mjs";
import "./vibe-shared-config-agent-choice.mjs";
import "./vibe-shared-checkout-worktrees.mjs";
import "./vibe-shared-task-memory-lesson-ranking.mjs";
import "./vibe-shared-plan-file-cut-rules.mjs";
import "./vibe-shared-cli-evidence.mjs";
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
import "./vibe-shared-task-records-evidence-text.mjs";
import "./vibe-shared-files-lock.mjs";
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
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";
export {
  run,
  runAfter
};
