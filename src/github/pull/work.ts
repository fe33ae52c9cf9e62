import { isUserError, messageOf } from "../../errors.ts";
import { codeTree } from "../../git/trees.ts";
import { Interrupted } from "../../run/host/interrupt.ts";
import { createCheckTask, dropFixes } from "../../run/kinds/check/run-check.ts";
import { Cancelled } from "../../run/supervise.ts";
import { branchNameOf } from "../../task/branch-name.ts";
import { blockText } from "../../text/markdown.ts";
import type { GitHub } from "../api/client.ts";
import type { PullSituation } from "../commands/command.ts";
import { answerAtOnce, earlyApproval, react } from "../commands/replies.ts";
import { commands } from "../commands/table.ts";
import type { WorkRequest } from "../intake/request.ts";
import { type Outcome, skippedOutcome } from "../outcome.ts";
import { paragraphs } from "../pages/report.ts";
import type { Lease } from "../state/lease.ts";
import { LeasedTask, restoreTask } from "../state/leased-task.ts";
import type { Stored } from "../state/state-ref.ts";
import { acceptedFor } from "./acceptance.ts";
import { decidePullRequests } from "./decide.ts";
import { LeasedPull, type PullContext, withoutSecrets } from "./leased-pull.ts";
import { fetchChange, type Pull } from "./pull.ts";
import { withQuestions } from "./questions.ts";
import { type PullInbox, readPullInbox } from "./requests.ts";
import { checkedHeadOf, showCheck, showComment } from "./show.ts";

/** A writer who gives one of these vouches for the code. */
const runsCode: readonly string[] = ["verify", "review", "fix"];

/** Under the lease: does what was asked and what is due, publishes, and lets go. */
export async function workOnPull(
  given: PullContext,
  { pull, inbox, needsCheck }: { pull: Pull; inbox: PullInbox; needsCheck: boolean },
  stored: Stored,
  lease: Lease,
): Promise<Outcome> {
  const isVouchedFor = !pull.isDependabots || inbox.requests.some(({ kind }) => runsCode.includes(kind));
  const context = isVouchedFor ? given : { ...given, host: withoutSecrets(given.host) };
  const { host, options, writers } = context;
  const { github } = options;
  const task = (await restoreTask(lease.ref, stored, host)) ?? createCheckTask(host, pull.title);
  const leased = new LeasedTask(task, lease, host.project);
  // A request is recorded once its work is done, so whoever follows a dead job reads the rest again.
  const handled = [...stored.state.handled, ...inbox.refused, ...inbox.requests.map(({ id }) => id)];
  const newRequests = async (): Promise<WorkRequest[]> =>
    (await readPullInbox(github, pull.number, writers, handled)).requests;
  const work = new LeasedPull(context, leased, pull, await fetchChange(pull, context), newRequests);
  if (work.currentCheck && !stored.state.tip) await dropFixes(task, host, pull.head);
  // A new base branch with the same merge base leaves the change as it was accepted.
  if (work.currentCheck?.accepted_by && stored.state.base_branch !== pull.baseBranch)
    await lease.save({ base_branch: pull.baseBranch });

  const { accepted, answered } = decidePullRequests(inbox.requests, await situationOf(work, inbox));
  for (const request of accepted) await react(github, request, "eyes");
  for (const { request, answer } of answered) await answerAtOnce(github, request, answer);
  const { notes, problem } = await runCommands(accepted, work, leased);
  const isCancelled = accepted.some(({ kind }) => kind === "cancel");
  const isRerun = (options.workflowRun?.attempt ?? 1) > 1;
  // Until its ref holds a task, `vibe sync` cannot show that a first check is running.
  if (needsCheck && !lease.state.task) await leased.despiteOutage(leased.save(), host);
  if (needsCheck && !isCancelled) await work.check({ again: isRerun });
  if (options.signal.reason instanceof Interrupted) {
    await leased.release({});
    return { status: "paused", message: options.signal.reason.message, isUnfinished: true };
  }

  const last = checkedHeadOf(task);
  const checked = work.hasChecked || work.currentCheck ? last : undefined;
  if (checked) await dropFixes(task, host, checked.commit);
  const early = work.hasChecked ? (await newRequests()).filter(({ kind }) => kind === "approve") : [];
  for (const request of early) await answerAtOnce(github, request, earlyApproval);
  const shown = checked && (await showCheck(task, checked, host, options));
  const isAsked = accepted.length > 0;
  // A check that a push has stopped has nothing to say in the comment.
  if (isAsked || checked?.view.state.name !== "cancelled")
    await showComment(options, pull.number, checked && checkedHeadOf(task), isAsked ? notes : undefined);

  const tree = await codeTree(host.project, work.pull.head);
  // Without the branch, the state ref holds on to none of the author's commits.
  await host.project.git(["update-ref", "-d", `refs/heads/${branchNameOf(task)}`]);
  await leased.release({
    due: false,
    revivals: 0,
    handled: [...handled, ...early.map(({ id }) => id)],
    accepted: acceptedFor(work.pull, lease.state)?.tree === tree ? lease.state.accepted : null,
    ...((checked || isCancelled) && { head: checked?.commit ?? pull.head, base_branch: pull.baseBranch }),
  });
  const outcome = shown ?? skippedOutcome("Nothing that was asked needs a check.");
  return { ...outcome, ...(problem && { status: "failed", message: problem }) };
}

async function situationOf(work: LeasedPull, { requests }: PullInbox): Promise<PullSituation> {
  const { pull, currentCheck: check } = work;
  const asksForApproval = !check && requests.some(({ kind }) => kind === "approve");
  const isJudgedElsewhere =
    pull.isFromFork ||
    pull.isDependabots ||
    (asksForApproval && (await awaitsAction(work.context.options.github, pull.head)));
  return { pull, check, isJudgedElsewhere };
}

/** A job that may post checks and may not push leaves no state. */
async function awaitsAction({ api, at }: GitHub, ref: string): Promise<boolean> {
  const { data } = await api.checks.listForRef({ ...at, ref, check_name: "vibe" });
  return data.check_runs.some(({ conclusion }) => conclusion === "action_required");
}

/** Each command works once, for all of its requests. `notes` say what came of them. */
async function runCommands(
  accepted: readonly WorkRequest[],
  work: LeasedPull,
  leased: LeasedTask,
): Promise<{ notes: string[]; problem?: string }> {
  const notes: string[] = [];
  let problem: string | undefined;
  for (const { name, onPullRequest } of commands) {
    const [first, ...more] = accepted.filter(({ kind }) => kind === name);
    const doWork = onPullRequest?.work;
    if (!first || !doWork || work.context.options.signal.aborted) continue;
    try {
      const requests = [first, ...more] as const;
      notes.push((await withQuestions(requests, work, () => doWork(requests, work))) ?? "");
      // So that an outage while publishing does not have agents paid twice.
      const handled = [...leased.lease.state.handled, first.id, ...more.map(({ id }) => id)];
      await leased.despiteOutage(leased.save({ handled }), work.context.host);
    } catch (error) {
      if (!isUserError(error)) throw error;
      const message = work.context.host.redact(messageOf(error));
      if (!(error instanceof Cancelled)) problem = message;
      notes.push(paragraphs(`❌ **\`/vibe ${name}\` did not finish.**`, blockText(message)));
      if (error instanceof Cancelled) break;
    }
  }
  return { notes, problem };
}
