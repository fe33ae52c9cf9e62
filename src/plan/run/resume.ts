import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Config } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { attemptsOf, loadAttempt } from "../../scheduler/attempts.ts";
import type { Places } from "../../scheduler/places.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { isVerified, notRun, verdictSchema } from "../../task/records/verdict.ts";
import type { DispatchPlan, PlannedCut } from "../file/dispatch-plan.ts";
import { agentOf } from "../file/dispatch-plan.ts";
import type { LedgerRow } from "../records/plan-ledger.ts";
import { queuedReceipt, readReceipts } from "../records/receipts.ts";

/** What the task directory says is done, joined with what this host says is alive. */
export function startingRows(
  plan: DispatchPlan,
  task: TaskDirectory,
  places: Places,
  config: Config,
): Map<string, LedgerRow> {
  const records = new Map(task.read(cutsFile)?.cuts.map((record) => [record.cut_id, record]));
  const receipts = new Map(Object.entries(readReceipts(places.control)?.cuts ?? {}));
  const outdated = outdatedCuts(
    plan.cuts,
    (cut) => (records.get(cut.id)?.digest ?? digestOf(cut)) !== digestOf(cut),
  );

  const rows = plan.cuts.map((cut): LedgerRow => {
    const definition = { title: cut.id, depends_on: cut.dependsOn, requirements: [], digest: digestOf(cut) };
    const fresh = {
      definition,
      agent: agentOf(cut, config),
      verdict: notRun(cut),
      receipt: queuedReceipt(cut),
    };
    const record = records.get(cut.id);
    if (isVerified(record) && !outdated.has(cut.id)) {
      const receipt = {
        ...(receipts.get(cut.id) ?? fresh.receipt),
        state: "settled",
        acceptance: "verified",
      } as const;
      const report = receipt.report_path ?? (record.report && join(task.path, record.report));
      return { ...fresh, receipt, verdict: { ...verdictSchema.parse(record), report } };
    }
    const last = attemptsOf(places.attempts, cut.id).at(-1);
    const isAdoptable = last?.state === "alive" || (last?.state === "reported" && !outdated.has(cut.id));
    return { ...fresh, attempt: isAdoptable ? loadAttempt(last.directory) : undefined };
  });
  return new Map(rows.map((row) => [row.verdict.cut_id, row]));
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
