import { lstatSync } from "node:fs";
import { join } from "node:path";
import { fields, GitError, identityVariables, type Repository } from "../git/repository.ts";
import { neutralSettings } from "../git/run-git.ts";
import type { Environment, Launch } from "../process/command.ts";
import { isStoreLink } from "./store-links.ts";

/** Enough to find a checkout again after the supervisor has died. */
export interface CheckoutRecord {
  path: string;
  branch: string | null;
  /** The commit that the work there began from. */
  start: string;
  /** The user's own checkout, where nothing may be thrown away. */
  shared: boolean;
  /** Changes that no worker made, each with its size and time. A folder's name ends in a slash. */
  leftovers: Record<string, string>;
}

export interface CheckoutStatus {
  head: string;
  branch: string | null;
  /** Uncommitted paths, less the leftovers and less `.vibe/`. */
  dirty: string[];
}

export interface Confinement {
  launch: Launch;
  env: Environment;
}

// How many fields come before the path, for each kind of entry in `git status --porcelain=v2`.
const fieldsBeforePath: Record<string, number> = { "1": 8, u: 10, "?": 1 };

const confinedGit = ["git", "--literal-pathspecs", "--no-optional-locks", ...neutralSettings];
const stage = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];

/** A checkout that a worker can write to. Its git settings are the worker's, so git runs there confined. */
export class Checkout {
  constructor(
    readonly project: Repository,
    readonly record: CheckoutRecord,
    private readonly confinement: Confinement,
  ) {}

  get path(): string {
    return this.record.path;
  }

  get writable(): string[] {
    return this.record.shared ? [this.path, this.project.commonDirectory] : [this.path];
  }

  /** Says so if a link leads out of a private checkout, in a place where tools write without asking. */
  escape(): string | undefined {
    const link = this.record.shared
      ? undefined
      : ["", ".git", "target"].map((name) => join(this.path, name)).find(isLink);
    return link && `${link} is a symbolic link, so the cut would reach outside its checkout.`;
  }

  async status(): Promise<CheckoutStatus> {
    const status = await this.readStatus("all");
    return { ...status, dirty: status.dirty.filter((path) => !this.isForeign(path)) };
  }

  /** Sets aside whatever is uncommitted now, so that it is never taken for a worker's change. */
  async noteLeftovers(): Promise<void> {
    // A folder that setup made is always left out. A user's folder may still get files from a worker.
    const { dirty } = await this.readStatus(this.record.shared ? "all" : "normal");
    this.record.leftovers = Object.fromEntries(dirty.map((path) => [path, this.stamp(path)]));
  }

  /** True for paths that must never be committed on a worker's behalf. */
  isForeign(path: string): boolean {
    if (path === ".vibe" || path.startsWith(".vibe/") || isStoreLink(path)) return true;
    const { leftovers } = this.record;
    for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
      if (Object.hasOwn(leftovers, path.slice(0, end + 1))) return true;
    }
    return Object.hasOwn(leftovers, path) && leftovers[path] === this.stamp(path);
  }

  /** Commits `paths`, then runs `next` and returns its output. One launch, since each builds a sandbox. */
  commit(paths: readonly string[], message: string, next?: readonly string[]): Promise<Buffer> {
    const commit = ["commit", "--quiet", "--allow-empty", "--cleanup=whitespace", "--message", message];
    const words: string[] = [];
    const script = [stage, commit, ...(next ? [next] : [])]
      .map((args) => [...confinedGit, ...args].map((word) => `"\${${words.push(word)}}"`).join(" "))
      .join(" && ");
    return this.run(["sh", "-c", script, "sh", ...words], commit, paths.join("\0"));
  }

  /** Makes HEAD and the index say `commit`, and leaves the files alone. */
  async relabel(commit: string): Promise<void> {
    await this.git(["reset", "--quiet", commit, "--"]);
  }

  /** Undoes what has happened since the last commit. In the user's checkout it is only set aside. */
  async tidy(): Promise<void> {
    if (this.record.shared) return this.noteLeftovers();
    const { dirty } = await this.status();
    if (dirty.length === 0) return;
    // Once staged, a new file is one that `restore` knows to delete.
    const paths = dirty.join("\0");
    await this.git(stage, paths);
    const changed = new Set(
      fields(String(await this.git(["diff", "--cached", "--no-renames", "--name-only", "-z"]))),
    );
    const known = dirty.filter((path) => changed.has(path));
    if (known.length === 0) return;
    await this.git(
      ["restore", "--source=HEAD", "--staged", "--worktree", "--pathspec-from-file=-", "--pathspec-file-nul"],
      known.join("\0"),
    );
  }

  /** Starts new work from the last commit, keeping what setup installed. */
  async continueOn(branch: string, head: string): Promise<void> {
    await this.git(["checkout", "--quiet", "-B", branch, head]);
    Object.assign(this.record, { start: head, branch });
  }

  git(args: readonly string[], input?: string): Promise<Buffer> {
    return this.run([...confinedGit, ...args], args, input);
  }

  /** `args` is the git command that an error names. */
  private async run(argv: readonly string[], args: readonly string[], input?: string): Promise<Buffer> {
    const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
    const exit = await this.confinement.launch({
      argv,
      cwd: this.path,
      env: {
        ...this.confinement.env,
        ...identityVariables(this.project.identity),
        // Without its .git folder, a checkout must not pass for part of a repository above it.
        GIT_CEILING_DIRECTORIES: join(this.path, ".."),
      },
      writable: this.writable,
      caches: "none",
      isOffline: true,
      input,
      timeoutMs: 600_000,
      onOutput: (chunk, stream) => output[stream].push(chunk),
    });
    if (exit.code !== 0) throw new GitError(args, Buffer.concat(output.stderr).toString());
    return Buffer.concat(output.stdout);
  }

  private async readStatus(untracked: "all" | "normal"): Promise<CheckoutStatus> {
    const output = await this.git([
      "status",
      "--porcelain=v2",
      "--branch",
      "--no-ahead-behind",
      "--no-renames",
      "--ignore-submodules=dirty",
      `--untracked-files=${untracked}`,
      "-z",
    ]);
    const status: CheckoutStatus = { head: "", branch: null, dirty: [] };
    for (const entry of fields(output.toString())) {
      const [kind = "", name, value = ""] = entry.split(" ", 3);
      if (kind !== "#") status.dirty.push(entry.split(" ").slice(fieldsBeforePath[kind]).join(" "));
      else if (name === "branch.oid") status.head = value;
      else if (name === "branch.head" && value !== "(detached)") status.branch = value;
    }
    return status;
  }

  private stamp(path: string): string {
    const file = lstatSync(join(this.path, path), { throwIfNoEntry: false });
    return file ? `${file.size}:${file.mtimeMs}` : "deleted";
  }
}

export function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}
