import { type Base, baseBranches, createCheckout } from "../../checkout/create.ts";
import { removeCheckout, removeCheckoutInBackground } from "../../checkout/remove.ts";
import { BrokenEnvironment, type PreparedCheckout, runSetupCommands } from "../../checkout/setup.ts";
import { watchTrackedFiles } from "../../checkout/tracked-files.ts";
import type { Repository } from "../../git/repository.ts";
import type { RunContext } from "../../task/run-context.ts";
import { withFailedTests } from "../judge/excuses.ts";
import { runTests } from "../runners/run-tests.ts";
import { identify, type OwnedVerifier } from "../verifiers.ts";
import type { TreeRun, VerifierRun } from "./tree-run.ts";

/** Where a comparison works. */
export interface RunPlace {
  project: Repository;
  base: Base;
  /** Where a fresh checkout goes. */
  path: string;
  /** The folder in which baselines are kept. */
  baselines: string;
  /** Told what is about to run, in a few words. */
  onStep?: (step: string) => void;
}

export interface RunLimits {
  /** See `ListenOptions`. */
  only?: readonly string[];
  /** Lowers `verify_timeout_secs`. */
  seconds?: number;
}

interface CheckoutJob {
  commit: string;
  caches: "baseline" | "copy";
  remove?: (path: string) => Promise<void>;
}

/** A fresh checkout after setup. No verifier there sees what an earlier one did to a tracked file. */
export class TreeCheckout {
  private constructor(
    readonly prepared: PreparedCheckout,
    readonly tracked: Awaited<ReturnType<typeof watchTrackedFiles>>,
    private readonly context: RunContext,
  ) {}

  /** Calls `use` with the checkout, and then removes it. If setup fails, calls `onBroken` instead. */
  static async open<T>(
    { commit, caches, remove = removeCheckout }: CheckoutJob,
    { project, base, path }: RunPlace,
    context: RunContext,
    use: (checkout: TreeCheckout) => Promise<T>,
    onBroken: (run: TreeRun) => T,
  ): Promise<T> {
    try {
      const wanted = { path, commit, branches: baseBranches(base), isForEvidence: true };
      const prepared = { checkout: await createCheckout(project, wanted, context), base, slot: 0, caches };
      await runSetupCommands(prepared, context);
      return await use(new TreeCheckout(prepared, await watchTrackedFiles(prepared.checkout), context));
    } catch (error) {
      if (!(error instanceof BrokenEnvironment)) throw error;
      return onBroken({ broken: error.evidence, changedBySetup: [], verifiers: [] });
    } finally {
      await remove(path);
    }
  }

  async run(verifier: OwnedVerifier, { only, seconds }: RunLimits = {}): Promise<VerifierRun> {
    const { config } = this.context;
    const verify_timeout_secs = Math.min(
      config.pipeline.verify_timeout_secs,
      seconds ?? Number.POSITIVE_INFINITY,
    );
    const context = {
      ...this.context,
      config: { ...config, pipeline: { ...config.pipeline, verify_timeout_secs } },
    };
    const run = await runTests(this.prepared, verifier, context, only);
    const changedFiles = await this.tracked.restore();
    return { id: identify(verifier), result: withFailedTests(verifier, run), tests: run.tests, changedFiles };
  }
}

export interface TreeJob extends Omit<CheckoutJob, "remove"> {
  verifiers: readonly OwnedVerifier[];
  limits?: (verifier: OwnedVerifier) => RunLimits;
  /** Whether a verifier's run is repeated at once. One that timed out never is. */
  isRepeated?: (run: VerifierRun) => boolean;
}

export function runTree(job: TreeJob, place: RunPlace, context: RunContext): Promise<TreeRun> {
  const use = async (checkout: TreeCheckout): Promise<TreeRun> => {
    const verifiers: VerifierRun[] = [];
    for (const verifier of job.verifiers) {
      const limits = job.limits?.(verifier);
      const run = await checkout.run(verifier, limits);
      const isRepeated = run.result.matcher_result !== "timeout" && job.isRepeated?.(run);
      verifiers.push(isRepeated ? { ...run, second: await checkout.run(verifier, limits) } : run);
    }
    return { broken: null, changedBySetup: checkout.tracked.changedBySetup, verifiers };
  };
  const checkoutJob = { ...job, remove: removeCheckoutInBackground };
  return TreeCheckout.open(checkoutJob, place, context, use, (broken) => broken);
}
