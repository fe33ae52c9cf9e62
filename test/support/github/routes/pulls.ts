import { attachedTo } from "../issues.ts";
import { findPull, findReviewComment, openPull, pullFiles, replyInThread, updatePull } from "../pulls.ts";
import { Refusal } from "../refusal.ts";
import { react } from "./issues.ts";
import { listThreads, paginate, updatedSince } from "./listing.ts";

const onPull = (answer) => ({
  needs: "pull_requests",
  answer: (call) => answer(findPull(call.repo, call.params.pull_number), call),
});

function listPulls({ repo, query, url }) {
  const pulls = listThreads(repo.threads, query)
    .filter(({ head }) => head)
    // GitHub ignores a `head` that lacks its "owner:", and lists everything.
    .filter(({ head }) => !query.head?.includes(":") || head.label === query.head)
    .filter(({ base }) => !query.base || base.ref === query.base)
    // In a list, only `merged_at` tells that a pull request was merged.
    .map(({ merged, merged_by, comments, ...listed }) => listed);
  return paginate(pulls, url);
}

function requestReviewers(pull, { site, repo, body: { reviewers = [], team_reviewers = [] } }) {
  if (reviewers.some((login) => !repo.collaborators[login]))
    throw new Refusal(422, "Reviews may only be requested from collaborators.");
  pull.requested_reviewers = [
    ...(pull.requested_reviewers ?? []),
    ...reviewers.map((login) => site.accounts.user(login)),
  ];
  pull.requested_teams = [...(pull.requested_teams ?? []), ...team_reviewers.map((slug) => ({ slug }))];
  return { status: 201, body: pull };
}

/** GitHub takes at most 80 requests a minute that create content. */
function reply(_pull, { repo, grant, params, body }) {
  const isRecent = ({ shape }) =>
    shape.user === grant.user && Date.now() - Date.parse(shape.created_at) < 60_000;
  if ([...repo.reviewComments, ...repo.comments].filter(isRecent).length >= 80)
    throw new Refusal(
      403,
      "You have exceeded a secondary rate limit and have been temporarily blocked from content creation.",
    );
  return { status: 201, body: replyInThread(repo, grant, params.comment_id, body.body).payload.comment };
}

export const pullRoutes = {
  "GET /repos/{owner}/{repo}/pulls": { needs: "pull_requests", answer: listPulls },
  "POST /repos/{owner}/{repo}/pulls": {
    needs: "pull_requests",
    answer: ({ repo, grant, body }) => ({ status: 201, body: openPull(repo, grant, body) }),
  },
  "GET /repos/{owner}/{repo}/pulls/{pull_number}": onPull((pull, { repo }) => ({
    body: {
      ...pull,
      mergeable: repo.bare.attempt("merge-tree", "--write-tree", pull.base.sha, pull.head.sha) !== undefined,
    },
  })),
  "POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers": onPull(requestReviewers),
  "PATCH /repos/{owner}/{repo}/pulls/{pull_number}": onPull((pull, { repo, grant, body }) => {
    updatePull(repo, grant, pull, body);
    return { body: pull };
  }),
  "GET /repos/{owner}/{repo}/pulls/{pull_number}/files": onPull((pull, { repo, url }) =>
    paginate(pullFiles(repo, pull).slice(0, 3000), url),
  ),
  "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews": onPull((pull, { repo, url }) =>
    paginate(attachedTo(pull, repo.reviews), url),
  ),
  "GET /repos/{owner}/{repo}/pulls/{pull_number}/comments": onPull((pull, { repo, query, url }) =>
    paginate(updatedSince(attachedTo(pull, repo.reviewComments), query), url),
  ),
  "POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies": onPull(reply),
  "POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions": {
    needs: "pull_requests",
    answer: (call) => react(findReviewComment(call.repo, call.params.comment_id), call),
  },
  "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments": onPull(
    (pull, { repo, params, url }) => {
      const comments = attachedTo(pull, repo.reviewComments).filter(
        (comment) => comment.pull_request_review_id === params.review_id,
      );
      return paginate(comments, url);
    },
  ),
};
