import * as z from "zod";
import type { Base } from "../../checkout/create.ts";
import { buttons, type Click } from "./clicks.ts";
import { isLikeTaskBranch, isMarked, issueNamedIn, isVibesPull } from "./issue.ts";
import { commandIn } from "./text/command.ts";

/** What an event may mean. Nothing in it is trusted: it only says where to look. */
export type Hint =
  /** An issue, or its pull request, may have requests. `label` is set where only that label makes it so. */
  | { kind: "look"; number: number; label?: string; command?: PullRequestCommand }
  /** A command on a pull request that names no issue. */
  | { kind: "command"; command: PullRequestCommand }
  | { kind: "click"; number: number; click: Omit<Click, "id"> }
  /** A pull request without a marker, on a branch that may be a task's. If it is not, `otherwise` applies. */
  | { kind: "unmarked"; number: number; otherwise?: Hint }
  | ChangeHint
  /** Someone else's pull request was closed. */
  | { kind: "closed"; number: number }
  /** A workflow has run on a pull request, with a token that could post no check, and has succeeded. */
  | { kind: "judged"; commit: string };

/** Code that can be checked, and that a required `vibe` check must not block if it is not. */
export type ChangeHint =
  { kind: "pull"; number: number; head: string; isFromFork: boolean } | ({ kind: "queued" } & QueuedCommit);

export interface QueuedCommit {
  /** The pull request that it merges. */
  number: number;
  head: string;
  base: Base;
}

export type PullRequestCommand = { pullRequest: number } & (
  | { comment: number }
  /** It is in a review, or in an inline comment. `id` names its answer. */
  | { review: { id: string; author: string } }
);

const sha = z.string().regex(/^[0-9a-f]+$/);
const repository = z.object({ full_name: z.string() }).nullish();
const body = z.string().nullish();
const user = z.object({ login: z.string() }).nullish();
const pulls = z.array(z.object({ number: z.number() }).nullable()).default([]);
const suite = z.object({
  head_branch: z.string().nullish(),
  head_sha: z.string(),
  conclusion: body,
  pull_requests: pulls,
});

const eventSchema = z
  .object({
    action: z.string(),
    sender: z.object({ login: z.string() }),
    label: z.object({ name: z.string() }),
    issue: z.object({
      number: z.number(),
      body,
      pull_request: z.unknown().optional(),
      comments: z.number().optional(),
    }),
    comment: z.object({ id: z.number(), body, user }),
    review: z.object({ id: z.number().optional(), state: z.string(), body, user }),
    pull_request: z.object({
      number: z.number(),
      body,
      user: z.object({ type: z.string() }).nullish(),
      head: z.object({ sha, ref: z.string(), repo: repository }),
      base: z.object({ repo: repository }).optional(),
    }),
    changes: z.object({ base: z.unknown().optional() }),
    merge_group: z.object({ head_sha: sha, head_ref: z.string(), base_sha: sha }),
    requested_action: z.object({ identifier: z.string() }),
    check_run: suite.extend({
      name: body,
      check_suite: z.object({ head_branch: z.string().nullish() }).optional(),
    }),
    check_suite: suite,
    workflow_run: suite.extend({
      event: body,
      repository,
      head_repository: repository,
      actor: z.object({ login: z.string() }).nullish(),
    }),
  })
  .partial();
type Event = z.infer<typeof eventSchema>;
type EventPull = NonNullable<Event["pull_request"]>;

export function hintOf(name: string, payload: unknown): Hint | undefined {
  const event = eventSchema.safeParse(payload).data ?? {};
  const { action = "", issue, pull_request: pull } = event;
  const look = (number: number | undefined, label?: string): Hint | undefined =>
    number ? { kind: "look", number, label } : undefined;
  switch (name) {
    case "issues":
      if (action === "labeled" || action === "unlabeled") return look(issue?.number, event.label?.name);
      // Every task has a status comment.
      return action === "closed" && issue?.comments !== 0 ? look(issue?.number) : undefined;
    case "issue_comment": {
      if (action === "deleted" || !hasCommand(event.comment?.body)) return undefined;
      if (!issue?.pull_request || !event.comment) return look(issue?.number);
      return commandOn(issue, { pullRequest: issue.number, comment: event.comment.id });
    }
    case "pull_request_review":
      return pull && event.review && action === "submitted" ? hintOfReview(pull, event.review) : undefined;
    case "pull_request_review_comment": {
      const { comment } = event;
      return pull && comment && action === "created" && hasCommand(comment.body)
        ? commandInReview(pull, `review-comment-${comment.id}`, comment.user?.login)
        : undefined;
    }
    case "pull_request":
    case "pull_request_target":
      if (!pull) return undefined;
      if (isFromFork(pull) || !isVibesPull(pull)) {
        const hint =
          action === "closed" ? ({ kind: "closed", number: pull.number } as const) : changeIn(name, payload);
        return hint && unlessTasks(pull, hint);
      }
      return ["closed", "reopened", "synchronize"].includes(action) ? lookAtOwn(pull) : undefined;
    case "merge_group":
      return changeIn(name, payload);
    default:
      return hintOfCheck(event) ?? hintOfReadOnlyRun(event);
  }
}

