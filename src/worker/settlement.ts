import { printable } from "../text/printable.ts";
import type { WorkerOutcome } from "./run-worker.ts";

const QUOTED_LENGTH = 400;

interface SettlementFacts {
  verifiers: "green" | "red" | "none";
  /** Rules that the worker broke, such as a forbidden mutation, as sentences. */
  violations: readonly string[];
  onTimeout: "repair" | "fail" | "continue";
}

export interface Settlement {
  settlement: "finalized" | "needs_attention" | "failed";
  marker: "[x]" | "[!]" | "[?]";
  reasons: string[];
  /** Whether a repair round may be spent on it. */
  repairable: boolean;
}

function unverified(
  settlement: "needs_attention" | "failed",
  reasons: string[],
  repairable: boolean,
): Settlement {
  return { settlement, marker: "[!]", reasons, repairable };
}

function exitProblems({ exitCode }: WorkerOutcome): string[] {
  if (exitCode === 0) return [];
  return [exitCode === null ? "The worker was killed." : `The worker exited with code ${exitCode}.`];
}

/** On one line, since a note on a verdict shows the first line of each reason. */
function lastWordsOf({ lastWords }: WorkerOutcome): string[] {
  const words = [...printable(lastWords).replace(/\s+/g, " ").trim()];
  const quote = (words.length > QUOTED_LENGTH ? "…" : "") + words.slice(-QUOTED_LENGTH).join("");
  return quote ? [`Its last words: "${quote}"`] : [];
}

/** Weighs what a worker claims against what was observed. */
export function settle(outcome: WorkerOutcome, facts: SettlementFacts): Settlement {
  const settled = weigh(outcome, facts);
  // A refusal fails no work, and may be why it failed.
  return settled.marker === "[x]"
    ? settled
    : { ...settled, reasons: [...settled.reasons, ...outcome.refusals] };
}

function weigh(outcome: WorkerOutcome, { verifiers, violations, onTimeout }: SettlementFacts): Settlement {
  const { report } = outcome;
  if (outcome.rejectedKey) return unverified("failed", [outcome.rejectedKey], false);
  if (outcome.timedOut) {
    const reasons = [
      `The worker timed out after ${Math.round(outcome.elapsedMs / 1000)} s.`,
      ...lastWordsOf(outcome),
      ...violations,
    ];
    if (onTimeout === "continue")
      return { settlement: "needs_attention", marker: "[?]", reasons, repairable: false };
    return unverified("failed", reasons, onTimeout === "repair");
  }

  const observed = [
    ...(verifiers === "red" ? ["A verifier failed."] : []),
    ...exitProblems(outcome),
    ...(report && outcome.exitCode === 0 ? [] : lastWordsOf(outcome)),
    ...outcome.mismatches,
    ...violations,
  ];
  if (!report)
    return unverified("failed", [outcome.reportProblem ?? "The report is missing.", ...observed], true);

  const said = (claim: string): string => (report.statement ? `${claim}: ${report.statement}` : `${claim}.`);
  switch (report.claim) {
    case "completed":
      if (observed.length > 0) return unverified("needs_attention", observed, true);
      return { settlement: "finalized", marker: "[x]", reasons: [], repairable: false };
    case "blocked":
      return unverified("needs_attention", [said("The worker is blocked"), ...observed], false);
    case "partial":
      return unverified("needs_attention", [said("The worker reports partial work"), ...observed], true);
    case "failed":
      return verifiers === "green"
        ? unverified(
            "needs_attention",
            [said("The verifiers pass, but the worker reports failure"), ...observed],
            true,
          )
        : unverified("failed", [said("The worker reports failure"), ...observed], true);
  }
}
