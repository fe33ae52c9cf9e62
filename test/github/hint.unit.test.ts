import { expect, test } from "vitest";
import { hintOf } from "../../src/github/intake/hint.ts";

const repo = { full_name: "a/b" };
const pull = (body: string, ref = "topic", from = repo) => ({
  number: 7,
  body,
  head: { sha: "abc", ref, repo: from },
  base: { repo },
});
const planMarker = "<!-- vibe:plan 1a2b3c4d shared -->";
const pulls = {
  task: pull("<!-- vibe:issue 3 -->"),
  plan: pull(planMarker),
  unmarked: pull("", "vibe/greet-1a2b3c4d"),
  other: pull(""),
  fork: pull(planMarker, "topic", { full_name: "c/b" }),
};
const user = { login: "ann" };
const command = (id: string) => ({ pullRequest: 7, review: { id, author: "ann" } });
const inReview = { kind: "command", command: command("review-5") };
const inline = { kind: "command", command: command("review-comment-9") };

test.for([
  ["task", "approved", "Fine.\n/vibe update", { ...inReview, kind: "look", number: 3 }],
  ["plan", "commented", "/vibe verify", inReview],
  ["other", "approved", "/vibe verify", inReview],
  ["task", "commented", null, { kind: "look", number: 3 }],
  ["plan", "commented", null, { kind: "look", number: 7 }],
  ["unmarked", "commented", null, { kind: "unmarked", number: 7 }],
  ["other", "commented", "> /vibe verify", undefined],
  ["fork", "commented", null, undefined],
  ["task", "changes_requested", "No", { kind: "look", number: 3 }],
  ["plan", "changes_requested", "No", inReview],
  ["other", "changes_requested", "No", undefined],
  ["task", "approved", "Fine", undefined],
])("on a pull request of the kind %s, a review that is %s and says %j", ([kind, state, body, wanted]) => {
  const event = { pull_request: pulls[kind], review: { id: 5, state, body, user } };
  expect(hintOf("pull_request_review", { ...event, action: "submitted" })).toEqual(wanted);
  expect(hintOf("pull_request_review", { ...event, action: "dismissed" })).toBeUndefined();
});

test.for([
  ["task", "created", "/vibe fix this", { ...inline, kind: "look", number: 3 }],
  ["plan", "created", "/vibe fix this", inline],
  ["other", "created", "/vibe fix this", inline],
  ["task", "created", "Why?", undefined],
  ["task", "created", "<!-- vibe:answer x -->\n/vibe fix this", undefined],
  ["task", "deleted", "/vibe fix this", undefined],
])(
  "on a pull request of the kind %s, an inline comment is %s and says %j",
  ([kind, action, body, wanted]) => {
    const event = { action, pull_request: pulls[kind], comment: { id: 9, body, user } };
    expect(hintOf("pull_request_review_comment", event)).toEqual(wanted);
  },
);

test.for([
  ["synchronize", { kind: "look", number: 7 }],
  ["closed", { kind: "look", number: 7 }],
  ["reopened", { kind: "look", number: 7 }],
  ["opened", undefined],
])("a plan's pull request has the action %s", ([action, wanted]) => {
  expect(hintOf("pull_request", { action, pull_request: pulls.plan })).toEqual(wanted);
});
