import { parse } from "smol-toml";
import { childPath } from "./problems.ts";

const blank = /(?:\s+|#[^\n]*)*/y;
const keyPart = /[ \t]*([\w-]+|'[^']*'|"(?:[^"\\]|\\.)*")[ \t]*/y;

/**
 * The position of each key in a TOML text, which smol-toml does not give. The text is known to be valid,
 * so this only finds where each value ends and never decodes one.
 *
 * No library fits: toml-eslint-parser overflows its stack on a prompt of 300 KB, and toml-patch keeps
 * its syntax tree internal.
 */
export class SourceMap {
  readonly #text: string;
  readonly #lines = new Map<string, number>();
  readonly #tableCounts = new Map<string, number>();
  /** Stretches of consecutive statements under the same top-level key. */
  readonly #stretches: { root: string | undefined; start: number; end: number }[] = [];
  #offset = 0;
  #line = 1;

  constructor(text: string) {
    this.#text = text;
    let table = "";
    let tableRoot: string | undefined;
    for (this.#take(blank); this.#offset < text.length; this.#take(blank)) {
      const start = this.#offset;
      const opening = this.#take(/\[{1,2}/y)?.[0];
      const keys = this.#keys();
      if (opening) {
        table = this.#openTable(keys, opening === "[[");
        tableRoot = keys[0];
      } else {
        this.#assignment(table, keys);
      }
      this.#take(/[^\n]*/y);
      this.#extend(tableRoot ?? keys[0], start);
    }
  }

  /** The line of a key or, for one that is not in the file, of the nearest table around it. */
  lineOf(path: string): number | undefined {
    const parent = path.replace(/(?:\[\d+\]|\.?[\w-]+|\.?"(?:[^"\\]|\\.)*")$/, "");
    return this.#lines.get(path) ?? (parent === path ? undefined : this.lineOf(parent));
  }

  /** All that is written under a top-level key, as it is written. */
  textOf(root: string): string {
    return this.#stretches
      .filter((stretch) => stretch.root === root)
      .map(({ start, end }) => this.#text.slice(start, end))
      .join("\n\n");
  }

  #extend(root: string | undefined, start: number): void {
    const last = this.#stretches.at(-1);
    if (last && last.root === root) last.end = this.#offset;
    else this.#stretches.push({ root, start, end: this.#offset });
  }

  #take(expression: RegExp): RegExpExecArray | null {
    expression.lastIndex = this.#offset;
    const match = expression.exec(this.#text);
    for (const end = match ? expression.lastIndex : 0; this.#offset < end; this.#offset++) {
      if (this.#text[this.#offset] === "\n") this.#line++;
    }
    return match;
  }

  #note(path: string): string {
    if (!this.#lines.has(path)) this.#lines.set(path, this.#line);
    return path;
  }

  #keys(): string[] {
    const keys: string[] = [];
    do {
      const key = this.#take(keyPart)?.[1] ?? "";
      keys.push(/^["']/.test(key) ? String(parse(`key = ${key}`).key) : key);
    } while (this.#take(/\./y));
    return keys;
  }

  #openTable(keys: readonly string[], isListItem: boolean): string {
    return keys.reduce((parent, key, index) => {
      const path = this.#note(childPath(parent, key));
      const added = isListItem && index === keys.length - 1 ? 1 : 0;
      const count = (this.#tableCounts.get(path) ?? 0) + added;
      this.#tableCounts.set(path, count);
      return count === 0 ? path : this.#note(childPath(path, count - 1));
    }, "");
  }

  #assignment(table: string, keys: readonly string[]): void {
    const path = keys.reduce((parent, key) => this.#note(childPath(parent, key)), table);
    this.#take(/=[ \t]*/y);
    this.#value(path);
  }

  #value(path: string): void {
    const opening = this.#take(/"""|'''|["'[{]/y)?.[0];
    if (opening === "[") {
      for (let index = 0; this.#hasItem(); index++) this.#value(this.#note(childPath(path, index)));
    } else if (opening === "{") {
      while (this.#hasItem()) this.#assignment(path, this.#keys());
    } else if (opening) {
      this.#skipString(opening);
    } else {
      this.#take(/[\s\S][^,\]}#\n]*/y);
    }
  }

  #hasItem(): boolean {
    do this.#take(blank);
    while (this.#take(/,/y));
    return !this.#take(/[\]}]|$/y);
  }

  /** Hops from one escape to the next: a single expression overflows its stack on a prompt of megabytes. */
  #skipString(opening: string): void {
    const closing = opening.length === 3 ? `${opening[0]}{3,5}` : opening;
    const stop = new RegExp(opening.startsWith('"') ? `\\\\.|${closing}` : closing, "gs");
    while (this.#take(stop)?.[0].startsWith("\\"));
  }
}
