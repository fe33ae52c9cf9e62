import { expect, test } from "vitest";
import { answer, planOf, spec, subtask } from "../../support/fleet.ts";
import { createHosted } from "../../support/hosted.ts";

test("a pull request follows the house's style and template, and keeps what a person made of it", async () => {
  const hosted = await createHosted({
    config:
      '[github]\nrecords = "documents"\ncommits = "tidy"\nbranch_prefix = "bot/"\n[pipeline]\napprovals = ["plan"]',
    files: {
      "commitlint.config.js": "export default { extends: ['@commitlint/config-conventional'] };",
      ".github/pull_request_template.md": "## Summary\n\n## Testing\n\n## Checklist\n- [ ] I have read it\n",
    },
    roles: {
      spec_gatherer: answer({
        ...spec,
        context: { findings: ["Greetings are text"], assumptions: ["English will do"] },
      }),
      planner: `extra='commit_subject: feat: Say hello.'\n${planOf([subtask("Add it", "seq 3 > greeting.txt; echo hello >> greeting.txt", ["grep -q hello greeting.txt"])])}`,
      qa_fixer: "echo please > manners.txt; extra='commit_subject: fix: Say please'; claim='Added manners'",
    },
  });
  const { repo } = hosted;
  await hosted.action({ event: hosted.labelIssue().event });
  const [pull] = repo.pulls;
  const folder = ".vibe/tasks/001-greet-the-user";
  expect(hosted.pathsOf(pull.number)).toContain(`${folder}/plan.json`);
  const first = await hosted.action({ event: repo.comment(pull.number, "/vibe approve", "maintainer") });
  expect(first.code, first.log).toBe(0);
  expect(hosted.pathsOf(pull.number)).toContain(`${folder}/verify.md`);
  expect(first.outputs.branch).toMatch(/^bot\/greet-the-user-[0-9a-f]{8}$/);
  expect(pull.title).toBe("feat: say hello");
  expect(pull.body).toMatch(
    /Ready for review.*## Summary.*English will do.*## Testing.*grep -q hello.*- \[ \] I have/s,
  );

  Object.assign(pull, { title: "Mine", body: pull.body.replace("- [ ] I have", "- [x] I have") });
  const second = await hosted.action({
    event: repo.comment(pull.number, "/vibe fix Be polite", "maintainer"),
  });
  expect(second.code, second.log).toBe(0);
  expect(repo.pulls).toMatchObject([
    { title: "Mine", body: expect.stringMatching(/Added manners.*- \[x\] I have/s) },
  ]);
  expect(repo.git("log", "--format=%s", `trunk..${hosted.headOf(pull.number)}`).split("\n")).toEqual([
    "fix: say please",
    "feat: say hello",
    "chore: plan task 001-greet-the-user",
  ]);
  expect(hosted.pathsOf(pull.number).filter((path) => path.startsWith(".vibe/"))).toHaveLength(8);
});
