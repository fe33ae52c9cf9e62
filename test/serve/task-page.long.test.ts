import { cpSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { verificationOf } from "../../src/github/pages/verdict.ts";
import { verifyFile } from "../../src/task/records/verify-file.ts";
import { TaskStore } from "../../src/task/store.ts";
import { syncedFolderOf, syncIndexFile } from "../../src/task/synced/sync-index.ts";
import { viewOf } from "../../src/task/view.ts";
import { nextMove } from "../demo/script.ts";
import { bugReport, fixture } from "../demo/seed.ts";
import { agentsPath } from "../support/agents.ts";
import { openBoard } from "../support/browser.ts";
import { answer, planOf, spec, subtask } from "../support/fleet.ts";
import { cut, planText } from "../support/plans.ts";
import { until } from "../support/process.ts";
import { createProject } from "../support/project.ts";
import { writeFiles } from "../support/scratch.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { createTaskProject } from "../support/tasks.ts";
import { writeReport } from "../worker/workbench.ts";

const desktop = { width: 1200, height: 1000 };
const phone = { width: 375, height: 740 };
const poll = (read) => expect.poll(read, { timeout: 60_000 });

async function openTask(context, project) {
  const board = await openBoard(context, project);
  const { page, region } = board;
  await page.setViewportSize(desktop);
  await page.goto(board.link);
  await page.getByRole("heading", { level: 1 }).waitFor();
  return {
    ...board,
    show: (reference) => page.goto(`${board.origin}/#/tasks/${reference}`),
    textOf: (name: string) => region(name).innerText(),
    verdict: () => region("Evidence").locator(".verdict").innerText(),
    figures: () => region("Status").locator("dd").allTextContents(),
    /** What is drawn as green, apart from finished steps and a diff's added lines. */
    green: () =>
      page.locator("main .good:not([aria-label=Plan] *, .span, [aria-label=Changes] *)").allTextContents(),
    /** At both sizes and in both schemes. On a phone the page is no wider than the screen, and no name is cut. */
    async look(name: string) {
      await board.inBothSchemes(name);
      await page.setViewportSize(phone);
      await board.inBothSchemes(`${name}-phone`);
      const clipped = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll(".node strong, .span > span")]
          .filter(
            (it) =>
              it.scrollWidth > it.clientWidth ||
              (it.closest("main") && it.scrollHeight > it.clientHeight + 1),
          )
          .map((it) => it.textContent),
      );
      expect(clipped).toEqual([]);
      await page.setViewportSize(desktop);
    },
  };
}

/** The real agents, with a model on loopback. */
async function useRealAgents(project, script) {
  const model = await startScriptedModel(script);
  onTestFinished(model.close);
  if (new URL(model.url).hostname !== "127.0.0.1") throw new Error(`${model.url} is not on loopback.`);
  Object.assign(project.env, model.env, { PATH: `${agentsPath}${delimiter}${project.env.PATH}` });
  return model;
}

async function costInHistory(project, reference: string) {
  const { cost } = JSON.parse((await project.vibe("history", reference, "--json")).stdout);
  return `${cost.complete ? "" : "≥"}$${cost.amount.toFixed(2)}`;
}

