import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workflowSignIn } from "../../src/cli/setup/configured-agents.ts";
import { modelFor } from "../../src/config/agent-choice.ts";
import { defaultConfig, parseConfig } from "../../src/config/config.ts";
import { agentNamed, rejectedKeyMessage } from "../../src/worker/agents/agents.ts";
import { credentialFiles, grantedCredentialFiles } from "../../src/worker/agents/clouds/credential-files.ts";
import { agentWarnings, taskChoices } from "../../src/worker/agents/warnings.ts";
import { scratchDirectory } from "../support/scratch.ts";

const configOf = (text: string) => parseConfig(text, "config.toml").config;
const ARN = "arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/abc123";
const pair = {
  CLAUDE_CODE_USE_BEDROCK: "1",
  AWS_REGION: "eu-west-1",
  AWS_ACCESS_KEY_ID: "a",
  AWS_SECRET_ACCESS_KEY: "b",
};

test.for([
  ["claude", "anthropic/claude-sonnet-4-6", "claude-sonnet-4-6"],
  ["gemini", "google/gemini-2.5-pro", "gemini-2.5-pro"],
  ["claude", ARN, ARN],
  ["codex", "azure/gpt-5.5", "azure/gpt-5.5"],
  ["codex", "openai/openai/gpt-5.5", "openai/gpt-5.5"],
  ["opencode", "anthropic/claude-sonnet-4-6", "anthropic/claude-sonnet-4-6"],
])("%s gets the model %s as %s", ([agent, written, given]) => {
  const config = configOf(`default_agent = "${agent}"\n[phases.qa]\nmodel = "${written}"`);
  expect(modelFor(agent, config.phases.qa?.model, config)).toBe(given);
});

test.for([
  ["claude", { ANTHROPIC_API_KEY: "k", CLAUDE_CODE_USE_BEDROCK: "0" }, "api.anthropic.com"],
  ["claude", {}, "api.anthropic.com platform.claude.com console.anthropic.com"],
  ["claude", pair, "bedrock-runtime.eu-west-1.amazonaws.com bedrock.eu-west-1.amazonaws.com"],
  [
    "claude",
    { CLAUDE_CODE_USE_VERTEX: "true", CLOUD_ML_REGION: "global" },
    "aiplatform.googleapis.com oauth2.googleapis.com www.googleapis.com",
  ],
  [
    "claude",
    { CLAUDE_CODE_USE_FOUNDRY: "1", ANTHROPIC_FOUNDRY_RESOURCE: "r" },
    "r.services.ai.azure.com login.microsoftonline.com",
  ],
  ["codex", { OPENAI_API_KEY: "k", OPENAI_BASE_URL: "https://llm.example.com/v1" }, "llm.example.com"],
  ["codex", {}, "api.openai.com chatgpt.com auth.openai.com"],
])("%s with %j names its hosts", ([name, env, hosts]) => {
  const urls = agentNamed(name, defaultConfig).hosts?.(env) ?? [];
  expect(urls.map((url) => new URL(url).host).join(" ")).toBe(hosts);
});

test("rejected cloud credentials are named, and not a key that was not used", () => {
  const message = rejectedKeyMessage(agentNamed("claude", defaultConfig), {
    ...pair,
    ANTHROPIC_API_KEY: "k",
  });
  expect(message).toMatch(/^Bedrock rejected the credentials in AWS_ACCESS_KEY_ID/);
});

test("a file of credentials is hidden only where claude uses it, and shown to whoever is given its variable", () => {
  const file = join(scratchDirectory(), "google.json");
  writeFileSync(file, "{}");
  const env = { CLAUDE_CODE_USE_VERTEX: "1", GOOGLE_APPLICATION_CREDENTIALS: file };
  expect(credentialFiles(env, [])).toEqual([file]);
  expect(credentialFiles(env, ["GOOGLE_APPLICATION_CREDENTIALS"])).toEqual([]);
  expect(credentialFiles({ GOOGLE_APPLICATION_CREDENTIALS: file }, [])).toEqual([]);
  expect(grantedCredentialFiles(env)).toEqual([file]);
  expect(grantedCredentialFiles({ CLAUDE_CODE_USE_BEDROCK: "1", AWS_CONFIG_FILE: file })).toEqual([]);
});

const capped = 'default_agent = "codex"\n[pipeline]\nmax_cost_usd = 5\n';
const pinned = ["assess", "spec", "plan", "build", "qa", "fix", "merge"]
  .map((phase) => `[phases.${phase}]\nmodel = "openai/m"\n`)
  .join("");

test.for([
  ["[agents.claude]\nargs = []\n[pipeline]\nmax_cost_usd = 5", []],
  ["[agents.cluade]", ["Did you mean [agents.claude]?"]],
  ['[agents.mine]\n[fleet.mine]\ncommand = ["x"]', ["under [fleet.mine]"]],
  [capped, ["cannot limit codex"]],
  [`${capped + pinned}[pricing."openai/m"]\ninput = 1\noutput = 1`, []],
])("settings without effect are pointed out: %#", ([text, expected]) => {
  const config = configOf(text);
  const said = agentWarnings(taskChoices(config), config).map(({ problem, fix }) => `${problem} ${fix}`);
  expect(said).toEqual(expected.map((part) => expect.stringContaining(part)));
});

test.for([
  [{}, ["ANTHROPIC_API_KEY"], {}, []],
  [{ CLAUDE_CODE_OAUTH_TOKEN: "t" }, ["CLAUDE_CODE_OAUTH_TOKEN"], {}, []],
  [
    { ANTHROPIC_AUTH_TOKEN: "t", ANTHROPIC_BASE_URL: "https://a:b@llm.example.com" },
    ["ANTHROPIC_AUTH_TOKEN"],
    {},
    ["Add ANTHROPIC_BASE_URL"],
  ],
  [
    pair,
    ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"],
    { CLAUDE_CODE_USE_BEDROCK: "1", AWS_REGION: "eu-west-1" },
    [],
  ],
  [{ CLAUDE_CODE_USE_VERTEX: "1" }, [], { CLAUDE_CODE_USE_VERTEX: "1" }, ["signs in for Vertex"]],
])("a workflow signs in as a machine with %j does", ([env, keys, settings, steps]) => {
  expect(workflowSignIn(defaultConfig, env)).toEqual({
    keys,
    settings,
    steps: steps.map((part) => expect.stringContaining(part)),
  });
});
