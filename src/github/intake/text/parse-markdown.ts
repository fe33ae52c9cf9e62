import MarkdownIt, { type Env, type StateInline, type Token } from "markdown-it";

type SpanDetail =
  | { type: "paragraph"; isTopLevel: boolean }
  | { type: "code"; info: string }
  | { type: "inlineCode" }
  /** `value` is without the marks of any quote or list around it. */
  | { type: "html"; value: string }
  | { type: "definition"; name: string; url: string }
  /** `name` is that of the definition which it uses. `textEnd` is where its `]` stands. */
  | { type: "link" | "image"; url: string; hasTitle: boolean; name: string | undefined; textEnd: number };

/** A stretch of the source. */
export type MarkdownSpan = SpanDetail & { start: number; end: number };

/** A quote takes one level, and a list two. */
const maxBlockLevels = 64;
const maxBrackets = 100;
/** The longest comment of ordinary prose, lists or quotes stays well below this. */
const maxSteps = 250_000;

/** What stands for a text that was refused. */
export const unreadableText = "[Vibe did not read this text: its Markdown is nested too deeply.]";
export const unreadableAdvice =
  "Its Markdown is nested too deeply. Put logs and the like in a code block, and use fewer quotes, lists or brackets inside each other.";

class TooComplex extends Error {}

/** What one parse has seen so far. */
interface Progress extends Env {
  steps: number;
  /** For each line that begins a block: how far before the line's end it begins. */
  lengths: number[];
  /** Those of the current paragraph, by offsets within it. */
  spans: MarkdownSpan[];
  /** The last `](` or `][` of the current paragraph. */
  lastTarget: number;
}

function step(env: Env): Progress {
  const progress = env as Progress;
  if (++progress.steps > maxSteps) throw new TooComplex();
  return progress;
}

/** markdown-it keeps no positions, and drops what is nested too deeply, so its rules are watched. */
function createParser(): ReturnType<typeof MarkdownIt> {
  const parser = MarkdownIt("commonmark", { maxNesting: maxBrackets }).disable(["emphasis", "entity"]);
  parser.validateLink = () => true;
  parser.normalizeLink = (url) => url;
  parser.normalizeLinkText = (url) => url;
  parser.block.ruler.before(
    "code",
    "watch",
    ({ env, level, bMarks, tShift, eMarks }, line, _end, silent) => {
      const { lengths } = step(env);
      if (level > maxBlockLevels) throw new TooComplex();
      if (!silent) lengths[line] = (eMarks[line] ?? 0) - (bMarks[line] ?? 0) - (tShift[line] ?? 0);
      return false;
    },
    { alt: ["paragraph", "reference", "blockquote", "list"] },
  );
  const { inline } = parser;
  const skipToken = inline.skipToken.bind(inline);
  inline.skipToken = (state) => {
    const { lastTarget } = step(state.env);
    // Brackets that are never closed, as in a log's colour codes, can hide nothing.
    if (state.level >= maxBrackets && lastTarget >= state.pos) throw new TooComplex();
    skipToken(state);
  };
  for (const { name, fn } of inline.ruler.__rules__) {
    if (!["backticks", "html_inline", "link", "image"].includes(name)) continue;
    inline.ruler.at(name, (state, silent) => {
      const { spans } = state.env as Progress;
      const [start, tokensBefore, spansBefore] = [state.pos, state.tokens.length, spans.length];
      if (!fn(state, silent)) return false;
      const token = state.tokens.slice(tokensBefore).find(({ type }) => type !== "text");
      if (!token) return true;
      // An image's text is not shown, whatever it holds.
      if (name === "image") spans.length = spansBefore;
      spans.push({ ...detailOf(token, state, start), start, end: state.pos });
      return true;
    });
  }
  return parser;
}

function detailOf(token: Token, state: StateInline, start: number): SpanDetail {
  if (token.type === "code_inline") return { type: "inlineCode" };
  if (token.type === "html_inline") return { type: "html", value: token.content };
  const isImage = token.type === "image";
  return {
    type: isImage ? "image" : "link",
    url: String(token.attrGet(isImage ? "src" : "href") ?? ""),
    hasTitle: Boolean(token.attrGet("title")),
    name: nameOf(token),
    textEnd: isImage ? start + 2 + token.content.length : state.md.helpers.parseLinkLabel(state, start, true),
  };
}

function nameOf({ meta }: Token): string | undefined {
  return typeof meta?.label === "string" ? meta.label : undefined;
}

let parser: ReturnType<typeof createParser> | undefined;

/** Where a text's code, HTML, links and paragraphs are, in order. Undefined if it is refused. */
export function parseMarkdown(source: string): MarkdownSpan[] | undefined {
  try {
    return spansOf(source).sort((a, b) => a.start - b.start);
  } catch (error) {
    if (error instanceof TooComplex) return undefined;
    throw error;
  }
}

function spansOf(source: string): MarkdownSpan[] {
  parser ??= createParser();
  const progress: Progress = { steps: 0, lengths: [], spans: [], lastTarget: -1 };
  const tokens: Token[] = [];
  parser.block.parse(source.replace(/\r\n?/g, "\n").replaceAll("\0", "\ufffd"), parser, progress, tokens);
  const lineEnds = [...source.matchAll(/\r\n?|\n|$/g)].map(({ index }) => index);
  const spans: MarkdownSpan[] = [];
  for (const [index, token] of tokens.entries()) {
    const { type, map, content, info, level } = token;
    if (!map) continue;
    const start = (lineEnds[map[0]] ?? 0) - (progress.lengths[map[0]] ?? 0);
    const place = { start, end: lineEnds[map[1] - 1] ?? source.length };
    if (type === "paragraph_open") spans.push({ type: "paragraph", isTopLevel: level === 0, ...place });
    else if (type === "fence" || type === "code_block") spans.push({ type: "code", info, ...place });
    else if (type === "html_block") spans.push({ type: "html", value: content.replace(/\n$/, ""), ...place });
    else if (type === "reference_definition") {
      const name = nameOf(token) ?? "";
      spans.push({ type: "definition", name, url: progress.references?.[name]?.href ?? "", ...place });
    } else if (type === "inline" && /[`<[]/.test(content)) {
      progress.spans = [];
      progress.lastTarget = Math.max(content.lastIndexOf("]("), content.lastIndexOf("]["));
      parser.inline.parse(content, parser, progress, []);
      const hasHashes = tokens[index - 1]?.markup.startsWith("#");
      const hashes = hasHashes ? /^#+[ \t]*/.exec(source.slice(start))?.[0] : "";
      const offsets = offsetsOf(content, start + (hashes?.length ?? 0), source, lineEnds.slice(...map));
      for (const span of progress.spans) {
        const moved = { ...span, start: offsets[span.start] ?? 0, end: (offsets[span.end - 1] ?? 0) + 1 };
        spans.push("textEnd" in moved ? { ...moved, textEnd: offsets[moved.textEnd] ?? 0 } : moved);
      }
    }
  }
  return spans;
}

/** Where each character of a paragraph is in the source. Its later lines have lost their starts, so they count from their ends. */
function offsetsOf(content: string, start: number, source: string, lineEnds: readonly number[]): number[] {
  const offsets: number[] = [];
  const lines = content.split("\n");
  for (const [index, line] of lines.entries()) {
    let end = index === 0 ? start + line.length : (lineEnds[index] ?? 0);
    if (index > 0 && index === lines.length - 1) while (/[ \t]/.test(source.charAt(end - 1))) end--;
    for (let offset = end - line.length; offset <= end; offset++) offsets.push(offset);
  }
  return offsets;
}
