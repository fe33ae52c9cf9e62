import { readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { filesOfTree, readBlobs } from "../../git/blobs.ts";
import { fields, type Repository } from "../../git/repository.ts";

/** The files whose text detection may ask for. They are read ahead, so that a commit takes one git call. */
const settingsFile = new RegExp(
  [
    String.raw`^\.github/(workflows/[^/]+|actions/.+/action)\.ya?ml$`,
    String.raw`(^|/)(package\.json|yarn\.lock|uv\.lock|pyproject\.toml|setup\.(cfg|py)|(tox|pytest)\.ini|Cargo\.toml)$`,
    String.raw`(^|/)(GNUmakefile|[Mm]akefile|CMakeLists\.txt|[^/]*requirements[^/]*\.txt|requirements/[^/]+\.txt)$`,
  ].join("|"),
);
const pythonTest = /(^|\/)test[^/]*\.py$/;
const maxPythonTests = 200;
const maxSettingsDepth = 5;

/** One folder of a project, as a fresh checkout would have it. Names are relative to it. */
export class Folder {
  private readonly names: Set<string>;

  constructor(
    /** Every file in it, at any depth. */
    readonly paths: readonly string[],
    /** Empty for a file that is missing, or that was not read ahead. */
    readonly text: (name: string) => string,
    /** From the project's root. */
    readonly path = ".",
  ) {
    this.names = new Set(paths);
  }

  /** A folder's name ends in a slash. */
  readonly has = (name: string): boolean =>
    name.endsWith("/") ? this.paths.some((path) => path.startsWith(name)) : this.names.has(name);

  inside(name: string): Folder {
    if (name === ".") return this;
    const prefix = `${name}/`;
    const paths = this.paths
      .filter((path) => path.startsWith(prefix))
      .map((path) => path.slice(prefix.length));
    return new Folder(paths, (path) => this.text(prefix + path), this.pathOf(name));
  }

  pathOf(name: string): string {
    return posix.join(this.path, name);
  }

  /** The subfolders that hold a file of such a name, outermost first. */
  foldersWith(fileName: RegExp): Folder[] {
    const depth = (path: string): number => path.split("/").length;
    const files = this.paths.filter(
      (path) => depth(path) > 1 && depth(path) <= maxSettingsDepth && fileName.test(posix.basename(path)),
    );
    const folders = new Set(files.sort((a, b) => depth(a) - depth(b)).map((path) => posix.dirname(path)));
    return [...folders].map((name) => this.inside(name));
  }
}

function worthReading(paths: readonly string[]): string[] {
  return [
    ...paths.filter((path) => settingsFile.test(path) && path.split("/").length <= maxSettingsDepth),
    ...paths.filter((path) => pythonTest.test(path)).slice(0, maxPythonTests),
  ];
}

function folderOf(paths: readonly string[], contents: ReadonlyMap<string, Buffer | undefined>): Folder {
  // The decoder drops a BOM.
  return new Folder(paths, (name) => new TextDecoder().decode(contents.get(name)).replaceAll("\r\n", "\n"));
}

export async function folderOfCommit(
  project: Repository,
  commit: string,
  toRead = worthReading,
): Promise<Folder> {
  const files = await filesOfTree(project, commit);
  const paths = [...files.keys()];
  const ids = new Map(toRead(paths).map((path) => [path, files.get(path)?.blob ?? ""]));
  const blobs = await readBlobs(project, [...ids.values()]);
  return folderOf(paths, new Map([...ids].map(([path, id]) => [path, blobs.get(id)])));
}

/** With what is not committed yet, and without what git ignores, which is in no fresh checkout. */
export async function folderOfWorkTree(project: Repository, toRead = worthReading): Promise<Folder> {
  const list = async (...flags: string[]): Promise<string[]> =>
    fields(await project.git(["ls-files", "-z", ...flags]));
  const deleted = new Set(await list("--deleted"));
  const listed = new Set(await list("--cached", "--others", "--exclude-standard"));
  const paths = [...listed].filter((path) => !deleted.has(path)).sort();
  const read = (path: string): Buffer | undefined =>
    statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
  return folderOf(paths, new Map(toRead(paths).map((path) => [path, read(join(project.root, path))])));
}
