import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  LiveView,
  costSummary
} from "./vibe-shared-cli-run-cost-summary.mjs";
import "./vibe-shared-vendor-ansi-escapes-base.mjs";
import {
  budgetFlags,
  commandsFromHere,
  limitsGivenBy,
  quoted,
  withFlags
} from "./vibe-shared-cli-run-next-step.mjs";
import "./vibe-shared-run-host-progress.mjs";
import {
  describeEvidence
} from "./vibe-shared-cli-evidence.mjs";
import {
  withFlagLimits
} from "./vibe-shared-run-flag-limits.mjs";
import "./vibe-shared-history-cost.mjs";
import "./vibe-shared-git-code-trees.mjs";
import {
  assertNotMerged
} from "./vibe-shared-history-landings.mjs";
import "./vibe-shared-github-pages-verdict.mjs";
import {
  openProject
} from "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-process-run-command.mjs";
import {
  ensureIgnoreFile
} from "./vibe-shared-task-ignore-file.mjs";
import "./vibe-shared-config-config.mjs";
import {
  print,
  printJson,
  tell
} from "./vibe-shared-cli-terminal.mjs";
import {
  Artifacts,
  claimantOf,
  compilePlan,
  createPlanTask,
  findPlanRun,
  isRunOf,
  listOfCuts,
  nextInTerminal,
  partOf,
  planFileOf,
  planKind,
  planRuns,
  resumeCommand,
  runPlan,
  settledCuts,
  warningsOnAgents
} from "./vibe-shared-checkout-reader-checkout.mjs";
import "./vibe-shared-checkout-worktrees.mjs";
import "./vibe-shared-config-agent-choice.mjs";
import "./vibe-shared-checkout-remove.mjs";
import "./vibe-shared-evidence-detect-ci-commands.mjs";
import "./vibe-shared-checkout-tracked-files.mjs";
import "./vibe-shared-evidence-detect-folder.mjs";
import "./vibe-shared-task-records-questions-file.mjs";
import "./vibe-shared-task-records-answer-file.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-task-memory-lesson-ranking.mjs";
import {
  isReadOnly
} from "./vibe-shared-checkout-checkout.mjs";
import {
  composePrompt
} from "./vibe-shared-process-keeper-files.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-task-records-summary-file.mjs";
import "./vibe-shared-run-budget.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-text-gap.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-plan-file-cut-rules.mjs";
import "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import "./vibe-shared-verify-patterns-python-characters.mjs";
import {
  placesOf
} from "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-verify-hard-stops-arguments.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-redact.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-run-context.mjs";
import {
  readReceipts,
  writeReceipts
} from "./vibe-shared-plan-records-receipts.mjs";
import {
  plannedCuts
} from "./vibe-shared-task-records-branch-file.mjs";
import "./vibe-shared-git-lfs.mjs";
import {
  nameOf
} from "./vibe-shared-git-origin.mjs";
import "./vibe-shared-git-trees.mjs";
import {
  batonOf
} from "./vibe-shared-task-records-verdict.mjs";
import "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import {
  exitCodeOf,
  isFinished,
  isRunning,
  stateOf,
  tryLock
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/run/dispatch-run.ts
import { randomUUID } from "node:crypto";

// src/plan/dry-run.ts
import { join } from "node:path";
function writePrompts(plan, artifacts, run) {
  const { places, tracker } = artifacts;
  const cuts = compilePlan(plan, { config: run.config, reportsDirectory: places.artifacts, tracker });
  const baton = batonOf(cuts, /* @__PURE__ */ new Map(), null);
  return cuts.map((cut) => {
    const checkout = cut.integrator ? run.root : join(places.checkouts, cut.id);
    const brief = cut.brief({ checkout, repair: 0, baton });
    const prompt = composePrompt({
      ...brief,
      runId: run.id,
      directory: join(places.attempts, cut.id, "1"),
      readOnly: isReadOnly(cut)
    });
    const path = artifacts.promptPath(cut.id, 0);
    artifacts.write(path, prompt);
    return { id: cut.id, agent: brief.agent, path, prompt };
  });
}

