import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createIssueTask,
  fromMarkdown,
  githubFile,
  issueBehind,
  issueNamedIn,
  readIssue,
  refreshIssueTask,
  visibleCharacters,
  visibleText
} from "./chunk-MAHQAEGH.mjs";
import {
  PushConflict,
  PushRefused,
  Remote,
  StateRef,
  absorbPushes,
  adoptEditedDocuments,
  cloneUrlOf,
  collapseMachineFiles,
  factsOf,
  folderOf,
  gitCredentials,
  hasQuestions,
  headlineOf,
  issueRefOf,
  noContents,
  noState,
  paragraphs,
  pullRequestBody,
  pushBranch,
  putPullRequest,
  readStateByApi,
  reportOf,
  standingOf,
  stepTable,
  subjectOf,
  verdictLine,
  verificationOf
} from "./chunk-3JSUV2DP.mjs";
import {
  noBlindRetry,
  unless,
  untilDone,
  workflowBot
} from "./chunk-IRMFIQNH.mjs";
import {
  summaryOf
} from "./chunk-6I7AQNPA.mjs";
import {
  cancelIdle,
  decide,
  reopen,
  requestFix
} from "./chunk-T3XOZT7P.mjs";
import {
  verifyTask
} from "./chunk-L7C4WOQ5.mjs";
import {
  amendTask,
  mergeIntoTask,
  pipelineAgents,
  runTask
} from "./chunk-4YPOZGYL.mjs";
import {
  ciNotice,
  clipMarkdown,
  clipText,
  explain,
  isDefect,
  isRefusal,
  maxBodyBytes,
  mayNotOpenPullRequests,
  openByHandNotice
} from "./chunk-3VFNWAJ2.mjs";
import {
  parseReport
} from "./chunk-4BXWV46I.mjs";
import {
  isPartialClone
} from "./chunk-STTGYRCR.mjs";
import {
  branchNameOf,
  commitSubject
} from "./chunk-HAMYRP2H.mjs";
import {
  changedPaths,
  codeTree
} from "./chunk-YDUSWB6N.mjs";
import {
  Cancelled,
  Interrupted,
  openHost
} from "./chunk-BPDUPDTJ.mjs";
import {
  cutsFile,
  viewOf
} from "./chunk-7S2YL4QZ.mjs";
import {
  maxFindings,
  renderEvidence,
  renderFinalCheck
} from "./chunk-GKWGKTRF.mjs";
import {
  GitError,
  Repository,
  renderQaReport,
  runGit
} from "./chunk-SODVN6UM.mjs";
import {
  blockText,
  inlineCode
} from "./chunk-DSHDBYBQ.mjs";
import {
  defaultConfig
} from "./chunk-2LYSZYMT.mjs";
import {
  array,
  number,
  object,
  string,
  unknown
} from "./chunk-HKAKXDMO.mjs";
import {
  printable
} from "./chunk-BYKGDMYV.mjs";
import {
  UserError,
  messageOf
} from "./chunk-ZNM2KSEE.mjs";

// src/github/publish/comment.ts
function statusKey({ ended_tasks }) {
  return `status ${ended_tasks + 1}`;
}
function putComment(github, { issue, key, knownId, keep, ...wanted }) {
  const { api, at: at2 } = github;
  const body2 = `${markerOf(key)}
${wanted.body}`;
  return untilDone(async () => {
    const known = knownId === null ? void 0 : await unless([404], api.issues.getComment({ ...at2, comment_id: knownId }));
    let comment = known?.data ?? await onlyComment(github, issue, key);
    if (!comment) {
      const created = await api.issues.createComment({ ...at2, ...noBlindRetry, issue_number: issue, body: body2 });
      comment = await onlyComment(github, issue, key) ?? created.data;
    }
    if (!keep && comment.body !== body2)
      await api.issues.updateComment({ ...at2, comment_id: comment.id, body: body2 });
    return comment.id;
  });
}
async function removeComment(github, issue, key) {
  const comment = await onlyComment(github, issue, key);
  if (comment) await remove(github, comment);
}
async function onlyComment(github, issue_number, key) {
  const { api, at: at2, login } = github;
  const comments = await api.paginate(api.issues.listComments, { ...at2, issue_number, per_page: 100 });
  const [first, ...doubles] = comments.filter(
    ({ user, body: body2 }) => (user?.type === "Bot" || user?.login === login) && body2?.startsWith(markerOf(key))
  );
  for (const double of doubles) await remove(github, double);
  return first;
}
async function remove({ api, at: at2 }, { id }) {
  await unless([403, 404], api.issues.deleteComment({ ...at2, comment_id: id }));
}
function markerOf(key) {
  return `<!-- vibe:${key} -->`;
}

// src/github/intake/clicks.ts
var buttons = {
  approve: { kind: "approve", label: "Approve" },
  resume: { kind: "run", label: "Resume" },
  cancel: { kind: "cancel", label: "Cancel" },
  rerun: { kind: "verify", label: "Re-run" }
};
var record = /^<!-- vibe:click [\w-]+ (approve|resume|cancel|rerun) ([\w[\]-]+) ([0-9a-f]+) -->/;
async function recordClick(github, pullRequest, { id, button, actor, head }) {
  const key = `click ${id} ${button} ${actor} ${head}`;
  const body2 = `\`${actor}\` clicked **${buttons[button].label}** on ${head}.`;
  await putComment(github, { issue: pullRequest, key, body: body2, knownId: null });
}
function clickIn(github, author, body2) {
  if (author !== github.login || author === workflowBot || !author.endsWith("[bot]")) return void 0;
  const [, button, actor = "", head] = record.exec(body2) ?? [];
  return button ? { kind: buttons[button].kind, actor, head } : void 0;
}

// src/github/intake/request.ts
var commandNames = [
  "run",
  "approve",
  "reject",
  "fix",
  "update",
  "verify",
  "cancel",
  "help"
];

// src/github/intake/command.ts
var commandLine = /^ {0,3}(\/vibe)(?:[^\S\n]+(\S+)|(?!\S))/gim;
function commandIn(comment) {
  const body2 = comment.replaceAll("\r\n", "\n");
  const matches = [...body2.matchAll(commandLine)];
  if (matches.length === 0) return void 0;
  const prose = fromMarkdown(body2).children.flatMap((block) => block.type === "paragraph" ? block.children : []).flatMap(({ type, position }) => type === "text" && position ? position : []);
  const match = matches.find(({ index, 0: line }) => {
    const offset = index + line.indexOf("/");
    return prose.some(({ start: start2, end }) => (start2.offset ?? 0) <= offset && offset < (end.offset ?? 0));
  });
  if (!match) return void 0;
  const word = (match[2] ?? "help").toLowerCase().replace(/[.,:;!]+$/, "");
  const kind = commandNames.find((name) => name === word);
  return kind ? { kind, text: body2.slice(match.index + match[0].length).trim() } : { kind: "unknown", text: word };
}

// src/github/hint.ts
var body = string().nullish();
var pulls = array(object({ number: number() }).nullable()).default([]);
var suite = object({
  head_branch: string().nullish(),
  head_sha: string(),
  conclusion: body,
  pull_requests: pulls
});
var eventSchema = object({
  action: string(),
  sender: object({ login: string() }),
  label: object({ name: string() }),
  issue: object({
    number: number(),
    body,
    pull_request: unknown().optional(),
    comments: number().optional()
  }),
  comment: object({ body }),
  review: object({ state: string() }),
  pull_request: object({
    number: number(),
    body,
    user: object({ type: string() }).nullish(),
    head: object({ sha: string(), ref: string() })
  }),
  merge_group: object({ head_sha: string() }),
  requested_action: object({ identifier: string() }),
  check_run: suite.extend({ check_suite: object({ head_branch: string().nullish() }).optional() }),
  check_suite: suite,
  workflow_run: suite
}).partial();
function hintOf(name, payload) {
  const event = eventSchema.safeParse(payload).data ?? {};
  const { action = "", issue, pull_request: pull } = event;
  const look = (number2, label) => number2 ? { kind: "look", number: number2, label } : void 0;
  switch (name) {
    case "issues":
      if (action === "labeled" || action === "unlabeled") return look(issue?.number, event.label?.name);
      return action === "closed" && issue?.comments !== 0 ? look(issue?.number) : void 0;
    case "issue_comment": {
      const text = event.comment?.body ?? "";
      if (action === "deleted" || text.startsWith("<!-- vibe:") || !commandIn(text)) return void 0;
      return look(issue?.pull_request ? issueNamedIn(issue.body) : issue?.number);
    }
    case "pull_request_review":
      return event.review?.state.toLowerCase() === "changes_requested" ? look(issueNamedIn(pull?.body)) : void 0;
    case "pull_request":
    case "pull_request_target":
      if (pull && isVibes(pull)) {
        return action === "closed" || action === "synchronize" ? look(issueNamedIn(pull?.body)) : void 0;
      }
      return pull && ["opened", "reopened", "synchronize"].includes(action) ? { kind: "unrelated", commit: pull.head.sha } : void 0;
    case "merge_group":
      return event.merge_group && action === "checks_requested" ? { kind: "unrelated", commit: event.merge_group.head_sha } : void 0;
    default:
      return hintOfCheck(event);
  }
}
function isVibes({ body: body2, user, head }) {
  return /^<!-- vibe:(issue|plan) /m.test(body2 ?? "") || user?.type === "Bot" && head.ref.startsWith("vibe/");
}
function hintOfCheck({
  action,
  sender,
  requested_action,
  check_run,
  check_suite,
  workflow_run
}) {
  const run = check_run ?? check_suite ?? workflow_run;
  const number2 = run?.pull_requests[0]?.number;
  const branch = check_run?.check_suite?.head_branch ?? run?.head_branch;
  if (!run || !number2 || !branch?.startsWith("vibe/")) return void 0;
  if (action === "completed") {
    return run.conclusion === "failure" || run.conclusion === "timed_out" ? { kind: "look", number: number2 } : void 0;
  }
  const pressed = action === "rerequested" ? "rerun" : requested_action?.identifier;
  const button = Object.keys(buttons).find((known) => known === pressed);
  return button && sender && { kind: "click", number: number2, click: { button, actor: sender.login, head: run.head_sha } };
}

