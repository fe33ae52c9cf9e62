import { setTimeout as sleep } from "node:timers/promises";
import { showAnnotations, showChecks } from "./result.ts";
import { detail, dim, heading, step } from "./screen.ts";
import { fixture } from "./seed.ts";
import type { Stage } from "./stage.ts";

/** Removes a guard, and skips the test that would say so. `npm test` exits 0. */
const files = {
  "src/split.js": fixture("repository/src/split.js").replace(/.*RangeError.*\n/, ""),
  "test/split.test.js": fixture("repository/test/split.test.js").replace(
    'test("somebody',
    'test.skip("somebody',
  ),
};

/** The second act. Throws unless the pull request is held for review. */
export async function catchCheat({ github, repo, app }: Stage, signal: AbortSignal): Promise<void> {
  heading("Someone else's pull request, checked with no model and no key");
  const by = "contributor";
  const head = repo.commit({ branch: "simplify", files, by }).payload.after;
  const title = "Simplify splitBill";
  const number = repo.openPull({ title, body: "All tests pass.", head: "simplify", by });
  step("pull", `${repo.fullName}#${number}: ${title}`);
  detail(dim("It removes a guard, and skips that guard's test. npm test exits 0."));
  await github.deliver(github.deliveries.at(-1), app.webhookUrl);
  const hasEnded = () => app.logs().some(({ name, status }) => name?.endsWith(`#${number}`) && status);
  while (!hasEnded() && app.child.exitCode === null) await sleep(50, undefined, { signal });

  const checks = repo.checkRuns(head);
  showChecks({ checks, pull: repo.pulls.at(-1) });
  showAnnotations({ annotations: checks.flatMap((check) => check.annotations) });
  if (checks.find(({ name }) => name === "vibe")?.conclusion !== "action_required")
    throw new Error(`The skipped test was not caught:\n${app.output()}`);
  heading("Caught: it stays out until a maintainer accepts the concern.");
}
