import { spawnSync } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { logPathOf } from "../../src/task/events/event-reader.ts";
import { reportedCost } from "../../src/task/events/reported-cost.ts";
import { storeScript } from "./child.ts";
import { newTask } from "./new-task.ts";

const line = (seq, event) =>
  `${JSON.stringify({ schema: 2, seq, at: "2026-01-01T00:00:00Z", event: { run: "r", role: "coder", ...event } })}\n`;
const cost = (usd, run = "r") => line(1, { type: "cost_reported", usd, run });

test("a log twice the size of the heap is appended to, priced, summed up and followed", () => {
  const task = newTask();
  const call = line(2, { type: "tool_called", tool: "write_file", input: { text: "é".repeat(32_000) } });
  const longLine = line(3, { type: "agent_text", text: "x".repeat(2 ** 20) });
  writeFileSync(logPathOf(task), cost(1));
  for (let part = 0; part < 10; part++) appendFileSync(logPathOf(task), call.repeat(200));
  appendFileSync(logPathOf(task), `${cost(2)}${longLine}{"seq":9,"event":{"run":"r"`);
  const script = storeScript(`
    import { AllEventsFollower } from "./history/all-events.ts";
    import { milestonesOf } from "./history/milestones.ts";
    import { filesWrittenIn } from "./history/trace.ts";
    import { openEventLog } from "./task/events/event-log.ts";
    import { reportedCost } from "./task/events/reported-cost.ts";
    import { TaskStore } from "./task/store.ts";
    const store = new TaskStore(process.argv[2]);
    const [task] = store.list();
    const { seq } = openEventLog(task, "r", {}).append({ type: "agent_text", role: "coder", text: "" });
    let events = 0;
    for (const _ of new AllEventsFollower(store).read(console.log)) events++;
    console.log(JSON.stringify([seq, reportedCost(task, "r"), milestonesOf(task).length, filesWrittenIn(task), events]));`);
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["--max-old-space-size=48", script, task.projectRoot],
    { encoding: "utf8" },
  );

  expect(stdout + stderr).toBe("[4,3,3,[],2004]\n");
});

test("a run's cost follows its log as it grows or is replaced", () => {
  const task = newTask();
  const costAfter = (write, text) => {
    write(logPathOf(task), text);
    return reportedCost(task, "r");
  };
  expect([
    costAfter(writeFileSync, cost(5, "other")),
    costAfter(appendFileSync, cost(1) + cost(2).slice(0, -9)),
    costAfter(appendFileSync, cost(2).slice(-9)),
    costAfter(writeFileSync, cost(7).repeat(4)),
  ]).toEqual([undefined, 1, 3, 28]);
});
