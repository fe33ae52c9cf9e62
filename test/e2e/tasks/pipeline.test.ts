import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFixRequest } from "../../../src/pipeline/gates.ts";
import { stateOf } from "../../../src/task/state/read-state.ts";
import { answer, approval, planOf, spec, subtask } from "../../support/fleet.ts";
import { writeFiles } from "../../support/scratch.ts";
import { changesRequested, createTaskProject } from "../../support/tasks.ts";

test("a complex task gets every role of its profile", async () => {
  const spec_critic = answer({ verdict: "revised", spec: { ...spec, summary: "Revised." } });
  const project = createTaskProject({
    roles: { complexity_assessor: answer({ complexity: "complex" }), spec_critic },
  });
  const { code, final_status, branch, worktree } = await project.run();

  expect([code, final_status]).toEqual([0, "ready"]);
  expect(project.fleet.calls().join(" ")).toBe(
    "complexity_assessor spec_gatherer spec_researcher spec_writer spec_critic planner coder qa_reviewer",
  );
  expect(project.git("log", "--format=%s", `main..${branch}`)).toBe(
    "vibe: complete subtask 1 - Add the greeting",
  );
  expect(readFileSync(join(worktree, "greeting.txt"), "utf8")).toBe("hello\n");
  expect(existsSync(join(worktree, ".vibe/specs", `${project.task.id.slice(0, 8)}-spec.md`))).toBe(true);
  expect(project.task.readSpec()?.summary).toBe("Revised.");
});

test("a bad plan goes back with its errors, and subtasks in a row share one setup", async () => {
  const good = [
    subtask("One", "touch 1", ["test -f 1"]),
    subtask("Two", "touch 2", ["test -f 1 -a -f 2"], { depends_on: ["ONE"] }),
  ];
  const bad = [subtask("One", "", ["git clean -fd"], { depends_on: ["Three"] })];
  const project = createTaskProject({
    roles: { planner: `if [ $call = 1 ]; then\n${planOf(bad)}\nelse\n${planOf(good)}\nfi` },
  });
  project.commit(project.fleet.files(`[workspace]\nsetup = ["echo >> '${project.fleet.notes}/setups'"]`));

  expect((await project.run("--complexity", "trivial")).final_status).toBe("ready");
  expect(project.fleet.prompt("planner", 2)).toMatch(/"Three", which is no subtask[\s\S]*git clean/);
  // Once each for the baseline, both planners, the build, the final check and the reviewer.
  expect(project.fleet.read("setups")).toBe("\n".repeat(5));
});

test("parallel subtasks run together, and a conflict costs an attempt", async () => {
  const meet = (own, other) =>
    `touch $notes/${own}; until [ -f $notes/${other} ]; do sleep 0.05; done; echo ${own} >> both`;
  const planner = planOf(
    [subtask("A", meet("a", "b"), ["grep -q a both"]), subtask("B", meet("b", "a"), ["grep -q b both"])],
    true,
  );
  const project = createTaskProject({ roles: { planner } });
  const { final_status } = await project.run("--complexity", "trivial");

  expect(final_status).toBe("ready");
  expect(
    project
      .subtasks()
      .map(({ attempts }) => attempts)
      .sort(),
  ).toEqual([1, 2]);
  expect(project.fleet.prompt("coder", 3)).toContain("conflicts with what was merged meanwhile, in both");
});

test("an exhausted subtask skips its dependants, is remembered, and is built again after a requested fix", async () => {
  const planner = planOf([
    subtask("Greet hard", "[ ! -f $notes/hint ] || touch hard", ["test -f hard"]),
    subtask("After", "touch after", [], { depends_on: [1] }),
    subtask("Aside", "touch aside", ["test -f aside"]),
  ]);
  const project = createTaskProject({ roles: { planner } });
  const paused = await project.run("--complexity", "trivial");

  expect([paused.code, paused.final_status]).toEqual([2, "review"]);
  expect(project.callsAfterPlan()).toBe("coder coder coder_recovery coder qa_reviewer");
  expect(project.subtasks().map(({ status }) => status)).toEqual(["failed", "skipped", "done"]);
  expect(project.fleet.prompt("qa_reviewer")).toMatch(/<memory>\n- "Greet hard" failed/);

  writeFiles(project.fleet.notes, { hint: "" });
  const record = project.task.readRun();
  project.task.writeRun({ ...record, ...writeFixRequest(project.task, record, "Human review", "Try again") });
  expect(await project.run("--resume")).toMatchObject({ final_status: "ready", run_id: paused.run_id });
  expect(project.subtasks().map(({ attempts }) => attempts)).toEqual([1, 1, 1]);
  expect(project.fleet.calls().slice(-4).join(" ")).toBe("qa_fixer coder coder qa_reviewer");
});

test("one issue in three rounds escalates, a resume fixes it again, and a new run never acts on those reports", async () => {
  const qa_reviewer = `if [ $call -le 4 ]; then\n${changesRequested()}\nelse\n${approval}\nfi`;
  const project = createTaskProject({ roles: { qa_reviewer, qa_fixer: "echo $call > fixed" } });
  const paused = await project.run();

  expect([paused.code, paused.last_error]).toEqual([2, expect.stringContaining("3 consecutive QA rounds")]);
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer qa_fixer qa_reviewer qa_fixer qa_reviewer");
  expect(project.fleet.prompt("qa_fixer")).toContain("Be polite.");

  expect((await project.run("--resume")).final_status).toBe("ready");
  expect(project.fleet.calls().slice(-3)).toEqual(["qa_reviewer", "qa_fixer", "qa_reviewer"]);

  expect((await project.run("--from", "qa")).final_status).toBe("ready");
  expect(project.fleet.prompt("qa_reviewer", 6)).not.toContain("<qa_report>");
  expect(project.task.readQaReports()).toHaveLength(1);
});

