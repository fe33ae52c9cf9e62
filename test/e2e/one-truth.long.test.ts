import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { pullRequestBody } from "../../src/github/pages/pull-request-body.ts";
import { TaskStore } from "../../src/task/store.ts";
import { viewOf } from "../../src/task/view.ts";
import { openBoard } from "../support/browser.ts";
import { planOf, subtask } from "../support/fleet.ts";
import { cut, planText } from "../support/plans.ts";
import { killWithDescendants, until } from "../support/process.ts";
import { createProject } from "../support/project.ts";
import { writeFiles } from "../support/scratch.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { openTui } from "../support/tmux.ts";

/** It works as the scripted agent does, and ends as claude does: each launch with 1,000 tokens and $0.25. */
const paidAgent = `#!/bin/sh
bash agent.sh
echo '{"type":"result","subtype":"success","is_error":false,"total_cost_usd":0.25,"usage":{"input_tokens":900,"output_tokens":100}}'
`;

const greeting = subtask("Add the greeting", "echo hello > greeting.txt", ["sh test.sh"]);
const roles = {
  planner: `if grep -q Breaks <<<"$prompt" && [ -e "$notes/break" ]; then
${planOf([greeting, subtask("Spoil it", "echo bye > greeting.txt", ["sh test.sh"])])}
elif grep -q Stalls <<<"$prompt" && [ -e "$notes/stall" ]; then exit 1
else
${planOf([greeting])}
fi`,
};

const passed = "1 verifier passed in a fresh checkout";
const ready = { status: "ready", headline: "Ready for review", verdict: `Passed: ${passed}` };
const failed = { status: "failed", headline: "Failed" };

/** In the order of their numbers. A merge leaves the pull request as it was, at `inPull`. */
const tasks = [
  { title: "Twice", ...ready, cost: "$2.00", tokens: "8,000" },
  { title: "Partly", ...ready, cost: "≥$1.00", tokens: "≥4,000" },
  { title: "Uncounted", ...ready, cost: "unknown", tokens: "unknown" },
  {
    title: "Breaks",
    status: "review",
    headline: "Paused, and waiting for a person",
    verdict: "Failed: 1 of 2 step(s) failed",
    cost: "$2.25",
    tokens: "9,000",
  },
  { title: "Stalls", ...failed, verdict: null, cost: "$1.50", tokens: "6,000" },
  {
    title: "Gated",
    status: "review",
    headline: "Paused: the plan is waiting for approval",
    verdict: null,
    cost: "$0.50",
    tokens: "2,000",
  },
  {
    title: "Merged",
    ...ready,
    status: "done",
    headline: "Done: its pull request was merged",
    inPull: ready.headline,
    cost: "unknown",
    tokens: "unknown",
  },
  { title: "Planned", ...ready, cost: "$0.50", tokens: "2,000" },
  {
    title: "Killed",
    status: "building",
    headline: "Paused: the run was interrupted",
    verdict: null,
    cost: "≥$0.25",
    tokens: "≥1,000",
  },
];

