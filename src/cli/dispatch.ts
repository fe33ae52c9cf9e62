import { resolve } from "node:path";
import { repositoryOf } from "../dispatch/places.ts";
import { loadPlan } from "../dispatch/plan/read-plan.ts";
import type { DispatchResult } from "../dispatch/result.ts";
import { progressLine } from "../run/progress.ts";
import { createPlanTask, runPlan } from "../run/run-plan.ts";
import { exitCodeOf } from "../run/summary.ts";
import { summariseFinalCheck } from "../verify/verify-record.ts";
import { openProject } from "./open-project.ts";
import { type GlobalOptions, print, printJson, tell } from "./terminal.ts";

interface DispatchOptions extends GlobalOptions {
  repo?: string;
  finalCheck: boolean;
}

export async function dispatch(options: DispatchOptions, planPath: string): Promise<number> {
  const here = options.project ?? ".";
  const plan = loadPlan(resolve(here, planPath));
  const host = await openProject(
    options.repo ? resolve(here, options.repo) : repositoryOf(plan, process.env),
    {
      onEvent: (envelope, task) => {
        const line = progressLine(envelope, task);
        if (line) tell(line);
      },
    },
  );
  const planOptions = { finalCheck: options.finalCheck, integratorInPlace: true };
  const { record, result } = await runPlan(plan, createPlanTask(plan, host), planOptions, host);
  if (options.json) printJson(result);
  else print(describe(result));
  if (record.last_error) tell(`error: ${record.last_error}`);
  return exitCodeOf(record);
}

function describe({ cuts, final_check, branch, artifacts }: DispatchResult): string {
  return [
    "",
    ...cuts.map(({ state, id, note }) => `${state} ${id}: ${note}`),
    "",
    `Final check: ${final_check ? summariseFinalCheck(final_check) : "not run"}`,
    `Branch:      ${branch}`,
    `Run:         ${artifacts.run_id}`,
    `Handoff:     ${artifacts.handoff}`,
  ].join("\n");
}
