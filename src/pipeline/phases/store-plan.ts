import { type Plan, subtasksOf } from "../../task/documents/schemas.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { readNotes, updateNotes } from "../../task/records/pipeline-file.ts";
import { readRequests, updateRequests } from "../../task/records/requests-file.ts";
import { notRun } from "../../task/records/verdict.ts";
import { compareWithEarlier, type Replanned } from "../decisions/replan.ts";
import type { Pipeline } from "../pipeline.ts";
import { openRequests } from "../requests/record.ts";
import { carryUnmergedWork } from "../workspace/unmerged-work.ts";

export interface Planned {
  plan: Plan;
  /** The requirement ids that each subtask serves, by its id. `plan.json` has no key for them. */
  requirements: Map<string, string[]>;
  /** The subtasks that the planner says are built already. */
  built: Set<string>;
}

/** Stores a plan. If it revises `earlier`, the subtasks that still fit keep their work. Returns how many are done. */
export async function storePlan(
  pipeline: Pipeline,
  planned: Planned,
  earlier: Plan | undefined,
): Promise<number> {
  const { task } = pipeline.run;
  const { plan, requirements, built } = planned;
  const base = await pipeline.branch.base();
  const kept = earlier && compareWithEarlier(earlier, plan, built);
  const earlierCuts = task.read(cutsFile)?.cuts ?? [];
  const cuts = plan.phases.flatMap(({ name, subtasks }) =>
    subtasks.map((subtask) => {
      const { id, title, depends_on, verification } = subtask;
      const old = kept?.done.includes(id) ? kept.continued.get(id) : undefined;
      if (old) Object.assign(subtask, { status: "done", attempts: old.attempts });
      const cut = earlierCuts.find(({ cut_id }) => cut_id === old?.id) ?? notRun({ id, phase: name });
      const verifiers = cut.verifiers.filter(({ command }) => verification.includes(command));
      return {
        ...cut,
        cut_id: id,
        phase: name,
        verifiers,
        title,
        depends_on,
        requirements: requirements.get(id) ?? [],
      };
    }),
  );
  if (kept && subtasksOf(earlier).some(({ status }) => status !== "pending")) noteChanges(pipeline, kept);
  carryUnmergedWork(task, kept?.continued ?? new Map());
  updateNotes(task, { recheck_subtasks: kept?.recheck ?? [] });
  // The fixes are part of what the branch holds, and of what the pull request says of it.
  const fixes = kept ? earlierCuts.filter(({ cut_id }) => cut_id.startsWith("fix-")) : [];
  task.write(cutsFile, { base, cuts: [...cuts, ...fixes] });
  task.writePlan(plan);
  return kept?.done.length ?? 0;
}

/** The definition of done has changed after work began, which a reviewer has to see. */
function noteChanges({ run: { task } }: Pipeline, { removed, added, isSame }: Replanned): void {
  const isByWorker = readNotes(task).handover?.to === "plan";
  updateNotes(task, { is_plan_upheld: isByWorker && isSame });
  if (removed.length === 0) return;
  const asked_by = isByWorker ? "a worker" : (openRequests(task).at(-1)?.author ?? "a maintainer");
  const { verifier_changes } = readRequests(task);
  updateRequests(task, { verifier_changes: [...verifier_changes, { removed, added, asked_by }] });
}
