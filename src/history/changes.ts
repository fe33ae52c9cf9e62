import type { Config } from "../config/config.ts";
import type { Repository } from "../git/repository.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { Task } from "../task/documents/schemas.ts";
import type { SyncedFacts } from "../task/synced/facts.ts";
import { type BranchRange, filesOfBranches, rangeText } from "./branch-diffs.ts";
import {
  type Branches,
  branchesOf,
  type FileStat,
  filesIn,
  isCode,
  type Landing,
  mainLine,
  maxRebaseSeconds,
  plainDiff,
} from "./landings.ts";
import { basesOf } from "./merged-branches.ts";
import { landingsAmong } from "./merged-tasks.ts";
import { milestonesOf } from "./milestones.ts";
import { type PastRun, runsOf } from "./runs.ts";
import { filesWrittenIn } from "./trace.ts";

export { statusAfterMerge } from "./landings.ts";
export { mergedTasks } from "./merged-tasks.ts";

export interface HistorySource {
  project: Repository;
  config: Config;
}

export interface ChangedFiles {
  source:
    | { kind: "merge_commit"; commit: string; fast_forward: boolean }
    | { kind: "branch"; branch: string; base: string }
    | { kind: "commits" | "trace" | "none" };
  /** The list may lack files, or name some that were not changed in the end. */
  approximate: boolean;
  files: FileStat[];
}

/** What git is asked once for all tasks. */
export interface Survey extends HistorySource, Branches {
  landings: Map<string, Landing>;
  /** By branch. */
  bases: Map<string, string>;
  /** By directory name: the changes of synced tasks, whose branches need not be here. */
  synced: Map<string, NonNullable<SyncedFacts["change"]>>;
  /** The directory names of the tasks whose branch was merged without a pull request, where that was asked. */
  mergedBranches?: Set<string>;
  /** By range, where branches were compared all at once. */
  branchFiles?: Map<string, FileStat[]>;
}

/** Changed files that git can also show as a patch, given `range`. */
type Compared = ChangedFiles & { range: string };

type NamedRange = BranchRange & { baseName: string };

export const noChanges: ChangedFiles = { source: { kind: "none" }, approximate: false, files: [] };

const maxPatchBytes = 1_000_000;
const maxRebasedCommits = 250;

export async function surveyOf(tasks: readonly TaskDirectory[], repository: HistorySource): Promise<Survey> {
  const { project } = repository;
  const [branches, bases] = await Promise.all([branchesOf(project, tasks), basesOf(project)]);
  return {
    ...repository,
    ...branches,
    bases,
    synced: new Map(tasks.flatMap(({ name, synced }) => (synced?.change ? [[name, synced.change]] : []))),
    landings: await landingsAmong(tasks, project, branches),
  };
}

/** From the most exact source that git has, in one or two commands. */
export async function comparedChanges(
  name: string,
  task: Task,
  runs: readonly PastRun[],
  survey: Survey,
): Promise<Compared | undefined> {
  const synced = survey.synced.get(name);
  if (synced) return ofBranch(synced.branch, syncedRangeOf(synced), survey);
  const commits = runs.flatMap((run) => run.commits);
  const merged = runs.findLast((run) => run.merged)?.merged;
  if (merged) return ofMerge(merged.commit, commits, survey.project);
  const landing = survey.landings.get(name);
  if (landing?.isOwn && (task.status === "ready" || task.status === "done"))
    return ofLanding(landing, commits, survey.project);
  return task.branch ? ofBranch(task.branch, branchRangeOf(task.branch, survey), survey) : undefined;
}

/** The changed files according to the event log alone. */
export function recordedChanges(directory: TaskDirectory, runs: readonly PastRun[]): ChangedFiles {
  const committed = runs.flatMap((run) => run.commits).flatMap((commit) => commit.files);
  const isTraced = committed.length === 0;
  const paths = isTraced ? filesWrittenIn(directory) : committed;
  const files = codeIn([...new Set(paths)].map((path) => ({ path, status: "unknown" })));
  return files.length > 0
    ? { source: { kind: isTraced ? "trace" : "commits" }, approximate: true, files }
    : noChanges;
}

/** The task's code as a patch. Empty where git no longer has it. */
export async function diffOf(directory: TaskDirectory, repository: HistorySource): Promise<string> {
  const runs = runsOf(milestonesOf(directory), undefined, () => false);
  const survey = await surveyOf([directory], repository);
  const changes = await comparedChanges(directory.name, directory.readTask(), runs, survey);
  const commits = runs.flatMap((run) => run.commits.map(({ commit }) => commit));
  if (!changes && commits.length === 0) return "";
  const command = changes
    ? ["diff"]
    : ["log", "--no-walk=unsorted", "--ignore-missing", "--format=", "--patch"];
  const revisions = changes ? [changes.range] : commits;
  // Larger files count as binary, so that git does not print what would be cut anyway.
  const bounded = ["-c", `core.bigFileThreshold=${maxPatchBytes}`];
  const patch = await repository.project.git([
    ...bounded,
    ...command,
    ...plainDiff,
    "--src-prefix=a/",
    "--dst-prefix=b/",
    "--end-of-options",
    ...revisions,
    "--",
    ":!.vibe",
  ]);
  if (patch.length <= maxPatchBytes) return patch && `${patch}\n`;
  return `${patch.slice(0, patch.lastIndexOf("\n", maxPatchBytes))}\n… The rest of the diff is left out.\n`;
}

