import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  verdictSchema
} from "./vibe-shared-task-records-verdict.mjs";
import {
  envelopeSchema,
  eventSchemaVersion
} from "./vibe-shared-task-events-events.mjs";
import {
  verifierResultSchema
} from "./vibe-shared-files-lock.mjs";
import {
  iso_exports,
  ownFile,
  readJson,
  writeJson
} from "./vibe-shared-files-files.mjs";
import {
  _enum,
  array,
  base64,
  boolean,
  discriminatedUnion,
  literal,
  looseObject,
  number,
  object,
  record,
  string
} from "./vibe-shared-config-phases.mjs";

// src/plan/records/receipts.ts
import { join } from "node:path";
var text = string().nullable();
var receiptSchema = looseObject({
  cut_id: string(),
  state: _enum([
    "queued",
    "launching",
    "integrating",
    "active",
    "reported",
    "verified",
    "settled",
    "failed",
    "stopped"
  ]),
  dependencies: array(string()),
  scheduler_slot: number().nullable(),
  integrator_exclusivity: boolean(),
  worktree_path: text,
  target_path: text,
  artifact_path: text,
  report_path: text,
  branch: text,
  baseline_sha: text,
  delivered_commit_sha: text,
  integrated_sha: text,
  gates: array(verifierResultSchema),
  acceptance: _enum(["pending", "verified", "failed", "dependency-failed", "fail-fast", "interrupted"]),
  cleanup_status: _enum(["retained", "removed", "already-removed", "not-applicable"]),
  pid: number().nullable(),
  updated_at: string()
});
var receiptsSchema = object({
  schema: literal("vibecrafted.dispatch-receipts.v1"),
  run_id: string(),
  scheduler_mode: literal("dag-concurrent"),
  configured_concurrency: number(),
  repo_root: string(),
  created_at: string(),
  updated_at: string(),
  cuts: record(string(), receiptSchema)
});
function receiptsPath(control) {
  return join(control, "receipts.json");
}
function readReceipts(control) {
  return readJson(receiptsPath(control), receiptsSchema);
}
function writeReceipts(control, receipts) {
  writeJson(receiptsPath(control), { ...receipts, updated_at: (/* @__PURE__ */ new Date()).toISOString() });
}
function queuedReceipt(cut) {
  const now = (/* @__PURE__ */ new Date()).toISOString();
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
    queued_at: now
  };
}

// src/run/kinds/check/kind.ts
var changeFile = ownFile("change.json", "change", {
  base: object({ branch: string().nullable(), commit: string() }),
  head: string()
});
var checkKind = {
  name: "check",
  mustFinish: false,
  examinedCommit: (task) => task.read(changeFile)?.head,
  finalCheck: async (task) => ({ verifiers: [], base: task.read(changeFile)?.base }),
  commands: () => ({ resume: "vibe check" })
};

// src/run/pool/entry.ts
import { createHash } from "node:crypto";
var claimSchema = object({
  /** Without it, two jobs could push the very same commit, and both win. */
  nonce: string(),
  /** Of the workflow run. */
  attempt: number(),
  /** These two find the job in GitHub's list. Enterprise Server tells a job only the second. */
  job_id: number().nullable(),
  runner: string().nullable(),
  claimed_at: iso_exports.datetime(),
  /** Counts only where GitHub does not say whether the job has ended. */
  expires_at: iso_exports.datetime()
});
var resultSchema = object({
  kind: literal("result"),
  at: iso_exports.datetime(),
  verdict: verdictSchema,
  receipt: receiptSchema,
  report: string().optional(),
  /** What it left in `{reports_dir}`: the paths, and a tar archive in base64. */
  files: object({ paths: array(string()), archive: base64() }).optional()
});
var stopSchema = object({
  kind: literal("stop"),
  at: iso_exports.datetime(),
  ending: object({
    state: _enum(["budget", "provider", "environment", "blocked", "rejected_key", "failed"]).catch("failed"),
    reason: string().optional(),
    outage: object({ cause: _enum(["account", "service"]), message: string(), resetsAt: number().optional() }).transform(({ resetsAt, ...outage }) => ({ ...outage, resetsAt })).optional()
  })
});
var entryShape = {
  cut: string(),
  /** The commits that it builds on, by cut id. */
  dependencies: record(string(), string()),
  claim: claimSchema,
  /** The events of each claim so far, by its nonce. They carry what was spent. */
  events: record(string(), array(envelopeSchema)),
  /** What a stopped worker had written, as a patch. */
  unfinished: string().optional(),
  /** Absent while its job works on it. */
  end: discriminatedUnion("kind", [resultSchema, stopSchema, object({ kind: literal("release") })]).optional()
};
var entryFile = ownFile("entry.json", "pool", entryShape);
function entryNameOf(cutId, count, { dependencies, carried }) {
  const inputs = createHash("sha256").update(JSON.stringify([[...dependencies], carried]));
  return `${cutId}-${count}-${inputs.digest("hex").slice(0, 12)}`;
}
function resultIn(entry) {
  return entry?.end?.kind === "result" ? entry.end : void 0;
}
function stopOf(ending, at) {
  return stopSchema.parse({ kind: "stop", at, ending });
}
function lostEventsOf({ cut, claim }, runId) {
  const event = { type: "worker_lost", run: runId, subtask: cut };
  return { [claim.nonce]: [{ schema: eventSchemaVersion, at: claim.claimed_at, event }] };
}
function endTimeOf(entry) {
  const time = entry?.end && "at" in entry.end ? entry.end.at : entry?.claim.claimed_at;
  return time ? Date.parse(time) : 0;
}

export {
  receiptsPath,
  readReceipts,
  writeReceipts,
  queuedReceipt,
  changeFile,
  checkKind,
  claimSchema,
  entryNameOf,
  resultIn,
  stopOf,
  lostEventsOf,
  endTimeOf
};
