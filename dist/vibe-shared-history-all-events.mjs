import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  allTasks
} from "./vibe-shared-history-all-tasks.mjs";
import {
  EventReader,
  lastEnvelopeIn,
  readableLogOf
} from "./vibe-shared-files-line-blocks.mjs";
import {
  timeSchema
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  UserError,
  messageOf
} from "./vibe-shared-errors.mjs";

// src/history/all-events.ts
var secondsPer = { s: 1, m: 60, h: 3600, d: 86400, w: 604800 };
function readerOf(task) {
  return new EventReader(readableLogOf(task));
}
function tag(task, envelope) {
  return { task: task.id, number: task.number, ...envelope };
}
function nanosecondsOf(time) {
  const fraction = /\.(\d+)/.exec(time)?.[1] ?? "";
  return BigInt(Date.parse(time.replace(/\.\d+/, ""))) * 1000000n + BigInt(fraction.padEnd(9, "0").slice(0, 9));
}
function placeOf({ at, number, seq }) {
  return { nanoseconds: nanosecondsOf(at), number, seq: seq ?? 0 };
}
function compare(a, b) {
  return Number(a.nanoseconds - b.nanoseconds) || a.number - b.number || a.seq - b.seq;
}
function cursorOf(envelope) {
  const { nanoseconds, number, seq } = placeOf(envelope);
  return `${nanoseconds}-${number}-${seq}`;
}
function parseCursor(text) {
  const [, nanoseconds, number, seq] = /^(\d{1,30})-(\d{1,15})-(\d{1,15})$/.exec(text.trim()) ?? [];
  if (!nanoseconds)
    throw new UserError(`"${text}" is not a cursor.`, "One looks like <nanoseconds>-<task number>-<seq>.");
  return { nanoseconds: BigInt(nanoseconds), number: Number(number), seq: Number(seq) };
}
function parseSince(text) {
  const [, amount, unit] = /^(\d{1,6})([smhdw])$/.exec(text.trim()) ?? [];
  if (!amount && !timeSchema.safeParse(text).success) {
    throw new UserError(
      `"${text}" is not a time or an age.`,
      "Give one such as 2026-01-31T09:00:00Z, 30m or 1d."
    );
  }
  const age = Number(amount) * secondsPer[unit];
  const nanoseconds = amount ? BigInt(Date.now() - age * 1e3) * 1000000n : nanosecondsOf(text);
  return { nanoseconds, number: -1, seq: -1 };
}
function isAfter(envelope, cursor) {
  return compare(placeOf(envelope), cursor) > 0;
}
function matches(envelope, { after, types, tasks }) {
  return (!types?.length || types.includes(envelope.event.type)) && (!tasks?.length || tasks.includes(envelope.task)) && (!after || isAfter(envelope, after));
}
function eventsOfLastRun(envelopes) {
  const run = envelopes.findLast(({ event }) => event.run !== null)?.event.run;
  return envelopes.filter(({ event }) => event.run === run);
}
function lastRunIdOf(task) {
  let run;
  for (const bytes of readerOf(task).blocks())
    run = lastEnvelopeIn(bytes.toString(), ({ event }) => event.run !== null)?.event.run ?? run;
  return run;
}
var AllEventsFollower = class {
  constructor(store, { fromNow = false } = {}) {
    this.store = store;
    for (const task of fromNow ? allTasks(store) : []) {
      try {
        this.readerFor(task).skipToEnd();
      } catch {
      }
    }
  }
  store;
  readers = /* @__PURE__ */ new Map();
  /** What is new, in order. A log that cannot be read is reported, and tried again next time. */
  poll() {
    const errors = [];
    return { events: [...this.read((error) => errors.push(error))], errors };
  }
  /** As `poll`, but it merges the logs as it goes, and so holds only a block of each. */
  *read(onError) {
    const heads = [];
    const advance = (task, rest) => {
      try {
        const next = rest.next();
        if (next.done) return;
        const envelope = tag(task, next.value);
        const place = placeOf(envelope);
        const later = heads.findLastIndex((head) => compare(head.place, place) > 0);
        heads.splice(later + 1, 0, { place, envelope, task, rest });
      } catch (error) {
        onError(messageOf(error));
      }
    };
    for (const task of allTasks(this.store)) advance(task, this.readerFor(task).read());
    for (let head = heads.pop(); head; head = heads.pop()) {
      yield head.envelope;
      advance(head.task, head.rest);
    }
  }
  readerFor(task) {
    const reader = this.readers.get(task.path) ?? readerOf(task);
    this.readers.set(task.path, reader);
    return reader;
  }
};

export {
  readerOf,
  tag,
  cursorOf,
  parseCursor,
  parseSince,
  matches,
  eventsOfLastRun,
  lastRunIdOf,
  AllEventsFollower
};
