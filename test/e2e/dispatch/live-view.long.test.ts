import { expect, inject, onTestFinished, test } from "vitest";
import { agentsPath } from "../../support/agents.ts";
import { planOf, subtask } from "../../support/fleet.ts";
import { cut, planText } from "../../support/plans.ts";
import { start, until } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";
import { createTaskProject } from "../../support/tasks.ts";
import { openTerminal } from "../../support/tmux.ts";
import { writeReport } from "../../worker/workbench.ts";

const folder = "Zoë $HOME; project";

async function withClaude(project, script) {
  const model = await startScriptedModel(script);
  onTestFinished(model.close);
  expect(new URL(model.env.ANTHROPIC_BASE_URL).hostname).toBe("127.0.0.1");
  return { ...project.env, ...model.env, PATH: `${agentsPath}:${project.env.PATH}` };
}

/** Gives the first command of the "Next:" line to a shell, in another directory. */
function follow(output: string, { scratch, env }, fill = (command: string) => command) {
  const [, command] = /^Next: .*?`(vibe .+?)`/m.exec(output) ?? [];
  const vibe = `vibe() { '${process.execPath}' '${inject("product")}/dist/vibe.mjs' "$@"; }`;
  return start(["/bin/sh", "-c", `${vibe}; ${fill(command)}`], { cwd: scratch, env }).done;
}

