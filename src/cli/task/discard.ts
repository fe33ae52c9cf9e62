import { UserError } from "../../errors.ts";
import { Repository } from "../../git/repository.ts";
import { discardTask } from "../../run/discard-task.ts";
import { TaskStore } from "../../task/store.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";
import { confirmed } from "./confirm.ts";

export async function taskDiscard(
  options: GlobalOptions & { yes?: boolean },
  reference: string,
): Promise<number> {
  const project = await Repository.open(projectRootOf(options), { env: process.env });
  const store = new TaskStore(project.root);
  const task = store.find(reference);
  if (Number(reference) === task.number && task.reference === task.name) {
    throw new UserError(
      `More than one task has the number ${task.number}.`,
      "Give the directory's whole name, as in: vibe task list --all",
    );
  }
  if (!options.yes && !(await confirmed(`Delete ${task.name} with its worktree and its branch?`))) {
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
