import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, UserError } from "../../errors.ts";
import { heldLfsObjects, usesLfs } from "../../git/lfs.ts";
import { Repository } from "../../git/repository.ts";
import { runGit } from "../../git/run-git.ts";
import type { Environment } from "../../process/command.ts";
import type { Connection } from "./client.ts";
import { tokenAdvice } from "./errors.ts";
import { type PushFailure, pushFailureOf } from "./push-failure.ts";

type Access = Pick<Connection, "serverUrl" | "owner" | "repo" | "token">;

/** A refusal by the remote that a retry would not change. */
export class PushRefused extends UserError {
  constructor(
    refs: readonly string[],
    output: string,
    readonly failure: Exclude<PushFailure, "passing">,
  ) {
    super(`GitHub refused the push to ${refs.join(" and ")}:\n${output}`, adviceOnRefusal[failure]);
  }
}

/** A rule of the repository's says by itself what it wants. */
const adviceOnRefusal = {
  token: tokenAdvice,
  workflows:
    "The branch's .github/workflows differs from the default branch's. That takes a token with the Workflows permission.",
  rule: undefined,
};

export interface RefUpdate {
  ref: string;
  /** Undefined for a ref that must not exist yet. */
  expected: string | undefined;
  /** Empty to delete the ref. */
  commit: string;
  /** Otherwise only a fast-forward is taken. */
  force?: boolean;
}

const maxTries = 8;
const longestWaitMs = 20_000;
/** Few enough for one command line. */
const idsPerCall = 500;
const rejectedToken = /could not read Username|Authentication failed|error: 401/i;

export function cloneUrlOf({ serverUrl, owner, repo }: Access): string {
  return `${serverUrl}/${owner}/${repo}.git`;
}

/** Hands git the token through the environment, so that it is in no file and on no command line. */
export async function gitCredentials({ serverUrl, token }: Access): Promise<Environment> {
  const header = `http.${serverUrl}/.extraHeader`;
  const basic = Buffer.from(`x-access-token:${await token()}`).toString("base64");
  return {
    GIT_CONFIG_COUNT: "2",
    // The empty value clears a header that actions/checkout may have left.
    GIT_CONFIG_KEY_0: header,
    GIT_CONFIG_VALUE_0: "",
    GIT_CONFIG_KEY_1: header,
    GIT_CONFIG_VALUE_1: `Authorization: Basic ${basic}`,
  };
}

/** The repository on GitHub, as git sees it from one local repository. */
export class Remote {
  private readonly uploaded = new Set<string>();

  constructor(
    private readonly directory: string,
    private readonly access: Access,
    private readonly env: Environment,
    /** Stops reads. A push saves the run's work, so only its time limit stops it. */
    private readonly signal?: AbortSignal,
  ) {}

  /** The commit that a ref names there now. */
  async headOf(ref: string): Promise<string | undefined> {
    return (await this.list([ref], this.signal)).get(ref);
  }

  async fetch(...refspecs: string[]): Promise<void> {
    const options = ["--no-tags", "--no-recurse-submodules", "--no-auto-gc"];
    await this.retrying(() =>
      this.git(["fetch", ...options, cloneUrlOf(this.access), ...refspecs], this.signal),
    );
  }

  /** Makes the local refs under these prefixes match those there, in one call. */
  mirror(prefixes: readonly string[]): Promise<void> {
    const refspecs = prefixes.map((prefix) => `+${prefix}*:${prefix}*`);
    return this.fetch("--prune", "--quiet", "--no-write-fetch-head", ...refspecs);
  }

  /** Moves a ref from `expected` (undefined: from nothing) to `commit`. False if someone else moved it first. */
  async swap(ref: string, expected: string | undefined, commit: string): Promise<boolean> {
    return !(await this.push([{ ref, expected, commit, force: true }]));
  }

  /** The refs whose names start with one of these, each with its commit. */
  refsUnder(...prefixes: string[]): Promise<Map<string, string>> {
    return this.list(
      prefixes.map((prefix) => `${prefix}*`),
      this.signal,
    );
  }

  /** Wherever they point. */
  async deleteRefs(refs: readonly string[]): Promise<void> {
    for (let start = 0; start < refs.length; start += idsPerCall) {
      const deletions = refs.slice(start, start + idsPerCall).map((ref) => `:${ref}`);
      await this.retrying(() => this.git(["push", "--quiet", cloneUrlOf(this.access), ...deletions]));
    }
  }

