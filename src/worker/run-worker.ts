import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { withPath } from "../errors.ts";
import type { Command, Exit } from "../process/command.ts";
import { keeperFiles } from "../process/keeper/files.ts";
import { keeperState } from "../process/keeper/record.ts";
import type { Usage } from "../task/documents/schemas.ts";
import type { RunContext } from "../task/run-context.ts";
import { splitLines } from "../text/lines.ts";
import { type AgentStop, openActivityLog } from "./activity-log.ts";
import type { Activity } from "./agents/agent.ts";
import { agentNamed, rejectedKeyMessage } from "./agents/agents.ts";
import { removeAttachments } from "./attachments.ts";
import { attemptFiles, earlierTerms, isFinal, mismatchesOf, readDelivery } from "./attempt.ts";
import type { WorkerJob } from "./job.ts";
import { prepareLaunch } from "./prepare-launch.ts";
import { claimDigest, composePrompt } from "./prompt.ts";
import type { Report } from "./report.ts";

export { keeperPid as workerPid, stopKeeper as stopWorker } from "../process/keeper/record.ts";
export { workerState } from "./attempt.ts";
export { composePrompt };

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
  transcriptPath: string;
  /** Zero, and no cost, when an earlier call has already counted this launch. */
  usage: Usage;
  costUsd: number | null;
}

/** Runs the command to its end, or until its key is rejected, or it has delivered and fallen silent. */
async function runUntilDone(
  job: WorkerJob,
  command: Command,
  context: RunContext,
  { read, record }: { read: (line: string) => Activity[]; record: (activity: Activity) => void },
): Promise<Exit & { unauthorized: boolean }> {
  const stop = new AbortController();
  const stopNow = (): void => stop.abort();
  let unauthorized = false;
  let lastOutputAt = Date.now();

  function observe(activities: Activity[]): void {
    for (const activity of activities) record(activity);
    unauthorized ||= activities.some(({ kind }) => kind === "unauthorized");
    if (unauthorized) stopNow();
  }
  const streams = {
    stdout: splitLines((lines) => observe(lines.flatMap(read))),
    stderr: splitLines((lines) => observe(lines.map((text) => ({ kind: "plain", text })))),
  };

  function stopIfDelivered(): void {
    const cutoff = Date.now() - job.pollMs;
    if (lastOutputAt > cutoff) return;
    const delivery = readDelivery(job.directory);
    if (isFinal(delivery) && (delivery.modifiedAt ?? 0) <= cutoff) stopNow();
  }
  const silence = setInterval(stopIfDelivered, Math.min(Math.max(job.pollMs / 4, 50), 1000));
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

function stopOf(outcome: Omit<WorkerOutcome, "usage" | "costUsd">): AgentStop {
  if (outcome.rejectedKey) return { reason: "error", kind: "auth", message: outcome.rejectedKey };
  if (outcome.timedOut) return { reason: "error", kind: "timeout", message: "The worker timed out." };
  if (outcome.exitCode !== 0) return { reason: "error", kind: "exit", message: outcome.lastWords };
  return { reason: "completed" };
}

/** Runs one worker. If `job.directory` records a launch already, it attaches to that one instead. */
export function runWorker(job: WorkerJob, context: RunContext): Promise<WorkerOutcome> {
  return launchOrAttach(job, context).catch((error: unknown) => {
    throw withPath(error, job.directory);
  });
}

async function launchOrAttach(job: WorkerJob, context: RunContext): Promise<WorkerOutcome> {
  const { cwd, directory } = job;
  const agent = agentNamed(job.agent, context.config);
  const earlier = earlierTerms(directory);
  if (!earlier) context.signal.throwIfAborted();
  const terms = earlier ?? { runId: job.runId, digest: claimDigest(job.mission) };
  const command = earlier ? { argv: [], cwd, env: {}, writable: [] } : prepareLaunch(job, agent, context);

  const log = openActivityLog(job, context);
  const exit = await runUntilDone(job, command, context, { read: agent.createReader(), record: log.record });
  // What an agent keeps there, such as its own record of the session, is not redacted.
  rmSync(attemptFiles(directory).scratch, { recursive: true, force: true });
  removeAttachments(directory);
  if (context.signal.aborted) {
    log.finish({ reason: "cancelled" });
    throw context.signal.reason;
  }

  const delivery = readDelivery(directory);
  const cutShort = exit.stopped || keeperState(directory) === "dead";
  const delivered = cutShort && isFinal(delivery);
  const unauthorized = exit.unauthorized || exit.code === agent.unauthorizedExitCode;
  const outcome = {
    exitCode: delivered ? 0 : exit.code,
    timedOut: exit.timedOut,
    elapsedMs: exit.elapsedMs,
    report: delivery.report,
    reportText: delivery.text,
    reportProblem: delivery.problem,
    mismatches: delivery.report ? mismatchesOf(delivery.report, terms) : [],
    rejectedKey: unauthorized && !delivered ? rejectedKeyMessage(agent, context.env) : undefined,
    lastWords: context.redact(log.lastWords()),
    transcriptPath: keeperFiles(resolve(directory)).transcript,
  };
  return { ...outcome, ...log.finish(stopOf(outcome)) };
}
