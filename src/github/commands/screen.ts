import type { GitHub } from "../api/client.ts";
import { readGitHubSettings } from "../api/remote-config.ts";
import { commentRequests } from "../intake/conversation.ts";
import type { PullRequestCommand } from "../intake/hint.ts";
import type { WorkRequest } from "../intake/request.ts";
import { Writers } from "../intake/writers.ts";
import { readPull } from "../pull/pull.ts";
import { emptyRefState, readStateByApi } from "../state/state-ref.ts";
import { answerAtOnce } from "./replies.ts";

/**
 * Looks at a command on a pull request, without a clone, and says what a job should advance: the issue of
 * its task, or someone else's open pull request. One that nothing can take is answered here: on a closed
 * pull request, or one whose task or plan has ended. That needs no lease, since a request gets one answer.
 */
export async function screenCommand(
  github: GitHub,
  command: PullRequestCommand,
): Promise<{ number: number; isPullRequest?: true } | undefined> {
  const { pullRequest } = command;
  const id = "comment" in command ? `comment-${command.comment}` : command.review.id;
  const { issue, planRef, isVibes, isOpen, headBranch } = await readPull(github, pullRequest);
  if (planRef) return { number: pullRequest };
  const state = issue ? await readStateByApi(github, issue) : emptyRefState;
  const isTasks = state.pull_request === pullRequest || (isOpen && state.branch === headBranch);
  if (issue && isTasks) return { number: issue };
  if (state.handled.includes(id)) return undefined;
  const writers = new Writers(github, (await readGitHubSettings(github)).allowed_bots);
  // For a review the event's word is enough: all that follows is a fixed reply, or a job that reads it again.
  const requests: WorkRequest[] =
    "comment" in command
      ? await commentRequests(github, pullRequest, writers, (other) => other === id)
      : [{ id, kind: "", actor: command.review.author, text: "", at: "", thread: pullRequest }];
  const request = requests.find((other) => other.id === id);
  if (!request || !(await writers.has(request.actor))) return undefined;
  if (!isVibes && isOpen) return { number: pullRequest, isPullRequest: true };
  const withoutIssue = isVibes
    ? withoutPlan(isOpen)
    : "This pull request is closed. Reopen it, and ask again.";
  await answerAtOnce(
    github,
    request,
    issue
      ? `This pull request's task has ended. To start a new one, comment \`/vibe run\` on #${issue}.`
      : withoutIssue,
  );
  return undefined;
}

function withoutPlan(isOpen: boolean): string {
  const cause = isOpen
    ? "Vibe has not kept this pull request's plan, as when an earlier release opened it. So it takes no command here, and checks no push."
    : "This pull request is closed, and its plan has ended.";
  return `${cause} Run the plan's workflow again for a new pull request that takes commands.`;
}