// src/github/required-check.ts
function skipRequiredCheck({ api, at: at2 }, commit) {
  return untilDone(async () => {
    const { data } = await api.checks.listForRef({ ...at2, ref: commit, check_name: "vibe" });
    if (data.total_count > 0) return;
    const output = {
      title: "Not one of Vibe's changes",
      summary: "Vibe did not make this commit, and has not judged it."
    };
    await api.checks.create({
      ...at2,
      ...noBlindRetry,
      name: "vibe",
      head_sha: commit,
      status: "completed",
      conclusion: "skipped",
      output
    });
  });
}

// src/github/outcome.ts
function skipped(message) {
  return { status: "skipped", message };
}
var statuses = {
  ready: "succeeded",
  unchanged: "succeeded",
  paused: "paused",
  cancelled: "cancelled",
  failed: "failed",
  working: "failed"
};
function statusOfTask(task) {
  const view = viewOf(task);
  const status = statuses[standingOf(view)];
  return status === "paused" && verificationOf(view)?.conclusion === "failure" ? "failed" : status;
}

// src/github/intake/conversation.ts
var page = { per_page: 100 };
function readEvents({ api, at: at2 }, issue) {
  return api.paginate(api.issues.listEvents, { ...at2, ...page, issue_number: issue.number });
}
function readComments({ api, at: at2 }, thread) {
  return api.paginate(api.issues.listComments, { ...at2, ...page, issue_number: thread });
}
function isVibes2(body2) {
  return body2.startsWith("<!-- vibe:");
}
function commandOf(body2) {
  return isVibes2(body2) ? void 0 : commandIn(body2) && commandIn(visibleText(body2));
}
async function labelRequests(github, issue, label) {
  const isOurs = (name) => name.toLowerCase() === label.toLowerCase();
  const all = await readEvents(github, issue);
  const events = all.filter(
    (event) => event.event === "closed" || "label" in event && isOurs(event.label.name)
  );
  const standing = issue.isOpen && issue.labels.some(isOurs) && events.findLast(({ event }) => event === "labeled");
  return events.filter((event) => event.event !== "labeled" || event === standing).map((event) => ({
    id: `event-${event.id}`,
    kind: event === standing ? "run" : "cancel",
    actor: event.actor?.login ?? "",
    text: "",
    at: event.created_at
  }));
}
async function commentRequests(github, thread, writers, isNew) {
  const requests = [];
  for (const comment of await readComments(github, thread)) {
    const { id, user, body: body2 = "", created_at, updated_at } = comment;
    const author = user?.login ?? "";
    const common = { id: `comment-${id}`, actor: author, text: "", at: created_at, thread };
    const click = clickIn(github, author, body2);
    if (click && created_at === updated_at) requests.push({ ...common, ...click });
    const command = commandOf(body2);
    if (!command) continue;
    const isForged = isNew(common.id) && await writers.has(author) && !await writers.wrote(comment);
    if (!isForged) requests.push({ ...common, ...command, comment: id });
  }
  return requests;
}
function readReviews({ api, at: at2 }, pull_number) {
  return api.paginate(api.pulls.listReviews, { ...at2, ...page, pull_number });
}
async function reviewRequest({ api, at: at2 }, pull_number, review, task, writers) {
  const all = await api.paginate(api.pulls.listReviewComments, { ...at2, ...page, pull_number });
  const inline = [];
  for (const comment of all)
    if (comment.pull_request_review_id === review.id && await writers.wrote(comment)) inline.push(comment);
  const objectsTo = (document) => inline.some(({ path }) => path.startsWith(`${folderOf(task)}/${document}.`));
  const remarks = inline.map(
    ({ path, line, original_line, body: body2 }) => `${[visibleCharacters(path), line ?? original_line].filter(Boolean).join(":")}: ${visibleText(body2)}`
  );
  return {
    id: `review-${review.id}`,
    kind: "fix",
    actor: review.user?.login ?? "",
    text: [visibleText(review.body), ...remarks].filter(Boolean).join("\n\n"),
    at: review.submitted_at ?? "",
    thread: pull_number,
    gate: objectsTo("spec") ? "spec" : objectsTo("plan") ? "plan" : void 0
  };
}

// src/github/intake/edits.ts
var query = `query ($id: ID!) {
  node(id: $id) {
    ... on Comment {
      lastEditedAt
      editor { __typename login }
      userContentEdits(first: 100) { nodes { editedAt editor { __typename login } } }
    }
  }
}`;
var editor = object({ __typename: string(), login: string() }).nullable().transform((actor) => actor?.__typename === "Bot" ? `${actor.login}[bot]` : actor?.login ?? "");
var answerSchema = object({
  node: object({
    lastEditedAt: string().nullable(),
    editor,
    userContentEdits: object({ nodes: array(object({ editedAt: string(), editor })) }).nullable()
  })
});
async function editsOf({ api }, id) {
  const { node } = answerSchema.parse(await api.graphql(query, { id }));
  if (!node.lastEditedAt) return [];
  const history = node.userContentEdits?.nodes.slice(0, -1) ?? [];
  return [
    { editor: node.editor, at: node.lastEditedAt },
    ...history.map(({ editor: editor2, editedAt }) => ({ editor: editor2, at: editedAt }))
  ];
}

// src/github/intake/admission.ts
async function isEditedSince(github, writers, issue, time) {
  const [events, edits] = await Promise.all([readEvents(github, issue), editsOf(github, issue.nodeId)]);
  const renames = events.filter(({ event }) => event === "renamed").map(({ actor, created_at }) => ({ editor: actor?.login ?? "", at: created_at }));
  for (const { editor: editor2, at: at2 } of [...renames, ...edits])
    if (at2 >= time && !await writers.has(editor2)) return true;
  return false;
}
async function admittedRemarks(github, writers, issue, wasRefused) {
  const remarks = [];
  let run;
  for (const comment of (await readComments(github, issue.number)).toReversed()) {
    const { id, user, body: body2 = "", updated_at } = comment;
    if (isVibes2(body2)) continue;
    const author = user?.login ?? "";
    const command = commandOf(body2);
    if (!wasRefused(`comment-${id}`) && await writers.wrote(comment)) {
      if (command?.kind === "run") run ??= comment;
      if (command && command.kind !== "run") continue;
    } else {
      if (!run || author === "" || author !== issue.author) continue;
      if (updated_at > run.created_at) continue;
      if (updated_at === run.created_at && (await editsOf(github, comment.node_id)).length > 0) continue;
    }
    const text = visibleText(body2).trim();
    const isBareCommand = !text.includes("\n") && commandIn(text)?.text === "";
    if (text !== "" && !isBareCommand) remarks.unshift({ author, text });
  }
  return remarks;
}

// src/github/intake/ci.ts
var maxLogChars = 12e3;
async function ciRequests(github, pull, names, isNew) {
  const { api, at: at2 } = github;
  const checksOn2 = (ref) => api.paginate(api.checks.listForRef, { ...at2, ref, per_page: 100 });
  const idOf = ({ name }) => `ci-${pull.head}-${name}`;
  const red = (await checksOn2(pull.head)).filter(
    (run) => names.includes(run.name) && (run.conclusion === "failure" || run.conclusion === "timed_out") && isNew(idOf(run))
  );
  const onBase = red.length > 0 ? await checksOn2(pull.base) : [];
  const broken = red.filter(
    ({ name }) => onBase.some((run) => run.name === name && run.conclusion === "success")
  );
  return Promise.all(
    broken.map(async (run) => ({
      id: idOf(run),
      kind: "ci",
      actor: run.app?.slug ?? "",
      text: `The check "${run.name}" fails on this change, and passes on the base. Its log ends:

${await logOf(github, run)}`,
      at: run.completed_at ?? "",
      thread: pull.number
    }))
  );
}
async function logOf({ api, at: at2 }, { id, app, output }) {
  const job = app?.slug === "github-actions" && await unless([403, 404, 410], api.actions.downloadJobLogsForWorkflowRun({ ...at2, job_id: id }));
  const log = job ? String(job.data) : [output.title, output.summary, output.text].filter(Boolean).join("\n");
  const error = log.lastIndexOf("##[error]");
  const end = error === -1 ? -1 : log.indexOf("\n", error);
  const relevant = (end === -1 ? log : log.slice(0, end)).slice(-2 * maxLogChars);
  return printable(relevant).replace(/^\d{4}-\S+Z /gm, "").slice(-maxLogChars);
}

