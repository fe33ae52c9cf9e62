import { createHash } from "node:crypto";
import { rm } from "node:fs/promises";
import type { Base } from "../checkout/create.ts";
import { baseBranches, createCheckout } from "../checkout/create.ts";
import { BrokenEnvironment, runInCheckout, runSetup } from "../checkout/setup.ts";
import type { Repository } from "../git/repository.ts";
import { codeTree } from "../git/trees.ts";
import { noTests } from "../task/records/evidence.ts";
import type { CheckedVerifier, FinalCheck } from "../task/records/verify-file.ts";
import type { RunContext } from "../task/run-context.ts";
import { describeVerifier, type Verifier } from "../verify/verifier.ts";
import { prove } from "./proof.ts";

export interface OwnedVerifier extends Verifier {
  /** The cuts or subtasks that asked for it, by name. None for one of `validation_commands`. */
  asked_by: string[];
  /** Its failure only warns. */
  advisory: boolean;
}

export interface CheckOptions {
  project: Repository;
  base: Base;
  /** Where the fresh checkout goes. */
  path: string;
  /** A stored result. It is reused if no verifier failed, and the code, base and commands are the same. */
  earlier?: FinalCheck;
  /** A result from this process, and so under the same limits. It is reused even if a verifier failed. */
  justRun?: FinalCheck;
  /** The commit is a trial merge into the base branch. */
  integration?: boolean;
}

const commandNotRunnable = new Set<number | null>([126, 127]);

/** The only source of a published verdict: a fresh checkout, fresh setup, and every distinct verifier. */
export async function verifyCommit(
  commit: string,
  verifiers: readonly OwnedVerifier[],
  options: CheckOptions,
  context: RunContext,
): Promise<FinalCheck> {
  const { setup } = context.config.workspace;
  const required = context.config.pipeline.validation_commands;
  const all = distinct([
    ...verifiers,
    ...required.map((run) => ({ run, expect: {}, asked_by: [], advisory: false })),
  ]);
  const tree = await codeTree(options.project, commit);
  const proving = context.config.pipeline.prove;
  const commands = createHash("sha256")
    .update(
      JSON.stringify([
        setup,
        all.map((verifier) => [identify(verifier), verifier.advisory]),
        options.base.commit,
        proving,
      ]),
    )
    .digest("hex");
  const sandbox = (await context.launch.isSandboxed?.()) ? "on" : "off";
  const reusable = reusableCheck(options, { tree, commands, sandbox });
  if (reusable) return reusable;

  const results: CheckedVerifier[] = [];
  const finish = async (
    status: FinalCheck["status"],
    broken: FinalCheck["broken"] = null,
  ): Promise<FinalCheck> => {
    const isGreen = status === "passed" || status === "warned";
    const passed = all.filter((_, index) => isGreen && results[index]?.ok);
    const proof =
      proving && !options.integration
        ? await prove({ commit, verifiers: all, passed }, options, context)
        : null;
    const finished_at = new Date().toISOString();
    const evidence = { tests: noTests(), concerns: [], untested: [], hunks_not_tried: 0, tests_passed: 0 };
    return {
      status,
      commit,
      tree,
      commands,
      sandbox,
      finished_at,
      broken,
      verifiers: results,
      proof,
      ...evidence,
    };
  };
  if (all.length === 0) return finish("unverified");

  try {
    const wanted = { path: options.path, commit, branches: baseBranches(options.base), isForEvidence: true };
    const prepared = {
      checkout: await createCheckout(options.project, wanted, context),
      base: options.base,
      slot: 0,
      caches: "copy" as const,
    };
    await runSetup(prepared, context);
    for (const verifier of all) {
      const evidence = await runInCheckout(prepared, verifier, context);
      const command = context.redact(describeVerifier(verifier));
      results.push({ ...evidence, command, asked_by: verifier.asked_by, advisory: verifier.advisory });
      const { ok: passed, exit_code } = evidence;
      context.emit({
        type: "validation_finished",
        command,
        integration: options.integration ?? false,
        passed,
        exit_code,
      });
      if (!passed && required.includes(verifier.run) && commandNotRunnable.has(exit_code)) {
        throw new BrokenEnvironment(evidence);
      }
    }
  } catch (error) {
    if (error instanceof BrokenEnvironment) return await finish("broken", error.evidence);
    throw error;
  } finally {
    await rm(options.path, { recursive: true, force: true });
  }
  const red = results.filter((result) => !result.ok);
  if (red.length === 0) return finish("passed");
  return finish(red.every((result) => result.advisory) ? "warned" : "failed");
}

/** A stored failure is never reused: its cause may lie outside the code, such as a time limit that is now higher. */
export function reusableCheck(
  { earlier, justRun }: Pick<CheckOptions, "earlier" | "justRun">,
  now: Pick<FinalCheck, "tree" | "commands" | "sandbox">,
): FinalCheck | undefined {
  const check = justRun ?? (earlier?.verifiers.every(({ ok }) => ok) ? earlier : undefined);
  if (!check || check.status === "broken") return undefined;
  // A result from outside the sandbox is not trusted once there is one.
  if (check.sandbox === "off" && now.sandbox === "on") return undefined;
  return check.tree === now.tree && check.commands === now.commands ? check : undefined;
}

function identify(verifier: Verifier): string {
  const { exit_code = 0, contains, not_contains, equals, matches } = verifier.expect;
  return JSON.stringify([describeVerifier(verifier), exit_code, contains, not_contains, equals, matches]);
}

function distinct(verifiers: readonly OwnedVerifier[]): OwnedVerifier[] {
  const byIdentity = new Map<string, OwnedVerifier>();
  for (const verifier of verifiers) {
    const same = byIdentity.get(identify(verifier));
    if (same) {
      same.asked_by.push(...verifier.asked_by);
      same.advisory &&= verifier.advisory;
    } else {
      byIdentity.set(identify(verifier), { ...verifier, asked_by: [...verifier.asked_by] });
    }
  }
  return [...byIdentity.values()];
}
