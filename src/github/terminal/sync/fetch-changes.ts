import type { Repository } from "../../../git/repository.ts";
import type { SyncedEntry } from "../../../task/synced/sync-index.ts";
import { lookUp } from "./objects.ts";
import type { SyncRemote } from "./sync-remote.ts";

/** One end of a change: `commit`, else the head of `ref`, else `otherwise`. `ref` is fetched in any case. */
interface ChangeEnd {
  commit?: string;
  ref?: string;
  otherwise?: string;
}

export interface WantedChange {
  branch: string;
  base_branch: string;
  base: ChangeEnd;
  head: ChangeEnd;
}

/** Below it, the commit of the ref whose change needs the code. */
export const codeRefs = "refs/vibe-synced/code/";

/** Fetches the code that these refs do not hold themselves. Both maps are by the ref's commit. */
export async function fetchChanges(
  project: Repository,
  remote: SyncRemote,
  wanted: ReadonlyMap<string, WantedChange>,
): Promise<Map<string, SyncedEntry["change"]>> {
  const ends = [...wanted].flatMap(([owner, change]) =>
    (["base", "head"] as const).map((side) => ({ ...change[side], copy: `${codeRefs}${owner}/${side}` })),
  );
  // Only names that the remote lists are asked for: they are valid, and one that is gone would fail the fetch.
  const heads = ends.some(({ ref }) => ref) ? await remote.heads() : new Set();
  await remote.fetch(ends.flatMap(({ ref, copy }) => (heads.has(ref) ? `+${ref}:${copy}` : [])));

  const isId = (id: string | undefined): id is string => /^[0-9a-f]{40,64}$/.test(id ?? "");
  const named = ends.flatMap(({ commit, otherwise, copy }) => [copy, ...[commit, otherwise].filter(isId)]);
  const objects = await lookUp(project, named);
  const commitAt = (revision: string | undefined): string | undefined => {
    const object = objects.get(revision ?? "");
    return object?.type === "commit" ? object.id : undefined;
  };
  const ranges = [...wanted].map(([owner, change]) => ({
    owner,
    change,
    head: commitAt(change.head.commit ?? `${codeRefs}${owner}/head`),
    latestBase: change.base.commit ? undefined : commitAt(`${codeRefs}${owner}/base`),
  }));
  const unmerged = await unmergedAmong(project, ranges);
  return new Map(
    ranges.map(({ owner, change, head, latestBase }) => {
      // Compared with a base that has merged it, a branch changes nothing.
      const isAhead = unmerged.has(`${latestBase} ${head}`);
      const base = isAhead ? latestBase : commitAt(change.base.commit ?? change.base.otherwise);
      const { branch, base_branch } = change;
      // A plan's branch stays at its base until all cuts have ended. Its cuts' own commits stand in.
      return [owner, base && head && base !== head ? { branch, base_branch, base, head } : null];
    }),
  );
}

/** As `<base> <head>`, in one git call for each base branch. */
async function unmergedAmong(
  project: Repository,
  ranges: readonly { latestBase: string | undefined; head: string | undefined }[],
): Promise<Set<string>> {
  const unmerged = new Set<string>();
  for (const base of new Set(ranges.flatMap(({ latestBase }) => latestBase ?? []))) {
    const heads = ranges.flatMap(({ latestBase, head }) => (latestBase === base && head) || []);
    const listing = await project.git(["rev-list", "--stdin"], {
      input: `${[`^${base}`, ...heads].join("\n")}\n`,
    });
    for (const commit of listing.split("\n")) unmerged.add(`${base} ${commit}`);
  }
  return unmerged;
}
