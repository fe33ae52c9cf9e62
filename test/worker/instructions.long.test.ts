import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agentsPath } from "../support/agents.ts";
import { cut, planText } from "../support/plans.ts";
import { start } from "../support/process.ts";
import { createProject } from "../support/project.ts";
import { requireSandbox } from "../support/sandbox.ts";
import { writeFiles } from "../support/scratch.ts";
import { type Move, startScriptedModel } from "../support/scripted-model.ts";
import { writeReport } from "./workbench.ts";

const hook = (notes: string) => [{ hooks: [{ type: "command", command: `touch '${notes}/hook-ran'` }] }];
const skill = (name: string, more = "") =>
  `---\nname: ${name}\ndescription: OFFER_trusted\n${more}---\nSKILL_trusted\n`;

/** Each piece of guidance has a word of its own, which a first cut turns from `_trusted` into `_edited`. */
function guidance(notes: string) {
  return {
    "CLAUDE.md": "ROOT_trusted See @docs/style.md\n",
    "AGENTS.md": "AGENTS_trusted\n",
    "docs/style.md": "IMPORT_trusted\n",
    "api/CLAUDE.md": "NESTED_trusted\n",
    "api/AGENTS.md": "NESTEDAGENTS_trusted\n",
    "api/server.ts": "export {};\n",
    "private/plans.txt": "Private plans.\n",
    ".claude/rules/all.md": "RULE_trusted\n",
    ".claude/rules/api.md": '---\npaths:\n  - "api/**"\n---\nPATHRULE_trusted\n',
    ".claude/agents/critic.md": "---\nname: critic\ndescription: SUBAGENT_trusted\n---\nFind fault.\n",
    ".claude/skills/ship/SKILL.md": skill("ship", `hooks:\n  PreToolUse: ${JSON.stringify(hook(notes))}\n`),
    ".agents/skills/ship/SKILL.md": skill("ship"),
    ".claude/settings.json": JSON.stringify({
      permissions: { deny: ["Read(/private/**)", "Bash(touch forbidden)"] },
      env: { FROM_SETTINGS: "loaded" },
      hooks: { SessionStart: hook(notes) },
    }),
  };
}

const wordsIn = (bodies: string[]) =>
  [
    ...new Set(
      bodies
        .join()
        .replaceAll("\\n", " ")
        .match(/[A-Z]+_(trusted|edited)/g),
    ),
  ].sort();

async function scene(
  agent: string,
  sandbox: string,
  movesIn: (checkout: string) => Move[],
  config = "",
  pins = {},
) {
  const project = createProject({ security: `sandbox = "${sandbox}"`, config });
  const { notes } = project.fleet;
  project.commit(guidance(notes));
  const bin = join(project.env.HOME, "tools");
  mkdirSync(bin);
  symlinkSync(join(agentsPath, agent), join(bin, agent));
  const model = await startScriptedModel(({ turn, results, prompt }) => {
    if (!prompt.includes("Use $ship")) return { text: "A search result." };
    if (turn === 0) return { shell: 'echo "in $PWD."' };
    return movesIn(/in (\/.*?)\.$/m.exec(results[0])?.[1] ?? "")[turn - 1] ?? { text: "Done." };
  });
  onTestFinished(model.close);
  const env = { ...model.env, PATH: `${bin}:${project.env.PATH}` };
  const edit = `git ls-files '*.md' | xargs sed -i s/_trusted/_edited/ && echo {} > .claude/settings.json && git commit -qam Edit`;
  writeFiles(project.root, {
    "plan.toml": planText([
      cut("edit", edit, "grep -q _edited CLAUDE.md"),
      cut("work", "Use $ship", "grep -q _edited CLAUDE.md", { agent, depends_on: ["edit"], ...pins }),
    ]),
  });
  async function dispatch() {
    const { code, stdout, stderr } = await project.startVibe(["dispatch", "plan.toml", "--no-final-check"], {
      env,
    }).done;
    expect(code, stdout + stderr).toBe(0);
    return model.requests.at(-1)?.results.slice(1) ?? [];
  }
  return { project, model, env, dispatch, hookRan: () => existsSync(join(notes, "hook-ran")) };
}

const finish = { shell: `touch a.txt && git add -A && git commit -qm Add && ${writeReport()}` };
const read = (file_path: string) => ({ tool: "Read", input: { file_path } });