// src/github/intake/writers.ts
var Writers = class {
  constructor(github, allowedBots) {
    this.github = github;
    this.allowedBots = allowedBots;
  }
  github;
  allowedBots;
  permissions = /* @__PURE__ */ new Map();
  async has(login) {
    const bare = (name) => name.toLowerCase().replace(/\[bot\]$/, "");
    if (login.endsWith("[bot]")) return this.allowedBots.some((bot) => bare(bot) === bare(login));
    const permission = await this.permissionOf(login);
    return permission === "admin" || permission === "write";
  }
  /** GitHub has said that this person cannot write, which a look-up that failed has not. */
  async excludes(login) {
    return !await this.has(login) && await this.permissionOf(login) !== void 0;
  }
  /** A post keeps its author's name whoever edits it, and any bot that may comment may edit. */
  async wrote({ node_id, user, created_at, updated_at }) {
    if (!await this.has(user?.login ?? "")) return false;
    if (created_at && created_at === updated_at) return true;
    for (const { editor: editor2 } of await editsOf(this.github, node_id)) if (!await this.has(editor2)) return false;
    return true;
  }
  async permissionOf(username) {
    if (username === "" || username.endsWith("[bot]")) return void 0;
    const { api, at: at2 } = this.github;
    const answer2 = this.permissions.get(username) ?? unless([403, 404], api.repos.getCollaboratorPermissionLevel({ ...at2, username })).then(
      (found) => found?.data.permission
    );
    this.permissions.set(username, answer2);
    answer2.catch(() => this.permissions.delete(username));
    return answer2;
  }
};

// src/github/intake/intake.ts
var refusalOf = (id) => `refused-${id}`;
var oldestFirst = (a, b) => a.at.localeCompare(b.at);
function asksForWork({ requests, fate }, { task }) {
  return fate !== void 0 || requests.some(({ kind, thread }) => task || thread || kind === "run");
}
var Intake = class {
  constructor(github, issueNumber, settings) {
    this.github = github;
    this.issueNumber = issueNumber;
    this.settings = settings;
    this.writers = new Writers(github, settings.allowed_bots);
  }
  github;
  issueNumber;
  settings;
  writers;
  async read(state) {
    const { github, issueNumber, settings } = this;
    const issue = await readIssue(github, issueNumber);
    if (!issue) return void 0;
    const isNew = (id) => !state.handled.includes(id) && !state.handled.includes(refusalOf(id));
    const [labels, comments] = await Promise.all([
      labelRequests(github, issue, settings.label),
      commentRequests(github, issueNumber, this.writers, isNew)
    ]);
    const lastWord = [...labels, ...comments].sort(oldestFirst).findLast(({ kind }) => kind === "run" || kind === "cancel");
    const pull = await this.readPullRequest(
      state,
      isNew,
      lastWord?.kind === "cancel" && await this.writers.has(lastWord.actor)
    );
    const requests = [];
    const refusals = [];
    for (const request of [...labels, ...comments, ...pull?.requests ?? []]) {
      const needsNoActor = request.kind === "push" || request.kind === "ci";
      if (!isNew(request.id)) continue;
      if (needsNoActor || await this.writers.has(request.actor)) requests.push(request);
      else if (await this.writers.excludes(request.actor)) refusals.push(refusalOf(request.id));
    }
    return {
      issue,
      requests: requests.sort(oldestFirst),
      refusals,
      fate: pull?.fate,
      closedAt: pull?.closedAt
    };
  }
  /** The comments that go with the issue into its task. Undefined if the issue is not what `run`'s author saw. */
  async admit(issue, run, { handled }) {
    const { github, writers } = this;
    if (await isEditedSince(github, writers, issue, run.at)) return void 0;
    return admittedRemarks(github, writers, issue, (id) => handled.includes(refusalOf(id)));
  }
  /** A finished task has no run to cancel, but once it `isCalledOff` a red check starts none either. */
  async readPullRequest(state, isNew, isCalledOff) {
    const { github, settings } = this;
    const { pull_request: number2, task } = state;
    if (!number2 || !task) return void 0;
    const { data: pull } = await github.api.pulls.get({ ...github.at, pull_number: number2 });
    if (pull.state !== "open")
      return { requests: [], fate: pull.merged ? "merged" : "closed", closedAt: pull.closed_at };
    const [requests, reviews] = await Promise.all([
      commentRequests(github, number2, this.writers, isNew),
      readReviews(github, number2)
    ]);
    for (const review of reviews) {
      if (review.state !== "CHANGES_REQUESTED" || !isNew(`review-${review.id}`)) continue;
      const actor = review.user?.login ?? "";
      if (await this.writers.wrote(review))
        requests.push(await reviewRequest(github, number2, review, task, this.writers));
      else if (await this.writers.excludes(actor))
        requests.push({ id: `review-${review.id}`, kind: "fix", actor, text: "", at: "" });
    }
    const head = pull.head.sha;
    if (state.head && head !== state.head) {
      requests.push({ id: `push-${state.head}-${head}`, kind: "push", actor: "", text: "", at: "" });
    } else if (!pull.draft && !isCalledOff && settings.ci_checks.length > 0 && state.ci_fixes < settings.max_ci_fixes && !await this.isApproved(reviews)) {
      requests.push(
        ...await ciRequests(github, { number: number2, head, base: pull.base.sha }, settings.ci_checks, isNew)
      );
    }
    return { requests };
  }
  async isApproved(reviews) {
    const latest = new Map(
      reviews.filter(({ state }) => state !== "COMMENTED").map(({ user, state }) => [user?.login ?? "", state])
    );
    for (const [login, state] of latest)
      if (state === "APPROVED" && await this.writers.has(login)) return true;
    return false;
  }
};

// src/github/lease.ts
import { randomUUID } from "node:crypto";
var LeaseLost = class extends UserError {
  constructor() {
    super("Another host has taken this task over, so this run has stopped.");
  }
};
var renewEveryMs = 6e4;
var lifetimeMs = 5 * 6e4;
async function isLive(lease, github, own) {
  if (!lease || Date.parse(lease.expires_at) <= Date.now()) return false;
  const holder = lease.workflow_run;
  if (!holder) return true;
  if (own?.id === holder.id && own.attempt > holder.attempt) return false;
  const run = await unless(
    [403, 404],
    github.api.actions.getWorkflowRun({ ...github.at, run_id: holder.id })
  );
  return !run || run.data.status !== "completed" && (run.data.run_attempt ?? 1) <= holder.attempt;
}
var Lease = class _Lease {
  constructor(ref, stored) {
    this.ref = ref;
    this.stored = stored;
    this.renewal = setInterval(() => this.save({}).catch(() => {
    }), renewEveryMs).unref();
  }
  ref;
  stored;
  loss = new AbortController();
  renewal;
  writing = Promise.resolve();
  /** Undefined if another host was quicker. */
  static async take(ref, from, workflowRun) {
    const lease = { nonce: randomUUID(), expires_at: expiry(), workflow_run: workflowRun ?? null };
    const revivals = from.state.revivals + Number(from.state.due);
    const stored = await ref.swap(from, { ...from.state, lease, revivals }, from.contents);
    return stored && new _Lease(ref, stored);
  }
  get state() {
    return this.stored.state;
  }
  get lost() {
    return this.loss.signal;
  }
  /** `capture` runs in turn with the other writes, so that an older snapshot never follows a newer one. */
  save(changes, capture) {
    const saved = this.writing.then(async () => {
      this.lost.throwIfAborted();
      const captured = await capture?.();
      const lease = this.state.lease && { ...this.state.lease, expires_at: expiry() };
      const state = { ...this.state, ...captured && { tip: captured.tip }, lease, ...changes };
      const stored = await this.ref.swap(this.stored, state, captured ?? this.stored.contents);
      if (stored) this.stored = stored;
      else this.loss.abort(new LeaseLost());
      this.lost.throwIfAborted();
    });
    this.writing = saved.catch(() => {
    });
    return saved;
  }
  async release(...[changes, capture]) {
    clearInterval(this.renewal);
    if (this.state.lease && !this.lost.aborted) await this.save({ ...changes, lease: null }, capture);
  }
};
function expiry() {
  return new Date(Date.now() + lifetimeMs).toISOString();
}

// src/github/site.ts
import { existsSync } from "node:fs";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
var defaultBudget = { max_cost_usd: 25, max_tokens: 5e6 };
var unattended = { auto_merge: false, workspace: "git_worktree" };
async function hostOptionsFor(options) {
  const { github, adjust = (config) => config } = options;
  return {
    ...options,
    requiresSandbox: true,
    identity: await identityOf(github),
    credentials: () => gitCredentials(github),
    adjust: (config) => adjust({ ...config, pipeline: { ...defaultBudget, ...config.pipeline, ...unattended } })
  };
}
async function identityOf({ api, login, serverUrl }) {
  const user = await unless([401, 403, 404], api.users.getByUsername({ username: login }));
  return {
    name: login,
    email: `${user ? `${user.data.id}+` : ""}${login}@users.noreply.${new URL(serverUrl).hostname}`
  };
}
async function cloneDefaultBranch({ directory, borrowFrom }, options, github) {
  const { default_branch } = (await github.api.repos.get({ ...github.at })).data;
  await mkdir(directory, { recursive: true });
  const init = ["init", "--quiet", "--template=", `--initial-branch=${default_branch}`];
  const { code, stderr } = await runGit(init, { cwd: directory, env: options.env });
  if (code !== 0) throw new GitError(init, stderr);
  if (borrowFrom && !isPartialClone(borrowFrom)) {
    await writeFile(join(directory, ".git/objects/info/alternates"), `${join(borrowFrom, "objects")}
`);
    if (existsSync(join(borrowFrom, "shallow")))
      await copyFile(join(borrowFrom, "shallow"), join(directory, ".git/shallow"));
  }
  const project = await Repository.open(directory, options);
  await project.git(["remote", "add", "-t", default_branch, "origin", cloneUrlOf(github)]);
  await project.git(["config", "lfs.storage", "lfs"]);
  await new Remote(directory, github, options.env).fetch(
    `+refs/heads/${default_branch}:refs/remotes/origin/${default_branch}`
  );
  await project.git(["reset", "--quiet", "--hard", `refs/remotes/origin/${default_branch}`], {
    env: await gitCredentials(github)
  });
}

