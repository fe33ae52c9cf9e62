import { expect, test } from "vitest";
import { loadConfig } from "../../../src/config/config.ts";
import { Repository, vibeIdentity } from "../../../src/git/repository.ts";
import { messageFor, titleFor } from "../../../src/github/branch/wording.ts";
import { updateBranchRecord } from "../../../src/task/records/branch-file.ts";
import { approval, planOf, subtask } from "../../support/fleet.ts";
import { changesRequested, createTaskProject } from "../../support/tasks.ts";

test("the agents word the title and each round, and Vibe corrects the form", async () => {
  const { root, env, task, run, git, commit, fleet } = createTaskProject({
    config: '[github]\ncommits = "tidy"',
    files: { ".commitlintrc.json": "{}", "docs/CONTRIBUTING.md": "", ".changeset/config.json": "{}" },
    roles: {
      planner: `extra='commit_subject: feat: Say hello to everyone.'\n${planOf([subtask("Add it", "", ["grep -q hello greeting.txt"])])}`,
      coder:
        "echo hello > greeting.txt; extra=$'commit_subject: Add a greeting\\ncommit_body: Fixes #12, as @octocat asked.'",
      qa_reviewer: `if [ $call = 1 ]; then\n${changesRequested()}\nelse\n${approval}\nfi`,
      qa_fixer: "echo please > manners.txt; extra='commit_subject: fix: Say please'",
    },
  });
  const project = await Repository.open(root, { env, identity: vibeIdentity });
  const host = { project, config: loadConfig(root).config };
  expect(await titleFor(task, host)).toBe("chore: greet the user");

  await run();
  for (const role of ["spec_gatherer", "planner", "coder", "qa_fixer"]) {
    expect(fleet.prompt(role), role).toMatch(
      /docs\/CONTRIBUTING.md.*\.changeset\/.*Conventional commits are required.*- Change\n.*commit_subject:/s,
    );
  }
  expect(fleet.prompt("qa_reviewer")).not.toContain("commit_subject:");
  expect(await titleFor(task, host)).toBe("feat: say hello to everyone");
  expect(await messageFor("draft", task, host)).toBe("chore: plan task 001-greet-the-user");
  expect(await messageFor("round", task, host)).toBe(
    "feat: add a greeting\n\nFixes # 12, as @ octocat asked.",
  );

  const { branch } = task.readTask();
  updateBranchRecord(task, { synced: git("rev-parse", `${branch}^`) });
  expect(await messageFor("round", task, host)).toBe("fix: say please");
  updateBranchRecord(task, { synced: git("rev-parse", `${branch}`) });
  expect(await messageFor("round", task, host)).toBe("chore: greet the user");

  const later = commit({ later: "" });
  git(
    "update-ref",
    `refs/heads/${branch}`,
    git("commit-tree", `${branch}^{tree}`, "-p", `${branch}`, "-p", later, "-m", "x"),
  );
  expect(await messageFor("round", task, host)).toBe("Merge branch 'main' (vibe)");

  const steps = {
    project,
    config: { ...host.config, github: { ...host.config.github, commits: "steps" as const } },
  };
  expect(await titleFor(task, steps)).toBe("Greet the user");
  expect(await messageFor("draft", task, steps)).toBe("vibe: record task 001-greet-the-user");
});
