import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  decide
} from "./chunk-T3XOZT7P.mjs";
import "./chunk-LGQ4DDHT.mjs";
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
import "./chunk-SODVN6UM.mjs";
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
      `${approval.approved ? "Approved" : "Rejected"} at the ${approval.gate} gate. Go on with: vibe run ${task.number} --resume`
    );
  return 0;
}
export {
  approve,
  reject
};
