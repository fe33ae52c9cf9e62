import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  lineBlocks,
  logPathOf,
  parseEnvelope
} from "./vibe-shared-files-line-blocks.mjs";

// src/task/events/milestone-log.ts
import { existsSync } from "node:fs";
import { join } from "node:path";
var milestoneLog = "milestones.jsonl";
var milestoneTypes = /"(run_(?:started|finished)|phase_(?:started|finished)|agent_(?:started|finished)|cost_reported|committed|merged|validation_finished|approval_(?:requested|resolved)|paused)"/g;
function readableLogOf(task) {
  const [whole, part] = [logPathOf(task), join(task.path, milestoneLog)];
  return existsSync(whole) || !existsSync(part) ? whole : part;
}
function milestoneLines(task) {
  const isFoundIn = (text) => text.search(milestoneTypes) !== -1;
  const kept = [];
  for (const { bytes } of lineBlocks(readableLogOf(task))) {
    for (const line of bytes.toString().split("\n"))
      if (isFoundIn(line) && isFoundIn(`"${parseEnvelope(line)?.event.type}"`)) kept.push(`${line}
`);
  }
  return kept.join("");
}

export {
  milestoneLog,
  milestoneTypes,
  readableLogOf,
  milestoneLines
};
