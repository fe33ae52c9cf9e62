import { createHash } from "node:crypto";
import type { Repository } from "./repository.ts";

interface RawEntry {
  /** Its mode and name. */
  label: string;
  id: Buffer;
}

/** As `codeTree` for each commit, from one command, and with nothing written. One that git lacks is left out. */
export async function codeTreesOf(
  project: Repository,
  commits: readonly string[],
): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  if (commits.length === 0) return found;
  const input = commits.map((commit) => `${commit}^{tree}\n${commit}:.vibe\n`).join("");
  const trees = treesIn((await project.run(["cat-file", "--batch"], { input })).stdout);
  const idOf = (entries: RawEntry[]): Buffer => {
    const body = Buffer.concat(entries.flatMap(({ label, id }) => [Buffer.from(`${label}\0`, "latin1"), id]));
    return createHash(project.objectFormat).update(`tree ${body.length}\0`).update(body).digest();
  };
  for (const commit of commits) {
    const [root, vibe] = [trees.next().value, trees.next().value];
    if (!root) continue;
    const settings = vibe?.filter(({ label }) => !/^\d+ tasks$/.test(label)) ?? [];
    const entries = root.flatMap((entry) => {
      if (entry.label !== "40000 .vibe") return entry;
      return settings.length > 0 ? { ...entry, id: idOf(settings) } : [];
    });
    found.set(commit, idOf(entries).toString("hex"));
  }
  return found;
}

/** One for each answer of `cat-file --batch`. Undefined where it is not a tree. */
function* treesIn(output: Buffer): Generator<RawEntry[] | undefined, undefined> {
  for (let at = 0, end = output.indexOf("\n"); end >= 0; end = output.indexOf("\n", at)) {
    const [, id, type, size] = /^([0-9a-f]+) (\w+) (\d+)$/.exec(output.toString("latin1", at, end)) ?? [];
    at = end + 1 + (id ? Number(size) + 1 : 0);
    yield id && type === "tree" ? entriesIn(output.subarray(end + 1, at - 1), id.length / 2) : undefined;
  }
}

function entriesIn(tree: Buffer, idBytes: number): RawEntry[] {
  const entries: RawEntry[] = [];
  for (let at = 0, end = tree.indexOf(0); end >= 0; end = tree.indexOf(0, at)) {
    // Old trees pad a folder's mode with a zero, which `mktree` drops.
    const label = tree.toString("latin1", at, end).replace(/^0/, "");
    at = end + 1 + idBytes;
    entries.push({ label, id: tree.subarray(end + 1, at) });
  }
  return entries;
}
