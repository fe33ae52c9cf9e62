import { type Convention, usualConvention } from "./conventional.ts";

interface LintRule {
  isOff: boolean;
  isNever: boolean;
  values: string[];
}

const angular: Convention = {
  ...usualConvention,
  types: usualConvention.types.filter((type) => type !== "chore"),
  maxHeader: 72,
};

/** The rules that a commitlint config spells out, in JSON, YAML or JavaScript. It is the repository's code, so it is never run. */
export function commitlintConvention(config: string): Convention {
  const text = config.replace(/\/\*.*?\*\/|(?:^|\s)(?:\/\/|#)[^\n]*/gs, "");
  const preset = /config-angular/.test(text) ? angular : usualConvention;
  const active = (name: string): LintRule | undefined => {
    const rule = ruleIn(text, name);
    return rule?.isOff ? undefined : rule;
  };
  const listed = (name: string): string[] | undefined => {
    const rule = active(name);
    return rule && !rule.isNever && rule.values.length > 0 ? rule.values : undefined;
  };
  const limit = (name: string, fallback: number): number => Number(listed(name)?.[0]) || fallback;
  const emptyScope = active("scope-empty");
  const cases = listed("subject-case") ?? [];
  return {
    types: listed("type-enum") ?? preset.types,
    scopes: listed("scope-enum") ?? [],
    scope: !emptyScope ? "optional" : emptyScope.isNever ? "required" : "forbidden",
    subjectCase: cases.some((one) => /^lower-?case$/.test(one))
      ? "lower"
      : cases.includes("sentence-case")
        ? "upper-first"
        : "lower-first",
    maxHeader: limit("header-max-length", preset.maxHeader),
    maxBodyLine: limit("body-max-line-length", preset.maxBodyLine),
  };
}

/** A rule is a list: its level, "always" or "never", and its value. */
function ruleIn(text: string, name: string): LintRule | undefined {
  const inBrackets = String.raw`\s*\[((?:[^[\]]|\[[^[\]]*\])*)\]`;
  const asYamlItems = String.raw`((?:\s*\n\s*- [^\n]*)+)`;
  const found = new RegExp(String.raw`(?<![\w-])${name}["']?\s*:(?:${inBrackets}|${asYamlItems})`).exec(text);
  if (!found) return undefined;
  const list = found[1] ?? found[2] ?? "";
  const [level = "", when, ...rest] = list.match(/["'`]?(?:\.{3})?[\w@][\w@./-]*/g) ?? [];
  // Where strings are quoted, a bare word is a variable, whose value is not known.
  const isComputed = /^["'`]/.test(when ?? "") && rest.some((word) => !/^["'`\d]/.test(word));
  return {
    isOff: /^0$|Disabled$/.test(level),
    isNever: when?.endsWith("never") ?? false,
    values: isComputed ? [] : rest.map((word) => word.replace(/^["'`]/, "")),
  };
}
