import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agentsPath } from "../support/agents.ts";
import { approval, planOf, subtask } from "../support/fleet.ts";
import { createHosted } from "../support/hosted.ts";
import { cut, planText } from "../support/plans.ts";
import { until } from "../support/process.ts";
import { createProject } from "../support/project.ts";
import { writeFiles } from "../support/scratch.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { changesRequested, createTaskProject } from "../support/tasks.ts";
import { writeReport } from "../worker/workbench.ts";

const noCredit = { status: 400, type: "invalid_request_error", message: "Your credit balance is too low." };
const noQuota = { status: 429, type: "insufficient_quota", code: "insufficient_quota" };
const schedule = { name: "schedule", payload: {} };
const dayMs = 86_400_000;

function limitUntil(time: number) {
  const [day, minute] = new Date(time).toISOString().slice(0, 16).split("T");
  const message = `You have reached your specified API usage limits. You will regain access on ${day} at ${minute} UTC.`;
  return { status: 400, type: "invalid_request_error", message };
}

/** Its first worker runs `half` and is refused. One that is told of that work runs `rest`, once `refusal` is lifted. */
async function interruptedModel(refusal, half: string, rest: string) {
  const provider = { refusal };
  const model = await startScriptedModel(({ prompt, turn }) => {
    if (!prompt.includes("## Unfinished work")) return turn === 0 ? { shell: half } : provider.refusal;
    return provider.refusal ?? (turn === 0 ? { shell: `${rest} && ${writeReport()}` } : { text: "Done." });
  });
  onTestFinished(model.close);
  return { ...model, provider, env: { ...model.env, PATH: [agentsPath, process.env.PATH].join(delimiter) } };
}

const greeting = ["printf hel > greeting.txt", "echo lo >> greeting.txt"] as const;

test("in a terminal, a coder's and a fixer's outage each pause the task, and cost neither an attempt nor the work", async () => {
  const project = createTaskProject({
    config:
      '[pipeline]\nmax_subtask_attempts = 1\n[phases.build]\nagent = "claude"\n[phases.fix]\nagent = "codex"',
    roles: { qa_reviewer: `if [ $call = 1 ]; then ${changesRequested()}\nelse ${approval}\nfi` },
  });
  const run = ({ env }, ...args: string[]) => project.startVibe(["run", "1", ...args], { env }).done;
  const stateName = async () =>
    JSON.parse((await project.vibe("task", "show", "1", "--json")).stdout).state.name;
  const untidy = `${greeting[0]}; printf '\\0\\377' > logo.bin; printf 'caf\\351' > latin.txt; echo scripted-openai-key > leak.txt`;
  const coder = await interruptedModel(noCredit, untidy, greeting[1]);

  const paused = await run(coder);
  expect(paused.code, paused.stderr).toBe(2);
  expect(paused.stdout).toContain("Credit balance is too low");
  expect(await stateName()).toBe("provider");
  expect(project.subtasks()).toMatchObject([{ status: "pending", attempts: 0, notes: "" }]);
  expect(project.taskFile("status.json").outage).toEqual({ count: 1, resume_at: null });
  // A resume that comes too early loses nothing either.
  expect((await run(coder, "--resume")).code).toBe(2);
  expect(project.taskFile("status.json").outage.count).toBe(2);

  coder.provider.refusal = undefined;
  const fixer = await interruptedModel(noQuota, "printf ple > polite.txt", "echo ase >> polite.txt");
  const both = { env: { ...coder.env, OPENAI_BASE_URL: fixer.env.OPENAI_BASE_URL } };
  expect((await run(both, "--resume")).stdout).toContain("Quota exceeded");
  expect(project.taskFile("run.json").current_phase).toBe("fix");
  expect(project.taskFile("status.json").outage.count).toBe(1);

  fixer.provider.refusal = undefined;
  expect((await run(both, "--resume")).code).toBe(0);
  const { branch } = project.taskFile("task.json");
  expect(project.git("diff", "--name-only", "main", branch)).toBe("greeting.txt\nlogo.bin\npolite.txt");
  expect(project.git("show", `${branch}:greeting.txt`, `${branch}:polite.txt`)).toBe("hello\nplease");
  expect(project.subtasks()).toMatchObject([{ status: "done", attempts: 1 }]);
  expect(existsSync(join(project.taskPath(), "memory/gotchas.md"))).toBe(false);
  expect(existsSync(join(project.taskPath(), "unmerged.json"))).toBe(false);
});

