import { join } from "node:path";
import { readStrictText, writeAtomically } from "../files/files.ts";

/** Glob patterns of the files in a task directory that mean nothing on another host. */
export const hostOnlyFiles: readonly string[] = ["run.lock", "run.owner", "cancel.request", ".*.tmp"];

const heading = "# tasks/ is committed on purpose: specs, plans and QA reports are project history.\n";
// Two clones that both committed the index would conflict, and readers do without it.
const patterns = [
  "worktrees/",
  "tool-output/",
  "server.token",
  "tasks/index.json",
  ".index.lock",
  ...hostOnlyFiles,
];

/** Creates `.vibe/.gitignore`, or adds the lines that it lacks. Says whether it changed anything. */
export function ensureIgnoreFile(projectRoot: string): boolean {
  const path = join(projectRoot, ".vibe", ".gitignore");
  const text = readStrictText(path) || heading;
  const present = new Set(text.split("\n").map((line) => line.trim()));
  const missing = patterns.filter((pattern) => !present.has(pattern));
  if (missing.length === 0) return false;
  writeAtomically(path, `${text}${text.endsWith("\n") ? "" : "\n"}${missing.join("\n")}\n`);
  return true;
}
