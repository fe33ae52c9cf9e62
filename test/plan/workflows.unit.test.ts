import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { defaultConfig } from "../../src/config/config.ts";
import { parsePlan } from "../../src/plan/file/read-plan.ts";
import { workflowGuides } from "../../src/plan/file/workflows.ts";
import { compilePlan } from "../../src/plan/run/compile-plan.ts";
import { codingRules } from "../../src/worker/coding-rules.ts";
import { projectRoot } from "../support/build.ts";
import { cut, planText } from "../support/plans.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

const guides = Object.entries(workflowGuides);

function missionOf(more: object, checkout = "/absent") {
  const { plan } = parsePlan(planText([cut("a", "true", "true", more)]), "plan.toml");
  const [compiled] = compilePlan(plan, { config: defaultConfig, reportsDirectory: "/r", tracker: "/t" });
  return compiled.brief({ checkout, repair: 0, baton: {} }).mission;
}

test("each of the 22 workflows gives its cut its own lines, which the manual quotes", () => {
  const manual = readFileSync(join(projectRoot, "docs/workflows.md"), "utf8");
  expect([...manual.matchAll(/^\| `(\w+)` \| (.+) \|$/gm)].map(([, ...row]) => row)).toEqual(guides);
  expect(guides).toHaveLength(22);
  for (const [workflow] of guides) {
    const mission = missionOf({ workflow });
    expect(guides.filter(([, lines]) => mission.includes(lines)).map(([name]) => name)).toEqual([workflow]);
  }
});

test("a WRITE cut gets the coder's rules and the project's, and a READ cut does not", () => {
  const checkout = scratchDirectory();
  writeFiles(checkout, { "CONTRIBUTING.md": "Be brief." });
  const writing = missionOf({}, checkout);
  expect(writing).toContain(codingRules);
  expect(writing).toMatch(/update that test.*CONTRIBUTING\.md.*## Baton/s);
  const reading = missionOf({ mode: "read", mutation: "forbid" }, checkout);
  expect(reading).toContain("outside it");
  expect(reading).not.toContain(codingRules);
});
