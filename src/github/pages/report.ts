import { tokensOf } from "../../run/budget.ts";
import { summariseProof } from "../../task/records/proof.ts";
import { renderEvidence } from "../../task/records/verify-file.ts";
import { states } from "../../task/state/state.ts";
import { hasCheckOfEarlierRun, type Step, type TaskView } from "../../task/view.ts";
import { clipMarkdown } from "../../text/clip.ts";
import { costText, tokensText } from "../../text/figures.ts";
import { blockText, inlineCode, inlineText, table } from "../../text/markdown.ts";
import { branchNotices } from "./branch-notices.ts";
import { changedVerifiers } from "./changed-verifiers.ts";
import { foremost, planGraph } from "./plan-graph.ts";
import { findingOf, requirementTable } from "./requirement-table.ts";
import { headlineOf, verificationOf } from "./verdict.ts";
import { reportsSection } from "./worker-reports.ts";

/** The address of a file in the task directory, or undefined if that file was not published. */
export type Links = (file: string) => string | undefined;

const maxRows = 40;
const maxListed = 10;
const maxProseBytes = 8000;
const maxReportsBytes = 24_000;

export function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Why the run stopped, if the headline does not already say. */
export function reasonOf({ state, run }: TaskView): string | undefined {
  return ["gate", "running", "concerns"].includes(state.name) ? undefined : (run?.last_error ?? undefined);
}

export function verdictLine(view: TaskView): string {
  return `${states[view.state.name].icon} **${headlineOf(view)}.**`;
}

/** What the verdict rests on, a sentence each. */
export function factsOf(view: TaskView): string[] {
  const { qa } = view;
  const verification = verificationOf(hasCheckOfEarlierRun(view) ? { ...view, check: undefined } : view);
  const count = qa?.issues.length;
  const findings = count ? `, with ${count} ${count === 1 ? "finding" : "findings"}` : "";
  return [
    ...(verification ? [`${inlineText(verification.title)}.`] : []),
    ...(qa ? [`QA: ${qa.verdict.replace("_", " ")}${findings}.`] : []),
  ];
}

/** The evidence on a task, verdict first: a check's summary, and a job's. */
export function reportOf(view: TaskView, links: Links | undefined): string {
  const { verdict, evidence, footer } = reportParts(view, links);
  return paragraphs(verdict, purposeOf(view), evidence, reportsSection(view, maxReportsBytes), footer);
}

export function prose(text: string): string {
  return clipMarkdown(blockText(text), maxProseBytes, "the task's files");
}

export function purposeOf({ spec, kind, task }: TaskView): string {
  return prose(spec?.summary ?? (kind === "plan" ? task.description : ""));
}

export function reportParts(
  view: TaskView,
  links: Links | undefined,
): Record<"verdict" | "evidence" | "footer", string> {
  const { qa, steps, check } = view;
  const reason = reasonOf(view);
  const requirements = requirementTable(view);
  const verdict = paragraphs(
    [verdictLine(view), ...factsOf(view)].join(" "),
    reason && prose(reason),
    ...branchNotices(view),
    hasCheckOfEarlierRun(view) ? "The last final check is of an earlier run." : proofOf(view),
    qa && check && view.reviewedTree !== check.tree && "⚠️ The code has changed since QA reviewed it.",
  );
  const evidence = paragraphs(
    changedVerifiers(view),
    requirements ?? listOf(qa?.issues.map(findingOf) ?? []),
    steps.length > 1 && planGraph(steps),
    // Beside the requirements, the steps are worth a table only if one needs explaining.
    (requirements ? steps.some(({ status }) => status === "failed") : steps.length > 0) &&
      stepTable({ ...view, steps: foremost(steps, maxRows) }),
    steps.length > maxRows && `The plan has ${steps.length} steps in all.`,
  );
  return { verdict, evidence, footer: footerOf(view, links) };
}

function proofOf({ check }: TaskView): string | undefined {
  if (!check) return undefined;
  const { proof, concerns } = check;
  // The first release stored no list of the tests that prove a change.
  const isListed = proof?.result === "fails_without" && proof.failures.length > 0;
  const sign = proof?.result === "fails_without" ? "🧪" : "⚠️";
  const warnings = (proof?.warnings ?? [])
    .filter((warning) => !concerns.some(({ file }) => file === warning.file))
    .map(({ file, line, message }) => `⚠️ ${inlineCode(`${file}:${line}`)} ${inlineText(message)}`);
  return paragraphs(
    ...renderEvidence(check, maxListed),
    proof && !isListed && `${sign} **Proof:** ${inlineText(summariseProof(proof))}`,
    listOf(warnings),
  );
}

export function listOf(items: readonly string[]): string {
  const more = items.length > maxListed ? [`and ${items.length - maxListed} more`] : [];
  return [...items.slice(0, maxListed), ...more].map((item) => `- ${item}`).join("\n");
}

export function stepTable({ steps, kind }: TaskView): string {
  const verifiersOf = ({ verifiers }: Step): string =>
    verifiers
      .map(({ command, ok }) => `${ok ? "✓" : "✗"} ${inlineCode(command, { inTable: true })}`)
      .join("<br>");
  const rows = steps.map((step) => [
    inlineText(step.title),
    inlineText(
      step.status === "done" ? step.note || "done" : `${step.status.replace("_", " ")}. ${step.note}`,
    ),
    String(step.attempts),
    verifiersOf(step),
  ]);
  return table(
    [kind === "issue" ? "Subtask" : "Cut", "State", "Attempts", "Verifiers, in its own checkout"],
    rows,
  );
}

function footerOf(view: TaskView, links: Links | undefined): string {
  const files = {
    Spec: "spec.md",
    Plan: "plan.md",
    "QA report": `qa_report_${view.qa?.round}.md`,
    "Final check": "verify.md",
  };
  const linked = Object.entries(files).flatMap(([name, file]) =>
    links?.(file) ? `[${name}](${links(file)})` : [],
  );
  return [...linked, ...spendingOf(view)].join(" · ");
}

/** The cost is of all runs, as in `vibe history`. Tokens and time are the last run's. */
function spendingOf({ run, spent: { cost, runs, lacksTokens } }: TaskView): string[] {
  if (!run) return [];
  const amount = tokensOf(run);
  const tokens = amount > 0 ? [`${tokensText({ amount, complete: !lacksTokens })} tokens`] : [];
  const time = durationOf(run.active_ms);
  if (runs <= 1) return [...tokens, ...(cost ? [costText(cost)] : []), time];
  return [
    ...(cost ? [`${costText(cost)} over ${runs} runs`] : []),
    `${[...tokens, time].join(" and ")} in the last run`,
  ];
}

function durationOf(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
