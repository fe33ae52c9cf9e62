import { describeRequest } from "../../pipeline/requests/wording.ts";
import { answerGate, cancelIdle, requestFix } from "../../run/answer-gate.ts";
import type { Host } from "../../run/host/host.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { updateBranchRecord } from "../../task/records/branch-file.ts";
import { viewOf } from "../../task/view.ts";
import { adoptEditedDocuments } from "../branch/edited-documents.ts";
import type { Intent, Situation } from "../commands/command.ts";
import type { Decision } from "../commands/decide.ts";
import { answersOwed, decideRequests } from "../commands/decide.ts";
import { changesAskedIn } from "../commands/feedback.ts";
import { answer, answerAtOnce, react } from "../commands/replies.ts";
import { TaskContext } from "../context/task-context.ts";
import type { Inbox } from "../intake/intake.ts";
import { unreadableAdvice, unreadableText } from "../intake/text/parse-markdown.ts";
import type { Outcome } from "../outcome.ts";
import { skippedOutcome } from "../outcome.ts";
import { removeComment, statusKey } from "../publish/comment.ts";
import type { Publisher } from "../publish/publisher.ts";
import type { Lease } from "../state/lease.ts";
import { LeasedTask, restoreTask } from "../state/leased-task.ts";
import type { RefState, Stored } from "../state/state-ref.ts";
import { isPublished } from "../state/state-ref.ts";
import { recordChoices, refusedChoices } from "./choices.ts";
import { handleClosed } from "./closed.ts";
import type { IssueContext } from "./context.ts";
import { IssuePublisher } from "./issue-publisher.ts";
import type { IssueText } from "./issue-task.ts";
import { createIssueTask, refreshIssueTask } from "./issue-task.ts";
import { codeTreeOf, workAndPublish } from "./work.ts";

const unreadableIssue = `Vibe did not read this issue, so nothing was started. ${unreadableAdvice} Then comment \`/vibe run\`.`;

/** Under the lease: decides a batch of requests, records what they ask, and does the work that is due. */
export async function handleRequests(
  context: IssueContext,
  inbox: Inbox,
  stored: Stored,
  lease: Lease,
): Promise<Outcome> {
  const { options, host, ref, remote } = context;
  const { github } = options;
  const { state } = stored;
  const earlier = await restoreTask(ref, stored, host);
  const open = (task: TaskDirectory): { leased: LeasedTask; publisher: Publisher; around: TaskContext } => {
    const leased = new LeasedTask(task, lease, host.project);
    const around = new TaskContext(github, host, task, inbox.issue);
    const publisher = new IssuePublisher({ ...options, host, remote, leased }, around);
    publisher.ids.pull_request ??= inbox.pull?.number ?? null;
    return { leased, publisher, around };
  };
  if (earlier && inbox.closedAs) return handleClosed(context, inbox, inbox.closedAs, open(earlier));

  const { decision, text } = await decideWithText(context, inbox, state, {
    view: earlier && viewOf(earlier),
    isIssueOpen: inbox.issue.isOpen,
    isPublished: isPublished(state),
    isPoolUnfinished: Boolean(state.pool?.round),
    head: state.head,
    refusedChoices: await refusedChoices(context, inbox, state.head),
    areDocumentsEdited:
      earlier !== undefined && (await adoptEditedDocuments(host.project, remote, earlier, state.head)),
  });
  const { accepted, todo } = decision;
  for (const request of accepted) await react(github, request, "eyes");
  for (const { request, answer } of decision.answered) await answerAtOnce(github, request, answer);

  const handled = [...state.handled, ...inbox.refusals, ...inbox.requests.map(({ id }) => id)];
  const starter = todo.includes("run") ? accepted.findLast(({ kind }) => kind === "run") : undefined;
  const task = earlier ?? (starter && text && createIssueTask(host, github, text, starter.actor));
  // A pull request that was reopened has its status shown again.
  if (!task || (accepted.length === 0 && !state.due && !state.closed)) {
    for (const request of accepted) await answer(github, request, "Cancelled before it began.");
    if (!task) await removeComment(github, inbox.issue.number, statusKey(state));
    await lease.release({ handled, due: false });
    return skippedOutcome("Nothing that was asked needs any work.");
  }

  const { leased, publisher, around } = open(task);
  if (earlier && text) refreshIssueTask(earlier, github, text);
  // A question changes nothing of the task.
  await around.gather(
    text?.comments,
    accepted.filter(({ kind, isAutomatic }) => !isAutomatic && kind !== "ask"),
  );
  recordIntent(decision, task, host);
  if (earlier && accepted.some(({ isAutomatic }) => !isAutomatic)) updateBranchRecord(task, { left_out: [] });
  await leased.save({
    due: true,
    closed: false,
    handled,
    todo: [...todo],
    revivals: accepted.length > 0 ? 0 : lease.state.revivals,
    base_branch:
      (await recordChoices(task, decision.choices ?? {}, inbox, context)) ??
      inbox.pull?.base ??
      state.base_branch ??
      host.config.base_branch ??
      (await host.project.currentBranch()),
    ci_fixes: state.ci_fixes + Math.min(decision.ci.length, 1),
    unanswered: [...state.unanswered, ...answersOwed(decision, await codeTreeOf(task, host))],
  });
  return workAndPublish(context, leased, publisher, decision.cancel).catch(async (error: unknown) => {
    await publisher.reportCrash(error);
    throw error;
  });
}

/** A label or `/vibe run` on the issue vouches for its text. One on the pull request, or a click, does not. */
async function decideWithText(
  { intake }: IssueContext,
  { issue, requests }: Inbox,
  state: RefState,
  situation: Situation,
): Promise<{ decision: Decision; text?: IssueText }> {
  const decision = decideRequests(requests, situation, state.todo);
  const runs = decision.accepted.filter(
    ({ kind, thread = issue.number }) => kind === "run" && thread === issue.number,
  );
  const last = runs.at(-1);
  if (!last || !decision.todo.includes("run")) return { decision };
  const isUnreadable = issue.body === unreadableText;
  const comments = isUnreadable ? undefined : await intake.trustedComments(issue, last, state);
  if (comments) return { decision, text: { ...issue, comments } };
  const refused = decideRequests(requests, { ...situation, outdated: runs }, state.todo);
  // A label has no thread, and is answered on the issue. Earlier labels need no answer of their own.
  const answered = refused.answered.map(({ request, answer }) => ({
    request: request === last ? { ...request, thread: issue.number } : request,
    answer: isUnreadable && runs.includes(request) ? unreadableIssue : answer,
  }));
  return { decision: { ...refused, answered } };
}

/** Writes what people asked for into the task's files, where the pipeline finds it. */
function recordIntent({ approval, feedback, ci, cancel }: Intent, task: TaskDirectory, host: Host): void {
  if (approval)
    answerGate(
      task,
      { approved: true, by: approval.actor, comment: `By ${approval.actor}. ${approval.text}`.trim() },
      host,
    );
  if (feedback) {
    const requests = [
      ...changesAskedIn(feedback.requests),
      ...ci.map(({ text }) => ({ author: null, text })),
    ];
    const comment = requests.map(describeRequest).join("\n\n");
    answerGate(task, { approved: false, gate: feedback.gate, comment, requests }, host);
  } else if (ci.length > 0) {
    requestFix(task, "A check of the repository's own is red", ci.map(({ text }) => text).join("\n\n"));
  }
  if (cancel) cancelIdle(task);
}
