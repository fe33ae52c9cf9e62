import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  decide
} from "./chunk-TV5R5T67.mjs";
import "./chunk-2SITEL4P.mjs";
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
  printJson
} from "./chunk-QUPSUDID.mjs";

// src/cli/decide.ts
function approve(options, reference) {
  return answer(options, reference, { approved: true, comment: options.comment ?? "" });
}
function reject(options, reference) {
  return answer(options, reference, { approved: false, comment: options.reason });
}
async function answer(options, reference, decision) {
  const host = await openProject(options.project ?? ".");
  const task = host.store.find(reference);
  const approval = decide(task, decision, host);
  if (options.json) printJson(approval);
  else
    print(
      `${approval.approved ? "Approved" : "Rejected"} at the ${approval.gate} gate. Go on with: vibe run ${task.reference} --resume`
    );
  return 0;
}
export {
  approve,
  reject
};
