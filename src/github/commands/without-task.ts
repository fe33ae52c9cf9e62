import type { GitHub } from "../api/client.ts";
import { readGitHubSettings } from "../api/remote-config.ts";
import { commentRequests } from "../intake/conversation.ts";
import type { PullRequestCommand } from "../intake/hint.ts";
import { Writers } from "../intake/writers.ts";
import { emptyRefState, readStateByApi } from "../state/state-ref.ts";
import { answerAtOnce } from "./replies.ts";

/**
 * Answers a writer's command on a pull request that has no task to take it: a plan's, someone else's,
 * or one whose task has ended. It needs no lease, since a request gets one answer however often it is given.
 * False if it gave none.
 */
export async function answerWithoutTask(
  github: GitHub,
  { pullRequest, comment }: PullRequestCommand,
  issue: number | undefined,
): Promise<boolean> {
  const id = `comment-${comment}`;
  const state = issue ? await readStateByApi(github, issue) : emptyRefState;
  if (state.pull_request === pullRequest || state.handled.includes(id)) return false;
  const writers = new Writers(github, (await readGitHubSettings(github)).allowed_bots);
  const requests = await commentRequests(github, pullRequest, writers, (other) => other === id);
  const request = requests.find((other) => other.id === id);
  if (!request || !(await writers.has(request.actor))) return false;
  await answerAtOnce(
    github,
    request,
    issue
      ? `This pull request's task has ended. To start a new one, comment \`/vibe run\` on #${issue}.`
      : "Vibe takes commands only for an issue's task, and this pull request has none. To start one, comment `/vibe run` on an issue.",
  );
  return true;
}
