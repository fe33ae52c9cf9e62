import { fields, type Repository } from "../git/repository.ts";
import type { RunContext } from "../task/run-context.ts";
import { describeVerifier } from "../verify/verifier.ts";
import type { Change } from "./change/change.ts";
import { readChange } from "./change/read-change.ts";
import { isNamedAsTest } from "./change/test-files.ts";
import { type Conclusion, coloursOf, conclude, type Depth, hasFailed } from "./judge/conclude.ts";
import type { ComparedRuns } from "./judge/facts.ts";
import { needsOthersOnBase, runOf, upToLast } from "./judge/scope.ts";
import { noBaseline, ownBaseline } from "./own-commands.ts";
import { type Baseline, baselineOf } from "./runs/baseline.ts";
import { runMixedTrees } from "./runs/mixed-runs.ts";
import { type RunPlace, runTree, TreeCheckout } from "./runs/tree-checkout.ts";
import { emptyRun, type TreeRun, type VerifierRun } from "./runs/tree-run.ts";
import { findUntested } from "./runs/untested.ts";
import type { OwnedVerifier } from "./verifiers.ts";

export interface Comparison {
  commit: string;
  /** Distinct, and with the repository's own commands. */
  verifiers: readonly OwnedVerifier[];
  depth: Depth;
  /** Of the repository's own commands, if the caller has it already. */
  baseline?: Baseline;
  onHeadResult(run: VerifierRun): void;
}

const commandNotRunnable = new Set<number | null>([126, 127]);

/** Compares a commit with the base. Tasks, plans and `vibe check` all get their verdict here. */
export async function compare(
  comparison: Comparison,
  place: RunPlace,
  context: RunContext,
): Promise<Conclusion> {
  const { commit, verifiers, depth } = comparison;
  const { workspace, pipeline } = context.config;
  const commands = [...workspace.setup, ...verifiers.map(describeVerifier)];
  const change = await readChange(place.project, place.base.commit, commit, commands);
  const addedTestFiles = depth === "full" ? await addedTestFilesOf(place.project, commit, change) : [];
  const rules = { depth, requireProof: pipeline.require_proof, addedTestFiles };
  const needsBaseline = depth !== "head" && verifiers.some(({ isOwn }) => isOwn);
  const own = comparison.baseline ?? (await (needsBaseline ? ownBaseline : noBaseline)(place, context));
  const concludeOn = (head: TreeRun): Conclusion =>
    conclude({ change, verifiers, baseline: own, head }, rules);
  if (verifiers.length === 0) return concludeOn(emptyRun);

  async function compareIn(checkout: TreeCheckout): Promise<Conclusion> {
    const first = { change, verifiers, baseline: own, head: await runHead(checkout, comparison) };
    if (depth === "head" || first.head.broken) return concludeOn(first.head);
    const head = await withSecondRun(first, comparison, place, context);
    if (depth !== "full" || change.files.length === 0 || hasFailed({ ...first, head }))
      return concludeOn(head);

    const others = needsOthersOnBase(verifiers, head, change)
      ? await baselineOf(
          upToLast(verifiers, ({ isOwn }) => !isOwn),
          { ...place, path: `${place.path}-base` },
          context,
        )
      : emptyRun;
    const known = { change, verifiers, head, baseline: joinBaselines(own, others) };
    const runs = { ...known, ...(await runMixedTrees(known, checkout, place, context)) };
    const conclusion = conclude(runs, rules);
    if (conclusion.verdict !== "passed" || pipeline.max_revert_secs === 0 || change.codeHunks.length === 0)
      return conclusion;
    place.onStep?.("the tests with each hunk undone");
    return {
      ...conclusion,
      ...(await findUntested(checkout, runs, conclusion.tests.proved.length > 0, context)),
    };
  }

  place.onStep?.("the final check: the head as it is");
  return TreeCheckout.open({ commit, caches: "copy" }, place, context, compareIn, concludeOn);
}

async function runHead(checkout: TreeCheckout, { verifiers, onHeadResult }: Comparison): Promise<TreeRun> {
  const head: TreeRun = { broken: null, changedBySetup: checkout.tracked.changedBySetup, verifiers: [] };
  for (const verifier of verifiers) {
    const run = await checkout.run(verifier);
    head.verifiers.push(run);
    onHeadResult(run);
    const { ok, exit_code } = run.result;
    if (!ok && verifier.isOwn && commandNotRunnable.has(exit_code)) return { ...head, broken: run.result };
  }
  return head;
}

/** In a fresh checkout, or a verifier could pass on what its own first run left behind. */
async function withSecondRun(
  runs: ComparedRuns,
  { commit, onHeadResult }: Comparison,
  place: RunPlace,
  context: RunContext,
): Promise<TreeRun> {
  const colours = coloursOf(runs);
  const red = runs.verifiers.filter(
    (verifier, at) =>
      colours[at] === "red" &&
      !verifier.advisory &&
      runOf(verifier, runs.head)?.result.matcher_result !== "timeout",
  );
  if (red.length === 0) return runs.head;
  place.onStep?.("what failed, a second time");
  const job = {
    commit,
    caches: "copy" as const,
    verifiers: upToLast(runs.verifiers, (verifier) => red.includes(verifier)),
  };
  const again = await runTree(job, { ...place, path: `${place.path}-again` }, context);
  const seconds = red.flatMap((verifier) => runOf(verifier, again) ?? []);
  for (const second of seconds) if (second.result.ok) onHeadResult(second);
  const verifiers = runs.head.verifiers.map((run) => ({
    ...run,
    second: seconds.find(({ id }) => id === run.id),
  }));
  return { ...runs.head, verifiers };
}

function joinBaselines(own: Baseline, others: Baseline): Baseline {
  return {
    broken: own.broken ?? others.broken,
    changedBySetup: [...own.changedBySetup, ...others.changedBySetup],
    verifiers: [...own.verifiers, ...others.verifiers],
    isKept: own.isKept || others.isKept,
  };
}

const declaresTest = String.raw`(^|[^.[:alnum:]_])(it|test|describe)(\.[a-z]+)?[[:space:]]*\(|^func Test[^(]*\([^)]*\.T\)|def test|#\[test\]`;

/** A helper, a benchmark or a `TestMain` may be named like a test, and rightly never runs as one. */
async function addedTestFilesOf(project: Repository, commit: string, { files }: Change): Promise<string[]> {
  const named = files.flatMap(({ kind, path }) => (kind === "added" && isNamedAsTest(path) ? path : []));
  if (named.length === 0) return [];
  const found = await project.ask([
    "--literal-pathspecs",
    "grep",
    "-lzE",
    declaresTest,
    commit,
    "--",
    ...named,
  ]);
  return fields(found ?? "").map((entry) => entry.slice(commit.length + 1));
}
