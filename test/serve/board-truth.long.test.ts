import { cpSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { labelOfRow, toneOfRow } from "../../src/cli/tui/state-words.ts";
import { TaskFeed } from "../../src/cli/tui/task-feed.ts";
import { Repository } from "../../src/git/repository.ts";
import { rowsOf } from "../../src/history/task-row.ts";
import { verifyFile } from "../../src/task/records/verify-file.ts";
import { TaskStore } from "../../src/task/store.ts";
import { syncedFolderOf, syncIndexFile } from "../../src/task/synced/sync-index.ts";
import { stops } from "../e2e/stops.ts";
import { agentsPath } from "../support/agents.ts";
import { openBoard } from "../support/browser.ts";
import { answer } from "../support/fleet.ts";
import { cut, planText } from "../support/plans.ts";
import { until } from "../support/process.ts";
import { createProject } from "../support/project.ts";
import { writeFiles } from "../support/scratch.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { createTaskProject } from "../support/tasks.ts";
import { writeReport } from "../worker/workbench.ts";

const security = 'sandbox = "off"';
const poll = (read) => expect.poll(read, { timeout: 20_000 });

test("the lists, the page and history agree on a ready task whose branch is changed or merged", async (context) => {
  const project = createTaskProject({ security });
  const { git, vibe, task } = project;
  await project.run();
  const { branch } = task.readTask();
  const checked = git("rev-parse", branch);
  const store = new TaskStore(project.root);
  const repository = await Repository.open(project.root, { env: project.env });
  const feed = new TaskFeed(store, repository, () => {});
  const { page, link, origin, tabs, faults } = await openBoard(context, project);
  await page.goto(link);
  await page.locator(".card").waitFor();
  const detail = await tabs.newPage();
  await detail.goto(`${origin}/#/tasks/1`);
  // With its clock stopped, a page never reads again merely because time has passed.
  await tabs.clock.setFixedTime(Date.now());

  const allSay = async (words: string, inList: string, isGreen: boolean) => {
    for (const badge of [page, detail].map((tab) => tab.locator(".badge.state"))) {
      await poll(() => badge.textContent()).toBe(words);
      expect(/good/.test(await badge.getAttribute("class"))).toBe(isGreen);
    }
    await feed.refresh([], new AbortController().signal);
    const [{ row }] = feed.entries;
    expect([labelOfRow(row), toneOfRow(row) === "good"]).toEqual([words, words === "ready"]);
    const [list, history] = await Promise.all([vibe("task", "list", "--all"), vibe("history", "--json")]);
    expect(list.stdout).toContain(`1  ${inList.padEnd(6)}  Greet`);
    expect(JSON.parse(history.stdout)[0].task.status).toBe(inList.split(" ")[0]);
  };
  const ready = () => allSay("ready", "ready", true);
  const unchecked = () => allSay("ready, not checked", "ready (not checked)", false);
  const done = () => allSay("done", "done", true);
  const moveTo = (commit: string) => git("update-ref", `refs/heads/${branch}`, commit);

  await ready();
  // A branch that was reset is in its base too, but was not merged.
  moveTo("main");
  await unchecked();
  git("switch", "-qc", "try", checked);
  moveTo(project.commit({ ".vibe/tasks/records/note.md": "Not code" }));
  await ready();
  const edited = project.commit({ "greeting.txt": "bye\n" });
  moveTo(edited);
  git("switch", "-q", "main");
  await unchecked();
  git("merge", "--no-ff", "-m", "Merge", checked);
  await unchecked();
  moveTo(checked);
  await done();
  await detail.getByText("Done: its branch was merged").waitFor();
  await detail.getByText("greeting.txt", { exact: true }).first().waitFor();
  git("update-ref", "-d", `refs/heads/${branch}`);
  await done();
  git("reset", "-q", "--hard", "HEAD^");
  await ready();
  expect(faults).toEqual([]);

  const run = vi.spyOn(repository, "run");
  for (let copy = 0; copy < 40; copy++) {
    const other = store.create({ title: `Copy ${copy}`, description: "" });
    other.updateTask({ status: "ready", branch: "try" });
    other.write(verifyFile, task.read(verifyFile));
  }
  const rows = await rowsOf(store.list(), repository);
  expect(rows.filter(({ doubt }) => doubt === "not_checked")).toHaveLength(40);
  expect(run.mock.calls.length).toBeLessThan(10);
});

test("typed text is not lost, and a page that is behind approves nothing", async (context) => {
  const config = '[pipeline]\napprovals = ["spec", "plan"]';
  const project = createTaskProject({ security, config, roles: stops.questions.roles });
  await project.run();
  const { page, link, region, button, faults } = await openBoard(context, project);
  const box = region("Actions").getByRole("textbox");
  const alert = () => region("Actions").getByRole("alert").textContent();
  await page.goto(link);
  await page.locator(".card").click();
  await box.fill("A warm one");
  await page.getByRole("link", { name: "← Tasks" }).click();
  await page.locator(".card").click();
  await box.waitFor();
  await page.reload();
  expect(await box.inputValue()).toBe("A warm one");

  const calls = project.fleet.calls();
  await button("Resume").click();
  expect(await alert()).toContain('Press "Answer"');
  expect(project.fleet.calls()).toEqual(calls);
  await button("Answer").click();
  await page.getByText("The spec is waiting for you").waitFor();
  expect(await box.inputValue()).toBe("");

  // As on a laptop that has just woken.
  await page.route("**/api/tasks/1", () => {});
  await project.vibe("approve", "1");
  await project.vibe("run", "1", "--resume");
  await box.fill("A good spec");
  await button("Approve").click();
  expect(await alert()).toContain("The task has changed meanwhile");
  expect([project.task.readRun().pending_approval, await box.inputValue()]).toEqual(["plan", "A good spec"]);
  expect(faults).toEqual([]);
});

test("the page shows claude's failed calls, the budget, a synced task at work, and an answer", async (context) => {
  const project = createProject({
    config: "[pipeline]\nmax_tokens = 500000\nmax_duration_secs = 3600",
    roles: {
      complexity_assessor: answer({ complexity: "trivial", only_asks: true }),
      answerer: "body='It is in **README.md**.'",
    },
  });
  let failures = 0;
  let recover = () => {};
  const recovered = new Promise<void>((resolve) => {
    recover = resolve;
  });
  const model = await startScriptedModel(async ({ turn }) => {
    if (failures++ < 2) return { status: 500 };
    await recovered;
    return turn > 0 ? { text: "Done." } : { shell: `touch made; ${writeReport()}` };
  });
  onTestFinished(model.close);
  if (new URL(model.url).hostname !== "127.0.0.1") throw new Error(`${model.url} is not on loopback.`);
  Object.assign(project.env, model.env, { PATH: `${agentsPath}${delimiter}${project.env.PATH}` });
  writeFiles(project.root, {
    "plan.toml": planText([cut("greet", "", "test -f made", { agent: "claude" })]),
  });
  const run = project.startVibe(["dispatch", "plan.toml", "--max-cost", "5"]);
  const store = new TaskStore(project.root);
  const task = await until("the task", () => store.list()[0]);
  const { page, link, origin, region, inBothSchemes, faults } = await openBoard(context, project);
  const status = () => region("Status").innerText();
  await page.setViewportSize({ width: 375, height: 740 });
  store.create({ title: "Where is the title?", description: "" });
  await page.goto(link);
  const topOf = async (name: string) => (await region(name).boundingBox()).y;
  expect(await topOf("In progress")).toBeLessThan(await topOf("Backlog"));
  await region("In progress").locator(".card").click();
  await region("Plan").getByText("2 model calls failed, retrying").waitFor();
  expect(await status()).toMatch(/retrying.*of \$5\s.*of 500,000 tokens\s.*of 1h/s);
  await inBothSchemes("retrying");

  const other = createProject();
  const folder = syncedFolderOf(other.root);
  const at = new Date().toISOString();
  const { id, name, number } = task;
  const entry = { id, name, number, updated_at: at, has_run: true, issue_reference: null, pushed_at: at };
  const facts = { lease: null, running: true, stage: "open", issue: null, pull_request: 2, change: null };
  const refs = [{ ref: "refs/vibe/1", commit: "0", problems: [], task: { ...entry, ...facts } }];
  const index = { remote: "origin", repository_url: "https://example.com/acme/bill", at, refs };
  cpSync(task.path, join(folder, "tasks", id), { recursive: true });
  writeFiles(folder, { [syncIndexFile.name]: JSON.stringify(syncIndexFile.toJson(index)) });

  recover();
  expect((await run.done).code).toBe(0);
  await poll(status).toMatch(/^Ready.*budget: \$0\.\d\d of \$5\s.*budget: 2,100 of 500,000 tokens/s);
  expect(await page.getByText("retrying").count()).toBe(0);

  await page.goto(`${origin}/#/tasks/2`);
  await page.getByRole("button", { name: "Run" }).click();
  expect(await region("Answer").locator("strong").innerText()).toBe("README.md");
  await poll(status).toMatch(/^Answered/);
  await inBothSchemes("answer");

  const copy = await openBoard(context, other);
  await copy.page.goto(copy.link);
  await copy.region("In progress").getByText("read-only, synced").click();
  await copy.region("Plan").locator(".node.busy").waitFor();
  expect(await copy.region("Status").innerText()).toMatch(/^Working: building.*greet.*Read-only/s);
  expect(await copy.region("Status").getByRole("button").count()).toBe(0);
  expect(await copy.page.locator(".figures .time").innerText()).toMatch(/^(≥|unknown)/);
  await copy.inBothSchemes("synced-running");
  expect([...faults, ...copy.faults]).toEqual([]);
});
