import { expect, test } from "vitest";
import { costText, timeText, tokensText } from "../../src/history/figures.ts";
import { ProgressFold } from "../../src/task/events/cut-progress.ts";
import { modelCall } from "../../src/task/events/events.ts";

const second = (count: number) => Date.UTC(2025, 0, 1, 0, 0, count);
const role = "coder";
const usage = { input_tokens: 5, output_tokens: 5 };
const start = { type: "run_started", task: "t" };
const status = (subtask, to = "in_progress") => ({ type: "subtask_updated", subtask, status: to });
const agent = (subtask) => ({ type: "agent_started", role, subtask, model: "m" });
const begun = (subtask) => [status(subtask), agent(subtask)];
const ended = (subtask?) => ({ type: "agent_finished", role, subtask, steps: 1, usage, stop: "{}" });
const paid = (subtask, usd) => ({ type: "cost_reported", role, subtask, usd });
const failed = (subtask?) => ({ type: "retrying", subtask, what: modelCall, attempt: 1, delay_ms: 5 });
const repair = (subtask) => ({ type: "retrying", subtask, what: "cut", attempt: 1, delay_ms: 0 });
const call = (subtask, id = "c1") => {
  return { type: "tool_called", role, subtask, tool: "bash", call: id, input: { command: "npm\n test" } };
};
const back = (subtask) => ({
  ...call(subtask),
  type: "tool_returned",
  is_error: false,
  duration_ms: 1,
  preview: "",
});

/** One event a second. A line for each cut, 100 s after the first. */
function shown(events: object[], isAlive = true) {
  const fold = new ProgressFold();
  for (const [at, event] of [start, ...events].entries())
    fold.add({ schema: 2, at: new Date(second(at)).toISOString(), event: { run: "r1", ...event } });
  return fold
    .cuts({ isAlive })
    .map((cut) =>
      [
        cut.cut ?? cut.role,
        cut.running ? (cut.agent_working ? "working" : "running") : cut.interrupted ? "interrupted" : "idle",
        `#${cut.attempt}`,
        timeText(cut.time, second(100)),
        costText(cut.cost),
        cut.tool && `${cut.tool.name}(${cut.tool.detail})`,
        cut.failed_calls > 0 && `${cut.failed_calls} failed`,
      ]
        .filter(Boolean)
        .join(" "),
    );
}

test.for([
  ["a tool", [...begun("a"), call("a")], ["a working #1 1m39s unknown bash(npm test)"]],
  ["a tool that has returned", [...begun("a"), call("a"), back("a")], ["a working #1 1m39s unknown"]],
  [
    "failed calls of one of two cuts",
    [...begun("a"), ...begun("b"), failed("b"), failed("b")],
    ["a working #1 1m39s unknown", "b working #1 1m37s unknown 2 failed"],
  ],
  [
    "an answer after failed calls",
    [...begun("a"), failed("a"), call("a"), back("a")],
    ["a working #1 1m39s unknown"],
  ],
  ["a cut that is being verified", [...begun("a"), ended("a"), paid("a", 1)], ["a running #1 1m39s $1.00"]],
  [
    "a repair",
    [...begun("a"), ended("a"), paid("a", 1), repair("a"), agent("a")],
    ["a working #2 1m39s ≥$1.00"],
  ],
  [
    "the later of two cuts ends first",
    [...begun("a"), ...begun("b"), ended("b"), paid("b", 2), status("b", "done")],
    ["a working #1 1m39s unknown", "b idle #1 4s $2.00"],
  ],
  ["a role outside any cut", [agent(null), ended(null), paid(null, 3)], ["coder idle #1 1s $3.00"]],
  ["a resume after a kill", [...begun("a"), call("a"), start], ["a interrupted #1 ≥2s unknown"]],
  [
    "a worker that outlived the kill",
    [...begun("a"), start, status("a"), call("a")],
    ["a working #1 1m37s unknown bash(npm test)"],
  ],
  [
    "a second run",
    [...begun("a"), ended("a"), paid("a", 1), repair("a"), status("a", "failed")].concat(
      [start, ...begun("a"), ended("a"), paid("a", 2), status("a", "done")].map((event) => ({
        ...event,
        run: "r2",
      })),
    ),
    ["a idle #1 4s $3.00"],
  ],
  ["an old log with one worker", [...begun("a"), failed()], ["a working #1 1m39s unknown 1 failed"]],
  [
    "an old log with two",
    [...begun("a"), ...begun("b"), failed(), ended(), paid("a", 1)],
    ["a running #1 1m39s $1.00", "b working #1 1m37s unknown"],
  ],
] as const)("progress after %s", ([, events, lines]) => {
  expect(shown([...events])).toEqual(lines);
});

test("nothing runs once the run is dead", () => {
  expect(shown([...begun("a"), call("a"), failed("a")], false)).toEqual(["a interrupted #1 ≥3s unknown"]);
});

test.for([
  [costText({ amount: 0.04, currency: "USD", complete: false }), "≥$0.04"],
  [tokensText({ amount: 1_234_567, complete: true }), "1,234,567"],
  [tokensText({ amount: 999, complete: false }), "≥999"],
  [tokensText(null), "unknown"],
  [timeText({ ms: 4_320_000, since: null, complete: true }), "1h12m"],
  [timeText({ ms: 0, since: null, complete: false }), "unknown"],
  [timeText({ ms: 1000, since: new Date(second(9)).toISOString(), complete: true }, second(0)), "1s"],
])("a figure reads %s", ([text, expected]) => {
  expect(text).toBe(expected);
});
