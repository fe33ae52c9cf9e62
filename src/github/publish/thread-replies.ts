import { setTimeout as sleep } from "node:timers/promises";
import { type GitHub, ignoreStatus, noBlindRetry, untilDone } from "../api/client.ts";
import { markerOf } from "./comment.ts";

export interface WantedReply {
  /** The first comment of the review thread. */
  thread: number;
  /** Identifies this reply among those in the thread. */
  key: string;
  body: string;
}

/** GitHub takes 80 new comments a minute, and asks for a second between writes. */
const pauseMs = 1000;

/** Posts each reply once. False if a thread took none, as when it was deleted. */
export async function putThreadReplies(
  { api, at, login }: GitHub,
  pull_number: number,
  replies: readonly WantedReply[],
  signal?: AbortSignal,
): Promise<boolean> {
  const pull = { ...at, pull_number };
  let isComplete = true;
  // After a failure it looks again, since the last reply may have been posted.
  await untilDone(async () => {
    const posted = (await api.paginate(api.pulls.listReviewComments, { ...pull, per_page: 100 })).filter(
      ({ user }) => user?.type === "Bot" || user?.login === login,
    );
    const missing = replies.filter(
      ({ thread, key }) =>
        !posted.some(
          ({ in_reply_to_id, body }) => in_reply_to_id === thread && body.startsWith(markerOf(key)),
        ),
    );
    for (const [index, { thread, key, body }] of missing.entries()) {
      if (signal?.aborted) return;
      if (index > 0) await sleep(pauseMs);
      const reply = { ...pull, ...noBlindRetry, comment_id: thread, body: `${markerOf(key)}\n${body}` };
      if (!(await ignoreStatus([403, 404, 422], api.pulls.createReplyForReviewComment(reply))))
        isComplete = false;
    }
  });
  return isComplete;
}