test("a red check outweighs QA's approval, and a resume gets fresh fix attempts unless it follows a crash", async () => {
  const project = createTaskProject({
    roles: { qa_fixer: "echo $call > other; [ $call = 1 ] || touch valid" },
    config:
      '[pipeline]\nvalidation_commands = ["test ! -e greeting.txt || ls valid"]\nmax_validation_fix_attempts = 1',
  });
  const { events, branch } = await project.run("--complexity", "trivial");
  const firstCalls = "coder qa_reviewer qa_fixer qa_reviewer";
  expect([stateOf(project.task).name, project.callsAfterPlan()]).toEqual(["red", firstCalls]);
  expect(project.fleet.prompt("qa_fixer")).toContain("No such file");
  // Once for each review, and not again for the merge or fix phase that follows it.
  expect(events.filter(({ type, passed }) => type === "validation_finished" && !passed)).toHaveLength(2);

  project.task.writeRun({ ...project.task.readRun(), status: "running" });
  await project.run("--resume");
  expect([stateOf(project.task).name, project.callsAfterPlan()]).toEqual(["red", firstCalls]);

  expect((await project.run("--resume")).final_status).toBe("ready");
  expect(project.taskFile("run.json").validation_fix_attempts).toBe(2);
  expect(project.git("log", "-1", "--format=%s", branch)).toBe("vibe: fix the failing checks");
});

test("a resume after a person commits a withheld change finishes the subtask", async () => {
  const work = "mkdir -p .github; echo 1 > .github/setting";
  const planner = planOf([subtask("Configure", work, ["test -f .github/setting"])]);
  const project = createTaskProject({ roles: { planner }, config: "[pipeline]\nmax_subtask_attempts = 1" });
  const { last_error, worktree } = await project.run("--complexity", "trivial");
  expect([stateOf(project.task).name, last_error]).toEqual([
    "blocked",
    expect.stringContaining("protected paths"),
  ]);

  writeFiles(worktree, { ".github/setting": "1\n" });
  project.git("-C", worktree, "add", ".github");
  project.git("-C", worktree, "commit", "-m", "Configure");
  expect((await project.run("--resume")).final_status).toBe("ready");
});

test.each([
  ['[workspace]\nsetup = ["exit 9"]', ""],
  ['[pipeline]\nvalidation_commands = ["no-such-tool"]', "coder"],
])("%j is a broken environment, and burns no round", async (config, calls) => {
  const project = createTaskProject({ config });
  const { code, last_error } = await project.run("--complexity", "trivial");

  expect([code, last_error]).toEqual([2, expect.stringContaining("The environment is broken")]);
  expect(project.callsAfterPlan()).toBe(calls);
  expect(stateOf(project.task).name).toBe("environment");
  expect(project.taskFile("run.json").validation_fix_attempts).toBe(0);
});

test.each([
  [
    "is too vague",
    { spec_gatherer: "status=blocked body='1. Greet whom?'" },
    2,
    "questions",
    "The requirements analyst needs an answer: done\n\n1. Greet whom?",
  ],
  [
    "needs no change",
    { spec_gatherer: "extra='no_change: true' claim='It greets already'" },
    0,
    "done",
    "It greets already",
  ],
  [
    "turns out to need none",
    { planner: planOf([subtask("Look", "true", ["true"])]) },
    0,
    "done",
    "No change is needed",
  ],
  [
    "has a READ stage that never says whether it changed code",
    { planner: "extra='code_mutation: maybe'" },
    1,
    "failed",
    "code_mutation: maybe",
  ],
])("a task that %s says so", async (_, roles, code, state, why) => {
  const project = createTaskProject({ roles });
  expect(await project.run()).toMatchObject({ code, last_error: expect.stringContaining(why) });
  expect(stateOf(project.task).name).toBe(state);
});

test("hand edits to the plan and in the worktree are honoured, and verify judges them", async () => {
  const project = createTaskProject({
    roles: { spec_gatherer: `touch stray; git add -A; git commit -qm x\n${answer(spec)}` },
  });
  const stopped = await project.run("--dry-run");
  expect(stopped).toMatchObject({ code: 0, run_status: "paused", final_status: "backlog" });
  expect(stopped.events.map(({ type }) => type)).not.toContain("paused");

  const plan = project.taskFile("plan.json");
  Object.assign(plan.phases[0].subtasks[0], { description: "@run cp by-hand greeting.txt", mine: 1 });
  writeFiles(project.taskPath(), { "plan.json": JSON.stringify(plan) });
  writeFiles(stopped.worktree, { "by-hand": "hello there" });
  const { branch } = await project.run("--resume");
  expect(project.git("diff", "--name-only", "main", branch)).toBe("by-hand\ngreeting.txt");
  expect(project.subtasks()).toMatchObject([{ status: "done", mine: 1 }]);

  expect((await project.vibe("verify", "1")).code).toBe(0);
  writeFiles(stopped.worktree, { "greeting.txt": "bye" });
  expect(await project.vibe("verify", "1")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("FAILED  grep"),
  });
});
