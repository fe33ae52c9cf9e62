import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import * as z from "zod";
import type { Print } from "./messages.ts";

const count = z.number().catch(0);

const stepSchema = z.object({
  type: z.literal("step-finish"),
  cost: count,
  tokens: z.object({
    input: count,
    output: count,
    reasoning: count,
    cache: z.object({ read: count, write: count }),
  }),
});
const retrySchema = z.object({ type: z.literal("retry"), attempt: count, message: z.string(), next: count });
const errorSchema = z.object({ data: z.object({ message: z.string(), statusCode: z.number().optional() }) });

const eventSchema = z.object({
  payload: z.discriminatedUnion("type", [
    z.object({ type: z.literal("message.part.updated"), properties: z.object({ part: stepSchema }) }),
    z.object({ type: z.literal("session.status"), properties: z.object({ status: retrySchema }) }),
    z.object({ type: z.literal("session.error"), properties: z.object({ error: errorSchema }) }),
  ]),
});

function printEvent(json: string, print: Print): void {
  const event = eventSchema.safeParse(JSON.parse(json)).data?.payload;
  if (event?.type === "message.part.updated") {
    const { input, output, reasoning, cache } = event.properties.part.tokens;
    const usage = {
      inputTokens: input,
      outputTokens: output,
      thoughtTokens: reasoning,
      cachedReadTokens: cache.read,
      cachedWriteTokens: cache.write,
      totalTokens: input + output + reasoning + cache.read + cache.write,
    };
    print({ type: "step", usage, usd: event.properties.part.cost });
  } else if (event?.type === "session.status") {
    const { message, attempt, next } = event.properties.status;
    print({ type: "retry", message, attempt, delayMs: Math.max(0, Math.round(next - Date.now())) });
  } else if (event?.type === "session.error") {
    const { message, statusCode } = event.properties.error.data;
    print({ type: "error", message, code: statusCode });
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export interface OpencodeEvents {
  /** For opencode's command line. */
  args: string[];
  /** To call once opencode has started. */
  connect(): Promise<void>;
  /** Settles when opencode has no more to say. */
  ended(): Promise<void>;
}

/**
 * Over the protocol, opencode gives only its last call's tokens, no retries and no HTTP status.
 * The server that it starts in any case has them all, also those of its subagents.
 */
export async function opencodeEvents(auth: string, print: Print): Promise<OpencodeEvents> {
  const host = "127.0.0.1";
  const port = await freePort();
  let ended = Promise.resolve();
  return {
    args: ["--hostname", host, "--port", String(port)],
    async connect() {
      const request = get({ host, port, path: "/global/event", auth, agent: false });
      const [response] = (await once(request, "response")) as [IncomingMessage];
      if (response.statusCode !== 200) {
        throw new Error(
          `opencode answered ${response.statusCode} when asked for its events. Install the tested version.`,
        );
      }
      ended = new Promise((resolve) => response.on("close", resolve));
      // Its exit breaks the connection.
      request.on("error", () => {});
      createInterface({ input: response })
        .on("error", () => {})
        .on("line", (line) => line.startsWith("data:") && printEvent(line.slice("data:".length), print));
    },
    ended: () => ended,
  };
}
