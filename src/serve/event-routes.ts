import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import * as z from "zod";
import type { TaggedEnvelope } from "../history/all-events.ts";
import {
  AllEventsFollower,
  cursorOf,
  type EventFilter,
  eventsOfLastRun,
  matches,
  parseCursor,
  parseSince,
  readerOf,
  tag,
} from "../history/all-events.ts";
import { findTask } from "../history/all-tasks.ts";
import type { Envelope } from "../task/events/events.ts";
import type { TaskStore } from "../task/store.ts";
import { type ApiCall, flag, parsed, type Router, refusing, taskOf, wholeNumber } from "./request.ts";
import type { Streams } from "./streams.ts";

const maxLimit = 10_000;
const taskQuery = z.object({ after: wholeNumber.optional(), all: flag });
const limitQuery = z.object({ limit: wholeNumber.pipe(z.number().min(1)).default(1000) });

export function addEventRoutes(app: Router, store: TaskStore, streams: Streams): void {
  app.get("/api/tasks/:ref/events", async (call) => {
    const { after, all } = parsed(call.req.query(), taskQuery);
    const log = [...readerOf(await taskOf(call, store)).read()];
    return call.json<object>(afterSeq(all ? log : eventsOfLastRun(log), after));
  });

  app.get("/api/tasks/:ref/stream", async (call) => {
    const task = await taskOf(call, store);
    const { after } = parsed({ after: lastEventId(call) ?? call.req.query("after") }, taskQuery);
    streams.open(call.env.outgoing, {
      past: () => Array.from(readerOf(task).read(), (envelope) => tag(task, envelope)),
      replay: (past) => afterSeq(eventsOfLastRun(past), after),
      wants: (event) => event.task === task.id,
      message: ({ task: _task, number: _number, ...data }) => ({ id: data.seq ?? undefined, data }),
    });
    return RESPONSE_ALREADY_SENT;
  });

  app.get("/api/events", async (call) => {
    const { limit } = parsed(call.req.query(), limitQuery);
    const filter = await filterOf(call, store);
    const count = Math.min(limit, maxLimit);
    const errors: string[] = [];
    const found: TaggedEnvelope[] = [];
    let newest: TaggedEnvelope | undefined;
    for (newest of new AllEventsFollower(store).read((error) => errors.push(error))) {
      if (matches(newest, filter) && found.push(newest) > 2 * count) found.splice(0, count);
    }
    const shown = found.slice(-count);
    if (newest) call.header("X-Vibe-Cursor", cursorOf(newest));
    call.header("X-Vibe-Read-Errors", String(errors.length));
    return call.json<object>(shown);
  });

  app.get("/api/stream", async (call) => {
    const filter = await filterOf(call, store, lastEventId(call));
    streams.open(call.env.outgoing, {
      past: () => (filter.after ? new AllEventsFollower(store).poll().events : []),
      replay: (past) => past.filter((event) => matches(event, filter)),
      wants: (event) => matches(event, filter),
      message: (data) => ({ id: cursorOf(data), data }),
    });
    return RESPONSE_ALREADY_SENT;
  });
}

function afterSeq<T extends Envelope>(envelopes: T[], after: number | undefined): T[] {
  return after ? envelopes.filter(({ seq }) => (seq ?? 0) > after) : envelopes;
}

function lastEventId(call: ApiCall): string | undefined {
  return call.req.header("last-event-id") || undefined;
}

async function filterOf(
  { req }: ApiCall,
  store: TaskStore,
  cursor = req.query("after"),
): Promise<EventFilter> {
  const since = req.query("since");
  return {
    after: await refusing(400, () => (cursor ? parseCursor(cursor) : since ? parseSince(since) : undefined)),
    types: req.queries("type"),
    tasks: await refusing(404, () => req.queries("task")?.map((reference) => findTask(store, reference).id)),
  };
}