test("a reader's outage pauses the task, and the reader before it is not paid again", async () => {
  const project = createTaskProject({
    files: { ".vibe/agents/writer.toml": 'role = "spec_writer"\nagent = "claude"\n' },
  });
  const model = await interruptedModel(noCredit, "true", "true");
  const run = (...args: string[]) => project.startVibe(["run", "1", ...args], { env: model.env }).done;

  const paused = await run("--complexity", "standard");
  expect(paused, paused.stderr).toMatchObject({ code: 2, stdout: expect.stringContaining("Credit balance") });
  expect(model.requests).toHaveLength(2);
  expect((await run("--resume")).code).toBe(2);
  expect(model.requests).toHaveLength(4);
  expect(project.fleet.calls()).toEqual(["spec_gatherer"]);
});

test("a plan's cut uses no repair round on an outage, and its resume goes on from the saved work", async () => {
  const project = createProject();
  const model = await interruptedModel(
    noQuota,
    `${greeting[0]}; git add -A; git -c user.name=a -c user.email=a@example.com commit -qm Half`,
    greeting[1],
  );
  writeFiles(project.root, {
    "plan.toml": planText([cut("greet", "", "grep -qx hello greeting.txt", { agent: "codex" })], {
      repair_rounds: 2,
    }),
  });
  const dispatch = (...args: string[]) =>
    project.startVibe(["dispatch", "plan.toml", ...args], { env: model.env }).done;

  const paused = await dispatch();
  expect([paused.code, model.requests.length]).toEqual([1, 2]);
  expect(paused.stdout + paused.stderr).toContain("Quota exceeded");

  model.provider.refusal = undefined;
  const resumed = await dispatch("--resume", project.taskFile("run.json").run_id);
  expect(resumed.code, resumed.stderr).toBe(0);
  expect(project.taskFile("cuts.json").cuts).toMatchObject([{ state: "[x]", repair_attempts: 0 }]);
});

test("a coder that forgot its report is asked for it in its checkout, and one that crashed is quoted", async () => {
  const forgetful = "if [ -e greeting.txt ]; then true; else echo hello > greeting.txt; exit 0; fi";
  const project = createTaskProject({
    config: "[pipeline]\nmax_subtask_attempts = 1",
    roles: {
      planner: planOf([
        subtask("Greet", forgetful, ["grep -q hello greeting.txt"]),
        subtask("Wave", "touch wave; echo 'The heap is exhausted' >&2; exit 134", ["true"]),
      ]),
    },
  });

  const { stdout } = await project.vibe("run", "1", "--complexity", "trivial");

  expect(project.subtasks()).toMatchObject([{ status: "done", attempts: 1 }, { status: "failed" }]);
  expect(project.fleet.prompt("coder", 2)).toContain("Only the report is left");
  expect(project.fleet.prompt("coder", 3)).toContain("Subtask 2: Wave");
  expect(project.fleet.calls().filter((name) => name === "coder")).toHaveLength(3);
  expect(stdout).toContain('Its last words: "The heap is exhausted"');
});

test("the Action's sweep resumes a task after a reset that is a week away, on another runner, and no sooner", async () => {
  const hosted = await createHosted({ config: '[phases.build]\nagent = "claude"' });
  const { repo } = hosted;
  const model = await interruptedModel(limitUntil(Date.now() + 7 * dayMs), ...greeting);
  const { issue, event } = hosted.labelIssue();
  const sweep = async () => (await hosted.action({ event: schedule, env: model.env })).outputs.status;

  const { code, log, outputs } = await hosted.action({ event, env: model.env });

  expect([code, outputs.status], log).toEqual([0, "paused"]);
  expect(repo.comments(issue)[0].body).toMatch(/Paused.*specified API usage limits.*first sweep after/s);
  const { number } = repo.pulls[0];
  expect(hosted.conclusions(hosted.headOf(number)).vibe).toBe("action_required");
  expect(hosted.pathsOf(number).filter((path) => /greeting|unmerged/.test(path))).toEqual([]);
  model.provider.refusal = undefined;
  expect(await sweep()).toBe("skipped");

  hosted.github.passTime(8 * dayMs);
  expect(await sweep()).toBe("succeeded");
  expect(hosted.fileOf(number, "greeting.txt")).toBe("hello");
  expect(await sweep()).toBe("skipped");
});

