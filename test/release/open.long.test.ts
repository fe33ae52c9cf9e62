import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { releases } from "./support/fixtures.ts";
import { restoreProject } from "./support/local-snapshot.ts";
import { jsonLines, startServer } from "./support/projects.ts";

/** The stored documents, under the names that `task show` and the API give them. */
function storedDocuments({ taskPath, taskFile }) {
  const names = readdirSync(taskPath()).sort();
  return {
    task: taskFile("task.json"),
    run: taskFile("run.json"),
    ...(names.includes("spec.json") && { spec: taskFile("spec.json") }),
    ...(names.includes("plan.json") && { plan: taskFile("plan.json") }),
    qa_reports: names.filter((name) => /^qa_report_\d+\.json$/.test(name)).map((name) => taskFile(name)),
  };
}

describe.for(releases)("what release %s stored opens whole", (release) => {
  test.for([
    ["task-finished", "R1 is met."],
    ["task-at-gate", "Add the greeting"],
    ["task-with-questions", "In which language?"],
    ["plan-failed", "second"],
    ["plan-interrupted", "first"],
  ])("%s", async ([name, shown]) => {
    const project = restoreProject(release, name);
    const stored = storedDocuments(project);
    const events = jsonLines(project.taskFile("events.jsonl"));
    const print = async (...args: string[]) => {
      const { code, stdout, stderr } = await project.vibe(...args);
      expect({ code, stderr }, args.join(" ")).toEqual({ code: 0, stderr: "" });
      return stdout;
    };
    const json = async (...args: string[]) => JSON.parse(await print(...args, "--json"));

    expect(await print("task", "show", "1")).toContain(shown);
    expect(await json("task", "show", "1")).toMatchObject(stored);
    const rows = [{ number: 1, running: false, task: stored.task }];
    expect(await json("task", "list", "--all")).toMatchObject(rows);
    expect(jsonLines(await print("events", "1", "--all", "--json"))).toMatchObject(events);
    expect(await print("history", "1")).toContain(stored.task.title);
    const history = await json("history", "1");
    expect(JSON.stringify(history.runs)).toContain(stored.run.run_id);

    const { read } = await startServer(project);
    expect(await read("/api/tasks")).toMatchObject(rows);
    expect(await read("/api/tasks/1")).toMatchObject(stored);
    expect(await read("/api/tasks/1/events?all")).toMatchObject(events);
    expect(await read("/api/history/1")).toEqual(history);
    expect(project.fleet.calls()).toEqual([]);
  });

  test("a finished task's lesson, its tool calls with their output, and its changes", async () => {
    const project = restoreProject(release, "task-finished");
    expect((await project.vibe("memory", "list")).stdout).toContain("Greetings are in lower case.");
    const { read, request } = await startServer(project);
    const [{ call }] = (await read("/api/tasks/1/trace")).calls;
    expect(await (await request(`/api/tasks/1/trace/${call}/output`)).text()).toBe("README.md");
    expect((await read("/api/tasks/1/changes")).changes).toContain("+hello\n+goodbye");
  });
});
