import { addComment, asIssue, attachedTo, editComment, findThread, setLabel } from "../issues.ts";
import { found, Refusal } from "../refusal.ts";
import { identity, timestamp } from "../stamps.ts";
import { listThreads, paginate, updatedSince } from "./listing.ts";

/** A transferred issue answers 301 itself, and nothing below it is found. */
const unlessTransferred = (thread) => found(!thread.transferredTo && thread);
const threadOf = ({ repo, params }) => unlessTransferred(findThread(repo, params.issue_number));
const commentOf = ({ repo, params }) =>
  found(repo.comments.find(({ shape, thread }) => shape.id === params.comment_id && !thread.transferredTo));

function readThread({ repo, params }) {
  const thread = findThread(repo, params.issue_number);
  const location = thread.transferredTo;
  return location
    ? { status: 301, headers: { location }, body: { message: "Moved Permanently", url: location } }
    : { body: asIssue(repo, thread) };
}

function comment(thread, { repo, grant, body }) {
  if (thread.locked && grant.app) throw new Refusal(403, "Unable to create comment because issue is locked.");
  return { status: 201, body: addComment(repo, grant, thread, body.body).payload.comment };
}

// These routes serve pull requests too, and then need that permission instead.
const permissionFor = (thread) => (thread.head ? "pull_requests" : "issues");
const onThread = (answer) => ({
  needs: (call) => permissionFor(threadOf(call)),
  answer: (call) => answer(threadOf(call), call),
});
const onComment = (answer) => ({
  needs: (call) => permissionFor(commentOf(call).thread),
  answer: (call) => answer(commentOf(call), call),
});

function listIssues({ repo, query, url }) {
  const labels = query.labels?.toLowerCase().split(",") ?? [];
  const issues = listThreads(repo.threads, query)
    .filter((thread) => !thread.transferredTo)
    .filter((thread) => labels.every((label) => thread.labels.includes(repo.labels.get(label))))
    .filter((thread) => !query.creator || thread.user.login === query.creator)
    .map((thread) => asIssue(repo, thread));
  return paginate(issues, url);
}

export function react({ shape, reactions }, { grant: { user }, body: { content } }) {
  const existing = reactions.find((reaction) => reaction.user === user && reaction.content === content);
  if (existing) return { body: existing };
  reactions.push({ ...identity("REA"), user, content, created_at: timestamp() });
  shape.reactions.total_count = reactions.length;
  shape.reactions[content] = (shape.reactions[content] ?? 0) + 1;
  return { status: 201, body: reactions.at(-1) };
}

export const issueRoutes = {
  "GET /repos/{owner}/{repo}/issues": { needs: "issues", answer: listIssues },
  "GET /repos/{owner}/{repo}/issues/comments": {
    needs: "issues",
    answer: ({ repo, query, url }) =>
      paginate(
        updatedSince(
          repo.comments.map(({ shape }) => shape),
          query,
        ),
        url,
      ),
  },
  "DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}": onComment((comment, { repo }) => {
    repo.comments.splice(repo.comments.indexOf(comment), 1);
    return { status: 204 };
  }),
  "GET /repos/{owner}/{repo}/issues/{issue_number}": {
    needs: ({ repo, params }) => permissionFor(findThread(repo, params.issue_number)),
    answer: readThread,
  },
  "POST /repos/{owner}/{repo}/issues/{issue_number}/labels": onThread((thread, { repo, grant, body }) => {
    for (const name of body.labels) setLabel(repo, grant, thread, name, true);
    return { body: thread.labels };
  }),
  "GET /repos/{owner}/{repo}/issues/{issue_number}/events": onThread((thread, { repo, url }) =>
    paginate(attachedTo(thread, repo.events), url),
  ),
  "GET /repos/{owner}/{repo}/issues/{issue_number}/comments": onThread((thread, { repo, query, url }) =>
    paginate(updatedSince(attachedTo(thread, repo.comments), query), url),
  ),
  "POST /repos/{owner}/{repo}/issues/{issue_number}/comments": onThread(comment),
  "GET /repos/{owner}/{repo}/issues/comments/{comment_id}": onComment(({ shape }) => ({ body: shape })),
  "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}": onComment((comment, { repo, grant, body }) => ({
    body: editComment(repo, grant, comment, body.body).payload.comment,
  })),
  "POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions": onComment(react),
  "GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions": onComment(
    ({ reactions }, { query, url }) => {
      const chosen = reactions.filter(({ content }) => !query.content || content === query.content);
      return paginate(chosen, url);
    },
  ),
};
