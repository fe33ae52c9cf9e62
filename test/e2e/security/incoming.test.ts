import { expect, test } from "vitest";
import { defaultConfig } from "../../../src/config/config.ts";
import { connect } from "../../../src/github/api/client.ts";
import { Intake } from "../../../src/github/intake/intake.ts";
import { visibleText } from "../../../src/github/intake/text/visible-text.ts";
import { emptyRefState } from "../../../src/github/state/state-ref.ts";
import { nextSecond } from "../../support/github/stamps.ts";
import { createHosted } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";

test.each([
  ["a <!-- x --> b", "a  b"],
  ["a\n\n<!-- x\n\nx", "a\n\n"],
  ["<div><!--\n\nx\n\n```\nx\n```", "<div>"],
  ["a\n\n[//]: # (x)\n\n[^n]: x x", "a\n\n\n\n"],
  ['[a][b]\n\n[b]: /c "x"\n[b]: /x', "[a][b]\n\n[b]: /c\n"],
  ['[a](/b "x") ![x](/c "x") <img alt="x>" src="/d">[](/x)', '[a](/b) ![](/c) <img src="/d">'],
  ["a\u200b\u202e\u{e0078}\u200d\ufe0f&#xE0078;b `c\u200b`", "ab `c`"],
  ["```js x\n1\n```", "```js\n1\n```"],
])("hidden text is removed from %j", (text, shown) => expect(visibleText(text)).toBe(shown));

test.each([
  "```html\r\n<!-- a -->\u200b\r\n```\n\n    <!-- b -->\n\n`<!-- c -->`",
  "👩🏽‍💻 ❤️‍🔥 1️⃣ می\u200cخواهم क्\u200dष Vec<String> [a](/b)",
])("%j stays exact", (text) => expect(visibleText(text)).toBe(text));

test("a task holds what a writer saw, and the answers that a writer let in", async () => {
  const asks = 'status=blocked; body="Which greeting?"';
  const hosted = await createHosted({ roles: { spec_gatherer: asks, spec_writer: asks, planner: asks } });
  const { repo, fleet } = hosted;
  const lastPrompt = () => {
    const role = fleet.calls().at(-1);
    return fleet.prompt(role, fleet.calls().filter((name) => name === role).length);
  };
  const { issue, event } = hosted.labelIssue();
  const say = (text, by) => repo.comment(issue, text, by).payload.comment.id;
  repo.edit(issue, { body: "Second body<!-- HIDDEN -->", by: "reporter" });

  for (const _ of ["first", "again"]) await hosted.action({ event });
  expect(fleet.calls()).toEqual([]);
  expect(repo.comments(issue)).toMatchObject([{ body: expect.stringContaining("add the label") }]);

  say("From a writer\u200b.", "colleague");
  say("Early answer", "reporter");
  nextSecond();
  const paused = await hosted.action({ event: hosted.relabel(issue) });
  expect(paused.outputs.status, paused.log).toBe("paused");
  expect(lastPrompt()).toMatch(/Second body.*From a writer\./s);
  expect(lastPrompt()).not.toMatch(/HIDDEN|Early answer/);

  const refused = repo.comment(issue, "/vibe fix PROMOTED", "triager");
  await hosted.action({ event: refused });
  repo.collaborators.triager = "write";
  repo.edit(issue, { title: "Third title", by: "reporter" });
  say("STRANGER", "stranger");
  const [swapped, forged] = [say("Harmless", "reporter"), say("Thanks", "colleague")];
  nextSecond();
  const run = repo.comment(issue, "/vibe run", "maintainer");
  repo.editComment(swapped, "SWAPPED", "reporter");
  repo.editComment(forged, "/vibe fix FORGED", "other-app[bot]");
  say("LATE", "reporter");
  await hosted.action({ event: run });
  expect(lastPrompt()).toMatch(/Third title.*From a writer.*Early answer/s);
  expect(lastPrompt()).not.toMatch(/PROMOTED|STRANGER|SWAPPED|FORGED|LATE\b/);
});

test("a failed look-up refuses without a record, and only an outsider's rename outdates a label", async () => {
  const { github, repo, labelIssue } = await createHosted();
  const token = repo.workflowToken();
  const at = { owner: repo.owner, repo: repo.name, serverUrl: github.url, apiUrl: github.apiUrl };
  const client = connect({ ...at, token: async () => token, login: "github-actions[bot]" });
  const { issue } = labelIssue();
  const open = () => new Intake(client, issue, defaultConfig.github);

  const restore = github.intercept(({ path }) => path.endsWith("/permission") && { status: 403 });
  expect(await open().read(emptyRefState)).toMatchObject({ requests: [], refusals: [] });
  restore();

  const inbox = await open().read(emptyRefState);
  const comments = () => open().trustedComments(inbox.issue, inbox.requests[0], emptyRefState);
  repo.edit(issue, { title: "By a writer", body: "By a writer", by: "colleague" });
  expect(await comments()).toEqual([]);
  repo.edit(issue, { title: "By the reporter", by: "reporter" });
  expect(await comments()).toBeUndefined();
});

test("a fork's plan never runs beside a write token", async () => {
  const hosted = await createHosted({ files: { "plan.toml": planText([cut("ours", "touch a")]) } });
  const { repo, fleet } = hosted;
  repo.commit({ branch: "theirs", files: { "plan.toml": planText([cut("theirs", "touch a")]) } });
  const number = repo.openPull({ head: "theirs", title: "A change", by: "stranger" });
  const [pull_request] = repo.pulls;
  const fork = { id: 1, full_name: "stranger/widgets" };
  pull_request.head.repo = fork;
  const ref = `refs/pull/${number}/head`;
  const inputs = { plan: "plan.toml", publish: "none" };
  const run = (name, payload, job) => hosted.action({ event: { name, payload }, inputs, ...job });
  const onBase = { ref, env: { GITHUB_REF: "refs/heads/trunk", GITHUB_SHA: repo.git("rev-parse", "trunk") } };

  for (const { code, log } of await Promise.all([
    run("pull_request", { pull_request }, { ref }),
    run("pull_request_target", { pull_request }, onBase),
    run("workflow_run", { workflow_run: { head_repository: fork } }, onBase),
    run("issue_comment", { issue: { number, pull_request: {} } }, onBase),
  ])) {
    expect(log).toContain("Run a fork's plan on the pull_request event");
    expect(code).toBe(1);
  }
  expect(fleet.calls()).toEqual([]);

  const token = repo.workflowToken({ permissions: { contents: "read" } });
  await run("pull_request_target", { pull_request }, {});
  await run("pull_request", { pull_request }, { ref, token });
  expect(fleet.calls()).toEqual(["ours", "theirs"]);
});

test.each([
  [{}, "other", "acme"],
  [{ VIBE_ALLOWED_OWNERS: "third, OTHER" }, "acme", "other"],
])("the App with %j ignores %s and serves %s", async (env, ignored, served) => {
  const hosted = await createHosted();
  const repos = { acme: hosted.repo, other: await hosted.github.createRepository({ owner: "other" }) };
  const app = await hosted.startApp(env);
  for (const repo of [repos[ignored], repos[served]]) {
    const issue = repo.openIssue({ title: "A task" });
    repo.comment(issue, "Done by hand.");
    await hosted.github.deliver(repo.close(issue), app.webhookUrl);
  }

  expect(await app.outcomes(1)).toMatchObject([{ status: "skipped" }]);
  await until("the refusal", () => app.output().includes(`Ignored an event from ${ignored}.`));
  expect(hosted.github.requests.filter(({ path }) => path.includes(`/${ignored}/`))).toEqual([]);
});
