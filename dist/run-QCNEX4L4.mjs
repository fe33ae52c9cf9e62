import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  summaryOf
} from "./chunk-67AIYNWX.mjs";
import {
  runTask
} from "./chunk-LZKBBXEN.mjs";
import "./chunk-ET234TTC.mjs";
import {
  progressLine
} from "./chunk-FHOAV5KB.mjs";
import "./chunk-HNUGJXZX.mjs";
import "./chunk-MPLC6X26.mjs";
import "./chunk-3SKLJZU5.mjs";
import "./chunk-4JRHZUGV.mjs";
import "./chunk-HKG4DLPG.mjs";
import {
  ensureIgnoreFile
} from "./chunk-URAQV7C7.mjs";
import "./chunk-3RUEIH5T.mjs";
import "./chunk-XOBHRKMM.mjs";
import "./chunk-WTMF65XR.mjs";
import {
  openProject
} from "./chunk-PDG6ZP7M.mjs";
import "./chunk-KPTBPHPL.mjs";
import "./chunk-3YI7XC32.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-HJSNKMND.mjs";
import "./chunk-U2JPABN2.mjs";
import "./chunk-BPC7556K.mjs";
import "./chunk-POO2Y6M4.mjs";
import "./chunk-UOO3HU5H.mjs";
import "./chunk-FXPQ2DLM.mjs";
import "./chunk-PMW5ZJ3E.mjs";
import {
  phases
} from "./chunk-IBQ3TKEY.mjs";
import {
  print,
  printJsonLine,
  tell
} from "./chunk-QUPSUDID.mjs";

// src/run/agent-choice.ts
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

// src/cli/run.ts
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
  const resume = `vibe run ${task.number} --resume`;
  const atGate = `vibe approve ${task.number} (or: vibe reject ${task.number} --reason \u2026), then ${resume}`;
  const next = task.readRun()?.pending_approval ? atGate : run_status !== "finished" ? resume : final_status === "ready" && `vibe pr ${task.number}`;
  return [
    `
Task ${task.name} is ${run_status === "paused" ? "paused" : final_status}.`,
    last_error,
    `Files: ${task.path}`,
    worktree && `Code:  ${worktree}`,
    next && `Next:  ${next}`
  ].filter(Boolean).join("\n");
}
export {
  run
};
