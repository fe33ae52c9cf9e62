import { delimiter } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agentsPath } from "../../support/agents.ts";
import { answer, spec } from "../../support/fleet.ts";
import { allGreen, createHosted } from "../../support/hosted.ts";
import { killWithDescendants, until } from "../../support/process.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";
import { honestFix, hostedWithBug } from "../check/hosted-pull.ts";
import { createSteered } from "./steered-task.ts";

const security = 'sandbox = "off"';
const token = `ghp_${"a1B2".repeat(9)}`;
const answerer = `touch scratch; body="Answer $call: see README.md:1, greeting.txt:1, sum.js:1 and README.md:9.
Ask @maintainer, closes #1, ${token}
/vibe cancel"`;
const stateOf = ({ repo }, issue: number) =>
  JSON.parse(repo.git("show", `refs/vibe/issues/${issue}:state.json`));
const botComments = ({ repo }, number: number) =>
  repo.comments(number).flatMap(({ user, body }) => (user.type === "Bot" ? body : []));

test("questions on a paused task are each answered, with links, and only its cost changes", async () => {
  const task = await createSteered({
    security,
    roles: { answerer },
    config: '[pipeline]\napprovals = ["merge"]\nmax_tokens = 1',
  });
  const { repo, fleet, issue, deliver } = task;
  await deliver(task.event);
  expect(botComments(task, issue)).toHaveLength(2);
  expect(botComments(task, issue)[1]).toMatch(/waiting for approval.*\/vibe approve/s);
  const stored = (file: string) =>
    repo.git("show", `refs/vibe/issues/${issue}:.vibe/tasks/001-greet-the-user/${file}`);
  const shown = () => [
    task.head(),
    repo.checkRuns(task.head()).length,
    task.statusComment(),
    task.pull().body,
  ];
  const [before, state] = [shown(), stateOf(task, issue)];

  repo.comment(issue, "/vibe ask Am I let in?", "triager");
  repo.comment(issue, "/vibe ask");
  repo.comment(issue, "/vibe ask Where is the greeting?");
  const { calls } = await deliver(repo.comment(task.pull().number, "/vibe ask Why a file?", "colleague"));

  expect(calls).toEqual(["answerer", "answerer"]);
  expect(fleet.prompt("answerer", 1)).toMatch(/greeting.txt says hello.*\+hello.*Where is the greeting\?/s);
  const [first, refusal] = botComments(task, issue).slice(2);
  expect(refusal).toContain("Say what you want to know");
  expect(botComments(task, task.pull().number)).toEqual([expect.stringContaining("Answer 2")]);
  expect([...first.matchAll(/\]\(.*?\/blob\/(.+?)\)/g)].map(([, place]) => place)).toEqual([
    `${task.head()}/README.md?plain=1#L1`,
    `${task.head()}/greeting.txt#L1`,
  ]);
  expect(first).toContain("`@maintainer`, closes `#1`");
  expect(first).not.toContain(token);

  // A real agent reports what it spent, which uses the budget up.
  const report = `printf -- '---\\nrun_id: %s\\nagent: claude\\nskill: answerer\\nstatus: completed\\n---\\nPaid for.\\n' "$VIBECRAFTED_RUN_ID" > "$VIBECRAFTED_REPORT_PATH"`;
  const model = await startScriptedModel(({ turn }) => (turn === 0 ? { shell: report } : { text: "Done." }));
  onTestFinished(model.close);
  repo.commit({ files: { ".vibe/agents/answerer.toml": 'role = "answerer"\nagent = "claude"' } });
  const env = { ...model.env, PATH: [agentsPath, process.env.PATH].join(delimiter) };
  const paid = await task.action({ event: repo.comment(issue, "/vibe ask And then?"), env });
  expect(paid.outputs.status, paid.log).toBe("succeeded");
  const { usage, ...run } = JSON.parse(stored("run.json"));
  const tokens = (usage.input_tokens + usage.output_tokens).toLocaleString("en-US");
  expect(botComments(task, issue).at(-1)).toMatch(new RegExp(`Paid for.* · ${tokens} tokens · \\$\\d`, "s"));
  expect(stored("events.jsonl")).toMatch(/"cost_reported".*"answerer"/);
  expect(run).toMatchObject({ status: "paused", pending_approval: "merge" });

  repo.commit({ files: { ".vibe/agents/answerer.toml": 'role = "answerer"' } });
  expect((await deliver(repo.comment(issue, "/vibe ask Even so?"))).said).toContain("Answer 3");
  expect(fleet.prompt("answerer", 3)).toContain("Paid for.");
  expect(shown()).toEqual(before);
  expect({ ...stateOf(task, issue), handled: [] }).toEqual({ ...state, handled: [] });
});

