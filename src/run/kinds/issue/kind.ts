import { existsSync } from "node:fs";
import { join } from "node:path";
import { verifiersOfTask } from "../../../pipeline/phases/check.ts";
import { pipelineAgents } from "../../../pipeline/roles/roles.ts";
import type { RunKind, Runnable } from "../kind.ts";
import { runTask } from "./run-task.ts";
import { summaryOf } from "./summary.ts";

/** A task described in prose, from an issue or a terminal, that goes through the pipeline. */
export const issueKind: RunKind = {
  name: "issue",
  mustFinish: false,
  examinedCommit: () => undefined,
  finalCheck: async (task) => ({ verifiers: verifiersOfTask(task) }),
  commands: (task) => {
    const { reference } = task;
    // Not read, since a damaged plan is one more reason for a new one.
    const hasPlan = existsSync(join(task.path, "plan.json"));
    return {
      start: `vibe run ${reference}`,
      resume: `vibe run ${reference} --resume`,
      approve: `vibe approve ${reference}`,
      reject: `vibe reject ${reference} --reason TEXT`,
      answer: `vibe answer ${reference} TEXT`,
      fix: `vibe fix ${reference} TEXT`,
      ...(hasPlan && { replan: `vibe run ${reference} --from plan` }),
      verify: `vibe verify ${reference}`,
      cancel: `vibe cancel ${reference}`,
      publish: `vibe pr ${reference}`,
    };
  },
};

/** The pipeline on a host where nobody looks at a worktree. */
export const unattendedIssueRun: Runnable = {
  agents: pipelineAgents,
  async execute(task, host) {
    const options = { resume: task.readRun() !== undefined, withWorktree: false };
    return summaryOf(task, await runTask(task, options, host));
  },
};
