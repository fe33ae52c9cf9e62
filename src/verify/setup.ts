import { join } from "node:path";
import { Checkout, type CheckoutRecord } from "../git/checkout.ts";
import { createPrivateRepository, type PrivateRepository } from "../git/private-repository.ts";
import type { Repository } from "../git/repository.ts";
import { childEnvironment } from "../process/environment.ts";
import { Pause, type RunContext } from "../store/run-context.ts";
import { runVerifier } from "./run-verifier.ts";
import type { Evidence, Verifier } from "./verifier.ts";

/** What a run's work is measured against. The branch is null where HEAD was detached. */
export interface Base {
  branch: string | null;
  commit: string;
}

/** A checkout, with what commands there are told about the run. */
export interface Station {
  checkout: Checkout;
  base: Base;
  /** Unique among the checkouts in use at one time, so that each can pick its own port or database. */
  slot: number;
  /** For a verdict, which no cache that a worker could write may sway. */
  withoutCaches?: boolean;
}

/** No change to the code can be expected to mend this, so it costs no repair round. */
export class BrokenEnvironment extends Pause {
  constructor(readonly evidence: Evidence) {
    super(
      `The environment is broken: \`${evidence.command}\` failed (${evidence.problems.join(" ")})\n${evidence.evidence}`,
      "Correct the command in .vibe/config.toml, or install what it needs.",
    );
  }
}

export function attachCheckout(project: Repository, record: CheckoutRecord, context: RunContext): Checkout {
  return new Checkout(project, record, { launch: context.launch, env: childEnvironment(context.env, []) });
}

export async function createCheckout(
  project: Repository,
  wanted: PrivateRepository,
  context: RunContext,
): Promise<Checkout> {
  await createPrivateRepository(project, wanted);
  const { path, branch = null, commit } = wanted;
  return attachCheckout(project, { path, branch, start: commit, shared: false, leftovers: {} }, context);
}

export function baseBranches(base: Base): Record<string, string> {
  return base.branch ? { [base.branch]: base.commit } : {};
}

export function stationVariables({ checkout, base, slot }: Station): Record<string, string> {
  return {
    VIBE_BASE_SHA: base.commit,
    VIBE_SLOT: String(slot),
    CARGO_TARGET_DIR: join(checkout.path, "target"),
  };
}

export function runAt(
  station: Station,
  verifier: Verifier,
  context: RunContext,
  secrets: readonly string[] = [],
): Promise<Evidence> {
  const inherited = childEnvironment(context.env, [...context.config.security.pass_env, ...secrets]);
  const { path, writable } = station.checkout;
  return runVerifier(
    verifier,
    {
      cwd: path,
      env: { ...inherited, ...stationVariables(station) },
      writable,
      withoutCaches: station.withoutCaches,
    },
    context,
  );
}

export async function runSetup(station: Station, context: RunContext): Promise<void> {
  const { setup, setup_env } = context.config.workspace;
  for (const run of setup) {
    const evidence = await runAt(station, { run, expect: {} }, context, setup_env);
    if (!evidence.ok) throw new BrokenEnvironment(evidence);
  }
  if (setup.length > 0) await station.checkout.noteLeftovers();
}
