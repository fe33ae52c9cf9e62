import type { Host } from "../../run/host/host.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import {
  type ContextRecord,
  type ContextSource,
  contextFile,
  emptyContext,
  type LeftOut,
  readAttachments,
  writeAttachments,
  writeContext,
} from "../../task/records/context-file.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import { isVibes, readComments } from "../intake/conversation.ts";
import type { Issue } from "../intake/issue.ts";
import type { WorkRequest } from "../intake/request.ts";
import { mayHoldCommand } from "../intake/text/command.ts";
import { unreadableText } from "../intake/text/parse-markdown.ts";
import type { TrustedComment } from "../intake/trusted-text.ts";
import { Writers } from "../intake/writers.ts";
import { gatherAttachments } from "./attachments.ts";
import { commentAddress, gatherLinked } from "./linked.ts";
import { pointsToAnything, referencesIn } from "./references.ts";

const maxAsked = 20;
const maxUnread = 30;

/** What comes with an issue's text into its task: attachments, linked issues, and a note of what did not. */
export class TaskContext {
  private readonly writers: Writers;

  constructor(
    private readonly github: GitHub,
    private readonly host: Pick<Host, "config" | "redact" | "signal">,
    private readonly task: TaskDirectory,
    private readonly issue: Issue,
  ) {
    this.writers = new Writers(github, host.config.github.allowed_bots);
  }

  /** `comments` are given if the task has just taken the issue's text. `requests` are writers'. */
  async gather(
    comments: readonly TrustedComment[] | undefined,
    requests: readonly WorkRequest[],
  ): Promise<void> {
    const { github, task, writers } = this;
    const asked = requests
      .flatMap(({ text, at, comment, reviewThread, threads = [] }): ContextSource[] => [
        // A thread may hold a bot's words, which vouch for nothing.
        ...threads.map((thread) => ({ vouched_at: null, ...referencesIn(thread.text, github) })),
        { comment: reviewThread ? undefined : comment, vouched_at: at, ...referencesIn(text, github) },
      ])
      .filter(pointsToAnything)
      .toReversed();
    if (!comments && asked.length === 0) return;
    const earlier = task.read(contextFile) ?? emptyContext;
    const record: ContextRecord = {
      ...earlier,
      asked: [...asked, ...earlier.asked].slice(0, maxAsked),
      ...(comments && { told: await this.sourcesOf(comments), comments: comments.map(({ id }) => id) }),
    };
    const sources = [...record.asked, ...record.told];
    const linked = await gatherLinked(github, writers, { ...this.issue, comments: record.comments }, sources);
    const files = await gatherAttachments([...sources, ...linked.sources], readAttachments(task), {
      ...this.host,
      github,
    });
    const unreadable = (comments ?? [])
      .filter(({ text }) => text === unreadableText)
      .map(({ id }) => this.commentLeftOut(id, "Its Markdown is nested too deeply", "paste"));

    const ending = task.clean(linked.texts.map((text) => `\n\n${text}`).join(""));
    const { description } = task.readTask();
    const own = description.slice(
      0,
      description.endsWith(earlier.linked) ? description.length - earlier.linked.length : undefined,
    );
    if (own + ending !== description) task.updateTask({ description: own + ending });
    const linkedComments = linked.sources.flatMap(({ comment }) => comment ?? []);
    writeAttachments(
      task,
      {
        ...record,
        linked: ending,
        linked_comments: linkedComments,
        left_out: [...unreadable, ...files.leftOut, ...linked.leftOut],
      },
      files.attachments,
    );
  }

  /** Notes the issue's comments that the task does not hold. It parses none of them. */
  async noteUnreadComments(): Promise<void> {
    const { github, task, issue } = this;
    const stored = task.read(contextFile);
    const record = stored ?? emptyContext;
    const { description } = task.readTask();
    const all =
      (issue.url && (await ignoreStatus([403, 404, 410], readComments(github, issue.number)))) || [];
    const unread = all.filter(({ id, user, body = "" }) => {
      if (isVibes(body) || user?.type === "Bot" || body.trim() === "") return false;
      // An earlier release kept no list.
      if (!stored && description.includes(`Comment by ${user?.login}:`)) return false;
      return !record.comments.includes(id) && !record.linked_comments.includes(id);
    });
    const unread_comments: LeftOut[] = [];
    for (const { id, user, body = "" } of unread.toReversed()) {
      if (unread_comments.length === maxUnread) break;
      const login = user?.login ?? "";
      // A writer's command has an answer of its own.
      if (mayHoldCommand(body) && (await this.writers.has(login))) continue;
      const who = `${login || "a deleted account"}${login === issue.author ? ", who opened the issue" : ""}`;
      unread_comments.push(this.commentLeftOut(id, `It is by ${who}`, "name"));
    }
    writeContext(task, { ...record, unread_comments });
  }

  private commentLeftOut(id: number, reason: string, remedy: LeftOut["remedy"]): LeftOut {
    return { kind: "comment", reference: commentAddress(this.github, this.issue.number, id), reason, remedy };
  }

  private async sourcesOf(comments: readonly TrustedComment[]): Promise<ContextSource[]> {
    const { github, issue, writers } = this;
    const body = referencesIn(issue.body, github);
    const isWriters =
      body.issues.length + body.comments.length > 0 &&
      (await writers.wrote({ node_id: issue.nodeId, user: { login: issue.author } }));
    const ofComments = comments.map(({ id, text, vouchedAt }) => ({
      comment: id,
      vouched_at: vouchedAt ?? null,
      ...referencesIn(text, github),
    }));
    return [
      { issue: issue.number, vouched_at: (isWriters && issue.createdAt) || null, ...body },
      ...ofComments.toReversed(),
    ].filter(pointsToAnything);
  }
}
