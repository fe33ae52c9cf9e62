import { withAgent } from "../../config/agent-choice.ts";
import type { Config } from "../../config/config.ts";
import type { Phase } from "../../config/phases.ts";
import { assertNotMerged } from "../../history/merged-tasks.ts";
import { withFlagLimits } from "../../run/flag-limits.ts";
import type { Host } from "../../run/host/host.ts";
import { runTask } from "../../run/kinds/issue/run-task.ts";
import { type RunSummary, summaryOf } from "../../run/kinds/issue/summary.ts";
import { nextInTerminal } from "../../run/kinds/kinds.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import type { Complexity } from "../../task/documents/schemas.ts";
import { ensureIgnoreFile } from "../../task/ignore-file.ts";
import { answerOf } from "../../task/records/answer-file.ts";
import { verifyFile } from "../../task/records/verify-file.ts";
import type { MoveCommands } from "../../task/state/advice.ts";
import { stateOf } from "../../task/state/read-state.ts";
import type { TaskState } from "../../task/state/state.ts";
import { describeEvidence } from "../evidence.ts";
import { openProject } from "../open-project.ts";
import { type GlobalOptions, print, printJsonLine, tell } from "../terminal.ts";
import { costSummary } from "./cost-summary.ts";
import { LiveView } from "./live-view.ts";
import { type BudgetFlags, budgetFlags, commandsFromHere, limitsGivenBy, withFlags } from "./next-step.ts";

export interface RunOptions extends GlobalOptions, BudgetFlags {
  resume?: boolean;
  from?: Phase;
  until?: Phase;
  dryRun?: boolean;
  complexity?: Complexity;
  agent?: string;
  model?: string;
  workspace?: Config["pipeline"]["workspace"];
  autoMerge?: boolean;
}

export function run(options: RunOptions, reference: string): Promise<number> {
  return runAfter(options, reference, () => {});
}

/** `record` first writes down what a person has said. */
export async function runAfter(
  options: RunOptions,
  reference: string,
  record: (task: TaskDirectory, host: Host) => void,
): Promise<number> {
  const view = new LiveView();
  const opened = await openProject(options.project ?? ".", {
    adjust: (config) => adjusted(config, options),
    onEvent: options.json ? printJsonLine : view.showEvent,
    warn: view.warn,
  });
  const task = opened.store.find(reference);
  await assertNotMerged(opened.project, task);
  record(task, opened);
  ensureIgnoreFile(opened.project.root);
  const { resume = false, from, complexity } = options;
  const host = withFlagLimits(opened, {
    given: limitsGivenBy(options),
    resumed: resume ? task : undefined,
    endsBudgetPause: true,
  });
  const until = options.dryRun ? "plan" : options.until;
  const summary = summaryOf(
    task,
    await view.during(host.config, () =>
      runTask(task, { resume, from, until, complexity, withWorktree: true }, host),
    ),
  );
  const state = stateOf(task);
  const next = nextInTerminal(task, state, commandsAfter(task, state, options));
  if (!options.json) print(describe(task, summary, await costSummary(task, host.config), next));
  else {
    printJsonLine(summary);
    if (state.name === "cancelled") tell(`Next:  ${next}`);
  }
  return summary.exit_code;
}

function adjusted(config: Config, options: RunOptions): Config {
  const { pipeline } = config;
  return {
    ...withAgent(config, options),
    pipeline: {
      ...pipeline,
      workspace: options.workspace ?? pipeline.workspace,
      auto_merge: options.autoMerge ?? pipeline.auto_merge,
    },
  };
}

/** The commands that go on as this one was told to. */
function commandsAfter(task: TaskDirectory, state: TaskState, options: RunOptions): MoveCommands {
  const commands = commandsFromHere(task);
  const { agent, model, autoMerge, workspace, until, dryRun, json } = options;
  const shared = { agent, model, "auto-merge": autoMerge, ...budgetFlags(task), json };
  const stop = state.name === "stopped_as_asked" ? {} : { until, "dry-run": dryRun };
  return {
    ...commands,
    resume: commands.resume && withFlags(commands.resume, { workspace, ...stop, ...shared }),
    answer: commands.answer && withFlags(commands.answer, shared),
    fix: commands.fix && withFlags(commands.fix, shared),
  };
}

function describe(
  task: TaskDirectory,
  { run_id, final_status, run_status, last_error, worktree }: RunSummary,
  cost: string,
  next: string | undefined,
): string {
  const state = stateOf(task);
  const check = task.read(verifyFile);
  const status = run_status === "paused" ? "paused" : final_status;
  const answer = answerOf(task, run_id);
  return [
    answer && `\n${answer.text}`,
    check && `\n${describeEvidence(check)}`,
    `\nTask ${task.name} ${status === "failed" ? "has" : "is"} ${status}.`,
    state.name !== "concerns" && last_error,
    `Cost:  ${cost}`,
    `Files: ${task.path}`,
    worktree && `Code:  ${worktree}`,
    next && final_status !== "done" && `Next:  ${next}`,
  ]
    .filter(Boolean)
    .join("\n");
}
