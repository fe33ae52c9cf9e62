import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { withPath } from "../errors.ts";
import type { Command, Exit } from "../process/command.ts";
import { keeperFiles } from "../process/keeper/files.ts";
import { keeperPid, keeperState, stopKeeper } from "../process/keeper/record.ts";
import { describeRefusals } from "../process/network/refusals.ts";
import { addUsage, type Usage } from "../task/documents/schemas.ts";
import type { RunContext } from "../task/run-context.ts";
import { splitLines } from "../text/lines.ts";
import { type ActivityLog, type AgentStop, openActivityLog } from "./activity-log.ts";
import type { Activity } from "./agents/agent.ts";
import { agentNamed, rejectedKeyMessage } from "./agents/agents.ts";
import { removeAttachments } from "./attachments.ts";
import {
  attemptFiles,
  closeAttempt,
  earlierTerms,
  isFinal,
  lastLaunchIn,
  mismatchesOf,
  readDelivery,
} from "./attempt.ts";
import type { WorkerJob } from "./job.ts";
import { BUDGET_SPENT, type Outage, outageIn, ProviderOutage } from "./outage.ts";
import { prepareLaunch } from "./prepare-launch.ts";
import { claimDigest, composePrompt } from "./prompt.ts";
import { lacksReport, reminderFor } from "./reminder.ts";
import type { Report } from "./report.ts";

export { workerState } from "./attempt.ts";
export { composePrompt };

/** codex waits out any `Retry-After` in silence, and would hold its runner for hours. */
const OUTAGE_SILENCE_MS = 10 * 60_000;

export interface WorkerOutcome {
  /** 0 also for a worker that was stopped after its final report. */
  exitCode: number | null;
  timedOut: boolean;
  elapsedMs: number;
  report: Report | undefined;
  /** As written, also when it is not a valid report. */
  reportText: string | undefined;
  reportProblem: string | undefined;
  /** A wrong run id or digest, as sentences. */
  mismatches: string[];
  /** A message that names the variable. */
  rejectedKey: string | undefined;
  /** The tail of what the agent said, for failure messages. */
  lastWords: string;
  /** What the network allowlist kept it from, as sentences. */
  refusals: string[];
  transcriptPath: string;
  /** Zero, and no cost, when an earlier call has already counted this launch. */
  usage: Usage;
  costUsd: number | null;
}

/** What came of one launch of the agent. */
interface LaunchResult {
  outcome: WorkerOutcome;
  outage: Outage | undefined;
  lastMessage: string;
}

export function workerPid(directory: string): number | undefined {
  return keeperPid(lastLaunchIn(directory));
}

export function stopWorker(directory: string): Promise<void> {
  return stopKeeper(lastLaunchIn(directory));
}

function outageOf(log: ActivityLog): Outage | undefined {
  const error = log.standingError();
  return error && outageIn(error, Date.now());
}

/** Runs the command to its end, or until its key is rejected, or it falls silent after its report or an outage. */
async function runUntilDone(
  job: WorkerJob,
  command: Command,
  context: RunContext,
  { read, log }: { read: (line: string) => Activity[]; log: ActivityLog },
): Promise<Exit & { unauthorized: boolean }> {
  const stop = new AbortController();
  const stopNow = (): void => stop.abort();
  let unauthorized = false;
  let lastOutputAt = Date.now();

  function observe(activities: Activity[]): void {
    for (const activity of activities) log.record(activity);
    unauthorized ||= activities.some(({ kind }) => kind === "unauthorized");
    if (unauthorized) stopNow();
  }
  const streams = {
    stdout: splitLines((lines) => observe(lines.flatMap(read))),
    stderr: splitLines((lines) => observe(lines.map((text) => ({ kind: "plain", text })))),
  };

  function stopIfSilent(): void {
    if (Date.now() - lastOutputAt > OUTAGE_SILENCE_MS && outageOf(log)) stopNow();
    const cutoff = Date.now() - job.pollMs;
    if (lastOutputAt > cutoff) return;
    const delivery = readDelivery(job.directory);
    if (isFinal(delivery) && (delivery.modifiedAt ?? 0) <= cutoff) stopNow();
  }
  const silence = setInterval(stopIfSilent, Math.min(Math.max(job.pollMs / 4, 50), 1000));
  context.signal.addEventListener("abort", stopNow);
  if (context.signal.aborted) stopNow();
  try {
    const exit = await context.launch({
      ...command,
      keepIn: job.directory,
      signal: stop.signal,
      onOutput(chunk, stream) {
        lastOutputAt = Date.now();
        streams[stream].write(chunk);
      },
    });
    return { ...exit, unauthorized };
  } finally {
    clearInterval(silence);
    context.signal.removeEventListener("abort", stopNow);
  }
}

function stopOf(outcome: Omit<WorkerOutcome, "usage" | "costUsd">, outage: Outage | undefined): AgentStop {
  if (outcome.rejectedKey) return { reason: "error", kind: "auth", message: outcome.rejectedKey };
  if (outage) return { reason: "error", kind: "provider", message: outage.message };
  if (outcome.timedOut) return { reason: "error", kind: "timeout", message: "The worker timed out." };
  if (outcome.exitCode !== 0) return { reason: "error", kind: "exit", message: outcome.lastWords };
  return { reason: "completed" };
}

