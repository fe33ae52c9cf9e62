import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TaskStore } from "../../../src/task/store.ts";
import { createTaskProject } from "../../support/tasks.ts";

test("a clone verifies a fetched task, takes it for done only once merged, and then runs it no more", async () => {
  const { scratch, root, task, run, git, commit, startVibe } = createTaskProject();
  await run();
  git("add", ".vibe");
  git("commit", "--quiet", "--message", "Keep the task");
  expect(git("ls-files", ".vibe/tasks/index.json")).toBe("");
  commit({ later: "code" });
  const clone = (name: string) => {
    const cwd = join(scratch, name);
    git("clone", "--quiet", "--depth=1", "--no-single-branch", `file://${root}`, cwd);
    return (...args: string[]) => startVibe(args, { cwd }).done;
  };

  const before = clone("before");
  expect((await before("task", "list")).stdout).toMatch(/1 +ready/);
  expect(await before("verify", "1")).toMatchObject({ code: 0 });

  commit({ [`.vibe/tasks/${task.name}/.gitattributes`]: "" });
  const after = clone("after");
  expect((await after("history")).stdout).toMatch(/^1 +done/m);
  expect(await after("run", "1")).toMatchObject({ code: 1, stderr: expect.stringContaining("was merged") });
});

test("discard takes no shared number, and leaves the branch of a task that was copied", async () => {
  const { root, task, vibe, git } = createTaskProject();
  const branch = `vibe/greet-${task.id.slice(0, 8)}`;
  git("branch", branch);
  cpSync(task.path, join(task.path, "../007-copy"), { recursive: true });
  const source = { kind: "issue", provider: "github", reference: "o/r#7" } as const;
  new TaskStore(root).create({ title: "Imported", description: "", source });

  expect((await vibe("task", "list")).stdout).toMatch(
    /user\n.*user \(007-copy\)\n.*Imported \(007-imported\)\n/,
  );
  expect((await vibe("task", "discard", "7", "--yes")).stderr).toContain(
    "More than one task has the number 7",
  );
  expect((await vibe("task", "discard", "007-copy", "--yes")).stdout).toBe("Discarded 007-copy.\n");
  expect(git("branch", "--list", "vibe/*")).toContain(branch);
});
