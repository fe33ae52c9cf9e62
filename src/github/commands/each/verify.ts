import { verifyTask } from "../../../run/verify-task.ts";
import type { SlashCommand } from "../command.ts";
import { isBuilt, noTask, nothingBuilt, refusalForFork } from "../command.ts";

export const verifyCommand: SlashCommand = {
  name: "verify",
  help: { summary: "Runs the final check again" },

  decide(_request, { todo }, { view }) {
    if (!view) return noTask;
    return isBuilt(view) ? { todo: [...todo, "verify"] } : nothingBuilt;
  },

  async work({ task, host, mergePushes }) {
    await mergePushes();
    await verifyTask(task, host);
  },

  onPullRequest: {
    summary: "Compares the pull request with its base",
    refusal: refusalForFork,
    work: async (_requests, pull) => void (await pull.check({ again: true })),
  },
};
