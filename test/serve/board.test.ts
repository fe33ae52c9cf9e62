import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { defaultConfig } from "../../src/config/config.ts";
import { openEventLog } from "../../src/task/events/event-log.ts";
import { TaskStore } from "../../src/task/store.ts";
import { answer, planOf, subtask } from "../support/fleet.ts";
import { until } from "../support/process.ts";
import { createTaskProject } from "../support/tasks.ts";
import { requireTool } from "../support/tools.ts";

const markup = "<img src=x onerror=alert(1)><b>bold</b>";
const roles = {
  // The first launch lasts until it is cancelled.
  complexity_assessor: `[ $call != 1 ] || sleep 100\n${answer({ complexity: "simple" })}`,
  planner: planOf([
    subtask(`Greet ${markup}`, `echo '${markup}' > greeting.txt`, ["cat greeting.txt"]),
    subtask("Say goodbye", "echo bye > bye.txt", ["grep bye bye.txt"]),
  ]),
  qa_reviewer: answer({
    verdict: "approved",
    summary: "R1 is met.",
    issues: [{ severity: "low", title: `Finding ${markup}`, detail: markup }],
  }),
};

test("a task is run, approved by keyboard and followed live, and its text stays text", async (context) => {
  const executablePath = requireTool(context, "chromium", "the board is not tested");
  const project = createTaskProject({
    title: `Task ${markup}`,
    roles,
    config: '[pipeline]\napprovals = ["plan"]',
  });
  const server = project.startVibe(["serve", "--port", "0", "--json"]);
  const browser = await chromium.launch({
    executablePath,
    // No name resolves, so Chromium's own services can reach nothing.
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--disable-background-networking",
      "--disable-component-update",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
  onTestFinished(() => browser.close());
  const { url, token } = JSON.parse(await until("the server", () => /\{.*\}/s.exec(server.output())?.[0]));
  const { origin } = new URL(url);
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content.Security/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
  const region = (name) => page.getByRole("region", { name, exact: true });
  const button = (name) => page.getByRole("button", { name });
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
  const press = async (locator) => {
    await locator.waitFor();
    await until(
      "Tab to reach it",
      async () => (await hasFocus(locator)) || page.keyboard.press("Tab"),
      10_000,
    );
    await page.keyboard.press("Enter");
  };
  /** BOARD_SCREENSHOTS names a folder for pictures to look at. */
  const inBothSchemes = async (name) => {
    const backgrounds = new Set();
    const folder = process.env.BOARD_SCREENSHOTS;
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      backgrounds.add(await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor));
      if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), fullPage: true });
    }
    expect(backgrounds.size).toBe(2);
    expect(await page.locator("img, b").count()).toBe(0);
  };

  await page.goto(origin);
  expect(await page.getByRole("alert").textContent()).toContain("Open the link");
  await page.goto(`${origin}/#token=${token}`);
  await region("Backlog").getByText(`Task ${markup}`).waitFor();
  expect(page.url()).not.toContain(token);

  await press(page.locator(".card"));
  await press(button("Run"));
  await until("the first agent", () => project.fleet.calls().length);
  await press(button("Cancel"));
  await button("Resume").waitFor();
  await page.goBack();
  await region("Stopped").getByText("cancelled").waitFor();

  // Started elsewhere, so only the stream can move the card.
  await page.locator(".card").focus();
  await project.run("--resume");
  await page.getByText("plan needs approval").waitFor();
  expect(await hasFocus(page.locator(".card"))).toBe(true);
  await inBothSchemes("tasks");

  await page.keyboard.press("Enter");
  await press(button("Reject"));
  expect(await region("Actions").getByRole("alert").textContent()).toContain("reason");
  await page.getByRole("textbox").fill("Go ahead");
  await inBothSchemes("gate");
  await press(button("Approve"));
  await press(button("Resume"));
  await button("Resume").waitFor({ state: "detached" });
  await press(region("Changes").locator("summary"));
  await region("QA").getByText(`Finding ${markup}`).waitFor();
  await button("Cancel").waitFor({ state: "detached" });
  await region("Changes").getByText(`+${markup}`).waitFor();
  expect(await hasFocus(region("Changes").locator("summary"))).toBe(true);
  expect(project.taskFile("run.json").approvals).toMatchObject([{ approved: true, comment: "Go ahead" }]);

  await region("Verifiers").getByText("cat greeting.txt").click();
  expect(await region("Verifiers").locator("pre").textContent()).toContain(markup);
  expect(await region("Plan").locator("svg strong").allTextContents()).toEqual([
    `Greet ${markup}`,
    "Say goodbye",
  ]);
  expect(await region("Timeline").textContent()).toMatch(/plan.*build.*Say goodbye.*qa/);
  expect(await region("Plan").locator("svg path").count()).toBe(1);

  // A fleet agent reports no tool calls and no cost.
  const log = openEventLog(project.task, project.taskFile("run.json").run_id, defaultConfig);
  const call = { role: "coder", subtask: null, tool: "Bash", call: "0123456789ab" };
  const ended = { is_error: false, duration_ms: 5, exit_code: 0, timed_out: false };
  log.append({ type: "tool_called", ...call, input: { command: markup } });
  log.append({ type: "tool_returned", ...call, ...ended, output: `${"line\n".repeat(50)}Last ${markup}` });
  log.append({ type: "cost_reported", role: "coder", subtask: null, usd: 1.25 });
  await page.getByText("$1.25").waitFor();
  await region("Tool calls").getByText(markup).click();
  await press(button("Load the whole output"));
  await region("Tool calls").getByText(`Last ${markup}`).waitFor();
  await inBothSchemes("task");
  await page.reload();
  await region("Spec").getByText("greeting.txt says hello").waitFor();

  new TaskStore(project.root).create({ title: "Namesake", description: "Shares the number", number: 1 });
  await page.goto(`${origin}/#/`);
  await page.locator(".card", { hasText: "Namesake" }).click();
  await page.getByText("Shares the number").waitFor();
  expect(faults).toEqual([]);
});
