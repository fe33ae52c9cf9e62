import { statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { deadlineOf } from "../../action/setup/deadline.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

const minute = 60_000;

test.for([
  ["the job's limit", false, 20, 355, /time limit/],
  ["a minted token", true, 20, 55, /lasts an hour/],
  ["a token that was minted late, as it still works", true, 70, 125, /lasts an hour/],
] as const)("the pause for %s", async ([, hasMintedToken, stepStart, pause, reason], context) => {
  // A self-hosted runner keeps this folder from job to job.
  const RUNNER_TEMP = scratchDirectory();
  await sleep(50);
  writeFiles(RUNNER_TEMP, { "event.json": "{}" });
  const GITHUB_EVENT_PATH = join(RUNNER_TEMP, "event.json");
  const began = Math.round(statSync(GITHUB_EVENT_PATH).birthtimeMs);
  if (began === 0) context.skip("This file system keeps no birth times.");
  vi.useFakeTimers({ now: began + stepStart * minute });
  onTestFinished(() => void vi.useRealTimers());

  const signal = deadlineOf({ RUNNER_TEMP, GITHUB_EVENT_PATH }, { hasMintedToken });

  vi.advanceTimersByTime((pause - stepStart) * minute - 5);
  expect(signal.aborted).toBe(false);
  vi.advanceTimersByTime(10);
  expect(signal.reason?.message).toMatch(reason);
});
