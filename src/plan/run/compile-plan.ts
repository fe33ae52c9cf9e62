import { modelFor } from "../../config/agent-choice.ts";
import type { Config } from "../../config/config.ts";
import type { OwnedVerifier } from "../../evidence/verifiers.ts";
import { readText } from "../../files/files.ts";
import type { BriefInput, Cut } from "../../scheduler/cut.ts";
import { renderFailure } from "../../task/records/verdict.ts";
import { renderText } from "../../verify/placeholders.ts";
import { codingRules, describeHouseRules } from "../../worker/coding-rules.ts";
import { agentOf, type DispatchPlan, type PlannedCut } from "../file/dispatch-plan.ts";
import { workflowGuides } from "../file/workflows.ts";
import { isAskedForReview, reviewProblems } from "./review.ts";

export interface PlanSetting {
  config: Config;
  reportsDirectory: string;
  tracker: string;
}

export function compilePlan(plan: DispatchPlan, setting: PlanSetting): Cut[] {
  const { config } = setting;
  return plan.cuts.map((cut) => {
    const agent = agentOf(cut, config);
    // A model belongs to one vendor, so the configured one goes only to the configured agent.
    const defaults =
      agent === (config.phases.build?.agent ?? config.default_agent) ? config.phases.build : undefined;
    const placeholders = {
      id: cut.id,
      agent,
      workflow: cut.workflow,
      resolved_workflow: cut.resolvedWorkflow,
      reports_dir: setting.reportsDirectory,
      tracker: setting.tracker,
    };
    return {
      id: cut.id,
      phase: cut.phase,
      mode: cut.mode,
      mutation: cut.mutation ?? "forbid",
      critical: cut.critical,
      integrator: cut.integrator,
      dependsOn: cut.dependsOn,
      after: [],
      verifiers: cut.verify.map((verifier) => ({ ...verifier, placeholders })),
      protectedPaths: plan.execution?.protected_paths ?? [],
      repairRounds: plan.policy.repairRounds,
      reportProblems:
        cut.mode === "read"
          ? (report) => reviewProblems(report, isAskedForReview(cut, plan.common))
          : undefined,
      recovery: cut.recovery,
      commitMessage: `vibe: complete cut ${cut.id}`,
      brief: (situation) => ({
        agent,
        model: cut.model ?? modelFor(agent, defaults?.model, config),
        effort: cut.effort ?? defaults?.thinking,
        skill: cut.resolvedWorkflow,
        mission: missionOf(plan, cut, placeholders, situation),
      }),
    };
  });
}

/** A plan may write a failing test first, so a red verifier only warns where a later WRITE cut builds on its cut. */
export function finalVerifiers(cuts: readonly Cut[]): OwnedVerifier[] {
  const writers = cuts.filter((cut) => cut.mode === "write");
  const dependencies = new Map(cuts.map(({ id, dependsOn }) => [id, dependsOn]));
  const builtOn = new Set(writers.flatMap((cut) => cut.dependsOn));
  for (const id of builtOn) for (const earlier of dependencies.get(id) ?? []) builtOn.add(earlier);
  return writers.flatMap((cut) =>
    cut.verifiers.map((verifier) => ({
      ...verifier,
      asked_by: [cut.id],
      advisory: builtOn.has(cut.id),
      matchersDecide: true,
    })),
  );
}

function missionOf(
  plan: DispatchPlan,
  cut: PlannedCut,
  placeholders: Record<string, string>,
  { checkout, baton, failure, repair }: BriefInput,
): string {
  const values = { ...placeholders, repo: checkout, baton: JSON.stringify(baton) };
  const phase = plan.phases.find(({ title }) => title === cut.phase);
  const sections = [
    ...[plan.common, cut.body, cut.extra].map((text) => renderText(text, values)),
    phase?.detail && `## Phase: ${phase.title}\n\n${phase.detail}`,
    `## Workflow: ${cut.resolvedWorkflow}\n\n${workflowGuides[cut.resolvedWorkflow]} Where the brief above says otherwise, follow the brief.`,
    cut.mode === "write" ? rulesForWriting(checkout) : rulesForReading(cut),
    cut.integrator && integratorNote(cut),
    cut.mode === "write" &&
      plan.policy.requireCommit &&
      "Commit your work. Anything left uncommitted fails this cut.",
    plan.execution &&
      `## Execution envelope\n\nWork within owned_paths, and leave protected_paths alone.\n\n${JSON.stringify(plan.execution)}`,
    plan.proof && `## Proof\n\n${plan.proof}`,
    `## Baton\n\n\`\`\`json\n${values.baton}\n\`\`\``,
    failure &&
      `## Repair round ${repair}\n\nThe last attempt is still in this checkout, and was not accepted. Find the cause and fix it; do not weaken a verifier.\n\n${renderFailure(failure)}`,
    // A READ cut's work is its report, which its checkout does not hold.
    cut.mode === "read" &&
      failure?.report &&
      `Your last report read:\n\n${readText(failure.report) ?? "(nothing)"}`,
  ];
  return sections
    .flatMap((section) => (section ? section.trim() : []))
    .filter(Boolean)
    .join("\n\n");
}

function rulesForWriting(checkout: string): string {
  const own = [
    "Stay on the current branch, and leave `.vibe/` alone. Do not push unless the brief asks you to.",
    "If a verifier is itself wrong, do the work properly all the same, and say in your report which and why.",
    ...describeHouseRules(checkout),
  ];
  return `## Rules\n\n${[codingRules, ...own.map((rule) => `- ${rule}`)].join("\n")}`;
}

function rulesForReading({ mutation }: PlannedCut): string {
  const scratch =
    mutation === "allow"
      ? "You may experiment in the checkout."
      : "A file that you add to the checkout can fail the cut, so experiment in a temporary folder outside it.";
  return `## Rules\n\nThis cut only reads, and no change to the code is kept: describe what should change in your report. ${scratch}`;
}

function integratorNote(cut: PlannedCut): string {
  const branches = cut.dependsOn.map((id) => `\`cut/${id}\``).join(", ");
  const inputs = branches
    ? ` Nothing has been merged for you: your dependencies are the branches ${branches}.`
    : "";
  return `## Integration\n\nYou are the integrator, and no other cut runs while you do. Stay on the current branch.${inputs}`;
}
