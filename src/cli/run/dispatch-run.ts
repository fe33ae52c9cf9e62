import { randomUUID } from "node:crypto";
import { nameOf } from "../../git/origin.ts";
import { writePrompts } from "../../plan/dry-run.ts";
import type { DispatchPlan } from "../../plan/file/dispatch-plan.ts";
import { Artifacts } from "../../plan/records/artifacts.ts";
import type { DispatchResult } from "../../plan/records/result.ts";
import { cleanUpSettled } from "../../plan/run/cleanup.ts";
import type { Host } from "../../run/host/host.ts";
import { nextInTerminal } from "../../run/kinds/kinds.ts";
import { resumeCommand } from "../../run/kinds/plan/command-file.ts";
import { planKind } from "../../run/kinds/plan/kind.ts";
import { createPlanTask, findPlanRun, runPlan } from "../../run/kinds/plan/run-plan.ts";
import { placesOf } from "../../scheduler/places.ts";
import { ensureIgnoreFile } from "../../task/ignore-file.ts";
import { stateOf } from "../../task/state/read-state.ts";
import { exitCodeOf, isFinished } from "../../task/state/state.ts";
import { renderCommand } from "../../verify/placeholders.ts";
import { describeEvidence } from "../evidence.ts";
import { openProject } from "../open-project.ts";
import { print, printJson, tell } from "../terminal.ts";
import type { DispatchOptions } from "./dispatch-options.ts";
import { LiveView } from "./live-view.ts";

export async function carryOut(
  plan: DispatchPlan,
  directory: string,
  options: DispatchOptions,
): Promise<number> {
  const view = new LiveView();
  const host = await openProject(directory, { onEvent: (envelope, task) => view.showEvent(envelope, task) });
  if (options.dryRun) return dryRun(plan, host, options);
  if (options.cleanupSettled !== undefined) return cleanUp(options.cleanupSettled, host, options);

  const task =
    options.resume === undefined ? await createPlanTask(plan, host) : findPlanRun(options.resume, host).task;
  ensureIgnoreFile(host.project.root);
  const planOptions = {
    refire: options.refire,
    finalCheck: options.finalCheck,
    integratorInPlace: true,
    command: commandLine(plan, host, options),
    onChange: view.showCuts,
  };
  const { record, result } = await runPlan(plan, task, planOptions, host).finally(() => view.close());
  if (options.json) printJson(result);
  else print(describe(result));
  if (record.last_error) tell(`error: ${record.last_error}`);
  const state = stateOf(task);
  if (!options.json && (!isFinished(state) || state.name === "ready_with_concerns")) {
    // The stored command has no absolute paths, so it works only in the project's root.
    const resume = resumeCommand(planOptions.command, record.run_id);
    print(`Next:        ${nextInTerminal(task, state, { resume })}`);
  }
  return exitCodeOf(state, planKind);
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
  { file, agent, verify = [] }: DispatchOptions,
): string {
  const words = [
    ...(file ? ["--file"] : []),
    plan.path,
    ...["--repo", project.root],
    ...(agent ? ["--agent", agent] : []),
    ...verify.flatMap((command) => ["--verify", command]),
  ];
  return `vibe dispatch ${words.map((word) => renderCommand("{word}", { word })).join(" ")}`;
}

function describe({ cuts, final_check, branch, artifacts }: DispatchResult): string {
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
    `Branch:      ${branch}`,
    `Run:         ${artifacts.run_id}`,
    `Handoff:     ${artifacts.handoff}`,
  ].join("\n");
}
