import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  attemptsOf,
  closeAttempt,
  hasDelivered,
  stopWorker
} from "./vibe-shared-process-keeper-files.mjs";
import {
  placesOf
} from "./vibe-shared-scheduler-places.mjs";
import {
  nameOf
} from "./vibe-shared-git-origin.mjs";
import {
  kindNameOf
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  namesIn
} from "./vibe-shared-config-network.mjs";

// src/run/left-workers.ts
async function stopLeftWorkers(task, project) {
  const run = task.readRun();
  if (run?.status !== "running") return 0;
  const [id, since] = kindNameOf(task) === "plan" ? [run.run_id, run.started_at] : [task.id, task.readTask().created_at];
  const { attempts } = placesOf(project.access.env, await nameOf(project), id, since);
  const alive = namesIn(attempts).flatMap((name) => attemptsOf(attempts, name)).filter(({ state }) => state === "alive");
  await Promise.all(
    alive.map(async ({ directory }) => {
      await stopWorker(directory);
      if (!hasDelivered(directory)) closeAttempt(directory);
    })
  );
  return alive.length;
}

export {
  stopLeftWorkers
};
