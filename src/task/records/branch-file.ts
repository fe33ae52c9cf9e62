import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";

const commit = z
  .string()
  .regex(/^[0-9a-f]+$/)
  .nullable()
  .default(null);

const shape = {
  /** The branch's last head on GitHub that the local branch contains. A head without it was force-pushed. */
  synced: commit,
  /** Where the branch leaves its base. A base without it was rewritten or replaced. */
  base_commit: commit,
  /** Where moving to such a base has left the local branch. Its next push replaces `synced`. */
  rebased_to: commit,
  /** For a plan, which builds its branch anew at each resume: the build that was last published. */
  built: commit,
  /** Files whose changes were dropped, because they conflicted with what a person rewrote. */
  left_out: z.array(z.string()).default([]),
  /** Files in which the branch conflicted with its base, when it was last published. */
  conflicts: z.array(z.string()).default([]),
  /** The commit of the records ref, which has the whole task directory. */
  records: commit,
  /** GitHub was asked to sign commits, and said that it had not. */
  is_unsigned: z.boolean().default(false),
  /** A pull request that cannot be reopened, because its branch or base was deleted. */
  replaced_pull_request: z.number().nullable().default(null),
  /** The pull request that has had its labels, and the one whose reviewers were asked. People may undo both. */
  labelled: z.number().nullable().default(null),
  review_requested: z.number().nullable().default(null),
  /** What people were last told that the task needs of them. */
  told: z.string().nullable().default(null),
};

/** What is known of the task's branch on GitHub. It changes with every push, so no branch gets it. */
export const branchFile = ownFile("branch.json", "branch", shape);
export type BranchRecord = z.infer<z.ZodObject<typeof shape>>;
const defaults = z.object(shape).parse({});

export function readBranchRecord(task: TaskDirectory): BranchRecord {
  return task.read(branchFile) ?? defaults;
}

export function updateBranchRecord(task: TaskDirectory, changes: Partial<BranchRecord>): void {
  task.write(branchFile, { ...readBranchRecord(task), ...changes });
}
