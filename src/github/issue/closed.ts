import type { GitHub } from "../api/client.ts";
import { answer, answerAtOnce } from "../commands/replies.ts";
import { helpText } from "../commands/table.ts";
import type { Inbox } from "../intake/intake.ts";
import type { WorkRequest } from "../intake/request.ts";
import type { Outcome } from "../outcome.ts";
import type { Publisher } from "../publish/publisher.ts";
import type { LeasedTask } from "../state/leased-task.ts";

type ClosedAs = NonNullable<Inbox["closedAs"]>;

/** A merge ends the task. After a close it is kept for a reopening, until someone asks for a new one. */
export function decideClosed(
  how: ClosedAs,
  { issue, requests, closedAt }: Pick<Inbox, "issue" | "requests" | "closedAt">,
): { ends: boolean; refused: WorkRequest[] } {
  const isForNextTask = ({ at, thread = issue.number }: WorkRequest): boolean =>
    thread === issue.number && at >= (closedAt ?? "");
  const ends =
    how === "merged" ||
    (issue.isOpen && requests.some((request) => isForNextTask(request) && request.kind === "run"));
  return { ends, refused: requests.filter((request) => !ends || !isForNextTask(request)) };
}

export async function handleClosed(
  github: GitHub,
  inbox: Inbox,
  how: ClosedAs,
  { leased, publisher }: { leased: LeasedTask; publisher: Publisher },
): Promise<Outcome> {
  const { ends, refused } = decideClosed(how, inbox);
  const { handled, unanswered, closed } = leased.lease.state;
  const restart = `comment \`/vibe run\` on #${inbox.issue.number} to start a new task.`;
  const reason = ends
    ? `The pull request was ${how}, and its task has ended. For more work, ${restart}`
    : `The pull request is closed. Reopen it and ask again, or ${restart}`;
  await publisher.showClosed(how);
  for (const owed of unanswered) await answer(github, owed, reason);
  for (const request of refused)
    await answerAtOnce(github, request, request.kind === "help" ? helpText : reason);
  const ids = [...inbox.refusals, ...refused.map(({ id }) => id)];
  if (ends) await leased.end(ids);
  else {
    const idle = { due: false, todo: [], unanswered: [] };
    await leased.release({ ...idle, ...publisher.ids, closed: true, handled: [...handled, ...ids] });
  }
  return {
    status: how === "merged" || closed ? "skipped" : "cancelled",
    message: `The pull request was ${how}.`,
  };
}
