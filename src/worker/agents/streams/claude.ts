import * as z from "zod";
import type { Usage } from "../../../task/documents/schemas.ts";
import { BUDGET_SPENT } from "../../outage.ts";
import { type Activity, NO_USAGE, readJsonLine } from "../agent.ts";

const TOOL_NAMES = new Map([
  ["Bash", "bash"],
  ["Read", "read_file"],
  ["Write", "write_file"],
  ["Edit", "edit_file"],
  ["MultiEdit", "edit_file"],
  ["NotebookEdit", "edit_file"],
  ["Glob", "glob"],
  ["Grep", "grep"],
  ["WebFetch", "web_fetch"],
  ["WebSearch", "web_search"],
]);

const count = z.number().catch(0);
export const anthropicUsageSchema = z
  .object({
    input_tokens: count,
    output_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
  })
  .transform(
    (usage): Usage => ({
      input_tokens: usage.input_tokens,
      output_tokens: usage.output_tokens,
      cache_read_tokens: usage.cache_read_input_tokens,
      cache_write_tokens: usage.cache_creation_input_tokens,
    }),
  );

const resultText = z.union([
  z.string(),
  z
    .array(z.object({ text: z.string().default("") }))
    .transform((parts) => parts.map((part) => part.text).join("\n")),
]);

const blockSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({
    type: z.literal("tool_use"),
    id: z.string(),
    name: z.string(),
    input: z.record(z.string(), z.unknown()),
  }),
  z.object({
    type: z.literal("tool_result"),
    tool_use_id: z.string(),
    content: resultText.catch(""),
    is_error: z.boolean().catch(false),
  }),
]);
const content = z.array(blockSchema.nullable().catch(null));

const eventSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("assistant"),
    message: z.object({ id: z.string(), content, usage: anthropicUsageSchema.catch(NO_USAGE) }),
    /** On a message that stands for a failed call, such as `billing_error`. */
    error: z.string().optional().catch(undefined),
  }),
  z.object({ type: z.literal("user"), message: z.object({ content }) }),
  z.object({
    type: z.literal("system"),
    subtype: z.literal("api_retry"),
    attempt: count,
    retry_delay_ms: count,
    error_status: z.number().nullish(),
    error: z.string().catch("unknown"),
  }),
  z.object({
    type: z.literal("rate_limit_event"),
    rate_limit_info: z.object({ status: z.string(), resetsAt: z.number().max(1e10).nullish() }),
  }),
  z.object({
    type: z.literal("result"),
    subtype: z.string(),
    is_error: z.boolean(),
    result: z.string().nullish(),
    api_error_status: z.number().nullish(),
    usage: anthropicUsageSchema.catch(NO_USAGE),
    total_cost_usd: z.number().nullish(),
  }),
]);
type ClaudeEvent = z.infer<typeof eventSchema>;

function readBlock(block: z.infer<typeof blockSchema> | null): Activity[] {
  if (!block) return [];
  if (block.type === "text") return [{ kind: "text", text: block.text }];
  if (block.type === "tool_use") {
    const { file_path: path, ...rest } = block.input;
    const input = path === undefined ? rest : { path, ...rest };
    return [{ kind: "call", id: block.id, tool: TOOL_NAMES.get(block.name) ?? block.name, input }];
  }
  const status = block.is_error ? /^Exit code (\d+)/.exec(block.content)?.[1] : "0";
  const exitCode = status ? Number(status) : null;
  return [
    { kind: "return", id: block.tool_use_id, output: block.content, isError: block.is_error, exitCode },
  ];
}

/** What the events before a result have told of a failed call. */
interface Failure {
  code?: string;
  resetsAt?: number;
}

function readRetry(retry: Extract<ClaudeEvent, { type: "system" }>): Activity[] {
  const { attempt, error_status: status, error } = retry;
  // It would retry for three minutes. One retry is allowed, in which an expired login is renewed.
  if (status === 401) return attempt > 1 ? [{ kind: "unauthorized" }] : [];
  const message = `API Error: ${status ? `${status} ${error}` : "connection failed"}`;
  return [
    { kind: "error", message, status: status ?? undefined },
    { kind: "retry", attempt, delayMs: Math.round(retry.retry_delay_ms) },
  ];
}

function readResult(result: Extract<ClaudeEvent, { type: "result" }>, failure: Failure): Activity[] {
  const activities: Activity[] = [{ kind: "usage", usage: result.usage }];
  if (typeof result.total_cost_usd === "number")
    activities.push({ kind: "cost", usd: result.total_cost_usd });
  if (result.is_error) {
    const code = result.subtype === "error_max_budget_usd" ? BUDGET_SPENT : failure.code;
    const status = result.api_error_status ?? undefined;
    activities.push({ kind: "error", message: result.result ?? result.subtype, status, ...failure, code });
  }
  if (result.api_error_status === 401) activities.push({ kind: "unauthorized" });
  return activities;
}

function sum(a: Usage, b: Usage): Usage {
  return {
    input_tokens: a.input_tokens + b.input_tokens,
    output_tokens: a.output_tokens + b.output_tokens,
    cache_read_tokens: a.cache_read_tokens + b.cache_read_tokens,
    cache_write_tokens: a.cache_write_tokens + b.cache_write_tokens,
  };
}

export function createClaudeReader(): (line: string) => Activity[] {
  // Only the result has exact totals. A worker that is stopped has none, so its messages' counts are used.
  const usageByMessage = new Map<string, Usage>();
  const failure: Failure = {};

  function read(event: ClaudeEvent): Activity[] {
    switch (event.type) {
      case "assistant":
        failure.code = event.error;
        usageByMessage.set(event.message.id, event.message.usage);
        return [
          ...event.message.content.flatMap(readBlock),
          { kind: "usage", usage: [...usageByMessage.values()].reduce(sum) },
        ];
      case "user":
        return event.message.content.filter((block) => block?.type === "tool_result").flatMap(readBlock);
      case "system":
        return readRetry(event);
      case "rate_limit_event": {
        const { status, resetsAt } = event.rate_limit_info;
        failure.resetsAt = status === "rejected" && resetsAt ? resetsAt * 1000 : undefined;
        return [];
      }
      case "result":
        return readResult(event, failure);
    }
  }
  return (line) => readJsonLine(line, eventSchema, read);
}
