import { roleLabel } from "../../pipeline/roles/roles.ts";
import { progressLine } from "../../run/host/progress.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { EventReader, envelopesIn } from "../../task/events/event-reader.ts";
import { type Envelope, knownEvent } from "../../task/events/events.ts";
import { readableLogOf } from "../../task/events/milestone-log.ts";
import { clipText } from "../../text/clip.ts";
import type { Line } from "./lines.ts";

const maxLines = 2000;
const maxReadBytes = 4_000_000;
const maxTextBytes = 2000;

/** The end of a task's log, in words. It reads only what the log has gained. */
export class ActivityFeed {
  private lines: Line[] = [];
  private isCut = false;
  private readonly reader: EventReader;

  constructor(readonly task: TaskDirectory) {
    this.reader = new EventReader(readableLogOf(task), () => {
      this.lines = [];
      this.isCut = false;
    });
  }

  /** `titles` are the steps', by id. */
  read(titles: ReadonlyMap<string, string>): Line[] {
    const blocks: Buffer[] = [];
    let size = 0;
    for (const block of this.reader.blocks()) {
      blocks.push(Buffer.from(block));
      for (size += block.length; size > maxReadBytes && blocks.length > 1; this.isCut = true)
        size -= blocks.shift()?.length ?? 0;
    }
    for (const envelope of blocks.flatMap((block) => [...envelopesIn(block)])) {
      const line = lineOfEvent(envelope, this.task, titles);
      if (line) this.lines.push({ ...line, lead: `${new Date(envelope.at).toTimeString().slice(0, 8)}  ` });
    }
    this.isCut ||= this.lines.length > maxLines;
    this.lines = this.lines.slice(-maxLines);
    if (!this.isCut) return [...this.lines];
    return [
      { text: `For earlier events: vibe events ${this.task.reference} --all`, tone: "quiet" },
      ...this.lines,
    ];
  }
}

function lineOfEvent(
  envelope: Envelope,
  task: TaskDirectory,
  titles: ReadonlyMap<string, string>,
): Line | undefined {
  const event = knownEvent(envelope);
  const who = ({ role, subtask }: { role: string; subtask?: string | null }): string =>
    clipText((subtask && titles.get(subtask)) || roleLabel(role), 40);
  const said = (text: string): string => clipText(text.trim(), maxTextBytes);
  switch (event?.type) {
    case "agent_text":
      return { text: `${who(event)}: ${said(event.text)}` };
    case "tool_called":
      return { text: `${who(event)}: ${event.tool} ${inputText(event.input)}`, tone: "quiet" };
    case "tool_returned":
      return event.is_error
        ? { text: `${who(event)}: ${event.tool} failed: ${said(event.preview)}`, tone: "warning" }
        : undefined;
    case "committed":
      return { text: `commit ${event.commit.slice(0, 8)}: ${event.message.split("\n")[0]}` };
    case "approval_requested":
      return { text: `the ${event.gate} waits for approval`, tone: "warning" };
    case "approval_resolved":
      return {
        text: [`${event.approved ? "approved" : "rejected"} at the ${event.gate} gate`, event.comment]
          .filter(Boolean)
          .join(": "),
      };
    case "paused":
      return { text: `paused: ${said(event.reason)}`, tone: "warning" };
    case "run_finished":
      return { text: `the run has ended: ${event.status}`, tone: "heading" };
  }
  const text = progressLine(envelope, task)?.trim();
  if (!text) return undefined;
  const hasFailed =
    (event?.type === "validation_finished" && !event.passed) ||
    (event?.type === "subtask_updated" && event.status === "failed") ||
    (event?.type === "log" && event.level === "error");
  const isWarning = event?.type === "retrying" || (event?.type === "log" && event.level === "warn");
  return {
    text,
    tone: hasFailed ? "bad" : isWarning ? "warning" : event?.type === "run_started" ? "heading" : undefined,
  };
}

function inputText(input: unknown): string {
  const given = new Map(typeof input === "object" && input !== null ? Object.entries(input) : []);
  const main = ["command", "path", "pattern", "url", "query"]
    .map((key): unknown => given.get(key))
    .find((value) => typeof value === "string");
  return clipText((main ?? JSON.stringify(input) ?? "").replace(/\s+/g, " "), 200);
}
