import { join } from "node:path";
import * as z from "zod";
import type { Places } from "../dispatch/places.ts";
import type { Repository } from "../git/repository.ts";
import { ownFile } from "../store/files.ts";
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
}

const notesShape = {
  /** The code that the last QA report judged, as `verify.json` keys it. */
  reviewed_tree: z.string().nullable().default(null),
};

/** What the pipeline has to remember beyond the keys of `run.json`. */
export const pipelineFile = ownFile("pipeline.json", "pipeline", notesShape);
export type PipelineNotes = z.infer<z.ZodObject<typeof notesShape>>;

export function readNotes({ task }: Pick<ActiveRun, "task">): PipelineNotes {
  return task.read(pipelineFile) ?? z.object(notesShape).parse({});
}

export function updateNotes(run: Pick<ActiveRun, "task">, changes: Partial<PipelineNotes>): void {
  run.task.write(pipelineFile, { ...readNotes(run), ...changes });
}

export function checkoutPath(
  { places, branch }: Pick<Pipeline, "places" | "branch">,
  suffix: string,
): string {
  return join(places.checkouts, `${branch.name.replace(/^.*\//, "")}--${suffix}`);
}
