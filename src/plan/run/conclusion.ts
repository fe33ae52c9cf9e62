import type { Base } from "../../checkout/create.ts";
import { UserError } from "../../errors.ts";
import { mergeCommits } from "../../git/merge.ts";
import type { Repository } from "../../git/repository.ts";
import type { Cut } from "../../scheduler/cut.ts";
import { timeoutsIn } from "../../scheduler/timeouts.ts";
import { isVerified, type Verdicts, withheldChanges } from "../../task/records/verdict.ts";
import { type FinalCheck, isRed, summariseFinalCheck } from "../../task/records/verify-file.ts";

/** The merge of the settled cuts on which no settled cut builds. `bases` is `cuts[].base`, by cut id. */
export async function combine(
  project: Repository,
  base: Base,
  cuts: readonly Cut[],
  verdicts: Verdicts,
  bases: ReadonlyMap<string, string>,
): Promise<string> {
  const settled = cuts.filter((cut) => isVerified(verdicts.get(cut.id)));
  // A cut with a base of its own waits for its other dependencies, but does not hold their work.
  const builtOn = new Set(
    settled.flatMap((cut) =>
      cut.dependsOn.filter((id) => !bases.has(cut.id) || bases.get(cut.id) === `cut:${id}`),
    ),
  );
  const [first = base.commit, ...rest] = settled.flatMap(
    ({ id }) => (!builtOn.has(id) && verdicts.get(id)?.commit) || [],
  );
  const merge = await mergeCommits(project, [first, ...rest], "vibe: merge the settled cuts");
  if ("commit" in merge) return merge.commit;
  throw new UserError(
    `The settled cuts conflict in ${merge.conflicts.join(", ")}.`,
    "Make one depend on the other, or add a cut with `integrator = true` that depends on both.",
  );
}

/** Why the run has failed, if it has. */
export function problemIn(verdicts: Verdicts, check: FinalCheck | null): string | undefined {
  const unverified = [...verdicts.values()].filter(({ state }) => state !== "[x]");
  // A cut that never ran is mentioned only if no failure explains it.
  const failed = unverified.filter(({ state }) => state !== "[ ]");
  const problems = [
    ...(failed.length > 0 ? failed : unverified).map(
      (verdict) => `Cut ${verdict.cut_id}: ${[...verdict.failures, ...timeoutsIn(verdict)].join(" ")}`,
    ),
    ...(check && isRed(check) ? [`Final check: ${summariseFinalCheck(check)}.`] : []),
  ];
  return [...problems, withheldChanges(failed)].filter(Boolean).join("\n") || undefined;
}
