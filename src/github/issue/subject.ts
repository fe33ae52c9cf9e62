import { UserError } from "../../errors.ts";
import type { QuestionSubject } from "../../run/ask-about-code.ts";
import { fetchBranchHead } from "../branch/follow.ts";
import type { Inbox } from "../intake/intake.ts";
import type { WorkRequest } from "../intake/request.ts";
import { isEditedSince } from "../intake/trusted-text.ts";
import { Writers } from "../intake/writers.ts";
import { fetchCommit, readPull } from "../pull/pull.ts";
import type { RefState } from "../state/state-ref.ts";
import type { IssueContext } from "./context.ts";

/** What a question on an issue or its pull request is about. The code is on GitHub, so that links to it work. */
export async function subjectOfIssue(
  { host, remote, options: { github } }: IssueContext,
  { issue, pull }: Inbox,
  state: RefState,
  request: WorkRequest,
): Promise<QuestionSubject> {
  const { project, config, store } = host;
  const usual = config.base_branch ?? (await project.currentBranch());
  let base: { branch: string; head: string } | undefined;
  for (const branch of [pull?.base, state.base_branch, usual]) {
    const head = !base && branch && (await fetchBranchHead(project, remote, branch));
    if (branch && head) base = { branch, head };
  }
  if (!base) throw new UserError(`The base branch ${usual} is not on GitHub.`);
  await project.setBranch(base.branch, base.head);
  const head = pull
    ? (await readPull(github, pull.number)).head
    : state.branch && (await fetchBranchHead(project, remote, state.branch));
  if (head) await fetchCommit(project, remote, head);
  const code = { commit: head || base.head, baseBranch: base.branch };

  if (state.task) {
    const { title, description } = store.find(state.task).readTask();
    return { ...code, title, description };
  }
  if (await isEditedSince(github, new Writers(github, config.github.allowed_bots), issue, request.at)) {
    const description = "The issue's text is left out: it was edited after a maintainer asked this.";
    return { ...code, title: `Issue ${issue.number}`, description };
  }
  return { ...code, title: host.redact(issue.title), description: host.redact(issue.body) };
}
