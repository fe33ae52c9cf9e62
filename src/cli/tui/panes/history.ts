import { costText, timeText, tokensText } from "../../../history/figures.ts";
import type { TaskHistory } from "../../../history/history.ts";
import { timeIn, tokensIn } from "../../../history/totals.ts";
import { aligned } from "../lines.ts";

/** The heading, then a row for each. */
export function historyRows(histories: readonly TaskHistory[]): string[] {
  return aligned([
    ["#", "STATUS", "RUNS", "FILES", "TOKENS", "TIME", "COST", "TITLE"],
    ...histories.map(({ number, task, totals, changed_files, cost, errors }) => [
      String(number),
      task?.status ?? "unreadable",
      String(totals.runs),
      `${changed_files.approximate ? "~" : ""}${changed_files.files.length}`,
      tokensText(tokensIn(totals)),
      timeText(timeIn(totals)),
      costText(cost),
      task?.title ?? errors.join(" "),
    ]),
  ]);
}
