import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  tokenAdvice
} from "./vibe-shared-github-api-errors.mjs";
import {
  heldLfsObjects,
  usesLfs
} from "./vibe-shared-git-lfs.mjs";
import {
  Repository,
  runGit
} from "./vibe-shared-git-repository.mjs";
import {
  UserError,
  messageOf
} from "./vibe-shared-errors.mjs";

// src/github/api/remote.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/api/push-failure.ts
var workflows = /refusing to allow .* to create or update workflow/i;
var rule = /\bGH0\d\d\b|protected branch|rule violations|refusing to|hook declined|push declined|deny (updating|deleting)|cannot create|directory file conflict|refname conflict|funny ref|shallow update/i;
var token = /error: 40[34]|repository .*not found|Permission to .* denied|permission denied\)|not granted/i;
function pushFailureOf(output) {
  if (workflows.test(output)) return "workflows";
  if (rule.test(output)) return "rule";
  return token.test(output) ? "token" : "passing";
}

// src/github/api/remote.ts
var PushRefused = class extends UserError {
  constructor(refs, output, failure) {
    super(`GitHub refused the push to ${refs.join(" and ")}:
${output}`, adviceOnRefusal[failure]);
    this.failure = failure;
  }
  failure;
};
var adviceOnRefusal = {
  token: tokenAdvice,
  workflows: "The branch's .github/workflows differs from the default branch's. That takes a token with the Workflows permission.",
  rule: void 0
};
var maxTries = 8;
var longestWaitMs = 2e4;
var idsPerCall = 500;
var rejectedToken = /could not read Username|Authentication failed|error: 401/i;
function cloneUrlOf({ serverUrl, owner, repo }) {
  return `${serverUrl}/${owner}/${repo}.git`;
}
async function gitCredentials({ serverUrl, token: token2 }) {
  const header = `http.${serverUrl}/.extraHeader`;
  const basic = Buffer.from(`x-access-token:${await token2()}`).toString("base64");
  return {
    GIT_CONFIG_COUNT: "2",
    // The empty value clears a header that actions/checkout may have left.
    GIT_CONFIG_KEY_0: header,
    GIT_CONFIG_VALUE_0: "",
    GIT_CONFIG_KEY_1: header,
    GIT_CONFIG_VALUE_1: `Authorization: Basic ${basic}`
  };
}
var Remote = class {
  constructor(directory, access, env, signal) {
    this.directory = directory;
    this.access = access;
    this.env = env;
    this.signal = signal;
  }
  directory;
  access;
  env;
  signal;
  uploaded = /* @__PURE__ */ new Set();
  /** The commit that a ref names there now. */
  async headOf(ref) {
    return (await this.list([ref], this.signal)).get(ref);
  }
  async fetch(...refspecs) {
    const options = ["--no-tags", "--no-recurse-submodules", "--no-auto-gc"];
    await this.retrying(
      () => this.git(["fetch", ...options, cloneUrlOf(this.access), ...refspecs], this.signal)
    );
  }
  /** Makes the local refs under these prefixes match those there, in one call. */
  mirror(prefixes) {
    const refspecs = prefixes.map((prefix) => `+${prefix}*:${prefix}*`);
    return this.fetch("--prune", "--quiet", "--no-write-fetch-head", ...refspecs);
  }
  /** Moves a ref from `expected` (undefined: from nothing) to `commit`. False if someone else moved it first. */
  async swap(ref, expected, commit) {
    return !await this.push([{ ref, expected, commit, force: true }]);
  }
  /** The refs whose names start with one of these, each with its commit. */
  refsUnder(...prefixes) {
    return this.list(
      prefixes.map((prefix) => `${prefix}*`),
      this.signal
    );
  }
  /** Wherever they point. */
  async deleteRefs(refs) {
    for (let start = 0; start < refs.length; start += idsPerCall) {
      const deletions = refs.slice(start, start + idsPerCall).map((ref) => `:${ref}`);
      await this.retrying(() => this.git(["push", "--quiet", cloneUrlOf(this.access), ...deletions]));
    }
  }
  /** False if the ref is no longer at `expected`, or may not be deleted. */
  async deleteRef(ref, expected) {
    return this.swap(ref, expected, "").catch((error) => {
      if (error instanceof PushRefused) return false;
      throw error;
    });
  }
  /** Never forced. False if the branch is no longer at `expected`. */
  async fastForward(branch, expected, commit) {
    return !await this.push([{ ref: `refs/heads/${branch}`, expected, commit }]);
  }
  /** Makes all the updates in one push, or none. Returns the ref that someone else moved first, if any. */
  async push(updates) {
    for (const { commit } of updates)
      if (commit && usesLfs(this.directory)) await this.uploadLfsObjects(commit);
    const refs = updates.map(({ ref }) => ref);
    const args = [
      ...["push", "--atomic", "--porcelain", "--no-follow-tags", "--recurse-submodules=no"],
      ...updates.flatMap(
        ({ ref, expected, force }) => force ? `--force-with-lease=${ref}:${expected ?? ""}` : []
      ),
      cloneUrlOf(this.access),
      ...updates.map(({ ref, commit }) => `${commit}:${ref}`)
    ];
    return this.retrying(async () => {
      try {
        await this.git(args);
        return void 0;
      } catch (error) {
        const actual = await this.list(refs);
        const moved = updates.filter(({ ref, expected }) => actual.get(ref) !== expected);
        if (moved.some(({ ref, commit }) => (actual.get(ref) ?? "") === commit)) return void 0;
        if (moved[0]) return moved[0].ref;
        const failure = pushFailureOf(messageOf(error));
        throw failure === "passing" ? error : new PushRefused(refs, messageOf(error).trim(), failure);
      }
    });
  }
  async list(patterns, signal) {
    const listing = await this.retrying(
      () => this.git(["ls-remote", cloneUrlOf(this.access), ...patterns], signal)
    );
    return new Map(
      [...listing.matchAll(/^(\w+)\t(.+)$/gm)].map(([, commit = "", ref = ""]) => [ref, commit])
    );
  }
  /** The work of git-lfs's pre-push hook, since hooks are off. */
  async uploadLfsObjects(commit) {
    const project = await Repository.open(this.directory, { env: this.env });
    const held = await heldLfsObjects(project, [commit, "--not", "--remotes=origin"]);
    const due = held.filter((id) => !this.uploaded.has(id));
    while (due.length > 0) {
      const ids = due.splice(0, idsPerCall);
      const { code, stdout, stderr } = await project.run(["lfs", "push", "--object-id", "origin", ...ids], {
        env: await gitCredentials(this.access)
      });
      if (code !== 0) {
        throw new UserError(
          `LFS files could not be uploaded: ${`${stdout}${stderr}`.trim()}`,
          "Check the repository's LFS quota, and that the token may write its contents."
        );
      }
      for (const id of ids) this.uploaded.add(id);
    }
  }
  async retrying(operation) {
    const { owner, repo, token: token2 } = this.access;
    for (let tries = 1; ; tries++) {
      const used = await token2();
      try {
        return await operation();
      } catch (error) {
        if (error instanceof UserError || error === this.signal?.reason) throw error;
        const message = messageOf(error).trim();
        const isRefused = rejectedToken.test(message) ? await token2(used) === used : pushFailureOf(message) === "token";
        if (isRefused || tries === maxTries) {
          throw new UserError(
            `git could not reach ${owner}/${repo}: ${message}`,
            isRefused ? tokenAdvice : "Try again once GitHub can be reached."
          );
        }
        await sleep(Math.min(100 * 2.5 ** tries, longestWaitMs) * (0.75 + Math.random() / 2));
      }
    }
  }
  /** A failure is a plain error, which `retrying` may try again. */
  async git(args, signal) {
    const env = { ...this.env, ...await gitCredentials(this.access) };
    const { code, stdout, stderr } = await runGit(args, { cwd: this.directory, env, signal });
    if (code !== 0) throw new Error(`${stdout}${stderr}`);
    return stdout.toString();
  }
};

export {
  PushRefused,
  cloneUrlOf,
  gitCredentials,
  Remote
};
