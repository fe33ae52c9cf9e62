import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  verifyTask
} from "./vibe-shared-run-verify-task.mjs";
import {
  describeEvidence
} from "./vibe-shared-cli-evidence.mjs";
import {
  openProject
} from "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-process-run-command.mjs";
import "./vibe-shared-config-config.mjs";
import {
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";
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
import {
  isRed,
  openConcernsOf
} from "./vibe-shared-files-lock.mjs";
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
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/run/verify.ts
async function verify(options, reference) {
  const host = await openProject(options.project ?? ".");
  const check = await verifyTask(host.store.find(reference), host);
  if (options.json) printJson(check);
  else print(describe(check));
  return isRed(check) ? 1 : openConcernsOf(check).length > 0 ? 2 : 0;
}
function describe(check) {
  const lines = (check.broken ? [check.broken] : check.verifiers).map(
    ({ ok, command, problems, evidence }) => ok ? `passed  ${command}` : `FAILED  ${command}
${[evidence, ...problems].join("\n").trim().replace(/^/gm, "        ")}`
  );
  return [describeEvidence(check), ...lines].join("\n");
}
export {
  verify
};
