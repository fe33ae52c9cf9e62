import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { ownFile } from "../../src/files/files.ts";
import { writeFiles } from "../support/scratch.ts";
import { newTask, secret } from "./new-task.ts";

const nanoseconds = "2026-09-27T08:12:03.114000001Z";

test("a hand edit, unknown keys and nanoseconds survive an update, in the format's order", () => {
  const task = newTask();
  const edits = { title: "Edited", created_at: nanoseconds, source: { kind: "manual", by: "me" } };
  writeFiles(task.path, { "task.json": JSON.stringify({ extra: 1, ...task.readTask(), ...edits }) });
  task.updateTask({ branch: "vibe/a", status: "ready" });

  const written = JSON.parse(task.readText("task.json"));
  expect(written).toMatchObject({ ...edits, extra: 1, status: "ready", complexity: null });
  expect(Object.keys(written).join(" ")).toBe(
    "id title description status complexity labels source created_at updated_at branch extra",
  );
});

test("an older run.json gets the defaults", () => {
  const task = newTask();
  expect(task.readRun()).toBeUndefined();
  const run = { run_id: "a", task_id: task.id, current_phase: "qa", status: "paused" };
  writeFiles(task.path, {
    "run.json": JSON.stringify({ ...run, started_at: nanoseconds, updated_at: nanoseconds }),
  });
  task.writeRun(task.readRun());
  expect(JSON.parse(task.readText("run.json"))).toMatchObject({
    ...run,
    profile: null,
    last_error: null,
    approvals: [],
    usage: { input_tokens: 0, cache_write_tokens: 0 },
  });
});

test("a file that does not parse is named, and left as it is", () => {
  const task = newTask();
  const text = JSON.stringify({ ...task.readTask(), status: "nearly" });
  writeFiles(task.path, { "task.json": text });
  expect(() => task.updateTask({ status: "done" })).toThrow(`${join(task.path, "task.json")}: status: `);
  expect(task.readText("task.json")).toBe(text);
});

test("a secret reaches no file but the task as it was given", () => {
  const task = newTask(secret);
  task.writeSpec({ task_id: task.id, summary: secret, context: { findings: [secret] } });
  task.write(ownFile("own.json", "own", { notes: z.array(z.string()) }), { notes: [secret] });
  task.writeText("report.md", secret);
  task.appendProgress(secret);
  expect(readdirSync(task.path).filter((name) => task.readText(name).includes("hunter"))).toEqual([
    "task.json",
  ]);
  expect(task.readSpec().summary).toBe("[redacted]");
});

test("QA reports come in order of round, until they are archived", () => {
  const task = newTask();
  for (const round of [10, 2]) task.writeQaReport({ task_id: task.id, round, verdict: "approved" });
  expect(task.readQaReports().map((report) => report.round)).toEqual([2, 10]);
  task.archiveQaReports("a3f09c2e-5d71");
  expect(task.readQaReports()).toEqual([]);
  expect(readdirSync(join(task.path, "reports/a3f09c2e"))).toHaveLength(4);
});

test("our own files carry a schema, and a newer one is refused", () => {
  const task = newTask();
  const file = ownFile("own.json", "own", { count: z.number() });
  task.write(file, { count: 1, extra: true });
  expect(task.readText("own.json")).toBe(
    '{\n  "schema": "vibe.own.v1",\n  "count": 1,\n  "extra": true\n}\n',
  );
  expect(task.read(file)).toEqual({ count: 1, extra: true });
  writeFiles(task.path, { "own.json": '{"schema": "vibe.own.v2"}' });
  expect(() => task.read(file)).toThrow("upgrade Vibe");
});

test("progress notes are appended under their times", () => {
  const task = newTask();
  task.appendProgress("One");
  task.appendProgress("Two");
  expect(task.readText("progress.md").replace(/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/g, "T")).toBe(
    "# Progress notes\n\n### T UTC\n\nOne\n\n### T UTC\n\nTwo\n\n",
  );
});

test("nothing is written outside the directory", () => {
  const task = newTask();
  symlinkSync("../index.json", join(task.path, "progress.md"));
  expect(() => task.appendProgress("a")).toThrow("it is a symbolic link");
  expect(() => task.writeText("../a", "")).toThrow("is outside");
});
