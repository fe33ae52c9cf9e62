/**
 * The path of each value in some JSON, with its type: `qa_reports[].round:number`. A null or an empty
 * list has no type. An event's keys depend on its type, so that is part of the path.
 */
export function keyPaths(value: unknown, path = ""): string[] {
  if (value === null) return [path];
  if (typeof value !== "object") return [`${path}:${typeof value}`];
  const here = path.endsWith(".event") && value.type ? `${path}(${value.type})` : path;
  const below = Array.isArray(value)
    ? value.flatMap((item) => keyPaths(item, `${here}[]`))
    : Object.entries(value).flatMap(([key, item]) => keyPaths(item, `${here}.${key}`));
  return below.length > 0 ? [...new Set(below)].sort() : [here];
}

/** The released paths that today's lack. One with no type is kept if anything is there. */
export const lostPaths = (released: string[], today: string[]) =>
  released.filter(
    (path) => !today.some((other) => other.startsWith(path) && /^($|[.:[(])/.test(other.slice(path.length))),
  );
