import * as z from "zod";
import { complexitySchema } from "../../task/documents/schemas.ts";
import { complexityByKeyword, profileOf } from "../decisions/profile.ts";
import type { PhaseOutcome, Pipeline } from "../pipeline.ts";
import { askOptionalRole } from "../roles/ask-role.ts";

const assessmentSchema = z.object({
  complexity: complexitySchema,
  needs_research: z.boolean().nullish(),
  needs_critique: z.boolean().nullish(),
});

export async function assess(pipeline: Pipeline): Promise<PhaseOutcome> {
  const { task } = pipeline.run;
  const { title, description, complexity: stored } = task.readTask();
  const known = stored ?? complexityByKeyword(`${title} ${description}`);
  const question = { role: "complexity_assessor", material: {}, schema: assessmentSchema } as const;
  const answer = known ? undefined : await askOptionalRole(pipeline, question);
  const complexity = known ?? answer?.data.complexity ?? "standard";
  const profile = profileOf({ ...answer?.data, complexity });
  task.updateTask({ complexity });
  return {
    success: true,
    summary: `The task is ${complexity}.`,
    next: profile.phases[0],
    changes: { profile },
    request: answer?.request,
  };
}
