import type { Phase } from "../../config/phases.ts";
import type { TaskDirectory } from "../directory.ts";
import type { RunRecord, Task } from "../documents/schemas.ts";
import { kindNameOf, statusFile } from "../records/status-file.ts";
import { isRed, openConcernsOf, verifyFile } from "../records/verify-file.ts";
import { isRunning } from "../run-lock.ts";
import type { TaskState } from "./state.ts";
import { stateFrom } from "./state.ts";

const firstPhases: Partial<Record<string, Phase>> = { plan: "build", check: "qa" };

/** A host takes the lease well before it first pushes its run's files. */
export function phaseOfSynced(directory: TaskDirectory): Phase {
  return directory.readRun()?.current_phase ?? firstPhases[kindNameOf(directory)] ?? "assess";
}

/** When a task that an outage has paused may go on unasked. */
export function resumeTimeOf(directory: TaskDirectory): string | null {
  const time = directory.read(statusFile)?.outage?.resume_at;
  return time && stateOf(directory).name === "provider" ? time : null;
}

export function stateOf(
  directory: TaskDirectory,
  { status }: Task = directory.readTask(),
  run: RunRecord | undefined = directory.readRun(),
): TaskState {
  const { synced } = directory;
  if (synced?.running) return { name: "running", phase: phaseOfSynced(directory) };
  const isOver = synced?.stage === "closed" || synced?.stage === "ended";
  if (isOver) return { name: status === "done" ? "done" : "cancelled" };
  return stateFrom({
    status,
    run,
    stopReason: () => directory.read(statusFile)?.stop_reason ?? null,
    isLocked: () => isRunning(directory),
    isCheckRed: () => {
      const check = directory.read(verifyFile);
      return check !== undefined && isRed(check);
    },
    hasOpenConcerns: () => openConcernsOf(directory.read(verifyFile)).length > 0,
  });
}
