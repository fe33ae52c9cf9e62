import type { QuestionSubject } from "../../run/ask-about-code.ts";
import { type Clone, openClone } from "../clone.ts";
import { answerAside, isAside } from "../commands/aside.ts";
import { asksForWork, Intake } from "../intake/intake.ts";
import type { GitHubOptions } from "../options.ts";
import { type Outcome, skippedOutcome } from "../outcome.ts";
import { readIfFree, withLease } from "../state/lease.ts";
import { issueRefOf, StateRef } from "../state/state-ref.ts";
import type { IssueContext } from "./context.ts";
import { handleRequests } from "./handle-requests.ts";
import { PlanIntake } from "./plan-pull.ts";
import { subjectOfIssue } from "./subject.ts";

/** Reads the requests on an issue and its pull request that are not handled yet, works, and publishes. */
export async function advanceIssue(
  issue: number,
  clone: Clone,
  options: GitHubOptions,
  /** For a plan, which has no issue. `issue` is then its pull request's number. */
  planRef?: string,
): Promise<Outcome> {
  const opened = await openClone(clone, options);
  const context: IssueContext = {
    ...opened,
    options,
    ref: new StateRef(planRef ?? issueRefOf(issue), opened.host.project, opened.remote),
    intake: new (planRef ? PlanIntake : Intake)(options.github, issue, opened.host.config.github),
  };
  let outcome: Outcome | undefined;
  let reply: Outcome | undefined;
  // A request may arrive during a run, and its own event then finds the lease taken. So look again.
  while (!options.signal.aborted) {
    const stored = await readIfFree(context.ref, options);
    if (!stored) return outcome ?? reply ?? skippedOutcome("Another run is working on it.");
    const { state } = stored;
    const inbox = await context.intake.read(state);
    if (!inbox) break;
    const aside = inbox.requests.find(isAside);
    if (aside) {
      const subject = (): Promise<QuestionSubject> => subjectOfIssue(context, inbox, state, aside);
      const given = await withLease(context.ref, stored, options, (lease) =>
        answerAside(aside, { ...context, subject }, stored, lease),
      );
      if (reply?.status !== "failed") reply = given ?? reply;
      continue;
    }
    if (!asksForWork(inbox, state) && !state.due) {
      // Where Vibe has kept nothing yet, a stranger must not be able to make it create a ref.
      if (stored.commit && inbox.refusals.length > 0) {
        const handled = [...state.handled, ...inbox.refusals];
        await context.ref.swap(stored, { ...state, handled }, stored.contents);
      }
      break;
    }

    const latest = await withLease(context.ref, stored, options, (lease) =>
      handleRequests(context, inbox, stored, lease),
    );
    if (latest && (!outcome || latest.status !== "skipped")) outcome = latest;
  }
  outcome ??= reply;
  if (!outcome && context.configError) throw context.configError;
  return outcome ?? skippedOutcome("Nobody with write permission has asked for anything new.");
}
