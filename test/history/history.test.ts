import { rmSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { defaultConfig } from "../../src/config/config.ts";
import { Repository } from "../../src/git/repository.ts";
import { diffOf } from "../../src/history/changes.ts";
import { historiesOf, isListed } from "../../src/history/history.ts";
import { mergedTasks } from "../../src/history/merged-tasks.ts";
import { holdRunLock } from "../../src/task/run-lock.ts";
import { TaskStore } from "../../src/task/store.ts";
import { createProject } from "../support/project.ts";

const at = "2025-01-01T00:00:00Z";
const usage = { input_tokens: 1_000_000, output_tokens: 0 };
const started = { type: "run_started", task: "t" };
const finished = { type: "run_finished", success: true, status: "ready" };
const committed = (commit: string, ...files: string[]) => ({
  type: "committed",
  commit,
  message: "m",
  files,
});
const logOf = (events: object[]) =>
  events.map((event) => `${JSON.stringify({ at, event: { run: "r1", ...event } })}\n`).join("");

async function scene() {
  const made = createProject();
  const store = new TaskStore(made.root);
  const project = await Repository.open(made.root, { env: made.env });
  const site = { project, config: { ...defaultConfig, pricing: { "p/m": { input: 2, output: 4 } } } };
  const add = (title: string, events: object[]) => {
    const task = store.create({ title, description: "" });
    task.updateTask({ status: "ready", branch: `vibe/${title}` });
    task.writeText("events.jsonl", logOf([started, ...events]));
    return task;
  };
  const work = (name: string) => {
    made.git("switch", "-qc", `vibe/${name}`);
    return [1, 2].map((n) => committed(made.commit({ [`${name}${n}`]: `${name}${n}\n` }), `${name}${n}`));
  };
  return { ...made, store, site, add, work };
}

test("runs, resumes, unknown totals, cost and broken tasks", async () => {
  const { store, site, add, vibe } = await scene();
  const agent = (model: string) => [
    { type: "agent_started", role: "coder", model },
    { type: "agent_finished", role: "coder", steps: 1, usage, stop: "{}" },
  ];
  const reported = { type: "cost_reported", role: "coder", usd: 0.5 };
  add("resumed", [
    ...agent("m"),
    finished,
    started,
    ...agent("m"),
    reported,
    { ...finished, usage, active_ms: 9, started_at: at },
  ]);
  add("old", [...agent("unpriced"), finished]);
  const open = add("open", []);
  add("broken", []).writeText("task.json", "{");

  const [resumed, old, interrupted, broken] = await historiesOf(store.list(), site);
  expect(resumed).toMatchObject({
    runs: [{ resumes: 1, state: "finished" }],
    totals: { usage, active_ms: 9, complete: true },
    cost: { amount: 2.5, complete: true },
  });
  expect(old).toMatchObject({ totals: { complete: false }, cost: null });
  expect(interrupted.runs[0].state).toBe("interrupted");
  expect(broken).toMatchObject({ task: null, errors: [expect.stringContaining("task.json")] });
  expect(isListed(broken, false)).toBe(true);
  const lock = holdRunLock(open);
  expect((await historiesOf([open], site))[0].runs[0].state).toBe("running");
  lock.release();

  const [table, detail] = await Promise.all([vibe("history"), vibe("history", "1")]);
  expect(table.stdout).toMatch(/^2 +ready +1 +0 +unknown +unknown +unknown .* old$/m);
  expect(table.stdout).toMatch(/^Task 4: .*task\.json/m);
  expect(detail.stdout).toContain("resumes: 1");
});

test("a kind of token without a price leaves the cost unknown", async () => {
  const { site, add } = await scene();
  const task = add("cached", [
    { type: "agent_started", role: "coder", model: "m" },
    {
      type: "agent_finished",
      role: "coder",
      steps: 1,
      usage: { ...usage, cache_read_tokens: 1e6 },
      stop: "{}",
    },
    finished,
  ]);
  const costAt = async (prices) =>
    (await historiesOf([task], { ...site, config: { ...defaultConfig, pricing: { "p/m": prices } } }))[0]
      .cost;

  expect(await costAt({ input: 2, output: 4 })).toBeNull();
  expect(await costAt({ input: 2, output: 4, cache_read: 0.5 })).toMatchObject({ amount: 2.5 });
});

test("changed files come from the best source, in few git commands", async () => {
  const { store, site, add, work, git, commit, vibe, root } = await scene();
  for (const way of ["merge", "squash", "rebase"]) {
    const commits = work(way);
    const task = add(way, [...commits, finished]);
    git("add", task.path);
    git("commit", "-qm", `vibe: record task ${task.name}`);
    git("switch", "-q", "main");
    commit({ other: way });
    if (way === "rebase") git("cherry-pick", `main..vibe/${way}`);
    else git("merge", way === "merge" ? "--no-ff" : "--squash", `vibe/${way}`);
    if (way === "squash") git("commit", "-qm", "Squashed");
    git("branch", "-D", `vibe/${way}`);
  }
  for (const [name, flag] of [
    ["forward", "--ff-only"],
    ["joined", "--no-ff"],
  ]) {
    const commits = work(name);
    git("switch", "-q", "main");
    git("merge", flag, `vibe/${name}`);
    add(name, [
      ...commits,
      { type: "merged", commit: git("rev-parse", "HEAD"), branch: name, base: "main" },
    ]).updateTask({ status: "done" });
  }
  const unmerged = add("open", work("open"));
  git("switch", "-q", "main");
  git("add", unmerged.path);
  commit({ other: "committed by hand, with the task's directory" });
  add("gone", [committed("--output=leak", "gone1")]);
  const call = { role: "coder", tool: "write_file" };
  add("traced", [
    { type: "tool_called", ...call, input: { path: "traced1" } },
    { type: "tool_returned", ...call, is_error: false, duration_ms: 1, preview: "" },
  ]);
  add("nothing", []);
  rmSync(`${root}/other`);

  const run = vi.spyOn(site.project, "run");
  const histories = await historiesOf(store.list(), site);
  expect(
    histories.map(({ task, errors, changed_files: { source, approximate, files } }) =>
      [task?.status, source.kind, approximate, ...files.map(({ path }) => path), ...errors].join(" "),
    ),
  ).toEqual([
    ...["merge", "squash", "rebase", "forward", "joined"].map((n) => `done merge_commit false ${n}1 ${n}2`),
    "ready branch false open1 open2",
    "ready commits true gone1",
    "ready trace true traced1",
    "ready none false",
  ]);
  // Five for the project, two for the rebase and for each merged event, and one for the branch.
  expect(run).toHaveBeenCalledTimes(5 + 3 * 2 + 1);

  for (const task of store.list().slice(0, 6))
    expect((await diffOf(task, site)).match(/^\+\+\+ b\/.*/gm)).toEqual(
      [1, 2].map((n) => `+++ b/${task.readTask().title}${n}`),
    );
  const [list, shown] = await Promise.all([
    vibe("task", "list", "--status", "done"),
    vibe("task", "show", "3"),
  ]);
  expect(list.stdout.match(/ done /g)).toHaveLength(5);
  expect(shown.stdout).toMatch(/Status: +done/);
});

test("a directory that Vibe published is known as merged without reading the log", async () => {
  const { store, site, add, git, commit, vibe } = await scene();
  const published = add("published", [finished]);
  published.writeText(".gitattributes", "*.json linguist-generated\n");
  git("add", published.path);
  commit({ code: "squashed" });
  add("waiting", [finished]);

  const run = vi.spyOn(site.project, "run");
  expect(await mergedTasks(site.project, store.list())).toEqual(new Set([published.name]));
  expect(run.mock.calls.map(([[command]]) => command)).toEqual(["for-each-ref", "ls-tree"]);
  expect((await vibe("task", "list", "--all")).stdout).toMatch(
    /1 +done +published\n2 +ready \(not checked\) +waiting/,
  );
});

test("many branches are compared in two git commands, with the results of one by one", async () => {
  const { store, site, add, git, commit } = await scene();
  const onBranch = (name: string, from: string, change: () => unknown) => {
    git("switch", "-qc", `vibe/${name}`, from);
    change();
    git("switch", "-q", "main");
    add(name, [finished]);
  };
  const hex = "a".repeat(40);
  commit({ moved: "one\ntwo\nthree\n", gone: "gone\n" });
  onBranch("empty", "main", () => {});
  onBranch("odd", "main", () => commit({ [hex]: "", "new\nline": "x", "é M": "y" }));
  onBranch("renamed", "main", () => {
    git("mv", "moved", "here");
    git("rm", "-q", "gone");
    commit({ "README.md": "edited" });
  });
  onBranch("stacked", "vibe/odd", () => commit({ above: "" }));
  git("config", "branch.vibe/stacked.vibebase", "vibe/odd");
  onBranch("behind", "main", () => commit({ own: "" }));
  commit({ later: "main" });
  onBranch("caught-up", "vibe/behind", () => git("merge", "-q", "main"));
  onBranch("lost", "main", () => commit({ lost: "" }));
  git("config", "branch.vibe/lost.vibebase", "deleted");
  onBranch("unrelated", git("commit-tree", "-m", "Root", "main^{tree}"), () => {});
  // Each has merged the other, so they have two merge bases.
  const side = git("commit-tree", "-m", "Side", "-p", "main~", "main~^{tree}");
  onBranch("crossed", side, () => git("merge", "-q", "main") + commit({ crossed: "" }));
  git("merge", "-q", side);
  for (let copy = 0; copy < 12; copy++) add(`copy${copy}`, [finished]).updateTask({ branch: "vibe/behind" });

  const run = vi.spyOn(site.project, "run");
  const together = await historiesOf(store.list(), site);
  const alone = run.mock.calls.flatMap(([args]) =>
    args[0] === "diff" ? args.at(-2).replace(/.*\//, "") : [],
  );
  expect(alone.sort()).toEqual(["crossed", "lost", "unrelated"]);
  expect(
    together.slice(0, 6).map(({ changed_files }) => changed_files.files.map(({ path }) => path)),
  ).toEqual([[], [hex, "new\nline", "é M"], ["README.md", "gone", "here"], ["above"], ["own"], ["own"]]);
  for (const [at, task] of store.list().slice(0, 10).entries())
    expect(together[at]).toEqual((await historiesOf([task], site))[0]);
});
