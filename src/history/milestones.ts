import { type Envelope, knownEvent, type LoggedEvent, parseEnvelope } from "../task/events/events.ts";

export interface Milestone {
  at: string;
  run: string | null;
  /** Undefined for a line that is here only for its time. */
  event: LoggedEvent | undefined;
}

const wanted =
  /"(run_(?:started|finished)|phase_(?:started|finished)|agent_(?:started|finished)|cost_reported|committed|merged|validation_finished|approval_(?:requested|resolved)|paused)"/g;

/**
 * The events that a history is made of, and the last line of each invocation. Most of a log is
 * tool calls, and parsing those would take several times as long as all the rest.
 */
export function milestonesIn(log: string): Milestone[] {
  const milestones: Milestone[] = [];
  let read = 0;
  const keep = (envelope: Envelope | undefined): void => {
    if (envelope) milestones.push({ at: envelope.at, run: envelope.event.run, event: knownEvent(envelope) });
  };
  for (const { index, 1: type } of log.matchAll(wanted)) {
    if (index < read) continue;
    const start = log.lastIndexOf("\n", index) + 1;
    if (type === "run_started") keep(lastEnvelopeIn(log.slice(read, start)));
    read = log.indexOf("\n", index) + 1 || log.length;
    keep(parseEnvelope(log.slice(start, read)));
  }
  keep(lastEnvelopeIn(log.slice(read)));
  return milestones;
}

function lastEnvelopeIn(lines: string): Envelope | undefined {
  for (let end = lines.length; end > 0; ) {
    const start = lines.lastIndexOf("\n", end - 2) + 1;
    const envelope = parseEnvelope(lines.slice(start, end));
    if (envelope) return envelope;
    end = Math.min(start, end - 1);
  }
  return undefined;
}
