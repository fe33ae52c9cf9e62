import { remember } from "../task/memory/memory.ts";
import type { ActiveRun } from "./active-run.ts";

export function learn({ task, context }: ActiveRun, lesson: Parameters<typeof remember>[1]): void {
  if (context.config.pipeline.project_memory) remember(task, lesson);
}
