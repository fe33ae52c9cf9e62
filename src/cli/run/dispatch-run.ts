import { randomUUID } from "node:crypto";
import { nameOf } from "../../git/origin.ts";
import { writePrompts } from "../../plan/dry-run.ts";
import type { DispatchPlan } from "../../plan/file/dispatch-plan.ts";
import { Artifacts } from "../../plan/records/artifacts.ts";
import type { DispatchResult } from "../../plan/records/result.ts";
import { cleanUpSettled } from "../../plan/run/cleanup.ts";
import { partOf } from "../../plan/run/selection.ts";
import type { Host } from "../../run/host/host.ts";
import { nextInTerminal } from "../../run/kinds/kinds.ts";
import { resumeCommand } from "../../run/kinds/plan/command-file.ts";
import { planKind } from "../../run/kinds/plan/kind.ts";
import { planFileOf } from "../../run/kinds/plan/last-run.ts";
import { findPlanRun, runPlan } from "../../run/kinds/plan/run-plan.ts";
import { placesOf } from "../../scheduler/places.ts";
import { ensureIgnoreFile } from "../../task/ignore-file.ts";
import { stateOf } from "../../task/state/read-state.ts";
import { exitCodeOf, isFinished } from "../../task/state/state.ts";
import { describeEvidence } from "../evidence.ts";
import { openProject } from "../open-project.ts";
import { print, printJson, tell } from "../terminal.ts";
import { chooseRun } from "./choose-run.ts";
import { costSummary } from "./cost-summary.ts";
import type { DispatchOptions } from "./dispatch-options.ts";
import { LiveView } from "./live-view.ts";
import { budgetFlags, commandsFromHere, quoted, withFlags } from "./next-step.ts";

/** The exit code once the cuts of `--only` have settled: a script must take it for neither a pass nor a failure. */
const partDone = 2;

export async function carryOut(
  plan: DispatchPlan,
  directory: string,
  options: DispatchOptions,
): Promise<number> {
  const part = partOf(plan, options.only);
  const view = new LiveView();
  const opened = await openProject(directory, { onEvent: view.showEvent, warn: view.warn });
  if (options.dryRun) return dryRun(part, opened, options);
  if (options.cleanupSettled !== undefined) return cleanUp(options.cleanupSettled, opened, options);

  const { task, host } = await chooseRun(plan, options, opened);
  ensureIgnoreFile(host.project.root);
  const planOptions = {
    refire: options.refire,
    only: options.only,
    finalCheck: options.finalCheck,
    integratorInPlace: true,
    command: commandLine(plan, host, options),
    file: planFileOf(plan),
  };
  const { record, result } = await view.during(host.config, () => runPlan(plan, task, planOptions, host));
  const state = stateOf(task);
  const isPartDone = state.name === "stopped_as_asked";
  if (options.json) printJson(result);
  else print(describe(result, await costSummary(task, host.config)));
  if (record.last_error) tell(isPartDone ? record.last_error : `error: ${record.last_error}`);
  if (!isFinished(state) || state.name === "ready_with_concerns") {
    // The stored command has no absolute paths, so it works only in the project's root.
    const resume = withFlags(resumeCommand(planOptions.command, record.run_id), {
      only: !isPartDone && options.only,
      ...budgetFlags(task),
      "no-final-check": !options.finalCheck,
      json: options.json,
    });
    const next = `Next:        ${nextInTerminal(task, state, { ...commandsFromHere(task), resume })}`;
    (options.json ? tell : print)(next);
  }
  return isPartDone ? partDone : exitCodeOf(state, planKind);
}

async function dryRun(
  plan: DispatchPlan,
  { project, config, env, redact }: Host,
  { json }: DispatchOptions,
): Promise<number> {
  const id = randomUUID();
  const artifacts = new Artifacts(placesOf(env, await nameOf(project), id, new Date().toISOString()), redact);
  const prompts = writePrompts(plan, artifacts, { id, config, root: project.root });
  if (json) printJson({ dry_run: true, prompts });
  else
    for (const { id, agent, path, prompt } of prompts) print(`==== ${id} (${agent}): ${path}\n\n${prompt}`);
  return 0;
}

async function cleanUp(reference: string, host: Host, { json }: DispatchOptions): Promise<number> {
  const { run_id, started_at } = findPlanRun(reference, host).record;
  const cuts = await cleanUpSettled(
    run_id,
    placesOf(host.env, await nameOf(host.project), run_id, started_at),
  );
  if (json) printJson({ run_id, cuts });
  else for (const [id, status] of Object.entries(cuts)) print(`${id}: ${status}`);
  return 0;
}

function commandLine(
  plan: DispatchPlan,
  { project }: Host,
  { file, agent, verify }: DispatchOptions,
): string {
  const command = `vibe dispatch ${file ? "--file " : ""}${quoted(plan.path)}`;
  return withFlags(command, { repo: project.root, agent: agent || undefined, verify });
}

function describe({ cuts, final_check, branch, artifacts }: DispatchResult, cost: string): string {
  const red = final_check?.verifiers.filter(({ ok }) => !ok) ?? [];
  return [
    "",
    `Final check: ${final_check ? describeEvidence(final_check) : "not run"}`,
    "",
    ...cuts.map(({ state, id, note }) => `${state} ${id}: ${note}`),
    ...red.map(({ command, problems, evidence }) =>
      `\n$ ${command}\n${evidence}\n${problems.join(" ")}`.replace(/\n+/g, "\n"),
    ),
    "",
    `Cost:        ${cost}`,
    `Branch:      ${branch}`,
    `Run:         ${artifacts.run_id}`,
    `Handoff:     ${artifacts.handoff}`,
  ].join("\n");
}
