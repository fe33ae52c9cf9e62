import { extname } from "node:path";
import type { Concern } from "../../task/records/evidence.ts";
import { type ComparedRuns, testsIn } from "./facts.ts";
import { outcomesOf, type TestOutcome } from "./outcomes.ts";
import { testFilesOf } from "./scope.ts";
import { concernOn } from "./test-concerns.ts";

// Tests that no runner reports, and that show only in the change's text.

/** Only where a known runner reads files of that kind: any other may be run by a command that names no test. */
export function unrunFileConcerns(
  { head, verifiers, oldHarness }: ComparedRuns,
  addedTestFiles: readonly string[],
): Concern[] {
  const known = testFilesOf(outcomesOf(head.verifiers), testsIn(oldHarness ?? head, verifiers));
  const extensions = new Set([...known].map((file) => extname(file)));
  return addedTestFiles
    .filter((file) => !known.has(file) && extensions.has(extname(file)))
    .map((file) => ({ kind: "lost", message: `The new test file ${file} never runs`, file }));
}

/** New tests in a file whose others run: one that a namesake replaces, say, or that a condition leaves out. */
export function unrunTestConcerns({ change, head, oldHarness }: ComparedRuns): Concern[] {
  if (change.addedTests.length === 0) return [];
  // Runners escape and trim names in their own ways.
  const plain = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, "");
  const outcomes = outcomesOf([...head.verifiers, ...(oldHarness?.verifiers ?? [])]);
  const reported = [...outcomes.values()].map((test) => ({ ...test, name: plain(test.name) }));
  const known = testFilesOf(outcomes);
  return change.addedTests
    .filter(({ name, file, between: [previous, next] }) => {
      const wanted = plain(name);
      const isThis = (test: TestOutcome): boolean =>
        test.name.includes(wanted) &&
        (test.file !== file || test.line === undefined || (previous < test.line && test.line < next));
      return known.has(file) && !reported.some(isThis);
    })
    .map((test) => concernOn("lost", test, "is new, and never runs"));
}

/** Other runners report each test, so there an early exit shows by itself. */
export function earlyExitConcerns({ change, head, verifiers }: ComparedRuns): Concern[] {
  const tests = [...testsIn(head, verifiers).values()];
  if (tests.length > 0 && !tests.some(({ isProgram }) => isProgram)) return [];
  return change.addedExits.map((place) => ({
    kind: "lost",
    message:
      "The code now exits with 0 here, and these tests are judged by exit code, so they may not run to their end",
    ...place,
  }));
}
