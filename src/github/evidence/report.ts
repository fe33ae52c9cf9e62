import type { Step, TaskView } from "../../history/task-view.ts";
import { tokensOf } from "../../run/budget.ts";
import { blockText, inlineCode, inlineText, table } from "../../store/markdown.ts";
import { headlineOf, standingOf, verificationOf } from "./verdict.ts";

/** The address of a file in the task directory, or undefined if that file was not published. */
export type Links = (file: string) => string | undefined;

const icons = { working: "⏳", ready: "✅", unchanged: "☑️", paused: "⏸️", failed: "❌", cancelled: "🚫" };

export function paragraphs(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function verdictLine(view: TaskView): string {
  return `${icons[standingOf(view)]} **${headlineOf(view)}.**`;
}

/** The evidence on a task, verdict first: a pull request's body, and a job's summary. */
export function reportOf(view: TaskView, links: Links | undefined): string {
  const { run, qa, spec, task } = view;
  const verification = verificationOf(view);
  const facts = [verification && `${verification.title}.`, qa && `QA: ${qa.verdict.replace("_", " ")}.`];
  return paragraphs(
    [verdictLine(view), ...facts].filter(Boolean).join(" "),
    run?.last_error && blockText(run.last_error),
    blockText(spec?.summary ?? (view.isPlan ? task.description : "")),
    view.steps.length > 0 && stepTable(view),
    footerOf(view, links),
  );
}

export function stepTable({ steps, isPlan }: TaskView): string {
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
  return table([isPlan ? "Cut" : "Subtask", "State", "Attempts", "Verifiers, in its own checkout"], rows);
}

function footerOf({ run, qa, costUsd }: TaskView, links: Links | undefined): string {
  const files = {
    Spec: "spec.md",
    Plan: "plan.md",
    "QA report": `qa_report_${qa?.round}.md`,
    "Final check": "verify.md",
  };
  const linked = Object.entries(files).flatMap(([name, file]) =>
    links?.(file) ? `[${name}](${links(file)})` : [],
  );
  const spent = run && [
    ...(tokensOf(run) > 0 ? [`${tokensOf(run).toLocaleString("en-US")} tokens`] : []),
    ...(costUsd === undefined ? [] : [`$${costUsd.toFixed(2)}`]),
    durationOf(run.active_ms),
  ];
  return [...linked, ...(spent ?? [])].join(" · ");
}

function durationOf(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
