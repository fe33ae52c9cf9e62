import * as z from "zod";
import { phaseSchema } from "../../config/phases.ts";
import { ownFile } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";

const shape = {
  /** The code that the last QA report judged, as `verify.json` keys it. */
  reviewed_tree: z.string().nullable().default(null),
  /** Open findings that the last review counted. Above 0 the task is not ready. */
  dou_index: z.number().default(0),
  /** The report that counted them, for the fixer. */
  dou_report: z.string().nullable().default(null),
  /** The agent that a worker has handed over to. */
  agent: z.string().nullable().default(null),
  /** How many `next_stage` requests were followed. */
  steered_launches: z.number().default(0),
  /** A custom role that runs before the next phase. */
  detour: z.string().nullable().default(null),
  /** A report that one phase's workers are shown. */
  handover: z.object({ to: phaseSchema, report: z.string() }).nullable().default(null),
  /** `qa_round` when a person last asked for another try. Limits count from there. */
  qa_rounds_before_retry: z.number().default(0),
  /** The same for `validation_fix_attempts`. */
  validation_fixes_before_retry: z.number().default(0),
  /** A run pays a fixer for concerns once. */
  concern_fix: z.enum(["pending", "done"]).nullable().default(null),
  /** The ids of the subtasks that were done without any change. */
  unchanged_subtasks: z.array(z.string()).default([]),
  /** The task branch before the latest round of requests. */
  round_start: z.string().nullable().default(null),
  /** Failed subtasks whose commands a new plan has changed. Their last attempt is tried against those first. */
  recheck_subtasks: z.array(z.string()).default([]),
  /** A worker sent the plan back, and the planner kept it as it was. */
  is_plan_upheld: z.boolean().default(false),
  /** Where the work began, for a task that has no branch of its own. */
  start_commit: z.string().nullable().default(null),
};

/** What the pipeline has to remember beyond the keys of `run.json`. */
const pipelineFile = ownFile("pipeline.json", "pipeline", shape);
export type PipelineRecord = z.infer<z.ZodObject<typeof shape>>;
const defaults = z.object(shape).parse({});

export function readNotes(task: TaskDirectory): PipelineRecord {
  return task.read(pipelineFile) ?? defaults;
}

export function updateNotes(task: TaskDirectory, changes: Partial<PipelineRecord>): void {
  task.write(pipelineFile, { ...readNotes(task), ...changes });
}

/** A new run keeps only what is known of the work so far. */
export function resetNotes(task: TaskDirectory): void {
  const { start_commit, unchanged_subtasks } = readNotes(task);
  updateNotes(task, { ...defaults, start_commit, unchanged_subtasks });
}
