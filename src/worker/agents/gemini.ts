import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../errors.ts";
import { instructionText } from "../instructions/instructions.ts";
import type { Agent, AgentCommand, AgentRequest } from "./agent.ts";
import { createGeminiReader } from "./streams/gemini.ts";

const KEYS = ["GEMINI_API_KEY"];
export const GEMINI_API = "https://generativelanguage.googleapis.com";

/** Gemini 2.5 takes a number of tokens, and Gemini 3 a level. The Pro models cannot stop thinking. */
const THINKING = new Map([
  ["off", { thinkingBudget: 512, thinkingLevel: "LOW" }],
  ["low", { thinkingBudget: 1024, thinkingLevel: "LOW" }],
  ["medium", { thinkingBudget: 8192, thinkingLevel: "MEDIUM" }],
  ["high", { thinkingBudget: 16_384, thinkingLevel: "HIGH" }],
  ["max", { thinkingBudget: 24_576, thinkingLevel: "HIGH" }],
]);

/** It has no flag for effort. Its models inherit their thinking from one of these two presets. */
function thinkingOverrides(effort: string): object[] {
  const thinking = THINKING.get(effort);
  if (!thinking) {
    throw new UserError(
      `gemini has no effort "${effort}".`,
      `Use one of ${[...THINKING.keys()].join(", ")}.`,
    );
  }
  return Object.entries({
    "chat-base-2.5": { thinkingBudget: thinking.thinkingBudget },
    "chat-base-3": { thinkingLevel: thinking.thinkingLevel },
  }).map(([model, thinkingConfig]) => ({
    match: { model },
    modelConfig: { generateContentConfig: { thinkingConfig } },
  }));
}

function writeHome({ scratch, instructions, effort, shellTimeoutMs }: AgentRequest): void {
  const folder = join(scratch, ".gemini");
  const settings = {
    tools: { shell: { inactivityTimeout: Math.ceil(Math.max(300, shellTimeoutMs / 1000)) } },
    // `useExternal` skips a check of the key that would load the repository's .gemini/.env.
    security: { auth: { selectedType: "gemini-api-key", useExternal: true } },
    privacy: { usageStatisticsEnabled: false },
    telemetry: { enabled: false },
    general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
    hooksConfig: { enabled: false },
    advanced: { ignoreLocalEnv: true },
    modelConfigs: { customOverrides: effort ? thinkingOverrides(effort) : [] },
  };
  mkdirSync(folder);
  writeFileSync(join(folder, "settings.json"), JSON.stringify(settings));
  writeFileSync(join(folder, "GEMINI.md"), instructions ? instructionText(instructions) : "");
}

function invocation(request: AgentRequest): AgentCommand {
  const { model, writable, scratch, instructions } = request;
  const folders = [...writable, ...(instructions?.notes.length ? [instructions.folder] : [])];
  writeHome(request);
  return {
    args: [
      ...["--output-format", "stream-json", "--approval-mode", "yolo"],
      // Unlike the variable, the flag takes effect after the repository's settings have been passed over.
      "--skip-trust",
      ...folders.flatMap((folder) => ["--include-directories", folder]),
      ...(model ? ["--model", model] : []),
      ...request.extraArgs,
    ],
    env: {
      GEMINI_CLI_HOME: scratch,
      GEMINI_CLI_TRUST_WORKSPACE: undefined,
      // A second process would start out trusting the repository, and load its settings.
      GEMINI_CLI_NO_RELAUNCH: "true",
      // With either of these it hides nearly every variable from its shell, the report's path too.
      GITHUB_SHA: undefined,
      SURFACE: undefined,
    },
  };
}

export const gemini: Agent = {
  program: "gemini",
  pinnedPackage: "@google/gemini-cli@0.72.0",
  longestPrompt: 400_000,
  secrets: KEYS,
  credentials: { variables: KEYS },
  hosts: (env) => [env.GOOGLE_GEMINI_BASE_URL || GEMINI_API],
  // It cannot be kept from loading the checkout's own GEMINI.md.
  instructions: { files: [["CLAUDE.md"], [".claude/CLAUDE.md"], ["AGENTS.md"]] },
  // The HTTP status, cut to a byte.
  unauthorizedExitCode: 401 % 256,
  invocation,
  createReader: createGeminiReader,
};
