import { join } from "node:path";
import type { Base } from "../../checkout/create.ts";
import { readText } from "../../files/files.ts";
import { closeAttempt, newAttemptDirectory, saveAttempt } from "../../scheduler/attempts.ts";
import type { Cut } from "../../scheduler/cut.ts";
import type { Attempt, Ledger, SkipReason } from "../../scheduler/ledger.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import type { SubtaskStatus } from "../../task/documents/schemas.ts";
import { type CutRecord, cutsFile } from "../../task/records/cuts-file.ts";
import { noteOn, type Verdict } from "../../task/records/verdict.ts";
import type { RunContext } from "../../task/run-context.ts";
import { hasDelivered } from "../../worker/attempt.ts";
import { type WorkerOutcome, workerPid } from "../../worker/run-worker.ts";
import type { Artifacts, TrackerRow } from "./artifacts.ts";
import { coalesce } from "./coalesce.ts";
import { type Receipt, type Receipts, writeReceipts } from "./receipts.ts";

export interface LedgerRow extends TrackerRow {
  definition: Pick<CutRecord, "title" | "depends_on" | "requirements" | "digest">;
  /** The latest attempt. At first, one that an earlier supervisor left unfinished. */
  attempt?: Attempt;
  outcome?: WorkerOutcome;
}

export interface PlanRun {
  name: string;
  task: TaskDirectory;
  base: Base;
  artifacts: Artifacts;
  header: Omit<Receipts, "cuts">;
  emit: RunContext["emit"];
}

export interface EndedCut {
  verdict: Verdict;
  receipt: Receipt;
  /** Its text. */
  report?: string | undefined;
}

export function reportFileOf(cutId: string): string {
  return `reports/${cutId}.md`;
}

/** Keeps a plan's receipts, tracker, journal and `cuts.json` in step with the scheduler. */
export class PlanLedger implements Ledger {
  private readonly files = coalesce(() => this.write());
  private readonly adoptable: Set<string>;

  constructor(
    private readonly run: PlanRun,
    readonly rows: ReadonlyMap<string, LedgerRow>,
  ) {
    this.adoptable = new Set([...rows].filter(([, row]) => row.attempt).map(([id]) => id));
  }

  flush(): void {
    this.files.flush();
  }

  unfinished(cut: Cut): Attempt | undefined {
    return this.adoptable.delete(cut.id) ? this.row(cut).attempt : undefined;
  }

  opening(cut: Cut, slot: number, repair: number): void {
    if (repair > 0) return;
    this.move(cut, cut.integrator ? "integrating" : "launching", {
      scheduler_slot: slot,
      acceptance: "pending",
    });
    this.announce(cut, "in_progress");
  }

  launching(cut: Cut, launch: Omit<Attempt, "directory">): Attempt {
    const attempt = { ...launch, directory: newAttemptDirectory(this.run.artifacts.places.attempts, cut.id) };
    saveAttempt(attempt);
    this.row(cut).attempt = attempt;
    return attempt;
  }

  working(cut: Cut, { checkout, repair, directory }: Attempt): void {
    if (repair > 0)
      this.run.emit({
        type: "retrying",
        subtask: cut.id,
        what: `cut ${cut.id}`,
        attempt: repair,
        delay_ms: 0,
      });
    this.move(cut, "active", {
      worktree_path: checkout.path,
      target_path: join(checkout.path, "target"),
      artifact_path: directory,
      branch: checkout.branch,
      baseline_sha: checkout.start,
      cleanup_status: checkout.shared ? "not-applicable" : "retained",
    });
  }

  async reported(cut: Cut, attempt: Attempt, outcome: WorkerOutcome): Promise<string | null> {
    this.row(cut).outcome = outcome;
    if (outcome.rejectedKey) closeAttempt(attempt.directory);
    const path = await this.run.artifacts.file(cut.id, attempt, outcome);
    if (outcome.reportText !== undefined) this.run.task.writeText(reportFileOf(cut.id), outcome.reportText);
    this.move(cut, "reported", { report_path: path, pid: workerPid(attempt.directory) ?? null });
    return path;
  }

