import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import type { Command } from "../../src/process/command.ts";
import { keeperPid, keeperState, stopKeeper } from "../../src/process/keeper/record.ts";
import { createLaunch } from "../../src/process/launch.ts";
import { processTable } from "../../src/process/process-table.ts";
import { cleanEnvironment } from "../support/agents.ts";
import { scratchDirectory } from "../support/scratch.ts";

const keeper = join(inject("product"), "dist/keeper.mjs");
const launch = createLaunch({ keeper });
const patiently = { timeout: 30_000, interval: 20 };

/** Leaves a process in a session of its own, which holds stdout open and whose parent is gone. */
const DAEMON = `node -e '
  const child = require("child_process").spawn("sleep", ["600"], { detached: true, stdio: "inherit" });
  require("fs").writeFileSync("pid", String(child.pid));
  child.unref();'`;

function shell(script: string, kept: boolean) {
  const cwd = scratchDirectory();
  const record = join(cwd, "record");
  const output = { stdout: "", stderr: "" };
  const command: Command = {
    argv: ["sh", "-c", script],
    cwd,
    env: cleanEnvironment(cwd, { MY_TOKEN: "a-dummy-secret" }),
    writable: [cwd],
    keepIn: kept ? record : undefined,
    onOutput(chunk, stream) {
      output[stream] += chunk;
    },
  };
  const survivors = () => processTable.describe([Number(readFileSync(join(cwd, "pid"), "utf8"))]);
  const ready = () => expect.poll(() => existsSync(join(cwd, "ready")), patiently).toBe(true);
  return { cwd, record, command, output, survivors, ready };
}

describe.each([
  { how: "directly", kept: false },
  { how: "under a keeper", kept: true },
])("a command launched $how", ({ kept }) => {
  test("gets its input and only its environment, and gives its output and exit code", async () => {
    const { command, output } = shell('cat; echo "vitest=$VITEST" >&2; exit 4', kept);
    const input = "a line\n".repeat(30_000);
    expect(await launch({ ...command, input })).toMatchObject({ code: 4, timedOut: false, stopped: false });
    expect(output).toEqual({ stdout: input, stderr: "vitest=\n" });
  });

  test("exits 127 with the reason when it cannot start", async () => {
    const { command, output } = shell("", kept);
    expect((await launch({ ...command, argv: ["no-such-program"] })).code).toBe(127);
    expect(output.stderr).toContain("no-such-program: not found");
  });

  test("is not outlived, or held up, by a daemon", async () => {
    const { command, survivors } = shell(DAEMON, kept);
    expect((await launch(command)).code).toBe(0);
    expect(survivors()).toEqual([]);
  });

  test("times out", async () => {
    const { command } = shell("sleep 600", kept);
    expect(await launch({ ...command, timeoutMs: 50 })).toMatchObject({ code: null, timedOut: true });
  });

  test("is stopped with all of its tree", async () => {
    const { command, survivors, ready } = shell(`${DAEMON}; touch ready; sleep 600`, kept);
    const stop = new AbortController();
    const exit = launch({ ...command, signal: stop.signal });
    await ready();
    stop.abort();
    expect(await exit).toMatchObject({ code: null, stopped: true, timedOut: false });
    expect(survivors()).toEqual([]);
  });
});

test("a child that ignores SIGTERM and has cleared its environment is killed", async () => {
  const { command, survivors } = shell("trap '' TERM; env -i sleep 600 & echo $! > pid", false);
  await launch(command);
  expect(survivors()).toEqual([]);
});

describe("a keeper", () => {
  test("survives its supervisor, and the next one gets the whole output of the one launch", async () => {
    const script =
      "echo x >> launches; echo before; touch ready; until [ -e go ]; do sleep 0.02; done; echo after; exit 5";
    const { cwd, record, command, output, ready } = shell(script, true);
    const source = `import { createLaunch } from "./src/process/launch.ts";
      await createLaunch(${JSON.stringify({ keeper })})(${JSON.stringify(command)});`;
    const supervisor = spawn(process.execPath, ["--import=tsx", "--input-type=module", "-e", source]);
    onTestFinished(() => stopKeeper(record));
    await ready();
    supervisor.kill("SIGKILL");
    await once(supervisor, "exit");
    expect(keeperState(record)).toBe("alive");

    const exit = launch(command);
    writeFileSync(join(cwd, "go"), "");
    expect((await exit).code).toBe(5);
    expect(output.stdout).toBe("before\nafter\n");
    expect(readFileSync(join(cwd, "launches"), "utf8")).toBe("x\n");
    expect(keeperState(record)).toBe("exited");
  });

  test("keeps characters whole that straddle two chunks", async () => {
    const { command, output } = shell("cat", true);
    const input = "żółć\n".repeat(30_000);
    await launch({ ...command, input });
    expect(output.stdout).toBe(input);
  });

  test("stores no secret, even one that is printed in pieces", async () => {
    const { record, command, output } = shell("printf a-dummy; sleep 0.05; echo -secret", true);
    await launch(command);
    expect(output.stdout).toBe("[redacted]\n");
    const stored = readdirSync(record).map((name) => readFileSync(join(record, name), "utf8"));
    expect(stored.join()).not.toContain("a-dummy");
  });

  test("that is killed leaves no process, and a later owner of its pid is not taken for it", async () => {
    const { record, command, survivors, ready } = shell("echo $$ > pid; touch ready; exec sleep 600", true);
    expect(keeperState(record)).toBe("absent");
    const exit = launch(command);
    await ready();
    process.kill(Number(keeperPid(record)), "SIGKILL");
    expect(await exit).toMatchObject({ code: null, stopped: false });
    expect(survivors()).toEqual([]);

    const bystander = spawn("sleep", ["600"]);
    onTestFinished(() => void bystander.kill());
    const identity = join(record, "keeper.json");
    writeFileSync(
      identity,
      JSON.stringify({ ...JSON.parse(readFileSync(identity, "utf8")), pid: bystander.pid }),
    );
    expect(keeperState(record)).toBe("dead");
    await stopKeeper(record);
    expect(processTable.describe([Number(bystander.pid)])).toHaveLength(1);
  });
});