/**
 * Runs one worker. If `job.directory` records a launch already, it attaches to that one instead.
 * Throws a `Pause` if an outage or the budget has ended it.
 */
export function runWorker(job: WorkerJob, context: RunContext): Promise<WorkerOutcome> {
  return runAndRemind(job, context).catch((error: unknown) => {
    throw withPath(error, job.directory);
  });
}

async function runAndRemind(job: WorkerJob, context: RunContext): Promise<WorkerOutcome> {
  const first = await launchOrAttach(job, context);
  const { outcome, outage } = (await remindIfForgotten(job, first, context)) ?? first;
  if (outage || outcome.rejectedKey) closeAttempt(job.directory);
  if (outage) throw new ProviderOutage(job.agent, outage, outcome.refusals);
  // An agent that was told what is left of the budget ends in an error when that is spent.
  if (!outcome.report && outcome.exitCode !== 0 && !outcome.rejectedKey) context.assertWithinBudget();
  return outcome;
}

/** Asks once for the report of a worker that did the work, and ended well without one. */
async function remindIfForgotten(
  job: WorkerJob,
  { outcome: first, lastMessage }: LaunchResult,
  context: RunContext,
): Promise<LaunchResult | undefined> {
  if (first.report || first.exitCode !== 0 || first.rejectedKey) return undefined;
  const delivery = readDelivery(job.directory);
  if (lastLaunchIn(job.directory) === job.directory) {
    if (!lacksReport(job.directory, delivery)) return undefined;
    // What a reader has found is in its words.
    if (!(job.readOnly ? lastMessage : await job.hasChanges?.())) return undefined;
    context.assertWithinBudget();
    context.emit({ type: "log", level: "info", message: `${delivery.problem} The worker is asked for it.` });
  }
  const second = await launchOrAttach(reminderFor(job, delivery, lastMessage), context);
  const { usage, costUsd, elapsedMs, lastWords } = second.outcome;
  const outcome = {
    ...second.outcome,
    usage: addUsage(first.usage, usage),
    costUsd: costUsd === null ? first.costUsd : costUsd + (first.costUsd ?? 0),
    elapsedMs: first.elapsedMs + elapsedMs,
    lastWords: lastWords || first.lastWords,
    refusals: [...new Set([...first.refusals, ...second.outcome.refusals])],
    transcriptPath: first.transcriptPath,
  };
  return { ...second, outcome };
}

async function launchOrAttach(job: WorkerJob, context: RunContext): Promise<LaunchResult> {
  const { cwd, directory } = job;
  const named = agentNamed(job.agent, context.config);
  const agent = named.forModel?.(job.model, context.env) ?? named;
  const earlier = earlierTerms(directory);
  if (!earlier) context.signal.throwIfAborted();
  const terms = earlier ?? { runId: job.runId, digest: claimDigest(job.mission) };
  const command = earlier
    ? { argv: [], cwd, env: {}, writable: [] }
    : await prepareLaunch(job, agent, context);

  const log = openActivityLog(job, context);
  const exit = await runUntilDone(job, command, context, { read: agent.createReader(), log });
  // What an agent keeps there, such as its own record of the session, is not redacted.
  rmSync(attemptFiles(directory).scratch, { recursive: true, force: true });
  removeAttachments(directory);
  if (context.signal.aborted) {
    log.finish({ reason: "cancelled" });
    throw context.signal.reason;
  }

  const delivery = readDelivery(directory);
  const refusal = exit.code === 0 ? undefined : outageOf(log);
  // The call to the model that follows a final report adds nothing, so it may as well be refused.
  const isRefused = refusal !== undefined || log.standingError()?.code === BUDGET_SPENT;
  const cutShort = exit.stopped || keeperState(directory) === "dead" || isRefused;
  const delivered = cutShort && isFinal(delivery);
  const unauthorized = exit.unauthorized || exit.code === agent.unauthorizedExitCode;
  const refusals = describeRefusals(exit.refused).map((sentence) => context.redact(sentence));
  if (refusals.length > 0) context.emit({ type: "log", level: "warn", message: refusals.join(" ") });
  const outcome = {
    exitCode: delivered ? 0 : exit.code,
    timedOut: exit.timedOut && !(delivered && refusal),
    elapsedMs: exit.elapsedMs,
    report: delivery.report,
    reportText: delivery.text,
    reportProblem: delivery.problem,
    mismatches: delivery.report ? mismatchesOf(delivery.report, terms) : [],
    rejectedKey: unauthorized && !delivered ? rejectedKeyMessage(agent, context.env) : undefined,
    // The transcript ends with the refusals, which are not the agent's words.
    lastWords: refusals.reduce((words, sentence) => words.replace(sentence, ""), log.lastWords()).trim(),
    refusals,
    transcriptPath: keeperFiles(resolve(directory)).transcript,
  };
  const outage =
    refusal && !delivered && !unauthorized
      ? { ...refusal, message: context.redact(refusal.message) }
      : undefined;
  const spent = log.finish(stopOf(outcome, outage));
  return { outcome: { ...outcome, ...spent }, outage, lastMessage: log.lastMessage() };
}
