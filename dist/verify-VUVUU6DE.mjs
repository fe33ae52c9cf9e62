import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  verifyTask
} from "./chunk-MDAAXWAQ.mjs";
import "./chunk-LZKBBXEN.mjs";
import "./chunk-ET234TTC.mjs";
import "./chunk-43BDXPTJ.mjs";
import "./chunk-HNUGJXZX.mjs";
import "./chunk-MPLC6X26.mjs";
import "./chunk-3SKLJZU5.mjs";
import "./chunk-4JRHZUGV.mjs";
import "./chunk-HKG4DLPG.mjs";
import "./chunk-ZXR3NX7W.mjs";
import "./chunk-3RUEIH5T.mjs";
import "./chunk-WEMFQRCK.mjs";
import "./chunk-XOBHRKMM.mjs";
import "./chunk-WTMF65XR.mjs";
import {
  openProject
} from "./chunk-PDG6ZP7M.mjs";
import {
  isRed,
  summariseFinalCheck
} from "./chunk-KPTBPHPL.mjs";
import "./chunk-3YI7XC32.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-HJSNKMND.mjs";
import "./chunk-U2JPABN2.mjs";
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
