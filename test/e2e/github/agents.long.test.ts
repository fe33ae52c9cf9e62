import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findExecutable } from "../../../src/process/executable.ts";
import { agentsPath } from "../../support/agents.ts";
import { createHosted, stackTrace } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";
import { writeFiles } from "../../support/scratch.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";

const { devDependencies } = JSON.parse(
  readFileSync(new URL("../../../package.json", import.meta.url), "utf8"),
);
const pinned = (name: string) => `${name}@${devDependencies[name]}`;

/** A runner with no agent on PATH, whose `npm` notes what it is asked for and links the project's own copies. */
async function bareRunner(security = "") {
  const plan = planText([cut("greet", "echo hello > greeting.txt", "grep -q hello greeting.txt")]);
  const hosted = await createHosted({ files: { "plan.toml": plan }, security });
  const bin = join(hosted.directory, "bin");
  writeFiles(bin, {
    npm: `#!/bin/sh
for word; do case $word in @*) echo "$word" >> '${hosted.fleet.notes}/installed';; esac; done
mkdir -p "$3/node_modules/.bin" && ln -s '${agentsPath}/claude' '${agentsPath}/codex' "$3/node_modules/.bin"
`,
  });
  for (const name of [
    "bash",
    "bwrap",
    "cat",
    "flock",
    "git",
    "grep",
    "ln",
    "mkdir",
    "node",
    "perl",
    "ps",
    "rm",
    "sed",
    "sh",
  ]) {
    const program = findExecutable(name, process.env);
    if (program) symlinkSync(program, join(bin, name));
  }
  // The link to node would dangle in the sandbox if Node were installed in the home or in /tmp.
  const bare = { PATH: bin, RUNNER_TOOL_CACHE: join(process.execPath, "../..") };
  return {
    ...hosted,
    bin,
    installed: () => hosted.fleet.read("installed").trim(),
    run: (agent: string, env = {}) =>
      hosted.action({ inputs: { plan: "plan.toml", agent }, env: { ...bare, ...env } }),
  };
}

test("the Action installs the pinned codex, which then does the work", async () => {
  const runner = await bareRunner();
  const work = `echo hello > greeting.txt
printf -- '---\\nrun_id: %s\\nagent: codex\\nskill: implement\\nstatus: completed\\n---\\n' "$VIBECRAFTED_RUN_ID" > "$VIBECRAFTED_REPORT_PATH"`;
  const model = await startScriptedModel(({ turn }) => (turn === 0 ? { shell: work } : { text: "Done." }));
  onTestFinished(model.close);

  const { code, log, outputs } = await runner.run("codex", model.env);

  expect(code, log).toBe(0);
  expect(runner.installed()).toBe(pinned("@openai/codex"));
  expect(model.requests).toHaveLength(2);
  expect(runner.fileOf(outputs["pull-request-number"], "greeting.txt")).toBe("hello");
  expect(log + runner.repo.git("log", "--all", "--patch")).not.toContain(model.env.OPENAI_API_KEY);
});

test("claude is installed only if the run needs it and it is not on PATH, and its missing key is named", async () => {
  const runner = await bareRunner();

  expect((await runner.run("script")).code).toBe(0);
  const keyless = await runner.run("claude", { PATH: `${runner.bin}:${agentsPath}` });
  expect(runner.installed()).toBe("");
  expect(keyless).toMatchObject({ code: 1, log: expect.stringMatching(/Set ANTHROPIC_API_KEY.*env:/) });
  expect(keyless.log).not.toMatch(stackTrace);

  await runner.run("claude");
  expect(runner.installed()).toBe(pinned("@anthropic-ai/claude-code"));
});

test("a runner without bubblewrap starts no agent, names the fix, and nowhere claims to be working", async () => {
  const runner = await bareRunner('sandbox = "auto"');
  rmSync(join(runner.bin, "bwrap"), { force: true });
  const { issue, event } = runner.labelIssue();

  const { code, summary } = await runner.action({ event, env: { PATH: runner.bin } });

  expect(code).toBe(1);
  expect(runner.fleet.calls()).toEqual([]);
  for (const text of [summary, runner.repo.comments(issue)[0].body]) {
    expect(text).toContain("Install bubblewrap");
    expect(text).not.toContain("Working");
  }
});
