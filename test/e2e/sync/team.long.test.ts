import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { releases } from "../../release/support/fixtures.ts";
import { restoreGitHub } from "../../release/support/github-snapshot.ts";
import { agentsPath } from "../../support/agents.ts";
import { planOf, subtask } from "../../support/fleet.ts";
import { createHosted } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";
import { killWithDescendants, until } from "../../support/process.ts";
import { withBubblewrap } from "../../support/sandbox.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";
import { openTui } from "../../support/tmux.ts";
import { honestFix, hostedWithBug } from "../check/hosted-pull.ts";
import { cloneOf } from "./reader.ts";

const hold = 'touch "$notes/held"; while [ ! -e "$notes/go" ]; do sleep 0.2; done';
const pathsIn = ({ changed_files }) => changed_files.files.map(({ path }) => path);

test("an issue's task is followed from its run to its merge, and nothing here can change it", async (context) => {
  const planner = planOf([
    subtask("Greet", "echo hello > greeting.txt", ["test -f greeting.txt"]),
    subtask("Part", `${hold}; echo bye > parting.txt`, ["test -f parting.txt"]),
  ]);
  const hosted = await createHosted({ roles: { planner }, config: '[github]\nrecords = "documents"' });
  const { repo, fleet, github } = hosted;
  const me = await cloneOf(hosted, "--filter=blob:none");
  me.git("tag", "mine");
  const { event } = hosted.labelIssue();
  const job = await hosted.startAction({ event });
  await until("the second subtask", () => fleet.has("held"), 240_000);
  const [own, since] = [me.own(), github.requests.length];

  const first = await me.json("sync");
  expect(first).toMatchObject({
    tasks: 1,
    running: 1,
    added: 1,
    warnings: [expect.stringContaining("GITHUB_TOKEN")],
  });
  expect(me.own()).toEqual(own);
  expect(github.requests.slice(since).filter(({ path }) => path.endsWith("/git-receive-pack"))).toEqual([]);
  const running = (await me.vibe("task", "show", "1")).stdout;
  for (const text of [/running build.*synced /, /done +Greet/, "`/vibe cancel`"])
    expect(running).toMatch(text);

  const page = `${github.url}/${repo.fullName}/pull/2`;
  for (const [command, way] of [
    ["run 1 --resume", "`/vibe run`"],
    ["cancel 1", "`/vibe cancel`"],
    ["approve 1", "`/vibe approve`"],
    ["reject 1 --reason no", "`/vibe reject <reason>`"],
    ["answer 1 yes", "Answer in a comment"],
    ["fix 1 this", "`/vibe fix <text>`"],
    ["verify 1", "`/vibe verify`"],
    ["task discard 1 --yes", "`/vibe cancel`"],
    ["pr 1", "Its pull request is"],
  ]) {
    const { code, stderr } = await me.vibe(...command.split(" "));
    expect([code, stderr.includes(way), stderr.includes(page)], stderr).toEqual([1, true, true]);
  }

  const api = await me.serve();
  expect(JSON.parse((await api("/tasks")).text)).toMatchObject([
    { running: true, synced: { pull_request: 2 } },
  ]);
  expect((await api("/tasks/1/diff?path=greeting.txt")).text).toContain("hello");
  for (const move of ["run", "cancel", "approve", "reject"])
    expect(await api(`/tasks/1/${move}`, { reason: "No." })).toEqual({
      status: 409,
      text: expect.stringContaining(page),
    });

  const tui = await openTui(context, me);
  await tui.shows("Greet the user", "Working", "read-only, synced");
  tui.press("c");
  await tui.shows("read-only here. Run `vibe sync`");

  await killWithDescendants(job.child.pid);
  await job.done;
  await me.startVibe(["sync"], { GITHUB_TOKEN: repo.workflowToken() }).done;
  expect(await me.states()).toEqual([[1, "interrupted"]]);
  await tui.shows("the run was interrupted");

  writeFileSync(join(fleet.notes, "go"), "");
  await hosted.action({ event: repo.comment(1, "/vibe run") });
  expect(await me.json("sync")).toMatchObject({ tasks: 1, running: 0, updated: 1, warnings: [] });
  expect(JSON.parse((await api("/tasks")).text)).toMatchObject([{ state: { name: "ready" } }]);
  expect((await me.json("history")).map(pathsIn)).toEqual([["greeting.txt", "parting.txt"]]);

  // The default branch gets only the documents, so the synced records stay the fuller copy.
  const merged = repo.merge(2);
  await me.pull();
  expect(await me.states()).toEqual([[1, "done"]]);
  await hosted.action({ event: merged });
  await me.json("sync");
  expect(await me.states()).toEqual([[1, "done"]]);
  expect((await me.vibe("events", "1", "--all")).stdout).toContain("subtask_updated");
  expect(await me.vibe("trace", "1")).toMatchObject({ code: 0 });

  me.logIn("revoked");
  expect((await me.vibe("sync")).stderr).toContain("You have no access to origin");
  expect(await me.startVibe(["sync"], { GITHUB_TOKEN: repo.personalToken("colleague") }).done).toMatchObject({
    code: 0,
  });
}, 600_000);