async function ofMerge(
  merged: string,
  commits: PastRun["commits"],
  project: Repository,
): Promise<Compared | undefined> {
  const own = commits.map(({ commit }) => commit);
  const reach = own[0]
    ? ["--end-of-options", merged, `^${own[0]}^`]
    : ["--max-count=1", "--end-of-options", merged];
  const listing = await project.git([
    "rev-list",
    "--parents",
    "--topo-order",
    "--ignore-missing",
    ...reach,
    "--",
  ]);
  const lines = listing.split("\n").map((line) => line.split(" "));
  const [commit, parent, secondParent] = lines[0] ?? [];
  if (!commit || !parent) return undefined;
  const fast_forward = !secondParent || own.includes(commit);
  const parents = new Map(lines.map(([id, first]) => [id, first]));
  const start = fast_forward ? own.map((id) => parents.get(id)).find(Boolean) : parent;
  return compare(
    project,
    `${start ?? parent}..${commit}`,
    { kind: "merge_commit", commit, fast_forward },
    !start,
  );
}

async function ofLanding(
  landing: Landing,
  commits: PastRun["commits"],
  project: Repository,
): Promise<Compared | undefined> {
  const { commit, parent, time, since } = landing;
  if (since)
    return compare(
      project,
      `${since}..${commit}`,
      { kind: "merge_commit", commit, fast_forward: true },
      false,
    );
  const files = codeIn(landing.files);
  const source = { kind: "merge_commit", commit, fast_forward: files.length === 0 } as const;
  if (files.length > 0) return { source, approximate: false, files, range: `${parent}..${commit}` };

  // A rebase gave the code's commits new ids. They are those just before, which touch the task's files alone.
  const recorded = new Set(commits.flatMap((one) => one.files));
  const line = await mainLine(project, [`--max-count=${maxRebasedCommits}`, commit, "--"]);
  const touched = new Set<string>();
  let start = parent;
  for (const one of line.slice(1)) {
    const paths = one.files.filter(isCode).map(({ path }) => path);
    const isOwn =
      paths.length > 0 ? paths.every((path) => recorded.has(path)) : one.subject === landing.subject;
    if (!isOwn || !one.parent || time - one.time > maxRebaseSeconds) break;
    for (const { path, old_path = path } of one.files) touched.add(path).add(old_path);
    start = one.parent;
  }
  if (start === parent) return undefined;
  return compare(
    project,
    `${start}..${commit}`,
    source,
    [...recorded].some((path) => !touched.has(path)),
  );
}

/** A task's branch and its base, where both are known. */
function branchRangeOf(branch: string, { config, refs, bases, trunk }: Survey): NamedRange | undefined {
  const refOf = (name: string): string | undefined =>
    [`refs/heads/${name}`, `refs/remotes/origin/${name}`].find((ref) => refs.has(ref));
  const tip = refOf(branch);
  const baseName = bases.get(branch) ?? config.base_branch ?? trunk?.replace(/^refs\/(heads|remotes)\//, "");
  return tip && baseName ? { tip, base: refOf(baseName) ?? baseName, baseName } : undefined;
}

function syncedRangeOf({ base, head, base_branch }: NonNullable<SyncedFacts["change"]>): NamedRange {
  return { base, tip: head, baseName: base_branch };
}

/** Compares many branches at once, so that `comparedChanges` need not ask git about each. */
export async function withBranchesCompared(survey: Survey, branches: readonly string[]): Promise<Survey> {
  const ranges = [
    ...branches.flatMap((branch) => branchRangeOf(branch, survey) ?? []),
    ...[...survey.synced.values()].map(syncedRangeOf),
  ];
  return { ...survey, branchFiles: await filesOfBranches(survey.project, survey, ranges) };
}

async function ofBranch(
  branch: string,
  ends: NamedRange | undefined,
  survey: Survey,
): Promise<Compared | undefined> {
  if (!ends) return undefined;
  const range = rangeText(ends);
  const source = { kind: "branch", branch, base: ends.baseName } as const;
  const known = survey.branchFiles?.get(range);
  const changes = known
    ? { source, approximate: false, files: codeIn(known), range }
    : await compare(survey.project, range, source, false);
  return changes.files.length > 0 ? changes : undefined;
}

async function compare(
  project: Repository,
  range: string,
  source: ChangedFiles["source"],
  approximate: boolean,
): Promise<Compared> {
  const listing = await project.git([
    "diff",
    "--name-status",
    "-z",
    ...plainDiff,
    "--end-of-options",
    range,
    "--",
  ]);
  return { source, approximate, files: codeIn(filesIn(listing)), range };
}

function codeIn(files: readonly FileStat[]): FileStat[] {
  return files.filter(isCode).sort((a, b) => (a.path < b.path ? -1 : 1));
}
