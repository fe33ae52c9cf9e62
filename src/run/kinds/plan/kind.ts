import { join } from "node:path";
import { UserError } from "../../../errors.ts";
import type { OwnedVerifier } from "../../../evidence/verifiers.ts";
import { nameOf } from "../../../git/origin.ts";
import type { DispatchPlan } from "../../../plan/file/dispatch-plan.ts";
import { agentOf } from "../../../plan/file/dispatch-plan.ts";
import { compilePlan, finalVerifiers } from "../../../plan/run/compile-plan.ts";
import { redactionMark } from "../../../process/redact.ts";
import { placesOf } from "../../../scheduler/places.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import { readBranchRecord } from "../../../task/records/branch-file.ts";
import { cutsFile } from "../../../task/records/cuts-file.ts";
import { planCopy } from "../../../task/records/status-file.ts";
import type { Host } from "../../host/host.ts";
import { requireLastRun } from "../../run-record.ts";
import type { RunKind, StandaloneRun } from "../kind.ts";
import { commandFile, resumeCommand } from "./command-file.ts";
import type { PlanOptions } from "./run-plan.ts";
import { createPlanTask, runPlan } from "./run-plan.ts";
import { storedRules } from "./stored-plan.ts";

/** A dispatch plan, as a task with one phase. */
export const planKind: RunKind = {
  name: "plan",
  mustFinish: true,
  examinedCommit: (task) => task.read(cutsFile)?.base.commit,
  async finalCheck(task, host) {
    const base = task.read(cutsFile)?.base;
    return {
      verifiers: await verifiersOfPlan(task, host),
      // What a merge of the base has brought is no part of the change.
      base: base && { ...base, commit: readBranchRecord(task).base_commit ?? base.commit },
    };
  },
  commands: (task) => ({
    resume: resumeCommand(
      task.read(commandFile)?.command ?? "vibe dispatch <the plan's file>",
      task.readRun()?.run_id ?? "",
    ),
    approve: `vibe approve ${task.reference}`,
    verify: `vibe verify ${task.reference}`,
    cancel: `vibe cancel ${task.reference}`,
    publish: `vibe pr ${task.reference}`,
  }),
};

export function planRun(plan: DispatchPlan, options: PlanOptions): StandaloneRun {
  return {
    agents: (config) => plan.cuts.map((cut) => agentOf(cut, config)),
    createTask: (host) => createPlanTask(plan, host),
    execute: async (task, host) => (await runPlan(plan, task, options, host)).result,
  };
}

async function verifiersOfPlan(
  task: TaskDirectory,
  { project, config, env }: Host,
): Promise<OwnedVerifier[]> {
  const record = requireLastRun(task);
  const path = join(task.path, planCopy);
  const plan = storedRules(task);
  const isRedacted = JSON.stringify(plan.cuts.map(({ verify }) => verify)).includes(redactionMark);
  if (isRedacted && !task.read(commandFile)?.exact_verifiers) {
    throw new UserError(
      `A verifier in ${path} was stored with ${redactionMark} in it, so it is not the one that ran.`,
      `Check it from the plan itself: ${planKind.commands(task).resume}`,
    );
  }
  const places = placesOf(env, await nameOf(project), record.run_id, record.started_at);
  return finalVerifiers(
    compilePlan(plan, {
      config,
      reportsDirectory: places.artifacts,
      tracker: join(places.run, "tracker.md"),
    }),
  );
}
