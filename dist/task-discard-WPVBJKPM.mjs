import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  setExcluded
} from "./chunk-O26HIDOH.mjs";
import {
  confirmed
} from "./chunk-U3C5PI6N.mjs";
import {
  projectRootOf
} from "./chunk-YKW4KCVL.mjs";
import {
  Repository,
  TaskStore,
  holdRunLock
} from "./chunk-VTKWRXYF.mjs";
import "./chunk-NQY4P2PE.mjs";
import "./chunk-HPEZKWPR.mjs";
import {
  UserError,
  print,
  printJson
} from "./chunk-QUPSUDID.mjs";

// src/run/discard-task.ts
import { dirname, join } from "node:path";
async function discardTask(task, { project, store }) {
  const lock = holdRunLock(task);
  try {
    const isCopy = store.list().some(({ id, name }) => id === task.id && name !== task.name);
    const branches = isCopy ? [] : await branchesOf(project, task);
    const ownWorktrees = join(project.root, ".vibe", "worktrees");
    const inUse = branches.find(({ worktree }) => worktree && dirname(worktree) !== ownWorktrees);
    if (inUse) {
      throw new UserError(
        `${inUse.name} is checked out in ${inUse.worktree}.`,
        "Switch to another branch there, then try again."
      );
    }
    for (const { name, worktree } of branches) {
      if (worktree) await project.git(["worktree", "remove", "--force", worktree]);
      await project.git(["branch", "--delete", "--force", name]);
    }
    setExcluded(project, task, false);
    store.remove(task);
    return branches.map(({ name, commit }) => ({ name, commit }));
  } finally {
    lock.release();
  }
}
async function branchesOf(project, task) {
  const own = `refs/heads/vibe/*-${task.id.slice(0, 8)}`;
  const format = "--format=%(refname:lstrip=2)%00%(objectname)%00%(worktreepath)";
  const listing = await project.git(["for-each-ref", format, own, `${own}--s*`]);
  return listing.split("\n").filter(Boolean).map((line) => {
    const [name = "", commit = "", worktree = ""] = line.split("\0");
    return { name, commit, worktree };
  });
}

// src/cli/task-discard.ts
async function taskDiscard(options, reference) {
  const project = await Repository.open(projectRootOf(options), { env: process.env });
  const store = new TaskStore(project.root);
  const task = store.find(reference);
  if (Number(reference) === task.number && task.reference === task.name) {
    throw new UserError(
      `More than one task has the number ${task.number}.`,
      "Give the directory's whole name, as in: vibe task list --all"
    );
  }
  if (!options.yes && !await confirmed(`Delete ${task.name} with its worktree and its branch?`)) {
    throw new UserError("Nothing was discarded.");
  }
  const branches = await discardTask(task, { project, store });
  if (options.json) printJson({ task_id: task.id, number: task.number, branches });
  else {
    print(`Discarded ${task.name}.`);
    for (const { name, commit } of branches)
      print(`Deleted the branch ${name} (was ${commit.slice(0, 12)}).`);
  }
  return 0;
}
export {
  taskDiscard
};
