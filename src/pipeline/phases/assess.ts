import * as z from "zod";
import { complexitySchema } from "../../task/documents/schemas.ts";
import { answerFile } from "../../task/records/answer-file.ts";
import { profileOf } from "../decisions/profile.ts";
import type { PhaseOutcome, Pipeline } from "../pipeline.ts";
import { answerFromCode } from "../roles/answerer.ts";
import { askOptionalRole } from "../roles/ask-role.ts";

const assessmentSchema = z.object({
  complexity: complexitySchema,
  needs_research: z.boolean().nullish(),
  needs_critique: z.boolean().nullish(),
  only_asks: z.boolean().nullish(),
});

export async function assess(pipeline: Pipeline): Promise<PhaseOutcome> {
  const { task } = pipeline.run;
  const known = task.readTask().complexity;
  const question = { role: "complexity_assessor", material: {}, schema: assessmentSchema } as const;
  const answer = known ? undefined : await askOptionalRole(pipeline, question);
  if (answer?.data.only_asks) return answerTask(pipeline);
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

async function answerTask(pipeline: Pipeline): Promise<PhaseOutcome> {
  const { task, record } = pipeline.run;
  task.write(answerFile, { run_id: record.run_id, ...(await answerFromCode(pipeline, {})) });
  const reason = "It only asks a question, so nothing was changed.";
  return { success: true, summary: "Answered the question.", ending: { state: "done", reason } };
}
