import { loadConfig } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { Repository } from "../../git/repository.ts";
import { allTasks, findTask } from "../../history/all-tasks.ts";
import { caveatOn, costText, timeText, tokensText } from "../../history/figures.ts";
import { historiesOf, isListed, type TaskHistory } from "../../history/history.ts";
import { type OverviewSource, overviewOf } from "../../history/overview.ts";
import type { PastRun } from "../../history/runs.ts";
import { type Totals, timeIn, tokensIn } from "../../history/totals.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { TaskStore } from "../../task/store.ts";
import { unbroken } from "../../text/printable.ts";
import { projectRootOf } from "../project-root.ts";
import { oneLine, shortened, withSynced } from "../task/row.ts";
import { type GlobalOptions, print, printJson } from "../terminal.ts";

export async function history(
  options: GlobalOptions & { all?: boolean },
  reference?: string,
): Promise<number> {
  const root = projectRootOf(options);
  const store = new TaskStore(root);
  const tasks = reference === undefined ? allTasks(store) : [findTask(store, reference)];
  const project = await Repository.open(root, { env: process.env });
  const source = { project, config: loadConfig(root).config };
  const histories = await historiesOf(tasks, source);
  const one = reference === undefined ? undefined : histories[0];
  const listed = histories.filter((entry) => isListed(entry, options.all ?? false));
  if (options.json) printJson(one ?? listed);
  else if (one && tasks[0]) print(describe(one, await caveatOnCheck(tasks[0], source)));
  else if (listed.length > 0) print(tableOf(listed));
  else print("No task has finished. See the others with: vibe task list --all");
  return 0;
}

async function caveatOnCheck(task: TaskDirectory, source: OverviewSource): Promise<string | undefined> {
  try {
    const { check } = await overviewOf(task, source);
    return check ? caveatOn(check) : undefined;
  } catch (error) {
    // A damaged task still has a history.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function tableOf(histories: readonly TaskHistory[]): string {
  const rows = histories.map(({ number, task, synced, totals, changed_files, cost, last_activity }) => [
    String(number),
    withSynced(task?.status ?? "unreadable", synced),
    String(totals.runs),
    `${changed_files.approximate ? "~" : ""}${changed_files.files.length}`,
    tokensText(tokensIn(totals)),
    timeText(timeIn(totals)),
    costText(cost),
    minuteOf(last_activity),
    shortened(oneLine(task?.title ?? "")),
  ]);
  rows.unshift(["#", "STATUS", "RUNS", "FILES", "TOKENS", "TIME", "COST", "LAST (UTC)", "TITLE"]);
  const widths = rows.reduce<number[]>(
    (widest, row) => row.map((cell, at) => Math.max(cell.length, widest[at] ?? 0)),
    [],
  );
  return [
    ...rows.map((row) =>
      row
        .map((cell, at) => cell.padEnd(widths[at] ?? 0))
        .join("  ")
        .trimEnd(),
    ),
    ...histories.flatMap(({ number, errors }) => errors.map((error) => `Task ${number}: ${oneLine(error)}`)),
  ].join("\n");
}

function describe(entry: TaskHistory, caveat: string | undefined): string {
  const { task, totals, last_qa: qa, validations_passed: passed } = entry;
  const { source, approximate, files } = entry.changed_files;
  const facts = Object.entries({
    Status: task && withSynced(task.status, entry.synced),
    Tokens: tokensText(tokensIn(totals)),
    Time: timeText(timeIn(totals)),
    Cost: costText(entry.cost),
    QA: qa && `${qa.verdict.replace("_", " ")} in round ${qa.round}. ${qa.summary}`,
    Validation: passed !== null && `${passed ? "passed" : "failed"}${caveat ? ` (${caveat})` : ""}`,
  }).flatMap(([name, value]) => (value ? `${`${name}:`.padEnd(12)}${value}` : []));
  return [
    [`Task ${entry.number}: ${task?.title ?? "unreadable"}`, ...facts],
    ...entry.runs.map((run) => describeRun(run, totals)),
    files.length > 0 && [
      `Changed files, from the ${source.kind.replace("_", " ")}${approximate ? " (approximate)" : ""}:`,
      ...files.map(
        ({ status, path, old_path }) => `${status.padEnd(10)}${old_path ? `${old_path} → ` : ""}${path}`,
      ),
    ],
    entry.errors.length > 0 && ["Errors:", ...entry.errors],
  ]
    .flatMap((lines) => (lines ? lines.map(unbroken).join("\n  ") : []))
    .join("\n\n");
}

function describeRun(run: PastRun, { active_since }: Totals): string[] {
  const complete = run.totals_known;
  const tokens = tokensText(tokensIn({ ...run, complete }));
  const time = timeText({
    ms: run.active_ms,
    since: run.state === "running" ? active_since : null,
    complete,
  });
  const resumes = run.resumes > 0 ? `, resumes: ${run.resumes}` : "";
  return [
    `Run ${run.run.slice(0, 8)}, ${minuteOf(run.started_at)} UTC: ${run.status ?? run.state}, tokens: ${tokens}, time: ${time}${resumes}`,
    ...run.phases.map(({ phase, success, summary }) =>
      `${phase.padEnd(10)}${success === null ? "unfinished" : success ? "ok" : "failed"}  ${summary}`.trimEnd(),
    ),
    ...run.commits.map(({ commit, message }) => `${commit.slice(0, 8)}  ${message}`),
    ...(run.merged ? [`Merged into ${run.merged.base} as ${run.merged.commit.slice(0, 8)}`] : []),
    ...(run.pending_approval ? [`Waits for approval of the ${run.pending_approval}`] : []),
    ...(run.last_error ? [`Reason: ${run.last_error}`] : []),
  ];
}

function minuteOf(time: string | null): string {
  return time ? new Date(time).toISOString().slice(0, 16).replace("T", " ") : "";
}
