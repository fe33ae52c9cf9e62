import { expect, inject, vi } from "vitest";
import { nextId, setNextId } from "../../support/github/stamps.ts";
import { packObjects, readFixture, unpackObjects } from "./fixtures.ts";
import { createPortableHosted } from "./projects.ts";

/** Calls the stand-in as a workflow does. */
async function call({ github, repo }, path: string, body?: object) {
  const response = await fetch(`${github.apiUrl}/repos/${repo.fullName}${path}`, {
    headers: { authorization: `token ${repo.workflowToken()}`, "content-type": "application/json" },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  const answer = await response.json();
  expect(response.ok, JSON.stringify(answer)).toBe(true);
  return answer;
}

const pick = (from, ...keys: string[]) =>
  Object.fromEntries(keys.filter((key) => from[key] != null).map((key) => [key, from[key]]));

/** What GitHub holds after one job: the refs, and the issue, comments, pull request and checks around them. */
export async function captureGitHub(hosted, run) {
  const { github, repo } = hosted;
  const [issue] = repo.issues;
  const events = issue ? await call(hosted, `/issues/${issue.number}/events`) : [];
  const post = ({ id }, path: string, body) => ({ id, path, body });
  const posts = [
    ...repo.pulls.map((pull) =>
      post(pull, "/pulls", {
        ...pick(pull, "title", "body", "draft"),
        head: pull.head.ref,
        base: pull.base.ref,
      }),
    ),
    ...[...repo.issues, ...repo.pulls].flatMap(({ number }) =>
      repo
        .comments(number)
        .map((comment) => post(comment, `/issues/${number}/comments`, pick(comment, "body"))),
    ),
    ...repo
      .git("rev-list", "--branches")
      .split("\n")
      .flatMap((commit) => repo.checkRuns(commit))
      .map((check) =>
        post(check, "/check-runs", {
          ...pick(check, "name", "head_sha", "external_id", "status", "conclusion"),
          ...(check.output.title && { output: pick(check.output, "title", "summary", "text") }),
        }),
      ),
  ];
  const refs = repo.git("for-each-ref", "--format=%(refname) %(objectname)", "refs/heads", "refs/vibe");
  return {
    runId: run.id,
    nextId: nextId(),
    issue: issue && {
      ...pick(issue, "id", "title", "body"),
      label: pick(
        events.find(({ event }) => event === "labeled"),
        "id",
        "created_at",
      ),
    },
    posts: JSON.parse(JSON.stringify(posts).replaceAll(github.url, "@GITHUB@")),
    refs: Object.fromEntries(refs.split("\n").map((line) => line.split(" "))),
    pack: packObjects(repo.gitDirectory, [hosted.directory, inject("product")]),
  };
}

/** A stand-in that holds all that again, under the same ids, because a state ref refers to them. */
export async function restoreGitHub(release: string, name: string, roles = {}) {
  const { runId, issue, posts, refs, pack, ...snapshot } = readFixture(release, name);
  const hosted = await createPortableHosted({ roles });
  const { github, repo } = hosted;
  const firstFreeId = Math.max(nextId(), snapshot.nextId);
  unpackObjects(repo.gitDirectory, pack);
  for (const [ref, commit] of Object.entries(refs)) repo.git("update-ref", ref, commit);

  let labelled: object | undefined;
  if (issue) {
    vi.setSystemTime(issue.label.created_at);
    setNextId(issue.id);
    const number = repo.openIssue(pick(issue, "title", "body"));
    // The new label itself takes the id before its event's.
    setNextId(issue.label.id - 1);
    labelled = repo.label(number, "vibe", "maintainer");
    vi.useRealTimers();
  }
  setNextId(runId);
  const run = repo.startWorkflowRun();
  repo.endWorkflowRun(run.id);
  for (const { id, path, body } of posts) {
    setNextId(id);
    await call(hosted, path, JSON.parse(JSON.stringify(body).replaceAll("@GITHUB@", github.url)));
  }
  setNextId(firstFreeId);
  return { ...hosted, run, labelled, refs };
}
