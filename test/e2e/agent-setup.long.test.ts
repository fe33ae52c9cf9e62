import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseConfig } from "../../src/config/config.ts";
import { agentsPath } from "../support/agents.ts";
import { cut, planText } from "../support/plans.ts";
import { createProject } from "../support/project.ts";
import { writeFiles } from "../support/scratch.ts";
import { writeReport } from "../worker/workbench.ts";

function bareProject() {
  const project = createProject();
  rmSync(join(project.root, ".vibe/config.toml"));
  const PATH = `${agentsPath}:${project.env.PATH}`;
  return {
    root: project.root,
    run: (env: object, ...args: string[]) => project.startVibe(args, { env: { PATH, ...env } }).done,
    read: (path: string) => readFileSync(join(project.root, path), "utf8"),
  };
}

test("init --agent writes that agent, and the variable that this machine has", async () => {
  const { root, run, read } = bareProject();
  expect((await run({}, "init", "--agent", "codx")).stderr).toContain('Did you mean "codex"?');
  expect(existsSync(join(root, ".vibe/config.toml"))).toBe(false);

  const { stdout } = await run({ OPENAI_API_KEY: "dummy-key" }, "init", "--agent", "codex");

  expect(stdout).toContain("gh secret set OPENAI_API_KEY");
  for (const name of ["vibe", "vibe-sweep"])
    expect(read(`.github/workflows/${name}.yml`).match(/secrets\.\w+/g)).toEqual(["secrets.OPENAI_API_KEY"]);
  const uncommented = read(".vibe/config.toml").replace(/^# (\w+ = )/gm, "$1");
  expect(parseConfig(uncommented, "config.toml")).toMatchObject({
    config: { default_agent: "codex", security: { network: "allowlist" } },
    warnings: [],
  });
  expect((await run({}, "init", "--agent", "gemini")).stderr).toContain("set default_agent there");
});

test("doctor says what claude signs in to a cloud with, and accepts the workflow that init wrote for it", async () => {
  const { run, read } = bareProject();
  const bedrock = { CLAUDE_CODE_USE_BEDROCK: "1", AWS_REGION: "eu-west-1", AWS_ACCESS_KEY_ID: "dummy-id" };
  const complete = { ...bedrock, AWS_SECRET_ACCESS_KEY: "dummy-secret" };
  const findings = async (env: object, name: string) =>
    JSON.parse((await run(env, "doctor", "--json")).stdout).checks.filter(({ check }) => check === name);
  await run(complete, "init");

  expect(read(".github/workflows/vibe.yml")).toMatch(
    /USE_BEDROCK: "1"\n +AWS_REGION: "eu-west-1"\n +AWS_ACCESS_KEY_ID: \$/,
  );
  expect(await findings(complete, "workflow")).toMatchObject([{ status: "ok" }, { status: "ok" }]);
  expect(await findings(complete, "agent")).toMatchObject([
    { status: "ok", detail: expect.stringContaining("on Bedrock with AWS_ACCESS_KEY_ID") },
  ]);
  expect(await findings(bedrock, "agent")).toMatchObject([
    { status: "warning", fix: expect.stringContaining("AWS_SECRET_ACCESS_KEY") },
  ]);
});

test("an agent's own arguments and secrets reach it, and not the tests", async () => {
  const project = createProject({ config: '[agents.grok]\nargs = ["--turbo", "a b"]\nenv = ["TEAM_TOKEN"]' });
  const work = `for last; do :; done; echo "$last \${#TEAM_TOKEN}" > got; git add got; git commit -qm Got; ${writeReport()}`;
  const verifier = 'grep -x "a b 11" got && test -z "$TEAM_TOKEN"';
  writeFiles(project.env.HOME, { "bin/grok": `#!/bin/sh\n${work}\n` });
  writeFiles(project.root, { "plan.toml": planText([cut("a", "", verifier, { agent: "grok" })]) });
  const env = { TEAM_TOKEN: "dummy-token", PATH: `${project.env.HOME}/bin:${project.env.PATH}` };

  const { code, stdout, stderr } = await project.startVibe(["dispatch", "plan.toml"], { env }).done;

  expect(code, stdout + stderr).toBe(0);
});
