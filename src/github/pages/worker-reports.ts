import { reviewSchema } from "../../plan/run/review.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { plannedCuts } from "../../task/records/cuts-file.ts";
import type { TaskView, WorkerReport } from "../../task/view.ts";
import { clipMarkdown, clipText } from "../../text/clip.ts";
import { blockText, inlineText } from "../../text/markdown.ts";
import { parseReport } from "../../worker/report.ts";
import { reportData } from "../../worker/report-data.ts";

const maxReports = 30;
const maxStatementBytes = 300;

/** Adds what a plan's workers wrote. Only a page needs it, so `viewOf` does not read it. */
export function withReports(task: TaskDirectory, view: TaskView): TaskView {
  if (view.kind !== "plan") return view;
  const reports = plannedCuts(task).flatMap(({ cut_id, report: file }): WorkerReport[] => {
    const { report } = parseReport((file && task.readText(file)) || "");
    if (!report) return [];
    // The findings of a review have a list of their own, for as long as it is the plan's review.
    const isListed = view.qa && "data" in reportData(report, reviewSchema);
    const body = isListed ? report.body.slice(0, lastJsonFence(report.body)) : report.body;
    return [{ cut: cut_id, statement: report.statement, body: body.trim() }];
  });
  return { ...view, reports };
}

function lastJsonFence(body: string): number | undefined {
  return [...body.matchAll(/^[ \t]*(?:`{3,}|~{3,}) ?json[ \t]*$/gim)].at(-1)?.index;
}

/** The reports as text, each cut to its share of `maxBytes`, and to `maxEach`. */
export function reportsSection(
  { reports = [], name }: TaskView,
  maxBytes: number,
  maxEach: number = maxBytes,
): string {
  const told = reports.filter(({ statement, body }) => statement || body);
  if (told.length === 0) return "";
  const shown = told.slice(0, maxReports);
  const room = Math.floor(maxBytes / shown.length);
  const sections = shown.map(({ cut, statement, body }) => {
    const lead = `**${inlineText(cut)}**${statement && `: ${inlineText(clipText(statement, maxStatementBytes))}`}`;
    const left = Math.min(maxEach, room - Buffer.byteLength(lead) - 20);
    let text = "";
    // Escaping makes a text longer, by how much depends on the text.
    for (let share = left; share >= 40; share = Math.floor(share * 0.7)) {
      text = blockText(clipText(body, share));
      if (Buffer.byteLength(text) <= left) break;
    }
    return [lead, text].filter(Boolean).join("\n\n");
  });
  const whole = `\`.vibe/tasks/${name}/reports\``;
  const more = told.length > shown.length ? [`${told.length - shown.length} more are in ${whole}.`] : [];
  const heading = "**What the workers report**, in their own words, which decide nothing:";
  return [heading, clipMarkdown(sections.join("\n\n"), maxBytes, whole), ...more].join("\n\n");
}
