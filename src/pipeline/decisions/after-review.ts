import type { Phase } from "../../config/phases.ts";
import type { QaReport } from "../../task/documents/schemas.ts";
import type { Ending } from "../active-run.ts";

export const roundsToEscalate = 3;

export interface ReviewFacts {
  report: QaReport;
  /** The reports before it, oldest first. */
  earlier: readonly QaReport[];
  /** Rounds up to this one do not count towards a repeated finding. */
  roundsBeforeRetry: number;
  /** Says which subtasks are not done. */
  unfinished: string | undefined;
  isCheckRed: boolean;
  hasFixPhase: boolean;
  /** In this process, this review included. */
  reviews: number;
  maxReviews: number;
}

export interface ReviewDecision {
  next: Phase;
  ending?: Ending;
  repeatedFinding?: string;
}

export function decideAfterReview(facts: ReviewFacts): ReviewDecision {
  const { report, unfinished, reviews } = facts;
  const pause = (next: Phase, reason: string): ReviewDecision => ({
    next,
    ending: { state: facts.isCheckRed ? "red" : "blocked", reason },
  });
  if (unfinished) return pause("build", unfinished);
  if (report.verdict === "approved") return { next: "merge" };
  if (report.verdict === "inconclusive")
    return pause("qa", `QA could not reach a verdict. ${report.summary}`);

  const counted = [...facts.earlier, report].filter(({ round }) => round > facts.roundsBeforeRetry);
  const repeatedFinding = repeatedFindingIn(counted);
  if (repeatedFinding) {
    const reason = `issue \`${repeatedFinding}\` was reported in ${roundsToEscalate} consecutive QA rounds; escalating to a human`;
    // A resume reviews first, since a person may have fixed it by hand.
    return { ...pause("qa", reason), repeatedFinding };
  }
  if (!facts.hasFixPhase)
    return pause("fix", "QA requested changes. A trivial task is only fixed when you resume it.");
  if (reviews >= facts.maxReviews)
    return pause("fix", `QA still requests changes after ${reviews} round(s).`);
  return { next: "fix" };
}

function repeatedFindingIn(reports: readonly QaReport[]): string | undefined {
  if (reports.length < roundsToEscalate) return undefined;
  const normalise = (title: string): string => title.trim().toLowerCase().replace(/\s+/g, " ");
  const recent = reports
    .slice(-roundsToEscalate)
    .map(({ issues }) => issues.map(({ title }) => normalise(title)));
  return recent.at(-1)?.find((title) => recent.every((titles) => titles.includes(title)));
}
