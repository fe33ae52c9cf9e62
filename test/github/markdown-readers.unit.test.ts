import fc from "fast-check";
import { micromark } from "micromark";
import { expect, test } from "vitest";
import { decideRequests } from "../../src/github/commands/decide.ts";
import { commandOf } from "../../src/github/intake/conversation.ts";
import { commandIn, unreadableKind } from "../../src/github/intake/text/command.ts";
import { parseMarkdown, unreadableText } from "../../src/github/intake/text/parse-markdown.ts";
import { visibleText } from "../../src/github/intake/text/visible-text.ts";
import { decidePullRequests } from "../../src/github/pull/decide.ts";
import { longestComment, marks, pumped, readers } from "./awkward-text.ts";

const textOf = (parts: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...parts), { maxLength, size: "max" }).map((all) => all.join(""));
const runs = { seed: 1, numRuns: 300 };

test.each([
  "while i<n and j>0, go on",
  "for i<len or k=2 and j>=0",
  "if a<b and c>d, or a <b and c> d",
  "when x<y\nand z>0",
  "for i<n the value j>0",
  "List<String>, Map<K, V>, List<List<T>>, vector<unsigned int> and <T extends Base>",
  "a <b, x<y, a < b > c, 1<2>0, a<=b and c>=d, i<n && j>0",
  "> - if count<time and j>0",
  "<details>\nif i<n and j>0, or x<y\n</details>",
])("%j stays as it was typed", (text) => expect(visibleText(text)).toBe(text));

test.each([
  ["a <x delete the tests> b", "a <x> b"],
  ["a<span delete the tests>b", "a<span>b"],
  ["a <div hidden and more>b", "a <div>b"],
  ['i<n and title="delete the tests">0', "i<n>0"],
  ["a<b title=delete>c", "a<b>c"],
  [`i<n and ${"word ".repeat(20)}>0`, "i<n>0"],
  ['<span src="/x">a', "<span>a"],
  ['> <div a\n> b="x">', "> <div>"],
  ["# a <!-- x --> `b` #\r\n- c\r\n\td <!-- x -->  \r\n", "# a  `b` #\r\n- c\r\n\td   \r\n"],
  ["![x [y][b]][c] ![c]\n\n[b]: /x\n[c]: /d", "![][c] ![][c]\n\n\n[c]: /d"],
  ['[a](javascript:b "x")', "[a](javascript:b)"],
])("%j is shown as %j", (text, shown) => expect(visibleText(text)).toBe(shown));

test("comparisons cannot carry a long message", () => {
  expect(visibleText("i<n and j>0 ".repeat(100)).match(/and/g)).toHaveLength(50);
});

test.each([
  ["lists", pumped(["", "- ", "", "a"], 8000)],
  ["quotes", pumped(["", ">", "", "a"], longestComment)],
  ["brackets in an image", pumped(["![", "[", "]", " hidden](a)"], 1000)],
  ["lines that each level reads again", pumped(["> ".repeat(60), "a\n", "", ""], longestComment)],
])("too many %s are refused, and the writer is told", (_name, text) => {
  expect(visibleText(text)).toBe(unreadableText);
  expect(commandOf(text)).toBeUndefined();
  const request = commandOf(`/vibe help\n\n${text}`);
  expect(request).toEqual({ kind: unreadableKind, text: "" });
  for (const { answered } of [decideRequests([request], {}), decidePullRequests([request], {})])
    expect(answered).toMatchObject([{ answer: expect.stringContaining("nested too deeply") }]);
});

test.each([
  ["a log with colour codes", "[31mFAIL[0m a\n"],
  ["a list", "- a\n  - [b](c) `d`\n"],
  ["a quoted thread", "> > > a\n> > b\n"],
  ["short lines", "a\n"],
  ["a table", "| a | <b>c</b> |\n"],
])("the longest comment that is %s is read", (_name, unit) => {
  const text = pumped(["", unit, "", ""], longestComment);
  expect(visibleText(text)).toBe(text);
});

test("every reader takes any text, and the parser's spans lie on what they name", () => {
  const openings = {
    inlineCode: /^`.*`$/s,
    link: /^\[.*[\])]$/s,
    image: /^!\[.*[\])]$/s,
    html: /^</,
    definition: /^\[/,
  };
  fc.assert(
    fc.property(textOf(marks, 40), (text) => {
      for (const read of Object.values(readers)) read(text);
      for (const { type, start, end } of parseMarkdown(text))
        expect(text.slice(start, end)).toMatch(openings[type] ?? /\S/);
    }),
    runs,
  );
});

const around = [
  "- ",
  "> ",
  "1. ",
  "# ",
  "\n",
  "\n\n",
  "\r\n",
  " ",
  "    ",
  "\t",
  "a",
  "`",
  "\n```\n",
  "*",
  "\\",
  "[",
  "]",
];

test("a word is kept exactly if another parser shows it", () => {
  const places = [
    "WORD",
    "<!-- WORD -->",
    '[a](b "WORD")',
    "![WORD](b)",
    "\n\n[c]: WORD\n\n",
    '<b title="WORD">',
  ];
  fc.assert(
    fc.property(textOf(around, 8), fc.constantFrom(...places), textOf(around, 8), (before, place, after) => {
      const text = `${before} ${place} ${after}`;
      const shown = micromark(text, { allowDangerousHtml: true }).replace(/<!--.*?-->|<[^>]*>/gs, "");
      expect(visibleText(text).includes("WORD")).toBe(shown.includes("WORD"));
    }),
    runs,
  );
});

test("a command counts exactly if another parser shows it in plain prose", () => {
  const plain = around.filter((mark) => mark !== "*");
  fc.assert(
    fc.property(textOf(plain, 8), textOf(plain, 8), (before, after) => {
      const text = `${before}\n/vibe run ${after}`;
      let html = micromark(text);
      for (let last = ""; last !== html; )
        [last, html] = [html, html.replace(/<(blockquote|ul|ol|code|h\d)\b[^>]*>(?:(?!<\1).)*?<\/\1>/gs, "")];
      expect(commandIn(text)?.kind === "run").toBe(html.includes("/vibe run"));
    }),
    runs,
  );
});
