import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import fc from "fast-check";
import { parseEnvelope } from "../../src/task/events/events.ts";
import { TaskStore } from "../../src/task/store.ts";
import { cleanEnvironment } from "./agents.ts";
import { answer, approval, planOf, scriptedFleet, subtask } from "./fleet.ts";
import { start } from "./process.ts";
import { writeFiles } from "./scratch.ts";

const finding = answer({
  verdict: "changes_requested",
  summary: "Not yet.",
  issues: [{ severity: "high", title: "Not fixed", detail: "Fix it." }],
});

// Each role goes by its checkout and prompt alone. Writers append, so work done twice changes the tree.
const roles = {
  planner: planOf(
    [
      subtask("A", "echo a >> a", ["test -f a"]),
      subtask("B", "grep -qE 'Attempt [0-9]:|was not accepte[d]' <<<$prompt && echo b >> b || touch wrong", [
        "test -f b",
      ]),
    ],
    true,
  ),
  qa_reviewer: `if [ -f fixed ]; then\n${approval}\nelse\n${finding}\nfi`,
  qa_fixer: "echo fixed >> fixed",
};

const longestDelayMs = 120;

const git = (root: string, env, ...args: string[]) =>
  execFileSync("git", args, { cwd: root, env, encoding: "utf8", stdio: "pipe" }).trim();

/** Runs one task undisturbed in `scratch`, as the measure for runs of it that are killed and resumed. */
export async function prepareKills(product: string, scratch: string) {
  const template = join(scratch, "template");
  const setupEnv = cleanEnvironment(join(scratch, "home"));
  const fleet = scriptedFleet(join(scratch, "notes"), roles);
  writeFiles(template, fleet.files("[pipeline]\nauto_merge = true"));
  git(template, setupEnv, "init", "--quiet", "--initial-branch=main", "--template=");
  git(template, setupEnv, "add", ".");
  git(template, setupEnv, "-c", "user.name=m", "-c", "user.email=m@example.com", "commit", "-qm", "Start");
  new TaskStore(template).create({ title: "Write two files", description: "A and B." });

  function copy() {
    const folder = mkdtempSync(join(scratch, "case-"));
    const root = join(folder, "project");
    const env = cleanEnvironment(join(folder, "home"));
    cpSync(template, root, { recursive: true });
    const task = new TaskStore(root).find("1");
    const vibe = [process.execPath, join(product, "dist/vibe.mjs")];
    return {
      folder,
      task,
      run: (...args: string[]) => start([...vibe, "run", "1", "--json", ...args], { cwd: root, env }),
      tree: () => git(root, env, "rev-parse", "main^{tree}"),
      log: () =>
        (task.readText("events.jsonl") ?? "").split("\n").flatMap((line) => parseEnvelope(line) ?? []),
      subtasks: () => task.readPlan()?.phases.flatMap(({ subtasks }) => subtasks) ?? [],
    };
  }

  const calm = copy();
  const ended = await calm.run().done;
  assert.equal(ended.code, 0, ended.stderr + ended.stdout.slice(-1000));
  const phases = calm.task.readRun()?.completed_phases ?? [];
  assert.equal(phases.join(" "), "assess spec plan build qa fix qa merge");
  assert.equal(calm.subtasks().at(1)?.attempts, 2);
  const events = calm.log().map(({ event }) => event);

  /** Resolves with the phase that the kill hit, and rejects if anything was lost or redone. */
  async function killAt({ seq, delayMs }: { seq: number; delayMs: number }) {
    const { folder, task, run, tree, log, subtasks } = copy();
    const victim = run();
    createInterface({ input: victim.child.stdout }).on("line", (line) => {
      if (parseEnvelope(line)?.seq === seq) setTimeout(() => victim.child.kill("SIGKILL"), delayMs);
    });
    const { code } = await victim.done;

    assertJsonParses(join(task.path, ".."));
    const record = task.readRun();
    assert(record, "run.json is missing");
    const done = subtasks().filter(({ status }) => status === "done");
    const logged = log().length;
    if (record.status !== "finished") {
      const resumed = await run("--resume").done;
      assert.equal(resumed.code, 0, `The resume failed: ${resumed.stderr}${task.readRun()?.last_error}`);
    }

    assertJsonParses(join(task.path, ".."));
    assert.equal(tree(), calm.tree(), "The tree differs");
    assert.equal(task.readTask().status, "done");
    assert.deepEqual(
      log().map((envelope) => envelope.seq),
      log().map((_, index) => index + 1),
    );
    const since = (type: string) =>
      log().flatMap(({ event }, at) => (at >= logged && event.type === type ? event : []));
    assert.deepEqual(
      since("phase_started").map(({ phase }) => phase),
      phases.slice(record.completed_phases.length),
    );
    assert(
      !since("agent_started").some((event) => done.some(({ id }) => id === event.subtask)),
      "A subtask was redone",
    );
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    if (code !== null) return "too late";
    return record.status === "finished" ? "finished" : record.current_phase;
  }

  const delays = (count: number, seed: number) =>
    fc.sample(fc.noBias(fc.nat(longestDelayMs)), { numRuns: count, seed });
  return {
    killAt,
    /** Goes round the run's events, all but those after the last phase's work. */
    points: (count: number, seed: number) => {
      const last = events.findLastIndex(({ type }) => type === "budget_updated");
      return delays(count, seed).map((delayMs, index) => ({ seq: (index % last) + 1, delayMs }));
    },
    /** One point in each phase, just after its start or after its last worker's. */
    pointPerPhase: (seed: number) =>
      [...new Set(phases)].map((phase, index, all) => {
        const [begin = 0, end] = ["phase_started", "phase_finished"].map((type) =>
          events.findIndex((event) => event.type === type && event.phase === phase),
        );
        const worker = events.slice(0, end).findLastIndex(({ type }) => type === "agent_started");
        return { seq: Math.max(begin, worker) + 1, delayMs: delays(all.length, seed)[index] ?? 0 };
      }),
  };
}

function assertJsonParses(folder: string) {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!/\.jsonl?$/.test(name)) continue;
    const text = readFileSync(join(folder, name), "utf8");
    for (const json of name.endsWith(".json") ? [text] : text.split("\n").filter(Boolean))
      assert.doesNotThrow(() => JSON.parse(json), `${name} does not parse`);
  }
}
