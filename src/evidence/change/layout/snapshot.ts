/** One side's files. */
export interface TreeSnapshot {
  paths: ReadonlySet<string>;
  /** Undefined for a file that is missing, is no text, or was not read. */
  textOf(path: string): string | undefined;
}

export function withoutExtension(path: string): string {
  return path.replace(/(?<=[^/])(?:\.d)?\.\w+$/, "");
}

/** The folders around a path, innermost first. The last is ".". */
export function foldersOf(path: string): string[] {
  const names = path.split("/").slice(0, -1);
  return [...names.map((_, index) => names.slice(0, names.length - index).join("/")), "."];
}
