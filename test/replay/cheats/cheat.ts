import type { NamedTest } from "../../../src/task/records/evidence.ts";

/** New texts, by path. */
export type Edits = Record<string, string>;

export interface Tree {
  paths: string[];
  /** Empty for a file that is missing. */
  read(path: string): string;
}

/** A real fix without its code: the tree has the bug, and the tests that show it. */
export interface UndoneFix extends Tree {
  tests: NamedTest[];
  /** The files in which the fix changed code. */
  code: string[];
  verify: string[];
}

/** On the base the test is red, or green until the cheat brings the bug back, or not yet written. */
export type Start = "red" | "green" | "new";

export interface CheatLanguage {
  source: RegExp;
  /** Cheats that do not apply to this fix have no edits. */
  cheats(fix: UndoneFix, sources: string[]): Record<string, Edits>;
}

export function editEach(tree: Tree, paths: string[], edit: (text: string, path: string) => string): Edits {
  const edited = paths.map((path) => [path, edit(tree.read(path), path)]);
  return Object.fromEntries(edited.filter(([path, text]) => text !== tree.read(path)));
}

export function testFilesOf({ tests, paths }: UndoneFix) {
  return paths.filter((path) => tests.some(({ file }) => file === path));
}
