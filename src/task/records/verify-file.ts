import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import { codeBlock, inlineCode, inlineText, table } from "../../text/markdown.ts";
import type { TaskDirectory } from "../directory.ts";
import { subtasksOf } from "../documents/schemas.ts";
import { type Concern, type EvidenceVerdict, evidenceShape } from "./evidence.ts";
import {
  counted,
  evidenceNotes,
  evidenceSections,
  summariseConcerns,
  summariseTests,
} from "./evidence-text.ts";
import { readNotes } from "./pipeline-file.ts";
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
  /** A digest of the setup commands, the verifiers, the base and the settings of the proof. */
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

/** The first release stored no verdict. */
export function verdictOf(check: FinalCheck): EvidenceVerdict {
  return check.verdict ?? (isRed(check) ? "failed" : "passed");
}

/** The concerns that wait for a person. */
export function openConcernsOf(check: FinalCheck | undefined): Concern[] {
  return check && !isRed(check) && check.accepted_by === undefined ? check.concerns : [];
}

/** An acceptance holds for one tree, and only for the concerns that were shown. */
export function withAcceptance(check: FinalCheck, earlier: FinalCheck | undefined): FinalCheck {
  const wasShown = ({ kind, message }: Concern): boolean | undefined =>
    earlier?.concerns.some((shown) => shown.kind === kind && shown.message === message);
  const holds = earlier?.tree === check.tree && check.concerns.length > 0 && check.concerns.every(wasShown);
  return holds && earlier.accepted_by ? { ...check, accepted_by: earlier.accepted_by } : check;
}

/** Only its coder's word says that such a subtask is done, and no comparison of trees can show that. */
function withIdleSubtasks(check: FinalCheck, task: TaskDirectory): FinalCheck {
  const { unchanged_subtasks } = readNotes(task);
  const plan = unchanged_subtasks.length > 0 && !isRed(check) ? task.readPlan() : undefined;
  const added = (plan ? subtasksOf(plan) : [])
    .filter(({ id, verification }) => unchanged_subtasks.includes(id) && verification.length === 0)
    .map(
      ({ title }): Concern => ({
        kind: "unverified",
        message: `The subtask "${title}" changed nothing, and has no verifier`,
      }),
    )
    .filter(({ message }) => !check.concerns.some((known) => known.message === message));
  if (added.length === 0) return check;
  const status = check.status === "passed" ? "warned" : check.status;
  return {
    ...check,
    status,
    verdict: "review",
    concerns: [...check.concerns, ...added],
    accepted_by: undefined,
  };
}

/** Returns the check as it is stored. */
export function recordFinalCheck(task: TaskDirectory, compared: FinalCheck): FinalCheck {
  const found = withIdleSubtasks(compared, task);
  const check = found.concerns.length > 0 ? withAcceptance(found, task.read(verifyFile)) : found;
  task.write(verifyFile, check);
  task.writeText("verify.md", `# Final check\n\n${renderFinalCheck(check)}`);
  return check;
}

/** One line of plain text: concerns first, then counts and names. */
export function summariseFinalCheck(check: FinalCheck): string {
  const { status, verifiers, concerns, tests } = check;
  if (status === "broken") return "The environment is broken, so the code could not be judged";
  const count = counted(verifiers.length, "verifier");
  const red = verifiers.filter(({ ok, excused }) => !ok && !excused).length;
  if (status === "failed") {
    const failure =
      (tests.failing.length > 0 && summariseTests(check)) || `${red} of ${count} failed in a fresh checkout`;
    return [failure, summariseConcerns(check)].filter(Boolean).join(". ");
  }
  if (status === "unverified")
    return summariseConcerns(check) ?? "Nothing was verified: there is no verifier and no validation command";
  const isGreen = verifiers.every(({ ok }) => ok);
  return [
    summariseConcerns(check),
    red > 0 && `${red} of ${count} failed, but only for cuts that later cuts build on`,
    summariseTests(check) ?? (isGreen && concerns.length === 0 && `${count} passed in a fresh checkout`),
  ]
    .filter(Boolean)
    .join(". ");
}

const maxListed = 100;
const sandboxOff =
  "**The sandbox was off**, so nothing kept a worker or a verifier from altering this result.";

export function renderFinalCheck(check: FinalCheck): string {
  const rows = check.verifiers.map((verifier) => [
    verifier.ok
      ? "passed"
      : verifier.excused
        ? "failed, not by this change"
        : verifier.advisory
          ? "warning"
          : "**failed**",
    inlineCode(verifier.command, { inTable: true }),
    verifier.asked_by.length > 0 ? inlineText(verifier.asked_by.join(", ")) : "`validation_commands`",
    `${(verifier.elapsed_ms / 1000).toFixed(1)} s`,
  ]);
  const failuresFirst = check.verifiers.toSorted((a, b) => Number(a.ok) - Number(b.ok));
  const sections = [
    `${inlineText(summariseFinalCheck(check))}. Commit ${inlineCode(check.commit.slice(0, 12))}.`,
    ...(check.sandbox === "off" ? [sandboxOff] : []),
    ...renderEvidence(check, maxListed),
    ...(rows.length > 0 ? [table(["Result", "Command", "Asked for by", "Time"], rows)] : []),
    ...(check.broken ? [check.broken] : failuresFirst).map(renderVerifierResult),
    ...(check.proof ? renderProof(check.proof) : []),
  ];
  return `${sections.map((section) => section.trimEnd()).join("\n\n")}\n`;
}

/** The lists of the evidence, as paragraphs of Markdown. */
export function renderEvidence(check: FinalCheck, maxItems: number): string[] {
  const sections = evidenceSections(check).map(({ sign, heading, items }) => {
    const lines = items
      .slice(0, maxItems)
      .map(({ text, place, detail }) =>
        [place && inlineCode(place), inlineText(text), detail && `(${inlineCode(detail)})`]
          .filter(Boolean)
          .join(" "),
      );
    const more = items.length > maxItems ? [`and ${items.length - maxItems} more`] : [];
    return [`${sign} **${inlineText(heading)}**\n`.trimStart(), ...lines, ...more].join("\n- ");
  });
  return [...sections, ...evidenceNotes(check)];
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
      ? ["This ran the head's tests on the base's code, and does not count against the change:", ...failures]
      : []),
  ];
}

export function renderVerifierResult(evidence: VerifierResult): string {
  const outcome = evidence.ok ? "Passed." : `Failed. ${inlineText(evidence.problems.join(" "))}`;
  return `${outcome}\n\n${codeBlock(`$ ${evidence.command}\n${evidence.evidence}`.trimEnd(), "console")}`;
}
