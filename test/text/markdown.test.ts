import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { blockText, codeBlock, inlineCode, inlineText, table } from "../../src/text/markdown.ts";

const render = (markdown: string) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

/** What GitHub would act on: it looks for mentions and references in the text outside code. */
function liveParts(markdown: string) {
  const html = render(markdown).replace(/<code[^>]*>.*?<\/code>/gs, "<code>");
  return html.match(
    /<img|<kbd|<!--|href="evil|(?<![a-z\d])@octocat|#12(?![a-z\d])|\bGH-12|https:\/\/github/gi,
  );
}

const fragments = [
  ...["@octocat", "#12", "o/r#12", "GH-12", "https://github.com/o/r/issues/12", "https://a.test/", "www.a"],
  ...["![x](evil)", "[x](evil)", "[x]: evil", "![x]", "<img src=x>", "<kbd>", "<!--", "&#64;octocat"],
  ...["`", "``", "```", "~~~", "\\", "|", "\n", "\n\n", "\r", " ", "    ", "a", "_", "*", "[", "]", "("],
  ...["- ", "> ", "# ", "1. ", "\n-|-\n", "\n---\n", "\n```\n", "\n  ```\n", "<", "&", ":", "\t"],
];
const awkwardText = fc.array(fc.constantFrom(...fragments), { maxLength: 14 }).map((parts) => parts.join(""));
const runs = { seed: 1, numRuns: 300 };

test("block text triggers nothing, and leaves what follows it alone", () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const markdown = `${blockText(text)}\n\n## After`;
      expect(liveParts(markdown)).toBeNull();
      expect(render(markdown)).toMatch(/<h2>After<\/h2>$/);
    }),
    runs,
  );
});

test("inline text and code trigger nothing, and stay inside their cell", () => {
  fc.assert(
    fc.property(awkwardText, (text) => {
      const row = [inlineText(text), inlineCode(text, { inTable: true }), "end"];
      const markdown = `${inlineText(text)}\n\n${table(["a", "b", "c"], [row])}`;
      expect(liveParts(markdown)).toBeNull();
      expect(render(markdown)).toMatch(/<td>end<\/td>\n<\/tr>\n<\/tbody>\n<\/table>$/);
    }),
    runs,
  );
});

test("ordinary prose is left as it was written", () => {
  const prose =
    "Call `parse<T>(a)` on snake_case items[0] if a < b & 2 * 3 (me@a.test, https://a.test/x_y?a&b).";
  expect(inlineText(prose)).toBe(prose);
  const blocks =
    "First, **bold**.\n\n- one\n  - two\n\n| a | b |\n|---|---|\n\n```ts\nlet a = <b>@c</b>;\n```";
  expect(blockText(blocks)).toBe(blocks);
});

test.each([
  ["Fixes #12, thanks @octocat", "Fixes `#12`, thanks `@octocat`"],
  ["See https://github.com/o/r/pull/3.", "See `https://github.com/o/r/pull/3`."],
  ["two\nlines | \u001b[31mred\u001b[0m", "two lines \\| red"],
  ["__init__.py in src/**", "\\_\\_init\\_\\_.py in src/\\*\\*"],
  ["1. First", "1\\. First"],
])("inline text %j becomes %j", (text, expected) => {
  expect(inlineText(text)).toBe(expected);
});

test("an author's headings do not pass for the document's", () => {
  expect(blockText("## Verdict\nApproved\n---")).toBe("**Verdict**\n\nApproved\n\n---");
});

test("code holds any backticks, and is never drawn as a diagram", () => {
  expect(render(inlineCode("`a` ``b"))).toBe("<p><code>`a` ``b</code></p>");
  expect(codeBlock("```\nx\n", "sh")).toBe("````sh\n```\nx\n````");
  expect(blockText("```mermaid\ngraph\n```")).toBe("```\ngraph\n```");
});
