import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";
import { verdictSchema } from "./verdict.ts";

const cutRecordSchema = verdictSchema.extend({
  title: z.string(),
  depends_on: z.array(z.string()),
  /** The ids of the spec's requirements that the cut serves. */
  requirements: z.array(z.string()),
  /** Of the cut as a plan file defined it. A verdict does not outlive an edit to its cut. */
  digest: z.string().optional(),
});

/** A cut and its latest verdict. `report` is relative to the task directory. */
export type CutRecord = z.infer<typeof cutRecordSchema>;

/** With the plan, this says what is done. Receipts only say what is alive on one host. */
export const cutsFile = ownFile("cuts.json", "cuts", {
  base: z.object({ branch: z.string().nullable(), commit: z.string() }),
  cuts: z.array(cutRecordSchema),
});

/** Not a fix or a merge that came after. Those are steps to the result, and a later one makes up for one that failed. */
export function isPlanned({ cut_id, digest }: CutRecord): boolean {
  return digest !== undefined || !/^(?:fix|merge)-/.test(cut_id);
}

/** The cuts of a plan file. */
export function plannedCuts(task: TaskDirectory): CutRecord[] {
  return task.read(cutsFile)?.cuts.filter(isPlanned) ?? [];
}
