import { expect, test } from "vitest";
import { approval, planOf, subtask } from "../../support/fleet.ts";
import { allGreen } from "../../support/hosted.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { createSteered } from "./steered-task.ts";

const pushesOf = ({ github }) =>
  github.requests.filter(({ path }) => path.endsWith("/git-receive-pack")).length;

test("a locked issue is worked on in 8 pushes, and is steered without its marker after a transfer", async () => {
  const task = await createSteered();
  const { repo, github, deliver } = task;
  repo.lock(task.issue);

  const { status, log } = await deliver(task.event);

  expect([status, pushesOf(task)], log).toEqual(["succeeded", 8]);
  expect(log).toContain("issue is locked");
  expect(log).not.toContain("The token must be valid");
  const { number } = task.pull();
  expect(repo.comments(number)).toMatchObject([{ body: expect.stringContaining("Ready for review") }]);

  const other = await github.createRepository({ name: "other" });
  other.openIssue({ title: "Moved here" });
  repo.transfer(task.issue, `${github.apiUrl}/repos/acme/other/issues/1`);
  repo.edit(number, { body: "My own words." });
  repo.settings.pushFaults.push("Internal Server Error", "failure");
  const fixed = await deliver(repo.comment(number, "/vibe fix More."));
  const fixCommit = repo.git("log", "-1", "--format=%H", task.head(), "--", ":!.vibe");
  expect(fixed.said, fixed.log).toContain(`Addressed in ${fixCommit}`);
  expect(task.pull().body).toMatch(/vibe:issue.*My own words/s);

  // Neither that issue nor one that GitHub cannot serve keeps the sweep from a third.
  repo.edit(number, { body: "My own words." });
  repo.comment(number, "/vibe verify");
  const broken = task.labelIssue({ title: "Broken" }).issue;
  github.intercept(({ path }) => path.endsWith(`/issues/${broken}/events`) && { status: 422 });
  const swept = await deliver({ name: "schedule", payload: {} });
  expect(swept.log).toContain(`#${broken} could not be read`);
  expect(swept.said).toContain("Ready for review");
});

test("a branch that falls behind on workflows is merged, verified and pushed, as a team's rules want it", async () => {
  const work = "echo hello > greeting.txt; echo true > run.sh; chmod +x run.sh; ln -s run.sh link";
  const task = await createSteered({
    config: `[github]
records = "none"
commits = "tidy"
sign_commits = true
pull_request_labels = ["bot"]
reviewers = ["colleague", "nobody", "@acme/core"]`,
    files: { ".github/workflows/ci.yml": "on: push\n" },
    roles: {
      planner: planOf([
        subtask("Greet", work, ["grep -q hello greeting.txt"]),
        subtask("More", "touch more", ["test -f more"]),
      ]),
      qa_reviewer: `until [ -e "$notes/go" ]; do sleep 0.05; done\n${approval}`,
    },
  });
  const { repo, fleet, deliver } = task;
  const running = deliver(task.event);
  await until("QA", () => fleet.calls().includes("qa_reviewer"));
  expect(task.pull()).toMatchObject({ draft: true, labels: [{ name: "bot" }] });
  expect(task.pull().requested_reviewers).toBeUndefined();
  repo.commit({ files: { ".github/workflows/ci.yml": "on: pull_request\n" } });
  writeFiles(fleet.notes, { go: "" });
  const { status, log } = await running;

  expect(status, log).toBe("succeeded");
  expect(task.checks()).toMatchObject({ vibe: "success", "vibe / verify": "success" });
  expect(task.pull()).toMatchObject({
    requested_reviewers: [{ login: "colleague" }],
    requested_teams: [{ slug: "core" }],
  });
  expect(log).toContain("nobody was not asked to review");
  expect(repo.git("ls-tree", "--format=%(objectmode)", task.head(), "link", "run.sh")).toBe("120000\n100755");

  await deliver(repo.comment(task.pull().number, "/vibe fix More."));
  const commits = repo.git("rev-list", `trunk..${task.head()}`).split("\n");
  expect(commits.map(repo.isSigned)).toEqual([true, true, true]);
  expect(task.pathsOf(task.pull().number)).toEqual(["fixes.txt", "greeting.txt", "link", "more", "run.sh"]);
  expect(task.checks()).toEqual(allGreen);

  await deliver(repo.merge(task.pull().number, { method: "squash" }));
  const [, records, ...rest] = task.stateRefs();
  expect([records, rest]).toEqual([expect.stringMatching(/^refs\/vibe\/records\//), []]);
  expect(repo.git("ls-tree", "-r", "--name-only", records)).toContain("qa_report_2.md");
});

test("commits that GitHub does not sign are said to be unsigned", async () => {
  const task = await createSteered({ config: "[github]\nsign_commits = true" });

  await task.action({ event: task.event, inputs: { "github-token": task.repo.personalToken() } });

  expect(task.file("greeting.txt")).toBe("hello");
  expect(task.statusComment()).toContain("The commits are not signed");
});
