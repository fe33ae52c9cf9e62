import { expect, test } from "vitest";
import { defaultConfig } from "../../src/config/config.ts";
import { openEventLog } from "../../src/task/events/event-log.ts";
import { TaskStore } from "../../src/task/store.ts";
import { openBoard } from "../support/browser.ts";
import { answer, planOf, subtask } from "../support/fleet.ts";
import { until } from "../support/process.ts";
import { createTaskProject } from "../support/tasks.ts";

const markup = "<img src=x onerror=alert(1)><b>bold</b>";
const roles = {
  // The first launch lasts until it is cancelled.
  complexity_assessor: `[ $call != 1 ] || sleep 100\n${answer({ complexity: "simple" })}`,
  planner: planOf([
    subtask(`Greet ${markup}`, `echo '${markup}' > greeting.txt`, ["cat greeting.txt"]),
    subtask("Say goodbye", "echo bye > bye.txt", ["grep bye bye.txt"]),
  ]),
};

test("a task is run, approved by keyboard and followed live, and its text stays text", async (context) => {
  const project = createTaskProject({
    title: `Task ${markup}`,
    roles,
    config: '[pipeline]\napprovals = ["plan"]',
  });
  const board = await openBoard(context, project);
  const { page, origin, token, region, button, hasFocus, press, faults } = board;
  const inBothSchemes = async (name) => {
    await board.inBothSchemes(name);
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

  // Started elsewhere, so only the pulse can move the card.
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
  const file = region("Changes").locator("summary", { hasText: "greeting.txt" });
  await press(file);
  await button("Ask for a change").waitFor();
  await region("Changes").getByText(`+${markup}`).waitFor();
  expect(await hasFocus(file)).toBe(true);
  expect(project.taskFile("run.json").approvals).toMatchObject([{ approved: true, comment: "Go ahead" }]);

  // A fleet agent reports no tool calls.
  const log = openEventLog(project.task, project.taskFile("run.json").run_id, defaultConfig);
  const call = { role: "coder", subtask: null, tool: "Bash", call: "0123456789ab" };
  const ended = { is_error: false, duration_ms: 5, exit_code: 0, timed_out: false };
  log.append({ type: "tool_called", ...call, input: { command: markup } });
  log.append({
    type: "tool_returned",
    ...call,
    ...ended,
    output: `First\n${"line\n".repeat(50_000)}Last ${markup}`,
  });
  await region("Tool calls").getByText(markup).click();
  await press(button("Load the whole output"));
  const output = await region("Tool calls").getByText(`Last ${markup}`).textContent();
  expect(output).toMatch(/^First\nline\n.*\n\[… 150,0\d\d characters are left out …\]\n.*line\nLast/s);
  expect(output.length).toBeLessThanOrEqual(100_000);
  await region("Tool calls").getByText("This is a part of 250,050 characters.").waitFor();
  await inBothSchemes("task");
  await page.reload();
  await file.waitFor();

  new TaskStore(project.root).create({ title: "Namesake", description: "Shares the number", number: 1 });
  await page.goto(`${origin}/#/`);
  await page.locator(".card", { hasText: "Namesake" }).click();
  await page.getByText("Shares the number").waitFor();
  expect(faults).toEqual([]);
});
