import { allows } from "./accounts.ts";
import { setDraft } from "./pulls.ts";
import { violation } from "./rest.ts";

const DRAFT_AFTER = { markPullRequestReadyForReview: false, convertPullRequestToDraft: true };

function answerEdits(site, { grant, body }) {
  const { id } = body.variables;
  const holds = ({ threads, comments, reviews, reviewComments }) =>
    [...threads, ...[...comments, ...reviews, ...reviewComments].map(({ shape }) => shape)].some(
      ({ node_id }) => node_id === id,
    );
  const repo = site.repositories.find((each) => grant.covers(each) && holds(each));
  if (!repo) {
    const message = `Could not resolve to a node with the global id of '${id}'`;
    return { body: { data: { node: null }, errors: [{ type: "NOT_FOUND", path: ["node"], message }] } };
  }
  const nodes = (repo.edits.get(id) ?? []).slice(0, 100).map(({ editedAt, user }) => ({
    editedAt,
    editor: { __typename: user.type, login: user.login.replace("[bot]", "") },
  }));
  const { editedAt: lastEditedAt = null, editor = null } = nodes[0] ?? {};
  return { body: { data: { node: { lastEditedAt, editor, userContentEdits: { nodes } } } } };
}

function answerThreads(site, { grant, body }) {
  const { owner, repo: name, number, after } = body.variables;
  const repo = site.repositories.find(
    (each) => grant.covers(each) && each.shape.full_name === `${owner}/${name}`,
  );
  const all = repo.reviewComments.filter(
    ({ thread, shape }) => thread.number === number && !shape.in_reply_to_id,
  );
  const start = Number(after ?? 0);
  const nodes = all
    .slice(start, start + 100)
    .map(({ isResolved, shape }) => ({ isResolved, comments: { nodes: [{ id: shape.node_id }] } }));
  const end = start + nodes.length;
  const pageInfo = { hasNextPage: end < all.length, endCursor: end > start ? String(end) : null };
  return { body: { data: { repository: { pullRequest: { reviewThreads: { pageInfo, nodes } } } } } };
}

export function answerGraphql(site, request) {
  const { grant, body } = request;
  if (/\buserContentEdits\(/.test(body.query)) return answerEdits(site, request);
  if (/\breviewThreads\(first: 100\b/.test(body.query)) return answerThreads(site, request);
  const field = Object.keys(DRAFT_AFTER).find((name) => new RegExp(`\\b${name}\\s*\\(`).test(body.query));
  if (!field) throw violation(site, request, "The stand-in has no such GraphQL operation.");
  // GraphQL reports errors with status 200.
  const fail = (type: string, message: string) => ({
    body: { data: { [field]: null }, errors: [{ type, path: [field], message }] },
  });

  const id = body.variables?.id;
  const isTarget = (thread) => thread.head && thread.node_id === id;
  const repo = site.repositories.find((each) => grant.covers(each) && each.threads.some(isTarget));
  if (!repo) return fail("NOT_FOUND", `Could not resolve to a node with the global id of '${id}'`);
  if (!allows(grant.permissions, "pull_requests", "write")) {
    return fail("FORBIDDEN", "Resource not accessible by integration");
  }
  const pull = repo.threads.find(isTarget);
  if (pull.state !== "open") return fail("UNPROCESSABLE", "The pull request is closed.");
  if (DRAFT_AFTER[field] && !repo.settings.drafts) {
    return fail("UNPROCESSABLE", "Draft pull requests are not supported in this repository.");
  }

  setDraft(repo, grant, pull, DRAFT_AFTER[field]);
  const pullRequest = { id, number: pull.number, isDraft: pull.draft };
  return { body: { data: { [field]: { clientMutationId: null, pullRequest } } } };
}
