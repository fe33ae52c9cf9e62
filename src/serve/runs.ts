import { messageOf } from "../errors.ts";
import { assertNotMerged } from "../history/merged-tasks.ts";
import type { Host } from "../run/host/host.ts";
import { runTask } from "../run/kinds/issue/run-task.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { refusal, refusing } from "./request.ts";

/** The runs that were started through the API. The host's signal stops them. */
export class Runs {
  private readonly active = new Set<Promise<void>>();

  /** `openHost` reads the config anew, so that a change to it needs no restart. */
  constructor(private readonly openHost: () => Promise<Host>) {}

  /** Resolves once the run holds the task's lock, so that a refusal reaches the caller. */
  async start(task: TaskDirectory, resume: boolean): Promise<void> {
    const host = await refusing(400, this.openHost);
    if (host.signal.aborted) throw refusal(503, "The server is stopping.");
    await refusing(409, () => assertNotMerged(host.project, task));
    await refusing(409, () => this.launch(task, resume, host));
  }

  async ended(): Promise<void> {
    await Promise.all(this.active);
  }

  private launch(task: TaskDirectory, resume: boolean, host: Host): Promise<void> {
    return new Promise((resolve, reject) => {
      let hasStarted = false;
      const onEvent = (): void => {
        hasStarted = true;
        resolve();
      };
      const run = runTask(task, { resume, withWorktree: true }, { ...host, onEvent })
        .then(onEvent, (error: unknown) =>
          hasStarted ? host.warn(`The run of ${task.name} failed: ${messageOf(error)}`) : reject(error),
        )
        .finally(() => this.active.delete(run));
      this.active.add(run);
    });
  }
}
