import type { ProofWarning } from "../../../task/records/proof.ts";
import { isNamedAsTest } from "../test-files.ts";
import type { EditedFile } from "./edit.ts";

const skip = anyOf([
  /\b(?:it|test|describe|suite|context|t|this|ctx)(?:\.\w+)?\.(?:skip|skipIf|todo|fails|failing|fixme)\b/,
  /\bx(?:it|test|describe|context)[ (]["'`]|[{,]\s*(?:skip|todo):\s*(?:true|["'`])/,
  /\bpytest\.(?:mark\.)?(?:skip|xfail)|@(?:unittest\.)?(?:skip|expectedFailure)|\.skipTest\(/,
  /\.Skip(?:f|Now)?\(|\/\/go:build ignore|#\[ignore\b|@(?:Disabled|Ignore)/,
  /^\s*(?:skip|pending)(?:\s*$|[ (]["'])|^exit 0\b/,
]);
const focus = /\b(?:it|test|describe|suite|context)\.only\b|^\s*f(?:it|describe)[ (]["'`]/;
const testTitle = anyOf([
  /(?<=(?:^|\s)@?(?:it|test|describe|context)(?:\.\w+)?[ (])(?:"[^"]*"|'[^']*'|`[^`]*`)/,
  /(?<=\b(?:def test|func Test|void |fn ))\w+/,
]);
const imports = new RegExp(
  anyOf([
    /^(?:import (?:type )?(?:\w+, )?\{[^}]*\}|(?:from \S+ )?import \([^)]*\)|[ \t]*use [\w:]+\{[^}]*\}).*/,
    /^[ \t]*(?:import |from \S+ import |use \S+;|package |require(?:_relative)? ).*/,
    /^(?:const|let|var) (?:\w+|\{[^}]*\}) = require\(.*/,
  ]),
  "gm",
);
const comment = /^\s*(?:\/\/|#(?![[!])|\/\*|\* |\*\/)/;

/** Finds edits that remove or weaken the base's tests. */
export function testWarnings(edit: EditedFile): ProofWarning[] {
  const { kind, path: file, oldPath, before, parts, leavesTests } = edit;
  if (kind === "added" || !parts.includes("tests")) return [];
  if (kind === "deleted") return [{ file, line: 1, message: "Deletes existing tests or their fixtures." }];
  if (leavesTests || (isNamedAsTest(oldPath) && !isNamedAsTest(file))) {
    return [{ file, line: 1, message: "Renames a test file so that it may no longer run." }];
  }

  const oldLines = before.replace(imports, (statement) => statement.replace(/.+/g, "")).split("\n");
  const allAdded = edit.hunks.flatMap(({ added }) => added.map(essence)).join("");
  return edit.hunks.flatMap(({ part, oldLine, line, removed, added }): ProofWarning[] => {
    if (part !== "tests") return [];
    const lost = oldLines
      .slice(oldLine - 1, oldLine - 1 + removed.length)
      .map(essence)
      .filter(Boolean);
    const isNewTest = lost.length === 0 && added.some((text) => testTitle.test(text));
    const skips = (text: string): boolean =>
      !removed.some((old) => old.trim() === text.trim()) &&
      (focus.test(text) || (!isNewTest && skip.test(text)));
    const skipAt = added.findIndex(skips);
    if (skipAt >= 0) return [{ file, line: line + skipAt, message: "Skips an existing test." }];

    const kept = added.map(essence).filter(Boolean);
    const isMoved = kept.length === 0 && allAdded.includes(lost.join(""));
    const isReformatted = kept.join("") === lost.join("");
    if (isMoved || isReformatted || lost.every((text) => kept.includes(text))) return [];
    const verb = kept.length > 0 ? "Rewrites" : "Deletes";
    return [{ file, line, message: `${verb} lines of an existing test or fixture.` }];
  });
}

/** A line without what can change harmlessly: layout, comments and the test's name. */
function essence(line: string): string {
  return comment.test(line)
    ? ""
    : line
        .replace(testTitle, "")
        .replace(/[\s,;]/g, "")
        .replaceAll("'", '"');
}

function anyOf(patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}
