import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import type { TestContext } from "vitest";
import type { TestResult } from "../../../src/evidence/runners/runner.ts";
import { requireTool } from "../../support/tools.ts";

/** The variables with which a clean environment finds these programs. */
export function environmentWith(context: TestContext, ...programs: string[]) {
  const folders = programs.map((name) =>
    dirname(requireTool(context, name, `the results of ${programs[0]}`)),
  );
  return {
    PATH: [...folders, "/usr/bin", "/bin"].join(delimiter),
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), ".rustup"),
  };
}

export function linesOf({ tests }: { tests: TestResult[] }) {
  return tests
    .map(({ status, file, line, name }) => `${file ?? "-"}:${line ?? "-"} ${name}: ${status}`)
    .sort();
}

export function named({ tests }: { tests: TestResult[] }, name: string) {
  return tests.find((test) => test.name === name);
}
