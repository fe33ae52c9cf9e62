import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  forEachChild,
  parse
} from "./vibe-shared-verify-hard-stops-arguments.mjs";
import {
  int,
  strictObject,
  string
} from "./vibe-shared-config-phases.mjs";
import {
  messageOf
} from "./vibe-shared-errors.mjs";

// src/verify/placeholders.ts
var placeholder = /(?<!\$)\{([a-z_]+)\}/g;
var plainWord = /^[\p{L}\p{M}\p{N}_@%+=:,./-]+$/u;
var inSingleQuotes = (value) => value.replaceAll("'", "'\\''");
var inDoubleQuotes = (value) => value.replace(/["$\\`]/g, "\\$&");
var inDollarQuotes = (value) => value.replace(/['\\]/g, "\\$&");
var inExpandedText = (value) => value.replace(/[$\\`]/g, "\\$&");
var unquoted = (value) => plainWord.test(value) ? value : `'${inSingleQuotes(value)}'`;
var verbatim = (value) => value;
function renderText(template, values) {
  return template.replace(placeholder, (typed, name) => lookUp(values, name) ?? typed);
}
function renderCommand(template, values) {
  const script = parse(
    template.replace(
      placeholder,
      (typed, name) => lookUp(values, name) === void 0 ? typed : "x".repeat(typed.length)
    )
  );
  return template.replace(placeholder, (typed, name, offset) => {
    const value = lookUp(values, name);
    return value === void 0 ? typed : quoteAt(script, offset)(value);
  });
}
function lookUp(values, name) {
  return Object.hasOwn(values, name) ? values[name] : void 0;
}
function quoteAt(script, offset) {
  let quote = unquoted;
  let inBackticks = false;
  const holdsOffset = (node) => node.pos <= offset && offset < node.end;
  function visit(node) {
    if (node.type === "HereDoc" && holdsOffset(node.body)) {
      quote = node.delimiter?.quoted ? verbatim : inExpandedText;
    } else if (holdsOffset(node)) {
      quote = quoteWithin(node) ?? quote;
      inBackticks ||= node.type === "CommandExpansion" && node.text.startsWith("`");
    }
    if (node.type !== "Script" || node.source === void 0) forEachChild(node, visit);
  }
  visit(script);
  return inBackticks ? (value) => inExpandedText(quote(value)) : quote;
}
function quoteWithin(node) {
  switch (node.type) {
    case "SingleQuoted":
      return inSingleQuotes;
    case "DoubleQuoted":
    case "LocaleString":
      return inDoubleQuotes;
    case "AnsiCQuoted":
      return inDollarQuotes;
    case "CommandExpansion":
    case "ProcessSubstitution":
      return unquoted;
    default:
      return void 0;
  }
}

// src/verify/patterns/python-characters.ts
var PatternRefusal = class extends Error {
};
var PatternCursor = class {
  #source;
  #offset = 0;
  constructor(source) {
    this.#source = source;
  }
  get done() {
    return this.#offset >= this.#source.length;
  }
  /** Consumes what a sticky expression matches here. */
  take(expression) {
    expression.lastIndex = this.#offset;
    const match = expression.exec(this.#source);
    if (match) this.#offset += match[0].length;
    return match;
  }
};
var word = "\\p{L}\\p{N}_";
var space = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
var notSpace = "\\x00-\\x08\\x0e-\\x1b\\x21-\\x84\\x86-\\x9f\\xa1-\\u167f\\u1681-\\u1fff\\u200b-\\u2027\\u202a-\\u202e\\u2030-\\u205e\\u2060-\\u2fff\\u3001-\\u{10ffff}";
var unicodeMembers = { d: "\\p{Nd}", D: "\\P{Nd}", s: space, S: notSpace, w: word };
var asciiMembers = {
  d: "\\d",
  D: "\\D",
  s: "\\t-\\r ",
  S: "\\x00-\\x08\\x0e-\\x1f\\x21-\\u{10ffff}",
  w: "\\w",
  W: "\\W"
};
var controlCodes = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
function shorthand(letter, ascii) {
  const members = (ascii ? asciiMembers : unicodeMembers)[letter];
  return members === void 0 ? `[^${word}]` : `[${members}]`;
}
function wordBoundary(wanted, ascii) {
  const betweenCharacters = "(?=[^]|$)";
  if (ascii) return wanted ? "\\b" : `\\B${betweenCharacters}`;
  const [same, other] = [`(?=[${word}])`, `(?![${word}])`];
  return `(?:(?<=[${word}])${wanted ? other : same}|(?<![${word}])${wanted ? same : other + betweenCharacters})`;
}
function readCharacter(cursor) {
  return `\\u{${readCodePoint(cursor).toString(16)}}`;
}
function readCodePoint(cursor) {
  const hexadecimal = cursor.take(/\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/y);
  if (hexadecimal) return Number.parseInt(hexadecimal[0].slice(2), 16);
  const octal = cursor.take(/\\[0-7]{1,3}/y);
  if (octal) return Number.parseInt(octal[0].slice(1), 8);
  const letter = cursor.take(/\\([A-Za-z\d])/y)?.[1];
  if (letter === "N") throw new PatternRefusal("\\N{name} is not supported, so write the character itself");
  const code = letter ? controlCodes[letter] : cursor.take(/(?:\\|(?!\\))(.)/suy)?.[1]?.codePointAt(0);
  if (code !== void 0) return code;
  throw new PatternRefusal(
    letter ? `\\${letter} is not an escape that Python knows here` : "it ends in a lone backslash"
  );
}
function readCharacterSet(cursor, ascii) {
  const negated = cursor.take(/\^/y) !== null;
  let members = "";
  let withNonWord = false;
  do {
    if (cursor.done) throw new PatternRefusal("a [ is never closed, so write \\[ for the character");
    const posixName = cursor.take(/\[:[a-z]+:\]/y)?.[0];
    if (posixName) throw new PatternRefusal(`Python has no ${posixName}, so use \\d, \\s, \\w or a range`);
    const letter = cursor.take(/\\([dDsSwW])/y)?.[1];
    if (letter) {
      if (cursor.take(/-(?!\])/y)) throw new PatternRefusal(`a range cannot start at \\${letter}`);
      const listed = (ascii ? asciiMembers : unicodeMembers)[letter];
      withNonWord ||= listed === void 0;
      members += listed ?? "";
    } else {
      members += readCharacter(cursor);
      if (cursor.take(/-(?=[^\]])/y)) members += `-${readCharacter(cursor)}`;
    }
  } while (!cursor.take(/\]/y));
  if (!withNonWord) return `[${negated ? "^" : ""}${members}]`;
  return negated ? `(?:(?![${members}])[${word}])` : `(?:[${members}]|(?![${members}])[^${word}])`;
}

// src/verify/patterns/python-pattern.ts
var deepestGroup = 100;
function translatePattern(pattern2) {
  try {
    return { expression: new Translator(pattern2).translate() };
  } catch (error) {
    if (error instanceof PatternRefusal) return { refusal: error.message };
    return { refusal: messageOf(error).replace(/^.*: /s, "").toLowerCase() };
  }
}
var Translator = class {
  #cursor;
  #groupNames = /* @__PURE__ */ new Map();
  #captured = /* @__PURE__ */ new Set();
  #groups = 0;
  #atomicGroups = 0;
  #depth = 0;
  constructor(pattern2) {
    this.#cursor = new PatternCursor(pattern2);
  }
  translate() {
    const flags = this.#cursor.take(/(?:\(\?[aimsux]+\))*/y)?.[0] ?? "";
    const { source } = this.#alternatives(flags);
    if (!this.#cursor.done) throw new PatternRefusal("a ) closes nothing, so write \\) for the character");
    return new RegExp(source, flags.includes("i") ? "iu" : "u");
  }
  #alternatives(flags) {
    const branches = [];
    let captures;
    do {
      const pieces = [];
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
  #hasPiece(flags) {
    this.#cursor.take(flags.includes("x") ? /(?:[\t-\r ]|#[^\n]*|\(\?#[^)]*\))*/y : /(?:\(\?#[^)]*\))*/y);
    return !this.#cursor.take(/(?=[|)]|$)/y);
  }
  #quantifier() {
    return this.#cursor.take(/[*+?]|\{(?:\d+|\d*,\d*)\}/y)?.[0].replace("{,", "{0,");
  }
  #repeated(piece, flags) {
    const quantifier = !piece.isAnchor && this.#hasPiece(flags) && this.#quantifier();
    if (!quantifier) return piece;
    const manner = this.#cursor.take(/[?+]/y)?.[0];
    const source = `(?:${piece.source})${quantifier}`;
    return {
      source: manner === "+" ? this.#atomic(source, flags) : source + (manner ?? ""),
      captures: /^(?:[*?]|\{0+[,}])/.test(quantifier) ? [] : piece.captures
    };
  }
  /** A lookahead is never backtracked into. In a lookbehind, whose width is fixed, there is nothing to give back. */
  #atomic(source, flags) {
    if (flags.includes("<")) return `(?:${source})`;
    const name = `a${++this.#atomicGroups}`;
    return `(?=(?<${name}>${source}))\\k<${name}>`;
  }
  #atom(flags) {
    const cursor = this.#cursor;
    const ascii = flags.includes("a");
    const stray = this.#quantifier();
    if (stray) throw new PatternRefusal(`${stray} has nothing to repeat, so write \\${stray} for the text`);
    const anchor = cursor.take(/[$^]|\\[AZzbB]/y)?.[0];
    if (anchor) return { source: translateAnchor(anchor, flags), captures: [], isAnchor: true };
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
  #backreference(typed, group, flags) {
    if (flags.includes("<")) throw new PatternRefusal(`${typed} is not supported inside a lookbehind`);
    if (group === void 0 || !this.#captured.has(group)) {
      throw new PatternRefusal(`${typed} must refer to an earlier group that is not optional`);
    }
    return { source: `\\k<g${group}>`, captures: [] };
  }
  #group(flags) {
    const cursor = this.#cursor;
    const capturing = cursor.take(/(?!\?)|\?P<([\p{L}_][\p{L}\p{N}_]*)>/uy);
    if (capturing) {
      const group = ++this.#groups;
      const name = capturing[1];
      if (name && this.#groupNames.has(name)) throw new PatternRefusal(`two groups are named ${name}`);
      if (name) this.#groupNames.set(name, group);
      const { source: source2, captures: captures2 } = this.#body(flags);
      return { source: `(?<g${group}>${source2})`, captures: [group, ...captures2] };
    }
    const lookaround = cursor.take(/\?<?[=!]/y)?.[0];
    if (lookaround) {
      const { source: source2, captures: captures2 } = this.#body(lookaround.includes("<") ? `${flags}<` : flags);
      return { source: `(${lookaround}${source2})`, captures: lookaround.endsWith("!") ? [] : captures2 };
    }
    if (cursor.take(/\?>/y)) {
      const { source: source2, captures: captures2 } = this.#body(flags);
      return { source: this.#atomic(source2, flags), captures: captures2 };
    }
    const scoped = cursor.take(/\?([aimsux]*)(?:-([imsx]+))?:/y);
    if (!scoped) throw new PatternRefusal(this.#whyNoGroup());
    const { source, captures } = this.#body(changeFlags(flags, scoped[1] ?? "", scoped[2] ?? ""));
    return { source: `(?:${source})`, captures };
  }
  #body(flags) {
    if (++this.#depth > deepestGroup) throw new PatternRefusal(`groups nest over ${deepestGroup} deep`);
    const body = this.#alternatives(flags);
    this.#depth--;
    if (!this.#cursor.take(/\)/y))
      throw new PatternRefusal("a ( is never closed, so write \\( for the character");
    return body;
  }
  #whyNoGroup() {
    if (this.#cursor.take(/\?[aimsux]+\)/y)) return "flags such as (?i) must come at its very start";
    if (this.#cursor.take(/\?\(/y))
      return "conditional groups are not supported, so spell out both cases with |";
    if (this.#cursor.take(/\?P?</y)) return "a named group is written (?P<name>...)";
    return "(? starts no group that Python knows";
  }
};
function changeFlags(flags, added, removed) {
  const dropped = added.includes("u") ? `${removed}a` : removed;
  const changed = [...flags, ...added].filter((flag) => !dropped.includes(flag)).join("");
  if (changed.includes("i") === flags.includes("i")) return changed;
  throw new PatternRefusal("case cannot be ignored in one part only, so start with (?i) or write [Aa]");
}
function translateAnchor(anchor, flags) {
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

// src/verify/verifier.ts
var literal = string().refine(
  (text) => !text.includes("\r") && !text.includes("\x1B"),
  "holds a carriage return or an escape character, which matchers never see. Write line ends as \\n and leave colour codes out."
);
var pattern = string().min(1).superRefine((source, context) => {
  const translation = translatePattern(source);
  if ("refusal" in translation) {
    context.addIssue({ code: "custom", message: `is not a usable pattern: ${translation.refusal}.` });
  }
});
var expectSchema = strictObject({
  contains: literal.min(1).optional().describe("Text that the output must hold."),
  equals: literal.optional().describe("The whole output, less the white space around it."),
  matches: pattern.optional().describe("A regular expression, in Python's syntax, to find in the output."),
  not_contains: literal.min(1).optional().describe("Text that the output must not hold."),
  exit_code: int().min(0).max(255).optional().describe("The command's exit code. 0 when left out.")
});
function describeVerifier({ run, placeholders }) {
  if (!placeholders) return run;
  const { repo: _checkout, ...values } = placeholders;
  return renderCommand(run, values);
}

export {
  renderText,
  renderCommand,
  translatePattern,
  expectSchema,
  describeVerifier
};
