import { describe, expect, type TestContext, test } from "vitest";
import { parse } from "yaml";
import { cleanEnvironment } from "../support/agents.ts";
import { start } from "../support/process.ts";
import { scratchDirectory } from "../support/scratch.ts";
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

  test("gives the Action only inputs that it has", () => {
    expect(unknownInputs(text)).toEqual([]);
  });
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
