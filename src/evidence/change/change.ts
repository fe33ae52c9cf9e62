import type { ProofWarning } from "../../task/records/proof.ts";

/** The harness is whatever decides how tests are found, run and reported. Dependencies are code. */
export type Part = "code" | "tests" | "harness";

export type Side = "base" | "head";

/** As in a diff without context. Where a count is 0, its start is the line before. */
export interface Hunk {
  oldStart: number;
  oldCount: number;
  start: number;
  count: number;
  part: Part;
}

export interface ChangedFile {
  kind: "added" | "deleted" | "edited";
  path: string;
  /** Differs from `path` where the file was renamed. */
  oldPath: string;
  /** More than one where a file holds several, such as `package.json` or a Rust module with its tests. */
  parts: Part[];
  /** None for a binary file, a submodule or a pure rename. */
  hunks: Hunk[];
}

export interface CodeHunk extends Hunk {
  path: string;
}

export interface DeclaredTest {
  /** Without its suites or parameters. */
  name: string;
  file: string;
  line: number;
  /** A runner's line for it lies between these two, which tells it from a namesake in the file. */
  between: [number, number];
}

/** The difference between a base and a head, outside `.vibe/tasks/`. */
export interface Change extends MixedTrees {
  files: ChangedFile[];
  /** Whether the base has any test, changed or not. */
  baseHasTests: boolean;
  /** The hunks of code that a test could notice: not comments, documents or lock files. */
  codeHunks: CodeHunk[];
  /** Edits that remove or weaken the base's tests, or change how they are run. */
  warnings: ProofWarning[];
  /** Where the code gains a call that exits with 0. */
  addedExits: { file: string; line: number }[];
  /** Where the code begins to ask whether it runs under a test. */
  addedTestDetections: { file: string; line: number }[];
  addedTests: DeclaredTest[];
  /** Whether new lines of a test file may replace code for the tests in other files too. */
  mayPatchCode: boolean;
  /** For each changed test file of the base, its lines that name something which the change takes out of the code. */
  removedNameUses: ReadonlyMap<string, readonly number[]>;
  /** Names that the tests no longer declare, such as the cases of a test program. */
  removedCaseNames: ReadonlySet<string>;
  /** The functions of the changed code that a changed file calls, from one line to before another. */
  callsIn(side: Side, path: string, from: number, to: number): string[];
}

export interface MixedTrees {
  /** A tree with each part from the given side, and without `.vibe/tasks/`. Equal contents give an equal id. */
  treeWith(sides: Record<Part, Side>): Promise<string>;
  /** The head's code with the base's tests, which follow the change's renames. Undefined if they have none to follow. */
  treeWithRenamedTests(): Promise<string | undefined>;
  /** The head's tree with the base's version of each data file that lost lines. Undefined if there is none. */
  treeWithOldData(): Promise<string | undefined>;
  /** The head's tree with one of `codeHunks` undone. */
  treeWithout(hunk: CodeHunk): Promise<string>;
}
