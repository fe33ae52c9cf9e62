import type { Config } from "../../../config/config.ts";
import { ownBaseline } from "../../../evidence/own-commands.ts";
import { changedPaths } from "../../../git/trees.ts";
import type { ActiveRun, Ending, PhaseResult } from "../../../pipeline/active-run.ts";
import { runPlaceOf, withBaseline } from "../../../pipeline/baseline.ts";
import { renewedAllowance } from "../../../pipeline/decisions/allowance.ts";
import { fixOrPause, validationsWith } from "../../../pipeline/decisions/before-merge.ts";
import { applyRejection } from "../../../pipeline/gates.ts";
import { checkBranch, pauseIfBroken } from "../../../pipeline/phases/check.ts";
import { fix } from "../../../pipeline/phases/fix.ts";
import type { Pipeline } from "../../../pipeline/pipeline.ts";
import { pipelineAgents } from "../../../pipeline/roles/roles.ts";
import { withAdoption } from "../../../pipeline/workspace/adoption.ts";
import { agentOf } from "../../../plan/file/dispatch-plan.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import { readNotes, updateNotes } from "../../../task/records/pipeline-file.ts";
import { type FinalCheck, isRed, summariseFinalCheck } from "../../../task/records/verify-file.ts";
import { viewOf } from "../../../task/view.ts";
import type { Host } from "../../host/host.ts";
import { requireLastRun } from "../../run-record.ts";
import { type FinishedRun, supervise } from "../../supervise.ts";
import { openPipeline } from "../issue/run-task.ts";
import { summaryOf } from "../issue/summary.ts";
import type { Runnable } from "../kind.ts";
import { commandFile } from "./command-file.ts";
import { planKind } from "./kind.ts";
import { runPlan } from "./run-plan.ts";
import { storedPlan, storedRules } from "./stored-plan.ts";

/** Goes on with a plan from what its task has stored: the cuts that are left, and then any fix that is due. */
export function steeredPlanRun(task: TaskDirectory): Runnable {
  const hasCutsLeft = !isOnBranch(task);
  const needsFixer = !hasCutsLeft || requireLastRun(task).rejection !== null;
  return {
    agents: (config) => [
      ...new Set([
        ...(hasCutsLeft ? storedRules(task).cuts.map((cut) => agentOf(cut, config)) : []),
        ...(needsFixer ? pipelineAgents(config) : []),
      ]),
    ],
    async execute(_task, host) {
      if (hasCutsLeft) {
        const command = task.read(commandFile)?.command ?? "vibe dispatch <the plan's file>";
        const options = { command, refire: true, finalCheck: true, integratorInPlace: false };
        const { result } = await runPlan(storedPlan(task), task, options, host);
        if (!needsFixer || !isOnBranch(task)) return result;
      }
      return summaryOf(task, await workOnBranch(task, host));
    },
  };
}

/** Every cut has settled, and the task branch has had their work. */
function isOnBranch(task: TaskDirectory): boolean {
  const { combined, is_built } = task.read(commandFile) ?? {};
  return (
    is_built === true ||
    (combined !== undefined && viewOf(task).steps.every(({ status }) => status === "done"))
  );
}

async function workOnBranch(task: TaskDirectory, host: Host): Promise<FinishedRun> {
  const { verifiers } = await planKind.finalCheck(task, host);
  const stored = task.read(commandFile);
  if (stored) task.write(commandFile, { ...stored, is_built: true });
  return supervise(task, host, {
    begin: () => requireLastRun(task),
    async work(run) {
      run.useConfig(underPlan(run.context.config, task));
      const opened: Pipeline = { ...(await openPipeline(run, host, false)), verifiers };
      return withAdoption(opened, async () =>
        fixAndCheck(
          // A plan that has verifiers has said what to run, so no command is detected for it.
          verifiers.length > 0
            ? { ...opened, baseline: await ownBaseline(await runPlaceOf(opened), run.context) }
            : await withBaseline(opened),
        ),
      );
    },
  });
}

/** What the plan's cuts may not touch, its fixer may not either. */
function underPlan(config: Config, task: TaskDirectory): Config {
  const added = storedRules(task).execution?.protected_paths ?? [];
  // Last, so that no `!` of the config's lifts one. The plan's own `!` could lift the config's.
  const protected_paths = [
    ...config.security.protected_paths,
    ...added.filter((path) => !path.startsWith("!")),
  ];
  return { ...config, security: { ...config.security, protected_paths } };
}

/** A task's last phases, without QA: a plan's verdict is that of its verifiers. */
async function fixAndCheck(pipeline: Pipeline): Promise<Ending> {
  const { run } = pipeline;
  const allowance = renewedAllowance(run.from, run.record);
  if (allowance) updateNotes(run.task, allowance);
  applyRejection(run);
  let check: FinalCheck | undefined;
  for (;;) {
    run.context.signal.throwIfAborted();
    const phase = run.record.current_phase === "fix" ? "fix" : "merge";
    run.startPhase(phase);
    let result: PhaseResult;
    if (phase === "fix") {
      const outcome = await fix(pipeline, { reviews: 0, check });
      result = { ...outcome, next: outcome.ending ? "fix" : "merge" };
    } else {
      check = await checkBranch(pipeline, check);
      pauseIfBroken(check);
      const outcome = isRed(check) ? afterRed(run, check) : await afterGreen(pipeline, check);
      const validations = validationsWith(run.record.validations, check);
      result = { ...outcome, changes: { validations, ...outcome.changes } };
    }
    await run.finishPhase(phase, result);
    if (result.ending) return result.ending;
  }
}

function afterRed({ task, record, context }: ActiveRun, check: FinalCheck): PhaseResult {
  const maxFixAttempts = context.config.pipeline.max_validation_fix_attempts;
  return fixOrPause({ check, record, notes: readNotes(task), maxFixAttempts });
}

async function afterGreen({ project, branch }: Pipeline, check: FinalCheck): Promise<PhaseResult> {
  const changed = await changedPaths(project, (await branch.base()).commit, await branch.tip());
  const ending: Ending = { state: changed.length > 0 ? "ready" : "done" };
  return { success: true, summary: `${summariseFinalCheck(check)}.`, ending };
}
