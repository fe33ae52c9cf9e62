import { Repository, vibeIdentity } from "../../git/repository.ts";
import { type SyncResult, syncTasks } from "../../github/terminal/sync/sync-tasks.ts";
import { TaskStore } from "../../task/store.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, print, printJson, tell } from "../terminal.ts";

export async function sync(options: GlobalOptions & { remote?: string }): Promise<number> {
  const root = projectRootOf(options);
  // Nothing is committed, so git need not be asked who the user is.
  const project = await Repository.open(root, { env: process.env, identity: vibeIdentity });
  const result = await syncTasks(project, new TaskStore(root).lastSync, options.remote);
  for (const warning of result.warnings) tell(`warning: ${warning}`);
  if (options.json) printJson(result);
  else print(describe(result));
  return 0;
}

function describe({ remote, tasks, running, added, updated, removed }: SyncResult): string {
  const changes = Object.entries({ new: added, updated, gone: removed })
    .flatMap(([word, count]) => (count > 0 ? `${count} ${word}` : []))
    .join(", ");
  if (tasks === 0) return `${remote} has no tasks${changes && ` (${changes})`}.`;
  const total = `${tasks} task${tasks === 1 ? "" : "s"} from ${remote}${running > 0 ? `, ${running} running` : ""}`;
  return `Synced ${total} (${changes || "no change"}).\nSee them with: vibe task list --all`;
}
