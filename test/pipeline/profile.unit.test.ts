import { expect, test } from "vitest";
import { complexityByKeyword, profileOf } from "../../src/pipeline/decisions/profile.ts";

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

test.for([
  ["Fix a typo", "trivial"],
  ["Rename the parser", "simple"],
  ["Add typography", undefined],
  ["Which colour is the button?", undefined],
  ["Colours\nWhere are they set", undefined],
  ["Question: the warning about comments", undefined],
  ["Explain the wording of the error", undefined],
  ["[docs] why is this a warning", undefined],
  ["Fix a typo in /search?q=a, which is shown twice", "trivial"],
  [`Fix a typo ${"and more ".repeat(15)}`, undefined],
])("%j is sized by keyword as %s", ([text, complexity]) => {
  expect(complexityByKeyword(text)).toBe(complexity);
});
