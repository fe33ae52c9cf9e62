import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createHosted } from "../../support/hosted.ts";
import { expectReviewedPullRequest, rolesWithFixRound } from "./reviewed-task.ts";

test("the Action turns a labelled issue into a pull request, with no App", async () => {
  const hosted = await createHosted({ roles: rolesWithFixRound });
  const { issue, event } = hosted.labelIssue();

  const { code, log, outputs, summary } = await hosted.action({ event });

  expect(code, log).toBe(0);
  expectReviewedPullRequest(hosted, issue, "github-actions[bot]");
  const [{ number }] = hosted.repo.pulls;
  expect(outputs).toMatchObject({
    status: "succeeded",
    task: "001-greet-the-user",
    "run-id": JSON.parse(hosted.fileOf(number, `.vibe/tasks/${outputs.task}/run.json`)).run_id,
    "pull-request-number": String(number),
    "pull-request-url": `${hosted.github.url}/acme/widgets/pull/${number}`,
  });
  expect(hosted.repo.git("rev-parse", outputs.branch)).toBe(hosted.headOf(number));
  expect(readFileSync(outputs["result-path"], "utf8")).toContain(outputs["run-id"]);
  expect(readdirSync(outputs["artifacts-path"], { recursive: true }).join()).toContain("transcript.log");
  expect(summary).toContain("Ready for review");
  expect(summary).toContain("✓ `grep -q hello greeting.txt`");

  const writes = hosted.writes();
  expect(await hosted.action({ event })).toMatchObject({ code: 0, outputs: { status: "skipped" } });
  expect(hosted.writes()).toEqual(writes);
});

test("the Action starts nothing for someone who cannot write", async () => {
  const hosted = await createHosted();

  const step = await hosted.action({ event: hosted.labelIssue({ by: "triager" }).event });

  expect(step).toMatchObject({ code: 0, outputs: { status: "skipped" } });
  expect([...hosted.fleet.calls(), ...hosted.writes(), ...hosted.stateRefs()]).toEqual([]);
});

test.each([
  ["claims success beside a red verifier", "echo goodbye > greeting.txt"],
  ["does the work and writes no report", "echo hello > greeting.txt; exit 0"],
  ["passes only by an ignored file", "echo greeting.txt > .gitignore; echo hello > greeting.txt"],
])("a coder that %s gets no green check and no exit 0, though QA approves", async (_, coder) => {
  const config = "[pipeline]\nmax_subtask_attempts = 1\nmax_validation_fix_attempts = 0";
  const hosted = await createHosted({ roles: { coder }, config });
  const { issue, event } = hosted.labelIssue();

  const { code, log } = await hosted.action({ event });

  expect(hosted.repo.pulls, log).toMatchObject([{ draft: true }]);
  const conclusions = hosted.conclusions(hosted.headOf(hosted.repo.pulls[0].number));
  expect(conclusions["vibe / verify"]).toBe("failure");
  expect(Object.values(conclusions)).not.toContain("success");
  expect(hosted.repo.comments(issue)).toMatchObject(
    ["status", "notice"].map((kind) => ({ body: expect.stringMatching(`^<!-- vibe:${kind} (?![^]*Ready)`) })),
  );
  expect(code, log).toBe(1);
});
