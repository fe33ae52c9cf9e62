import { join } from "node:path";
import * as z from "zod";
import type { Places } from "../dispatch/places.ts";
import type { Repository } from "../git/repository.ts";
import { ownFile } from "../store/files.ts";
import { type Phase, phaseSchema } from "../store/phases.ts";
import type { TaskDirectory } from "../store/task-directory.ts";
import type { ActiveRun } from "./active-run.ts";
import type { TaskBranch } from "./task-branch.ts";

/** What every phase is given. */
export interface Pipeline {
  run: ActiveRun;
  project: Repository;
  branch: TaskBranch;
  places: Places;
  /** QA reviews since this process took the run up. A resume gets a fresh allowance. */
  reviews: number;
  /** The stage that a worker of the current phase has asked for, with its report. */
  wish?: { stage: string; report: string };
  /** Stop once this phase is behind. */
  until?: Phase;
}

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

export function checkoutPath(
  { places, branch }: Pick<Pipeline, "places" | "branch">,
  suffix: string,
): string {
  return join(places.checkouts, `${branch.label}--${suffix}`);
}
