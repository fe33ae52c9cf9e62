import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  roleLabel
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  cutsFile
} from "./vibe-shared-task-records-branch-file.mjs";
import {
  knownEvent,
  modelCall
} from "./vibe-shared-task-events-events.mjs";
import {
  printable,
  unbroken
} from "./vibe-shared-text-printable.mjs";

// src/run/host/progress.ts
function progressLine(envelope, task) {
  const line = describe(envelope, task);
  return line && unbroken(printable(line));
}
function oneLine(text) {
  return printable(text).replace(/\s+/g, " ").trim();
}
function nameOfWork({ role, subtask }, task) {
  if (!subtask) return roleLabel(role ?? "agent");
  const isUuid = /^[0-9a-f-]{36}$/.test(subtask);
  return isUuid && task.read(cutsFile)?.cuts.find(({ cut_id }) => cut_id === subtask)?.title || subtask;
}
function describe(envelope, task) {
  const event = knownEvent(envelope);
  switch (event?.type) {
    case "run_started":
      return `run ${envelope.event.run}`;
    case "phase_started":
      return `${event.phase}: started`;
    case "phase_finished":
      return `${event.phase}: ${event.summary}`;
    case "agent_started":
      return event.subtask ? void 0 : `  the ${roleLabel(event.role)} is working`;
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
      return void 0;
  }
}

export {
  progressLine,
  oneLine,
  nameOfWork
};
