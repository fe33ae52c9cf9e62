import * as z from "zod";
import type { ExpressionValue } from "./expression.ts";

export type MatrixRow = Record<string, unknown>;

const rows = z.array(z.record(z.string(), z.unknown())).catch([]);
const matrixSchema = z.looseObject({ include: rows, exclude: rows });
const maxRows = 256;
/** Each value of such a key runs only a part of the tests. */
const partOfTests =
  /shard|chunk|partition|split|group|suite|package|pkg|project|workspace|crate|module|service|^apps?$|dir|folder|path|^(tests?|task|script|command|cmd)$/i;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A job's combinations, in GitHub's order. Undefined for a matrix that an expression makes. */
export function matrixRows(matrix: unknown): MatrixRow[] | undefined {
  const parsed = matrixSchema.safeParse(matrix ?? {}).data;
  if (!parsed) return undefined;
  const { include, exclude, ...axes } = parsed;
  let product: MatrixRow[] = Object.keys(axes).length > 0 || include.length === 0 ? [{}] : [];
  for (const [key, values] of Object.entries(axes)) {
    const choices: unknown[] = Array.isArray(values) ? values : [undefined];
    product = product.flatMap((row) => choices.map((value) => ({ ...row, [key]: value }))).slice(0, maxRows);
  }
  const kept = product.filter(
    (row) => !exclude.some((entry) => Object.keys(entry).every((key) => isSame(entry[key], row[key]))),
  );
  const added = include.filter((entry) => {
    const fits = (row: MatrixRow): boolean =>
      Object.keys(entry).every((key) => !(key in axes) || isSame(entry[key], row[key]));
    const matching = kept.filter(fits);
    for (const row of matching) Object.assign(row, entry);
    return matching.length === 0;
  });
  return [...kept, ...added];
}

const unreleased = /^(beta|nightly|canary|tip|pypy|graalpy)|-(dev|ea|rc|alpha|beta|nightly)\b/;

/** A matrix often begins with the oldest toolchain that it supports, or with the next. Neither is the usual one. */
export function usualFirst(all: readonly MatrixRow[]): MatrixRow[] {
  const rank = (row: MatrixRow): number => {
    const values = Object.values(row).filter((value) => typeof value === "string");
    return values.some((value) => unreleased.test(value)) ? 2 : values.includes("stable") ? 0 : 1;
  };
  return all.toSorted((a, b) => rank(a) - rank(b));
}

/** `matrix.<path>` in one of the rows. A key that the row lacks is null, as on GitHub. */
export function matrixValue(
  all: readonly MatrixRow[],
  row: MatrixRow,
  path: readonly string[],
): ExpressionValue {
  const read = (from: MatrixRow): unknown =>
    path.reduce<unknown>((value, key) => {
      if (value === undefined) return undefined;
      return value && typeof value === "object" && key in value ? (value as MatrixRow)[key] : null;
    }, from);
  const value = read(row);
  if (path.some((key) => partOfTests.test(key)) && all.some((other) => !isSame(read(other), value)))
    return undefined;
  const isPlain = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
  return isPlain || value === null ? value : undefined;
}
