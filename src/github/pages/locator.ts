import { posix } from "node:path";
import type { Finding, SourceLine } from "../../task/records/finding.ts";
import type { Step } from "../../task/view.ts";

/** The commit that annotations go on. */
export interface AnnotatedCode {
  /** Its tree without `.vibe/tasks/`. */
  tree: string;
  files: ReadonlySet<string>;
  /** For each commit that verifiers ran on and that is at hand, the paths in which this one differs. */
  changedSince: ReadonlyMap<string, ReadonlySet<string>>;
  /** Of the files that findings point at. */
  lineCounts: ReadonlyMap<string, number>;
}

export interface CodeLine {
  path: string;
  line: number;
}

/** Whether the step's last attempt ran on exactly this code. */
export function ranOn(code: AnnotatedCode, { commit }: Step): boolean {
  return commit !== undefined && code.changedSince.get(commit)?.size === 0;
}

/** Finds, in the annotated commit, the lines that were named in a run. Where in doubt, it finds none. */
export class Locator {
  #byName: Map<string, string[]> | undefined;

  /** `changed` is how the code of that run differs, and undefined if that is not known. */
  constructor(
    private readonly code: AnnotatedCode,
    private readonly changed: ReadonlySet<string> | undefined,
  ) {}

  exact(path: string | undefined, line: number | undefined): CodeLine | undefined {
    if (!path || !line || !this.code.files.has(path) || this.changed?.has(path) !== false) return undefined;
    return line >= 1 && line <= (this.code.lineCounts.get(path) ?? line) ? { path, line } : undefined;
  }

  /** The innermost frame that names one file of the repository. */
  innermost({ folder, callers = [], ...first }: Finding): CodeLine | undefined {
    if (!this.changed) return undefined;
    for (const frame of [first, ...callers]) {
      const [path, ...others] = this.#candidates(frame, folder);
      if (path && others.length === 0) return this.exact(path, frame.line);
    }
    return undefined;
  }

  /** A tool that ran in a subfolder names only the end of a path. */
  #candidates({ file, from_root }: SourceLine, folder: string | undefined): string[] {
    if (!file) return [];
    const named = this.#pathsNamed(posix.basename(file));
    if (from_root) return named.filter((path) => path === file);
    const inFolder = folder && posix.join(folder, file);
    // go test leaves out the package's folder.
    if (inFolder && named.includes(inFolder) && !/^[^/]*_test\.go$/.test(file)) return [inFolder];
    const start = !folder || folder === "." ? "" : `${folder}/`;
    return named.filter((path) => path.startsWith(start) && `/${path}`.endsWith(`/${file}`));
  }

  #pathsNamed(name: string): string[] {
    if (!this.#byName) {
      this.#byName = new Map();
      for (const path of new Set([...this.code.files, ...(this.changed ?? [])])) {
        const group = this.#byName.get(posix.basename(path));
        if (group) group.push(path);
        else this.#byName.set(posix.basename(path), [path]);
      }
    }
    return this.#byName.get(name) ?? [];
  }
}
