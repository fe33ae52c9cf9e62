import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Row } from "./main.ts";
import { median } from "./median.ts";

const at = "2025-01-01T00:00:00.123456789Z";
const usage = { input_tokens: 9000, output_tokens: 800 };
const eachTask = `const fs = require("fs"); for (const name of fs.readdirSync(".vibe/tasks")) if (/^\\d/.test(name))`;
const readTasks = `${eachTask} for (const file of ["task", "run"]) JSON.parse(fs.readFileSync(".vibe/tasks/" + name + "/" + file + ".json", "utf8"))`;
const readLines = `${eachTask} for (const line of fs.readFileSync(".vibe/tasks/" + name + "/events.jsonl", "utf8").split("\\n")) if (line) JSON.parse(line)`;
const reportPeak = `--import=data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;

/** Five agents, and their tool calls: 500 events with 47 calls each, and 100 with 7. */
function logOf(id: string, calls = 47) {
  const call = { role: "coder", tool: "read_file", call: "0123456789ab", subtask: "s1" };
  const pair = [
    { type: "tool_called", ...call, input: { path: "src/widgets/index.ts" } },
    { type: "tool_returned", ...call, is_error: false, duration_ms: 4, preview: "some output ".repeat(16) },
  ];
  const phases = ["assess", "spec", "plan", "build", "qa"].flatMap((phase) => [
    { type: "phase_started", phase },
    { type: "agent_started", role: "coder", model: "m" },
    ...Array.from({ length: calls }, () => pair).flat(),
    { type: "agent_finished", role: "coder", steps: calls, usage, stop: "{}" },
    { type: "cost_reported", role: "coder", usd: 0.1 },
    { type: "phase_finished", phase, success: true, summary: "Done." },
  ]);
  const commit = { type: "committed", commit: "1".repeat(40), message: "Change", files: ["code.txt"] };
  const finished = {
    type: "run_finished",
    success: true,
    status: "ready",
    usage,
    active_ms: 9,
    started_at: at,
  };
  return [{ type: "run_started", task: id }, ...phases, commit, commit, commit, finished]
    .map(
      (event, index) =>
        `${JSON.stringify({ schema: 2, seq: index + 1, at, event: { ...event, run: id } })}\n`,
    )
    .join("");
}

const file = (path: string, text: string) => `M 644 inline ${path}\ndata ${text.length}\n${text}\n`;

/** Writes the directory of a task that has run. */
function addTask(root: string, number: number, calls: number, [status, runStatus] = ["ready", "finished"]) {
  const id = `task-${number}`;
  const path = `.vibe/tasks/${String(number).padStart(3, "0")}-change`;
  const branch = `vibe/${id}`;
  const task = JSON.stringify({
    id,
    title: "Change",
    description: "",
    status,
    branch,
    created_at: at,
    updated_at: at,
  });
  const run = {
    run_id: id,
    task_id: id,
    current_phase: "qa",
    status: runStatus,
    started_at: at,
    updated_at: at,
  };
  mkdirSync(join(root, path), { recursive: true });
  writeFileSync(join(root, path, "task.json"), task);
  writeFileSync(join(root, path, "run.json"), JSON.stringify(run));
  writeFileSync(join(root, path, "run.lock"), "");
  writeFileSync(join(root, path, "events.jsonl"), logOf(id, calls));
  return { id, path, branch, task };
}

/** Ready, failed and paused tasks. Each has a branch of two commits, and every tenth has merged main since. */
function unmergedProjectOf(root: string, count: number, env: Record<string, string | undefined>) {
  mkdirSync(root);
  const git = (args: string[], input?: string) => execFileSync("git", args, { cwd: root, env, input });
  git(["init", "--quiet", "--initial-branch=main"]);
  const endings = [
    ["ready", "finished"],
    ["failed", "failed"],
    ["review", "paused"],
  ];
  let clock = 1_700_000_000;
  const commit = (branch: string, mark = "") =>
    `commit refs/heads/${branch}\n${mark}committer m <m@example.com> ${clock++} +0000\ndata 6\nChange\n`;
  let [stream, bases] = ["", ""];
  for (let mark = 1; mark <= count / 5 + 20; mark++)
    stream += commit("main", `mark :${mark}\n`) + file(`src/${mark % 20}/${mark}.txt`, `${mark}`);
  for (let number = 1; number <= count; number++) {
    const { id, branch } = addTask(root, number, 7, endings[number % 3]);
    const start = Math.ceil(number / 5);
    stream += `${commit(branch)}from :${start}\n${file(`src/1/${id}.txt`, id)}`;
    stream += commit(branch) + (number % 10 === 0 ? `merge :${start + 20}\n` : "") + file("src/1/1.txt", id);
    bases += `[branch "${branch}"]\n\tvibebase = main\n`;
  }
  git(["fast-import", "--quiet"], stream);
  appendFileSync(join(root, ".git/config"), bases);
}

function unmergedRows(vibe: string, cwd: string, env: Record<string, string | undefined>): Row[] {
  unmergedProjectOf(cwd, 5000, env);
  const timed = (args: string[], listed: RegExp, count: number) =>
    median(
      Array.from({ length: 3 }, () => {
        const start = performance.now();
        const table = execFileSync(process.execPath, [vibe, ...args], {
          cwd,
          env,
          encoding: "utf8",
          maxBuffer: 2 ** 26,
        });
        const ms = performance.now() - start;
        if (table.match(listed)?.length !== count)
          throw new Error(`vibe ${args.join(" ")} printed:\n${table.slice(0, 2000)}`);
        return ms;
      }),
    );
  return [
    {
      name: "history --all, 5,000 unmerged tasks",
      unit: "ms",
      // A count of files without "~" came from git. Paused tasks are read, and not listed.
      measure: timed(["history", "--all"], /^\d+ +(ready|failed) +1 +\d+ /gm, 3333),
      target: { under: 5000 },
    },
    {
      name: "task list, 5,000 unmerged tasks",
      unit: "ms",
      measure: timed(["task", "list"], /Change$/gm, 5000),
    },
  ];
}

/** As in a clone: there is no index, and each task was squashed into main, so has to be found in git. */
function projectOf(root: string, count: number, env: Record<string, string | undefined>) {
  mkdirSync(root);
  const git = (args: string[], input?: string) => execFileSync("git", args, { cwd: root, env, input });
  git(["init", "--quiet", "--initial-branch=main"]);
  const head = "commit refs/heads/main\ncommitter m <m@example.com> 1700000000 +0000\ndata 6\nChange\n";
  let stream = head + file("code.txt", "");
  for (let number = 1; number <= count; number++) {
    const { id, path, task } = addTask(root, number, 47);
    stream +=
      head + file("code.txt", id) + file(`${path}/task.json`, task) + file(`${path}/.gitattributes`, "");
  }
  git(["fast-import", "--quiet"], stream);
}

export function rows({ product, directory }: { product: string; directory: string }): Row[] {
  const env = { PATH: process.env.PATH, HOME: directory, GIT_CONFIG_NOSYSTEM: "1" };
  const vibe = join(product, "dist/vibe.mjs");
  const [small, large] = [100, 1000].map((count) => {
    const cwd = join(directory, String(count));
    projectOf(cwd, count, env);
    const node = (args: string[]) => {
      const start = performance.now();
      const { status, stderr } = spawnSync(process.execPath, args, {
        cwd,
        env,
        encoding: "utf8",
        maxBuffer: 2 ** 26,
      });
      if (status !== 0) throw new Error(stderr);
      return { ms: performance.now() - start, stderr };
    };
    // In turns, so that both meet the same load.
    const compared = (rounds: number, args: string[], script: string) => {
      const times = Array.from({ length: rounds }, () => [node([vibe, ...args]).ms, node(["-e", script]).ms]);
      const [measure, baseline] = [0, 1].map((side) => median(times.map((pair) => pair[side])));
      return { measure, baseline };
    };
    return {
      list: compared(15, ["task", "list"], readTasks),
      history: compared(5, ["history", "--all"], readLines),
      peak: Number(node([reportPeak, vibe, "history", "--all"]).stderr) / 1024,
    };
  });
  return [
    { name: "task list, 1,000 tasks", unit: "ms", ...large.list, target: { ratioAtMost: 3 } },
    { name: "history --all, 500,000 events", unit: "ms", ...large.history, target: { ratioAtMost: 1.5 } },
    { name: "history --all, peak memory", unit: "MB", measure: large.peak, target: { under: 300 } },
    ...(["list", "history"] as const).map((command) => ({
      name: `${command === "list" ? "task list" : "history --all"}, against a tenth of the size`,
      unit: "ms",
      measure: large[command].measure,
      baseline: small[command].measure,
      target: { ratioAtMost: 10 },
    })),
    ...unmergedRows(vibe, join(directory, "unmerged"), env),
  ];
}