test("a terminal shows claude's failed calls, its tool, the attempt and the cost, at any width", async (context) => {
  const project = createProject();
  const { notes } = project.fleet;
  let failures = 0;
  let recover = () => {};
  const recovered = new Promise<void>((resolve) => {
    recover = resolve;
  });
  const env = await withClaude(project, async ({ prompt, turn }) => {
    if (failures++ < 3) return { status: 500 };
    await recovered;
    if (turn > 0) return { text: "Done." };
    if (!prompt.includes("Repair round")) return { shell: writeReport() };
    return { shell: `until [ -e '${notes}/go' ]; do sleep 0.1; done; touch made; ${writeReport()}` };
  });
  const cuts = [cut("greet", "", "test -f made", { agent: "claude" }), cut("next", "true")];
  writeFiles(project.root, { "plan.toml": planText(cuts, { repair_rounds: 1 }) });
  const terminal = openTerminal(context, { root: project.root, env });

  terminal.enter("vibe dispatch plan.toml --max-cost 5");
  await terminal.shows(/greet +retrying +\d+s +3 failed model calls\nnext +pending\n0 of 2 done/);
  recover();
  await terminal.shows(/greet +running +\d+s +≥\$0\.0\d +attempt 2, bash until \[.*…\n/, /budget: .* of \$5/);
  terminal.resize(30, 10);
  await terminal.shows(/\n {2}attempt 2, bash until .*…\nnext +pending\n/);
  terminal.resize(80, 40);
  writeFiles(notes, { go: "" });
  const screen = await terminal.shows("Handoff:");

  const [, total] = /^Cost: +(≥\$\d\.\d\d)\n +\$0\.0\d +greet\n +unknown +next$/m.exec(screen) ?? [];
  expect((await project.vibe("history", "1")).stdout).toContain(total);
});

test("a pipe gets the same in lines, and a spent --max-cost says how to go on", async () => {
  const project = createProject({ folder });
  let failures = 0;
  const env = await withClaude(project, ({ turn }) => {
    if (failures++ < 1) return { status: 500 };
    const moves = [{ shell: writeReport() }, { shell: "true '\u001b[2J\u001b]0;title\u0007\u202e'" }];
    return moves[turn] ?? { text: "Done." };
  });
  const cuts = ["one", "two", "three"].map((id) => cut(id, "", "true", { agent: "claude" }));
  writeFiles(project.root, { "plan.toml": planText(cuts) });
  const paused = await project.startVibe(["dispatch", "plan.toml", "--max-cost", "0.02"], { env }).done;

  expect(paused.stderr).toMatch(
    /one: the model did not answer, retry 1\n.*one: bash true .*one: \$0\.\d\d, /s,
  );
  expect(paused.stderr).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  expect([paused.code, paused.stderr]).toEqual([1, expect.stringMatching(/budget is spent.*--max-cost/s)]);
  const again = await project.startVibe(["dispatch", "plan.toml", "--resume", "--max-cost", "0.02"], { env })
    .done;
  expect([again.code, again.stderr]).toEqual([1, expect.not.stringContaining("bash")]);

  const done = await follow(paused.stdout, { ...project, env }, (command) => command.replace(/USD$/, "1"));
  const [, total] =
    /^Cost: +(\$\d\.\d\d)\n +\$\S+ +one\n +\$\S+ +two\n +\$\S+ +three$/m.exec(done.stdout) ?? [];
  expect([done.code, (await project.vibe("history", "1")).stdout]).toEqual([
    0,
    expect.stringContaining(total),
  ]);
});

test("after Ctrl-C, the command that dispatch prints resumes with the same flags", async () => {
  const project = createProject({ folder: "a project" });
  const cuts = [cut("a", "true"), cut("b", "[ $call = 2 ] || sleep 600"), cut("c", "true")];
  writeFiles(project.root, { "it's $a plan.toml": planText(cuts) });
  const flags = ["--only", "a", "--only", "b", "--max-cost", "2.5", "--no-final-check"];
  const running = project.startVibe(["dispatch", "it's $a plan.toml", ...flags]);
  await until("the second worker", () => project.fleet.has("b.1.prompt"));
  running.child.kill("SIGINT");
  const { code, stdout } = await running.done;
  expect([code, stdout]).toEqual([130, expect.stringContaining(`${flags.join(" ")}\``)]);

  const part = await follow(stdout, project);
  expect([part.code, project.fleet.calls().join("")]).toEqual([2, "abb"]);
  const rest = await follow(part.stdout, project);
  expect([rest.code, project.fleet.calls().join("")]).toEqual([0, "abbc"]);
});

test("a task shows its roles and subtasks, and after Ctrl-C prints the command that resumes", async (context) => {
  const project = createTaskProject({
    folder,
    config: '[phases.plan]\nagent = "claude"',
  });
  const work = "[ $call = 2 ] || sleep 600; touch made";
  const plan = planOf([subtask("Make \u001b[31mit", work, ["test -f made"])]).split("\n")[1];
  const env = await withClaude(project, ({ turn }) => {
    const wait = `until [ -e '${project.fleet.notes}/go' ]; do sleep 0.1; done`;
    const body = `cat >> "$VIBECRAFTED_REPORT_PATH" <<'END'\n\`\`\`json\n${plan}\n\`\`\`\nEND`;
    return turn > 0 ? { text: "Done." } : { shell: `${wait}; ${writeReport()}\n${body}` };
  });
  const terminal = openTerminal(context, { root: project.scratch, env: { ...env, P: folder } });

  terminal.enter('vibe -C "$P" run 1 --complexity simple --until qa --max-duration 15m');
  await terminal.shows(/planner +running +\d+s +bash until/);
  writeFiles(project.fleet.notes, { go: "" });
  await terminal.shows(/Make it +running.*\n0 of 1 done +\d+s +≥\$0\.0\d/);
  await until("the coder", () => project.fleet.has("coder.1.prompt"));
  terminal.press("C-c");
  await terminal.shows("Next:");
  const screen = terminal.screen("-J");
  expect(screen).toContain("run 1 --resume --until qa --max-duration 900`");

  const { code, stdout } = await follow(screen, { ...project, env });
  expect([code, stdout]).toEqual([0, expect.stringContaining("run 1 --resume --max-duration 900`")]);
  const [, total] = /^Cost: +(≥\$\d\.\d\d)\n.*\$\S+ +planner\n +unknown +Make it$/ms.exec(stdout) ?? [];
  expect((await project.vibe("history", "1")).stdout).toContain(total);
});
