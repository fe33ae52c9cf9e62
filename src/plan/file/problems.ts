import { nearestName } from "../../text/nearest-name.ts";

export interface Problem {
  /** Such as `cuts[2].verify[0].expect.exit_code`. Empty when it concerns the file as a whole. */
  path: string;
  message: string;
  line?: number;
}

// Each suggestion searches every name, so without a limit a large, broken plan would cost its square.
const mostSuggestions = 100;

/** Gathers all that is wrong with a plan, so that one reading reports it all. */
export class Findings {
  readonly errors: Problem[] = [];
  readonly warnings: Problem[] = [];
  #suggestions = 0;

  error(path: string, message: string): void {
    this.errors.push({ path, message });
  }

  warn(path: string, message: string): void {
    this.warnings.push({ path, message });
  }

  /** The fix for a name that is not among `names`: the nearest one, or else `advice`. */
  suggest(word: string, names: Iterable<string>, advice: string): string {
    const nearest = ++this.#suggestions <= mostSuggestions && nearestName(word, [...names]);
    return nearest ? `Did you mean "${nearest}"?` : advice;
  }
}

export function childPath(parent: string, key: PropertyKey): string {
  if (typeof key === "number") return `${parent}[${key}]`;
  const name = /^[\w-]+$/.test(String(key)) ? String(key) : JSON.stringify(String(key));
  return parent === "" ? name : `${parent}.${name}`;
}

/** One `file:line: path: message` line for each problem: the form that editors and terminals link. */
export function formatProblems(file: string, problems: readonly Problem[]): string {
  return problems
    .map(({ path, message, line }) =>
      [line ? `${file}:${line}` : file, path, message].filter(Boolean).join(": "),
    )
    .join("\n");
}
