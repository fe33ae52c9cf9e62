import * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { UserError } from "../errors.ts";
import { readStrictText } from "../files/files.ts";
import { nearestName } from "../text/nearest-name.ts";
import { parseToml } from "../text/toml.ts";

const tomlTypes: Record<string, string> = {
  string: "a string in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: 'a list, such as ["a", "b"]',
  object: "a table",
  record: "a table",
};

/** What a key has to hold, in TOML's words. */
export function expectation(issue: z.core.$ZodRawIssue): string | undefined {
  const found = issue.input === undefined ? "but is missing" : `not ${JSON.stringify(issue.input)}`;
  switch (issue.code) {
    case "invalid_type":
      return `must be ${tomlTypes[issue.expected] ?? issue.expected}, ${found}`;
    case "invalid_value":
      return `must be one of ${issue.values.map((value) => JSON.stringify(value)).join(", ")}, ${found}`;
    case "too_small":
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}, ${found}`;
    case "too_big":
      return `must be at most ${issue.maximum}, ${found}`;
    default:
      return undefined;
  }
}

/** Reads a small TOML file. `unknown` has a sentence, naming the file, for each key that `schema` lacks. */
export function readSettingsFile<Schema extends z.ZodObject>(
  path: string,
  schema: Schema,
): { settings: z.output<Schema>; unknown: string[] } {
  const table = z.looseObject({}).parse(parseToml(readStrictText(path) ?? "", path));
  const known = Object.keys(schema.shape);
  const unknown = Object.keys(table)
    .filter((key) => !known.includes(key))
    .map((key) => {
      const nearest = nearestName(key, known);
      const advice = nearest ? `Did you mean ${nearest}?` : `The keys here are ${known.join(", ")}.`;
      return `${path}: unknown key ${key}. ${advice}`;
    });
  const parsed = schema.safeParse(table, { error: expectation });
  if (parsed.success) return { settings: parsed.data, unknown };
  const problems = parsed.error.issues.map((issue) => `${path}: ${toDotPath(issue.path)} ${issue.message}.`);
  throw new UserError([...problems, ...unknown].join("\n"));
}
