import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";

/** An agent's answer, with the commit that it read. */
export interface CodeAnswer {
  text: string;
  commit: string;
}

/** The result of a task that only asks something. */
export const answerFile = ownFile("answer.json", "answer", {
  run_id: z.string(),
  text: z.string(),
  commit: z.string().regex(/^[0-9a-f]+$/),
});

/** Undefined unless this run gave it. */
export function answerOf(task: TaskDirectory, runId: string | undefined): CodeAnswer | undefined {
  const stored = task.read(answerFile);
  return stored?.run_id === runId ? stored : undefined;
}
