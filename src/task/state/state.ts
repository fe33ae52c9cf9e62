// The board's page imports this file, so it imports only types.
import type { Gate, Phase } from "../../config/phases.ts";
import type { RunRecord, RunStatus, TaskStatus } from "../documents/schemas.ts";

/** What a person can do with a task. Each host has its own command for it. */
export type Move =
  "start" | "resume" | "answer" | "approve" | "reject" | "fix" | "replan" | "verify" | "cancel" | "publish";

export const columns = ["Backlog", "In progress", "Review", "Ready", "Done", "Stopped"] as const;

export interface StateRow {
  /** `status` in `task.json`. A running task has that of its phase. */
  task: TaskStatus;
  /** `status` in `run.json`. */
  run: RunStatus;
  exitCode: 0 | 1 | 2 | 130;
  /** The Action's output `status`. */
  status: "succeeded" | "paused" | "failed" | "cancelled";
  /** Of the `vibe` check. */
  conclusion: "success" | "neutral" | "failure" | "cancelled" | "action_required";
  column: (typeof columns)[number];
  icon: string;
  headline: string;
  /** What has to happen before a move can help. */
  first?: string;
  /** What a person can do next, the usual choice first. All advice is built from these. */
  moves: readonly [Move, ...Move[]];
}

const unfinished = {
  run: "running",
  exitCode: 1,
  status: "failed",
  conclusion: "failure",
  icon: "⏳",
} as const;
const finished = { run: "finished", exitCode: 0, status: "succeeded" } as const;
const paused = {
  task: "review",
  run: "paused",
  exitCode: 2,
  status: "paused",
  conclusion: "action_required",
  column: "Review",
  icon: "⏸️",
} as const;
const failed = {
  task: "failed",
  run: "failed",
  exitCode: 1,
  status: "failed",
  conclusion: "failure",
  column: "Stopped",
  icon: "❌",
} as const;

const table = {
  new: { ...unfinished, task: "backlog", column: "Backlog", headline: "Not started", moves: ["start"] },
  running: { ...unfinished, task: "building", column: "In progress", headline: "Working", moves: ["cancel"] },

  /** By `--until` or `--dry-run`. */
  stopped_as_asked: {
    ...paused,
    task: "backlog",
    exitCode: 0,
    column: "Backlog",
    headline: "Paused, as asked",
    moves: ["resume"],
  },
  gate: { ...paused, headline: "Paused for approval", first: "Read it", moves: ["approve", "reject"] },
  /** A person has approved, rejected or asked for a fix, and no run has taken that up yet. */
  answered: { ...paused, headline: "Paused, and ready to go on", moves: ["resume"] },
  questions: {
    ...paused,
    headline: "Paused: Vibe has questions",
    first: "Answer them, in a comment on the issue or in its description",
    moves: ["answer", "resume"],
  },
  budget: {
    ...paused,
    task: "backlog",
    column: "Backlog",
    headline: "Paused: the budget is spent",
    first: "Raise the budget",
    moves: ["resume"],
  },
  environment: {
    ...paused,
    headline: "Paused: the environment is broken",
    first: "Repair the environment",
    moves: ["resume"],
  },
  red: { ...paused, headline: "Paused: a verifier is red", moves: ["resume", "fix", "replan"] },
  concerns: {
    ...paused,
    headline: "Paused: the evidence raises concerns",
    first: "Read the concerns",
    moves: ["approve", "reject"],
  },
  blocked: { ...paused, headline: "Paused, and waiting for a person", moves: ["resume", "fix", "replan"] },
  /** An empty balance, a usage limit, or a provider that is busy, failing or out of reach. */
  provider: {
    ...paused,
    headline: "Paused: the model's provider is not serving",
    first: "Wait for the provider or add credit",
    moves: ["resume"],
  },
  interrupted: { ...paused, headline: "Paused: the run was interrupted", moves: ["resume"] },

  rejected_key: {
    ...failed,
    headline: "Failed: the model's provider rejected the key",
    first: "Correct the agent's key",
    moves: ["resume"],
  },
  failed: { ...failed, headline: "Failed", first: "Fix the cause", moves: ["resume", "replan"] },
  cancelled: {
    task: "cancelled",
    run: "cancelled",
    exitCode: 130,
    status: "cancelled",
    conclusion: "cancelled",
    column: "Stopped",
    icon: "🚫",
    headline: "Cancelled",
    moves: ["resume"],
  },

  ready: {
    ...finished,
    task: "ready",
    conclusion: "success",
    column: "Ready",
    icon: "✅",
    headline: "Ready for review",
    first: "Review the change",
    moves: ["publish", "fix"],
  },
  /** The run has finished, as a plan's does whatever its evidence, and nobody has accepted the concerns. */
  ready_with_concerns: {
    ...finished,
    task: "ready",
    conclusion: "action_required",
    column: "Review",
    icon: "⚠️",
    headline: "Finished, with concerns",
    first: "Read the concerns",
    moves: ["approve", "fix"],
  },
  /** It was ready, and a later final check, as after a push, is red. */
  regressed: {
    ...failed,
    task: "ready",
    run: "finished",
    headline: "Failed: the latest final check is red",
    moves: ["resume", "fix", "replan", "verify"],
  },
  /** Nothing is left to merge: no change was needed, or the base branch has it. */
  done: {
    ...finished,
    task: "done",
    conclusion: "neutral",
    column: "Done",
    icon: "☑️",
    headline: "Done: nothing is left to merge",
    first: "If something is missing, say what",
    moves: ["start"],
  },
} as const satisfies Record<string, StateRow>;

