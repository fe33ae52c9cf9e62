import type { GitHub } from "../api/client.ts";
import { type Comment, commandOf, isVibes, readComments, readEvents } from "./conversation.ts";
import { editsOf } from "./edits.ts";
import type { Issue } from "./issue.ts";
import { commandIn } from "./text/command.ts";
import { unreadableText } from "./text/parse-markdown.ts";
import { runOptionsIn } from "./text/run-options.ts";
import { visibleText } from "./text/visible-text.ts";
import type { Writers } from "./writers.ts";

export interface TrustedComment {
  id: number;
  author: string;
  text: string;
  /** When it was written, if by a writer, who so vouches for what it links. */
  vouchedAt?: string;
}

/**
 * Whether someone who cannot write has changed the title or the body since `time`. Ask after reading
 * the issue, so that no edit falls between the two. GitHub's times stop at seconds, so a tie counts.
 */
export async function isEditedSince(
  github: GitHub,
  writers: Writers,
  issue: Issue,
  time: string,
): Promise<boolean> {
  const [events, edits] = await Promise.all([readEvents(github, issue), editsOf(github, issue.nodeId)]);
  const renames = events
    .filter(({ event }) => event === "renamed")
    .map(({ actor, created_at }) => ({ editor: actor?.login ?? "", at: created_at }));
  for (const { editor, at } of [...renames, ...edits])
    if (at >= time && !(await writers.has(editor))) return true;
  return false;
}

/** Writers' comments, and those of the issue's author that a writer's `/vibe run` followed, unchanged since. */
export async function trustedComments(
  github: GitHub,
  writers: Writers,
  issue: Issue,
  wasRefused: (id: string) => boolean,
): Promise<TrustedComment[]> {
  const comments: TrustedComment[] = [];
  let run: Comment | undefined;
  for (const comment of (await readComments(github, issue.number)).toReversed()) {
    const { id, user, body = "", created_at, updated_at } = comment;
    if (isVibes(body)) continue;
    const author = user?.login ?? "";
    const isWriters = !wasRefused(`comment-${id}`) && (await writers.wrote(comment));
    if (isWriters) {
      const command = commandOf(body);
      if (command?.kind === "run") run ??= comment;
      // Other commands reach the agents as feedback.
      if (command && command.kind !== "run") continue;
    } else {
      if (!run || author === "" || author !== issue.author) continue;
      // In the run's own second, only the history tells a comment that was written from one that was edited.
      if (updated_at > run.created_at) continue;
      if (updated_at === run.created_at && (await editsOf(github, comment.node_id)).length > 0) continue;
    }
    const text = visibleText(body).trim();
    if (text !== "" && !isBareCommand(text))
      comments.unshift({ id, author, text, vouchedAt: isWriters ? created_at : undefined });
  }
  return comments;
}

/** It has no words for an agent, whatever options it gives. */
function isBareCommand(text: string): boolean {
  const command = text !== unreadableText && !text.includes("\n") && commandIn(text);
  const options = command && runOptionsIn(command.text);
  return typeof options === "object" && options.prose === "";
}
