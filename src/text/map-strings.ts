/** Keys that hold any JSON from outside, where a key called `id` is not one of our ids. */
const foreignKeys = new Set(["input", "metadata"]);

/**
 * A copy of a JSON value with `change` applied to each string value, except those under `keptKeys`.
 * Working on values, a replacement can neither break the syntax nor miss a text because of its escapes.
 */
export function mapStrings<T>(value: T, change: (text: string) => string, keptKeys: string[] = []): T {
  if (typeof value === "string") return change(value) as T;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, keptKeys)) as T;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]) => [
    key,
    keptKeys.includes(key) ? inner : mapStrings(inner, change, foreignKeys.has(key) ? [] : keptKeys),
  ]);
  return Object.fromEntries(entries) as T;
}
