import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  summaryFile
} from "./vibe-shared-task-records-summary-file.mjs";
import {
  TaskStore
} from "./vibe-shared-task-directory.mjs";
import {
  inlineText
} from "./vibe-shared-text-markdown.mjs";
import {
  appendText,
  explainingFaults,
  iso_exports,
  readText,
  writeAtomically
} from "./vibe-shared-files-files.mjs";
import {
  _enum,
  array,
  object,
  string,
  union
} from "./vibe-shared-config-phases.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/task/memory/memory.ts
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";

// src/task/memory/lesson-ranking.ts
var commonWords = new Set(
  `the and for with that this from are was were has have not but you
   all can its into when then than will should must use our out any also`.split(/\s+/)
);
var suffixes = ["ing", "ers", "er", "ed", "es", "s"];
var mostRecalled = 10;
function stemOf(word) {
  const suffix = suffixes.find((ending) => word.endsWith(ending) && word.length - ending.length >= 4);
  return suffix ? word.slice(0, -suffix.length) : word;
}
function wordsOf(text) {
  const words = text.toLowerCase().match(/[\p{L}\p{N}_]{3,}/gu) ?? [];
  return new Set(words.filter((word) => !commonWords.has(word)).map(stemOf));
}
function bestMatches(items, query, textOf) {
  const wanted = wordsOf(query);
  return items.map((item) => ({ item, score: [...wordsOf(textOf(item))].filter((word) => wanted.has(word)).length })).filter(({ score }) => score > 0).sort((a, b) => b.score - a.score).slice(0, mostRecalled).map(({ item }) => item);
}

// src/task/memory/memory.ts
var lessonSchema = object({
  kind: union([
    _enum(["gotcha", "pattern", "decision", "discovery", "dead_end"]),
    object({ other: string() }).transform(({ other }) => other)
  ]),
  content: string().regex(/\S/),
  files: array(string()).default([]),
  tags: array(string()).default([]),
  task_id: string().nullable().default(null),
  recorded_at: iso_exports.datetime({ offset: true })
});
var lessonKinds = ["gotcha", "pattern"];
var taskKinds = [...lessonKinds, "retraction"];
var logOf = (projectRoot) => join(projectRoot, ".vibe", "memory.jsonl");
var clearedListOf = (projectRoot) => join(projectRoot, ".vibe", "memory-cleared", "hashes");
var notesOf = (task, kind) => join(task.path, "memory", `${kind}s.md`);
function bare(content) {
  return content.toLowerCase().replace(/[\\`\s\p{Cc}]/gu, "");
}
function identityOf({ kind, content }) {
  return createHash("sha256").update(`${kind}
${bare(content)}`).digest("hex");
}
function parseLine(line) {
  try {
    return lessonSchema.safeParse(JSON.parse(line)).data;
  } catch {
    return void 0;
  }
}
function loggedLessons(projectRoot) {
  return (readText(logOf(projectRoot)) ?? "").split("\n").flatMap((line) => parseLine(line) ?? []);
}
function unescaped(markdown) {
  return markdown.replace(
    /\\([!-/:-@[-`{-~])|(`{1,40}).*?\2|&lt;/g,
    (whole, escaped) => whole === "&lt;" ? "<" : escaped ?? whole
  );
}
var statOf = (place) => lstatSync(place, { throwIfNoEntry: false });
function noteLines(task, kind) {
  const path = notesOf(task, kind);
  if (statOf(dirname(path))?.isDirectory() && statOf(path)?.isFile())
    return (readText(path) ?? "").split(/\r?\n/).filter(Boolean);
  try {
    const isSummarised = statOf(join(task.path, summaryFile.name))?.isFile();
    return isSummarised && task.read(summaryFile)?.lessons[kind] || [];
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}
function notesIn(task, kind) {
  const notes = noteLines(task, kind).join("\n").matchAll(/^- \[(\d{4}-\d\d-\d\d)\] (.+)$/gm);
  return [...notes].map(([, day = "", note = ""]) => ({ day, content: unescaped(note) }));
}
function notedLessons(task, kind) {
  return notesIn(task, kind).flatMap(({ day, content }) => {
    const lesson = { kind, content, task_id: task.id, recorded_at: `${day}T00:00:00Z` };
    return lessonSchema.safeParse(lesson).data ?? [];
  });
}
function lessonsOf(tasks) {
  return tasks.flatMap((task) => lessonKinds.flatMap((kind) => notedLessons(task, kind)));
}
function appendLine(path, line) {
  explainingFaults("write", path, () => mkdirSync(dirname(path), { recursive: true }));
  const isMidLine = /[^\n]/.test(readText(path)?.at(-1) ?? "");
  appendText(path, `${isMidLine ? "\n" : ""}${line}
`);
}
function remember(task, { kind, content, files = [] }) {
  const lesson = {
    kind,
    content: task.clean(content).trim(),
    files: files.map((file) => task.clean(file)),
    tags: [],
    task_id: task.id,
    recorded_at: (/* @__PURE__ */ new Date()).toISOString()
  };
  if (!lesson.content) return;
  const identity = identityOf(lesson);
  const isNewTo = (known) => known.every((other) => identityOf(other) !== identity);
  if (isNewTo(loggedLessons(task.projectRoot))) appendLine(logOf(task.projectRoot), JSON.stringify(lesson));
  if (isNewTo(notedLessons(task, kind))) addNote(task, kind, lesson.content);
}
function addNote(task, kind, content) {
  appendLine(notesOf(task, kind), `- [${(/* @__PURE__ */ new Date()).toISOString().slice(0, 10)}] ${inlineText(content)}`);
}
function retract(task, quotes) {
  if (quotes.length === 0) return;
  const wanted = new Set(quotes.flatMap((quote) => [quote, quote.replace(/^\s*- /, "")]).map(bare));
  for (const { content } of allLessons(task.projectRoot))
    if (wanted.has(bare(content))) addNote(task, "retraction", task.clean(content));
}
function allLessons(projectRoot) {
  const cleared = new Set(readText(clearedListOf(projectRoot))?.split("\n"));
  const tasks = new TaskStore(projectRoot).list();
  const retracted = new Set(
    tasks.flatMap((task) => notesIn(task, "retraction")).map(({ content }) => bare(content))
  );
  const noted = lessonsOf(tasks).filter((lesson) => !cleared.has(identityOf(lesson)));
  const distinct = new Map([...noted, ...loggedLessons(projectRoot)].map((one) => [identityOf(one), one]));
  return [...distinct.values()].filter(({ content }) => !retracted.has(bare(content))).reverse().sort((a, b) => Date.parse(b.recorded_at) - Date.parse(a.recorded_at));
}
function recall(projectRoot, query) {
  return bestMatches(
    allLessons(projectRoot),
    query,
    ({ content, files, tags }) => [content, ...files, ...tags].join(" ")
  );
}
function clearMemory(projectRoot) {
  const list = clearedListOf(projectRoot);
  const identities = [...lessonsOf(new TaskStore(projectRoot).list()), ...loggedLessons(projectRoot)].map(
    identityOf
  );
  if (identities.length > 0) {
    const earlier = readText(list)?.split("\n") ?? [];
    writeAtomically(join(dirname(list), ".gitignore"), "*\n");
    writeAtomically(list, [.../* @__PURE__ */ new Set([...earlier, ...identities])].join("\n"));
  }
  const log = logOf(projectRoot);
  explainingFaults("remove", log, () => rmSync(log, { force: true }));
}

export {
  taskKinds,
  noteLines,
  remember,
  retract,
  allLessons,
  recall,
  clearMemory
};
