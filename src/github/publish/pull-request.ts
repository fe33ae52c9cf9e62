import * as z from "zod";
import { messageOf } from "../../errors.ts";
import { type GitHub, httpStatusOf, noBlindRetry, untilDone } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";

export interface WantedPullRequest {
  branch: string;
  base: string;
  title: string;
  body: string;
  /** Undefined leaves it as it is. */
  stage: "draft" | "ready" | "closed" | undefined;
  /** An earlier one of the branch's that cannot be reopened. */
  replaces?: number | null;
}

export interface PullRequest {
  number: number;
  url: string;
}

const begin = "<!-- vibe:begin -->";
const end = "<!-- vibe:end -->";

/** Opens the branch's pull request, or brings Vibe's part of it up to date. */
export function putPullRequest(
  github: GitHub,
  wanted: WantedPullRequest,
): Promise<PullRequest & { author: string | undefined }> {
  const { api, at } = github;
  const { branch, base, title, stage } = wanted;
  const section = `${begin}\n${wanted.body}\n${end}`;
  return untilDone(async () => {
    const [existing] = (await api.pulls.list({ ...at, head: `${at.owner}:${branch}`, state: "all" })).data;
    if (!existing || (existing.number === wanted.replaces && existing.state === "closed")) {
      const request = { ...at, ...noBlindRetry, head: branch, base, title, body: section };
      const { data } = await api.pulls
        .create({ ...request, draft: stage === "draft" })
        .catch((error: unknown) => {
          if (httpStatusOf(error) !== 422 || !lacksDrafts(error)) throw error;
          return api.pulls.create(request);
        });
      return { number: data.number, url: data.html_url, author: data.user?.login };
    }
    const body = withSection(existing.body ?? "", section);
    // A browser saves the whole body with CRLF, which is no reason to write it again.
    const isSame = body.replaceAll("\r\n", "\n") === existing.body?.replaceAll("\r\n", "\n");
    if (existing.state === "open") {
      const changes = { ...(!isSame && { body }), ...(stage === "closed" && { state: stage }) };
      if (Object.keys(changes).length > 0)
        await api.pulls.update({ ...at, pull_number: existing.number, ...changes });
      if (stage === (existing.draft ? "ready" : "draft"))
        await setDraft(github, existing.node_id, stage === "draft");
    }
    return { number: existing.number, url: existing.html_url, author: existing.user?.login };
  });
}

async function setDraft(github: GitHub, id: string, isDraft: boolean): Promise<void> {
  const field = isDraft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  const mutation = `mutation ($id: ID!) { ${field}(input: { pullRequestId: $id }) { clientMutationId } }`;
  await graphql(github, mutation, { id }, z.object({ [field]: z.object({}) })).catch((error: unknown) => {
    if (!lacksDrafts(error)) throw error;
  });
}

/** Some of GitHub's plans have no drafts. The body's first line says as much as one would. */
function lacksDrafts(error: unknown): boolean {
  return /draft pull requests are not/i.test(messageOf(error));
}

/** What people have written around Vibe's section stays. */
function withSection(body: string, section: string): string {
  const start = body.indexOf(begin);
  const stop = body.indexOf(end, start);
  if (start === -1 || stop < start) return `${section}\n\n${body}`.trimEnd();
  return body.slice(0, start) + section + body.slice(stop + end.length);
}
