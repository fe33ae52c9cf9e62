import type { TaskView } from "../../task/view.ts";
import type { WorkRequest } from "../intake/request.ts";
import type { Effect } from "./command.ts";

/** What becomes of a request's usual effect on a plan's pull request. Pure. */
export function effectOnPlan({ kind, text }: WorkRequest, { steps }: TaskView, usual: Effect): Effect {
  if (kind === "replan")
    return "A plan's cuts and verifiers come from its file. To change them, edit that and run its workflow again. To change only the code: `/vibe fix <text>`.";
  if (kind === "review")
    return "A plan is reviewed by its own READ cuts, and not by QA. To run its verifiers again: `/vibe verify`. For a question about the change: `/vibe ask <text>`.";
  if (kind === "run" && /(?:^|\s)--base\b/.test(text))
    return "A plan's base is what its job checked out. For another, run its workflow on that branch. To go on with this one: `/vibe run`.";
  const asksForFix = kind === "fix" || kind === "reject";
  if (asksForFix && steps.some(({ status }) => status !== "done"))
    return "Some of this plan's cuts have not settled. Comment `/vibe run` to go on with them, and then ask again. If a cut itself is wrong, edit the plan's file and run its workflow again.";
  // It has no spec or planner to go back to, even for a comment on its copy of the plan.
  return typeof usual !== "string" && usual.feedback
    ? { ...usual, feedback: { ...usual.feedback, gate: "merge" } }
    : usual;
}
