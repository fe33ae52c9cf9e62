import { expect, test } from "vitest";
import { answer, approval, planOf, spec, subtask } from "../../support/fleet.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { createTaskProject } from "../../support/tasks.ts";

test("a gate waits, and a rejection redoes what was rejected", async () => {
  const project = createTaskProject({
    config: '[pipeline]\napprovals = ["spec", "merge"]',
    roles: { qa_fixer: "touch fixed" },
  });
  const step = async (...decision: string[]) => {
    if (decision.length > 0) expect((await project.vibe(...decision)).code).toBe(0);
    const { code } = await project.run(...(decision.length > 0 ? ["--resume"] : ["--complexity", "simple"]));
    return `${code} ${project.taskFile("run.json").pending_approval}`;
  };

  expect(await step()).toBe("2 spec");
  expect((await project.vibe("reject", "1")).code).toBe(2);
  expect(await step("reject", "1", "--reason", "Greet in French")).toBe("2 spec");
  expect(await step("approve", "1")).toBe("2 merge");
  expect(await step("reject", "1", "--reason", "Add a file")).toBe("2 merge");
  expect(await step("approve", "1", "--comment", "Fine")).toBe("0 null");
  expect(project.fleet.calls().join(" ")).toBe(
    "spec_gatherer spec_gatherer planner coder qa_reviewer qa_fixer qa_reviewer",
  );
  expect(project.fleet.prompt("spec_gatherer", 2)).toContain("Greet in French");
  expect(project.taskFile("qa_report_2.json").issues).toMatchObject([
    { title: "Human review", detail: "Add a file" },
  ]);
  expect((await project.vibe("approve", "1")).stderr).toContain("not waiting");
});

test("next_stage goes back with the report and never forward, and next_agent hands over", async () => {
  const roles = {
    spec_gatherer: `echo $VIBECRAFTED_AGENT >> $notes/agents; extra=$'next_stage: merge\\nnext_agent: other'\n${answer(spec)}`,
    qa_reviewer: `echo $VIBECRAFTED_AGENT >> $notes/agents; [ $call != 1 ] || extra='next_stage: spec' claim='R2 is missing'\n${approval}`,
  };
  const config = '[phases.qa]\nagent = "script"\n[fleet.other]\ncommand = ["./agent.sh"]';
  const project = createTaskProject({ roles, config });

  expect((await project.run("--complexity", "simple")).final_status).toBe("ready");
  // The new plan has the same subtask, so its work is kept.
  expect(project.fleet.calls().join(" ")).toBe(
    "spec_gatherer planner coder qa_reviewer spec_gatherer planner qa_reviewer",
  );
  expect(project.fleet.prompt("spec_gatherer", 2)).toContain("R2 is missing");
  expect(project.fleet.read("agents")).toBe("script\nscript\nother\nscript\n");
});

test("a custom role runs as a READ stage, and its dou_index pauses the task until a resume fixes it", async () => {
  const files = {
    ".vibe/agents/audit.toml": 'role = "audit"\nsystem_prompt = "Audit {{task_title}}.{{unknown}}"',
    ".vibe/agents/coder.toml": 'role = "coder"\nmodel = "anthropic/big"',
  };
  const roles = {
    planner: `[ $call != 1 ] || extra='next_stage: audit'\n${planOf([subtask("Greet", "echo $VIBE_MODEL > model", ["grep -qx big model"])])}`,
    qa_reviewer: `extra='next_stage: audit'\n${approval}`,
    audit: "touch stray; body='Mind the gap'; [ $call != 2 ] || extra='dou_index: 2/9' body='Two gaps'",
  };
  const project = createTaskProject({ files, roles });
  const { code, last_error, branch } = await project.run("--complexity", "trivial");

  expect([code, last_error]).toEqual([2, expect.stringContaining("2 open finding(s)")]);
  expect(project.fleet.prompt("audit")).toMatch(/^Audit Greet the user\.\n/);
  expect(project.fleet.prompt("coder")).toContain("Mind the gap");
  expect(project.fleet.calls().filter((role) => role === "audit")).toHaveLength(2);
  expect(project.git("diff", "--name-only", "main", branch)).toBe("model");

  expect((await project.run("--resume")).final_status).toBe("ready");
  expect(project.fleet.prompt("qa_fixer")).toContain("Two gaps");
});

test("a second run is refused, cancel stops the first, and a time budget pauses and can be raised", async () => {
  const planner = planOf([subtask("Slow", "[ -f $notes/go ] || sleep 600; touch x", ["test -f x"])]);
  const project = createTaskProject({ roles: { planner } });
  const first = project.startVibe(["run", "1", "--complexity", "trivial"]);
  await until("the coder", () => project.fleet.has("coder.1.prompt"));
  expect((await project.vibe("run", "1")).stderr).toContain("already being run by another process");
  expect((await project.vibe("cancel", "1", "--wait")).stdout).toContain("has stopped");
  expect((await first.done).code).toBe(130);

  const limit = project.taskFile("run.json").active_ms / 1000 + 3;
  expect(await project.run("--resume", "--max-duration", `${limit}s`)).toMatchObject({
    code: 2,
    final_status: "backlog",
  });
  expect(project.subtasks()).toMatchObject([{ status: "pending", attempts: 0 }]);
  writeFiles(project.fleet.notes, { go: "" });
  expect((await project.run("--resume", "--max-duration", "1h")).final_status).toBe("ready");
});
