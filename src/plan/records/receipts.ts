import { join } from "node:path";
import * as z from "zod";
import { readJson, writeJson } from "../../files/files.ts";
import { verifierResultSchema } from "../../task/records/verifier-result.ts";

const text = z.string().nullable();

// Loose, because each state that a cut reaches adds a `<state>_at` key.
export const receiptSchema = z.looseObject({
  cut_id: z.string(),
  state: z.enum([
    "queued",
    "launching",
    "integrating",
    "active",
    "reported",
    "verified",
    "settled",
    "failed",
    "stopped",
  ]),
  dependencies: z.array(z.string()),
  scheduler_slot: z.number().nullable(),
  integrator_exclusivity: z.boolean(),
  worktree_path: text,
  target_path: text,
  artifact_path: text,
  report_path: text,
  branch: text,
  baseline_sha: text,
  delivered_commit_sha: text,
  integrated_sha: text,
  gates: z.array(verifierResultSchema),
  acceptance: z.enum(["pending", "verified", "failed", "dependency-failed", "fail-fast", "interrupted"]),
  cleanup_status: z.enum(["retained", "removed", "already-removed", "not-applicable"]),
  pid: z.number().nullable(),
  updated_at: z.string(),
});

const receiptsSchema = z.object({
  schema: z.literal("vibecrafted.dispatch-receipts.v1"),
  run_id: z.string(),
  scheduler_mode: z.literal("dag-concurrent"),
  configured_concurrency: z.number(),
  repo_root: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
  cuts: z.record(z.string(), receiptSchema),
});

export type Receipt = z.infer<typeof receiptSchema>;
export type Receipts = z.infer<typeof receiptsSchema>;

export function receiptsPath(control: string): string {
  return join(control, "receipts.json");
}

export function readReceipts(control: string): Receipts | undefined {
  return readJson(receiptsPath(control), receiptsSchema);
}

export function writeReceipts(control: string, receipts: Receipts): void {
  writeJson(receiptsPath(control), { ...receipts, updated_at: new Date().toISOString() });
}

export function queuedReceipt(cut: {
  id: string;
  dependsOn: readonly string[];
  integrator: boolean;
}): Receipt {
  const now = new Date().toISOString();
  return {
    cut_id: cut.id,
    state: "queued",
    dependencies: [...cut.dependsOn],
    scheduler_slot: null,
    integrator_exclusivity: cut.integrator,
    worktree_path: null,
    target_path: null,
    artifact_path: null,
    report_path: null,
    branch: null,
    baseline_sha: null,
    delivered_commit_sha: null,
    integrated_sha: null,
    gates: [],
    acceptance: "pending",
    cleanup_status: "not-applicable",
    pid: null,
    updated_at: now,
    queued_at: now,
  };
}
