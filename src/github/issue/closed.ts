import { branchNameOf } from "../../task/branch-name.ts";
import { updateBranchRecord } from "../../task/records/branch-file.ts";
import { kindNameOf } from "../../task/records/status-file.ts";
import { ignoreStatus } from "../api/client.ts";
import { answer, answerAtOnce } from "../commands/replies.ts";
import { helpText } from "../commands/table.ts";
import type { Inbox } from "../intake/intake.ts";
import type { WorkRequest } from "../intake/request.ts";
import type { Outcome } from "../outcome.ts";
import type { Closing } from "../pages/status-comment.ts";
import { editComment, statusKey } from "../publish/comment.ts";
import type { Publisher } from "../publish/publisher.ts";
import type { LeasedTask } from "../state/leased-task.ts";
import type { IssueContext } from "./context.ts";
import { afterPlansClosing } from "./plan-pull.ts";

type ClosedAs = NonNullable<Inbox["closedAs"]>;

/**
 * A merge ends the task. After a close it is kept for a reopening, until someone asks for a new one.
 * Where a deleted branch leaves nothing to reopen, a run goes on with the task, and a cancel ends it.
 */
export function decideClosed(
  how: Closing,
  { issue, requests, closedAt }: Pick<Inbox, "issue" | "requests" | "closedAt">,
): { next: "wait" | "end" | "continue"; refused: WorkRequest[] } {
  const isAboutWhatFollows = ({ at, thread = issue.number }: WorkRequest): boolean =>
    thread === issue.number && at >= (closedAt ?? "");
  const asks = (word: string): boolean =>
    requests.some((request) => isAboutWhatFollows(request) && request.kind === word);
  const isRunAsked = issue.isOpen && asks("run");
  const ends = how === "deleted" ? asks("cancel") : how === "merged" || isRunAsked;
  const next = ends ? "end" : isRunAsked ? "continue" : "wait";
  const isLeft = (request: WorkRequest): boolean =>
    next !== "wait" && isAboutWhatFollows(request) && !(how === "deleted" && request.kind === "cancel");
  return { next, refused: requests.filter((request) => !isLeft(request)) };
}

export async function handleClosed(
  { options: { github }, remote }: IssueContext,
  inbox: Inbox,
  closedAs: ClosedAs,
  { leased, publisher }: { leased: LeasedTask; publisher: Publisher },
): Promise<Outcome> {
  const { handled, unanswered, closed, base_branch, pull_request } = leased.lease.state;
  const isGone = async (branch: string | null): Promise<boolean> =>
    !(await remote.headOf(`refs/heads/${branch}`));
  const isDeleted =
    closedAs === "closed" &&
    ((await isGone(branchNameOf(leased.task))) || (await isGone(inbox.pull?.base ?? base_branch)));
  const how = isDeleted ? "deleted" : closedAs;
  const { next, refused } = decideClosed(how, inbox);
  const issue = `#${inbox.issue.number}`;
  const restart = `comment \`/vibe run\` on ${issue} to start a new task.`;
  const whileKept = isDeleted
    ? `The pull request's branch or base was deleted. To have its work put in a new one, comment \`/vibe run\` on ${issue}.`
    : `The pull request is closed. Reopen it and ask again, or ${restart}`;
  const isPlans = kindNameOf(leased.task) === "plan";
  const reason = isPlans
    ? afterPlansClosing[how]
    : next === "end"
      ? `The pull request was ${closedAs}, and its task has ended. For more work, ${restart}`
      : whileKept;
  // A plan has a status comment only if it was steered, and needs no new one now.
  if (!isPlans) await publisher.showClosed(next === "end" ? closedAs : how);
  else if (inbox.pull) {
    const status = { issue: inbox.pull.number, key: statusKey(leased.lease.state), body: reason };
    await ignoreStatus([403, 404], editComment(github, status));
  }
  for (const owed of unanswered) await answer(github, owed, reason);
  for (const request of refused)
    await answerAtOnce(github, request, request.kind === "help" ? helpText : reason);
  const ids = [...inbox.refusals, ...refused.map(({ id }) => id)];
  const kept = { ...publisher.ids, due: false, todo: [], unanswered: [], handled: [...handled, ...ids] };
  if (next === "end") {
    // A pool's job that starts later, or is run again, has to learn that the run is over.
    const isRemembered = !isPlans || leased.lease.state.pool;
    if (isRemembered || !(await leased.lease.deleteRef())) await leased.end(ids);
  } else if (next === "wait") await leased.release({ ...kept, closed: true });
  else {
    updateBranchRecord(leased.task, { replaced_pull_request: pull_request });
    await leased.release({ ...kept, closed: false, pull_request: null, head: null, published: false });
  }
  return {
    status: how === "merged" || closed ? "skipped" : "cancelled",
    message: `The pull request was ${closedAs}.`,
  };
}
