import { once } from "node:events";
import { createServer } from "node:http";
import { createNodeMiddleware, Probot } from "probot";
import { expect, onTestFinished, test } from "vitest";
import { hasDescription } from "./openapi.ts";
import { at, refusal, scene } from "./test-scene.ts";

test("Probot accepts a signed delivery and answers as the App", async () => {
  const { github, repo } = await scene();
  const probot = new Probot({
    appId: github.app.id,
    privateKey: github.app.privateKey,
    secret: github.app.webhookSecret,
    baseUrl: github.apiUrl,
    logLevel: "fatal",
  });
  const app = (bot) =>
    bot.on("issues.labeled", (context) =>
      context.octokit.rest.issues.createComment(context.issue({ body: "On it" })),
    );
  const server = createServer(await createNodeMiddleware(app, { probot, webhooksPath: "/hook" }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/hook`;

  const number = repo.openIssue({ title: "Broken" });
  expect(await github.deliver(repo.label(number, "vibe"), url)).toBe(200);
  github.forwardTo(url);
  repo.label(number, "bug");

  expect(await github.forwarded()).toEqual([200, 200]);
  expect(repo.comments(number).map(({ user }) => user.login)).toEqual(
    Array(2).fill(`${github.app.slug}[bot]`),
  );
  expect(github.violations).toEqual([]);
});

test.runIf(hasDescription())(
  "a request that departs from the OpenAPI description is a violation",
  async () => {
    const { github, repo, api } = await scene();
    const run = { ...at, name: "vibe", head_sha: repo.git("rev-parse", "trunk") };
    expect(await refusal(api.checks.create({ ...run, conclusion: "green" }))).toMatch(/^422/);
    expect(await refusal(api.checks.create({ ...run, externalId: "1" }))).toMatch(/^422/);
    expect(await refusal(api.pulls.list({ ...at, state: "merged" }))).toMatch(/^422/);
    expect(github.violations).toEqual([
      expect.stringContaining("body/conclusion"),
      expect.stringContaining('"externalId"'),
      expect.stringContaining("query/state"),
    ]);
  },
);

test("a route that the stand-in lacks is a violation", async () => {
  const { github, api } = await scene();
  expect(await refusal(api.repos.listTags(at))).toMatch(/^422/);
  expect(github.violations).toEqual(["GET /repos/acme/widgets/tags: The stand-in has no such route."]);
});

test("an interceptor can fail a write, or lose the reply to one that took effect", async () => {
  const { github, repo, api } = await scene();
  const issue_number = repo.openIssue({ title: "Broken" });
  const post = (body) => refusal(api.issues.createComment({ ...at, issue_number, body }));
  const stop = github.intercept(({ body }) => (body.body === "failed" ? { status: 502 } : "drop"));

  expect(await post("failed")).toMatch(/^502/);
  expect(await post("lost")).not.toBe("accepted");
  stop();
  expect(await post("plain")).toBe("accepted");
  expect(repo.comments(issue_number).map(({ body }) => body)).toEqual(["lost", "plain"]);
  expect(github.requests).toMatchObject([{ status: 502 }, { status: 201, dropped: true }, { status: 201 }]);
});

test("a workflow run ends, and is run again", async () => {
  const { repo, api } = await scene();
  const { id } = repo.startWorkflowRun();
  const read = async () => (await api.actions.getWorkflowRun({ ...at, run_id: id })).data;
  repo.endWorkflowRun(id, "cancelled");
  expect(await read()).toMatchObject({ status: "completed", conclusion: "cancelled", run_attempt: 1 });
  repo.rerun(id);
  expect(await read()).toMatchObject({ status: "in_progress", conclusion: null, run_attempt: 2 });
});

test("a pull request's page shows its files, checks, annotations and comments", async () => {
  const { repo, api } = await scene();
  const head_sha = repo.commit({ branch: "topic", files: { "c.txt": "3\n" } }).payload.after;
  repo.comment(repo.openPull({ title: "Topic", head: "topic" }), "Looks fine");
  const annotations = [
    { path: "c.txt", start_line: 1, end_line: 1, annotation_level: "notice", message: "Odd" },
  ];
  const output = { title: "Passed", summary: "All green", annotations };
  await api.checks.create({ ...at, name: "vibe", head_sha, conclusion: "success", output });

  const page = await (await fetch(repo.pulls[0].html_url)).text();
  for (const line of [
    "#1 Topic",
    "c.txt (+1 -0)",
    "[success] vibe",
    "notice at c.txt:1: Odd",
    "Looks fine",
  ]) {
    expect(page).toContain(line);
  }
});
