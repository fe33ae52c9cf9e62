import { mkdirSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { TestContext } from "vitest";
import { findExecutable } from "../../src/process/executable.ts";

/** Where the pinned `claude` and `codex` are. Put it first on PATH to use them. */
export const agentsPath = fileURLToPath(new URL("../../node_modules/.bin", import.meta.url));

/** Where scripts/install-agents.sh puts `copilot` and `opencode`. */
export const largeAgentsPath = fileURLToPath(
  new URL("../../.cache/agents/node_modules/.bin", import.meta.url),
);

/** Skips a test whose agent is not installed, and says so. Under VIBE_TEST_COMPLETE=1 it fails. */
export function requireLargeAgent(context: TestContext, name: string): void {
  if (findExecutable(name, { PATH: largeAgentsPath })) return;
  const note = `${name} is unchecked: run scripts/install-agents.sh.`;
  if (process.env.VIBE_TEST_COMPLETE === "1") throw new Error(note);
  process.stderr.write(`Skipped. ${note}\n`);
  context.skip(note);
}

/** An environment with none of this machine's keys, logins or settings. `home` is made if it is missing. */
export function cleanEnvironment(home: string, extra: Record<string, string> = {}): Record<string, string> {
  mkdirSync(home, { recursive: true });
  const git = findExecutable("git", process.env) ?? "/usr/bin/git";
  const folders = new Set([
    dirname(process.execPath),
    dirname(git),
    "/usr/bin",
    "/bin",
    "/usr/sbin",
    "/sbin",
  ]);
  return { PATH: [...folders].join(delimiter), HOME: home, GIT_CONFIG_NOSYSTEM: "1", ...extra };
}
