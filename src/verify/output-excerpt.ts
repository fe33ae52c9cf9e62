import type { Redact } from "../process/redact.ts";

const shownLines = 20;
const shownWidth = 500;
// More is kept than is shown, because a secret that is cut in two can no longer be recognised.
const keptLines = 120;
const keptWidth = 16_384;

/** The first and last lines of an output of any size. */
export class OutputExcerpt {
  readonly #head: string[] = [];
  #tail: string[] = [];
  #openLine = "";
  #hasGap = false;

  write(text: string): void {
    const lines = (this.#head.length < keptLines ? text : this.#skipToLastLines(text)).split("\n");
    for (const [index, line] of lines.entries()) {
      if (index > 0) this.#closeLine();
      this.#openLine += line.slice(0, keptWidth - this.#openLine.length);
    }
    if (this.#tail.length > keptLines) {
      this.#tail = this.#tail.slice(-keptLines);
      this.#hasGap = true;
    }
  }

  text(redact: Redact): string {
    const redacted = (lines: string[]): string[] => redact(lines.join("\n")).split("\n").map(clip);
    const tail = this.#openLine === "" ? this.#tail : [...this.#tail, this.#openLine];
    const first = redacted(this.#hasGap ? this.#head : [...this.#head, ...tail]);
    if (!this.#hasGap && first.length <= 2 * shownLines) return first.join("\n");
    const last = this.#hasGap ? redacted(tail) : first;
    return [...first.slice(0, shownLines), "[… lines left out …]", ...last.slice(-shownLines)].join("\n");
  }

  #closeLine(): void {
    (this.#head.length < keptLines ? this.#head : this.#tail).push(this.#openLine);
    this.#openLine = "";
  }

  /** Splitting a gigabyte into lines would take longer than printing it. */
  #skipToLastLines(text: string): string {
    let start = text.length;
    for (let count = 0; count <= keptLines; count++) {
      start = text.lastIndexOf("\n", start - 1);
      if (start <= 0) return text;
    }
    return text.slice(start);
  }
}

function clip(line: string): string {
  return line.length > shownWidth ? `${line.slice(0, shownWidth).replace(/\p{Surrogate}$/u, "")}…` : line;
}
