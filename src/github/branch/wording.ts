import { commitSubject } from "../../git/commit-message.ts";
import type { Host } from "../../run/host/host.ts";
import type { TaskDirectory } from "../../task/directory.ts";

/** A commit of Vibe's own: the draft's, one round of work, or records alone. */
export type CommitPurpose = "draft" | "round" | "records";

export async function messageFor(
  purpose: CommitPurpose,
  task: TaskDirectory,
  _host: Pick<Host, "project" | "config">,
): Promise<string> {
  return purpose === "round" ? commitSubject(task.readTask().title) : `vibe: record task ${task.name}`;
}
