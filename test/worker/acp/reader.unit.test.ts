import { expect, test } from "vitest";
import { readCopilotText } from "../../../src/worker/agents/acp/copilot-text.ts";
import { createAcpReader } from "../../../src/worker/agents/acp/reader.ts";
import { followToolCalls } from "../../../src/worker/agents/acp/tool-calls.ts";

function read(...messages: object[]) {
  return messages.map((message) => JSON.stringify(message)).flatMap(createAcpReader());
}

const counts = { inputTokens: 100, outputTokens: 20, thoughtTokens: 5, cachedReadTokens: 60 };

test.for([
  ["apart", 185, { input_tokens: 100, output_tokens: 25, cache_read_tokens: 60 }],
  ["within", 120, { input_tokens: 40, output_tokens: 20, cache_read_tokens: 60 }],
  ["within, and thoughts apart", 125, { input_tokens: 40, output_tokens: 25, cache_read_tokens: 60 }],
])("no token is counted twice when cached ones are %s", ([, totalTokens, usage]) => {
  expect(read({ type: "stop", stopReason: "end_turn", usage: { ...counts, totalTokens } })).toMatchObject([
    { usage },
  ]);
});

test("steps add up, and win over the last call that the turn reports", () => {
  const usage = { inputTokens: 10, totalTokens: 10 };
  const step = { type: "step", usage, usd: 0.25 };
  expect(
    read(step, step, { type: "cost", usd: 0.25 }, { type: "stop", stopReason: "end_turn", usage }).slice(-2),
  ).toMatchObject([{ usd: 0.5 }, { usage: { input_tokens: 20 } }]);
});

test("a cost of nothing is left to the price list", () => {
  expect(read({ type: "cost", usd: 0 })).toEqual([]);
});

test.for([
  [-32000, [{ kind: "error" }, { kind: "unauthorized" }]],
  [401, [{ status: 401 }, { kind: "unauthorized" }]],
  [529, [{ status: 529, message: "No." }]],
  [-32603, [{ status: undefined, message: "No." }]],
])("the error %i", ([code, activities]) => {
  expect(read({ type: "error", code, message: "No." })).toMatchObject(activities);
});

test("the turn's error does not replace the provider's, which has the status", () => {
  const provider = { type: "error", code: 402, message: "Pay." };
  expect(read(provider, { type: "error", code: -32603, message: "Internal error: Pay." })).toMatchObject([
    { status: 402 },
  ]);
});

test("text is joined, and an early stop says why", () => {
  expect(
    read(
      { type: "text", text: "I " },
      { type: "text", text: "won't." },
      { type: "stop", stopReason: "refusal" },
    ),
  ).toMatchObject([
    { text: "I won't." },
    { kind: "usage" },
    { message: "The agent stopped early: refusal." },
  ]);
});

test.for([
  ["Info: Request failed due to a transient API error. Retrying...", [{ kind: "plain" }]],
  [
    "Error: Authentication failed with provider at http://a.test:401/v1 (HTTP 403).\n  Check it.",
    [{ status: 403 }],
  ],
  ["Error: 402 Pay first.", [{ status: 402, message: "402 Pay first." }]],
  [
    "Error: Failed to get response from the AI model; retried 5 times Last error: 529 Busy",
    [{ status: 529 }],
  ],
  ["Error: ", [{ kind: "text" }]],
  ["It now answers Error: 401 to a stranger.", [{ kind: "text" }]],
])("copilot's text %j", ([text, activities]) => {
  expect(read(readCopilotText(text), { type: "model", model: "m" }).slice(0, -1)).toMatchObject(activities);
});

test("a call is printed once with its input, and once with what earlier updates brought", () => {
  const printed: object[] = [];
  const update = followToolCalls((message) => printed.push(message));
  const content = [{ type: "content", content: { type: "text", text: "hi" } }];
  for (const fields of [
    { kind: "execute", title: "bash", status: "pending", rawInput: { cwd: "/" } },
    { status: "in_progress", rawInput: { command: "echo hi" } },
    { status: "in_progress", content },
    { status: "completed", content: null },
    { status: "completed" },
  ])
    update({ toolCallId: "1", ...fields });

  expect(read(...printed)).toEqual([
    { kind: "call", id: "1", tool: "bash", input: { command: "echo hi" } },
    { kind: "return", id: "1", output: "hi", isError: false, exitCode: null },
  ]);
});
