import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  LiveView,
  costSummary
} from "./vibe-shared-cli-run-cost-summary.mjs";
import {
  budgetFlags,
  commandsFromHere,
  limitsGivenBy,
  withFlags
} from "./vibe-shared-cli-run-next-step.mjs";
import {
  describeEvidence
} from "./vibe-shared-cli-evidence.mjs";
import {
  withFlagLimits
} from "./vibe-shared-run-flag-limits.mjs";
import {
  assertNotMerged
} from "./vibe-shared-history-landings.mjs";
import {
  openProject
} from "./vibe-shared-cli-open-project.mjs";
import {
  ensureIgnoreFile
} from "./vibe-shared-task-ignore-file.mjs";
import {
  print,
  printJsonLine,
  tell
} from "./vibe-shared-cli-terminal.mjs";
import {
  nextInTerminal,
  runTask,
  summaryOf
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  withAgent
} from "./vibe-shared-config-agent-choice.mjs";
import {
  answerOf
} from "./vibe-shared-task-records-answer-file.mjs";
import {
  stateOf,
  verifyFile
} from "./vibe-shared-files-lock.mjs";

// src/cli/run/run.ts
function run(options, reference) {
  return runAfter(options, reference, () => {
  });
}
async function runAfter(options, reference, record) {
  const view = new LiveView();
  const opened = await openProject(options.project ?? ".", {
    adjust: (config) => adjusted(config, options),
    onEvent: options.json ? printJsonLine : view.showEvent,
    warn: view.warn
  });
  const task = opened.store.find(reference);
  await assertNotMerged(opened.project, task);
  record(task, opened);
  ensureIgnoreFile(opened.project.root);
  const { resume = false, from, complexity } = options;
  const host = withFlagLimits(opened, {
    given: limitsGivenBy(options),
    resumed: resume ? task : void 0,
    endsBudgetPause: true
  });
  const until = options.dryRun ? "plan" : options.until;
  const summary = summaryOf(
    task,
    await view.during(
      host.config,
      () => runTask(task, { resume, from, until, complexity, withWorktree: true }, host)
    )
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
function adjusted(config, options) {
  const { pipeline } = config;
  return {
    ...withAgent(config, options),
    pipeline: {
      ...pipeline,
      workspace: options.workspace ?? pipeline.workspace,
      auto_merge: options.autoMerge ?? pipeline.auto_merge
    }
  };
}
function commandsAfter(task, state, options) {
  const commands = commandsFromHere(task);
  const { agent, model, autoMerge, workspace, until, dryRun, json } = options;
  const shared = { agent, model, "auto-merge": autoMerge, ...budgetFlags(task), json };
  const stop = state.name === "stopped_as_asked" ? {} : { until, "dry-run": dryRun };
  return {
    ...commands,
    resume: commands.resume && withFlags(commands.resume, { workspace, ...stop, ...shared }),
    answer: commands.answer && withFlags(commands.answer, shared),
    fix: commands.fix && withFlags(commands.fix, shared)
  };
}
function describe(task, { run_id, final_status, run_status, last_error, worktree }, cost, next) {
  const state = stateOf(task);
  const check = task.read(verifyFile);
  const status = run_status === "paused" ? "paused" : final_status;
  const answer = answerOf(task, run_id);
  return [
    answer && `
${answer.text}`,
    check && `
${describeEvidence(check)}`,
    `
Task ${task.name} ${status === "failed" ? "has" : "is"} ${status}.`,
    state.name !== "concerns" && last_error,
    `Cost:  ${cost}`,
    `Files: ${task.path}`,
    worktree && `Code:  ${worktree}`,
    next && final_status !== "done" && `Next:  ${next}`
  ].filter(Boolean).join("\n");
}

export {
  run,
  runAfter
};
