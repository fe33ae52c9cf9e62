import { mkdirSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { findExecutable } from "../../src/process/executable.ts";

/** Where the pinned `claude` and `codex` are. Put it first on PATH to use them. */
export const agentsPath = fileURLToPath(new URL("../../node_modules/.bin", import.meta.url));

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
