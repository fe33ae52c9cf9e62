import { type Phase, phases } from "../config/phases.ts";
import { UserError } from "../errors.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { subtasksOf } from "../task/documents/schemas.ts";
import { readNotes, updateNotes } from "../task/records/pipeline-file.ts";
import { assertAgentReady } from "../worker/agents/agents.ts";
import type { Report } from "../worker/report.ts";
import type { PhaseResult } from "./active-run.ts";
import { decideNextStage } from "./decisions/next-stage.ts";
import { nothingPending } from "./gates.ts";
import type { Pipeline, StageRequest } from "./pipeline.ts";
import { isCustomRole, roleLabel } from "./roles/roles.ts";

const maxHandoverChars = 20_000;

/** Makes a report's `next_agent` the default agent of the workers that follow. */
export function applyNextAgent({ run, project }: Pipeline, { nextAgent }: Report): void {
  if (!nextAgent) return;
  try {
    assertAgentReady(nextAgent, run.context, project.root);
    updateNotes(run.task, { agent: nextAgent });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    run.context.emit({ type: "log", level: "warn", message: `next_agent is ignored. ${error.message}` });
  }
}

export function stageRequestIn(role: string, report: Report): StageRequest | undefined {
  return report.nextStage ? { stage: report.nextStage, report: handoverOf(role, report) } : undefined;
}

/** A report, as a later worker is shown it. */
export function handoverOf(role: string, { statement, body }: Report): string {
  return `The ${roleLabel(role)} reported: ${statement}\n\n${body.trim()}`.slice(0, maxHandoverChars);
}

/** Returns the phase's result, changed if the request sends the run back. */
export function applyNextStage(
  { run }: Pipeline,
  phase: Phase,
  result: PhaseResult,
  request: StageRequest | undefined,
): PhaseResult {
  if (!request) return result;
  const { task, context, record } = run;
  const { stage, report } = request;
  const { steered_launches: followed, is_plan_upheld: isPlanUpheld } = readNotes(task);
  const decision = decideNextStage({
    stage,
    isCustomRole: isCustomRole(stage, context.config),
    phase,
    next: result.next,
    hasEnding: result.ending !== undefined,
    followed,
    isPlanUpheld,
    phasesInProfile: (record.profile?.phases ?? phases).length,
  });
  switch (decision.action) {
    case "none":
      return result;
    case "refuse":
      context.emit({
        type: "log",
        level: "warn",
        message: `next_stage: ${stage} is ignored: ${decision.reason}.`,
      });
      return result;
    case "run_custom_role":
      updateNotes(task, { steered_launches: followed + 1, detour: stage });
      return result;
    case "go_back": {
      const { to } = decision;
      updateNotes(task, { steered_launches: followed + 1, handover: { to, report } });
      if (to === "build") reopenAllSubtasks(task);
      const changes = { ...result.changes, ...(phase === "fix" && nothingPending) };
      return {
        ...result,
        summary: `${result.summary} Sent back to ${to}.`,
        next: to,
        ending: undefined,
        changes,
      };
    }
  }
}

function reopenAllSubtasks(task: TaskDirectory): void {
  const plan = task.readPlan();
  if (!plan) return;
  for (const subtask of subtasksOf(plan)) Object.assign(subtask, { status: "pending", attempts: 0 });
  task.writePlan(plan);
}
