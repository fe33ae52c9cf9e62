import { createHash } from "node:crypto";
import { appendFileSync, existsSync, statSync, writeFileSync } from "node:fs";
import type { Usage } from "../task/documents/schemas.ts";
import type { RunEvent } from "../task/events/events.ts";
import type { RunContext } from "../task/run-context.ts";
import { type Activity, NO_USAGE } from "./agents/agent.ts";
import { attemptFiles } from "./attempt.ts";
import type { WorkerJob } from "./job.ts";
import { budgetedCost, pricesOf } from "./pricing.ts";

const LAST_WORDS_LENGTH = 2000;

export type AgentStop =
  { reason: "completed" | "cancelled" } | { reason: "error"; kind: string; message: string };

interface ActivityLog {
  record(activity: Activity): void;
  lastWords(): string;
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

/** Turns one worker's activity into the run's events, starting with `agent_started`. */
export function openActivityLog(job: WorkerJob, { emit, config }: RunContext): ActivityLog {
  const files = attemptFiles(job.directory);
  const emitOnce = skipEmitted(files.emitted, emit);
  const role = job.skill;
  const subtask = job.cutId ?? null;
  const openCalls = new Map<string, { tool: string; call: string; began: number }>();
  let steps = 0;
  let usage = NO_USAGE;
  let costUsd: number | null = null;
  let model = job.model;
  let tail = "";

  function recordText(text: string): void {
    if (!tail.endsWith(`\n${text}`)) tail = `${tail}\n${text}`.slice(-LAST_WORDS_LENGTH);
  }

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
      if (activity.kind === "call") called(activity);
      else if (activity.kind === "return") returned(activity);
      else if (activity.kind === "usage") usage = activity.usage;
      else if (activity.kind === "cost") costUsd = activity.usd;
      else if (activity.kind === "model") model ??= activity.model;
      else if (activity.kind === "error") recordText(activity.message);
      else if (activity.kind === "plain") recordText(activity.text);
      else if (activity.kind === "text") {
        recordText(activity.text);
        emitOnce({ type: "agent_text", role, text: activity.text });
      }
    },
    lastWords: () => tail.trim(),
    finish(stop) {
      if (existsSync(files.finished)) return { usage: NO_USAGE, costUsd: null };
      emit({ type: "agent_finished", role, steps, usage, stop: JSON.stringify(stop) });
      costUsd ??= budgetedCost(usage, pricesOf(model, config.pricing));
      if (costUsd !== null) emit({ type: "cost_reported", role, subtask, usd: costUsd });
      writeFileSync(files.finished, "");
      return { usage, costUsd };
    },
  };
}
