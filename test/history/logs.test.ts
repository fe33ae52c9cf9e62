import { appendFileSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  AllEventsFollower,
  cursorOf,
  matches,
  parseCursor,
  parseSince,
  readerOf,
} from "../../src/history/all-events.ts";
import { readOutput, tracesOf } from "../../src/history/trace.ts";
import { TaskStore } from "../../src/task/store.ts";
import { until } from "../support/process.ts";
import { createProject } from "../support/project.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

const line = (seq, event = {}, at = "2026-01-01T00:00:00Z") =>
  `${JSON.stringify({ schema: 2, seq, at, event: { type: "from_the_future", run: "r", ...event } })}\n`;

function createStore(root = scratchDirectory()) {
  const store = new TaskStore(root);
  const add = (text = "") => {
    const task = store.create({ title: "Task", description: "" });
    const log = join(task.path, "events.jsonl");
    writeFileSync(log, text);
    return { task, log };
  };
  return { store, add };
}

test("a reader waits for a line's end, skips damage, and starts over when the log shrinks or is replaced", () => {
  const bytes = Buffer.from(line(2, { text: "é" }));
  const cut = bytes.indexOf("é") + 1;
  const { task, log } = createStore().add(
    `${line(1)}{broken\n{"at":"2020-01-01T00:00:00Z","event":{"type":"log"}}\r\n`,
  );
  const reader = readerOf(task);
  const seqs = () => [...reader.read()].map(({ seq }) => seq);

  appendFileSync(log, bytes.subarray(0, cut));
  expect([...reader.read()]).toMatchObject([{ seq: 1 }, { schema: 1, event: { run: null } }]);
  const late = readerOf(task);
  late.skipToEnd();
  appendFileSync(log, bytes.subarray(cut));
  expect([[...reader.read()], [...late.read()]]).toMatchObject([[{ event: { text: "é" } }], [{ seq: 2 }]]);
  expect(seqs()).toEqual([]);
  writeFileSync(log, line(7));
  expect(seqs()).toEqual([7]);
  writeFileSync(log, line(8) + line(9));
  expect(seqs()).toEqual([8, 9]);
});

test("all tasks come in one order, to the nanosecond, and one unreadable log stops no other", () => {
  const { store, add } = createStore();
  add(line(1, {}, "2026-01-01T00:00:00.000000002Z"));
  add(line(1, {}, "2026-01-01T01:00:00.000000001+01:00") + line(2, {}, "2026-01-01T00:00:00.000000002Z"));
  const broken = add().log;
  rmSync(broken);
  mkdirSync(broken);
  const follower = new AllEventsFollower(store);
  const { events, errors } = follower.poll();

  expect(events.map(cursorOf)).toEqual([
    "1767225600000000001-2-1",
    "1767225600000000002-1-1",
    "1767225600000000002-2-2",
  ]);
  expect(errors).toEqual([expect.stringContaining(broken)]);
  expect(
    events.filter((one) => matches(one, { after: parseCursor("1767225600000000002-1-1") })),
  ).toHaveLength(1);
  expect(
    events.filter((one) => matches(one, { after: parseSince("2026-01-01T00:00:00.000000002Z") })),
  ).toHaveLength(2);

  rmSync(broken, { recursive: true });
  writeFileSync(broken, line(1));
  add(line(1));
  expect(follower.poll()).toMatchObject({ events: [{ number: 3 }, { number: 4 }], errors: [] });
});

const called = (call, path) => ({
  type: "tool_called",
  role: "coder",
  tool: "write_file",
  call,
  input: { path },
});
const returned = (call, more = {}) => ({
  type: "tool_returned",
  role: "coder",
  tool: "write_file",
  call,
  is_error: false,
  duration_ms: 1,
  preview: "",
  ...more,
});
const logOf = (events) => events.map((event, index) => line(index + 1, event)).join("");

test("calls pair by id, or in order in older logs", () => {
  const { task } = createStore().add(
    logOf([
      called("a", "1"),
      called("b", "2"),
      returned("b", { is_error: true }),
      returned("a"),
      called(undefined, "3"),
      called(undefined, "4"),
      returned(undefined),
      returned("z"),
    ]),
  );
  const [{ calls, files_written }] = tracesOf(task);

  expect(calls.map(({ paired, is_error }) => `${paired} ${is_error}`)).toEqual([
    "id false",
    "id true",
    "order false",
    "unmatched null",
    "unmatched false",
  ]);
  expect(files_written).toEqual(["1", "3"]);
});

test("output is read only from inside the trace store", () => {
  const root = scratchDirectory();
  writeFiles(root, { private: "Private", ".vibe/tool-output/t/own.txt": "Own output" });
  symlinkSync(join(root, "private"), join(root, ".vibe/tool-output/t/link.txt"));
  const paths = [
    ".vibe/tool-output/t/own.txt",
    ".vibe/tool-output/t/link.txt",
    ".vibe/tool-output/../../private",
    join(root, "private"),
    "private",
  ];
  const { task } = createStore(root).add(
    logOf(paths.map((output_file, n) => returned(`c${n}`, { output_file }))),
  );

  expect(tracesOf(task)[0].calls.map((call) => readOutput(task, call, 3))).toEqual([
    { text: "Own", truncated: true },
    ...Array(4).fill(undefined),
  ]);
});

test("vibe events filters and follows, and vibe trace shows calls", async () => {
  const project = createProject();
  const { add } = createStore(project.root);
  add(
    line(1, { run: "earlier" }) +
      logOf([called("a", "x\u001b[2J.txt"), returned("a", { preview: "Written" })]),
  );
  const seqs = async (...args) =>
    (await project.vibe("events", "--json", ...args)).stdout.match(/(?<="seq":)\d/g);

  expect([
    await seqs("1"),
    await seqs("1", "--after", "1"),
    await seqs("--type", "tool_returned"),
    await seqs("--since", "1m"),
  ]).toEqual([["1", "2"], ["2"], ["2"], null]);
  expect((await project.vibe("trace", "1", "--full")).stdout).toMatch(
    /coder {2}write_file {2}ok .* x\.txt\n {4}│ Written\n/,
  );
  expect((await project.vibe("events", "--type", "tool_caled")).stderr).toContain(
    'Did you mean "tool_called"?',
  );
  const following = project.startVibe(["events", "--follow"]);
  await until("the first events", () => following.output().includes("tool_returned"));
  add(line(1, { type: "later" }));
  expect(await until("the new task", () => /#2 +1 {2}later/.test(following.output()))).toBe(true);
});