// src/github/leased-task.ts
async function restoreTask(ref, stored, { project, store }) {
  const { task: name, tip, base_branch } = stored.state;
  if (!name) return void 0;
  await ref.restore(stored);
  const task = store.adopt(name);
  if (tip) await project.setBranch(branchNameOf(task), tip);
  if (base_branch) await project.git(["config", `branch.${branchNameOf(task)}.vibebase`, base_branch]);
  return task;
}
var LeasedTask = class {
  constructor(task, lease, ref, project) {
    this.task = task;
    this.lease = lease;
    this.ref = ref;
    this.project = project;
  }
  task;
  lease;
  ref;
  project;
  save(changes = {}) {
    return this.lease.save({ task: this.task.name, ...changes }, () => this.capture());
  }
  /** An outage of GitHub's is no reason to stop paid work: the next checkpoint saves it all. */
  async despiteOutage(checkpoint, { warn, redact }) {
    try {
      await checkpoint;
    } catch (error) {
      if (this.lease.lost.aborted || error instanceof PushRefused || isDefect(error)) throw error;
      warn(redact(explain(error)));
    }
  }
  release(changes) {
    return this.lease.release({ task: this.task.name, ...changes }, () => this.capture());
  }
  /** Leaves a parentless record of what was handled, so that the ref holds on to no commit. */
  end(alsoHandled = []) {
    const { handled, ended_tasks } = this.lease.state;
    const ended = { ...noState, handled: [...handled, ...alsoHandled], ended_tasks: ended_tasks + 1 };
    return this.lease.release(ended, async () => ({ ...noContents, tip: null }));
  }
  /** The files go first. Commits read after them can only be ahead of what they say, never behind. */
  async capture() {
    const { task } = this;
    const tree = await this.ref.snapshot(task);
    const tip = await this.project.commitOf(`refs/heads/${branchNameOf(task)}`) ?? null;
    const verified = (task.read(cutsFile)?.cuts ?? []).flatMap(
      ({ state, commit }) => state === "[x]" && commit || []
    );
    return { tree, tip, commits: tip ? [tip, ...verified] : verified };
  }
};

// src/github/evidence/checks.ts
import { posix as posix2 } from "node:path";

// src/github/evidence/annotations.ts
import { posix } from "node:path";
var levels = {
  critical: "failure",
  high: "failure",
  medium: "warning",
  low: "notice"
};
var gravestFirst = ["failure", "warning", "notice"];
var maxMessageBytes = 6e4;
function qaAnnotations({ issues }, files) {
  return issues.flatMap(({ severity, title, detail, file, line, suggested_fix }) => {
    const path = posix.normalize(file ?? "");
    if (!files.has(path)) return [];
    const message = [detail || title, suggested_fix && `Suggested fix: ${suggested_fix}`].filter(Boolean).join("\n\n");
    return { ...at(path, line), annotation_level: levels[severity], title, message: message || severity };
  });
}
function verifierAnnotations(view, files) {
  const locate = locatorOf(files);
  const annotations = [];
  const rest = [];
  const seen = /* @__PURE__ */ new Set();
  const place = ({ title, ...finding }, path) => {
    const { file, line, level, message } = finding;
    const key = JSON.stringify([path ?? file, line, message]);
    if (seen.has(key)) return;
    seen.add(key);
    const annotation_level = level === "error" ? "failure" : "warning";
    if (path) annotations.push({ ...at(path, line), annotation_level, title, message: message || title });
    else rest.push(finding);
  };
  for (const finding of findingsOf(view)) {
    place(finding, finding.file && annotations.length < maxFindings ? locate(finding.file) : void 0);
  }
  for (const warning of view.check?.proof?.warnings ?? []) {
    const path = files.has(warning.file) ? warning.file : void 0;
    place({ ...warning, level: "warning", title: "This changes what is verified" }, path);
  }
  return { annotations, rest };
}
function fitAnnotations(annotations, whole) {
  const pointer = `\u2026

Cut short here. The whole is in ${whole}.`;
  return annotations.map((annotation) => ({
    ...annotation,
    title: clipText(printable(annotation.title), 255),
    message: clipText(printable(annotation.message), maxMessageBytes, pointer)
  })).sort((a, b) => gravestFirst.indexOf(a.annotation_level) - gravestFirst.indexOf(b.annotation_level));
}
function at(path, line) {
  const start_line = Math.max(line ?? 1, 1);
  return { path, start_line, end_line: start_line };
}
function findingsOf({ check, steps }) {
  const ofFailedSteps = steps.flatMap(({ status, verifiers }) => status === "failed" ? verifiers : []);
  return [...check?.verifiers ?? [], ...check?.broken ? [check.broken] : [], ...ofFailedSteps].flatMap(
    (evidence) => (evidence.findings ?? []).map((finding) => ({
      ...finding,
      level: "advisory" in evidence && evidence.advisory ? "warning" : finding.level,
      title: evidence.command.replace(/\s+/g, " ")
    }))
  ).sort((a, b) => Number(b.level === "error") - Number(a.level === "error"));
}
function locatorOf(files) {
  let byName;
  return (file) => {
    if (files.has(file) && !/^[^/]*_test\.go$/.test(file)) return file;
    byName ??= groupedByName(files);
    const matches = byName.get(posix.basename(file))?.filter((path) => `/${path}`.endsWith(`/${file}`));
    return matches?.length === 1 ? matches[0] : void 0;
  };
}
function groupedByName(files) {
  const groups = /* @__PURE__ */ new Map();
  for (const path of files) {
    const group = groups.get(posix.basename(path));
    if (group) group.push(path);
    else groups.set(posix.basename(path), [path]);
  }
  return groups;
}

// src/github/evidence/buttons.ts
var approve = {
  identifier: "approve",
  label: "Approve",
  description: "Approve this and let the task go on"
};
var resume = {
  identifier: "resume",
  label: "Resume",
  description: "Go on from where the task stopped"
};
var cancel = {
  identifier: "cancel",
  label: "Cancel",
  description: "Stop the task and keep its work"
};
function buttonsFor(view) {
  const standing = standingOf(view);
  if (standing === "paused") return [view.run?.pending_approval ? approve : resume, cancel];
  return standing === "failed" || standing === "cancelled" ? [resume] : [];
}

