import * as z from "zod";
import { findingSchema } from "./finding.ts";

export const verifierResultSchema = z.object({
  command: z.string(),
  ok: z.boolean(),
  exit_code: z.int().nullable(),
  evidence: z.string(),
  elapsed_ms: z.number(),
  timestamp: z.string(),
  matcher_result: z.enum(["pass", "fail", "timeout"]),
  problems: z.array(z.string()),
  /** What tools reported in the whole output of a red verifier, and the tests that failed. */
  findings: z.array(findingSchema).optional(),
  /** It is red only in tests that are flaky, or for a reason that the baseline shares. */
  excused: z.boolean().optional(),
  /** A subtask's verifier is red, and what fails in it failed on the baseline too. That does not excuse it. */
  fails_on_base: z.boolean().optional(),
});
export type VerifierResult = z.infer<typeof verifierResultSchema>;

export function isAccepted({ ok, excused }: VerifierResult): boolean {
  return ok || excused === true;
}
