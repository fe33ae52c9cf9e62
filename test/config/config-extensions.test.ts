import { join } from "node:path";
import { expect, test } from "vitest";
import { loadConfig } from "../../src/config/config.ts";
import { nearestName } from "../../src/text/nearest-name.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

function load(files: Record<string, string>) {
  const home = scratchDirectory();
  const root = join(home, "project");
  writeFiles(join(root, ".vibe"), files);
  return { root, ...loadConfig(root, { XDG_CONFIG_HOME: home, PATH: "/bin:/usr/bin" }) };
}

test("role files layer in order of name", () => {
  const { config, warnings } = load({
    "agents/a.toml": 'role = "coder"\nmodel = "openai/gpt-5"\nagent = "codex"\ntools = "all"',
    "agents/d.toml": 'role = "auditor"\nappend_system_prompt_file = "audit.md"',
    "agents/b.toml": 'role = "coder"\nmodel = "phase"\nthinking = "high"',
    "agents/c.toml": 'role = "auditor"\nsystem_prompt_file = "audit.md"\nmodel = "openai/gpt-5"',
    "agents/audit.md": "Audit {{task_title}}.",
  });
  expect(config.roles).toStrictEqual({
    coder: { agent: "codex", thinking: "high" },
    auditor: {
      prompt: "Audit {{task_title}}.",
      appendedPrompt: "Audit {{task_title}}.",
      model: "openai/gpt-5",
    },
  });
  expect(warnings).toEqual([expect.stringContaining("a.toml: tools has no effect")]);
});

test.each([
  ['role = "coder"\nmodle = "a"', "a.toml: unknown key modle. Did you mean model?"],
  ['role = "planer"', 'has no prompt. Did you mean "planner"?'],
  ['role = "../x"\nsystem_prompt = "a"', "a.toml: role must be a letter"],
  ['role = "QA"\nsystem_prompt = "a"', "is named like a phase"],
  ['role = "x"\nsystem_prompt = "a"\nsystem_prompt_file = "b"', "has both"],
  ['role = "x"\nsystem_prompt_file = "gone.md"', "does not exist"],
  ['role = "x"\nappend_system_prompt = "a"', "has no prompt"],
  ['role = "coder"\nappend_system_prompt = "a"\nappend_system_prompt_file = "b"', "has both append_"],
  ['role = "coder"\nappend_system_prompt_file = "../../../outside.md"', "is outside the project"],
  ['role = "x"\nsystem_prompt_file = "../../../outside.md"', "is outside the project"],
])("the role file %j is refused: %s", (text, problem) => {
  expect(() => load({ "agents/a.toml": text, "../../outside.md": "Private" })).toThrow(problem);
});

test("the first holder of a plugin's name wins, and what cannot work gets a warning", () => {
  const manifest = (name: string, rest = "") => `name = "${name}"\ncommand = ["sh"]\n${rest}\n`;
  const { root, config, warnings } = load({
    "config.toml": `[[plugins]]\n${manifest("a", "requird = true")}`,
    "plugins/a/vibe-plugin.toml": manifest("a"),
    "plugins/b/vibe-plugin.toml": manifest("b", 'capabilities = ["tools", "hooks"]'),
    "../../vibe/plugins/b/vibe-plugin.toml": manifest("b"),
    "../../vibe/plugins/c/vibe-plugin.toml": 'name = "c"\ncommand = ["./gone"]',
  });
  expect(config.plugins).toMatchObject([
    { name: "a", cwd: root },
    { name: "b", cwd: join(root, ".vibe/plugins/b") },
    { name: "c", cwd: join(root, "../vibe/plugins/c") },
  ]);
  expect(warnings).toEqual(
    ["Did you mean required?", "pipeline.validation_commands", '"c" is left out: ./gone'].map((text) =>
      expect.stringContaining(text),
    ),
  );
});

test("swapped letters count as one slip", () => {
  expect(nearestName("contian", ["equals", "contains"])).toBe("contains");
  expect(nearestName("banana", ["equals", "contains"])).toBeUndefined();
});
