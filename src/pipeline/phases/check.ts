import { BrokenEnvironment } from "../../checkout/setup.ts";
import { type OwnedVerifier, verifyCommit } from "../../evidence/final-check.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { subtasksOf } from "../../task/documents/schemas.ts";
import { type FinalCheck, recordFinalCheck, verifyFile } from "../../task/records/verify-file.ts";
import { checkoutPath, type Pipeline } from "../pipeline-state.ts";
import { readBuildablePlan } from "./build.ts";

export function verifiersOfTask(task: TaskDirectory): OwnedVerifier[] {
  return subtasksOf(readBuildablePlan(task)).flatMap(({ title, verification }) =>
    verification.map((run) => ({ run, expect: {}, asked_by: [title], advisory: false })),
  );
}

/** The final check of the task branch as it stands. It runs again only if the code or the commands have changed. */
export async function checkBranch(pipeline: Pipeline): Promise<FinalCheck> {
  await pipeline.branch.checkpoint("vibe: checkpoint");
  const check = await checkCommit(pipeline, await pipeline.branch.tip(), { integration: false });
  recordFinalCheck(pipeline.run.task, check);
  if (check.broken) throw new BrokenEnvironment(check.broken);
  return check;
}

export async function checkCommit(
  pipeline: Pipeline,
  commit: string,
  purpose: { integration: boolean },
): Promise<FinalCheck> {
  const { run, project, branch } = pipeline;
  const target = {
    project,
    base: await branch.base(),
    path: checkoutPath(pipeline, "check"),
    earlier: run.task.read(verifyFile),
  };
  return verifyCommit(commit, verifiersOfTask(run.task), { ...target, ...purpose }, run.context);
}
