import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { TaskStore } from "../../src/task/store.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";
import { storeScript } from "./child.ts";

const newStore = () => new TaskStore(scratchDirectory());
const add = (store: TaskStore, title: string, more = {}) => store.create({ title, description: "", ...more });
const names = (store: TaskStore) => store.list().map((task) => task.name);
const indexOf = (store: TaskStore) => JSON.parse(readFileSync(join(store.root, "index.json"), "utf8"));
const issue = { source: { kind: "issue", provider: "github", reference: "o/r#12" } };

test.each([
  ["Add OAuth login (GitHub)", "001-add-oauth-login-github"],
  ["ログインを追加", "001-task"],
  ["🎉", "001-task"],
  ['../"a" $(b)', "001-a-b"],
  [`${"a".repeat(47)} ${"b".repeat(452)}`, `001-${"a".repeat(47)}`],
])("the title %j is kept, in the directory %s", (title, name) => {
  const store = newStore();
  const task = add(store, title);
  expect(store.find(name).readTask().title).toBe(title);
  expect(indexOf(store)).toEqual({ next_number: 1, tasks: { [task.id]: { dir: name, number: 1 } } });
});

test("a removed task takes its traces along, and its number is not used again", () => {
  const store = newStore();
  const task = add(store, "a");
  writeFiles(store.projectRoot, { ".vibe/tool-output/001-a/run/call.txt": "" });
  store.remove(task);
  add(store, "b");
  expect(readdirSync(store.root).sort()).toEqual([".index.lock", "002-b", "index.json"]);
  expect(readdirSync(join(store.projectRoot, ".vibe/tool-output"))).toEqual([]);
});

test("a task is found by number, name or the start of its id", () => {
  const store = newStore();
  add(store, "a");
  const { id } = add(store, "b");
  for (const reference of ["2", "002", "002-b", id.slice(0, 8)]) expect(store.find(reference).id).toBe(id);
  for (const reference of ["3", "", "../tasks"])
    expect(() => store.find(reference)).toThrow("No task matches");
});

test("a shared number means the issue's newest task, and is otherwise ambiguous", () => {
  const store = newStore();
  const plan = add(store, "a", { number: 12, kind: "plan" });
  add(store, "b", { number: 12 });
  expect(plan.name).toBe(`012-a-${plan.id.slice(0, 8)}`);
  expect(() => store.find("12")).toThrow(`it matches ${plan.name}, 012-b`);

  add(store, "c", issue).updateTask({ created_at: "2020-01-01T00:00:00Z" });
  const newest = add(store, "c", issue);
  expect(store.find("12").name).toBe(`012-c-${newest.id.slice(0, 8)}`);
  expect([newest.reference, add(store, "d").reference]).toEqual([newest.name, "13"]);

  writeFiles(plan.path, { "task.json": "{" });
  expect(() => store.find("12")).toThrow("is ambiguous");
});

test("readers adopt a directory that git brought, and write nothing", () => {
  const store = newStore();
  expect(names(store)).toEqual([]);
  expect(readdirSync(store.projectRoot)).toEqual([]);

  const merged = add(newStore(), "merged", issue);
  cpSync(merged.path, join(store.root, merged.name), { recursive: true });
  expect(store.find("12").id).toBe(merged.id);
  expect(readdirSync(store.root)).toEqual(["012-merged"]);

  expect(add(store, "next").number).toBe(13);
  expect(indexOf(store).tasks[merged.id]).toEqual({ dir: "012-merged", number: 12 });
});

test("adopting a replaced directory indexes the task that it holds now", () => {
  const store = newStore();
  const { path, name } = add(store, "a");
  const other = add(newStore(), "a");
  cpSync(other.path, path, { recursive: true });
  expect(store.find(other.id).name).toBe(name);
  expect(store.adopt(name).id).toBe(other.id);
  expect(Object.keys(indexOf(store).tasks)).toEqual([other.id]);
  expect(() => store.adopt("../001-a")).toThrow("is not a task directory");
});

test("a missing, half-made or damaged directory does not hide the other tasks", () => {
  const store = newStore();
  rmSync(add(store, "away").path, { recursive: true });
  writeFiles(store.root, { ".002-killed.1.tmp/task.json": "{}", "005-damaged/task.json": "{" });
  add(store, "sound");
  expect(names(store)).toEqual(["005-damaged", "006-sound"]);
  expect(() => store.find("5").readTask()).toThrow("005-damaged/task.json: not valid JSON");
});

test("a corrupt index is reported, not rebuilt", () => {
  const store = newStore();
  writeFiles(store.root, { "index.json": "[]" });
  expect(() => add(store, "a")).toThrow(`corrupt task index ${join(store.root, "index.json")}: `);
  expect(indexOf(store)).toEqual([]);
});

test("processes that add tasks at once never share a number", async () => {
  const store = newStore();
  const script = storeScript(`
    import { TaskStore } from "./task/store.ts";
    for (const title of "abcde") new TaskStore(process.argv[2]).create({ title, description: "" });`);
  await Promise.all(
    [1, 2, 3, 4].map(() => promisify(execFile)(process.execPath, [script, store.projectRoot])),
  );
  expect(store.list().map((task) => task.number)).toEqual(
    Array.from({ length: 20 }, (_, index) => index + 1),
  );
});
