import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { newRecord } from "../../src/run/run-record.ts";
import { recordStopReason } from "../../src/task/records/status-file.ts";
import { holdRunLock } from "../../src/task/run-lock.ts";
import { TaskStore } from "../../src/task/store.ts";
import { cloneOf } from "../e2e/sync/reader.ts";
import { controlsOf, openBoard, startServer } from "../support/browser.ts";
import { createHosted } from "../support/hosted.ts";
import { createProject } from "../support/project.ts";
import { createTaskProject } from "../support/tasks.ts";

const statusOf = (tab) => tab.locator("header").getByRole("status");
const says = (tab, text) => statusOf(tab).getByText(text, { exact: true }).waitFor();

test("200 tasks are searched, filtered and reached by keyboard, and Back returns to the place", async (context) => {
  const project = createProject();
  const store = new TaskStore(project.root);
  const add = (title, status?, reason?) => {
    const task = store.create({ title, description: "" });
    if (status) task.writeRun({ ...newRecord(task, { current_phase: "build", profile: null }), status });
    if (reason) recordStopReason(task, reason);
    return task;
  };
  onTestFinished(holdRunLock(add("At work", "running")).release);
  add("Broken", "paused", "red");
  add("Unsure", "paused", "questions");
  for (let number = 4; number <= 200; number++)
    add(`Chore ${number} of the ${number % 2 ? "odd" : "even"} kind`);
  const { page, link, region, hasFocus, inBothSchemes, faults } = await openBoard(context, project);
  const card = (text) => page.locator(".card", { hasText: text });
  const titles = () => page.locator(".card strong").allTextContents();
  const shows = (expected) => expect.poll(titles, { timeout: 30_000 }).toEqual(expected);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.goto(link);
  await page.getByText("200 of 200").waitFor();
  expect(await region("Review").locator(".badge").allTextContents()).toEqual([
    "has questions",
    "red verifier",
  ]);

  await keys("Tab", "Tab", "Tab", "Tab");
  expect(await hasFocus(card("At work"))).toBe(true);
  await keys("ArrowRight", "ArrowDown");
  expect(await hasFocus(card("Broken"))).toBe(true);
  await keys("ArrowLeft", "ArrowLeft", "End", "ArrowUp");
  expect(await hasFocus(card("Chore 5 of"))).toBe(true);

  await keys("/");
  await page.keyboard.type("#2");
  await shows(["Broken"]);
  await page.getByRole("searchbox").fill("");
  await page.getByRole("combobox").selectOption("waiting");
  await shows(["Unsure", "Broken"]);
  await inBothSchemes("filtered");
  await page.getByRole("searchbox").fill("QUESTIONS");
  await page.reload();
  await shows(["Unsure"]);
  await page.getByRole("searchbox").fill("nothing like it");
  await page.getByRole("link", { name: "Show all tasks" }).click();
  await page.getByText("200 of 200").waitFor();

  await page.getByRole("searchbox").fill("odd chore");
  expect(page.url()).toMatch(/#\/\?search=odd\+chore$/);
  const ways = [
    () => page.goBack(),
    () => page.getByRole("link", { name: "← Tasks" }).click(),
    () => page.reload().then(() => page.goBack()),
  ];
  for (const [index, goBack] of ways.entries()) {
    const chosen = card(`Chore ${41 + 20 * index} of`);
    await chosen.scrollIntoViewIfNeeded();
    const position = await page.evaluate(() => scrollY);
    expect(position).toBeGreaterThan(1000);
    await chosen.click();
    await region("Actions").waitFor();
    await goBack();
    await page.getByText("98 of 200").waitFor();
    expect([await page.evaluate(() => scrollY), await hasFocus(chosen)]).toEqual([position, true]);
  }

  await project.vibe("task", "add", "An odd chore from a terminal");
  await page.getByText("99 of 201").waitFor({ timeout: 20_000 });
  expect(faults).toEqual([]);
});

test("any number of tabs are connected, no other origin is, and live is only said when true", async (context) => {
  const project = createTaskProject();
  const { page, link, origin, token, server, tabs, faults } = await openBoard(context, project);
  await page.goto(link);
  await says(page, "live");
  const [opened] = await Promise.all([
    tabs.waitForEvent("page"),
    page.locator(".card").click({ modifiers: ["ControlOrMeta"] }),
  ]);
  await controlsOf(opened).button("Run").waitFor();
  for (let count = 0; count < 7; count++) await (await tabs.newPage()).goto(origin);
  const all = tabs.pages();
  project.task.updateTask({ title: "Renamed" });
  for (const tab of all) {
    await tab.getByText("Renamed").waitFor();
    await says(tab, "live");
  }
  for (const tab of all.splice(3)) await tab.close();
  await page.goto(`${origin}/#token=wrong`);
  await page.reload();
  await says(page, "live");
  expect(faults).toEqual([]);

  const sent = [];
  const neighbour = createServer((request, response) => {
    sent.push(request.headers);
    response.setHeader("content-type", "text/html").end("<title>Another program</title>");
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void neighbour.close());
  await once(neighbour, "listening");
  const other = await tabs.newPage();
  await other.goto(`http://127.0.0.1:${neighbour.address().port}/`);
  const heard = await other.evaluate(
    () =>
      new Promise((resolve) => {
        const channel = new BroadcastChannel("token");
        channel.onmessage = ({ data }) => resolve(data);
        channel.postMessage(null);
        setTimeout(resolve, 1500, "nothing");
      }),
  );
  expect(heard).toBe("nothing");
  expect(JSON.stringify([sent, await tabs.storageState()])).not.toContain(token);

  server.child.kill("SIGSTOP");
  await says(page, "not connected").finally(() => server.child.kill("SIGCONT"));
  await says(page, "live");

  server.child.kill("SIGTERM");
  await server.done;
  await page.getByRole("alert").getByText("does not answer").waitFor();
  project.task.updateTask({ title: "Changed meanwhile" });
  const next = await startServer(project, new URL(origin).port);
  await page.getByRole("alert").getByText("Open the link").waitFor();
  expect(await statusOf(page).textContent()).toBe("not connected");
  await other.goto(next.link);
  for (const tab of all) {
    await tab.getByText("Changed meanwhile").waitFor();
    await says(tab, "live");
    expect(await tab.getByRole("alert").count()).toBe(0);
  }
});

test("an open board notices a sync, and shows the team's task as read-only", async (context) => {
  const hosted = await createHosted();
  const project = await cloneOf(hosted);
  new TaskStore(project.root).create({ title: "My own", description: "" });
  await hosted.action({ event: hosted.labelIssue().event });
  const { page, link, origin, token, tabs, region, faults } = await openBoard(context, project);
  await page.goto(link);
  await page.getByText("1 of 1").waitFor();
  await tabs.clock.setFixedTime(Date.now());

  await project.json("sync");
  await page.locator(".card", { hasText: "read-only, synced" }).click();
  await region("Actions").getByText("/vibe fix").waitFor();
  expect(await region("Actions").getByRole("button").count()).toBe(0);
  await region("Changes").getByText("greeting.txt").click();
  await region("Changes").getByText("+hello").waitFor();

  const id = page.url().split("/").at(-1);
  const call = (path, body?) =>
    fetch(`${origin}/api${path}`, {
      headers: { authorization: `Bearer ${token}` },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
  const reads = ["/history?all", `/history/${id}`, `/events?task=${id}`];
  for (const path of reads) expect(await (await call(path)).text(), path).toContain(id);
  expect(await (await call(`/tasks/${id}/changes`)).text()).toContain("+hello");
  expect(await (await call(`/tasks/${id}/events`)).text()).toContain("run_started");
  for (const route of ["run", "cancel", "approve", "reject", "moves"]) {
    const refused = await call(`/tasks/${id}/${route}`, { reason: "No", move: "approve" });
    expect([refused.status, (await refused.json()).error]).toEqual([
      409,
      expect.stringContaining("read-only"),
    ]);
  }
  expect(faults).toEqual([]);
});
