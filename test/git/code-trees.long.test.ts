import { expect, test } from "vitest";
import { codeTreesOf } from "../../src/git/code-trees.ts";
import { Repository } from "../../src/git/repository.ts";
import { codeTree } from "../../src/git/trees.ts";
import { createProject } from "../support/project.ts";

test("the code of many commits at once is that of each alone", async () => {
  const { root, env, git, commit } = createProject();
  const commits = [commit({ "é\nx": "odd", ".vibe.txt": "" }), commit({ ".vibe/tasks/1/task.json": "{}" })];
  git("rm", "-q", ".vibe/config.toml");
  commits.push(commit({ "tasks/kept": "code" }));
  git("rm", "-qr", ".vibe");
  commits.push(commit({ plain: "" }), commit({ ".vibe": "a file" }));
  const project = await Repository.open(root, { env });

  const together = await codeTreesOf(project, ["0".repeat(40), ...commits]);
  expect([...together.values()]).toEqual(await Promise.all(commits.map((one) => codeTree(project, one))));
});
