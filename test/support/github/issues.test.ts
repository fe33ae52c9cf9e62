import { expect, test } from "vitest";
import { at, refusal, scene } from "./test-scene.ts";

test("what people do to an issue shows in its events, in order", async () => {
  const { github, repo, api } = await scene();
  const issue_number = repo.openIssue({ title: "Broken" });
  repo.openIssue({ title: "Unlabelled" });
  const labeled = repo.label(issue_number, "vibe", "triager");
  const listed = await api.issues.listForRepo({ ...at, labels: "VIBE" });
  repo.edit(issue_number, { title: "Very broken" });
  repo.unlabel(issue_number, "vibe");
  repo.close(issue_number);
  repo.reopen(issue_number);

  const { data } = await api.issues.listEvents({ ...at, issue_number });
  expect(data.map(({ event }) => event)).toEqual(["labeled", "renamed", "unlabeled", "closed", "reopened"]);
  expect(data[0]).toMatchObject({ actor: { login: "triager" }, label: { name: "vibe" } });
  expect(data[0].created_at).toMatch(/:\d\dZ$/);
  expect(listed.data.map(({ number }) => number)).toEqual([issue_number]);
  expect(labeled.payload.issue).toMatchObject({ title: "Broken", labels: [{ name: "vibe" }] });
  expect(github.violations).toEqual([]);
});

test("comments name their App, can be edited and reacted to, and come in pages", async () => {
  const { github, repo, api } = await scene();
  const issue = { ...at, issue_number: repo.openIssue({ title: "Broken" }) };
  const comment = {
    ...at,
    comment_id: (await api.issues.createComment({ ...issue, body: "Working" })).data.id,
  };
  await api.issues.updateComment({ ...comment, body: "Done" });
  for (let count = 0; count < 40; count++) repo.comment(issue.issue_number, `Remark ${count}`);

  expect((await api.issues.getComment(comment)).data).toMatchObject({
    body: "Done",
    user: { type: "Bot" },
    performed_via_github_app: { id: github.app.id },
  });
  const react = async () =>
    (await api.reactions.createForIssueComment({ ...comment, content: "eyes" })).status;
  expect([await react(), await react()]).toEqual([201, 200]);
  expect((await api.reactions.listForIssueComment(comment)).data).toHaveLength(1);
  expect((await api.issues.listComments(issue)).data).toHaveLength(30);
  expect(await api.paginate(api.issues.listComments, issue)).toHaveLength(41);
});

test("a comment holds 65,536 characters, whatever their size", async () => {
  const { repo, api } = await scene();
  const issue_number = repo.openIssue({ title: "Broken" });
  const post = (body) => refusal(api.issues.createComment({ ...at, issue_number, body }));
  expect(await post("😀".repeat(65_536))).toBe("accepted");
  expect(await post("x".repeat(65_537))).toMatch(/^422 .*too long/);
});
