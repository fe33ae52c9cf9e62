import { expect, test } from "vitest";
import { gateChangesAfter, openGateBefore } from "../../src/pipeline/decisions/open-gate.ts";

const all = ["spec", "plan", "merge"];

test.for([
  ["plan", {}, "spec"],
  ["build", {}, "plan"],
  ["merge", {}, "merge"],
  ["spec", {}, undefined],
  ["qa", {}, undefined],
  ["fix", {}, undefined],
  ["build", { required: ["merge"] }, undefined],
  ["build", { approved: ["plan"] }, undefined],
  ["build", { approved: ["spec"] }, "plan"],
  ["plan", { hasSpec: false }, undefined],
  ["merge", { isCheckUnsettled: true }, undefined],
  ["build", { isCheckUnsettled: true }, "plan"],
])("before %s, with %j, the open gate is %s", ([phase, facts, gate]) => {
  const usual = { required: all, approved: [], hasSpec: true, isCheckUnsettled: false };
  expect(openGateBefore(phase, { ...usual, ...facts })).toBe(gate);
});

test.for([
  ["spec", []],
  ["plan", ["spec"]],
  ["build", ["spec", "plan"]],
  ["qa", ["spec", "plan"]],
  ["fix", ["spec", "plan"]],
  ["merge", all],
])("after %s, the approvals of %j remain", ([phase, kept]) => {
  expect(gateChangesAfter(phase, { approved_gates: all, rejection: null }).approved_gates).toEqual(kept);
});

test("a rejection lasts until the rejected phase is redone", () => {
  const record = { approved_gates: [], rejection: { gate: "plan" } };
  expect(gateChangesAfter("spec", record).rejection).toEqual({ gate: "plan" });
  expect(gateChangesAfter("plan", record).rejection).toBeNull();
});
