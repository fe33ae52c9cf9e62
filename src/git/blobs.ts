import { fields, GitError, type Repository } from "./repository.ts";

export interface TreeFile {
  /** `100644`, `100755`, or `120000` for a link. */
  mode: string;
  blob: string;
}

/** The files of a tree or commit, by path. Submodules are left out. */
export async function filesOfTree(project: Repository, tree: string): Promise<Map<string, TreeFile>> {
  const files = new Map<string, TreeFile>();
  for (const entry of fields(await project.git(["ls-tree", "-r", "-z", tree]))) {
    const [, mode, blob, path] = /^(\d+) blob (\w+)\t(.+)$/s.exec(entry) ?? [];
    if (mode && blob && path) files.set(path, { mode, blob });
  }
  return files;
}

/** The contents of these blobs, by id, in one git call. */
export async function readBlobs(project: Repository, ids: readonly string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  const distinct = [...new Set(ids)];
  if (distinct.length === 0) return blobs;
  const args = ["cat-file", "--batch"];
  // A partial clone fetches what it lacks.
  const env = await project.access.credentials?.();
  const { stdout, stderr } = await project.run(args, { input: `${distinct.join("\n")}\n`, env });
  let start = 0;
  for (const id of distinct) {
    const body = stdout.indexOf("\n", start) + 1;
    const size = /^\w+ blob (\d+)\n$/.exec(stdout.toString("latin1", start, body))?.[1];
    if (size === undefined) throw new GitError(args, stderr || `the blob ${id} is missing`);
    blobs.set(id, stdout.subarray(body, body + Number(size)));
    start = body + Number(size) + 1;
  }
  return blobs;
}
