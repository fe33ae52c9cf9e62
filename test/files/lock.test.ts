import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { isLocked, tryLock, waitForLock } from "../../src/files/lock.ts";
import { holdRunLock, isRunning, requestCancel, takeCancelRequest } from "../../src/task/run-lock.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";
import { storeScript } from "../task/child.ts";
import { newTask } from "../task/new-task.ts";

test.runIf(process.platform === "linux")("a lock excludes flock(1) until it is released", () => {
  const path = join(scratchDirectory(), "lock");
  const lock = tryLock(path);
  expect(spawnSync("flock", ["-n", path, "true"]).status).toBe(1);
  lock.release();
  lock.release();
  expect(spawnSync("flock", ["-n", path, "true"]).status).toBe(0);
});

test("Perl takes the lock where there is no flock(1)", () => {
  const directory = scratchDirectory();
  const path = join(directory, "lock");
  symlinkSync(
    execFileSync("sh", ["-c", "command -v perl"], { encoding: "utf8" }).trim(),
    join(directory, "perl"),
  );
  vi.stubEnv("PATH", directory);
  onTestFinished(() => void vi.unstubAllEnvs());

  const lock = waitForLock(path);
  expect([tryLock(path), isLocked(path)]).toEqual([undefined, true]);
  lock.release();
  expect(isLocked(path)).toBe(false);
});

test("a second run is refused until the first is killed", async () => {
  const task = newTask();
  const script = storeScript(`
    import { holdRunLock } from "./task/run-lock.ts";
    holdRunLock({ path: process.argv[2] });
    console.log("held");
    process.stdin.resume();`);
  const first = spawn(process.execPath, [script, task.path]);
  onTestFinished(() => void first.kill());
  await once(first.stdout, "data");
  expect(() => holdRunLock(task)).toThrow(`already being run by another process (pid ${first.pid})`);

  first.kill("SIGKILL");
  await once(first, "exit");
  expect(isRunning(task)).toBe(false);
  holdRunLock(task).release();
  expect(task.readText("run.owner")).toBe(String(process.pid));
});

test("a cancel request reaches the current run once, and no later run", () => {
  const task = newTask();
  expect(() => requestCancel(task)).toThrow("is not running");
  writeFiles(task.path, { "cancel.request": "cancel\n" });
  const lock = holdRunLock(task);
  expect(takeCancelRequest(task)).toBe(false);
  requestCancel(task);
  expect([takeCancelRequest(task), takeCancelRequest(task)]).toEqual([true, false]);
  lock.release();
});
