import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { freePort } from "../support/app.ts";
import { allGreen, createHosted } from "../support/hosted.ts";
import { until } from "../support/process.ts";
import { requireTool } from "../support/tools.ts";
import { runWorkflow } from "./act.ts";
import { exampleWorkflow } from "./shown-workflows.ts";

async function hostedWithApp() {
  const hosted = await createHosted();
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}`;
  const app = await hosted.startApp({ PORT, VIBE_RUNNER: "actions", VIBE_PUBLIC_URL: url });
  await until("the App's first sweep", () => app.output().includes("Looked for waiting work"));
  const jobs = [];
  hosted.github.onDispatch((job) => jobs.push(job));
  const deliver = (event) => hosted.github.deliver(event, `${url}/api/github/webhooks`);
  return { ...hosted, app, url, jobs, deliver };
}

test("a label leads through the App and vibe-app.yml to a pull request by the App", async (context) => {
  const act = requireTool(context, "act", "vibe-app.yml was not run");
  const hosted = await hostedWithApp();
  const { github, repo, url, jobs, deliver } = hosted;
  const workflow = exampleWorkflow("vibe-app.yml").replace("https://vibe.example.com", url);
  repo.commit({ files: { ".github/workflows/vibe.yml": workflow } });
  const { issue, event } = hosted.labelIssue();

  await deliver(event);
  const [{ run, inputs }] = await until("the dispatch", () => jobs.length > 0 && jobs);
  expect(repo.comments(issue)[0].body).toContain("Queued");
  const start = { name: "workflow_dispatch", payload: { inputs }, run };
  const tokens = new Set();
  github.intercept(({ method, path, headers }) => {
    if (method === "POST" && /\/(pulls|check-runs)$/.test(path)) tokens.add(headers.authorization);
  });
  const { code, log, uploaded } = await runWorkflow(act, hosted, workflow, start);

  expect(code, log).toBe(0);
  expect(repo.pulls).toMatchObject([{ user: { login: "vibe-dispatch[bot]" } }]);
  expect(hosted.conclusions(hosted.headOf(repo.pulls[0].number))).toEqual(allGreen);
  expect(repo.comments(issue)).toMatchObject([{ body: expect.stringContaining("Ready for review") }]);
  expect(readdirSync(uploaded)).toContain("workers");
  expect(tokens.size).toBe(1);
  const [authorization] = tokens;
  expect(log).not.toContain(authorization.split(" ")[1]);
  const afterwards = await fetch(`${github.apiUrl}/repos/${repo.fullName}`, { headers: { authorization } });
  expect(afterwards.status).toBe(401);
});

test("the App asks once for a missing workflow, and spends nothing on strangers or other events", async () => {
  const { github, repo, app, url, jobs, deliver, labelIssue } = await hostedWithApp();
  const { issue, event } = labelIssue();
  for (const count of [1, 2]) {
    await deliver(event);
    await app.outcomes(count);
  }
  expect(repo.comments(issue)).toMatchObject([
    { body: expect.stringContaining(`\`app-url\` to \`${url}\``) },
  ]);

  repo.commit({ files: { ".github/workflows/vibe.yml": exampleWorkflow("vibe-app.yml") } });
  const unauthorised = labelIssue({ by: "triager" });
  await deliver(unauthorised.event);
  await app.outcomes(3);
  expect(repo.comments(unauthorised.issue)).toEqual([]);
  expect(jobs).toEqual([]);

  const spent = github.requests.length;
  await deliver(repo.label(issue, "bug"));
  await deliver(repo.comment(issue, "Thanks!"));
  await app.stop();
  expect(github.requests.slice(spent)).toEqual([]);
});
