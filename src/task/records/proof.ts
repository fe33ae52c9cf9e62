import * as z from "zod";
import { proofResults } from "./proof-text.ts";
import { verifierResultSchema } from "./verifier-result.ts";

/** A test that passes on the head, and how it failed on the base's code. */
const provingFailureSchema = z.object({
  name: z.string(),
  file: z.string().optional(),
  line: z.int().optional(),
  is_new: z.boolean(),
  message: z.string(),
});

export const proofSchema = z.object({
  result: z.enum(proofResults),
  /** Why the result is inconclusive. */
  reason: z.string().optional(),
  /** The change's tests and fixtures: all that was applied to the base. */
  test_files: z.array(z.string()),
  /** What ran on the base. */
  verifiers: z.array(verifierResultSchema),
  failures: z.array(provingFailureSchema).default([]),
  warnings: z.array(z.object({ file: z.string(), line: z.number().int(), message: z.string() })),
});

export type Proof = z.infer<typeof proofSchema>;
export type ProvingFailure = z.infer<typeof provingFailureSchema>;
export type ProofWarning = Proof["warnings"][number];

export { summariseProof } from "./proof-text.ts";
