import { expect, test } from "vitest";
import { decideNextStage } from "../../src/pipeline/decisions/next-stage.ts";

const afterQa = {
  isCustomRole: false,
  phase: "qa",
  next: "merge",
  hasEnding: false,
  followed: 0,
  phasesInProfile: 4,
};
const audit = { stage: "audit", isCustomRole: true };

test.for([
  [{ stage: "spec" }, { action: "go_back", to: "spec" }],
  [{ stage: "Build" }, { action: "go_back", to: "build" }],
  [{ stage: "merge" }, { action: "none" }],
  [{ stage: "qa" }, { action: "refuse" }],
  [{ stage: "merge", phase: "build", next: "qa" }, { action: "refuse" }],
  [{ stage: "unknown" }, { action: "refuse" }],
  [audit, { action: "run_custom_role" }],
  [{ ...audit, followed: 11 }, { action: "run_custom_role" }],
  [{ ...audit, followed: 12 }, { action: "refuse" }],
  [{ stage: "spec", followed: 12 }, { action: "refuse" }],
  [{ stage: "spec", hasEnding: true }, { action: "none" }],
  [
    { stage: "plan", phase: "build", hasEnding: true },
    { action: "go_back", to: "plan" },
  ],
])("%j leads to %j", ([facts, decision]) => {
  expect(decideNextStage({ ...afterQa, ...facts })).toMatchObject(decision);
});