// src/github/evidence/checks.ts
var conclusions = {
  ready: "success",
  unchanged: "neutral",
  paused: "action_required",
  cancelled: "cancelled",
  failed: "failure",
  working: "failure"
};
var qaConclusions = { approved: "success", changes_requested: "failure", inconclusive: "neutral" };
function checksOn(view, subject) {
  const { check, qa } = view;
  const isChecked = check?.tree === subject.tree;
  const verification = verificationOf(view);
  const isStale = standingOf(view) === "ready" && !isChecked;
  const checks = [
    {
      name: "vibe",
      conclusion: isStale ? "action_required" : conclusions[standingOf(view)],
      title: isStale ? "The code has changed since it was verified" : headlineOf(view),
      summary: reportOf(view, subject.links),
      annotations: [],
      ...subject.buttons && { actions: buttonsFor(view) }
    }
  ];
  if (verification && (isChecked || !check || verification.conclusion === "failure")) {
    const { annotations, rest } = verifierAnnotations(view, subject.files);
    checks.push({
      name: "vibe / verify",
      ...verification,
      summary: paragraphs(stepTable(view), findingList(rest, view), evidenceOf(view)),
      annotations
    });
  }
  if (qa && view.reviewedTree === subject.tree) {
    const isOutweighed = qa.verdict === "approved" && verification?.conclusion === "failure";
    checks.push({
      name: "vibe / qa",
      conclusion: isOutweighed ? "neutral" : qaConclusions[qa.verdict],
      title: `Round ${qa.round}: ${qa.verdict.replace("_", " ")}, ${qa.issues.length} finding(s)`,
      summary: qaSummary(qa, subject.files),
      annotations: qaAnnotations(qa, subject.files)
    });
  }
  return checks.map((wanted) => withinLimits(wanted, view));
}
function examinationOf(view, subject) {
  const { qa, check } = view;
  const standing = standingOf(view);
  const isFinished = standing === "ready" || standing === "unchanged";
  const hasEvidence = view.steps.some(({ verifiers }) => verifiers.length > 0) || check?.status === "passed";
  const isProven = check?.tree === subject.tree && check.status !== "warned" && hasEvidence;
  const finished = qa && qa.verdict !== "approved" ? qaConclusions[qa.verdict] : isProven ? "success" : "neutral";
  const { annotations, rest } = verifierAnnotations(view, subject.files);
  return withinLimits(
    {
      name: `vibe / plan: ${view.task.title.replace(/\s+/g, " ")}`,
      conclusion: isFinished ? finished : conclusions[standing],
      title: standing === "ready" ? "The plan made changes, which were not published" : headlineOf(view),
      summary: paragraphs(
        reportOf(view, void 0),
        findingList(rest, view),
        qa && qaSummary(qa, subject.files),
        evidenceOf(view)
      ),
      annotations: [...qa ? qaAnnotations(qa, subject.files) : [], ...annotations]
    },
    view
  );
}
function qaSummary(qa, files) {
  const placed = ({ file }) => Number(files.has(posix2.normalize(file ?? "")));
  return renderQaReport({ ...qa, issues: qa.issues.toSorted((a, b) => placed(a) - placed(b)) });
}
function findingList(findings, view) {
  if (findings.length === 0) return "";
  const items = findings.map(({ file, line, level, message }) => {
    const text = file ? `${file}:${line}: ${message}` : message;
    return `- ${level}: ${inlineCode(text.replace(/\s+/g, " "))}`;
  });
  const list = clipMarkdown(items.join("\n"), Math.floor(maxBodyBytes / 3), wholeOf(view));
  return `## Findings without an annotation

${list}`;
}
function wholeOf(view) {
  return `\`.vibe/tasks/${view.name}\``;
}
function evidenceOf({ steps, check }) {
  const failures = steps.flatMap(({ verifiers }) => verifiers.filter(({ ok }) => !ok));
  return paragraphs(...failures.map(renderEvidence), check && `## Final check

${renderFinalCheck(check)}`);
}
function withinLimits(check, view) {
  const summary = clipMarkdown(check.summary, maxBodyBytes, wholeOf(view));
  const annotations = fitAnnotations(check.annotations, wholeOf(view));
  return {
    ...check,
    name: clipText(check.name, 200),
    title: clipText(check.title, 255),
    summary,
    annotations
  };
}

// src/github/evidence/status-comment.ts
var phaseNames = {
  assess: "Assess",
  spec: "Spec",
  plan: "Plan",
  build: "Build",
  qa: "QA",
  fix: "Fix",
  merge: "Finish"
};
function statusCommentOf(view, circumstances) {
  const { pullRequest, problem, notice, isStarting, ended } = circumstances;
  if (ended) return farewellOf(ended, pullRequest);
  const standing = problem ? "failed" : isStarting ? "working" : standingOf(view);
  const isCurrent = !problem && !isStarting;
  const reason = problem ?? (isCurrent && !view.run?.pending_approval && view.run?.last_error);
  const headline = problem ? "\u274C **Failed.**" : isStarting ? "\u23F3 **Working.**" : verdictLine(view);
  const facts = isCurrent && standing !== "working" ? factsOf(view) : [];
  return paragraphs(
    [headline, pullRequest && `See #${pullRequest}.`, ...facts].filter(Boolean).join(" "),
    isCurrent && standing === "working" && progressOf(view),
    reason && clipMarkdown(blockText(reason), maxBodyBytes - 4e3, "the run's log"),
    notice,
    `**Next:** ${nextStep(view, standing, circumstances)}`
  );
}
function farewellOf(how, pullRequest) {
  const subject = pullRequest ? `#${pullRequest}` : "The pull request";
  return paragraphs(
    how === "merged" ? `\u{1F389} **Merged.** ${subject} is in.` : `\u{1F6AB} **Closed.** ${subject} was not merged.`,
    "**Next:** Nothing: this task has ended. On an open issue, `/vibe run` starts a new one."
  );
}
function progressOf({ run }) {
  const phases = run?.profile?.phases.filter((phase) => phase !== "fix" || phase === run.current_phase);
  if (!run || !phases) return void 0;
  const now = phases.indexOf(run.current_phase);
  return phases.map(
    (phase, index) => index === now ? `**${phaseNames[phase]}**` : `${index < now ? "\u2713 " : ""}${phaseNames[phase]}`
  ).join(" \u2192 ");
}
function nextStep(view, standing, { pullRequest, problem }) {
  const gate = view.run?.pending_approval;
  const fix = "`/vibe fix <text>`";
  if (standing === "paused" && gate) {
    const subject = gate === "merge" ? "change" : gate;
    return `Read the ${subject}, then comment \`/vibe approve\`, or \`/vibe reject <reason>\` to have it redone.`;
  }
  if (standing === "paused" && hasQuestions(view))
    return `Answer in a comment on the issue. A maintainer then comments \`/vibe run\`, which admits the answer.`;
  if (standing === "failed" && !problem && view.run?.status === "finished")
    return `Push a fix, or comment ${fix} to have Vibe make one. \`/vibe verify\` checks again.`;
  return {
    working: pullRequest ? "Nothing to do yet. Vibe builds, verifies and reviews the change, and says here when it is ready." : "Nothing to do yet. This comment follows the work, and `/vibe cancel` stops it.",
    ready: pullRequest ? `Review the pull request, and merge it if you agree. For changes, request them in a review or comment ${fix}.` : `Review the branch ${inlineCode(view.task.branch ?? "")}. For changes, comment ${fix}.`,
    unchanged: "Close the issue if you agree. If not, say in it what is missing, then comment `/vibe run`.",
    paused: `Comment \`/vibe run\` to go on, or ${fix} to say what to change.`,
    failed: "Mend the cause, then comment `/vibe run`. Finished work is kept.",
    cancelled: "Comment `/vibe run` to go on from where it stopped."
  }[standing];
}

// src/github/publish/check-runs.ts
import { createHash } from "node:crypto";
var annotationsPerRequest = 50;
function putChecks(github, commit, checks, detailsUrl) {
  const { api, at: at2 } = github;
  return untilDone(async () => {
    const existing = await api.paginate(api.checks.listForRef, { ...at2, ref: commit, per_page: 100 });
    for (const { name, conclusion, annotations, actions, ...text } of checks) {
      const external_id = createHash("sha256").update(JSON.stringify([conclusion, text, annotations, actions])).digest("hex");
      const batchFrom = (start2) => ({
        ...text,
        annotations: annotations.slice(start2, start2 + annotationsPerRequest)
      });
      const wanted = {
        name,
        head_sha: commit,
        external_id,
        status: "completed",
        conclusion,
        details_url: detailsUrl,
        ...actions && { actions }
      };
      const run = existing.find((run2) => run2.name === name && run2.external_id === external_id) ?? (await api.checks.create({ ...at2, ...noBlindRetry, ...wanted, output: batchFrom(0) })).data;
      for (let sent = run.output.annotations_count; sent < annotations.length; sent += annotationsPerRequest) {
        await api.checks.update({ ...at2, ...noBlindRetry, check_run_id: run.id, output: batchFrom(sent) });
      }
    }
  });
}

// src/github/publish/supersede.ts
function planMarker(series, untouchedHead) {
  return `<!-- vibe:plan ${series} ${untouchedHead ?? "shared"} -->`;
}
async function supersede(github, newest) {
  const { api, at: at2 } = github;
  const open = await api.paginate(api.pulls.list, { ...at2, base: newest.base, state: "open", per_page: 100 });
  for (const { number: number2, user, body: body2, head } of open) {
    const isOwn = user?.type === "Bot" || user?.login === github.login;
    if (number2 >= newest.number || !isOwn || !body2?.includes(planMarker(newest.series, head.sha))) continue;
    await putComment(github, {
      issue: number2,
      key: "superseded",
      body: `Superseded by #${newest.number}, from a newer run of the same plan. This branch is kept.`,
      knownId: null
    });
    await api.pulls.update({ ...at2, pull_number: number2, state: "closed" });
  }
}

