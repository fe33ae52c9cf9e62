import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  iso_exports,
  openObject,
  ownFile
} from "./vibe-shared-files-files.mjs";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  gateSchema,
  int,
  literal,
  object,
  phaseSchema,
  string,
  union,
  unknown
} from "./vibe-shared-config-phases.mjs";

// src/task/records/status-file.ts
var statusFile = ownFile("status.json", "status", {
  /** The name of its kind of run. */
  kind: string(),
  /** Why the last run stopped, as the name of a state. */
  stop_reason: string().nullable().default(null),
  /** While an outage has the run paused. */
  outage: object({
    /** How many there have been since a phase or a subtask was last finished. */
    count: int(),
    /** When the run may go on unasked. */
    resume_at: iso_exports.datetime().nullable()
  }).optional()
});
var planCopy = "plan.dispatch.toml";
function kindNameOf(task) {
  return task.read(statusFile)?.kind ?? (task.readText(planCopy) === void 0 ? "issue" : "plan");
}
function recordStopReason(task, stop_reason, outage) {
  const stored = task.read(statusFile);
  if (stop_reason !== (stored?.stop_reason ?? null) || outage)
    task.write(statusFile, { ...stored, kind: kindNameOf(task), stop_reason, outage });
}

// src/task/documents/schemas.ts
var complexitySchema = _enum(["trivial", "simple", "standard", "complex"]);
var taskStatusSchema = _enum([
  "backlog",
  "planning",
  "building",
  "review",
  "ready",
  "done",
  "failed",
  "cancelled"
]);
var runStatusSchema = _enum(["running", "paused", "finished", "failed", "cancelled"]);
var subtaskStatusSchema = _enum(["pending", "in_progress", "done", "failed", "skipped"]);
var severitySchema = _enum(["low", "medium", "high", "critical"]);
var qaVerdictSchema = _enum(["approved", "changes_requested", "inconclusive"]);
var timeSchema = iso_exports.datetime({ offset: true });
var id = string().regex(/^\w[\w-]*$/, "Expected an id such as a UUID");
var count = int().nonnegative();
var strings = array(string()).default([]);
var nullableText = string().nullable().default(null);
var sourceSchema = discriminatedUnion("kind", [
  openObject({ kind: literal("manual") }),
  openObject({
    kind: literal("issue"),
    provider: string(),
    reference: union([string(), int().transform(String)])
  }),
  openObject({ kind: literal("derived"), parent: string() })
]);
var taskSchema = openObject({
  id,
  title: string(),
  description: string(),
  status: taskStatusSchema,
  complexity: complexitySchema.nullable().default(null),
  labels: strings,
  source: sourceSchema.default({ kind: "manual" }),
  created_at: timeSchema,
  updated_at: timeSchema,
  branch: string().nullable().transform((branch) => branch ?? void 0).optional()
});
var requirementSchema = openObject({
  id: string(),
  description: string(),
  kind: _enum(["functional", "non_functional", "constraint"]).default("functional"),
  priority: count.max(255).default(1),
  acceptance: strings
});
var specSchema = openObject({
  task_id: id,
  summary: string(),
  requirements: array(requirementSchema).default([]),
  context: openObject({ relevant_files: strings, findings: strings, assumptions: strings }).prefault({}),
  body: string().default("")
});
var subtaskSchema = openObject({
  id: string(),
  title: string(),
  description: string(),
  files: strings,
  depends_on: strings,
  verification: strings,
  status: subtaskStatusSchema.default("pending"),
  attempts: count.default(0),
  notes: string().default("")
});
var planPhaseSchema = openObject({
  name: string(),
  parallel: boolean().default(false),
  subtasks: array(subtaskSchema).default([])
});
var planSchema = openObject({
  task_id: id,
  approach: string().default(""),
  phases: array(planPhaseSchema).default([])
});
var qaIssueSchema = openObject({
  severity: severitySchema,
  title: string(),
  detail: string(),
  requirement: nullableText,
  file: nullableText,
  line: count.nullable().default(null),
  suggested_fix: nullableText
});
var qaReportSchema = openObject({
  task_id: id,
  round: int().positive(),
  verdict: qaVerdictSchema,
  summary: string().default(""),
  issues: array(qaIssueSchema).default([])
});
var usageSchema = openObject({
  input_tokens: count,
  output_tokens: count,
  cache_read_tokens: count.default(0),
  cache_write_tokens: count.default(0)
});
var noUsage = Object.freeze({
  input_tokens: 0,
  output_tokens: 0,
  cache_read_tokens: 0,
  cache_write_tokens: 0
});
var profileSchema = openObject({
  phases: array(phaseSchema),
  research: boolean(),
  critique: boolean(),
  full_spec: boolean().default(true)
});
var validationSchema = openObject({
  integration: boolean().default(false),
  workspace_root: string().default(""),
  command: string(),
  finished_at: timeSchema,
  passed: boolean(),
  output: string(),
  metadata: unknown().default(null)
});
var approvalSchema = openObject({
  gate: gateSchema,
  approved: boolean(),
  comment: string().default(""),
  at: timeSchema
});
var runRecordSchema = openObject({
  run_id: id,
  task_id: id,
  current_phase: phaseSchema,
  completed_phases: array(phaseSchema).default([]),
  qa_round: count.default(0),
  profile: profileSchema.nullable().default(null),
  started_at: timeSchema,
  updated_at: timeSchema,
  status: runStatusSchema,
  validations: array(validationSchema).default([]),
  validation_fix_attempts: count.default(0),
  pending_validation_fix: count.nullable().default(null),
  usage: usageSchema.default(noUsage),
  active_ms: count.default(0),
  pending_approval: gateSchema.nullable().default(null),
  approved_gates: array(gateSchema).default([]),
  rejection: approvalSchema.nullable().default(null),
  approvals: array(approvalSchema).default([]),
  pending_human_fix: boolean().default(false),
  last_error: nullableText
});
function addUsage(a, b) {
  return {
    ...a,
    input_tokens: a.input_tokens + b.input_tokens,
    output_tokens: a.output_tokens + b.output_tokens,
    cache_read_tokens: a.cache_read_tokens + b.cache_read_tokens,
    cache_write_tokens: a.cache_write_tokens + b.cache_write_tokens
  };
}
function subtasksOf(plan) {
  return plan.phases.flatMap((phase) => phase.subtasks);
}

export {
  statusFile,
  planCopy,
  kindNameOf,
  recordStopReason,
  complexitySchema,
  taskStatusSchema,
  subtaskStatusSchema,
  qaVerdictSchema,
  timeSchema,
  taskSchema,
  specSchema,
  planSchema,
  qaReportSchema,
  usageSchema,
  noUsage,
  runRecordSchema,
  addUsage,
  subtasksOf
};
