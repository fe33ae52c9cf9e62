import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TaskStore } from "../../../src/task/store.ts";
import { freePort } from "../../support/app.ts";
import { createProject } from "../../support/project.ts";

const time = "2026-01-31T09:00:00Z";
const idOf = (number: number) => `${String(number).padStart(8, "0")}-0000-4000-8000-000000000000`;
const stateOf = (state: object) => JSON.stringify({ schema: "vibe.state.v1", ...state });
const taskOf = (number: number, more = {}) =>
  JSON.stringify({
    ...{ id: idOf(number), title: "Task", description: "", status: "backlog" },
    source: { kind: "issue", provider: "github", reference: `acme/widgets#${number}` },
    ...{ created_at: time, updated_at: time, ...more },
  });

/** A project whose origin is a bare repository beside it, into which refs are written by hand. */
function withOrigin() {
  const project = createProject();
  const bare = join(project.scratch, "origin.git");
  project.git("init", "--quiet", "--bare", bare);
  project.git("remote", "add", "origin", bare);
  const git = (args: string[], input: string | Buffer = "") =>
    execFileSync("git", ["-c", "user.name=vibe", "-c", "user.email=vibe@example.com", ...args], {
      ...{ cwd: bare, env: project.env, input, encoding: "utf8" },
    }).trim();
  const write = (type: string, bytes: string | Buffer) =>
    git(["hash-object", "-w", "--literally", "--stdin", "-t", type], bytes);
  const file = (name: string, text: string | Buffer, mode = "100644") => [mode, name, write("blob", text)];
  const tree = (entries: string[][]) =>
    write(
      "tree",
      Buffer.concat(
        entries.flatMap(([mode, name, id]) => [Buffer.from(`${mode} ${name}\0`), Buffer.from(id, "hex")]),
      ),
    );
  const folder = (name: string, entries: string[][]) => ["40000", name, tree(entries)];
  const put = (number: number, entries = [file("task.json", taskOf(number))], state = {}) => {
    const name = `00${number}-task`;
    const tasks = folder(".vibe", [folder("tasks", [folder(name, entries)])]);
    const root = tree([tasks, file("state.json", stateOf({ task: name, ...state }))]);
    git(["update-ref", `refs/vibe/issues/${number}`, git(["commit-tree", root, "-m", "vibe: state"])]);
  };
  const sync = async () => {
    const { code, stdout, stderr } = await project.vibe("sync", "--json");
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  const shown = () => new TaskStore(project.root).withSynced().shown;
  return { ...project, origin: { git, file, folder, put }, sync, shown };
}

test("odd paths, links, and huge or damaged files cost no other task, and nothing lands outside", async () => {
  const { origin, sync, shown, scratch, vibe, git } = withOrigin();
  const { file, folder, put } = origin;
  const outside = join(scratch, "outside");
  mkdirSync(outside);
  const up = (levels: number): string[] => (levels ? folder("..", [up(levels - 1)]) : file("escaped", "x"));
  const wide = (levels: number): string[][] => {
    const [mode, , id] = levels ? folder("x", wide(levels - 1)) : file("x", "x");
    return Array.from({ length: 500 }, (_, index) => [mode, `n${index}`, id]);
  };
  put(1);
  put(2, [
    file("task.json", taskOf(2)),
    ...[
      up(2),
      file("../escaped", "x"),
      file("link", outside, "120000"),
      folder("link", [file("escaped", "x")]),
    ],
    ...[file("spec.json", Buffer.alloc(17 * 2 ** 20)), file("twice", "x"), folder("twice", [file("a", "x")])],
  ]);
  put(3, [file("task.json", "{")]);
  put(4, [file("task.json", taskOf(4)), file("run.json", "[]"), file("events.jsonl", "\0\xff{\n")]);
  put(5, [file("task.json", taskOf(5, { id: "../../escaped" }))]);
  put(6, undefined, { schema: "vibe.state.v2" });
  put(7, [file("task.json", taskOf(7)), ...wide(3)]);
  put(8, undefined, { tip: "f".repeat(40), base_branch: "a b:refs/heads/main\n*" });
  origin.git(["update-ref", "refs/vibe/issues/9", file("x", "no commit")[2]]);
  const before = git("for-each-ref", "refs/heads");

  const { warnings } = await sync();

  expect(shown().map(({ number }) => number)).toEqual([1, 2, 4, 7, 8]);
  for (const warning of [
    /issues\/2: "\.\." was left out/,
    /issues\/2: "link" was left out: it is not a plain file/,
    /issues\/2: "spec.json" was left out: it is too large/,
    /issues\/3 is not shown: task.json: not valid JSON/,
    /issues\/4: run.json/,
    /issues\/5 is not shown: task.json: id/,
    /issues\/6 is not shown: state.json has the schema vibe.state.v2/,
    /issues\/7: .* over the limit/,
    /issues\/9 is not shown/,
  ])
    expect(warnings.join("\n")).toMatch(warning);
  const escaped = readdirSync(scratch, { recursive: true }).filter((path) => path.endsWith("escaped"));
  expect(escaped.filter((path) => !/vibe-synced\/(copies|tasks)\/[\w-]+\/link\/escaped$/.test(path))).toEqual(
    [],
  );
  expect([readdirSync(outside), git("status", "--porcelain"), git("for-each-ref", "refs/heads")]).toEqual([
    [],
    "",
    before,
  ]);
  for (const command of [["task", "list", "--all"], ["history", "--all"], ["events"]])
    expect(await vibe(...command), command[0]).toMatchObject({ code: 0 });
});

test("many refs take as few git calls as two, and syncs that overlap or were killed end the same", async () => {
  const { origin, sync, shown, scratch, root, startVibe, git } = withOrigin();
  const calls = async () => {
    const log = join(scratch, `trace-${Math.random()}`);
    expect(await startVibe(["sync"], { env: { GIT_TRACE: log } }).done).toMatchObject({ code: 0 });
    return readFileSync(log, "utf8").match(
      /built-in: git (fetch|cat-file|for-each-ref|ls-|config|rev-parse|update-ref)/g,
    ).length;
  };
  expect(await sync()).toMatchObject({ tasks: 0 });
  for (const number of [1, 2]) origin.put(number);
  const few = await calls();
  for (let number = 3; number <= 30; number++) origin.put(number);
  expect(await calls()).toBe(few);
  expect(await calls()).toBe(4);

  // What a kill leaves: a ref's lock, a half-written copy, and a fetched ref that was never read.
  const synced = join(root, ".git/vibe-synced");
  const [first] = shown();
  for (const number of [1, 2])
    origin.put(number, [origin.file("task.json", taskOf(number, { title: "New" }))]);
  git("fetch", "--quiet", "origin", "+refs/vibe/issues/2:refs/vibe-synced/issues/2");
  writeFileSync(join(root, ".git/refs/vibe-synced/issues/1.lock"), "");
  mkdirSync(join(synced, "copies/.half.tmp"));
  origin.git(["update-ref", "-d", "refs/vibe/issues/30"]);
  const results = await Promise.all([sync(), sync(), sync()]);
  expect(results.map(({ tasks, updated, removed }) => [tasks, updated, removed]).sort()).toEqual([
    [29, 0, 0],
    [29, 0, 0],
    [29, 2, 1],
  ]);
  expect([first.readTask().title, readdirSync(join(synced, "copies")).length]).toEqual(["New", 29]);

  writeFileSync(join(synced, "index.json"), "{");
  expect(shown()).toEqual([]);
  expect(await sync()).toMatchObject({ tasks: 29, warnings: [] });
  git("worktree", "add", "--quiet", join(scratch, "linked"));
  expect(new TaskStore(join(scratch, "linked")).withSynced().shown).toHaveLength(29);
  expect(existsSync(join(root, ".vibe/.gitignore"))).toBe(false);
});

test("a lease counts as of the sync, and a failed sync says why and keeps the last", async () => {
  const { origin, sync, shown, vibe, git } = withOrigin();
  const held = (minutes: number, due = true) => ({
    due,
    lease: {
      nonce: "n",
      expires_at: new Date(Date.now() + minutes * 60_000).toISOString(),
      workflow_run: null,
    },
  });
  for (const [index, state] of [held(30), held(-1), held(30, false)].entries())
    origin.put(index + 1, undefined, state);
  expect(await sync()).toMatchObject({ running: 1 });
  expect(shown().map(({ synced }) => synced.running)).toEqual([true, false, false]);

  git("remote", "set-url", "origin", `http://name:secret@127.0.0.1:${await freePort()}/acme/widgets.git`);
  const offline = await vibe("sync");
  expect(offline).toMatchObject({ code: 1, stderr: expect.stringContaining("Cannot reach origin") });
  expect(offline.stderr).not.toContain("secret");
  expect((await vibe("sync", "--remote", "upstream")).stderr).toContain("Name one with --remote: origin");
  git("remote", "remove", "origin");
  expect(JSON.parse((await vibe("sync", "--json")).stdout).error).toContain("git remote add origin");
  expect(shown()).toHaveLength(3);
});
