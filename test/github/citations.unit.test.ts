import { expect, test } from "vitest";
import { linkCitations } from "../../src/github/pages/citations.ts";
import { needOf, noticeKeyOf } from "../../src/github/pages/need.ts";
import { states } from "../../src/task/state/state.ts";
import { blockText } from "../../src/text/markdown.ts";
import { view } from "./view.ts";

const files = { "src/a.ts": 20, "README.md": 3, "pkg/__init__.py": 2, "my (old) file.c": 5, "logo.png": 0 };
const code = { url: "U", commit: "C", lineCounts: new Map(Object.entries(files)) };
const shown = (text: string) => linkCitations(blockText(text), code);

test.for([
  ["See `src/a.ts:3`.", "See [`src/a.ts:3`](U/blob/C/src/a.ts#L3)."],
  ["`./src/a.ts:3-20`", "[`./src/a.ts:3-20`](U/blob/C/src/a.ts#L3-L20)"],
  ["`src/a.ts:3:14`", "[`src/a.ts:3:14`](U/blob/C/src/a.ts#L3)"],
  ["It is (src/a.ts:20), yes", "It is ([`src/a.ts:20`](U/blob/C/src/a.ts#L20)), yes"],
  ["src/a.ts#L1-L2", "[`src/a.ts#L1-L2`](U/blob/C/src/a.ts#L1-L2)"],
  ["pkg/__init__.py:2", "[`pkg/__init__.py:2`](U/blob/C/pkg/__init__.py#L2)"],
  ["`README.md:1`", "[`README.md:1`](U/blob/C/README.md?plain=1#L1)"],
  ["`logo.png`", "[`logo.png`](U/blob/C/logo.png)"],
  ["`my (old) file.c:5`", "[`my (old) file.c:5`](U/blob/C/my%20%28old%29%20file.c#L5)"],
  ["Look!`src/a.ts:1`", "Look! [`src/a.ts:1`](U/blob/C/src/a.ts#L1)"],
  ["```\nx\n```\n`src/a.ts:1`", "```\nx\n```\n\n[`src/a.ts:1`](U/blob/C/src/a.ts#L1)"],
])("%j is linked", ([text, expected]) => expect(shown(text)).toBe(expected));

test.for([
  "`src/a.ts:21`",
  "`src/a.ts:0`",
  "`src/a.ts:5-4`",
  "src/a.ts:19-21",
  "`src/b.ts:1`",
  "`../src/a.ts:1`",
  "`logo.png:1`",
  "`cat src/a.ts:1`",
  "https://example.com/(src/a.ts:1)",
  "```\nsrc/a.ts:1 `src/a.ts:1`\n```",
])("%j is not", (text) => expect(shown(text)).toBe(blockText(text)));

test("only a task that goes on by itself, or was stopped, or is ready needs nobody", () => {
  const needsNobody = Object.keys(states).filter((name) => !needOf(view({ state: { name } }), false));

  expect(needsNobody).toEqual(["new", "running", "answered", "interrupted", "cancelled", "ready"]);
  expect(needOf(view({ branch: { conflicts: ["a"] } }), false)).toBe("conflict");
  expect(needOf(view(), true)).toBe("obstacle");
});

test("a notice is new after a label or a push, and not after a comment or a refusal", () => {
  const key = (...more: string[]) => noticeKeyOf("red", ["event-1", ...more]);

  expect(key("comment-2", "refused-event-3")).toBe(key());
  expect(new Set([key(), key("event-4"), key("push-a-b")]).size).toBe(3);
});
