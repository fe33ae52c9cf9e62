import type { TaskDirectory } from "../task/directory.ts";
import { ProgressFold } from "../task/events/cut-progress.ts";
import { EventReader } from "../task/events/event-reader.ts";
import { knownEvent } from "../task/events/events.ts";
import { milestoneTypes, readableLogOf } from "../task/events/milestone-log.ts";
import type { Milestone } from "./milestones.ts";

/** What a log has said so far. */
export interface LogDigest {
  progress: ProgressFold;
  milestones: Milestone[];
}

interface FollowedLog extends LogDigest {
  reader: EventReader;
}

const maxFollowed = 64;
/** By path, the one that was asked for last at the end. */
const followed = new Map<string, FollowedLog>();

/** A live view asks many times, and each time this reads only what the log has gained. */
export function digestOf(task: TaskDirectory): LogDigest {
  const path = readableLogOf(task);
  const log = followed.get(path) ?? follow(path);
  followed.delete(path);
  for (const envelope of log.reader.read()) {
    const event = knownEvent(envelope);
    log.progress.add(envelope, event);
    if (`"${envelope.event.type}"`.search(milestoneTypes) !== -1)
      log.milestones.push({ at: envelope.at, run: envelope.event.run, event });
  }
  followed.set(path, log);
  const [oldest = ""] = followed.keys();
  if (followed.size > maxFollowed) followed.delete(oldest);
  return log;
}

function follow(path: string): FollowedLog {
  const empty = (): LogDigest => ({ progress: new ProgressFold(), milestones: [] });
  const log: FollowedLog = { ...empty(), reader: new EventReader(path, () => Object.assign(log, empty())) };
  return log;
}
