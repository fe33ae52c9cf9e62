import { createHash } from "node:crypto";
import { codeTree } from "../git/trees.ts";
import type { FinalCheck } from "../task/records/verify-file.ts";
import type { RunContext } from "../task/run-context.ts";
import { type Comparison, compare } from "./compare.ts";
import type { RunPlace } from "./runs/tree-checkout.ts";
import type { VerifierRun } from "./runs/tree-run.ts";
import { distinct, identify, type OwnedVerifier, ownVerifiers } from "./verifiers.ts";

export interface CheckOptions extends RunPlace, Pick<Comparison, "baseline"> {
  /** A stored result. It is reused if no verifier failed, and the code, base and commands are the same. */
  earlier?: FinalCheck;
  /** A result from this process, and so under the same limits. It is reused even if a verifier failed. */
  justRun?: FinalCheck;
  /** The commit is a trial merge into the base branch. */
  integration?: boolean;
}

/** The only source of a published verdict: a fresh checkout, fresh setup, and every distinct verifier. */
export async function verifyCommit(
  commit: string,
  asked: readonly OwnedVerifier[],
  options: CheckOptions,
  context: RunContext,
): Promise<FinalCheck> {
  const { workspace, pipeline } = context.config;
  const { integration = false, baseline } = options;
  const verifiers = distinct([...asked, ...ownVerifiers(pipeline.validation_commands)]);
  const tree = await codeTree(options.project, commit);
  const conditions = [
    workspace.setup,
    verifiers.map((verifier) => [identify(verifier), verifier.advisory]),
    options.base.commit,
    [pipeline.prove, pipeline.require_proof, pipeline.test_reports],
  ];
  const commands = createHash("sha256").update(JSON.stringify(conditions)).digest("hex");
  const sandbox = (await context.launch.isSandboxed?.()) ? "on" : "off";
  const reusable = reusableCheck(options, { tree, commands, sandbox });
  if (reusable) return reusable;

  const depth = !pipeline.prove ? "head" : integration ? "baseline" : "full";
  const onHeadResult = ({ result: { command, ok, exit_code } }: VerifierRun): void =>
    context.emit({ type: "validation_finished", command, integration, passed: ok, exit_code });
  const conclusion = await compare({ commit, verifiers, depth, baseline, onHeadResult }, options, context);
  return { ...conclusion, commit, tree, commands, sandbox, finished_at: new Date().toISOString() };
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
