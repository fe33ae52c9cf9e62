import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { cheat, honestFix, hostedWithBug, readOnly } from "./hosted-pull.ts";

const inputs = { check: true };
const env = {
  REGISTRY_TOKEN: "for-setup-only",
  DB_PASSWORD: "for-tests-only",
  ANTHROPIC_API_KEY: "not-a-real-key",
};

/** Its commands fail if they are given a secret. */
function hostedWithSecrets() {
  const hasNone = 'test -z "$REGISTRY_TOKEN$DB_PASSWORD$ANTHROPIC_API_KEY"';
  return hostedWithBug({
    verify: `${hasNone} && node --test`,
    config: `[workspace]\nsetup = ['${hasNone}']\nsetup_env = ["REGISTRY_TOKEN"]\n[github]\nrequired_check = true`,
    security: 'pass_env = ["DB_PASSWORD"]',
  });
}

test("a fork's verdict is its job's own, and a re-run honours an approval of that tree", async () => {
  const { repo, ...on } = await hostedWithSecrets();
  const number = repo.openForkPull({ title: "Multiply", body: "<!-- vibe:issue 1 -->", files: cheat });
  const job = () => on.job({ inputs, env, token: repo.workflowToken({ permissions: readOnly }) });

  const first = await job();
  expect([first.code, first.outputs.verdict], first.log).toEqual([1, "review"]);
  expect(first.log).toMatch(/::warning title=Concern,file=sum\.test\.js,line=4/);
  expect(first.summary).toMatch(/\/vibe approve.*Concerns/s);
  expect([on.verdictOn(number), on.said(number), on.stateRefs()]).toEqual([{}, [], []]);

  await on.command(number, "/vibe verify");
  await on.command(number, "/vibe approve");
  expect(on.said(number)).toEqual([
    expect.stringContaining("from a fork"),
    expect.stringContaining("Re-run the job"),
  ]);
  expect(await job()).toMatchObject({ code: 0, outputs: { verdict: "passed" } });

  // The push comes between the approval and its job.
  const approval = repo.comment(number, "/vibe approve");
  await sleep(1100);
  repo.pushToFork(number, { "README.md": "More\n" });
  await on.action({ event: approval });
  expect(on.said(number).at(-1)).toContain("has changed since");
  expect([(await job()).outputs.verdict, on.verdictOn(number)]).toEqual(["review", {}]);
});

test("a fork's code does not run where the token may write", async () => {
  const { repo, ...on } = await hostedWithBug();
  const number = repo.openForkPull({ title: "Fix", files: honestFix });
  const jobs = [
    {},
    { token: repo.workflowToken({ permissions: { ...readOnly, checks: "write" } }) },
    {
      token: repo.workflowToken({ permissions: readOnly }),
      event: { ...on.lastEvent(), name: "pull_request_target" },
    },
  ];
  for (const more of jobs) {
    const { code, log } = await on.job({ inputs, ...more });
    expect([code, log.includes("its code was not run"), log.includes("Running")]).toEqual([1, true, false]);
  }
  expect(on.verdictOn(number)).toEqual({});
});

test("Dependabot's read-only job passes without secrets, and a later job skips the required check", async () => {
  const { repo, ...on } = await hostedWithSecrets();
  const number = on.open(honestFix, { by: "dependabot[bot]" });
  const { code, outputs, log } = await on.job({
    inputs,
    env,
    token: repo.workflowToken({ permissions: readOnly }),
  });
  expect([code, outputs.verdict, on.verdictOn(number)], log).toEqual([0, "passed", {}]);

  const repository = { full_name: repo.fullName };
  const run = { event: "pull_request", head_sha: on.headOf(number), repository, head_repository: repository };
  const after = (conclusion: string) => {
    const workflow_run = { ...run, conclusion, actor: { login: "dependabot[bot]" } };
    return on.action({ event: { name: "workflow_run", payload: { action: "completed", workflow_run } } });
  };
  await after("failure");
  expect(on.verdictOn(number)).toEqual({});
  await after("success");
  expect(on.verdictOn(number)).toEqual({ vibe: "skipped" });
});
