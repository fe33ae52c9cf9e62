import { rm } from "node:fs/promises";
import { baseBranches, createCheckout } from "../checkout/create.ts";
import { BrokenEnvironment, type PreparedCheckout, runSetup } from "../checkout/setup.ts";
import { isAccepted, type VerifierResult } from "../task/records/verifier-result.ts";
import type { Cut } from "./cut.ts";
import type { DispatchContext } from "./ledger.ts";
import type { OpenCheckout } from "./workspace.ts";

/**
 * Runs a cut's verifiers where its worker left off. The user's own checkout also holds `.vibe/tasks/` and their
 * untracked files, so a verifier that is red there is judged by a private checkout of the commit.
 */
export async function verifyWork(
  cut: Cut,
  prepared: OpenCheckout,
  commit: string | undefined,
  context: DispatchContext,
): Promise<VerifierResult[]> {
  const results = await context.verifiers.run(prepared, commit, cut.verifiers, context);
  const path = prepared.privatePath;
  const isInDoubt = results.some((result) => !isAccepted(result) && result.matcher_result !== "timeout");
  if (!isInDoubt || !path || !commit || cut.mode === "read") return results;

  const { checkout, base, slot } = prepared;
  try {
    const wanted = { path, commit, branches: baseBranches(base), isForEvidence: true };
    const clean: PreparedCheckout = {
      checkout: await createCheckout(checkout.project, wanted, context),
      base,
      slot,
    };
    await runSetup(clean, context);
    const again = await context.verifiers.run(clean, commit, cut.verifiers, context);
    return results.map((result, at) => [result, again[at] ?? result].find(isAccepted) ?? result);
  } catch (error) {
    if (error instanceof BrokenEnvironment) return results;
    throw error;
  } finally {
    await rm(path, { recursive: true, force: true });
  }
}
