import { posix } from "node:path";
import { fieldOf } from "./frontmatter.ts";
import type { TrustedFile, TrustedTree } from "./trusted-tree.ts";

/** One file of instructions. */
export interface Note {
  path: string;
  text: string;
  /** The files that it is about. Without this, it always holds. */
  scope: string | undefined;
}

export interface NoteNames {
  /** Looked for in every folder. Of each list, the first that exists there counts. */
  files: readonly (readonly string[])[];
  /** A folder of Markdown files, each of which may name its `paths`. */
  rules?: string;
}

const DEEPEST_IMPORT = 5;
const CODE = /^ *(`{3,}|~{3,}).*?^ *\1|`[^`\n]*`/gms;
const IMPORT = /(?<=^|\s)@((?:\\ |[^\s#])+)/g;

/** The folder that a file instructs, which is empty for the root. Undefined for any other file. */
function folderOf(path: string, { files, rules }: NoteNames, all: ReadonlySet<string>): string | undefined {
  const ruleAt = rules && path.endsWith(".md") ? `/${path}`.indexOf(`/${rules}/`) : -1;
  if (ruleAt >= 0) return path.slice(0, ruleAt);
  const folders = files.flatMap((names) => {
    const name = names.find((candidate) => `/${path}`.endsWith(`/${candidate}`));
    if (!name) return [];
    const folder = path.slice(0, -name.length);
    return names.find((candidate) => all.has(folder + candidate)) === name ? [folder] : [];
  });
  // .claude/CLAUDE.md is about the folder above it.
  return folders.sort((a, b) => a.length - b.length)[0];
}

function importsOf({ source, content }: TrustedFile): string[] {
  return [...content.toString().replace(CODE, "").matchAll(IMPORT)]
    .flatMap(([, name = ""]) => [name, name.replace(/[.,;:!?)]+$/, "")])
    .filter((name) => !/^[/~]/.test(name))
    .map((name) => posix.join(posix.dirname(source), name.replaceAll("\\ ", " ")));
}

/** Every note in the tree, each followed by what it imports. Those that always hold come first. */
export async function notesOf(tree: TrustedTree, names: NoteNames): Promise<Note[]> {
  const all = new Set(tree.paths);
  const found = await tree.read(tree.paths.filter((path) => folderOf(path, names, all) !== undefined));
  const starts = found.map((file) => {
    const folder = folderOf(file.path, names, all);
    const paths = fieldOf(file.content.toString(), "paths");
    return { file, scope: [paths, folder && `in ${folder}`].filter(Boolean).join(" ") || undefined };
  });
  const notes: Note[] = [];

  async function add(file: TrustedFile, scope: string | undefined, depth: number): Promise<void> {
    const text = file.content.toString();
    const isKnown = notes.some((note) => note.text === text && (!note.scope || note.scope === scope));
    if (isKnown || !text.trim() || text.includes("\0")) return;
    notes.push({ path: file.path, text, scope });
    if (depth === DEEPEST_IMPORT) return;
    for (const imported of await tree.read(importsOf(file))) await add(imported, scope, depth + 1);
  }
  for (const { file } of starts.filter(({ scope }) => !scope)) await add(file, undefined, 0);
  for (const { file, scope } of starts.filter(({ scope }) => scope)) await add(file, scope, 0);
  return notes;
}
