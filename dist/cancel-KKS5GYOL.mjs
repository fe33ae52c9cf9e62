import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openProject
} from "./chunk-T7H7RJAX.mjs";
import "./chunk-BPDUPDTJ.mjs";
import "./chunk-7S2YL4QZ.mjs";
import "./chunk-IBWOTPSI.mjs";
import "./chunk-3YI7XC32.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-GKWGKTRF.mjs";
import "./chunk-E4LUUUMV.mjs";
import {
  isRunning,
  requestCancel
} from "./chunk-SODVN6UM.mjs";
import "./chunk-VS7FXXLM.mjs";
import {
  print,
  printJson
} from "./chunk-PB5AT4ZO.mjs";
import "./chunk-DSHDBYBQ.mjs";
import "./chunk-2LYSZYMT.mjs";
import "./chunk-HKAKXDMO.mjs";
import "./chunk-BYKGDMYV.mjs";
import "./chunk-ZNM2KSEE.mjs";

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
