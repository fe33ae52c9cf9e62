import { emptyRun } from "../../evidence/runs/tree-run.ts";
import { WorkVerifiers } from "../../evidence/work-verifiers.ts";
import { closeLastAttempt } from "../../scheduler/attempts.ts";
import type { Cut } from "../../scheduler/cut.ts";
import type { Ledger, SkipReason } from "../../scheduler/ledger.ts";
import { schedule } from "../../scheduler/schedule.ts";
import { type CutRecord, cutsFile } from "../../task/records/cuts-file.ts";
import { addRemark } from "../../task/records/questions-file.ts";
import { isVerified, notRun, type Verdict, type Verdicts } from "../../task/records/verdict.ts";
import type { Pipeline, StageRequest } from "../pipeline.ts";
import { questionIn } from "../questions.ts";
import { workerLimits } from "../roles/ask-role.ts";
import { roleLabel } from "../roles/roles.ts";
import { applyNextAgent, stageRequestIn } from "../worker-requests.ts";
import { adoptableAttempt, beginCutAttempt } from "./adoption.ts";
import { InPlaceWorkspace } from "./in-place-workspace.ts";
import { TaskWorkspace } from "./task-workspace.ts";

export interface TaskDispatch {
  role: string;
  cuts: readonly Cut[];
  settled: Verdicts;
  titleOf(cut: Cut): string;
  /** Names an attempt's checkout, branch and report, such as `s2-a1`. */
  attemptNameOf(cut: Cut, repair: number): string;
  onStart?(cut: Cut): void;
  onJudged?(cut: Cut, verdict: Verdict, isUnchanged: boolean): void;
  onEnd?(cut: Cut, verdict: Verdict, stop?: SkipReason): void;
}

export const writeCut = {
  mode: "write",
  mutation: "allow",
  critical: false,
  integrator: false,
  protectedPaths: [],
} as const;

/** Runs cuts against the task branch, on the scheduler that runs plan files. */
export async function dispatchOnBranch(
  pipeline: Pipeline,
  job: TaskDispatch,
): Promise<{ verdicts: Verdicts; request: StageRequest | undefined }> {
  const { run, places, branch } = pipeline;
  const { task, context } = run;
  const base = await branch.base();
  let request: StageRequest | undefined;
  const questions = new Map<string, string>();

  function record(cut: Cut, verdict: Verdict): void {
    const cuts = task.read(cutsFile)?.cuts ?? [];
    const earlier = cuts.find(({ cut_id }) => cut_id === cut.id);
    const definition = { title: job.titleOf(cut), depends_on: [...cut.dependsOn] };
    const entry: CutRecord = { requirements: [], ...earlier, ...definition, withheld: undefined, ...verdict };
    task.write(cutsFile, {
      base,
      cuts: earlier ? cuts.with(cuts.indexOf(earlier), entry) : [...cuts, entry],
    });
  }

  const ledger: Ledger = {
    unfinished: (cut) => adoptableAttempt(pipeline, cut),
    opening: (cut, _slot, repair) => {
      if (repair > 0)
        return context.emit({
          type: "retrying",
          role: job.role,
          subtask: cut.id,
          what: job.titleOf(cut),
          attempt: repair,
          delay_ms: 0,
        });
      record(cut, notRun(cut));
      job.onStart?.(cut);
    },
    launching: (cut, attempt) => beginCutAttempt(pipeline, cut, attempt),
    working: () => {},
    reported: async (cut, { repair }, { report, reportText, refusals }) => {
      if (report?.claim === "blocked")
        questions.set(cut.id, task.clean([questionIn(report), ...refusals].join("\n\n")));
      if (report) {
        applyNextAgent(pipeline, report);
        request = stageRequestIn(job.role, report) ?? request;
      }
      if (reportText === undefined) return null;
      const file = `reports/${job.attemptNameOf(cut, repair)}.md`;
      task.writeText(file, reportText);
      return file;
    },
    judged: (cut, verdict, { checkout }) => {
      record(cut, verdict);
      const text = questions.get(cut.id);
      // A change to a protected path and a conflict each have a pause of their own.
      if (text !== undefined && !verdict.withheld && !cut.merges)
        addRemark(task, { kind: "raised", by: roleLabel(job.role), text });
      job.onJudged?.(cut, verdict, verdict.commit === checkout.start);
      if (verdict.state !== "[x]") closeLastAttempt(places.attempts, cut.id);
    },
    ended: (cut, verdict, stop) => {
      if (stop !== "interrupted") record(cut, verdict);
      job.onEnd?.(cut, verdict, stop);
      if (stop !== "interrupted") closeLastAttempt(places.attempts, cut.id);
    },
  };
  const { isolate_subtasks, max_parallel_subtasks } = context.config.pipeline;
  const policy = {
    ...workerLimits(context.config),
    concurrency: isolate_subtasks && !branch.inPlaceSince ? max_parallel_subtasks : 1,
    onCriticalFail: "continue",
    onTimeout: "repair",
    requireCommit: false,
    allowIdempotentExisting: true,
  } as const;
  const workspace = branch.inPlaceSince
    ? new InPlaceWorkspace(pipeline)
    : new TaskWorkspace(pipeline, job.attemptNameOf);
  try {
    const verifiers = new WorkVerifiers(pipeline.baseline ?? emptyRun);
    const dispatchContext = { ...context, runId: run.record.run_id, policy, ledger, verifiers };
    const { verdicts } = await schedule(job.cuts, job.settled, workspace, dispatchContext);
    return { verdicts, request };
  } finally {
    await workspace.dispose();
  }
}

/** The cut's verdict, if its verified work reached the branch. A run can be killed before it records that anywhere else. */
export async function mergedVerdict(
  { run, project, branch }: Pipeline,
  cutId: string,
): Promise<Verdict | undefined> {
  const verdict = run.task.read(cutsFile)?.cuts.find(({ cut_id }) => cut_id === cutId);
  return isVerified(verdict) && (await project.isAncestor(verdict.commit, await branch.tip()))
    ? verdict
    : undefined;
}
