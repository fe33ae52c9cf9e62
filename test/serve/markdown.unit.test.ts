import fc from "fast-check";
import { expect, test } from "vitest";
import { markdownNodes } from "../../src/serve/board/task/markdown.tsx";

/** Elements as `tag(children)`, so that no text can pass for one. */
function shapeOf(node, seen = []): string {
  if (Array.isArray(node)) return node.map((child) => shapeOf(child, seen)).join("");
  if (typeof node !== "object" || node === null) return node || "";
  if (typeof node.type !== "string") return shapeOf(node.type(node.props), seen);
  const children = shapeOf(node.props.children, seen);
  seen.push(node);
  return `${node.type}${node.props.href ? `@${node.props.href}` : ""}(${children})`;
}

test.each([
  ["**a** *b* `c` ~~d~~", "p(strong(a) em(b) code(c) s(d))"],
  ["# Title\n- a\n- b", "h4(Title)ul(li(a)li(b))"],
  ["| a |\n|---|\n| b |", "table(thead(tr(th(a)))tbody(tr(td(b))))"],
  ["```js\n<b>\n```", "pre(<b>\n)"],
  ["one\ntwo", "p(onebr()two)"],
  ["pkg/__init__.py", "p(pkg/__init__.py)"],
  ["<img src=x onerror=alert(1)> List<T>", "p(<img src=x onerror=alert(1)> List<T>)"],
  ["<!-- hidden -->", "p(<!-- hidden -->)"],
  ["[hidden]: https://example.com", "p([hidden]: https://example.com)"],
  ["[docs](https://example.com/a)", "p(a@https://example.com/a(docs))"],
  ["[x](javascript:alert(1))", "p([x](javascript:alert(1)))"],
  ["[x](data:image/png;base64,AA)", "p(x (data:image/png;base64,AA))"],
  ["[x](/api/tasks)", "p(x (/api/tasks))"],
  ["[x](#token=other)", "p(x (#token=other))"],
  ["[x](//example.com)", "p(x (//example.com))"],
  ["![shot](https://example.com/a.png)", "p(a@https://example.com/a.png([image: shot]))"],
  ["[![](https://example.com/a.png)](https://example.com)", "p(a@https://example.com([image]))"],
])("%j is drawn as %j", (text, shape) => {
  expect(shapeOf(markdownNodes(text))).toBe(shape);
});

test("text that is nested too deeply, or is very long, is shown whole", () => {
  for (const text of [`${"> ".repeat(500)}deep`, `${"- ".repeat(30)}deep`, "*a* ".repeat(30_000)])
    expect(shapeOf(markdownNodes(text))).toBe(`span(${text})`);
});

test("no text makes an element that loads or runs anything", () => {
  const pieces = [
    "![",
    "[",
    "](",
    ")",
    "<",
    ">",
    "javascript:",
    "JaVa&#115;cript:",
    "data:",
    "https://e.com",
  ];
  const more = ["script", "img src=x", "\n", "\n\n", "`", "*", "|", "-", " ", "&lt;", "\\", '"'];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces, ...more), { maxLength: 25 }), (parts) => {
      const seen = [];
      shapeOf(markdownNodes(parts.join("")), seen);
      for (const { type, props } of seen) {
        expect(type).toMatch(/^(p|ul|li|blockquote|em|strong|t\w+|h4|code|pre|br|hr|a|span)$/);
        if (type === "a") expect(props.href).toMatch(/^(https:\/\/|mailto:)/);
      }
    }),
    { numRuns: 1000 },
  );
});
