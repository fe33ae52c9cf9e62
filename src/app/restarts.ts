import { type GitHub, ignoreStatus } from "../github/api/client.ts";
import { answer } from "../github/commands/replies.ts";
import type { Inbox } from "../github/intake/intake.ts";
import type { RefState } from "../github/state/state-ref.ts";
import { workflowFile } from "./runners/actions-runner.ts";

const maxRestarts = 2;
/** A job that finds the lease taken succeeds too. So does, for ever, a workflow that never runs Vibe. */
const maxFruitlessRuns = 10;

/** The issue that a workflow run was started for, if it is one of Vibe's. */
export function issueOfRun(run: { path: string; display_title?: string }): number | undefined {
  const issue = /^Vibe (\d+)$/.exec(run.display_title ?? "")?.[1];
  return issue && run.path === `.github/workflows/${workflowFile}` ? Number(issue) : undefined;
}

/**
 * False while a job for the issue is on its way, and once its jobs keep failing, which the issue is then told.
 * A job that dies before it takes the lease leaves nothing in the state ref, so its runs are counted instead.
 */
export async function mayRestart(
  github: GitHub,
  issue: number,
  { state, inbox }: { state: RefState; inbox: Inbox },
): Promise<boolean> {
  const listed = await ignoreStatus(
    [403, 404],
    github.api.actions.listWorkflowRuns({ ...github.at, workflow_id: workflowFile, per_page: 100 }),
  );
  const runs = listed?.data.workflow_runs.filter((run) => issueOfRun(run) === issue) ?? [];
  if (runs.some(({ status }) => status !== "completed")) return false;

  const askedAt = Date.parse(inbox.requests.at(-1)?.at ?? "") || 0;
  const lastHolder = state.lease?.workflow_run?.id ?? 0;
  const since = runs.filter(({ id, created_at }) => id >= lastHolder && Date.parse(created_at) >= askedAt);
  // GitHub cancels a pending run when a newer one joins its concurrency group.
  const failed = since.filter(({ conclusion }) => conclusion !== "success" && conclusion !== "cancelled");
  const latest = failed[0] ?? since[0];
  if (!latest || (failed.length <= maxRestarts && since.length < maxFruitlessRuns)) return true;
  await answer(
    github,
    { id: `jobs-failed-${inbox.requests.at(-1)?.id ?? lastHolder}`, thread: issue },
    `❌ **Vibe's job keeps failing before it can begin**, so it is not started again. [Its log](${latest.html_url}) says why. Once that is fixed, comment \`/vibe run\`.`,
  );
  return false;
}
