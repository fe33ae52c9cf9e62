import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { composePrompt, runWorker } from "../../src/worker/run-worker.ts";
import { workbench, writeReport } from "./workbench.ts";

const agyStep = (step_update: object) => ({ event: "step_update", step_update });
const agyEdit = {
  step_index: 1,
  tool_name: "replace_file_content",
  tool_info: { parameters: { TargetFile: "a.txt" } },
};
const edit = [{ tool: "edit_file", input: { path: "a.txt" } }];

test.each([
  {
    agent: "agy",
    args: "--dangerously-skip-permissions --add-dir . --add-dir ATTEMPT/report --print-timeout 30m --print= --input-format stream-json --output-format stream-json --model m --effort low",
    input: (content: string) => `${JSON.stringify({ event: "user", message: { role: "user", content } })}\n`,
    stream: [
      agyStep({ ...agyEdit, state: "ACTIVE" }),
      agyStep({ ...agyEdit, state: "DONE" }),
      ...["Do", "ne."].map((text_delta) => agyStep({ step_index: 2, state: "ACTIVE", text_delta })),
      { event: "result", result: { usage: { input_tokens: 1000, output_tokens: 50 } } },
    ],
    calls: edit,
    usd: 0.002,
  },
  {
    agent: "junie",
    args: "--project . --skip-update-check --input-format text --output-format json-stream --model m --effort=low",
    input: (prompt: string) => prompt,
    stream: [
      {
        type: "result",
        result: "Done.",
        llmUsage: Array(2).fill({ cost: 0.25, inputTokens: 500, outputTokens: 25 }),
      },
    ],
    calls: [],
    usd: 0.5,
  },
  {
    agent: "grok",
    args: "--cwd . --always-approve --no-auto-update --no-alt-screen --output-format streaming-json --prompt-file ATTEMPT/scratch/prompt.md --model m --reasoning-effort low",
    input: (prompt: string) => prompt,
    stream: [
      { type: "tool_call", toolCallId: "1", toolName: "search_replace", rawInput: { file_path: "a.txt" } },
      { type: "tool_call_update", toolCallId: "1", status: "completed" },
      ...["Do", "ne."].map((data) => ({ type: "text", data })),
      { type: "end", usage: { input_tokens: 1000, output_tokens: 50 }, total_cost_usd: 0.5 },
    ],
    calls: edit,
    usd: 0.5,
  },
])("a stub of $agent gets its command line and prompt, and its stream is read", async (row) => {
  const { job, context, emitted } = workbench(row.agent, {
    ".vibe/config.toml": '[pricing."maker/m"]\ninput = 1\noutput = 20\n',
    stream: row.stream.map((event) => `${JSON.stringify(event)}\n`).join(""),
    [`bin/${row.agent}`]: `#!/bin/sh
printf %s "$*" > args
cat > input
for arg; do [ "$previous" = --prompt-file ] && cat "$arg" >> input; previous=$arg; done
cat stream
${writeReport()}
`,
  });
  const env = { ...context.env, PATH: join(job.cwd, "bin") + delimiter + context.env.PATH };

  const outcome = await runWorker({ ...job, model: "m", effort: "low" }, { ...context, env });

  expect(outcome).toMatchObject({
    report: { claim: "completed" },
    usage: { input_tokens: 1000, output_tokens: 50 },
  });
  expect(readFileSync(join(job.cwd, "args"), "utf8")).toBe(row.args.replace("ATTEMPT", job.directory));
  expect(readFileSync(join(job.cwd, "input"), "utf8")).toBe(row.input(composePrompt(job)));
  expect(emitted("tool_called")).toMatchObject(row.calls);
  expect(emitted("tool_returned")).toHaveLength(row.calls.length);
  expect(emitted("agent_text")).toMatchObject([{ text: "Done." }]);
  expect(emitted("cost_reported")).toMatchObject([{ usd: row.usd }]);
});
