import { withoutDirectives } from "../../git/commit-message.ts";
import { folderOf } from "../../task/directory.ts";
import type { TaskView } from "../../task/view.ts";
import { clipMarkdown, clipText } from "../../text/clip.ts";
import { inlineText } from "../../text/markdown.ts";
import { type Links, listOf, paragraphs, prose, purposeOf, reportParts } from "./report.ts";
import { type BodyForm, type BodyPart, fillForm, slotsIn } from "./template.ts";
import { reportsSection } from "./worker-reports.ts";

// Less than GitHub's limit, to leave room for a template and for what people add.
const maxReportBytes = 48_000;
const maxPartBytes = 9000;
const maxItemBytes = 400;
const maxWorkerReportBytes = 1200;

const planCommands =
  "Comment `/vibe fix <text>` for a change, `/vibe run` to go on after a stop, or `/vibe help` for all commands.";

export interface BodyFacts {
  links: Links | undefined;
  /** An issue's reference. */
  closes?: string;
  /** Says whose pull request it is. */
  marker?: string;
  form?: BodyForm;
  /** Which of the repository's tools would trip over the task's records. Markdown. */
  ignoreNotice?: string;
}

/** Vibe's section of a pull request: the verdict, what changed and why, what was assumed, and the evidence. */
export function pullRequestBody(
  view: TaskView,
  { links, closes, marker, form, ignoreNotice }: BodyFacts,
): string {
  const safe = (markdown: string, maxBytes: number = maxPartBytes): string =>
    clipMarkdown(harmless(markdown), maxBytes, `\`${folderOf(view.name)}\``);
  const list = (items: readonly string[]): string =>
    listOf(items.map((item) => inlineText(clipText(item, maxItemBytes))));
  const { spec, plan, claims, task } = view;
  const report = reportParts(view, links);
  // A report begins with its worker's claim.
  const reports = reportsSection(view, maxPartBytes - 500, maxWorkerReportBytes);
  const told = {
    verdict: safe(report.verdict, maxReportBytes / 3),
    what: safe(reports || paragraphs(prose(plan?.approach ?? ""), list([...new Set(claims)]))),
    // A trivial task has no spec.
    why: safe(purposeOf(view) || inlineText(task.title)),
    assumed: safe(list(spec?.context.assumptions ?? [])),
  };
  const parts = {
    ...told,
    evidence: safe(report.evidence, maxReportBytes - Buffer.byteLength(Object.values(told).join(""))),
    closes: closes ? `Closes ${closes}` : "",
  };

  const slots = form ? slotsIn(form) : [];
  const titles = {
    what: claims.length > 0 || reports ? "What changed" : "The plan",
    why: "Why",
    assumed: "Assumed",
    evidence: "Evidence",
  };
  const titled = (name: keyof typeof titles): string =>
    parts[name] && `**${titles[name]}**\n\n${parts[name]}`;
  const homeless = (name: BodyPart): boolean => !slots.includes(name);
  const account = paragraphs(homeless("why") && titled("why"), titled("assumed"));
  const rest = paragraphs(
    homeless("verdict") && parts.verdict,
    homeless("what") && paragraphs(titled("what"), account),
    homeless("evidence") && titled("evidence"),
    ignoreNotice && `⚠️ ${ignoreNotice}`,
    // Only a job's pull request has a marker, and state to steer.
    view.kind === "plan" && marker && planCommands,
    report.footer,
    homeless("closes") && parts.closes,
    marker,
  );
  if (!form) return rest;
  return fillForm(form, { ...parts, what: paragraphs(parts.what, account), rest });
}

function harmless(markdown: string): string {
  return (
    withoutDirectives(markdown)
      // Code is quoted as it is, and so could hold what looks like one of Vibe's markers.
      .replaceAll("<!-- vibe:", "<!-- vibe\u200b:")
      // An agent's list must not pass for a checklist that a person has ticked.
      .replace(/^((?:[ >]*(?:[-*+]|\d+[.)]) )+ *)\[([ x])\]/gim, "$1($2)")
  );
}
