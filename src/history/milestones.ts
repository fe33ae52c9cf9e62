import { lineBlocks } from "../files/line-blocks.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { lastEnvelopeIn } from "../task/events/event-reader.ts";
import { type Envelope, knownEvent, type LoggedEvent, parseEnvelope } from "../task/events/events.ts";
import { milestoneTypes, readableLogOf } from "../task/events/milestone-log.ts";

export interface Milestone {
  at: string;
  run: string | null;
  /** Undefined for a line that is here only for its time. */
  event: LoggedEvent | undefined;
}

/**
 * The events that a history is made of, and the last line of each invocation. Most of a log is
 * tool calls, and parsing those would take several times as long as all the rest.
 */
export function milestonesOf(task: TaskDirectory): Milestone[] {
  const milestones: Milestone[] = [];
  const keep = (envelope: Envelope | undefined): void => {
    if (envelope) milestones.push({ at: envelope.at, run: envelope.event.run, event: knownEvent(envelope) });
  };
  /** The last line that earlier blocks hold after their last milestone. */
  let passed: Envelope | undefined;
  for (const { bytes } of lineBlocks(readableLogOf(task))) {
    const lines = bytes.toString();
    let read = 0;
    for (const { index, 1: type } of lines.matchAll(milestoneTypes)) {
      if (index < read) continue;
      const start = lines.lastIndexOf("\n", index) + 1;
      if (type === "run_started") keep(lastEnvelopeIn(lines.slice(read, start)) ?? passed);
      read = lines.indexOf("\n", index) + 1 || lines.length;
      const envelope = parseEnvelope(lines.slice(start, read));
      keep(envelope);
      if (envelope) passed = undefined;
    }
    passed = lastEnvelopeIn(lines.slice(read)) ?? passed;
  }
  keep(passed);
  return milestones;
}
