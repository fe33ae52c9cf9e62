import { UserError } from "../../errors.ts";
import { codeTree } from "../../git/trees.ts";
import type { Pipeline } from "../../pipeline/pipeline.ts";
import { pipelineAgents } from "../../pipeline/roles/roles.ts";
import type { Host } from "../../run/host/host.ts";
import { type ComparedChange, changeFile } from "../../run/kinds/check/kind.ts";
import { moveTo, recordCheck, runCheck } from "../../run/kinds/check/run-check.ts";
import { amendTask } from "../../run/kinds/issue/run-task.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { type FinalCheck, verifyFile } from "../../task/records/verify-file.ts";
import type { OpenClone } from "../clone.ts";
import type { WorkRequest } from "../intake/request.ts";
import type { Writers } from "../intake/writers.ts";
import type { GitHubOptions } from "../options.ts";
import type { LeasedTask } from "../state/leased-task.ts";
import { acceptedFor } from "./acceptance.ts";
import { fetchChange, type Pull, readPull } from "./pull.ts";
import { whileWanted } from "./watch.ts";

export interface PullContext extends OpenClone {
  options: GitHubOptions;
  writers: Writers;
  /** Set in a job that a push started. A newer push has a job of its own. */
  onlyHead: string | undefined;
}

/** For code that nobody with write permission has vouched for. */
export function withoutSecrets(host: Host): Host {
  const { config } = host;
  const workspace = { ...config.workspace, setup_env: [] };
  return { ...host, config: { ...config, workspace, security: { ...config.security, pass_env: [] } } };
}

/** Someone else's pull request, while this host has its lease. Commands do their work through it. */
export class LeasedPull {
  readonly task: TaskDirectory;
  /** This job has run the check, whatever came of it. */
  hasChecked = false;

  constructor(
    readonly context: PullContext,
    private readonly leased: LeasedTask,
    public pull: Pull,
    private change: ComparedChange,
    private readonly newRequests: () => Promise<WorkRequest[]>,
  ) {
    this.task = leased.task;
  }

  /** The stored result, if it is for the pull request as it is now. */
  get currentCheck(): FinalCheck | undefined {
    const stored = this.task.read(changeFile);
    const isCurrent = stored?.head === this.change.head && stored.base.commit === this.change.base.commit;
    return isCurrent ? this.task.read(verifyFile) : undefined;
  }

  /** Checks the head unless that has been done, and goes on to any newer push. `again` asks for a result of this job. */
  async check({ again = false } = {}): Promise<void> {
    const { options, configError, onlyHead } = this.context;
    if (this.hasChecked || (this.currentCheck && !again && !configError)) return;
    for (this.hasChecked = true; ; ) {
      const terms = { acceptance: acceptedFor(this.pull, this.leased.lease.state), obstacle: configError };
      await this.watching(this.pull.head, (host) => runCheck(this.task, host, this.change, terms));
      if (onlyHead || options.signal.aborted || !(await this.refresh()) || !this.pull.isOpen) return;
    }
  }

  /** Reads the pull request again. True if it has a new head. */
  async refresh(): Promise<boolean> {
    const { head, number } = this.pull;
    this.pull = await readPull(this.context.options.github, number);
    if (this.pull.head === head) return false;
    this.change = await fetchChange(this.pull, this.context);
    return true;
  }

  /** Lets agents work on the head, once it is checked. Nobody is paid where there is no evidence to be had. */
  async withAgents<T>(work: (pipeline: Pipeline, check: FinalCheck) => Promise<T>): Promise<T> {
    await this.check();
    const { host, options } = this.context;
    const check = this.currentCheck;
    if (!check) throw new UserError("No agent was started, because the pull request could not be checked.");
    await options.provision?.(pipelineAgents(host.config), host);
    await host.project.git(["config", `branch.${branchNameOf(this.task)}.vibebase`, this.pull.baseBranch]);
    return this.watching(undefined, (watched) =>
      amendTask(this.task, watched, (pipeline) => work(pipeline, check)),
    );
  }

  async accept(by: string): Promise<void> {
    const accepted = { by, tree: await codeTree(this.context.host.project, this.pull.head) };
    await this.leased.lease.save({ accepted, base_branch: this.pull.baseBranch });
    const check = this.currentCheck;
    if (check) recordCheck(this.task, check, accepted);
  }

  /** Vibe has pushed this commit, which `check` judged. */
  async adopt(head: string, check: FinalCheck): Promise<void> {
    this.pull = { ...this.pull, head };
    this.change = await fetchChange(this.pull, this.context);
    this.hasChecked = true;
    await moveTo(this.task, this.context.host, this.change);
    recordCheck(this.task, { ...check, commit: head }, null);
  }

  private watching<T>(head: string | undefined, work: (host: Host) => Promise<T>): Promise<T> {
    const { host, options } = this.context;
    const { leased, newRequests } = this;
    return whileWanted({ number: this.pull.number, head, newRequests }, options, (signal) =>
      work({
        ...host,
        signal: AbortSignal.any([host.signal, leased.lease.lost, signal]),
        checkpoint: () => leased.despiteOutage(leased.save(), host),
      }),
    );
  }
}
