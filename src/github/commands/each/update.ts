import { mergeIntoTask } from "../../../pipeline/workspace/resolve-merge.ts";
import type { SlashCommand } from "../command.ts";
import { noTask, nothingBuilt } from "../command.ts";

export const updateCommand: SlashCommand = {
  name: "update",
  help: { summary: "Merges the base branch, and verifies again" },
  pushes: true,

  decide(_request, { todo }, { view }) {
    if (!view) return noTask;
    return view.task.branch ? { todo: [...todo, "update"] } : nothingBuilt;
  },

  async prepare({ host: { project }, baseBranch, amend }) {
    const latest = await project.git(["rev-parse", `refs/heads/${baseBranch}`]);
    await amend((pipeline) => mergeIntoTask(pipeline, latest, baseBranch));
  },

  reply: ({ head, hasCodeChanged }) =>
    hasCodeChanged ? `Merged the base branch, in ${head}.` : "The base branch brought no change.",
};
