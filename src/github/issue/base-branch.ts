import { UserError } from "../../errors.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import { fetchBranchHead } from "../branch/follow.ts";
import type { LeasedTask } from "../state/leased-task.ts";
import type { IssueContext } from "./context.ts";

/** Fetches the task's base branch as it is now. One that was renamed or deleted gives way to the base of a new task. */
export async function fetchBaseBranch({ host, remote }: IssueContext, leased: LeasedTask): Promise<string> {
  const { project, config } = host;
  const stored = leased.lease.state.base_branch;
  const usual = config.base_branch ?? (await project.currentBranch());
  for (const name of new Set([stored, usual])) {
    const head = name && (await fetchBranchHead(project, remote, name));
    if (!name || !head) continue;
    await project.setBranch(name, head);
    await project.git(["config", `branch.${branchNameOf(leased.task)}.vibebase`, name]);
    if (name !== stored) await leased.save({ base_branch: name });
    return name;
  }
  throw new UserError(
    `The base branch ${usual} is not on GitHub.`,
    "Bring it back, or correct base_branch in .vibe/config.toml.",
  );
}
