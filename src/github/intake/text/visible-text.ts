import { type MarkdownSpan, parseMarkdown, unreadableText } from "./parse-markdown.ts";
import { mayBeComparison } from "./tag-or-comparison.ts";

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

/** GitHub hides the words inside what it takes for a tag, so a text keeps only this many characters of them. */
const maxComparedChars = 300;

interface Page {
  source: string;
  /** The names of the definitions that links use. */
  used: Set<string>;
  footnotes: Map<string, number>;
  /** The HTML that can end an open comment. */
  closers: MarkdownSpan[];
  comparedChars: number;
}

/** Markdown less what its reader is not shown, or `unreadableText`. The contents of code blocks stay exact. */
export function visibleText(markdown: string): string {
  const source = markdown.replace(/^\ufeff+/, "");
  const spans = parseMarkdown(source);
  if (!spans) return unreadableText;
  const page: Page = {
    source,
    used: new Set(spans.flatMap((span) => ("textEnd" in span && span.name) || [])),
    footnotes: new Map(),
    closers: spans.filter((span) => span.type === "html" && span.value.includes("-->")),
    comparedChars: 0,
  };
  for (const [mark] of source.matchAll(/\[\^[^[\]\s]+\]/g))
    page.footnotes.set(mark, (page.footnotes.get(mark) ?? 0) + 1);
  const edits = spans.flatMap((span) => editOf(span, page) ?? []);
  let [shown, position] = ["", 0];
  for (const { start, end, text } of edits.sort((a, b) => a.start - b.start)) {
    if (start < position) continue;
    shown += prose(source.slice(position, start)) + text;
    position = end;
  }
  return shown + prose(source.slice(position));
}

function editOf(span: MarkdownSpan, page: Page): { start: number; end: number; text: string } | undefined {
  const { source } = page;
  const { start, end } = span;
  const raw = source.slice(start, end);
  const become = (text: string) => ({ start, end, text: prose(text) });
  switch (span.type) {
    case "code": {
      // Of a fence's first line, only a language has any effect.
      const [first = "", ...more] = span.info.trim().split(/[ \t]+/);
      const language = /^[\w+#.-]{1,20}$/.test(first) ? first : "";
      const isPlain = more.length === 0 && (language !== "" || /^[ \t]*$/.test(span.info));
      return {
        start,
        end,
        text: isPlain ? raw : raw.replace(/(`{3,}|~{3,})[^\r\n]*/, (_, fence) => fence + language),
      };
    }
    case "inlineCode":
      return { start, end, text: visibleCharacters(raw) };
    case "definition": {
      const label = /^\[(?:\\.|[^\\\]])*\]/s.exec(raw)?.[0];
      // Only the first definition of a name counts.
      return become(page.used.delete(span.name) ? `${label}: ${addressOf(span.url)}` : "");
    }
    case "image": {
      if (!span.name) return become(`![](${addressOf(span.url)})`);
      const label = source.slice(span.textEnd + 2, end - 1) || source.slice(start + 2, span.textEnd);
      return become(`![][${label}]`);
    }
    case "link": {
      if (span.textEnd === start + 1) return become("");
      const isPlain = span.name || (!span.hasTitle && !/\s/.test(span.url));
      return isPlain ? undefined : { ...become(`](${addressOf(span.url)})`), start: span.textEnd };
    }
    case "paragraph": {
      const footnote = /^(\[\^[^\]\s]+\]):/.exec(raw)?.[1];
      return footnote && (page.footnotes.get(footnote) ?? 0) < 2 ? become("") : undefined;
    }
    case "html": {
      let last = "";
      const shown = span.value.replace(
        markup,
        (whole, name: string | undefined, words: string, at: number) => {
          last = whole;
          if (!name) return "";
          const before = at > 0 ? span.value.charAt(at - 1) : source.charAt(start - 1);
          const fits = page.comparedChars + words.length <= maxComparedChars;
          if (!fits || !mayBeComparison(before, name, words)) return tagOf(name, words);
          page.comparedChars += words.length;
          return whole;
        },
      );
      const edit = become(shown === span.value ? raw : shown);
      if (!last.startsWith("<!--") || /--!?>$/.test(last)) return edit;
      // An open comment also hides the Markdown after its own block.
      return { ...edit, end: page.closers.find((other) => other.start >= end)?.end ?? source.length };
    }
  }
}

function tagOf(name: string, attributes: string): string {
  const hasAddress = /^(?:a|img|video|source)$/i.test(name);
  const address = hasAddress ? /\s(?:href|src)=(?:"[^"\s]*"|'[^'\s]*')/i.exec(attributes)?.[0] : "";
  return `<${name}${address ?? ""}>`;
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
