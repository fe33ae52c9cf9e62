import type { Checkout, CheckoutStatus } from "../checkout/checkout.ts";
import { type Delivery, deliver } from "../checkout/delivery.ts";
import { assertFreeSpace } from "../files/files.ts";
import { GitError } from "../git/repository.ts";
import { changedPaths } from "../git/trees.ts";
import { variablesHolding } from "../process/redact.ts";
import type { Report } from "../worker/report.ts";
import type { Work } from "./attempts.ts";
import type { Cut } from "./cut.ts";
import type { DispatchContext } from "./ledger.ts";
import { protection } from "./protected-paths.ts";
import type { Opening } from "./workspace.ts";

const maxWithheldChars = 20_000;

/** Takes what a worker has done out of its checkout, and says which rules it broke. */
export async function collectWork(
  cut: Cut,
  inputs: Pick<Opening, "dependencies" | "carried">,
  checkout: Checkout,
  report: Report | undefined,
  context: DispatchContext,
): Promise<Work> {
  const { start, branch } = checkout.record;
  const refuse = (reason: string): Work => ({ commit: null, violations: [reason], refused: true });
  const link = checkout.escape();
  if (link) return refuse(link);
  try {
    const status = await checkout.status();
    if (status.branch !== branch) {
      return refuse(
        `The worker left its checkout on ${status.branch ?? "a detached HEAD"}, not on ${branch}.`,
      );
    }
    if (cut.mode === "read")
      return { commit: start, violations: mutations(cut, status, start, report), refused: false };
    if (context.policy.requireCommit && status.dirty.length > 0) {
      const violation = `require_commit is set, and the worker left uncommitted: ${listed(status.dirty)}.`;
      return { commit: null, violations: [violation], refused: false };
    }
    const delivery = await deliver(checkout, status, {
      message: cut.commitMessage,
      known: [...inputs.dependencies.values(), ...inputs.carried, ...(cut.merges ?? [])],
      secrets: context.secrets(),
      isProtected: protection(context.config.security.protected_paths, cut.protectedPaths),
    });
    return await judgeDelivery(cut, inputs.dependencies, checkout, delivery, context);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    // A full disk is no fault of the worker's, whose work a resume collects again.
    for (const folder of [checkout.path, checkout.project.commonDirectory]) assertFreeSpace(folder);
    return refuse(`The worker's checkout is damaged: ${error.message}`);
  }
}

async function judgeDelivery(
  cut: Cut,
  dependencies: Opening["dependencies"],
  { project, record: { start } }: Checkout,
  { commit, leaked, withheld }: Delivery,
  { policy, emit, redact, env }: DispatchContext,
): Promise<Work> {
  const violations: string[] = [];
  if (leaked) violations.push(describeLeak(leaked.files, variablesHolding(env, leaked.secrets)));
  if (withheld) {
    violations.push(
      `The work changes protected paths: ${listed(withheld.paths)}.\nThey were left out. Do without them or, if the job needs them, make the change again and report \`status: blocked\`: a person will be shown it.`,
    );
  }
  if (commit !== start) {
    emit({
      type: "committed",
      subtask: cut.id,
      commit,
      message: cut.commitMessage,
      files: await changedPaths(project, start, commit),
    });
  } else {
    if (!policy.allowIdempotentExisting)
      violations.push("The worker changed nothing, and allow_idempotent_existing is false.");
    // An integrator's commit replaces its dependencies' commits, so unmerged work would be lost unnoticed.
    for (const [id, dependency] of cut.integrator ? dependencies : []) {
      if (!(await project.isAncestor(dependency, start)))
        violations.push(`The integrator changed nothing, and cut/${id} is not merged.`);
    }
  }
  return {
    commit,
    violations,
    refused: false,
    withheld: withheld && redact(withheld.diff).slice(0, maxWithheldChars),
  };
}

function describeLeak(files: readonly string[], variables: readonly string[]): string {
  const leftOut = `so ${files.length > 0 ? listed(files) : "its history"} was left out. Never commit a secret.`;
  if (variables.length === 0) return `The work held the value of a secret, ${leftOut}`;
  return `The work held the value of ${listed(variables)}, ${leftOut} If the value is harmless, a maintainer can list the variable in security.not_secret.`;
}

function mutations(cut: Cut, status: CheckoutStatus, start: string, report: Report | undefined): string[] {
  if (cut.mutation === "allow") return [];
  const changed = status.dirty.filter(
    (path) => cut.mutation === "forbid" || !path.startsWith(".vibecrafted/reports/"),
  );
  const declared = report?.codeMutation;
  return [
    changed.length > 0 && `This READ cut changed ${listed(changed)}.`,
    status.head !== start && "This READ cut made a commit.",
    declared === true && "This READ cut's report declares code_mutation: true.",
    declared === "invalid" && "This READ cut's report has a code_mutation that is neither true nor false.",
  ].filter((violation) => violation !== false);
}

export function listed(paths: readonly string[]): string {
  const more = paths.length > 10 ? ` and ${paths.length - 10} more` : "";
  return paths.slice(0, 10).join(", ") + more;
}
