import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  confirmed
} from "./vibe-shared-cli-task-confirm.mjs";
import {
  openProject
} from "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-process-run-command.mjs";
import "./vibe-shared-config-config.mjs";
import {
  print,
  printJson,
  tell
} from "./vibe-shared-cli-terminal.mjs";
import {
  allLessons,
  clearMemory,
  recall
} from "./vibe-shared-task-memory-lesson-ranking.mjs";
import "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-process-keeper-files.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-task-records-summary-file.mjs";
import "./vibe-shared-run-budget.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-text-gap.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-verify-patterns-python-characters.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-verify-hard-stops-arguments.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-redact.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-run-context.mjs";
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
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/read/memory.ts
async function rootOf({ project = "." }) {
  return (await openProject(project)).project.root;
}
async function list(options) {
  const { query, json } = options;
  const root = await rootOf(options);
  const lessons = query === void 0 ? allLessons(root) : recall(root, query);
  const lines = lessons.map(
    ({ recorded_at, kind, content }) => [recorded_at.slice(0, 10), kind.padEnd(9), content.replace(/\s+/g, " ")].join("  ")
  );
  if (json) printJson(lessons);
  else print(lines.join("\n") || (query === void 0 ? "No lessons." : "No lesson matches."));
  return 0;
}
async function clear(options) {
  const root = await rootOf(options);
  const cleared = allLessons(root).length;
  const lessons = cleared === 1 ? "1 lesson" : `${cleared} lessons`;
  if (cleared > 0 && !options.yes && !await confirmed(`Clear ${lessons} on this machine?`)) {
    tell("Nothing was cleared.");
    return 1;
  }
  if (cleared > 0) clearMemory(root);
  if (options.json) printJson({ cleared });
  else if (cleared === 0) print("No lessons.");
  else {
    print(`Cleared ${lessons} on this machine.`);
    print("Copies in .vibe/tasks/*/memory/ stay, and other machines still recall them.");
  }
  return 0;
}
export {
  clear,
  list
};
