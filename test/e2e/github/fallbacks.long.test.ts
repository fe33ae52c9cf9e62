import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createHosted } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";

const plan = { plan: "plan.toml" };
const files = { "plan.toml": planText([cut("one", "touch one", "test -f one")]) };

test("on pull_request a plan examines the head, and its pull request goes into the head's branch", async () => {
  const hosted = await createHosted({
    files: { "plan.toml": planText([cut("one", "touch one", "test -f feature && test ! -e later")]) },
  });
  const { repo } = hosted;
  repo.commit({ branch: "feature", files: { feature: "new" } });
  repo.commit({ files: { later: "on trunk alone" } });
  const number = repo.openPull({ head: "feature", title: "A feature", by: "colleague" });
  const head = hosted.headOf(number);
  const identity = ["-c", "user.name=GitHub", "-c", "user.email=noreply@example.com"];
  const tree = repo.git("merge-tree", "--write-tree", "trunk", head);
  const ref = `refs/pull/${number}/merge`;
  repo.git(
    "update-ref",
    ref,
    repo.git(...identity, "commit-tree", tree, "-p", "trunk", "-p", head, "-m", "Merge"),
  );
  const run = (publish: string, full_name = repo.fullName, token = repo.workflowToken()) =>
    hosted.action({
      token,
      event: {
        name: "pull_request",
        payload: { pull_request: { number, head: { sha: head, repo: { full_name } } } },
      },
      ref,
      env: { GITHUB_HEAD_REF: "feature" },
      inputs: { ...plan, publish },
    });

  const fork = await run(
    "pr",
    "someone/widgets",
    repo.workflowToken({ permissions: { contents: "read", checks: "write" } }),
  );
  expect(fork.code, fork.log).toBe(0);
  expect(Object.keys(hosted.conclusions(head))).toEqual(["vibe / plan: Test plan"]);
  expect(repo.pulls).toHaveLength(1);

  const own = await run("pr");
  expect(own.code, own.log).toBe(0);
  expect(repo.pulls[1].base.ref).toBe("feature");
  expect(repo.git("ls-tree", "--name-only", hosted.headOf(repo.pulls[1].number))).not.toContain("later");
});

test("a plan's new pull request closes its earlier one, but not one that somebody pushed to", async () => {
  const hosted = await createHosted({ files });
  const { repo } = hosted;
  const run = (name: string) => hosted.action({ inputs: plan, event: { name, payload: {} } });

  const first = await run("schedule");
  expect(first.summary).toContain("CI may not start by itself");
  const second = await run("push");
  expect(
    repo.pulls.map(({ state }) => state),
    second.log,
  ).toEqual(["closed", "open"]);
  expect(repo.comments(1)).toMatchObject([{ body: expect.stringContaining("Superseded by #2") }]);

  repo.commit({ branch: second.outputs.branch, files: { mine: "kept" }, by: "colleague" });
  await run("workflow_dispatch");
  expect(repo.pulls.map(({ state }) => state)).toEqual(["closed", "open", "open"]);
});

test("without contents: write a plan still runs, and shows its findings in a check or else in the log", async () => {
  const finding = { severity: "medium", title: "Thin", detail: "Say more.", file: "README.md", line: 1 };
  const review = JSON.stringify({ verdict: "approved", summary: "Read it.", issues: [finding] });
  const cuts = [
    cut("one", "touch one", "test -f one"),
    cut("look", `answer <<<'${review}'`, "true", { mode: "read", mutation: "forbid" }),
  ];
  const hosted = await createHosted({ files: { "plan.toml": planText(cuts) } });
  const { repo } = hosted;
  const run = (publish: string, checks: string) =>
    hosted.action({
      inputs: { ...plan, publish },
      token: repo.workflowToken({ permissions: { contents: "read", checks } }),
    });

  const readOnly = await run("pr", "read");
  expect(readOnly.code, readOnly.log).toBe(0);
  expect(readOnly.log).toMatch(/::warning title=.*Thin,file=README.md,line=1.*::Say more/);
  expect(readOnly.summary).toMatch(
    /✓ `test -f one`[\s\S]*Say more[\s\S]*contents: write[\s\S]*checks: write/,
  );
  expect(readFileSync(join(readOnly.outputs["artifacts-path"], "change.patch"), "utf8")).toContain("b/one");

  const checked = await run("checks", "write");
  expect(checked.code, checked.log).toBe(0);
  expect(checked.log).not.toContain("Say more");
  expect(Object.keys(hosted.conclusions(repo.git("rev-parse", "trunk")))).toEqual(["vibe / plan: Test plan"]);
  expect(hosted.stateRefs()).toEqual([]);
});

test("a branch rule that refuses the push is named, and a re-run publishes the kept work", async () => {
  const hosted = await createHosted({ files });
  const { repo } = hosted;
  const hooks = hosted.directory;
  const rule =
    "#!/bin/sh\ngrep -q refs/heads/ || exit 0\necho 'Commits must have verified signatures.'\nexit 1\n";
  writeFileSync(join(hooks, "pre-receive"), rule, { mode: 0o755 });
  repo.git("config", "core.hooksPath", hooks);

  const refused = await hosted.action({ inputs: plan });
  expect(refused).toMatchObject({ code: 1, summary: expect.stringContaining("verified signatures") });

  repo.git("config", "--unset", "core.hooksPath");
  repo.rerun(refused.run.id);
  const again = await hosted.action({ inputs: plan, run: { ...refused.run, attempt: 2 } });
  expect(again.code, again.log).toBe(0);
  expect([hosted.fleet.calls(), repo.pulls.length]).toEqual([["one"], 1]);
});

test("without drafts an issue gets an ordinary pull request, with its evidence, in at most 20 writes", async () => {
  const hosted = await createHosted();
  const { repo, github } = hosted;
  repo.settings.drafts = false;
  const { issue, event } = hosted.labelIssue();
  const comments = new Set();
  let isEdited = false;
  github.intercept(() => {
    comments.add(repo.comments(issue)[0]?.body);
    const [pull] = repo.pulls;
    if (!pull || isEdited) return;
    isEdited = true;
    repo.edit(pull.number, { by: "colleague", body: `Above\n${pull.body}\nBelow`.replaceAll("\n", "\r\n") });
  });

  const { code, log, outputs } = await hosted.action({ event });

  expect(code, log).toBe(0);
  const [{ number, body, draft }] = repo.pulls;
  expect(draft).toBe(false);
  expect(body).toMatch(/^Above\r\n<!-- vibe:begin -->\n✅ \*\*Ready for review[\s\S]*\r\nBelow$/);
  expect(body).toContain("| ✅ Add the greeting | ✓ `grep -q hello greeting.txt` | none |");
  expect(body).toContain(`<!-- vibe:issue ${issue} -->`);
  expect(body).toContain(`[Spec](${github.url}/${repo.fullName}/blob/${hosted.headOf(number)}/`);
  expect([...comments].join()).toMatch(/\*\*Plan\*\*[\s\S]*\*\*Build\*\*[\s\S]*\*\*QA\*\*/);
  expect(hosted.fileOf(number, `.vibe/tasks/${outputs.task}/.gitattributes`)).toContain(
    "* linguist-generated",
  );
  expect(hosted.writes().length).toBeLessThanOrEqual(20);
});

test("validate-only annotates each error once", async () => {
  const hosted = await createHosted({
    files: { "plan.toml": planText([cut("one", "true", "true", { depends_no: [] })]) },
  });

  const { code, log } = await hosted.action({ inputs: { ...plan, "validate-only": true } });

  expect([code, log.match(/^::error/gm)?.length]).toEqual([1, 1]);
});
