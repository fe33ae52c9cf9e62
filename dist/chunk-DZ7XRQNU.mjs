import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  agentOf
} from "./chunk-WEMFQRCK.mjs";
import {
  renderFailure
} from "./chunk-P6XA3M7W.mjs";
import {
  renderText
} from "./chunk-36D6Q46L.mjs";

// src/dispatch/compile-plan.ts
function compilePlan(plan, setting) {
  const { config } = setting;
  return plan.cuts.map((cut) => {
    const agent = agentOf(cut, config);
    const defaults = agent === (config.phases.build?.agent ?? config.default_agent) ? config.phases.build : void 0;
    const placeholders = {
      id: cut.id,
      agent,
      workflow: cut.workflow,
      resolved_workflow: cut.resolvedWorkflow,
      reports_dir: setting.reportsDirectory,
      tracker: setting.tracker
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
      recovery: cut.recovery,
      commitMessage: `vibe: complete cut ${cut.id}`,
      brief: (situation) => ({
        agent,
        model: cut.model ?? defaults?.model,
        effort: cut.effort ?? defaults?.thinking,
        skill: cut.resolvedWorkflow,
        mission: missionOf(plan, cut, placeholders, situation)
      })
    };
  });
}
function finalVerifiers(cuts) {
  const builtOn = new Set(cuts.flatMap((cut) => cut.dependsOn));
  return cuts.filter((cut) => cut.mode === "write").flatMap(
    (cut) => cut.verifiers.map((verifier) => ({ ...verifier, asked_by: [cut.id], advisory: builtOn.has(cut.id) }))
  );
}
function missionOf(plan, cut, placeholders, { checkout, baton, failure, repair }) {
  const values = { ...placeholders, repo: checkout, baton: JSON.stringify(baton) };
  const phase = plan.phases.find(({ title }) => title === cut.phase);
  const sections = [
    ...[plan.common, cut.body, cut.extra].map((text) => renderText(text, values)),
    phase?.detail && `## Phase: ${phase.title}

${phase.detail}`,
    cut.integrator && integratorNote(cut),
    cut.mode === "write" && plan.policy.requireCommit && "Commit your work. Anything left uncommitted fails this cut.",
    plan.execution && `## Execution envelope

Work within owned_paths, and leave protected_paths alone.

${JSON.stringify(plan.execution)}`,
    plan.proof && `## Proof

${plan.proof}`,
    `## Baton

\`\`\`json
${values.baton}
\`\`\``,
    failure && `## Repair round ${repair}

The last attempt is still in this checkout, and was not accepted. Find the cause and mend it; do not weaken a verifier.

${renderFailure(failure)}`
  ];
  return sections.flatMap((section) => section ? section.trim() : []).filter(Boolean).join("\n\n");
}
function integratorNote(cut) {
  const branches = cut.dependsOn.map((id) => `\`cut/${id}\``).join(", ");
  const inputs = branches ? ` Nothing has been merged for you: your dependencies are the branches ${branches}.` : "";
  return `## Integration

You are the integrator, and no other cut runs while you do. Stay on the current branch.${inputs}`;
}

export {
  compilePlan,
  finalVerifiers
};
