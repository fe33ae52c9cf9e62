import type { PullSituation } from "../commands/command.ts";
import { commandNamed, pullHelpText } from "../commands/table.ts";
import type { WorkRequest } from "../intake/request.ts";
import { unreadableAnswer, unreadableKind } from "../intake/text/command.ts";

export interface PullDecision {
  accepted: WorkRequest[];
  /** Requests that get only a reply: help, or the reason for a refusal. */
  answered: { request: WorkRequest; answer: string }[];
}

/** Decides the commands on someone else's pull request. A cancel takes back those before it. Pure. */
export function decidePullRequests(requests: readonly WorkRequest[], situation: PullSituation): PullDecision {
  const decision: PullDecision = { accepted: [], answered: [] };
  const lastCancel = requests.findLastIndex(({ kind }) => kind === "cancel");
  for (const [index, request] of requests.entries()) {
    const isTakenBack = index < lastCancel && request.kind !== "cancel";
    const answer = refusalOf(request, situation) ?? (isTakenBack ? "Cancelled before it began." : undefined);
    if (answer) decision.answered.push({ request, answer });
    else decision.accepted.push(request);
  }
  return decision;
}

function refusalOf(request: WorkRequest, situation: PullSituation): string | undefined {
  if (request.kind === "help") return pullHelpText;
  if (request.kind === unreadableKind) return unreadableAnswer;
  const command = commandNamed(request.kind)?.onPullRequest;
  if (!command) return `That is not a command for a pull request that Vibe did not write.\n\n${pullHelpText}`;
  return command.refusal(request, situation);
}
