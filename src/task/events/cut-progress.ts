import type { ActiveTime, Cost } from "../../text/figures.ts";
import type { SubtaskStatus } from "../documents/schemas.ts";
import { CostTally, type PriceOfTokens } from "./cost-tally.ts";
import { type Envelope, knownEvent, type LoggedEvent, modelCall } from "./events.ts";

export interface CurrentTool {
  name: string;
  /** One line: its command, path or pattern. An agent wrote it, so it is not safe to print as it is. */
  detail: string;
  since: string;
}

/** How far a cut or a subtask is, or a role that works outside any, such as the planner. */
export interface CutProgress {
  /** Null for a role outside any cut. */
  cut: string | null;
  /** Null until its first agent starts. */
  role: string | null;
  /** As it was last announced. */
  status: SubtaskStatus | null;
  running: boolean;
  /** It is running, and its agent is at work. Otherwise a running cut is being set up or verified. */
  agent_working: boolean;
  /** Its run died while it was running. */
  interrupted: boolean;
  /** From 1. */
  attempt: number;
  /** This and `time` are of the last run that worked on it. */
  started_at: string | null;
  time: ActiveTime;
  tool: CurrentTool | null;
  /** The model calls that have failed since the model last answered. The agent is retrying. */
  failed_calls: number;
  /** Over all the events that were added. */
  cost: Cost | null;
}

export interface ProgressQuestion {
  /** Whether the run's process lives, which events cannot say. By default it does. */
  isAlive?: boolean;
  priceOf?: PriceOfTokens;
}

interface Track {
  cut: string | null;
  role: string | null;
  run: string | null;
  status: SubtaskStatus | null;
  /** Between the announcements of its start and of its end. */
  isOpen: boolean;
  isWorking: boolean;
  wasCutShort: boolean;
  attempt: number;
  startedAt: string | null;
  ms: number;
  since: string | null;
  /** By call, oldest first. */
  tools: Map<string, CurrentTool>;
  failedCalls: number;
  tally: CostTally;
}

const maxDetailChars = 200;

/** Folds a task's events, in order and as they come, into the progress of each cut. It keeps none of them. */
export class ProgressFold {
  private readonly tracks = new Map<string, Track>();
  private readonly tally = new CostTally();
  private lastAt = "";

  add(envelope: Envelope, event: LoggedEvent | undefined = knownEvent(envelope)): void {
    if (!event) return;
    this.tally.add(event);
    if (event.type === "run_started") this.stopAll(this.lastAt, event);
    else if (event.type === "run_finished" || event.type === "phase_finished")
      this.stopAll(envelope.at, event);
    else {
      const track = this.trackOf(event);
      if (track) advance(track, event, envelope);
    }
    // An answer to a gate is logged between runs, so it does not say how long a dead one lasted.
    if (event.type !== "approval_resolved") this.lastAt = envelope.at;
  }

  /** In the order in which they first started. */
  cuts({ isAlive = true, priceOf }: ProgressQuestion = {}): CutProgress[] {
    return [...this.tracks.values()].map((track) => {
      const running = isAlive && track.since !== null;
      const hasDied = !isAlive && track.since !== null;
      const ms = track.ms + (hasDied ? spanOf(track, this.lastAt) : 0);
      const interrupted = hasDied || track.wasCutShort;
      return {
        cut: track.cut,
        role: track.role,
        status: track.status,
        running,
        agent_working: running && track.isWorking,
        interrupted,
        attempt: track.attempt,
        started_at: track.startedAt,
        time: { ms, since: running ? track.since : null, complete: !interrupted },
        tool: running ? ([...track.tools.values()].at(-1) ?? null) : null,
        failed_calls: running ? track.failedCalls : 0,
        cost: track.tally.total(priceOf),
      };
    });
  }

  /** Of every agent, as `vibe history` has it. */
  cost(priceOf?: PriceOfTokens): Cost | null {
    return this.tally.total(priceOf);
  }