export type StateName = keyof typeof table;

/** Every status, exit code, conclusion, column and piece of advice comes from here. */
export const states: Readonly<Record<StateName, StateRow>> = table;

export type TaskState =
  | { name: "running"; phase: Phase }
  | { name: "gate"; gate: Gate }
  | { name: Exclude<StateName, "running" | "gate"> };

/** The states in which a run can end. */
export type EndState = Exclude<StateName, "new" | "running" | "regressed" | "ready_with_concerns">;

/** The functions read a file or start a process, so they are called only when needed. */
export interface StateFacts {
  status: TaskStatus;
  run: Pick<RunRecord, "status" | "current_phase" | "pending_approval" | "last_error"> | undefined;
  /** As the last run recorded it. The first release recorded none. */
  stopReason(): string | null;
  isLocked(): boolean;
  isCheckRed(): boolean;
  hasOpenConcerns(): boolean;
}

/** The one place where a task's state is decided. */
export function stateFrom(facts: StateFacts): TaskState {
  const { status, run } = facts;
  if (!run)
    return {
      name: (["ready", "done", "failed", "cancelled"] as const).find((name) => name === status) ?? "new",
    };
  switch (run.status) {
    case "running":
      return facts.isLocked() ? { name: "running", phase: run.current_phase } : { name: "interrupted" };
    case "finished":
      if (status === "done") return { name: "done" };
      return {
        name: facts.isCheckRed() ? "regressed" : facts.hasOpenConcerns() ? "ready_with_concerns" : "ready",
      };
    case "cancelled":
      return { name: "cancelled" };
    case "failed":
      // `provider` is what an earlier release stored for a rejected key.
      return {
        name: ["rejected_key", "provider"].includes(facts.stopReason() ?? "") ? "rejected_key" : "failed",
      };
    case "paused":
      return run.pending_approval ? { name: "gate", gate: run.pending_approval } : { name: pauseOf(facts) };
  }
}

const pauses = [
  "stopped_as_asked",
  "answered",
  "questions",
  "budget",
  "provider",
  "environment",
  "red",
  "concerns",
  "blocked",
  "interrupted",
] as const;

function pauseOf({ stopReason, status, run, isCheckRed }: StateFacts): (typeof pauses)[number] {
  const stored = stopReason();
  const known = pauses.find((name) => name === stored);
  if (known) return known;
  if (status === "backlog") return run?.last_error ? "budget" : "stopped_as_asked";
  return isCheckRed() ? "red" : "blocked";
}

/** `status` in `task.json` while a phase runs. */
export const statusDuring: Readonly<Record<Phase, TaskStatus>> = {
  assess: "planning",
  spec: "planning",
  plan: "planning",
  build: "building",
  qa: "review",
  fix: "review",
  merge: "review",
};

/** A pause does not fail a step, so a pause with a red verifier is reported as a failure. */
export function actionStatusOf({ name }: TaskState, hasRedVerifier: boolean): StateRow["status"] {
  const { status } = states[name];
  return status === "paused" && hasRedVerifier ? "failed" : status;
}

/** An approval now accepts the concerns of the final check. */
export function awaitsAcceptance({ name }: Pick<TaskState, "name">): boolean {
  return name === "concerns" || name === "ready_with_concerns";
}

export function isFinished({ name }: Pick<TaskState, "name">): boolean {
  return states[name].status === "succeeded";
}

/** With `mustFinish`, a pause exits 1, like a failure. */
export function exitCodeOf(
  { name }: TaskState,
  { mustFinish }: { mustFinish: boolean },
): StateRow["exitCode"] {
  return mustFinish && states[name].run === "paused" ? 1 : states[name].exitCode;
}
