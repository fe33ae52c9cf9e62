import { setTimeout as sleep } from "node:timers/promises";
import {
  AllEventsFollower,
  type EventFilter,
  lastRunIdOf,
  matches,
  parseCursor,
  parseSince,
  readerOf,
  type TaggedEnvelope,
  tag,
} from "../../history/all-events.ts";
import { findTask } from "../../history/all-tasks.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { knownEventTypes } from "../../task/events/events.ts";
import { TaskStore } from "../../task/store.ts";
import { nearestName } from "../../text/nearest-name.ts";
import { projectRootOf } from "../project-root.ts";
import { oneLine } from "../task/row.ts";
import { type GlobalOptions, print, printJsonLine, tell } from "../terminal.ts";

interface EventsOptions extends GlobalOptions {
  follow?: boolean;
  after?: string;
  since?: string;
  type?: string[];
  task?: string[];
  all?: boolean;
}

const pollMs = 200;
const maxDetailChars = 120;

export async function events(options: EventsOptions, reference: string | undefined): Promise<number> {
  const store = new TaskStore(projectRootOf(options));
  const task = reference === undefined ? undefined : findTask(store, reference);
  const afterSeq = task && /^\d+$/.test(options.after ?? "") ? Number(options.after) : undefined;
  const types = options.type?.flatMap((listed) => listed.split(","));
  types?.forEach(warnIfUnknown);
  const filters: EventFilter[] = [
    { types, tasks: options.task?.map((one) => findTask(store, one).id) },
    { after: options.after === undefined || afterSeq !== undefined ? undefined : parseCursor(options.after) },
    { after: options.since === undefined ? undefined : parseSince(options.since) },
  ];
  const poll = task ? pollOne(task, options.all === true, afterSeq) : pollAll(store);
  // A closed pipe, as after `| head`, ends the following.
  for (; !process.stdout.destroyed; await sleep(pollMs)) {
    for (const envelope of poll()) {
      if (!filters.every((filter) => matches(envelope, filter))) continue;
      const { task: _id, number: _number, ...plain } = envelope;
      if (options.json) printJsonLine(task ? plain : envelope);
      else print(lineOf(envelope));
      // Otherwise a slow reader leaves the whole log waiting in memory.
      if (process.stdout.writableNeedDrain) await new Promise((written) => process.stdout.write("", written));
    }
    if (!options.follow) break;
  }
  return 0;
}

/** Only a warning, since another release may have logged such events. */
function warnIfUnknown(type: string): void {
  const known = knownEventTypes();
  if (known.includes(type)) return;
  const nearest = nearestName(type, known);
  const advice = nearest ? `Did you mean "${nearest}"?` : `It logs: ${known.join(", ")}.`;
  tell(`warning: Vibe logs no event of the type "${type}". ${advice}`);
}

function pollOne(
  task: TaskDirectory,
  everyRun: boolean,
  afterSeq: number | undefined,
): () => Iterable<TaggedEnvelope> {
  const reader = readerOf(task);
  const run = everyRun ? undefined : lastRunIdOf(task);
  let isFirst = true;
  return function* () {
    for (const envelope of reader.read()) {
      const isSeen = afterSeq !== undefined && (envelope.seq ?? 0) <= afterSeq;
      if (!isFirst || ((everyRun || envelope.event.run === run) && !isSeen)) yield tag(task, envelope);
    }
    isFirst = false;
  };
}

function pollAll(store: TaskStore): () => Iterable<TaggedEnvelope> {
  const follower = new AllEventsFollower(store);
  const told = new Set<string>();
  return () =>
    follower.read((error) => {
      if (!told.has(error)) tell(`warning: ${error}`);
      told.add(error);
    });
}

function lineOf({ at, number, seq, event: { type, run: _run, ...details } }: TaggedEnvelope): string {
  const detail = Object.entries(details)
    .filter(([key, value]) => value !== null && value !== "" && key !== "call" && key !== "output_file")
    .map(
      ([key, value]) =>
        `${key}=${typeof value === "string" ? value.replace(/^([0-9a-f]{8})[0-9a-f-]{28,}$/, "$1") : JSON.stringify(value)}`,
    )
    .join(" ");
  const time = new Date(at).toISOString().slice(0, 19).replace("T", " ");
  const columns = [
    time,
    `#${number}`.padEnd(4),
    `${seq ?? ""}`.padStart(4),
    oneLine(type).padEnd(19),
    oneLine(detail).slice(0, maxDetailChars),
  ];
  return columns.join("  ");
}
