import { mergeCommits } from "../../git/merge.ts";
import { isRed, summariseFinalCheck } from "../../task/records/verify-file.ts";
import type { EndState } from "../../task/state/state.ts";
import type { PhaseResult } from "../active-run.ts";
import type { PhaseOutcome, Pipeline } from "../pipeline.ts";
import { mergeIntoTask } from "../workspace/resolve-merge.ts";
import { checkCommit, pauseIfBroken } from "./check.ts";

/** Moves the base branch to the merge, and only to a merge whose own tree has passed the final check. */
export async function mergeIntoBase(pipeline: Pipeline): Promise<PhaseOutcome> {
  const { run, project, branch } = pipeline;
  const base = branch.baseBranch;
  const ref = `refs/heads/${base}`;
  const retry = `Put that right, then merge it with: vibe run ${run.task.reference} --resume --auto-merge`;
  const leaveReady = (reason: string): PhaseResult => ({
    success: false,
    summary: reason,
    ending: { state: "ready", reason: `${reason}\n${retry}` },
  });
  const pause = (state: EndState, reason: string): PhaseResult => ({
    success: false,
    summary: reason,
    ending: { state, reason },
  });

  const before = await project.commitOf(ref);
  if (!before) return leaveReady(`Not merged: ${base} is not a local branch.`);
  const cwd = await project.git(["for-each-ref", "--format=%(worktreepath)", ref]);
  if (
    cwd &&
    (await project.git(["status", "--porcelain", "--untracked-files=no", "--", ":!.vibe"], { cwd }))
  ) {
    return leaveReady(`Not merged: ${cwd} has uncommitted changes.`);
  }
  const merge = await mergeCommits(project, [before, await branch.tip()], `Merge ${branch.name} (vibe)`);
  if ("conflicts" in merge) {
    if (run.context.config.pipeline.merge_strategy === "manual") {
      return leaveReady(`Not merged: it conflicts with ${base} in ${merge.conflicts.join(", ")}.`);
    }
    const request = await mergeIntoTask(pipeline, before, base);
    return { success: false, summary: `Resolved the conflicts with ${base}.`, next: "qa", request };
  }

  const check = await checkCommit(pipeline, merge.commit, { integration: true });
  pauseIfBroken(check);
  if (isRed(check)) {
    if (run.from === "red" && !(await project.isAncestor(before, await branch.tip()))) {
      // The fixer works on the task branch, where the failure only shows once the base is merged in.
      const request = await mergeIntoTask(pipeline, before, base);
      return {
        success: false,
        summary: `Merged ${base} in, to fix what fails with it.`,
        next: "qa",
        request,
      };
    }
    const red = check.verifiers.filter(({ ok }) => !ok).map(({ command }) => `\`${command}\``);
    return pause(
      "red",
      `Not merged: together with ${base}, ${summariseFinalCheck(check)} (${red.join(", ")}). A resume merges ${base} into ${branch.name} and fixes it there.`,
    );
  }
  if ((await project.commitOf(ref)) !== before)
    return pause("blocked", `Not merged: ${base} moved while the merge was checked.`);
  const moved = cwd
    ? await project.run(["merge", "--quiet", "--ff-only", merge.commit], { cwd })
    : await project.run(["update-ref", ref, merge.commit, before]);
  if (moved.code !== 0) return leaveReady(`Not merged: ${moved.stderr.trim()}`);
  run.context.emit({ type: "merged", commit: merge.commit, branch: branch.name, base });
  return { success: true, summary: `Merged into ${base}.`, ending: { state: "done" } };
}
