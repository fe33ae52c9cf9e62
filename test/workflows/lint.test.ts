import { join } from "node:path";
import { describe, expect, type TestContext, test } from "vitest";
import { parse } from "yaml";
import { cleanEnvironment } from "../support/agents.ts";
import { start } from "../support/process.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";
import { requireTool } from "../support/tools.ts";
import { actionManifest, exampleWorkflow, shownWorkflows, workflowsInMarkdown } from "./shown-workflows.ts";

function lint(context: TestContext, place: string, workflow: string) {
  const actionlint = requireTool(context, "actionlint", `${place} was not linted`);
  const cwd = scratchDirectory();
  // Left on, these two would make the verdict depend on what the machine has installed.
  const argv = [actionlint, "-no-color", "-shellcheck=", "-pyflakes=", "-"];
  return start(argv, { cwd, env: cleanEnvironment(cwd), input: workflow }).done;
}

/** actionlint knows the inputs only of local and popular actions. */
function unknownInputs(workflow: string): string[] {
  const { inputs } = parse(actionManifest());
  return Object.values(parse(workflow).jobs)
    .flatMap((job) => job.steps ?? [])
    .filter((step) => step.uses?.startsWith("vibe/dispatch@"))
    .flatMap((step) => Object.keys(step.with ?? {}))
    .filter((name) => !Object.hasOwn(inputs, name));
}

describe.each(shownWorkflows())("$place", ({ place, text }) => {
  test("passes actionlint", async (context) => {
    expect(await lint(context, place, text)).toEqual({ code: 0, stdout: "", stderr: "" });
  });

  test("has no job that would pass for Vibe's check, and no schedule beside other events", () => {
    const { on, jobs } = parse(text);
    expect(Object.entries(jobs).flatMap(([id, { name }]) => [id, name])).not.toContain("vibe");
    if (on.schedule) expect(Object.keys(on)).toEqual(["schedule"]);
  });

  test("gives the Action only inputs that it has", () => {
    expect(unknownInputs(text)).toEqual([]);
  });
});

function audit(context: TestContext, files: Record<string, string>) {
  const zizmor = requireTool(context, "zizmor", "action.yml and the workflows were not audited");
  const cwd = scratchDirectory();
  writeFiles(cwd, files);
  const config = join(import.meta.dirname, "zizmor.yml");
  const argv = [zizmor, "--offline", "--strict-collection", "--format=plain", `--config=${config}`];
  return start([...argv, ...Object.keys(files)], { cwd, env: cleanEnvironment(cwd) }).done;
}

test("action.yml and every shown workflow pass zizmor", async (context) => {
  const workflows = shownWorkflows().map(({ place, text }, index) => [
    `${index}/${place.replace(/:\d+$/, "").replace(/\W/g, "-")}.yml`,
    text,
  ]);
  const files = { "action.yml": actionManifest(), ...Object.fromEntries(workflows) };
  const { code, stdout, stderr } = await audit(context, files);
  expect(code, stdout + stderr).toBe(0);
});

test("zizmor catches an injection, and another action that is not pinned", async (context) => {
  const steps = `      - run: echo \${{ github.event.issue.title }}\n      - uses: other/action@v1\n`;
  const { stdout } = await audit(context, { "vibe.yml": exampleWorkflow("vibe.yml") + steps });
  expect(stdout).toContain("[template-injection]");
  expect(stdout).toContain("[unpinned-uses]");
});

test("a misspelt event is caught", async (context) => {
  const misspelt = exampleWorkflow("vibe.yml").replace("[labeled,", "[labelled,");
  const { code, stdout } = await lint(context, "a misspelt workflow", misspelt);
  expect(stdout).toContain('invalid activity type "labelled"');
  expect(code).toBe(1);
});

test("a misspelt input is caught", () => {
  expect(unknownInputs(exampleWorkflow("plan.yml").replace("plan: $", "plans: $"))).toEqual(["plans"]);
});

test("workflows are found in Markdown, and other YAML is not", () => {
  const markdown =
    "```yaml\n- run: ls\n```\n\n1. Add:\n   ```yml\n   on: push\n   jobs:\n     a: {}\n   ```\n";
  expect(workflowsInMarkdown("page.md", markdown)).toEqual([
    { place: "page.md:6", text: "on: push\njobs:\n  a: {}\n" },
  ]);
});
