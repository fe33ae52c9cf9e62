import type { Repository } from "../git/repository.ts";
import { CommitGraph } from "./commit-graph.ts";
import { type Branches, type FileStat, filesIn, plainDiff } from "./landings.ts";

/** A branch and its base, as revisions. */
export interface BranchRange {
  base: string;
  tip: string;
}

export function rangeText({ base, tip }: BranchRange): string {
  return `${base}...${tip}`;
}

/** Fewer are quicker to compare one by one than it is to list a long history. */
const minRanges = 16;

/**
 * By `rangeText`: what `git diff` lists for each range, from two commands for all of them.
 * A range without exactly one merge base is left out, so that git is asked about it alone.
 */
export async function filesOfBranches(
  project: Repository,
  { refs }: Branches,
  ranges: readonly BranchRange[],
): Promise<Map<string, FileStat[]>> {
  if (ranges.length < minRanges) return new Map();
  const commits = new Map<string, string | undefined>();
  for (const revision of new Set(ranges.flatMap(({ base, tip }) => [base, tip]))) {
    const known = /^[0-9a-f]{40,64}$/.test(revision) ? revision : refs.get(revision);
    commits.set(revision, known ?? (await project.commitOf(revision)));
  }
  const starts = [...commits.values()].flatMap((commit) => (commit ? `${commit}\n` : []));
  // Where git fails, as on one damaged branch, each task gets its own answer or error.
  const listing = await project.ask(["rev-list", "--parents", "--topo-order", "--stdin"], {
    input: starts.join(""),
  });
  const graph = new CommitGraph(listing ?? "");
  const pairs = ranges.flatMap((range) => {
    const [base, tip] = [commits.get(range.base), commits.get(range.tip)];
    const start = listing && base && tip && graph.mergeBase(base, tip);
    return start ? { range, line: `${tip} ${start}\n` } : [];
  });
  const diffs = await project.ask(
    ["diff-tree", "--stdin", "--always", "-r", "--name-status", "-z", "--format=%x00%x00%H", ...plainDiff],
    { input: pairs.map(({ line }) => line).join("") },
  );
  // No path is empty, so two NULs in a row can only begin a heading.
  const lists = diffs?.split(/\0\0+[0-9a-f]{40,64}/).slice(1) ?? [];
  if (lists.length !== pairs.length) return new Map();
  return new Map(pairs.map(({ range }, at) => [rangeText(range), filesIn(lists[at] ?? "")]));
}
