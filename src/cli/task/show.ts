import { lstatSync } from "node:fs";
import { join } from "node:path";
import { type Config, defaultConfig, loadConfig } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { findTask } from "../../history/all-tasks.ts";
import { caveatOn, costText, oldTexts, timeText, tokensText } from "../../history/figures.ts";
import { type Overview, overviewOf, type ShownCheck } from "../../history/overview.ts";
import type { ShownStep } from "../../history/shown-steps.ts";
import type { ShownVerifier } from "../../history/shown-verifiers.ts";
import { nextInTerminal } from "../../run/kinds/kinds.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { summaryFile } from "../../task/records/summary-file.ts";
import { TaskStore } from "../../task/store.ts";
import { type TaskView, viewOf } from "../../task/view.ts";
import { describeEvidence } from "../evidence.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";
import { oneLine, openForReading, shortened, statusText } from "./row.ts";

const maxFailures = 10;
const maxOutputLines = 5;

export async function taskShow(options: GlobalOptions, reference: string): Promise<number> {
  const root = projectRootOf(options);
  const directory = findTask(new TaskStore(root), reference);
  const view = viewOf(directory);
  // A task can be read even where the config or git is broken.
  const [config = defaultConfig, project] = await Promise.all([
    configAt(root).catch(unlessDefect),
    openForReading(root).catch(unlessDefect),
  ]);
  const overview = await overviewOf(directory, { config, project }, view);
  if (!options.json) {
    print(describe(overview, view, directory));
    return 0;
  }
  const { task, number, name, state, running, synced, cost, tokens, time } = overview;
  const { run, spec, plan } = view;
  const documents = { run, spec, plan, qa_reports: directory.readQaReports() };
  printJson({ task, number, name, state, running, synced, cost, tokens, time, ...documents });
  return 0;
}

async function configAt(root: string): Promise<Config> {
  return loadConfig(root).config;
}

function unlessDefect(error: unknown): undefined {
  if (!(error instanceof UserError)) throw error;
}

function describe(overview: Overview, view: TaskView, directory: TaskDirectory): string {
  const { task, state, synced, steps, check, verifiers, runs, qa_old } = overview;
  const { run, spec, qa } = view;
  // A directory that came by git may hold only the documents for people.
  const summary = run ? undefined : directory.read(summaryFile);
  const facts = Object.entries({
    Status: statusText(overview),
    Reason: run?.last_error,
    Cost: runs > 0 && `${costText(overview.cost)}${runs > 1 ? ` over ${runs} runs` : ""}`,
    Tokens: runs > 0 && tokensText(overview.tokens),
    Time: runs > 0 && timeText(overview.time),
    Complexity: task.complexity,
    Labels: task.labels.join(", "),
    Issue: task.source.kind === "issue" && task.source.reference,
    Branch: task.branch,
    Files: synced ? `${synced.remote} ${synced.ref}` : `.vibe/tasks/${view.name}`,
    Records: summary && `git fetch origin ${summary.records}`,
  }).flatMap(([name, value]) => (value ? `${`${name}:`.padEnd(12)}${value}` : []));
  const next = state.name !== "done" && nextInTerminal(directory, state);
  const failures = verifiers.filter(({ outcome, old }) => outcome === "failed" && !old);
  return [
    ...failures.slice(0, maxFailures).map((failure) => describeFailure(failure, view)),
    failures.length > maxFailures && `And ${failures.length - maxFailures} more verifiers failed.`,
    check && describeCheck(check),
    section(`Task ${overview.number}: ${oneLine(task.title)}`, facts),
    task.description,
    view.answer && `Answer: ${view.answer.text}`,
    spec &&
      section(
        `Spec: ${spec.summary}`,
        spec.requirements.map(({ id, description }) => `${id}  ${oneLine(description)}`),
      ),
    steps.length > 0 &&
      section(
        view.plan ? "Subtasks:" : "Cuts:",
        steps.map((step) => describeStep(step, verifiers)),
      ),
    qa &&
      section(
        `QA, round ${qa.round}${qa_old ? ` (${oldTexts[qa_old]})` : ""}: ${qa.verdict.replace("_", " ")}. ${qa.summary}`,
        qa.issues.map(({ severity, title }) => `${severity.padEnd(12)}${oneLine(title)}`),
      ),
    ...(summary ? documentsIn(directory, summary.qa?.round) : []),
    next && `Next: ${next}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function documentsIn(directory: TaskDirectory, round: number | undefined): string[] {
  // A link could point at any file of this host.
  return ["spec.md", "plan.md", `qa_report_${round}.md`]
    .filter((name) => lstatSync(join(directory.path, name), { throwIfNoEntry: false })?.isFile())
    .map((name) => directory.readText(name)?.trim() ?? "");
}

function describeFailure({ command, step, problems, evidence }: ShownVerifier, { plan }: TaskView): string {
  const place = step ? `${plan ? "subtask" : "cut"} "${shortened(oneLine(step.title))}"` : "the final check";
  const output = evidence.split("\n").filter((line) => line.trim() !== "");
  return section(`Failed in ${place}: ${oneLine(command)}`, [
    ...problems.map(oneLine),
    ...output.slice(-maxOutputLines).map((line) => `| ${shortened(line)}`),
  ]);
}

function describeCheck(check: ShownCheck): string {
  const caveat = caveatOn(check);
  return `Final check${caveat ? ` (${caveat})` : ""}: ${check.old ? `${check.summary}.` : describeEvidence(check)}`;
}

function describeStep(step: ShownStep, verifiers: readonly ShownVerifier[]): string {
  const { id, status, title, attempt, time, cost, note } = step;
  const isUnverified = status === "done" && !verifiers.some((verifier) => verifier.step?.id === id);
  const figures = [attempt > 1 && `attempt ${attempt}`, time && timeText(time), cost && costText(cost)];
  const line = [`${oneLine(title)}${isUnverified ? " (no verifier)" : ""}`, ...figures].filter(Boolean);
  const hasStopped = status === "failed" || status === "skipped";
  return `${status.padEnd(12)}${line.join(" · ")}${hasStopped && note ? `\n${" ".repeat(14)}${oneLine(note)}` : ""}`;
}

function section(heading: string, lines: readonly string[]): string {
  return [heading, ...lines].join("\n  ");
}
