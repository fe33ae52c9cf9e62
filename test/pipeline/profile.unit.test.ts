import { expect, test } from "vitest";
import { profileOf } from "../../src/pipeline/decisions/profile.ts";

const full = "spec plan build qa fix merge";
const both = { needs_research: true, needs_critique: true };

test.for([
  ["trivial", both, "plan build qa merge", []],
  ["simple", both, full, []],
  ["standard", {}, full, ["full_spec"]],
  ["standard", { needs_research: true }, full, ["research", "full_spec"]],
  ["standard", { needs_critique: true }, full, ["critique", "full_spec"]],
  ["complex", {}, full, ["research", "critique", "full_spec"]],
])("a %s task with %j", ([complexity, needs, expectedPhases, expectedSteps]) => {
  const { phases, ...steps } = profileOf({ complexity, ...needs });
  expect(phases.join(" ")).toBe(expectedPhases);
  expect(Object.keys(steps).filter((step) => steps[step])).toEqual(expectedSteps);
});
