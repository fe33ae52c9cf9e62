import * as z from "zod";
import type { TaskDirectory } from "../../task/directory.ts";
import { type QaReport, qaReportSchema } from "../../task/documents/schemas.ts";
import { parseReport, type Report } from "../../worker/report.ts";
import { reportData } from "../../worker/report-data.ts";
import type { PlannedCut } from "../file/dispatch-plan.ts";
import { reportFileOf } from "../records/plan-ledger.ts";

/** A line in quotes, or the first of a range: "12", "L12", "10-12" or [10, 12]. */
function firstLine(value: unknown): unknown {
  if (Array.isArray(value)) return firstLine(value[0] ?? null);
  if (typeof value !== "string") return value;
  const digits = /^\s*(?:lines? ?|L)?(\d+)\b/i.exec(value)?.[1];
  return digits ? Number(digits) : value.trim() || null;
}

const issueSchema = qaReportSchema.shape.issues.unwrap().element;

/** What a reviewer writes: a QA report without the keys that the supervisor fills in. */
export const reviewSchema = qaReportSchema.omit({ task_id: true, round: true }).extend({
  issues: z
    .array(issueSchema.extend({ line: z.preprocess(firstLine, issueSchema.shape.line).default(null) }))
    .default([]),
});

/** Its brief shows a QA report's form. `[common]` reaches all cuts, so there it counts only for reviews and audits. */
export function isAskedForReview(cut: PlannedCut, common: string): boolean {
  const isReviewer = ["review", "audit"].includes(cut.resolvedWorkflow);
  const brief = [cut.body, cut.extra, isReviewer ? common : ""].join("\n");
  return /json/i.test(brief) && brief.includes("changes_requested");
}

/** A READ cut may also end with JSON of another kind, which is none of Vibe's business. */
function looksLikeReview(body: string): boolean {
  const hasVerdict = /["']verdict["']\s*:|[{,]\s*verdict\s*:/i.test(body);
  return (
    hasVerdict && /["'](?:approved|changes[_ -]requested|inconclusive)["']|\bissues["']?\s*:\s*\[/i.test(body)
  );
}

/** Why the review that ends a READ cut's report cannot be read, worded to go back to its author. */
export function reviewProblems({ body }: Pick<Report, "body">, isAsked: boolean): string[] {
  const answer = reportData({ body }, reviewSchema);
  if ("data" in answer || !(isAsked || looksLikeReview(body))) return [];
  return answer.errors.map((error) => `The review cannot be read. ${error}`);
}

const worstFirst = ["changes_requested", "inconclusive", "approved"] as const;

/** The reviews that end these READ cuts' reports, as one QA report. */
export function combinedReview(task: TaskDirectory, cutIds: readonly string[]): QaReport | undefined {
  const reviews = cutIds.flatMap((id): (z.output<typeof reviewSchema> & { id: string })[] => {
    const { report } = parseReport(task.readText(reportFileOf(id)) ?? "");
    if (!report) return [];
    const answer = reportData(report, reviewSchema);
    if ("data" in answer) return [{ ...answer.data, id }];
    // The first release settled such a cut, and its run may be resumed.
    const summary = reviewProblems(report, false).join(" ");
    return summary ? [{ id, verdict: "inconclusive", summary, issues: [] }] : [];
  });
  const verdict = worstFirst.find((candidate) => reviews.some((review) => review.verdict === candidate));
  if (!verdict) return undefined;
  return {
    task_id: task.id,
    round: 1,
    verdict,
    summary: reviews
      .map(({ id, summary }) => (reviews.length > 1 ? `${id}: ${summary}` : summary))
      .join("\n\n"),
    issues: reviews.flatMap(({ issues }) => issues),
  };
}
