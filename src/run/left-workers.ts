import { namesIn } from "../files/folder-names.ts";
import { nameOf } from "../git/origin.ts";
import type { Repository } from "../git/repository.ts";
import { attemptsOf, closeAttempt } from "../scheduler/attempts.ts";
import { placesOf } from "../scheduler/places.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { kindNameOf } from "../task/records/status-file.ts";
import { hasDelivered } from "../worker/attempt.ts";
import { stopWorker } from "../worker/run-worker.ts";

/** Stops the workers that outlived a killed run, and still spend. Call it with the task's lock held. */
export async function stopLeftWorkers(task: TaskDirectory, project: Repository): Promise<number> {
  const run = task.readRun();
  if (run?.status !== "running") return 0;
  const [id, since] =
    kindNameOf(task) === "plan" ? [run.run_id, run.started_at] : [task.id, task.readTask().created_at];
  const { attempts } = placesOf(project.access.env, await nameOf(project), id, since);
  const alive = namesIn(attempts)
    .flatMap((name) => attemptsOf(attempts, name))
    .filter(({ state }) => state === "alive");
  await Promise.all(
    alive.map(async ({ directory }) => {
      await stopWorker(directory);
      // A resume would take it for lost, and refuse to launch it again.
      if (!hasDelivered(directory)) closeAttempt(directory);
    }),
  );
  return alive.length;
}