  /** False if the ref is no longer at `expected`, or may not be deleted. */
  async deleteRef(ref: string, expected: string): Promise<boolean> {
    return this.swap(ref, expected, "").catch((error: unknown) => {
      if (error instanceof PushRefused) return false;
      throw error;
    });
  }

  /** Never forced. False if the branch is no longer at `expected`. */
  async fastForward(branch: string, expected: string | undefined, commit: string): Promise<boolean> {
    return !(await this.push([{ ref: `refs/heads/${branch}`, expected, commit }]));
  }

  /** Makes all the updates in one push, or none. Returns the ref that someone else moved first, if any. */
  async push(updates: readonly RefUpdate[]): Promise<string | undefined> {
    for (const { commit } of updates)
      if (commit && usesLfs(this.directory)) await this.uploadLfsObjects(commit);
    const refs = updates.map(({ ref }) => ref);
    const args = [
      ...["push", "--atomic", "--porcelain", "--no-follow-tags", "--recurse-submodules=no"],
      ...updates.flatMap(({ ref, expected, force }) =>
        force ? `--force-with-lease=${ref}:${expected ?? ""}` : [],
      ),
      cloneUrlOf(this.access),
      ...updates.map(({ ref, commit }) => `${commit}:${ref}`),
    ];
    return this.retrying(async () => {
      try {
        await this.git(args);
        return undefined;
      } catch (error) {
        // Ask the remote whether the push went through or someone moved a ref first.
        const actual = await this.list(refs);
        const moved = updates.filter(({ ref, expected }) => actual.get(ref) !== expected);
        if (moved.some(({ ref, commit }) => (actual.get(ref) ?? "") === commit)) return undefined;
        if (moved[0]) return moved[0].ref;
        const failure = pushFailureOf(messageOf(error));
        throw failure === "passing" ? error : new PushRefused(refs, messageOf(error).trim(), failure);
      }
    });
  }

  private async list(patterns: readonly string[], signal?: AbortSignal): Promise<Map<string, string>> {
    const listing = await this.retrying(() =>
      this.git(["ls-remote", cloneUrlOf(this.access), ...patterns], signal),
    );
    return new Map(
      [...listing.matchAll(/^(\w+)\t(.+)$/gm)].map(([, commit = "", ref = ""]) => [ref, commit]),
    );
  }

  /** The work of git-lfs's pre-push hook, since hooks are off. */
  private async uploadLfsObjects(commit: string): Promise<void> {
    const project = await Repository.open(this.directory, { env: this.env });
    const held = await heldLfsObjects(project, [commit, "--not", "--remotes=origin"]);
    const due = held.filter((id) => !this.uploaded.has(id));
    while (due.length > 0) {
      const ids = due.splice(0, idsPerCall);
      const { code, stdout, stderr } = await project.run(["lfs", "push", "--object-id", "origin", ...ids], {
        env: await gitCredentials(this.access),
      });
      if (code !== 0) {
        throw new UserError(
          `LFS files could not be uploaded: ${`${stdout}${stderr}`.trim()}`,
          "Check the repository's LFS quota, and that the token may write its contents.",
        );
      }
      for (const id of ids) this.uploaded.add(id);
    }
  }

  private async retrying<T>(operation: () => Promise<T>): Promise<T> {
    const { owner, repo, token } = this.access;
    for (let tries = 1; ; tries++) {
      const used = await token();
      try {
        return await operation();
      } catch (error) {
        if (error instanceof UserError || error === this.signal?.reason) throw error;
        const message = messageOf(error).trim();
        const isRefused = rejectedToken.test(message)
          ? (await token(used)) === used
          : pushFailureOf(message) === "token";
        if (isRefused || tries === maxTries) {
          throw new UserError(
            `git could not reach ${owner}/${repo}: ${message}`,
            isRefused ? tokenAdvice : "Try again once GitHub can be reached.",
          );
        }
        // Jobs that met a limit together must not come back together.
        await sleep(Math.min(100 * 2.5 ** tries, longestWaitMs) * (0.75 + Math.random() / 2));
      }
    }
  }

  /** A failure is a plain error, which `retrying` may try again. */
  private async git(args: readonly string[], signal?: AbortSignal): Promise<string> {
    const env = { ...this.env, ...(await gitCredentials(this.access)) };
    const { code, stdout, stderr } = await runGit(args, { cwd: this.directory, env, signal });
    if (code !== 0) throw new Error(`${stdout}${stderr}`);
    return stdout.toString();
  }
}
