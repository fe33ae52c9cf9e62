import { lstatSync } from "node:fs";
import { join } from "node:path";
import { missingIgnoresOnDisk, whereToAdd } from "../../evidence/detect/unignored-tasks.ts";
import { readStrictText, writeAtomically } from "../../files/files.ts";
import type { Repository } from "../../git/repository.ts";
import type { Host } from "../../run/host/host.ts";
import { type DoctorResult, warning } from "./checks/result.ts";

/** Adds `.vibe/tasks/` to the ignore files that are plain lists, and says what is left. */
export async function keepToolsOffTasks(
  project: Repository,
): Promise<{ written: string[]; byHand: string[] }> {
  const written: string[] = [];
  const byHand: string[] = [];
  for (const missing of await missingIgnoresOnDisk(project)) {
    const path = join(project.root, missing.file);
    // A link often leads to .gitignore, where the line would keep the records off every branch.
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    if (missing.key || isLink) {
      const note = missing.key ? "" : " That is a link, so make it a file of its own first.";
      byHand.push(`Have ${missing.tool} skip tasks' records: add ${whereToAdd(missing)}.${note}`);
      continue;
    }
    const text = readStrictText(path) ?? "";
    const end = text.includes("\r\n") ? "\r\n" : "\n";
    writeAtomically(path, `${text}${/(^|\n)$/.test(text) ? "" : end}${missing.line}${end}`);
    written.push(missing.file);
  }
  return { written, byHand };
}

export async function checkToolIgnores({ project, config }: Host): Promise<DoctorResult[]> {
  if (config.github.records === "none") return [];
  return (await missingIgnoresOnDisk(project)).map((missing) =>
    warning(
      "ignore",
      `${missing.tool} may read .vibe/tasks/, and fail your CI on a task's records.`,
      `Add ${whereToAdd(missing)}.`,
    ),
  );
}
