import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { defaultConfig, parseConfig } from "../../src/config/config.ts";
import { agentNames, assertAgentReady, pinnedPackage } from "../../src/worker/agents/agents.ts";
import { agentsPath } from "../support/agents.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

const { config } = parseConfig(
  '[fleet.mine]\ncommand = ["./mine"]\n[fleet.codex]\ncommand = ["sh"]',
  "config.toml",
);

test("the versions that get installed are the ones that are tested", () => {
  const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const [agent, name] of Object.entries({
    claude: "@anthropic-ai/claude-code",
    codex: "@openai/codex",
    gemini: "@google/gemini-cli",
  })) {
    expect(pinnedPackage(agent, defaultConfig)).toBe(`${name}@${devDependencies[name]}`);
  }
});

test("a fleet entry adds an agent or replaces a built-in one", () => {
  expect(agentNames(config)).toEqual([
    "claude",
    "codex",
    "gemini",
    "agy",
    "junie",
    "grok",
    "copilot",
    "opencode",
    "mine",
  ]);
  expect(pinnedPackage("codex", config)).toBeUndefined();
});

test.each([
  ["gemni", {}, /Unknown agent "gemni". Did you mean "gemini"\?\n.*claude, codex, .*mine/],
  ["gemini", { PATH: agentsPath }, /no key\.\nSet GEMINI_API_KEY, in/],
  ["claude", {}, /not on PATH.*\n.*npm install --global @anthropic-ai\/claude-code@/],
  ["mine", {}, /\.\/mine is not an executable file.*\n.*\[fleet\.mine\]/],
  ["claude", { PATH: agentsPath, ANTHROPIC_API_KEY: "" }, /no key.*\nSet ANTHROPIC_API_KEY/],
])("%s with %o is refused with the fix", (name, env, message) => {
  expect(() => assertAgentReady(name, { config, env }, scratchDirectory())).toThrow(message);
});

test.each([
  ["claude", ".claude/.credentials.json"],
  ["codex", ".codex/auth.json"],
])("a login stands in for the key of %s", (name, login) => {
  const home = scratchDirectory();
  const check = () =>
    assertAgentReady(name, { config: defaultConfig, env: { PATH: agentsPath, HOME: home } }, home);
  expect(check).toThrow("no key");
  writeFiles(home, { [login]: "{}" });
  expect(check).not.toThrow();
});
