import { join } from "node:path";
import type { Base } from "../../../checkout/create.ts";
import { BrokenEnvironment } from "../../../checkout/setup.ts";
import { linkStore } from "../../../checkout/store-links.ts";
import { UserError } from "../../../errors.ts";
import { verifyCommit } from "../../../evidence/final-check.ts";
import { noBaseline, ownBaseline, withDetectedCommands } from "../../../evidence/own-commands.ts";
import { WorkVerifiers } from "../../../evidence/work-verifiers.ts";
import { writeJson } from "../../../files/files.ts";
import { waitForLock } from "../../../files/lock.ts";
import { nameOf } from "../../../git/origin.ts";
import type { Repository } from "../../../git/repository.ts";
import { codeTree } from "../../../git/trees.ts";
import type { ActiveRun, Ending } from "../../../pipeline/active-run.ts";
import { describeFailures } from "../../../pipeline/baseline.ts";
import type { DispatchPlan } from "../../../plan/file/dispatch-plan.ts";
import { Artifacts } from "../../../plan/records/artifacts.ts";
import { writePlanCopy } from "../../../plan/records/plan-copy.ts";
import { PlanLedger } from "../../../plan/records/plan-ledger.ts";
import { type DispatchResult, renderHandoff, resultOf } from "../../../plan/records/result.ts";
import { CheckoutClaims } from "../../../plan/run/checkout-claims.ts";
import { compilePlan, finalVerifiers } from "../../../plan/run/compile-plan.ts";
import { combine, problemIn } from "../../../plan/run/conclusion.ts";
import { PlanWorkspace } from "../../../plan/run/plan-workspace.ts";
import { assertAgentsReady, assertNoSecrets, preflight } from "../../../plan/run/preflight.ts";
import {
  assertNoLostLaunch,
  closeOutdatedAttempts,
  settledCuts,
  startingRows,
} from "../../../plan/run/resume.ts";
import { combinedReview } from "../../../plan/run/review.ts";
import { cutsLeftOut, listOfCuts, partOf, without } from "../../../plan/run/selection.ts";
import type { Cut } from "../../../scheduler/cut.ts";
import { placesOf } from "../../../scheduler/places.ts";
import { schedule } from "../../../scheduler/schedule.ts";
import type { ScheduleResult } from "../../../scheduler/scheduler.ts";
import { branchNameOf } from "../../../task/branch-name.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import { cutsFile } from "../../../task/records/cuts-file.ts";
import { updateNotes } from "../../../task/records/pipeline-file.ts";
import { isVerified } from "../../../task/records/verdict.ts";
import { type FinalCheck, recordFinalCheck, verifyFile } from "../../../task/records/verify-file.ts";
import { assertNoSyncedRun } from "../../../task/synced/way-on.ts";
import type { Host } from "../../host/host.ts";
import { LeftToAnother, PoolMember } from "../../pool/member.ts";
import type { Pool } from "../../pool/pool.ts";
import { endingAfter, supervise } from "../../supervise.ts";
import { recordToRun } from "./begin.ts";
import { briefsFile, commandFile } from "./command-file.ts";
import { planRuns, type RecordedRun } from "./last-run.ts";
import { deliverBuild, noteLastBuild } from "./manual-commits.ts";

export interface PlanOptions {
  /** Launches again a worker that died without a report. */
  refire?: boolean;
  /** Runs just these cuts and their dependencies. While others are left, the run pauses with no final check. */
  only?: readonly string[];
  finalCheck: boolean;
  /** By default what is checked out. */
  base?: Base;
  /** True in a terminal. Elsewhere an integrator gets a private checkout of the task branch. */
  integratorInPlace: boolean;
  /** The command line that started the run, for the handoff and the advice to repeat. */
  command: string;
  /** The plan's file, where a terminal runs it. */
  file?: string;
  /** Stores the briefs with the plan's copy, so that a comment on its pull request can resume it. */
  keepBriefs?: boolean;
  /** Other jobs share the cuts, and one of them all runs the final check. */
  pool?: Pool;
}

export interface FinishedPlan extends RecordedRun {
  result: DispatchResult;
}

/** Nothing is stored for a plan that could not start. */
export async function createPlanTask(
  plan: DispatchPlan,
  host: Host,
  only?: readonly string[],
): Promise<TaskDirectory> {
  const base = await checkedOut(host.project);
  await assertNoSecrets(plan, base, host);
  for (const warning of await preflight(plan, base, host, only)) host.warn(warning);
  return host.store.create({ title: plan.name, description: plan.description, kind: "plan" });
}

