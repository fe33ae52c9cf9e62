/** Commits and their parents, for asking about many branches without starting git for each. */
export class CommitGraph {
  /** No commit has a lower place than any of its children. */
  private readonly commits = new Map<string, { place: number; parents: string[] }>();
  private readonly ancestries = new Map<string, Set<string>>();

  /** `listing` is what `git rev-list --parents --topo-order` prints. */
  constructor(listing: string) {
    for (const line of listing.split("\n")) {
      const [commit = "", ...parents] = line.split(" ");
      this.commits.set(commit, { place: this.commits.size, parents });
    }
  }

  /** Undefined where the two have none, or several. */
  mergeBase(base: string, tip: string): string | undefined {
    const ofBase = this.ancestries.get(base) ?? this.reached(base, () => true);
    this.ancestries.set(base, ofBase);
    const [newest, ...others] = [...this.reached(tip, (commit) => !ofBase.has(commit))]
      .filter((commit) => ofBase.has(commit))
      .sort((a, b) => this.placeOf(a) - this.placeOf(b));
    const oldest = others.at(-1);
    if (!newest || !oldest) return newest;
    // The branch has taken in its base. The newest commit that it took has to hold all the others.
    const held = this.reached(newest, (commit) => this.placeOf(commit) < this.placeOf(oldest));
    return others.every((commit) => held.has(commit)) ? newest : undefined;
  }

  /** `start` and its ancestors, as far as the walk `goesOn`. */
  private reached(start: string, goesOn: (commit: string) => boolean): Set<string> {
    const found = new Set([start]);
    for (const commit of found) {
      if (goesOn(commit)) for (const parent of this.commits.get(commit)?.parents ?? []) found.add(parent);
    }
    return found;
  }

  private placeOf(commit: string): number {
    return this.commits.get(commit)?.place ?? 0;
  }
}
