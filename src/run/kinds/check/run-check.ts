import type { UserError } from "../../../errors.ts";
import { codeTree } from "../../../git/trees.ts";
import { branchNameOf } from "../../../task/branch-name.ts";
import type { TaskDirectory } from "../../../task/directory.ts";
import { cutsFile } from "../../../task/records/cuts-file.ts";
import { readNotes } from "../../../task/records/pipeline-file.ts";
import { type FinalCheck, recordFinalCheck, verifyFile } from "../../../task/records/verify-file.ts";
import type { Host } from "../../host/host.ts";
import { newRecord } from "../../run-record.ts";
import { supervise } from "../../supervise.ts";
import { checkChange } from "./check-change.ts";
import { type ComparedChange, changeFile, checkKind } from "./kind.ts";

/** A writer has accepted the concerns of this tree. */
export interface Acceptance {
  tree: string;
  by: string;
}

export function createCheckTask({ store }: Host, title: string): TaskDirectory {
  return store.create({ title, description: "", kind: checkKind.name });
}

/** The run finishes whatever the verdict, and the task's state follows from that. `obstacle` fails it instead. */
export async function runCheck(
  task: TaskDirectory,
  host: Host,
  change: ComparedChange,
  { acceptance, obstacle }: { acceptance: Acceptance | null; obstacle: UserError | undefined },
): Promise<void> {
  await moveTo(task, host, change);
  await supervise(task, host, {
    begin: () => newRecord(task, { current_phase: "qa", profile: null }),
    work: async ({ context }) => {
      if (obstacle) throw obstacle;
      recordCheck(task, await checkChange(host.project, change, context), acceptance);
      return { state: "ready" };
    },
  });
}

export function recordCheck(task: TaskDirectory, check: FinalCheck, acceptance: Acceptance | null): void {
  const isAccepted = acceptance?.tree === check.tree && check.concerns.length > 0;
  recordFinalCheck(task, isAccepted ? { ...check, accepted_by: acceptance.by } : check);
}

/** Makes the task about this change, and drops the results for the last one. A review of the same code stays. */
export async function moveTo(task: TaskDirectory, host: Host, change: ComparedChange): Promise<void> {
  task.remove(verifyFile.name, "verify.md");
  task.write(changeFile, change);
  if (readNotes(task).reviewed_tree !== (await codeTree(host.project, change.head)))
    task.archiveQaReports(change.head);
  await dropFixes(task, host, change.head);
}

/** Agents work on a branch of the task's own, which is never pushed. */
export async function dropFixes(task: TaskDirectory, { project }: Host, head: string): Promise<void> {
  task.remove(cutsFile.name);
  task.updateTask({ branch: branchNameOf(task) });
  await project.setBranch(branchNameOf(task), head);
}
