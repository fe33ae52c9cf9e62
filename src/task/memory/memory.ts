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

export const taskKinds = ["gotcha", "pattern"] as const;
type TaskKind = (typeof taskKinds)[number];

const logOf = (projectRoot: string): string => join(projectRoot, ".vibe", "memory.jsonl");
const clearedListOf = (projectRoot: string): string => join(projectRoot, ".vibe", "memory-cleared", "hashes");
const notesOf = (task: TaskDirectory, kind: TaskKind): string => join(task.path, "memory", `${kind}s.md`);

/** Equal for repeats, and for a lesson and its copy in Markdown, which may have gained escapes. */
function identityOf({ kind, content }: Pick<Lesson, "kind" | "content">): string {
  const bare = content.toLowerCase().replace(/[\\`\s\p{Cc}]/gu, "");
  return createHash("sha256").update(`${kind}\n${bare}`).digest("hex");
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

function notedLessons(task: TaskDirectory, kind: TaskKind): Lesson[] {
  const notes = noteLines(task, kind)
    .join("\n")
    .matchAll(/^- \[(\d{4}-\d\d-\d\d)\] (.+)$/gm);
  return [...notes].flatMap(([, day, note = ""]) => {
    const lesson = { kind, content: unescaped(note), task_id: task.id, recorded_at: `${day}T00:00:00Z` };
    return lessonSchema.safeParse(lesson).data ?? [];
  });
}

function lessonsOfTasks(projectRoot: string): Lesson[] {
  const tasks = new TaskStore(projectRoot).list();
  return tasks.flatMap((task) => taskKinds.flatMap((kind) => notedLessons(task, kind)));
}

function appendLine(path: string, line: string): void {
  explainingFaults("write", path, () => mkdirSync(dirname(path), { recursive: true }));
  const isMidLine = /[^\n]/.test(readText(path)?.at(-1) ?? "");
  appendText(path, `${isMidLine ? "\n" : ""}${line}\n`);
}

/** Records a lesson for this machine, and in the task's directory, which carries it to others. */
export function remember(
  task: TaskDirectory,
  { kind, content, files = [] }: { kind: TaskKind; content: string; files?: string[] },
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
  if (isNewTo(notedLessons(task, kind))) {
    appendLine(notesOf(task, kind), `- [${lesson.recorded_at.slice(0, 10)}] ${inlineText(lesson.content)}`);
  }
}

/** Each lesson once, the newest first. */
export function allLessons(projectRoot: string): Lesson[] {
  const cleared = new Set(readText(clearedListOf(projectRoot))?.split("\n"));
  const noted = lessonsOfTasks(projectRoot).filter((lesson) => !cleared.has(identityOf(lesson)));
  // The log's copy replaces a task's, since it has the files and the exact time.
  const distinct = new Map([...noted, ...loggedLessons(projectRoot)].map((one) => [identityOf(one), one]));
  return [...distinct.values()]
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
  const identities = [...lessonsOfTasks(projectRoot), ...loggedLessons(projectRoot)].map(identityOf);
  if (identities.length > 0) {
    const earlier = readText(list)?.split("\n") ?? [];
    writeAtomically(join(dirname(list), ".gitignore"), "*\n");
    writeAtomically(list, [...new Set([...earlier, ...identities])].join("\n"));
  }
  const log = logOf(projectRoot);
  explainingFaults("remove", log, () => rmSync(log, { force: true }));
}
