import { UserError } from "../../errors.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { LeasedTask } from "../state/leased-task.ts";
import type { IssueContext } from "./context.ts";

/** Returns the task's base branch. One that was renamed or deleted gives way to the base that a new task would get. */
export async function fetchBaseBranch({ host, remote }: IssueContext, leased: LeasedTask): Promise<string> {
  const { project, config } = host;
  const cloned = await project.currentBranch();
  const stored = leased.lease.state.base_branch;
  const usual = config.base_branch ?? cloned;
  for (const name of new Set([stored, usual])) {
    if (!name) continue;
    if (name !== cloned) {
      if (!(await remote.headOf(`refs/heads/${name}`))) continue;
      await remote.fetch(`+refs/heads/${name}:refs/heads/${name}`);
    }
    if (name !== stored) {
      await project.git(["config", `branch.${branchNameOf(leased.task)}.vibebase`, name]);
      await leased.save({ base_branch: name });
    }
    return name;
  }
  throw new UserError(
    `The base branch ${usual} is not on GitHub.`,
    "Bring it back, or correct base_branch in .vibe/config.toml.",
  );
}