test("a failure leads, and a check of part of the work, of other code or of an earlier run is not green", async (context) => {
  const first = subtask("Add the greeting", "echo hello > greeting.txt", ["sh test.sh"]);
  const second = subtask("Shout the greeting", "echo HELLO > greeting.txt", ["sh test.sh"]);
  const project = createTaskProject({
    files: { "test.sh": "grep hello greeting.txt || { echo 'the greeting is gone'; exit 1; }\n" },
    config: "[pipeline]\nmax_subtask_attempts = 1\nmax_qa_rounds = 1",
    roles: {
      spec_gatherer: `[ ! -e $notes/broken ] || exit 1\n${answer(spec)}`,
      planner: `case $call in\n1) ${planOf([first])}\n;;\n*) ${planOf([first, second])}\n;;\nesac`,
    },
  });
  const { page, region, show, verdict, textOf, green, figures, look, faults } = await openTask(
    context,
    project,
  );
  await show(404);
  await page.getByRole("alert").waitFor();
  await page.getByRole("link", { name: "← Tasks" }).click();
  await page.locator(".card").click();

  expect((await project.run()).final_status).toBe("ready");
  await poll(() => textOf("Status")).toContain("Ready for review");
  expect(await verdict()).toBe(`Passed ${verificationOf(viewOf(project.task)).title}`);
  expect((await figures()).slice(0, 2)).toEqual(["unknown", "unknown"]);

  const { branch } = project.task.readTask();
  const pushed = project.git("commit-tree", "-p", branch, "-m", "Undo", "main^{tree}");
  project.git("update-ref", `refs/heads/${branch}`, pushed);
  await page.reload();
  await poll(verdict).toBe("Not checked The code has changed since it was verified");
  expect(await green()).toEqual([]);

  writeFiles(project.fleet.notes, { broken: "" });
  expect((await project.run("--from", "spec")).code).toBe(1);
  await poll(() => textOf("Evidence")).toContain("Final check (old: of an earlier run)");
  expect(await verdict()).toMatch(/^Not checked/);
  await region("Evidence").getByText("Final check (old").click();
  await region("Evidence").getByText("sh test.sh").first().waitFor();
  expect(await green()).toEqual([]);
  expect(await textOf("Plan")).toContain("old: of an earlier run");
  await look("old");
  rmSync(join(project.fleet.notes, "broken"));

  expect((await project.run()).final_status).not.toBe("ready");
  await page.reload();
  await poll(verdict).toBe(`Failed ${verificationOf(viewOf(project.task)).title}`);
  expect(await textOf("Evidence")).toMatch(/Shout the greeting.*failed\s+sh test\.sh.*the greeting is gone/s);
  expect(await page.locator(".halves section").first().getAttribute("aria-label")).toBe("Evidence");
  expect(await green()).toEqual([]);
  expect(await textOf("Evidence")).toMatch(/Final check \(.*without 1 step/);
  await look("red");
  await page.goto(page.url().replace(/#.*/, "#/?show=red"));
  await page.locator(".card.bad").getByText("with a failed step").waitFor();
  expect(faults).toEqual([]);
});

test("a stop shows what is to be judged, then the answer, and Markdown loads and runs nothing", async (context) => {
  const hostile = [
    "Use **bold** and `code`. <img src=x onerror=alert(1)> [run](javascript:alert(1))",
    "![shot](https://example.com/a.png) [docs](https://example.com/docs)",
    "| Input | Output |\n|---|---|\n| none | hello |",
  ].join("\n\n");
  const tests = (...lines: string[]) =>
    [
      'const { test } = require("node:test"), assert = require("node:assert"), lib = require("./lib.js");',
      ...lines,
      "",
    ].join("\n");
  const equal = (name: string, actual: string, expected: string) =>
    `test("${name}", () => assert.equal(${actual}, ${expected}));`;
  const lib = (greeting: string, limit: number, colour: string) =>
    [
      `exports.greeting = "${greeting}";`,
      `exports.limit = ${limit};`,
      `exports.colour = "${colour}";`,
      "",
    ].join(`${"\n".repeat(9)}`);
  const project = createTaskProject({
    files: {
      "lib.js": lib("hi", 1, "red"),
      "lib.test.js": tests(equal("has a limit", "lib.limit", "1"), equal("was never true", "1", "2")),
      "next/lib.txt": lib("hello", 2, "blue"),
      "next/cases.txt": tests(
        equal("has a limit", "lib.limit > 0", "true"),
        equal("was never true", "1", "2"),
        equal("greets <b>warmly</b>", "lib.greeting", '"hello"'),
        equal("adds up", "1 + 1", "2"),
      ),
    },
    config: '[pipeline]\napprovals = ["spec", "plan"]\nvalidation_commands = ["node --test lib.test.js"]',
    roles: {
      complexity_assessor: `if [ $call = 1 ]; then status=blocked claim='Which greeting?'; else\n${answer({ complexity: "simple" })}\nfi`,
      spec_gatherer: answer({
        ...spec,
        body: hostile,
        context: { findings: ["`lib.js` says hi"], relevant_files: ["lib.js"] },
      }),
      planner: planOf([
        subtask("Greet <b>warmly</b>", "cp next/lib.txt lib.js; cp next/cases.txt lib.test.js", [], {
          files: ["lib.js", "lib.test.js"],
        }),
      ]),
      qa_reviewer: answer({
        verdict: "approved",
        summary: hostile,
        issues: [{ severity: "low", title: "Rename `lib`", detail: hostile }],
      }),
    },
  });
  const { page, region, button, show, textOf, verdict, look, faults } = await openTask(context, project);
  await project.run();
  await show(1);
  await region("Status").locator(".question").getByText("Which greeting?").waitFor();
  await look("questions");

  await project.run("--resume");
  await poll(() => textOf("Spec")).toMatch(/Findings\s+lib\.js says hi/);
  expect(await page.locator(".halves section").first().getAttribute("aria-label")).toBe("Spec");
  await look("spec-gate");
  await project.vibe("reject", "1", "--reason", "Say who is greeted");
  await poll(() => textOf("Status")).toMatch(/The spec was rejected.*Say who is greeted/s);
  expect(await textOf("Status")).not.toMatch(/waiting for/i);

  await project.run("--resume");
  await page.getByRole("textbox").fill("That is clear now");
  await button("Approve").click();
  await poll(() => textOf("Status")).toMatch(
    /the plan is waiting.*The spec was approved.*That is clear now/s,
  );
  expect(await region("Plan").locator(".paths code").allTextContents()).toEqual(["lib.js", "lib.test.js"]);
  await look("plan-gate");

  await project.vibe("approve", "1");
  await project.run("--resume");
  await poll(() => textOf("Status")).toContain("raises concerns");
  expect(await verdict()).toBe(`Needs review ${verificationOf(viewOf(project.task)).title}`);
  const lists = await page
    .locator(".tests")
    .evaluateAll((all) => all.map((it) => [it.dataset.kind, it.textContent]));
  expect(lists).toEqual([
    ["concerns", expect.stringMatching(/has a limit.*was never true/s)],
    ["loosened", expect.stringContaining("has a limit")],
    ["already_failing", expect.stringContaining("was never true")],
    ["proved", expect.stringContaining("greets <b>warmly</b>")],
    ["unproved", expect.stringContaining("adds up")],
  ]);
  expect(await page.locator(".tests.good").count()).toBe(0);
  await look("concerns");

  await project.vibe("approve", "1");
  await project.run("--resume");
  await poll(() => textOf("Evidence")).toContain("Concerns, accepted by");
  for (const name of ["Spec", "QA"]) {
    await region(name).getByRole("cell", { name: "hello" }).first().waitFor();
    expect(await region(name).locator("p strong").first().textContent()).toBe("bold");
    expect(await textOf(name)).toContain("<img src=x onerror=alert(1)> [run](javascript:alert(1))");
    const links = await region(name)
      .locator("a")
      .evaluateAll((all) => all.map((it) => it.href));
    expect(new Set(links)).toEqual(new Set(["https://example.com/a.png", "https://example.com/docs"]));
  }
  expect(await page.locator("main :is(img, b, script)").count()).toBe(0);
  await look("accepted");

  // The classes that this change does not have, and a list too long to show at once.
  const check = project.task.read(verifyFile);
  const named = Object.keys(check.tests).map((kind) => [kind, [{ name: `a ${kind} test` }]]);
  const untested = Array.from({ length: 25 }, (_, at) => ({ file: "lib.js", start: at + 1, end: at + 2 }));
  project.task.write(verifyFile, { ...check, tests: Object.fromEntries(named), untested, proof: null });
  await page.reload();
  for (const [kind] of named) await page.locator(`[data-kind=${kind}]`).getByText(`a ${kind} test`).waitFor();
  await button("Show all 25").click();
  await page.locator("[data-kind=untested]").getByText("lib.js:25-26").waitFor();
  expect(faults).toEqual([]);
});

test("a sleeping cut is running, counts its time and is scrolled to, until the reader scrolls", async (context) => {
  const project = createProject();
  const idOf = (number: number) => `migrate-the-billing-module-part-${number}`;
  const plan = (count: number, sleepers: number[], isChain: boolean) =>
    planText(
      Array.from({ length: count }, (_, at) => {
        const sleep = sleepers.includes(at) ? `until [ -e $notes/wake-${at} ]; do sleep 0.2; done; ` : "";
        return cut(
          idOf(at),
          `${sleep}touch ${at}.txt`,
          "true",
          isChain && at > 0 ? { depends_on: [idOf(at - 1)] } : {},
        );
      }),
    );
  writeFiles(project.root, { "chain.toml": plan(30, [5, 7], true), "wide.toml": plan(300, [280], false) });
  const { page, region, button, show, figures, look, faults } = await openTask(context, project);
  const graph = region("Plan").locator(".graph");
  const running = graph.locator(".node.busy");
  const isInView = () =>
    running.evaluate((node) => {
      const [inner, outer] = [node, node.closest(".graph")].map((it) => it.getBoundingClientRect());
      return (
        inner.left >= outer.left &&
        inner.right <= outer.right + 1 &&
        inner.top >= outer.top &&
        inner.bottom <= outer.bottom + 1
      );
    });
  const startUntil = async (sleeper: number, ...args: string[]) => {
    const run = project.startVibe(["dispatch", ...args]);
    await until("the sleeper", () => project.fleet.calls().includes(idOf(sleeper)), 120_000);
    return run;
  };

  const chain = await startUntil(5, "chain.toml");
  await show(1);
  await poll(() => running.innerText()).toMatch(/part-5\s+running · attempt 1 · \d+s/);
  await poll(isInView).toBe(true);
  const [cutTime, active] = [await running.locator(".time").innerText(), (await figures())[2]];
  await poll(() => running.locator(".time").innerText()).not.toBe(cutTime);
  await poll(async () => (await figures())[2]).not.toBe(active);
  expect((await graph.locator("path").getAttribute("d")).match(/M/g)).toHaveLength(29);
  await look("30-cuts");
  await poll(isInView).toBe(true);

  await graph.hover();
  await page.mouse.wheel(-5000, 0);
  await poll(() => graph.evaluate((box) => box.scrollLeft)).toBe(0);
  writeFiles(project.fleet.notes, { "wake-5": "" });
  await poll(() => running.allInnerTexts()).toEqual([expect.stringContaining("part-7")]);
  expect([await graph.evaluate((box) => box.scrollLeft), await page.evaluate(() => scrollY)]).toEqual([0, 0]);
  await button("Go to the running step").click();
  await poll(isInView).toBe(true);
  await project.vibe("cancel", "1", "--wait");
  await chain.done;
  await poll(() => running.count()).toBe(0);

  await startUntil(280, "wide.toml", "--only", idOf(280));
  await show(2);
  await poll(() => running.allInnerTexts()).toEqual([expect.stringContaining("part-280")]);
  expect(await graph.locator(".node").count()).toBe(300);
  await poll(isInView).toBe(true);
  await look("300-cuts");
  await page.setViewportSize(phone);
  await poll(isInView).toBe(true);
  await project.vibe("cancel", "2", "--wait");
  expect(faults).toEqual([]);
});

test("cost is history's, from agents that report a cost, only tokens, or nothing", async (context) => {
  const project = createProject();
  const wake = join(project.fleet.notes, "wake");
  const model = await useRealAgents(project, ({ turn }) =>
    turn > 0
      ? { text: "Finished." }
      : {
          shell: `until [ -e '${wake}' ]; do sleep 0.2; done; touch "$VIBECRAFTED_AGENT.txt"; ${writeReport()}`,
        },
  );
  const planFor = (...agents: string[]) =>
    planText(
      agents.map((agent) => cut(`by-${agent}`, "touch script.txt", `test -f ${agent}.txt`, { agent })),
    );
  writeFiles(project.root, {
    "all.toml": planFor("claude", "codex", "gemini", "script"),
    "codex.toml": planFor("codex"),
  });
  const { region, show, figures, textOf, look, faults } = await openTask(context, project);

  const run = project.startVibe(["dispatch", "all.toml"]);
  await until("the task", () => new TaskStore(project.root).list().length);
  await show(1);
  await poll(() => region("Plan").locator(".node.busy .tool").allInnerTexts()).toEqual([
    expect.stringMatching(/^bash until/i),
  ]);
  await look("tool");
  writeFiles(project.fleet.notes, { wake: "" });
  expect((await run.done).code).toBe(0);
  await poll(() => textOf("Status")).toContain("Ready");
  const cost = await costInHistory(project, "1");
  expect(cost).toMatch(/^≥\$0\.(?!00)/);
  // The model counts 1,050 tokens for each call.
  const tokens = (model.requests.length * 1050).toLocaleString("en");
  expect((await figures()).slice(0, 2)).toEqual([cost, `≥${tokens}`]);
  const cuts = await region("Plan").locator(".node .progress").allInnerTexts();
  expect(cuts.map((text) => /\S*\$.*/.exec(text)?.[0])).toEqual([
    cost.slice(1),
    undefined,
    undefined,
    undefined,
  ]);

  await project.vibe("dispatch", "codex.toml");
  await show(2);
  await poll(async () => (await figures()).slice(0, 2)).toEqual(["unknown", "2,100"]);
  expect(faults).toEqual([]);
});

test("claude's task shows its proof, its cost over two runs, and as a synced copy is read-only", async (context) => {
  const paths = ["package.json", "src/split.js", "test/split.test.js"];
  const project = createProject({
    files: Object.fromEntries(paths.map((path) => [path, fixture(`repository/${path}`)])),
    config: '[pipeline]\nvalidation_commands = ["npm test"]',
  });
  const task = new TaskStore(project.root).create({ title: bugReport.title, description: bugReport.body });
  await useRealAgents(project, nextMove);
  expect((await project.vibe("run", "1", "--agent", "claude")).code).toBe(0);
  const { page, region, show, figures, textOf, verdict, look, faults } = await openTask(context, project);
  await show(1);
  await poll(verdict).toBe(`Passed ${verificationOf(viewOf(task)).title}`);
  expect(await page.locator(".tests.good").innerText()).toContain("test/total.test.js");
  const once = await costInHistory(project, "1");
  expect((await figures())[0]).toBe(once);
  await region("Timeline").getByText("merge").waitFor();
  await region("Tool calls").locator("summary").first().waitFor();
  // The manual's picture.
  await page.setViewportSize({ ...desktop, height: 1112 });
  if (process.env.BOARD_SCREENSHOTS)
    await page.screenshot({ path: join(process.env.BOARD_SCREENSHOTS, "board.png") });
  await look("ready");

  const other = createProject();
  const folder = syncedFolderOf(other.root);
  const at = new Date().toISOString();
  const { id, name, number } = task;
  const entry = {
    id,
    name,
    number,
    updated_at: at,
    has_run: true,
    issue_reference: null,
    pushed_at: at,
    lease: null,
  };
  const facts = { running: false, stage: "open", issue: 1, pull_request: 2, change: null };
  const refs = [{ ref: "refs/vibe/1", commit: "0", problems: [], task: { ...entry, ...facts } }];
  const index = { remote: "origin", repository_url: "https://example.com/acme/bill", at, refs };
  cpSync(task.path, join(folder, "tasks", id), { recursive: true });
  writeFiles(folder, { [syncIndexFile.name]: JSON.stringify(syncIndexFile.toJson(index)) });

  await project.vibe("run", "1", "--agent", "claude", "--until", "spec");
  await poll(() => textOf("Status")).toMatch(/Paused, as asked.*Over 2 runs/s);
  const twice = await costInHistory(project, "1");
  expect([(await figures())[0], twice === once]).toEqual([twice, false]);

  const copy = await openTask(context, other);
  await copy.show(1);
  await poll(() => copy.textOf("Status")).toContain("Read-only");
  const link = copy.region("Status").getByRole("link", { name: "pull request #2" });
  expect(await link.getAttribute("href")).toBe("https://example.com/acme/bill/pull/2");
  expect(await copy.region("Status").getByRole("button").count()).toBe(0);
  expect((await copy.figures())[0]).toBe(once);
  await copy.look("synced");
  expect([...faults, ...copy.faults]).toEqual([]);
});
