import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Repository } from "../../git/repository.ts";
import { buildTree } from "../../git/trees.ts";
import type { TreeEntry } from "./read-git.ts";

/** `content` replaces the entry's blob. */
export type PlacedFile = TreeEntry & { content?: Buffer };

/** Where a file and a folder have one name, the one that is placed last stays. */
export async function writeTree(
  project: Repository,
  start: string,
  removed: readonly TreeEntry[],
  placed: readonly PlacedFile[],
): Promise<string> {
  const contents = placed.flatMap(({ content }) => (content ? [content] : []));
  const written = (await writeBlobs(project, contents)).values();
  const lines = [
    ...removed.map(({ blob, rawPath }) => `0 ${blob}\t${quote(rawPath)}\n`),
    ...placed.map(
      ({ mode, blob, rawPath, content }) =>
        `${mode} ${content ? written.next().value : blob}\t${quote(rawPath)}\n`,
    ),
  ];
  return buildTree(project, start, (git) => git(["update-index", "--index-info"], lines.join("")));
}

async function writeBlobs(project: Repository, contents: readonly Buffer[]): Promise<string[]> {
  if (contents.length === 0) return [];
  const directory = await mkdtemp(join(tmpdir(), "vibe-blobs-"));
  try {
    let input = "";
    for (const [index, content] of contents.entries()) {
      const path = join(directory, String(index));
      await writeFile(path, content);
      input += `${path}\n`;
    }
    return (await project.git(["hash-object", "-w", "--no-filters", "--stdin-paths"], { input })).split("\n");
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

function quote(rawPath: string): string {
  return `"${rawPath.replace(/[^\w./-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}
