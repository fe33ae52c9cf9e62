import type { Side } from "../change.ts";
import { commentsBlanked, goSyntax, structureOf } from "../syntax.ts";
import { compareSegments, keyCounter, type SourceSegment, topLevelBlocks } from "./segments.ts";
import type { FileSplit, SplitInput } from "./split.ts";

/** In a test file, `TestMain` is harness, and so is an `init` that can end the process. */
export function splitGo(input: SplitInput): FileSplit | undefined {
  const { texts } = input;
  const segments = { base: goSegments(texts.base), head: goSegments(texts.head) };
  const textOf = (side: Side, keep: (segment: SourceSegment) => boolean): string =>
    segments[side]
      .filter(keep)
      .map(({ text }) => `${text.trim()}\n\n`)
      .join("");
  const isHarness = ({ part }: SourceSegment): boolean => part === "harness";
  const isImport = ({ key }: SourceSegment): boolean => key.startsWith("import");
  const isPackage = ({ key }: SourceSegment): boolean => key === "package";
  const isTest = (segment: SourceSegment): boolean =>
    ![isHarness, isImport, isPackage].some((is) => is(segment));
  if (textOf("base", isHarness) === textOf("head", isHarness)) return undefined;

  const importsFor = (side: Side, body: string, keepsUnnamed: boolean): string[] => {
    const uses = (text: string, name: string): boolean =>
      new RegExp(`(?<![\\w.])${name}\\.`).test(structureOf(text, goSyntax));
    const specs =
      commentsBlanked(textOf(side, isImport), goSyntax).match(/(?:(?!import\b)\b\w+ +|\. +)?"[^"]+"/g) ?? [];
    return specs.filter((spec) => {
      const name = possibleNames(spec).find((candidate) => uses(texts[side], candidate));
      return name ? uses(body, name) : keepsUnnamed;
    });
  };
  const unnamed = (side: Side): string => importsFor(side, "", true).join();
  const onlyHarnessChanged =
    textOf("base", isTest) === textOf("head", isTest) &&
    (!texts.base ||
      !texts.head ||
      (textOf("base", isPackage) === textOf("head", isPackage) && unnamed("base") === unnamed("head")));
  // Imports follow from what uses them.
  const harnessOnly = (side: Side): SourceSegment[] =>
    segments[side].map((segment) => ({ ...segment, part: "harness" }));
  return {
    ...compareSegments(
      input,
      onlyHarnessChanged ? { base: harnessOnly("base"), head: harnessOnly("head") } : segments,
      "tests",
    ),
    mix({ tests, harness }) {
      const [own, main] = [textOf(tests, isTest), textOf(harness, isHarness)];
      if (!texts[tests] && !main) return undefined;
      const imports = new Set([...importsFor(tests, own, true), ...importsFor(harness, main, false)]);
      const list = [...imports].map((spec) => `\t${spec}\n`).join("");
      return `${textOf(texts[tests] ? tests : harness, isPackage)}import (\n${list})\n\n${own}${main}`.replace(
        /\n$/,
        "",
      );
    },
  };
}

/** An import does not say what its package is called. By custom it is a word near the end of the path. */
function possibleNames(spec: string): string[] {
  const [alias = "", path = ""] = spec.split('"').map((piece) => piece.trim());
  if (alias) return /^[_.]$/.test(alias) ? [] : [alias];
  const [last = "", parent = ""] = path.split("/").reverse();
  const folders = /^v\d+$/.test(last) ? [parent, last] : [last];
  return folders
    .flatMap((folder) => [folder.replace(/\W/g, ""), ...(folder.match(/\w+/g) ?? []).reverse()])
    .filter(Boolean);
}

function goSegments(source: string): SourceSegment[] {
  const unique = keyCounter();
  const startsDeclaration = (line: string): boolean => /^\s*(?:import|func|var|const|type)\b/.test(line);
  if (!source) return [];
  return topLevelBlocks(source, structureOf(source, goSyntax), startsDeclaration).map(
    ({ text, structure }) => {
      const kind = /^\s*(package|import)\b/m.exec(structure)?.[1] ?? "declaration";
      const isHarness = /^\s*func\s+(?:TestMain\s*\(|init\s*\([\s\S]*\.Exit\()/m.test(structure);
      return { key: unique(kind), scope: "", part: isHarness ? "harness" : "tests", text };
    },
  );
}
