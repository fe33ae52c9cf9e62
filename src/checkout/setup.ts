import { join } from "node:path";
import type { CacheUse } from "../process/command.ts";
import { childEnvironment } from "../process/environment.ts";
import type { VerifierResult } from "../task/records/verifier-result.ts";
import { Pause, type RunContext } from "../task/run-context.ts";
import { runVerifier, type VerifierOptions } from "../verify/run-verifier.ts";
import type { Verifier } from "../verify/verifier.ts";
import type { Checkout } from "./checkout.ts";
import type { Base } from "./create.ts";

/** A checkout, with what commands there are told about the run. */
export interface PreparedCheckout {
  checkout: Checkout;
  base: Base;
  /** Unique among the checkouts in use at one time, so that each can pick its own port or database. */
  slot: number;
  /** By default the workers', which no run that decides a verdict may use. */
  caches?: CacheUse;
}

/** A change to the code is unlikely to fix this, so it costs no repair round. */
export class BrokenEnvironment extends Pause {
  constructor(readonly evidence: VerifierResult) {
    super(
      "environment",
      `The environment is broken: \`${evidence.command}\` failed (${evidence.problems.join(" ")})\n${evidence.evidence}`,
      "Correct the command in .vibe/config.toml, or install what it needs.",
    );
  }
}

export function checkoutVariables({ checkout, base, slot }: PreparedCheckout): Record<string, string> {
  return {
    VIBE_BASE_SHA: base.commit,
    VIBE_SLOT: String(slot),
    CARGO_TARGET_DIR: join(checkout.path, "target"),
  };
}

export function verifierOptionsFor(
  prepared: PreparedCheckout,
  context: RunContext,
  secrets: readonly string[] = [],
): VerifierOptions {
  const { pass_env, not_secret } = context.config.security;
  const inherited = childEnvironment(context.env, [...pass_env, ...not_secret, ...secrets]);
  const { path, writable } = prepared.checkout;
  return {
    cwd: path,
    env: { ...inherited, ...checkoutVariables(prepared) },
    writable,
    caches: prepared.caches,
  };
}

export function runInCheckout(
  prepared: PreparedCheckout,
  verifier: Verifier,
  context: RunContext,
  secrets: readonly string[] = [],
): Promise<VerifierResult> {
  return runVerifier(verifier, verifierOptionsFor(prepared, context, secrets), context);
}

/** For a checkout that a worker gets: what setup leaves there is not the worker's change. */
export async function runSetup(prepared: PreparedCheckout, context: RunContext): Promise<void> {
  await runSetupCommands(prepared, context);
  if (context.config.workspace.setup.length > 0) await prepared.checkout.noteLeftovers();
}

export async function runSetupCommands(prepared: PreparedCheckout, context: RunContext): Promise<void> {
  const { setup, setup_env } = context.config.workspace;
  for (const run of setup) {
    const evidence = await runInCheckout(prepared, { run, expect: {} }, context, setup_env);
    if (!evidence.ok) throw new BrokenEnvironment(evidence);
  }
}
