import * as z from "zod";
import { isUserError, messageOf } from "../../errors.ts";
import { ownFile } from "../../files/files.ts";
import { buildTree, stageText } from "../../git/trees.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { blockText } from "../../text/markdown.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import type { OpenClone } from "../clone.ts";
import { readComments } from "../intake/conversation.ts";
import type { WorkRequest } from "../intake/request.ts";
import type { Outcome } from "../outcome.ts";
import { maxBodyBytes } from "../pages/limits.ts";
import { paragraphs } from "../pages/report.ts";
import type { Lease } from "../state/lease.ts";
import { restoreTask } from "../state/leased-task.ts";
import type { Stored } from "../state/state-ref.ts";
import type { AsideContext } from "./command.ts";
import { answer, react } from "./replies.ts";
import { commandNamed } from "./table.ts";

const maxTries = 3;
const maxEarlierReplies = 3;

const pendingShape = { id: z.string(), tries: z.number(), reply: z.string().nullable() };
/** Beside the state while a request is being answered, for whoever follows a dead job. */
const pendingFile = ownFile("reply.json", "reply", pendingShape);
type PendingReply = z.infer<z.ZodObject<typeof pendingShape>>;

export type AsideHost = OpenClone & Pick<AsideContext, "options" | "subject">;

export function isAside({ kind, text }: WorkRequest): boolean {
  return text !== "" && commandNamed(kind)?.aside !== undefined;
}

/** Under the lease: answers one request that changes nothing, and leaves the state as `stored` had it. */
export async function answerAside(
  request: WorkRequest,
  context: AsideHost,
  stored: Stored,
  lease: Lease,
): Promise<Outcome> {
  const { host, options } = context;
  const { github } = options;
  const { id } = request;
  const task = await restoreTask(lease.ref, stored, host);
  const keep =
    (pending?: PendingReply): Parameters<Lease["save"]>[1] =>
    async () => {
      const tree = await buildTree(host.project, task && (await lease.ref.snapshot(task)), async (git) => {
        if (pending) await stageText(git, pendingFile.name, JSON.stringify(pendingFile.toJson(pending)));
      });
      return { tree, commits: stored.contents.commits, tip: stored.state.tip };
    };
  // Answering takes over no run.
  const { revivals, due } = stored.state;
  const pending = (await pendingIn(stored, context, id)) ?? { id, tries: 0, reply: null };
  const replies = await repliesOn(github, request);
  let problem: string | undefined;
  await react(github, request, "eyes");
  if (!replies.some((posted) => posted.id === id)) {
    let { reply } = pending;
    if (reply === null && pending.tries >= maxTries) {
      problem = "The job was cut off three times. Its log says why.";
      reply = failure(problem);
    }
    if (reply === null) {
      const begun = { ...pending, tries: pending.tries + 1 };
      await lease.save({ revivals }, keep(begun));
      const earlierReplies = replies
        .flatMap(({ text, isSurelyOwn }) => (isSurelyOwn ? text : []))
        .slice(-maxEarlierReplies);
      ({ reply, problem } = await work(request, context, lease, { task, earlierReplies }));
      if (problem && options.signal.aborted) {
        await lease.release({}, keep(begun));
        return { status: "paused", message: problem };
      }
      // If this fails, the comment may still get through, and it shows that the request is answered.
      await lease.save({}, keep({ ...begun, reply })).catch(() => lease.lost.throwIfAborted());
    }
    await answer(github, request, reply, maxBodyBytes - 1000);
  }
  await lease.release({ revivals, due, handled: [...stored.state.handled, id] }, keep());
  return problem
    ? { status: "failed", message: problem }
    : { status: "succeeded", message: `Answered ${request.actor}'s question.` };
}

async function work(
  request: WorkRequest,
  context: AsideHost,
  lease: Lease,
  known: { task: TaskDirectory | undefined; earlierReplies: string[] },
): Promise<{ reply: string; problem?: string }> {
  const host = { ...context.host, signal: AbortSignal.any([context.host.signal, lease.lost]) };
  try {
    if (context.configError) throw context.configError;
    return {
      reply: (await commandNamed(request.kind)?.aside?.(request, { ...context, ...known, host })) ?? "",
    };
  } catch (error) {
    if (!isUserError(error)) throw error;
    const problem = host.redact(messageOf(error));
    return { reply: failure(problem), problem };
  }
}

function failure(problem: string): string {
  return paragraphs(
    "❌ **That was not answered.**",
    blockText(problem),
    "**Next:** Fix the cause, then ask again.",
  );
}

async function pendingIn(
  { commit }: Stored,
  { host }: OpenClone,
  id: string,
): Promise<PendingReply | undefined> {
  const name = `${commit}:${pendingFile.name}`;
  const isThere = commit && (await host.project.git(["ls-tree", commit, pendingFile.name]));
  const pending = isThere
    ? pendingFile.parse(await host.project.git(["cat-file", "blob", name]), name)
    : undefined;
  return pending?.id === id ? pending : undefined;
}

interface PostedReply {
  /** Of the request. */
  id: string;
  text: string;
  /** A token that a workflow has minted may not know its own name. */
  isSurelyOwn: boolean;
}

/** Oldest first. */
async function repliesOn(github: GitHub, { thread }: WorkRequest): Promise<PostedReply[]> {
  const comments = thread ? await ignoreStatus([404, 410], readComments(github, thread)) : [];
  return (comments ?? []).flatMap(({ user, body = "" }) => {
    const [, id, text] = /^<!-- vibe:answer (\S+) -->\n(.*)/s.exec(body) ?? [];
    const isSurelyOwn = user?.login === github.login;
    return id && text && (isSurelyOwn || user?.type === "Bot") ? { id, text, isSurelyOwn } : [];
  });
}
