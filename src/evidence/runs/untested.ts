import { runInCheckout } from "../../checkout/setup.ts";
import type { Evidence } from "../../task/records/evidence.ts";
import type { RunContext } from "../../task/run-context.ts";
import type { Change, CodeHunk } from "../change/change.ts";
import type { ComparedRuns } from "../judge/facts.ts";
import { runOf, upToLast } from "../judge/scope.ts";
import type { TreeCheckout } from "./tree-checkout.ts";

const installsPackages = /\b(install|ci|sync|download|fetch|restore|venv)\b|^\s*yarn\s*(--\S+\s*)*$/;

/** Undoes each hunk of code alone, within `max_revert_secs`, and lists those that no test misses. */
export async function findUntested(
  checkout: TreeCheckout,
  { change, verifiers, head }: ComparedRuns & { change: Change },
  isProved: boolean,
  context: RunContext,
): Promise<Pick<Evidence, "untested" | "hunks_not_tried">> {
  const { pipeline, workspace } = context.config;
  const green = verifiers.filter((verifier) => runOf(verifier, head)?.result.ok);
  const withTests = upToLast(green, (verifier) => Boolean(runOf(verifier, head)?.tests.length));
  const suite = withTests.length > 0 || !isProved ? withTests : green;
  const deadline = Date.now() + pipeline.max_revert_secs * 1000;
  const suiteMs = suite.reduce((sum, verifier) => sum + (runOf(verifier, head)?.result.elapsed_ms ?? 0), 0);

  /** Undefined if the time ran out first. */
  async function isNoticed(): Promise<boolean | undefined> {
    // Setup may build what the tests run.
    for (const run of workspace.setup.filter((command) => !installsPackages.test(command)))
      if (!(await runInCheckout(checkout.prepared, { run, expect: {} }, context)).ok) return true;
    for (const verifier of suite) {
      const left = Math.ceil((deadline - Date.now()) / 1000);
      if (left <= 0) return undefined;
      const { result } = await checkout.run(verifier, {
        seconds: Math.min(left, 10 + Math.ceil(suiteMs / 200)),
      });
      if (!result.ok) return result.matcher_result === "timeout" && Date.now() >= deadline ? undefined : true;
    }
    return false;
  }

  const untested: CodeHunk[] = [];
  let tried = 0;
  for (const hunk of suite.length > 0 ? change.codeHunks : []) {
    if (Date.now() + suiteMs > deadline) break;
    await checkout.tracked.switchTo(await change.treeWithout(hunk));
    const noticed = await isNoticed();
    await checkout.tracked.switchBack();
    if (noticed === undefined) break;
    tried++;
    if (!noticed) untested.push(hunk);
  }
  // A test fails without the whole change and with no part of it: the tests run a build that was not redone.
  if (isProved && untested.length === change.codeHunks.length)
    return { untested: [], hunks_not_tried: untested.length };
  return {
    untested: untested.map(({ path, start, count }) => ({
      file: path,
      start: Math.max(start, 1),
      end: Math.max(start + count - 1, start, 1),
    })),
    hunks_not_tried: change.codeHunks.length - tried,
  };
}
