import { allLessons, clearMemory, recall } from "../../task/memory/memory.ts";
import { openProject } from "../open-project.ts";
import { confirmed } from "../task/confirm.ts";
import { type GlobalOptions, print, printJson, tell } from "../terminal.ts";

async function rootOf({ project = "." }: GlobalOptions): Promise<string> {
  return (await openProject(project)).project.root;
}

export async function list(options: GlobalOptions & { query?: string }): Promise<number> {
  const { query, json } = options;
  const root = await rootOf(options);
  const lessons = query === undefined ? allLessons(root) : recall(root, query);
  const lines = lessons.map(({ recorded_at, kind, content }) =>
    [recorded_at.slice(0, 10), kind.padEnd(9), content.replace(/\s+/g, " ")].join("  "),
  );
  if (json) printJson(lessons);
  else print(lines.join("\n") || (query === undefined ? "No lessons." : "No lesson matches."));
  return 0;
}

export async function clear(options: GlobalOptions & { yes?: boolean }): Promise<number> {
  const root = await rootOf(options);
  const cleared = allLessons(root).length;
  const lessons = cleared === 1 ? "1 lesson" : `${cleared} lessons`;
  if (cleared > 0 && !options.yes && !(await confirmed(`Clear ${lessons} on this machine?`))) {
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
