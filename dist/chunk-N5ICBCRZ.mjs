import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  parseEnvelope
} from "./chunk-4GGSHNEA.mjs";
import {
  timeSchema
} from "./chunk-VTKWRXYF.mjs";
import {
  explainingFaults
} from "./chunk-HPEZKWPR.mjs";
import {
  UserError,
  messageOf
} from "./chunk-QUPSUDID.mjs";

// src/history/all-events.ts
import { join } from "node:path";

// src/history/event-reader.ts
import { closeSync, constants, openSync, readSync, statSync } from "node:fs";
var newline = 10;
var markBytes = 256;
var EventReader = class {
  constructor(path) {
    this.path = path;
  }
  path;
  /** Just past the last whole line. */
  offset = 0;
  /** The bytes before the offset. If they have changed, it is no longer the same log. */
  mark = Buffer.alloc(0);
  seen = "";
  /** The whole lines that are new, less those that do not parse. */
  read() {
    const text = this.ifChanged((bytes, size) => {
      if (!bytes(this.offset - this.mark.length, this.offset).equals(this.mark)) this.offset = 0;
      const fresh = bytes(this.offset, size);
      const whole = fresh.subarray(0, fresh.lastIndexOf(newline) + 1);
      this.offset += whole.length;
      return new TextDecoder().decode(whole);
    });
    return (text ?? "").split("\n").flatMap((line) => line && parseEnvelope(line) || []);
  }
  /** Passes over what the log holds already, but not over a line that is still being written. */
  skipToEnd() {
    this.ifChanged((bytes, size) => {
      for (let end = size; end > 0 && this.offset === 0; end -= markBytes) {
        const start = Math.max(0, end - markBytes);
        const last = bytes(start, end).lastIndexOf(newline);
        if (last !== -1) this.offset = start + last + 1;
      }
    });
  }
  ifChanged(look) {
    return explainingFaults("read", this.path, () => {
      const file = statSync(this.path, { throwIfNoEntry: false });
      if (!file || versionOf(file) === this.seen) return void 0;
      if (!file.isFile()) throw new UserError(`Cannot read ${this.path}: it is not a regular file.`);
      const descriptor = openSync(this.path, constants.O_RDONLY | constants.O_NOFOLLOW);
      const bytes = (start, end) => {
        const buffer = Buffer.allocUnsafe(Math.max(0, end - start));
        return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start));
      };
      try {
        const result = look(bytes, file.size);
        this.mark = bytes(Math.max(0, this.offset - markBytes), this.offset);
        this.seen = versionOf(file);
        return result;
      } finally {
        closeSync(descriptor);
      }
    });
  }
};
function versionOf({ ino, size, mtimeMs }) {
  return `${ino} ${size} ${mtimeMs}`;
}

// src/history/all-events.ts
var secondsPer = { s: 1, m: 60, h: 3600, d: 86400, w: 604800 };
function readerOf(task) {
  return new EventReader(join(task.path, "events.jsonl"));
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
function lastRunOf(envelopes) {
  const run = envelopes.findLast(({ event }) => event.run !== null)?.event.run;
  return envelopes.filter(({ event }) => event.run === run);
}
var AllEventsFollower = class {
  constructor(store, { fromNow = false } = {}) {
    this.store = store;
    if (fromNow) this.visit((reader) => reader.skipToEnd());
  }
  store;
  readers = /* @__PURE__ */ new Map();
  /** What is new, in order. A log that cannot be read is reported, and tried again next time. */
  poll() {
    const placed = [];
    const errors = this.visit((reader, task) => {
      for (const envelope of reader.read().map((read) => tag(task, read)))
        placed.push({ place: placeOf(envelope), envelope });
    });
    return {
      events: placed.sort((a, b) => compare(a.place, b.place)).map(({ envelope }) => envelope),
      errors
    };
  }
  visit(look) {
    return this.store.list().flatMap((task) => {
      const reader = this.readers.get(task.name) ?? readerOf(task);
      this.readers.set(task.name, reader);
      try {
        look(reader, task);
        return [];
      } catch (error) {
        return messageOf(error);
      }
    });
  }
};

export {
  readerOf,
  tag,
  cursorOf,
  parseCursor,
  parseSince,
  matches,
  lastRunOf,
  AllEventsFollower
};
