import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answer } from "../../support/fleet.ts";
import { until } from "../../support/process.ts";
import { honestFix, hostedWithBug } from "./hosted-pull.ts";

const redTest = { "negative.test.js": honestFix["negative.test.js"] };
const repair = "sed -i 's/Math.abs(b)/b/' sum.js";

test("QA reviews against the description and the linked issue, and a fix is one commit on top", async () => {
  const finding = {
    severity: "high",
    title: "Still absolute",
    detail: "b loses its sign.",
    file: "sum.js",
    line: 1,
  };
  const qa_reviewer = answer({
    verdict: "changes_requested",
    summary: "The bug is still there.",
    issues: [finding],
  });
  const { repo, fleet, headOf, ...on } = await hostedWithBug({ roles: { qa_reviewer, qa_fixer: repair } });
  const issue = repo.openIssue({ title: "Wrong sums", body: "Two and minus one gives three." });
  const number = on.open(redTest, { body: `Handles signs. Fixes #${issue}` });
  const authors = headOf(number);

  await on.command(number, "/vibe review", "stranger");
  expect(fleet.calls()).toEqual([]);
  await on.command(number, "/vibe review", "maintainer", 1);
  expect(fleet.prompt("qa_reviewer")).toMatch(/Handles signs.*minus one gives three.*adds a negative/s);
  expect([on.verdictOn(number)["vibe / qa"], headOf(number)]).toEqual(["failure", authors]);
  expect(repo.checkRuns(authors).at(-1).annotations).toMatchObject([
    { path: "sum.js", title: "Still absolute" },
  ]);

  await on.command(number, "/vibe fix keep the sign");
  expect(fleet.prompt("qa_fixer")).toMatch(/keep the sign.*Still absolute/s);
  expect(repo.git("log", "-1", "--format=%P %s", headOf(number))).toBe(`${authors} keep the sign`);
  expect(on.pathsOf(number)).toEqual(["negative.test.js", "sum.js"]);
  expect(on.verdictOn(number)).toEqual({ vibe: "success", "vibe / verify": "success" });
  expect(on.said(number)).toEqual([expect.stringContaining(`Addressed in ${headOf(number)}`)]);

  // Reopening finds no state, and must not take the old commands for new ones.
  await on.action({ event: repo.close(number) });
  repo.reopen(number);
  await on.action({ inputs: { issue: number } });
  expect(fleet.calls()).toEqual(["qa_reviewer", "qa_fixer"]);
});

test("a fix that skips a test is not pushed, and is kept for the next one", async () => {
  const skip = "sed -i 's/^test(/test.skip(/' negative.test.js";
  const roles = { qa_fixer: `if [ $call -le 2 ]; then ${skip}; else ${repair}; fi` };
  const { fleet, headOf, ...on } = await hostedWithBug({ roles });
  const number = on.open(redTest);
  const authors = headOf(number);

  await on.command(number, "/vibe fix make it green", "maintainer", 1);
  expect([headOf(number), on.verdictOn(number).vibe, fleet.calls().length]).toEqual([authors, "failure", 2]);
  expect(on.said(number)).toEqual([expect.stringMatching(/was not pushed.*\+test\.skip/s)]);

  await on.command(number, "/vibe fix without skipping");
  expect(fleet.prompt("qa_fixer", 3)).toContain("+test.skip");
  expect(on.fileOf(number, "negative.test.js")).not.toContain("skip");
});

test.for([
  ["a push meanwhile stays below the fix", false, "Addressed in"],
  ["what a force-push took out does not come back", true, "force-pushed"],
])("%s", async ([, isForced, reply]) => {
  const qa_fixer = `touch $notes/working; until [ -e $notes/go ]; do sleep 0.2; done; ${repair}`;
  const { repo, fleet, headOf, ...on } = await hostedWithBug({ roles: { qa_fixer } });
  const number = on.open({ ...redTest, "customers.csv": "private\n" });
  const job = await on.startAction({ event: repo.comment(number, "/vibe fix keep the sign") });
  await until("the fixer", () => fleet.has("working"), 120_000);
  if (isForced) repo.git("update-ref", "refs/heads/topic", "trunk");
  const pushed = on.push({ ...redTest, "NEWS.md": "Signs\n" });
  writeFileSync(join(fleet.notes, "go"), "");

  const { log } = await job.done;
  expect(on.said(number), log).toEqual([expect.stringContaining(reply)]);
  expect(repo.git("rev-parse", `${headOf(number)}${isForced ? "" : "^"}`)).toBe(pushed);
  expect(fleet.calls()).toEqual(["qa_fixer"]);
});
