import { readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";

const threeCuts = (schema = "touch schema") =>
  planText([
    cut("schema", schema),
    cut("server", "touch server$call", "test -f schema", { depends_on: ["schema"] }),
    cut("docs", "touch docs"),
  ]);

test("--only runs a part, which never passes for the plan, and a resume does the rest once", async () => {
  const project = createProject();
  const plan = threeCuts();
  expect((await project.dispatch(plan, "--only", "sevrer")).result.error).toContain('Did you mean "server"?');
  expect((await project.dispatch(plan, "--only", "a,b")).result.error).toContain("schema, server, docs");
  const preview = await project.dispatch(plan, "--only", "server", "--dry-run");
  expect(preview.result.prompts.map(({ id }) => id)).toEqual(["schema", "server"]);

  const part = await project.dispatch(plan, "--only", "schema");
  expect([part.code, part.stderr]).toEqual([2, expect.not.stringContaining("error")]);
  expect(part.result).toMatchObject({
    states: { schema: "[x]", server: "[ ]", docs: "[ ]" },
    left_out: ["server", "docs"],
    final_check: null,
  });
  expect(readFileSync(part.result.artifacts.handoff, "utf8")).toMatch(/1 of 3.*not finished.*Run the cuts/s);
  const shown = JSON.parse((await project.vibe("task", "show", "1", "--json")).stdout);
  expect(shown.state).toEqual({ name: "stopped_as_asked" });
  expect((await project.vibe("verify", "1")).code).toBe(0);
  expect((await project.vibe("pr", "1")).stderr).toContain("Only a ready task");

  expect((await project.dispatch(plan, "--only", "server")).result.error).toMatch(/repeat schema.*--resume/s);
  expect((await project.dispatch(plan, "--only", "server", "--resume")).result.left_out).toEqual(["docs"]);
  const rest = await project.dispatch(plan, "--resume");
  expect([rest.code, rest.result.final_check.status, rest.result.left_out]).toEqual([0, "passed", undefined]);
  expect(project.fleet.calls()).toEqual(["schema", "server", "docs"]);

  // What was built on the old cut is done again, though a run in between has left it out.
  const edited = threeCuts("touch schema index");
  expect((await project.dispatch(edited, "--resume", "--only", "schema")).code).toBe(2);
  expect((await project.vibe("pr", "1")).stderr).toContain("Only a ready task");
  const { result } = await project.dispatch(edited, "--resume");
  expect(project.git("diff", "--name-only", "main", result.branch)).toBe("docs\nindex\nschema\nserver2");
});

test("--only brings dependencies, needs no other cut's agent, and keeps another cut's failure", async () => {
  const project = createProject();
  const plan = planText([
    cut("a", "touch a"),
    cut("b", "touch b", "false", { depends_on: ["a"], recovery: { on: "[!]", goto: "d", max_loops: 1 } }),
    cut("c", "touch c"),
    cut("d", "true", "true", { agent: "codex" }),
  ]);
  const failed = await project.dispatch(plan, "--only", "b");
  expect([failed.code, failed.stderr]).toEqual([1, expect.stringMatching(/run first: a.*--only b/s)]);

  const { code, result } = await project.dispatch(plan, "--resume", "--only", "c");
  expect([code, result.states]).toEqual([2, { a: "[x]", b: "[!]", c: "[x]", d: "[ ]" }]);
  expect(project.fleet.calls()).toEqual(["a", "b", "c"]);
});

test("--resume finds the last run of this plan, and of no other", async () => {
  const project = createProject();
  const plan = planText([cut("a", "touch a"), cut("b", "touch b$call", "test -f b3")]);
  const said = async (...args: string[]) => (await project.vibe("dispatch", ...args)).stderr;
  expect((await project.dispatch(plan, "--resume")).result.error).toContain("has no run to resume");
  await project.dispatch(plan);
  const { run_id } = (await project.dispatch(plan)).result.artifacts;

  renameSync(join(project.root, "plan.toml"), join(project.root, "moved.toml"));
  expect(await said("moved.toml", "--resume")).toContain(`same name: --resume ${run_id}`);
  writeFiles(project.root, { "plan.toml": planText([cut("other", "true")]) });
  expect(await said("plan.toml", "--resume")).toContain("has no run to resume");
  writeFiles(project.root, { "plan.toml": plan });
  expect(await said("plan.toml", "--resume", "")).toContain("matches no run");
  expect(await said("--resume", run_id)).toContain("Give a plan");

  symlinkSync("plan.toml", join(project.root, "link.toml"));
  const args = ["-C", "project", "dispatch", "--resume", "link.toml", "--json"];
  const resumed = await project.startVibe(args, { cwd: project.scratch }).done;
  expect([resumed.code, JSON.parse(resumed.stdout).artifacts.run_id]).toEqual([0, run_id]);
  expect(await said("plan.toml", "--resume")).toMatch(/has finished.*vibe pr/s);
  expect(project.fleet.calls().join(" ")).toBe("a b a b b");
});

test("--max-cost takes only an amount, and warns on a resume too of an agent that reports no cost", async () => {
  const project = createProject();
  for (const value of ["0", "-1", "$5", "", "Infinity"])
    expect((await project.dispatch(threeCuts(), "--max-cost", value)).code).toBe(2);
  expect(project.fleet.calls()).toEqual([]);
  for (const flag of ["--only=docs", "--resume"])
    expect((await project.dispatch(threeCuts(), flag, "--max-cost", "1")).stderr).toContain(
      "cannot limit script",
    );
});
