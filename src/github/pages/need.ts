import { states } from "../../task/state/state.ts";
import type { TaskView } from "../../task/view.ts";

/**
 * Names what a task needs of a person, or is null if nothing. `obstacle` is whatever keeps the run from
 * starting, or GitHub from showing it. A ready pull request tells its reviewers by itself.
 */
export function needOf({ state, branch }: TaskView, obstacle: boolean): string | null {
  if (obstacle) return "obstacle";
  if (state.name === "gate") return `gate-${state.gate}`;
  if (state.name === "ready") return branch.conflicts.length > 0 ? "conflict" : null;
  const isNews = !["new", "running", "answered", "interrupted"].includes(state.name);
  return isNews && states[state.name].status !== "cancelled" ? state.name : null;
}

/**
 * The same for a job that takes over from a dead one, and different after a new label, push or red check.
 * A comment is left out, since it gets a reply.
 */
export function noticeKeyOf(need: string, handled: readonly string[]): string {
  const cause = handled.findLast((id) => !/^(?:comment|refused)-/.test(id)) ?? "start";
  return `notice ${need} ${cause.replace(/[^\w-]/g, "_")}`;
}
