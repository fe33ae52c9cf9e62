import { withoutDirectives } from "../../git/commit-message.ts";
import { folderOf } from "../../task/directory.ts";
import type { TaskView } from "../../task/view.ts";
import { clipMarkdown } from "../../text/clip.ts";
import { type Links, paragraphs, reportOf } from "./report.ts";

// Less than GitHub's limit, to leave room for what people add.
const maxReportBytes = 50_000;

/** Vibe's section of a pull request. `closes` is an issue's reference, and `marker` says whose it is. */
export function pullRequestBody(
  view: TaskView,
  { links, closes, marker }: { links: Links | undefined; closes?: string; marker?: string },
): string {
  // Code is quoted as it is, and so could hold what looks like one of Vibe's markers.
  const report = withoutDirectives(reportOf(view, links)).replaceAll("<!-- vibe:", "<!-- vibe\u200b:");
  return paragraphs(
    clipMarkdown(report, maxReportBytes, `\`${folderOf(view.name)}\``),
    closes && `Closes ${closes}`,
    marker,
  );
}
