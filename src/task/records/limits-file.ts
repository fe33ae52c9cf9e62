import * as z from "zod";
import { ownFile } from "../../files/files.ts";

const amount = z.number().positive().optional();
const limitsSchema = z.object({ max_cost_usd: amount, max_tokens: amount, max_duration_secs: amount });

/** By their keys in `[pipeline]`. */
export type LimitValues = z.infer<typeof limitsSchema>;

/** The limits that flags gave a run in a terminal. A task that never had any has no such file. */
export const limitsFile = ownFile("limits.json", "limits", {
  run_id: z.string(),
  flags: limitsSchema,
  /** What the config said when the run last started, to tell whether a person has changed it since. */
  config: limitsSchema,
});
