import { isUserError, messageOf } from "../../errors.ts";
import { codeTree } from "../../git/trees.ts";
import { answerGate, cancelIdle, reopen, requestFix } from "../../run/answer-gate.ts";
import type { Host } from "../../run/host/host.ts";
import { Interrupted } from "../../run/host/interrupt.ts";
import { summaryOf } from "../../run/summary.ts";
import type { FinishedRun } from "../../run/supervise.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { viewOf } from "../../task/view.ts";
import { type Course, type Situation, steer } from "../commands/decide.ts";
import { answer, react, resultOf } from "../commands/replies.ts";
import type { Inbox } from "../intake/intake.ts";
import { type Outcome, skipped, statusOfTask } from "../outcome.ts";
import { standingOf } from "../pages/verdict.ts";
import { adoptEditedDocuments } from "../publish/branch.ts";
import { removeComment, statusKey } from "../publish/comment.ts";
import { Publisher } from "../publish/publisher.ts";
import type { Lease } from "../state/lease.ts";
import { LeasedTask, restoreTask } from "../state/leased-task.ts";
import type { RefState, Stored } from "../state/state-ref.ts";
import type { IssueContext } from "./context.ts";
import { createIssueTask, type IssueText, refreshIssueTask } from "./issue-task.ts";
import { doWork } from "./work.ts";

/** Under the lease: takes in a batch of requests, does the work that is due, publishes, and answers. */
export async function takeTurn(
  context: IssueContext,
  inbox: Inbox,
  stored: Stored,
  lease: Lease,
): Promise<Outcome> {
  const { options, host, ref, remote } = context;
  const { github } = options;
  const { state } = stored;
  const earlier = await restoreTask(ref, stored, host);
  const open = (task: TaskDirectory): { leased: LeasedTask; publisher: Publisher } => {
    const leased = new LeasedTask(task, lease, ref, host.project);
    return { leased, publisher: new Publisher({ ...options, host, remote, leased }) };
  };
  if (earlier && inbox.fate) {
    const { leased, publisher } = open(earlier);
    await publisher.farewell(inbox.fate);
    // Only what was asked after the end may start another task.
    const closedAt = inbox.closedAt ?? "";
    await leased.end(inbox.requests.filter(({ at }) => at < closedAt).map(({ id }) => id));
    return {
      status: inbox.fate === "merged" ? "skipped" : "cancelled",
      message: `The pull request was ${inbox.fate}, which ends the task.`,
    };
  }

  const areDocumentsEdited =
    earlier !== undefined && (await adoptEditedDocuments(host.project, remote, earlier, state.head));
  const view = earlier && viewOf(earlier);
  const { course, text } = await steerAndAdmit(context, inbox, state, {
    view,
    isIssueOpen: inbox.issue.isOpen,
    head: state.head,
    areDocumentsEdited,
  });
  for (const request of course.accepted) await react(github, request, "eyes");
  for (const { request, answer: words } of course.answered) {
    await react(github, request, request.kind === "help" ? "eyes" : "confused");
    await answer(github, request, words);
  }
  const handled = [...state.handled, ...inbox.refusals, ...inbox.requests.map(({ id }) => id)];
  const starter = course.run ? course.accepted.findLast(({ kind }) => kind === "run") : undefined;
  const task = earlier ?? (starter && text && createIssueTask(host, github, text, starter.actor));
  if (!task || (course.accepted.length === 0 && !state.due)) {
    for (const request of course.accepted) await answer(github, request, "Cancelled before it began.");
    if (!task) await removeComment(github, inbox.issue.number, statusKey(state));
    await lease.release({ handled, due: false });
    return skipped("Nothing that was asked needs any work.");
  }

  const { leased, publisher } = open(task);
  if (earlier && text) refreshIssueTask(earlier, github, text);
  record(course, task, host);
  const tree = await treeOf(task, host);
  await leased.save({
    due: true,
    handled,
    revivals: course.accepted.length > 0 ? 0 : lease.state.revivals,
    base_branch: state.base_branch ?? host.config.base_branch ?? (await host.project.currentBranch()),
    todo: todoAfter(course, state.todo),
    ci_fixes: state.ci_fixes + Math.min(course.ci.length, 1),
    unanswered: [...state.unanswered, ...questionsIn(course, tree)],
  });
  return finishTurn(context, leased, publisher, course.cancel).catch(async (error: unknown) => {
    await publisher.reportCrash(error);
    throw error;
  });
}

