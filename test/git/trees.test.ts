import { expect, test } from "vitest";
import { commitSubject } from "../../src/git/commit-message.ts";
import { nameInUrl } from "../../src/git/origin.ts";
import { Repository } from "../../src/git/repository.ts";
import { codeTree } from "../../src/git/trees.ts";
import { createProject } from "../support/project.ts";

test("the code's tree ignores task history, and nothing else", async () => {
  const { root, env, git, commit } = createProject();
  const project = await Repository.open(root, { env });
  const before = await codeTree(project, "HEAD");

  expect(before).toBe(git("rev-parse", "HEAD^{tree}"));
  expect(await codeTree(project, commit({ ".vibe/tasks/001-a/task.json": "{}" }))).toBe(before);
  expect(await codeTree(project, commit({ ".vibe/config.toml": "" }))).not.toBe(before);
});

test.each([
  ["https://github.com/acme/widgets.git", "acme/widgets"],
  ["https://x:secret@ghe.example.com/acme/my.widgets/", "acme/my.widgets"],
  ["git@github.com:acme/widgets", "acme/widgets"],
  ["ssh://git@example.com:22/group/acme/widgets.git", "acme/widgets"],
  ["/srv/git/widgets.git", undefined],
  ["https://example.com/../..", undefined],
])("the remote %s is named %s", (url, name) => {
  const found = nameInUrl(url);
  expect(found && `${found.owner}/${found.repo}`).toBe(name);
});

test("a commit's subject closes no issue, mentions no one and skips no CI", () => {
  expect(commitSubject("Fixes #12 for @octocat [skip ci]\n\nskip-checks: true")).toBe(
    "Fixes # 12 for @ octocat (skip ci) skip-checks: true",
  );
  expect([...commitSubject("🙂".repeat(500))]).toHaveLength(100);
});
