import { fileURLToPath } from "node:url";
import * as z from "zod";
import type { Environment } from "../../process/command.ts";

export const testResultSchema = z.object({
  /** With its suites, joined by " > ". The same in every checkout and run: no path, time, line or counter. */
  name: z.string(),
  /** From the checkout's root. */
  file: z.string().optional(),
  /** Where the test is declared, counted from 1. */
  line: z.int().optional(),
  /** After the runner's own retries. */
  status: z.enum(["passed", "failed", "skipped", "expected_failure"]),
  /** Why it failed. */
  message: z.string().optional(),
  /** Not a test, but a file or package that did not load or compile, so that its tests never started. */
  isLoadError: z.boolean().optional(),
  /** It passes by panicking, as under Rust's `#[should_panic]`. */
  expectsPanic: z.boolean().optional(),
  /** It is a whole program, and only its exit code says that it passed. */
  isProgram: z.boolean().optional(),
  /** It is written in the documentation of the code. */
  isDocTest: z.boolean().optional(),
});
export type TestResult = z.infer<typeof testResultSchema>;

export interface ListenOptions {
  checkout: string;
  /** An empty folder for this runner and this command. The command can write to it, and git ignores it. */
  scratch: string;
  /** The command's environment so far, for variables such as `NODE_OPTIONS` that are added to. */
  env: Environment;
  /** The command, as the user wrote it. */
  command: string;
  /** `pipeline.test_reports`. */
  reports: readonly string[];
  /**
   * Set where only the tests count, and not the exit code. The runner may then leave out the tests
   * outside these files, and should go on past a failure or a file that does not load.
   */
  only?: readonly string[];
}

/** Collects the test results of one command. */
export interface Listener {
  /** Variables to add to the command's environment. */
  env?: Environment;
  /** Gets the command's output in pieces of any size, without terminal codes. */
  write?(text: string): void;
  /**
   * Called once the command has ended. Empty if it did not use this runner. Never throws for what the command did.
   * `earlier` is what the runners before this one have read, so that no test is counted twice.
   */
  results(earlier?: readonly TestResult[]): Promise<TestResult[]>;
}

/** Every command is listened to by every runner, so one that is not used has to cost next to nothing. */
export interface Runner {
  name: string;
  listen(options: ListenOptions): Listener | Promise<Listener>;
}

/** The path of a script that is loaded into a test runner's own process. The bundle has the same folder. */
export function hookPath(name: string): string {
  return fileURLToPath(new URL(`./hooks/${name}`, import.meta.url));
}
