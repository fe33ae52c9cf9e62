import * as z from "zod";
import { type Lesson, remember, retract } from "../task/memory/memory.ts";
import type { ActiveRun } from "./active-run.ts";

const maxLessonsOfReview = 5;

// A slip here is not worth a second review.
const sentences = z.array(z.string()).catch([]);

/** Only the reviewer sees the finished change, so only it can say what is true afterwards. */
export const memoryUpdateSchema = z.object({ lessons: sentences, outdated_lessons: sentences });
export type MemoryUpdate = z.output<typeof memoryUpdateSchema>;

export function learn({ task, context }: ActiveRun, lesson: Parameters<typeof remember>[1]): void {
  if (context.config.pipeline.project_memory) remember(task, lesson);
}

export function updateMemory({ task, context }: ActiveRun, update: MemoryUpdate): void {
  if (!context.config.pipeline.project_memory) return;
  retract(task, update.outdated_lessons);
  for (const content of update.lessons.slice(0, maxLessonsOfReview))
    remember(task, { kind: "pattern", content });
}

export function describeLessons(lessons: readonly Lesson[]): string | undefined {
  if (lessons.length === 0) return undefined;
  const lines = lessons.map(({ content }) => `- ${content}`).join("\n");
  return `${lines}\n\nThese are notes from earlier work. The code may have changed since, so check one before you rely on it.`;
}
