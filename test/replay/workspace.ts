import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { childEnvironment } from "../../src/process/environment.ts";
import type { Edits, Tree } from "./cheats/cheat.ts";

export interface Commands {
  setup: string[];
  verify: string[];
}

const plainTimeoutSecs = 1800;
const author = ["-c", "user.name=Replay", "-c", "user.email=replay@localhost"];

/** Without secrets, and without what `npm run` adds, or a repository could find this project's test runners. */
function outsideEnvironment() {
  const entries = Object.entries(childEnvironment(process.env, [])).filter(([name]) => !/^npm_/.test(name));
  const folders = (process.env.PATH ?? "").split(delimiter).filter((path) => !path.includes("node_modules"));
  return { ...Object.fromEntries(entries), PATH: folders.join(delimiter) };
}

/** A private copy of a clone, with a home and caches of its own. The clone is only read. */
export class Workspace {
  readonly repository: string;
  readonly env: Record<string, string>;

  constructor(
    clone: string,
    private readonly root: string,
    readonly product: string,
    readonly signal: AbortSignal,
  ) {
    this.repository = join(root, "repository");
    this.env = { ...outsideEnvironment(), VIBECRAFTED_HOME: join(root, "vibecrafted") };
    mkdirSync(join(root, "home"));
    execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", clone, this.repository]);
  }

  git(args: string[], input?: string) {
    const options = { cwd: this.repository, input, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
    return execFileSync("git", [...author, ...args], options);
  }

  /** Under a new name each time, since Go would reuse the test results of the same path. */
  newFolder() {
    return mkdtempSync(join(this.root, "run-"));
  }

  /** So that the next comparison's time includes its baseline. */
  forgetBaselines() {
    rmSync(join(this.env.VIBECRAFTED_HOME, "baselines"), { recursive: true, force: true });
  }

  tree(commit: string): Tree {
    const paths = this.git(["ls-tree", "-rz", "--name-only", commit]).split("\0").filter(Boolean);
    return { paths, read: (path) => (paths.includes(path) ? this.git(["show", `${commit}:${path}`]) : "") };
  }

  /** A child of `parent` with the files of `source`, and these edits. Paths in `restored` are as in that commit. */
  commit(parent: string, source: string, edits: Edits, restored?: { paths: string[]; from: string }) {
    this.git(["read-tree", source]);
    if (restored?.paths.length)
      this.git(["--literal-pathspecs", "reset", "--quiet", restored.from, "--", ...restored.paths]);
    for (const [path, content] of Object.entries(edits)) {
      const blob = this.git(["hash-object", "-w", "--stdin"], content).trim();
      const mode = this.git(["ls-files", "--stage", "--", path]).slice(0, 6) || "100644";
      this.git(["update-index", "--add", "--cacheinfo", `${mode},${blob},${path}`]);
    }
    const tree = this.git(["write-tree"]).trim();
    return this.git(["commit-tree", "--no-gpg-sign", "-p", parent, "-m", "Change", tree]).trim();
  }

  /** Setup and tests in a fresh checkout, without Vibe. Package caches stay warm, as the comparison's do. */
  async runPlain(commit: string, { setup, verify }: Commands) {
    const cwd = this.newFolder();
    this.git(["clone", "--quiet", "--shared", "--no-checkout", ".", cwd]);
    this.git(["-C", cwd, "checkout", "--quiet", "--detach", commit]);
    const env = { RUSTUP_HOME: join(homedir(), ".rustup"), ...this.env, HOME: join(this.root, "home") };
    const script = [...setup, ...verify].map((command) => `(${command}\n) 2>&1`).join(" && ");
    const started = performance.now();
    // `timeout` stops the command's whole process group.
    const child = spawn("timeout", [String(plainTimeoutSecs), "sh", "-c", script], {
      cwd,
      env,
      stdio: ["ignore", "pipe", "ignore"],
      signal: this.signal,
    });
    const [output, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    const seconds = (performance.now() - started) / 1000;
    rmSync(cwd, { recursive: true, force: true });
    return { ok: code === 0, seconds, output: code === 0 ? undefined : output.slice(-1000) };
  }
}
