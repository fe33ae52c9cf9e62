import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { allLessons, remember } from "../../../src/task/memory/memory.ts";
import { TaskStore } from "../../../src/task/store.ts";
import { answer, approval, planOf, scriptedFleet, spec, subtask } from "../../support/fleet.ts";
import { securityHere } from "../../support/sandbox.ts";
import { createTaskProject } from "../../support/tasks.ts";

const planner = planOf([subtask("Greet", "echo hello > greeting.txt", ["test -f greeting.txt"])]);

/** Its setup counts its runs, by checkout, and then runs `setup`. */
function projectWithSetup(setup: string, roles: Record<string, string>) {
  const project = createTaskProject({ files: { ".gitignore": "deps/\n*.log\n" } });
  const { notes } = project.fleet;
  const commands = [`echo "\${PWD##*--}" >> '${notes}/setups'`, setup];
  const config = `[workspace]\nsetup = ${JSON.stringify(commands)}`;
  project.commit(scriptedFleet(notes, roles).files(config, securityHere("")));
  return { ...project, setups: () => project.fleet.read("setups").trim().split("\n") };
}

test("the roles that read share one setup for each commit, and none sees another's scratch files", async () => {
  const look =
    '{ ls -A; cat README.md deps/lib; git log --format=%s; git status -s; } > "$notes/$name.saw" 2>&1';
  const scratch = "mkdir -p a/b; touch a/b/c run.log t.js; echo x >> README.md; extra='code_mutation: true'";
  const project = projectWithSetup("mkdir deps && echo installed > deps/lib", {
    complexity_assessor: `${look}\n${answer({ complexity: "complex" })}`,
    spec_gatherer: `${look}; ${scratch}\n${answer(spec)}`,
    spec_researcher: `${look}; ${scratch}; git add -A; git commit -qm Scratch`,
    spec_writer: `${look}; rm README.md\n${answer(spec)}`,
    spec_critic: `${look}\n${answer({ verdict: "approved" })}`,
    planner: `${look}; echo altered > deps/lib\n${planner}`,
    qa_reviewer: `${look}; ${scratch}\n${approval}`,
  });
  const { final_status, branch } = await project.run();
  const saw = (role: string) => project.fleet.read(`${role}.saw`);

  expect(final_status).toBe("ready");
  expect(project.setups()).toEqual(["check", "read", "s1-a1", "check", "read"]);
  expect(saw("complexity_assessor")).not.toContain("installed");
  expect(saw("spec_gatherer")).toContain("# Widgets\ninstalled\n");
  for (const role of ["spec_researcher", "spec_writer", "spec_critic", "planner"])
    expect(saw(role), role).toBe(saw("spec_gatherer"));
  expect(saw("qa_reviewer")).toMatch(/greeting.txt.*installed/s);
  expect(project.git("diff", "--name-only", "main", branch)).toBe("greeting.txt");
  const left = readdirSync(join(project.env.HOME, ".vibecrafted/worktrees"), { recursive: true });
  expect(left.filter((path) => String(path).endsWith("--read"))).toEqual([]);
});

test("a reader that removes what setup made costs the next a setup, and one that fails stops no reader", async () => {
  const project = projectWithSetup(
    'mkdir deps; touch deps/lib; [[ $PWD != *--read ]] || { echo "No mirror"; false; }',
    {
      spec_gatherer: `git clean -fdxq\n${answer(spec)}`,
      planner: `test -f deps/lib || status=failed\n${planner}`,
    },
  );
  expect((await project.run()).final_status).toBe("ready");
  expect(project.setups().slice(0, 4)).toEqual(["check", "read", "read", "s1-a1"]);
  expect(project.fleet.prompt("planner")).toMatch(/Setup failed here.*No mirror/s);
});

test("the assessor sizes every task, a role's prompt can be added to, and only what stays true is recalled", async () => {
  const [bug, lasting, stale] = [
    "The greeting is missing",
    "A greeting is plain text",
    "No greeting is tested",
  ];
  const review = (verdict: string, lessons: string[]) =>
    answer({
      verdict,
      summary: "Read it.",
      issues: verdict === "approved" ? [] : [{ severity: "high", title: "Rude", detail: "Be polite." }],
      lessons,
      outdated_lessons: [stale],
    });
  const project = createTaskProject({
    title: "Let each tenant pick greeting colors, add an admin API and migrate the data",
    files: { ".vibe/agents/a.toml": 'role = "planner"\nappend_system_prompt = "Plan {{task_description}}"' },
    roles: {
      complexity_assessor: answer({ complexity: "standard" }),
      spec_gatherer: answer({ ...spec, context: { findings: [bug] } }),
      qa_reviewer: `if [ $call = 1 ]; then\n${review("changes_requested", ["The greeting is rude"])}\nelse\n${review("approved", [lasting])}\nfi`,
      qa_fixer: "echo please >> greeting.txt",
    },
  });
  const store = new TaskStore(project.root);
  remember(store.create({ title: "Earlier", description: "" }), { kind: "pattern", content: stale });

  expect((await project.run()).final_status).toBe("ready");
  expect(project.task.readTask().complexity).toBe("standard");
  expect(project.fleet.prompt("planner")).toMatch(
    /^You plan a change.*\n\nPlan The program should say hello\.\n/s,
  );
  expect(project.fleet.prompt("qa_reviewer")).toContain(`<memory>\n- ${stale}`);
  expect(allLessons(project.root).map(({ content }) => content)).toEqual([lasting]);
  expect(project.task.readText("qa_report_2.json")).not.toContain("lessons");
});

test("worker_timeout_secs stops a reader and a coder", async () => {
  const config = "[pipeline]\nworker_timeout_secs = 3\nmax_subtask_attempts = 1";
  const roles = { complexity_assessor: "exec sleep 600", coder: "exec sleep 600" };
  const project = createTaskProject({ config, roles });
  const { events } = await project.run("--until", "build");
  expect(events).toContainEqual(
    expect.objectContaining({ message: expect.stringMatching(/assessor.*timed out/) }),
  );
  expect(project.subtasks()).toMatchObject([
    { status: "failed", notes: expect.stringContaining("timed out") },
  ]);
});
