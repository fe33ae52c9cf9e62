import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  copyRedacted
} from "./chunk-XJEPOL5C.mjs";
import "./chunk-MGRCEMY2.mjs";

// action/artifacts.ts
import { cpSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
async function gatherArtifacts(task, scratch, redact) {
  const destination = join(scratch, "artifacts");
  mkdirSync(destination, { recursive: true });
  const traces = join(task.projectRoot, ".vibe", "tool-output", task.name);
  if (existsSync(traces)) cpSync(traces, join(destination, "traces"), { recursive: true });
  const plane = join(scratch, "home", "artifacts");
  for (const path of existsSync(plane) ? readdirSync(plane, { recursive: true, encoding: "utf8" }) : []) {
    const [, , , area, , worker, attempt, file, ...deeper] = path.split("/");
    if (area !== "tmp" || deeper.length > 0 || file !== "transcript.log" && file !== "prompt.md") continue;
    const folder = join(destination, "workers", `${worker}-${attempt}`);
    mkdirSync(folder, { recursive: true });
    await copyRedacted(join(plane, path), join(folder, basename(path)), redact);
  }
  return destination;
}
export {
  gatherArtifacts
};
