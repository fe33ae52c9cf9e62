import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cut, planText } from "../support/plans.ts";
import { createProject } from "../support/project.ts";
import { writeFiles } from "../support/scratch.ts";

test("a home that cannot be written to gets a message, and no stack trace", async () => {
  const project = createProject({ files: { "plan.toml": planText([cut("a", "touch a")]) } });
  const home = join(project.scratch, "state");
  writeFiles(home, { artifacts: "" });
  const { code, stderr } = await project.startVibe(["dispatch", "plan.toml"], {
    env: { VIBECRAFTED_HOME: home },
  }).done;

  expect(code).toBe(1);
  expect(stderr).toMatch(/Cannot \w+ .*state\/artifacts.*: there is a file where a folder should be/);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("what a person wrote in another encoding is refused by name", async () => {
  const plan = planText([cut("a", "", "true", { prompt: undefined, brief: "brief.md" })]);
  const project = createProject({ files: { "plan.toml": plan } });
  const latin1 = Buffer.from("# café\n", "latin1");
  mkdirSync(join(project.root, ".vibe/agents"));
  const refusal = async (file, ...args) => {
    writeFileSync(join(project.root, file), latin1);
    const { code, stdout, stderr } = await project.startVibe(args, { input: latin1 as never }).done;
    return `${code} ${stdout}${stderr}`;
  };
  const dispatch = ["dispatch", "plan.toml"];
  const add = ["task", "add", "Title", "--description-file"];

  expect(await refusal("brief.md", ...dispatch)).toMatch(/^1 .*"brief.md" cannot be read: it is not UTF-8/s);
  expect(await refusal("plan.toml", ...dispatch)).toMatch(/^1 .*plan.toml.* it is not UTF-8/s);
  expect(await refusal("text.md", ...add, "text.md")).toMatch(/^1 .*text.md is not UTF-8/);
  expect(await refusal("text.md", ...add, "-")).toMatch(/^1 .*stdin is not UTF-8/);
  expect(await refusal(".vibe/agents/coder.toml", "run", "1")).toMatch(/^1 .*coder.toml is not UTF-8/);
  expect(await refusal(".vibe/config.toml", "run", "1")).toMatch(/^1 .*config.toml is not UTF-8/);
});
