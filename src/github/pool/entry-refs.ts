import { UserError } from "../../errors.ts";
import { readBlobs } from "../../git/blobs.ts";
import type { Repository } from "../../git/repository.ts";
import { entryFile, type PoolEntry, resultIn } from "../../run/pool/entry.ts";
import { EntryRefused } from "../../run/pool/pool.ts";
import { PushRefused, type Remote } from "../api/remote.ts";

/** A pool's entries, each in a ref of its own under `prefix`. A result's commit is the parent of the ref's. */
export class EntryRefs {
  readonly entries = new Map<string, PoolEntry>();
  /** By name, also where the entry cannot be read. */
  private readonly commits = new Map<string, string>();

  constructor(
    private readonly prefix: string,
    /** A commit that every job has. */
    private readonly start: string,
    private readonly project: Repository,
    private readonly remote: Remote,
    private readonly warn: (message: string) => void,
  ) {}

  /** Fetches them, and the refs under `alsoUnder`, in one call. Returns the commit of each of those. */
  async poll(alsoUnder: string): Promise<Map<string, string>> {
    const { project, prefix } = this;
    const before = new Map(this.commits);
    // What this job has put since is newer than what the fetch saw.
    const isCurrent = (name: string): boolean => before.get(name) === this.commits.get(name);
    await project.withFetchLock(() => this.remote.mirror([prefix, alsoUnder]));
    const listing = await project.git([
      "for-each-ref",
      "--format=%(refname) %(objectname) %(parent)",
      prefix,
      alsoUnder,
    ]);
    const refs = listing.split("\n").map((line) => {
      const [ref = "", commit = "", ...parents] = line.split(" ");
      return { ref, name: ref.slice(prefix.length), commit, parents };
    });
    const own = refs.filter(({ ref }) => ref.startsWith(prefix));
    const present = new Set(own.map(({ name }) => name));
    for (const name of this.commits.keys()) {
      if (present.has(name) || !isCurrent(name)) continue;
      this.commits.delete(name);
      this.entries.delete(name);
    }
    const changed = own.filter(({ name, commit }) => this.commits.get(name) !== commit);
    const texts = await this.textsOf(changed.map(({ commit }) => commit));
    for (const { ref, name, commit, parents } of changed) {
      if (!isCurrent(name)) continue;
      this.commits.set(name, commit);
      try {
        this.entries.set(name, checkedEntry(texts.get(commit) ?? "", parents, ref));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.entries.delete(name);
        this.warn(`${error.message.split("\n", 1)[0]} Its cut will be run again.`);
      }
    }
    return new Map(refs.flatMap(({ ref, commit }) => (ref.startsWith(alsoUnder) ? [[ref, commit]] : [])));
  }

  async put(entries: ReadonlyMap<string, PoolEntry>): Promise<boolean> {
    const updates = await Promise.all(
      [...entries].map(async ([name, entry]) => {
        const place = { ref: this.prefix + name, expected: this.commits.get(name), force: true };
        return { ...place, name, entry, commit: await this.commitOf(entry) };
      }),
    );
    const moved = await this.remote.push(updates).catch((error: unknown) => {
      throw error instanceof PushRefused ? new EntryRefused(error.message) : error;
    });
    if (moved) return false;
    for (const { name, entry, commit } of updates) {
      this.commits.set(name, commit);
      this.entries.set(name, entry);
    }
    return true;
  }

  private async commitOf(entry: PoolEntry): Promise<string> {
    const { project } = this;
    const input = JSON.stringify(entryFile.toJson(entry));
    const blob = await project.git(["hash-object", "-w", "--stdin"], { input });
    const tree = await project.git(["mktree"], { input: `100644 blob ${blob}\t${entryFile.name}\n` });
    // Without a parent, a fetch would search the whole history for something in common with it.
    return project.commitTree(tree, [resultIn(entry)?.verdict.commit ?? this.start], "vibe: pool");
  }

  /** By commit. One that has no entry is left out. */
  private async textsOf(commits: readonly string[]): Promise<Map<string, string>> {
    if (commits.length === 0) return new Map();
    const input = commits.map((commit) => `${commit}:${entryFile.name} ${commit}\n`).join("");
    const listing = await this.project.git(
      ["cat-file", "--batch-check=%(objecttype) %(objectname) %(rest)"],
      { input },
    );
    const found = [...listing.matchAll(/^blob (\w+) (\w+)$/gm)].map(([, blob = "", commit = ""]) => ({
      blob,
      commit,
    }));
    const blobs = await readBlobs(
      this.project,
      found.map(({ blob }) => blob),
    );
    return new Map(found.map(({ blob, commit }) => [commit, String(blobs.get(blob))]));
  }
}

/** Git has checked each fetched object against its SHA, so a commit that came as a parent is the one that is named. */
export function checkedEntry(text: string, parents: readonly string[], ref: string): PoolEntry {
  const entry = entryFile.parse(text, ref);
  const verdict = resultIn(entry)?.verdict;
  if (!verdict) return entry;
  if (verdict.cut_id !== entry.cut || !ref.split("/").at(-1)?.startsWith(`${entry.cut}-`))
    throw new UserError(`${ref} holds the result of another cut.`);
  if (verdict.commit === null ? verdict.state === "[x]" : !parents.includes(verdict.commit))
    throw new UserError(`${ref} does not hold the commit that its result names.`);
  return entry;
}
