import type { TaskDirectory } from "../../task/directory.ts";
import { githubFile } from "../../task/records/github-file.ts";
import {
  awaitsAnswer,
  type Remark,
  readQuestions,
  updateQuestions,
} from "../../task/records/questions-file.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import { type Comment, commandOf, isVibes, readComments } from "../intake/conversation.ts";
import { readIssue } from "../intake/issue.ts";
import { visibleText } from "../intake/text/visible-text.ts";
import { trustedComments } from "../intake/trusted-text.ts";
import { Writers } from "../intake/writers.ts";
import type { RefState } from "../state/state-ref.ts";
import type { IssueContext } from "./context.ts";

/** An issue, and its pull request if it has one. */
export interface TaskThreads {
  issue: number;
  pull: number | null;
}

/** A plan has no issue, and its pull request takes that place. */
export function threadsOf(
  task: TaskDirectory,
  { pull_request }: Pick<RefState, "pull_request">,
): TaskThreads {
  const issue = task.read(githubFile)?.issue;
  return issue ? { issue, pull: pull_request } : { issue: pull_request ?? 0, pull: null };
}

/** Comments with any other command say something else. */
const answeringCommands: readonly string[] = ["run", "fix", "reject", "replan"];

/** Notes where the conversation stands, before questions are posted. What follows are the answers. */
export async function expectAnswers(
  task: TaskDirectory,
  github: GitHub,
  threads: TaskThreads,
): Promise<void> {
  if (!awaitsAnswer(task) || readQuestions(task).after_comment !== null) return;
  updateQuestions(task, { after_comment: (await commentsOn(github, threads)).at(-1)?.id ?? 0 });
}

/** Before a run: records what has been said since the questions, by writers and by a reporter whom they let in. */
export async function takeAnswers(
  task: TaskDirectory,
  { options: { github }, host }: IssueContext,
  threads: TaskThreads,
  handled: readonly string[],
): Promise<void> {
  const { remarks, after_comment } = readQuestions(task);
  if (after_comment === null) return;
  const writers = new Writers(github, host.config.github.allowed_bots);
  const wasRefused = (id: string): boolean => handled.includes(`refused-${id}`);
  const issue = await readIssue(github, threads.issue);
  const admitted = issue ? await trustedComments(github, writers, issue, wasRefused) : [];
  const answers: Remark[] = [];
  for (const comment of await commentsOn(github, threads)) {
    const { id, user, body = "" } = comment;
    if (id <= after_comment || isVibes(body)) continue;
    const by = user?.login ?? "";
    const isWriters = !wasRefused(`comment-${id}`) && (await writers.wrote(comment));
    const theirs = admitted.filter(({ author }) => author === by);
    if (!isWriters && theirs.length === 0) continue;
    const text = visibleText(body).trim();
    if (!isWriters && !theirs.some((other) => other.text === text)) continue;
    const command = commandOf(body);
    if (command && !answeringCommands.includes(command.kind)) continue;
    const words = command ? text.replace(/^ {0,3}\/vibe[^\S\n]+\S+[^\S\n]*/im, "").trim() : text;
    if (words !== "") answers.push({ kind: "answer", by, text: words });
  }
  updateQuestions(task, { remarks: [...remarks, ...answers], after_comment: null });
}

/** Oldest first. Their ids rise across a repository, where their times stop at seconds. */
async function commentsOn(github: GitHub, { issue, pull }: TaskThreads): Promise<Comment[]> {
  const threads = pull ? [issue, pull] : [issue];
  const lists = await Promise.all(
    threads.map((thread) => ignoreStatus([404, 410], readComments(github, thread))),
  );
  return lists.flatMap((comments) => comments ?? []).sort((a, b) => a.id - b.id);
}
