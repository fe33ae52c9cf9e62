import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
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
import {
  isRunning,
  requestCancel
} from "./chunk-VTKWRXYF.mjs";
import "./chunk-NQY4P2PE.mjs";
import "./chunk-HPEZKWPR.mjs";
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
