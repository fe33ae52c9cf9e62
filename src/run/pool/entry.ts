import { createHash } from "node:crypto";
import * as z from "zod";
import { ownFile } from "../../files/files.ts";
import type { Ending } from "../../pipeline/active-run.ts";
import { receiptSchema } from "../../plan/records/receipts.ts";
import type { CutInputs } from "../../scheduler/run-cut.ts";
import { envelopeSchema, eventSchemaVersion } from "../../task/events/events.ts";
import { verdictSchema } from "../../task/records/verdict.ts";

export const claimSchema = z.object({
  /** Without it, two jobs could push the very same commit, and both win. */
  nonce: z.string(),
  /** Of the workflow run. */
  attempt: z.number(),
  /** These two find the job in GitHub's list. Enterprise Server tells a job only the second. */
  job_id: z.number().nullable(),
  runner: z.string().nullable(),
  claimed_at: z.iso.datetime(),
  /** Counts only where GitHub does not say whether the job has ended. */
  expires_at: z.iso.datetime(),
});

const resultSchema = z.object({
  kind: z.literal("result"),
  at: z.iso.datetime(),
  verdict: verdictSchema,
  receipt: receiptSchema,
  report: z.string().optional(),
  /** What it left in `{reports_dir}`: the paths, and a tar archive in base64. */
  files: z.object({ paths: z.array(z.string()), archive: z.base64() }).optional(),
});

/** What stopped this cut stops the whole run. */
const stopSchema = z.object({
  kind: z.literal("stop"),
  at: z.iso.datetime(),
  ending: z.object({
    state: z.enum(["budget", "provider", "environment", "blocked", "rejected_key", "failed"]).catch("failed"),
    reason: z.string().optional(),
    outage: z
      .object({ cause: z.enum(["account", "service"]), message: z.string(), resetsAt: z.number().optional() })
      .transform(({ resetsAt, ...outage }) => ({ ...outage, resetsAt }))
      .optional(),
  }),
});

const entryShape = {
  cut: z.string(),
  /** The commits that it builds on, by cut id. */
  dependencies: z.record(z.string(), z.string()),
  claim: claimSchema,
  /** The events of each claim so far, by its nonce. They carry what was spent. */
  events: z.record(z.string(), z.array(envelopeSchema)),
  /** What a stopped worker had written, as a patch. */
  unfinished: z.string().optional(),
  /** Absent while its job works on it. */
  end: z
    .discriminatedUnion("kind", [resultSchema, stopSchema, z.object({ kind: z.literal("release") })])
    .optional(),
};

export const entryFile = ownFile("entry.json", "pool", entryShape);

/** What a pool's jobs share of one run of one cut. */
export type PoolEntry = z.output<z.ZodObject<typeof entryShape>>;
export type Claim = z.output<typeof claimSchema>;
export type CutResult = z.output<typeof resultSchema>;
export type EntryEnd = NonNullable<PoolEntry["end"]>;

/** A recovery runs a cut again, so `count` says which time this is. No result is taken for other commits' work. */
export function entryNameOf(
  cutId: string,
  count: number,
  { dependencies, carried }: Pick<CutInputs, "dependencies" | "carried">,
): string {
  const inputs = createHash("sha256").update(JSON.stringify([[...dependencies], carried]));
  return `${cutId}-${count}-${inputs.digest("hex").slice(0, 12)}`;
}

export function resultIn(entry: PoolEntry | undefined): CutResult | undefined {
  return entry?.end?.kind === "result" ? entry.end : undefined;
}

export function stopOf(ending: Ending, at: string): EntryEnd {
  return stopSchema.parse({ kind: "stop", at, ending });
}

/** Stands for the events of a claim that never ended. What its worker spent is not known. */
export function lostEventsOf({ cut, claim }: PoolEntry, runId: string): PoolEntry["events"] {
  const event = { type: "worker_lost", run: runId, subtask: cut };
  return { [claim.nonce]: [{ schema: eventSchemaVersion, at: claim.claimed_at, event }] };
}

/** For an entry that has not ended, when it was claimed. */
export function endTimeOf(entry: PoolEntry | undefined): number {
  const time = entry?.end && "at" in entry.end ? entry.end.at : entry?.claim.claimed_at;
  return time ? Date.parse(time) : 0;
}
