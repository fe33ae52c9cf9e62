import { BrokenEnvironment } from "../../checkout/setup.ts";
import type { CheckOptions } from "../../evidence/final-check.ts";
import { verifyCommit } from "../../evidence/final-check.ts";
import type { OwnedVerifier } from "../../evidence/verifiers.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { subtasksOf } from "../../task/documents/schemas.ts";
import { type FinalCheck, recordFinalCheck, verifyFile } from "../../task/records/verify-file.ts";
import { runPlaceOf, runsOnBase } from "../baseline.ts";
import type { Pipeline } from "../pipeline.ts";
import { readBuildablePlan } from "./build.ts";

export function verifiersOfTask(task: TaskDirectory): OwnedVerifier[] {
  return subtasksOf(readBuildablePlan(task)).flatMap(({ title, verification }) =>
    verification.map((run) => ({ run, expect: {}, asked_by: [title], advisory: false })),
  );
}

/**
 * Runs and records the final check of the task branch. A green result is reused while the code and the
 * commands are the same. A red one is reused only if it is `justRun`, by the previous phase.
 */
export async function checkBranch(pipeline: Pipeline, justRun?: FinalCheck): Promise<FinalCheck> {
  await pipeline.branch.commitManualEdits();
  const tip = await pipeline.branch.tip();
  let check = await checkCommit(pipeline, tip, { justRun });
  if (check.broken && (await runsOnBase(pipeline, check.broken)))
    check = asFailure(await checkCommit(pipeline, tip, {}));
  return recordFinalCheck(pipeline.run.task, check);
}

/** What runs on the base, and twice does not on the head, was broken by the change: as by a stale lock file. */
function asFailure(check: FinalCheck): FinalCheck {
  const { broken, verifiers } = check;
  if (!broken) return check;
  const setup = { ...broken, asked_by: ["workspace.setup"], advisory: false };
  return { ...check, status: "failed", broken: null, verifiers: verifiers.length > 0 ? verifiers : [setup] };
}

export async function checkCommit(
  pipeline: Pipeline,
  commit: string,
  options: Pick<CheckOptions, "integration" | "justRun">,
): Promise<FinalCheck> {
  const { run } = pipeline;
  const target = { ...(await runPlaceOf(pipeline)), earlier: run.task.read(verifyFile) };
  return verifyCommit(
    commit,
    pipeline.verifiers ?? verifiersOfTask(run.task),
    { ...target, ...options },
    run.context,
  );
}

/** A check that could not run says nothing about the code, so it pauses the run and costs no round. */
export function pauseIfBroken(check: FinalCheck): void {
  if (check.broken) throw new BrokenEnvironment(check.broken);
}
