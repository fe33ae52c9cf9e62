import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  isAccepted,
  renderVerifierResult,
  verifierResultSchema
} from "./vibe-shared-files-lock.mjs";
import {
  codeBlock
} from "./vibe-shared-text-markdown.mjs";
import {
  _enum,
  array,
  boolean,
  number,
  object,
  string
} from "./vibe-shared-config-phases.mjs";

// src/task/records/verdict.ts
var verdictSchema = object({
  cut_id: string(),
  phase: string(),
  state: _enum(["[ ]", "[~]", "[?]", "[!]", "[x]"]),
  commit: string().nullable(),
  report: string().nullable(),
  verifiers: array(verifierResultSchema),
  failures: array(string()),
  repair_attempts: number(),
  /** Null for a cut that never ran. */
  settlement: _enum(["finalized", "needs_attention", "failed"]).nullable(),
  /** The worker's own claim. It is recorded, and does not affect the verdict. */
  claim: string(),
  attested: boolean(),
  /** The worker's change to protected paths, as a diff. It is in no commit. */
  withheld: string().optional()
});
function isVerified(verdict) {
  return verdict?.state === "[x]" && verdict.commit !== null;
}
function notRun(cut, reason) {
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
    attested: false
  };
}
function batonOf(cuts, verdicts, last) {
  const states = cuts.map((cut) => verdicts.get(cut.id)).filter((verdict) => verdict !== void 0 && verdict.state !== "[ ]").map(({ cut_id, phase, state, commit, report }) => ({ cut_id, phase, state, commit, report }));
  const verified = states.filter(({ state }) => state === "[x]").length;
  const brief = last && {
    ...last,
    verifiers: last.verifiers.map(({ findings: _, ...evidence }) => evidence)
  };
  return { last: brief, states, dou_index: { verified, total: cuts.length, ratio: verified / cuts.length } };
}
function noteOn(verdict) {
  if (verdict.state !== "[x]") return verdict.failures.map((failure) => failure.split("\n", 1)[0]).join(" ");
  if (verdict.verifiers.some(({ excused }) => excused)) return "verified, apart from what already fails";
  return verdict.verifiers.length > 0 ? "verified" : "observed, not verified";
}
function renderFailure(verdict) {
  return [
    verdict.failures.map((failure) => `- ${failure}`).join("\n"),
    ...verdict.verifiers.filter((evidence) => !isAccepted(evidence)).map(renderVerifierResult)
  ].join("\n\n");
}
function withheldChanges(verdicts) {
  const diffs = [...verdicts].flatMap(({ withheld }) => withheld ?? []);
  if (diffs.length === 0) return void 0;
  return `The work needs a change to protected paths, which Vibe does not make. If you agree with it, commit it to the branch yourself, then resume.

${codeBlock(diffs.join("\n"), "diff")}`;
}

export {
  verdictSchema,
  isVerified,
  notRun,
  batonOf,
  noteOn,
  renderFailure,
  withheldChanges
};
