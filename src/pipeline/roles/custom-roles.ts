import { readNotes, updateNotes } from "../../task/records/pipeline-file.ts";
import type { PhaseResult } from "../active-run.ts";
import type { Pipeline } from "../pipeline.ts";
import { applyNextStage, handoverOf } from "../worker-requests.ts";
import { askRole } from "./ask-role.ts";
import { changesOnBranch, planText, specText } from "./material.ts";
import { isCustomRole } from "./roles.ts";

/** Runs the custom roles that workers have named, as READ stages, and hands their reports to the next phase. */
export async function runCustomRoles(pipeline: Pipeline): Promise<void> {
  const { run } = pipeline;
  const { task } = run;
  for (
    let role = readNotes(task).detour;
    role && isCustomRole(role, run.context.config);
    role = readNotes(task).detour
  ) {
    const material = { spec: specText(task), plan: planText(task), changes: await changesOnBranch(pipeline) };
    const { report, request } = await askRole(pipeline, { role, material });
    const to = run.record.current_phase;
    const { handover, dou_index } = readNotes(task);
    const reports = [handover?.to === to && handover.report, handoverOf(role, report)]
      .filter(Boolean)
      .join("\n\n");
    const openFindings = report.douIndex ?? 0;
    updateNotes(task, {
      detour: null,
      handover: { to, report: reports },
      ...(openFindings > dou_index && { dou_index: openFindings, dou_report: handoverOf(role, report) }),
    });
    task.appendProgress(`${role}: ${report.statement}`);
    const stay: PhaseResult = { success: true, summary: "", next: to };
    run.save({ current_phase: applyNextStage(pipeline, to, stay, request).next });
    await run.context.checkpoint();
  }
}
