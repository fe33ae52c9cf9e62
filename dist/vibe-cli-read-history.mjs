import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  oneLine,
  shortened,
  withSynced
} from "./vibe-shared-cli-task-row.mjs";
import {
  historiesOf,
  isListed
} from "./vibe-shared-history-history.mjs";
import "./vibe-shared-history-branch-diffs.mjs";
import "./vibe-shared-history-trace.mjs";
import "./vibe-shared-history-all-events.mjs";
import {
  allTasks,
  findTask
} from "./vibe-shared-history-all-tasks.mjs";
import {
  overviewOf,
  timeIn,
  tokensIn
} from "./vibe-shared-history-cost.mjs";
import {
  caveatOn
} from "./vibe-shared-git-code-trees.mjs";
import "./vibe-shared-history-landings.mjs";
import {
  costText,
  timeText,
  tokensText
} from "./vibe-shared-github-pages-verdict.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  loadConfig
} from "./vibe-shared-config-config.mjs";
import {
  print,
  printJson
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-task-records-questions-file.mjs";
import "./vibe-shared-task-records-answer-file.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-task-records-summary-file.mjs";
import "./vibe-shared-run-budget.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-task-run-context.mjs";
import "./vibe-shared-task-records-branch-file.mjs";
import "./vibe-shared-git-trees.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import {
  TaskStore
} from "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import {
  Repository
} from "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import {
  unbroken
} from "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/read/history.ts
async function history(options, reference) {
  const root = projectRootOf(options);
  const store = new TaskStore(root);
  const tasks = reference === void 0 ? allTasks(store) : [findTask(store, reference)];
  const project = await Repository.open(root, { env: process.env });
  const source = { project, config: loadConfig(root).config };
  const histories = await historiesOf(tasks, source);
  const one = reference === void 0 ? void 0 : histories[0];
  const listed = histories.filter((entry) => isListed(entry, options.all ?? false));
  if (options.json) printJson(one ?? listed);
  else if (one && tasks[0]) print(describe(one, await caveatOnCheck(tasks[0], source)));
  else if (listed.length > 0) print(tableOf(listed));
  else print("No task has finished. See the others with: vibe task list --all");
  return 0;
}
async function caveatOnCheck(task, source) {
  try {
    const { check } = await overviewOf(task, source);
    return check ? caveatOn(check) : void 0;
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}
function tableOf(histories) {
  const rows = histories.map(({ number, task, synced, totals, changed_files, cost, last_activity }) => [
    String(number),
    withSynced(task?.status ?? "unreadable", synced),
    String(totals.runs),
    `${changed_files.approximate ? "~" : ""}${changed_files.files.length}`,
    tokensText(tokensIn(totals)),
    timeText(timeIn(totals)),
    costText(cost),
    minuteOf(last_activity),
    shortened(oneLine(task?.title ?? ""))
  ]);
  rows.unshift(["#", "STATUS", "RUNS", "FILES", "TOKENS", "TIME", "COST", "LAST (UTC)", "TITLE"]);
  const widths = rows.reduce(
    (widest, row) => row.map((cell, at) => Math.max(cell.length, widest[at] ?? 0)),
    []
  );
  return [
    ...rows.map(
      (row) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ").trimEnd()
    ),
    ...histories.flatMap(({ number, errors }) => errors.map((error) => `Task ${number}: ${oneLine(error)}`))
  ].join("\n");
}
function describe(entry, caveat) {
  const { task, totals, last_qa: qa, validations_passed: passed } = entry;
  const { source, approximate, files } = entry.changed_files;
  const facts = Object.entries({
    Status: task && withSynced(task.status, entry.synced),
    Tokens: tokensText(tokensIn(totals)),
    Time: timeText(timeIn(totals)),
    Cost: costText(entry.cost),
    QA: qa && `${qa.verdict.replace("_", " ")} in round ${qa.round}. ${qa.summary}`,
    Validation: passed !== null && `${passed ? "passed" : "failed"}${caveat ? ` (${caveat})` : ""}`
  }).flatMap(([name, value]) => value ? `${`${name}:`.padEnd(12)}${value}` : []);
  return [
    [`Task ${entry.number}: ${task?.title ?? "unreadable"}`, ...facts],
    ...entry.runs.map((run) => describeRun(run, totals)),
    files.length > 0 && [
      `Changed files, from the ${source.kind.replace("_", " ")}${approximate ? " (approximate)" : ""}:`,
      ...files.map(
        ({ status, path, old_path }) => `${status.padEnd(10)}${old_path ? `${old_path} \u2192 ` : ""}${path}`
      )
    ],
    entry.errors.length > 0 && ["Errors:", ...entry.errors]
  ].flatMap((lines) => lines ? lines.map(unbroken).join("\n  ") : []).join("\n\n");
}
function describeRun(run, { active_since }) {
  const complete = run.totals_known;
  const tokens = tokensText(tokensIn({ ...run, complete }));
  const time = timeText({
    ms: run.active_ms,
    since: run.state === "running" ? active_since : null,
    complete
  });
  const resumes = run.resumes > 0 ? `, resumes: ${run.resumes}` : "";
  return [
    `Run ${run.run.slice(0, 8)}, ${minuteOf(run.started_at)} UTC: ${run.status ?? run.state}, tokens: ${tokens}, time: ${time}${resumes}`,
    ...run.phases.map(
      ({ phase, success, summary }) => `${phase.padEnd(10)}${success === null ? "unfinished" : success ? "ok" : "failed"}  ${summary}`.trimEnd()
    ),
    ...run.commits.map(({ commit, message }) => `${commit.slice(0, 8)}  ${message}`),
    ...run.merged ? [`Merged into ${run.merged.base} as ${run.merged.commit.slice(0, 8)}`] : [],
    ...run.pending_approval ? [`Waits for approval of the ${run.pending_approval}`] : [],
    ...run.last_error ? [`Reason: ${run.last_error}`] : []
  ];
}
function minuteOf(time) {
  return time ? new Date(time).toISOString().slice(0, 16).replace("T", " ") : "";
}
export {
  history
};
