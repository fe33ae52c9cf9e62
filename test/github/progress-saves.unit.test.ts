import { expect, onTestFinished, test, vi } from "vitest";
import { saveEveryMs, savingProgress } from "../../src/github/state/progress-saves.ts";

test("a task is saved only while an agent works, and a failed save stops nothing", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const save = vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue(undefined);
  const onEvent = vi.fn();
  const saves: number[] = [];

  await savingProgress({ save }, { onEvent }, async (host) => {
    for (const type of ["run_started", "agent_started", "tool_called", "agent_finished", "agent_started"]) {
      host.onEvent({ event: { type } });
      await vi.advanceTimersByTimeAsync(saveEveryMs);
      saves.push(save.mock.calls.length);
    }
  });
  await vi.advanceTimersByTimeAsync(saveEveryMs);

  expect([saves, save.mock.calls.length, onEvent.mock.calls.length]).toEqual([[0, 1, 2, 2, 3], 3, 5]);
});
