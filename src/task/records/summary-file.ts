import { existsSync } from "node:fs";
import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";
import { qaVerdictSchema } from "../documents/schemas.ts";

const qaSummarySchema = z.object({
  round: z.number(),
  verdict: qaVerdictSchema,
  summary: z.string(),
  /** How many. */
  issues: z.number(),
});
export type QaSummary = z.infer<typeof qaSummarySchema>;

/** Stands in for the files that `records = "documents"` leaves off a branch. Only published commits have it. */
export const summaryFile = ownFile("summary.json", "summary", {
  /** The ref on GitHub that has the whole directory. */
  records: z.string(),
  qa: qaSummarySchema.nullable().default(null),
  /** The lines of the files in `memory/`, by kind. */
  lessons: z.record(z.string(), z.array(z.string())).default({}),
});

export function lastQaOf(task: TaskDirectory): QaSummary | null {
  const report = task.readQaReports().at(-1);
  // History asks this of every task, and a read that fails costs far more than a look.
  if (!report) return (existsSync(`${task.path}/${summaryFile.name}`) && task.read(summaryFile)?.qa) || null;
  const { round, verdict, summary, issues } = report;
  return { round, verdict, summary, issues: issues.length };
}