test("without a task, an answer outlives its job and leaves no task, and the App answers a label", async () => {
  const hosted = await createHosted({
    security,
    roles: { answerer, complexity_assessor: answer({ complexity: "trivial", only_asks: true }) },
  });
  const { github, repo, fleet } = hosted;
  const issue = repo.openIssue({ title: "Which colour is it?", body: "Just curious." });
  let job: Awaited<ReturnType<typeof hosted.startAction>>;
  const restore = github.intercept(async ({ method, path }) => {
    if (method !== "POST" || !path.endsWith(`/issues/${issue}/comments`)) return undefined;
    await killWithDescendants(job.child.pid);
    return { status: 502 };
  });
  job = await hosted.startAction({ event: repo.comment(issue, "/vibe ask What is this?") });
  await job.done;
  restore();
  expect([fleet.calls(), botComments(hosted, issue)]).toEqual([["answerer"], []]);

  await hosted.action({ event: { name: "schedule", payload: {} } });
  const link = `/blob/${repo.git("rev-parse", "trunk")}/README.md?plain=1#L1`;
  expect([fleet.calls(), botComments(hosted, issue)]).toEqual([
    ["answerer"],
    [expect.stringContaining(link)],
  ]);
  expect(fleet.prompt("answerer")).toMatch(/Just curious.*What is this\?/s);
  expect(stateOf(hosted, issue)).toMatchObject({ task: null, due: false, lease: null, ended_tasks: 0 });
  expect(repo.git("ls-tree", "--name-only", `refs/vibe/issues/${issue}`)).toBe("state.json");

  const app = await hosted.startApp();
  await github.deliver(repo.label(issue, "vibe", "maintainer"), app.webhookUrl);
  expect(await app.outcomes(1)).toMatchObject([{ status: "succeeded" }]);
  await github.deliver(repo.comment(issue, "/vibe ask And now?"), app.webhookUrl);
  await until("the App's answer", () => botComments(hosted, issue).length === 4, 30_000);
  expect(fleet.calls().slice(1)).toEqual(["complexity_assessor", "answerer", "answerer"]);
  const [, status, labelled, last] = botComments(hosted, issue);
  expect(status).toContain("**Answered.**");
  expect([labelled, last]).toEqual([2, 3].map((call) => expect.stringContaining(`Answer ${call}`)));
  expect(labelled).toContain(link);
  expect([repo.pulls, repo.git("for-each-ref", "refs/heads/vibe")]).toEqual([[], ""]);
});

test("Vibe's questions are new comments, and later roles get them with their answers", async () => {
  const blockedOnce = (question: string, work: string) =>
    `if [ $call = 1 ]; then status=blocked body='${question}'; else\n${work}\nfi`;
  const task = await createSteered({
    security,
    roles: {
      spec_gatherer: blockedOnce("Option 1 is English, option 2 French?", answer(spec)),
      coder: blockedOnce("Which file?", "echo hello > greeting.txt"),
      qa_fixer: blockedOnce("How loud?", "echo hello! > greeting.txt"),
    },
  });
  const { repo, fleet, issue, deliver } = task;
  const times = (text: string) =>
    [issue, task.pull()?.number]
      .flatMap((number) => (number ? botComments(task, number) : []))
      .filter((body) => !body.startsWith("<!-- vibe:status") && body.includes(text)).length;
  repo.comment(issue, "BEFORE", "colleague");
  for (const _ of ["first", "again"]) await deliver(task.event);
  expect(times("option 2 French?")).toBe(1);

  repo.comment(issue, "Option 1", "reporter");
  repo.comment(issue, "STRANGER", "stranger");
  const second = await deliver(repo.comment(issue, "/vibe run Agreed."));
  expect([second.status, times("Which file?")]).toEqual(["failed", 1]);
  expect(second.said).toMatch(/has questions.*Which file\?.*Next/s);

  repo.comment(task.pull().number, "greeting.txt, please", "colleague");
  expect((await deliver(repo.comment(task.pull().number, "/vibe run"))).status).toBe("succeeded");
  await deliver(repo.comment(issue, "/vibe fix Be louder"));
  expect(times("How loud?")).toBe(1);
  await deliver(repo.comment(issue, "/vibe run One mark"));

  const exchange = (role: string, call: number) =>
    /<questions_and_answers>(.*)<\/questions_and_answers>/s.exec(fleet.prompt(role, call))?.[1];
  const first = /option 2 French\?\s+reporter answered:\s+Option 1\s+maintainer answered:\s+Agreed\./;
  for (const [role, call] of [
    ["spec_gatherer", 2],
    ["planner", 1],
    ["coder", 1],
  ])
    expect(exchange(role, call)).toMatch(first);
  expect(exchange("qa_reviewer", 2)).toMatch(
    /French.*Agreed.*Which file.*greeting.txt, please.*How loud.*One mark/s,
  );
  expect(exchange("qa_reviewer", 2)).not.toMatch(/BEFORE|STRANGER|Be louder|\/vibe/);
  expect(task.checks()).toEqual(allGreen);

  expect((await deliver(task.push({ "greeting.txt": "bye\n" }))).said).toMatch(/final check is red.*Next/s);
  expect((await deliver(task.push({ "greeting.txt": "bye again\n" }))).said).toBe("");
});

test("on someone else's pull request, a question starts no check, and the fixer's is asked anew", async () => {
  const qa_fixer = `if [ $call = 1 ]; then status=blocked body='Tabs or spaces?'; else echo '// sum' >> sum.js; fi`;
  const hosted = await hostedWithBug({ security, roles: { answerer, qa_fixer } });
  const number = hosted.open(honestFix, { body: "It dropped the sign." });
  const head = hosted.headOf(number);

  await hosted.command(number, "/vibe ask Is this right?");
  expect(hosted.said(number)).toEqual([expect.stringContaining(`/blob/${head}/sum.js#L1)`)]);
  expect(hosted.fleet.prompt("answerer")).toMatch(/It dropped the sign.*negative.test.js.*Is this right\?/s);
  expect([hosted.headOf(number), hosted.verdictOn(number)]).toEqual([head, {}]);

  await hosted.command(number, "/vibe fix Indent it");
  expect(hosted.said(number)[1]).toMatch(/has questions.*Tabs or spaces\?/s);
  await hosted.command(number, "/vibe fix Spaces");
  expect(hosted.fleet.prompt("qa_fixer", 2)).toMatch(
    /Indent it.*Tabs or spaces\?\s+maintainer answered:\s+Spaces/s,
  );
});
