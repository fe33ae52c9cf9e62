import { join } from "node:path";
import { messageOf, UserError } from "../errors.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { timeSchema } from "../task/documents/schemas.ts";
import type { Envelope } from "../task/events/events.ts";
import type { TaskStore } from "../task/store.ts";
import { EventReader } from "./event-reader.ts";

export type TaggedEnvelope = { task: string; number: number } & Envelope;

/** A place in the one order of all tasks' events. Times need a bigint: a number would round their nanoseconds. */
export interface Cursor {
  nanoseconds: bigint;
  number: number;
  seq: number;
}

export interface EventFilter {
  after?: Cursor;
  types?: readonly string[];
  /** Task ids. */
  tasks?: readonly string[];
}

const secondsPer = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

export function readerOf(task: TaskDirectory): EventReader {
  return new EventReader(join(task.path, "events.jsonl"));
}

export function tag(task: TaskDirectory, envelope: Envelope): TaggedEnvelope {
  return { task: task.id, number: task.number, ...envelope };
}

function nanosecondsOf(time: string): bigint {
  const fraction = /\.(\d+)/.exec(time)?.[1] ?? "";
  return (
    BigInt(Date.parse(time.replace(/\.\d+/, ""))) * 1_000_000n + BigInt(fraction.padEnd(9, "0").slice(0, 9))
  );
}

function placeOf({ at, number, seq }: TaggedEnvelope): Cursor {
  return { nanoseconds: nanosecondsOf(at), number, seq: seq ?? 0 };
}

function compare(a: Cursor, b: Cursor): number {
  return Number(a.nanoseconds - b.nanoseconds) || a.number - b.number || a.seq - b.seq;
}

export function cursorOf(envelope: TaggedEnvelope): string {
  const { nanoseconds, number, seq } = placeOf(envelope);
  return `${nanoseconds}-${number}-${seq}`;
}

export function parseCursor(text: string): Cursor {
  const [, nanoseconds, number, seq] = /^(\d{1,30})-(\d{1,15})-(\d{1,15})$/.exec(text.trim()) ?? [];
  if (!nanoseconds)
    throw new UserError(`"${text}" is not a cursor.`, "One looks like <nanoseconds>-<task number>-<seq>.");
  return { nanoseconds: BigInt(nanoseconds), number: Number(number), seq: Number(seq) };
}

/** The cursor just before a time, or before an age such as `30m`. */
export function parseSince(text: string): Cursor {
  const [, amount, unit] = /^(\d{1,6})([smhdw])$/.exec(text.trim()) ?? [];
  if (!amount && !timeSchema.safeParse(text).success) {
    throw new UserError(
      `"${text}" is not a time or an age.`,
      "Give one such as 2026-01-31T09:00:00Z, 30m or 1d.",
    );
  }
  const age = Number(amount) * secondsPer[unit as keyof typeof secondsPer];
  const nanoseconds = amount ? BigInt(Date.now() - age * 1000) * 1_000_000n : nanosecondsOf(text);
  return { nanoseconds, number: -1, seq: -1 };
}

function isAfter(envelope: TaggedEnvelope, cursor: Cursor): boolean {
  return compare(placeOf(envelope), cursor) > 0;
}

export function matches(envelope: TaggedEnvelope, { after, types, tasks }: EventFilter): boolean {
  return (
    (!types?.length || types.includes(envelope.event.type)) &&
    (!tasks?.length || tasks.includes(envelope.task)) &&
    (!after || isAfter(envelope, after))
  );
}

export function lastRunOf<T extends Envelope>(envelopes: readonly T[]): T[] {
  const run = envelopes.findLast(({ event }) => event.run !== null)?.event.run;
  return envelopes.filter(({ event }) => event.run === run);
}

/** Follows every task's log, also of tasks that are created later. */
export class AllEventsFollower {
  private readonly readers = new Map<string, EventReader>();

  constructor(
    private readonly store: TaskStore,
    { fromNow = false }: { fromNow?: boolean } = {},
  ) {
    if (fromNow) this.visit((reader) => reader.skipToEnd());
  }

  /** What is new, in order. A log that cannot be read is reported, and tried again next time. */
  poll(): { events: TaggedEnvelope[]; errors: string[] } {
    const placed: { place: Cursor; envelope: TaggedEnvelope }[] = [];
    const errors = this.visit((reader, task) => {
      for (const envelope of reader.read().map((read) => tag(task, read)))
        placed.push({ place: placeOf(envelope), envelope });
    });
    return {
      events: placed.sort((a, b) => compare(a.place, b.place)).map(({ envelope }) => envelope),
      errors,
    };
  }

  private visit(look: (reader: EventReader, task: TaskDirectory) => void): string[] {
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
}
