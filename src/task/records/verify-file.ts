import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import { codeBlock, inlineCode, inlineText, table } from "../../text/markdown.ts";
import type { TaskDirectory } from "../directory.ts";
import { evidenceShape } from "./evidence.ts";
import { type Proof, proofSchema, summariseProof } from "./proof.ts";
import type { VerifierResult } from "./verifier-result.ts";
import { verifierResultSchema } from "./verifier-result.ts";

const checkedVerifierSchema = verifierResultSchema.extend({
  asked_by: z.array(z.string()),
  advisory: z.boolean(),
});

const finalCheckShape = {
  status: z.enum(["passed", "warned", "unverified", "failed", "broken"]),
  commit: z.string(),
  /** The commit's tree without `.vibe/tasks/`. The result holds for every commit that shares it. */
  tree: z.string(),
  /** A digest of the setup commands, the verifiers, the base and `pipeline.prove`. */
  commands: z.string(),
  sandbox: z.enum(["on", "off"]).optional(),
  finished_at: z.string(),
  /** The setup or validation command that could not run. */
  broken: verifierResultSchema.nullable(),
  verifiers: z.array(checkedVerifierSchema),
  proof: proofSchema.nullable().default(null),
  ...evidenceShape,
};

export type CheckedVerifier = z.infer<typeof checkedVerifierSchema>;
export type FinalCheck = z.infer<z.ZodObject<typeof finalCheckShape>>;

export const verifyFile = ownFile("verify.json", "verify", finalCheckShape);

export function isRed(check: FinalCheck): boolean {
  return check.status === "failed" || check.status === "broken";
}

export function recordFinalCheck(task: TaskDirectory, check: FinalCheck): void {
  task.write(verifyFile, check);
  task.writeText("verify.md", `# Final check\n\n${renderFinalCheck(check)}`);
}

export function summariseFinalCheck({ status, verifiers }: FinalCheck): string {
  const red = verifiers.filter((verifier) => !verifier.ok).length;
  const count = `${verifiers.length} ${verifiers.length === 1 ? "verifier" : "verifiers"}`;
  return {
    passed: `${count} passed in a fresh checkout`,
    warned: `${red} of ${count} failed, but only for cuts that later cuts build on`,
    unverified: "Nothing was verified: there is no verifier and no validation command",
    failed: `${red} of ${count} failed in a fresh checkout`,
    broken: "The environment is broken, so the code could not be judged",
  }[status];
}

const sandboxOff =
  "**The sandbox was off**, so nothing kept a worker or a verifier from altering this result.";

export function renderFinalCheck(check: FinalCheck): string {
  const rows = check.verifiers.map((verifier) => [
    verifier.ok ? "passed" : verifier.advisory ? "warning" : "**failed**",
    inlineCode(verifier.command, { inTable: true }),
    verifier.asked_by.length > 0 ? inlineText(verifier.asked_by.join(", ")) : "`validation_commands`",
    `${(verifier.elapsed_ms / 1000).toFixed(1)} s`,
  ]);
  const failuresFirst = check.verifiers.toSorted((a, b) => Number(a.ok) - Number(b.ok));
  const sections = [
    `${summariseFinalCheck(check)}. Commit ${inlineCode(check.commit.slice(0, 12))}.`,
    ...(check.sandbox === "off" ? [sandboxOff] : []),
    ...(rows.length > 0 ? [table(["Result", "Command", "Asked for by", "Time"], rows)] : []),
    ...(check.broken ? [check.broken] : failuresFirst).map(renderVerifierResult),
    ...(check.proof ? renderProof(check.proof) : []),
  ];
  return `${sections.map((section) => section.trimEnd()).join("\n\n")}\n`;
}

function renderProof(proof: Proof): string[] {
  const warnings = proof.warnings.map(
    ({ file, line, message }) => `- Warning at ${inlineCode(`${file}:${line}`)}: ${inlineText(message)}`,
  );
  const failures = proof.verifiers.filter(({ ok }) => !ok).map(renderVerifierResult);
  return [
    `**Proof.** ${inlineText(summariseProof(proof))}`,
    ...(warnings.length > 0 ? [warnings.join("\n")] : []),
    ...(failures.length > 0
      ? [
          "This ran on the base with only the test files applied, and does not count against the change:",
          ...failures,
        ]
      : []),
  ];
}

export function renderVerifierResult(evidence: VerifierResult): string {
  const outcome = evidence.ok ? "Passed." : `Failed. ${inlineText(evidence.problems.join(" "))}`;
  return `${outcome}\n\n${codeBlock(`$ ${evidence.command}\n${evidence.evidence}`.trimEnd(), "console")}`;
}
