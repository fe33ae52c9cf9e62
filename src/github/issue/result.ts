import { tokensOf } from "../../run/budget.ts";
import { readBranchRecord, updateBranchRecord } from "../../task/records/branch-file.ts";
import type { TaskView } from "../../task/view.ts";
import type { GitHub } from "../api/client.ts";
import { explain, isDefect, isRefusal } from "../api/errors.ts";
import { answer } from "../commands/replies.ts";
import { maxBodyBytes } from "../pages/limits.ts";
import { needOf, noticeKeyOf } from "../pages/need.ts";
import { statusCommentOf } from "../pages/status-comment.ts";
import { putComment } from "../publish/comment.ts";
import type { Publication } from "../publish/publish.ts";
import type { Publisher } from "../publish/publisher.ts";
import { shownAnswerOf } from "../publish/shown-answer.ts";
import type { LeasedTask } from "../state/leased-task.ts";
import type { RefState } from "../state/state-ref.ts";
import { expectAnswers, type TaskThreads, threadsOf } from "./answers.ts";
import type { IssueContext } from "./context.ts";

export interface PublishedResult extends Pick<Publication, "problem" | "notice" | "isIncomplete"> {
  view: TaskView;
}

/**
 * An edit of the status comment notifies nobody, so an answer, or a result that needs a person, is a new comment.
 * A reply to a command is one already. Returns the requests that are still to be answered.
 */
export async function tellResult(
  { options: { github }, host }: IssueContext,
  { task, lease }: LeasedTask,
  { ids, isStatusNew }: Publisher,
  result: PublishedResult,
): Promise<RefState["unanswered"]> {
  const { view, problem, notice } = result;
  const threads = threadsOf(task, ids);
  const { unanswered, handled, todo, ended_tasks } = lease.state;
  if (view.answer && !problem) {
    const [asker = { id: `task-${ended_tasks + 1}`, thread: threads.issue }, ...others] = unanswered;
    const spent = { tokens: view.run ? tokensOf(view.run) : 0, usd: view.costUsd };
    const text = await shownAnswerOf({ ...view.answer, ...spent }, { github, project: host.project });
    await answer(github, asker, text, maxBodyBytes - 1000);
    return others;
  }

  await expectAnswers(task, github, threads);
  const need = needOf(view, problem !== undefined || result.isIncomplete === true);
  const { told } = readBranchRecord(task);
  // A push that leaves a task waiting for the same thing is no news.
  const isNews = todo.includes("run") || need !== told;
  if (need !== told) updateBranchRecord(task, { told: need });
  if (need && isNews && unanswered.length === 0 && !isStatusNew) {
    const body = statusCommentOf(view, { pullRequest: threads.pull, problem, notice });
    // The status comment says the same, so the work is not done again for this one.
    await putNotice(github, threads, { key: noticeKeyOf(need, handled), body }).catch((error: unknown) => {
      if (isDefect(error)) throw error;
      if (!isRefusal(error)) host.warn(host.redact(`The result was not posted. ${explain(error)}`));
    });
  }
  return unanswered;
}

/** A locked or transferred issue takes no comment. The pull request may. */
async function putNotice(
  github: GitHub,
  { issue, pull }: TaskThreads,
  comment: { key: string; body: string },
): Promise<void> {
  await putComment(github, { ...comment, issue, knownId: null }).catch((error: unknown) => {
    if (!isRefusal(error) || !pull) throw error;
    return putComment(github, { ...comment, issue: pull, knownId: null });
  });
}
