import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Repository } from "../../src/git/repository.ts";
import { runGit } from "../../src/git/run-git.ts";
import { Remote } from "../../src/github/api/remote.ts";
import { signalProcess } from "../../src/process/process-tree.ts";
import { scratchDirectory } from "../support/scratch.ts";

const cancelled = new Error("The run was cancelled.");
const patiently = { timeout: 30_000 };

async function repository() {
  const cwd = scratchDirectory();
  const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd } };
  await runGit(["init", "--quiet", "--template="], options);
  return options;
}

/** A `git` on PATH that runs `script`. */
function shim(script: string) {
  const cwd = scratchDirectory();
  writeFileSync(join(cwd, "git"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const pids = join(cwd, "pids");
  onTestFinished(() => {
    if (existsSync(pids))
      for (const pid of readFileSync(pids, "utf8").trim().split(" ")) signalProcess(Number(pid), "SIGKILL");
  });
  const started = () => expect.poll(() => existsSync(pids), patiently).toBe(true);
  return { cwd, env: { PATH: `${cwd}:${process.env.PATH}` }, started };
}

const hang = "sleep 600 & echo $! > pids; wait";

test("bytes go in and out unchanged, and no input is an empty one", async () => {
  const options = await repository();
  for (const input of [Buffer.from([0, 255, 254, 10]), undefined]) {
    const id = String((await runGit(["hash-object", "-w", "--stdin"], { ...options, input })).stdout).trim();
    expect((await runGit(["cat-file", "blob", id], options)).stdout).toEqual(input ?? Buffer.alloc(0));
  }
});

test("a silent failure keeps its exit code, and the user's git variables are passed on", async () => {
  const { cwd, env } = await repository();
  expect((await runGit(["config", "--get", "a.b"], { cwd, env })).code).toBe(1);
  const own = {
    GIT_SSH_COMMAND: "ssh -v",
    EDITOR: "vi",
    GIT_CONFIG_PARAMETERS: "'a.b'='c'",
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "url.a.insteadOf",
    GIT_CONFIG_VALUE_0: "b",
  };
  const { stdout } = await runGit(["config", "--get", "a.b"], { cwd, env: { ...env, ...own } });
  expect(String(stdout)).toBe("c\n");
});

test.each([
  ["hangs", hang, "git status did not finish in 0.5 s."],
  ["ignores SIGINT", `trap '' INT; ${hang}`, "git status did not finish in 0.5 s."],
  ["is killed", "kill -9 $$", "git status was ended by a signal."],
])("a git that %s ends with a message that names the command", async (_name, script, message) => {
  const { cwd, env } = shim(script);
  await expect(runGit(["-c", "a.b=c", "status"], { cwd, env, timeoutMs: 500 })).rejects.toThrow(message);
});

test("a git that Ctrl-C ends together with the run gives the run's reason", async () => {
  const { cwd, env, started } = shim("echo $$ > pid; mv pid pids; exec sleep 600");
  const run = new AbortController();
  const result = runGit(["status"], { cwd, env, signal: run.signal });
  await started();
  run.abort(cancelled);
  signalProcess(Number(readFileSync(join(cwd, "pids"), "utf8")), "SIGINT");
  await expect(result).rejects.toBe(cancelled);
});

test("a missing git says how to get one", async () => {
  const cwd = scratchDirectory();
  await expect(runGit(["status"], { cwd, env: { PATH: cwd } })).rejects.toThrow("Install git");
});

test("an abort stops a hung fetch, which is not tried again", async () => {
  const { cwd, env, started } = shim(hang);
  const access = {
    serverUrl: "http://127.0.0.1",
    owner: "acme",
    repo: "widgets",
    token: async () => "dummy",
  };
  const run = new AbortController();
  const fetched = new Remote(cwd, access, env, run.signal).fetch("main");
  await started();
  run.abort(cancelled);
  await expect(fetched).rejects.toBe(cancelled);
});

test("a stopped git leaves no lock file, and later calls still work", async () => {
  const { cwd, env } = await repository();
  const run = new AbortController();
  const project = await Repository.open(cwd, { env, signal: run.signal });
  const locks = () => readdirSync(join(cwd, ".git")).filter((name) => name.endsWith(".lock"));
  writeFileSync(join(cwd, ".gitattributes"), "file filter=slow\n");
  writeFileSync(join(cwd, "file"), "text\n");
  const added = project.git([
    "-c",
    "filter.slow.clean=while test -e .git/index.lock; do sleep 0.1; done",
    "add",
    "file",
  ]);
  await expect.poll(locks, patiently).toEqual(["index.lock"]);
  run.abort(cancelled);
  await expect(added).rejects.toBe(cancelled);
  expect(locks()).toEqual([]);
  await project.git(["add", "file"]);
  expect(await project.git(["ls-files"])).toBe("file");
});
