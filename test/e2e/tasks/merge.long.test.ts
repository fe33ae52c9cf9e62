import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeFiles } from "../../support/scratch.ts";
import { createTaskProject } from "../../support/tasks.ts";

/** Builds the task, moves main, and only then lets the run go on to merge. */
async function mergeAfter(changes, settings = {}) {
  const project = createTaskProject(settings);
  await project.run("--complexity", "trivial", "--until", "qa");
  const main = project.commit(changes);
  const ended = await project.run("--resume", "--auto-merge");
  return { ...ended, project, hasMoved: project.git("rev-parse", "main") !== main };
}

test("auto_merge checks the merged tree, and only then moves the base", async () => {
  const config = '[pipeline]\nvalidation_commands = ["test ! -f greeting.txt -o ! -f veto"]';
  const merged = await mergeAfter({ other: "" }, { config });
  expect(merged).toMatchObject({ final_status: "done", hasMoved: true });
  expect(merged.events).toContainEqual(
    expect.objectContaining({ type: "validation_finished", integration: true }),
  );
  expect(merged.events).toContainEqual(
    expect.objectContaining({ type: "merged", commit: merged.project.git("rev-parse", "main") }),
  );
  expect(readFileSync(join(merged.project.root, "greeting.txt"), "utf8")).toBe("hello\n");

  const vetoed = await mergeAfter({ veto: "" }, { config, roles: { qa_fixer: "rm veto" } });
  expect(vetoed).toMatchObject({ code: 2, hasMoved: false });
  expect((await vetoed.project.run("--resume", "--auto-merge")).final_status).toBe("done");
  expect(vetoed.project.callsAfterPlan()).toBe("coder qa_reviewer qa_reviewer qa_fixer qa_reviewer");
});

test("a conflict leaves the task ready, unless an agent may resolve it", async () => {
  const theirs = { "greeting.txt": "bonjour\n" };
  expect(await mergeAfter(theirs)).toMatchObject({
    final_status: "ready",
    hasMoved: false,
    last_error: expect.stringContaining("greeting.txt"),
  });

  const merge_resolver =
    "$(grep -o 'git merge [0-9a-f]\\{40\\}' <<<\"$prompt\" | head -1); [ $call = 1 ] || echo bonjour hello > greeting.txt";
  const { final_status, project } = await mergeAfter(theirs, {
    config: '[pipeline]\nmerge_strategy = "assisted"',
    roles: { merge_resolver },
  });
  expect(final_status).toBe("done");
  expect(project.callsAfterPlan()).toBe("coder qa_reviewer merge_resolver merge_resolver qa_reviewer");
  expect(project.git("show", "main:greeting.txt")).toBe("bonjour hello");
});

test("in_place commits to the user's branch, and leaves their uncommitted work alone", async () => {
  const project = createTaskProject();
  writeFiles(project.root, { "README.md": "Unsaved", "scratch/notes": "Mine" });
  const { final_status, branch } = await project.run("--workspace", "in_place");

  expect([final_status, branch]).toEqual(["done", null]);
  expect(project.git("show", "--format=", "--name-only", "main")).toBe("greeting.txt");
  expect(project.git("status", "--porcelain", "--", ":!.vibe")).toBe("M README.md\n?? scratch/");
});

test("a refused auto_merge is finished by following its advice, with no agent", async () => {
  const project = createTaskProject();
  writeFiles(project.root, { "README.md": "Unsaved" });
  const { final_status, last_error } = await project.run("--complexity", "trivial", "--auto-merge");
  expect(final_status).toBe("ready");
  const calls = project.fleet.calls();
  project.commit({ "README.md": "Saved" });

  const [, advised] = /uncommitted changes\.\n.*: vibe (.+)$/.exec(last_error);
  expect((await project.vibe("run", "1", "--resume")).stderr).toContain(`\`vibe ${advised}\``);
  expect((await project.vibe(...advised.split(" "))).stdout).toContain("is done");

  expect(project.git("show", "main:greeting.txt")).toBe("hello");
  expect(project.fleet.calls()).toEqual(calls);
});
