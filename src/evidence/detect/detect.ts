import type { Repository } from "../../git/repository.ts";
import { folderOfCommit } from "./folder.ts";
import { detectStack } from "./stack.ts";

export interface DetectedCommands {
  setup: string[];
  verify: string[];
  /** Where they were read, such as `package.json`. Empty if nothing was found. */
  source: string;
}

/** The commands that `vibe init` would find in this commit. */
export async function detectInCommit(project: Repository, commit: string): Promise<DetectedCommands> {
  const stack = detectStack(await folderOfCommit(project, commit));
  return { setup: stack?.setup ?? [], verify: stack?.tests ?? [], source: stack?.name ?? "" };
}
