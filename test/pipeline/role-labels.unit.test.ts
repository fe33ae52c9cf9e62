import { expect, test } from "vitest";
import { progressLine } from "../../src/run/host/progress.ts";

test.for([
  [{ type: "agent_started", role: "spec_gatherer", subtask: null }, "the requirements analyst is working"],
  [{ type: "agent_started", role: "audit", subtask: null }, "the audit is working"],
  [
    { type: "retrying", what: "qa_reviewer", attempt: 1, delay_ms: 0 },
    "reviewer: not accepted, attempt 2 begins",
  ],
])("%j is shown as %j", ([event, line]) => {
  expect(progressLine({ event }, undefined)).toBe(`  ${line}`);
});
