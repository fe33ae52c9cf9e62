import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  setExcluded
} from "./vibe-shared-run-local-exclude.mjs";
import {
  stopLeftWorkers
} from "./vibe-shared-run-left-workers.mjs";
import {
  confirmed
} from "./vibe-shared-cli-task-confirm.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";
import {
  reconnectWorktrees
} from "./vibe-shared-checkout-worktrees.mjs";
import {
  recordedBranchOf
} from "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-process-keeper-files.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-run-context.mjs";
import "./vibe-shared-git-origin.mjs";
import {
  TaskStore
} from "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import {
  holdRunLock
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import {
  defaultBranchPrefix
} from "./vibe-shared-config-branch-prefix.mjs";
import {
  Repository
} from "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/run/discard-task.ts
import { dirname, join } from "node:path";
async function discardTask(task, { project, store }) {
  const lock = holdRunLock(task);
  try {
    const ownWorktrees = join(project.root, ".vibe", "worktrees");
    reconnectWorktrees(project, ownWorktrees);
    const isCopy = store.list().some(({ id, name }) => id === task.id && name !== task.name);
    const branches = isCopy ? [] : await branchesOf(project, task);
    const inUse = branches.find(({ worktree }) => worktree && dirname(worktree) !== ownWorktrees);
    if (inUse) {
      throw new UserError(
        `${inUse.name} is checked out in ${inUse.worktree}.`,
        "Switch to another branch there, then try again."
      );
    }
    if (!isCopy) await stopLeftWorkers(task, project).catch(unlessDefect);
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
function unlessDefect(error) {
  if (!(error instanceof UserError)) throw error;
}
async function branchesOf(project, task) {
  const ending = `-${task.id.slice(0, 8)}`;
  const recorded = recordedBranchOf(task);
  const own = [`${defaultBranchPrefix}*${ending}`, ...recorded?.endsWith(ending) ? [recorded] : []];
  const patterns = own.flatMap((name) => [`refs/heads/${name}`, `refs/heads/${name}--s*`]);
  const format = "--format=%(refname:lstrip=2)%00%(objectname)%00%(worktreepath)";
  const listing = await project.git(["for-each-ref", format, ...patterns]);
  return listing.split("\n").filter(Boolean).map((line) => {
    const [name = "", commit = "", worktree = ""] = line.split("\0");
    return { name, commit, worktree };
  });
}

// src/cli/task/discard.ts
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
