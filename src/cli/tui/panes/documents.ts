import { type OldReason, oldTexts } from "../../../history/figures.ts";
import { type Plan, type QaReport, type Spec, subtasksOf } from "../../../task/documents/schemas.ts";
import { bulleted, type Line, paragraphs, prose, titled } from "../lines.ts";

export function specLines({ summary, requirements, context, body }: Spec): Line[] {
  return paragraphs(
    [{ text: "Spec", tone: "heading" }, ...prose(summary, "  ")],
    requirements.flatMap(({ id, description, acceptance }) => [
      { text: description, lead: `  ${id}  ` },
      ...bulleted(acceptance, "      - "),
    ]),
    titled("Findings", bulleted(context.findings)),
    titled("Assumptions", bulleted(context.assumptions)),
    titled("Relevant files", bulleted(context.relevant_files)),
    titled("Notes", prose(body, "  ")),
  );
}

export function planLines(plan: Plan): Line[] {
  const subtasks = subtasksOf(plan);
  const numberOf = (id: string): string => String(subtasks.findIndex((other) => other.id === id) + 1 || id);
  return paragraphs(
    [{ text: "Plan", tone: "heading" }, ...prose(plan.approach, "  ")],
    ...subtasks.map(({ title, description, files, depends_on, verification }, at): Line[] => [
      { text: title, lead: `  ${at + 1}. `, tone: "heading" },
      ...prose(description, "     "),
      ...prose(files.join(", "), "     Files: "),
      ...prose(depends_on.map(numberOf).join(", "), "     After: "),
      ...(verification.length > 0
        ? bulleted(verification, "     $ ")
        : prose("It has no verifier.", "     ", "warning")),
    ]),
  );
}

export function reviewLines({ round, verdict, summary, issues }: QaReport, old: OldReason | null): Line[] {
  const age = old ? ` (${oldTexts[old]})` : "";
  return [
    { text: `The reviewing agent, round ${round}${age}: ${verdict.replace("_", " ")}`, tone: "heading" },
    ...prose(summary, "  "),
    ...issues.flatMap(({ severity, title, detail, file, line }): Line[] => [
      { text: `${severity}: ${title}${file ? ` (${file}${line ? `:${line}` : ""})` : ""}`, lead: "  - " },
      ...prose(detail, "    ", "quiet"),
    ]),
  ];
}
