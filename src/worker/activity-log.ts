import { createHash } from "node:crypto";
import { appendFileSync, existsSync, statSync, writeFileSync } from "node:fs";
import type { Usage } from "../task/documents/schemas.ts";
import { modelCall, type RunEvent } from "../task/events/events.ts";
import type { RunContext } from "../task/run-context.ts";
import { clipText } from "../text/clip.ts";
import { type Activity, NO_USAGE } from "./agents/agent.ts";
import { attemptFiles } from "./attempt.ts";
import type { WorkerJob } from "./job.ts";
import { type AgentError, statusPrintedIn } from "./outage.ts";
import { budgetedCost, pricesOf } from "./pricing.ts";

const LAST_WORDS_LENGTH = 2000;
/** The event log is committed, so one worker may add only so much to it. */
const MAX_TEXT_BYTES = 20_000;
const MAX_EVENTS = 10_000;
const MAX_TOTAL_LENGTH = 8 * 2 ** 20;

export type AgentStop =
  { reason: "completed" | "cancelled" } | { reason: "error"; kind: string; message: string };

export interface ActivityLog {
  record(activity: Activity): void;
  lastWords(): string;
  /** The model's last message, or else the last words. */
  lastMessage(): string;
  /** The error that nothing from the model has followed. */
  standingError(): AgentError | undefined;
  /** Emits the closing events, and returns what was spent and had not been counted before. */
  finish(stop: AgentStop): { usage: Usage; costUsd: number | null };
}

/**
 * Attaching to a worker replays its output, which yields the same events in the same order. The file
 * grows by a byte for each event, so its size says how many of them were emitted before.
 */
function skipEmitted(tally: string, emit: (event: RunEvent) => void): (event: RunEvent) => void {
  let emittedBefore = statSync(tally, { throwIfNoEntry: false })?.size ?? 0;
  return (event) => {
    if (emittedBefore-- > 0) return;
    emit(event);
    appendFileSync(tally, ".");
  };
}

function withinLimits(emit: (event: RunEvent) => void): (event: RunEvent) => void {
  let events = 0;
  let length = 0;
  let isFull = false;
  return (event) => {
    if (isFull) return;
    // A tool's output goes to the trace store.
    if (event.type !== "tool_returned") length += JSON.stringify(event).length;
    isFull = ++events > MAX_EVENTS || length > MAX_TOTAL_LENGTH;
    const message = "The worker has printed too much for the event log. The rest is only in its transcript.";
    emit(isFull ? { type: "log", level: "warn", message } : event);
  };
}

/** Turns one worker's activity into the run's events, starting with `agent_started`. */
export function openActivityLog(job: WorkerJob, { emit, config, redact }: RunContext): ActivityLog {
  const files = attemptFiles(job.directory);
  const emitOnce = withinLimits(skipEmitted(files.emitted, emit));
  const role = job.skill;
  const subtask = job.cutId ?? null;
  const openCalls = new Map<string, { tool: string; call: string; began: number }>();
  let steps = 0;
  let usage = NO_USAGE;
  let costUsd: number | null = null;
  let model = job.model;
  let tail = "";
  let message: string | undefined;
  let error: AgentError | undefined;
  let status: number | undefined;

  function recordText(text: string): void {
    if (!tail.endsWith(`\n${text}`)) tail = `${tail}\n${text}`.slice(-2 * LAST_WORDS_LENGTH);
  }

  // More is kept than is shown, so that no cut through a secret hides it from redaction.
  const lastWords = (): string => redact(tail).slice(-LAST_WORDS_LENGTH).trim();

  function called({ id, tool, input }: Extract<Activity, { kind: "call" }>): void {
    // An agent's own ids repeat from one worker to the next.
    const call = createHash("sha256").update(`${job.directory}\0${steps++}`).digest("hex").slice(0, 12);
    openCalls.set(id, { tool, call, began: performance.now() });
    emitOnce({ type: "tool_called", role, subtask, tool, call, input });
  }

  function returned({ id, output, isError, exitCode }: Extract<Activity, { kind: "return" }>): void {
    const open = openCalls.get(id);
    if (!open) return;
    openCalls.delete(id);
    emitOnce({
      type: "tool_returned",
      role,
      subtask,
      tool: open.tool,
      call: open.call,
      is_error: isError,
      duration_ms: Math.round(performance.now() - open.began),
      exit_code: open.tool === "bash" ? exitCode : null,
      timed_out: false,
      output,
    });
  }

  emitOnce({ type: "agent_started", role, subtask, model: job.model ?? job.agent });
  return {
    record(activity) {
      if (activity.kind === "error") error = { status, ...activity };
      else if (activity.kind === "plain") status = statusPrintedIn(activity.text) ?? status;
      else if (activity.kind === "call" || activity.kind === "text") error = status = undefined;

      if (activity.kind === "call") called(activity);
      else if (activity.kind === "return") returned(activity);
      else if (activity.kind === "usage") usage = activity.usage;
      else if (activity.kind === "cost") costUsd = activity.usd;
      else if (activity.kind === "model") model ??= activity.model;
      else if (activity.kind === "error") recordText(activity.message);
      else if (activity.kind === "plain") recordText(activity.text);
      else if (activity.kind === "retry") {
        emitOnce({
          type: "retrying",
          role,
          subtask,
          what: modelCall,
          attempt: activity.attempt,
          delay_ms: activity.delayMs,
        });
      } else if (activity.kind === "text") {
        recordText(activity.text);
        message = clipText(redact(activity.text), MAX_TEXT_BYTES);
        emitOnce({ type: "agent_text", role, subtask, text: message });
      }
    },
    lastWords,
    lastMessage: () => message ?? lastWords(),
    standingError: () => error,
    finish(stop) {
      if (existsSync(files.finished)) return { usage: NO_USAGE, costUsd: null };
      emit({ type: "agent_finished", role, subtask, steps, usage, stop: JSON.stringify(stop) });
      costUsd ??= budgetedCost(usage, pricesOf(model, config.pricing));
      if (costUsd !== null) emit({ type: "cost_reported", role, subtask, usd: costUsd });
      writeFileSync(files.finished, "");
      return { usage, costUsd };
    },
  };
}
