import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../errors.ts";
import { allTasks, findTask, syncMarkOf } from "../history/all-tasks.ts";
import { refPlacesOf } from "../history/ref-places.ts";
import type { Host } from "../run/host/host.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { logPathOf } from "../task/events/event-reader.ts";
import { isRunning } from "../task/run-lock.ts";

const minAgeMs = 200;
/** However many tasks and tabs there are, looking takes a tenth of the time at most. */
const restFactor = 10;

/** A short text that changes whenever what the board shows may have. */
export class Pulse {
  /** By task; "" is for all of them. */
  private readonly recent = new Map<string, { revision: string; until: number }>();
  /** Whether each task's record said "running" at that stamp. */
  private readonly records = new Map<string, { stamp: string; saysRunning: boolean }>();

  constructor(private readonly host: Pick<Host, "store" | "project">) {}

  revisionOf(reference = ""): string {
    const began = performance.now();
    for (const [key, { until }] of this.recent) if (until < began) this.recent.delete(key);
    const known = this.recent.get(reference);
    if (known) return known.revision;
    const { project, store } = this.host;
    const shared = [...refPlacesOf(project), syncMarkOf(store)];
    const revision = createHash("sha256")
      .update(`${shared.map(stampOf)}${this.marksOf(reference)}`)
      .digest("hex")
      .slice(0, 16);
    const now = performance.now();
    this.recent.set(reference, { revision, until: now + Math.max(minAgeMs, (now - began) * restFactor) });
    return revision;
  }

  private marksOf(reference: string): string {
    const { store } = this.host;
    return orFault(() => {
      if (reference === "") return String(allTasks(store).map((task) => orFault(() => this.markOf(task))));
      const task = findTask(store, reference);
      return `${stampsOf(task)} ${stampOf(logPathOf(task))} ${isRunning(task)}`;
    });
  }

  /** A killed run writes nothing, so only its lock tells. Asking that starts a process. */
  private markOf(task: TaskDirectory): string {
    const stamp = stampsOf(task);
    let record = this.records.get(task.path);
    if (record?.stamp !== stamp) record = { stamp, saysRunning: task.readRun()?.status === "running" };
    this.records.set(task.path, record);
    return `${stamp} ${record.saysRunning && isRunning(task)}`;
  }
}

/** Every file but the log is replaced as a whole, which changes its folder. The list shows nothing of the log. */
function stampsOf(task: TaskDirectory): string {
  return `${stampOf(task.path)} ${stampOf(join(task.path, "run.json"))}`;
}

function stampOf(path: string): string {
  const file = statSync(path, { throwIfNoEntry: false });
  return `${file?.ino}:${file?.mtimeMs}:${file?.size}`;
}

/** The page learns of a fault from the route that it then reads. */
function orFault(look: () => string): string {
  try {
    return look();
  } catch (error) {
    return messageOf(error);
  }
}
