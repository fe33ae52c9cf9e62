import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  loadPlan
} from "./chunk-XSYCHAGA.mjs";
import {
  openProject
} from "./chunk-NTDDCUDW.mjs";
import {
  print,
  printJson,
  tell
} from "./chunk-FR2EXX4N.mjs";
import {
  createPlanTask,
  runPlan
} from "./chunk-XCE5MDQK.mjs";
import {
  exitCodeOf,
  progressLine,
  repositoryOf,
  summariseFinalCheck
} from "./chunk-L4MEIIUL.mjs";
import "./chunk-3SZUJIV4.mjs";
import "./chunk-BYKGDMYV.mjs";
import "./chunk-ES7KCU2X.mjs";
import "./chunk-6VB3D7RE.mjs";
import "./chunk-ZNM2KSEE.mjs";

// src/cli/dispatch.ts
import { resolve } from "node:path";
async function dispatch(options, planPath) {
  const here = options.project ?? ".";
  const plan = loadPlan(resolve(here, planPath));
  const host = await openProject(
    options.repo ? resolve(here, options.repo) : repositoryOf(plan, process.env),
    {
      onEvent: (envelope, task) => {
        const line = progressLine(envelope, task);
        if (line) tell(line);
      }
    }
  );
  const planOptions = { finalCheck: options.finalCheck, integratorInPlace: true };
  const { record, result } = await runPlan(plan, createPlanTask(plan, host), planOptions, host);
  if (options.json) printJson(result);
  else print(describe(result));
  if (record.last_error) tell(`error: ${record.last_error}`);
  return exitCodeOf(record);
}
function describe({ cuts, final_check, branch, artifacts }) {
  return [
    "",
    ...cuts.map(({ state, id, note }) => `${state} ${id}: ${note}`),
    "",
    `Final check: ${final_check ? summariseFinalCheck(final_check) : "not run"}`,
    `Branch:      ${branch}`,
    `Run:         ${artifacts.run_id}`,
    `Handoff:     ${artifacts.handoff}`
  ].join("\n");
}
export {
  dispatch
};
