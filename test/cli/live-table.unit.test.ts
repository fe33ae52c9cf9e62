import stringWidth from "string-width";
import { expect, test } from "vitest";
import { liveTable } from "../../src/cli/run/live-table.ts";

const now = Date.parse("2030-01-01T00:01:05Z");
const time = { ms: 0, since: "2030-01-01T00:00:00Z", complete: true };
const step = (title: string, more = {}) => ({
  id: title,
  title,
  status: "running",
  attempt: 1,
  time,
  agent_working: true,
  tool: null,
  failed_calls: 0,
  cost: null,
  ...more,
});

function table(steps, space = {}, more = {}) {
  const budget = { cost: { used: null, limit_usd: null } };
  const overview = {
    state: { name: "running", phase: "build" },
    steps,
    working: [],
    time,
    cost: null,
    budget,
  };
  return liveTable({ ...overview, ...more }, { columns: 80, rows: 24, hasColours: false, ...space }, now);
}

test.for([
  [{ failed_calls: 9 }, "a  retrying  1m5s  9 failed model calls"],
  [{ attempt: 2, tool: { name: "bash", detail: "npm test" } }, "a  running  1m5s  attempt 2, bash npm test"],
  [{ agent_working: false }, "a  running  1m5s  setup or verifiers"],
  [{ cost: { amount: 0.04, complete: false } }, "a  running  1m5s  ≥$0.04"],
  [{ status: "pending", time: null, agent_working: false, attempt: 0 }, "a  pending"],
  [{ tool: { name: "x\u001b[2J", detail: "\u001b]0;t\u0007a\r\nb\u202e\u009b" } }, "a  running  1m5s  x a b"],
])("%j is shown as %j", ([more, line]) => {
  expect(table([step("a", more)])[0]).toBe(line);
});

test("no line wraps and none scrolls off, and what is at work comes first", () => {
  const tool = { name: "bash", detail: "👩‍👩‍👧 試験 ".repeat(30) };
  const steps = [
    ...Array.from({ length: 40 }, (_, at) => step(`done-${at}`, { status: "done" })),
    step("移行".repeat(30), { tool, failed_calls: 9 }),
  ];
  for (const columns of [2, 10, 24, 40, 80, 200]) {
    for (const rows of [5, 24]) {
      const lines = table(steps, { columns, rows, hasColours: true });
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThan(columns);
      expect(lines.length).toBeLessThan(rows);
      if (columns >= 24) expect(lines.join("\n")).toMatch(/retrying.*9 failed model calls.*40 of 41 done/s);
    }
  }
});

test("outside the build it shows the role at work, and not an earlier run's subtasks", () => {
  const working = [step("", { cut: null, role: "qa_reviewer" })];
  const lines = table(
    [step("old", { status: "done" })],
    {},
    { state: { name: "running", phase: "qa" }, working },
  );
  expect(lines).toEqual(["reviewer  running  1m5s", "1m5s"]);
});