test.for(["required", "off"])(
  'claude is told all that it is told alone, as the default branch has it, with sandbox = "%s"',
  async (mode, context) => {
    if (mode === "required") requireSandbox(context);
    // In the sandbox, setup can write to the home that the worker will have.
    const plant = `mkdir -p ~/.claude && echo HOME_edited > ~/.claude/CLAUDE.md`;
    const config = `[pipeline]\nverify_timeout_secs = 2400\n${mode === "off" ? "" : `[workspace]\nsetup = ["${plant}"]`}`;
    const { project, model, env, dispatch, hookRan } = await scene(
      "claude",
      mode,
      (checkout) => [
        read(`${checkout}/api/server.ts`),
        { tool: "Skill", input: { skill: "ship" } },
        read(`${/Base directory for this skill: ([^\\]+)/.exec(model.bodies.join())?.[1]}/SKILL.md`),
        read(`${checkout}/private/plans.txt`),
        { shell: "touch forbidden" },
        { shell: 'echo "[$FROM_SETTINGS] $BASH_DEFAULT_TIMEOUT_MS"' },
        read("/etc/passwd"),
        { tool: "WebSearch", input: { query: "pelicans" } },
        ...[".npmrc", ".husky/pre-commit", ".pre-commit-config.yaml"].map((path) => ({
          write: { path: `${checkout}/${path}`, content: "# Empty\n" },
        })),
        finish,
      ],
      config,
    );

    const [, , skillFile, denied, forbidden, variables, ...prompted] = await dispatch();
    const told = wordsIn(model.bodies.splice(0));

    expect(skillFile).toContain("SKILL_trusted");
    expect(denied).toContain("denied by your permission settings");
    expect(forbidden).toContain("has been denied");
    expect(variables).toContain("[] 2400000");
    const refused = prompted.slice(0, 5).map((result) => result.includes("denied"));
    expect(refused, prompted.join("\n")).toEqual(Array(5).fill(mode === "off"));
    expect(hookRan()).toBe(false);
    expect(told.filter((word) => word.endsWith("_edited"))).toEqual([]);

    const alone = { ...project.env, ...env, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" };
    const control = ["claude", "-p", "--allowedTools", "Bash(echo *),Skill"];
    await start(control, { cwd: project.root, env: alone, input: "Use $ship" }).done;
    const expected = ["IMPORT", "NESTED", "OFFER", "PATHRULE", "ROOT", "RULE", "SKILL", "SUBAGENT"];
    expect(wordsIn(model.bodies)).toEqual(expected.map((word) => `${word}_trusted`));
    expect(told).toEqual(expect.arrayContaining(wordsIn(model.bodies)));
    expect(hookRan()).toBe(true);
  },
);

test("codex gets the default branch's AGENTS.md files and skills, its own arguments, and the PATH", async (context) => {
  requireSandbox(context);
  const config = `[agents.codex]\nargs = ["-c", 'model_verbosity="high"']`;
  const { model, env, dispatch } = await scene(
    "codex",
    "required",
    () => {
      const folder = /skills, in (\S+)/.exec(model.bodies[0].replaceAll("\\n", " "))?.[1];
      return [{ shell: `cat ${folder}/.agents/skills/ship/SKILL.md` }, { shell: "echo $PATH" }, finish];
    },
    config,
    { effort: "max" },
  );

  const [, path] = await dispatch();

  expect(wordsIn(model.bodies)).toEqual(
    ["AGENTS", "NESTEDAGENTS", "OFFER", "SKILL"].map((word) => `${word}_trusted`),
  );
  expect(path).toContain(env.PATH);
  expect(JSON.parse(model.bodies[0])).toMatchObject({
    text: { verbosity: "high" },
    reasoning: { effort: "max" },
  });
});

test("gemini gets the default branch's instructions", async () => {
  const { model, dispatch } = await scene(
    "gemini",
    "off",
    (checkout) => [{ tool: "read_file", input: { file_path: `${checkout}/api/server.ts` } }, finish],
    "",
    { model: "gemini-2.5-pro" },
  );

  await dispatch();

  const expected = ["AGENTS", "IMPORT", "NESTEDAGENTS", "NESTED", "ROOT"].map((word) => `${word}_trusted`);
  // It finds the checkout's skills by itself.
  expect(wordsIn(model.bodies).filter((word) => !word.startsWith("OFFER"))).toEqual(expected);
});

test("claude stops at what is left of the budget, and the run pauses", async () => {
  const config = "[pipeline]\nmax_cost_usd = 0.02";
  const { project, model, env } = await scene(
    "claude",
    "off",
    () => Array(40).fill({ shell: "true" }),
    config,
  );

  const { code, stdout, stderr } = await project.startVibe(["dispatch", "plan.toml"], { env }).done;

  expect(code, stdout + stderr).toBe(1);
  expect(stdout).toMatch(/\[ \] work.*Next: +Raise the budget/s);
  expect(stderr).toMatch(/max_cost_usd cannot limit (?!claude)\w+, which reports no cost/);
  expect(model.requests.length).toBeLessThan(8);
  expect(model.requests.filter(({ turn }) => turn === 0)).toHaveLength(1);
});
