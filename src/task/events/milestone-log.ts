import { existsSync } from "node:fs";
import { join } from "node:path";
import { lineBlocks } from "../../files/line-blocks.ts";
import type { TaskDirectory } from "../directory.ts";
import { logPathOf } from "./event-reader.ts";
import { parseEnvelope } from "./events.ts";

/** The part of the event log that a branch gets under `records = "documents"`. */
export const milestoneLog = "milestones.jsonl";

/** Finds the types of the events that a history is made of, in a log's text. */
export const milestoneTypes =
  /"(run_(?:started|finished)|phase_(?:started|finished)|agent_(?:started|finished)|cost_reported|worker_lost|committed|merged|validation_finished|approval_(?:requested|resolved)|paused)"/g;

/** The whole log where this machine has it, and else the milestones that came by git. */
export function readableLogOf(task: TaskDirectory): string {
  const [whole, part] = [logPathOf(task), join(task.path, milestoneLog)];
  return existsSync(whole) || !existsSync(part) ? whole : part;
}

/** The log's milestones, each line as it was written. */
export function milestoneLines(task: TaskDirectory): string {
  const isFoundIn = (text: string): boolean => text.search(milestoneTypes) !== -1;
  const kept: string[] = [];
  for (const { bytes } of lineBlocks(readableLogOf(task))) {
    for (const line of bytes.toString().split("\n"))
      if (isFoundIn(line) && isFoundIn(`"${parseEnvelope(line)?.event.type}"`)) kept.push(`${line}\n`);
  }
  return kept.join("");
}
