import { expect, test } from "vitest";
import { agentsPath } from "../../support/agents.ts";
import { createHosted, stackTrace } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";

const plan = { plan: "plan.toml" };
const planFile = { "plan.toml": planText([cut("one", "touch one", "test -f one")]) };
const badConfig = '[pipeline]\nmax_qa_rounds = "three"';
const configAdvice = /(?<!\/)\.vibe\/config\.toml: pipeline\.max\\?_qa\\?_rounds must be a/;
const readOnly = { contents: "read", issues: "read" };

test.each([
  {
    fault: "a misspelt key in the plan",
    files: { "plan.toml": planText([cut("one", "true", "true", { depends_no: [] })]) },
    inputs: plan,
    says: /file=plan\.toml,line=\d+::.*depends_no.*depends_on/,
  },
  { fault: "a plan that is not there", inputs: { plan: "nope.toml" }, says: /nope\.toml/ },
  { fault: "a bad config, for a plan", config: badConfig, inputs: plan, says: configAdvice },
  { fault: "a bad config, for an issue", config: badConfig, says: configAdvice },
  { fault: "a bad input", inputs: { publish: "yes" }, says: /input publish must be pr, checks or none/ },
  { fault: "a wrong token, for a plan", inputs: { ...plan, "github-token": "wrong" }, says: /github-token/ },
  { fault: "a wrong token, for an issue", inputs: { "github-token": "wrong" }, says: /github-token/ },
  { fault: "a token that cannot push", permissions: readOnly, says: /contents.*write/ },
])(
  "the Action explains $fault, and launches nothing",
  async ({ files, config, inputs, permissions, says }) => {
    const hosted = await createHosted({ files: files ?? planFile, config });
    const token = hosted.repo.workflowToken({ permissions });

    const { code, log, outputs } = await hosted.action({ event: hosted.labelIssue().event, inputs, token });

    expect(log).toMatch(says);
    expect(log).not.toMatch(stackTrace);
    expect([code, outputs.status]).toEqual([1, "failed"]);
    expect(hosted.fleet.calls()).toEqual([]);
  },
);

test("a job that may not publish is told what to allow, and its re-run publishes without working again", async () => {
  const hosted = await createHosted({ files: planFile });
  const { repo } = hosted;
  const token = repo.workflowToken({ permissions: { contents: "write", pull_requests: "write" } });

  repo.settings.actionsMayOpenPulls = false;
  const first = await hosted.action({ inputs: plan });
  expect(first).toMatchObject({ code: 0, log: expect.stringMatching(/::warning::.*Settings > Actions/) });
  expect(first.summary).toContain(`/compare/trunk...${first.outputs.branch}?expand=1`);
  expect(hosted.conclusions(repo.git("rev-parse", first.outputs.branch))).toMatchObject({ vibe: "success" });
  const rerun = (attempt: number, job = {}) => {
    repo.rerun(first.run.id);
    return hosted.action({ inputs: plan, run: { ...first.run, attempt }, ...job });
  };

  repo.settings.actionsMayOpenPulls = true;
  const refused = await rerun(2, { token });
  expect(refused).toMatchObject({ code: 1, log: expect.stringContaining("needs checks: write") });
  expect(refused.outputs["pull-request-number"]).toBe("1");

  const again = await rerun(3);
  expect(again.code, again.log).toBe(0);
  expect(hosted.fleet.calls()).toEqual(["one"]);
  expect(repo.pulls).toHaveLength(1);
  expect(hosted.conclusions(hosted.headOf(repo.pulls[0].number))).toMatchObject({ vibe: "success" });
});

test("the App explains a bad config, a missing key and a fault of GitHub's on the issue, in one status comment", async () => {
  const hosted = await createHosted({ config: badConfig });
  const { github, repo, fleet } = hosted;
  const app = await hosted.startApp({ PATH: `${agentsPath}:${process.env.PATH}` });
  const { issue } = hosted.labelIssue();
  let jobs = 0;
  const commentAfterLabel = async () => {
    await github.deliver(hosted.relabel(issue), app.webhookUrl);
    await app.outcomes(++jobs);
    expect(repo.comments(issue).filter(({ body }) => body.startsWith("<!-- vibe:status"))).toHaveLength(1);
    // The first failure opens the status comment, and the second is a new one. A fault of GitHub's is tried again.
    expect(repo.comments(issue)).toHaveLength(Math.min(jobs, 2));
    return repo.comments(issue)[0].body;
  };

  expect(await commentAfterLabel()).toMatch(configAdvice);

  repo.commit({ files: { ".vibe/config.toml": 'default_agent = "claude"' } });
  expect(await commentAfterLabel()).toMatch(/Set ANTHROPIC\\?_API\\?_KEY/);
  expect(app.output()).not.toMatch(stackTrace);

  repo.commit({ files: fleet.files() });
  const restore = github.intercept(({ path }) => path.endsWith("/check-runs") && { status: 400 });
  expect(await commentAfterLabel()).toMatch(/Failed[\s\S]*Injected fault/);

  restore();
  expect(await commentAfterLabel()).toContain("Ready for review");
});

test.each([
  ["VIBE_RUNNER", "cloud"],
  ["VIBE_CONCURRENCY", "0"],
  ["WEBHOOK_SECRET", ""],
])("the App does not start with a bad %s, and names it", async (variable, value) => {
  const hosted = await createHosted();

  const refusal = await hosted.startApp({ [variable]: value }).catch((error) => error.message);

  expect(refusal).toMatch(new RegExp(`${variable} must`));
  expect(refusal).not.toMatch(stackTrace);
});
