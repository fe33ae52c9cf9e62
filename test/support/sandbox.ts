import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { TestContext } from "vitest";
import { findExecutable } from "../../src/process/executable.ts";
import { probeBubblewrap } from "../../src/process/sandbox/bubblewrap.ts";

const probe = await probeBubblewrap(process.env);

/** Why this machine has no sandbox, if it has none. */
export const sandboxProblem = "problem" in probe ? probe.problem : undefined;

/** The lines of `[security]`, with the sandbox off where it cannot start. */
export function securityHere(security = "") {
  return sandboxProblem && !/^sandbox\b/m.test(security) ? `sandbox = "off"\n${security}` : security;
}

/** Adds bubblewrap, and none of the programs beside it, to a clean environment that lacks it. */
export function withBubblewrap(env: Record<string, string>) {
  if (!("program" in probe) || findExecutable("bwrap", env)) return env;
  const folder = join(env.HOME, ".bubblewrap");
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, "bwrap"))) symlinkSync(probe.program, join(folder, "bwrap"));
  return { ...env, PATH: [env.PATH, folder].join(delimiter) };
}

/** Skips a test where the sandbox cannot start, and says so. Under VIBE_TEST_COMPLETE=1 it fails. */
export function requireSandbox(context: TestContext) {
  if (!sandboxProblem) return;
  const note = `The sandbox is unchecked: ${sandboxProblem}.`;
  if (process.env.VIBE_TEST_COMPLETE === "1") throw new Error(note);
  process.stderr.write(`Skipped. ${note}\n`);
  context.skip(note);
}
