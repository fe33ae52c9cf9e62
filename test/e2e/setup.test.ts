import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  forksWorkflowText,
  sweepWorkflowText,
  workflowPath,
  workflowText,
} from "../../src/cli/setup/workflow.ts";
import { detectIn, stacks, workflows } from "../evidence/detect/projects.ts";
import { scene } from "../support/github/test-scene.ts";
import { createProject } from "../support/project.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";
import { requireTool } from "../support/tools.ts";
import { exampleWorkflow } from "../workflows/shown-workflows.ts";

test("a lock file that git ignores is not counted on", async () => {
  const { root, vibe } = createProject({
    files: { "package.json": "{}", ".gitignore": "package-lock.json\n" },
  });
  writeFiles(root, { "package-lock.json": "{}" });
  await vibe("init", "--force");
  expect(readFileSync(join(root, ".vibe/config.toml"), "utf8")).toContain("npm install --no-package-lock");
});

test.for(["vibe.yml", "vibe-app.yml"])("init's template is the example %s", (name) => {
  const choices = { app: name !== "vibe.yml", label: "vibe", keys: ["ANTHROPIC_API_KEY"], steps: [] };
  expect(workflowText(choices)).toBe(exampleWorkflow(name).replace(/^#.*\n/, ""));
});

test("init's templates for forks and for the sweep are the examples", () => {
  expect(sweepWorkflowText({ label: "vibe", keys: ["ANTHROPIC_API_KEY"], steps: [] })).toBe(
    exampleWorkflow("vibe-sweep.yml").replace(/^#.*\n/, ""),
  );
  expect(forksWorkflowText({ steps: [] })).toBe(exampleWorkflow("vibe-forks.yml").replace(/^#.*\n/, ""));
});

test("doctor fails an agent whose script is not committed", async () => {
  const project = createProject();
  project.git("rm", "--quiet", "--cached", "agent.sh");
  project.git("commit", "--quiet", "--message", "Forget the agent");

  expect((await project.vibe("doctor")).stdout).toContain("./agent.sh is not committed");
});

test("every toolchain's steps, and an odd label, pass actionlint", (context) => {
  const actionlint = requireTool(context, "actionlint", "the workflows that init writes");
  const steps = [...stacks, ...workflows].flatMap(([, files]) => detectIn(files)?.steps ?? []);
  const cwd = scratchDirectory();
  writeFiles(cwd, {
    "a.yml": workflowText({ label: "it's: #1 $&", keys: ["A_KEY", "B_KEY"], steps }),
    "b.yml": workflowText({ app: true, action: "acme/tool@v2", label: "vibe", keys: [], steps }),
    "c.yml": forksWorkflowText({ app: true, steps }),
  });
  expect(execFileSync(actionlint, ["a.yml", "b.yml", "c.yml"], { cwd, encoding: "utf8" })).toBe("");
});

test("doctor names each fault with its fix, and passes once they are mended", async () => {
  const { github, repo } = await scene();
  const config = `[github]\nlabel = "go on"\n[workspace]\nsetup = ["touch made"]\n[pipeline]\nvalidation_commands = ["cat made wanted"]`;
  const { root, git, commit, vibe, startVibe } = createProject();
  commit({ ".vibe/config.toml": `${config}\n[fleet.claude]\ncommand = ["./agent.sh"]\nenv = ["MY_KEY"]` });
  git("remote", "add", "origin", repo.cloneUrl);
  const permissions = { issues: "read", administration: "read", secrets: "read" };
  const env = { GITHUB_API_URL: github.apiUrl, GH_TOKEN: repo.installationToken({ permissions }) };
  const failures = async (...args: string[]) => {
    const { code, stdout } = await startVibe(["doctor", "--json", ...args], { env }).done;
    const { ok, checks } = JSON.parse(stdout);
    expect(code).toBe(ok ? 0 : 1);
    return checks.filter(({ status }) => status === "failed").map(({ check, fix }) => `${check}: ${fix}`);
  };
  await vibe("init", "--action", "acme/tool@v2");
  const workflow = readFileSync(join(root, workflowPath), "utf8");
  expect(workflow).toMatch(/name == 'go on'.*uses: acme\/tool@v2.*secrets\.MY_KEY/s);

  repo.settings.actionsMayOpenPulls = false;
  writeFiles(root, { [workflowPath]: workflow.replace("checks: write", "").replaceAll("go on", "other") });
  expect((await failures("--run")).join("\n")).toMatch(
    /^workflow: .*permissions.\nworkflow: .*label.\nlabel: .*create 'go on'\nsettings: Turn on.*\nsecret: .*set MY_KEY\nrun: .*$/,
  );

  Object.assign(repo.settings, { actionsMayOpenPulls: true, organizationSecrets: ["MY_KEY"] });
  repo.label(repo.openIssue({ title: "One" }), "go on");
  commit({ wanted: "", [workflowPath]: workflow });
  expect(await failures("--run")).toEqual([]);

  // What a token may not read is no failure.
  repo.settings.actionsMayOpenPulls = false;
  env.GH_TOKEN = repo.personalToken();
  expect(await failures()).toEqual([]);
  expect(github.violations).toEqual([]);

  const foreign = "github = 1\n";
  writeFiles(root, { ".vibe/config.toml": foreign });
  rmSync(join(root, workflowPath));
  expect((await vibe("init")).stdout).toMatch(/Kept +.vibe\/config.toml.*Wrote .github.*cannot read it/s);
  expect(readFileSync(join(root, ".vibe/config.toml"), "utf8")).toBe(foreign);
  expect(await failures()).toEqual(["config: Correct .vibe/config.toml."]);
});
