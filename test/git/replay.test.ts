import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { replayCommits } from "../../src/git/replay.ts";
import { Repository } from "../../src/git/repository.ts";
import { GIT_ENV } from "../support/github/bare-repository.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";

test("commits are made again without the history below them or a merged base, and a conflict leaves the file as the rewrite has it", async () => {
  const cwd = scratchDirectory();
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=someone", "-c", "user.email=a@example.test", ...args], {
      cwd,
      env: GIT_ENV,
      encoding: "utf8",
    }).trim();
  const commit = (message, files) => {
    writeFiles(cwd, files);
    git("add", "--all");
    git("commit", "--quiet", "--message", message);
    return git("rev-parse", "HEAD");
  };
  git("init", "--quiet", "--initial-branch=main");
  const from = commit("Start", { "a.txt": "1\n", "secret.csv": "x\n" });
  commit("Touch the secret", { "secret.csv": "x\ny\n" });
  commit("Count on", { "a.txt": "2\n" });
  git("checkout", "--quiet", "-b", "base", from);
  const without = commit("Add another secret", { "cards.csv": "x\n" });
  git("checkout", "--quiet", "main");
  git("merge", "--quiet", "--no-edit", "base");
  const tip = git("rev-parse", "HEAD");
  git("checkout", "--quiet", "--orphan", "purged", from);
  rmSync(join(cwd, "secret.csv"));
  const onto = commit("Start again", { "b.txt": "b\n" });

  const { commit: head, leftOut } = await replayCommits(await Repository.open(cwd, { env: GIT_ENV }), {
    from,
    tip,
    onto,
    without,
  });

  expect(leftOut).toEqual(["secret.csv"]);
  expect(git("log", "--format=%an: %s", "--name-status", head).split(/\n+/)).toEqual([
    "someone: Count on",
    "M\ta.txt",
    "someone: Start again",
    "A\ta.txt",
    "A\tb.txt",
  ]);
});
