import { UserError } from "../../errors.ts";
import type { Cut } from "../../scheduler/cut.ts";
import { nearestName } from "../../text/nearest-name.ts";
import type { DispatchPlan } from "../file/dispatch-plan.ts";

const mostListed = 20;

/** The plan with only the named cuts and all that they depend on. With no names, the whole plan. */
export function partOf(plan: DispatchPlan, only: readonly string[] = []): DispatchPlan {
  if (only.length === 0) return plan;
  const byId = new Map(plan.cuts.map((cut) => [cut.id, cut]));
  const unknown = only.find((id) => !byId.has(id));
  if (unknown !== undefined) {
    const ids = [...byId.keys()];
    const nearest = nearestName(unknown, ids);
    throw new UserError(
      `The plan has no cut "${unknown}".`,
      nearest ? `Did you mean "${nearest}"?` : `Give --only once for each cut, from: ${listOfCuts(ids)}.`,
    );
  }
  const chosen = new Set(only);
  for (const id of chosen) for (const needed of byId.get(id)?.dependsOn ?? []) chosen.add(needed);
  return { ...plan, cuts: plan.cuts.filter(({ id }) => chosen.has(id)) };
}

/** The cuts outside `part` that are still to be done. */
export function cutsLeftOut(plan: DispatchPlan, part: DispatchPlan, settled: ReadonlySet<string>): string[] {
  const chosen = new Set(part.cuts.map(({ id }) => id));
  return plan.cuts.flatMap(({ id }) => (chosen.has(id) || settled.has(id) ? [] : id));
}

/** All of `cuts` but those left out. A recovery that would run one of those waits for a later run too. */
export function without(cuts: readonly Cut[], leftOut: readonly string[]): Cut[] {
  const absent = new Set(leftOut);
  return cuts
    .filter(({ id }) => !absent.has(id))
    .map((cut) => (cut.recovery?.goto.some((id) => absent.has(id)) ? { ...cut, recovery: undefined } : cut));
}

export function listOfCuts(ids: readonly string[]): string {
  const more = ids.length - mostListed;
  return ids.slice(0, mostListed).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
