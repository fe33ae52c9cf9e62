import { messageOf, UserError } from "../errors.ts";
import type { TaskDirectory } from "../task/directory.ts";
import { timeSchema } from "../task/documents/schemas.ts";
import { EventReader, lastEnvelopeIn } from "../task/events/event-reader.ts";
import type { Envelope } from "../task/events/events.ts";
import { readableLogOf } from "../task/events/milestone-log.ts";
import type { TaskStore } from "../task/store.ts";
import { allTasks } from "./all-tasks.ts";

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
  return new EventReader(readableLogOf(task));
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

export function eventsOfLastRun<T extends Envelope>(envelopes: readonly T[]): T[] {
  const run = envelopes.findLast(({ event }) => event.run !== null)?.event.run;
  return envelopes.filter(({ event }) => event.run === run);
}

/** The id of the last run in a task's log. */
export function lastRunIdOf(task: TaskDirectory): string | undefined {
  let run: string | undefined;
  for (const bytes of readerOf(task).blocks())
    run = lastEnvelopeIn(bytes.toString(), ({ event }) => event.run !== null)?.event.run ?? run;
  return run;
}

interface NextEvent {
  place: Cursor;
  envelope: TaggedEnvelope;
  task: TaskDirectory;
  rest: Iterator<Envelope>;
}

/** Follows every task's log, also of tasks that are created later. */
export class AllEventsFollower {
  private readonly readers = new Map<string, EventReader>();

  constructor(
    private readonly store: TaskStore,
    { fromNow = false }: { fromNow?: boolean } = {},
  ) {
    for (const task of fromNow ? allTasks(store) : []) {
      try {
        this.readerFor(task).skipToEnd();
      } catch {
        // The first poll meets the same fault, and reports it.
      }
    }
  }

  /** What is new, in order. A log that cannot be read is reported, and tried again next time. */
  poll(): { events: TaggedEnvelope[]; errors: string[] } {
    const errors: string[] = [];
    return { events: [...this.read((error) => errors.push(error))], errors };
  }

  /** As `poll`, but it merges the logs as it goes, and so holds only a block of each. */
  *read(onError: (message: string) => void): Generator<TaggedEnvelope> {
    /** Each log's next event, the earliest last. */
    const heads: NextEvent[] = [];
    const advance = (task: TaskDirectory, rest: Iterator<Envelope>): void => {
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

  private readerFor(task: TaskDirectory): EventReader {
    const reader = this.readers.get(task.path) ?? readerOf(task);
    this.readers.set(task.path, reader);
    return reader;
  }
}
