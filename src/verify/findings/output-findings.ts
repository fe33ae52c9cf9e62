import { posix } from "node:path";
import { pathToFileURL } from "node:url";
import type { Redact } from "../../process/redact.ts";
import { type Finding, maxFindings, type SourceLine } from "../../task/records/finding.ts";
import { FindingParser, keptLength, rootMark } from "./finding-parser.ts";
import { type Format, sign } from "./formats.ts";
import { WorkingFolder } from "./working-folder.ts";

/** The lines of one program. `pnpm -r` and `ctest -V` mix several, each behind its own prefix. */
interface OutputStream {
  parser: FindingParser;
  above: string;
  hasPlacedError: boolean;
}

const shownLength = 2000;
// Bounds the time spent parsing. Lines with no sign of a finding do not count against it.
const parsingBudget = 64_000_000;
const costOfLine = 100;
const maxStreams = 5000;
const announcement =
  /^(?:(?<name>(?<folder>\S{1,200}) \S{1,100})\$ (?<command>.*)|(?<test>\d{1,9}): Test command: )/m;

/** The findings in an output of any size. */
export class OutputFindings {
  readonly #found = { error: new Map<string, Finding>(), warning: new Map<string, Finding>() };
  readonly #fallbacks = new Map<string, { finding: Finding; stream: OutputStream }>();
  readonly #prefixed = new Map<string, OutputStream>();
  readonly #plain: OutputStream;
  readonly #roots: string[];
  #budget = parsingBudget;
  #openLine = "";

  /** `checkouts` are the absolute paths by which a tool may know the checkout, where `command` is started. */
  constructor(checkouts: readonly string[], command?: string) {
    this.#roots = checkouts
      .flatMap((path) => [pathToFileURL(path).href, path])
      .sort((a, b) => b.length - a.length);
    this.#plain = this.#newStream(command ?? "", command === undefined ? undefined : ".");
  }

  write(text: string): void {
    if (this.#budget <= 0 || this.#found.error.size >= maxFindings) return;
    const lastBreak = text.lastIndexOf("\n");
    if (lastBreak >= 0) {
      this.#sortLines(this.#openLine + text.slice(0, lastBreak + 1));
      this.#openLine = "";
    }
    this.#openLine += text.slice(lastBreak + 1, lastBreak + 1 + keptLength - this.#openLine.length);
  }

  /** Errors first. */
  end(redact: Redact): Finding[] {
    this.write("\n");
    for (const { parser } of [this.#plain, ...this.#prefixed.values()]) parser.end();
    const fallbacks = [...this.#fallbacks.values()].filter(({ stream }) => !stream.hasPlacedError);
    const { error, warning } = this.#found;
    const all = [...error.values(), ...fallbacks.map(({ finding }) => finding), ...warning.values()];
    // node:test prints a failure twice, and may give its place only the second time.
    const placed = new Set(all.filter(({ file }) => file).map(({ message }) => message));
    const redactFile = ({ file }: SourceLine): SourceLine => (file ? { file: redact(file) } : {});
    return all
      .filter(({ file, message }) => file || !placed.has(message))
      .slice(0, maxFindings)
      .map((finding) => ({
        ...finding,
        ...redactFile(finding),
        ...(finding.folder && { folder: redact(finding.folder) }),
        ...(finding.callers && { callers: finding.callers.map((it) => ({ ...it, ...redactFile(it) })) }),
        message: clip(redact(finding.message)),
      }));
  }

  #newStream(command: string, folder: string | undefined): OutputStream {
    const parser = new FindingParser(new WorkingFolder(command, folder), (finding, format) =>
      this.#keep(finding, format, stream),
    );
    const stream: OutputStream = { parser, above: "", hasPlacedError: false };
    return stream;
  }

  #sortLines(text: string): void {
    if (this.#prefixed.size === 0 && !announcement.test(text)) {
      this.#readLines(text, this.#plain);
      return;
    }
    for (const line of text.split(/(?<=\n)/)) {
      const announced = announcement.exec(line)?.groups;
      if (announced) this.#announce(announced);
      const prefixEnd = line.indexOf(": ");
      const stream = prefixEnd > 0 ? this.#prefixed.get(line.slice(0, prefixEnd)) : undefined;
      this.#readLines(stream ? line.slice(prefixEnd + 2) : line, stream ?? this.#plain);
    }
  }

  #announce({ name, test, folder, command = "" }: Partial<Record<string, string>>): void {
    const prefix = name ?? test;
    if (!prefix || this.#prefixed.size >= maxStreams) return;
    this.#prefixed.get(prefix)?.parser.end();
    // pnpm shortens a long folder to ".../end".
    const isWhole = folder !== undefined && !folder.startsWith("...");
    const from = isWhole ? posix.join(this.#plain.parser.folder.start ?? ".", folder) : undefined;
    this.#prefixed.set(prefix, this.#newStream(command, from));
  }

  #readLines(text: string, stream: OutputStream): void {
    const lineBefore = (start: number): string =>
      start === 0 ? stream.above : text.slice(startOfLine(text, start - 1), start - 1);
    let start = 0;
    while (start < text.length) {
      if (!stream.parser.isInFinding) {
        sign.lastIndex = start;
        const hit = sign.exec(text);
        if (!hit) break;
        start = startOfLine(text, hit.index);
      }
      const end = text.indexOf("\n", start);
      stream.parser.read(this.#marked(text.slice(start, end)), this.#marked(lineBefore(start)));
      this.#budget -= end - start + costOfLine;
      start = end + 1;
    }
    stream.above = lineBefore(text.length);
  }

  #marked(line: string): string {
    return this.#roots.reduce(
      (rest, root) => rest.replaceAll(`${root}/`, `${rootMark}/`).replace(` ${root}`, markIfLast),
      line.slice(0, keptLength),
    );
  }

  #keep(parsed: Finding, { isFallback }: Format, stream: OutputStream): void {
    const message = [...this.#roots, rootMark]
      .reduce((rest, root) => rest.replaceAll(root, "."), parsed.message.replaceAll(`${rootMark}/`, ""))
      .trim();
    const finding = { ...parsed, message };
    const { folder, file, line, level } = finding;
    const key = `${folder}:${file}:${line}:${message.slice(0, shownLength)}`;
    if (isFallback) {
      if (file && this.#fallbacks.size < maxFindings) this.#fallbacks.set(key, { finding, stream });
      return;
    }
    stream.hasPlacedError ||= level === "error" && file !== undefined;
    if (this.#found[level].size < maxFindings) this.#found[level].set(key, finding);
  }
}

/** pnpm ends a script's heading with its folder, which may be the root itself. */
function markIfLast(root: string, at: number, line: string): string {
  return at + root.length === line.length ? ` ${rootMark}` : root;
}

function startOfLine(text: string, index: number): number {
  return index === 0 ? 0 : text.lastIndexOf("\n", index - 1) + 1;
}

function clip(text: string): string {
  return text.length > shownLength ? `${text.slice(0, shownLength).replace(/\p{Surrogate}$/u, "")}…` : text;
}
