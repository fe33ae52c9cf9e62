import { type GitHub, ignoreStatus, noBlindRetry, untilDone } from "../api/client.ts";

export interface WantedComment {
  issue: number;
  /** Identifies this comment among those on the issue. */
  key: string;
  body: string;
  knownId: number | null;
  /** Leaves a comment that is there already as it is. */
  keep?: boolean;
}

interface PostedComment {
  id: number;
  body?: string;
}

/** Known before the task is, so that the App can begin the comment that a run goes on with. */
export function statusKey({ ended_tasks }: { ended_tasks: number }): string {
  return `status ${ended_tasks + 1}`;
}

/** Edits the comment in place, or creates it. Returns its id. */
export function putComment(
  github: GitHub,
  { issue, key, knownId, keep, ...wanted }: WantedComment,
): Promise<number> {
  const { api, at } = github;
  const body = `${markerOf(key)}\n${wanted.body}`;
  return untilDone(async () => {
    const known =
      knownId === null
        ? undefined
        : await ignoreStatus([404], api.issues.getComment({ ...at, comment_id: knownId }));
    let comment: PostedComment | undefined = known?.data ?? (await onlyComment(github, issue, key));
    if (!comment) {
      const created = await api.issues.createComment({ ...at, ...noBlindRetry, issue_number: issue, body });
      comment = (await onlyComment(github, issue, key)) ?? created.data;
    }
    if (!keep && comment.body !== body)
      await api.issues.updateComment({ ...at, comment_id: comment.id, body });
    return comment.id;
  });
}

/** Brings the comment up to date if there is one. */
export async function editComment(github: GitHub, wanted: Omit<WantedComment, "knownId">): Promise<void> {
  const comment = await onlyComment(github, wanted.issue, wanted.key);
  if (comment) await putComment(github, { ...wanted, knownId: comment.id });
}

export async function hasComment(github: GitHub, issue: number, key: string): Promise<boolean> {
  return (await onlyComment(github, issue, key)) !== undefined;
}

export async function removeComment(github: GitHub, issue: number, key: string): Promise<void> {
  const comment = await onlyComment(github, issue, key);
  if (comment) await remove(github, comment);
}

/** Two replicas of the App hold no lease, and may both create it. All agree that the first one stays. */
async function onlyComment(
  github: GitHub,
  issue_number: number,
  key: string,
): Promise<PostedComment | undefined> {
  const { api, at, login } = github;
  const comments = await api.paginate(api.issues.listComments, { ...at, issue_number, per_page: 100 });
  const [first, ...doubles] = comments.filter(
    ({ user, body }) => (user?.type === "Bot" || user?.login === login) && body?.startsWith(markerOf(key)),
  );
  for (const double of doubles) await remove(github, double);
  return first;
}

async function remove({ api, at }: GitHub, { id }: PostedComment): Promise<void> {
  await ignoreStatus([403, 404], api.issues.deleteComment({ ...at, comment_id: id }));
}

export function markerOf(key: string): string {
  return `<!-- vibe:${key} -->`;
}
