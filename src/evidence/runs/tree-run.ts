import * as z from "zod";
import { verifierResultSchema } from "../../task/records/verifier-result.ts";
import { testResultSchema } from "../runners/runner.ts";

const attemptSchema = z.object({ result: verifierResultSchema, tests: z.array(testResultSchema) });

const verifierRunSchema = attemptSchema.extend({
  /** See `identify`. */
  id: z.string(),
  /** The tracked files that it changed. They were put back before the next command. */
  changedFiles: z.array(z.string()),
  /** A failure that decides anything is run a second time. */
  second: attemptSchema.optional(),
});
export type VerifierRun = z.infer<typeof verifierRunSchema>;

/** What setup and some verifiers did in a fresh checkout of one tree. */
export const treeRunSchema = z.object({
  /** The setup command that failed. No verifier ran then. */
  broken: verifierResultSchema.nullable(),
  changedBySetup: z.array(z.string()),
  verifiers: z.array(verifierRunSchema),
});
export type TreeRun = z.infer<typeof treeRunSchema>;

export const emptyRun: TreeRun = { broken: null, changedBySetup: [], verifiers: [] };
