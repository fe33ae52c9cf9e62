import type { Change } from "../change/change.ts";
import { lacksName } from "./missing-name.ts";
import type { Outcomes, TestOutcome } from "./outcomes.ts";

// The base's tests may not get to say anything about the head's code. Two further runs then ask them.

/** It ran to an answer, and did not just lack a name. */
export function hasAnswer(test: TestOutcome | undefined): boolean {
  return test !== undefined && !(test.status === "failed" && lacksName(test));
}

/** The tests that are gone although their file is unchanged, as when a row leaves the data of a table. */
export function missingRows(baseline: Outcomes, head: Outcomes, { files }: Pick<Change, "files">): Outcomes {
  const changed = new Set(files.map(({ oldPath }) => oldPath));
  return new Map([...baseline].filter(([key, { file }]) => file && !changed.has(file) && !head.has(key)));
}

/** Later runs only fill in what the tests as they were written leave open. */
export function withFurtherAnswers(
  asWritten: Outcomes | undefined,
  further: readonly (readonly [string, TestOutcome])[],
): Outcomes | undefined {
  const answers = further.filter(([key, test]) => hasAnswer(test) && !hasAnswer(asWritten?.get(key)));
  return answers.length > 0 ? new Map([...(asWritten ?? []), ...answers]) : asWritten;
}