// src/github/publish/publisher.ts
var Publisher = class {
  constructor(site) {
    this.site = site;
    const { pull_request, comment, head } = site.leased.lease.state;
    this.ids = { pull_request, comment, head };
  }
  site;
  ids;
  shownPhase;
  hasShownPlan = false;
  announce() {
    return this.comment({ isStarting: true });
  }
  /** Saves the state, opens the draft as soon as there is a plan to review, and tells of each new phase. */
  checkpoint() {
    return this.site.leased.despiteOutage(this.showProgress(), this.site.host);
  }
  async showProgress() {
    const { leased } = this.site;
    await leased.save(this.ids);
    const run = leased.task.readRun();
    const hasNewPlan = !this.hasShownPlan && run?.completed_phases.at(-1) === "plan";
    if (!hasNewPlan && run?.current_phase === this.shownPhase) return;
    this.shownPhase = run?.current_phase;
    if (hasNewPlan) {
      this.hasShownPlan = true;
      await this.show(true);
      await leased.save(this.ids);
    }
    await this.comment({});
  }
  /** Without `push`, the branch and the pull request stay as they are, and so no approval is dismissed. */
  async conclude(problem, { push } = { push: true }) {
    await this.site.leased.save(this.ids);
    const publication = problem ? { report: reportOf(viewOf(this.site.leased.task), void 0) } : await this.show(push);
    await this.comment({ problem: problem ?? publication.problem, notice: publication.notice });
    return { ...publication, report: paragraphs(publication.report, publication.notice) };
  }
  farewell(how) {
    return this.comment({ ended: how });
  }
  /** So that the comment does not say "Working" for ever. It may well fail for the same cause. */
  async reportCrash(error) {
    if (this.site.leased.lease.lost.aborted) return;
    await this.comment({ problem: this.site.host.redact(explain(error)) }).catch(() => {
    });
  }
  async show(push) {
    const view = viewOf(this.site.leased.task);
    const shown = { report: reportOf(view, void 0) };
    if (this.site.publish === "none") return shown;
    await this.noting(shown, () => push ? this.showWork(view, shown) : this.showVerdict(view, shown));
    return shown;
  }
  async noting(shown, write) {
    try {
      await write();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      shown.problem ??= this.site.host.redact(`Publishing failed. ${explain(error)}`);
    }
  }
  async showVerdict(view, shown) {
    const { github, host, remote, leased } = this.site;
    const head = await absorbPushes(host.project, remote, branchNameOf(leased.task));
    if (!head) return;
    const subject = await this.showBranch(view, head, shown);
    const number2 = this.ids.pull_request;
    if (number2) shown.pullRequest = { number: number2, url: `${github.url}/pull/${number2}` };
    await this.showChecks(head, checksOn(view, subject), shown);
  }
  async showWork(view, shown) {
    const { github, publish, host, remote, leased } = this.site;
    const { project } = host;
    const { task } = leased;
    const standing = standingOf(view);
    const branch = branchNameOf(task);
    const examined = view.isPlan && task.read(cutsFile)?.base.commit;
    if (examined && (publish === "checks" || (await changedPaths(project, examined, branch)).length === 0)) {
      const subject2 = await subjectOf(examined, { github, project, task });
      return this.showChecks(examined, [examinationOf(view, subject2)], shown);
    }
    if (standing === "unchanged") {
      const pull_number = this.ids.pull_request;
      if (pull_number) await github.api.pulls.update({ ...github.at, pull_number, state: "closed" });
      return;
    }
    if (!view.spec && view.steps.length === 0) return;
    collapseMachineFiles(task);
    const head = await pushBranch(project, remote, task);
    const subject = await this.showBranch(view, head, shown);
    if (!view.isPlan && await project.isAncestor(head, leased.lease.state.base_branch ?? "")) return;
    if (publish === "pr") await this.noting(shown, () => this.showPullRequest(view, head, subject, shown));
    if (standing !== "working") await this.showChecks(head, checksOn(view, subject), shown);
  }
  async showBranch(view, head, shown) {
    const { github, host, leased, hasButtons } = this.site;
    const subject = await subjectOf(head, { github, project: host.project, task: leased.task });
    this.ids.head = head;
    shown.branch = branchNameOf(leased.task);
    shown.report = reportOf(view, subject.links);
    return { ...subject, buttons: hasButtons };
  }
  async showPullRequest(view, head, { links }, shown) {
    const { github, host, leased, series } = this.site;
    const branch = branchNameOf(leased.task);
    const base = leased.lease.state.base_branch ?? "";
    const issue = leased.task.read(githubFile)?.issue;
    const origin = series ? { marker: planMarker(series, await this.isAllOwnWork(head) ? head : void 0) } : { marker: `<!-- vibe:issue ${issue} -->`, closes: `#${issue}` };
    try {
      const { author, ...pullRequest } = await putPullRequest(github, {
        branch,
        base,
        title: commitSubject(view.task.title),
        body: pullRequestBody(view, { links, ...origin }),
        isDraft: standingOf(view) !== "ready"
      });
      this.ids.pull_request = pullRequest.number;
      shown.pullRequest = pullRequest;
      if (author === workflowBot && standingOf(view) === "ready") shown.notice = ciNotice;
      if (series) await supersede(github, { series, base, number: pullRequest.number });
    } catch (error) {
      if (!mayNotOpenPullRequests(error)) throw error;
      shown.notice = openByHandNotice(github.url, base, branch);
      if (standingOf(view) !== "working") host.warn(shown.notice);
    }
  }
  async isAllOwnWork(head) {
    const { github, host, leased } = this.site;
    const range = `${leased.task.read(cutsFile)?.base.commit}..${head}`;
    const committers = await host.project.git(["log", "--format=%cn", range]);
    return committers.split("\n").every((name) => name === github.login);
  }
  async showChecks(commit, checks, shown) {
    const { github } = this.site;
    try {
      await putChecks(github, commit, checks, shown.pullRequest?.url ?? github.url);
    } catch (error) {
      shown.annotations = checks.flatMap(({ annotations }) => annotations);
      throw error;
    }
  }
  async comment(circumstances) {
    const { github, leased } = this.site;
    const issue = leased.task.read(githubFile)?.issue;
    if (!issue) return;
    const body2 = statusCommentOf(viewOf(leased.task), {
      ...circumstances,
      pullRequest: this.ids.pull_request
    });
    this.ids.comment = await putComment(github, {
      issue,
      key: statusKey(leased.lease.state),
      body: body2,
      knownId: this.ids.comment
    });
  }
};

// src/github/replies.ts
var maxAnswerBytes = 8e3;
async function react({ api, at: at2 }, { comment }, content) {
  if (comment)
    await unless([403, 404], api.reactions.createForIssueComment({ ...at2, comment_id: comment, content }));
}
async function answer(github, { id, thread }, text) {
  if (!thread) return;
  const body2 = clipMarkdown(text, maxAnswerBytes, "the task's `reports/`");
  await unless(
    [403, 404],
    putComment(github, { issue: thread, key: `answer ${id.replace(/[^\w-]/g, "_")}`, body: body2, knownId: null })
  );
}
function resultOf(question, task, now) {
  const view = viewOf(task);
  const hasChanged = now.tree !== question.tree;
  const state = paragraphs(
    [verdictLine(view), verificationOf(view)?.title.concat(".")].filter(Boolean).join(" "),
    view.run?.last_error && blockText(view.run.last_error)
  );
  if (now.problem) return paragraphs("\u274C **That did not work.**", blockText(now.problem));
  if (question.kind === "update") {
    return paragraphs(
      hasChanged ? `Merged the base branch, in ${now.head}.` : "The base branch brought no change.",
      state
    );
  }
  if (question.kind !== "fix") return state;
  const lead = hasChanged ? `Addressed in ${now.head}.` : "The code was not changed.";
  return paragraphs(lead, fixersWords(task), state);
}
function fixersWords(task) {
  const file = task.read(cutsFile)?.cuts.findLast(({ cut_id }) => cut_id.startsWith("fix-"))?.report;
  const { report } = parseReport(file && task.readText(file) || "");
  return report && blockText(`${report.statement}

${report.body}`);
}

// src/github/steer.ts
var help = `| Command | What it does |
| --- | --- |
| \`/vibe run\` | Starts the task, or resumes it |
| \`/vibe approve\` | Approves what is waiting at a gate |
| \`/vibe reject <reason>\` | Sends that back, with your reason |
| \`/vibe fix <text>\` | Asks for a change to the code |
| \`/vibe update\` | Merges the base branch, and verifies again |
| \`/vibe verify\` | Runs the final check again |
| \`/vibe cancel\` | Stops the task |`;
var earliestFirst = ["spec", "plan", "merge"];
var noTask = "This issue has no task. Start one with `/vibe run`.";
var editedSince = "Someone without write permission edited this issue after Vibe was asked to run, so nothing was started. Read it again, then remove and add the label, or comment `/vibe run`.";
var nothingBuilt = "Nothing has been built yet.";
function steer(requests, situation) {
  const course = {
    run: false,
    update: false,
    verify: void 0,
    cancel: false,
    ci: [],
    accepted: [],
    answered: []
  };
  for (const request of requests) {
    const answer2 = take(request, course, situation);
    if (answer2) course.answered.push({ request, answer: answer2 });
    else course.accepted.push(request);
  }
  return course;
}
function take(request, course, situation) {
  const { view } = situation;
  if (request.kind === "help") return help;
  if (request.kind === "unknown") return `That is not one of Vibe's commands.

${help}`;
  if (situation.outdated?.includes(request)) return editedSince;
  if (request.kind === "run") return start(course, situation);
  if (request.kind === "cancel") return cancel2(course, view);
  if (!view) return noTask;
  const gate = course.approval || course.feedback ? void 0 : view.run?.pending_approval ?? void 0;
  const isBuilt = view.steps.some(({ status }) => status === "done");
  switch (request.kind) {
    case "approve":
      if (!gate) return "Nothing is waiting for an approval.";
      if (situation.areDocumentsEdited || request.head && request.head !== situation.head) {
        return "The pull request has changed since that version was shown. Look at it again, then approve.";
      }
      Object.assign(course, { approval: request, run: true, cancel: false });
      return void 0;
    case "reject":
    case "fix": {
      if (request.text === "") return `Say what has to change: \`/vibe ${request.kind} <text>\`.`;
      const waiting = course.feedback?.gate ?? view.run?.pending_approval;
      const target = request.gate ?? waiting ?? (isBuilt ? "merge" : view.plan ? "plan" : view.run && "spec");
      if (!target) return `${nothingBuilt} Start with \`/vibe run\`.`;
      const earliest = earliestFirst.find((step) => step === target || step === course.feedback?.gate) ?? target;
      const feedback = { gate: earliest, requests: [...course.feedback?.requests ?? [], request] };
      Object.assign(course, { feedback, approval: void 0, run: true, cancel: false });
      return void 0;
    }
    case "update":
      if (!view.task.branch) return nothingBuilt;
      course.update = true;
      return void 0;
    case "verify":
      if (!isBuilt) return nothingBuilt;
      course.verify = "asked";
      return void 0;
    case "push":
      course.verify ??= "push";
      return void 0;
    case "ci":
      if (standingOf(view) !== "ready" || course.cancel)
        return "The task is not ready, so its red check is left for later.";
      course.ci.push(request);
      course.run = true;
      return void 0;
  }
}
function start(course, { view, isIssueOpen }) {
  if (!isIssueOpen) return "The issue is closed. Reopen it first.";
  if (view && standingOf(view) === "ready" && !course.run)
    return "The change is ready. To ask for more: `/vibe fix <text>`.";
  Object.assign(course, { run: true, cancel: false });
  return void 0;
}
function cancel2(course, view) {
  if (!course.run && (!view || view.run?.status === "finished"))
    return "Nothing is running, and Vibe starts nothing more unless it is asked.";
  Object.assign(course, { run: false, update: false, cancel: true, ci: [] });
  return void 0;
}

