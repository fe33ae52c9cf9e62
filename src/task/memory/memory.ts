import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, rmSync, type Stats } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import { UserError } from "../../errors.ts";
import { appendText, explainingFaults, readText, writeAtomically } from "../../files/files.ts";
import { inlineText } from "../../text/markdown.ts";
import type { TaskDirectory } from "../directory.ts";
import { summaryFile } from "../records/summary-file.ts";
import { TaskStore } from "../store.ts";
import { bestMatches } from "./lesson-ranking.ts";

const lessonSchema = z.object({
  kind: z.union([
    z.enum(["gotcha", "pattern", "decision", "discovery", "dead_end"]),
    z.object({ other: z.string() }).transform(({ other }) => other),
  ]),
  content: z.string().regex(/\S/),
  files: z.array(z.string()).default([]),
  tags: z.array(z.string()).default([]),
  task_id: z.string().nullable().default(null),
  recorded_at: z.iso.datetime({ offset: true }),
});

export type Lesson = z.output<typeof lessonSchema>;

const lessonKinds = ["gotcha", "pattern"] as const;
/** A task's notes. A retraction repeats a lesson, of any task, that has stopped being true. */
export const taskKinds = [...lessonKinds, "retraction"] as const;
type TaskKind = (typeof taskKinds)[number];

const logOf = (projectRoot: string): string => join(projectRoot, ".vibe", "memory.jsonl");
const clearedListOf = (projectRoot: string): string => join(projectRoot, ".vibe", "memory-cleared", "hashes");
const notesOf = (task: TaskDirectory, kind: TaskKind): string => join(task.path, "memory", `${kind}s.md`);

