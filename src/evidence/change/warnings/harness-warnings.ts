import { posix } from "node:path";
import type { ProofWarning } from "../../../task/records/proof.ts";
import { isTaskFile } from "../layout/harness-files.ts";
import { parseManifest, runnerKeys } from "../layout/manifest.ts";
import type { Reach } from "../layout/reach.ts";
import type { EditedFile } from "./edit.ts";

const editsConfiguration = "Edits the test configuration.";

/** Finds edits that change what the verifiers run. */
export function harnessWarnings(edit: EditedFile, reach: Reach): ProofWarning[] {
  const { path: file, oldPath, kind, parts, hunks } = edit;
  if (!parts.includes("harness")) return [];
  if (posix.basename(oldPath) === "package.json")
    return kind === "added" ? [] : manifestWarnings(edit, reach);

  const edited = hunks.filter(({ part }) => part === "harness").map(({ line }) => line);
  const lines = kind === "deleted" || file !== oldPath || edited.length === 0 ? [1] : edited;
  const at = (some: number[], message: string): ProofWarning[] =>
    some.map((line) => ({ file, line, message }));
  if (reach.scripts.has(oldPath)) return at(lines.slice(0, 1), "Edits a script that a verifier runs.");
  if (!isTaskFile(oldPath)) return at(lines, editsConfiguration);
  return kind === "added" ? [] : at(lines, "Edits a file of tasks that a verifier may run.");
}

function manifestWarnings({ path: file, before, after }: EditedFile, reach: Reach): ProofWarning[] {
  const [old, now] = [parseManifest(before), parseManifest(after)];
  const lines = after.split("\n");
  const lineOf = (key: string, from = 0): number =>
    lines.findIndex((text, index) => index >= from && text.includes(`${JSON.stringify(key)}:`)) + 1;
  const scriptsLine = lineOf("scripts") || 1;
  const scripts = Object.keys({ ...old.scripts, ...now.scripts })
    .filter((name) => reach.tasks.has(name) && old.scripts[name] !== now.scripts[name])
    .map((name) => ({
      file,
      line: (name in now.scripts && lineOf(name, scriptsLine - 1)) || scriptsLine,
      message: `Edits the package script "${name}", which a verifier runs.`,
    }));
  const settings = runnerKeys
    .filter((key) => JSON.stringify(old[key]) !== JSON.stringify(now[key]))
    .map((key) => ({ file, line: lineOf(key) || 1, message: editsConfiguration }));
  return [...scripts, ...settings];
}
