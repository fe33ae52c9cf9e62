import * as z from "zod";
import { buttons, type Click } from "./clicks.ts";
import { issueNamedIn } from "./issue.ts";
import { commandIn } from "./text/command.ts";

/** What an event may mean. Nothing in it is trusted: it only says where to look. */
export type Hint =
  /** An issue, or its pull request, may have requests. `label` is set where only that label makes it so. */
  | { kind: "look"; number: number; label?: string; command?: PullRequestCommand }
  /** A command on a pull request that names no issue. */
  | { kind: "command"; command: PullRequestCommand }
  | { kind: "click"; number: number; click: Omit<Click, "id"> }
  /** A commit that is not Vibe's, and that a required `vibe` check must not block. */
  | { kind: "unrelated"; commit: string };

export interface PullRequestCommand {
  pullRequest: number;
  comment: number;
}

const body = z.string().nullish();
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
    comment: z.object({ id: z.number(), body }),
    review: z.object({ state: z.string() }),
    pull_request: z.object({
      number: z.number(),
      body,
      user: z.object({ type: z.string() }).nullish(),
      head: z.object({ sha: z.string(), ref: z.string() }),
    }),
    merge_group: z.object({ head_sha: z.string() }),
    requested_action: z.object({ identifier: z.string() }),
    check_run: suite.extend({ check_suite: z.object({ head_branch: z.string().nullish() }).optional() }),
    check_suite: suite,
    workflow_run: suite,
  })
  .partial();
type Event = z.infer<typeof eventSchema>;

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
      const text = event.comment?.body ?? "";
      if (action === "deleted" || text.startsWith("<!-- vibe:") || !commandIn(text)) return undefined;
      if (!issue?.pull_request || !event.comment) return look(issue?.number);
      const command = { pullRequest: issue.number, comment: event.comment.id };
      const number = issueNamedIn(issue.body);
      return number ? { kind: "look", number, command } : { kind: "command", command };
    }
    case "pull_request_review":
      return event.review?.state.toLowerCase() === "changes_requested"
        ? look(issueNamedIn(pull?.body))
        : undefined;
    case "pull_request":
    case "pull_request_target":
      if (pull && isVibes(pull)) {
        return ["closed", "reopened", "synchronize"].includes(action)
          ? look(issueNamedIn(pull?.body))
          : undefined;
      }
      return pull && ["opened", "reopened", "synchronize"].includes(action)
        ? { kind: "unrelated", commit: pull.head.sha }
        : undefined;
    case "merge_group":
      return event.merge_group && action === "checks_requested"
        ? { kind: "unrelated", commit: event.merge_group.head_sha }
        : undefined;
    default:
      return hintOfCheck(event);
  }
}

/** Not by the marker alone: deleting it must not earn unverified code a skipped check. */
function isVibes({ body, user, head }: NonNullable<Event["pull_request"]>): boolean {
  return (
    /^<!-- vibe:(issue|plan) /m.test(body ?? "") || (user?.type === "Bot" && head.ref.startsWith("vibe/"))
  );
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
  if (!run || !number || !branch?.startsWith("vibe/")) return undefined;
  if (action === "completed") {
    return run.conclusion === "failure" || run.conclusion === "timed_out"
      ? { kind: "look", number }
      : undefined;
  }
  const pressed = action === "rerequested" ? "rerun" : requested_action?.identifier;
  const button = (Object.keys(buttons) as Click["button"][]).find((known) => known === pressed);
  return (
    button && sender && { kind: "click", number, click: { button, actor: sender.login, head: run.head_sha } }
  );
}
