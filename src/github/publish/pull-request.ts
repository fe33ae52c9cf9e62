import { type GitHub, noBlindRetry, untilDone } from "../client.ts";

export interface WantedPullRequest {
  branch: string;
  base: string;
  title: string;
  body: string;
  isDraft: boolean;
}

export interface PullRequest {
  number: number;
  url: string;
}

const begin = "<!-- vibe:begin -->";
const end = "<!-- vibe:end -->";

/** Opens the branch's pull request, or brings Vibe's part of it up to date. */
export function putPullRequest(github: GitHub, wanted: WantedPullRequest): Promise<PullRequest> {
  const { api, at } = github;
  const { branch, base, title, isDraft } = wanted;
  const section = `${begin}\n${wanted.body}\n${end}`;
  return untilDone(async () => {
    const [existing] = (await api.pulls.list({ ...at, head: `${at.owner}:${branch}`, state: "all" })).data;
    if (!existing) {
      const { data } = await api.pulls.create({
        ...at,
        ...noBlindRetry,
        head: branch,
        base,
        title,
        body: section,
        draft: isDraft,
      });
      return { number: data.number, url: data.html_url };
    }
    const body = withSection(existing.body ?? "", section);
    if (existing.state === "open" && body !== existing.body)
      await api.pulls.update({ ...at, pull_number: existing.number, body });
    if (existing.state === "open" && existing.draft && !isDraft) {
      await api.graphql(
        "mutation ($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }",
        { id: existing.node_id },
      );
    }
    return { number: existing.number, url: existing.html_url };
  });
}

/** What people have written around Vibe's section stays. */
function withSection(body: string, section: string): string {
  const start = body.indexOf(begin);
  const stop = body.lastIndexOf(end);
  if (start === -1 || stop < start) return `${section}\n\n${body}`.trimEnd();
  return body.slice(0, start) + section + body.slice(stop + end.length);
}
