import * as z from "zod";
import { ownFile } from "../../../files/files.ts";

/** The command line of a plan's last run, so that advice can repeat it. The first release stored none. */
export const commandFile = ownFile("command.json", "command", {
  command: z.string(),
  /** The plan's copy holds its verifiers as they were run. The first release redacted them. */
  exact_verifiers: z.boolean().optional(),
});

export function resumeCommand(command: string, runId: string): string {
  return `${command} --resume ${runId}`;
}
