import { isFileFault } from "../errors.ts";
import { fields, GitError, type Repository } from "../git/repository.ts";
import type { VerifierResult } from "../task/records/verifier-result.ts";
import type { RunContext } from "../task/run-context.ts";
import type { Checkout } from "./checkout.ts";
import { type Base, baseBranches, createCheckout } from "./create.ts";
import { removeCheckout } from "./remove.ts";
import { BrokenEnvironment, type PreparedCheckout, runSetupCommands } from "./setup.ts";
import { type TrackedFiles, watchTrackedFiles } from "./tracked-files.ts";

/** More would not fit on a command line. */
const maxScratchPaths = 500;

export interface ReaderNeeds {
  base: Base;
  commit: string;
  branch: string;
  needsSetup: boolean;
}

export interface OpenReading extends PreparedCheckout {
  /** The setup command that failed. The code can be read all the same. */
  brokenSetup?: VerifierResult;
}

interface AfterSetup {
  opened: OpenReading;
  tracked: TrackedFiles;
  untracked: ReadonlySet<string>;
}

/**
 * The checkout of the workers that only read, one after another. Those of one commit share one setup.
 * It has the workers' caches, and nothing is delivered from it or verified in it.
 */
export class ReaderCheckout {
  private kept: AfterSetup | undefined;

  constructor(
    private readonly project: Repository,
    private readonly path: string,
  ) {}

  /** Calls `read` in a checkout that holds no scratch file of an earlier reader. */
  async use<T>(
    needs: ReaderNeeds,
    context: RunContext,
    read: (opened: OpenReading) => Promise<T>,
  ): Promise<T> {
    try {
      return await read((await this.reuse(needs)) ?? (await this.create(needs, context)));
    } finally {
      if (!this.kept) await this.dispose();
    }
  }

  dispose(): Promise<void> {
    this.kept = undefined;
    return removeCheckout(this.path);
  }

  private async reuse({ base, commit }: ReaderNeeds): Promise<OpenReading | undefined> {
    const { kept } = this;
    if (!kept) return undefined;
    const isSameCode =
      kept.opened.checkout.record.start === commit && kept.opened.base.commit === base.commit;
    if (isSameCode && (await unlessDamaged(putBack(kept)))) return kept.opened;
    await this.dispose();
    return undefined;
  }

  private async create(
    { base, commit, branch, needsSetup }: ReaderNeeds,
    context: RunContext,
  ): Promise<OpenReading> {
    const wanted = { path: this.path, commit, branch, branches: baseBranches(base) };
    const opened: OpenReading = {
      checkout: await createCheckout(this.project, wanted, context),
      base,
      slot: 1,
    };
    if (!needsSetup || context.config.workspace.setup.length === 0) return opened;
    try {
      await runSetupCommands(opened, context);
    } catch (error) {
      if (!(error instanceof BrokenEnvironment)) throw error;
      opened.brokenSetup = error.evidence;
      const message = `The setup command \`${error.evidence.command}\` failed, so the roles that read go on without it.`;
      context.emit({ type: "log", level: "warn", message });
    }
    this.kept = await unlessDamaged(noteState(opened));
    return opened;
  }
}

async function noteState(opened: OpenReading): Promise<AfterSetup> {
  const { checkout } = opened;
  return { opened, tracked: await watchTrackedFiles(checkout), untracked: await untrackedIn(checkout) };
}

/** Ignored ones too. A folder without a tracked file is one entry, so what setup installed is not walked. */
async function untrackedIn(checkout: Checkout): Promise<Set<string>> {
  return new Set(fields(String(await checkout.git(["ls-files", "--others", "--directory", "-z"]))));
}

/** Undoes a reader's edits and new files. False if it did more than that can undo. */
async function putBack({ opened: { checkout }, tracked, untracked }: AfterSetup): Promise<boolean> {
  const { start, branch } = checkout.record;
  if (checkout.escape() || (await checkout.status()).branch !== branch) return false;
  await checkout.relabel(start);
  await tracked.restore();
  const present = await untrackedIn(checkout);
  const scratch = [...present].filter((path) => !untracked.has(path));
  if (scratch.length > maxScratchPaths || [...untracked].some((path) => !present.has(path))) return false;
  if (scratch.length > 0) await checkout.git(["clean", "-ffdxq", "--", ...scratch]);
  return true;
}

async function unlessDamaged<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof GitError || isFileFault(error)) return undefined;
    throw error;
  }
}
