import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { mergeCommits } from "../../src/git/merge.ts";
import { Repository } from "../../src/git/repository.ts";
import { createProject } from "../support/project.ts";

test("a merge of more commits than one group holds loses none, and finds a conflict between groups", async () => {
  const { root, env, git } = createProject();
  const paths = [...Array.from({ length: 33 }, (_, index) => `file-${index}`), "file-0"];
  const commits = paths.map(
    (path, index) =>
      `commit refs/heads/c${index}\ncommitter m <m@example.com> 1 +0000\ndata 0\nfrom refs/heads/main^0\nM 644 inline ${path}\ndata <<END\n${index}\nEND\n`,
  );
  execFileSync("git", ["fast-import", "--quiet"], { cwd: root, env, input: commits.join("") });
  const tips = git("rev-parse", ...paths.map((_, index) => `c${index}`)).split("\n");
  const project = await Repository.open(root, { env });

  const { commit } = await mergeCommits(project, tips.slice(0, -1), "Merge");
  expect(git("diff", "--name-only", "main", commit).split("\n")).toEqual(paths.slice(0, -1).sort());
  expect(await mergeCommits(project, tips, "Merge")).toEqual({ conflicts: ["file-0"] });
});
