import { expect, test } from "vitest";
import { defaultConfig, loadConfig, parseConfig } from "../../src/config/config.ts";
import { UserError } from "../../src/errors.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

const parse = (text: string) => parseConfig(text, "config.toml");

test("a project without a config gets the defaults, and no budget", () => {
  expect(loadConfig(scratchDirectory())).toEqual({ config: defaultConfig, warnings: [] });
  expect(defaultConfig).toMatchObject({
    default_agent: "claude",
    pipeline: { max_qa_rounds: 3, auto_merge: false, verify_timeout_secs: 1800, prove: true },
    github: { label: "vibe" },
    security: { sandbox: "auto" },
  });
  expect(defaultConfig.pipeline.max_cost_usd).toBeUndefined();
});

test("a byte order mark and CRLF change nothing", () => {
  const text = '[workspace]\nsetup = ["""a\nb"""]\n[phases.qa]\nmodel = "openai/gpt-5"\n';
  const project = scratchDirectory();
  writeFiles(project, { ".vibe/config.toml": `\ufeff${text.replaceAll("\n", "\r\n")}` });
  expect(loadConfig(project)).toEqual(parse(text));
  expect(parse(`\ufeff${text}`).config).toMatchObject({
    workspace: { setup: ["a\nb"] },
    phases: { qa: { model: "openai/gpt-5" } },
  });
});

test.each([
  ["[pipeline]\nmax_qa_round = 1", "unknown key pipeline.max_qa_round. Did you mean max_qa_rounds?"],
  ['[fleet.mine]\ncommand = ["a"]\nevn = []', "unknown key fleet.mine.evn. Did you mean env?"],
  ['validation_commands = ["a"]', "It belongs under [pipeline]."],
  ['[github]\ndefault_agent = "codex"', "It belongs at the top"],
  ["[phases.review]", "The keys here are assess, spec"],
  ['[providers.a]\nkind = "openai"', "set default_agent"],
  ['[workspace.container]\nimage = "a"', "security.sandbox"],
  ['[pipeline]\nworkspace = "container"', "security.sandbox"],
])("%j warns: %s", (text, advice) => {
  expect(parse(text).warnings).toEqual([expect.stringContaining(advice)]);
});

test("every problem is reported at once, unenforced security settings among them", () => {
  const text = `
    [pipeline]
    max_qa_rounds = 0
    validation_commands = "npm test"
    approvals = ["qa"]
    [fleet.mine]
    [security]
    sandbx = "required"
    allow_network = false`;
  expect(() => parse(text)).toThrow(
    new UserError(
      [
        "unknown key security.sandbx. Did you mean sandbox?",
        "security.allow_network has no effect in Vibe Dispatch. Set this in the agent's own settings, and remove it here.",
        'fleet.mine.command must be a list, such as ["a", "b"], but is missing.',
        "pipeline.max_qa_rounds must be more than 0, not 0.",
        'pipeline.validation_commands must be a list, such as ["a", "b"], not "npm test".',
        'pipeline.approvals[0] must be one of "spec", "plan", "merge", not "qa".',
      ]
        .map((problem) => `config.toml: ${problem}`)
        .join("\n"),
    ),
  );
});

test.each([
  ...["bot/", "agents/vibe/", "vibe-", "v1.x/"].map((prefix) => [prefix, true] as const),
  ...["", "/a", "-a", "a b/", "a//", "a../", "a/.b", "a.lock/", "refs/heads/", "a'/", "a*"].map(
    (prefix) => [prefix, false] as const,
  ),
])("branch_prefix = %j is taken: %s", (prefix, isTaken) => {
  const read = () => parse(`[github]\nbranch_prefix = "${prefix}"`).config.github.branch_prefix;
  if (isTaken) expect(read()).toBe(prefix);
  else expect(read).toThrow(/github.branch_prefix must/);
});

test("a syntax error names its line and column", () => {
  expect(() => parse("[github]\nlabel = vibe")).toThrow(/^config.toml, line 2, column 9: /);
});
