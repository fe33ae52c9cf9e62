import { defaultBranchPrefix } from "../config/branch-prefix.ts";
import { fields, type Repository } from "../git/repository.ts";
import type { TaskEntry } from "../task/directory.ts";
import type { Task, TaskStatus } from "../task/documents/schemas.ts";

export interface FileStat {
  path: string;
  status: "added" | "modified" | "deleted" | "renamed" | "copied" | "unknown";
  old_path?: string;
}

export interface LoggedCommit {
  commit: string;
  parent: string | undefined;
  /** When it was committed, in seconds. */
  time: number;
  subject: string;
  files: FileStat[];
}

/** The commit of the main line with which a task's directory arrived. */
export interface Landing extends LoggedCommit {
  /** False where it brought other tasks too, or is where a shallow clone begins. */
  isOwn: boolean;
  /** Where a rebase brought several tidy commits: the commit before the first. This one is the last. */
  since?: string;
}

export interface Branches {
  /** Their commits by full name, local and of origin. */
  refs: Map<string, string>;
  /** The branch that tasks are merged into, as a full name. */
  trunk: string | undefined;
}

const statuses: Record<string, FileStat["status"]> = {
  A: "added",
  M: "modified",
  T: "modified",
  D: "deleted",
  R: "renamed",
  C: "copied",
};

/** A rebase stamps all of its commits at once. */
export const maxRebaseSeconds = 60;

export const plainDiff = ["--no-ext-diff", "--no-textconv", "--find-renames"];

export function isCode({ path }: FileStat): boolean {
  return !path.startsWith(".vibe/");
}

/** Reads the output of `--name-status -z`. */
export function filesIn(output: string): FileStat[] {
  const files: FileStat[] = [];
  const parts = fields(output);
  for (let at = 0; at + 1 < parts.length; ) {
    const status = statuses[parts[at++]?.trim()[0] ?? ""] ?? "unknown";
    const path = parts[at++] ?? "";
    const hasTwoPaths = status === "renamed" || status === "copied";
    files.push(hasTwoPaths ? { path: parts[at++] ?? "", status, old_path: path } : { path, status });
  }
  return files;
}

/** Newest first, each commit compared with its first parent. */
export async function mainLine(project: Repository, args: readonly string[]): Promise<LoggedCommit[]> {
  const shape = ["--first-parent", "--root", "--name-status", "-z", "--format=%x00%x00%H %ct %P%n%s"];
  const log = await project.git(["log", ...shape, ...plainDiff, ...args]);
  return log
    .split(/\0\0+(?=[0-9a-f]{40})/)
    .slice(1)
    .map((entry) => {
      const end = `${entry}\0`.indexOf("\0");
      const [head = "", subject = ""] = entry.slice(0, end).split("\n");
      const [commit = "", time, parent] = head.split(" ");
      return {
        commit,
        parent: parent || undefined,
        time: Number(time),
        subject,
        files: filesIn(entry.slice(end)),
      };
    });
}

export async function branchesOf(project: Repository, tasks: readonly TaskEntry[]): Promise<Branches> {
  const listing = await project.git([
    "for-each-ref",
    "--format=%(HEAD)%(refname) %(objectname)",
    "refs/heads",
    "refs/remotes/origin",
  ]);
  const lines = listing.split("\n").map((line) => {
    const [ref = "", commit = ""] = line.slice(1).split(" ");
    return { ref, commit, isCurrent: line.startsWith("*") };
  });
  const refs = new Map(lines.map(({ ref, commit }) => [ref, commit]));
  // A task's own branch holds its directory before anything is merged.
  const isOfTask = (ref: string): boolean =>
    ref.startsWith(`refs/heads/${defaultBranchPrefix}`) ||
    (/-[0-9a-f]{8}$/.test(ref) && tasks.some(({ id }) => ref.endsWith(id.slice(0, 8))));
  const current = lines.find(({ ref, isCurrent }) => isCurrent && !isOfTask(ref))?.ref;
  const defaults = ["refs/remotes/origin/HEAD", "refs/heads/main", "refs/heads/master"];
  return { refs, trunk: current ?? defaults.find((ref) => refs.has(ref)) };
}

/**
 * By directory name. A pull request leaves its task `ready`, but takes the directory along: with the
 * code in a merge or a squash, and in a rebase with each tidy commit or in a commit of its own.
 */
export async function landingsOf(
  project: Repository,
  { trunk, refs }: Branches,
  branchOf: (name: string) => string | undefined,
): Promise<Map<string, Landing>> {
  const landings = new Map<string, Landing>();
  if (!trunk) return landings;
  const line = await mainLine(project, ["--full-diff", trunk, "--", ".vibe/tasks"]);
  const published = new Set<string>();
  for (const commit of line) {
    const names = commit.files.flatMap(({ path, status }) =>
      status === "deleted" ? [] : (/^\.vibe\/tasks\/([^/\n]+)\/task\.json$/.exec(path)?.[1] ?? []),
    );
    const hasCode = commit.files.some(isCode);
    const statusOf = new Map(commit.files.map(({ path, status }) => [path, status]));
    for (const name of names) {
      // The same file in every task, so git may take it for a renamed one.
      const isFirst = ["added", "renamed"].includes(statusOf.get(`.vibe/tasks/${name}/.gitattributes`) ?? "");
      const isRecord = commit.subject === `vibe: record task ${name}`;
      const isOwn = names.length === 1 && commit.parent !== undefined;
      // The commit with which a shallow clone begins seems to bring all the code there is.
      const isMerge = isFirst || (commit.parent !== undefined && hasCode);
      const later = landings.get(name);
      if (isFirst) published.add(name);
      if (!later && (isMerge || isRecord)) landings.set(name, { ...commit, isOwn });
      else if (later && isFirst && isOwn && !isRecord && later.time - commit.time <= maxRebaseSeconds)
        later.since ??= commit.parent;
    }
  }

  // People commit task directories too, along with code of their own. A branch that is still here
  // and lacks the directory was not what brought it.
  const doubted = [...landings].flatMap(([name, { subject }]) => {
    const ref = `refs/heads/${branchOf(name)}`;
    const isOurs = published.has(name) || subject === `vibe: record task ${name}`;
    return refs.has(ref) && !isOurs ? { name, ref } : [];
  });
  if (doubted.length === 0) return landings;
  const input = doubted
    .flatMap(({ name, ref }) =>
      [ref, ref.replace("heads", "remotes/origin")].map((tip) => `${tip}:.vibe/tasks/${name}\n`),
    )
    .join("");
  const kinds = (await project.git(["cat-file", "--batch-check=%(objecttype)"], { input })).split("\n");
  doubted.forEach(({ name }, index) => {
    if (!kinds.slice(index * 2, index * 2 + 2).includes("tree")) landings.delete(name);
  });
  return landings;
}

export function statusAfterMerge({ status }: Task, isMerged: boolean): TaskStatus {
  return status === "ready" && isMerged ? "done" : status;
}
