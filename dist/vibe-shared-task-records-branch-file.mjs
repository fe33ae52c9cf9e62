import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  verdictSchema
} from "./vibe-shared-task-records-verdict.mjs";
import {
  ownFile
} from "./vibe-shared-files-files.mjs";
import {
  array,
  boolean,
  number,
  object,
  string
} from "./vibe-shared-config-phases.mjs";

// src/task/records/cuts-file.ts
var cutRecordSchema = verdictSchema.extend({
  title: string(),
  depends_on: array(string()),
  /** The ids of the spec's requirements that the cut serves. */
  requirements: array(string()),
  /** Of the cut as a plan file defined it. A verdict does not outlive an edit to its cut. */
  digest: string().optional()
});
var cutsFile = ownFile("cuts.json", "cuts", {
  base: object({ branch: string().nullable(), commit: string() }),
  cuts: array(cutRecordSchema)
});
function isPlanned({ cut_id, digest }) {
  return digest !== void 0 || !/^(?:fix|merge)-/.test(cut_id);
}
function plannedCuts(task) {
  return task.read(cutsFile)?.cuts.filter(isPlanned) ?? [];
}

// src/task/records/branch-file.ts
var commit = string().regex(/^[0-9a-f]+$/).nullable().default(null);
var shape = {
  /** The branch's last head on GitHub that the local branch contains. A head without it was force-pushed. */
  synced: commit,
  /** Where the branch leaves its base. A base without it was rewritten or replaced. */
  base_commit: commit,
  /** Where moving to such a base has left the local branch. Its next push replaces `synced`. */
  rebased_to: commit,
  /** For a plan, which builds its branch anew at each resume: the build that was last published. */
  built: commit,
  /** Files whose changes were dropped, because they conflicted with what a person rewrote. */
  left_out: array(string()).default([]),
  /** Files in which the branch conflicted with its base, when it was last published. */
  conflicts: array(string()).default([]),
  /** The commit of the records ref, which has the whole task directory. */
  records: commit,
  /** GitHub was asked to sign commits, and said that it had not. */
  is_unsigned: boolean().default(false),
  /** A pull request that cannot be reopened, because its branch or base was deleted. */
  replaced_pull_request: number().nullable().default(null),
  /** The pull request that has had its labels, and the one whose reviewers were asked. People may undo both. */
  labelled: number().nullable().default(null),
  review_requested: number().nullable().default(null),
  /** What people were last told that the task needs of them. */
  told: string().nullable().default(null)
};
var branchFile = ownFile("branch.json", "branch", shape);
var defaults = object(shape).parse({});
function readBranchRecord(task) {
  return task.read(branchFile) ?? defaults;
}
function updateBranchRecord(task, changes) {
  task.write(branchFile, { ...readBranchRecord(task), ...changes });
}

export {
  cutsFile,
  isPlanned,
  plannedCuts,
  branchFile,
  readBranchRecord,
  updateBranchRecord
};
