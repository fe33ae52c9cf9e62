import { type Dirent, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { readUntrustedFile } from "../../../files/untrusted-file.ts";

const MAX_FILE_MEBIBYTES = 16;
const skippedFolders = new Set([".git", "node_modules"]);

export interface TestPlace {
  file?: string;
  line?: number;
}

/** Reads a checkout in which untrusted code has run. It follows no link. Paths are from the root, which is "". */
export class CheckoutFiles {
  readonly #entries = new Map<string, Dirent[]>();
  readonly #texts = new Map<string, string>();
  #all: string[] | undefined;
  /** A program prints either of the two. */
  readonly roots: readonly string[];

  constructor(readonly root: string) {
    this.roots = [root, realpathSync(root)];
  }

  /** Undefined for a path outside the checkout. */
  fromRoot(path: string, folder = ""): string | undefined {
    return this.roots
      .map((root) => relative(root, resolve(root, folder, path)))
      .find((inside) => inside !== ".." && !inside.startsWith("../"));
  }

  has(file: string): boolean {
    return this.#entryOf(file)?.isFile() ?? false;
  }

  /** Empty for anything but a regular file. */
  read(file: string): string {
    let text = this.#texts.get(file);
    if (text === undefined) {
      const reading = this.has(file) && readUntrustedFile(join(this.root, file), MAX_FILE_MEBIBYTES);
      text = reading && "text" in reading ? reading.text : "";
      this.#texts.set(file, text);
    }
    return text;
  }

  filesIn(folder: string): string[] {
    return this.#list(folder).flatMap((entry) => (entry.isFile() ? join(folder, entry.name) : []));
  }

  all(): string[] {
    this.#all ??= this.filesBelow("");
    return this.#all;
  }

  /** Without caches, such as cargo's `target`. */
  filesBelow(folder: string): string[] {
    const entries = this.#list(folder);
    if (entries.some(({ name }) => name === "CACHEDIR.TAG" || name === ".rustc_info.json")) return [];
    const folders = entries.filter((entry) => entry.isDirectory() && !skippedFolders.has(entry.name));
    return [...this.filesIn(folder), ...folders.flatMap(({ name }) => this.filesBelow(join(folder, name)))];
  }

  #entryOf(path: string): Dirent | undefined {
    const name = basename(path);
    return name ? this.#list(dirname(path)).find((entry) => entry.name === name) : undefined;
  }

  #list(folder: string): Dirent[] {
    let entries = this.#entries.get(folder);
    if (entries) return entries;
    const isReal = folder === "" || folder === "." || this.#entryOf(folder)?.isDirectory();
    try {
      entries = isReal ? readdirSync(join(this.root, folder), { withFileTypes: true }) : [];
    } catch {
      // A test may leave a folder that cannot be read.
      entries = [];
    }
    this.#entries.set(folder, entries);
    return entries;
  }
}
