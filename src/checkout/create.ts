import type { Repository } from "../git/repository.ts";
import { childEnvironment } from "../process/environment.ts";
import type { RunContext } from "../task/run-context.ts";
import type { CheckoutRecord } from "./checkout.ts";
import { Checkout } from "./checkout.ts";
import type { PrivateRepository } from "./private-repository.ts";
import { createPrivateRepository } from "./private-repository.ts";

/** What a run's work is measured against. The branch is null where HEAD was detached. */
export interface Base {
  branch: string | null;
  commit: string;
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

/** A base without a branch gets one, because a checkout knows its base only as a branch. */
export function baseBranches(base: Base): Record<string, string> {
  return { [base.branch ?? "vibe-base"]: base.commit };
}
