import type { Repository } from "../../git/repository.ts";
import { changedPaths } from "../../git/trees.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import {
  type ChangeRequest,
  editRequests,
  type RequestOutcome,
  type ReviewThread,
  readRequests,
} from "../../task/records/requests-file.ts";
import { clipText } from "../../text/clip.ts";
import { blockText, inlineCode } from "../../text/markdown.ts";
import type { GitHub } from "../api/client.ts";
import { paragraphs } from "../pages/report.ts";
import { putThreadReplies, type WantedReply } from "../publish/thread-replies.ts";

const maxWordsBytes = 4000;

export interface PublishedWork {
  task: TaskDirectory;
  project: Repository;
  pullRequest: number;
  head: string;
  /** All work is over, so no later round will deal with what is still open. */
  isFinished: boolean;
  /** Ends each reply, such as a verdict that is not green. Markdown. */
  caveat?: string;
}

/** The latest commit that changed one of these files. Vibe's records may lie in a later one. */
export async function commitHolding(
  project: Repository,
  head: string,
  files: readonly string[],
): Promise<string | undefined> {
  if (files.length === 0) return undefined;
  return (
    (await project.ask([
      "--literal-pathspecs",
      "log",
      "-1",
      "--format=%H",
      head,
      "--",
      ...files.slice(0, 200),
    ])) || undefined
  );
}

/** Says only what git shows, and quotes the fixer for the rest. `commit` holds the round's code. Pure. */
export function threadAnswer(
  path: string,
  { is_done, words, files }: RequestOutcome,
  commit: string | undefined,
): string {
  const quoted = blockText(clipText(words, maxWordsBytes));
  if (path.startsWith(".vibe/tasks/") && files.length === 0) return quoted;
  if (!commit) return paragraphs("The code was not changed.", quoted);
  if (is_done !== null) return paragraphs(is_done ? `Addressed in ${commit}.` : "Not changed.", quoted);
  const file = inlineCode(path);
  return paragraphs(
    files.includes(path)
      ? `${file} was changed in ${commit}.`
      : `${file} was not changed. This round's code is in ${commit}.`,
    quoted,
  );
}

/** Replies in each review thread whose request has been dealt with. Returns those threads. */
export async function answerThreads(
  github: GitHub,
  work: PublishedWork,
  signal: AbortSignal,
): Promise<number[]> {
  const { task, project, head } = work;
  const replies: WantedReply[] = [];
  const answered = new Map<string, Partial<ChangeRequest>>();
  for (const { id, thread, outcome: known, is_answered } of readRequests(task).requests) {
    if (!thread || is_answered || !(known || work.isFinished)) continue;
    const outcome = known ?? (await outcomeWithoutFixer(thread, work));
    const { files } = outcome;
    const commit = await commitHolding(project, head, files.includes(thread.path) ? [thread.path] : files);
    const body = paragraphs(threadAnswer(thread.path, outcome, commit), work.caveat);
    replies.push({ thread: thread.id, key: `answer thread-${thread.version}`, body });
    answered.set(id, { outcome, is_answered: true });
  }
  if (replies.length === 0) return [];
  await putThreadReplies(github, work.pullRequest, replies, signal);
  if (!signal.aborted) editRequests(task, ({ id }) => answered.get(id));
  return replies.map(({ thread }) => thread);
}

/** For a thread on the code that went to the planner, along with one on the spec or the plan. */
async function outcomeWithoutFixer(
  { commit }: ReviewThread,
  { project, head }: PublishedWork,
): Promise<RequestOutcome> {
  const files = (await project.commitOf(commit)) ? await changedPaths(project, commit, head) : [];
  return {
    is_done: null,
    words: "The task was planned again with this as a requirement, and QA has reviewed the result.",
    files,
  };
}