// src/plan/run/cleanup.ts
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join as join2 } from "node:path";
async function cleanUpSettled(runId, places) {
  const lock = tryLock(join2(places.control, "run.lock"));
  try {
    const receipts = readReceipts(places.control);
    if (!receipts) throw new UserError(`Run ${runId} has no receipts on this machine, and so no checkouts.`);
    for (const receipt of Object.values(receipts.cuts)) {
      if (receipt.state !== "settled" || receipt.cleanup_status === "not-applicable") continue;
      const path = join2(places.checkouts, receipt.cut_id);
      const isOurs = existsSync(path) && claimantOf(places, receipt.cut_id) === runId;
      if (isOurs) await rm(path, { recursive: true, force: true });
      receipt.cleanup_status = isOurs ? "removed" : "already-removed";
    }
    if (lock) writeReceipts(places.control, receipts);
    return Object.fromEntries(
      Object.values(receipts.cuts).map(({ cut_id, cleanup_status }) => [cut_id, cleanup_status])
    );
  } finally {
    lock?.release();
  }
}

// src/cli/run/choose-run.ts
async function chooseRun(plan, options, opened) {
  const { resume, only = [] } = options;
  const given = limitsGivenBy(options);
  if (resume === void 0) {
    const host2 = withFlagLimits(opened, { given });
    guardSettledCuts(plan, only, host2);
    const task2 = await createPlanTask(plan, host2, only);
    tellWhatRuns(plan, only, /* @__PURE__ */ new Set());
    return { task: task2, host: host2 };
  }
  const { task } = resume === true ? await runToResume(plan, opened) : findPlanRun(resume, opened);
  await assertNotMerged(opened.project, task);
  const host = withFlagLimits(opened, { given, resumed: task });
  for (const warning of warningsOnAgents(partOf(plan, only), host.config)) host.warn(warning);
  tellWhatRuns(plan, only, settledCuts(plan, task));
  return { task, host };
}
async function runToResume(plan, { store, project }) {
  const runs = planRuns(store);
  const last = runs.find(({ task: task2 }) => isRunOf(plan, task2));
  if (!last) {
    const namesake = runs.find(({ task: task2 }) => task2.readTask().title === plan.name);
    const other = namesake && `, or go on with a plan of the same name: --resume ${namesake.record.run_id}`;
    throw new UserError(
      `${plan.path} has no run to resume in ${project.root}.`,
      `Leave out --resume to start one${other ?? "."}`
    );
  }
  const { task } = last;
  await assertNotMerged(project, task);
  const state = stateOf(task);
  const settled = settledCuts(plan, task).size;
  if (isFinished(state) && settled === plan.cuts.length && settled === plannedCuts(task).length) {
    throw new UserError(
      `The plan's last run, ${task.name}, has finished, and no cut was edited since.`,
      `${nextInTerminal(task, state, commandsFromHere(task))} Leave out --resume to start a new run.`
    );
  }
  return last;
}
function guardSettledCuts(plan, only, { store, warn }) {
  const last = planRuns(store).find(({ task }) => isRunOf(plan, task));
  if (!last || isFinished(stateOf(last.task))) return;
  const settled = settledCuts(plan, last.task);
  const again = (only.length > 0 ? dependenciesOf(plan, only) : []).filter((id) => settled.has(id));
  if (again.length > 0) {
    throw new UserError(
      `A new run would repeat ${listOfCuts(again)}, which the plan's last run has settled.`,
      "Add --resume to keep that work, or name each with --only to do it again."
    );
  }
  if (isRunning(last.task))
    warn(`This is a second run: ${last.task.name} is still at work on the same plan.`);
  else if (settled.size > 0)
    warn(`This is a new run. With --resume it would keep ${listOfCuts([...settled])} from the last one.`);
}
function tellWhatRuns(plan, only, settled) {
  if (only.length === 0) return;
  const needed = dependenciesOf(plan, only).filter((id) => !settled.has(id));
  const kept = [...new Set(only)].filter((id) => settled.has(id));
  if (needed.length > 0) tell(`Dependencies that run first: ${listOfCuts(needed)}`);
  if (kept.length > 0) tell(`Settled already, and run again only after an edit: ${listOfCuts(kept)}`);
}
function dependenciesOf(plan, only) {
  return partOf(plan, only).cuts.flatMap(({ id }) => only.includes(id) ? [] : id);
}

