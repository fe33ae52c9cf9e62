/** Why a pattern cannot be used, as a clause. */
export class PatternRefusal extends Error {}

/** What is left of a pattern. */
export class PatternCursor {
  readonly #source: string;
  #offset = 0;

  constructor(source: string) {
    this.#source = source;
  }

  get done(): boolean {
    return this.#offset >= this.#source.length;
  }

  /** Consumes what a sticky expression matches here. */
  take(expression: RegExp): RegExpExecArray | null {
    expression.lastIndex = this.#offset;
    const match = expression.exec(this.#source);
    if (match) this.#offset += match[0].length;
    return match;
  }
}

const word = "\\p{L}\\p{N}_";
const space = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
const notSpace =
  "\\x00-\\x08\\x0e-\\x1b\\x21-\\x84\\x86-\\x9f\\xa1-\\u167f\\u1681-\\u1fff\\u200b-\\u2027\\u202a-\\u202e" +
  "\\u2030-\\u205e\\u2060-\\u2fff\\u3001-\\u{10ffff}";

// Python's shorthands cover all of Unicode unless (?a) is set. JavaScript's \d and \w never do.
const unicodeMembers: Record<string, string> = { d: "\\p{Nd}", D: "\\P{Nd}", s: space, S: notSpace, w: word };
const asciiMembers: Record<string, string> = {
  d: "\\d",
  D: "\\D",
  s: "\\t-\\r ",
  S: "\\x00-\\x08\\x0e-\\x1f\\x21-\\u{10ffff}",
  w: "\\w",
  W: "\\W",
};
const controlCodes: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

export function shorthand(letter: string, ascii: boolean): string {
  const members = (ascii ? asciiMembers : unicodeMembers)[letter];
  return members === undefined ? `[^${word}]` : `[${members}]`;
}

export function wordBoundary(wanted: boolean, ascii: boolean): string {
  // The engine also tries the middle of a surrogate pair, where no character starts.
  const betweenCharacters = "(?=[^]|$)";
  if (ascii) return wanted ? "\\b" : `\\B${betweenCharacters}`;
  const [same, other] = [`(?=[${word}])`, `(?![${word}])`];
  return `(?:(?<=[${word}])${wanted ? other : same}|(?<![${word}])${wanted ? same : other + betweenCharacters})`;
}

/** Reads one character, plain or escaped, and spells it so that it is a literal anywhere. */
export function readCharacter(cursor: PatternCursor): string {
  return `\\u{${readCodePoint(cursor).toString(16)}}`;
}

function readCodePoint(cursor: PatternCursor): number {
  const hexadecimal = cursor.take(/\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/y);
  if (hexadecimal) return Number.parseInt(hexadecimal[0].slice(2), 16);
  const octal = cursor.take(/\\[0-7]{1,3}/y);
  if (octal) return Number.parseInt(octal[0].slice(1), 8);
  const letter = cursor.take(/\\([A-Za-z\d])/y)?.[1];
  if (letter === "N") throw new PatternRefusal("\\N{name} is not supported, so write the character itself");
  const code = letter ? controlCodes[letter] : cursor.take(/(?:\\|(?!\\))(.)/suy)?.[1]?.codePointAt(0);
  if (code !== undefined) return code;
  throw new PatternRefusal(
    letter ? `\\${letter} is not an escape that Python knows here` : "it ends in a lone backslash",
  );
}

/** Reads a set of characters, from just after its `[`. */
export function readCharacterSet(cursor: PatternCursor, ascii: boolean): string {
  const negated = cursor.take(/\^/y) !== null;
  let members = "";
  let withNonWord = false;
  // A `]` that comes first is a member.
  do {
    if (cursor.done) throw new PatternRefusal("a [ is never closed, so write \\[ for the character");
    const posixName = cursor.take(/\[:[a-z]+:\]/y)?.[0];
    if (posixName) throw new PatternRefusal(`Python has no ${posixName}, so use \\d, \\s, \\w or a range`);
    const letter = cursor.take(/\\([dDsSwW])/y)?.[1];
    if (letter) {
      if (cursor.take(/-(?!\])/y)) throw new PatternRefusal(`a range cannot start at \\${letter}`);
      const listed = (ascii ? asciiMembers : unicodeMembers)[letter];
      withNonWord ||= listed === undefined;
      members += listed ?? "";
    } else {
      members += readCharacter(cursor);
      if (cursor.take(/-(?=[^\]])/y)) members += `-${readCharacter(cursor)}`;
    }
  } while (!cursor.take(/\]/y));

  if (!withNonWord) return `[${negated ? "^" : ""}${members}]`;
  // The complement of several properties cannot be a member of a set.
  return negated ? `(?:(?![${members}])[${word}])` : `(?:[${members}]|(?![${members}])[^${word}])`;
}
