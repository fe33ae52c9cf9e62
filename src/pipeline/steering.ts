import { type Phase, phases } from "../config/phases.ts";
import { UserError } from "../errors.ts";
import { subtasksOf } from "../task/documents/schemas.ts";
import { readNotes, updateNotes } from "../task/records/pipeline-file.ts";
import { assertAgentReady } from "../worker/agents/agents.ts";
import type { Report } from "../worker/report.ts";
import type { PhaseResult } from "./active-run.ts";
import type { Pipeline } from "./pipeline-state.ts";
import { isCustomRole } from "./roles/roles.ts";

const launchesPerStage = 3;
const maxHandoverChars = 20_000;

/** Takes note of what a worker's report asks for. */
export function hear(pipeline: Pipeline, role: string, report: Report): void {
  const { task, context } = pipeline.run;
  if (report.nextStage) pipeline.wish = { stage: report.nextStage, report: handoverOf(role, report) };
  if (!report.nextAgent) return;
  try {
    assertAgentReady(report.nextAgent, context, pipeline.project.root);
    updateNotes(task, { agent: report.nextAgent });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    context.emit({ type: "log", level: "warn", message: `next_agent is ignored. ${error.message}` });
  }
}

export function handoverOf(role: string, report: Report): string {
  return `The ${role} reported: ${report.statement}\n\n${report.body.trim()}`.slice(0, maxHandoverChars);
}

/** Applies a wish for an earlier phase or a custom role. None leads forward, so none leads past QA or a gate. */
export function steer(pipeline: Pipeline, phase: Phase, result: PhaseResult): PhaseResult {
  const { wish, run } = pipeline;
  pipeline.wish = undefined;
  // A pause is a person's turn. Only a build that got nowhere may still be sent back.
  if (!wish || (result.ending && phase !== "build")) return result;
  const ignore = (reason: string): PhaseResult => {
    run.context.emit({
      type: "log",
      level: "warn",
      message: `next_stage: ${wish.stage} is ignored: ${reason}.`,
    });
    return result;
  };
  const steered_launches = readNotes(run.task).steered_launches + 1;
  if (steered_launches > launchesPerStage * (run.record.profile?.phases.length ?? phases.length)) {
    return ignore("the run has been steered too often");
  }
  if (isCustomRole(wish.stage, run.context.config)) {
    updateNotes(run.task, { steered_launches, detour: wish.stage });
    return result;
  }
  const next = phases.slice(0, phases.indexOf(phase)).find((earlier) => earlier === wish.stage.toLowerCase());
  if (!next)
    return wish.stage === result.next ? result : ignore("it is neither an earlier phase nor a custom role");

  updateNotes(run.task, { steered_launches, handover: { to: next, report: wish.report } });
  if (next === "build") reopenSubtasks(pipeline);
  return { ...result, summary: `${result.summary} Sent back to ${next}.`, next, ending: undefined };
}

function reopenSubtasks({ run: { task } }: Pipeline): void {
  const plan = task.readPlan();
  if (!plan) return;
  for (const subtask of subtasksOf(plan)) Object.assign(subtask, { status: "pending", attempts: 0 });
  task.writePlan(plan);
}
