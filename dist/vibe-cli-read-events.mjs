import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  oneLine
} from "./vibe-shared-cli-task-row.mjs";
import {
  AllEventsFollower,
  lastRunIdOf,
  matches,
  parseCursor,
  parseSince,
  readerOf,
  tag
} from "./vibe-shared-history-all-events.mjs";
import {
  findTask
} from "./vibe-shared-history-all-tasks.mjs";
import "./vibe-shared-git-code-trees.mjs";
import "./vibe-shared-history-landings.mjs";
import "./vibe-shared-github-pages-verdict.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  print,
  printJsonLine,
  tell
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-task-records-answer-file.mjs";
import "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-task-records-branch-file.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import {
  TaskStore
} from "./vibe-shared-task-directory.mjs";
import {
  knownEventTypes
} from "./vibe-shared-task-events-events.mjs";
import "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import {
  nearestName
} from "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/cli/read/events.ts
import { setTimeout as sleep } from "node:timers/promises";
var pollMs = 200;
var maxDetailChars = 120;
async function events(options, reference) {
  const store = new TaskStore(projectRootOf(options));
  const task = reference === void 0 ? void 0 : findTask(store, reference);
  const afterSeq = task && /^\d+$/.test(options.after ?? "") ? Number(options.after) : void 0;
  const types = options.type?.flatMap((listed) => listed.split(","));
  types?.forEach(warnIfUnknown);
  const filters = [
    { types, tasks: options.task?.map((one) => findTask(store, one).id) },
    { after: options.after === void 0 || afterSeq !== void 0 ? void 0 : parseCursor(options.after) },
    { after: options.since === void 0 ? void 0 : parseSince(options.since) }
  ];
  const poll = task ? pollOne(task, options.all === true, afterSeq) : pollAll(store);
  for (; !process.stdout.destroyed; await sleep(pollMs)) {
    for (const envelope of poll()) {
      if (!filters.every((filter) => matches(envelope, filter))) continue;
      const { task: _id, number: _number, ...plain } = envelope;
      if (options.json) printJsonLine(task ? plain : envelope);
      else print(lineOf(envelope));
      if (process.stdout.writableNeedDrain) await new Promise((written) => process.stdout.write("", written));
    }
    if (!options.follow) break;
  }
  return 0;
}
function warnIfUnknown(type) {
  const known = knownEventTypes();
  if (known.includes(type)) return;
  const nearest = nearestName(type, known);
  const advice = nearest ? `Did you mean "${nearest}"?` : `It logs: ${known.join(", ")}.`;
  tell(`warning: Vibe logs no event of the type "${type}". ${advice}`);
}
function pollOne(task, everyRun, afterSeq) {
  const reader = readerOf(task);
  const run = everyRun ? void 0 : lastRunIdOf(task);
  let isFirst = true;
  return function* () {
    for (const envelope of reader.read()) {
      const isSeen = afterSeq !== void 0 && (envelope.seq ?? 0) <= afterSeq;
      if (!isFirst || (everyRun || envelope.event.run === run) && !isSeen) yield tag(task, envelope);
    }
    isFirst = false;
  };
}
function pollAll(store) {
  const follower = new AllEventsFollower(store);
  const told = /* @__PURE__ */ new Set();
  return () => follower.read((error) => {
    if (!told.has(error)) tell(`warning: ${error}`);
    told.add(error);
  });
}
function lineOf({ at, number, seq, event: { type, run: _run, ...details } }) {
  const detail = Object.entries(details).filter(([key, value]) => value !== null && value !== "" && key !== "call" && key !== "output_file").map(
    ([key, value]) => `${key}=${typeof value === "string" ? value.replace(/^([0-9a-f]{8})[0-9a-f-]{28,}$/, "$1") : JSON.stringify(value)}`
  ).join(" ");
  const time = new Date(at).toISOString().slice(0, 19).replace("T", " ");
  const columns = [
    time,
    `#${number}`.padEnd(4),
    `${seq ?? ""}`.padStart(4),
    oneLine(type).padEnd(19),
    oneLine(detail).slice(0, maxDetailChars)
  ];
  return columns.join("  ");
}
export {
  events
};
