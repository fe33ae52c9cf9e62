import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Repository } from "../../git/repository.ts";
import { withoutFields } from "./frontmatter.ts";
import { type Note, type NoteNames, notesOf } from "./notes.ts";
import { trustedTree } from "./trusted-tree.ts";

/** Where in a repository an agent looks for its instructions. */
export interface InstructionSources extends NoteNames {
  /** Files, and folders such as that of its skills, which it gets copies of. */
  copies?: readonly string[];
}

/** What the trusted commit tells an agent. */
export interface Instructions {
  /** Holds a copy of each note and of the `copies`, at its path in the repository. */
  folder: string;
  notes: Note[];
  /** The text of each copied Markdown or JSON file, by its path in the repository. */
  copies: Map<string, string>;
}

/** Notes about some of the files are given in full only while they are, together, this small. */
const SCOPED_BYTES = 20_000;

function place(folder: string, path: string, content: string | Buffer, isExecutable = false): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content, { mode: isExecutable ? 0o755 : 0o644 });
}

/** Reads them from git, because a worker or a pull request may have changed those in the checkout. */
export async function placeInstructions(
  sources: InstructionSources,
  { project, commit }: { project: Repository; commit: string },
  folder: string,
): Promise<Instructions> {
  const tree = await trustedTree(project, commit);
  const notes = await notesOf(tree, sources);
  for (const { path, text } of notes) place(folder, path, text);

  const copies = new Map<string, string>();
  const wanted = tree.paths.filter((path) =>
    sources.copies?.some((name) => `${path}/`.startsWith(`${name}/`)),
  );
  for (const { path, content, isExecutable } of await tree.read(wanted)) {
    // A skill or a subagent can bring hooks and servers of its own.
    const text = /\.(md|json)$/.test(path) && withoutFields(content.toString(), ["hooks", "mcpServers"]);
    if (text) copies.set(path, text);
    place(folder, path, text || content, isExecutable);
  }
  return { folder, notes, copies };
}

function bytesOf(notes: readonly Note[]): number {
  return notes.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0);
}

/** The notes for a system prompt. Those that do not fit into `maxBytes` are named, for the agent to read. */
export function instructionText({ folder, notes }: Instructions, maxBytes = 400_000): string {
  const areScopedSmall = bytesOf(notes.filter(({ scope }) => scope)) <= SCOPED_BYTES;
  const given: Note[] = [];
  for (const note of notes) {
    if ((!note.scope || areScopedSmall) && bytesOf([...given, note]) <= maxBytes) given.push(note);
  }
  const sections = given.map(({ path, text, scope }) => {
    const limit = scope ? `, only for work on files ${scope}` : "";
    return `# This repository's instructions, from ${path}${limit}\n\n${text}`;
  });
  const named = notes
    .filter((note) => !given.includes(note))
    .map(({ path, scope }) => `- ${path}: read it ${scope ? `before you work on files ${scope}` : "first"}`);
  if (named.length > 0) sections.push(`# More of its instructions, in ${folder}\n\n${named.join("\n")}`);
  return sections.join("\n\n");
}
