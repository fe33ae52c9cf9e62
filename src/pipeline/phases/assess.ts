import * as z from "zod";
import { type Complexity, complexitySchema, type Profile } from "../../task/documents/schemas.ts";
import type { PhaseResult } from "../active-run.ts";
import type { Pipeline } from "../pipeline-state.ts";
import { askOptionalRole } from "../roles/ask-role.ts";

const assessmentSchema = z.object({
  complexity: complexitySchema,
  needs_research: z.boolean().nullish(),
  needs_critique: z.boolean().nullish(),
});
type Assessment = z.infer<typeof assessmentSchema>;

const shortTextWords = 30;
const keywords: [Complexity, RegExp][] = [
  ["trivial", /\b(typos?|version bump|bump (the )?version|wording|colou?rs?)\b/i],
  ["simple", /\b(rename|unused (code|imports?|variables?)|warnings?|comments?)\b/i],
];

export async function assess(pipeline: Pipeline): Promise<PhaseResult> {
  const { task } = pipeline.run;
  const { title, description, complexity: stored } = task.readTask();
  const known = stored ?? complexityByKeyword(`${title} ${description}`);
  const question = { role: "complexity_assessor", material: {}, schema: assessmentSchema } as const;
  const assessment = known ? { complexity: known } : (await askOptionalRole(pipeline, question))?.data;
  const { complexity = "standard" } = assessment ?? {};
  const profile = profileOf({ ...assessment, complexity });
  task.updateTask({ complexity });
  return {
    success: true,
    summary: `The task is ${complexity}.`,
    next: profile.phases[0],
    changes: { profile },
  };
}

export function profileOf({ complexity, needs_research, needs_critique }: Assessment): Profile {
  const isWanted = (asked: boolean | null | undefined): boolean =>
    complexity === "complex" || (complexity === "standard" && asked === true);
  return {
    phases:
      complexity === "trivial"
        ? ["plan", "build", "qa", "merge"]
        : ["spec", "plan", "build", "qa", "fix", "merge"],
    research: isWanted(needs_research),
    critique: isWanted(needs_critique),
    full_spec: complexity === "standard" || complexity === "complex",
  };
}

function complexityByKeyword(text: string): Complexity | undefined {
  if (text.trim().split(/\s+/).length > shortTextWords) return undefined;
  return keywords.find(([, pattern]) => pattern.test(text))?.[0];
}
