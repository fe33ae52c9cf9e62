import { subtasksOf } from "../store/documents.ts";
import type { TaskDirectory } from "../store/task-directory.ts";
import { type OwnedVerifier, verifyCommit } from "../verify/final-check.ts";
import { BrokenEnvironment } from "../verify/setup.ts";
import { type FinalCheck, recordFinalCheck, verifyFile } from "../verify/verify-record.ts";
import { readBuildablePlan } from "./build.ts";
import { checkoutPath, type Pipeline } from "./pipeline-state.ts";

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
  const site = {
    project,
    base: await branch.base(),
    path: checkoutPath(pipeline, "check"),
    earlier: run.task.read(verifyFile),
  };
  return verifyCommit(commit, verifiersOfTask(run.task), { ...site, ...purpose }, run.context);
}
