import * as z from "zod";
import { phaseSchema } from "../../config/phases.ts";
import { ownFile } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";

const notesShape = {
  /** The code that the last QA report judged, as `verify.json` keys it. */
  reviewed_tree: z.string().nullable().default(null),
  /** Open findings that the last review counted. Above 0 the task is not ready. */
  dou_index: z.number().default(0),
  /** The agent that a worker has handed over to. */
  agent: z.string().nullable().default(null),
  steered_launches: z.number().default(0),
  /** A custom role that runs before the next phase. */
  detour: z.string().nullable().default(null),
  /** A report that one phase's workers are shown. */
  handover: z.object({ to: phaseSchema, report: z.string() }).nullable().default(null),
  /** Where the work began, for a task that has no branch of its own. */
  start_commit: z.string().nullable().default(null),
};

/** What the pipeline has to remember beyond the keys of `run.json`. */
const pipelineFile = ownFile("pipeline.json", "pipeline", notesShape);
type Notes = z.infer<z.ZodObject<typeof notesShape>>;
const noNotes = z.object(notesShape).parse({});

export function readNotes(task: TaskDirectory): Notes {
  return task.read(pipelineFile) ?? noNotes;
}

export function updateNotes(task: TaskDirectory, changes: Partial<Notes>): void {
  task.write(pipelineFile, { ...readNotes(task), ...changes });
}

/** A new run is steered afresh. */
export function resetNotes(task: TaskDirectory): void {
  updateNotes(task, { ...noNotes, start_commit: readNotes(task).start_commit });
}
