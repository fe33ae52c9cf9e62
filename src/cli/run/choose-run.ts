import { UserError } from "../../errors.ts";
import { assertNotMerged } from "../../history/merged-tasks.ts";
import type { DispatchPlan } from "../../plan/file/dispatch-plan.ts";
import { warningsOnAgents } from "../../plan/run/preflight.ts";
import { settledCuts } from "../../plan/run/resume.ts";
import { listOfCuts, partOf } from "../../plan/run/selection.ts";
import { withFlagLimits } from "../../run/flag-limits.ts";
import type { Host } from "../../run/host/host.ts";
import { nextInTerminal } from "../../run/kinds/kinds.ts";
import { isRunOf, planRuns, type RecordedRun } from "../../run/kinds/plan/last-run.ts";
import { createPlanTask, findPlanRun } from "../../run/kinds/plan/run-plan.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { plannedCuts } from "../../task/records/cuts-file.ts";
import { isRunning } from "../../task/run-lock.ts";
import { stateOf } from "../../task/state/read-state.ts";
import { isFinished } from "../../task/state/state.ts";
import { tell } from "../terminal.ts";
import type { DispatchOptions } from "./dispatch-options.ts";
import { commandsFromHere, limitsGivenBy } from "./next-step.ts";

/** The task in which the plan is to run: a new one, or that of the run to resume. Its host has that run's budget. */
export async function chooseRun(
  plan: DispatchPlan,
  options: DispatchOptions,
  opened: Host,
): Promise<{ task: TaskDirectory; host: Host }> {
  const { resume, only = [] } = options;
  const given = limitsGivenBy(options);
  if (resume === undefined) {
    const host = withFlagLimits(opened, { given });
    guardSettledCuts(plan, only, host);
    const task = await createPlanTask(plan, host, only);
    tellWhatRuns(plan, only, new Set());
    return { task, host };
  }
  const { task } = resume === true ? await runToResume(plan, opened) : findPlanRun(resume, opened);
  await assertNotMerged(opened.project, task);
  const host = withFlagLimits(opened, { given, resumed: task });
  for (const warning of warningsOnAgents(partOf(plan, only), host.config)) host.warn(warning);
  tellWhatRuns(plan, only, settledCuts(plan, task));
  return { task, host };
}

async function runToResume(plan: DispatchPlan, { store, project }: Host): Promise<RecordedRun> {
  const runs = planRuns(store);
  const last = runs.find(({ task }) => isRunOf(plan, task));
  if (!last) {
    const namesake = runs.find(({ task }) => task.readTask().title === plan.name);
    const other = namesake && `, or go on with a plan of the same name: --resume ${namesake.record.run_id}`;
    throw new UserError(
      `${plan.path} has no run to resume in ${project.root}.`,
      `Leave out --resume to start one${other ?? "."}`,
    );
  }
  const { task } = last;
  await assertNotMerged(project, task);
  const state = stateOf(task);
  const settled = settledCuts(plan, task).size;
  if (isFinished(state) && settled === plan.cuts.length && settled === plannedCuts(task).length) {
    throw new UserError(
      `The plan's last run, ${task.name}, has finished, and no cut was edited since.`,
      `${nextInTerminal(task, state, commandsFromHere(task))} Leave out --resume to start a new run.`,
    );
  }
  return last;
}

/** `--only a`, then `--only b`, reads like two steps of one run, and would pay for `a` twice. */
function guardSettledCuts(plan: DispatchPlan, only: readonly string[], { store, warn }: Host): void {
  const last = planRuns(store).find(({ task }) => isRunOf(plan, task));
  if (!last || isFinished(stateOf(last.task))) return;
  const settled = settledCuts(plan, last.task);
  const again = (only.length > 0 ? dependenciesOf(plan, only) : []).filter((id) => settled.has(id));
  if (again.length > 0) {
    throw new UserError(
      `A new run would repeat ${listOfCuts(again)}, which the plan's last run has settled.`,
      "Add --resume to keep that work, or name each with --only to do it again.",
    );
  }
  if (isRunning(last.task))
    warn(`This is a second run: ${last.task.name} is still at work on the same plan.`);
  else if (settled.size > 0)
    warn(`This is a new run. With --resume it would keep ${listOfCuts([...settled])} from the last one.`);
}

function tellWhatRuns(plan: DispatchPlan, only: readonly string[], settled: ReadonlySet<string>): void {
  if (only.length === 0) return;
  const needed = dependenciesOf(plan, only).filter((id) => !settled.has(id));
  const kept = [...new Set(only)].filter((id) => settled.has(id));
  if (needed.length > 0) tell(`Dependencies that run first: ${listOfCuts(needed)}`);
  if (kept.length > 0) tell(`Settled already, and run again only after an edit: ${listOfCuts(kept)}`);
}

function dependenciesOf(plan: DispatchPlan, only: readonly string[]): string[] {
  return partOf(plan, only).cuts.flatMap(({ id }) => (only.includes(id) ? [] : id));
}
