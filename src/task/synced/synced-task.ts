import { TaskDirectory } from "../directory.ts";
import type { Task } from "../documents/schemas.ts";
import { phaseOfSynced } from "../state/read-state.ts";
import { statusDuring } from "../state/state.ts";
import type { SyncedFacts } from "./facts.ts";
import type { LastSync, RefWithTask, SyncIndex } from "./sync-index.ts";

const unchanged = (text: string): string => text;

/** A copy of a task that is on GitHub. It follows later syncs. */
export class SyncedTask extends TaskDirectory {
  private seen: { index: SyncIndex; ref: RefWithTask };

  constructor(
    projectRoot: string,
    private readonly last: LastSync,
    seen: SyncedTask["seen"],
    name: string,
    private readonly sharesNumber: boolean,
  ) {
    const { id, number } = seen.ref.task;
    super(projectRoot, { id, number, name, path: last.pathOfTask(id) }, unchanged, unchanged, "");
    this.seen = seen;
  }

  override get reference(): string {
    return this.sharesNumber ? this.name : String(this.number);
  }

  override get synced(): SyncedFacts {
    const latest = this.last.read();
    const ref = latest?.tasks.get(this.id);
    if (latest && ref) this.seen = { index: latest.index, ref };
    const { remote, at, repository_url } = this.seen.index;
    const { pushed_at, running, lease, stage, issue, pull_request, change } = this.seen.ref.task;
    return {
      ...{ remote, ref: this.seen.ref.ref, at, pushed_at },
      running: running && ref !== undefined,
      lease_expires_at: lease?.expires_at ?? null,
      ...{ stage, issue, pull_request, repository_url, change },
    };
  }

  /** Nothing pushes a task's files anew when a run begins, or its pull request is closed or merged. */
  override readTask(): Task {
    const task = super.readTask();
    const { stage, running } = this.synced;
    if (running) return { ...task, status: statusDuring[phaseOfSynced(this)] };
    if (stage === "open" || stage === "proposed" || task.status === "done") return task;
    return { ...task, status: stage === "ended" && task.status === "ready" ? "done" : "cancelled" };
  }
}
