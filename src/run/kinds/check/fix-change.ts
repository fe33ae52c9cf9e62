import { changedPaths } from "../../../git/trees.ts";
import { withBaseline } from "../../../pipeline/baseline.ts";
import { earlierAttempt } from "../../../pipeline/phases/build.ts";
import type { Pipeline } from "../../../pipeline/pipeline.ts";
import { RequestRound } from "../../../pipeline/requests/round.ts";
import { changesOnBranch } from "../../../pipeline/roles/material.ts";
import { briefFor, type Material } from "../../../pipeline/roles/roles.ts";
import { dispatchOnBranch, mergedVerdict, writeCut } from "../../../pipeline/workspace/task-dispatch.ts";
import type { Cut } from "../../../scheduler/cut.ts";
import { renderQaReport } from "../../../task/documents/markdown.ts";
import { isCausedByChange } from "../../../task/records/concern-cause.ts";
import { isVerified, noteOn, type Verdict } from "../../../task/records/verdict.ts";
import {
  type FinalCheck,
  isRed,
  renderFinalCheck,
  summariseFinalCheck,
} from "../../../task/records/verify-file.ts";
import { checkChange } from "./check-change.ts";

export interface FixRequest {
  /** The same for every attempt at one request, so that a resume pays for no round twice. */
  key: string;
  /** A fix that was made earlier and not pushed. */
  unpushed: string | undefined;
}

/** Where the fixer left the task's branch. */
export type ProposedFix = { tip: string; claim: string } & (
  | { kind: "verified"; check: FinalCheck }
  | { kind: "unchanged" }
  | { kind: "refused"; problem: string }
);

/** Why a fix may not go on someone's branch: it is red, or has a concern that their change did not have. */
export function objectionTo(check: FinalCheck, before: FinalCheck): string | undefined {
  if (isRed(check) || check.status === "unverified") return summariseFinalCheck(check);
  const isOld = (message: string): boolean => before.concerns.some((old) => old.message === message);
  return check.concerns.find((concern) => isCausedByChange(concern) && !isOld(concern.message))?.message;
}

/** Has the fixer do what the open requests ask, and sends its work back for as long as there is an objection and a round left. */
export async function fixChange(
  given: Pipeline,
  request: FixRequest,
  before: FinalCheck,
): Promise<ProposedFix> {
  const { run, project, branch } = given;
  // The checks choose their own commands, so they get the config from before detection.
  const { context, task } = run;
  const pipeline = await withBaseline(given);
  const review = task.readQaReports().at(-1);
  const isResumed = (await mergedVerdict(pipeline, `fix-${request.key}-1`)) !== undefined;
  const asked = await RequestRound.open(pipeline, isResumed);
  const qa_report = [asked?.orders(), review && `For context, the last review:\n\n${renderQaReport(review)}`];
  let check = before;
  if (!isResumed && (await asked?.applySuggestions())) {
    const left = { tip: await branch.tip(), claim: "" };
    if ((await changedPaths(project, before.commit, left.tip)).length === 0)
      return { ...left, kind: "unchanged" };
    check = await checkChange(project, { base: await branch.base(), head: left.tip }, context);
    const problem = objectionTo(check, before);
    // Nobody asked for more than these lines to change on another person's branch.
    return problem ? { ...left, kind: "refused", problem } : { ...left, kind: "verified", check };
  }
  for (let round = 0; ; round++) {
    const id = `fix-${request.key}-${round + 1}`;
    const verdict =
      (await mergedVerdict(pipeline, id)) ??
      (await runFixer(pipeline, id, {
        qa_report: qa_report.filter(Boolean).join("\n\n"),
        changes: await changesOnBranch(pipeline),
        verification: renderFinalCheck(check),
        prior_context:
          request.unpushed && `An earlier fix was not pushed. Use what fits:\n\n${request.unpushed}`,
      }));
    const left = { tip: await branch.tip(), claim: verdict?.claim ?? "" };
    if (!isVerified(verdict))
      return {
        ...left,
        kind: "refused",
        problem: `The fixer did not finish. ${verdict ? noteOn(verdict) : ""}`,
      };
    await asked?.close(verdict);
    if ((await changedPaths(project, before.commit, left.tip)).length === 0)
      return { ...left, kind: "unchanged" };
    const isStuck = (await changedPaths(project, check.commit, left.tip)).length === 0;
    if (!isStuck) check = await checkChange(project, { base: await branch.base(), head: left.tip }, context);
    const problem = objectionTo(check, before);
    if (!problem) return { ...left, kind: "verified", check };
    if (isStuck || round >= context.config.pipeline.max_validation_fix_attempts)
      return { ...left, kind: "refused", problem };
  }
}

async function runFixer(pipeline: Pipeline, id: string, material: Material): Promise<Verdict | undefined> {
  const cut: Cut = {
    ...writeCut,
    id,
    phase: "fix",
    dependsOn: [],
    after: [],
    verifiers: [],
    repairRounds: pipeline.run.context.config.pipeline.max_phase_retries,
    commitMessage: "Make the requested change",
    brief: ({ checkout, failure }) =>
      briefFor(pipeline, "qa_fixer", checkout, {
        ...material,
        ...(failure && { prior_context: earlierAttempt(failure) }),
      }),
  };
  const { verdicts } = await dispatchOnBranch(pipeline, {
    role: "qa_fixer",
    cuts: [cut],
    settled: new Map(),
    titleOf: () => "Make the requested change",
    attemptNameOf: (_cut, repair) => `${id}-a${repair + 1}`,
  });
  return verdicts.get(id);
}
