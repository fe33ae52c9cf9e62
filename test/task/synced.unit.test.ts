import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeJson } from "../../src/files/files.ts";
import { allTasks, findTask } from "../../src/history/all-tasks.ts";
import { stateOf } from "../../src/task/state/read-state.ts";
import { TaskStore } from "../../src/task/store.ts";
import { syncedText } from "../../src/task/synced/facts.ts";
import { syncIndexFile } from "../../src/task/synced/sync-index.ts";
import { nextOfSynced } from "../../src/task/synced/way-on.ts";
import { scratchDirectory } from "../support/scratch.ts";

const at = (hour: number) => `2026-01-31T${hour}:00:00.000Z`;
const name = "007-add-login";
const facts = { at: at(12), running: false, stage: "open", issue: 7, pull_request: 8, repository_url: null };

function writeTask(path: string, { id = "theirs", hour = 11, status = "ready", hasRun = true, issue = 7 }) {
  const source = { kind: "issue", provider: "github", reference: `acme/widgets#${issue}` };
  const times = { created_at: at(10), started_at: at(10), updated_at: at(hour) };
  writeJson(join(path, "task.json"), { id, title: "Add login", description: "", status, source, ...times });
  const run = { run_id: "r", task_id: id, current_phase: "merge", status: "finished", ...times };
  if (hasRun) writeJson(join(path, "run.json"), run);
}

function storeWith(local: object | undefined, synced = {}) {
  const store = new TaskStore(scratchDirectory());
  mkdirSync(join(store.projectRoot, ".git"));
  if (local) writeTask(join(store.root, name), local);
  writeTask(store.lastSync.pathOfTask("theirs"), {});
  const task = {
    ...{ ...facts, id: "theirs", name, number: 7, updated_at: at(11), pushed_at: at(11), has_run: true },
    ...{ issue_reference: "Acme/Widgets#7", lease: null, change: null, ...synced },
  };
  const refs = [{ ref: "refs/vibe/issues/7", commit: "c", task, problems: [] }];
  writeJson(
    store.lastSync.path,
    syncIndexFile.toJson({ remote: "origin", repository_url: null, at: at(12), refs }),
  );
  return store;
}

const imported = { id: "mine", status: "backlog", hasRun: false };

test.for([
  ["merged whole, or published from here", {}, {}, ["own"]],
  ["merged with its documents alone", { hasRun: false }, {}, ["synced"]],
  ["merged after the last sync", { hour: 13, hasRun: false }, { running: true }, ["own"]],
  ["on a branch that is behind", { hour: 10 }, {}, ["synced"]],
  ["on its branch, and running again", {}, { running: true }, ["synced"]],
  ["imported", imported, {}, ["synced"]],
  ["imported after its task there has ended", imported, { stage: "ended" }, ["own", "synced"]],
  ["imported and run", { id: "mine" }, {}, ["own", "synced"]],
  ["only of the same number", { ...imported, issue: 9 }, {}, ["own", "synced"]],
])("a local task that is %s", ([, local, synced, expected]) => {
  const store = storeWith(local, synced);
  const tasks = allTasks(store);

  expect(tasks.map((task) => (task.synced ? "synced" : "own"))).toEqual(expected);
  expect(new Set(tasks.map((task) => task.name)).size).toBe(tasks.length);
  for (const { reference, name, path } of tasks)
    expect([findTask(store, reference).path, findTask(store, name).path]).toEqual([path, path]);
  if (expected[0] === "own") expect(store.find("7").path).toBe(tasks[0].path);
  else expect(() => store.find("7")).toThrow("read-only");
});

test("a hidden import is named in the refusal, and can be worked on under that name", () => {
  const store = storeWith(imported);

  expect(() => store.find("7")).toThrow(`give its name: ${name}`);
  expect(store.find(name).id).toBe("mine");
});

test.for([
  [{}, "ready", "ready", "synced 2 d ago"],
  [{ stage: "closed" }, "cancelled", "cancelled", "closed on GitHub, synced 2 d ago"],
  [{ stage: "ended" }, "done", "done", "ended on GitHub, synced 2 d ago"],
  [
    { running: true, lease: { expires_at: at(13), workflow_run: null } },
    ...["running", "review", "synced 2 d ago, may have ended since"],
  ],
])("two days after a sync that saw %j", ([synced, state, status, text]) => {
  const task = findTask(storeWith(undefined, synced), "7");
  const now = Date.parse("2026-02-02T13:00:00Z");

  expect([stateOf(task).name, task.readTask().status, syncedText(task.synced, now)]).toEqual([
    state,
    status,
    text,
  ]);
});

test.for([
  ["issue", {}, "gate", /comment `\/vibe approve`.*`\/vibe reject <reason>`.*pull request #8$/],
  ["issue", { pull_request: null }, "questions", /`\/vibe run`.*issue #7$/],
  ["issue", { stage: "closed" }, "cancelled", /reopen pull request #8/],
  ["issue", { stage: "ended" }, "done", /`\/vibe run` on issue #7/],
  ["check", { issue: null }, "interrupted", /`\/vibe verify`.*pull request #8$/],
  ["plan", { issue: null, pull_request: null }, "running", /vibe sync.*cancel its job/],
  ["plan", { issue: null, pull_request: null }, "failed", /re-run its job/],
])("the way on for a synced %s with %j, in the state %s", ([kind, more, state, advice]) => {
  expect(nextOfSynced(kind, { ...facts, ...more }, state)).toMatch(advice);
});
