import { expect, test } from "vitest";
import { at, refusal, scene } from "./test-scene.ts";

const topic = { ...at, title: "Topic", head: "topic", base: "trunk" };

test("a pull request needs a branch with commits of its own, and no open twin", async () => {
  const { repo, api, client } = await scene();
  const open = (fields = {}) => refusal(api.pulls.create({ ...topic, ...fields }));
  expect(await open()).toMatch(/^422 .*"field":"head"/);
  repo.git("branch", "topic");
  expect(await open()).toMatch(/^422 .*No commits between trunk and topic/);
  repo.commit({ branch: "topic", files: { "c.txt": "3" } });
  expect(await open({ body: "x".repeat(65_537) })).toMatch(/^422 .*too long/);

  Object.assign(repo.settings, { drafts: false, actionsMayOpenPulls: false });
  expect(await open({ draft: true })).toMatch(/^422 .*Draft pull requests/);
  expect(await refusal(client(repo.workflowToken()).pulls.create(topic))).toMatch(/^403 GitHub Actions/);

  expect(await open()).toBe("accepted");
  expect(await open()).toMatch(/^422 .*already exists for acme:topic/);
  await api.pulls.update({ ...at, pull_number: 1, state: "closed" });
  expect(await open()).toBe("accepted");
  expect(await refusal(api.pulls.update({ ...at, pull_number: 1, state: "open" }))).toMatch(/already exists/);

  const list = async (query) => (await api.pulls.list({ ...at, ...query })).data.map(({ number }) => number);
  expect(await list({ head: "acme:topic", state: "all" })).toEqual([2, 1]);
  expect(await list({ head: "acme:other" })).toEqual([]);
});

test("files come from git, and leave out what happened on the base since", async () => {
  const { repo, api } = await scene();
  const files = { "a.txt": "uno\n", "b.txt": null, "c.bin": Buffer.from([0, 1]), "d é.txt": "two\n" };
  repo.commit({ branch: "topic", files });
  const pull_number = (await api.pulls.create(topic)).data.number;
  repo.commit({ files: { "later.txt": "later\n" } });

  expect((await api.pulls.listFiles({ ...at, pull_number })).data).toMatchObject([
    { filename: "a.txt", status: "modified", additions: 1, deletions: 1, patch: "@@ -1 +1 @@\n-one\n+uno" },
    { filename: "c.bin", status: "added", changes: 0 },
    { filename: "d é.txt", status: "renamed", previous_filename: "b.txt" },
  ]);
});

test.each([
  ["merge", 4],
  ["squash", 3],
  ["rebase", 3],
])("merging by %s lands the change and closes the issue", async (method, commits) => {
  const { repo } = await scene();
  const issue = repo.openIssue({ title: "Broken" });
  repo.commit({ branch: "topic", files: { "a.txt": "uno\n" } });
  const number = repo.openPull({ title: "Topic", head: "topic", body: `Closes #${issue}` });
  repo.commit({ files: { "b.txt": "dos\n" } });

  expect(repo.merge(number, { method }).payload).toMatchObject({
    action: "closed",
    pull_request: { merged: true },
  });
  expect([repo.git("show", "trunk:a.txt"), repo.git("show", "trunk:b.txt")]).toEqual(["uno", "dos"]);
  expect(repo.git("rev-list", "--count", "trunk")).toBe(`${commits}`);
  expect(repo.issues[0].state).toBe("closed");
  expect(repo.pullFiles(number)).toMatchObject([{ filename: "a.txt" }]);
});

test("a conflict stops a merge", async () => {
  const { repo } = await scene();
  repo.commit({ branch: "topic", files: { "a.txt": "uno\n" } });
  const number = repo.openPull({ title: "Topic", head: "topic" });
  repo.commit({ files: { "a.txt": "eins\n" } });
  expect(() => repo.merge(number)).toThrow(/CONFLICT.*a\.txt/);
  expect(repo.pulls[0].state).toBe("open");
});

test("GraphQL moves a pull request out of draft and back", async () => {
  const { repo, api } = await scene();
  repo.commit({ branch: "topic", files: { "c.txt": "3" } });
  const { node_id } = (await api.pulls.create({ ...topic, draft: true })).data;
  const mutate = (field, id) =>
    api.graphql(`mutation($id: ID!) { ${field}(input: {pullRequestId: $id}) { clientMutationId } }`, { id });

  await mutate("markPullRequestReadyForReview", node_id);
  expect(repo.pulls[0].draft).toBe(false);
  await mutate("convertPullRequestToDraft", node_id);
  expect(repo.pulls[0].draft).toBe(true);
  await expect(mutate("convertPullRequestToDraft", "PR_unknown")).rejects.toThrow(/Could not resolve/);
});

test("a review is listed with its inline comments", async () => {
  const { repo, api } = await scene();
  repo.commit({ branch: "topic", files: { "c.txt": "3" } });
  const pull = { ...at, pull_number: repo.openPull({ title: "Topic", head: "topic" }) };
  const comments = [{ path: "c.txt", line: 1, body: "Why three?" }];
  const { review } = repo.review(pull.pull_number, { state: "changes_requested", comments }).payload;

  expect(review.state).toBe("changes_requested");
  expect((await api.pulls.listReviews(pull)).data).toMatchObject([
    { id: review.id, state: "CHANGES_REQUESTED" },
  ]);
  expect((await api.pulls.listReviewComments(pull)).data).toMatchObject(comments);
  expect((await api.pulls.listCommentsForReview({ ...pull, review_id: review.id })).data).toMatchObject(
    comments,
  );
});
