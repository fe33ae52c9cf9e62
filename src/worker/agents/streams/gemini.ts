import * as z from "zod";
import { type Activity, joiningFragments, readJsonLine } from "../agent.ts";

const TOOL_NAMES = new Map([
  ["run_shell_command", "bash"],
  ["replace", "edit_file"],
  ["grep_search", "grep"],
  ["google_web_search", "web_search"],
]);

const count = z.number().catch(0);
const failure = z.object({ message: z.string() }).optional();

const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("init"), model: z.string() }),
  z.object({ type: z.literal("message"), role: z.literal("assistant"), content: z.string() }),
  z.object({
    type: z.literal("tool_use"),
    tool_id: z.string(),
    tool_name: z.string(),
    parameters: z.record(z.string(), z.unknown()),
  }),
  z.object({
    type: z.literal("tool_result"),
    tool_id: z.string(),
    status: z.string(),
    output: z.string().catch(""),
    error: failure,
  }),
  z.object({ type: z.literal("error"), message: z.string() }),
  z.object({
    type: z.literal("result"),
    error: failure,
    stats: z.object({ total_tokens: count, input_tokens: count, output_tokens: count, cached: count }),
  }),
]);

/** Google answers a wrong key with status 400, so only the words tell. */
const REJECTED_KEY = /API[_ ]key[_ ](not valid|invalid|expired)/i;

function read(event: z.infer<typeof eventSchema>): Activity[] {
  switch (event.type) {
    case "init":
      return [{ kind: "model", model: event.model }];
    case "message":
      return [{ kind: "text", text: event.content }];
    case "tool_use": {
      const { file_path: path, ...rest } = event.parameters;
      const tool = TOOL_NAMES.get(event.tool_name) ?? event.tool_name;
      return [
        { kind: "call", id: event.tool_id, tool, input: path === undefined ? rest : { path, ...rest } },
      ];
    }
    case "tool_result": {
      const output = event.output || (event.error?.message ?? "");
      return [
        { kind: "return", id: event.tool_id, output, isError: event.status !== "success", exitCode: null },
      ];
    }
    case "error":
      return [{ kind: "error", message: event.message }];
    case "result": {
      const { total_tokens: total, input_tokens: input, output_tokens: output, cached } = event.stats;
      // Its input count includes the cached tokens. Thoughts are billed as output, but only its total has them.
      const usage = {
        input_tokens: input - cached,
        output_tokens: Math.max(output, total - input),
        cache_read_tokens: cached,
        cache_write_tokens: 0,
      };
      const activities: Activity[] = [{ kind: "usage", usage }];
      if (event.error) activities.push({ kind: "error", message: event.error.message });
      if (REJECTED_KEY.test(event.error?.message ?? "")) activities.push({ kind: "unauthorized" });
      return activities;
    }
  }
}

export function createGeminiReader(): (line: string) => Activity[] {
  return joiningFragments((line) => readJsonLine(line, eventSchema, read));
}
