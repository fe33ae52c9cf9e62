import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Repository, vibeIdentity } from "../../../src/git/repository.ts";
import { recordsRefOf, treeWithRecords } from "../../../src/github/branch/records.ts";
import { shownCommitOf } from "../../../src/github/publish/shown-commit.ts";
import { viewOf } from "../../../src/task/view.ts";
import { answer } from "../../support/fleet.ts";
import { changesRequested, createTaskProject } from "../../support/tasks.ts";

test("a branch gets eight documents, which are enough for history and recall after any kind of merge", async () => {
  const lesson = "Greetings live in text files";
  const approval = answer({ verdict: "approved", summary: "R1 is met.", lessons: [lesson] });
  const { scratch, root, env, task, run, git, commit, vibe, startVibe } = createTaskProject({
    config: '[pipeline]\napprovals = ["plan"]\n[github]\nbranch_prefix = "bots/ai-"',
    roles: {
      qa_reviewer: `if [ $call = 1 ]; then\n${changesRequested()}\nelse\n${approval}\nfi`,
      qa_fixer: "echo please > manners.txt",
    },
  });
  const project = await Repository.open(root, { env, identity: vibeIdentity });
  const folder = `.vibe/tasks/${task.name}`;
  const filesOf = (tree: string) => git("ls-tree", "-r", "--name-only", `${tree}:${folder}`).split("\n");
  const always = [".gitattributes", "milestones.jsonl", "plan.md", "spec.md", "summary.json", "task.json"];

  await run();
  const branch = `bots/ai-greet-the-user-${task.id.slice(0, 8)}`;
  expect(task.readTask().branch).toBe(branch);
  const draft = git(
    "commit-tree",
    await treeWithRecords(project, task, "main", "documents"),
    "-p",
    "main",
    "-m",
    "Plan",
  );
  expect(filesOf(draft)).toEqual([...always, "plan.json", "spec.json"].sort());

  await vibe("approve", "1");
  if (task.readTask().status !== "ready") await run("--resume");
  const tree = await treeWithRecords(project, task, branch, "documents");
  expect(filesOf(tree)).toEqual([...always, "qa_report_2.md", "verify.md"].sort());
  expect(
    git("diff", "--numstat", branch, tree)
      .split("\n")
      .reduce((sum, row) => sum + Number.parseInt(row, 10), 0),
  ).toBeLessThan(200);
  // Neither what an earlier publish left, nor a line that is no milestone, changes the tree.
  const all = await treeWithRecords(project, task, branch, "all");
  appendFileSync(
    join(task.path, "events.jsonl"),
    '{"at":"2030-01-01T00:00:00Z","event":{"type":"log","message":"merged"}}\n',
  );
  for (const tip of [tree, all]) expect(await treeWithRecords(project, task, tip, "documents")).toBe(tree);
  expect(await treeWithRecords(project, task, tree, "none")).toBe(git("rev-parse", `${branch}^{tree}`));

  const records = git("commit-tree", all, "-m", "Records");
  const linksOn = async (shown: string, commit = records) => {
    const view = { ...viewOf(task), branch: { records: commit } };
    const { links } = await shownCommitOf(shown, { github: { url: "" }, project, view });
    return ["spec.md", "qa_report_1.md", "absent.md"].map((file) => links(file)?.split("/")[2]);
  };
  const unfetched = "1".repeat(40);
  expect(await linksOn(tree)).toEqual([tree, records, undefined]);
  expect(await linksOn(branch)).toEqual([records, records, undefined]);
  expect(await linksOn(branch, unfetched)).toEqual([unfetched, unfetched, undefined]);

  const firstRound = git(
    "commit-tree",
    await treeWithRecords(project, task, `${branch}^`, "documents"),
    "-p",
    draft,
    "-m",
    "Greet",
  );
  task.updateTask({});
  const lastTree = await treeWithRecords(project, task, branch, "documents");
  const head = git("commit-tree", lastTree, "-p", firstRound, "-m", "Be polite");
  const historyIn = async (cwd: string) =>
    JSON.parse((await startVibe(["history", "1", "--json"], { cwd }).done).stdout);
  const { runs, totals, last_qa, cost } = await historyIn(root);
  expect(last_qa).toMatchObject({ round: 2, verdict: "approved" });
  const merges = {
    rebase: head,
    squash: git("commit-tree", lastTree, "-p", "main", "-m", "Greet (#2)"),
    merge: git("commit-tree", lastTree, "-p", "main", "-p", head, "-m", "Merge pull request #2"),
  };
  for (const [name, merged] of Object.entries(merges)) {
    git("branch", name, merged);
    git("clone", "--quiet", "--single-branch", "--branch", name, `file://${root}`, join(scratch, name));
    expect(await historyIn(join(scratch, name)), name).toMatchObject({
      ...{ runs, totals, last_qa, cost, errors: [] },
      task: { status: "done" },
      changed_files: { approximate: false, files: [{ path: "greeting.txt" }, { path: "manners.txt" }] },
    });
  }

  const cwd = join(scratch, "squash");
  const inClone = async (...args: string[]) => (await startVibe(args, { cwd }).done).stdout;
  expect(await inClone("task", "list", "--all")).toMatch(/1 +done/);
  expect(await inClone("task", "show", "1")).toMatch(
    new RegExp(
      `Status: +done.*${recordsRefOf(task)}.*greeting.txt says hello.*Add the greeting.*R1 is met`,
      "s",
    ),
  );
  expect(await inClone("memory", "list", "--query", "greetings")).toContain(lesson);
  expect(await inClone("events", "1")).toMatch(/finished/);

  // On its own branch a task is not merged yet, whatever the prefix.
  git("-C", cwd, "branch", "main", "HEAD^");
  git("-C", cwd, "switch", "--quiet", "--create", branch);
  expect(await inClone("task", "list")).toMatch(/1 +ready/);

  commit({ ".vibe/.gitignore": "events.jsonl\nmemory/\n" });
  const sparing = await treeWithRecords(project, task, branch, "documents");
  expect(filesOf(sparing)).not.toContain("milestones.jsonl");
  expect(git("show", `${sparing}:${folder}/summary.json`)).not.toContain(lesson);

  await vibe("task", "discard", "1", "--yes");
  expect(git("branch", "--list", "bots/*")).toBe("");
});
