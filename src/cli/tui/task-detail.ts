import { type Overview, type OverviewSource, overviewOf } from "../../history/overview.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { type TaskView, viewOf } from "../../task/view.ts";

/** The chosen task. Every state, cost and time is the overview's. */
export interface TaskDetail extends Pick<TaskView, "spec" | "plan" | "qa" | "answer"> {
  overview: Overview;
}

export async function detailOfTask(directory: TaskDirectory, source: OverviewSource): Promise<TaskDetail> {
  const view = viewOf(directory);
  const { spec, plan, qa, answer } = view;
  return { overview: await overviewOf(directory, source, view), spec, plan, qa, answer };
}
