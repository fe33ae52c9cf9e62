import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { watchTrackedFiles } from "../../src/checkout/tracked-files.ts";
import { writeFiles } from "../support/scratch.ts";
import { sandboxedProject } from "./sandboxed-project.ts";

const files = {
  "src/a.txt": "one\n",
  "lock.txt": "old\n",
  "run.bat": "a\nb\n",
  "id.txt": "$Id$\n",
  ".gitattributes": "*.bat eol=crlf\nid.txt ident\n",
  ".vibe/tasks/001/spec.md": "Spec",
};

test("what a command does to tracked files is reported and undone", async () => {
  const { open, root, base } = await sandboxedProject(files);
  writeFiles(root, { "outside/a.txt": "theirs" });
  const { checkout, run } = await open({ isForEvidence: true });
  await run("echo new > lock.txt");
  const tracked = await watchTrackedFiles(checkout);
  expect(tracked.changedBySetup).toEqual(["lock.txt"]);
  const look =
    "cat src/a.txt lock.txt id.txt; od -c run.bat; git rev-parse HEAD; git diff --cached --name-only";
  const afterSetup = await run(look);
  expect(afterSetup).toContain(base.commit);

  for (const [script, changed] of [
    ["touch untracked src/a.txt; cp run.bat x; mv x run.bat", []],
    ["echo two > src/a.txt; git commit -qam Hide", ["src/a.txt"]],
    ["cp -p src/a.txt x; echo two > src/a.txt; touch -r x src/a.txt", ["src/a.txt"]],
    ["git update-index --assume-unchanged src/a.txt; echo two > src/a.txt", ["src/a.txt"]],
    ["git checkout -q lock.txt; rm id.txt; echo >> run.bat", ["id.txt", "lock.txt", "run.bat"]],
    ["chmod +x src/a.txt; rm lock.txt; mkfifo lock.txt", ["lock.txt", "src/a.txt"]],
    [`rm -r src; ln -s '${root}/outside' src`, ["src/a.txt"]],
  ]) {
    await run(script);
    expect(await tracked.restore(), script).toEqual(changed);
    expect(await run(look), script).toBe(afterSetup);
  }
  expect(await tracked.restore()).toEqual([]);
  expect(readdirSync(join(root, "outside"))).toEqual(["a.txt"]);
  expect(readFileSync(join(root, "outside/a.txt"), "utf8")).toBe("theirs");
});

test("the files switch to another tree and back, each time with a later date", async () => {
  const { open, commit, git } = await sandboxedProject(files);
  git("rm", "--quiet", "lock.txt");
  const other = commit({ "src/a.txt": "two\n", "new/b.txt": "b", "run.bat": "c\n" });
  const { checkout, path, run } = await open({ isForEvidence: true });
  const tracked = await watchTrackedFiles(checkout);
  const read = (name: string) => existsSync(join(path, name)) && readFileSync(join(path, name), "utf8");
  const state = () => ["src/a.txt", "new/b.txt", "lock.txt", "run.bat"].map(read);
  const second = (name: string) => Math.floor(statSync(join(path, name)).mtimeMs / 1000);
  const [first, untouched] = [second("src/a.txt"), statSync(join(path, "id.txt")).mtimeMs];

  await tracked.switchTo(git("rev-parse", `${other}^{tree}`));
  const switched = second("src/a.txt");
  await run("echo more >> new/b.txt");
  expect(await tracked.restore()).toEqual(["new/b.txt"]);
  expect(state()).toEqual(["two\n", "b", false, "c\r\n"]);

  await tracked.switchBack();
  expect(state()).toEqual(["one\n", false, "old\n", "a\r\nb\r\n"]);
  expect(await run("test ! -e new; test ! -e .vibe/tasks; git status --porcelain")).toBe("");
  expect(await tracked.restore()).toEqual([]);
  expect([first < switched, switched < second("src/a.txt")]).toEqual([true, true]);
  expect(statSync(join(path, "id.txt")).mtimeMs).toBe(untouched);
});
