import { roleLabel } from "../../pipeline/roles/roles.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { type Envelope, knownEvent, modelCall } from "../../task/events/events.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { printable, unbroken } from "../../text/printable.ts";

/** One line for an event that someone watching a run would want to see. */
export function progressLine(envelope: Envelope, task: TaskDirectory): string | undefined {
  const line = describe(envelope, task);
  return line && unbroken(printable(line));
}

/** Text from an agent or a user, safe to print within a line. */
export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, " ").trim();
}

/** The cut or subtask that an event is of, or else its role. */
export function nameOfWork(
  { role, subtask }: { role?: string; subtask?: string | null },
  task: TaskDirectory,
): string {
  if (!subtask) return roleLabel(role ?? "agent");
  // A subtask's id is a UUID, where a cut's id is already its name.
  const isUuid = /^[0-9a-f-]{36}$/.test(subtask);
  return (isUuid && task.read(cutsFile)?.cuts.find(({ cut_id }) => cut_id === subtask)?.title) || subtask;
}

function describe(envelope: Envelope, task: TaskDirectory): string | undefined {
  const event = knownEvent(envelope);
  switch (event?.type) {
    case "run_started":
      return `run ${envelope.event.run}`;
    case "phase_started":
      return `${event.phase}: started`;
    case "phase_finished":
      return `${event.phase}: ${event.summary}`;
    case "agent_started":
      return event.subtask ? undefined : `  the ${roleLabel(event.role)} is working`;
    case "subtask_updated":
      return `  ${nameOfWork(event, task)}: ${event.status.replace("_", " ")}`;
    case "retrying":
      if (event.what === modelCall)
        return `  ${nameOfWork(event, task)}: the model did not answer, retry ${event.attempt}`;
      return `  ${event.subtask ? nameOfWork(event, task) : roleLabel(event.what)}: not accepted, attempt ${event.attempt + 1} begins`;
    case "validation_finished":
      return `  final check: ${event.passed ? "passed" : "FAILED"}: ${event.command}`;
    case "log":
      return event.level === "info" ? `  ${event.message}` : `  ${event.level}: ${event.message}`;
    default:
      return undefined;
  }
}
