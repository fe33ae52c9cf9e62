import * as z from "zod";
import type { Usage } from "../../../task/documents/schemas.ts";
import { type Activity, joiningFragments, NO_USAGE, readJsonLine } from "../agent.ts";
import { type AcpToolCall, type Message, messageSchema, type TurnUsage } from "./messages.ts";

const AUTHENTICATION_REQUIRED = -32000;

const TOOL_NAMES = new Map([
  ["execute", "bash"],
  ["read", "read_file"],
  ["search", "grep"],
  ["fetch", "web_fetch"],
]);

/** The protocol leaves a tool's raw output to the agent. These are copilot's and opencode's. */
const exitCodeSchema = z.union([
  z
    .object({ contents: z.array(z.object({ exitCode: z.number().optional() })) })
    .transform(({ contents }) => contents.findLast(({ exitCode }) => exitCode !== undefined)?.exitCode),
  z.object({ metadata: z.object({ exit: z.number() }) }).transform(({ metadata }) => metadata.exit),
]);
const outputSchema = z.union([
  z.string(),
  z.object({ content: z.string() }).transform(({ content }) => content),
  z.object({ message: z.string() }).transform(({ message }) => message),
]);

function toolOf({ kind, name, title, rawInput, content }: AcpToolCall): string {
  if (kind !== "edit") return TOOL_NAMES.get(kind) ?? (name || title || kind);
  const isWhole = "content" in rawInput || content.some(({ oldText }) => oldText === "" || oldText === null);
  return isWhole ? "write_file" : "edit_file";
}

function called(call: AcpToolCall): Activity {
  const { filePath, ...rest } = call.rawInput;
  const path = call.kind === "execute" ? undefined : (call.locations[0]?.path ?? filePath);
  const input = { ...(path !== undefined && { path }), ...rest };
  const described = Object.keys(rest).length > 0 ? input : { ...input, title: call.title };
  return { kind: "call", id: call.toolCallId, tool: toolOf(call), input: described };
}

function returned({ toolCallId: id, status, content, rawOutput }: AcpToolCall): Activity {
  const said = content.flatMap((part) => part.content?.text ?? []).join("\n");
  const output = said || (outputSchema.safeParse(rawOutput).data ?? JSON.stringify(rawOutput) ?? "");
  const exitCode = exitCodeSchema.safeParse(rawOutput).data ?? null;
  return { kind: "return", id, output, isError: status === "failed" || Boolean(exitCode), exitCode };
}

/** Some agents count cached tokens as input too, and thoughts as output. The total shows which. */
function plus(sum: Usage, usage: TurnUsage): Usage {
  const { inputTokens, outputTokens, thoughtTokens, cachedReadTokens, cachedWriteTokens } = usage;
  const cached = cachedReadTokens + cachedWriteTokens;
  const apart = usage.totalTokens - inputTokens - outputTokens;
  const isCacheApart = apart >= cached || inputTokens < cached;
  const areThoughtsApart = apart - (isCacheApart ? cached : 0) >= thoughtTokens;
  return {
    input_tokens: sum.input_tokens + inputTokens - (isCacheApart ? 0 : cached),
    output_tokens: sum.output_tokens + outputTokens + (areThoughtsApart ? thoughtTokens : 0),
    cache_read_tokens: sum.cache_read_tokens + cachedReadTokens,
    cache_write_tokens: sum.cache_write_tokens + cachedWriteTokens,
  };
}

export function createAcpReader(): (line: string) => Activity[] {
  let usage = NO_USAGE;
  let stepsUsd = 0;
  let providerError: string | undefined;

  // An agent says 0 for a model whose prices it does not know, and `[pricing]` may.
  const cost = (usd: number): Activity[] => (usd > 0 ? [{ kind: "cost", usd }] : []);

  function failed(message: string, code = 0): Activity[] {
    // The turn's error repeats the provider's, without its status.
    if (providerError && message.includes(providerError)) return [];
    const status = code >= 400 && code < 600 ? code : undefined;
    if (status) providerError = message;
    const error: Activity = { kind: "error", message, status };
    return status === 401 || code === AUTHENTICATION_REQUIRED ? [error, { kind: "unauthorized" }] : [error];
  }

  function read(message: Message): Activity[] {
    switch (message.type) {
      case "model":
        return [{ kind: "model", model: message.model }];
      case "text":
        return [{ kind: "text", text: message.text }];
      case "notice":
        return [{ kind: "plain", text: message.text }];
      case "call":
        providerError = undefined;
        return [called(message.call)];
      case "return":
        return [returned(message.call)];
      case "cost":
        return cost(Math.max(message.usd, stepsUsd));
      case "step":
        usage = plus(usage, message.usage);
        stepsUsd += message.usd;
        return [{ kind: "usage", usage }, ...cost(stepsUsd)];
      case "retry":
        return [
          { kind: "error", message: message.message },
          { kind: "retry", attempt: message.attempt, delayMs: message.delayMs },
        ];
      case "error":
        return failed(message.message, message.code);
      case "stop": {
        if (usage === NO_USAGE && message.usage) usage = plus(usage, message.usage);
        const { stopReason } = message;
        const early = stopReason === "end_turn" ? [] : failed(`The agent stopped early: ${stopReason}.`);
        return [{ kind: "usage", usage }, ...early];
      }
    }
  }
  return joiningFragments((line) => readJsonLine(line, messageSchema, read));
}
