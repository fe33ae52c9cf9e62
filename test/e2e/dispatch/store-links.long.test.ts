import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";

test("the project and each cut link to the store, and no commit or verifier sees a change", async () => {
  const project = createProject();
  const isClean = 'test -z "$(git status --porcelain)"';
  const readsStore =
    "cat .vibecrafted/reports/*-a-*report.md .vibecrafted/plans/dispatch/*/tracker.md > $notes/read";
  const { code, result } = await project.dispatch(
    planText([
      cut("a", "touch a", isClean),
      cut("b", `${readsStore}; touch b; git add -f .; git commit -qm All`, isClean, { depends_on: ["a"] }),
      cut("looks", "test -d .vibecrafted/plans/dispatch || status=failed", isClean, {
        mode: "read",
        mutation: "forbid",
      }),
    ]),
  );

  expect(code, JSON.stringify(result.cuts)).toBe(0);
  expect(project.fleet.read("read")).toMatch(/claim: done.*# Test plan/s);
  expect(
    project.git("log", "--format=", "--name-only", `main..${result.branch}`).split(/\n+/).sort(),
  ).toEqual(["a", "b"]);
  const report = join(project.root, ".vibecrafted/reports", basename(result.cuts[0].report));
  expect(readFileSync(report, "utf8")).toContain("claim: done");
  expect(project.git("status", "--porcelain")).not.toContain(".vibecrafted");
});
