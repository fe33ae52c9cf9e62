import { describe, expect, test } from "vitest";
import { allGreen } from "../support/hosted.ts";
import { releases } from "./support/fixtures.ts";
import { restoreGitHub } from "./support/github-snapshot.ts";

const [issue, pull] = [1, 2];

/** The release's own pull request and status comment go on, and its commits stay on the branch. */
function expectSamePullRequestReady({ repo, refs, headOf, conclusions }) {
  expect(repo.pulls).toMatchObject([{ number: pull, state: "open", draft: false }]);
  expect(repo.comments(issue).filter(({ body }) => body.includes("<!-- vibe:status"))).toHaveLength(1);
  expect(conclusions(headOf(pull))).toMatchObject(allGreen);
  const released = refs[`refs/heads/${repo.pulls[0].head.ref}`];
  expect(repo.git("merge-base", released, headOf(pull))).toBe(released);
}

describe.for(releases)("the Action goes on from the state refs of release %s", (release) => {
  test("an issue at a gate waits, and once approved is built from its stored plan", async () => {
    const hosted = await restoreGitHub(release, "github-issue-at-gate");
    const { repo, fleet } = hosted;
    const repeated = await hosted.action({ event: hosted.labelled });
    expect([repeated.outputs.status, fleet.calls()], repeated.log).toEqual(["skipped", []]);

    const { outputs, log } = await hosted.action({ event: repo.comment(issue, "/vibe approve") });

    expect(outputs, log).toMatchObject({ status: "succeeded", task: "001-greet-the-user" });
    expect(fleet.calls()).toEqual(["coder", "qa_reviewer"]);
    expect(hosted.fileOf(pull, "greeting.txt")).toBe("hello");
    expectSamePullRequestReady(hosted);
  });

  test("a ready issue is left alone, and takes a request for a change", async () => {
    const hosted = await restoreGitHub(release, "github-issue-ready", {
      qa_fixer: "echo goodbye >> greeting.txt",
    });
    const { repo, fleet } = hosted;
    const writes = hosted.writes();
    const repeated = await hosted.action({ event: hosted.labelled });
    expect([repeated.outputs.status, hosted.writes()], repeated.log).toEqual(["skipped", writes]);

    const { outputs, log } = await hosted.action({ event: repo.comment(pull, "/vibe fix Say goodbye too.") });

    expect(outputs.status, log).toBe("succeeded");
    expect(fleet.calls()).toEqual(["qa_fixer", "qa_reviewer"]);
    expect(hosted.fileOf(pull, "greeting.txt")).toBe("hello\ngoodbye");
    expectSamePullRequestReady(hosted);
  });

  test("the re-run of an unfinished plan's job launches only the cut that is left", async () => {
    const { repo, fleet, run, env, action, pathsOf } = await restoreGitHub(release, "github-plan-unfinished");
    repo.rerun(run.id);
    // A re-run keeps the name that its job had.
    const again = { run: { ...run, attempt: 2 }, env: { ...env, GITHUB_JOB: "vibe" } };

    const { outputs, log } = await action({ inputs: { plan: "plan.toml" }, ...again });

    expect(outputs.status, log).toBe("succeeded");
    expect(fleet.calls()).toEqual(["second"]);
    expect(repo.pulls).toMatchObject([{ draft: false }]);
    expect(pathsOf(repo.pulls[0].number)).toEqual(expect.arrayContaining(["first", "second"]));
  });
});
