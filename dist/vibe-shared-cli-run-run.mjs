import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  progressLine
} from "./vibe-shared-run-host-progress.mjs";
import {
  ensureIgnoreFile
} from "./vibe-shared-task-ignore-file.mjs";
import {
  answerOf,
  nextInTerminal,
  runTask,
  summaryOf
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  withAgent
} from "./vibe-shared-config-agent-choice.mjs";
import {
  describeEvidence
} from "./vibe-shared-cli-evidence.mjs";
import {
  openProject
} from "./vibe-shared-cli-open-project.mjs";
import {
  assertNotMerged
} from "./vibe-shared-history-landings.mjs";
import {
  stateOf,
  verifyFile
} from "./vibe-shared-task-records-evidence-text.mjs";
import {
  print,
  printJsonLine,
  tell
} from "./vibe-shared-cli-terminal.mjs";

// src/cli/run/run.ts
function run(options, reference) {
  return runAfter(options, reference, () => {
  });
}
async function runAfter(options, reference, record) {
  const host = await openProject(options.project ?? ".", {
    adjust: (config) => withFlags(config, options),
    onEvent: (envelope, task2) => {
      if (options.json) return printJsonLine(envelope);
      const line = progressLine(envelope, task2);
      if (line) tell(line);
    }
  });
  const task = host.store.find(reference);
  await assertNotMerged(host.project, task);
  record(task, host);
  ensureIgnoreFile(host.project.root);
  const { resume = false, from, complexity } = options;
  const until = options.dryRun ? "plan" : options.until;
  const summary = summaryOf(
    task,
    await runTask(task, { resume, from, until, complexity, withWorktree: true }, host)
  );
  if (options.json) printJsonLine(summary);
  else print(describe(task, summary));
  return summary.exit_code;
}
function withFlags(config, options) {
  const { pipeline } = config;
  return {
    ...withAgent(config, options),
    pipeline: {
      ...pipeline,
      workspace: options.workspace ?? pipeline.workspace,
      auto_merge: options.autoMerge ?? pipeline.auto_merge,
      max_tokens: options.maxTokens ?? pipeline.max_tokens,
      max_cost_usd: options.maxCost ?? pipeline.max_cost_usd,
      max_duration_secs: options.maxDuration ?? pipeline.max_duration_secs
    }
  };
}
function describe(task, { run_id, final_status, run_status, last_error, worktree }) {
  const state = stateOf(task);
  const next = nextInTerminal(task, state);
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
    `Files: ${task.path}`,
    worktree && `Code:  ${worktree}`,
    next && final_status !== "done" && `Next:  ${next}`
  ].filter(Boolean).join("\n");
}

export {
  run,
  runAfter
};
