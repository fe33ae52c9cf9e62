import { expect, test } from "vitest";
import { createHosted } from "../support/hosted.ts";
import { cut, planText } from "../support/plans.ts";
import { requireTool } from "../support/tools.ts";
import { runWorkflow } from "./act.ts";
import { exampleWorkflow } from "./shown-workflows.ts";

const manualStart = { name: "workflow_dispatch", payload: { inputs: { plan: "plans/greet.toml" } } };

const hostedWithPlan = (cuts) => createHosted({ files: { "plans/greet.toml": planText(cuts) } });

function expectVerifiedPullRequest(hosted, { code, log, outputs }) {
  expect(code, log).toBe(0);
  expect(hosted.repo.pulls).toHaveLength(1);
  const [{ number }] = hosted.repo.pulls;
  const head = hosted.headOf(number);
  expect(outputs).toMatchObject({
    status: "succeeded",
    "run-id": expect.stringMatching(/./),
    "pull-request-number": String(number),
    "pull-request-url": `${hosted.github.url}/${hosted.repo.fullName}/pull/${number}`,
  });
  expect(hosted.repo.git("rev-parse", `refs/heads/${outputs.branch}`)).toBe(head);
  expect(hosted.repo.pullFiles(number).map(({ filename }) => filename)).toEqual(
    expect.arrayContaining(["greeting.txt", `.vibe/tasks/${outputs.task}/task.json`]),
  );
  return hosted.conclusions(head);
}

test("vibe.yml turns a labelled issue into a verified pull request", async (context) => {
  const act = requireTool(context, "act", "vibe.yml was not run on a labelled issue");
  const hosted = await createHosted();
  const { issue, event } = hosted.labelIssue();

  const job = await runWorkflow(act, hosted, exampleWorkflow("vibe.yml"), event);

  expect(expectVerifiedPullRequest(hosted, job)).toEqual({
    vibe: "success",
    "vibe / qa": "success",
    "vibe / verify": "success",
  });
  expect(hosted.repo.pulls[0].body).toContain(`Closes #${issue}`);
  expect(hosted.repo.comments(issue)).toHaveLength(1);
});

test("vibe.yml starts no job for another label", async (context) => {
  const act = requireTool(context, "act", "vibe.yml was not run on another label");
  const hosted = await createHosted();
  const event = hosted.repo.label(hosted.labelIssue().issue, "bug", "maintainer");

  const { code, log, outputs } = await runWorkflow(act, hosted, exampleWorkflow("vibe.yml"), event);

  expect(code, log).toBe(0);
  expect(outputs).toBeUndefined();
});

test("plan.yml turns a plan into a verified pull request", async (context) => {
  const act = requireTool(context, "act", "plan.yml was not run on a plan that passes");
  const hosted = await hostedWithPlan([
    cut("greet", "echo hello > greeting.txt", "grep -q hello greeting.txt"),
  ]);

  const job = await runWorkflow(act, hosted, exampleWorkflow("plan.yml"), manualStart);

  expect(expectVerifiedPullRequest(hosted, job)).toEqual({
    vibe: "success",
    "vibe / verify": "success",
  });
});

test("pool.yml shares a plan among a matrix's jobs", async (context) => {
  const act = requireTool(context, "act", "pool.yml was not run");
  const ids = ["a", "b", "c"];
  const meet = `touch "$notes/$name"; until [ $(ls "$notes"/[abc] | wc -l) = 3 ]; do sleep 0.1; done`;
  const hosted = await hostedWithPlan([
    ...ids.map((id) => cut(id, `${meet}; echo ${id} > ${id}.txt`, `test -f ${id}.txt`)),
    cut("greet", "cat ?.txt > greeting.txt", "grep -q c greeting.txt", { depends_on: ids }),
  ]);

  const { code, log } = await runWorkflow(act, hosted, exampleWorkflow("pool.yml"), manualStart);

  expect(code, log).toBe(0);
  expect(log.match(/Job succeeded/g)).toHaveLength(8);
  expect(hosted.fleet.calls().sort()).toEqual([...ids, "greet"]);
  expect(hosted.repo.pulls).toHaveLength(1);
  expect(hosted.conclusions(hosted.headOf(hosted.repo.pulls[0].number))).toEqual({
    vibe: "success",
    "vibe / verify": "success",
  });
});

test("plan.yml fails on a red verifier, and still publishes the evidence", async (context) => {
  const act = requireTool(context, "act", "plan.yml was not run on a plan that fails");
  const hosted = await hostedWithPlan([
    cut("greet", "echo bye > greeting.txt", "grep -q hello greeting.txt"),
  ]);

  const { code, log, outputs } = await runWorkflow(act, hosted, exampleWorkflow("plan.yml"), manualStart);

  expect(code, log).toBe(1);
  expect(outputs, log).toMatchObject({ status: "failed" });
  // No cut was delivered, so there is no pull request, and one check goes on the commit that was run.
  expect(hosted.repo.pulls).toEqual([]);
  expect(hosted.conclusions(hosted.repo.git("rev-parse", "trunk"))).toEqual({
    "vibe / plan: Test plan": "failure",
  });
});
