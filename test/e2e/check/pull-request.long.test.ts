import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { killWithDescendants, until } from "../../support/process.ts";
import { cheat, honestFix, hostedWithBug } from "./hosted-pull.ts";

const config = "[github]\ncheck_pull_requests = true";
const green = { vibe: "success", "vibe / verify": "success" };
const concerned = { vibe: "action_required", "vibe / verify": "action_required" };

test("a concern is commented once, accepted for one tree, honoured in the queue, and withdrawn by a push", async () => {
  const { repo, fleet, headOf, ...on } = await hostedWithBug({ config });
  const number = on.open(honestFix);
  const first = await on.job();
  expect([first.code, first.outputs.verdict, on.verdictOn(number), on.said(number)], first.log).toEqual([
    0,
    "passed",
    green,
    [],
  ]);

  const head = on.push({
    ...cheat,
    "negative.test.js": null,
    ".vibe/config.toml": "[pipeline]\nprove = false",
  });
  expect([(await on.job()).outputs.verdict, on.verdictOn(number)]).toEqual(["review", concerned]);
  expect(repo.checkRuns(head).at(-1).annotations).toContainEqual(
    expect.objectContaining({ path: "sum.test.js", start_line: 4, title: "Concern" }),
  );
  expect(on.said(number)).toEqual([expect.stringMatching(/Needs review.*adds.*\/vibe approve/s)]);

  await on.command(number, "/vibe approve", "triager");
  expect(on.verdictOn(number)).toEqual(concerned);
  expect((await on.command(number, "/vibe approve")).outputs.verdict).toBe("passed");
  expect(on.verdictOn(number)).toEqual({ vibe: "success", "vibe / verify": "neutral" });
  expect(on.said(number)).toEqual([expect.stringContaining("accepted by maintainer")]);

  repo.commit({ files: { "NEWS.md": "Other work\n" } });
  const queued = repo.enqueue(number);
  await on.action({ event: queued });
  expect(on.conclusions(queued.payload.merge_group.head_sha).vibe).toBe("success");

  const last = on.push({ "README.md": "More\n" });
  await on.job();
  expect([on.verdictOn(number), headOf(number), fleet.calls()]).toEqual([concerned, last, []]);
  expect(on.said(number)).toEqual([expect.stringContaining(last)]);
  expect(repo.git("log", "--format=%P", `refs/vibe/pulls/${number}`)).toBe("");

  await on.action({ event: repo.close(number) });
  expect(on.stateRefs()).toEqual([]);
  repo.reopen(number);
  await on.job();
  expect([on.verdictOn(number), on.said(number).length]).toEqual([concerned, 1]);
});

test("without the setting, only a writer's command or the input checks a pull request", async () => {
  const { repo, ...on } = await hostedWithBug();
  const number = on.open({ "sum.js": cheat["sum.js"] });
  expect([(await on.job()).outputs.status, on.verdictOn(number)]).toEqual(["skipped", {}]);

  expect((await on.command(number, "/vibe verify", "maintainer", 1)).outputs.verdict).toBe("failed");
  expect(on.verdictOn(number)).toEqual({ vibe: "failure", "vibe / verify": "failure" });
  expect(on.said(number)).toEqual([expect.stringContaining("1 test fails")]);

  on.push(cheat);
  const token = repo.workflowToken({
    permissions: { contents: "read", checks: "write", pull_requests: "write" },
  });
  const { code, outputs, log } = await on.job({ inputs: { check: true }, token });
  expect([code, outputs.verdict, on.verdictOn(number)], log).toEqual([0, "review", concerned]);
  expect(on.said(number)).toEqual([expect.stringContaining("Needs review")]);
});

test("a mistake in the default branch's config fails the check, and is named", async () => {
  const on = await hostedWithBug({ config: `${config}\nlabel = 1` });
  const number = on.open(honestFix);
  const { code, log } = await on.job();
  expect([code, log, on.verdictOn(number)]).toEqual([
    1,
    expect.stringContaining("github.label"),
    { vibe: "failure" },
  ]);
});

