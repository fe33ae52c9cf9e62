import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { allLessons, clearMemory, recall, remember, retract } from "../../src/task/memory/memory.ts";
import { TaskStore } from "../../src/task/store.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

function project() {
  const root = scratchDirectory();
  const store = new TaskStore(root, (text) => text.replaceAll("hunter2", "***"));
  const task = store.create({ title: "A task", description: "" });
  const recalled = (query: string) => recall(root, query).map(({ content }) => content);
  return { root, task, recalled, log: join(root, ".vibe/memory.jsonl") };
}

test("a lesson is cleaned, kept once, and carried by its task directory", () => {
  const { root, task, recalled, log } = project();
  const content = "Login needs <b> and\nhunter2, says @someone";
  for (const text of [content, content.replace("Login ", "LOGIN   "), " "]) {
    remember(task, { kind: "gotcha", content: text });
  }
  expect(readFileSync(log, "utf8").trim().split("\n")).toHaveLength(1);
  expect(task.readText("memory/gotchas.md")).toMatch(/^- \[\d{4}-\d\d-\d\d\] Login needs &lt;b> .*\n$/);
  expect(allLessons(root)).toHaveLength(1);
  rmSync(log);
  expect(recalled("logins")).toEqual(["Login needs <b> and ***, says `@someone`"]);
});

test("recall takes the ten best, the newer among equals, and skips damaged lines", () => {
  const { root, task, recalled } = project();
  const line = {
    kind: { other: "x" },
    content: "Old",
    tags: ["parser", "cache"],
    recorded_at: "2020-01-01T00:00:00Z",
  };
  writeFiles(root, { ".vibe/memory.jsonl": `${JSON.stringify(line)}\n{"torn` });
  for (let n = 0; n < 11; n++) remember(task, { kind: "pattern", content: `${n}`, files: ["src/parser.ts"] });
  remember(task, { kind: "pattern", content: "The other one" });
  expect(recalled("the parsing cache")).toEqual(["Old", "10", "9", "8", "7", "6", "5", "4", "3", "2"]);
  expect(allLessons(root)).toHaveLength(13);
});

test("clearing leaves task directories alone, and a lesson returns only if it is learnt again", () => {
  const { root, task, recalled, log } = project();
  const lesson = { kind: "gotcha", content: "Builds are slow" } as const;
  remember(task, lesson);
  clearMemory(root);
  clearMemory(root);
  expect([recalled("build"), existsSync(log)]).toEqual([[], false]);
  expect(task.readText("memory/gotchas.md")).toContain(lesson.content);
  remember(task, lesson);
  expect(recalled("build")).toEqual([lesson.content]);
});

test("a retraction hides another task's lesson, from the log and from its directory", () => {
  const { root, task, recalled, log } = project();
  const [stale, sound] = ["`split()` loses a <cent>", "Split amounts are in cents"];
  for (const content of [stale, sound]) remember(task, { kind: "pattern", content });
  const later = new TaskStore(root).create({ title: "Fix it", description: "" });
  retract(later, ["- split() loses a <cent>", "Never learnt", "Split"]);
  expect(later.readText("memory/retractions.md")?.trim().split("\n")).toHaveLength(1);
  expect(recalled("split")).toEqual([sound]);
  rmSync(log);
  expect(recalled("split")).toEqual([sound]);
});

test("a link in a task directory is not followed", () => {
  const { root, task } = project();
  writeFiles(root, { "private.md": "- [2026-01-01] Private\n" });
  mkdirSync(join(task.path, "memory"));
  symlinkSync(join(root, "private.md"), join(task.path, "memory/gotchas.md"));
  expect(allLessons(root)).toEqual([]);
});
