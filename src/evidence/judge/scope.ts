import type { Change, ChangedFile, Part } from "../change/change.ts";
import { isNamedAsTest } from "../change/test-files.ts";
import type { TreeRun, VerifierRun } from "../runs/tree-run.ts";
import { identify, type OwnedVerifier } from "../verifiers.ts";
import { hasTests, keyOf, type Outcomes, outcomesOf } from "./outcomes.ts";

// Which runs a change needs, and how much of the suite each has to cover.

export function filesWith({ files }: Pick<Change, "files">, part: Part): ChangedFile[] {
  return files.filter(({ parts }) => parts.includes(part));
}

export function runOf(verifier: OwnedVerifier, run: TreeRun | undefined): VerifierRun | undefined {
  return run?.verifiers.find(({ id }) => id === identify(verifier));
}

export function testFilesOf(...outcomes: Outcomes[]): Set<string> {
  return new Set(outcomes.flatMap((each) => [...each.values()].flatMap(({ file }) => file ?? [])));
}

/** Whole commands are compared where no runner is known, or where none of the known ones has a changed test file. */
export function isComparedByCommand(change: Pick<Change, "files">, head: Outcomes): boolean {
  const known = testFilesOf(head);
  return (
    head.size === 0 ||
    change.files.some(({ kind, path }) => kind !== "deleted" && isNamedAsTest(path) && !known.has(path))
  );
}

/** Whether the subtasks' or cuts' verifiers tell anything of the base that the repository's own commands do not. */
export function needsOthersOnBase(
  verifiers: readonly OwnedVerifier[],
  head: TreeRun,
  change: Pick<Change, "files" | "baseHasTests">,
): boolean {
  const runsOf = (isOwn: boolean): VerifierRun[] =>
    verifiers.flatMap((verifier) => (Boolean(verifier.isOwn) === isOwn && runOf(verifier, head)) || []);
  const own = outcomesOf(runsOf(true));
  return runsOf(false).some((run) => {
    if (hasTests(run)) return run.tests.some((test) => !own.has(keyOf(test)));
    if (filesWith(change, "harness").length > 0) return true;
    const mayHoldTests = change.baseHasTests || filesWith(change, "tests").length > 0;
    return mayHoldTests && isComparedByCommand(change, own);
  });
}

/** An added file that is no test, such as a mock or a snapshot, can alter an existing test too. */
export function altersExistingTests(change: Pick<Change, "files" | "baseHasTests">): boolean {
  return filesWith(change, "tests").some(
    ({ kind, path }) => kind !== "added" || (change.baseHasTests && !isNamedAsTest(path)),
  );
}

/** The test files to run for these changed paths. A fixture or a helper may belong to any of them. */
export function testFilesFor(paths: readonly string[], known: ReadonlySet<string>): string[] {
  return paths.every((path) => known.has(path)) ? [...paths] : [...new Set([...known, ...paths])];
}

/** The verifiers as far as the last that counts. Those before it may build what it runs. */
export function upToLast(
  verifiers: readonly OwnedVerifier[],
  counts: (verifier: OwnedVerifier) => boolean,
): OwnedVerifier[] {
  return verifiers.slice(0, verifiers.findLastIndex(counts) + 1);
}
