import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  progressLine
} from "./vibe-shared-run-host-progress.mjs";
import {
  nextInTerminal,
  runTask,
  summaryOf
} from "./vibe-shared-evidence-work-verifiers.mjs";
import "./vibe-shared-checkout-worktrees.mjs";
import "./vibe-shared-task-memory-lesson-ranking.mjs";
import {
  ensureIgnoreFile
} from "./vibe-shared-task-ignore-file.mjs";
import "./vibe-shared-plan-file-cut-rules.mjs";
import {
  describeEvidence
} from "./vibe-shared-cli-evidence.mjs";
import "./vibe-shared-evidence-change-classify.mjs";
import "./vibe-shared-checkout-tracked-files.mjs";
import {
  openProject
} from "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-evidence-detect-ci-commands.mjs";
import "./vibe-shared-evidence-detect-folder.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-task-records-summary-file.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-config-config.mjs";
import "./vibe-shared-config-plugins.mjs";
import "./vibe-shared-files-folder-names.mjs";
import {
  assertNotMerged
} from "./vibe-shared-history-landings.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import {
  stateOf,
  verifyFile
} from "./vibe-shared-task-records-evidence-text.mjs";
import "./vibe-shared-files-lock.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-process-proxy.mjs";
import {
  phases,
  print,
  printJsonLine,
  tell
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-runtime.mjs";

// src/config/agent-choice.ts
function withAgent(config, choice) {
  const default_agent = choice.agent ?? config.default_agent;
  const model = choice.model?.replace(/^[^/]+\//, "");
  const entries = phases.map((phase) => {
    const settings = config.phases[phase] ?? {};
    if ((settings.agent ?? default_agent) !== default_agent) return [phase, settings];
    const isReplaced = !settings.agent && default_agent !== config.default_agent;
    return [phase, { ...settings, model: model ?? (isReplaced ? void 0 : settings.model) }];
  });
  return { ...config, default_agent, phases: Object.fromEntries(entries) };
}

// src/cli/run/run.ts
async function run(options, reference) {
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
function describe(task, { final_status, run_status, last_error, worktree }) {
  const state = stateOf(task);
  const next = nextInTerminal(task, state);
  const check = task.read(verifyFile);
  const status = run_status === "paused" ? "paused" : final_status;
  return [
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
  run
};
