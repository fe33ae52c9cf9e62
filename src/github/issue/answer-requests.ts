import { editRequests, readRequests } from "../../task/records/requests-file.ts";
import { isFinished } from "../../task/state/state.ts";
import type { TaskView } from "../../task/view.ts";
import { answer, replyTo } from "../commands/replies.ts";
import { answerThreads, commitHolding } from "../commands/thread-answers.ts";
import { verdictLine } from "../pages/report.ts";
import type { Publisher } from "../publish/publisher.ts";
import type { LeasedTask } from "../state/leased-task.ts";
import type { RefState } from "../state/state-ref.ts";
import type { IssueContext } from "./context.ts";

interface Result {
  view: TaskView;
  /** The code as it is now. */
  tree: string | null;
  /** What kept the work from being done or published. */
  problem: string | undefined;
  unanswered: RefState["unanswered"];
}

/** Once the work is published: replies to the commands that asked for it, and in the review threads. */
export async function answerRequests(
  { options: { github, signal }, host: { project } }: IssueContext,
  { task }: LeasedTask,
  { ids: { head, pull_request: pullRequest } }: Publisher,
  { view, tree, problem, unanswered }: Result,
): Promise<void> {
  const caveat = view.state.name === "ready" ? undefined : verdictLine(view);
  const work = head && pullRequest && !problem && { task, project, pullRequest, head, caveat };
  const threads = work
    ? await answerThreads(github, { ...work, isFinished: isFinished(view.state) }, signal)
    : [];
  for (const owed of unanswered) {
    if (owed.kind === "fix" && threads.includes(owed.reviewThread ?? 0)) continue;
    const hasCodeChanged = tree !== owed.tree;
    // A person may have pushed meanwhile, so only what the fixer changed counts.
    const { files = [] } = readRequests(task).requests.at(-1)?.outcome ?? {};
    const fixCommit = head && hasCodeChanged ? await commitHolding(project, head, files) : undefined;
    await answer(github, owed, replyTo(owed.kind, view, { task, head, hasCodeChanged, fixCommit }, problem));
  }
  if (!problem)
    editRequests(task, ({ thread, outcome }) => (!thread && outcome ? { is_answered: true } : undefined));
}
