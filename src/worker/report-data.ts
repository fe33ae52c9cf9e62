import type * as z from "zod";
import { toDotPath } from "zod/v4/core";
import { messageOf } from "../errors.ts";
import type { Report } from "./report.ts";

/** A JSON string cannot span lines, so backticks inside one are never on a line of their own. */
function lastJsonBlock(body: string): string | undefined {
  const lines = body.split("\n");
  const opening = lines.findLastIndex((line) => /^(`{3,}|~{3,}) ?json$/i.test(line.trim()));
  if (opening === -1) return undefined;
  const rest = lines.slice(opening + 1);
  const closing = rest.findIndex((line) => /^(`{3,}|~{3,})$/.test(line.trim()));
  return (closing === -1 ? rest : rest.slice(0, closing)).join("\n");
}

/** Reads "High" and "Changes requested" as the choices that they plainly are. */
function respell(data: unknown, [key, ...rest]: readonly PropertyKey[], choices: readonly unknown[]): void {
  if (key === undefined || typeof data !== "object" || data === null) return;
  const value: unknown = Reflect.get(data, key);
  if (rest.length > 0) respell(value, rest, choices);
  else if (typeof value === "string") {
    const spelling = value.trim().toLowerCase().replace(/[ -]/g, "_");
    if (choices.includes(spelling)) Reflect.set(data, key, spelling);
  }
}

/** The data in a report's last fenced `json` block, or errors worded to go back to its author. */
export function reportData<Schema extends z.ZodType>(
  report: Pick<Report, "body">,
  schema: Schema,
): { data: z.output<Schema> } | { errors: string[] } {
  const block = lastJsonBlock(report.body);
  if (block === undefined) return { errors: ["The report has no fenced json block."] };
  let value: unknown;
  try {
    value = JSON.parse(block);
  } catch (error) {
    return { errors: [`The json block is not valid JSON: ${messageOf(error)}`] };
  }
  for (const issue of schema.safeParse(value).error?.issues ?? []) {
    if (issue.code === "invalid_value") respell(value, issue.path, issue.values);
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return { data: parsed.data };
  return {
    errors: parsed.error.issues.map(({ path, message }) => `${toDotPath(path) || "json"}: ${message}`),
  };
}
