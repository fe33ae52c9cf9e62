import type { ServerResponse } from "node:http";
import { PassThrough, pipeline } from "node:stream";
import { messageOf } from "../errors.ts";
import { AllEventsFollower, cursorOf, type TaggedEnvelope } from "../history/all-events.ts";
import type { TaskStore } from "../task/store.ts";
import { refusal } from "./request.ts";
import { StoreWatch } from "./store-watch.ts";

export interface Subscription {
  /** Everything logged so far that the stream could start with. */
  past(): TaggedEnvelope[];
  /** Picks what to replay out of `past`. */
  replay(past: TaggedEnvelope[]): TaggedEnvelope[];
  wants(event: TaggedEnvelope): boolean;
  message(event: TaggedEnvelope): { id: string | number | undefined; data: object };
}

interface Stream {
  subscription: Subscription;
  response: ServerResponse;
  /** Live frames wait here for the replay to end, and for a slow client. */
  queue: PassThrough;
}

const maxStreams = 32;
const maxQueuedBytes = 4 * 1024 * 1024;
const pollMs = 100;
const keepAliveMs = 15_000;

/** The open event streams. They share one follower, which exists only while one of them is open. */
export class Streams {
  private readonly streams = new Set<Stream>();
  private following: { follower: AllEventsFollower; watch: StoreWatch; timers: NodeJS.Timeout[] } | undefined;
  private lastErrors: string[] = [];

  constructor(
    private readonly store: TaskStore,
    private readonly warn: (message: string) => void,
  ) {}

  open(response: ServerResponse, subscription: Subscription): void {
    // Its close event has passed, so nothing would ever free its place.
    if (response.destroyed) return;
    if (this.streams.size >= maxStreams) throw refusal(503, `${maxStreams} streams are open already.`);
    try {
      this.join(response, subscription);
    } finally {
      this.restIfUnused();
    }
  }

  /** Sends what has been logged by now, and ends every stream. */
  close(): void {
    this.poll();
    for (const { queue } of this.streams) queue.end();
    this.streams.clear();
    this.restIfUnused();
  }

  private join(response: ServerResponse, subscription: Subscription): void {
    this.following ??= this.follow();
    this.poll();
    // Other processes write while the past is read. The poll after it holds whatever the reading
    // missed, and is the last one that can hold something that the reading saw.
    const past = subscription.past();
    const meanwhile = this.poll().filter(subscription.wants);
    const seen = new Set(meanwhile.length > 0 ? past.map(keyOf) : []);
    const first = [...subscription.replay(past), ...meanwhile.filter((event) => !seen.has(keyOf(event)))];

    const stream = { subscription, response, queue: new PassThrough() };
    this.streams.add(stream);
    response.on("close", () => {
      this.streams.delete(stream);
      stream.queue.destroy();
      this.restIfUnused();
    });
    response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
    // The only failure is a client that has gone.
    pipeline(framesOf(stream, first), response, () => {});
  }

  private follow(): NonNullable<Streams["following"]> {
    const keepAlive = (): void => {
      for (const stream of this.streams) send(stream, ": keep-alive\n\n");
    };
    const follower = new AllEventsFollower(this.store, { fromNow: true });
    const watch = new StoreWatch(this.store);
    return {
      follower,
      watch,
      timers: [setInterval(() => watch.isDue() && this.poll(), pollMs), setInterval(keepAlive, keepAliveMs)],
    };
  }

  private restIfUnused(): void {
    if (this.streams.size > 0) return;
    for (const timer of this.following?.timers ?? []) clearInterval(timer);
    this.following?.watch.close();
    this.following = undefined;
  }

  private poll(): TaggedEnvelope[] {
    const { events, errors } = this.readNew();
    for (const error of errors) if (!this.lastErrors.includes(error)) this.warn(error);
    this.lastErrors = errors;
    for (const stream of this.streams) {
      for (const event of events.filter(stream.subscription.wants))
        send(stream, frameOf(event, stream.subscription));
    }
    return events;
  }

  private readNew(): ReturnType<AllEventsFollower["poll"]> {
    try {
      return this.following?.follower.poll() ?? { events: [], errors: [] };
    } catch (error) {
      return { events: [], errors: [messageOf(error)] };
    }
  }
}

/** A client that falls too far behind is dropped, and comes back with its `Last-Event-ID`. */
function send({ queue, response }: Stream, frame: string): void {
  if (queue.writableLength > maxQueuedBytes) response.destroy();
  else queue.write(frame);
}

async function* framesOf(stream: Stream, first: TaggedEnvelope[]): AsyncGenerator<string | Buffer> {
  for (const event of first.splice(0)) yield frameOf(event, stream.subscription);
  yield* stream.queue;
}

function frameOf(event: TaggedEnvelope, subscription: Subscription): string {
  const { id, data } = subscription.message(event);
  // Logs arrive through git, and a line break in a type would start a frame of its own.
  const name = event.event.type.replace(/[\r\n]/g, " ");
  return `${id === undefined ? "" : `id: ${id}\n`}event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;
}

function keyOf(event: TaggedEnvelope): string {
  return `${event.task} ${cursorOf(event)} ${event.event.type}`;
}
