import { expect, test } from "vitest";
import { answer, planOf, subtask } from "../../support/fleet.ts";
import { createTaskProject } from "../../support/tasks.ts";

const security = 'sandbox = "off"';

test("vibe answer and vibe fix record what was said and go on, and refuse what does not fit", async () => {
  const coder =
    "if [ $call = 1 ]; then status=blocked body='Which file?'; else echo hello > greeting.txt; fi";
  const project = createTaskProject({ security, roles: { coder, qa_fixer: "echo hello! > greeting.txt" } });
  const { vibe, fleet } = project;
  const refusal = (text: string) => ({ code: 1, stderr: expect.stringContaining(text) });
  expect(await vibe("fix", "1", "Louder")).toMatchObject(refusal("nothing to fix"));

  const paused = await vibe("run", "1");
  expect(paused.code).toBe(2);
  expect(paused.stdout).toMatch(/Which file\?.*Next: +Run `vibe answer 1 TEXT`/s);
  expect(await vibe("answer", "1", " ")).toMatchObject(refusal("empty"));

  const answered = await vibe("answer", "1", "Use", "greeting.txt");
  expect(answered.code, answered.stderr).toBe(0);
  expect(answered.stdout).toContain("`vibe fix 1 TEXT` to ask for a change");
  for (const prompt of [fleet.prompt("coder", 2), fleet.prompt("qa_reviewer")])
    expect(prompt).toMatch(/The coder asked:.*Which file\?.* answered:\s+Use greeting.txt/s);
  expect(await vibe("answer", "1", "Again")).toMatchObject(refusal("not waiting for an answer"));
  expect(await vibe("fix", "1", "")).toMatchObject(refusal("Say what has to change"));

  const fixed = await vibe("fix", "1", "Be louder", "--json");
  expect(JSON.parse(fixed.stdout.trim().split("\n").at(-1))).toMatchObject({ final_status: "ready" });
  expect(fleet.prompt("qa_fixer")).toContain("Be louder");
  expect(project.git("show", `${project.task.readTask().branch}:greeting.txt`)).toBe("hello!");
});

test("a request is still carried out after its fixer has stopped to object to the plan", async () => {
  const planWith = (command) => planOf([subtask("Greet", "echo hello > greeting.txt", [command])]);
  const planner = `if [ $call = 1 ]; then\n${planWith("test -f greeting.txt")}\nelse\n${planWith("test -f hello.txt")}\nfi`;
  const qa_fixer = `if [ $call = 1 ]; then status=blocked extra="next_stage: plan" body="It names the old file."
else mv greeting.txt hello.txt; fi`;
  const project = createTaskProject({ security, roles: { planner, qa_fixer } });
  await project.vibe("run", "1");
  const before = project.fleet.calls().length;

  const fixed = await project.vibe("fix", "1", "Rename it");
  expect(fixed.code, fixed.stdout).toBe(0);
  expect(project.fleet.calls().slice(before)).toEqual(["qa_fixer", "planner", "qa_fixer", "qa_reviewer"]);
  expect(project.fleet.prompt("qa_fixer", 2)).toMatch(/They are orders.*Rename it/s);
  expect(project.git("show", `${project.task.readTask().branch}:hello.txt`)).toBe("hello");
});

test("a task that only asks prints its answer", async () => {
  const complexity_assessor = answer({ complexity: "trivial", only_asks: true });
  const roles = { complexity_assessor, answerer: "body='It is blue.'" };
  const { vibe, fleet } = createTaskProject({ security, roles, title: "Which colour is it?" });

  expect(await vibe("run", "1")).toMatchObject({ code: 0, stdout: expect.stringContaining("It is blue.") });
  expect((await vibe("task", "show", "1")).stdout).toContain("Answer: It is blue.");
  expect(fleet.calls()).toEqual(["complexity_assessor", "answerer"]);
});
