import { found, limitCharacters, validationFailed } from "./refusal.ts";
import { identity, timestamp } from "./stamps.ts";

// Issues and pull requests share their numbers, comments, labels and events. Either is a "thread" here,
// and a pull request is a thread with a `head`.

const BODY_LIMIT = 65_536;

export const findThread = (repo, number) => found(repo.threads[number - 1]);

/** What a thread has attached: its comments, events, reviews or review comments. */
export const attachedTo = (thread, entries) =>
  entries.filter((entry) => entry.thread === thread).map((entry) => entry.shape);

function association(repo, user) {
  if (user === repo.shape.owner) return "OWNER";
  return repo.collaborators[user.login] ? "COLLABORATOR" : "NONE";
}

export const authorship = (repo, { user }) => ({ user, author_association: association(repo, user) });

export function asIssue(repo, thread) {
  if (!thread.head) return thread;
  const { head, base, merged, merged_at, merged_by, merge_commit_sha, ...shared } = thread;
  return {
    ...shared,
    url: `${repo.shape.url}/issues/${thread.number}`,
    pull_request: { url: thread.url, html_url: thread.html_url, merged_at },
  };
}

export function announce(repo, actor, thread, action: string, details = {}) {
  thread.updated_at = timestamp();
  return thread.head
    ? repo.emit("pull_request", actor, { action, number: thread.number, pull_request: thread, ...details })
    : repo.emit("issues", actor, { action, issue: thread, ...details });
}

export function recordEvent(repo, actor, thread, event: string, details = {}) {
  const shape = {
    ...identity("E"),
    actor: actor.user,
    event,
    commit_id: null,
    created_at: timestamp(),
    performed_via_github_app: actor.app ?? null,
    ...details,
  };
  repo.events.push({ thread, shape });
}

/** Newest first. As on GitHub, the first edit also adds the text's creation to the history. */
function recordEdit(repo, actor, { node_id, user, created_at }) {
  const earlier = repo.edits.get(node_id) ?? [{ editedAt: created_at, user }];
  repo.edits.set(node_id, [{ editedAt: timestamp(), user: actor.user }, ...earlier]);
}

export function checkText({ title, body }) {
  if (title === "") throw validationFailed("Issue", { code: "missing_field", field: "title" });
  limitCharacters("Issue", "title", title, 256);
  limitCharacters("Issue", "body", body, BODY_LIMIT);
}

export function openThread(repo, actor, { title = "", body }, pullFields?) {
  checkText({ title, body });
  const number = repo.threads.length + 1;
  const thread = {
    ...identity(pullFields ? "PR" : "I"),
    number,
    url: `${repo.shape.url}/${pullFields ? "pulls" : "issues"}/${number}`,
    html_url: `${repo.shape.html_url}/${pullFields ? "pull" : "issues"}/${number}`,
    title,
    body: body || null,
    state: "open",
    locked: false,
    labels: [],
    assignees: [],
    comments: 0,
    ...authorship(repo, actor),
    created_at: timestamp(),
    updated_at: timestamp(),
    closed_at: null,
    ...(pullFields ?? { state_reason: null }),
  };
  repo.threads.push(thread);
  announce(repo, actor, thread, "opened");
  return thread;
}

export function editThread(repo, actor, thread, { title = thread.title, body = thread.body }, changes = {}) {
  checkText({ title, body });
  if (title !== thread.title) {
    changes.title = { from: thread.title };
    recordEvent(repo, actor, thread, "renamed", { rename: { from: thread.title, to: title } });
  }
  if ((body || null) !== thread.body) {
    changes.body = { from: thread.body ?? "" };
    recordEdit(repo, actor, thread);
  }
  Object.assign(thread, { title, body: body || null });
  return Object.keys(changes).length > 0 ? announce(repo, actor, thread, "edited", { changes }) : undefined;
}

export function setState(repo, actor, thread, state: string) {
  if (thread.state === state) return undefined;
  const closes = state === "closed";
  Object.assign(thread, { state, closed_at: closes ? timestamp() : null });
  if (!thread.head) thread.state_reason = closes ? "completed" : "reopened";
  const action = closes ? "closed" : "reopened";
  recordEvent(repo, actor, thread, action);
  return announce(repo, actor, thread, action);
}

/** As on GitHub, a label that is already as wanted makes no event. */
export function setLabel(repo, actor, thread, name: string, wanted: boolean) {
  limitCharacters("Label", "name", name, 50);
  const key = name.toLowerCase();
  if (!repo.labels.has(key))
    repo.labels.set(key, { ...identity("LA"), name, color: "ededed", default: false });
  const label = repo.labels.get(key);
  if (thread.labels.includes(label) === wanted) return undefined;
  thread.labels = wanted ? [...thread.labels, label] : thread.labels.filter((other) => other !== label);
  const action = wanted ? "labeled" : "unlabeled";
  recordEvent(repo, actor, thread, action, { label: { name: label.name, color: label.color } });
  return announce(repo, actor, thread, action, { label });
}

function checkComment(body) {
  if (!body?.trim()) {
    throw validationFailed("IssueComment", {
      code: "unprocessable",
      field: "data",
      message: "Body cannot be blank",
    });
  }
  limitCharacters("IssueComment", "body", body, BODY_LIMIT);
}

export function addComment(repo, actor, thread, body: string) {
  checkComment(body);
  const { id, node_id } = identity("IC");
  const comment = {
    id,
    node_id,
    url: `${repo.shape.url}/issues/comments/${id}`,
    html_url: `${thread.html_url}#issuecomment-${id}`,
    issue_url: `${repo.shape.url}/issues/${thread.number}`,
    body,
    ...authorship(repo, actor),
    performed_via_github_app: actor.app ?? null,
    reactions: { total_count: 0 },
    created_at: timestamp(),
    updated_at: timestamp(),
  };
  repo.comments.push({ thread, shape: comment, reactions: [] });
  Object.assign(thread, { comments: thread.comments + 1, updated_at: timestamp() });
  return repo.emit("issue_comment", actor, { action: "created", issue: asIssue(repo, thread), comment });
}

export function editComment(repo, actor, { thread, shape: comment }, body: string) {
  checkComment(body);
  const changes = { body: { from: comment.body } };
  recordEdit(repo, actor, comment);
  Object.assign(comment, { body, updated_at: timestamp() });
  return repo.emit("issue_comment", actor, {
    action: "edited",
    changes,
    issue: asIssue(repo, thread),
    comment,
  });
}
