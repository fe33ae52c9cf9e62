import * as z from "zod";
import { codeBlock } from "../../text/markdown.ts";
import { isAccepted, verifierResultSchema } from "./verifier-result.ts";
import { renderVerifierResult } from "./verify-file.ts";

export const verdictSchema = z.object({
  cut_id: z.string(),
  phase: z.string(),
  state: z.enum(["[ ]", "[~]", "[?]", "[!]", "[x]"]),
  commit: z.string().nullable(),
  report: z.string().nullable(),
  verifiers: z.array(verifierResultSchema),
  failures: z.array(z.string()),
  repair_attempts: z.number(),
  /** Null for a cut that never ran. */
  settlement: z.enum(["finalized", "needs_attention", "failed"]).nullable(),
  /** The worker's own claim. It is recorded, and does not affect the verdict. */
  claim: z.string(),
  attested: z.boolean(),
  /** The worker's change to protected paths, as a diff. It is in no commit. */
  withheld: z.string().optional(),
});

export type Verdict = z.infer<typeof verdictSchema>;
export type Marker = Verdict["state"];
export type Verdicts = ReadonlyMap<string, Verdict>;

export interface Baton {
  last: Verdict | null;
  states: Pick<Verdict, "cut_id" | "phase" | "state" | "commit" | "report">[];
  dou_index: { verified: number; total: number; ratio: number };
}

export function isVerified(verdict: Verdict | undefined): verdict is Verdict & { commit: string } {
  return verdict?.state === "[x]" && verdict.commit !== null;
}

export function notRun(cut: { id: string; phase: string }, reason?: string): Verdict {
  return {
    cut_id: cut.id,
    phase: cut.phase,
    state: "[ ]",
    commit: null,
    report: null,
    verifiers: [],
    failures: reason ? [reason] : [],
    repair_attempts: 0,
    settlement: null,
    claim: "",
    attested: false,
  };
}

export function batonOf(cuts: readonly { id: string }[], verdicts: Verdicts, last: Verdict | null): Baton {
  const states = cuts
    .map((cut) => verdicts.get(cut.id))
    .filter((verdict): verdict is Verdict => verdict !== undefined && verdict.state !== "[ ]")
    .map(({ cut_id, phase, state, commit, report }) => ({ cut_id, phase, state, commit, report }));
  const verified = states.filter(({ state }) => state === "[x]").length;
  // The baton goes into prompts, and a verifier's findings can run to a megabyte.
  const brief = last && {
    ...last,
    verifiers: last.verifiers.map(({ findings: _, ...evidence }) => evidence),
  };
  return { last: brief, states, dou_index: { verified, total: cuts.length, ratio: verified / cuts.length } };
}

/** One line on how a cut ended. */
export function noteOn(verdict: Verdict): string {
  if (verdict.state !== "[x]") return verdict.failures.map((failure) => failure.split("\n", 1)[0]).join(" ");
  if (verdict.verifiers.some(({ excused }) => excused)) return "verified, apart from what already fails";
  return verdict.verifiers.length > 0 ? "verified" : "observed, not verified";
}

/** Why an attempt failed, for the worker that has to repair it. */
export function renderFailure(verdict: Verdict): string {
  return [
    verdict.failures.map((failure) => `- ${failure}`).join("\n"),
    ...verdict.verifiers.filter((evidence) => !isAccepted(evidence)).map(renderVerifierResult),
  ].join("\n\n");
}

/** For a person to make: the changes to protected paths that these cuts could not do without. */
export function withheldChanges(verdicts: Iterable<Verdict>): string | undefined {
  const diffs = [...verdicts].flatMap(({ withheld }) => withheld ?? []);
  if (diffs.length === 0) return undefined;
  return `The work needs a change to protected paths, which Vibe does not make. If you agree with it, commit it to the branch yourself, then resume.\n\n${codeBlock(diffs.join("\n"), "diff")}`;
}
