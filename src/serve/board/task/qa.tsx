import type { VNode } from "preact";
import { oldTexts } from "../../../history/figures.ts";
import type { Overview } from "../../../history/overview.ts";
import type { QaReport } from "../../../task/documents/schemas.ts";
import { Badge, Fold, Panel, words } from "../parts.tsx";
import { Markdown } from "./markdown.tsx";

export function QaPanel({
  reports,
  overview,
}: {
  reports: readonly QaReport[];
  overview: Overview;
}): VNode | null {
  const [last, ...earlier] = reports.toReversed();
  if (!last) return null;
  const { qa_old: old, verdict } = overview;
  // As on the pull request, an approval never outweighs a red verifier.
  const isOutweighed = last.verdict === "approved" && (!verdict || verdict.conclusion === "failure");
  return (
    <Panel title="QA">
      <h3 class="line">
        Round {last.round} <Badge status={last.verdict} tone={old || isOutweighed ? "plain" : undefined} />
        {old && <small class="quiet">{oldTexts[old]}</small>}
      </h3>
      <Report report={last} />
      <div class="rest">
        {earlier.map((report) => (
          <Fold key={report.round} summary={`Earlier: round ${report.round}, ${words(report.verdict)}`}>
            <Report report={report} />
          </Fold>
        ))}
      </div>
    </Panel>
  );
}

function Report({ report: { summary, issues } }: { report: QaReport }): VNode {
  return (
    <>
      <Markdown text={summary} />
      {issues.map(({ severity, title, detail, file, line, suggested_fix }, index) => (
        <div key={index} class="item">
          <Badge status={severity} />{" "}
          <strong>
            <Markdown text={title} inline />
          </strong>{" "}
          {file && <code class="quiet">{line ? `${file}:${line}` : file}</code>}
          <Markdown text={detail} />
          {suggested_fix && (
            <div class="quiet">
              <small>Suggested fix</small>
              <Markdown text={suggested_fix} />
            </div>
          )}
        </div>
      ))}
    </>
  );
}
