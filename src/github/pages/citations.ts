/** A file that an agent's text names, as in `src/a.ts:12-20`. */
export interface Citation {
  path: string;
  start?: number;
  end?: number;
}

/** The commit that was read. */
export interface CitedCode {
  /** The repository's address. */
  url: string;
  commit: string;
  /** Of those cited files that exist. */
  lineCounts: ReadonlyMap<string, number>;
}

// An escape and an address are matched only to be passed over.
const token =
  /\\.|(?:(?:https?|ftp):\/\/|www\.)\S*|(?<ticks>`+)(?!`)(?<code>.*?[^`])\k<ticks>(?!`)|(?<![^\s(*])(?<bare>(?:[\w./-]|\\_){1,300}(?::|#L)\d+(?:-L?\d+)?)(?![\w-])/gi;
const place = /^(?:\.\/)?(?<path>.+?)(?:(?::|#L)(?<start>\d+)(?:[-–]L?(?<end>\d+)|:\d+)?)?$/;
const maxCitationLength = 400;
/** GitHub renders these, and then has no lines to link to. */
const rendered = /\.(?:md|markdown|mdown|mdx|rst|adoc|asciidoc|org|textile|rdoc|pod|csv|tsv|svg|ipynb)$/i;

export function citationsIn(markdown: string): Citation[] {
  const citations: Citation[] = [];
  replaceCitations(markdown, (citation) => void citations.push(citation));
  return citations;
}

/** Makes a permalink of each citation whose file and lines exist. `markdown` is what `blockText` gave. */
export function linkCitations(markdown: string, { url, commit, lineCounts }: CitedCode): string {
  return replaceCitations(markdown, ({ path, start, end = start }) => {
    const count = lineCounts.get(path);
    if (count === undefined) return undefined;
    const file = `${url}/blob/${commit}/${path.split("/").map(encodeSegment).join("/")}`;
    if (start === undefined || end === undefined) return file;
    if (start < 1 || end < start || end > count) return undefined;
    return `${file}${rendered.test(path) ? "?plain=1" : ""}#L${start}${end > start ? `-L${end}` : ""}`;
  });
}

function encodeSegment(name: string): string {
  return encodeURIComponent(name).replace(/[()]/g, (bracket) => (bracket === "(" ? "%28" : "%29"));
}

function replaceCitations(markdown: string, addressOf: (citation: Citation) => string | undefined): string {
  let fence = "";
  const lines = markdown.split("\n").map((line) => {
    const wasFenced = fence !== "";
    if (!wasFenced) fence = /^(`{3,})[^`]*$/.exec(line)?.[1] ?? "";
    else if (line === fence) fence = "";
    return wasFenced || fence ? line : replaceInLine(line, addressOf);
  });
  return lines.join("\n");
}

function replaceInLine(line: string, addressOf: (citation: Citation) => string | undefined): string {
  let [result, position] = ["", 0];
  for (const { 0: text, index, groups = {} } of line.matchAll(token)) {
    const cited = groups.code ?? groups.bare?.replaceAll("\\", "") ?? "";
    const { path, start, end } = (cited.length <= maxCitationLength && place.exec(cited)?.groups) || {};
    const address = path && addressOf({ path, start: numberIn(start), end: numberIn(end) });
    if (!address) continue;
    // After an exclamation mark, a link is an image.
    const gap = line[index - 1] === "!" ? " " : "";
    result += `${line.slice(position, index)}${gap}[${groups.bare ? `\`${cited}\`` : text}](${address})`;
    position = index + text.length;
  }
  return result + line.slice(position);
}

function numberIn(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits);
}
