import { join } from "node:path";
import * as z from "zod";
import { type Activity, type Agent, joiningFragments, readJsonLine } from "./agent.ts";
import { GEMINI_API } from "./gemini.ts";

const LOGIN_HOSTS = ["cloudcode-pa", "daily-cloudcode-pa", "oauth2", "www"].map(
  (name) => `https://${name}.googleapis.com`,
);

const TOOL_NAMES = new Map([
  ["run_command", "bash"],
  ["view_file", "read_file"],
  ["write_to_file", "write_file"],
  ["replace_file_content", "edit_file"],
  ["multi_replace_file_content", "edit_file"],
]);

const count = z.number().catch(0);

const stepSchema = z.object({
  step_index: z.number(),
  state: z.string(),
  text_delta: z.string().optional(),
  tool_name: z.string().optional(),
  tool_info: z
    .object({ parameters: z.record(z.string(), z.unknown()).catch({}), output: z.string().catch("") })
    .catch({ parameters: {}, output: "" }),
});

const eventSchema = z.discriminatedUnion("event", [
  z.object({ event: z.literal("step_update"), step_update: stepSchema }),
  z.object({
    event: z.literal("result"),
    result: z.object({
      error: z.string().catch(""),
      usage: z
        .object({ input_tokens: count, output_tokens: count, cache_read_tokens: count })
        .prefault({ input_tokens: 0, output_tokens: 0, cache_read_tokens: 0 }),
    }),
  }),
]);

function createReader(): (line: string) => Activity[] {
  const announced = new Set<string>();

  function readStep(step: z.infer<typeof stepSchema>): Activity[] {
    if (!step.tool_name) return step.text_delta ? [{ kind: "text", text: step.text_delta }] : [];
    const id = String(step.step_index);
    const { parameters, output } = step.tool_info;
    const activities: Activity[] = [];
    if (!announced.has(id)) {
      announced.add(id);
      const { TargetFile: path, CommandLine: command, ...rest } = parameters;
      const tool = TOOL_NAMES.get(step.tool_name) ?? step.tool_name;
      activities.push({ kind: "call", id, tool, input: { path, command, ...rest } });
    }
    if (step.state !== "ACTIVE") {
      activities.push({ kind: "return", id, output, isError: step.state !== "DONE", exitCode: null });
    }
    return activities;
  }

  function read(event: z.infer<typeof eventSchema>): Activity[] {
    if (event.event === "step_update") return readStep(event.step_update);
    const { usage, error } = event.result;
    const spent: Activity = { kind: "usage", usage: { ...usage, cache_write_tokens: 0 } };
    return error ? [spent, { kind: "error", message: error }] : [spent];
  }
  return joiningFragments((line) => readJsonLine(line, eventSchema, read));
}

export const agy: Agent = {
  program: "agy",
  longestPrompt: 400_000,
  secrets: ["GEMINI_API_KEY"],
  hosts: (env) => [env.GOOGLE_GEMINI_BASE_URL || GEMINI_API, ...LOGIN_HOSTS],
  invocation: ({ model, effort, prompt, writable, cwd, extraArgs, env }) => ({
    args: [
      "--dangerously-skip-permissions",
      ...[".", ...writable.filter((folder) => folder !== cwd)].flatMap((folder) => ["--add-dir", folder]),
      ...["--print-timeout", "30m", "--print="],
      ...["--input-format", "stream-json", "--output-format", "stream-json"],
      ...(model ? ["--model", model] : []),
      ...(effort ? ["--effort", effort] : []),
      ...extraArgs,
    ],
    env: {},
    // It uses a key only where these settings say so.
    readable: env.HOME ? [join(env.HOME, ".gemini/antigravity-cli/settings.json")] : [],
    input: `${JSON.stringify({ event: "user", message: { role: "user", content: prompt } })}\n`,
  }),
  createReader,
};