// src/github/work.ts
var lookEveryMs = 3e4;
async function doWork(site, leased, publisher) {
  const { options, remote } = site;
  const { task, lease } = leased;
  const { project, config } = site.host;
  const { todo, base_branch: base } = lease.state;
  const watch = watchForCancel(site, leased, publisher);
  const host = {
    ...site.host,
    signal: AbortSignal.any([site.host.signal, lease.lost, watch.signal]),
    checkpoint: () => publisher.checkpoint()
  };
  const withAgent = async (change) => {
    await options.provision?.(pipelineAgents(config), host);
    await amendTask(task, host, change);
  };
  const takeInPushes = async () => {
    if (!await project.commitOf(`refs/heads/${branchNameOf(task)}`)) return;
    await absorbPushes(project, remote, branchNameOf(task)).catch((error) => {
      if (!(error instanceof PushConflict)) throw error;
      return withAgent((pipeline) => mergeIntoTask(pipeline, error.pushed, "what was pushed"));
    });
  };
  try {
    if (base !== await project.currentBranch())
      await remote.fetch(`+refs/heads/${base}:refs/heads/${base}`);
    await takeInPushes();
    if (todo.includes("update")) {
      await remote.fetch(`+refs/heads/${base}:refs/remotes/origin/${base}`);
      const latest = await project.git(["rev-parse", `refs/remotes/origin/${base}`]);
      await project.setBranch(base ?? "", latest);
      await withAgent((pipeline) => mergeIntoTask(pipeline, latest, pipeline.branch.baseBranch));
    }
    let phases = [];
    const previous = task.readRun();
    if (todo.includes("run") && previous?.status !== "finished") {
      await publisher.announce();
      await options.provision?.(pipelineAgents(config), host);
      ({ phases } = await runTask(task, { resume: previous !== void 0, withWorktree: false }, host));
    }
    for (let isAsked = todo.includes("verify"); !host.signal.aborted; isAsked = false) {
      if (phases.length > 0 || !isAsked) await takeInPushes();
      const { check, run } = viewOf(task);
      const isStale = check && run?.status !== "cancelled" && check.tree !== await codeTree(project, branchNameOf(task));
      if (!isAsked && !isStale) break;
      await verifyTask(task, host);
    }
    return phases;
  } finally {
    watch.stop();
  }
}
function watchForCancel({ intake, options }, { lease }, publisher) {
  const controller = new AbortController();
  const look = async () => {
    const inbox = await intake.read({ ...lease.state, ...publisher.ids }).catch(() => void 0);
    const last = inbox?.requests.findLast(({ kind }) => kind === "cancel" || kind === "run");
    if (inbox?.fate) controller.abort(new Cancelled(`The pull request was ${inbox.fate}.`));
    else if (last?.kind === "cancel") controller.abort(new Cancelled(`Cancelled by ${last.actor}.`));
  };
  const timer = setInterval(look, lookEveryMs);
  options.hints?.addEventListener("hint", look);
  return {
    signal: controller.signal,
    stop: () => {
      clearInterval(timer);
      options.hints?.removeEventListener("hint", look);
    }
  };
}

// src/github/turn.ts
async function takeTurn(site, inbox, stored, lease) {
  const { options, host, ref, remote } = site;
  const { github } = options;
  const { state } = stored;
  const earlier = await restoreTask(ref, stored, host);
  const open = (task2) => {
    const leased2 = new LeasedTask(task2, lease, ref, host.project);
    return { leased: leased2, publisher: new Publisher({ ...options, host, remote, leased: leased2 }) };
  };
  if (earlier && inbox.fate) {
    const { leased: leased2, publisher: publisher2 } = open(earlier);
    await publisher2.farewell(inbox.fate);
    const closedAt = inbox.closedAt ?? "";
    await leased2.end(inbox.requests.filter(({ at: at2 }) => at2 < closedAt).map(({ id }) => id));
    return {
      status: inbox.fate === "merged" ? "skipped" : "cancelled",
      message: `The pull request was ${inbox.fate}, which ends the task.`
    };
  }
  const areDocumentsEdited = earlier !== void 0 && await adoptEditedDocuments(host.project, remote, earlier, state.head);
  const view = earlier && viewOf(earlier);
  const { course, text } = await steerAndAdmit(site, inbox, state, {
    view,
    isIssueOpen: inbox.issue.isOpen,
    head: state.head,
    areDocumentsEdited
  });
  for (const request of course.accepted) await react(github, request, "eyes");
  for (const { request, answer: words } of course.answered) {
    await react(github, request, request.kind === "help" ? "eyes" : "confused");
    await answer(github, request, words);
  }
  const handled = [...state.handled, ...inbox.refusals, ...inbox.requests.map(({ id }) => id)];
  const starter = course.run ? course.accepted.findLast(({ kind }) => kind === "run") : void 0;
  const task = earlier ?? (starter && text && createIssueTask(host, github, text, starter.actor));
  if (!task || course.accepted.length === 0 && !state.due) {
    for (const request of course.accepted) await answer(github, request, "Cancelled before it began.");
    if (!task) await removeComment(github, inbox.issue.number, statusKey(state));
    await lease.release({ handled, due: false });
    return skipped("Nothing that was asked needs any work.");
  }
  const { leased, publisher } = open(task);
  if (earlier && text) refreshIssueTask(earlier, github, text);
  record2(course, task, host);
  const tree = await treeOf(task, host);
  await leased.save({
    due: true,
    handled,
    revivals: course.accepted.length > 0 ? 0 : lease.state.revivals,
    base_branch: state.base_branch ?? host.config.base_branch ?? await host.project.currentBranch(),
    todo: todoAfter(course, state.todo),
    ci_fixes: state.ci_fixes + Math.min(course.ci.length, 1),
    unanswered: [...state.unanswered, ...questionsIn(course, tree)]
  });
  return finishTurn(site, leased, publisher, course.cancel).catch(async (error) => {
    await publisher.reportCrash(error);
    throw error;
  });
}
async function steerAndAdmit({ intake }, { issue, requests }, state, situation) {
  const course = steer(requests, situation);
  const runs = course.accepted.filter(
    ({ kind, thread = issue.number }) => kind === "run" && thread === issue.number
  );
  const last = runs.at(-1);
  if (!last || !course.run) return { course };
  const remarks = await intake.admit(issue, last, state);
  if (remarks) return { course, text: { ...issue, remarks } };
  const refused = steer(requests, { ...situation, outdated: runs });
  const answered = refused.answered.flatMap(({ request, answer: answer2 }) => {
    if (request === last) return { request: { ...request, thread: issue.number }, answer: answer2 };
    return runs.includes(request) ? [] : { request, answer: answer2 };
  });
  return { course: { ...refused, answered } };
}
function record2(course, task, host) {
  const { approval, feedback, ci } = course;
  if (approval)
    decide(task, { approved: true, comment: `By ${approval.actor}. ${approval.text}`.trim() }, host);
  if (feedback) {
    const said = [...feedback.requests, ...ci].map(({ actor, text }) => `${actor}: ${text}`);
    decide(task, { approved: false, gate: feedback.gate, comment: said.join("\n\n") }, host);
  } else if (ci.length > 0) {
    requestFix(task, "A check of the repository's own is red", ci.map(({ text }) => text).join("\n\n"));
  }
  if (course.cancel) cancelIdle(task);
  else if (course.run && standingOf(viewOf(task)) === "failed") reopen(task);
}
function todoAfter(course, earlier) {
  const asked = [
    course.update && "update",
    course.run && "run",
    course.verify === "asked" && "verify"
  ];
  const kept = course.cancel ? earlier.filter((job) => job === "verify") : earlier;
  return [.../* @__PURE__ */ new Set([...kept, ...asked.filter((job) => job !== false)])];
}
function questionsIn({ accepted, feedback }, tree) {
  const isAboutCode = (feedback?.gate ?? "merge") === "merge";
  return accepted.flatMap(({ id, kind, thread }) => {
    const asksForChange = kind === "fix" || kind === "reject" || kind === "ci";
    return thread ? { id, thread, tree, kind: kind === "update" ? kind : asksForChange && isAboutCode ? "fix" : "other" } : [];
  });
}
async function finishTurn(site, leased, publisher, isCancelling) {
  const { options, host, intake } = site;
  const { task, lease } = leased;
  const { todo } = lease.state;
  let phases = [];
  let problem;
  try {
    if (site.configError && !isCancelling) throw site.configError;
    phases = await doWork(site, leased, publisher);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    if (!(error instanceof Interrupted)) problem = host.redact(messageOf(error));
  }
  const isCutShort = options.signal.reason instanceof Interrupted;
  const inbox = todo.includes("run") && !options.signal.aborted ? await intake.read({ ...lease.state, ...publisher.ids }) : void 0;
  const early = inbox?.requests.filter(({ kind }) => kind === "approve") ?? [];
  for (const request of early) {
    await react(options.github, request, "confused");
    await answer(
      options.github,
      request,
      "That approval came while Vibe was working, so it is not for the version that is here now."
    );
  }
  if (early.length > 0) await lease.save({ handled: [...lease.state.handled, ...early.map(({ id }) => id)] });
  const push = !inbox?.fate && (todo.includes("run") || todo.includes("update"));
  const published = await publisher.conclude(problem, { push });
  problem ??= published.problem;
  const now = { tree: await treeOf(task, host), head: publisher.ids.head, problem };
  for (const question of isCutShort ? [] : lease.state.unanswered)
    await answer(options.github, question, resultOf(question, task, now));
  const { check, run } = viewOf(task);
  const due = !problem && run?.status !== "cancelled" && check !== void 0 && check.tree !== now.tree;
  if (task.readTask().status === "done") await leased.end();
  else if (isCutShort) await leased.release(publisher.ids);
  else await leased.release({ due, revivals: 0, todo: [], unanswered: [], ...publisher.ids });
  return {
    ...published,
    status: problem ? "failed" : statusOfTask(task),
    message: problem ?? run?.last_error ?? `The task is ${standingOf(viewOf(task))}.`,
    task,
    result: run && summaryOf(task, { record: run, phases })
  };
}
async function treeOf(task, { project }) {
  const tip = await project.commitOf(`refs/heads/${branchNameOf(task)}`);
  return tip ? codeTree(project, tip) : null;
}

