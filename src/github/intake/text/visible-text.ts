import { fromMarkdown } from "mdast-util-from-markdown";

type Root = ReturnType<typeof fromMarkdown>;
type Node = Root | Root["children"][number];

const invisible = /(?![\t\n\r])[\p{Default_Ignorable_Code_Point}\p{Cc}\ufff9-\ufffb]/u;
/** One at a time, and only where it changes what is drawn, so that a run of them can spell nothing. */
const needed = [
  /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})/u,
  /(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]|(?<=[\d#*])\ufe0f(?=\u20e3)/u,
  // The flags of England, Scotland and Wales.
  /(?<=\u{1f3f4})\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}/u,
  /(?<=(?![\p{sc=Latin}\p{Default_Ignorable_Code_Point}])[\p{L}\p{M}])[\u200c-\u200f]/u,
  /(?<=\p{sc=Han})[\ufe00-\ufe02\u{e0100}-\u{e011f}]/u,
  /(?<=(?=\p{L})\p{sc=Mongolian})[\u180b-\u180f]/u,
];
const candidate = new RegExp(`(${needed.map(({ source }) => source).join("|")})|${invisible.source}`, "gu");

/** What a browser takes for a comment, or for a tag. One that is left open runs to the end. */
const markup =
  /<!--(?:-?>|.*?(?:--!?>|$))|<!\[CDATA\[.*?(?:\]\]>|$)|<[!?][^>]*>?|<(\/?[a-z][^\s/>]*)((?:"[^"]*"?|'[^']*'?|[^>"'])*)>?/gis;

/** For text that GitHub shows as it is typed, such as a title. */
export function visibleCharacters(text: string): string {
  return text.replace(candidate, "$1");
}

/** Markdown less what its reader is not shown. The contents of code blocks stay exact. */
export function visibleText(markdown: string): string {
  const source = markdown.replace(/^\ufeff+/, "");
  const nodes = flatten(fromMarkdown(source));
  const used = new Set(
    nodes.flatMap((node) =>
      node.type === "linkReference" || node.type === "imageReference" ? node.identifier : [],
    ),
  );
  const edits = nodes.flatMap((node) => editOf(node, source, nodes, used) ?? []);
  let [shown, position] = ["", 0];
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
    if (start < position) continue;
    shown += prose(source.slice(position, start)) + text;
    position = end;
  }
  return shown + prose(source.slice(position));
}

const startOf = (node: Node): number => node.position?.start.offset ?? 0;
const endOf = (node: Node): number => node.position?.end.offset ?? 0;

/** Without recursion, because quotes can be nested thousands deep. */
function flatten(root: Root): Node[] {
  const nodes: Node[] = [root];
  for (const node of nodes) if ("children" in node) for (const child of node.children) nodes.push(child);
  return nodes.sort((a, b) => startOf(a) - startOf(b));
}

function editOf(
  node: Node,
  source: string,
  nodes: readonly Node[],
  used: Set<string>,
): { start: number; end: number; text: string } | undefined {
  const [start, end] = [startOf(node), endOf(node)];
  const raw = source.slice(start, end);
  const become = (text: string) => ({ start, end, text: prose(text) });
  switch (node.type) {
    case "code": {
      // Of a fence's first line, only a language has any effect.
      const language = /^[\w+#.-]{1,20}$/.test(node.lang ?? "") ? node.lang : "";
      const isPlain = !node.meta && (language || !node.lang);
      return {
        start,
        end,
        text: isPlain ? raw : raw.replace(/([`~]{3,})[^\r\n]*/, (_, fence) => fence + language),
      };
    }
    case "inlineCode":
      return { start, end, text: visibleCharacters(raw) };
    case "definition":
      // Only the first definition of a name counts.
      return become(used.delete(node.identifier) ? `[${node.label}]: ${addressOf(node.url)}` : "");
    case "image":
      return become(`![](${addressOf(node.url)})`);
    case "imageReference":
      return become(`![][${node.label}]`);
    case "link": {
      const last = node.children.at(-1);
      if (!last) return become("");
      const isPlain = !node.title && !/\s/.test(node.url);
      return isPlain ? undefined : { ...become(`](${addressOf(node.url)})`), start: endOf(last) };
    }
    case "paragraph": {
      const footnote = /^(\[\^[^\]\s]+\]):/.exec(raw)?.[1];
      return footnote && source.indexOf(footnote) === source.lastIndexOf(footnote) ? become("") : undefined;
    }
    case "html": {
      const edit = become(raw.replace(markup, (_, tag, attributes) => (tag ? tagOf(tag, attributes) : "")));
      const last = [...raw.matchAll(markup)].at(-1)?.[0] ?? "";
      if (!last.startsWith("<!--") || /--!?>$/.test(last)) return edit;
      // An open comment also hides the Markdown after its own block.
      const closer = nodes.find(
        (other) => other.type === "html" && startOf(other) >= end && other.value.includes("-->"),
      );
      return { ...edit, end: closer ? endOf(closer) : source.length };
    }
    default:
      return undefined;
  }
}

function tagOf(name: string, attributes: string): string {
  return `<${name}${/\s(?:href|src)=(?:"[^"\s]*"|'[^'\s]*')/i.exec(attributes)?.[0] ?? ""}>`;
}

/** Words after a space are no part of any address that works. */
function addressOf(url: string): string {
  return url.replace(/\s.*/s, "");
}

function prose(text: string): string {
  return visibleCharacters(text).replace(/&#(x[\da-f]{1,6}|\d{1,7});/gi, (entity, digits: string) => {
    const code = Number(`0${digits}`);
    return code <= 0x10ffff && invisible.test(String.fromCodePoint(code)) ? "" : entity;
  });
}
