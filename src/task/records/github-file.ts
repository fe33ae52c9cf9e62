import * as z from "zod";
import { ownFile } from "../../files/files.ts";

/** Where a task came from. It never changes, so that a second publish has nothing to commit. */
export const githubFile = ownFile("github.json", "github", {
  repository: z.string(),
  issue: z.number().nullable(),
  requested_by: z.string().nullable(),
  /** For a plan: shared by the runs of one job, whose pull requests supersede each other. */
  series: z.string().optional(),
});
