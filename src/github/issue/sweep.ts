import type { Config } from "../../config/config.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import { isDefect } from "../api/errors.ts";
import { isMarked, issueNamedIn } from "../intake/issue.ts";
import { mayHoldCommand } from "../intake/text/command.ts";
import { readPull } from "../pull/pull.ts";
import { dueToResume } from "./paused-issues.ts";
import { reportAbandoned, snapshotOf } from "./waiting.ts";

const lookBackMs = 3 * 24 * 3_600_000;
/** GitHub's times are in whole seconds, so a fresh one may yet hide a second change. */
const settledAfterMs = 60_000;
/** A check that turns red changes the time of no issue or pull request. */
const ciSettledAfterMs = 2 * 3_600_000;
const maxRemembered = 50_000;
/** When each issue was last found idle, by GitHub's time of its latest change. It only saves requests. */
const idleAt = new Map<string, string>();

/** The issues with a request of the last three days, an abandoned task or an outage that has passed, that nobody is working on. */
export async function waitingIssues(
  github: GitHub,
  settings: Config["github"],
  onError: (issue: number, error: unknown) => void,
): Promise<number[]> {
  const since = new Date(github.now() - lookBackMs).toISOString();
  const waiting: number[] = [];
  const issues = await candidates(github, settings.label, since);
  for (const [issue, changedAt] of await inConflict(github)) issues.set(issue, changedAt);
  for (const issue of await dueToResume(github, onError))
    issues.set(issue, new Date(github.now()).toISOString());
  for (const [issue, changedAt] of issues) {
    try {
      if (await isWaitingIn(github, settings, { issue, changedAt, since })) waiting.push(issue);
    } catch (error) {
      if (isDefect(error)) throw error;
      onError(issue, error);
    }
  }
  return waiting;
}

async function isWaitingIn(
  github: GitHub,
  settings: Config["github"],
  { issue, changedAt, since }: { issue: number; changedAt: string; since: string },
): Promise<boolean> {
  const name = `${github.url}#${issue}`;
  if (idleAt.get(name) === changedAt) return false;
  const found = await snapshotOf(github, issue, settings);
  if (!found || found.isHeld) return false;
  const { isAbandoned, inbox, state } = found;
  const isRecent = isAbandoned || inbox.closedAs || inbox.requests.some(({ at }) => at === "" || at >= since);
  if (found.isWaiting && isRecent) return true;
  if (isAbandoned) await reportAbandoned(github, found);
  const awaitsCi = settings.ci_checks.length > 0 && state.pull_request;
  if (github.now() - Date.parse(changedAt) < (awaitsCi ? ciSettledAfterMs : settledAfterMs)) return false;
  if (idleAt.size >= maxRemembered) idleAt.clear();
  idleAt.set(name, changedAt);
  return false;
}

/** What a marked pull request is advanced by: its task's issue, or for a plan its own number. */
function markedFor(pullRequest: number, body: string | null | undefined): number | undefined {
  return issueNamedIn(body) ?? (isMarked(body) ? pullRequest : undefined);
}

/** A base that moves on changes the time of no pull request, and sends no event about it. */
async function inConflict(github: GitHub): Promise<Map<number, string>> {
  const { api, at } = github;
  const issues = new Map<number, string>();
  for (const { number, body, draft } of await api.paginate(api.pulls.list, {
    ...at,
    state: "open",
    per_page: 100,
  })) {
    const issue = !draft && markedFor(number, body);
    const pull = issue && (await ignoreStatus([404], api.pulls.get({ ...at, pull_number: number })));
    if (issue && pull && pull.data.mergeable === false)
      issues.set(issue, new Date(github.now()).toISOString());
  }
  return issues;
}

/** Issues that changed lately and that Vibe may have to do with, each with the time of its latest change. */
async function candidates(github: GitHub, label: string, since: string): Promise<Map<number, string>> {
  const { api, at } = github;
  const recent = { ...at, since, per_page: 100 };
  const [threads, comments] = await Promise.all([
    api.paginate(api.issues.listForRepo, { ...recent, state: "all" }),
    ignoreStatus([403, 404], api.paginate(api.issues.listCommentsForRepo, recent)),
  ]);
  const addressed = new Set(
    comments
      ?.filter(({ body = "" }) => body.startsWith("<!-- vibe:") || mayHoldCommand(body))
      .map(({ issue_url }) => Number(issue_url.split("/").at(-1))),
  );
  const latest = new Map<number, string>();
  for (const { number, body, labels, pull_request, state, updated_at } of threads) {
    const isLabelled = labels.some(
      (one) => (typeof one === "string" ? one : one.name)?.toLowerCase() === label.toLowerCase(),
    );
    const issue = pull_request
      ? (markedFor(number, body) ??
        (addressed.has(number) && state === "open" && (await readPull(github, number)).issue))
      : (isLabelled || addressed.has(number)) && number;
    if (issue && updated_at > (latest.get(issue) ?? "")) latest.set(issue, updated_at);
  }
  return latest;
}