  judged(cut: Cut, verdict: Verdict): void {
    const row = this.row(cut);
    const { attempt, outcome, agent } = row;
    if (attempt && outcome) {
      this.run.artifacts.writeMeta(attempt, outcome, verdict, { run_id: this.run.header.run_id, agent });
      if (verdict.state !== "[x]") closeAttempt(attempt.directory);
    }
    row.outcome = undefined;
    row.verdict = verdict;
    Object.assign(row.receipt, { gates: verdict.verifiers, delivered_commit_sha: verdict.commit });
    if (verdict.state === "[x]") this.move(cut, "verified", { acceptance: "verified" });
    else
      this.run.artifacts.note(
        `${cut.id}: attempt ${verdict.repair_attempts + 1} was not accepted. ${noteOn(verdict)}`,
      );
  }

  ended(cut: Cut, verdict: Verdict, stop?: SkipReason): void {
    const row = this.row(cut);
    row.verdict = verdict;
    const stopped = stop === "interrupted" && row.receipt.state === "active" ? row.attempt : undefined;
    // One that has reported stays open, so that a resume judges it and does not pay for it again.
    if (stopped && !hasDelivered(stopped.directory)) closeAttempt(stopped.directory);
    if (stop) this.move(cut, "stopped", { acceptance: stop });
    else if (verdict.state !== "[x]") this.move(cut, "failed", { acceptance: "failed" });
    else this.move(cut, "settled", { integrated_sha: cut.integrator ? verdict.commit : null });
    const status = verdict.state === "[x]" ? "done" : stop ? "skipped" : "failed";
    this.announce(cut, stop === "interrupted" ? "pending" : status);
  }

  verdictOf(cut: Cut): Verdict {
    return this.row(cut).verdict;
  }

  /** What another host needs, beside the verdict, to adopt a cut that has ended. */
  recordsOf(cut: Cut): Omit<EndedCut, "verdict"> {
    const { receipt, verdict } = this.row(cut);
    return { receipt, report: verdict.report ? readText(verdict.report) : undefined };
  }

  /** Records a cut that ended on another host. The verdict that it returns names this host's copy of the report. */
  adopt(cut: Cut, { verdict, receipt, report }: EndedCut): Verdict {
    const { artifacts, task } = this.run;
    const path = report === undefined ? null : artifacts.fileReport(cut.id, report);
    if (report !== undefined) task.writeText(reportFileOf(cut.id), report);
    const row = this.row(cut);
    row.verdict = { ...verdict, report: path };
    row.receipt = { ...receipt, report_path: path, pid: null };
    row.attempt = undefined;
    artifacts.note(`${cut.id}: ${receipt.state} in another job (${noteOn(verdict)})`);
    this.files.touch();
    return row.verdict;
  }

  private row(cut: Cut): LedgerRow {
    const row = this.rows.get(cut.id);
    if (!row) throw new Error(`The ledger has no cut ${cut.id}`);
    return row;
  }

  private announce(cut: Cut, status: SubtaskStatus): void {
    this.run.emit({ type: "subtask_updated", subtask: cut.id, status });
  }

  private move(cut: Cut, state: Receipt["state"], changes: Partial<Receipt>): void {
    const { receipt, verdict } = this.row(cut);
    const now = new Date().toISOString();
    Object.assign(receipt, changes, { state, updated_at: now, [`${state}_at`]: now });
    const hasEnded = state === "settled" || state === "failed" || state === "stopped";
    this.run.artifacts.note(`${cut.id}: ${state}${hasEnded ? ` (${noteOn(verdict)})` : ""}`);
    this.files.touch();
  }

  private write(): void {
    const { task, base, artifacts, header, name } = this.run;
    const rows = [...this.rows.values()];
    for (const { receipt, attempt } of rows) {
      if (receipt.state === "active" && attempt) receipt.pid = workerPid(attempt.directory) ?? null;
    }
    const cuts = rows.map(({ verdict, definition }) => ({
      ...verdict,
      ...definition,
      report: verdict.report && reportFileOf(verdict.cut_id),
    }));
    task.write(cutsFile, { base, cuts });
    const receipts = Object.fromEntries(rows.map(({ receipt }) => [receipt.cut_id, receipt]));
    writeReceipts(artifacts.places.control, { ...header, cuts: receipts });
    artifacts.writeTracker(name, rows);
  }
}
