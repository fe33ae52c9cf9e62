import { isDeepStrictEqual } from "node:util";
import type { Config } from "../../config/config.ts";
import { states } from "../../task/state/state.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import { react } from "../commands/replies.ts";
import { isUnderstood } from "../commands/table.ts";
import { asksForWork, type Inbox, Intake } from "../intake/intake.ts";
import { issueNamedIn } from "../intake/issue.ts";
import { commandIn } from "../intake/text/command.ts";
import type { WantedCheck } from "../pages/checks.ts";
import { nextOnGitHub } from "../pages/status-comment.ts";
import { putChecks } from "../publish/check-runs.ts";
import { putComment, statusKey } from "../publish/comment.ts";
import { isLive } from "../state/lease.ts";
import { type RefState, readStateByApi } from "../state/state-ref.ts";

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
const lookBackMs = 3 * 24 * 3_600_000;
/** GitHub's times are in whole seconds, so a fresh one may yet hide a second change. */
const settledAfterMs = 60_000;
/** A check that turns red changes the time of no issue or pull request. */
const ciSettledAfterMs = 2 * 3_600_000;
const maxRemembered = 50_000;
/** When each issue was last found idle, by GitHub's time of its latest change. It only saves requests. */
const idleAt = new Map<string, string>();

export async function snapshotOf(
  github: GitHub,
  issue: number,
  settings: Config["github"],
): Promise<IssueSnapshot | undefined> {
  const state = await readStateByApi(github, issue);
  const [inbox, isHeld] = await Promise.all([
    new Intake(github, issue, settings).read(state),
    isLive(state.lease, { github }),
  ]);
  if (!inbox) return undefined;
  const isAbandoned = state.due && !isHeld;
  // A run that ended well between the reads above looks just like one that died.
  if (isAbandoned && !isDeepStrictEqual(state, await readStateByApi(github, issue)))
    return snapshotOf(github, issue, settings);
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
  await putComment(github, {
    issue: inbox.issue.number,
    key: statusKey(state),
    body,
    knownId: state.comment,
  });
}

/** The issues with a request of the last three days, or an abandoned task, that nobody is working on. */
export async function waitingIssues(github: GitHub, settings: Config["github"]): Promise<number[]> {
  const since = new Date(github.now() - lookBackMs).toISOString();
  const waiting: number[] = [];
  for (const [issue, changedAt] of await candidates(github, settings.label, since)) {
    const name = `${github.url}#${issue}`;
    if (idleAt.get(name) === changedAt) continue;
    const found = await snapshotOf(github, issue, settings);
    if (!found || found.isHeld) continue;
    const isRecent =
      found.isAbandoned ||
      found.inbox.closedAs ||
      found.inbox.requests.some(({ at }) => at === "" || at >= since);
    if (found.isWaiting && isRecent) waiting.push(issue);
    else if (found.isAbandoned) await reportAbandoned(github, found);
    const awaitsCi = settings.ci_checks.length > 0 && found.state.pull_request;
    const isSettled = github.now() - Date.parse(changedAt) >= (awaitsCi ? ciSettledAfterMs : settledAfterMs);
    if (waiting.at(-1) === issue || !isSettled) continue;
    if (idleAt.size >= maxRemembered) idleAt.clear();
    idleAt.set(name, changedAt);
  }
  return waiting;
}

/** Issues that changed lately and that Vibe may have to do with, each with the time of its latest change. */
async function candidates({ api, at }: GitHub, label: string, since: string): Promise<Map<number, string>> {
  const recent = { ...at, since, per_page: 100 };
  const [threads, comments] = await Promise.all([
    api.paginate(api.issues.listForRepo, { ...recent, state: "all" }),
    ignoreStatus([403, 404], api.paginate(api.issues.listCommentsForRepo, recent)),
  ]);
  const addressed = new Set(
    comments
      ?.filter(({ body = "" }) => body.startsWith("<!-- vibe:") || commandIn(body))
      .map(({ issue_url }) => Number(issue_url.split("/").at(-1))),
  );
  const latest = new Map<number, string>();
  for (const { number, body, labels, pull_request, updated_at } of threads) {
    const isLabelled = labels.some(
      (one) => (typeof one === "string" ? one : one.name)?.toLowerCase() === label.toLowerCase(),
    );
    const issue = pull_request ? issueNamedIn(body) : (isLabelled || addressed.has(number)) && number;
    if (issue && updated_at > (latest.get(issue) ?? "")) latest.set(issue, updated_at);
  }
  return latest;
}
