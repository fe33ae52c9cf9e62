import { expect, test } from "vitest";
import { settle } from "../../src/worker/settlement.ts";

const claiming = (claim: string) => ({ report: { claim, statement: "" } });
const success = {
  ...claiming("completed"),
  exitCode: 0,
  timedOut: false,
  elapsedMs: 1000,
  mismatches: [],
  lastWords: "",
  refusals: [],
};

test.each([
  [{}, {}, "finalized", "[x]", false],
  [{}, { verifiers: "none" }, "finalized", "[x]", false],
  [{}, { verifiers: "red" }, "needs_attention", "[!]", true],
  [{}, { violations: ["It changed a file."] }, "needs_attention", "[!]", true],
  [{ exitCode: 1 }, {}, "needs_attention", "[!]", true],
  [{ exitCode: null }, {}, "needs_attention", "[!]", true],
  [{ mismatches: ["Wrong run id."] }, {}, "needs_attention", "[!]", true],
  [claiming("partial"), {}, "needs_attention", "[!]", true],
  [claiming("blocked"), {}, "needs_attention", "[!]", false],
  [claiming("failed"), {}, "needs_attention", "[!]", true],
  [claiming("failed"), { verifiers: "red" }, "failed", "[!]", true],
  [claiming("failed"), { verifiers: "none" }, "failed", "[!]", true],
  [{ report: undefined }, {}, "failed", "[!]", true],
  [{ report: undefined, rejectedKey: "Set MY_KEY." }, {}, "failed", "[!]", false],
  [{ timedOut: true }, {}, "failed", "[!]", false],
  [{ timedOut: true }, { onTimeout: "repair" }, "failed", "[!]", true],
  [{ timedOut: true }, { onTimeout: "continue" }, "needs_attention", "[?]", false],
])("success, but for %j and %j, is %s", (outcome, evidence, settlement, marker, repairable) => {
  const settled = settle(
    { ...success, ...outcome },
    { verifiers: "green", violations: [], onTimeout: "fail", ...evidence },
  );
  expect(settled).toMatchObject({ settlement, marker, repairable });
  expect(settled.reasons.length === 0).toBe(settlement === "finalized");
});
