import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  verifyTask
} from "./chunk-QU76QIRP.mjs";
import "./chunk-G4ASWBBB.mjs";
import "./chunk-2SITEL4P.mjs";
import "./chunk-DZ7XRQNU.mjs";
import "./chunk-WH6COIX6.mjs";
import "./chunk-43LAV24C.mjs";
import "./chunk-GU6SOSY3.mjs";
import "./chunk-AF5Y5EQY.mjs";
import "./chunk-HKG4DLPG.mjs";
import "./chunk-2RJIOO3K.mjs";
import "./chunk-BZE3QMDS.mjs";
import "./chunk-WEMFQRCK.mjs";
import "./chunk-A4FV5QZB.mjs";
import "./chunk-BSHJ7LUE.mjs";
import {
  openProject
} from "./chunk-2VX5OLZZ.mjs";
import {
  isRed,
  summariseFinalCheck
} from "./chunk-P6XA3M7W.mjs";
import "./chunk-L2RFPLDC.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-36D6Q46L.mjs";
import "./chunk-U2JPABN2.mjs";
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

// src/cli/verify.ts
async function verify(options, reference) {
  const host = await openProject(options.project ?? ".");
  const check = await verifyTask(host.store.find(reference), host);
  if (options.json) printJson(check);
  else print(describe(check));
  return isRed(check) ? 1 : 0;
}
function describe(check) {
  const lines = (check.broken ? [check.broken] : check.verifiers).map(
    ({ ok, command, problems, evidence }) => ok ? `passed  ${command}` : `FAILED  ${command}
${[evidence, ...problems].join("\n").trim().replace(/^/gm, "        ")}`
  );
  return [...lines, `${summariseFinalCheck(check)}.`].join("\n");
}
export {
  verify
};