/** A label or `/vibe run` on the issue vouches for its text. One on the pull request, or a click, does not. */
async function steerAndAdmit(
  { intake }: IssueContext,
  { issue, requests }: Inbox,
  state: RefState,
  situation: Situation,
): Promise<{ course: Course; text?: IssueText }> {
  const course = steer(requests, situation);
  const runs = course.accepted.filter(
    ({ kind, thread = issue.number }) => kind === "run" && thread === issue.number,
  );
  const last = runs.at(-1);
  if (!last || !course.run) return { course };
  const remarks = await intake.admit(issue, last, state);
  if (remarks) return { course, text: { ...issue, remarks } };
  const refused = steer(requests, { ...situation, outdated: runs });
  // One answer for them all, which a label gets too.
  const answered = refused.answered.flatMap(({ request, answer }) => {
    if (request === last) return { request: { ...request, thread: issue.number }, answer };
    return runs.includes(request) ? [] : { request, answer };
  });
  return { course: { ...refused, answered } };
}

/** Writes people's decisions into the task's files, where the pipeline finds them. */
function record(course: Course, task: TaskDirectory, host: Host): void {
  const { approval, feedback, ci } = course;
  if (approval)
    answerGate(task, { approved: true, comment: `By ${approval.actor}. ${approval.text}`.trim() }, host);
  if (feedback) {
    const said = [...feedback.requests, ...ci].map(({ actor, text }) => `${actor}: ${text}`);
    answerGate(task, { approved: false, gate: feedback.gate, comment: said.join("\n\n") }, host);
  } else if (ci.length > 0) {
    requestFix(task, "A check of the repository's own is red", ci.map(({ text }) => text).join("\n\n"));
  }
  if (course.cancel) cancelIdle(task);
  else if (course.run && standingOf(viewOf(task)) === "failed") reopen(task);
}

function todoAfter(course: Course, earlier: RefState["todo"]): RefState["todo"] {
  const asked = [
    course.update && "update",
    course.run && "run",
    course.verify === "asked" && "verify",
  ] as const;
  const kept = course.cancel ? earlier.filter((job) => job === "verify") : earlier;
  return [...new Set([...kept, ...asked.filter((job) => job !== false)])];
}

function questionsIn({ accepted, feedback }: Course, tree: string | null): RefState["unanswered"] {
  const isAboutCode = (feedback?.gate ?? "merge") === "merge";
  return accepted.flatMap(({ id, kind, thread }) => {
    const asksForChange = kind === "fix" || kind === "reject" || kind === "ci";
    return thread
      ? { id, thread, tree, kind: kind === "update" ? kind : asksForChange && isAboutCode ? "fix" : "other" }
      : [];
  });
}

async function finishTurn(
  context: IssueContext,
  leased: LeasedTask,
  publisher: Publisher,
  isCancelling: boolean,
): Promise<Outcome> {
  const { options, host, intake } = context;
  const { task, lease } = leased;
  const { todo } = lease.state;
  let phases: FinishedRun["phases"] = [];
  let problem: string | undefined;
  try {
    if (context.configError && !isCancelling) throw context.configError;
    phases = await doWork(context, leased, publisher);
  } catch (error) {
    if (!isUserError(error)) throw error;
    if (!(error instanceof Interrupted)) problem = host.redact(messageOf(error));
  }
  // The requests stay due and unanswered, for whichever host comes next.
  const isCutShort = options.signal.reason instanceof Interrupted;

  // An approval counts for the version that its author saw, and what this run made has not been shown yet.
  const inbox =
    todo.includes("run") && !options.signal.aborted
      ? await intake.read({ ...lease.state, ...publisher.ids })
      : undefined;
  const early = inbox?.requests.filter(({ kind }) => kind === "approve") ?? [];
  for (const request of early) {
    await react(options.github, request, "confused");
    await answer(
      options.github,
      request,
      "That approval came while Vibe was working, so it is not for the version that is here now.",
    );
  }
  if (early.length > 0) await lease.save({ handled: [...lease.state.handled, ...early.map(({ id }) => id)] });

  const push = !inbox?.fate && (todo.includes("run") || todo.includes("update"));
  const published = await publisher.conclude(problem, { push });
  problem ??= published.problem;
  const now = { tree: await treeOf(task, host), head: publisher.ids.head, problem };
  for (const question of isCutShort ? [] : lease.state.unanswered)
    await answer(options.github, question, resultOf(question, task, now));
  // Publishing takes in a push that came after the last check, and its own event then finds nothing new.
  const { check, run } = viewOf(task);
  const due = !problem && run?.status !== "cancelled" && check !== undefined && check.tree !== now.tree;
  if (task.readTask().status === "done") await leased.end();
  else if (isCutShort) await leased.release(publisher.ids);
  else await leased.release({ due, revivals: 0, todo: [], unanswered: [], ...publisher.ids });

  return {
    ...published,
    status: problem ? "failed" : statusOfTask(task),
    message: problem ?? run?.last_error ?? `The task is ${standingOf(viewOf(task))}.`,
    task,
    result: run && summaryOf(task, { record: run, phases }),
  };
}

async function treeOf(task: TaskDirectory, { project }: Host): Promise<string | null> {
  const tip = await project.commitOf(`refs/heads/${branchNameOf(task)}`);
  return tip ? codeTree(project, tip) : null;
}
