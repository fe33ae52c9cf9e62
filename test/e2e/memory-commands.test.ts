import { expect, test } from "vitest";
import { remember } from "../../src/task/memory/memory.ts";
import { TaskStore } from "../../src/task/store.ts";
import { createProject } from "../support/project.ts";

test("vibe memory lists, searches and clears, and clearing stays out of git", async () => {
  const { root, vibe, git } = createProject();
  const task = new TaskStore(root).create({ title: "A task", description: "" });
  remember(task, { kind: "gotcha", content: "Builds are slow" });
  remember(task, { kind: "pattern", content: "Routes live in one file" });

  expect((await vibe("memory", "list", "--query", "build")).stdout).toMatch(
    /^\S+ +gotcha +Builds are slow\n$/,
  );
  expect(await vibe("memory", "clear")).toMatchObject({ code: 2, stderr: expect.stringContaining("--yes") });
  expect((await vibe("memory", "clear", "--yes")).stdout).toContain("Cleared 2 lessons on this machine.");
  expect((await vibe("memory", "list", "--json")).stdout).toBe("[]\n");
  expect(git("status", "--porcelain", "--untracked-files=all")).not.toContain("memory-cleared");
});
