import type { Host } from "../../run/host/host.ts";
import { changeFile, checkKind } from "../../run/kinds/check/kind.ts";
import { checkResultOf } from "../../run/kinds/check/result.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { awaitsAcceptance } from "../../task/state/state.ts";
import { viewOf } from "../../task/view.ts";
import { ignoreStatus } from "../api/client.ts";
import type { GitHubOptions } from "../options.ts";
import { type Outcome, outcomeOf } from "../outcome.ts";
import { type CheckedHead, checkCommentOf } from "../pages/check-comment.ts";
import { checksOn } from "../pages/checks.ts";
import { paragraphs, reportOf } from "../pages/report.ts";
import { titleOf } from "../pages/verdict.ts";
import { editComment, putComment } from "../publish/comment.ts";
import { publishTask } from "../publish/publish.ts";
import { shownCommitOf } from "../publish/shown-commit.ts";

export function checkedHeadOf(task: TaskDirectory): CheckedHead | undefined {
  const commit = task.read(changeFile)?.head;
  return commit ? { view: viewOf(task), commit } : undefined;
}

/** Posts the checks. Where it may not, the verdict is the job's own: anything but a pass fails the step. */
export async function showCheck(
  task: TaskDirectory,
  { view, commit }: CheckedHead,
  host: Host,
  options: GitHubOptions,
): Promise<Outcome> {
  const place = { host, pushing: undefined, baseBranch: "", pullRequest: null };
  const { problem } = await publishTask(task, view, "verdict", { ...options, ...place });
  const { status, verdict = view.state.name === "environment" ? "review" : undefined } = outcomeOf(
    view,
    checkKind,
    undefined,
  );
  const message = view.run?.last_error ?? `${titleOf(view)}.`;
  const outcome = { status, verdict, message, task, result: view.check && checkResultOf(view.check) };
  if (options.publish !== "none" && !problem) return { ...outcome, report: reportOf(view, undefined) };

  const checks = checksOn(view, await shownCommitOf(commit, { ...options, project: host.project, view }));
  const advice =
    awaitsAcceptance(view.state) && "A writer can comment `/vibe approve`, and then re-run this job.";
  return {
    ...outcome,
    status: verdict === "passed" ? status : "failed",
    message: paragraphs(message, advice),
    report: checks.findLast(({ name }) => name !== "vibe / qa")?.summary,
    annotations: checks.flatMap(({ annotations }) => annotations),
  };
}

/** Comments only if there is a concern or something to answer. An earlier comment is always kept current. */
export async function showComment(
  { github, publish }: GitHubOptions,
  issue: number,
  checked: CheckedHead | undefined,
  notes: readonly string[] | undefined,
): Promise<void> {
  if (!notes && (publish === "none" || !checked)) return;
  const wanted = { issue, key: "check", body: checkCommentOf(checked, notes ?? []) };
  const isDue = notes || (checked && awaitsAcceptance(checked.view.state));
  // A locked conversation, or a token that may not comment, changes no verdict.
  await ignoreStatus<unknown>(
    [403, 404],
    isDue ? putComment(github, { ...wanted, knownId: null }) : editComment(github, wanted),
  );
}
