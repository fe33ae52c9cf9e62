import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  confirmed
} from "./chunk-U3C5PI6N.mjs";
import {
  allLessons,
  clearMemory,
  recall
} from "./chunk-BSHJ7LUE.mjs";
import {
  openProject
} from "./chunk-2VX5OLZZ.mjs";
import "./chunk-P6XA3M7W.mjs";
import "./chunk-L2RFPLDC.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-36D6Q46L.mjs";
import "./chunk-DC4PCUG4.mjs";
import "./chunk-POO2Y6M4.mjs";
import "./chunk-4GGSHNEA.mjs";
import "./chunk-VTKWRXYF.mjs";
import "./chunk-NQY4P2PE.mjs";
import "./chunk-HPEZKWPR.mjs";
import {
  print,
  printJson,
  tell
} from "./chunk-QUPSUDID.mjs";

// src/cli/memory.ts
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
