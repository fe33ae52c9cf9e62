import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../errors.ts";
import type { TreeFile } from "../git/blobs.ts";

const linkMode = "120000";
const chunk = Buffer.allocUnsafe(1 << 20);

/**
 * The files of an untrusted checkout, read and written without git and without following a link.
 * No command may be running there meanwhile.
 */
export class WorkingFiles {
  /** Each size and second that a path has had. */
  private readonly versions = new Set<string>();

  constructor(
    private readonly root: string,
    private readonly objectFormat: string,
  ) {}

  /** The status of each path that is a file or a link, and that is reached through real folders. */
  look(paths: Iterable<string>): Map<string, fs.Stats> {
    const folders = new Map<string, boolean>();
    const isFolder = (path: string): boolean => {
      const answer =
        folders.get(path) ?? ((path === "." || isFolder(dirname(path))) && !!this.stat(path)?.isDirectory());
      folders.set(path, answer);
      return answer;
    };
    const found = new Map<string, fs.Stats>();
    for (const path of paths) {
      const stats = isFolder(dirname(path)) ? this.stat(path) : undefined;
      if (stats?.isFile() || stats?.isSymbolicLink()) found.set(path, stats);
    }
    return found;
  }

  /** What git would store for a file that `look` found, if it converted nothing. */
  identify(path: string, stats: fs.Stats): TreeFile {
    if (stats.isSymbolicLink()) return { mode: linkMode, blob: this.blobOf(this.read(path, stats)) };
    const hash = createHash(this.objectFormat).update(`blob ${stats.size}\0`);
    const file = this.open(path, stats);
    try {
      for (let size = fs.readSync(file, chunk); size > 0; size = fs.readSync(file, chunk))
        hash.update(chunk.subarray(0, size));
    } finally {
      fs.closeSync(file);
    }
    return { mode: stats.mode & 0o100 ? "100755" : "100644", blob: hash.digest("hex") };
  }

  blobOf(content: Buffer): string {
    return createHash(this.objectFormat).update(`blob ${content.length}\0`).update(content).digest("hex");
  }

  read(path: string, stats: fs.Stats): Buffer {
    if (stats.isSymbolicLink()) return fs.readlinkSync(join(this.root, path), "buffer");
    const file = this.open(path, stats);
    try {
      return fs.readFileSync(file);
    } finally {
      fs.closeSync(file);
    }
  }

  /** Replaces whatever is at the path, or in the way of it. The file gets the current time. */
  async write(path: string, mode: string, content: Buffer): Promise<void> {
    this.makeFolder(dirname(path));
    const target = join(this.root, path);
    const old = this.stat(path);
    if (old) this.noteVersion(path, old.size, old.mtimeMs);
    fs.rmSync(target, { recursive: true, force: true });
    if (mode === linkMode) return fs.symlinkSync(content, target);
    // Python takes a file of the same size and second for the one that it has compiled.
    while (!this.noteVersion(path, content.length, Date.now())) await sleep(1000 - (Date.now() % 1000));
    fs.writeFileSync(target, content, { flag: "wx", mode: mode === "100755" ? 0o777 : 0o666 });
    const now = new Date();
    fs.utimesSync(target, now, now);
  }

  /** Also removes the folders that this leaves empty, as git does. */
  remove(path: string): void {
    if (!this.look([path]).has(path)) return;
    fs.rmSync(join(this.root, path));
    for (let folder = dirname(path); folder !== "."; folder = dirname(folder)) {
      if (fs.readdirSync(join(this.root, folder)).length > 0) return;
      fs.rmdirSync(join(this.root, folder));
    }
  }

  /** False if the path has had this version before. */
  noteVersion(path: string, size: number, timeMs: number): boolean {
    const version = `${size} ${Math.floor(timeMs / 1000)} ${path}`;
    return !this.versions.has(version) && !!this.versions.add(version);
  }

  private stat(path: string): fs.Stats | undefined {
    const stats = fs.lstatSync(join(this.root, path), { throwIfNoEntry: false });
    // A command may have taken away its owner's rights.
    if (stats?.isDirectory() && (stats.mode & 0o700) !== 0o700)
      fs.chmodSync(join(this.root, path), stats.mode | 0o700);
    return stats;
  }

  private open(path: string, stats: fs.Stats): number {
    if (!(stats.mode & 0o400)) fs.chmodSync(join(this.root, path), stats.mode | 0o400);
    const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;
    return fs.openSync(join(this.root, path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  }

  private makeFolder(path: string): void {
    if (path !== ".") this.makeFolder(dirname(path));
    if (this.stat(path)?.isDirectory()) return;
    if (path === ".") throw new UserError(`A command removed or replaced its own checkout, ${this.root}.`);
    fs.rmSync(join(this.root, path), { force: true });
    fs.mkdirSync(join(this.root, path));
  }
}
