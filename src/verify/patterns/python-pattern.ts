import { messageOf } from "../../errors.ts";
import {
  PatternCursor,
  PatternRefusal,
  readCharacter,
  readCharacterSet,
  shorthand,
  wordBoundary,
} from "./python-characters.ts";

/** Python's flag letters, and `<` inside a lookbehind. */
type Flags = string;

interface Piece {
  source: string;
  /** The groups that have certainly captured once this piece has matched. */
  captures: number[];
  isAnchor?: boolean;
}

const deepestGroup = 100;

/** A native expression that finds what Python's `re.search` finds, or the reason that there is none. */
export function translatePattern(pattern: string): { expression: RegExp } | { refusal: string } {
  try {
    return { expression: new Translator(pattern).translate() };
  } catch (error) {
    if (error instanceof PatternRefusal) return { refusal: error.message };
    // The engine's message quotes the translation, which the user never wrote, before its reason.
    return { refusal: messageOf(error).replace(/^.*: /s, "").toLowerCase() };
  }
}

class Translator {
  readonly #cursor: PatternCursor;
  readonly #groupNames = new Map<string, number>();
  readonly #captured = new Set<number>();
  #groups = 0;
  #atomicGroups = 0;
  #depth = 0;

  constructor(pattern: string) {
    this.#cursor = new PatternCursor(pattern);
  }

  translate(): RegExp {
    const flags = this.#cursor.take(/(?:\(\?[aimsux]+\))*/y)?.[0] ?? "";
    const { source } = this.#alternatives(flags);
    if (!this.#cursor.done) throw new PatternRefusal("a ) closes nothing, so write \\) for the character");
    return new RegExp(source, flags.includes("i") ? "iu" : "u");
  }

  #alternatives(flags: Flags): Piece {
    const branches: string[] = [];
    let captures: number[];
    do {
      const pieces: Piece[] = [];
      while (this.#hasPiece(flags)) {
        const piece = this.#repeated(this.#atom(flags), flags);
        for (const group of piece.captures) this.#captured.add(group);
        pieces.push(piece);
      }
      branches.push(pieces.map((piece) => piece.source).join(""));
      captures = pieces.flatMap((piece) => piece.captures);
      for (const group of captures) this.#captured.delete(group);
    } while (this.#cursor.take(/\|/y));
    return { source: branches.join("|"), captures: branches.length === 1 ? captures : [] };
  }

  #hasPiece(flags: Flags): boolean {
    this.#cursor.take(flags.includes("x") ? /(?:[\t-\r ]|#[^\n]*|\(\?#[^)]*\))*/y : /(?:\(\?#[^)]*\))*/y);
    return !this.#cursor.take(/(?=[|)]|$)/y);
  }

