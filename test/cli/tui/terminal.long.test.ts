import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { processTable } from "../../../src/process/process-table.ts";
import { syncedFolderOf, syncIndexFile } from "../../../src/task/synced/sync-index.ts";
import { until } from "../../support/process.ts";
import { writeFiles } from "../../support/scratch.ts";
import { createTaskProject } from "../../support/tasks.ts";
import { openTerminal, openTui } from "../../support/tmux.ts";

function childOfShell(terminal) {
  const shell = Number(terminal.ask("#{pane_pid}"));
  return processTable.describe(processTable.pids()).find(({ parent }) => parent === shell).pid;
}

test("the terminal is given back, however the UI ends", async (context) => {
  const project = createTaskProject();
  const crash = join(project.scratch, "crash.cjs");
  writeFileSync(crash, 'process.on("SIGUSR2", () => { throw new Error("A planted fault"); });');
  const terminal = openTerminal(context, project);
  const signal = (name: string) => () => process.kill(childOfShell(terminal), name);
  const expectRestored = async (code: number) => {
    await until("the shell", () => terminal.ask("#{pane_current_command} #{alternate_on}") === "bash 0");
    expect(terminal.ask("#{cursor_flag} #{wrap_flag}")).toBe("1 1");
    terminal.enter('echo "code $?"; [ "$(stty -g)" = "$modes" ] && echo "modes" "kept"');
    return terminal.shows(`code ${code}`, "modes kept", "earlier output");
  };
  terminal.enter(`modes=$(stty -g); export NODE_OPTIONS='--require ${crash}'`);

  for (const [end, code, said] of [
    [() => terminal.press("q"), 0],
    [() => terminal.press("/", "C-c"), 0],
    [signal("SIGTERM"), 143],
    [signal("SIGHUP"), 129],
    [signal("SIGUSR2"), 1, "Error: A planted fault"],
    [() => terminal.press("C-z"), 148, "Stopped"],
  ] as const) {
    terminal.enter("clear; echo earlier output; vibe tui");
    await terminal.shows("Greet the user", "? keys");
    expect(terminal.ask("#{alternate_on} #{cursor_flag}")).toBe("1 0");
    terminal.resize(80, 50);
    end();
    expect(await expectRestored(code)).toContain(said ?? "");
  }

  terminal.enter("fg");
  await terminal.shows("Greet the user", "? keys");
  terminal.press("?");
  await terminal.shows("Run or resume");
  const pid = childOfShell(terminal);
  terminal.hangUp();
  await until("the UI to end with its terminal", () => processTable.describe([pid]).length === 0);
});

test("it fits every size, and shows its choice without colour", async (context) => {
  const project = createTaskProject({ title: `${"漢字👩‍👩‍👧".repeat(30)}\x1b[2J\x1b]0;title\x07\x1b[31m` });
  await project.vibe("task", "add", "Second \x1b[41mtask\x1b[5A");
  const tui = await openTui(context, project, { prefix: "NO_COLOR=1" });
  await tui.shows(/^> 2 +not started +Second task$/m, "[1 Summary]");
  tui.press("Down");
  await tui.shows(/^> 1 +not started +漢字/m, "Request");
  expect(tui.screen("-e")).not.toContain("\x1b");

  for (const [columns, rows] of [
    [40, 12],
    [5, 2],
    [1, 1],
    [160, 50],
    [30, 10],
    [80, 24],
  ]) {
    tui.resize(columns, rows);
    if (columns < 30) await tui.shows(/^T/);
    else await tui.shows(new RegExp(`^ vibe.*running\\n(.*\\n){${rows - 2}}.*\\? keys  q quit\\n$`), /^> 1/m);
  }
  expect(tui.ask("#{pane_title}")).not.toBe("title");
});

