import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  summaryOf
} from "./chunk-NI32QVDW.mjs";
import {
  runTask
} from "./chunk-G4ASWBBB.mjs";
import "./chunk-2SITEL4P.mjs";
import {
  progressLine
} from "./chunk-ZDSHOPZI.mjs";
import "./chunk-WH6COIX6.mjs";
import "./chunk-43LAV24C.mjs";
import "./chunk-GU6SOSY3.mjs";
import "./chunk-AF5Y5EQY.mjs";
import "./chunk-HKG4DLPG.mjs";
import {
  ensureIgnoreFile
} from "./chunk-LKJ2AVVW.mjs";
import "./chunk-BZE3QMDS.mjs";
import "./chunk-A4FV5QZB.mjs";
import "./chunk-BSHJ7LUE.mjs";
import {
  openProject
} from "./chunk-2VX5OLZZ.mjs";
import "./chunk-P6XA3M7W.mjs";
import "./chunk-L2RFPLDC.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-36D6Q46L.mjs";
import "./chunk-U2JPABN2.mjs";
import "./chunk-DC4PCUG4.mjs";
import "./chunk-POO2Y6M4.mjs";
import {
  assertNotMerged
} from "./chunk-PWDWJOQV.mjs";
import "./chunk-4GGSHNEA.mjs";
import "./chunk-VTKWRXYF.mjs";
import "./chunk-NQY4P2PE.mjs";
import {
  phases
} from "./chunk-HPEZKWPR.mjs";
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
  const resume = `vibe run ${task.reference} --resume`;
  const atGate = `vibe approve ${task.reference} (or: vibe reject ${task.reference} --reason \u2026), then ${resume}`;
  const next = task.readRun()?.pending_approval ? atGate : run_status !== "finished" ? resume : final_status === "ready" && `vibe pr ${task.reference}`;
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
