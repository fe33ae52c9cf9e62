import { readNotes, updateNotes } from "../../task/records/pipeline-file.ts";
import type { PhaseResult } from "../active-run.ts";
import type { Pipeline } from "../pipeline-state.ts";
import { handoverOf, steer } from "../steering.ts";
import { askRole } from "./ask-role.ts";
import { changesOnBranch, planText, specText } from "./material.ts";
import { isCustomRole } from "./roles.ts";

/** Runs the custom roles that workers have named, as READ stages, and hands their reports to the next phase. */
export async function takeDetours(pipeline: Pipeline): Promise<void> {
  const { run } = pipeline;
  const { task } = run;
  for (
    let role = readNotes(task).detour;
    role && isCustomRole(role, run.context.config);
    role = readNotes(task).detour
  ) {
    const material = { spec: specText(task), plan: planText(task), changes: await changesOnBranch(pipeline) };
    const { report } = await askRole(pipeline, { role, material });
    const to = run.record.current_phase;
    const { handover, dou_index } = readNotes(task);
    const reports = [handover?.to === to && handover.report, handoverOf(role, report)]
      .filter(Boolean)
      .join("\n\n");
    updateNotes(task, {
      detour: null,
      handover: { to, report: reports },
      dou_index: Math.max(dou_index, report.douIndex ?? 0),
    });
    task.appendProgress(`${role}: ${report.statement}`);
    const stay: PhaseResult = { success: true, summary: "", next: to };
    run.save({ current_phase: steer(pipeline, to, stay).next });
    await run.context.checkpoint();
  }
}
