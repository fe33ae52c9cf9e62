import { subtasksOf } from "../store/documents.ts";
import { verifyCommit } from "../verify/final-check.ts";
import { BrokenEnvironment } from "../verify/setup.ts";
import { type FinalCheck, recordFinalCheck, verifyFile } from "../verify/verify-record.ts";
import { readBuildablePlan } from "./build.ts";
import { checkoutPath, type Pipeline } from "./pipeline-state.ts";

/** The final check of the task branch as it stands. It runs again only if the code or the commands have changed. */
export async function checkBranch(pipeline: Pipeline): Promise<FinalCheck> {
  const { run, project, branch } = pipeline;
  await branch.checkpoint("vibe: checkpoint");
  const verifiers = subtasksOf(readBuildablePlan(run.task)).flatMap(({ title, verification }) =>
    verification.map((command) => ({ run: command, expect: {}, asked_by: [title], advisory: false })),
  );
  const earlier = run.task.read(verifyFile);
  const site = { project, base: await branch.base(), path: checkoutPath(pipeline, "check"), earlier };
  const check = await verifyCommit(await branch.tip(), verifiers, site, run.context);
  if (check !== earlier) recordFinalCheck(run.task, check);
  if (check.broken) throw new BrokenEnvironment(check.broken);
  return check;
}
