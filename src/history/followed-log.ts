import type { TaskDirectory } from "../task/directory.ts";
import { ProgressFold } from "../task/events/cut-progress.ts";
import { envelopesIn } from "../task/events/event-reader.ts";
import { knownEvent } from "../task/events/events.ts";
import { FollowedLogs } from "../task/events/followed-logs.ts";
import { milestoneTypes, readableLogOf } from "../task/events/milestone-log.ts";
import type { Milestone } from "./milestones.ts";

/** What a log has said so far. */
export interface LogDigest {
  progress: ProgressFold;
  milestones: Milestone[];
}

const logs = new FollowedLogs<LogDigest>(
  () => ({ progress: new ProgressFold(), milestones: [] }),
  ({ progress, milestones }, lines) => {
    for (const envelope of envelopesIn(lines)) {
      const event = knownEvent(envelope);
      progress.add(envelope, event);
      if (`"${envelope.event.type}"`.search(milestoneTypes) !== -1)
        milestones.push({ at: envelope.at, run: envelope.event.run, event });
    }
  },
);

export function digestOf(task: TaskDirectory): LogDigest {
  return logs.digestAt(readableLogOf(task));
}
