import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import {
  type Activity,
  type Agent,
  type AgentCommand,
  type AgentRequest,
  joiningFragments,
  NO_USAGE,
  readJsonLine,
} from "./agent.ts";
import { anthropicUsageSchema } from "./streams/claude.ts";

const TOOL_NAMES = new Map([
  ["run_terminal_command", "bash"],
  ["write", "write_file"],
  ["search_replace", "edit_file"],
]);

const eventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("text"), data: z.string() }),
  z.object({
    type: z.literal("tool_call"),
    toolCallId: z.string(),
    toolName: z.string(),
    rawInput: z.record(z.string(), z.unknown()).catch({}),
  }),
  z.object({
    type: z.literal("tool_call_update"),
    toolCallId: z.string(),
    status: z.literal(["completed", "failed"]),
    rawOutput: z.unknown().optional(),
  }),
  z.object({ type: z.literal("error"), message: z.string() }),
  z.object({
    type: z.literal("end"),
    usage: anthropicUsageSchema.catch(NO_USAGE),
    total_cost_usd: z.number().nullish(),
  }),
]);

function read(event: z.infer<typeof eventSchema>): Activity[] {
  switch (event.type) {
    case "text":
      return [{ kind: "text", text: event.data }];
    case "tool_call": {
      const { file_path: path, ...rest } = event.rawInput;
      const tool = TOOL_NAMES.get(event.toolName) ?? event.toolName;
      return [{ kind: "call", id: event.toolCallId, tool, input: { path, ...rest } }];
    }
    case "tool_call_update": {
      const { toolCallId: id, rawOutput = "", status } = event;
      const output = typeof rawOutput === "string" ? rawOutput : JSON.stringify(rawOutput);
      return [{ kind: "return", id, output, isError: status === "failed", exitCode: null }];
    }
    case "error":
      return [{ kind: "error", message: event.message }];
    case "end": {
      const usage: Activity = { kind: "usage", usage: event.usage };
      return typeof event.total_cost_usd === "number"
        ? [usage, { kind: "cost", usd: event.total_cost_usd }]
        : [usage];
    }
  }
}

function invocation({ model, effort, prompt, scratch, extraArgs }: AgentRequest): AgentCommand {
  const promptFile = join(scratch, "prompt.md");
  writeFileSync(promptFile, prompt);
  return {
    args: [
      ...["--cwd", ".", "--always-approve", "--no-auto-update", "--no-alt-screen"],
      ...["--output-format", "streaming-json", "--prompt-file", promptFile],
      ...(model ? ["--model", model] : []),
      ...(effort ? ["--reasoning-effort", effort] : []),
      ...extraArgs,
    ],
    env: {},
    input: "",
  };
}

export const grok: Agent = {
  program: "grok",
  longestPrompt: 400_000,
  secrets: ["XAI_API_KEY"],
  hosts: () => ["https://api.x.ai", "https://auth.x.ai", "https://cli-chat-proxy.grok.com"],
  reportsCost: true,
  invocation,
  createReader: () => joiningFragments((line) => readJsonLine(line, eventSchema, read)),
};
