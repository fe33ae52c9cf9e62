import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import type { TaskDirectory } from "../directory.ts";

const remarkSchema = z.object({
  /** A `raised` question is a worker's whose phase has yet to end. Nobody has been asked it. A `request` led to the question after it. */
  kind: z.enum(["request", "raised", "question", "answer"]),
  /** A role's label, or a person. */
  by: z.string(),
  text: z.string(),
});

const shape = {
  /** Oldest first. */
  remarks: z.array(remarkSchema).default([]),
  /** While questions wait on GitHub: the id of the last comment before them. */
  after_comment: z.number().nullable().default(null),
};

/** What the workers have asked, and what people have answered. */
export const questionsFile = ownFile("questions.json", "questions", shape);
export type Remark = z.infer<typeof remarkSchema>;
export type QuestionsRecord = z.infer<z.ZodObject<typeof shape>>;

export function readQuestions(task: TaskDirectory): QuestionsRecord {
  return task.read(questionsFile) ?? { remarks: [], after_comment: null };
}

export function updateQuestions(task: TaskDirectory, changes: Partial<QuestionsRecord>): void {
  task.write(questionsFile, { ...readQuestions(task), ...changes });
}

export function addRemark(task: TaskDirectory, remark: Remark): void {
  updateQuestions(task, { remarks: withRemark(readQuestions(task).remarks, remark) });
}

/** A step that is done again after a crash says nothing twice. */
export function withRemark(remarks: readonly Remark[], remark: Remark): Remark[] {
  const since = remarks.slice(remarks.findLastIndex(({ kind }) => kind !== remark.kind) + 1);
  const isKnown = since.some(({ by, text }) => by === remark.by && text === remark.text);
  return isKnown ? [...remarks] : [...remarks, remark];
}

/** The questions since the last answer. */
export function openQuestionsIn(remarks: readonly Remark[]): Remark[] {
  const since = remarks.slice(remarks.findLastIndex(({ kind }) => kind === "answer") + 1);
  return since.filter(({ kind }) => kind === "question");
}

export function awaitsAnswer(task: TaskDirectory): boolean {
  return openQuestionsIn(readQuestions(task).remarks).length > 0;
}
