import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  decide
} from "./chunk-LMMNPU54.mjs";
import "./chunk-ET234TTC.mjs";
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
import "./chunk-FXPQ2DLM.mjs";
import "./chunk-PMW5ZJ3E.mjs";
import "./chunk-IBQ3TKEY.mjs";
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
      `${approval.approved ? "Approved" : "Rejected"} at the ${approval.gate} gate. Go on with: vibe run ${task.number} --resume`
    );
  return 0;
}
export {
  approve,
  reject
};
