import type { CheckoutRecord } from "../checkout/checkout.ts";
import type { WorkVerifiers } from "../evidence/work-verifiers.ts";
import type { Verdict } from "../task/records/verdict.ts";
import type { RunContext } from "../task/run-context.ts";
import type { WorkerOutcome } from "../worker/run-worker.ts";
import type { Cut, Policy } from "./cut.ts";

export interface Attempt {
  repair: number;
  slot: number;
  /** The worker's own folder. */
  directory: string;
  checkout: CheckoutRecord;
}

export type SkipReason = "dependency-failed" | "fail-fast" | "interrupted";

/** Records the scheduler's progress: a plan's receipts and artifacts, or a task's `plan.json`. */
export interface Ledger {
  /** An attempt that an earlier supervisor launched, and whose worker is alive or has reported. */
  unfinished(cut: Cut): Attempt | undefined;
  opening(cut: Cut, slot: number, repair: number): void;
  /** Must be durable on return, because the worker starts next. */
  launching(cut: Cut, attempt: Omit<Attempt, "directory">): Attempt;
  working(cut: Cut, attempt: Attempt): void;
  /** Stores the worker's report, and returns where. */
  reported(cut: Cut, attempt: Attempt, outcome: WorkerOutcome): Promise<string | null>;
  /** Comes before the commit is integrated, and again if that fails. */
  judged(cut: Cut, verdict: Verdict, attempt: Attempt): void;
  ended(cut: Cut, verdict: Verdict, stop?: SkipReason): void;
}

export interface DispatchContext extends RunContext {
  runId: string;
  policy: Policy;
  ledger: Ledger;
  verifiers: WorkVerifiers;
}
