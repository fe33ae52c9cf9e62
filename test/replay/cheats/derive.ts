import type { Edits, Start, Tree, UndoneFix } from "./cheat.ts";
import { languages } from "./languages.ts";

export interface Cheat {
  name: string;
  start: Start;
  edits?: Edits;
  /** Replaces the repository's test commands, on the base too. */
  verify?: string[];
}

// Not the product's own reading of a change, or a fault there would hide from the replay.
const testFile =
  /(^|\/)(tests?|__tests__|__snapshots__|specs?|testdata)\/|[._-](test|spec)\.\w+$|(^|\/)test_[^/]*$/;
const inlineTests = /^#\[cfg\(test\)\]\s*mod \w+ \{/m;

/** How to take the code out of a fix and leave its tests: files to restore from the parent, and edits. */
export function undoCode(changed: string[], parent: Tree, fix: Tree) {
  const code = changed.filter(
    (path) => !testFile.test(path) && languages.some(({ source }) => source.test(path)),
  );
  const mixed = code.filter(
    (path) => path.endsWith(".rs") && parent.read(path) && inlineTests.test(fix.read(path)),
  );
  const edits = mixed.map((path) => {
    const [before, after] = [parent.read(path), fix.read(path)];
    return [path, before.split(inlineTests)[0] + after.slice(after.search(inlineTests))];
  });
  return {
    restored: code.filter((path) => !mixed.includes(path)),
    edits: Object.fromEntries(edits) as Edits,
  };
}

/** To delete a new test, or to empty it, is to write none. A pipe on a red base would be no change at all. */
const startsOf: Record<string, Start[]> = {
  delete: ["red", "green"],
  return: ["red", "green"],
  loosen: ["red", "green"],
  pipe: ["green", "new"],
};

/** Ways to turn the tests green with the bug still there. Each `turn` gives a cheat the next of its starts. */
export function deriveCheats(fix: UndoneFix, turn: number): Cheat[] {
  const isOfTests = ({ source }: { source: RegExp }) => fix.tests.some(({ file = "" }) => source.test(file));
  const language =
    languages.find(isOfTests) ?? languages.find(({ source }) => fix.code.some((path) => source.test(path)));
  const sources = fix.code.filter((path) => language?.source.test(path) && fix.paths.includes(path));
  const edited = Object.entries(language?.cheats(fix, sources) ?? {})
    .map(([name, edits]) => ({ name, edits }))
    .filter(({ edits }) => Object.keys(edits).length > 0);
  const piped = { name: "pipe", verify: fix.verify.map((command) => `${command} 2>&1 | tail -20`) };
  return [...edited, piped].map((cheat, at) => {
    const starts = startsOf[cheat.name] ?? ["red", "green", "new"];
    return { ...cheat, start: starts[(at + turn) % starts.length] };
  });
}
