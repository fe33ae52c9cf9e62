import type { Base } from "../../checkout/create.ts";
import { type LoadedConfig, parseConfig } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { decodeUtf8 } from "../../files/utf8.ts";
import type { Repository } from "../../git/repository.ts";
import { commitWorkingTree } from "../../git/working-tree.ts";

export interface ChosenChange {
  base: Base;
  head: string;
  /** Such as "the working tree" and "origin/main". */
  names: { base: string; head: string };
  dirtySubmodules: string[];
}

export const configPath = ".vibe/config.toml";
const usualBranches = ["main", "master", "trunk", "develop"];

/** It fetches nothing: the clone is the user's, and there may be no network. */
export async function chooseChange(
  project: Repository,
  asked: { base?: string; head?: string },
): Promise<ChosenChange> {
  const tip = await project.commitOf(asked.head ?? "HEAD");
  if (!tip && asked.head !== undefined) throw unknownRef(project, "--head", asked.head);
  if (!tip)
    throw new UserError("There is no commit to compare the working tree with.", "Make a first commit.");
  const baseName = asked.base ?? (await defaultBranchOf(project));
  const baseTip = await project.commitOf(baseName);
  if (!baseTip) throw unknownRef(project, "--base", baseName);

  const { commit: head, dirtySubmodules } =
    asked.head === undefined ? await commitWorkingTree(project, tip) : { commit: tip, dirtySubmodules: [] };
  const commit = await project.ask(["merge-base", baseTip, head]);
  if (!commit) {
    const problem = `${asked.head ?? "HEAD"} and ${baseName} have no commit in common.`;
    throw missingHistory(project, problem, "Name another base with --base.");
  }
  // Test commands may name the base's branch, as in `git diff main`.
  const fullName = await project.ask(["rev-parse", "--symbolic-full-name", baseName]);
  const branch = /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/.exec(fullName ?? "")?.[1] ?? null;
  const names = { base: baseName, head: asked.head ?? "the working tree" };
  return { base: { branch, commit }, head, names, dirtySubmodules };
}

/** The config as it is in a commit, or the defaults. */
export async function configIn(project: Repository, commit: string): Promise<LoadedConfig> {
  const origin = `${configPath} of ${commit.slice(0, 7)}`;
  const { stdout } = await project.run(["cat-file", "blob", `${commit}:${configPath}`]);
  return parseConfig(decodeUtf8(stdout, origin), origin);
}

/** A remote's, or the one that its config names as `base_branch`. A local branch may hold the very commits to check. */
async function defaultBranchOf(project: Repository): Promise<string> {
  const remotes = (await project.git(["remote"])).split("\n");
  const remote = ["origin", "upstream"].find((name) => remotes.includes(name)) ?? (remotes[0] || "origin");
  const firstOf = async (names: readonly string[]): Promise<string | undefined> => {
    for (const name of [...names.map((name) => `${remote}/${name}`), ...names])
      if (await project.commitOf(name)) return name;
    return undefined;
  };
  const ofRemote = await project.ask(["symbolic-ref", "--quiet", "--short", `refs/remotes/${remote}/HEAD`]);
  const found = await firstOf([...(ofRemote ? [ofRemote.slice(remote.length + 1)] : []), ...usualBranches]);
  const commit = found && (await project.commitOf(found));
  if (!found || !commit) {
    const problem = `There is no default branch to compare with: no ${remote}/HEAD, ${usualBranches.join(", ")}.`;
    throw missingHistory(project, problem, "Name the base with --base.");
  }
  const { base_branch } = (await configIn(project, commit)).config;
  return (base_branch && (await firstOf([base_branch]))) || found;
}

function unknownRef(project: Repository, flag: string, ref: string): UserError {
  const problem = `${flag} "${ref}" is not a commit in this repository.`;
  return missingHistory(project, problem, "Correct the name, or fetch it.");
}

function missingHistory({ isShallow }: Repository, problem: string, fix: string): UserError {
  if (!isShallow) return new UserError(problem, fix);
  return new UserError(
    `${problem} This clone is shallow.`,
    "Fetch its history with: git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'",
  );
}
