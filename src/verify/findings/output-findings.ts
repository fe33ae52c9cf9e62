import { pathToFileURL } from "node:url";
import type { Redact } from "../../process/redact.ts";
import { type Finding, maxFindings } from "../../task/records/finding.ts";
import { FindingParser, keptLength } from "./finding-parser.ts";
import { sign } from "./formats.ts";

const shownLength = 2000;
// Bounds the time spent parsing. Lines with no sign of a finding do not count against it.
const parsingBudget = 64_000_000;
const costOfLine = 100;

/** The findings in an output of any size. */
export class OutputFindings {
  readonly #found = { error: new Map<string, Finding>(), warning: new Map<string, Finding>() };
  readonly #parser = new FindingParser((finding) => this.#keep(finding));
  readonly #roots: string[];
  #budget = parsingBudget;
  #above = "";
  #openLine = "";

  /** `checkouts` are the absolute paths by which a tool may know the checkout. */
  constructor(checkouts: readonly string[]) {
    this.#roots = checkouts
      .flatMap((path) => [pathToFileURL(path).href, path])
      .sort((a, b) => b.length - a.length);
  }

  write(text: string): void {
    if (this.#budget <= 0 || this.#found.error.size >= maxFindings) return;
    const lastBreak = text.lastIndexOf("\n");
    if (lastBreak >= 0) {
      this.#readLines(this.#openLine + text.slice(0, lastBreak + 1));
      this.#openLine = "";
    }
    this.#openLine += text.slice(lastBreak + 1, lastBreak + 1 + keptLength - this.#openLine.length);
  }

  /** Errors first. */
  end(redact: Redact): Finding[] {
    this.write("\n");
    this.#parser.end();
    const all = [...this.#found.error.values(), ...this.#found.warning.values()];
    // node:test prints a failure twice, and may give its place only the second time.
    const placed = new Set(all.filter(({ file }) => file).map(({ message }) => message));
    return all
      .filter(({ file, message }) => file || !placed.has(message))
      .slice(0, maxFindings)
      .map((finding) => ({
        ...finding,
        ...(finding.file && { file: redact(finding.file) }),
        message: clip(redact(finding.message)),
      }));
  }

  #readLines(text: string): void {
    const lineBefore = (start: number): string =>
      start === 0 ? this.#above : text.slice(startOfLine(text, start - 1), start - 1);
    let start = 0;
    while (start < text.length) {
      if (!this.#parser.isInFinding) {
        sign.lastIndex = start;
        const hit = sign.exec(text);
        if (!hit) break;
        start = startOfLine(text, hit.index);
      }
      const end = text.indexOf("\n", start);
      this.#parser.read(this.#relative(text.slice(start, end)), this.#relative(lineBefore(start)));
      this.#budget -= end - start + costOfLine;
      start = end + 1;
    }
    this.#above = lineBefore(text.length);
  }

  #relative(line: string): string {
    const kept = line.slice(0, keptLength);
    return this.#roots.reduce((rest, root) => rest.replaceAll(`${root}/`, ""), kept);
  }

  #keep(finding: Finding): void {
    const found = this.#found[finding.level];
    if (found.size >= maxFindings) return;
    const message = this.#roots.reduce((rest, root) => rest.replaceAll(root, "."), finding.message).trim();
    found.set(`${finding.file}:${finding.line}:${message.slice(0, shownLength)}`, { ...finding, message });
  }
}

function startOfLine(text: string, index: number): number {
  return index === 0 ? 0 : text.lastIndexOf("\n", index - 1) + 1;
}

function clip(text: string): string {
  return text.length > shownLength ? `${text.slice(0, shownLength).replace(/\p{Surrogate}$/u, "")}…` : text;
}
