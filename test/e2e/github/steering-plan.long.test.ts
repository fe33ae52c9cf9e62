import { expect, test } from "vitest";
import { actionsRunner, dispatchedWorkflow } from "../../support/dispatched-workflow.ts";
import { createHosted } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";

const inputs = { plan: "plan.toml" };
const green = { vibe: "success", "vibe / verify": "success" };
const reads = { mode: "read", mutation: "forbid" };
/** `cat` succeeds whatever the file says, so only the matcher can fail. */
const greet = cut("greet", "echo hello > greeting; body='I chose a short word.'", "", {
  verify: [{ run: "cat greeting", expect: { contains: "hello" } }],
});
const qa_fixer = 'source "$notes/fix"';

/** A plan's job has run, and what a person does on its first pull request. */
async function afterPlan(cuts, { files = {}, config = "", before = (_repo) => {} } = {}) {
  const hosted = await createHosted({
    files: { "plan.toml": planText(cuts), ...files },
    roles: { qa_fixer, answerer: "body='It is short.'" },
    config,
  });
  const { repo, fleet, github } = hosted;
  before(repo);
  const first = await hosted.action({ inputs });
  async function deliver(event) {
    const [calls, comments] = [fleet.calls().length, repo.comments(1)];
    const { outputs, log } = await hosted.action({ event });
    const added = repo.comments(1).filter((comment) => !comments.includes(comment));
    return {
      status: outputs.status,
      calls: fleet.calls().slice(calls),
      said: added.map(({ body }) => body).join("\n"),
      log,
    };
  }
  return {
    ...hosted,
    first,
    deliver,
    say: (text: string) => deliver(repo.comment(1, text)),
    checks: () => hosted.conclusions(hosted.headOf(1)),
    nextFix: (fix: string) => writeFiles(fleet.notes, { fix }),
    push(changed) {
      repo.commit({ branch: first.outputs.branch, files: changed, by: "colleague" });
      return github.deliveries.at(-1);
    },
  };
}

test("a plan's pull request is checked after a push by its stored rules, and is fixed, kept and merged", async () => {
  const review = JSON.stringify({ verdict: "approved", summary: "Fine.", issues: [] });
  const on = await afterPlan([
    greet,
    cut("look", `answer <<<'${review}'`, "true", { ...reads, depends_on: ["greet"] }),
  ]);
  const { repo, fleet, first } = on;
  const folder = `.vibe/tasks/${first.outputs.task}`;
  expect(on.checks(), first.log).toEqual({ ...green, "vibe / qa": "success" });
  expect(repo.pulls[0].body).toMatch(/\*\*greet\*\*: done\n\nI chose a short word/);

  on.nextFix("echo goodbye > farewell");
  const fixed = await on.deliver(repo.review(1, { state: "changes_requested", body: "Say goodbye too" }));
  expect(fixed, fixed.log).toMatchObject({
    status: "succeeded",
    calls: ["qa_fixer"],
    said: expect.stringContaining("Addressed in"),
  });
  expect(fleet.prompt("qa_fixer")).toMatch(/cat greeting[\s\S]*short word[\s\S]*Say goodbye too/);
  expect([on.fileOf(1, "farewell"), on.checks()]).toEqual(["goodbye", green]);

  // The fix is the bot's own commit, and a newer run must still leave it open.
  repo.rerun(first.run.id);
  const again = await on.action({ inputs, run: { ...first.run, attempt: 2 } });
  expect(
    repo.pulls.map(({ state }) => state),
    again.log,
  ).toEqual(["open", "open"]);

  const lax = planText([cut("greet", "true")]);
  const subtasks = [{ id: "s", title: "t", description: "d", status: "done" }];
  repo.edit(1, { by: "colleague", body: "My own words" });
  const pushed = await on.deliver(
    on.push({
      greeting: "bye",
      "plan.toml": lax,
      [`${folder}/plan.dispatch.toml`]: lax,
      [`${folder}/plan.json`]: JSON.stringify({
        task_id: "x",
        approach: "",
        phases: [{ name: "p", subtasks }],
      }),
    }),
  );
  expect([pushed.calls, on.checks()], pushed.log).toEqual([
    [],
    { vibe: "failure", "vibe / verify": "failure" },
  ]);

  on.nextFix("echo hello again > greeting");
  const repaired = await on.say("/vibe run");
  expect([repaired.calls, on.checks()], repaired.log).toEqual([["qa_fixer"], green]);
  expect(repo.pulls[0]).toMatchObject({ draft: false, body: expect.stringContaining("My own words") });

  const asked = await on.say("/vibe ask Why that word?");
  expect(asked, asked.log).toMatchObject({ status: "succeeded", calls: [expect.any(String)] });
  expect(asked.said).toContain("It is short.");

  repo.close(1);
  expect((await on.say("/vibe run")).said).toContain("Reopen it");
  repo.reopen(1);
  repo.commit({ files: { news: "Meanwhile." } });
  const updated = await on.say("/vibe update");
  expect([on.fileOf(1, "news"), on.checks()], updated.log).toEqual(["Meanwhile.", green]);

  const refs = on.stateRefs();
  await on.deliver(repo.merge(1));
  expect(on.stateRefs()).toHaveLength(refs.length - 1);
  expect((await on.say("/vibe verify")).said).toContain("its plan has ended");
}, 180_000);