/** Equal for repeats, and for a lesson and its copy in Markdown, which may have gained escapes. */
function bare(content: string): string {
  return content.toLowerCase().replace(/[\\`\s\p{Cc}]/gu, "");
}

function identityOf({ kind, content }: Pick<Lesson, "kind" | "content">): string {
  return createHash("sha256")
    .update(`${kind}\n${bare(content)}`)
    .digest("hex");
}

function parseLine(line: string): Lesson | undefined {
  try {
    return lessonSchema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

function loggedLessons(projectRoot: string): Lesson[] {
  return (readText(logOf(projectRoot)) ?? "").split("\n").flatMap((line) => parseLine(line) ?? []);
}

function unescaped(markdown: string): string {
  return markdown.replace(/\\([!-/:-@[-`{-~])|(`{1,40}).*?\2|&lt;/g, (whole, escaped?: string) =>
    whole === "&lt;" ? "<" : (escaped ?? whole),
  );
}

// Task directories arrive through git, where a link could point at any file of this host.
const statOf = (place: string): Stats | undefined => lstatSync(place, { throwIfNoEntry: false });

/** The task's own notes, or else their copy in the summary that came by git. */
export function noteLines(task: TaskDirectory, kind: TaskKind): string[] {
  const path = notesOf(task, kind);
  if (statOf(dirname(path))?.isDirectory() && statOf(path)?.isFile())
    return (readText(path) ?? "").split(/\r?\n/).filter(Boolean);
  try {
    const isSummarised = statOf(join(task.path, summaryFile.name))?.isFile();
    return (isSummarised && task.read(summaryFile)?.lessons[kind]) || [];
  } catch (error) {
    // One damaged task must not stop every run that recalls.
    if (error instanceof UserError) return [];
    throw error;
  }
}

function notesIn(task: TaskDirectory, kind: TaskKind): { day: string; content: string }[] {
  const notes = noteLines(task, kind)
    .join("\n")
    .matchAll(/^- \[(\d{4}-\d\d-\d\d)\] (.+)$/gm);
  return [...notes].map(([, day = "", note = ""]) => ({ day, content: unescaped(note) }));
}

function notedLessons(task: TaskDirectory, kind: TaskKind): Lesson[] {
  return notesIn(task, kind).flatMap(({ day, content }) => {
    const lesson = { kind, content, task_id: task.id, recorded_at: `${day}T00:00:00Z` };
    return lessonSchema.safeParse(lesson).data ?? [];
  });
}

function lessonsOf(tasks: readonly TaskDirectory[]): Lesson[] {
  return tasks.flatMap((task) => lessonKinds.flatMap((kind) => notedLessons(task, kind)));
}

function appendLine(path: string, line: string): void {
  explainingFaults("write", path, () => mkdirSync(dirname(path), { recursive: true }));
  const isMidLine = /[^\n]/.test(readText(path)?.at(-1) ?? "");
  appendText(path, `${isMidLine ? "\n" : ""}${line}\n`);
}

/** Records a lesson for this machine, and in the task's directory, which carries it to others. */
export function remember(
  task: TaskDirectory,
  { kind, content, files = [] }: { kind: (typeof lessonKinds)[number]; content: string; files?: string[] },
): void {
  const lesson: Lesson = {
    kind,
    content: task.clean(content).trim(),
    files: files.map((file) => task.clean(file)),
    tags: [],
    task_id: task.id,
    recorded_at: new Date().toISOString(),
  };
  if (!lesson.content) return;
  const identity = identityOf(lesson);
  const isNewTo = (known: Lesson[]): boolean => known.every((other) => identityOf(other) !== identity);
  if (isNewTo(loggedLessons(task.projectRoot))) appendLine(logOf(task.projectRoot), JSON.stringify(lesson));
  if (isNewTo(notedLessons(task, kind))) addNote(task, kind, lesson.content);
}

function addNote(task: TaskDirectory, kind: TaskKind, content: string): void {
  appendLine(notesOf(task, kind), `- [${new Date().toISOString().slice(0, 10)}] ${inlineText(content)}`);
}

/** Stops the recall of the lessons with these words, wherever the task's directory goes. Other text is ignored. */
export function retract(task: TaskDirectory, quotes: readonly string[]): void {
  if (quotes.length === 0) return;
  const wanted = new Set(quotes.flatMap((quote) => [quote, quote.replace(/^\s*- /, "")]).map(bare));
  for (const { content } of allLessons(task.projectRoot))
    if (wanted.has(bare(content))) addNote(task, "retraction", task.clean(content));
}

/** Each lesson that was not retracted, once, the newest first. */
export function allLessons(projectRoot: string): Lesson[] {
  const cleared = new Set(readText(clearedListOf(projectRoot))?.split("\n"));
  const tasks = new TaskStore(projectRoot).list();
  const retracted = new Set(
    tasks.flatMap((task) => notesIn(task, "retraction")).map(({ content }) => bare(content)),
  );
  const noted = lessonsOf(tasks).filter((lesson) => !cleared.has(identityOf(lesson)));
  // The log's copy replaces a task's, since it has the files and the exact time.
  const distinct = new Map([...noted, ...loggedLessons(projectRoot)].map((one) => [identityOf(one), one]));
  return [...distinct.values()]
    .filter(({ content }) => !retracted.has(bare(content)))
    .reverse()
    .sort((a, b) => Date.parse(b.recorded_at) - Date.parse(a.recorded_at));
}

export function recall(projectRoot: string, query: string): Lesson[] {
  return bestMatches(allLessons(projectRoot), query, ({ content, files, tags }) =>
    [content, ...files, ...tags].join(" "),
  );
}

/** Task directories are committed history, so their lessons stay, and this machine passes over them. */
export function clearMemory(projectRoot: string): void {
  const list = clearedListOf(projectRoot);
  // The log's lessons are listed too: their tasks may be away on a branch, and come back.
  const identities = [...lessonsOf(new TaskStore(projectRoot).list()), ...loggedLessons(projectRoot)].map(
    identityOf,
  );
  if (identities.length > 0) {
    const earlier = readText(list)?.split("\n") ?? [];
    writeAtomically(join(dirname(list), ".gitignore"), "*\n");
    writeAtomically(list, [...new Set([...earlier, ...identities])].join("\n"));
  }
  const log = logOf(projectRoot);
  explainingFaults("remove", log, () => rmSync(log, { force: true }));
}
