import { blockText, codeBlock, inlineCode, inlineText } from "../../text/markdown.ts";
import {
  type Plan,
  type QaIssue,
  type QaReport,
  type Requirement,
  type Source,
  type Spec,
  type Subtask,
  type SubtaskStatus,
  subtasksOf,
  type Task,
} from "./schemas.ts";

/** A paragraph, list or section. Those that are empty or absent are left out. */
type Block = string | false | null | undefined;

const markers: Record<SubtaskStatus, string> = {
  pending: "[ ]",
  in_progress: "[~]",
  done: "[x]",
  failed: "[!]",
  skipped: "[-]",
};

export function renderTask(task: Task): string {
  return page(
    `# ${inlineText(task.title) || "Task"}`,
    bullets([
      field("Status", task.status),
      field("Complexity", task.complexity),
      field("Source", describeSource(task.source)),
      field("Labels", task.labels.map(inlineText).join(", ")),
      field("Branch", task.branch && inlineCode(task.branch)),
      field("Created", task.created_at.slice(0, 10)),
    ]),
    section("Description", blockText(task.description)),
  );
}

function describeSource(source: Source): Block {
  if (source.kind === "issue") return `issue ${inlineText(source.reference)}`;
  return source.kind === "derived" && `task ${inlineCode(source.parent)}`;
}

export function renderSpec({ summary, requirements, context, body }: Spec): string {
  return page(
    "# Specification",
    blockText(summary),
    section("Requirements", blocks(requirements.map(renderRequirement)) || "None."),
    section("Relevant files", bullets(context.relevant_files.map((file) => inlineCode(file)))),
    section("Findings", bullets(context.findings.map(inlineText))),
    section("Assumptions", bullets(context.assumptions.map(inlineText))),
    section("Notes", blockText(body)),
  );
}

function renderRequirement({ id, description, kind, priority, acceptance }: Requirement): string {
  const importance = priority === 1 ? "essential" : `priority ${priority}`;
  return blocks([
    `### ${inlineText(id)} (${kind.replace("_", "-")}, ${importance})`,
    blockText(description),
    labelled("Accepted when", bullets(acceptance.map(inlineText))),
  ]);
}

export function renderPlan(plan: Plan): string {
  const subtasks = subtasksOf(plan);
  const done = subtasks.filter((subtask) => subtask.status === "done");
  const titles = new Map(subtasks.map((subtask) => [subtask.id, subtask.title]));
  let number = 0;
  return page(
    "# Implementation plan",
    `${done.length}/${subtasks.length} subtasks done.`,
    section("Approach", blockText(plan.approach)),
    ...plan.phases.flatMap((phase, index) => [
      `## Phase ${index + 1}: ${inlineText(phase.name)}`,
      phase.parallel && phase.subtasks.length > 1 && "These subtasks can run in parallel.",
      ...phase.subtasks.map((subtask) => renderSubtask(subtask, ++number, titles)),
    ]),
  );
}

function renderSubtask(subtask: Subtask, number: number, titles: Map<string, string>): string {
  return blocks([
    `### ${markers[subtask.status]} ${number}. ${inlineText(subtask.title)}`,
    bullets([
      field("Status", subtask.status.replace("_", " ")),
      field("Attempts", subtask.attempts > 0 && String(subtask.attempts)),
      field("Depends on", subtask.depends_on.map((id) => inlineText(titles.get(id) ?? id)).join("; ")),
      field("Files", subtask.files.map((file) => inlineCode(file)).join(", ")),
    ]),
    blockText(subtask.description),
    labelled(
      "Verification",
      subtask.verification.length > 0 && codeBlock(subtask.verification.join("\n"), "sh"),
    ),
    labelled("Notes", blockText(subtask.notes)),
  ]);
}

export function renderQaReport({ round, verdict, summary, issues }: QaReport): string {
  return page(
    `# QA report (round ${round})`,
    field("Verdict", pascalCase(verdict)),
    blockText(summary),
    section("Issues", blocks(issues.map(renderIssue)) || "None."),
  );
}

function renderIssue({ severity, title, detail, requirement, file, line, suggested_fix }: QaIssue): string {
  return blocks([
    `### [${pascalCase(severity)}] ${inlineText(title)}`,
    bullets([
      field("Where", file && inlineCode(line ? `${file}:${line}` : file)),
      field("Requirement", requirement && inlineText(requirement)),
    ]),
    blockText(detail),
    labelled("Suggested fix", suggested_fix && blockText(suggested_fix)),
  ]);
}

function pascalCase(name: string): string {
  return name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

function page(...parts: Block[]): string {
  return `${blocks(parts)}\n`;
}

function blocks(parts: Block[]): string {
  return parts.filter(Boolean).join("\n\n");
}

function bullets(items: Block[]): string {
  return items.flatMap((item) => (item ? `- ${item}` : [])).join("\n");
}

function section(title: string, body: Block): Block {
  return body && `## ${title}\n\n${body}`;
}

function labelled(label: string, body: Block): Block {
  return body && `**${label}:**\n\n${body}`;
}

function field(label: string, value: Block): Block {
  return value && `**${label}:** ${value}`;
}
