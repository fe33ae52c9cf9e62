import { randomUUID } from "node:crypto";
import { realpath, rm } from "node:fs/promises";
import { join } from "node:path";
import { type PreparedCheckout, verifierOptionsFor } from "../../checkout/setup.ts";
import type { VerifierResult } from "../../task/records/verifier-result.ts";
import type { RunContext } from "../../task/run-context.ts";
import { runVerifier } from "../../verify/run-verifier.ts";
import { describeVerifier, type Verifier } from "../../verify/verifier.ts";
import { listenToRunners } from "./listen.ts";
import { hookPath, type TestResult } from "./runner.ts";
import { withTestFindings } from "./test-findings.ts";

export interface CommandRun {
  result: VerifierResult;
  /** Empty where no runner was recognised. */
  tests: TestResult[];
}

/** Runs a verifier unchanged, and reads its results test by test. For `only`, see `ListenOptions`. */
export async function runTests(
  prepared: PreparedCheckout,
  verifier: Verifier,
  context: RunContext,
  only?: readonly string[],
): Promise<CommandRun> {
  const { checkout } = prepared;
  const options = verifierOptionsFor(prepared, context);
  const gitDirectory = checkout.record.shared
    ? checkout.project.commonDirectory
    : join(checkout.path, ".git");
  // Directly in the git directory and under a new name, so that no earlier command can have left a link there.
  const scratch = join(gitDirectory, `vibe-tests-${randomUUID().slice(0, 8)}`);
  try {
    const listener = await listenToRunners({
      checkout: checkout.path,
      scratch,
      env: options.env,
      command: describeVerifier(verifier),
      reports: context.config.pipeline.test_reports,
      only,
    });
    const listening = { env: listener.env, readable: [hookPath("")], onText: listener.write };
    const result = await runVerifier(verifier, { ...options, ...listening }, context);
    const { redact } = context;
    const heard = await listener.results();
    const roots = [checkout.path, await realpath(checkout.path)];
    const findings = withTestFindings(result.findings ?? [], heard, roots, redact);
    const tests = heard.map((test) => ({
      ...test,
      name: redact(test.name).replaceAll(`${checkout.path}/`, ""),
      message: test.message && redact(test.message).replaceAll(`${checkout.path}/`, ""),
    }));
    return { result: { ...result, ...(findings.length > 0 && { findings }) }, tests };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
