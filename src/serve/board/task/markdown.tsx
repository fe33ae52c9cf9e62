import MarkdownIt, { type Token } from "markdown-it";
import { type ComponentChild, Fragment, h, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Link } from "../parts.tsx";

// Elements are built from the parser's tokens, so no string is ever read as HTML.

const maxLength = 100_000;
const maxNesting = 20;
// A link definition would hide its line from the reader.
const parser = MarkdownIt({ html: false, linkify: false, maxNesting }).disable("reference");
const containers = new Set("p ul ol li blockquote em strong s table thead tbody tr th td".split(" "));

/** An agent's text. `inline` is for a title or an item of a list. */
export function Markdown({ text, inline = false }: { text: string; inline?: boolean }): VNode {
  const content = useMemo(() => markdownNodes(text, inline), [text, inline]);
  return inline ? <span class="markdown">{content}</span> : <div class="markdown">{content}</div>;
}

export function markdownNodes(text: string, inline = false): ComponentChild[] {
  const plain = [h("span", { class: "prose" }, text)];
  if (text.length > maxLength) return plain;
  const tokens = inline ? parser.parseInline(text, {}) : parser.parse(text, {});
  // The parser drops whatever is nested more deeply.
  return tokens.some(({ level }) => level >= maxNesting - 1) ? plain : nodesOf(tokens, false);
}

function nodesOf(tokens: readonly Token[], isInLink: boolean): ComponentChild[] {
  const outer: { opening: Token; siblings: ComponentChild[] }[] = [];
  let nodes: ComponentChild[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) {
      outer.push({ opening: token, siblings: nodes });
      nodes = [];
    } else if (token.nesting === 0) {
      nodes.push(leaf(token, isInLink || outer.some(({ opening }) => opening.tag === "a")));
    } else {
      const closed = outer.pop();
      closed?.siblings.push(container(closed.opening, nodes));
      nodes = closed?.siblings ?? nodes;
    }
  }
  return nodes;
}

function container(token: Token, children: ComponentChild[]): ComponentChild {
  const { tag, hidden, markup } = token;
  if (tag === "a") return link(token.attrGet("href"), children);
  // In a text about code this is a name, such as `__init__.py`.
  if (markup === "__") return h(Fragment, null, markup, children, markup);
  // The page's own headings stay above an agent's.
  if (/^h\d$/.test(tag)) return h("h4", null, children);
  if (tag === "ol") return h("ol", { start: Number(token.attrGet("start") ?? 1) }, children);
  return hidden || !containers.has(tag) ? h(Fragment, null, children) : h(tag, null, children);
}

function leaf(token: Token, isInLink: boolean): ComponentChild {
  switch (token.type) {
    case "inline":
      return h(Fragment, null, nodesOf(token.children ?? [], isInLink));
    case "code_inline":
      return <code>{token.content}</code>;
    case "fence":
    case "code_block":
      return <pre>{token.content}</pre>;
    case "softbreak":
    case "hardbreak":
      return <br />;
    case "hr":
      return <hr />;
    case "image": {
      const label = token.content ? `[image: ${token.content}]` : "[image]";
      return isInLink ? label : link(token.attrGet("src"), [label]);
    }
    default:
      return token.content;
  }
}

function link(address: string | number | null, children: ComponentChild[]): VNode {
  return <Link href={String(address ?? "")}>{children}</Link>;
}
