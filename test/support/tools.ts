import type { TestContext } from "vitest";
import { findExecutable } from "../../src/process/executable.ts";

/**
 * The path of a program that `npm ci` does not install. Without it the test is skipped, and says
 * what is `unchecked`; under VIBE_TEST_COMPLETE=1 it fails.
 */
export function requireTool(context: TestContext, name: string, unchecked: string): string {
  const path = findExecutable(name, process.env);
  if (path) return path;
  const missing = `${name} is not on PATH`;
  if (process.env.VIBE_TEST_COMPLETE === "1")
    throw new Error(`${missing}, and VIBE_TEST_COMPLETE=1 needs it.`);
  // The default reporter counts skipped tests, but hides their notes.
  process.stderr.write(`Skipped, because ${missing}: ${unchecked}.\n`);
  return context.skip(`${missing}: ${unchecked}`);
}