test("3,000 tasks can be searched, and a change to any of them shows", async (context) => {
  const project = createTaskProject();
  const task = project.taskFile("task.json");
  const taskFile = (number: number, changes = {}) => ({
    [`.vibe/tasks/${number}-chore/task.json`]: JSON.stringify({
      ...task,
      id: `id${number}`,
      title: `Chore ${number}`,
      ...changes,
    }),
  });
  for (let number = 2; number <= 3000; number++) writeFiles(project.root, taskFile(number));
  const tui = await openTui(context, project);
  await tui.shows("1 of 3000 · 0 running", /> 3000 /);
  tui.press("End");
  await tui.shows("3000 of 3000", /> +1 +not started +Greet/);
  tui.enter("/chore 1234");
  await tui.shows("1 of 1 ", /> 1234 /);
  tui.press("/", "C-u");
  tui.enter("failed");
  await tui.shows("No task matches.");
  rmSync(join(project.root, ".vibe/tasks/77-chore/task.json"));
  writeFiles(project.root, taskFile(77, { status: "failed" }));
  await tui.shows(/> 77 +failed +Chore 77/);
});

test("a damaged task and a broken config are shown, and so is their repair", async (context) => {
  const project = createTaskProject();
  const [taskPath, configPath] = [
    join(project.taskPath(), "task.json"),
    join(project.root, ".vibe/config.toml"),
  ];
  const [task, config] = [readFileSync(taskPath), readFileSync(configPath)];
  writeFileSync(taskPath, "{");
  writeFileSync(configPath, "default_agent = ");
  const tui = await openTui(context, project, { columns: 160 });
  await tui.shows("No run can start", "config.toml", /> 1 +unreadable/, "task.json");

  writeFileSync(taskPath, task);
  await tui.shows("not started", "r run");
  tui.press("r");
  await tui.shows(/config\.toml[\s\S]*Request[\s\S]*config\.toml/);
  expect(project.fleet.calls()).toEqual([]);
  writeFileSync(configPath, config);
  await until("the warning to go", () => !tui.screen().includes("No run can start"));
});

test("a synced task says that it is read-only, and no key moves it", async (context) => {
  const project = createTaskProject({ config: '[pipeline]\napprovals = ["plan"]' });
  await project.run();
  const { id, name, path } = project.task;
  const folder = syncedFolderOf(project.root);
  cpSync(path, join(folder, "tasks", id), { recursive: true });
  rmSync(join(project.root, ".vibe/tasks"), { recursive: true });
  const tui = await openTui(context, project);
  await tui.shows("There are no tasks");

  const at = new Date().toISOString();
  const facts = { updated_at: at, pushed_at: at, has_run: true, running: false, stage: "open", issue: 1 };
  const task = {
    id,
    name,
    number: 1,
    ...facts,
    issue_reference: null,
    lease: null,
    pull_request: null,
    change: null,
  };
  const refs = [{ ref: "refs/vibe/issues/1", commit: "0".repeat(40), task, problems: [] }];
  const index = syncIndexFile.toJson({ remote: "origin", repository_url: null, at, refs });
  writeFiles(folder, { [syncIndexFile.name]: JSON.stringify(index) });
  const screen = await tui.shows(
    /approve the plan +Greet the user +synced/,
    "read-only, synced just now",
    "Write the files.",
  );
  expect(screen).not.toContain("a approve");
  tui.press("a");
  await tui.shows("/vibe approve");
  expect(existsSync(path)).toBe(false);
});

test("without a terminal or a project, it says what to do", async (context) => {
  const project = createTaskProject();
  const piped = await project.vibe("tui");
  expect([piped.code, piped.stdout]).toEqual([2, ""]);
  expect(piped.stderr).toMatch(/needs a terminal.*\n.*vibe task list.*vibe serve/);
  expect(JSON.parse((await project.vibe("tui", "--json")).stdout).error).toContain("vibe task list");
  expect((await project.vibe("--help")).stdout).not.toContain("tui-move");

  const terminal = openTerminal(context, project, { columns: 200 });
  terminal.enter(`TERM=dumb vibe tui; vibe tui | cat; vibe -C '${project.scratch}' tui`);
  await terminal.shows("TERM is dumb", "both its input and its output", "git init");
});
