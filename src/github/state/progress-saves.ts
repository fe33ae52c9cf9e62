import type { Host } from "../../run/host/host.ts";
import type { LeasedTask } from "./leased-task.ts";

/** Each save is a push, and GitHub advises few. */
export const saveEveryMs = 5 * 60_000;

/**
 * Also saves the task while its agents are at work, which may be for an hour between two checkpoints.
 * `vibe sync` then shows what they do, and the cost so far.
 */
export async function savingProgress<T>(
  leased: Pick<LeasedTask, "save">,
  host: Host,
  run: (host: Host) => Promise<T>,
): Promise<T> {
  let working = 0;
  const onEvent: Host["onEvent"] = (envelope, task) => {
    const { type } = envelope.event;
    working += Number(type === "agent_started") - Number(type === "agent_finished");
    host.onEvent?.(envelope, task);
  };
  let saving: Promise<void> | undefined;
  const save = async (): Promise<void> => {
    // The next checkpoint meets the same fault, and reports it.
    await leased.save().catch(() => {});
    saving = undefined;
  };
  const timer = setInterval(() => {
    if (working > 0) saving ??= save();
  }, saveEveryMs);
  try {
    return await run({ ...host, onEvent });
  } finally {
    clearInterval(timer);
    await saving;
  }
}
