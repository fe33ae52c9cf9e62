import { posix } from "node:path";
import * as toml from "smol-toml";
import * as yaml from "yaml";
import type { Part, Side } from "../change.ts";
import { linesOf } from "../hunks.ts";
import { runnerKeys } from "../layout/manifest.ts";
import { allParts, type FileSplit, hunksByPart, type SplitInput } from "./split.ts";

type Table = Record<string, unknown>;

interface SettingsFormat {
  parse(text: string): unknown;
  print(table: Table): string;
  /** The keys that lead to each line, as far as a glance shows them. Only hunks depend on it. */
  keysOfLines(lines: readonly string[]): string[][];
}

const json: SettingsFormat = {
  parse: (text) => JSON.parse(text || "{}"),
  print: (table) => `${JSON.stringify(table, null, 2)}\n`,
  keysOfLines(lines) {
    let [depth, key] = [0, ""];
    return lines.map((line) => {
      if (depth <= 1) key = /"([^"]*)"\s*:/.exec(line)?.[1] ?? "";
      for (const token of line.match(/"(?:\\.|[^"\\])*"|[{}]/g) ?? [])
        depth += { "{": 1, "}": -1 }[token] ?? 0;
      return [key];
    });
  },
};

function keysUnderHeaders(lines: readonly string[], separator: RegExp): string[][] {
  let [section, key]: [string[], string[]] = [[], []];
  const keys = lines.map((line) => {
    if (/^\s*(?:[#;]|$)/.test(line)) return undefined;
    const header = /^\[+([^\]]+)\]/.exec(line)?.[1];
    if (header) [section, key] = [header.split(separator), []];
    // The entries of a list of tables have a name between the list's key and their own.
    if (line.startsWith("[[")) section.push("");
    key = /^([\w.-]+)\s*[=:]/.exec(line)?.[1]?.split(separator) ?? key;
    return [...section, ...key];
  });
  // Blank lines and comments go with what follows them.
  for (let index = keys.length - 1; index >= 0; index--) keys[index] ??= keys[index + 1] ?? section;
  return keys.map((found) => found ?? []);
}

const tomlFormat: SettingsFormat = {
  parse: (text) => toml.parse(text, { integersAsBigInt: true }),
  print: (table) => toml.stringify(table, { numbersAsFloat: true }),
  keysOfLines: (lines) => keysUnderHeaders(lines, /\./),
};

/** A value is the whole text of its entry. */
const ini: SettingsFormat = {
  parse(text) {
    const lines = text.split(/\r?\n/).filter((line) => !/^\s*(?:[#;]|$)/.test(line));
    const sections = new Map<string, Record<string, string>>();
    let [entries, key, indent]: [Record<string, string>, string, number] = [{}, "", Infinity];
    for (const line of lines) {
      const header = /^\[([^\]]+)\]/.exec(line)?.[1];
      if (header) {
        [entries, indent] = [sections.get(header) ?? {}, Infinity];
        sections.set(header, entries);
        continue;
      }
      if (line.search(/\S/) <= indent)
        [key, indent] = [line.split(/[=:]/)[0]?.trim() ?? "", line.search(/\S/)];
      entries[key] = `${entries[key] ?? ""}${line.slice(indent)}\n`;
    }
    return Object.fromEntries(sections);
  },
  print: (table) =>
    Object.entries(table)
      .map(([name, entries]) => `[${name}]\n${Object.values(isTable(entries) ? entries : {}).join("")}`)
      .join("\n"),
  keysOfLines: (lines) => keysUnderHeaders(lines, /\n/),
};

const yamlFormat: SettingsFormat = {
  parse: (text) => yaml.parse(text, { logLevel: "error" }) ?? {},
  print: (table) => yaml.stringify(table),
  keysOfLines: (lines) => lines.map((line) => [/^\w*/.exec(line)?.[0] ?? ""]),
};

/** `harness` is matched against a setting's keys, joined by slashes. All other settings are code. */
const settingsFiles = new Map<string, { format: SettingsFormat; harness: RegExp }>(
  Object.entries({
    "package.json": {
      format: json,
      harness: new RegExp(`^(?:scripts|config|${runnerKeys.join("|")})(?:/|$)`),
    },
    "composer.json": { format: json, harness: /^scripts(?:\/|$)/ },
    "deno.json": { format: json, harness: /^(?:tasks|test)(?:\/|$)/ },
    "CMakePresets.json": { format: json, harness: /^testPresets(?:\/|$)/ },
    "pnpm-workspace.yaml": {
      format: yamlFormat,
      harness: /^(?:scriptShell|shellEmulator|nodeOptions|ignoreScripts|enablePrePostScripts|bail)$/,
    },
    "pyproject.toml": {
      format: tomlFormat,
      harness:
        /^(?:tool\/(?:pytest[\w-]*|coverage|tox|poe|taskipy|pdm\/scripts|hatch\/envs\/[^/]+\/(?:scripts|env-vars)|poetry\/plugins\/pytest11)|project\/entry-points\/pytest11)(?:\/|$)/,
    },
    "Cargo.toml": {
      format: tomlFormat,
      harness:
        /^(?:(?:lib|(?:bin|example|bench)\/[^/]*)\/(?:test|doctest|harness)|package\/autotests|profile\/test|test\/[^/]*|workspace\/default-members)(?:\/|$)/,
    },
    "setup.cfg": {
      format: ini,
      harness: /^(?:tool:pytest|pytest|coverage:|nosetests|tox:|testenv|aliases)[^/]*\/(?!deps$|extras$)/,
    },
    "tox.ini": { format: ini, harness: /^[^/]*\/(?!deps$|extras$|dependency_groups$)/ },
  }),
);

export function isSettingsFile(path: string): boolean {
  return settingsFiles.has(posix.basename(path));
}

/** Undefined where a side cannot be parsed. */
export function splitSettings(input: SplitInput): FileSplit | undefined {
  const { path, texts, ranges } = input;
  const kind = settingsFiles.get(posix.basename(path));
  // A package that comes or goes with its folder takes its scripts along.
  if (!kind || !folderIsOnBothSides(input)) return undefined;
  const { format, harness } = kind;
  const [base, head] = [parseTable(format, texts.base), parseTable(format, texts.head)];
  if (!base || !head) return undefined;

  const registered = registeredTests(input, { base, head });
  const partAt = (keys: readonly string[]): Part => {
    if (keys[0] === "test" && registered.has(keys[1] ?? "")) return "tests";
    return harness.test(keys.join("/")) ? "harness" : "code";
  };
  const mixed = (sides: Record<Part, Side>): Table => {
    const table = mixValues({ base, head }, [], partAt, sides);
    return isTable(table) ? table : {};
  };
  const differs = (part: Part, from: Side, to: Side): boolean => {
    const sides = { code: from, tests: from, harness: from };
    // A table that only holds settings of the harness is no change of code.
    const [before, after] = [mixed(sides), mixed({ ...sides, [part]: to })].map((table) =>
      canonical(part === "code" ? withoutEmptyTables(table) : table),
    );
    return before !== after;
  };
  const changed = allParts.filter((part) => differs(part, "base", "head") || differs(part, "head", "base"));
  const parts: Part[] = changed.length > 0 ? changed : ["code"];
  const lineParts = (text: string): Part[] =>
    format.keysOfLines(linesOf(text)).map((keys) => {
      const part = partAt(keys.length === 1 && format === ini ? [...keys, ""] : keys);
      return keys[0] === "test" && !parts.includes(part) ? "tests" : part;
    });
  return {
    parts,
    hunks: hunksByPart(ranges, { base: lineParts(texts.base), head: lineParts(texts.head) }, parts),
    mix(sides) {
      const table = mixed(sides);
      return texts[sides.code] || (format === ini && Object.keys(table).length > 0)
        ? format.print(table)
        : undefined;
    },
  };
}

function folderIsOnBothSides({ path, layouts }: SplitInput): boolean {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  return [layouts.base, layouts.head].every(
    ({ paths }) => paths.has(path) || [...paths].some((other) => other.startsWith(folder)),
  );
}

function parseTable(format: SettingsFormat, text: string): Table | undefined {
  try {
    const value = format.parse(text.replace(/^\uFEFF/, ""));
    return isTable(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Cargo's `[[test]]` entries that come and go with their file. */
function registeredTests({ path, layouts }: SplitInput, tables: Record<Side, Table>): Set<string> {
  if (posix.basename(path) !== "Cargo.toml") return new Set();
  const entries = Object.entries({ ...byName(tables.base.test), ...byName(tables.head.test) });
  const comesOrGoes = ([name, entry]: [string, Table]): boolean =>
    (typeof entry.path === "string" ? [entry.path] : [`tests/${name}.rs`, `tests/${name}/main.rs`])
      .map((file) => posix.join(posix.dirname(path), file))
      .some((file) => layouts.base.paths.has(file) !== layouts.head.paths.has(file));
  return new Set(entries.filter(comesOrGoes).map(([name]) => name));
}

function mixValues(
  values: Record<Side, unknown>,
  keys: readonly string[],
  partAt: (keys: readonly string[]) => Part,
  sides: Record<Part, Side>,
): unknown {
  const part = partAt(keys);
  const own = values[sides[part]];
  const present = [values.base, values.head].filter((value) => value !== undefined);
  const isList = present.every(isNamedList);
  if (part !== "code" || !(isList || present.every(isTable))) return own;

  const tableOf = (value: unknown): Table => (isList ? byName(value) : isTable(value) ? value : {});
  const [base, head] = [tableOf(values.base), tableOf(values.head)];
  const entries = Object.keys({ ...tableOf(own), ...base, ...head })
    .map(
      (key) => [key, mixValues({ base: base[key], head: head[key] }, [...keys, key], partAt, sides)] as const,
    )
    // Settings for a target that the code does not have would be an error.
    .filter(([, value]) => (isList ? isTable(value) && "name" in value : value !== undefined));
  const wasEmpty = isTable(own) && Object.keys(own).length === 0;
  if (entries.length === 0 && !wasEmpty) return undefined;
  return isList ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

function isNamedList(value: unknown): value is Table[] {
  if (!Array.isArray(value) || value.length === 0) return false;
  const names = value.map((entry) => isTable(entry) && entry.name).filter((name) => typeof name === "string");
  return new Set(names).size === value.length;
}

function byName(value: unknown): Record<string, Table> {
  return isNamedList(value) ? Object.fromEntries(value.map((entry) => [entry.name, entry])) : {};
}

function withoutEmptyTables(table: Table): Table {
  return Object.fromEntries(
    Object.entries(table)
      .map(([key, value]) => [key, isTable(value) ? withoutEmptyTables(value) : value] as const)
      .filter(([, value]) => !isTable(value) || Object.keys(value).length > 0),
  );
}

function canonical(table: Table): string {
  return JSON.stringify(table, (_key, value) => (typeof value === "bigint" ? `${value}n` : value));
}
