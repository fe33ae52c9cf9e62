import type { McpServer } from "@agentclientprotocol/sdk";
import * as z from "zod";

/** What the client reads from its stdin. The agent's command is in its arguments. */
export interface ClientJob {
  prompt: string;
  /** Chosen among the session's options. */
  model: string | undefined;
  effort: string | undefined;
  servers: McpServer[];
  /** An agent that tells some things in a way of its own. */
  dialect: { name: "copilot" } | { name: "opencode"; serverLogin: string } | undefined;
}

export const toolCallSchema = z.object({
  toolCallId: z.string(),
  title: z.string().catch(""),
  name: z.string().catch(""),
  kind: z.string().catch("other"),
  status: z.string().catch("pending"),
  rawInput: z.record(z.string(), z.unknown()).catch({}),
  rawOutput: z.unknown().optional(),
  locations: z.array(z.object({ path: z.string() })).catch([]),
  content: z
    .array(
      z.object({
        content: z.object({ text: z.string() }).optional().catch(undefined),
        oldText: z.string().nullish(),
      }),
    )
    .catch([]),
});
export type AcpToolCall = z.infer<typeof toolCallSchema>;

const count = z.number().catch(0);

/** Not in the protocol's stable schema, but in its draft, which agents follow. */
const usageSchema = z.object({
  inputTokens: count,
  outputTokens: count,
  thoughtTokens: count,
  cachedReadTokens: count,
  cachedWriteTokens: count,
  totalTokens: count,
});
export type TurnUsage = z.infer<typeof usageSchema>;

/** A line of the client's stdout, and so of the transcript. */
export const messageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("model"), model: z.string() }),
  z.object({ type: z.literal("text"), text: z.string() }),
  /** From the agent itself, and not from its model. */
  z.object({ type: z.literal("notice"), text: z.string() }),
  z.object({ type: z.literal("call"), call: toolCallSchema }),
  z.object({ type: z.literal("return"), call: toolCallSchema }),
  /** The session's, so far. */
  z.object({ type: z.literal("cost"), usd: z.number() }),
  /** One call of the model. */
  z.object({ type: z.literal("step"), usage: usageSchema, usd: z.number() }),
  z.object({ type: z.literal("retry"), message: z.string(), attempt: count, delayMs: count }),
  /** `code` is one of JSON-RPC, or an HTTP status. */
  z.object({ type: z.literal("error"), message: z.string(), code: z.number().optional() }),
  z.object({
    type: z.literal("stop"),
    stopReason: z.string(),
    usage: usageSchema.optional().catch(undefined),
  }),
]);
export type Message = z.infer<typeof messageSchema>;
export type PrintedMessage = z.input<typeof messageSchema>;
export type Print = (message: PrintedMessage) => void;
