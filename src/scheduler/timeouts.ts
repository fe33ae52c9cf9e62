import type { Verdict } from "../task/records/verdict.ts";

/** What a cut's verifiers said of running out of time. It names the limit, which no repair can raise. */
export function timeoutsIn({ verifiers }: Pick<Verdict, "verifiers">): string[] {
  const timedOut = verifiers.filter(({ matcher_result }) => matcher_result === "timeout");
  return [...new Set(timedOut.flatMap(({ problems }) => problems))];
}