  private stopAll(at: string, event: LoggedEvent): void {
    for (const track of this.tracks.values()) {
      track.tally.add(event);
      // A role that is asked again in a later phase starts anew.
      if (track.cut === null) track.attempt = 1;
      if (track.since === null) continue;
      track.wasCutShort = event.type === "run_started";
      track.isOpen = false;
      stopAgent(track);
      stopClock(track, at);
    }
  }

  private trackOf(event: LoggedEvent): Track | undefined {
    if (event.type === "subtask_updated" || event.type === "worker_lost")
      return this.track(event.subtask, null);
    if (!("role" in event) && event.type !== "retrying") return undefined;
    const { role = null, subtask } = event;
    if (subtask || (subtask === null && role)) return this.track(subtask, role);
    // Older logs do not say whose event it is. The end of an agent must still end one.
    const working = [...this.tracks.values()].filter((one) => one.isWorking && (!role || one.role === role));
    return working.length === 1 || event.type === "agent_finished" ? working[0] : undefined;
  }

  private track(cut: string | null, role: string | null): Track {
    const key = cut === null ? `role ${role}` : `cut ${cut}`;
    const track = this.tracks.get(key) ?? newTrack(cut);
    track.role = role ?? track.role;
    this.tracks.set(key, track);
    return track;
  }
}

function newTrack(cut: string | null): Track {
  return {
    cut,
    role: null,
    run: null,
    status: null,
    isOpen: false,
    isWorking: false,
    wasCutShort: false,
    attempt: 1,
    startedAt: null,
    ms: 0,
    since: null,
    tools: new Map(),
    failedCalls: 0,
    tally: new CostTally(),
  };
}

function advance(track: Track, event: LoggedEvent, { at, event: { run } }: Envelope): void {
  if (track.run !== run) Object.assign(track, { run, attempt: 1, startedAt: null, ms: 0 });
  track.tally.add(event);
  apply(track, event, at);
  if (track.isOpen || track.isWorking) startClock(track, at);
  else stopClock(track, at);
}

/** A worker that outlived its supervisor does not start again, so anything that it does shows it at work. */
function apply(track: Track, event: LoggedEvent, at: string): void {
  switch (event.type) {
    case "subtask_updated":
      track.status = event.status;
      track.isOpen = event.status === "in_progress";
      track.wasCutShort = false;
      if (track.isOpen) track.attempt = 1;
      stopAgent(track);
      break;
    case "retrying":
      if (event.what === modelCall) {
        track.isWorking = true;
        track.failedCalls++;
      } else {
        track.attempt = event.attempt + 1;
        track.isOpen = track.cut !== null;
      }
      break;
    case "tool_called":
      track.tools.set(event.call, { name: event.tool, detail: detailOf(event.input), since: at });
      Object.assign(track, { isWorking: true, failedCalls: 0 });
      break;
    case "tool_returned":
      track.tools.delete(event.call);
      break;
    case "agent_started":
    case "agent_text":
      Object.assign(track, { isWorking: true, failedCalls: 0 });
      break;
    case "agent_finished":
      stopAgent(track);
  }
}

function stopAgent(track: Track): void {
  track.isWorking = false;
  track.failedCalls = 0;
  track.tools.clear();
}

function startClock(track: Track, at: string): void {
  track.since ??= at;
  track.startedAt ??= at;
  track.wasCutShort = false;
}

function stopClock(track: Track, at: string): void {
  track.ms += spanOf(track, at);
  track.since = null;
}

function spanOf({ since }: Track, until: string): number {
  return since === null ? 0 : Math.max(0, Date.parse(until) - Date.parse(since));
}

function detailOf(input: unknown): string {
  const given = new Map(typeof input === "object" && input !== null ? Object.entries(input) : []);
  const text = ["command", "path", "pattern", "url", "query"]
    .map((key): unknown => given.get(key))
    .find((value) => typeof value === "string");
  return [...(text ?? "").replace(/\s+/g, " ").trim()].slice(0, maxDetailChars).join("");
}
