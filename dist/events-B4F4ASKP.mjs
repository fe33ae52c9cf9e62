import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  nearestName
} from "./chunk-POO2Y6M4.mjs";
import {
  AllEventsFollower,
  lastRunOf,
  matches,
  parseCursor,
  parseSince,
  readerOf,
  tag
} from "./chunk-N5ICBCRZ.mjs";
import {
  oneLine
} from "./chunk-KMUPXG3B.mjs";
import "./chunk-LLXEWEVB.mjs";
import "./chunk-PWDWJOQV.mjs";
import {
  projectRootOf
} from "./chunk-YKW4KCVL.mjs";
import {
  knownEventTypes
} from "./chunk-4GGSHNEA.mjs";
import {
  TaskStore
} from "./chunk-VTKWRXYF.mjs";
import "./chunk-NQY4P2PE.mjs";
import "./chunk-HPEZKWPR.mjs";
import {
  print,
  printJsonLine,
  tell
} from "./chunk-QUPSUDID.mjs";

// src/cli/events.ts
import { setTimeout as sleep } from "node:timers/promises";
var pollMs = 200;
var maxDetailChars = 120;
async function events(options, reference) {
  const store = new TaskStore(projectRootOf(options));
  const task = reference === void 0 ? void 0 : store.find(reference);
  const afterSeq = task && /^\d+$/.test(options.after ?? "") ? Number(options.after) : void 0;
  const types = options.type?.flatMap((listed) => listed.split(","));
  types?.forEach(warnIfUnknown);
  const filters = [
    { types, tasks: options.task?.map((one) => store.find(one).id) },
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
  let isFirst = true;
  return () => {
    const read = reader.read().map((envelope) => tag(task, envelope));
    if (!isFirst) return read;
    isFirst = false;
    return (everyRun ? read : lastRunOf(read)).filter(
      ({ seq }) => afterSeq === void 0 || (seq ?? 0) > afterSeq
    );
  };
}
function pollAll(store) {
  const follower = new AllEventsFollower(store);
  const told = /* @__PURE__ */ new Set();
  return () => {
    const { events: events2, errors } = follower.poll();
    for (const error of errors.filter((one) => !told.has(one))) {
      told.add(error);
      tell(`warning: ${error}`);
    }
    return events2;
  };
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
