import { TaskStore } from "../../src/task/store.ts";
import { answer } from "./fleet.ts";
import { createProject } from "./project.ts";

export const changesRequested = (title = "The greeting is rude") =>
  answer({
    verdict: "changes_requested",
    summary: "Not yet.",
    issues: [{ severity: "high", title, detail: "Be polite." }],
  });

/** A project with one task, numbered 1. */
export function createTaskProject({ title = "Greet the user", ...settings } = {}) {
  const project = createProject(settings);
  const task = new TaskStore(project.root).create({ title, description: "The program should say hello." });
  return {
    ...project,
    task,
    /** `vibe run 1 --json`: its exit code, the events and the summary's keys. */
    run: async (...args: string[]) => {
      const { code, stdout, stderr } = await project.vibe("run", "1", "--json", ...args);
      const lines = stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      return { code, stderr, events: lines.slice(0, -1).map(({ event }) => event), ...lines.at(-1) };
    },
    subtasks: () => project.taskFile("plan.json").phases.flatMap(({ subtasks }) => subtasks),
    /** The launches since the plan was made. */
    callsAfterPlan: () =>
      project.fleet
        .calls()
        .slice(project.fleet.calls().indexOf("planner") + 1)
        .join(" "),
  };
}
