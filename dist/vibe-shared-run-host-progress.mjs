import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  cutsFile,
  roleLabel
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  knownEvent,
  modelCall
} from "./vibe-shared-files-line-blocks.mjs";
import {
  printable,
  unbroken
} from "./vibe-shared-cli-terminal.mjs";

// src/run/host/progress.ts
function progressLine(envelope, task) {
  const line = describe(envelope, task);
  return line && unbroken(printable(line));
}
function describe(envelope, task) {
  const event = knownEvent(envelope);
  const nameOf = (id) => /^[0-9a-f-]{36}$/.test(id) && task.read(cutsFile)?.cuts.find(({ cut_id }) => cut_id === id)?.title || id;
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
      return `  ${nameOf(event.subtask)}: ${event.status.replace("_", " ")}`;
    case "retrying":
      if (event.what === modelCall) return `  the model did not answer, retry ${event.attempt}`;
      return `  ${roleLabel(event.what)}: not accepted, attempt ${event.attempt + 1} begins`;
    case "validation_finished":
      return `  final check: ${event.passed ? "passed" : "FAILED"}: ${event.command}`;
    case "log":
      return event.level === "info" ? `  ${event.message}` : `  ${event.level}: ${event.message}`;
    default:
      return void 0;
  }
}

export {
  progressLine
};
