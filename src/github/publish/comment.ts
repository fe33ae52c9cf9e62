import { type GitHub, noBlindRetry, unless, untilDone } from "../client.ts";

export interface WantedComment {
  issue: number;
  /** Tells this comment from every other on the issue. */
  key: string;
  body: string;
  knownId: number | null;
}

/** Edits the comment in place, or creates it. Returns its id. */
export function putComment(
  github: GitHub,
  { issue, key, knownId, ...wanted }: WantedComment,
): Promise<number> {
  const { api, at } = github;
  const marker = `<!-- vibe:${key} -->`;
  const body = `${marker}\n${wanted.body}`;
  const search = async (): Promise<{ id: number; body?: string } | undefined> => {
    const comments = await api.paginate(api.issues.listComments, {
      ...at,
      issue_number: issue,
      per_page: 100,
    });
    return comments.find(
      ({ user, body }) => (user?.type === "Bot" || user?.login === github.login) && body?.startsWith(marker),
    );
  };
  return untilDone(async () => {
    const known =
      knownId === null
        ? undefined
        : await unless([404], api.issues.getComment({ ...at, comment_id: knownId }));
    const existing = known?.data ?? (await search());
    if (!existing)
      return (await api.issues.createComment({ ...at, ...noBlindRetry, issue_number: issue, body })).data.id;
    if (existing.body !== body) await api.issues.updateComment({ ...at, comment_id: existing.id, body });
    return existing.id;
  });
}