test("a plan and a checked pull request show beside a local task, and leave with their refs", async () => {
  const on = await hostedWithBug({
    config: '[github]\ncheck_pull_requests = true\nrecords = "none"',
    verify: "sh held.sh",
    files: { "plan.toml": planText([cut("one", "touch one.txt", "test -f one.txt")]), "held.sh": "true" },
  });
  const me = await cloneOf(on, "--depth=1");
  await on.action({ inputs: { plan: "plan.toml" } });
  on.repo.commit({ files: { "held.sh": `notes=${on.fleet.notes}; ${hold}; node --test` } });
  const number = on.open(honestFix);
  const job = await on.startAction({ event: on.lastEvent() });
  await until("the check", () => on.fleet.has("held"), 240_000);
  await me.vibe("task", "add", "Mine");

  await me.json("sync");
  expect(await me.states()).toEqual([
    [1, "new"],
    [1, "ready"],
    [number, "running"],
  ]);
  expect(await me.json("task", "show", "1")).toMatchObject({ task: { title: "Mine" } });

  writeFileSync(join(on.fleet.notes, "go"), "");
  await job.done;
  await me.json("sync");
  expect((await me.json("history")).map(pathsIn).sort()).toEqual([
    ["negative.test.js", "sum.js"],
    ["one.txt"],
  ]);
  expect((await me.vibe("run", String(number))).stderr).toContain("`/vibe verify`");

  await on.action({ event: on.repo.close(number) });
  expect(await me.json("sync")).toMatchObject({ tasks: 1, removed: 1 });
  expect(me.git("for-each-ref", `refs/vibe-synced/pulls`, "refs/vibe-synced/code/*/head")).toBe("");
}, 600_000);

test.for(
  releases.flatMap((release) => [
    [release, "github-issue-at-gate", "gate", []],
    [release, "github-issue-ready", "ready", ["greeting.txt"]],
    [release, "github-plan-unfinished", "cancelled", ["first"]],
  ]),
)("release %s's %s is read", async ([release, name, state, paths]) => {
  const me = await cloneOf(await restoreGitHub(release, name));

  expect(await me.json("sync")).toMatchObject({ tasks: 1, warnings: [] });
  expect(await me.states()).toEqual([[1, state]]);
  expect(pathsIn(await me.json("history", "1"))).toEqual(paths);
  const api = await me.serve();
  for (const path of paths) expect(await api(`/tasks/1/diff?path=${path}`)).toMatchObject({ status: 200 });
});

test("a task that a colleague published shows with its diff, also once merged, and stays theirs to change", async () => {
  const hosted = await createHosted({ config: '[github]\nrecords = "documents"' });
  const [author, me] = await Promise.all([cloneOf(hosted), cloneOf(hosted)]);
  const env = { ...withBubblewrap(author.env), GITHUB_TOKEN: hosted.repo.personalToken("colleague") };
  for (const command of ["task add Greet", "run 1", "pr 1", "sync", "verify 1"]) {
    const { code, stderr } = await author.startVibe(command.split(" "), env).done;
    expect(code, `${command}: ${stderr}`).toBe(0);
  }
  expect((await author.json("task", "list")).map(({ synced }) => synced)).toEqual([undefined]);

  hosted.repo.merge(1);
  await me.json("sync");
  expect(await me.json("history")).toMatchObject([
    {
      synced: { stage: "proposed" },
      changed_files: { approximate: false, files: [{ path: "greeting.txt" }] },
    },
  ]);
  await me.pull();
  expect(await me.states()).toEqual([[1, "done"]]);
}, 600_000);

test("a running plan shows what its real agent has cost so far, and is not resumed here", async () => {
  const plan = planText([
    cut("paid", "", "test -f paid", { agent: "claude" }),
    cut("slow", `${hold}; touch slow`, "true", { depends_on: ["paid"] }),
  ]);
  const hosted = await createHosted({ files: { "plan.toml": plan }, config: '[github]\nrecords = "none"' });
  const shell = `touch paid
printf -- '---\\nrun_id: %s\\nagent: claude\\nskill: implement\\nstatus: completed\\n---\\n' "$VIBECRAFTED_RUN_ID" > "$VIBECRAFTED_REPORT_PATH"`;
  const model = await startScriptedModel(({ turn }) => (turn === 0 ? { shell } : { text: "Done." }));
  onTestFinished(model.close);
  expect(new URL(model.env.ANTHROPIC_BASE_URL).hostname).toBe("127.0.0.1");
  const me = await cloneOf(hosted);
  const env = { ...model.env, PATH: [agentsPath, withBubblewrap(me.env).PATH].join(delimiter) };
  await hosted.startAction({ inputs: { plan: "plan.toml" }, env });
  await until("the second cut", () => hosted.fleet.has("held"), 120_000);

  const { cost, run, running } = await until("the first cut's push", async () => {
    await me.json("sync");
    const shown = await me.json("task", "show", "1");
    return shown.cost && shown;
  });

  expect([running, cost.amount > 0], JSON.stringify(cost)).toEqual([true, true]);
  expect((await me.vibe("trace", "1")).stdout).toContain("touch paid");
  expect(await (await me.serve())("/tasks/1/diff?path=paid")).toMatchObject({ status: 200 });
  expect((await me.vibe("dispatch", "plan.toml", "--resume", run.run_id)).stderr).toContain("re-run its job");
}, 600_000);
