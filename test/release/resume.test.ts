import { describe, expect, test } from "vitest";
import { releases } from "./support/fixtures.ts";
import { restoreProject } from "./support/local-snapshot.ts";
import { jsonLines } from "./support/projects.ts";

describe.for(releases)("what release %s stored is resumed, and no finished work is redone", (release) => {
  test.for([
    ["task-finished", ["verify", "1"], [], "hello\ngoodbye"],
    ["task-at-gate", ["run", "1", "--resume"], ["coder", "qa_reviewer"], "hello"],
    [
      "task-with-questions",
      ["run", "1", "--resume"],
      ["spec_gatherer", "planner", "coder", "qa_reviewer"],
      "hello",
    ],
  ])("%s", async ([name, command, calls, greeting]) => {
    const { vibe, git, fleet, taskFile } = restoreProject(release, name);
    const [{ run_id }, events] = [taskFile("run.json"), taskFile("events.jsonl")];
    if (name === "task-at-gate") expect(await vibe("approve", "1")).toMatchObject({ code: 0 });

    const { code, stderr } = await vibe(...command);

    expect(code, stderr).toBe(0);
    expect(fleet.calls()).toEqual(calls);
    if (calls.length > 0) expect(fleet.prompt("qa_reviewer")).toContain("greeting.txt says hello");
    const { task, run } = JSON.parse((await vibe("task", "show", "1", "--json")).stdout);
    expect([task.status, run.run_id]).toEqual(["ready", run_id]);
    expect(git("show", `${task.branch}:greeting.txt`)).toBe(greeting);
    expect(taskFile("events.jsonl").slice(0, events.length)).toBe(events);
  });

  test.for(["plan-failed", "plan-interrupted"])("%s", async (name) => {
    const { vibe, git, fleet, taskFile } = restoreProject(release, name);
    const { run_id } = taskFile("run.json");
    const settled = git("rev-parse", "cut/first");
    const events = taskFile("events.jsonl");

    const { code, stdout, stderr } = await vibe("dispatch", "plan.toml", "--resume", run_id, "--json");

    expect(code, stderr).toBe(0);
    expect(fleet.calls()).toEqual(["second"]);
    const result = JSON.parse(stdout);
    expect(result).toMatchObject({ states: { first: "[x]", second: "[x]" }, artifacts: { run_id } });
    expect(git("diff", "--name-only", "main", result.branch)).toBe("first\nsecond");
    expect(git("rev-parse", "cut/first")).toBe(settled);
    // A build that missed the stored verdict could still find the worker's report, and verify it again.
    const updates = jsonLines(taskFile("events.jsonl").slice(events.length))
      .map(({ event }) => event)
      .filter(({ type }) => type === "subtask_updated");
    expect([...new Set(updates.map(({ subtask }) => subtask))]).toEqual(["second"]);
  });
});
