import { expect, test } from "vitest";
import { planOf, subtask } from "../../support/fleet.ts";
import { createHosted } from "../../support/hosted.ts";

test("ten tasks' pull requests merge in any order", async () => {
  const planner = planOf([subtask("Add a note", "touch note-$VIBECRAFTED_RUN_ID", ["ls note-*"])]);
  const hosted = await createHosted({ roles: { planner } });
  const { github, repo } = hosted;
  const app = await hosted.startApp({ VIBE_CONCURRENCY: "3" });

  for (let count = 0; count < 10; count++) await github.deliver(hosted.labelIssue().event, app.webhookUrl);
  const outcomes = await app.outcomes(10, 220_000);

  expect(outcomes.map(({ status }) => status)).toEqual(Array(10).fill("succeeded"));
  // No path is in two of them, so what holds for this order holds for each.
  const paths = repo.pulls.flatMap(({ number }) => hosted.pathsOf(number));
  expect(new Set(paths).size).toBe(paths.length);
  for (const index of [7, 2, 9, 0, 4, 8, 1, 6, 3, 5]) {
    repo.merge(repo.pulls[index].number, { method: index % 2 ? "squash" : "merge" });
  }
  expect(repo.git("ls-tree", "--name-only", "trunk:.vibe/tasks").split("\n")).toHaveLength(10);
  expect(repo.issues.map(({ state }) => state)).toEqual(Array(10).fill("closed"));
});
