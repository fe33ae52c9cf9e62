import { join } from "node:path";
import * as z from "zod";
import { writeAtomically } from "../../files/files.ts";
import { specSchema } from "../../task/documents/schemas.ts";
import { readRequests } from "../../task/records/requests-file.ts";
import { isAlreadyWritten, revisionRequest } from "../gates.ts";
import type { PhaseOutcome, Pipeline } from "../pipeline.ts";
import { withRequests } from "../requests/record.ts";
import { settleRevised } from "../requests/round.ts";
import { askOptionalRole, askRole } from "../roles/ask-role.ts";
import { commitStyleText } from "../roles/house-rules.ts";

const draftSchema = specSchema
  .omit({ task_id: true })
  .refine(
    ({ summary, requirements }) => summary.trim() !== "" || requirements.length > 0,
    "The specification is empty.",
  )
  .refine(
    ({ requirements }) => new Set(requirements.map(({ id }) => id)).size === requirements.length,
    "Two requirements share an id.",
  );

const critiqueSchema = z.discriminatedUnion("verdict", [
  z.object({ verdict: z.literal("approved") }),
  z.object({ verdict: z.literal("revised"), spec: draftSchema }),
]);

export async function specify(pipeline: Pipeline): Promise<PhaseOutcome> {
  const { task, record, context } = pipeline.run;
  const earlier = task.readSpec();
  if (earlier && isAlreadyWritten(pipeline.run, "spec"))
    return { success: true, summary: "Kept the specification." };

  const revision = revisionRequest(pipeline.run, "spec");
  const asText = (spec: unknown): string => JSON.stringify(spec, null, 2);
  const material = {
    spec: earlier && record.completed_phases.includes("spec") ? asText(earlier) : undefined,
    prior_context: revision,
    // The draft can be opened before there is a plan.
    commit_style: await commitStyleText(pipeline),
  };
  let { data: draft, request } = await askRole(pipeline, {
    role: "spec_gatherer",
    material,
    schema: draftSchema,
  });

  const research = record.profile?.research
    ? await askOptionalRole(pipeline, { role: "spec_researcher", material: { spec: asText(draft) } })
    : undefined;
  request = research?.request ?? request;
  const prior_context = [revision, research && `Research:\n\n${research.report.body}`]
    .filter(Boolean)
    .join("\n\n");
  if (record.profile?.full_spec) {
    const material = { spec: asText(draft), prior_context };
    const written = await askOptionalRole(pipeline, { role: "spec_writer", material, schema: draftSchema });
    draft = written?.data ?? draft;
    request = written?.request ?? request;
  }
  if (record.profile?.critique) {
    const material = { spec: asText(draft), prior_context };
    const critique = await askOptionalRole(pipeline, {
      role: "spec_critic",
      material,
      schema: critiqueSchema,
    });
    if (critique?.data.verdict === "revised") draft = critique.data.spec;
    request = critique?.request ?? request;
  }

  task.writeSpec(withRequests({ ...draft, task_id: task.id }, readRequests(task).requests));
  settleRevised(task, "spec");
  const worktree = await pipeline.branch.worktree();
  if (worktree) {
    const copies = join(worktree, ".vibe", "specs");
    writeAtomically(join(copies, ".gitignore"), "*\n");
    writeAtomically(join(copies, `${task.id.slice(0, 8)}-spec.md`), task.readText("spec.md") ?? "");
  }
  context.emit({ type: "artefact_written", artefact: { kind: "spec" } });
  return { success: true, summary: `Specified ${draft.requirements.length} requirement(s).`, request };
}
