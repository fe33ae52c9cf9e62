import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { defaultConfig, parseConfig } from "../../src/config/config.ts";
import { openEventLog } from "../../src/task/events/event-log.ts";
import { knownEvent, parseEnvelope } from "../../src/task/events/events.ts";
import { newTask, secret } from "./new-task.ts";

const paused = { type: "paused", reason: "budget" };
const tool = { role: "coder", tool: "bash", call: "0123456789ab", subtask: null };
const returned = {
  type: "tool_returned",
  ...tool,
  is_error: false,
  duration_ms: 1,
  exit_code: 0,
  timed_out: false,
};
const configWith = (line: string) => parseConfig(`[pipeline]\n${line}`, "config.toml").config;

test("seq has no gap over deltas, other runs, resumes and a half-written line", () => {
  const task = newTask();
  const first = openEventLog(task, "run-a", defaultConfig);
  first.append(paused);
  const delta = first.append({
    type: "agent_delta",
    role: "coder",
    subtask: null,
    delta: { kind: "text", text: "a" },
  });
  openEventLog(task, "run-b", defaultConfig).append(paused);
  appendFileSync(join(task.path, "events.jsonl"), '{"schema":2,"seq":2,"event":{"run":"run-a"');

  const resumed = openEventLog(task, "run-a", defaultConfig);
  resumed.append(paused);
  resumed.append(paused);

  expect(delta.seq).toBeUndefined();
  const lines = task.readText("events.jsonl").split("\n");
  const logged = lines.flatMap((line) => parseEnvelope(line) ?? []);
  expect(logged.map(({ event, seq }) => `${event.run} ${seq}`)).toEqual([
    "run-a 1",
    "run-b 1",
    "run-a 2",
    "run-a 3",
  ]);
});

test("a tool's output goes to the trace store, cleaned, and then cut in the middle", () => {
  const task = newTask();
  const log = openEventLog(task, "run-a", configWith("trace_max_chars = 205"));
  const { event } = log.append({ ...returned, output: `${"😀".repeat(199)}${secret}` });

  const file = ".vibe/tool-output/001-add-login/run-a/0123456789ab.txt";
  const preview = `${"😀".repeat(199)}[`;
  expect(event).toEqual({ ...returned, run: "run-a", preview, output_chars: 209, output_file: file });
  expect(readFileSync(join(task.projectRoot, file), "utf8")).toBe(
    `${"😀".repeat(85)}\n[… 39 characters are left out …]\n${"😀".repeat(75)}[redacted]`,
  );
});

test("trace_outputs = false stores no output", () => {
  const task = newTask();
  const log = openEventLog(task, "run-a", configWith("trace_outputs = false"));
  expect(log.append({ ...returned, output: "a" }).event.output_file).toBeNull();
  expect(existsSync(join(task.projectRoot, ".vibe/tool-output"))).toBe(false);
});

test("a call id cannot lead out of the trace store", () => {
  const { event } = openEventLog(newTask(), "run-a", defaultConfig).append({
    ...returned,
    call: "../a",
    output: "",
  });
  expect(event.output_file).toMatch(/\/run-a\/[\da-f]{12}\.txt$/);
});

test("a tool's input is cleaned under any key, and clipped", () => {
  const task = newTask();
  const log = openEventLog(task, "run-a", defaultConfig);
  const { event } = log.append({
    type: "tool_called",
    ...tool,
    input: { task: secret, text: "a".repeat(1e6) },
  });
  log.append({ type: "tool_called", ...tool, input: Array(1e4).fill("many small strings") });

  expect(event.input).toEqual({ task: "[redacted]", text: `${"a".repeat(2000)}… (998000 more characters)` });
  expect(task.readText("events.jsonl").length).toBeLessThan(25_000);
});

test("lines from older and newer releases are read", () => {
  const line = (event: object) => JSON.stringify({ at: "2026-09-27T08:12:03.123456789Z", event });
  const old = parseEnvelope(line({ type: "tool_called", run: "a", role: "coder", tool: "bash", input: {} }));
  expect(old.schema).toBe(1);
  expect(knownEvent(old)).toMatchObject({ call: "000000000000", subtask: null });

  const future = parseEnvelope(line({ type: "teleported", to: "Mars" }));
  expect(future.event).toEqual({ type: "teleported", run: null, to: "Mars" });
  expect(knownEvent(future)).toBeUndefined();
});
