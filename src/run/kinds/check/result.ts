import type { Evidence, EvidenceVerdict } from "../../../task/records/evidence.ts";
import type { Proof } from "../../../task/records/proof.ts";
import { type FinalCheck, verdictOf } from "../../../task/records/verify-file.ts";

/** What `vibe check --json` prints. */
export interface CheckResult extends Pick<Evidence, "tests" | "concerns" | "untested"> {
  verdict: EvidenceVerdict;
  proof: Pick<Proof, "result">;
}

export function checkResultOf(check: FinalCheck): CheckResult {
  const { proof, tests, concerns, untested } = check;
  return {
    verdict: verdictOf(check),
    proof: { result: proof?.result ?? "inconclusive" },
    tests,
    concerns,
    untested,
  };
}
