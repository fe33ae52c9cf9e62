import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  qaVerdictSchema
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  ownFile
} from "./vibe-shared-files-files.mjs";
import {
  array,
  number,
  object,
  record,
  string
} from "./vibe-shared-config-phases.mjs";

// src/task/records/summary-file.ts
import { existsSync } from "node:fs";
var qaSummarySchema = object({
  round: number(),
  verdict: qaVerdictSchema,
  summary: string(),
  /** How many. */
  issues: number()
});
var summaryFile = ownFile("summary.json", "summary", {
  /** The ref on GitHub that has the whole directory. */
  records: string(),
  qa: qaSummarySchema.nullable().default(null),
  /** The lines of the files in `memory/`, by kind. */
  lessons: record(string(), array(string())).default({})
});
function lastQaOf(task) {
  const report = task.readQaReports().at(-1);
  if (!report) return existsSync(`${task.path}/${summaryFile.name}`) && task.read(summaryFile)?.qa || null;
  const { round, verdict, summary, issues } = report;
  return { round, verdict, summary, issues: issues.length };
}

export {
  summaryFile,
  lastQaOf
};
