import { UserError } from "../../errors.ts";
import type { TaskDirectory } from "../directory.ts";
import type { RunRecord, Task } from "../documents/schemas.ts";
import { isRunning } from "../run-lock.ts";
import type { LastSync, SyncedEntry } from "./sync-index.ts";
import { SyncedTask } from "./synced-task.ts";

export interface CombinedTasks {
  /** In order of number, this project's own first. */
  shown: TaskDirectory[];
  /** Imported issues that never ran here, and have a task on GitHub. */
  imports: TaskDirectory[];
}

export function lastChangeOf(task: Task, run: RunRecord | undefined): string {
  return run && Date.parse(run.updated_at) > Date.parse(task.updated_at) ? run.updated_at : task.updated_at;
}

/** Each task once. Only a local task that shares a synced one's number is read. */
export function combineTasks(
  local: readonly TaskDirectory[],
  last: LastSync,
  projectRoot: string,
): CombinedTasks {
  const { index, tasks } = last.read() ?? {};
  if (!index || !tasks) return { shown: [...local], imports: [] };
  const numbered = new Map<number, TaskDirectory[]>();
  for (const task of local) numbered.set(task.number, [...(numbered.get(task.number) ?? []), task]);

  const outdated = new Set<TaskDirectory>();
  const imports = new Set<TaskDirectory>();
  const kept = [...tasks.values()].filter(({ task: entry }) => {
    const peers = numbered.get(entry.number) ?? [];
    const copy = peers.find(({ id }) => id === entry.id);
    if (copy && isAhead(copy, entry)) return false;
    if (copy) outdated.add(copy);
    for (const peer of peers) if (peer !== copy && isIdleImport(peer, entry)) imports.add(peer);
    return true;
  });

  const own = local.filter((task) => !outdated.has(task) && !imports.has(task));
  const counts = new Map<number, number>();
  for (const { number } of [...own, ...kept.map(({ task }) => task)])
    counts.set(number, (counts.get(number) ?? 0) + 1);
  const names = new Set(local.filter((task) => !outdated.has(task)).map(({ name }) => name));
  // Of an issue's tasks, the latest keeps the plain name: an earlier one was not what a merge brought.
  kept.sort((a, b) => Date.parse(b.task.updated_at) - Date.parse(a.task.updated_at));
  const synced = kept.map((ref) => {
    const { id, name: stored, number } = ref.task;
    const name = [stored, `${stored}-${id.slice(0, 8)}`].find((one) => !names.has(one)) ?? `${stored}-${id}`;
    names.add(name);
    return new SyncedTask(projectRoot, last, { index, ref }, name, counts.get(number) !== 1);
  });
  return { shown: [...own, ...synced.reverse()].sort((a, b) => a.number - b.number), imports: [...imports] };
}

/** Whether the local copy is the truer. A branch may have brought only its documents. */
function isAhead(copy: TaskDirectory, entry: SyncedEntry): boolean {
  return unlessDamaged(() => {
    const run = copy.readRun();
    const lead = Date.parse(lastChangeOf(copy.readTask(), run)) - Date.parse(entry.updated_at);
    if (lead > 0 || (run?.status === "running" && isRunning(copy))) return true;
    return lead === 0 && !entry.running && entry.stage !== "closed" && (run !== undefined || !entry.has_run);
  });
}

function isIdleImport(directory: TaskDirectory, { issue_reference, stage }: SyncedEntry): boolean {
  if (stage !== "open") return false;
  return unlessDamaged(() => {
    const { source, status } = directory.readTask();
    const isSame =
      source.kind === "issue" && source.reference.toLowerCase() === issue_reference?.toLowerCase();
    return isSame && status === "backlog" && !directory.readRun();
  });
}

function unlessDamaged(ask: () => boolean): boolean {
  try {
    return ask();
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}