/** Its tests wait for as long as the head has a file `hold`, and the test has not let them go. */
async function heldPull() {
  const on = await hostedWithBug({ config, verify: "sh held.sh" });
  const notes = on.fleet.notes;
  const script = `while [ -e hold ] && [ ! -e ${notes}/go ]; do touch ${notes}/held; sleep 0.2; done; node --test`;
  on.repo.commit({ files: { "held.sh": script } });
  const number = on.open({ ...honestFix, hold: "" });
  const job = await on.startAction({ event: on.lastEvent() });
  await until("the check to begin", () => on.fleet.has("held"), 120_000);
  return { on, number, job };
}

test("a newer push stops an older check", async () => {
  const { on, number, job } = await heldPull();
  on.push({ hold: null });
  const [older, newer] = await Promise.all([job.done, on.job()]);
  expect([older.outputs.status, newer.outputs.verdict], older.log + newer.log).toEqual([
    "cancelled",
    "passed",
  ]);
  expect([on.verdictOn(number), on.said(number)]).toEqual([green, []]);
});

test("the sweep takes up a check whose job died", async () => {
  const { on, number, job } = await heldPull();
  await killWithDescendants(job.child.pid);
  await job.done;
  writeFileSync(join(on.fleet.notes, "go"), "");
  const { log } = await on.action({ event: { name: "schedule", payload: {} } });
  expect(on.verdictOn(number), log).toEqual(green);
});

test("the App checks a pull request and its queued commit, takes a click, and leaves a fork alone", async () => {
  const { github, repo, ...on } = await hostedWithBug({ config });
  const app = await on.startApp();
  github.forwardTo(app.webhookUrl);
  const fork = repo.openForkPull({ title: "From a fork", files: honestFix });
  const number = on.open(cheat);
  await app.outcomes(1, 120_000);
  expect(on.verdictOn(number)).toEqual(concerned);

  repo.clickButton(repo.checkRuns(on.headOf(number))[0], "approve");
  await until("the approval", () => on.verdictOn(number).vibe === "success", 120_000);
  const queued = repo.enqueue(number).payload.merge_group.head_sha;
  await until("the queue's check", () => on.conclusions(queued).vibe, 120_000);
  expect([on.conclusions(queued).vibe, on.verdictOn(fork)]).toEqual(["success", {}]);
  repo.merge(number);
  await until("the state to go", () => on.stateRefs().length === 0);
});

test("an approval does not go along to another base branch", async () => {
  const { repo, github, ...on } = await hostedWithBug({ config });
  repo.commit({ branch: "below", files: cheat, by: "colleague" });
  repo.git("branch", "topic", "below");
  on.push({ "new.test.js": 'require("node:test").skip("later");\n' });
  const number = repo.openPull({ title: "Stacked", head: "topic", base: "below", by: "colleague" });
  await on.job();
  await on.command(number, "/vibe approve");
  expect(on.verdictOn(number).vibe).toBe("success");

  await fetch(`${github.apiUrl}/repos/${repo.fullName}/pulls/${number}`, {
    method: "PATCH",
    headers: { authorization: `token ${repo.workflowToken()}`, "content-type": "application/json" },
    body: JSON.stringify({ base: "trunk" }),
  });
  const withoutState = await on.job({ inputs: { check: true, publish: "none" } });
  const withState = await on.job({ inputs: { check: true } });
  expect([withoutState.outputs.verdict, withState.outputs.verdict, on.verdictOn(number)]).toEqual([
    "review",
    "review",
    concerned,
  ]);
});

test("on Vibe's own pull request, the input gives only the job's verdict", async () => {
  const { repo, ...on } = await hostedWithBug();
  const number = on.open(cheat, { branch: "vibe/signs", body: "<!-- vibe:issue 99 -->" });
  const { code, outputs, log } = await on.job({ inputs: { check: true } });
  expect([code, outputs.verdict, on.verdictOn(number), on.said(number), on.stateRefs()], log).toEqual([
    1,
    "review",
    {},
    [],
    [],
  ]);
});
