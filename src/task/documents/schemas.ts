import * as z from "zod";
import { gateSchema, phaseSchema } from "../../config/phases.ts";
import { openObject } from "../../files/open-object.ts";

export const complexitySchema = z.enum(["trivial", "simple", "standard", "complex"]);
export const taskStatusSchema = z.enum([
  "backlog",
  "planning",
  "building",
  "review",
  "ready",
  "done",
  "failed",
  "cancelled",
]);
const runStatusSchema = z.enum(["running", "paused", "finished", "failed", "cancelled"]);
export const subtaskStatusSchema = z.enum(["pending", "in_progress", "done", "failed", "skipped"]);
const severitySchema = z.enum(["low", "medium", "high", "critical"]);
export const qaVerdictSchema = z.enum(["approved", "changes_requested", "inconclusive"]);

/** Times stay strings: a `Date` would drop the nanoseconds that a file may hold. */
export const timeSchema = z.iso.datetime({ offset: true });
/** Ids become parts of paths and of branch names. */
const id = z.string().regex(/^\w[\w-]*$/, "Expected an id such as a UUID");
const count = z.int().nonnegative();
const strings = z.array(z.string()).default([]);
const nullableText = z.string().nullable().default(null);

const sourceSchema = z.discriminatedUnion("kind", [
  openObject({ kind: z.literal("manual") }),
  openObject({
    kind: z.literal("issue"),
    provider: z.string(),
    reference: z.union([z.string(), z.int().transform(String)]),
  }),
  openObject({ kind: z.literal("derived"), parent: z.string() }),
]);

export const taskSchema = openObject({
  id,
  title: z.string(),
  description: z.string(),
  status: taskStatusSchema,
  complexity: complexitySchema.nullable().default(null),
  labels: strings,
  source: sourceSchema.default({ kind: "manual" }),
  created_at: timeSchema,
  updated_at: timeSchema,
  branch: z
    .string()
    .nullable()
    .transform((branch) => branch ?? undefined)
    .optional(),
});

const requirementSchema = openObject({
  id: z.string(),
  description: z.string(),
  kind: z.enum(["functional", "non_functional", "constraint"]).default("functional"),
  priority: count.max(255).default(1),
  acceptance: strings,
});

export const specSchema = openObject({
  task_id: id,
  summary: z.string(),
  requirements: z.array(requirementSchema).default([]),
  context: openObject({ relevant_files: strings, findings: strings, assumptions: strings }).prefault({}),
  body: z.string().default(""),
});

const subtaskSchema = openObject({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  files: strings,
  depends_on: strings,
  verification: strings,
  status: subtaskStatusSchema.default("pending"),
  attempts: count.default(0),
  notes: z.string().default(""),
});

const planPhaseSchema = openObject({
  name: z.string(),
  parallel: z.boolean().default(false),
  subtasks: z.array(subtaskSchema).default([]),
});

export const planSchema = openObject({
  task_id: id,
  approach: z.string().default(""),
  phases: z.array(planPhaseSchema).default([]),
});

const qaIssueSchema = openObject({
  severity: severitySchema,
  title: z.string(),
  detail: z.string(),
  requirement: nullableText,
  file: nullableText,
  line: count.nullable().default(null),
  suggested_fix: nullableText,
});

export const qaReportSchema = openObject({
  task_id: id,
  round: z.int().positive(),
  verdict: qaVerdictSchema,
  summary: z.string().default(""),
  issues: z.array(qaIssueSchema).default([]),
});

export const usageSchema = openObject({
  input_tokens: count,
  output_tokens: count,
  cache_read_tokens: count.default(0),
  cache_write_tokens: count.default(0),
});

export const noUsage: Usage = Object.freeze({
  input_tokens: 0,
  output_tokens: 0,
  cache_read_tokens: 0,
  cache_write_tokens: 0,
});

const profileSchema = openObject({
  phases: z.array(phaseSchema),
  research: z.boolean(),
  critique: z.boolean(),
  full_spec: z.boolean().default(true),
});

const validationSchema = openObject({
  integration: z.boolean().default(false),
  workspace_root: z.string().default(""),
  command: z.string(),
  finished_at: timeSchema,
  passed: z.boolean(),
  output: z.string(),
  metadata: z.unknown().default(null),
});

const approvalSchema = openObject({
  gate: gateSchema,
  approved: z.boolean(),
  comment: z.string().default(""),
  at: timeSchema,
});

export const runRecordSchema = openObject({
  run_id: id,
  task_id: id,
  current_phase: phaseSchema,
  completed_phases: z.array(phaseSchema).default([]),
  qa_round: count.default(0),
  profile: profileSchema.nullable().default(null),
  started_at: timeSchema,
  updated_at: timeSchema,
  status: runStatusSchema,
  validations: z.array(validationSchema).default([]),
  validation_fix_attempts: count.default(0),
  pending_validation_fix: count.nullable().default(null),
  usage: usageSchema.default(noUsage),
  active_ms: count.default(0),
  pending_approval: gateSchema.nullable().default(null),
  approved_gates: z.array(gateSchema).default([]),
  rejection: approvalSchema.nullable().default(null),
  approvals: z.array(approvalSchema).default([]),
  pending_human_fix: z.boolean().default(false),
  last_error: nullableText,
});

export type Complexity = z.output<typeof complexitySchema>;
export type TaskStatus = z.output<typeof taskStatusSchema>;
export type RunStatus = z.output<typeof runStatusSchema>;
export type SubtaskStatus = z.output<typeof subtaskStatusSchema>;
export type Severity = z.output<typeof severitySchema>;
export type QaVerdict = z.output<typeof qaVerdictSchema>;
export type Source = z.output<typeof sourceSchema>;
export type Task = z.output<typeof taskSchema>;
export type Requirement = z.output<typeof requirementSchema>;
export type Spec = z.output<typeof specSchema>;
export type Subtask = z.output<typeof subtaskSchema>;
export type PlanPhase = z.output<typeof planPhaseSchema>;
export type Plan = z.output<typeof planSchema>;
export type QaIssue = z.output<typeof qaIssueSchema>;
export type QaReport = z.output<typeof qaReportSchema>;
export type Usage = z.output<typeof usageSchema>;
export type Profile = z.output<typeof profileSchema>;
export type Validation = z.output<typeof validationSchema>;
export type Approval = z.output<typeof approvalSchema>;
export type RunRecord = z.output<typeof runRecordSchema>;

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    ...a,
    input_tokens: a.input_tokens + b.input_tokens,
    output_tokens: a.output_tokens + b.output_tokens,
    cache_read_tokens: a.cache_read_tokens + b.cache_read_tokens,
    cache_write_tokens: a.cache_write_tokens + b.cache_write_tokens,
  };
}

/** In plan order. They are the plan's own objects, not copies. */
export function subtasksOf(plan: Plan): Subtask[] {
  return plan.phases.flatMap((phase) => phase.subtasks);
}
