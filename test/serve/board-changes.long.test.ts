import { chmodSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { defaultConfig } from "../../src/config/config.ts";
import { newRecord } from "../../src/run/run-record.ts";
import { openEventLog } from "../../src/task/events/event-log.ts";
import { openBoard } from "../support/browser.ts";
import { writeFiles } from "../support/scratch.ts";
import { createTaskProject } from "../support/tasks.ts";

const numbered = (count, word) => Array.from({ length: count }, (_, at) => `${word} ${at}\n`).join("");
const oddName = ':(top)a*b \t"é"\n#&?.txt';
const many = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`many/${at}.txt`, `File ${at}\n`]));

test("every changed file is listed with its counts, and its diff loads on demand", async (context) => {
  const project = createTaskProject({
    files: {
      ".gitattributes": "*.lock -diff\n",
      "query.sql": "-- a comment\n@@ -1 +1 @@\n\nkept\nlast\n",
      "old-name.txt": numbered(20, "moved"),
      "gone.txt": "one\ntwo\n",
      "run.sh": "true\n",
      "deps.lock": "a\n",
      pointer: "a file\n",
    },
  });
  const { root, git, task } = project;
  git("switch", "--quiet", "--create", "vibe/work");
  git("mv", "old-name.txt", "new-name.txt");
  for (const name of ["gone.txt", "pointer"]) rmSync(join(root, name));
  symlinkSync("run.sh", join(root, "pointer"));
  chmodSync(join(root, "run.sh"), 0o755);
  writeFiles(root, {
    ...many,
    "big.txt": numbered(60_000, "a line of a large file"),
    "one-line.js": `start${"x".repeat(990_000)}end\n`,
    "logo.png": "\x89PNG\0\0",
    "query.sql": "++ more\n@@ -1 +1 @@\n\nkept\nlast",
    "deps.lock": "b\n",
    "empty.txt": "",
    [oddName]: "odd\n",
  });
  git("add", "--all", "--", ".", ":!.vibe");
  git("update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},vendor`);
  git("commit", "--quiet", "--message", "Work");
  const commit = git("rev-parse", "HEAD");
  git("switch", "--quiet", "main");
  const record = { ...newRecord(task, { current_phase: "merge", profile: null }), status: "finished" };
  task.writeRun(record);
  task.updateTask({ status: "ready", branch: "vibe/work" });
  const log = openEventLog(task, record.run_id, defaultConfig);
  log.append({ type: "run_started", task: task.id });
  log.append({ type: "committed", subtask: null, commit, message: "Work", files: [] });

  const { page, link, region, button, inBothSchemes, faults } = await openBoard(context, project);
  const changes = region("Changes");
  const loaded = [];
  page.on("request", (request) => request.url().includes("/diff?") && loaded.push(request.url()));
  const listed = async () => {
    await changes.getByText("312 files, +60307 −6").waitFor();
    const lines = await changes
      .locator("summary")
      .evaluateAll((all) =>
        all.map((line) => [...line.children].map((part) => part.textContent).join(" | ")),
      );
    return lines.filter((line) => !line.startsWith("many/"));
  };
  const open = async (name) => {
    const fold = changes.locator("details", { has: page.locator("summary", { hasText: name }) });
    await fold.locator("summary").click();
    await fold.locator("pre, p:not(:text('Loading'))").waitFor();
    return fold;
  };
  const linesOf = async (name) =>
    (await open(name))
      .locator("pre span, p")
      .evaluateAll((all) => all.map((line) => `${line.className}:${line.textContent.trimEnd()}`));
  await page.goto(link);
  await page.locator(".card").click();

  const files = [
    ':(top)a*b \\t"é"\\n#&?.txt | added | +1 −0',
    "big.txt | added | +60000 −0",
    "deps.lock | +1 −1",
    "empty.txt | added | +0 −0",
    "gone.txt | deleted | +0 −2",
    "logo.png | added | binary",
    "old-name.txt → new-name.txt | renamed | +0 −0",
    "one-line.js | added | +1 −0",
    "pointer | was a file, is a link | +1 −1",
    "query.sql | +2 −2",
    "run.sh | made executable | +0 −0",
    "vendor | added | submodule | +1 −0",
  ];
  expect(await listed()).toEqual(files);
  expect(loaded).toEqual([]);
  expect(await linesOf("query.sql")).toEqual([
    "busy:@@ -1,5 +1,5 @@",
    "bad:--- a comment",
    "good:+++ more",
    ": @@ -1 +1 @@",
    ":",
    ": kept",
    "bad:-last",
    "good:+last",
    "quiet:\\ No newline at end of file",
  ]);
  await inBothSchemes("changes");
  for (const [name, last] of [
    ["(top)", "good:+odd"],
    ["deps.lock", "good:+b"],
    ["gone.txt", "bad:-two"],
    ["empty.txt", "quiet:An empty file."],
    ["logo.png", "quiet:A binary file of 7 bytes."],
    ["new-name.txt", "quiet:Its content is the same."],
    ["vendor", `quiet:From nothing to commit ${"1".repeat(40)}.`],
    ["one-line.js", expect.stringMatching(/^good:\+startx+ \[… 985008 characters are left out …\] x+end$/)],
  ])
    expect((await linesOf(name)).at(-1), name).toEqual(last);
  const big = await open("big.txt");
  await button("Show more (58,001 lines left)").click();
  await button("Show more (56,001 lines left)").waitFor();
  expect(await big.locator("pre span").last().textContent()).toBe("+a line of a large file 3998\n");

  // With its branch gone, the task's commits tell; once it is merged, the merge does.
  git("branch", "--delete", "--force", "vibe/work");
  await page.reload();
  expect(await listed()).toEqual(files);
  git("merge", "--quiet", "--squash", commit);
  git("add", ".vibe/tasks");
  git("commit", "--quiet", "--message", "Squashed");
  git("reflog", "expire", "--expire=now", "--all");
  git("prune");
  await button("Ask for a change").waitFor({ state: "detached" });
  await page.reload();
  expect(await listed()).toEqual(files);
  expect(await region("Actions").getByRole("button").count()).toBe(0);
  expect(faults).toEqual([]);
});
