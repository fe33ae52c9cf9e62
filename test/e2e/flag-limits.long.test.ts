import { expect, onTestFinished, test } from "vitest";
import { agentsPath } from "../support/agents.ts";
import { cut, planText } from "../support/plans.ts";
import { createProject } from "../support/project.ts";
import { writeFiles } from "../support/scratch.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { createTaskProject } from "../support/tasks.ts";
import { openTui } from "../support/tmux.ts";
import { writeReport } from "../worker/workbench.ts";

test("--max-cost holds through a bare --resume and the terminal UI, until the config is raised", async (context) => {
  const project = createProject();
  let launches = 0;
  const model = await startScriptedModel(({ turn }) => {
    if (turn > 0) return { text: "Done." };
    launches++;
    return { shell: writeReport() };
  });
  onTestFinished(model.close);
  expect(new URL(model.env.ANTHROPIC_BASE_URL).hostname).toBe("127.0.0.1");
  Object.assign(project.env, model.env, { PATH: `${agentsPath}:${project.env.PATH}` });
  const plan = planText(["one", "two", "three"].map((id) => cut(id, "", "true", { agent: "claude" })));

  expect((await project.dispatch(plan, "--only", "one", "--max-cost", "0.02")).code).toBe(2);
  const paused = await project.dispatch(plan, "--resume");
  expect(paused.stderr).toMatch(/budget is spent.*--max-cost USD/s);
  const paid = launches;

  const terminal = await openTui(context, project);
  await terminal.shows("budget spent");
  const { updated_at } = project.taskFile("run.json");
  terminal.press("r");
  await expect
    .poll(() => project.taskFile("run.json"), { timeout: 60_000 })
    .toSatisfy((run) => run.updated_at !== updated_at && run.status !== "running");
  expect([launches, project.taskFile("status.json").stop_reason]).toEqual([paid, "budget"]);

  const config = ".vibe/config.toml";
  const withLimit = `${project.git("show", `HEAD:${config}`)}\n[pipeline]\nmax_cost_usd = 5\n`;
  writeFiles(project.root, { [config]: withLimit });
  await terminal.shows("budget spent");
  terminal.press("Enter", "6");
  await expect
    .poll(
      () => {
        terminal.press("r");
        return terminal.screen();
      },
      { timeout: 60_000, interval: 1000 },
    )
    .toContain("of $5.00");
  await expect.poll(() => project.taskFile("task.json").status, { timeout: 60_000 }).toBe("done");
});

test("a task's limits outlast a gate and one another, but not its run", async () => {
  const project = createTaskProject({ config: '[pipeline]\napprovals = ["plan"]\nmax_tokens = 70' });
  const limits = async (...args: string[]) => {
    const { events, stderr, code } = await project.run(...args);
    return { ...events.find(({ type }) => type === "run_started").limits, stderr, code };
  };
  await limits("--complexity", "trivial", "--max-cost", "3", "--max-tokens", "900");
  await project.vibe("approve", "1");
  expect(await limits("--resume", "--max-duration", "0.001")).toMatchObject({ usd: 3, tokens: 900, code: 2 });

  // The first release went on in this way.
  expect(await limits("--resume", "--until", "build")).toMatchObject({
    usd: 3,
    tokens: 900,
    ms: null,
    code: 0,
    stderr: expect.stringContaining("--max-duration 0.001 is spent"),
  });
  expect(await limits("--until", "assess")).toMatchObject({ usd: null, tokens: 70 });
  expect(await limits("--resume", "--until", "spec")).toMatchObject({ usd: null, tokens: 70 });
});
