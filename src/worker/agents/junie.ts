import { join } from "node:path";
import * as z from "zod";
import { type Activity, type Agent, readJsonLine } from "./agent.ts";

const count = z.number().catch(0);
const spendingSchema = z.object({
  cost: count,
  inputTokens: count,
  outputTokens: count,
  cacheInputTokens: count,
  cacheCreateTokens: count,
});

/** Only the result is read. Steps are sentences for a person, with no tool's name or input. */
const resultSchema = z.object({
  type: z.literal("result"),
  result: z.string().catch(""),
  llmUsage: z.array(spendingSchema).catch([]),
  // Where the stream has the same list.
  errorCode: z.array(spendingSchema).catch([]),
});

function read({ result, llmUsage, errorCode }: z.infer<typeof resultSchema>): Activity[] {
  const said: Activity[] = result ? [{ kind: "text", text: result }] : [];
  const spending = llmUsage.length > 0 ? llmUsage : errorCode;
  if (spending.length === 0) return said;
  const total = (key: keyof z.infer<typeof spendingSchema>): number =>
    spending.reduce((sum, model) => sum + model[key], 0);
  const usage = {
    input_tokens: total("inputTokens"),
    output_tokens: total("outputTokens"),
    cache_read_tokens: total("cacheInputTokens"),
    cache_write_tokens: total("cacheCreateTokens"),
  };
  return [...said, { kind: "usage", usage }, { kind: "cost", usd: total("cost") }];
}

export const junie: Agent = {
  program: "junie",
  longestPrompt: 400_000,
  secrets: ["JUNIE_API_KEY"],
  hosts: () => [
    "https://junie.jetbrains.com",
    "https://api.jetbrains.ai",
    "https://ingrazzio-cloud-prod.labs.jb.gg",
  ],
  reportsCost: true,
  invocation: ({ model, effort, extraArgs, env }) => ({
    args: [
      ...[
        "--project",
        ".",
        "--skip-update-check",
        "--input-format",
        "text",
        "--output-format",
        "json-stream",
      ],
      ...(model ? ["--model", model] : []),
      ...(effort ? [`--effort=${effort}`] : []),
      ...extraArgs,
    ],
    env: {},
    // Its program only starts the version that is installed there.
    readable: env.HOME ? [join(env.HOME, ".local/share/junie")] : [],
  }),
  createReader: () => (line) => readJsonLine(line, resultSchema, read),
};
