import { isVerified, type Verdicts } from "../task/records/verdict.ts";
import type { Cut } from "./cut.ts";

export interface RecoveryStep {
  cut: Cut;
  /** The cuts whose latest commits it starts from, beside its dependencies. */
  buildsOn: string[];
}

/**
 * The targets of a failed cut's `recovery`, then what lies between, then the cut itself.
 * Undefined where a target could not start, for want of a dependency other than the failed cut.
 */
export function recoveryRoute(
  failed: Cut,
  cuts: readonly Cut[],
  verdicts: Verdicts,
): RecoveryStep[] | undefined {
  const targets = new Set(failed.recovery?.goto);
  targets.delete(failed.id);
  const upstream = inDependencyOrder([failed], cuts).filter((cut) => cut !== failed);
  const rerun = new Set<string>();
  for (const cut of upstream) {
    if (targets.has(cut.id) || cut.dependsOn.some((id) => rerun.has(id))) rerun.add(cut.id);
  }
  const outside = cuts.filter((cut) => targets.has(cut.id) && !rerun.has(cut.id));
  const detour = inDependencyOrder(outside, cuts).filter((cut) => outside.includes(cut));

  const isAvailable = (id: string): boolean =>
    id === failed.id || targets.has(id) || isVerified(verdicts.get(id));
  if (!detour.every((cut) => cut.dependsOn.every(isAvailable))) return undefined;
  return [
    ...detour.map((cut) => ({ cut, buildsOn: [failed.id, cut.id] })),
    ...upstream.filter((cut) => rerun.has(cut.id)).map((cut) => ({ cut, buildsOn: [cut.id] })),
    // With nothing else to rerun, the cut goes on from its own last commit.
    { cut: failed, buildsOn: targets.size > 0 ? detour.map((cut) => cut.id) : [failed.id] },
  ];
}

/** These cuts and all that they depend on, each after its dependencies. */
function inDependencyOrder(roots: readonly Cut[], cuts: readonly Cut[]): Cut[] {
  const byId = new Map(cuts.map((cut) => [cut.id, cut]));
  const ordered = new Set<Cut>();
  const visit = (cut: Cut | undefined): void => {
    if (!cut || ordered.has(cut)) return;
    for (const id of cut.dependsOn) visit(byId.get(id));
    ordered.add(cut);
  };
  roots.forEach(visit);
  return [...ordered];
}
