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

  const choices = new Map(
    ends.map(({ commit, otherwise, copy }) => {
      const isId = (id: string | undefined): id is string => /^[0-9a-f]{40,64}$/.test(id ?? "");
      return [copy, commit ? [commit].filter(isId) : [copy, ...[otherwise].filter(isId)]];
    }),
  );
  const objects = await lookUp(project, [...choices.values()].flat());
  const commitAt = (copy: string): string | undefined =>
    choices
      .get(copy)
      ?.map((revision) => objects.get(revision))
      .find((object) => object?.type === "commit")?.id;
  return new Map(
    [...wanted].map(([owner, { branch, base_branch }]) => {
      const [base, head] = [commitAt(`${codeRefs}${owner}/base`), commitAt(`${codeRefs}${owner}/head`)];
      return [owner, base && head ? { branch, base_branch, base, head } : null];
    }),
  );
}
