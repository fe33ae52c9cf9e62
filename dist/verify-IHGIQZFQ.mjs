import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  verifyTask
} from "./chunk-L7C4WOQ5.mjs";
import "./chunk-4YPOZGYL.mjs";
import "./chunk-LGQ4DDHT.mjs";
import "./chunk-4BXWV46I.mjs";
import "./chunk-STTGYRCR.mjs";
import "./chunk-HAMYRP2H.mjs";
import "./chunk-YDUSWB6N.mjs";
import "./chunk-HKG4DLPG.mjs";
import "./chunk-OAMQM6KZ.mjs";
import "./chunk-OIRIY7VQ.mjs";
import "./chunk-NTTH742G.mjs";
import "./chunk-HO67PEQW.mjs";
import "./chunk-BBGRS36P.mjs";
import {
  openProject
} from "./chunk-T7H7RJAX.mjs";
import "./chunk-BPDUPDTJ.mjs";
import "./chunk-7S2YL4QZ.mjs";
import "./chunk-IBWOTPSI.mjs";
import "./chunk-3YI7XC32.mjs";
import "./chunk-KA44CF7M.mjs";
import {
  isRed,
  summariseFinalCheck
} from "./chunk-GKWGKTRF.mjs";
import "./chunk-JGJDKEQZ.mjs";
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
