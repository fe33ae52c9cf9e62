import { expect, test } from "vitest";
import { resumeTimeAfter } from "../../src/run/resume-time.ts";
import { createClaudeReader } from "../../src/worker/agents/streams/claude.ts";
import { createCodexReader } from "../../src/worker/agents/streams/codex.ts";
import { outageIn, ProviderOutage } from "../../src/worker/outage.ts";
import { resetStatedIn } from "../../src/worker/reset-time.ts";

const now = new Date(2026, 11, 31, 6, 35).getTime();
const minutes = (count: number) => now + count * 60_000;

test.each([
  [{ message: "Credit balance is too low", status: 400 }, "account"],
  [{ message: "Any words", status: 400, code: "billing_error" }, "account"],
  [{ message: "API Error: 400 You have reached your specified API usage limits.", status: 400 }, "account"],
  [{ message: "You've hit your 5-hour limit · resets 8:35am (UTC)", status: 429 }, "account"],
  [{ message: "You’ve hit your usage limit. Upgrade to Pro" }, "account"],
  [{ message: "Quota exceeded. Check your plan and billing details." }, "account"],
  [{ message: "unexpected status 402 Payment Required: Pay up" }, "account"],
  [{ message: "[API Error: You have exhausted your daily quota on this model.]" }, "account"],
  [{ message: "Any words", status: 429 }, "service"],
  [{ message: "Any words", status: 529 }, "service"],
  [{ message: "exceeded retry limit, last status: 429 Too Many Requests" }, "service"],
  [{ message: "unexpected status 529 <unknown status code>: Any words" }, "service"],
  [{ message: '[API Error: {"error":{"code":503,"message":"Any words"}}]' }, "service"],
  [{ message: "We’re currently experiencing high demand, which may cause temporary errors." }, "service"],
  [{ message: "Selected model is at capacity. Please try a different model." }, "service"],
  [{ message: "stream disconnected before completion: error sending request" }, "service"],
  [{ message: "API Error: Connection dropped (ECONNRESET).", code: "server_error" }, "service"],
  [{ message: "Prompt is too long", status: 400 }, undefined],
  [{ message: "tools.0: rate_limit is not a known field", status: 400 }, undefined],
  [{ message: "unexpected status 404 Not Found: no such model, url: http://127.0.0.1:503/v1" }, undefined],
  [{ message: "unexpected status 403 Forbidden: not in your region" }, undefined],
  [{ message: "error_max_turns" }, undefined],
  [{ message: "error_max_budget_usd", code: "budget_spent" }, undefined],
])("%j is an outage of the %s", (error, cause) => {
  expect(outageIn(error, now)?.cause).toBe(cause);
});

test.each([
  ["You will regain access on 2027-01-01 at 00:00 UTC.", Date.UTC(2027, 0, 1)],
  ["Your limit resets at 2027-01-02T03:04:05Z", Date.UTC(2027, 0, 2, 3, 4, 5)],
  ["purchase more credits or try again at 8:35 AM.", minutes(121)],
  ["or try again at 12:05 PM.", minutes(331)],
  ["or try again at Jan 3rd, 2027 8:35 PM.", new Date(2027, 0, 3, 20, 36).getTime()],
  ["Try again in 1 day 2 hours and 3 minutes.", minutes(1563)],
  ["Your quota will reset after 1h30m0s.", minutes(90)],
  ["Please retry in 30.5s.", now + 30_500],
  ["Please try again in 20ms.", now + 20],
  ["exceeded retry limit. Try again in 5 minutes", minutes(5)],
  ["Try again in a moment.", undefined],
  ["Try again in 5 months.", undefined],
  ["Try again in 999999999 days.", undefined],
  ["You will regain access on 2027-13-45 at 00:00 UTC.", undefined],
])("the reset in %j is %s", (message, time) => {
  expect(resetStatedIn(message, now)).toBe(time);
});

test.each([
  ["account", minutes(90), 0, minutes(90)],
  ["account", minutes(-5), 9, now],
  ["account", minutes(90), 10, undefined],
  ["account", undefined, 0, undefined],
  ["service", undefined, 0, minutes(15)],
  ["service", undefined, 2, minutes(240)],
  ["service", undefined, 3, undefined],
])(
  "an outage of the %s that resets at %s, after %i others, is resumed at %s",
  (cause, resetsAt, earlier, time) => {
    expect(resumeTimeAfter({ cause, resetsAt, message: "" }, earlier, now)).toBe(time);
  },
);

const activitiesOf = (read, ...events: object[]) => events.flatMap((event) => read(JSON.stringify(event)));

test.each([
  ["rejected", 1_798_706_135_000],
  ["allowed_warning", undefined],
])("claude's limit that is %s gives the reset %s", (status, resetsAt) => {
  const activities = activitiesOf(
    createClaudeReader(),
    { type: "rate_limit_event", rate_limit_info: { status, resetsAt: 1_798_706_135 } },
    { type: "assistant", message: { id: "1", content: [] }, error: "rate_limit" },
    { type: "result", subtype: "success", is_error: true, api_error_status: 429, result: "No more" },
  );
  expect(activities.at(-1)).toEqual({
    kind: "error",
    message: "No more",
    status: 429,
    code: "rate_limit",
    resetsAt,
  });
});

test("codex's input is split into what was fresh, read from the cache and written to it", () => {
  const usage = {
    input_tokens: 100,
    cached_input_tokens: 40,
    cache_write_input_tokens: 25,
    output_tokens: 10,
  };
  expect(activitiesOf(createCodexReader(), { type: "turn.completed", usage })).toEqual([
    {
      kind: "usage",
      usage: { input_tokens: 35, cache_read_tokens: 40, cache_write_tokens: 25, output_tokens: 10 },
    },
  ]);
});

test.each([
  ["service", true],
  ["account", false],
] as const)("an outage of the %s names what the allowlist refused: %s", (cause, isNamed) => {
  const outage = { cause, message: "Any words", resetsAt: undefined };
  expect(new ProviderOutage("claude", outage, ["Allow it."]).message.includes("Allow it.")).toBe(isNamed);
});