// src/github/advance.ts
async function advance(number2, clone, options) {
  const { github, workflowRun } = options;
  const issue = await issueBehind(github, number2);
  if (!issue) return skipped(`${number2} is neither an issue nor the pull request of one of Vibe's tasks.`);
  const site = await openSite(issue, clone, options);
  let outcome;
  while (!options.signal.aborted) {
    const stored = await site.ref.read();
    const { state } = stored;
    if (await isLive(state.lease, github, workflowRun))
      return outcome ?? skipped("Another run is working on it.");
    const inbox = await site.intake.read(state);
    if (!inbox) break;
    if (!asksForWork(inbox, state) && !state.due) {
      if (stored.commit && inbox.refusals.length > 0) {
        const handled = [...state.handled, ...inbox.refusals];
        await site.ref.swap(stored, { ...state, handled }, stored.contents);
      }
      break;
    }
    const lease = await Lease.take(site.ref, stored, workflowRun);
    if (!lease) continue;
    try {
      const latest = await takeTurn(site, inbox, stored, lease);
      if (!outcome || latest.status !== "skipped") outcome = latest;
    } finally {
      await lease.release({});
    }
  }
  if (!outcome && site.configError) throw site.configError;
  return outcome ?? skipped("Nobody with write permission has asked for anything new.");
}
async function openSite(issue, clone, options) {
  const hostOptions = await hostOptionsFor(options);
  await cloneDefaultBranch(clone, hostOptions, options.github);
  let configError;
  const host = await openHost(clone.directory, hostOptions).catch((error) => {
    if (!(error instanceof UserError)) throw error;
    configError = new UserError(error.message.replaceAll(`${clone.directory}/`, ""));
    return openHost(clone.directory, { ...hostOptions, config: defaultConfig });
  });
  const remote = new Remote(host.project.root, options.github, options.env);
  const ref = new StateRef(issueRefOf(issue), host.project, remote);
  return {
    options,
    host,
    remote,
    ref,
    intake: new Intake(options.github, issue, host.config.github),
    configError
  };
}

// src/github/waiting.ts
var maxRevivals = 2;
var lookBackMs = 3 * 24 * 36e5;
var settledAfterMs = 6e4;
var maxRemembered = 5e4;
var idleAt = /* @__PURE__ */ new Map();
async function peek(github, issue, settings) {
  const state = await readStateByApi(github, issue);
  const [inbox, isHeld] = await Promise.all([
    new Intake(github, issue, settings).read(state),
    isLive(state.lease, github, void 0)
  ]);
  if (!inbox) return void 0;
  const isAbandoned = state.due && !isHeld;
  const isWaiting = asksForWork(inbox, state) || isAbandoned && state.revivals < maxRevivals;
  return { isWaiting, isHeld, isAbandoned, state, inbox };
}
async function acknowledge(github, { state, inbox }) {
  for (const request of inbox.requests) if (request.kind !== "unknown") await react(github, request, "eyes");
  if (state.task || !inbox.requests.some(({ kind }) => kind === "run")) return;
  const body2 = "\u23F3 **Queued.**\n\n**Next:** Work begins as soon as a runner is free.";
  await putComment(github, {
    issue: inbox.issue.number,
    key: statusKey(state),
    body: body2,
    knownId: null,
    keep: true
  });
}
async function settleAbandoned(github, { state, inbox, isAbandoned, isWaiting }) {
  if (!isAbandoned || !state.lease && isWaiting) return;
  const title = isWaiting ? "The run was cut off, and will be resumed" : "The run was cut off three times";
  const next = isWaiting ? "Vibe resumes it from its last finished step." : "Look at the job's log, then comment `/vibe run`. Finished work is kept.";
  if (state.head && !isWaiting) {
    const check = {
      name: "vibe",
      conclusion: "failure",
      title,
      summary: next,
      annotations: []
    };
    await putChecks(github, state.head, [check], github.url);
  }
  const body2 = `${isWaiting ? "\u23F3" : "\u274C"} **${title}.**

**Next:** ${next}`;
  await putComment(github, {
    issue: inbox.issue.number,
    key: statusKey(state),
    body: body2,
    knownId: state.comment
  });
}
async function waitingIssues(github, settings) {
  const since = new Date(Date.now() - lookBackMs).toISOString();
  const waiting = [];
  for (const [issue, changedAt] of await candidates(github, settings.label, since)) {
    const name = `${github.url}#${issue}`;
    if (idleAt.get(name) === changedAt) continue;
    const found = await peek(github, issue, settings);
    if (!found || found.isHeld) continue;
    const isRecent = found.isAbandoned || found.inbox.fate || found.inbox.requests.some(({ at: at2 }) => at2 === "" || at2 >= since);
    if (found.isWaiting && isRecent) waiting.push(issue);
    else if (found.isAbandoned) await settleAbandoned(github, found);
    if (waiting.at(-1) === issue || Date.now() - Date.parse(changedAt) < settledAfterMs) continue;
    if (idleAt.size >= maxRemembered) idleAt.clear();
    idleAt.set(name, changedAt);
  }
  return waiting;
}
async function candidates({ api, at: at2 }, label, since) {
  const recent = { ...at2, since, per_page: 100 };
  const [threads, comments] = await Promise.all([
    api.paginate(api.issues.listForRepo, { ...recent, state: "all" }),
    unless([403, 404], api.paginate(api.issues.listCommentsForRepo, recent))
  ]);
  const addressed = new Set(
    comments?.filter(({ body: body2 = "" }) => body2.startsWith("<!-- vibe:") || commandIn(body2)).map(({ issue_url }) => Number(issue_url.split("/").at(-1)))
  );
  const latest = /* @__PURE__ */ new Map();
  for (const { number: number2, body: body2, labels, pull_request, updated_at } of threads) {
    const isLabelled = labels.some(
      (one) => (typeof one === "string" ? one : one.name)?.toLowerCase() === label.toLowerCase()
    );
    const issue = pull_request ? issueNamedIn(body2) : (isLabelled || addressed.has(number2)) && number2;
    if (issue && updated_at > (latest.get(issue) ?? "")) latest.set(issue, updated_at);
  }
  return latest;
}

// src/github/renewing-token.ts
var marginMs = 5 * 6e4;
function renewingToken(mint) {
  let current;
  let renewal;
  async function renew() {
    const { token, expires_at } = await mint();
    const expiry2 = Date.parse(expires_at);
    current = { token, renewAt: expiry2 - Math.min(marginMs, (expiry2 - Date.now()) / 2) };
    return token;
  }
  return async (stale) => {
    if (current && current.token !== stale && Date.now() < current.renewAt) return current.token;
    renewal ??= renew().finally(() => {
      renewal = void 0;
    });
    return renewal;
  };
}

export {
  statusKey,
  putComment,
  recordClick,
  hintOf,
  skipRequiredCheck,
  isLive,
  Lease,
  putChecks,
  answer,
  peek,
  acknowledge,
  settleAbandoned,
  waitingIssues,
  renewingToken,
  skipped,
  statusOfTask,
  hostOptionsFor,
  restoreTask,
  LeasedTask,
  examinationOf,
  Publisher,
  advance
};
