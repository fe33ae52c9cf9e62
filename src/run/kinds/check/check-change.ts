import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { BrokenEnvironment } from "../../../checkout/setup.ts";
import { detectInCommit } from "../../../evidence/detect/detect.ts";
import { verifyCommit } from "../../../evidence/final-check.ts";
import { ownBaseline } from "../../../evidence/own-commands.ts";
import type { Baseline } from "../../../evidence/runs/baseline.ts";
import type { RunPlace } from "../../../evidence/runs/tree-checkout.ts";
import { nameOf } from "../../../git/origin.ts";
import type { Repository } from "../../../git/repository.ts";
import { placesOf } from "../../../scheduler/places.ts";
import type { FinalCheck } from "../../../task/records/verify-file.ts";
import type { RunContext } from "../../../task/run-context.ts";
import { type CheckCommands, chooseCommands, describeCommands, type GivenCommands } from "./commands.ts";
import type { ComparedChange } from "./kind.ts";

export interface CheckRequest extends ComparedChange {
  given?: GivenCommands;
}

/** Compares anyone's change with its base. Throws `BrokenEnvironment` if neither of the two can be run. */
export async function checkChange(
  project: Repository,
  { base, head, given = {} }: CheckRequest,
  context: RunContext,
): Promise<FinalCheck> {
  const log = (level: "info" | "warn", message: string): void =>
    context.emit({ type: "log", level, message });
  const id = randomUUID();
  const { checkouts, baselines } = placesOf(context.env, await nameOf(project), id, new Date().toISOString());
  const place: RunPlace = {
    project,
    base,
    path: join(checkouts, `check-${id.slice(0, 8)}`),
    baselines,
    onStep: (step) => log("info", `Running ${step}`),
  };

  const chosen = chooseCommands(given, context.config, await detectInCommit(project, base.commit));
  for (const line of describeCommands(chosen)) log("info", line);
  const all = chosen.verify.commands;
  const baseline = all.length > 0 ? await ownBaseline(place, using(chosen, all, context)) : undefined;
  if (baseline?.isKept) log("info", "The baseline is reused from an earlier run");
  const unusable = chosen.optional.filter((command) => failsOn(baseline, command));
  if (unusable.length > 0) log("warn", `These fail on the base, and are left out: ${unusable.join("; ")}`);

  const usable = all.filter((command) => !unusable.includes(command));
  const check = await verifyCommit(head, [], { ...place, baseline }, using(chosen, usable, context));
  if (check.broken && failsOn(baseline, check.broken.command)) throw new BrokenEnvironment(check.broken);
  return check;
}

function failsOn(baseline: Baseline | undefined, command: string): boolean {
  const run = baseline?.verifiers.find(({ result }) => result.command === command);
  return run ? !(run.second ?? run).result.ok : baseline?.broken?.command === command;
}

/** A check is the comparison, so `prove = false` does not apply to it. */
function using({ setup, reports }: CheckCommands, verify: string[], context: RunContext): RunContext {
  const { config } = context;
  const workspace = { ...config.workspace, setup: setup.commands };
  const pipeline = { ...config.pipeline, validation_commands: verify, test_reports: reports, prove: true };
  return { ...context, config: { ...config, workspace, pipeline } };
}
