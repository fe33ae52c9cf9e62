import type { ShownStep } from "../../../history/shown-steps.ts";
import type { Plan } from "../../../task/documents/schemas.ts";

export interface PlanLayout {
  /** Each step is one column to the right of the last step that it waits for. */
  columns: ShownStep[][];
  edges: { from: string; to: string }[];
}

export function layOut(steps: readonly ShownStep[], plan: Plan | undefined): PlanLayout {
  // A subtask also waits for those just before it in the plan's order.
  const ranks = (plan?.phases ?? [])
    .flatMap(({ parallel, subtasks }) => (parallel ? [subtasks] : subtasks.map((subtask) => [subtask])))
    .filter((rank) => rank.length > 0)
    .map((rank) => rank.map(({ id }) => id));
  const ids = new Set(steps.map(({ id }) => id));
  const awaited = new Map(
    steps.map(({ id, depends_on }) => {
      const before = ranks[ranks.findIndex((rank) => rank.includes(id)) - 1] ?? [];
      return [id, [...new Set([...depends_on, ...before])].filter((other) => ids.has(other))];
    }),
  );
  const depths = new Map<string, number>();
  const depthOf = (id: string): number => {
    if (!depths.has(id)) {
      // Set first, so that a cycle in a plan edited by hand ends.
      depths.set(id, 0);
      depths.set(id, Math.max(-1, ...(awaited.get(id) ?? []).map(depthOf)) + 1);
    }
    return depths.get(id) ?? 0;
  };
  const columns: ShownStep[][] = [];
  for (const step of steps) columns[depthOf(step.id)] = [...(columns[depthOf(step.id)] ?? []), step];
  return {
    columns: columns.filter(Boolean),
    edges: [...awaited].flatMap(([to, all]) => all.map((from) => ({ from, to }))),
  };
}
