import type { TaskDirectory } from "../../task/directory.ts";
import { type QaReport, qaReportSchema } from "../../task/documents/schemas.ts";
import { parseReport } from "../../worker/report.ts";
import { reportData } from "../../worker/report-data.ts";
import { reportFileOf } from "../records/plan-ledger.ts";

/** What a reviewer writes: a QA report without the keys that the supervisor fills in. */
export const reviewSchema = qaReportSchema.omit({ task_id: true, round: true });

const worstFirst = ["changes_requested", "inconclusive", "approved"] as const;

/** The reviews that end these READ cuts' reports, as one QA report. */
export function combinedReview(task: TaskDirectory, cutIds: readonly string[]): QaReport | undefined {
  const reviews = cutIds.flatMap((id) => {
    const { report } = parseReport(task.readText(reportFileOf(id)) ?? "");
    const answer = report && reportData(report, reviewSchema);
    return answer && "data" in answer ? [{ id, ...answer.data }] : [];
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
