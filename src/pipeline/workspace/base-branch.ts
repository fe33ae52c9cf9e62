import type { Config } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import type { Repository } from "../../git/repository.ts";

/** `recorded` is the base in the task's files. It counts where git has forgotten it, as it does with a deleted branch. */
export async function baseBranchOf(
  project: Repository,
  branch: string,
  { base_branch }: Pick<Config, "base_branch">,
  recorded?: string | null,
): Promise<string> {
  const remembered = await project.ask(["config", "--get", `branch.${branch}.vibebase`]);
  const current = await project.currentBranch();
  const unconfigured = current ? [current] : ["main", "master"];
  // Whatever is checked out must not replace a task's base unasked: auto_merge would move it.
  const candidates =
    remembered || base_branch ? [remembered, recorded, base_branch] : [recorded, ...unconfigured];
  for (const candidate of candidates) if (candidate && (await project.commitOf(candidate))) return candidate;
  if (remembered) {
    throw new UserError(
      `The task's base branch, ${remembered}, has been renamed or deleted.`,
      "Bring it back, or set base_branch in .vibe/config.toml to the branch that replaces it.",
    );
  }
  const wanted = base_branch ?? current;
  throw new UserError(
    wanted
      ? `The base branch ${wanted} has no commit in this repository.`
      : "There is no base branch to start from.",
    "Commit something, check out a branch, or set base_branch in .vibe/config.toml.",
  );
}
