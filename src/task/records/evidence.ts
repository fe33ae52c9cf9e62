import * as z from "zod";

const place = { file: z.string().optional(), line: z.int().optional() };
const namedTestSchema = z.object({ name: z.string(), ...place });
const list = z.array(namedTestSchema).default([]);

const testListsSchema = z.object({
  proved: list,
  unloadable: list,
  unproved: list,
  rewritten: list,
  flaky: list,
  already_failing: list,
  loosened: list,
  lost: list,
  failing: list,
});

const concernKinds = [
  "failing",
  "loosened",
  "lost",
  "harness",
  "changed_file",
  "flaky",
  "no_proof",
  "already_failing",
  "unverified",
] as const;

const concernSchema = z.object({ kind: z.enum(concernKinds), message: z.string(), ...place });

/** What a comparison of a base with a head adds to `verify.json`. The first release stored none of it. */
export const evidenceShape = {
  verdict: z.enum(["passed", "review", "failed"]).optional(),
  tests: testListsSchema.prefault({}),
  /** The gravest first. */
  concerns: z.array(concernSchema).default([]),
  /** Hunks of code whose removal no test notices. */
  untested: z.array(z.object({ file: z.string(), start: z.int(), end: z.int() })).default([]),
  /** How many hunks `max_revert_secs` left no time for. */
  hunks_not_tried: z.int().default(0),
  /** How many tests passed on the head. 0 where no runner was recognised, and commands were compared. */
  tests_passed: z.int().default(0),
  /** The writer who accepted this tree's concerns. */
  accepted_by: z.string().optional(),
};

export type Evidence = z.infer<z.ZodObject<typeof evidenceShape>>;
export type EvidenceVerdict = NonNullable<Evidence["verdict"]>;
export type NamedTest = z.infer<typeof namedTestSchema>;
export type TestLists = z.infer<typeof testListsSchema>;
export type Concern = z.infer<typeof concernSchema>;

export function noTests(): TestLists {
  return testListsSchema.parse({});
}

export function gravestFirst(concerns: readonly Concern[]): Concern[] {
  return concerns.toSorted((a, b) => concernKinds.indexOf(a.kind) - concernKinds.indexOf(b.kind));
}
