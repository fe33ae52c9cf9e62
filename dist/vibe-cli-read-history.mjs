import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  oneLine,
  shortened
} from "./vibe-shared-cli-task-row.mjs";
import {
  historiesOf,
  isListed
} from "./vibe-shared-history-changes.mjs";
import "./vibe-shared-history-trace.mjs";
import "./vibe-shared-history-all-events.mjs";
import "./vibe-shared-history-task-row.mjs";
import "./vibe-shared-history-landings.mjs";
import "./vibe-shared-task-events-milestone-log.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-task-records-summary-file.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-task-records-evidence-text.mjs";
import {
  TaskStore
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-text-markdown.mjs";
import {
  loadConfig
} from "./vibe-shared-config-config.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-files-folder-names.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-clip.mjs";
import {
  Repository
} from "./vibe-shared-git-repository.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-process-proxy.mjs";
import {
  print,
  printJson,
  unbroken
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/read/history.ts
async function history(options, reference) {
  const root = projectRootOf(options);
  const store = new TaskStore(root);
  const tasks = reference === void 0 ? store.list() : [store.find(reference)];
  const project = await Repository.open(root, { env: process.env });
  const histories = await historiesOf(tasks, { project, config: loadConfig(root).config });
  const one = reference === void 0 ? void 0 : histories[0];
  const listed = histories.filter((entry) => isListed(entry, options.all ?? false));
  if (options.json) printJson(one ?? listed);
  else if (one) print(describe(one));
  else if (listed.length > 0) print(tableOf(listed));
  else print("No task has finished. See the others with: vibe task list --all");
  return 0;
}
function tableOf(histories) {
  const rows = histories.map(({ number, task, totals, changed_files, cost, last_activity }) => [
    String(number),
    task?.status ?? "unreadable",
    String(totals.runs),
    `${changed_files.approximate ? "~" : ""}${changed_files.files.length}`,
    ...spent(totals, totals.complete),
    price(cost),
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
function describe(entry) {
  const { task, totals, last_qa: qa, validations_passed: passed } = entry;
  const { source, approximate, files } = entry.changed_files;
  const [tokens, time] = spent(totals, totals.complete);
  const facts = Object.entries({
    Status: task?.status,
    Tokens: tokens,
    Time: time,
    Cost: price(entry.cost),
    QA: qa && `${qa.verdict.replace("_", " ")} in round ${qa.round}. ${qa.summary}`,
    Validation: passed !== null && (passed ? "passed" : "failed")
  }).flatMap(([name, value]) => value ? `${`${name}:`.padEnd(12)}${value}` : []);
  return [
    [`Task ${entry.number}: ${task?.title ?? "unreadable"}`, ...facts],
    ...entry.runs.map(describeRun),
    files.length > 0 && [
      `Changed files, from the ${source.kind.replace("_", " ")}${approximate ? " (approximate)" : ""}:`,
      ...files.map(
        ({ status, path, old_path }) => `${status.padEnd(10)}${old_path ? `${old_path} \u2192 ` : ""}${path}`
      )
    ],
    entry.errors.length > 0 && ["Errors:", ...entry.errors]
  ].flatMap((lines) => lines ? lines.map(unbroken).join("\n  ") : []).join("\n\n");
}
function describeRun(run) {
  const [tokens, time] = spent(run, run.totals_known);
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
function spent({ usage, active_ms }, isKnown) {
  const tokens = usage.input_tokens + usage.output_tokens;
  const seconds = Math.ceil(active_ms / 1e3);
  const time = seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${seconds % 60}s`;
  const shown = (amount, text) => isKnown ? text : amount > 0 ? `\u2265${text}` : "unknown";
  return [shown(tokens, tokens > 0 ? String(tokens) : "unknown"), shown(seconds, time)];
}
function price(cost) {
  return cost ? `${cost.complete ? "" : "\u2265"}$${cost.amount.toFixed(2)}` : "unknown";
}
function minuteOf(time) {
  return time ? new Date(time).toISOString().slice(0, 16).replace("T", " ") : "";
}
export {
  history
};
