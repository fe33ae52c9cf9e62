import * as z from "zod";
import { childPath, type Findings } from "./problems.ts";
import { planFileSchema } from "./schema.ts";

const laterKeys = new Set(["permissions", "compile_embargo", "closes_embargo", "on_noncritical_dep_fail"]);

const tomlTypes: Record<string, string> = {
  string: "text in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a table",
  record: "a table",
};

const date = Symbol("date");

/** Replaces each date in place. Being an object, one would pass for a table with no keys. */
export function hideDates(table: object): void {
  for (const [key, value] of Object.entries(table)) {
    if (value instanceof Date) Reflect.set(table, key, date);
    else if (typeof value === "object") hideDates(value);
  }
}

/** Puts the schema's complaints in a plan writer's words, each with its fix. */
export function reportShape(issues: readonly z.core.$ZodIssue[], findings: Findings): void {
  for (const issue of issues) {
    const path = issue.path.reduce(childPath, "");
    if (issue.code !== "unrecognized_keys") {
      findings.error(path, explain(issue, findings));
      continue;
    }
    const table = unwrap(schemaAt(issue.path));
    const known = table instanceof z.ZodObject ? Object.keys(table.shape) : [];
    for (const key of issue.keys) {
      const message = laterKeys.has(key)
        ? "belongs to a later format than vibecrafted.dispatch.v1. Remove it."
        : `is not a known key. ${findings.suggest(key, known, `The keys here are ${known.join(", ")}.`)}`;
      findings.error(childPath(path, key), message);
    }
  }
}

function explain(issue: z.core.$ZodIssue, findings: Findings): string {
  const { input } = issue;
  if (input === undefined && (issue.code === "invalid_type" || issue.code === "invalid_value")) {
    const schema = schemaAt(issue.path);
    return `is missing. Add it. ${(schema && z.globalRegistry.get(schema)?.description) ?? ""}`.trim();
  }
  switch (issue.code) {
    case "invalid_type": {
      const wanted = `must be ${tomlTypes[issue.expected] ?? issue.expected}, and is ${show(input)}.`;
      return issue.expected === "array" ? `${wanted} ${listAdvice(issue.path, input)}`.trim() : wanted;
    }
    case "invalid_value": {
      const names = issue.values.map(String);
      const advice = `Use ${names.length > 1 ? "one of " : ""}${names.map((name) => `"${name}"`).join(", ")}.`;
      const fix =
        typeof input === "string" && names.length > 1 ? findings.suggest(input, names, advice) : advice;
      return `cannot be ${show(input)}. ${fix}`;
    }
    case "too_small":
      if (issue.origin === "string") return "is empty. Fill it in, or remove it.";
      if (issue.origin === "array") return "is empty. Add at least one.";
      return `must be ${issue.inclusive ? "at least" : "over"} ${issue.minimum}.`;
    case "too_big":
      return `must be at most ${issue.maximum}${issue.origin === "string" ? " characters long" : ""}.`;
    default:
      return issue.message;
  }
}

function listAdvice(path: readonly PropertyKey[], input: unknown): string {
  if (unwrap(schemaAt([...path, 0])) instanceof z.ZodObject) {
    return `Write [[${path.filter((key) => typeof key === "string").join(".")}]], with double brackets.`;
  }
  return typeof input === "string" ? `Write [${show(input)}].` : "";
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === "bigint") return "too large a number";
  if (value === date) return "a date";
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "a table" : String(value);
}

function schemaAt(path: readonly PropertyKey[]): z.core.$ZodType | undefined {
  return path.reduce<z.core.$ZodType | undefined>((parent, key) => {
    const inner = unwrap(parent);
    if (inner instanceof z.ZodArray) return inner.element;
    return inner instanceof z.ZodObject ? inner.shape[String(key)] : undefined;
  }, planFileSchema);
}

function unwrap(schema: z.core.$ZodType | undefined): z.core.$ZodType | undefined {
  const isWrapped =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return isWrapped ? unwrap(schema.unwrap()) : schema;
}
