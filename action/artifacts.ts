import { cpSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { TaskDirectory } from "../src/store/task-directory.ts";

/** Copies the evidence that is too bulky for git into one folder. All of it was redacted when it was written. */
export function gatherArtifacts(task: TaskDirectory, scratch: string): string {
  const destination = join(scratch, "artifacts");
  mkdirSync(destination, { recursive: true });
  const traces = join(task.projectRoot, ".vibe", "tool-output", task.name);
  if (existsSync(traces)) cpSync(traces, join(destination, "traces"), { recursive: true });

  const plane = join(scratch, "home", "artifacts");
  for (const path of existsSync(plane) ? readdirSync(plane, { recursive: true, encoding: "utf8" }) : []) {
    // <owner>/<repo>/<day>/tmp/<run>/<worker>/<attempt>/<file>: the worker itself could write only below that.
    const [, , , area, , worker, attempt, file, ...deeper] = path.split("/");
    if (area !== "tmp" || deeper.length > 0 || (file !== "transcript.log" && file !== "prompt.md")) continue;
    const copy = join(destination, "workers", `${worker}-${attempt}`, basename(path));
    mkdirSync(dirname(copy), { recursive: true });
    cpSync(join(plane, path), copy);
  }
  return destination;
}
