import type { CodeAnswer } from "../../task/records/answer-file.ts";
import type { Pipeline } from "../pipeline.ts";
import { askRole } from "./ask-role.ts";
import type { Material } from "./roles.ts";

/** Has one reading worker answer `material.question`, or without one the task itself. */
export async function answerFromCode(pipeline: Pipeline, material: Material): Promise<CodeAnswer> {
  const commit = await pipeline.branch.tip();
  const { report } = await askRole(pipeline, { role: "answerer", material });
  return { commit, text: pipeline.run.task.clean(report.body || report.statement) };
}
