import * as z from "zod";
import { ownFile } from "../../../files/files.ts";

/** What a plan's last run has left for later commands. The first release stored none. */
export const commandFile = ownFile("command.json", "command", {
  /** Its command line, so that advice can repeat it. */
  command: z.string(),
  /** The plan's file, by which `--resume` finds its last run. Absent if no terminal ran it. */
  file: z.string().optional(),
  /** The plan's copy holds its verifiers as they were run. The first release redacted them. */
  exact_verifiers: z.boolean().optional(),
  /** The merge of its settled cuts. Absent if the run stopped before it made one. */
  combined: z
    .string()
    .regex(/^[0-9a-f]+$/)
    .optional(),
  /** The cuts have done their part, and any further work is on the task branch. */
  is_built: z.boolean().optional(),
});

/** The text of a plan's briefs, by their paths as typed, for a host that does not have the plan's checkout. */
export const briefsFile = ownFile("briefs.json", "briefs", {
  briefs: z.array(z.object({ path: z.string(), text: z.string() })),
});

export function resumeCommand(command: string, runId: string): string {
  return `${command} --resume ${runId}`;
}
