import { shortened } from "../commit-message.ts";

/** The form that a repository demands of its commits. */
export interface Convention {
  types: readonly string[];
  /** Empty where any will do. */
  scopes: readonly string[];
  scope: "optional" | "required" | "forbidden";
  subjectCase: "lower-first" | "lower" | "upper-first";
  maxHeader: number;
  maxBodyLine: number;
}

/** The rules of `@commitlint/config-conventional`. */
export const usualConvention: Convention = {
  types: ["build", "chore", "ci", "docs", "feat", "fix", "perf", "refactor", "revert", "style", "test"],
  scopes: [],
  scope: "optional",
  subjectCase: "lower-first",
  maxHeader: 100,
  maxBodyLine: 100,
};

/** The words that give a type away: as a misspelt type, as a label, or as a subject's first word. */
const signs: [type: string, sign: RegExp][] = [
  ["fix", /\b(?:(?:bug|hot)?fix(?:e[sd])?|bug|regression|correct|repair|prevent|stop|handle|avoid)\b/i],
  ["docs", /\b(?:docs?|document(?:ation)?)\b/i],
  ["test", /\btest(?:s|ing)?\b/i],
  ["perf", /\b(?:perf(?:ormance)?|speed|optimi[sz]e)\b/i],
  ["refactor", /\b(?:refactor(?:ing)?|rename|simplify|extract)\b/i],
  ["feat", /\b(?:feat(?:ure)?|enhancement|add|allow|support|implement|introduce)\b/i],
];

export interface Header {
  type: string;
  scope: string;
  isBreaking: boolean;
  subject: string;
}

export function headerIn(line: string): Header | undefined {
  const [, type, scope = "", mark, subject = ""] =
    /^([a-z]+) ?(?:\(([^()]*)\))?(!)? ?: *(.*)$/i.exec(line) ?? [];
  return type
    ? { type: type.toLowerCase(), scope: scope.trim(), isBreaking: mark === "!", subject }
    : undefined;
}

/** `line` in the convention's form, whatever form it has. `labels` hint at a type that it lacks. */
export function conventionalHeader(
  line: string,
  convention: Convention,
  labels: readonly string[] = [],
): string {
  const { types, maxHeader } = convention;
  const typeBy = (word: string): string | undefined => signs.find(([, sign]) => sign.test(word))?.[0];
  const parsed = headerIn(line);
  const named =
    parsed &&
    ([...types, ...usualConvention.types].includes(parsed.type) ? parsed.type : typeBy(parsed.type));
  // "parser: accept tabs" has no type, and its first word belongs to the subject.
  const given = named ? parsed : undefined;
  const subject = (given?.subject ?? line).replace(/(?<![.\s])[.\s]+$/, "") || "update";
  const guesses = [named, ...labels.map(typeBy), typeBy(subject.split(" ", 1)[0] ?? ""), "chore"];
  const type =
    guesses.find((guess) => guess && types.includes(guess)) ??
    types.find((one) => one === "docs") ??
    types[0];
  const scope = scopeFor(given?.scope ?? "", convention);
  const start = `${type}${scope && `(${scope})`}${given?.isBreaking ? "!" : ""}: `;
  return start + shortened(cased(subject, convention), Math.max(2, maxHeader - start.length));
}

function scopeFor(given: string, { scope, scopes, maxHeader }: Convention): string {
  if (scope === "forbidden") return "";
  const isAllowed =
    scopes.length > 0
      ? given.split(/, ?|\//).every((one) => scopes.includes(one))
      : given.length < maxHeader / 2;
  if (given && (isAllowed || scopes.includes(given))) return given;
  return scope === "required" ? (scopes[0] ?? "repo") : "";
}

function cased(subject: string, { subjectCase }: Convention): string {
  if (subjectCase === "lower") return subject.toLowerCase();
  if (subjectCase === "upper-first") return subject.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
  // A name such as README or GitHub keeps its spelling as code, where the rule does not look.
  return subject.replace(/^[\p{Lu}\p{Lt}][\p{L}\p{N}_]*(?:\.\w+)*/u, (word) =>
    /.\p{Lu}/u.test(word) ? `\`${word}\`` : word.toLowerCase(),
  );
}