test("the board, the terminal UI, history, task show and the pull request agree", {
  timeout: 900_000,
}, async (context) => {
  const project = createProject({
    roles,
    files: { "test.sh": "grep -q hello greeting.txt\n" },
    config: "[pipeline]\nmax_subtask_attempts = 1\nmax_phase_retries = 0",
  });
  const { root, env, fleet, git, vibe } = project;
  // The stand-in calls no model, but the key proxy must have nowhere else to go.
  const model = await startScriptedModel(() => ({ text: "unused" }));
  onTestFinished(() => model.close());
  expect(new URL(model.url).hostname).toBe("127.0.0.1");
  writeFiles(env.HOME, { "tools/claude": paidAgent });
  chmodSync(join(env.HOME, "tools/claude"), 0o755);
  Object.assign(env, model.env, { PATH: `${env.HOME}/tools:${env.PATH}` });

  const store = new TaskStore(root);
  for (const { title } of tasks.slice(0, 7)) store.create({ title, description: "" });
  const unpaid = (number: number, ...flags: string[]) =>
    vibe("run", `${number}`, "--complexity", "simple", ...flags);
  const paid = (number: number, ...flags: string[]) => unpaid(number, "--agent", "claude", ...flags);
  await Promise.all([
    paid(1).then(() => paid(1)),
    unpaid(2, "--dry-run").then(() => paid(2)),
    unpaid(3),
    paid(4),
    paid(5),
    unpaid(7),
  ]);
  writeFiles(fleet.notes, { break: "", stall: "" });
  await Promise.all([paid(4), paid(5)]);
  project.commit({
    ".vibe/config.toml": git("show", "HEAD:.vibe/config.toml").replace(
      "[pipeline]",
      '[pipeline]\napprovals = ["plan"]',
    ),
  });
  await paid(6);

  const merged = store.find("7");
  merged.writeText(".gitattributes", "*.json linguist-generated\n");
  git("merge", "--squash", merged.readTask().branch);
  git("add", merged.path);
  git("commit", "-qm", "Squashed");

  const agent = "claude";
  const first = cut("first", "echo 1 > first.txt && git add . && git commit -qm One", "true", { agent });
  const planned = (name: string, work: string) =>
    planText(
      [first, cut("second", work, "true", { agent, depends_on: ["first"] })],
      {},
      { meta: { name, repo: "." } },
    );
  await project.dispatch(planned("Planned", "echo 2 > second.txt && git add . && git commit -qm Two"));
  writeFiles(root, { "killed.toml": planned("Killed", 'touch "$notes/sleeping"; sleep 600') });
  const doomed = project.startVibe(["dispatch", "killed.toml"]);
  await until("the cut to sleep", () => fleet.has("sleeping"), 200_000);

  const [board, tui] = await Promise.all([
    openBoard(context, project),
    openTui(context, project, { columns: 120, rows: 50 }),
  ]);
  const overviewAt = async (number: number) => {
    const headers = { authorization: `Bearer ${board.token}` };
    return (await (await fetch(`${board.origin}/api/tasks/${number}`, { headers })).json()).overview;
  };
  const counting = { since: expect.any(String) };
  expect(await overviewAt(9)).toMatchObject({
    time: counting,
    steps: [
      { status: "done", cost: { amount: 0.25 } },
      { status: "running", attempt: 1, time: counting },
    ],
  });
  expect((await vibe("task", "show", "9")).stdout).toMatch(/running +second · \d/);
  await killWithDescendants(doomed.child.pid);
  expect(await overviewAt(9)).toMatchObject({
    time: { since: null },
    working: [],
    steps: [{ status: "done" }, { status: "interrupted", time: { since: null } }],
  });

  await board.page.goto(board.link);
  const shownOf = new Map<string, string>();
  for (const [at, { title, status, headline, inPull = headline, verdict, cost, tokens }] of tasks.entries()) {
    const number = `${at + 1}`;
    const [history, shown] = await Promise.all([vibe("history", number), vibe("task", "show", number)]);
    shownOf.set(title, shown.stdout);
    for (const { stdout } of [history, shown]) {
      const facts = ["Status", "Cost", "Tokens"].map(
        (name) => new RegExp(`^  ${name}: +(\\S+)`, "m").exec(stdout)?.[1],
      );
      expect.soft(facts, stdout).toEqual([status, cost, tokens]);
    }
    const time = /^ {2}Time: +(\S+)/m.exec(history.stdout)[1];
    const isGreen = verdict?.startsWith("Passed") ?? false;
    expect.soft(/^Final check: .*passed/m.test(shown.stdout), shown.stdout).toBe(isGreen);
    expect.soft(/Validation: +passed$/m.test(history.stdout), history.stdout).toBe(isGreen);

    const pull = pullRequestBody(viewOf(store.find(number)), { links: undefined }).replaceAll("\\", "");
    expect.soft(pull).toContain(`**${inPull}.**`);
    expect.soft(/≥?\$[\d.]+/.exec(pull)?.[0] ?? "unknown", pull).toBe(cost);
    expect.soft(pull.includes(passed), pull).toBe(isGreen);
    if (title === "Breaks") expect.soft(pull).toContain("❌ Spoil it | ✗ `sh test.sh` |");
    if (verdict) expect.soft(pull).toContain(verdict.replace(/^\w+: /, ""));

    await board.page.goto(`${board.origin}/#/tasks/${number}`);
    await board.page.getByRole("heading", { name: title, exact: true }).waitFor();
    const standing = board.region("Status");
    expect.soft(await standing.locator("h2").innerText(), title).toBe(headline);
    expect.soft(await standing.locator("dd").allInnerTexts(), title).toEqual([cost, tokens, time]);
    const banner = (await board.page.locator(".verdict").allInnerTexts()).join().replace(/\s+/g, " ");
    if (verdict) expect.soft(banner, title).toContain(verdict.replace(":", ""));
    else expect.soft(banner, title).not.toMatch(/passed/i);

    tui.press("/", "C-u");
    tui.type(title);
    tui.press("Enter");
    const screen = await tui.shows(`#${number} ${title}`, "· tokens");
    expect.soft(screen).toContain(`cost ${cost} · tokens ${tokens} · time ${time}`);
    expect.soft(screen).toContain(headline);
    if (verdict) expect.soft(screen).toContain(verdict);
    else expect.soft(screen).not.toContain("Passed");
  }
  expect(board.faults).toEqual([]);

  expect(shownOf.get("Breaks")).toMatch(
    /^Failed in subtask "Spoil it": sh test.sh\n.*^Final check \(partial: it ran without 1 step\)/ms,
  );
  expect(shownOf.get("Stalls")).toMatch(/^Final check \(old: of an earlier run\)/);
  const branch = store.find("1").readTask().branch;
  git("update-ref", `refs/heads/${branch}`, git("commit-tree", "-m", "By hand", "-p", branch, "main^{tree}"));
  expect(await overviewAt(1)).toMatchObject({
    verdict: null,
    check: { old: "other_code" },
    qa_old: "other_code",
  });
});

test("a long step's time is saved while it runs, and so outlasts a kill", async () => {
  const { root, fleet, startVibe, taskFile, vibe } = createProject();
  writeFiles(root, { "plan.toml": planText([cut("slow", 'touch "$notes/sleeping"; sleep 600')]) });
  const doomed = startVibe(["dispatch", "plan.toml"]);
  await until("the cut to sleep", () => fleet.has("sleeping"));
  await until("the time to be saved", () => taskFile("run.json").active_ms >= 30_000, 120_000);
  await killWithDescendants(doomed.child.pid);

  const { time } = JSON.parse((await vibe("task", "show", "1", "--json")).stdout);
  expect(time).toMatchObject({ ms: taskFile("run.json").active_ms, since: null });
});
