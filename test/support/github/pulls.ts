import {
  announce,
  authorship,
  checkText,
  editThread,
  findThread,
  openThread,
  recordEvent,
  setState,
} from "./issues.ts";
import { found, limitCharacters, Refusal, validationFailed } from "./refusal.ts";
import { identity, timestamp } from "./stamps.ts";

const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+([\w.-]+\/[\w.-]+)?#(\d+)\b/gi;

const unmerged = { merged: false, merged_at: null, merged_by: null, merge_commit_sha: null };

const refuse = (message: string) => validationFailed("PullRequest", { message });

export function findPull(repo, number) {
  const thread = findThread(repo, number);
  found(thread.head);
  return thread;
}

export const pullFiles = (repo, pull) => repo.bare.changedFiles(pull.base.sha, pull.head.sha);

function branchEnd(repo, field: string, name = "") {
  const { owner } = repo.shape;
  const ref = name.replace(`${owner.login}:`, "").replace(/^refs\/heads\//, "");
  const sha = repo.bare.branches().get(ref);
  if (!sha) throw validationFailed("PullRequest", { field, code: "invalid" });
  return { label: `${owner.login}:${ref}`, ref, sha, user: owner, repo: repo.shape };
}

function checkEnds(repo, head, base, self?) {
  const duplicates = (other) =>
    other !== self && other.state === "open" && other.head?.ref === head.ref && other.base.ref === base.ref;
  if (repo.threads.some(duplicates)) throw refuse(`A pull request already exists for ${head.label}.`);
  const mergeBase = repo.bare.attempt("merge-base", base.sha, head.sha);
  if (!mergeBase) throw refuse(`The ${head.ref} branch has no history in common with ${base.ref}`);
  if (mergeBase === head.sha) throw refuse(`No commits between ${base.ref} and ${head.ref}`);
}

function setHead(repo, pull, sha: string) {
  pull.head.sha = sha;
  repo.bare.git("update-ref", `refs/pull/${pull.number}/head`, sha);
}

export function openPull(repo, actor, { title, body, draft = false, ...ends }) {
  if (actor.app?.slug === "github-actions" && !repo.settings.actionsMayOpenPulls) {
    throw new Refusal(403, "GitHub Actions is not permitted to create or approve pull requests.");
  }
  if (draft && !repo.settings.drafts)
    throw refuse("Draft pull requests are not supported in this repository.");
  const base = branchEnd(repo, "base", ends.base);
  const head = branchEnd(repo, "head", ends.head);
  checkEnds(repo, head, base);
  const pull = openThread(repo, actor, { title, body }, { head, base, draft, ...unmerged });
  setHead(repo, pull, head.sha);
  return pull;
}

/** A fork shares its objects with the repository, which has them under `refs/pull/` and on no branch. */
function commitInFork(repo, actor, parent: string, files) {
  repo.bare.commit({ branch: "in-fork", parent, files, message: "Change files", author: actor.user.login });
  const sha = repo.bare.resolve("refs/heads/in-fork");
  repo.bare.git("update-ref", "-d", "refs/heads/in-fork");
  return sha;
}

export function openForkPull(repo, actor, { title, body, files, branch = "patch-1" }) {
  const { user } = actor;
  const base = branchEnd(repo, "base", repo.shape.default_branch);
  const full_name = `${user.login}/${repo.shape.name}`;
  const fork = {
    ...repo.shape,
    ...identity("R"),
    owner: user,
    full_name,
    fork: true,
    pushed_at: timestamp(),
  };
  const sha = commitInFork(repo, actor, base.sha, files);
  const head = { label: `${user.login}:${branch}`, ref: branch, sha, user, repo: fork };
  const pull = openThread(repo, actor, { title, body }, { head, base, draft: false, ...unmerged });
  setHead(repo, pull, sha);
  return pull;
}

export function pushToFork(repo, actor, pull, files) {
  pull.head.repo.pushed_at = timestamp();
  moveHead(repo, actor, pull, commitInFork(repo, actor, pull.head.sha, files));
}

export function updatePull(repo, actor, pull, { title, body, state = pull.state, base: baseName }) {
  checkText({ title, body });
  const reopens = state === "open" && pull.state === "closed";
  const retargets = baseName !== undefined && baseName !== pull.base.ref;
  if (reopens && pull.merged) throw refuse("state cannot be changed. The pull request has been merged.");
  if (retargets && state === "closed")
    throw refuse("Cannot change the base branch of a closed pull request.");

  const changes = retargets ? { base: { ref: { from: pull.base.ref }, sha: { from: pull.base.sha } } } : {};
  if (reopens || retargets) {
    const base = branchEnd(repo, "base", baseName ?? pull.base.ref);
    const head = branchEnd(repo, "head", pull.head.ref);
    checkEnds(repo, head, base, pull);
    pull.base = base;
    setHead(repo, pull, head.sha);
  }
  const edited = editThread(repo, actor, pull, { title, body }, changes);
  return setState(repo, actor, pull, state) ?? edited;
}

export function moveHead(repo, actor, pull, after: string) {
  const before = pull.head.sha;
  setHead(repo, pull, after);
  announce(repo, actor, pull, "synchronize", { before, after });
}

export function setDraft(repo, actor, pull, draft: boolean) {
  if (pull.draft === draft) return;
  pull.draft = draft;
  recordEvent(repo, actor, pull, draft ? "convert_to_draft" : "ready_for_review");
  announce(repo, actor, pull, draft ? "converted_to_draft" : "ready_for_review");
}

export function mergePull(repo, actor, pull, method: string) {
  if (pull.state !== "open" || pull.draft) {
    throw new Error(
      `Pull request #${pull.number} is ${pull.draft ? "a draft" : "closed"}, and cannot be merged.`,
    );
  }
  const { base, head, number, title } = pull;
  const messages = repo.bare.git("log", "--reverse", "--format=%B", `${base.sha}..${head.sha}`);
  const message =
    method === "squash"
      ? `${title} (#${number})\n\n${messages}`
      : `Merge pull request #${number} from ${head.label.replace(":", "/")}\n\n${title}`;
  const sha = repo.bare.merge({ base: base.sha, head: head.sha, method, message, author: actor.user.login });
  repo.bare.git("update-ref", `refs/heads/${base.ref}`, sha, base.sha);

  Object.assign(pull, { merged: true, merged_at: timestamp(), merged_by: actor.user, merge_commit_sha: sha });
  recordEvent(repo, actor, pull, "merged", { commit_id: sha });
  const delivery = setState(repo, actor, pull, "closed");
  if (base.ref === repo.shape.default_branch) closeNamedIssues(repo, actor, `${pull.body}\n${messages}`);
  return delivery;
}

export function enqueue(repo, actor, { base, head, number, title }) {
  const sha = repo.bare.merge({
    base: base.sha,
    head: head.sha,
    method: "merge",
    message: title,
    author: actor.user.login,
  });
  const head_ref = `refs/heads/gh-readonly-queue/${base.ref}/pr-${number}-${base.sha}`;
  repo.bare.git("update-ref", head_ref, sha);
  return repo.emit("merge_group", actor, {
    action: "checks_requested",
    merge_group: { head_sha: sha, head_ref, base_sha: base.sha, base_ref: `refs/heads/${base.ref}` },
  });
}

function closeNamedIssues(repo, actor, text: string) {
  for (const [, where = repo.shape.full_name, number] of text.matchAll(CLOSING_KEYWORD)) {
    const issue = repo.threads[Number(number) - 1];
    if (where === repo.shape.full_name && issue && !issue.head) setState(repo, actor, issue, "closed");
  }
}

/** The hunk that holds a line, down to that line, as GitHub gives it with a comment. */
function hunkUpTo(repo, pull, { path, line, side }) {
  const diff = repo.bare.attempt("diff", `${pull.base.sha}...${pull.head.sha}`, "--", path) ?? "";
  const other = side === "LEFT" ? "+" : "-";
  for (const hunk of diff.split(/^(?=@@ )/m).slice(1)) {
    const [header, ...lines] = hunk.split("\n");
    let number = Number(header.match(side === "LEFT" ? /-(\d+)/ : /\+(\d+)/)[1]) - 1;
    const last = lines.findIndex((text) => text && !text.startsWith(other) && ++number === line);
    if (last !== -1) return [header, ...lines.slice(0, last + 1)].join("\n");
  }
  return "";
}

export const findReviewComment = (repo, id) =>
  found(repo.reviewComments.find(({ shape }) => shape.id === id));

/** A reply is a review of its own, and has the place of the comment that began its thread. */
export function replyInThread(repo, actor, id, body) {
  const { thread: pull, shape: first } = findReviewComment(repo, id);
  if (first.in_reply_to_id)
    throw validationFailed("PullRequestReviewComment", { field: "in_reply_to", code: "invalid" });
  limitCharacters("PullRequestReviewComment", "body", body, 65_536);
  const { path, line, start_line, side, diff_hunk, original_commit_id } = first;
  const reply = { path, line, start_line, side, diff_hunk, original_commit_id, body, in_reply_to_id: id };
  return submitReview(repo, actor, pull, { state: "commented", comments: [reply] }).inline[0];
}

export const addReview = (repo, actor, pull, review) => submitReview(repo, actor, pull, review).delivery;

function submitReview(repo, actor, pull, { state, body = "", comments = [] }) {
  const common = { ...authorship(repo, actor), commit_id: pull.head.sha, pull_request_url: pull.url };
  const review = {
    ...identity("PRR"),
    ...common,
    body,
    state: state.toUpperCase(),
    submitted_at: timestamp(),
  };
  review.html_url = `${pull.html_url}#pullrequestreview-${review.id}`;
  repo.reviews.push({ thread: pull, shape: review });

  const inline = comments.map(({ side = "RIGHT", start_line = null, ...fields }) => {
    const comment = {
      ...identity("PRRC"),
      ...common,
      pull_request_review_id: review.id,
      original_commit_id: pull.head.sha,
      subject_type: fields.line ? "line" : "file",
      diff_hunk: fields.diff_hunk ?? hunkUpTo(repo, pull, { ...fields, side }),
      side,
      start_line,
      start_side: start_line && side,
      original_line: fields.line,
      original_start_line: start_line,
      created_at: timestamp(),
      reactions: { total_count: 0 },
      ...fields,
    };
    comment.updated_at = comment.created_at;
    comment.html_url = `${pull.html_url}#discussion_r${comment.id}`;
    repo.reviewComments.push({ thread: pull, shape: comment, reactions: [], isResolved: false });
    return repo.emit("pull_request_review_comment", actor, {
      action: "created",
      comment,
      pull_request: pull,
    });
  });
  // The API spells a review's state in capitals, and webhooks do not.
  const spelled = { ...review, state: state.toLowerCase() };
  const submitted = { action: "submitted", review: spelled, pull_request: pull };
  return { inline, delivery: repo.emit("pull_request_review", actor, submitted) };
}
