import { posix } from "node:path";
import { filesOfTree, readBlobs, type TreeFile } from "../../git/blobs.ts";
import type { Repository } from "../../git/repository.ts";

export interface TrustedFile {
  path: string;
  /** Where it really is, if `path` is a link or leads through one. */
  source: string;
  content: Buffer;
  isExecutable: boolean;
}

/** The files of one commit. A link counts as what it leads to, if that is in the commit. */
export interface TrustedTree {
  paths: string[];
  /** Leaves out those that do not exist. */
  read(paths: readonly string[]): Promise<TrustedFile[]>;
}

type Entries = Map<string, TreeFile & { source: string }>;

const LINK = "120000";
const LONGEST_CHAIN = 3;
/** Skills are often shared through a link. Following every link to a folder could multiply a large tree. */
const AGENT_FOLDER = /(^|\/)\.(claude|agents)(\/|$)/;

function follow(link: string, target: string, files: Entries): void {
  const file = files.get(target);
  if (file) files.set(link, file);
  else if (AGENT_FOLDER.test(link)) {
    for (const [path, inner] of [...files]) {
      if (path.startsWith(`${target}/`)) files.set(link + path.slice(target.length), inner);
    }
  }
}

export async function trustedTree(project: Repository, commit: string): Promise<TrustedTree> {
  const all = [...(await filesOfTree(project, commit))];
  const links = all.filter(([, { mode }]) => mode === LINK);
  const files: Entries = new Map(
    all.filter(([, { mode }]) => mode !== LINK).map(([path, file]) => [path, { ...file, source: path }]),
  );
  const targets = await readBlobs(
    project,
    links.map(([, { blob }]) => blob),
  );
  for (let round = 0; round < LONGEST_CHAIN; round++) {
    for (const [path, { blob }] of links) {
      const target = String(targets.get(blob)).replace(/(?<=.)\/$/, "");
      if (!posix.isAbsolute(target)) follow(path, posix.join(posix.dirname(path), target), files);
    }
  }
  return {
    paths: [...files.keys()].sort(),
    async read(paths) {
      const blobs = await readBlobs(
        project,
        paths.flatMap((path) => files.get(path)?.blob ?? []),
      );
      return paths.flatMap((path) => {
        const file = files.get(path);
        const content = file && blobs.get(file.blob);
        return content ? { path, source: file.source, content, isExecutable: file.mode === "100755" } : [];
      });
    },
  };
}