// src/cli/run/dispatch-run.ts
var partDone = 2;
async function carryOut(plan, directory, options) {
  const part = partOf(plan, options.only);
  const view = new LiveView();
  const opened = await openProject(directory, { onEvent: view.showEvent, warn: view.warn });
  if (options.dryRun) return dryRun(part, opened, options);
  if (options.cleanupSettled !== void 0) return cleanUp(options.cleanupSettled, opened, options);
  const { task, host } = await chooseRun(plan, options, opened);
  ensureIgnoreFile(host.project.root);
  const planOptions = {
    refire: options.refire,
    only: options.only,
    finalCheck: options.finalCheck,
    integratorInPlace: true,
    command: commandLine(plan, host, options),
    file: planFileOf(plan)
  };
  const { record, result } = await view.during(host.config, () => runPlan(plan, task, planOptions, host));
  const state = stateOf(task);
  const isPartDone = state.name === "stopped_as_asked";
  if (options.json) printJson(result);
  else print(describe(result, await costSummary(task, host.config)));
  if (record.last_error) tell(isPartDone ? record.last_error : `error: ${record.last_error}`);
  if (!isFinished(state) || state.name === "ready_with_concerns") {
    const resume = withFlags(resumeCommand(planOptions.command, record.run_id), {
      only: !isPartDone && options.only,
      ...budgetFlags(task),
      "no-final-check": !options.finalCheck,
      json: options.json
    });
    const next = `Next:        ${nextInTerminal(task, state, { ...commandsFromHere(task), resume })}`;
    (options.json ? tell : print)(next);
  }
  return isPartDone ? partDone : exitCodeOf(state, planKind);
}
async function dryRun(plan, { project, config, env, redact }, { json }) {
  const id = randomUUID();
  const artifacts = new Artifacts(placesOf(env, await nameOf(project), id, (/* @__PURE__ */ new Date()).toISOString()), redact);
  const prompts = writePrompts(plan, artifacts, { id, config, root: project.root });
  if (json) printJson({ dry_run: true, prompts });
  else
    for (const { id: id2, agent, path, prompt } of prompts) print(`==== ${id2} (${agent}): ${path}

${prompt}`);
  return 0;
}
async function cleanUp(reference, host, { json }) {
  const { run_id, started_at } = findPlanRun(reference, host).record;
  const cuts = await cleanUpSettled(
    run_id,
    placesOf(host.env, await nameOf(host.project), run_id, started_at)
  );
  if (json) printJson({ run_id, cuts });
  else for (const [id, status] of Object.entries(cuts)) print(`${id}: ${status}`);
  return 0;
}
function commandLine(plan, { project }, { file, agent, verify }) {
  const command = `vibe dispatch ${file ? "--file " : ""}${quoted(plan.path)}`;
  return withFlags(command, { repo: project.root, agent: agent || void 0, verify });
}
function describe({ cuts, final_check, branch, artifacts }, cost) {
  const red = final_check?.verifiers.filter(({ ok }) => !ok) ?? [];
  return [
    "",
    `Final check: ${final_check ? describeEvidence(final_check) : "not run"}`,
    "",
    ...cuts.map(({ state, id, note }) => `${state} ${id}: ${note}`),
    ...red.map(
      ({ command, problems, evidence }) => `
$ ${command}
${evidence}
${problems.join(" ")}`.replace(/\n+/g, "\n")
    ),
    "",
    `Cost:        ${cost}`,
    `Branch:      ${branch}`,
    `Run:         ${artifacts.run_id}`,
    `Handoff:     ${artifacts.handoff}`
  ].join("\n");
}
export {
  carryOut
};
