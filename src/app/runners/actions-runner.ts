import Bottleneck from "bottleneck";
import type { Logger } from "probot";
import { type GitHub, httpStatusOf } from "../../github/api/client.ts";
import { explain } from "../../github/api/errors.ts";
import { acknowledge, type IssueSnapshot, snapshotOf } from "../../github/issue/waiting.ts";
import { putComment, statusKey } from "../../github/publish/comment.ts";
import type { Target } from "../installation.ts";
import type { Repositories } from "../repositories.ts";
import type { JobRunner } from "./runner.ts";

export const workflowFile = "vibe.yml";

/** Has GitHub Actions do the work. It keeps nothing: a job that was started twice leaves at once. */
export class ActionsRunner implements JobRunner {
  /** By installation, whose requests GitHub limits together. */
  private readonly limiters = new Bottleneck.Group({ maxConcurrent: 10 });
  private readonly looks = new Map<string, Promise<void>>();
  /** Issues that have had an event and are still waiting to be checked. */
  private readonly hinted = new Set<string>();

  constructor(
    private readonly repositories: Repositories,
    private readonly options: { publicUrl: string; log: Logger; signal: AbortSignal },
  ) {}

  hint(target: Target): void {
    const name = `${target.owner}/${target.repo}#${target.issue}`;
    if (this.options.signal.aborted) return;
    this.hinted.add(name);
    if (!this.looks.has(name)) this.looks.set(name, this.lookWhileHinted(name, target));
  }

  async stopped(): Promise<void> {
    await Promise.all(this.looks.values());
  }

  private async lookWhileHinted(name: string, target: Target): Promise<void> {
    const log = this.options.log.child({ name });
    while (this.hinted.has(name)) {
      await this.limiters
        .key(String(target.installation))
        .schedule(() => {
          this.hinted.delete(name);
          return this.look(target, log);
        })
        .catch((error: unknown) => log.error({ status: "failed" }, explain(error)));
    }
    this.looks.delete(name);
  }

  private async look(target: Target, log: Logger): Promise<void> {
    const { github, settings } = await this.repositories.open(target);
    const { issue, isPullRequest } = target;
    const snapshot = isPullRequest ? undefined : await snapshotOf(github, issue, settings);
    if (!isPullRequest && (!snapshot?.isWaiting || snapshot.isHeld))
      return log.info({ status: "skipped" }, "Nothing is waiting for a new job.");
    // A locked conversation refuses the reply, which must not stop the work.
    if (snapshot) await acknowledge(github, snapshot).catch((error: unknown) => log.warn(explain(error)));
    try {
      await startJob(github, issue);
      log.info({ status: "dispatched" }, `A run of ${workflowFile} will take it.`);
    } catch (error) {
      if (httpStatusOf(error) !== 404 && httpStatusOf(error) !== 422) throw error;
      await askForWorkflow(github, issue, snapshot, this.options.publicUrl);
      log.warn({ status: "failed" }, `${workflowFile} is missing, disabled, or takes no input "issue".`);
    }
  }
}

async function startJob({ api, at }: GitHub, issue: number): Promise<void> {
  const workflow = { ...at, workflow_id: workflowFile };
  const [repository, queued] = await Promise.all([
    api.repos.get({ ...at }),
    api.actions.listWorkflowRuns({ ...workflow, status: "queued", per_page: 100 }),
  ]);
  // A job that still waits for a runner will read this request too.
  if (queued.data.workflow_runs.some(({ display_title }) => display_title === `Vibe ${issue}`)) return;
  const ref = `refs/heads/${repository.data.default_branch}`;
  await api.actions.createWorkflowDispatch({ ...workflow, ref, inputs: { issue: String(issue) } });
}

async function askForWorkflow(
  github: GitHub,
  issue: number,
  snapshot: IssueSnapshot | undefined,
  publicUrl: string,
): Promise<void> {
  const body = [
    `❌ **Vibe cannot start \`.github/workflows/${workflowFile}\`.** It is not on the default branch, is disabled, or has no \`workflow_dispatch\` input \`issue\`.`,
    `**Next:** Copy \`examples/workflows/vibe-app.yml\` from Vibe Dispatch to that path, set its \`app-url\` to \`${publicUrl}\`, and add your agent's key as a repository secret. Then comment \`/vibe ${snapshot ? "run" : "verify"}\`.`,
  ].join("\n\n");
  // It replaces "Queued", but never the status of a task that has begun.
  const key = snapshot && !snapshot.state.task ? statusKey(snapshot.state) : "workflow";
  await putComment(github, { issue, key, body, knownId: null });
}
