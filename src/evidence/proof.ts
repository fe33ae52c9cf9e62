import { rm } from "node:fs/promises";
import type { Base } from "../checkout/create.ts";
import { baseBranches, createCheckout } from "../checkout/create.ts";
import { BrokenEnvironment, runInCheckout, runSetup } from "../checkout/setup.ts";
import { fetchFilesOf, isPartialClone } from "../git/partial-clone.ts";
import type { Repository } from "../git/repository.ts";
import { changedPaths, treeWithPathsFrom } from "../git/trees.ts";
import type { Proof } from "../task/records/proof.ts";
import type { VerifierResult } from "../task/records/verifier-result.ts";
import type { RunContext } from "../task/run-context.ts";
import { describeVerifier, type Verifier } from "../verify/verifier.ts";
import { type ChangedBlob, changedFiles, type FileEdit, readEdit } from "./proof-edits.ts";
import { mayDriveVerifiers, namesPath, reachedCommands, runnerWarnings } from "./proof-runner-warnings.ts";
import { testWarnings } from "./proof-test-warnings.ts";
import { inlineTestsStart, isTestFile, mayHoldInlineTests, opensInlineTest } from "./test-files.ts";

interface Claim {
  commit: string;
  verifiers: readonly Verifier[];
  /** Those that passed on the commit. None, unless the final check is green. */
  passed: readonly Verifier[];
}

interface ProofOptions {
  project: Repository;
  base: Base;
  path: string;
}

type ProofOutcome = Pick<Proof, "result" | "reason" | "verifiers">;

const inlineReason = "some tests share a file with the code, so they cannot be applied without it";
const missingTask = /Missing script|No rule to make target|Command "[^"]+" not found/i;

/** Asks whether the change's tests would notice its absence. Null where no code changed. */
export async function prove(claim: Claim, options: ProofOptions, context: RunContext): Promise<Proof | null> {
  const { project, base } = options;
  const paths = await changedPaths(project, base.commit, claim.commit);
  if (paths.length === 0) return null;
  if (isPartialClone(project.commonDirectory)) {
    await project.withFetchLock(() => fetchFilesOf(project, [base.commit, claim.commit]));
  }

  const manifest = await project.ask(["cat-file", "blob", `${claim.commit}:package.json`]);
  const commands = reachedCommands(claim.verifiers.map(describeVerifier), manifest ?? "");
  const files = await changedFiles(project, base.commit, claim.commit);
  const edits: FileEdit[] = [];
  for (const file of files.filter((it) => isWorthReading(it, commands)))
    edits.push(await readEdit(project, file));
  const warnings = edits.flatMap((edit) => {
    const aboutRunners = runnerWarnings(edit, commands);
    return aboutRunners.length > 0 ? aboutRunners : testWarnings(edit);
  });

  const test_files = files
    .filter(({ kind, path }) => kind !== "deleted" && isTestFile(path))
    .map(({ path }) => path);
  const finding: ProofOutcome =
    test_files.length > 0
      ? await tryOnBase(claim, paths, options, context)
      : { result: "no_tests", verifiers: [] };
  const mayHaveMissedTests = finding.result === "no_tests" || finding.result === "passes_either_way";
  const doubt =
    mayHaveMissedTests && edits.some(addsInlineTests) && inconclusive(inlineReason, finding.verifiers);
  return { ...(doubt || finding), test_files, warnings };
}

function isWorthReading({ kind, path, oldPath }: ChangedBlob, commands: readonly string[]): boolean {
  if (mayDriveVerifiers(oldPath, commands)) return true;
  return isTestFile(oldPath) ? kind !== "added" : mayHoldInlineTests(path);
}

function addsInlineTests({ path, after, hunks }: FileEdit): boolean {
  if (isTestFile(path)) return false;
  const start = inlineTestsStart(path, after) ?? Number.POSITIVE_INFINITY;
  return hunks.some(({ line, added }) =>
    added.some((text, at) => line + at > start || opensInlineTest(text)),
  );
}

async function tryOnBase(
  claim: Claim,
  paths: readonly string[],
  { project, base, path }: ProofOptions,
  context: RunContext,
): Promise<ProofOutcome> {
  if (claim.verifiers.length === 0) return inconclusive("no verifier runs them");
  if (claim.passed.length === 0) return inconclusive("the final check did not pass");
  const tests = paths.filter(isTestFile);
  const code = paths.filter((changed) => !isTestFile(changed));
  if (code.length === 0) return inconclusive("only tests changed, so there is nothing to take away");

  const tree = await treeWithPathsFrom(project, base.commit, claim.commit, new Set(tests));
  const commit = await project.commitTree(tree, [base.commit], "Apply only the tests");
  const results: VerifierResult[] = [];
  try {
    const checkout = await createCheckout(
      project,
      { path, commit, branches: baseBranches(base), isForEvidence: true },
      context,
    );
    const prepared = { checkout, base, slot: 0, caches: "copy" as const };
    await runSetup(prepared, context);
    for (const verifier of claim.passed) results.push(await runInCheckout(prepared, verifier, context));
  } catch (error) {
    if (error instanceof BrokenEnvironment) return inconclusive("setup failed on the base", [error.evidence]);
    throw error;
  } finally {
    await rm(path, { recursive: true, force: true });
  }
  return judge(results, tests, code);
}

function judge(verifiers: VerifierResult[], tests: readonly string[], code: readonly string[]): ProofOutcome {
  // `grep x new-file` fails on the base whatever the tests do.
  const looksOnlyAtCode = ({ command }: VerifierResult): boolean =>
    code.some((path) => namesPath(command, path)) && !tests.some((path) => namesPath(command, path));
  const ranToItsEnd = ({ matcher_result, exit_code, evidence }: VerifierResult): boolean =>
    matcher_result !== "timeout" && exit_code !== 126 && exit_code !== 127 && !missingTask.test(evidence);

  const failed = verifiers.filter(({ ok }) => !ok);
  if (failed.length === 0) return { result: "passes_either_way", verifiers };
  const telling = failed.filter((evidence) => !looksOnlyAtCode(evidence));
  if (telling.some(ranToItsEnd)) return { result: "fails_without", verifiers };
  return inconclusive(
    telling.length > 0
      ? "a verifier timed out or could not run on the base"
      : "the only verifiers that fail on the base name the changed code, and no test",
    verifiers,
  );
}

function inconclusive(reason: string, verifiers: VerifierResult[] = []): ProofOutcome {
  return { result: "inconclusive", reason, verifiers };
}
