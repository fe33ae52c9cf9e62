import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openProject
} from "./chunk-PDG6ZP7M.mjs";
import "./chunk-KPTBPHPL.mjs";
import "./chunk-3YI7XC32.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-HJSNKMND.mjs";
import "./chunk-BPC7556K.mjs";
import "./chunk-POO2Y6M4.mjs";
import "./chunk-UOO3HU5H.mjs";
import {
  isRunning,
  requestCancel
} from "./chunk-FXPQ2DLM.mjs";
import "./chunk-PMW5ZJ3E.mjs";
import "./chunk-IBQ3TKEY.mjs";
import {
  print,
  printJson
} from "./chunk-QUPSUDID.mjs";

// src/cli/cancel.ts
import { setTimeout as sleep } from "node:timers/promises";
async function cancel(options, reference) {
  const { store, signal } = await openProject(options.project ?? ".");
  const task = store.find(reference);
  requestCancel(task);
  while (options.wait && !signal.aborted && isRunning(task)) await sleep(100);
  const stopped = !isRunning(task);
  if (options.json) printJson({ task_id: task.id, stopped });
  else print(stopped ? `Task ${task.name} has stopped.` : `Task ${task.name} has been asked to stop.`);
  return 0;
}
export {
  cancel
};
