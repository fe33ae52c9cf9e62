import { isDeepStrictEqual } from "node:util";
import type { Config } from "../../config/config.ts";
import { states } from "../../task/state/state.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import { react } from "../commands/replies.ts";
import { isUnderstood } from "../commands/table.ts";
import { asksForWork, type Inbox, Intake } from "../intake/intake.ts";
import type { WantedCheck } from "../pages/checks.ts";
import { nextOnGitHub } from "../pages/status-comment.ts";
import { putChecks } from "../publish/check-runs.ts";
import { putComment, statusKey } from "../publish/comment.ts";
import { isLive } from "../state/lease.ts";
import { type RefState, readStateByApi } from "../state/state-ref.ts";
import { PlanIntake, planRefOf } from "./plan-pull.ts";

/** The state of an issue, as far as the API can tell without a clone. */
export interface IssueSnapshot {
  /** There are requests to handle. */
  isWaiting: boolean;
  /** A run is in progress. */
  isHeld: boolean;
  /** A run began, and ended before it was done. */
  isAbandoned: boolean;
  state: RefState;
  inbox: Inbox;
}

const maxRevivals = 2;

export async function snapshotOf(
  github: GitHub,
  issue: number,
  settings: Config["github"],
  planRef?: string,
): Promise<IssueSnapshot | undefined> {
  const state = await readStateByApi(github, issue, planRef);
  const [inbox, isHeld] = await Promise.all([
    new (planRef ? PlanIntake : Intake)(github, issue, settings).read(state),
    isLive(state.lease, { github }),
  ]);
  if (!inbox) {
    // It is no issue, so it may be a plan's pull request.
    const found = planRef ? undefined : await planRefOf(github, issue);
    return found ? snapshotOf(github, issue, settings, found) : undefined;
  }
  const isAbandoned = state.due && !isHeld;
  // A run that ended well between the reads above looks just like one that died.
  if (isAbandoned && !isDeepStrictEqual(state, await readStateByApi(github, issue, planRef)))
    return snapshotOf(github, issue, settings, planRef);
  const isWaiting = asksForWork(inbox, state) || (isAbandoned && state.revivals < maxRevivals);
  return { isWaiting, isHeld, isAbandoned, state, inbox };
}

/** Shows at once that a request has arrived. A run takes the comment over. */
export async function acknowledge(github: GitHub, { state, inbox }: IssueSnapshot): Promise<void> {
  for (const request of inbox.requests) if (isUnderstood(request)) await react(github, request, "eyes");
  if (state.task || !inbox.requests.some(({ kind }) => kind === "run")) return;
  const body = "⏳ **Queued.**\n\n**Next:** Work begins as soon as a runner is free.";
  await putComment(github, {
    issue: inbox.issue.number,
    key: statusKey(state),
    body,
    knownId: null,
    keep: true,
  });
}

/** Reports on GitHub that the run died and will not be restarted. */
export async function reportAbandoned(
  github: GitHub,
  { state, inbox, isAbandoned, isWaiting }: IssueSnapshot,
): Promise<void> {
  // A run that follows gives its own verdict, which a late check or comment from here would hide.
  if (!isAbandoned || isWaiting) return;
  const title = "The run was cut off three times";
  const next = `The job's log says why. ${nextOnGitHub("failed")}`;
  if (state.head) {
    const check = {
      name: "vibe",
      conclusion: states.failed.conclusion,
      title,
      summary: next,
      annotations: [],
    } satisfies WantedCheck;
    await putChecks(github, state.head, [check], github.url);
  }
  const body = `❌ **${title}.**\n\n**Next:** ${next}`;
  const issue = inbox.issue.number || (inbox.pull?.number ?? 0);
  const wanted = { issue, key: statusKey(state), body, knownId: state.comment };
  await ignoreStatus([403, 404, 410], putComment(github, wanted));
  // An edit notifies nobody. No reply has been given, so a command is a new cause too.
  const key = `notice cut-off ${state.handled.findLast((id) => !id.startsWith("refused-"))}`;
  await ignoreStatus([403, 404, 410], putComment(github, { ...wanted, key, knownId: null }));
}
