import * as z from "zod";
import { type Activity, readJsonLine } from "../agent.ts";

const count = z.number().catch(0);

const itemSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("agent_message"), text: z.string() }),
  z.object({
    type: z.literal("command_execution"),
    id: z.string(),
    command: z.string(),
    aggregated_output: z.string().catch(""),
    exit_code: z.number().nullable().catch(null),
    status: z.string(),
  }),
  z.object({
    type: z.literal("file_change"),
    id: z.string(),
    changes: z.array(z.object({ path: z.string(), kind: z.string() })),
    status: z.string(),
  }),
  z.object({
    type: z.literal("mcp_tool_call"),
    id: z.string(),
    server: z.string(),
    tool: z.string(),
    arguments: z.record(z.string(), z.unknown()).catch({}),
    result: z.object({ content: z.array(z.object({ text: z.string().catch("") })) }).catch({ content: [] }),
    error: z.object({ message: z.string() }).nullable().catch(null),
    status: z.string(),
  }),
]);
type Item = z.infer<typeof itemSchema>;

const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["item.started", "item.completed"]), item: itemSchema }),
  z.object({ type: z.literal("error"), message: z.string() }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) }),
  z.object({
    type: z.literal("turn.completed"),
    usage: z.object({
      input_tokens: count,
      cached_input_tokens: count,
      cache_write_input_tokens: count,
      output_tokens: count,
    }),
  }),
]);

/** One patch may change several files, and each counts as a call of its own. */
function callsOf(item: Item): Extract<Activity, { kind: "call" }>[] {
  if (item.type === "agent_message") return [];
  if (item.type === "command_execution") {
    return [{ kind: "call", id: item.id, tool: "bash", input: { command: item.command } }];
  }
  if (item.type === "mcp_tool_call") {
    return [{ kind: "call", id: item.id, tool: `mcp__${item.server}__${item.tool}`, input: item.arguments }];
  }
  return item.changes.map(({ path, kind }) => ({
    kind: "call",
    id: `${item.id}:${path}`,
    tool: kind === "add" ? "write_file" : "edit_file",
    input: { path },
  }));
}

function resultsOf(item: Item): Activity[] {
  if (item.type === "agent_message") return [{ kind: "text", text: item.text }];
  const isError = item.status !== "completed";
  if (item.type === "mcp_tool_call") {
    const output = item.error?.message ?? item.result.content.map(({ text }) => text).join("\n");
    return [{ kind: "return", id: item.id, output, isError, exitCode: null }];
  }
  const [output, exitCode] =
    item.type === "command_execution" ? [item.aggregated_output, item.exit_code] : [item.status, null];
  return callsOf(item).map(({ id }) => ({ kind: "return", id, output, isError, exitCode }));
}

/** The stream gives an HTTP status and a retry only inside the message, and no delay at all. */
function readError(message: string): Activity[] {
  const [, attempt, cause] = /^Reconnecting\.\.\. (\d+)\/\d+ \((.*)\)$/s.exec(message) ?? [];
  const activities: Activity[] = [{ kind: "error", message: cause ?? message }];
  if (/\bstatus:? 401\b/.test(message)) activities.push({ kind: "unauthorized" });
  else if (attempt) activities.push({ kind: "retry", attempt: Number(attempt), delayMs: 0 });
  return activities;
}

export function createCodexReader(): (line: string) => Activity[] {
  const announced = new Set<string>();

  /** Some items have no start event. */
  function newCallsOf(item: Item): Activity[] {
    const calls = callsOf(item).filter(({ id }) => !announced.has(id));
    for (const { id } of calls) announced.add(id);
    return calls;
  }

  function read(event: z.infer<typeof eventSchema>): Activity[] {
    switch (event.type) {
      case "item.started":
        return newCallsOf(event.item);
      case "item.completed":
        return [...newCallsOf(event.item), ...resultsOf(event.item)];
      case "error":
        return readError(event.message);
      case "turn.failed":
        return readError(event.error.message);
      case "turn.completed": {
        // Its input count includes the tokens read from the cache and written to it. Ours does not.
        const { input_tokens: input, cached_input_tokens: cached, output_tokens } = event.usage;
        const written = event.usage.cache_write_input_tokens;
        const usage = {
          input_tokens: Math.max(0, input - cached - written),
          output_tokens,
          cache_read_tokens: cached,
          cache_write_tokens: written,
        };
        return [{ kind: "usage", usage }];
      }
    }
  }
  return (line) => readJsonLine(line, eventSchema, read);
}
