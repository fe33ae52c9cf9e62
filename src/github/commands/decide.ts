import type { WorkRequest } from "../intake/request.ts";
import { unreadableAnswer, unreadableKind } from "../intake/text/command.ts";
import type { RefState } from "../state/state-ref.ts";
import type { Effect, Intent, Situation } from "./command.ts";
import { withRun } from "./command.ts";
import { effectOnPlan } from "./on-plan.ts";
import { commandNamed, helpText } from "./table.ts";

/** The result of deciding a batch of requests. */
export interface Decision extends Intent {
  accepted: WorkRequest[];
  /** Requests that get only a reply: help, or the reason for a refusal. */
  answered: { request: WorkRequest; answer: string }[];
}

const editedSince =
  "Someone without write permission edited this issue after Vibe was asked to run, so nothing was started. Read it again, then remove and add the label, or comment `/vibe run`.";

const poolUnfinished =
  'This plan\'s pool was stopped, and `/vibe run` would pay again for the cuts that it had finished. Use "Re-run failed jobs" on its workflow run or, after 30 days, start the workflow anew.';

/** Decides the requests in order, so each sees the effect of earlier ones. `todo` is a lost run's unfinished work. Pure. */
export function decideRequests(
  requests: readonly WorkRequest[],
  situation: Situation,
  todo: readonly string[] = [],
): Decision {
  const accepted: WorkRequest[] = [];
  const answered: Decision["answered"] = [];
  let intent: Intent = { todo, cancel: false, ci: [] };
  for (const request of requests) {
    const effect = effectOf(request, intent, situation);
    if (typeof effect === "string") answered.push({ request, answer: effect });
    else {
      accepted.push(request);
      intent = { ...intent, ...effect };
    }
  }
  return { ...intent, todo: [...new Set(intent.todo)], accepted, answered };
}

function effectOf(request: WorkRequest, intent: Intent, situation: Situation): Effect {
  if (request.isAutomatic && request.kind === "resume")
    return situation.view?.state.name === "provider" && !intent.cancel ? withRun(intent) : {};
  // A push or a conflict only has to be accepted, because all work ends by looking for both.
  if (request.isAutomatic) return request.kind === "ci" ? effectOfRedCheck(request, intent, situation) : {};
  if (request.kind === "help") return helpText;
  if (request.kind === unreadableKind) return unreadableAnswer;
  if (situation.outdated?.includes(request)) return editedSince;
  if (request.kind === "run" && situation.isPoolUnfinished) return poolUnfinished;
  const effect =
    commandNamed(request.kind)?.decide(request, intent, situation) ??
    `That is not one of Vibe's commands.\n\n${helpText}`;
  return situation.view?.kind === "plan" ? effectOnPlan(request, situation.view, effect) : effect;
}

function effectOfRedCheck(request: WorkRequest, intent: Intent, { view }: Situation): Effect {
  if (view?.state.name !== "ready" || intent.cancel)
    return "The task is not ready, so its red check is left for later.";
  return { ci: [...intent.ci, request], ...withRun(intent) };
}

/** The accepted requests that are answered once the work is published. `tree` is the code before it. */
export function answersOwed(
  { accepted, feedback, ci }: Decision,
  tree: string | null,
): RefState["unanswered"] {
  const asksForChange = (request: WorkRequest): boolean =>
    ci.includes(request) || feedback?.requests.includes(request) === true;
  // A spec or a plan that is redone is not "addressed in" a commit.
  const changeKind = (feedback?.gate ?? "merge") === "merge" ? "fix" : "other";
  return accepted.flatMap((request) => {
    const { id, thread, kind, reviewThread } = request;
    return thread ? { id, thread, reviewThread, tree, kind: asksForChange(request) ? changeKind : kind } : [];
  });
}