/** Vibe's own comments name commands. */
function hasCommand(text: string | null | undefined): boolean {
  return Boolean(text && !text.startsWith("<!-- vibe:") && commandIn(text));
}

function commandOn({ body }: { body?: string | null }, command: PullRequestCommand): Hint {
  const number = issueNamedIn(body);
  return number ? { kind: "look", number, command } : { kind: "command", command };
}

function commandInReview(pull: EventPull, id: string, author = ""): Hint {
  return commandOn(pull, { pullRequest: pull.number, review: { id, author } });
}

function hintOfReview(pull: EventPull, review: NonNullable<Event["review"]>): Hint | undefined {
  const state = review.state.toLowerCase();
  // A plan's pull request may have no state left, and the reviewer is then told so.
  if (hasCommand(review.body) || (state === "changes_requested" && isPlans(pull)))
    return commandInReview(pull, `review-${review.id}`, review.user?.login);
  // The event does not carry a review's inline comments, which may hold a command.
  return state === "changes_requested" || state === "commented" ? lookAtOwn(pull) : undefined;
}

/** Undefined for a pull request that cannot be a task's or a plan's. */
function lookAtOwn(pull: EventPull): Hint | undefined {
  const number = isPlans(pull) ? pull.number : issueNamedIn(pull.body);
  return number ? { kind: "look", number } : unlessTasks(pull, undefined);
}

function isPlans(pull: EventPull): boolean {
  return !isFromFork(pull) && isMarked(pull.body) && !issueNamedIn(pull.body);
}

function unlessTasks(pull: EventPull, otherwise: Hint | undefined): Hint | undefined {
  const mayBeTasks = !isFromFork(pull) && !isMarked(pull.body) && isLikeTaskBranch(pull.head.ref);
  return mayBeTasks ? { kind: "unmarked", number: pull.number, otherwise } : otherwise;
}

/** The new code that an event brings, whoever wrote it. */
export function changeIn(name: string, payload: unknown): ChangeHint | undefined {
  const {
    action = "",
    changes,
    merge_group: group,
    pull_request: pull,
  } = eventSchema.safeParse(payload).data ?? {};
  if (name === "merge_group") {
    const queued = group && action === "checks_requested" && queuedIn(group.head_ref, group.head_sha);
    return queued
      ? { ...queued, kind: "queued", base: { ...queued.base, commit: group.base_sha } }
      : undefined;
  }
  // A fork's verdict is its job's own, so a job that did nothing would hide a red one.
  const isEdit =
    action === "edited" &&
    (changes?.base !== undefined || (pull && name === "pull_request" && isFromFork(pull)));
  const isNew = ["opened", "reopened", "synchronize"].includes(action) || isEdit;
  return isNew ? pullIn(payload) : undefined;
}

/** The pull request of an event, whatever happened to it. */
export function pullIn(payload: unknown): ChangeHint | undefined {
  const pull = eventSchema.safeParse(payload).data?.pull_request;
  return pull && { kind: "pull", number: pull.number, head: pull.head.sha, isFromFork: isFromFork(pull) };
}

/** Reads the name of a merge queue's branch, which ends in the commit that it was built on. */
export function queuedIn(ref: string, head: string): QueuedCommit | undefined {
  const [, branch, number, commit] = /gh-readonly-queue\/(.+)\/pr-(\d+)-([0-9a-f]+)$/.exec(ref) ?? [];
  return branch && commit ? { number: Number(number), head, base: { branch, commit } } : undefined;
}

function isFromFork({ head, base }: EventPull): boolean {
  return head.repo?.full_name !== base?.repo?.full_name;
}

function hintOfReadOnlyRun({ workflow_run: run }: Event): Hint | undefined {
  if (run?.event !== "pull_request" || run.conclusion !== "success") return undefined;
  const isReadOnly =
    run.head_repository?.full_name !== run.repository?.full_name || run.actor?.login === "dependabot[bot]";
  return isReadOnly ? { kind: "judged", commit: run.head_sha } : undefined;
}

function hintOfCheck({
  action,
  sender,
  requested_action,
  check_run,
  check_suite,
  workflow_run,
}: Event): Hint | undefined {
  const run = check_run ?? check_suite ?? workflow_run;
  const number = run?.pull_requests[0]?.number;
  const branch = check_run?.check_suite?.head_branch ?? run?.head_branch;
  const isOnTask = isLikeTaskBranch(branch);
  if (!run || !number || !(isOnTask || /^vibe( \/ |$)/.test(check_run?.name ?? ""))) return undefined;
  if (action === "completed") {
    const isRed = run.conclusion === "failure" || run.conclusion === "timed_out";
    return isOnTask && isRed ? { kind: "look", number } : undefined;
  }
  const pressed = action === "rerequested" ? "rerun" : requested_action?.identifier;
  const button = (Object.keys(buttons) as Click["button"][]).find((known) => known === pressed);
  return (
    button && sender && { kind: "click", number, click: { button, actor: sender.login, head: run.head_sha } }
  );
}
