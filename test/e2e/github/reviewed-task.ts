import { expect } from "vitest";
import { answer } from "../../support/fleet.ts";
import { allGreen } from "../../support/hosted.ts";

const finding = (severity: string, title: string) => ({
  severity,
  title,
  detail: `${title}.`,
  file: "greeting.txt",
  line: 1,
});

/** QA asks for one fix, and then approves with a remark. The fixer's report names its checkout. */
export const rolesWithFixRound = {
  qa_reviewer: `if [ $call = 1 ]; then
${answer({ verdict: "changes_requested", summary: "Too curt.", issues: [finding("high", "Nobody is greeted")] })}
else
${answer({ verdict: "approved", summary: "R1 is met.", issues: [finding("low", "No full stop")] })}
fi`,
  qa_fixer: 'echo "hello, world" > greeting.txt; body="Edited $PWD/greeting.txt"',
};

/** What a labelled issue has to end in, whichever host did the work. */
export function expectReviewedPullRequest(hosted, issue: number, bot: string) {
  const { repo, fleet } = hosted;
  expect(fleet.calls().slice(-5)).toEqual(["planner", "coder", "qa_reviewer", "qa_fixer", "qa_reviewer"]);
  expect(repo.pulls).toMatchObject([{ draft: false, body: expect.stringContaining(`Closes #${issue}`) }]);
  const [{ number }] = repo.pulls;
  const head = hosted.headOf(number);
  expect(hosted.fileOf(number, "greeting.txt")).toBe("hello, world");
  expect(new Set(repo.git("log", "--format=%cn", `trunk..${head}`).split("\n"))).toEqual(new Set([bot]));

  const folder = ".vibe/tasks/001-greet-the-user/";
  const paths = hosted.pathsOf(number);
  const documents = ["spec", "plan", "qa_report_1", "qa_report_2", "verify"].flatMap((name) => [
    `${name}.json`,
    `${name}.md`,
  ]);
  expect(paths).toEqual(
    expect.arrayContaining(
      ["task.json", ...documents, "progress.md", "events.jsonl"].map((name) => folder + name),
    ),
  );
  expect(paths.filter((path) => !path.startsWith(folder))).toEqual(["greeting.txt"]);
  expect(paths.filter((path) => /lock|\.pid|\.tmp/.test(path))).toEqual([]);
  const diff = repo.git("diff", `trunk...${head}`);
  expect(diff).not.toContain(hosted.directory);
  expect(diff).not.toMatch(/"\w*pid"|ghs_/);

  expect(hosted.conclusions(head)).toEqual(allGreen);
  expect(repo.checkRuns(head).flatMap(({ annotations }) => annotations)).toMatchObject([
    { path: "greeting.txt", start_line: 1, annotation_level: "notice", title: "No full stop" },
  ]);
  expect(repo.comments(issue)).toMatchObject([
    { body: expect.stringContaining(`**Ready for review.** See #${number}.`) },
  ]);
}
