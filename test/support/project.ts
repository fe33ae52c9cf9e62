import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { cleanEnvironment } from "./agents.ts";
import { scriptedFleet } from "./fleet.ts";
import { start } from "./process.ts";
import { securityHere, withBubblewrap } from "./sandbox.ts";
import { scratchDirectory, writeFiles } from "./scratch.ts";

/** A real repository with a scripted agent, and the bundled `vibe` to run in it. Git has no identity there. */
export function createProject({
  files = {},
  roles = {},
  config = "",
  security = "",
  folder = "project",
} = {}) {
  const scratch = scratchDirectory();
  const root = join(scratch, folder);
  const env = withBubblewrap(cleanEnvironment(join(scratch, "home")));
  const fleet = scriptedFleet(join(scratch, "notes"), roles);
  const identity = ["-c", "user.name=maintainer", "-c", "user.email=maintainer@example.com"];
  const git = (...args: string[]) =>
    execFileSync("git", [...identity, ...args], { cwd: root, env, encoding: "utf8", stdio: "pipe" }).trim();
  const commit = (changes: Record<string, string>) => {
    writeFiles(root, changes);
    git("add", "--force", "--", ...Object.keys(changes));
    git("commit", "--quiet", "--message", "Change");
    return git("rev-parse", "HEAD");
  };
  mkdirSync(root);
  git("init", "--quiet", "--initial-branch=main");
  commit({ "README.md": "# Widgets\n", ...fleet.files(config, securityHere(security)), ...files });

  const startVibe = (args: string[], options: { env?: object; input?: string; cwd?: string } = {}) => {
    const argv = [process.execPath, join(inject("product"), "dist/vibe.mjs"), ...args];
    const started = start(argv, { cwd: root, ...options, env: { ...env, ...options.env } });
    onTestFinished(async () => {
      started.child.kill("SIGTERM");
      await started.done;
    });
    return started;
  };
  const vibe = (...args: string[]) => startVibe(args).done;
  const taskPath = (index = -1) => {
    const tasks = join(root, ".vibe/tasks");
    return join(
      tasks,
      readdirSync(tasks)
        .filter((name) => /^\d/.test(name))
        .sort()
        .at(index) ?? "",
    );
  };

  return {
    scratch,
    root,
    env,
    fleet,
    git,
    commit,
    startVibe,
    vibe,
    taskPath,
    /** A file of the newest task, parsed if it is JSON. */
    taskFile: (name: string) => {
      const text = readFileSync(join(taskPath(), name), "utf8");
      return name.endsWith(".json") ? JSON.parse(text) : text;
    },
    /** Saves the plan as `plan.toml`, runs it with `--json`, and parses the result. */
    dispatch: async (plan: string, ...args: string[]) => {
      writeFiles(root, { "plan.toml": plan });
      const ended = await vibe("dispatch", "plan.toml", "--json", ...args);
      return { ...ended, result: JSON.parse(ended.stdout || JSON.stringify({ error: ended.stderr })) };
    },
  };
}
