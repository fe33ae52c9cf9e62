import { isUtf8 } from "node:buffer";
import { fields, GitError, type Repository } from "../../git/repository.ts";
import type { GitOptions } from "../../git/run-git.ts";
import type { LineRange } from "./hunks.ts";

export interface TreeEntry {
  path: string;
  /** One character for each byte, because a name need not be UTF-8. */
  rawPath: string;
  mode: string;
  blob: string;
}

export interface FileVersion extends TreeEntry {
  /** Undefined for a binary or very large file, a link and a submodule. */
  text: string | undefined;
  /** In which `text` gives the file's bytes back. */
  encoding: "utf8" | "latin1";
}

export interface GitFileDiff {
  base: FileVersion | undefined;
  head: FileVersion | undefined;
  ranges: LineRange[];
}

const largestText = 8 * 1024 * 1024;

export function isTaskHistory(path: string): boolean {
  return path.startsWith(".vibe/tasks/");
}

export async function listTree(project: Repository, commit: string): Promise<TreeEntry[]> {
  const listing = await bytesOf(project, ["ls-tree", "-r", "-z", "--full-tree", commit]);
  return fields(listing.toString("latin1")).map((line) => {
    const tab = line.indexOf("\t");
    const [mode = "", , blob = ""] = line.slice(0, tab).split(" ");
    return entryOf(line.slice(tab + 1), mode, blob);
  });
}

/** Reads files in batches, and each of them once. */
export class BlobReader {
  private readonly contents = new Map<string, Buffer | undefined>();

  constructor(private readonly project: Repository) {}

  async load(entries: readonly TreeEntry[]): Promise<void> {
    const blobs = new Set(entries.filter(({ mode }) => mode.startsWith("100")).map(({ blob }) => blob));
    const unread = [...blobs].filter((blob) => !this.contents.has(blob));
    if (unread.length === 0) return;
    const sizes = await this.project.git(["cat-file", "--batch-check=%(objectsize)"], {
      input: listOf(unread),
    });
    const small = sizes.split("\n").flatMap((size, index) => {
      const blob = unread[index] ?? "";
      this.contents.set(blob, undefined);
      return Number(size) <= largestText ? [{ blob, size: Number(size) }] : [];
    });
    const input = listOf(small.map(({ blob }) => blob));
    const output = await bytesOf(this.project, ["cat-file", "--batch=%(objectname)"], { input });
    let end = -1;
    for (const { blob, size } of small) {
      const start = output.indexOf("\n", end + 1) + 1;
      end = start + size;
      this.contents.set(blob, output.subarray(start, end));
    }
  }

  isTooLarge({ blob }: TreeEntry): boolean {
    return this.contents.has(blob) && !this.contents.get(blob);
  }

  version(entry: TreeEntry): FileVersion {
    const bytes = entry.mode.startsWith("100") ? this.contents.get(entry.blob) : undefined;
    const encoding = !bytes || isUtf8(bytes) ? "utf8" : "latin1";
    // As git tells a binary file.
    const text = bytes?.subarray(0, 8000).includes(0) ? undefined : bytes?.toString(encoding);
    return { ...entry, text, encoding };
  }
}

export async function readDiffs(
  project: Repository,
  base: string,
  head: string,
  reader: BlobReader,
): Promise<GitFileDiff[]> {
  const diff = (flags: string[], skipped: string[]): Promise<Buffer> => {
    const paths = [".vibe/tasks/", ...skipped].map((path) => `:(top,exclude,literal)${path}`);
    const always = ["-r", "--find-renames", "--ignore-submodules=none"];
    return bytesOf(project, ["diff-tree", ...always, ...flags, base, head, "--", ...paths], {
      env: { GIT_DIFF_OPTS: undefined, GIT_LITERAL_PATHSPECS: undefined },
    });
  };
  const pairs = parseRawDiff((await diff(["-z"], [])).toString("latin1"));
  const entries = pairs.flat().filter((entry) => entry !== undefined);
  await reader.load(entries);
  const large = entries.filter((entry) => reader.isTooLarge(entry)).map(({ path }) => path);
  // `--text`, or the attributes of whatever is checked out would decide which files have hunks.
  const patch = await diff(["--unified=0", "--text", "--full-index", "--diff-filter=MR"], large);
  const ranges = parsePatch(patch.toString("latin1"));

  return pairs.map((pair) => {
    const [old, now] = pair.map((entry) => entry && reader.version(entry));
    return { base: old, head: now, ranges: rangesOf(old, now, ranges) };
  });
}

function rangesOf(
  old: FileVersion | undefined,
  now: FileVersion | undefined,
  edits: ReadonlyMap<string, LineRange[]>,
): LineRange[] {
  if ([old, now].some((version) => version && version.text === undefined)) return [];
  if (old && now) return edits.get(`${old.blob}..${now.blob}`) ?? [];
  const [oldCount, count] = [lineCount(old?.text), lineCount(now?.text)];
  if (oldCount + count === 0) return [];
  return [{ oldStart: Math.sign(oldCount), oldCount, start: Math.sign(count), count }];
}

function lineCount(text: string | undefined): number {
  return text ? text.replace(/\n$/, "").split("\n").length : 0;
}

function parseRawDiff(output: string): (TreeEntry | undefined)[][] {
  const items = fields(output).values();
  const pairs: (TreeEntry | undefined)[][] = [];
  for (const item of items) {
    const [oldMode = "", mode = "", oldBlob = "", blob = "", status = ""] = item.slice(1).split(" ");
    const oldPath = items.next().value ?? "";
    const path = status.startsWith("R") ? (items.next().value ?? "") : oldPath;
    pairs.push([
      status === "A" ? undefined : entryOf(oldPath, oldMode, oldBlob),
      status === "D" ? undefined : entryOf(path, mode, blob),
    ]);
  }
  return pairs;
}

/** By the ids of the two blobs, which spares reading git's quoted paths. */
function parsePatch(patch: string): Map<string, LineRange[]> {
  const edits = new Map<string, LineRange[]>();
  let ranges: LineRange[] = [];
  const headers = /\n(?:index (\w+\.\.\w+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@)/g;
  for (const [, blobs, oldStart, oldCount = 1, start, count = 1] of patch.matchAll(headers)) {
    if (blobs) {
      ranges = [];
      edits.set(blobs, ranges);
    } else {
      ranges.push({
        oldStart: Number(oldStart),
        oldCount: Number(oldCount),
        start: Number(start),
        count: Number(count),
      });
    }
  }
  return edits;
}

function entryOf(rawPath: string, mode: string, blob: string): TreeEntry {
  return { path: Buffer.from(rawPath, "latin1").toString(), rawPath, mode, blob };
}

function listOf(blobs: readonly string[]): string {
  return blobs.map((blob) => `${blob}\n`).join("");
}

async function bytesOf(project: Repository, args: readonly string[], options?: GitOptions): Promise<Buffer> {
  const { code, stdout, stderr } = await project.run(args, options);
  if (code !== 0) throw new GitError(args, stderr);
  return stdout;
}