test("the App's sweep resumes a task after its reset, and leaves one with an empty balance to a person", async () => {
  const hosted = await createHosted({ config: '[phases.build]\nagent = "claude"' });
  const { repo } = hosted;
  const model = await interruptedModel(noCredit, ...greeting);
  const unpaid = hosted.labelIssue();
  await hosted.action({ event: unpaid.event, env: model.env });
  model.provider.refusal = limitUntil(Date.now() + dayMs / 2);
  const limited = hosted.labelIssue({ title: "Greet the guest" });
  await hosted.action({ event: limited.event, env: model.env });
  model.provider.refusal = undefined;
  hosted.github.passTime(dayMs);

  const app = await hosted.startApp(model.env);
  await until("the sweep", () => app.output().includes("in every repository"));

  expect(await app.outcomes(1)).toMatchObject([{ status: "succeeded" }]);
  expect(repo.comments(limited.issue)[0].body).toContain("Ready for review");
  expect(repo.comments(unpaid.issue)[0].body).toContain("Credit balance is too low");
  expect(repo.comments(unpaid.issue)[0].body).not.toContain("sweep");
});

test("a plan's job that an outage paused goes on from the saved work when it is re-run", async () => {
  const plan = planText([cut("greet", "", "grep -qx hello greeting.txt", { agent: "codex" })]);
  const hosted = await createHosted({ files: { "plan.toml": plan } });
  const model = await interruptedModel(noQuota, ...greeting);
  const job = { inputs: { plan: "plan.toml" }, env: model.env };

  const paused = await hosted.action(job);
  expect([paused.code, paused.outputs.status], paused.log).toEqual([1, "paused"]);
  expect(paused.summary).toContain("Quota exceeded");

  model.provider.refusal = undefined;
  hosted.repo.rerun(paused.run.id);
  const { outputs, log } = await hosted.action({ ...job, run: { id: paused.run.id, attempt: 2 } });
  expect(outputs.status, log).toBe("succeeded");
  expect(hosted.fileOf(outputs["pull-request-number"], "greeting.txt")).toBe("hello");
});

test("claude's work is saved, at no attempt, when it stops at the cost cap", async () => {
  const project = createTaskProject({
    config: '[pipeline]\nmax_cost_usd = 0.009\n[phases.build]\nagent = "claude"',
  });
  const model = await interruptedModel({ shell: "true" }, ...greeting);

  const { code, stdout } = await project.startVibe(["run", "1"], { env: model.env }).done;

  expect([code, stdout]).toEqual([2, expect.stringContaining("The budget is spent")]);
  expect(project.subtasks()).toMatchObject([{ status: "pending", attempts: 0 }]);
  expect(Object.values(project.taskFile("unmerged.json").unfinished)).toEqual([
    expect.stringContaining("+hel"),
  ]);
});

test("a merge resolver's outage is quoted, and the sweep takes the update up with what it had resolved", async () => {
  const hosted = await createHosted({
    files: { ".vibe/agents/resolver.toml": 'role = "merge_resolver"\nagent = "claude"\n' },
  });
  const { repo } = hosted;
  const { issue, event } = hosted.labelIssue();
  await hosted.action({ event });
  repo.commit({ files: { "greeting.txt": "hi\n" } });
  const resolve = `git merge ${repo.git("rev-parse", "trunk")}; echo 'hello from both' > greeting.txt`;
  const model = await interruptedModel(limitUntil(Date.now() + dayMs), resolve, resolve);

  await hosted.action({ event: repo.comment(issue, "/vibe update"), env: model.env });
  expect(repo.comments(issue).at(-1).body).toMatch(/specified API usage limits.*first sweep after/s);

  model.provider.refusal = undefined;
  hosted.github.passTime(2 * dayMs);
  const { outputs, log } = await hosted.action({ event: schedule, env: model.env });
  expect(outputs.status, log).toBe("succeeded");
  expect(model.requests.at(-1).prompt).toContain("+hello from both");
  expect(hosted.fileOf(repo.pulls[0].number, "greeting.txt")).toBe("hello from both");
});
