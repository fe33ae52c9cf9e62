import { cpSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { copyRedacted } from "../src/files/redacted-copy.ts";
import type { Redact } from "../src/process/redact.ts";
import type { TaskDirectory } from "../src/task/directory.ts";

/** Copies the evidence that is too bulky for git into one folder. */
export async function gatherArtifacts(task: TaskDirectory, scratch: string, redact: Redact): Promise<string> {
  const destination = join(scratch, "artifacts");
  mkdirSync(destination, { recursive: true });
  const traces = join(task.projectRoot, ".vibe", "tool-output", task.name);
  if (existsSync(traces)) cpSync(traces, join(destination, "traces"), { recursive: true });

  const plane = join(scratch, "home", "artifacts");
  for (const path of existsSync(plane) ? readdirSync(plane, { recursive: true, encoding: "utf8" }) : []) {
    // <owner>/<repo>/<day>/tmp/<run>/<worker>/<attempt>/<file>: the worker itself could write only below that.
    const [, , , area, , worker, attempt, file, ...deeper] = path.split("/");
    if (area !== "tmp" || deeper.length > 0 || (file !== "transcript.log" && file !== "prompt.md")) continue;
    const folder = join(destination, "workers", `${worker}-${attempt}`);
    mkdirSync(folder, { recursive: true });
    // Redacted again, because a keeper redacts only the secrets that its worker was given.
    await copyRedacted(join(plane, path), join(folder, basename(path)), redact);
  }
  return destination;
}