test("/vibe run resumes a plan from its stored briefs, and keeps a push", async () => {
  const late = {
    ...cut("late", "", "test -f late", { depends_on: ["greet"], brief: "late.md" }),
    prompt: undefined,
  };
  const on = await afterPlan([greet, late], {
    files: { "late.md": '@run [ "$call" = 1 ] || cp greeting late' },
    config: '[github]\ncommits = "tidy"\nrecords = "documents"',
  });
  const { repo, first } = on;
  expect([first.outputs.status, repo.pulls[0].draft], first.log).toEqual(["failed", true]);

  on.push({ mine: "kept", "late.md": "@run touch late other" });
  repo.commit({ files: { news: "Meanwhile." } });
  repo.comment(1, "/vibe update");
  expect(await on.say("/vibe fix it")).toMatchObject({
    calls: [],
    said: expect.stringContaining("have not settled"),
  });
  expect(on.checks().vibe).toBe("failure");

  const resumed = await on.say("/vibe run");
  expect(resumed, resumed.log).toMatchObject({ status: "succeeded", calls: ["late"] });
  expect(["late", "mine", "news"].map((path) => on.fileOf(1, path))).toEqual(["hello", "kept", "Meanwhile."]);
  expect([on.checks(), repo.pulls[0].draft]).toEqual([green, false]);

  repo.rerun(first.run.id);
  const rerun = await on.action({ inputs, run: { ...first.run, attempt: 2 } });
  expect([rerun.code, repo.pulls.length, on.fleet.calls()], rerun.log).toEqual([
    0,
    1,
    ["greet", "late", "late"],
  ]);
}, 120_000);

test("the App steers a plan's pull request that was opened by hand: concerns, a cancel and a push", async () => {
  const on = await afterPlan([greet], {
    files: dispatchedWorkflow,
    config: "[pipeline]\nrequire_proof = true",
    before: (repo) => Object.assign(repo.settings, { actionsMayOpenPulls: false }),
  });
  const { repo, github, fleet, first } = on;
  repo.openPull({ head: first.outputs.branch, title: "By hand", by: "colleague" });
  const shows = (conclusion: string) =>
    until(`a check that says ${conclusion}`, () => on.checks().vibe === conclusion, 40_000);
  expect(on.checks().vibe, first.log).toBe("action_required");

  const approval = repo.comment(1, "/vibe approve");
  const dispatcher = await on.startApp(actionsRunner, "dispatcher");
  await github.deliver(approval, dispatcher.webhookUrl);
  expect(await dispatcher.outcomes(1)).toMatchObject([{ status: "dispatched" }]);
  await dispatcher.stop();

  const app = await on.startApp();
  const send = (delivery) => github.deliver(delivery, app.webhookUrl);
  await send(approval);
  await shows("success");

  on.nextFix("sleep 60");
  await send(repo.comment(1, "/vibe fix Take your time"));
  await until("the fixer", () => fleet.calls().includes("qa_fixer"), 40_000);
  await send(repo.comment(1, "/vibe cancel"));
  await shows("cancelled");

  on.nextFix("touch late");
  on.push({ mine: "kept" });
  await send(repo.comment(1, "/vibe run"));
  // The acceptance was for other code.
  await shows("action_required");
  expect(on.pathsOf(1)).toEqual(expect.arrayContaining(["greeting", "late", "mine"]));
}, 120_000);

test("a plan that only reads shows what it found, and one without state says what to do", async () => {
  const on = await afterPlan([cut("audit", "body='The README names no licence.'", "true", reads)]);
  const { repo, first } = on;
  const [check] = repo.checkRuns(repo.git("rev-parse", "trunk"));
  for (const text of [check.output.summary, first.summary])
    expect(text).toContain("The README names no licence.");
  expect([repo.pulls, on.stateRefs()]).toEqual([[], []]);

  repo.commit({ branch: "vibe/old-plan-1a2b3c4d", files: { old: "work" } });
  repo.openPull({
    head: "vibe/old-plan-1a2b3c4d",
    title: "Old",
    body: "<!-- vibe:plan 1a2b3c4d shared -->",
    by: "colleague",
  });
  const reviewed = await on.deliver(repo.review(1, { state: "changes_requested", body: "No" }));
  expect(reviewed, reviewed.log).toMatchObject({
    calls: [],
    said: expect.stringContaining("Run the plan's workflow again"),
  });
});