  #quantifier(): string | undefined {
    return this.#cursor.take(/[*+?]|\{(?:\d+|\d*,\d*)\}/y)?.[0].replace("{,", "{0,");
  }

  #repeated(piece: Piece, flags: Flags): Piece {
    const quantifier = !piece.isAnchor && this.#hasPiece(flags) && this.#quantifier();
    if (!quantifier) return piece;
    const manner = this.#cursor.take(/[?+]/y)?.[0];
    const source = `(?:${piece.source})${quantifier}`;
    return {
      source: manner === "+" ? this.#atomic(source, flags) : source + (manner ?? ""),
      captures: /^(?:[*?]|\{0+[,}])/.test(quantifier) ? [] : piece.captures,
    };
  }

  /** A lookahead is never backtracked into. In a lookbehind, whose width is fixed, there is nothing to give back. */
  #atomic(source: string, flags: Flags): string {
    if (flags.includes("<")) return `(?:${source})`;
    const name = `a${++this.#atomicGroups}`;
    return `(?=(?<${name}>${source}))\\k<${name}>`;
  }

  #atom(flags: Flags): Piece {
    const cursor = this.#cursor;
    const ascii = flags.includes("a");
    const stray = this.#quantifier();
    if (stray) throw new PatternRefusal(`${stray} has nothing to repeat, so write \\${stray} for the text`);

    const anchor = cursor.take(/[$^]|\\[AZzbB]/y)?.[0];
    if (anchor) return { source: translateAnchor(anchor, flags), captures: [], isAnchor: true };
    // Three octal digits are a character, and not a group's number.
    const reference = cursor.take(/\\(?![0-7]{3})([1-9]\d?)|\(\?P=([^)]*)\)/y);
    if (reference) {
      const [typed, number, name = ""] = reference;
      return this.#backreference(typed, number ? Number(number) : this.#groupNames.get(name), flags);
    }
    if (cursor.take(/\(/y)) return this.#group(flags);

    const letter = cursor.take(/\\([dDsSwW])/y)?.[1];
    if (letter) return { source: shorthand(letter, ascii), captures: [] };
    if (cursor.take(/\[/y)) return { source: readCharacterSet(cursor, ascii), captures: [] };
    if (cursor.take(/\./y)) return { source: flags.includes("s") ? "[^]" : "[^\\n]", captures: [] };
    return { source: readCharacter(cursor), captures: [] };
  }

  /** Where the group took no part, Python fails and JavaScript succeeds, which would turn a red check green. */
  #backreference(typed: string, group: number | undefined, flags: Flags): Piece {
    if (flags.includes("<")) throw new PatternRefusal(`${typed} is not supported inside a lookbehind`);
    if (group === undefined || !this.#captured.has(group)) {
      throw new PatternRefusal(`${typed} must refer to an earlier group that is not optional`);
    }
    return { source: `\\k<g${group}>`, captures: [] };
  }

  #group(flags: Flags): Piece {
    const cursor = this.#cursor;
    const capturing = cursor.take(/(?!\?)|\?P<([\p{L}_][\p{L}\p{N}_]*)>/uy);
    if (capturing) {
      const group = ++this.#groups;
      const name = capturing[1];
      if (name && this.#groupNames.has(name)) throw new PatternRefusal(`two groups are named ${name}`);
      if (name) this.#groupNames.set(name, group);
      const { source, captures } = this.#body(flags);
      return { source: `(?<g${group}>${source})`, captures: [group, ...captures] };
    }
    const lookaround = cursor.take(/\?<?[=!]/y)?.[0];
    if (lookaround) {
      const { source, captures } = this.#body(lookaround.includes("<") ? `${flags}<` : flags);
      return { source: `(${lookaround}${source})`, captures: lookaround.endsWith("!") ? [] : captures };
    }
    if (cursor.take(/\?>/y)) {
      const { source, captures } = this.#body(flags);
      return { source: this.#atomic(source, flags), captures };
    }
    const scoped = cursor.take(/\?([aimsux]*)(?:-([imsx]+))?:/y);
    if (!scoped) throw new PatternRefusal(this.#whyNoGroup());
    const { source, captures } = this.#body(changeFlags(flags, scoped[1] ?? "", scoped[2] ?? ""));
    return { source: `(?:${source})`, captures };
  }

  #body(flags: Flags): Piece {
    if (++this.#depth > deepestGroup) throw new PatternRefusal(`groups nest over ${deepestGroup} deep`);
    const body = this.#alternatives(flags);
    this.#depth--;
    if (!this.#cursor.take(/\)/y))
      throw new PatternRefusal("a ( is never closed, so write \\( for the character");
    return body;
  }

  #whyNoGroup(): string {
    if (this.#cursor.take(/\?[aimsux]+\)/y)) return "flags such as (?i) must come at its very start";
    if (this.#cursor.take(/\?\(/y))
      return "conditional groups are not supported, so spell out both cases with |";
    if (this.#cursor.take(/\?P?</y)) return "a named group is written (?P<name>...)";
    return "(? starts no group that Python knows";
  }
}

function changeFlags(flags: Flags, added: string, removed: string): Flags {
  const dropped = added.includes("u") ? `${removed}a` : removed;
  const changed = [...flags, ...added].filter((flag) => !dropped.includes(flag)).join("");
  if (changed.includes("i") === flags.includes("i")) return changed;
  throw new PatternRefusal("case cannot be ignored in one part only, so start with (?i) or write [Aa]");
}

/** JavaScript's own multiline mode would also end a line at U+2028 and U+2029. */
function translateAnchor(anchor: string, flags: Flags): string {
  switch (anchor) {
    case "^":
      return flags.includes("m") ? "(?<=^|\\n)" : "^";
    case "$":
      return flags.includes("m") ? "(?=\\n|$)" : "(?=\\n?$)";
    case "\\A":
      return "^";
    case "\\b":
    case "\\B":
      return wordBoundary(anchor === "\\b", flags.includes("a"));
    default:
      return "$";
  }
}
