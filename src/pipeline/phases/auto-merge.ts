import { mergeCommits } from "../../git/merge.ts";
import { isRed, summariseFinalCheck } from "../../task/records/verify-file.ts";
import type { EndState } from "../../task/state/state.ts";
import type { PhaseResult } from "../active-run.ts";
import type { Pipeline } from "../pipeline-state.ts";
import { mergeIntoTask } from "../workspace/resolve-merge.ts";
import { checkCommit } from "./check.ts";

/** Moves the base branch to the merge, and only to a merge whose own tree has passed the final check. */
export async function mergeIntoBase(pipeline: Pipeline): Promise<PhaseResult> {
  const { run, project, branch } = pipeline;
  const base = branch.baseBranch;
  const ref = `refs/heads/${base}`;
  const leave = (reason: string): PhaseResult => ({
    success: false,
    summary: reason,
    ending: { state: "ready", reason },
  });
  const pause = (state: EndState, reason: string): PhaseResult => ({
    success: false,
    summary: reason,
    ending: { state, reason },
  });

  const before = await project.commitOf(ref);
  if (!before) return leave(`Not merged: ${base} is not a local branch.`);
  const cwd = await project.git(["for-each-ref", "--format=%(worktreepath)", ref]);
  if (
    cwd &&
    (await project.git(["status", "--porcelain", "--untracked-files=no", "--", ":!.vibe"], { cwd }))
  ) {
    return leave(`Not merged: ${cwd} has uncommitted changes.`);
  }
  const merge = await mergeCommits(project, [before, await branch.tip()], `Merge ${branch.name} (vibe)`);
  if ("conflicts" in merge) {
    if (run.context.config.pipeline.merge_strategy === "manual") {
      return leave(`Not merged: it conflicts with ${base} in ${merge.conflicts.join(", ")}.`);
    }
    await mergeIntoTask(pipeline, before, base);
    return { success: false, summary: `Resolved the conflicts with ${base}.`, next: "qa" };
  }

  const check = await checkCommit(pipeline, merge.commit, { integration: true });
  if (isRed(check)) {
    const red = check.verifiers.filter(({ ok }) => !ok).map(({ command }) => `\`${command}\``);
    return pause(
      "red",
      `Not merged: together with ${base}, ${summariseFinalCheck(check)} (${red.join(", ")}).`,
    );
  }
  if ((await project.commitOf(ref)) !== before)
    return pause("concerns", `Not merged: ${base} moved while the merge was checked.`);
  const moved = cwd
    ? await project.run(["merge", "--quiet", "--ff-only", merge.commit], { cwd })
    : await project.run(["update-ref", ref, merge.commit, before]);
  if (moved.code !== 0) return leave(`Not merged: ${moved.stderr.trim()}`);
  run.context.emit({ type: "merged", commit: merge.commit, branch: branch.name, base });
  return { success: true, summary: `Merged into ${base}.`, ending: { state: "done" } };
}
