import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { approval, planOf, subtask } from "../../support/fleet.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { changesRequested, createTaskProject } from "../../support/tasks.ts";

const paused = async (phase = "build", settings = {}) => {
  const project = createTaskProject(settings);
  const { branch, worktree } = await project.run("--complexity", "simple", "--until", phase);
  const deleteBranch = () => {
    project.git("worktree", "remove", "--force", worktree);
    project.git("branch", "-D", branch);
  };
  const files = () => project.git("diff", "--name-only", `main...${branch}`).split("\n");
  return { ...project, branch, worktree, deleteBranch, files };
};

test("a deleted task branch comes back with parallel subtasks, a fix and its base", async () => {
  const subtasks = ["a", "b"].map((name) => subtask(name, `touch ${name}`, [`test -f ${name}`]));
  const project = await paused("qa", {
    roles: {
      planner: planOf(subtasks, true),
      qa_reviewer: `if [ $call = 1 ]; then\n${changesRequested()}\nelse\n${approval}\nfi`,
      qa_fixer: "touch fixed",
    },
  });
  const { git, branch } = project;
  project.deleteBranch();
  git("switch", "--quiet", "--create", "other");

  const resumed = await project.run("--resume");

  expect(resumed).toMatchObject({ final_status: "ready", stderr: expect.stringContaining("is restored at") });
  expect(project.files()).toEqual(["a", "b", "fixed"]);
  expect(project.callsAfterPlan()).toBe("coder coder qa_reviewer qa_fixer qa_reviewer");
  expect(git("config", `branch.${branch}.vibebase`)).toBe("main");

  const tip = git("rev-parse", branch);
  project.deleteBranch();
  expect((await project.vibe("verify", "1")).code).toBe(0);
  expect(git("rev-parse", branch)).toBe(tip);
});

test("a task whose commits are gone stops, and its advice has the work redone", async () => {
  const project = await paused();
  const { git } = project;
  project.deleteBranch();
  for (const ref of git("for-each-ref", "--format=%(refname)").split("\n"))
    if (ref !== "refs/heads/main") git("update-ref", "-d", ref);
  git("reflog", "expire", "--expire=now", "--all");
  git("gc", "--quiet", "--prune=now");

  const { code, last_error } = await project.run("--resume");
  expect([code, project.callsAfterPlan()]).toEqual([1, "coder"]);
  const [, advised] = /neither is its commit.*\n.*: vibe run 1 (.+)$/.exec(last_error);

  expect((await project.run(...advised.split(" "))).final_status).toBe("ready");
  expect(project.files()).toEqual(["greeting.txt"]);
});

test("a renamed base branch gives way to base_branch, and never to what is checked out", async () => {
  const project = await paused();
  project.git("branch", "--move", "main", "trunk");
  expect((await project.run("--resume")).last_error).toMatch(/main, has been renamed.*set base_branch/s);

  project.commit({
    ".vibe/config.toml": `base_branch = "trunk"\n${project.git("show", "HEAD:.vibe/config.toml")}\n`,
  });

  expect((await project.run("--resume", "--auto-merge")).final_status).toBe("done");
  expect(project.git("show", "trunk:greeting.txt")).toBe("hello");
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer");
});

test.each(["moved", "copied"])("a project that was %s goes on, in its own worktree", async (how) => {
  const { root, scratch, worktree, branch, git, startVibe } = await paused("plan");
  const cwd = join(scratch, "elsewhere");
  if (how === "moved") renameSync(root, cwd);
  else cpSync(root, cwd, { recursive: true });

  const { code, stdout } = await startVibe(["run", "1", "--resume"], { cwd }).done;

  expect(code, stdout).toBe(0);
  expect(existsSync(join(worktree.replace(root, cwd), "greeting.txt"))).toBe(true);
  if (how === "copied") {
    expect(git("-C", worktree, "rev-parse", "--git-common-dir")).toBe(join(root, ".git"));
    expect(git("diff", "--name-only", "main", branch)).toBe("");
  }
  const again = join(scratch, "again");
  renameSync(cwd, again);
  expect(await startVibe(["task", "discard", "1", "--yes"], { cwd: again }).done).toMatchObject({ code: 0 });
});

test("a worktree that is on another branch, or is none, is named and left alone", async () => {
  const { run, git, worktree, branch } = await paused();
  git("-C", worktree, "switch", "--quiet", "--create", "mine");
  expect((await run("--resume")).last_error).toContain(`git switch ${branch}`);

  git("-C", worktree, "switch", "--quiet", branch);
  expect((await run("--resume", "--until", "qa")).code).toBe(0);

  rmSync(join(worktree, ".git"));
  git("worktree", "prune");
  expect((await run("--resume")).last_error).toContain("Move it aside");
  renameSync(worktree, `${worktree}.old`);
  expect((await run("--resume")).final_status).toBe("ready");
});

test("a switch of branch in the worktree during a run takes no work from the task", async () => {
  const coder = 'until [ -e "$notes/go" ]; do sleep 0.1; done; echo hello > greeting.txt';
  const project = await paused("plan", { roles: { coder } });
  const { git, fleet } = project;
  const resumed = project.run("--resume");
  await until("the coder", () => fleet.calls().includes("coder"));
  git("-C", project.worktree, "switch", "--quiet", "--create", "mine");
  writeFiles(fleet.notes, { go: "" });

  expect((await resumed).final_status).toBe("ready");
  expect(project.files()).toEqual(["greeting.txt"]);
  expect(git("rev-parse", "mine")).toBe(git("rev-parse", "main"));
});
