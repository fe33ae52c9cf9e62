import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Config } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { attemptsOf, closeLastAttempt, loadAttempt } from "../../scheduler/attempts.ts";
import type { Places } from "../../scheduler/places.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { type CutRecord, cutsFile } from "../../task/records/cuts-file.ts";
import { isVerified, notRun, verdictSchema } from "../../task/records/verdict.ts";
import type { DispatchPlan, PlannedCut } from "../file/dispatch-plan.ts";
import { agentOf } from "../file/dispatch-plan.ts";
import type { LedgerRow } from "../records/plan-ledger.ts";
import { queuedReceipt, type Receipt, readReceipts } from "../records/receipts.ts";

/** The cuts that a resume keeps. */
export function settledCuts(plan: DispatchPlan, task: TaskDirectory): Set<string> {
  const { records, outdated } = earlierCuts(plan, task);
  return new Set(plan.cuts.flatMap(({ id }) => (isVerified(records.get(id)) && !outdated.has(id) ? id : [])));
}

/** What the task directory says is done, joined with what this host says is alive. */
export function startingRows(
  plan: DispatchPlan,
  task: TaskDirectory,
  places: Places,
  config: Config,
  leftOut: readonly string[] = [],
): Map<string, LedgerRow> {
  const { records, outdated } = earlierCuts(plan, task);
  const receipts = new Map(Object.entries(readReceipts(places.control)?.cuts ?? {}));

  const rows = plan.cuts.map((cut): LedgerRow => {
    const record = records.get(cut.id);
    const isCurrent = !outdated.has(cut.id);
    const last = isVerified(record) && isCurrent ? undefined : attemptsOf(places.attempts, cut.id).at(-1);
    const isAdoptable = last?.state === "alive" || (last?.state === "reported" && isCurrent);
    const fresh = {
      definition: definitionOf(cut),
      agent: agentOf(cut, config),
      verdict: notRun(cut),
      receipt: queuedReceipt(cut),
      attempt: isAdoptable ? loadAttempt(last.directory) : undefined,
    };
    // A failure stands, with its evidence, until the cut is tried again.
    const stands = isVerified(record) || (leftOut.includes(cut.id) && record?.state !== "[ ]");
    if (record && stands && isCurrent) {
      const receipt: Receipt = {
        ...(receipts.get(cut.id) ?? fresh.receipt),
        ...(isVerified(record)
          ? { state: "settled", acceptance: "verified" }
          : { state: "failed", acceptance: "failed" }),
      };
      const report = receipt.report_path ?? (record.report && join(task.path, record.report));
      return { ...fresh, receipt, verdict: { ...verdictSchema.parse(record), report } };
    }
    return fresh;
  });
  return new Map(rows.map((row) => [row.verdict.cut_id, row]));
}

export function unstartedCuts({ cuts }: DispatchPlan): CutRecord[] {
  return cuts.map((cut) => ({ ...notRun(cut), ...definitionOf(cut) }));
}

function definitionOf(cut: PlannedCut): LedgerRow["definition"] {
  return { title: cut.id, depends_on: cut.dependsOn, requirements: [], digest: digestOf(cut) };
}

/** Once the edits are recorded, a later resume would take work that they outdated for a fresh report. */
export function closeOutdatedAttempts(rows: ReadonlyMap<string, LedgerRow>, { attempts }: Places): void {
  for (const [id, { verdict, attempt }] of rows) {
    if (!attempt && !isVerified(verdict) && attemptsOf(attempts, id).at(-1)?.state === "reported")
      closeLastAttempt(attempts, id);
  }
}

/** A dead worker may have done anything, so starting it again is for the user to decide. */
export function assertNoLostLaunch(rows: ReadonlyMap<string, LedgerRow>, places: Places): void {
  const lost = [...rows]
    .filter(
      ([id, row]) => !isVerified(row.verdict) && attemptsOf(places.attempts, id).at(-1)?.state === "lost",
    )
    .map(([id]) => id);
  if (lost.length === 0) return;
  throw new UserError(
    `The worker of ${lost.join(", ")} was launched, is no longer alive, and left no report.`,
    `Look at what it did under ${places.checkouts}. To discard that and launch it again, add --refire.`,
  );
}

function earlierCuts(
  plan: DispatchPlan,
  task: TaskDirectory,
): { records: Map<string, CutRecord>; outdated: Set<string> } {
  const records = new Map(task.read(cutsFile)?.cuts.map((record) => [record.cut_id, record]));
  const isEdited = (cut: PlannedCut): boolean =>
    (records.get(cut.id)?.digest ?? digestOf(cut)) !== digestOf(cut);
  return { records, outdated: outdatedCuts(plan.cuts, isEdited) };
}

/** The edited cuts, and all that build on them. */
function outdatedCuts(cuts: readonly PlannedCut[], isEdited: (cut: PlannedCut) => boolean): Set<string> {
  const outdated = new Set(cuts.filter(isEdited).map((cut) => cut.id));
  for (const id of outdated) {
    for (const cut of cuts) if (cut.dependsOn.includes(id)) outdated.add(cut.id);
  }
  return outdated;
}

function digestOf(cut: PlannedCut): string {
  return createHash("sha256").update(JSON.stringify(cut)).digest("hex").slice(0, 16);
}
