import { existsSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { UserError } from "../errors.ts";
import type { Environment } from "../process/command.ts";
import { type GitOptions, type GitResult, gitCommandOf, runGit } from "./run-git.ts";

export interface Identity {
  name: string;
  email: string;
}

export interface RepositoryAccess {
  env: Environment;
  /** Who commits. By default the user, or Vibe where git knows nobody. */
  identity?: Identity;
  /** Variables that let git reach the remote, asked for anew each time because tokens expire. */
  credentials?: () => Promise<Environment>;
  /** The run's signal. See `GitOptions.signal`. */
  signal?: AbortSignal;
}

export class GitError extends UserError {
  constructor(args: readonly string[], stderr: string) {
    super(`git ${gitCommandOf(args)} failed: ${stderr.trim()}`);
  }
}

// Git sets these for hooks, from where they would aim every command at the wrong repository.
const unlocated = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
export const vibeIdentity: Identity = { name: "Vibe Dispatch", email: "vibe-dispatch@localhost" };

async function userOf(options: GitOptions): Promise<Identity> {
  const { stdout } = await runGit(["-c", "user.useConfigOnly=true", "var", "GIT_AUTHOR_IDENT"], options);
  const [, name, email] = /^(.+) <(.*)> /.exec(stdout.toString()) ?? [];
  return name && email ? { name, email } : vibeIdentity;
}

/** Splits the output of a command that was run with `-z`. */
export function fields(output: string): string[] {
  return output.split("\0").filter(Boolean);
}

/** A repository that only the supervisor and its user write to. */
export class Repository {
  /** Runs one fetch at a time, because fetches that overlap fail on each other's locks. */
  readonly withFetchLock = pLimit(1);

  private constructor(
    readonly root: string,
    readonly commonDirectory: string,
    readonly objectFormat: string,
    readonly identity: Identity,
    readonly access: RepositoryAccess,
  ) {}

  static async open(directory: string, access: RepositoryAccess): Promise<Repository> {
    if (!existsSync(directory)) throw new UserError(`${directory} does not exist.`);
    const options = { cwd: directory, env: { ...access.env, ...unlocated }, signal: access.signal };
    const question = [
      "--path-format=absolute",
      "--show-toplevel",
      "--git-common-dir",
      "--show-object-format",
    ];
    const [found, identity] = await Promise.all([
      runGit(["rev-parse", ...question], options),
      access.identity ?? userOf(options),
    ]);
    const [root, commonDirectory, objectFormat] = found.stdout.toString().split("\n");
    if (found.code !== 0 || !root || !commonDirectory || !objectFormat) {
      throw new UserError(
        `${directory} is not a git checkout (${found.stderr.trim()}).`,
        "Run this inside the project's repository.",
      );
    }
    return new Repository(root, commonDirectory, objectFormat, identity, access);
  }

  /** For commands whose exit code is an answer. */
  run(args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
    const env = { ...this.access.env, ...unlocated, ...identityVariables(this.identity), ...options.env };
    return runGit(args, { cwd: this.root, signal: this.access.signal, ...options, env });
  }

  async git(args: readonly string[], options?: GitOptions): Promise<string> {
    const result = await this.run(args, options);
    if (result.code !== 0) throw new GitError(args, result.stderr);
    return result.stdout.toString().replace(/\n$/, "");
  }

  /** What a command prints, or undefined where it fails. */
  async ask(args: readonly string[], options?: GitOptions): Promise<string | undefined> {
    const result = await this.run(args, options);
    return result.code === 0 ? result.stdout.toString().replace(/\n$/, "") : undefined;
  }

  commitOf(revision: string): Promise<string | undefined> {
    return this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }

  currentBranch(): Promise<string | undefined> {
    return this.ask(["symbolic-ref", "--quiet", "--short", "HEAD"]);
  }

  async isAncestor(ancestor: string, descendant: string): Promise<boolean> {
    // Where the history between them is cut off, git would say no.
    if (this.isShallow) await this.deepenUntil(() => this.ask(["merge-base", ancestor, descendant]));
    return (await this.ask(["merge-base", "--is-ancestor", ancestor, descendant])) !== undefined;
  }

  async setBranch(name: string, commit: string): Promise<void> {
    await this.git(["update-ref", `refs/heads/${name}`, commit]);
  }

  commitTree(tree: string, parents: readonly string[], message: string): Promise<string> {
    const parentFlags = [...new Set(parents)].flatMap((parent) => ["-p", parent]);
    return this.git(["commit-tree", tree, ...parentFlags], { input: `${message}\n` });
  }

  /** Deepens a shallow clone for as long as the commits have no ancestor in common. */
  async mergeBase(first: string, second: string): Promise<string> {
    const base = await this.deepenUntil(() => this.ask(["merge-base", first, second]));
    if (base) return base;
    throw new UserError(`${first} and ${second} have no history in common, so they cannot be merged.`);
  }

  get isShallow(): boolean {
    return existsSync(join(this.commonDirectory, "shallow"));
  }

  /** Fetches ever more of a shallow clone's history, until `find` has an answer or there is no more. */
  async deepenUntil(find: () => Promise<string | undefined>): Promise<string | undefined> {
    let found = await find();
    for (const reach of ["--deepen=50", "--deepen=1000", "--unshallow"]) {
      if (found) break;
      found = await this.withFetchLock(async () => {
        if (this.isShallow && !(await find())) {
          await this.git(["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", reach, "origin"], {
            env: await this.access.credentials?.(),
          });
        }
        return find();
      });
    }
    return found;
  }
}

export function identityVariables({ name, email }: Identity): Environment {
  return {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email,
  };
}