/** An earlier run, by its id or the start of it. */
export function findPlanRun(runId: string, { store }: Host): RecordedRun {
  const [found, ...others] = planRuns(store).filter(
    ({ record }) => runId !== "" && record.run_id.startsWith(runId),
  );
  if (found && others.length === 0) return found;
  if (!found && runId !== "") assertNoSyncedRun(store.withSynced().shown, runId);
  throw new UserError(
    `"${runId}" matches ${found ? "several runs" : "no run"} of a plan in ${store.root}.`,
    "Give the run id that the run printed. Its handoff.md has it too.",
  );
}

/** Runs a plan file as a task with one phase, `build`. A task that has been run before is resumed. */
export async function runPlan(
  plan: DispatchPlan,
  task: TaskDirectory,
  options: PlanOptions,
  host: Host,
): Promise<FinishedPlan> {
  const { project, config, env } = host;
  const part = partOf(plan, options.only);
  assertAgentsReady(part, host);
  const base = task.read(cutsFile)?.base ?? options.base ?? (await checkedOut(project));
  await assertNoSecrets(plan, base, host);
  const begun = recordToRun(task);
  const places = placesOf(env, await nameOf(project), begun.run_id, begun.started_at);
  const artifacts = new Artifacts(places, host.redact);
  const branch = branchNameOf(task);
  const leftOut = cutsLeftOut(plan, part, settledCuts(plan, task));
  const rows = startingRows(plan, task, places, config, leftOut);
  const cuts = compilePlan(plan, { config, reportsDirectory: places.artifacts, tracker: artifacts.tracker });
  let scheduled: ScheduleResult | undefined;
  let finalCheck: FinalCheck | null = null;

  async function work(run: ActiveRun): Promise<Ending> {
    const header = {
      schema: "vibecrafted.dispatch-receipts.v1",
      run_id: begun.run_id,
      scheduler_mode: "dag-concurrent",
      configured_concurrency: plan.policy.concurrency,
      repo_root: project.root,
      created_at: begun.started_at,
      updated_at: begun.started_at,
    } as const;
    const { emit } = run.context;
    const ledger = new PlanLedger({ name: plan.name, task, base, artifacts, header, emit }, rows);
    const checkpoint = async (): Promise<void> => {
      if (host.checkpoint) ledger.flush();
      await run.context.checkpoint();
    };
    const context = {
      ...run.context,
      checkpoint,
      runId: begun.run_id,
      policy: plan.policy,
      ledger,
      verifiers: new WorkVerifiers(undefined, options.finalCheck && plan.policy.repairRounds > 0),
    };
    const target = {
      project,
      base,
      claims: new CheckoutClaims(project, { id: begun.run_id, places }, context),
      artifacts: places.artifacts,
      bases: new Map(plan.cuts.flatMap((cut) => (cut.base ? [[cut.id, cut.base]] : []))),
      integratorBranch: options.integratorInPlace ? undefined : branch,
    };
    const settled = new Map(
      [...rows].flatMap(([id, { verdict }]) => (isVerified(verdict) ? [[id, verdict]] : [])),
    );

    closeOutdatedAttempts(rows, places);
    writePlanCopy(task, plan);
    const briefs = plan.cuts.flatMap(({ briefPath, body }) =>
      briefPath ? { path: briefPath, text: body } : [],
    );
    if (options.keepBriefs && briefs.length > 0) task.write(briefsFile, { briefs });
    if (run.resumed && options.integratorInPlace) noteLastBuild(task);
    const file = options.file ?? task.read(commandFile)?.file;
    const stored = { command: options.command, file, exact_verifiers: true };
    task.write(commandFile, stored);
    task.updateTask({ branch });
    artifacts.begin(plan.text);
    linkStore({ root: project.root, gitDirectory: project.commonDirectory }, places.artifacts);
    artifacts.note(
      `${run.resumed ? "Resumed" : "Started"} on ${base.branch ?? "a detached HEAD"} at ${base.commit}.`,
    );
    ledger.flush();
    if (!run.resumed) await project.setBranch(branch, base.commit);
    if (base.branch) await project.git(["config", `branch.${branch}.vibebase`, base.branch]);
    run.startPhase("build");
    const path = join(places.checkouts, `.check-${begun.run_id}`);
    const place = { project, base, path, baselines: places.baselines };
    const verifiers = finalVerifiers(cuts);
    // Before the cuts, so that they start from what it downloads, as the final check does.
    const runBase = options.finalCheck ? ownBaseline : noBaseline;
    const chosen = without(cuts, leftOut);
    const baseline = settled.size < chosen.length ? await runBase(place, context) : undefined;
    // This runner would fail every cut that it claimed, and sooner than the others could take them.
    if (options.pool && baseline?.broken) throw new BrokenEnvironment(baseline.broken);
    const told = chosen.map((cut) => withKnownFailures(cut, describeFailures(baseline)));
    const workspace = new PlanWorkspace(target, context);
    const { pool } = options;
    const member =
      pool &&
      new PoolMember(told, settled, context, {
        pool,
        workspace,
        run,
        ledger,
        places,
        hostSignal: host.signal,
      });
    try {
      scheduled = await (member?.run() ?? schedule(told, settled, workspace, context));
    } finally {
      ledger.flush();
    }

    const { verdicts } = scheduled;
    if (member && !member.isFinisher) {
      const reason = problemIn(verdicts, null);
      return reason ? { state: "failed", reason } : endingAfter(new LeftToAnother());
    }
    const readCuts = cuts.filter((cut) => cut.mode === "read" && isVerified(verdicts.get(cut.id)));
    const review = combinedReview(
      task,
      readCuts.map(({ id }) => id),
    );
    if (review) task.writeQaReport(review);
    const combined = await combine(project, base, cuts, verdicts, target.bases);
    // On GitHub, what people have pushed is taken in when the branch is published.
    let commit = combined;
    if (options.integratorInPlace) commit = await deliverBuild(project, task, { base, built: combined });
    else await project.setBranch(branch, combined);
    task.write(commandFile, { ...stored, combined });
    if (review) updateNotes(task, { reviewed_tree: await codeTree(project, combined) });
    if (options.finalCheck && leftOut.length === 0) {
      // In a pool, a stored check is another job's word.
      const checked = { ...place, earlier: pool ? undefined : task.read(verifyFile) };
      const isDetected = verifiers.length === 0 && commit !== base.commit;
      const checking = isDetected ? await withDetectedCommands(place, context) : context;
      finalCheck = recordFinalCheck(task, await verifyCommit(commit, verifiers, checked, checking));
    }

    const problem = problemIn(verdicts, finalCheck);
    if (!problem && leftOut.length > 0)
      return {
        state: "stopped_as_asked",
        reason: `The plan is not finished: --only left out ${listOfCuts(leftOut)}.`,
      };
    const ending = endingOf(problem, commit === base.commit);
    if (!problem) task.write(commandFile, { ...stored, combined, is_built: true });
    const summary = ending.reason ?? "Every cut has settled.";
    await run.finishPhase("build", { success: problem === undefined, summary, ending });
    return ending;
  }

  const { record } = await supervise(task, host, {
    begin: () => {
      if (!options.refire)
        assertNoLostLaunch(new Map([...rows].filter(([id]) => !leftOut.includes(id))), places);
      return begun;
    },
    work: async (run) => {
      // Tells other projects' runs that this one's checkouts are in use.
      const lock = waitForLock(join(places.control, "run.lock"));
      return work(run).finally(lock.release);
    },
  });
  const ended = {
    last: scheduled?.last ?? null,
    stoppedByCriticalCut: scheduled?.stoppedByCriticalCut ?? false,
    finalCheck,
    leftOut,
  };
  const result = resultOf({ ...ended, runId: record.run_id, rows: [...rows.values()], branch }, artifacts);
  writeJson(artifacts.result, result);
  artifacts.write(artifacts.handoff, renderHandoff(plan.name, result, record.last_error, options.command));
  return { task, record, result };
}

export async function checkedOut(project: Repository): Promise<Base> {
  const [branch, commit] = await Promise.all([project.currentBranch(), project.commitOf("HEAD")]);
  if (!commit)
    throw new UserError(`${project.root} has no commit yet.`, "Commit something for the work to start from.");
  return { branch: branch ?? null, commit };
}

/** So that no worker takes them for its own. */
function withKnownFailures(cut: Cut, lines: readonly string[]): Cut {
  if (cut.mode === "read" || lines.length === 0) return cut;
  const section = `## Known failures\n\n${lines.join("\n")}`;
  return {
    ...cut,
    brief: (situation) => {
      const brief = cut.brief(situation);
      return { ...brief, mission: `${brief.mission}\n\n${section}` };
    },
  };
}

function endingOf(problem: string | undefined, isUnchanged: boolean): Ending {
  if (problem) return { state: "failed", reason: problem };
  return { state: isUnchanged ? "done" : "ready" };
}
