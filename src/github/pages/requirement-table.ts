import { type QaIssue, subtasksOf } from "../../task/documents/schemas.ts";
import { hasCheckOfEarlierRun, type Step, type TaskView } from "../../task/view.ts";
import { clipText } from "../../text/clip.ts";
import { inlineCode, inlineText, table } from "../../text/markdown.ts";
import { signOf } from "./plan-graph.ts";

const maxPerCell = 6;
const maxTextBytes = 240;

/** Takes each requirement to the subtasks that build it, their verifiers, and what QA found. */
export function requirementTable(view: TaskView): string | undefined {
  const { spec, steps, qa } = view;
  if (!spec?.requirements.length) return undefined;
  const ids = new Set(spec.requirements.map(({ id }) => id));
  const rowOf = (name: string, own: readonly Step[], findings: readonly QaIssue[]): string[] => [
    name,
    cell(own.map((step) => `${signOf(step)} ${short(step.title)}`)) || "—",
    cell(verifiersOf(own, view)) || (own.length > 0 ? "⚠️ none" : "—"),
    cell(findings.map(findingOf)) || (qa ? "none" : "—"),
  ];
  const issues = qa?.issues ?? [];
  const rows = spec.requirements.map(({ id, description }) =>
    rowOf(
      `**${short(id)}** ${short(description)}`,
      steps.filter(({ requirements }) => requirements.includes(id)),
      issues.filter(({ requirement }) => requirement === id),
    ),
  );
  const otherSteps = steps.filter(({ requirements }) => !requirements.some((id) => ids.has(id)));
  const otherIssues = issues.filter(({ requirement }) => !ids.has(requirement ?? ""));
  if (otherSteps.length + otherIssues.length > 0)
    rows.push(rowOf("_Not tied to a requirement_", otherSteps, otherIssues));
  return table(["Requirement", "Subtasks", "Verifiers", "QA findings"], rows);
}

/** The final check's result for a command wins, unless a step failed it: that step is not in what was checked. */
function verifiersOf(steps: readonly Step[], view: TaskView): string[] {
  const { plan } = view;
  const check = hasCheckOfEarlierRun(view) ? undefined : view.check;
  const own = steps.flatMap(({ verifiers }) => verifiers);
  const planned = (plan ? subtasksOf(plan) : [])
    .filter(({ id }) => steps.some((step) => step.id === id))
    .flatMap(({ verification }) => verification);
  const red = steps.flatMap(({ status, verifiers }) =>
    status === "failed" ? verifiers.filter(({ ok }) => !ok) : [],
  );
  const results = [...red, ...(check?.verifiers ?? []), ...own];
  return [...new Set([...own.map(({ command }) => command), ...planned])].map((command) => {
    const result = results.find((verifier) => verifier.command === command);
    const code = inlineCode(clipText(command, maxTextBytes), { inTable: true });
    return result ? `${result.ok ? "✓" : "✗"} ${code}` : `${code} (not run)`;
  });
}

export function findingOf({ severity, title, file, line }: QaIssue): string {
  const place =
    file && inlineCode(clipText(line ? `${file}:${line}` : file, maxTextBytes), { inTable: true });
  return `**${severity}** ${short(title)}${place ? ` (${place})` : ""}`;
}

function short(text: string): string {
  return inlineText(clipText(text, maxTextBytes));
}

function cell(items: readonly string[]): string {
  const more = items.length > maxPerCell ? [`and ${items.length - maxPerCell} more`] : [];
  return [...items.slice(0, maxPerCell), ...more].join("<br>");
}
