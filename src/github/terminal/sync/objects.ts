import { GitError, type Repository } from "../../../git/repository.ts";

export interface GitObject {
  id: string;
  type: string;
  size: number;
}

export interface RawTreeEntry {
  mode: string;
  name: string;
  id: string;
}

const batchBytes = 64 * 2 ** 20;

/** By revision, in one git call. Those that name nothing are left out. */
export async function lookUp(
  project: Repository,
  revisions: readonly string[],
): Promise<Map<string, GitObject>> {
  const distinct = [...new Set(revisions)];
  if (distinct.length === 0) return new Map();
  const lines = (
    await project.git(["cat-file", "--batch-check"], { input: `${distinct.join("\n")}\n` })
  ).split("\n");
  return new Map(
    distinct.flatMap((revision, index) => {
      const [, id, type, size] = /^(\w+) (\w+) (\d+)$/.exec(lines[index] ?? "") ?? [];
      return id && type ? [[revision, { id, type, size: Number(size) }] as const] : [];
    }),
  );
}

/** Each object once, with a bounded number of bytes in memory. */
export async function* contentsOf(
  project: Repository,
  objects: Iterable<GitObject>,
): AsyncGenerator<[id: string, bytes: Buffer]> {
  const batches: GitObject[][] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const object of new Map([...objects].map((one) => [one.id, one])).values()) {
    if (bytes + object.size > batchBytes) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(object);
    bytes += object.size;
  }
  const args = ["cat-file", "--batch"];
  for (const batch of batches) {
    const { code, stdout, stderr } = await project.run(args, {
      input: batch.map(({ id }) => `${id}\n`).join(""),
    });
    if (code !== 0) throw new GitError(args, stderr);
    let start = 0;
    for (const { id, size } of batch) {
      start = stdout.indexOf("\n", start) + 1;
      yield [id, stdout.subarray(start, start + size)];
      start += size + 1;
    }
  }
}

/** The small objects of one type among `revisions`. */
export async function readSmall(
  project: Repository,
  revisions: readonly string[],
  { type, maxBytes }: { type: "blob" | "tree"; maxBytes: number },
): Promise<Map<string, Buffer>> {
  const found = [...(await lookUp(project, revisions))].filter(
    ([, one]) => one.type === type && one.size <= maxBytes,
  );
  const contents = new Map<string, Buffer>();
  for await (const [id, bytes] of contentsOf(project, new Map(found).values())) contents.set(id, bytes);
  return new Map(found.map(([revision, { id }]) => [revision, contents.get(id) ?? Buffer.alloc(0)]));
}

/** Git lists only one tree in a call, so a tree's own bytes are read. A damaged rest is left out. */
export function entriesOf(tree: Buffer, { objectFormat }: Repository): RawTreeEntry[] {
  const idBytes = objectFormat === "sha256" ? 32 : 20;
  const entries: RawTreeEntry[] = [];
  for (let start = 0; start < tree.length; ) {
    const [space, end] = [tree.indexOf(" ", start), tree.indexOf(0, start)];
    if (space === -1 || end < space || end + idBytes >= tree.length) break;
    entries.push({
      mode: tree.toString("latin1", start, space),
      name: tree.toString("utf8", space + 1, end),
      id: tree.toString("hex", end + 1, end + 1 + idBytes),
    });
    start = end + 1 + idBytes;
  }
  return entries;
}
