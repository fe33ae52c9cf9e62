import { randomUUID } from "node:crypto";
import { BrokenEnvironment } from "../checkout/setup.ts";
import { failedIn, isMissingCommand, outcomesOf } from "../evidence/judge/outcomes.ts";
import { ownBaseline, withDetectedCommands } from "../evidence/own-commands.ts";
import { type RunPlace, runTree } from "../evidence/runs/tree-checkout.ts";
import type { TreeRun } from "../evidence/runs/tree-run.ts";
import { ownVerifiers } from "../evidence/verifiers.ts";
import type { VerifierResult } from "../task/records/verifier-result.ts";
import { checkoutPath, type Pipeline } from "./pipeline.ts";

const maxNamed = 30;

export async function runPlaceOf(pipeline: Pipeline): Promise<RunPlace> {
  const { project, branch, places } = pipeline;
  return {
    project,
    base: await branch.base(),
    path: checkoutPath(pipeline, "check"),
    baselines: places.baselines,
  };
}

/** Runs the baseline before any worker is paid. From then on the run's config has the commands that were detected. */
export async function withBaseline(pipeline: Pipeline): Promise<Pipeline> {
  const { run } = pipeline;
  const place = await runPlaceOf(pipeline);
  const context = await withDetectedCommands(place, run.context);
  const baseline = await ownBaseline(place, context);
  // Work that is already built may be what repairs the setup.
  if (baseline.broken && !run.record.completed_phases.includes("build"))
    throw new BrokenEnvironment(baseline.broken);
  if (context !== run.context) {
    const commands = context.config.pipeline.validation_commands.join("; ");
    context.emit({
      type: "log",
      level: "info",
      message: `The config names no validation_commands, so these are used: ${commands}`,
    });
    run.useConfig(context.config);
  }
  return { ...pipeline, baseline };
}

/** Whether a command that could not run on the task's code can on the base. It runs afresh, as a registry may be down. */
export async function runsOnBase(pipeline: Pipeline, { command }: VerifierResult): Promise<boolean> {
  const { context } = pipeline.run;
  const { prove, validation_commands } = context.config.pipeline;
  if (!prove) return false;
  const place = await runPlaceOf(pipeline);
  const verifiers = ownVerifiers(validation_commands.slice(0, validation_commands.indexOf(command) + 1));
  const job = { commit: place.base.commit, caches: "copy" as const, verifiers };
  // Parallel subtasks may ask at the same time.
  const run = await runTree(job, { ...place, path: `${place.path}-${randomUUID().slice(0, 8)}` }, context);
  const last = run.verifiers.at(-1);
  return !run.broken && !(last && isMissingCommand(last.result));
}

/** For workers, so that none takes these failures for its own. */
export function describeFailures(baseline: TreeRun | undefined): string[] {
  const lines = (baseline?.verifiers ?? []).flatMap((run) => {
    const failed = failedIn(outcomesOf([run]).values());
    if (failed.length > 0) return failed.map(({ name, file }) => `- ${file ? `${file}: ` : ""}${name}`);
    return (run.second ?? run).result.ok ? [] : `$ ${run.result.command}`;
  });
  if (lines.length === 0) return [];
  return [
    "These already fail before the change. Fix one only if the task calls for it, and never skip, delete or loosen one:",
    ...lines.slice(0, maxNamed),
    ...(lines.length > maxNamed ? [`and ${lines.length - maxNamed} more`] : []),
  ];
}

export function describeBaseline(baseline: TreeRun | undefined): string[] {
  const failures = describeFailures(baseline);
  return failures.length > 0
    ? [
        ...failures,
        "A subtask's verifier has to pass, so it must leave these out unless that subtask fixes them.",
      ]
    : [];
}
