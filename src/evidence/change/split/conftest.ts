import type { Side } from "../change.ts";
import { pythonSyntax, structureOf } from "../syntax.ts";
import { compareSegments, exchangePart, keyCounter, type SourceSegment, topLevelBlocks } from "./segments.ts";
import type { FileSplit, SplitInput } from "./split.ts";

/** What pytest acts on without a test's asking for it. */
const actsByItself =
  /\bautouse\b|\bpytest_\w+\s*[(=:]|\bcollect_ignore|\bpytestmark\b|\bhookimpl\b|\bimport\s+\*|\bimport\b[^=]*\bpytest_(?!asyncio|mock)/;

/** Fixtures that the change only adds are tests, with their imports and helpers. All else is harness. */
export function splitConftest(input: SplitInput): FileSplit {
  const { texts } = input;
  const segments = { base: conftestSegments(texts.base), head: conftestSegments(texts.head) };
  const keysOf = (side: Side): Set<string> => new Set(segments[side].map(({ key }) => key));
  const [oldKeys, newKeys] = [keysOf("base"), keysOf("head")];
  const isExtendedImport = (key: string): boolean =>
    key.startsWith("from ") && oldKeys.has(key) && newKeys.has(key);
  for (const segment of [...segments.base, ...segments.head]) {
    const { key } = segment;
    // A second definition of a name replaces the first.
    const isAdded = !oldKeys.has(key) && !/#\d+$/.test(key);
    if (!isAdded && !isExtendedImport(key.replace(/#\d+$/, ""))) segment.part = "harness";
  }
  return {
    ...compareSegments(input, segments, "harness"),
    mix: ({ tests, harness }) => exchangePart(segments[harness], segments[tests], "tests") || undefined,
  };
}

/** The part of each is the one that it has if it is new. */
function conftestSegments(source: string): SourceSegment[] {
  const unique = keyCounter();
  const startsStatement = (line: string, previous: string): boolean =>
    /^(?!(?:else|elif|except|finally)\b)\S/.test(line) && !/\\\s*$/.test(previous);
  const blocks = topLevelBlocks(source, structureOf(source, pythonSyntax), startsStatement);
  const segments: SourceSegment[] = [];
  let decorators = { text: "", structure: "" };
  for (const block of blocks) {
    const [text, structure] = [decorators.text + block.text, decorators.structure + block.structure];
    const statement = block.structure.trim();
    const isDecorator = statement.startsWith("@") && block !== blocks.at(-1);
    decorators = isDecorator ? { text, structure } : { text: "", structure: "" };
    if (isDecorator) continue;
    const defined = /^(?:(?:async\s+)?def|class)\s+(\w+)|^(\w+)\s*(?::[^=\n]+)?=/.exec(statement);
    const imported = /^from \S+|^import .*|^"+$/.exec(statement)?.[0].replace(/^"+/, "docstring");
    const name = defined?.[1] ?? defined?.[2] ?? imported;
    const isPassive = (name !== undefined || !statement) && !actsByItself.test(structure);
    segments.push({ key: unique(name ?? statement), scope: "", part: isPassive ? "tests" : "harness", text });
  }
  return segments;
}
