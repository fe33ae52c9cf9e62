// A plan's pull request is steered as that of a task whose issue is gone. This is all that differs.
import { type GitHub, ignoreStatus } from "../api/client.ts";
import { type Inbox, Intake } from "../intake/intake.ts";
import { goneIssue } from "../intake/issue.ts";
import type { Closing } from "../pages/status-comment.ts";
import { readPull } from "../pull/pull.ts";

export class PlanIntake extends Intake {
  /** No thread has the number 0, so nothing that is said on the pull request counts as said on an issue. */
  override async read(...known: Parameters<Intake["read"]>): Promise<Inbox | undefined> {
    const inbox = await super.read(...known);
    return inbox && { ...inbox, issue: goneIssue(0) };
  }
}

/** The state ref of the plan whose pull request has this number. */
export async function planRefOf(github: GitHub, number: number): Promise<string | undefined> {
  return (await ignoreStatus([403, 404], readPull(github, number)))?.planRef;
}

const anew = "run the plan's workflow again for a new one.";

export const afterPlansClosing: Record<Closing, string> = {
  merged:
    "This pull request was merged, and its plan has ended. For more work, run the plan's workflow again.",
  closed: `This pull request is closed. Reopen it and ask again, or ${anew}`,
  deleted: `This pull request's branch or base was deleted. Restore that, reopen it and ask again, or ${anew}`,
};
