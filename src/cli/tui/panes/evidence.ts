import { caveatOn, durationText, oldTexts } from "../../../history/figures.ts";
import type { Overview, ShownCheck } from "../../../history/overview.ts";
import type { ShownVerifier, VerifierOutcome } from "../../../history/shown-verifiers.ts";
import { evidenceNotes, evidenceSections } from "../../../task/records/evidence-text.ts";
import { type Line, paragraphs, prose, type Tone, titled } from "../lines.ts";

const outcomes: Record<VerifierOutcome, [word: string, tone: Tone]> = {
  failed: ["FAILED", "bad"],
  warning: ["warning", "warning"],
  excused: ["excused", "warning"],
  passed: ["passed", "good"],
};

export function verdictLines({ verdict }: Pick<Overview, "verdict">): Line[] {
  if (!verdict) return [];
  const [word, tone] = (
    {
      success: ["Passed", "good"],
      failure: ["Failed", "bad"],
      action_required: ["Needs review", "warning"],
      neutral: ["Neutral", "warning"],
    } as const
  )[verdict.conclusion];
  return [{ text: `${word}: ${verdict.title}`, tone }];
}

/** Failures, then concerns and tests, then what passed, and last what is old. */
export function evidenceLines(overview: Pick<Overview, "verdict" | "check" | "verifiers">): Line[] {
  const { check, verifiers } = overview;
  const current = verifiers.filter(({ old }) => !old);
  const caveat = check ? caveatOn(check) : undefined;
  const doubted = check && caveat ? prose(`Final check (${caveat}): ${check.summary}`, "", "quiet") : [];
  const linesOf = (verifier: ShownVerifier): Line[] => verifierLines(verifier, caveat);
  const lines = paragraphs(
    verdictLines(overview),
    current.filter(({ ok }) => !ok).flatMap(linesOf),
    check?.old === null && paragraphs(doubted, testLines(check)),
    current.filter(({ ok }) => ok).flatMap(linesOf),
    check?.old ? paragraphs(doubted, testLines(check)) : [],
    verifiers.filter(({ old }) => old).flatMap(linesOf),
  );
  return lines.length > 0 ? lines : prose("No verifier has run yet.", "", "quiet");
}

function testLines(check: ShownCheck): Line[] {
  const sections = evidenceSections(check).map(({ heading, items }) =>
    titled(
      check.old ? `${heading} (old)` : heading,
      items.flatMap(({ text, place, detail }): Line[] => [
        {
          text: [text, place].filter(Boolean).join("  "),
          lead: "  - ",
          tone: check.old ? "quiet" : undefined,
        },
        ...prose(detail, "    ", "quiet"),
      ]),
      check.old ? "quiet" : "heading",
    ),
  );
  const sandbox =
    check.sandbox === "off" && "The sandbox was off, so nothing kept a worker from altering this result.";
  const notes = [...evidenceNotes(check), ...(sandbox ? [sandbox] : [])];
  return paragraphs(
    ...sections,
    notes.map((text) => ({ text, tone: "quiet" })),
  );
}

function verifierLines(
  { outcome, command, step, old, elapsed_ms, ok, problems, evidence }: ShownVerifier,
  caveatOnCheck: string | undefined,
): Line[] {
  const [word, tone] = outcomes[outcome];
  const caveat = old ? oldTexts[old] : step ? undefined : caveatOnCheck;
  const facts = [caveat, step ? `in ${step.title}` : "final check", durationText(elapsed_ms)];
  const text = `${command}  (${facts.filter(Boolean).join(", ")})`;
  const title: Line = { text, lead: word.padEnd(8), tone: old || (ok && caveat) ? "quiet" : tone };
  if (ok) return [title];
  return [title, ...prose(problems.join(" "), "        "), ...prose(evidence, "      | ", "quiet")];
}
