import { posix } from "node:path";
import type { EvidenceVerdict } from "../../task/records/evidence.ts";
import type { VerifierResult } from "../../task/records/verifier-result.ts";
import { type FinalCheck, verdictOf } from "../../task/records/verify-file.ts";
import { clipText } from "../../text/clip.ts";
import { describeEvidence } from "../evidence.ts";

const screen = { rows: 22, columns: 80 };
const headlines: Record<EvidenceVerdict, string> = {
  passed: "✅ Passed.",
  review: "⚠️ Review.",
  failed: "❌ Failed.",
};

/** Lists as much as fits a terminal of 80 by 24, and at least one of each kind. */
export function describeCheck(check: FinalCheck): string {
  // Where the base excuses a whole command, no test is named, and only its output says why it fails.
  const isShown = ({ ok, excused, command }: VerifierResult): boolean =>
    !ok && (!excused || check.tests.already_failing.some(({ name }) => name === command));
  const red = check.broken ? [check.broken] : check.verifiers.filter(isShown);
  const describe = (maxListed: number): string =>
    [
      `${headlines[verdictOf(check)]} ${describeEvidence(check, maxListed)}`,
      ...red.slice(0, maxListed).map((result) => describeFailure(result, maxListed)),
    ].join("\n");
  return [5, 4, 3, 2].map(describe).find((text) => rowsOf(text) <= screen.rows) ?? describe(1);
}

function rowsOf(text: string): number {
  return text.split("\n").reduce((rows, line) => rows + Math.ceil(line.length / screen.columns), 0);
}

/** What the tools reported, or else the end of their output. */
function describeFailure(
  { command, problems, findings = [], evidence }: VerifierResult,
  maxListed: number,
): string {
  const errors = findings
    .filter(({ level }) => level === "error")
    .map(({ file, folder = ".", from_root, line, message }) => {
      const place = file && [from_root ? file : posix.join(folder, file), line].filter(Boolean).join(":");
      return [place, message.replace(/\s+/g, " ")].filter(Boolean).join("  ");
    });
  const output = evidence.split("\n").filter((line) => line.trim() !== "");
  const lines = errors.length > 0 ? errors.slice(0, maxListed) : output.slice(-2 * maxListed);
  return [`$ ${command}`, ...lines, ...problems].map((line) => clipText(line, 230)).join("\n  ");
}
