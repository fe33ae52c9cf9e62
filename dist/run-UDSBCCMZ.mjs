import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  withAgent
} from "./chunk-BWU7K3ZU.mjs";
import {
  summaryOf
} from "./chunk-6I7AQNPA.mjs";
import {
  runTask
} from "./chunk-4YPOZGYL.mjs";
import "./chunk-LGQ4DDHT.mjs";
import {
  progressLine
} from "./chunk-RXSZ6VKA.mjs";
import "./chunk-4BXWV46I.mjs";
import "./chunk-STTGYRCR.mjs";
import "./chunk-HAMYRP2H.mjs";
import "./chunk-YDUSWB6N.mjs";
import "./chunk-HKG4DLPG.mjs";
import {
  ensureIgnoreFile
} from "./chunk-TATHE6KQ.mjs";
import "./chunk-OIRIY7VQ.mjs";
import "./chunk-HO67PEQW.mjs";
import "./chunk-BBGRS36P.mjs";
import {
  openProject
} from "./chunk-T7H7RJAX.mjs";
import "./chunk-BPDUPDTJ.mjs";
import "./chunk-7S2YL4QZ.mjs";
import "./chunk-IBWOTPSI.mjs";
import "./chunk-3YI7XC32.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-GKWGKTRF.mjs";
import "./chunk-JGJDKEQZ.mjs";
import "./chunk-E4LUUUMV.mjs";
import "./chunk-SODVN6UM.mjs";
import "./chunk-VS7FXXLM.mjs";
import {
  print,
  printJsonLine,
  tell
} from "./chunk-PB5AT4ZO.mjs";
import "./chunk-DSHDBYBQ.mjs";
import "./chunk-2LYSZYMT.mjs";
import "./chunk-HKAKXDMO.mjs";
import "./chunk-BYKGDMYV.mjs";
import "./chunk-ZNM2KSEE.mjs";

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
