import { assertNotMerged } from "../history/merged-tasks.ts";
import { begin, type ChosenMove, type MadeMove, makeMove } from "../moves/make-move.ts";
import { withFlagLimits } from "../run/flag-limits.ts";
import type { Host } from "../run/host/host.ts";
import { runTask } from "../run/kinds/issue/run-task.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { refusal, refusing } from "./request.ts";

/** The runs that were started through the API. The host's signal stops them. */
export class Runs {
  private readonly active = new Set<Promise<unknown>>();

  /** `openHost` reads the config anew, so that a change to it needs no restart. */
  constructor(private readonly openHost: () => Promise<Host>) {}

  /** Resolves once the run holds the task's lock, so that a refusal reaches the caller. */
  start(task: TaskDirectory, resume: boolean): Promise<void> {
    return this.track(async (host) => {
      await assertNotMerged(host.project, task);
      const limited = withFlagLimits(host, { resumed: resume ? task : undefined });
      return begin(task, limited, (watched) => runTask(task, { resume, withWorktree: true }, watched));
    });
  }

  move(task: TaskDirectory, chosen: ChosenMove): Promise<void> {
    return this.track((host) => makeMove(task, chosen, host));
  }

  async ended(): Promise<void> {
    await Promise.allSettled(this.active);
  }

  private async track(act: (host: Host) => Promise<MadeMove>): Promise<void> {
    const host = await refusing(400, this.openHost);
    if (host.signal.aborted) throw refusal(503, "The server is stopping.");
    const made = refusing(409, () => act(host));
    const run: Promise<unknown> = made
      .then(
        ({ ended }) => ended,
        () => {},
      )
      .finally(() => this.active.delete(run));
    this.active.add(run);
    await made;
  }
}
