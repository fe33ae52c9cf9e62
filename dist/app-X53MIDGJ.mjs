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
} from "./chunk-ZDAHSPCS.mjs";
import {
  PushConflict,
  PushRefused,
  Remote,
  StateRef,
  absorbPushes,
  adoptEditedDocuments,
  clipMarkdown,
  clipText,
  cloneUrlOf,
  factsOf,
  folderOf,
  gitCredentials,
  hasQuestions,
  headlineOf,
  issueRefOf,
  maxBodyBytes,
  noContents,
  noState,
  paragraphs,
  pullRequestBody,
  pushBranch,
  putPullRequest,
  readGitHubSettings,
  readStateByApi,
  reportOf,
  standingOf,
  stepTable,
  subjectOf,
  verdictLine,
  verificationOf
} from "./chunk-EHEQ7IJ5.mjs";
import {
  summaryOf
} from "./chunk-NI32QVDW.mjs";
import {
  cancelIdle,
  decide,
  reopen,
  requestFix
} from "./chunk-TV5R5T67.mjs";
import {
  verifyTask
} from "./chunk-QU76QIRP.mjs";
import {
  amendTask,
  mergeIntoTask,
  pipelineAgents,
  runTask
} from "./chunk-G4ASWBBB.mjs";
import "./chunk-2SITEL4P.mjs";
import {
  connect,
  noBlindRetry,
  require_lib,
  statusOf,
  unless,
  untilDone,
  workflowBot
} from "./chunk-2V3RPSCW.mjs";
import {
  ciNotice,
  explain,
  isDefect,
  isRefusal,
  mayNotOpenPullRequests,
  openByHandNotice
} from "./chunk-FXFSPJZC.mjs";
import {
  progressLine
} from "./chunk-ZDSHOPZI.mjs";
import "./chunk-DZ7XRQNU.mjs";
import {
  parseReport
} from "./chunk-WH6COIX6.mjs";
import {
  branchNameOf,
  commitSubject
} from "./chunk-43LAV24C.mjs";
import {
  isPartialClone
} from "./chunk-GU6SOSY3.mjs";
import {
  changedPaths,
  codeTree
} from "./chunk-AF5Y5EQY.mjs";
import "./chunk-HKG4DLPG.mjs";
import "./chunk-LKJ2AVVW.mjs";
import "./chunk-2RJIOO3K.mjs";
import "./chunk-BZE3QMDS.mjs";
import "./chunk-WEMFQRCK.mjs";
import "./chunk-A4FV5QZB.mjs";
import "./chunk-BSHJ7LUE.mjs";
import {
  Cancelled,
  Interrupted,
  interruption,
  keeper,
  openHost
} from "./chunk-2VX5OLZZ.mjs";
import {
  cutsFile,
  renderEvidence,
  renderFinalCheck,
  viewOf
} from "./chunk-P6XA3M7W.mjs";
import {
  createRedactor
} from "./chunk-L2RFPLDC.mjs";
import "./chunk-KA44CF7M.mjs";
import {
  maxFindings
} from "./chunk-36D6Q46L.mjs";
import "./chunk-U2JPABN2.mjs";
import {
  defaultConfig
} from "./chunk-DC4PCUG4.mjs";
import "./chunk-POO2Y6M4.mjs";
import "./chunk-4GGSHNEA.mjs";
import {
  GitError,
  Repository,
  blockText,
  inlineCode,
  renderQaReport,
  runGit
} from "./chunk-VTKWRXYF.mjs";
import {
  coerce_exports
} from "./chunk-NQY4P2PE.mjs";
import {
  _enum,
  array,
  number,
  object,
  string,
  unknown,
  url
} from "./chunk-HPEZKWPR.mjs";
import {
  UserError,
  __export,
  __toESM,
  messageOf,
  printable
} from "./chunk-QUPSUDID.mjs";

// src/cli/app.ts
import { appendFileSync } from "node:fs";
import { dirname, resolve as resolve3 } from "node:path";
import { run } from "probot";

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
      const text2 = event.comment?.body ?? "";
      if (action === "deleted" || text2.startsWith("<!-- vibe:") || !commandIn(text2)) return void 0;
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
  const run2 = check_run ?? check_suite ?? workflow_run;
  const number2 = run2?.pull_requests[0]?.number;
  const branch = check_run?.check_suite?.head_branch ?? run2?.head_branch;
  if (!run2 || !number2 || !branch?.startsWith("vibe/")) return void 0;
  if (action === "completed") {
    return run2.conclusion === "failure" || run2.conclusion === "timed_out" ? { kind: "look", number: number2 } : void 0;
  }
  const pressed = action === "rerequested" ? "rerun" : requested_action?.identifier;
  const button = Object.keys(buttons).find((known) => known === pressed);
  return button && sender && { kind: "click", number: number2, click: { button, actor: sender.login, head: run2.head_sha } };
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

// src/app/actions-runner.ts
var import_bottleneck = __toESM(require_lib(), 1);

// src/github/waiting.ts
import { isDeepStrictEqual } from "node:util";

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
  let run2;
  for (const comment of (await readComments(github, issue.number)).toReversed()) {
    const { id, user, body: body2 = "", updated_at } = comment;
    if (isVibes2(body2)) continue;
    const author = user?.login ?? "";
    const command = commandOf(body2);
    if (!wasRefused(`comment-${id}`) && await writers.wrote(comment)) {
      if (command?.kind === "run") run2 ??= comment;
      if (command && command.kind !== "run") continue;
    } else {
      if (!run2 || author === "" || author !== issue.author) continue;
      if (updated_at > run2.created_at) continue;
      if (updated_at === run2.created_at && (await editsOf(github, comment.node_id)).length > 0) continue;
    }
    const text2 = visibleText(body2).trim();
    const isBareCommand = !text2.includes("\n") && commandIn(text2)?.text === "";
    if (text2 !== "" && !isBareCommand) remarks.unshift({ author, text: text2 });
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
    (run2) => names.includes(run2.name) && (run2.conclusion === "failure" || run2.conclusion === "timed_out") && isNew(idOf(run2))
  );
  const onBase = red.length > 0 ? await checksOn2(pull.base) : [];
  const broken = red.filter(
    ({ name }) => onBase.some((run2) => run2.name === name && run2.conclusion === "success")
  );
  return Promise.all(
    broken.map(async (run2) => ({
      id: idOf(run2),
      kind: "ci",
      actor: run2.app?.slug ?? "",
      text: `The check "${run2.name}" fails on this change, and passes on the base. Its log ends:

${await logOf(github, run2)}`,
      at: run2.completed_at ?? "",
      thread: pull.number
    }))
  );
}
async function logOf({ api, at: at2 }, { id, app: app2, output }) {
  const job = app2?.slug === "github-actions" && await unless([403, 404, 410], api.actions.downloadJobLogsForWorkflowRun({ ...at2, job_id: id }));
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
  async admit(issue, run2, { handled }) {
    const { github, writers } = this;
    if (await isEditedSince(github, writers, issue, run2.at)) return void 0;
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
  const run2 = await unless(
    [403, 404],
    github.api.actions.getWorkflowRun({ ...github.at, run_id: holder.id })
  );
  return !run2 || run2.data.status !== "completed" && (run2.data.run_attempt ?? 1) <= holder.attempt;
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

// src/github/publish/check-runs.ts
import { createHash } from "node:crypto";
var annotationsPerRequest = 50;
function putChecks(github, commit, checks, detailsUrl) {
  const { api, at: at2 } = github;
  return untilDone(async () => {
    const existing = await api.paginate(api.checks.listForRef, { ...at2, ref: commit, per_page: 100 });
    for (const { name, conclusion, annotations, actions, ...text2 } of checks) {
      const external_id = createHash("sha256").update(JSON.stringify([conclusion, text2, annotations, actions])).digest("hex");
      const batchFrom = (start2) => ({
        ...text2,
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
      const run2 = existing.find((run3) => run3.name === name && run3.external_id === external_id) ?? (await api.checks.create({ ...at2, ...noBlindRetry, ...wanted, output: batchFrom(0) })).data;
      for (let sent = run2.output.annotations_count; sent < annotations.length; sent += annotationsPerRequest) {
        await api.checks.update({ ...at2, ...noBlindRetry, check_run_id: run2.id, output: batchFrom(sent) });
      }
    }
  });
}

// src/github/replies.ts
var maxAnswerBytes = 8e3;
async function react({ api, at: at2 }, { comment }, content) {
  if (comment)
    await unless([403, 404], api.reactions.createForIssueComment({ ...at2, comment_id: comment, content }));
}
async function answer(github, { id, thread }, text2) {
  if (!thread) return;
  const body2 = clipMarkdown(text2, maxAnswerBytes, "the task's `reports/`");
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

// src/github/waiting.ts
var maxRevivals = 2;
var lookBackMs = 3 * 24 * 36e5;
var settledAfterMs = 6e4;
var ciSettledAfterMs = 2 * 36e5;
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
  if (isAbandoned && !isDeepStrictEqual(state, await readStateByApi(github, issue)))
    return peek(github, issue, settings);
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
  if (!isAbandoned || isWaiting) return;
  const title = "The run was cut off three times";
  const next = "Look at the job's log, then comment `/vibe run`. Finished work is kept.";
  if (state.head) {
    const check = {
      name: "vibe",
      conclusion: "failure",
      title,
      summary: next,
      annotations: []
    };
    await putChecks(github, state.head, [check], github.url);
  }
  const body2 = `\u274C **${title}.**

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
    const awaitsCi = settings.ci_checks.length > 0 && found.state.pull_request;
    const isSettled = Date.now() - Date.parse(changedAt) >= (awaitsCi ? ciSettledAfterMs : settledAfterMs);
    if (waiting.at(-1) === issue || !isSettled) continue;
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

// src/app/actions-runner.ts
var workflowFile = "vibe.yml";
var ActionsRunner = class {
  constructor(repositories, options) {
    this.repositories = repositories;
    this.options = options;
  }
  repositories;
  options;
  /** By installation, whose requests GitHub limits together. */
  turns = new import_bottleneck.default.Group({ maxConcurrent: 10 });
  looks = /* @__PURE__ */ new Map();
  /** Issues with a hint that no look has begun to answer. */
  hinted = /* @__PURE__ */ new Set();
  hint(target) {
    const name = `${target.owner}/${target.repo}#${target.issue}`;
    if (this.options.signal.aborted) return;
    this.hinted.add(name);
    if (!this.looks.has(name)) this.looks.set(name, this.lookWhileHinted(name, target));
  }
  async stopped() {
    await Promise.all(this.looks.values());
  }
  async lookWhileHinted(name, target) {
    const log = this.options.log.child({ name });
    while (this.hinted.has(name)) {
      await this.turns.key(String(target.installation)).schedule(() => {
        this.hinted.delete(name);
        return this.look(target, log);
      }).catch((error) => log.error({ status: "failed" }, explain(error)));
    }
    this.looks.delete(name);
  }
  async look(target, log) {
    const { github, settings } = await this.repositories.open(target);
    const peeked = await peek(github, target.issue, settings);
    if (!peeked?.isWaiting || peeked.isHeld)
      return log.info({ status: "skipped" }, "Nothing is waiting for a new job.");
    await acknowledge(github, peeked).catch((error) => log.warn(explain(error)));
    try {
      await startJob(github, target.issue);
      log.info({ status: "dispatched" }, `A run of ${workflowFile} will take it.`);
    } catch (error) {
      if (statusOf(error) !== 404 && statusOf(error) !== 422) throw error;
      await askForWorkflow(github, peeked, this.options.publicUrl);
      log.warn({ status: "failed" }, `${workflowFile} is missing, disabled, or takes no input "issue".`);
    }
  }
};
async function startJob({ api, at: at2 }, issue) {
  const workflow = { ...at2, workflow_id: workflowFile };
  const [repository, queued] = await Promise.all([
    api.repos.get({ ...at2 }),
    api.actions.listWorkflowRuns({ ...workflow, status: "queued", per_page: 100 })
  ]);
  if (queued.data.workflow_runs.some(({ display_title }) => display_title === `Vibe ${issue}`)) return;
  const ref = `refs/heads/${repository.data.default_branch}`;
  await api.actions.createWorkflowDispatch({ ...workflow, ref, inputs: { issue: String(issue) } });
}
async function askForWorkflow(github, { state, inbox }, publicUrl) {
  const body2 = [
    `\u274C **Vibe cannot start \`.github/workflows/${workflowFile}\`.** It is not on the default branch, is disabled, or has no \`workflow_dispatch\` input \`issue\`.`,
    `**Next:** Copy \`examples/workflows/vibe-app.yml\` from Vibe Dispatch to that path, set its \`app-url\` to \`${publicUrl}\`, and add your agent's key as a repository secret. Then comment \`/vibe run\`.`
  ].join("\n\n");
  const key = state.task ? "workflow" : statusKey(state);
  await putComment(github, { issue: inbox.issue.number, key, body: body2, knownId: null });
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

// src/app/installation.ts
function installedOn(installation, { id, name, owner, html_url }) {
  return {
    installation,
    repositoryId: id,
    owner: owner.login,
    repo: name,
    serverUrl: new URL(html_url).origin
  };
}
var identities = /* @__PURE__ */ new WeakMap();
function identityOfApp(probot) {
  const known = identities.get(probot);
  if (known) return known;
  const identity = untilDone(async () => {
    const { data } = await (await probot.auth()).rest.apps.getAuthenticated({ ...noBlindRetry });
    const owner = data?.owner && "login" in data.owner ? data.owner.login : void 0;
    return { login: `${data?.slug}[bot]`, owner };
  });
  identities.set(probot, identity);
  identity.catch(() => identities.delete(probot));
  return identity;
}
async function mintToken(probot, { installation, repositoryId }, permissions) {
  const app2 = await probot.auth();
  const { data } = await untilDone(
    () => app2.rest.apps.createInstallationAccessToken({
      installation_id: installation,
      repository_ids: [repositoryId],
      permissions,
      ...noBlindRetry
    })
  );
  return { token: data.token, expires_at: data.expires_at };
}
async function connectAsApp(probot, target, onToken = () => {
}) {
  const app2 = await probot.auth();
  const { login } = await identityOfApp(probot);
  const token = renewingToken(async () => {
    const minted = await mintToken(probot, target);
    onToken(minted.token);
    return minted;
  });
  return connect({ ...target, apiUrl: app2.request.endpoint.DEFAULTS.baseUrl, login, token });
}

// src/app/local-runner.ts
import { mkdir as mkdir3, mkdtemp, rm as rm2 } from "node:fs/promises";
import { join as join3, resolve } from "node:path";

// src/github/outcome.ts
function skipped(message2) {
  return { status: "skipped", message: message2 };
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
    const message2 = [detail || title, suggested_fix && `Suggested fix: ${suggested_fix}`].filter(Boolean).join("\n\n");
    return { ...at(path, line), annotation_level: levels[severity], title, message: message2 || severity };
  });
}
function verifierAnnotations(view, files) {
  const locate = locatorOf(files);
  const annotations = [];
  const rest = [];
  const seen = /* @__PURE__ */ new Set();
  const place = ({ title, ...finding }, path) => {
    const { file, line, level, message: message2 } = finding;
    const key = JSON.stringify([path ?? file, line, message2]);
    if (seen.has(key)) return;
    seen.add(key);
    const annotation_level = level === "error" ? "failure" : "warning";
    if (path) annotations.push({ ...at(path, line), annotation_level, title, message: message2 || title });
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
  const items = findings.map(({ file, line, level, message: message2 }) => {
    const text2 = file ? `${file}:${line}: ${message2}` : message2;
    return `- ${level}: ${inlineCode(text2.replace(/\s+/g, " "))}`;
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
function progressOf({ run: run2 }) {
  const phases = run2?.profile?.phases.filter((phase) => phase !== "fix" || phase === run2.current_phase);
  if (!run2 || !phases) return void 0;
  const now = phases.indexOf(run2.current_phase);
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
    const run2 = leased.task.readRun();
    const hasNewPlan = !this.hasShownPlan && run2?.completed_phases.at(-1) === "plan";
    if (!hasNewPlan && run2?.current_phase === this.shownPhase) return;
    this.shownPhase = run2?.current_phase;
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
    const publication = problem ? { report: this.reportSoFar() } : await this.show(push);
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
  /** Empty where no run has ended, since that report would say "Working" beside the problem. */
  reportSoFar() {
    const view = viewOf(this.site.leased.task);
    return standingOf(view) === "working" ? "" : reportOf(view, void 0);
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
      const { check, run: run2 } = viewOf(task);
      const isStale = check && run2?.status !== "cancelled" && check.tree !== await codeTree(project, branchNameOf(task));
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
  const { course, text: text2 } = await steerAndAdmit(site, inbox, state, {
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
  const task = earlier ?? (starter && text2 && createIssueTask(host, github, text2, starter.actor));
  if (!task || course.accepted.length === 0 && !state.due) {
    for (const request of course.accepted) await answer(github, request, "Cancelled before it began.");
    if (!task) await removeComment(github, inbox.issue.number, statusKey(state));
    await lease.release({ handled, due: false });
    return skipped("Nothing that was asked needs any work.");
  }
  const { leased, publisher } = open(task);
  if (earlier && text2) refreshIssueTask(earlier, github, text2);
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
    const said = [...feedback.requests, ...ci].map(({ actor, text: text2 }) => `${actor}: ${text2}`);
    decide(task, { approved: false, gate: feedback.gate, comment: said.join("\n\n") }, host);
  } else if (ci.length > 0) {
    requestFix(task, "A check of the repository's own is red", ci.map(({ text: text2 }) => text2).join("\n\n"));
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
  const { check, run: run2 } = viewOf(task);
  const due = !problem && run2?.status !== "cancelled" && check !== void 0 && check.tree !== now.tree;
  if (task.readTask().status === "done") await leased.end();
  else if (isCutShort) await leased.release(publisher.ids);
  else await leased.release({ due, revivals: 0, todo: [], unanswered: [], ...publisher.ids });
  return {
    ...published,
    status: problem ? "failed" : statusOfTask(task),
    message: problem ?? run2?.last_error ?? `The task is ${standingOf(viewOf(task))}.`,
    task,
    result: run2 && summaryOf(task, { record: run2, phases })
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

// src/app/clone-cache.ts
var import_bottleneck2 = __toESM(require_lib(), 1);
import { mkdir as mkdir2, readdir, rm, stat, utimes } from "node:fs/promises";
import { join as join2 } from "node:path";
var maxIdleMs = 14 * 24 * 36e5;
var maxClones = 20;
var CloneCache = class {
  constructor(directory) {
    this.directory = directory;
  }
  directory;
  /** Each name once for every job that borrows from it. */
  borrowed = [];
  updates = new import_bottleneck2.default.Group({ maxConcurrent: 1 });
  pruning = Promise.resolve();
  /** `update` has the folder to itself. The folder then stays until `use` has ended. */
  async borrow(repositoryId, update, use) {
    const name = `${repositoryId}.git`;
    const path = join2(this.directory, name);
    this.borrowed.push(name);
    try {
      await this.pruning;
      await mkdir2(path, { recursive: true, mode: 448 });
      await utimes(path, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
      await this.updates.key(name).schedule(() => update(path));
      return await use(path);
    } finally {
      this.borrowed.splice(this.borrowed.indexOf(name), 1);
    }
  }
  /** Removes the clones that have long been idle, and the least recently used of too many. */
  prune() {
    const pruned = this.pruning.then(async () => {
      await mkdir2(this.directory, { recursive: true, mode: 448 });
      const clones = await Promise.all(
        (await readdir(this.directory)).map(async (name) => ({
          name,
          idleMs: Date.now() - (await stat(join2(this.directory, name))).mtimeMs
        }))
      );
      clones.sort((one, other) => one.idleMs - other.idleMs);
      for (const [rank, { name, idleMs }] of clones.entries()) {
        if ((rank >= maxClones || idleMs > maxIdleMs) && !this.borrowed.includes(name))
          await rm(join2(this.directory, name), { recursive: true, force: true });
      }
    });
    this.pruning = pruned.catch(() => {
    });
    return pruned;
  }
};

// src/app/fair-queue.ts
var FairQueue = class {
  constructor(limits) {
    this.limits = limits;
  }
  limits;
  /** In the order of their turns. */
  waiting = /* @__PURE__ */ new Map();
  running = /* @__PURE__ */ new Map();
  /** False if there is no room. The job must not reject. */
  add(group, job) {
    const jobs = this.waiting.get(group) ?? [];
    const total = [...this.waiting.values()].reduce((sum, { length }) => sum + length, 0);
    if (total >= this.limits.waiting || jobs.length >= this.limits.waitingPerGroup) return false;
    this.waiting.set(group, [...jobs, job]);
    this.startNext();
    return true;
  }
  async drained() {
    while (this.running.size > 0) await Promise.all(this.running.keys());
  }
  startNext() {
    if (this.running.size >= this.limits.concurrency) return;
    const load = (group2) => [...this.running.values()].filter((one) => one === group2).length;
    const [next] = [...this.waiting].sort(([one], [other]) => load(one) - load(other));
    if (!next) return;
    const [group, [job, ...rest]] = next;
    this.waiting.delete(group);
    if (rest.length > 0) this.waiting.set(group, rest);
    const done = Promise.resolve().then(job).finally(() => {
      this.running.delete(done);
      this.startNext();
    });
    this.running.set(done, group);
  }
};

// src/app/local-runner.ts
var LocalRunner = class {
  constructor(probot, settings) {
    this.probot = probot;
    this.settings = settings;
    const { concurrency, dataDirectory } = settings;
    this.jobs = new FairQueue({ concurrency, waiting: 1e3, waitingPerGroup: 100 });
    this.clones = new CloneCache(join3(dataDirectory, "clones"));
    this.tidied = this.tidy(join3(dataDirectory, "work"));
  }
  probot;
  settings;
  jobs;
  clones;
  tidied;
  /** The issues that are queued or being worked on. */
  hints = /* @__PURE__ */ new Map();
  hint(target) {
    if (this.settings.signal.aborted) return;
    const name = `${target.owner}/${target.repo}#${target.issue}`;
    const known = this.hints.get(name);
    if (known) return void known.dispatchEvent(new Event("hint"));
    const hints = new EventTarget();
    const isQueued = this.jobs.add(target.repositoryId, async () => {
      let isHintedAgain = false;
      hints.addEventListener("hint", () => {
        isHintedAgain = true;
      });
      await this.work(name, target, hints);
      this.hints.delete(name);
      if (isHintedAgain) this.hint(target);
    });
    if (isQueued) this.hints.set(name, hints);
    else this.probot.log.warn(`The queue is full, so ${name} waits for a later sweep.`);
  }
  /** Once the signal has aborted: resolves when each job has saved its state and let go of its lease. */
  stopped() {
    return this.jobs.drained();
  }
  async work(name, target, hints) {
    const { env, dataDirectory, keeper: keeper2, signal } = this.settings;
    if (signal.aborted) return;
    const redactor = createRedactor(env);
    const { redact, add } = redactor;
    const log = this.probot.log.child({ name });
    let directory;
    try {
      await this.tidied;
      await mkdir3(join3(dataDirectory, "work"), { recursive: true, mode: 448 });
      directory = await mkdtemp(join3(dataDirectory, "work", "job-"));
      const github = await connectAsApp(this.probot, target, add);
      const project = join3(directory, "project");
      const options = {
        github,
        publish: "pr",
        hints,
        hasButtons: true,
        env: { ...env, VIBECRAFTED_HOME: join3(directory, "home") },
        signal,
        keeper: keeper2,
        // The working folder holds the App's .env, and Probot looks there for its key.
        hidden: [dataDirectory, resolve(), resolve(env.PRIVATE_KEY_PATH ?? "")],
        provision: async (_agents, host) => void await host.launch.isSandboxed?.(),
        redactor,
        warn: (warning) => log.warn(warning),
        onEvent: (envelope, task) => {
          const line = progressLine(envelope, task);
          if (line) log.info(line);
        }
      };
      const { status, message: message2 } = await this.clones.borrow(
        target.repositoryId,
        async (path) => {
          await runGit(["init", "--quiet", "--bare", "--template=", path], { cwd: dataDirectory, env });
          await new Remote(path, github, env).fetch("+HEAD:refs/heads/default");
        },
        (borrowFrom) => advance(target.issue, { directory: project, borrowFrom }, options)
      );
      log.info({ status }, message2);
    } catch (error) {
      const detail = isDefect(error) ? error.stack : void 0;
      log.error({ status: "failed" }, redact(detail ?? explain(error)));
    } finally {
      if (directory) await this.tidy(directory);
    }
  }
  async tidy(finished) {
    const warn = (error) => this.probot.log.warn(messageOf(error));
    await rm2(finished, { recursive: true, force: true }).catch(warn);
    await this.clones.prune().catch(warn);
  }
};

// src/app/recovery.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/app/installed-repositories.ts
async function installations(probot) {
  const app2 = await probot.auth();
  const all = await untilDone(() => app2.paginate(app2.rest.apps.listInstallations, { per_page: 100 }));
  return all.flatMap(
    ({ id, account, suspended_at }) => account?.login && !suspended_at ? [{ id, owner: account.login }] : []
  );
}
async function repositoriesOf(probot, installation) {
  const app2 = await probot.auth();
  const scope = { installation_id: installation, permissions: { metadata: "read" } };
  const mint = async () => (await untilDone(() => app2.rest.apps.createInstallationAccessToken(scope))).data;
  const { api } = connect({
    owner: "",
    repo: "",
    serverUrl: "",
    apiUrl: app2.request.endpoint.DEFAULTS.baseUrl,
    login: (await identityOfApp(probot)).login,
    token: renewingToken(mint)
  });
  const all = await api.paginate(api.apps.listReposAccessibleToInstallation, { per_page: 100 });
  return all.filter(({ archived, has_issues }) => !archived && has_issues !== false).map((repository) => installedOn(installation, repository));
}

// src/app/restarts.ts
var maxRestarts = 2;
var maxFruitlessRuns = 10;
function issueOfRun(run2) {
  const issue = /^Vibe (\d+)$/.exec(run2.display_title ?? "")?.[1];
  return issue && run2.path === `.github/workflows/${workflowFile}` ? Number(issue) : void 0;
}
async function mayRestart(github, issue, { state, inbox }) {
  const listed = await unless(
    [403, 404],
    github.api.actions.listWorkflowRuns({ ...github.at, workflow_id: workflowFile, per_page: 100 })
  );
  const runs = listed?.data.workflow_runs.filter((run2) => issueOfRun(run2) === issue) ?? [];
  if (runs.some(({ status }) => status !== "completed")) return false;
  const askedAt = Date.parse(inbox.requests.at(-1)?.at ?? "") || 0;
  const lastHolder = state.lease?.workflow_run?.id ?? 0;
  const since = runs.filter(({ id, created_at }) => id >= lastHolder && Date.parse(created_at) >= askedAt);
  const failed = since.filter(({ conclusion }) => conclusion !== "success" && conclusion !== "cancelled");
  const latest = failed[0] ?? since[0];
  if (!latest || failed.length <= maxRestarts && since.length < maxFruitlessRuns) return true;
  await answer(
    github,
    { id: `jobs-failed-${inbox.requests.at(-1)?.id ?? lastHolder}`, thread: issue },
    `\u274C **Vibe's job keeps failing before it can begin**, so it is not started again. [Its log](${latest.html_url}) says why. Once that is mended, comment \`/vibe run\`.`
  );
  return false;
}

// src/app/recovery.ts
var sweepEveryMs = 10 * 6e4;
function keepWatch(probot, runner, signal, isServed) {
  const warnAbout = (subject) => (error) => probot.log.warn(`Could not look for waiting work in ${subject}: ${explain(error)}`);
  async function recover(github, target, settings) {
    const peeked = await peek(github, target.issue, settings);
    if (!peeked || peeked.isHeld) return;
    if (peeked.isAbandoned) await settleAbandoned(github, peeked);
    if (peeked.isWaiting && await mayRestart(github, target.issue, peeked)) runner.hint(target);
  }
  async function afterJob(target) {
    if (!await isServed(target.owner)) return;
    const github = await connectAsApp(probot, target);
    await recover(github, target, await readGitHubSettings(github));
  }
  async function sweepRepository(installed) {
    const github = await connectAsApp(probot, installed);
    const settings = await readGitHubSettings(github);
    for (const issue of await waitingIssues(github, settings)) {
      const target = { ...installed, issue };
      await recover(github, target, settings).catch(warnAbout(`${target.owner}/${target.repo}#${issue}`));
    }
  }
  async function sweep() {
    for (const { id, owner } of shuffled(await installations(probot))) {
      if (!await isServed(owner)) continue;
      for (const installed of shuffled(await repositoriesOf(probot, id).catch(warnAbout(owner)) ?? [])) {
        if (signal.aborted) return;
        await sweepRepository(installed).catch(warnAbout(`${owner}/${installed.repo}`));
      }
    }
    probot.log.info("Looked for waiting work in every repository.");
  }
  async function keepSweeping() {
    while (!signal.aborted) {
      await sweep().catch(warnAbout("the App's installations"));
      await sleep(sweepEveryMs * (0.9 + Math.random() * 0.2), void 0, { ref: false });
    }
  }
  probot.on("workflow_run.completed", ({ payload: { workflow_run, repository, installation } }) => {
    const issue = issueOfRun(workflow_run);
    if (!issue || !installation) return;
    const target = { ...installedOn(installation.id, repository), issue };
    afterJob(target).catch(warnAbout(`${repository.full_name}#${issue}`));
  });
  void keepSweeping();
}
function shuffled(items) {
  return items.map((item) => ({ item, rank: Math.random() })).sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

// src/app/repositories.ts
var rememberedMs = 5 * 6e4;
var Repositories = class {
  constructor(probot) {
    this.probot = probot;
  }
  probot;
  known = /* @__PURE__ */ new Map();
  open(installed) {
    const id = installed.repositoryId;
    const known = this.known.get(id);
    if (known) return known;
    const opened = connectAsApp(this.probot, installed).then(async (github) => ({
      github,
      settings: await readGitHubSettings(github)
    }));
    const drop = () => {
      if (this.known.get(id) === opened) this.forget(id);
    };
    this.known.set(id, opened);
    opened.then(() => setTimeout(drop, rememberedMs).unref(), drop);
    return opened;
  }
  forget(repositoryId) {
    this.known.delete(repositoryId);
  }
};

// src/app/token-trade.ts
import { text } from "node:stream/consumers";

// node_modules/jose/dist/webapi/lib/buffer_utils.js
var encoder = new TextEncoder();
var decoder = new TextDecoder();
var strictDecoder = new TextDecoder("utf-8", { fatal: true });
var UINT32_RANGE = 2 ** 32;
function concat(...buffers) {
  const size = buffers.reduce((acc, { length }) => acc + length, 0), buf = new Uint8Array(size);
  let i = 0;
  for (const buffer of buffers)
    buf.set(buffer, i), i += buffer.length;
  return buf;
}
var NON_ASCII = /[^\x00-\x7f]/;
function encode(string2) {
  if (typeof string2 == "string" && string2.length >= 128) {
    if (NON_ASCII.test(string2))
      throw new TypeError("non-ASCII string encountered in encode()");
    return encoder.encode(string2);
  }
  const bytes = new Uint8Array(string2.length);
  for (let i = 0; i < string2.length; i++) {
    const code = string2.charCodeAt(i);
    if (code > 127)
      throw new TypeError("non-ASCII string encountered in encode()");
    bytes[i] = code;
  }
  return bytes;
}
function decodeBase64(encoded, url2 = false) {
  if (Uint8Array.fromBase64)
    return Uint8Array.fromBase64(encoded, { alphabet: url2 ? "base64url" : "base64" });
  if (url2) {
    if (encoded.includes("+") || encoded.includes("/"))
      throw new TypeError("Invalid base64url");
    encoded = encoded.replace(/-/g, "+").replace(/_/g, "/");
  }
  const binary = atob(encoded), bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++)
    bytes[i] = binary.charCodeAt(i);
  return bytes;
}

// node_modules/jose/dist/webapi/util/errors.js
var errors_exports = {};
__export(errors_exports, {
  JOSEAlgNotAllowed: () => JOSEAlgNotAllowed,
  JOSEError: () => JOSEError,
  JOSENotSupported: () => JOSENotSupported,
  JWEDecryptionFailed: () => JWEDecryptionFailed,
  JWEInvalid: () => JWEInvalid,
  JWKInvalid: () => JWKInvalid,
  JWKSInvalid: () => JWKSInvalid,
  JWKSMultipleMatchingKeys: () => JWKSMultipleMatchingKeys,
  JWKSNoMatchingKey: () => JWKSNoMatchingKey,
  JWKSTimeout: () => JWKSTimeout,
  JWSInvalid: () => JWSInvalid,
  JWSSignatureVerificationFailed: () => JWSSignatureVerificationFailed,
  JWTClaimValidationFailed: () => JWTClaimValidationFailed,
  JWTExpired: () => JWTExpired,
  JWTInvalid: () => JWTInvalid
});
var JOSEError = class extends Error {
  static code = "ERR_JOSE_GENERIC";
  code = "ERR_JOSE_GENERIC";
  constructor(message2, options) {
    super(message2, options), this.name = this.constructor.name, Error.captureStackTrace?.(this, this.constructor);
  }
};
var JWTClaimValidationFailed = class extends JOSEError {
  static code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  claim;
  reason;
  payload;
  constructor(message2, payload, claim = "unspecified", reason = "unspecified") {
    super(message2, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
};
var JWTExpired = class extends JOSEError {
  static code = "ERR_JWT_EXPIRED";
  code = "ERR_JWT_EXPIRED";
  claim;
  reason;
  payload;
  constructor(message2, payload, claim = "unspecified", reason = "unspecified") {
    super(message2, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
};
var JOSEAlgNotAllowed = class extends JOSEError {
  static code = "ERR_JOSE_ALG_NOT_ALLOWED";
  code = "ERR_JOSE_ALG_NOT_ALLOWED";
};
var JOSENotSupported = class extends JOSEError {
  static code = "ERR_JOSE_NOT_SUPPORTED";
  code = "ERR_JOSE_NOT_SUPPORTED";
};
var JWEDecryptionFailed = class extends JOSEError {
  static code = "ERR_JWE_DECRYPTION_FAILED";
  code = "ERR_JWE_DECRYPTION_FAILED";
  constructor(message2 = "decryption operation failed", options) {
    super(message2, options);
  }
};
var JWEInvalid = class extends JOSEError {
  static code = "ERR_JWE_INVALID";
  code = "ERR_JWE_INVALID";
};
var JWSInvalid = class extends JOSEError {
  static code = "ERR_JWS_INVALID";
  code = "ERR_JWS_INVALID";
};
var JWTInvalid = class extends JOSEError {
  static code = "ERR_JWT_INVALID";
  code = "ERR_JWT_INVALID";
};
var JWKInvalid = class extends JOSEError {
  static code = "ERR_JWK_INVALID";
  code = "ERR_JWK_INVALID";
};
var JWKSInvalid = class extends JOSEError {
  static code = "ERR_JWKS_INVALID";
  code = "ERR_JWKS_INVALID";
};
var JWKSNoMatchingKey = class extends JOSEError {
  static code = "ERR_JWKS_NO_MATCHING_KEY";
  code = "ERR_JWKS_NO_MATCHING_KEY";
  constructor(message2 = "no applicable key found in the JSON Web Key Set", options) {
    super(message2, options);
  }
};
var JWKSMultipleMatchingKeys = class extends JOSEError {
  [Symbol.asyncIterator] = async function* () {
  };
  static code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  constructor(message2 = "multiple matching keys found in the JSON Web Key Set", options) {
    super(message2, options);
  }
};
var JWKSTimeout = class extends JOSEError {
  static code = "ERR_JWKS_TIMEOUT";
  code = "ERR_JWKS_TIMEOUT";
  constructor(message2 = "request timed out", options) {
    super(message2, options);
  }
};
var JWSSignatureVerificationFailed = class extends JOSEError {
  static code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  constructor(message2 = "signature verification failed", options) {
    super(message2, options);
  }
};

// node_modules/jose/dist/webapi/util/base64url.js
var invalid = "The input to be decoded is not correctly encoded.";
function decode(input) {
  try {
    return decodeBase64(typeof input == "string" ? input : decoder.decode(input), true);
  } catch (cause) {
    throw new TypeError(invalid, { cause });
  }
}

// node_modules/jose/dist/webapi/lib/validate.js
function isObject(input) {
  if (typeof input != "object" || input === null || Object.prototype.toString.call(input) !== "[object Object]")
    return false;
  const prototype = Object.getPrototypeOf(input);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
function isJwkSet(input) {
  return isObject(input) && Array.isArray(input.keys) && Array.from(input.keys).every(isObject);
}
function isDisjoint(...headers) {
  const parameters = /* @__PURE__ */ new Set();
  for (const header of headers)
    if (header)
      for (const parameter of Object.keys(header)) {
        if (parameters.has(parameter))
          return false;
        parameters.add(parameter);
      }
  return true;
}
function decodeBase64url(value, label, ErrorClass) {
  try {
    return decode(value);
  } catch (cause) {
    throw new ErrorClass(`Failed to base64url decode the ${label}`, { cause });
  }
}
function encodeAsciiMember(value, label, ErrorClass) {
  try {
    return encode(value);
  } catch (cause) {
    throw new ErrorClass(`The ${label} is not a valid base64url string`, { cause });
  }
}
function parseJoseHeader(encodedProtectedHeader, ErrorClass, message2) {
  let parsed;
  try {
    parsed = JSON.parse(strictDecoder.decode(decode(encodedProtectedHeader)));
  } catch (cause) {
    throw new ErrorClass(message2, { cause });
  }
  if (!isObject(parsed))
    throw new ErrorClass(message2);
  return parsed;
}
var JWS_RECOGNIZED = { __proto__: null, b64: true };
function validateAlgorithms(option, algorithms) {
  if (algorithms !== void 0 && (!Array.isArray(algorithms) || algorithms.some((s) => typeof s != "string")))
    throw new TypeError(`"${option}" option must be an array of strings`);
  return algorithms === void 0 ? void 0 : new Set(algorithms);
}
function validateCrit(Err, recognizedDefault, recognizedOption, protectedHeader, joseHeader) {
  if (joseHeader.crit !== void 0 && protectedHeader?.crit === void 0)
    throw new Err('"crit" (Critical) Header Parameter MUST be integrity protected');
  if (!protectedHeader || protectedHeader.crit === void 0)
    return [];
  if (!Array.isArray(protectedHeader.crit) || protectedHeader.crit.length === 0 || protectedHeader.crit.some((input) => typeof input != "string" || input.length === 0))
    throw new Err('"crit" (Critical) Header Parameter MUST be an array of non-empty strings when present');
  const recognized = recognizedOption === void 0 ? recognizedDefault : { __proto__: null, ...recognizedOption, ...recognizedDefault };
  for (const parameter of protectedHeader.crit) {
    if (!(parameter in recognized))
      throw new JOSENotSupported(`Extension Header Parameter "${parameter}" is not recognized`);
    if (!Object.hasOwn(joseHeader, parameter) || joseHeader[parameter] === void 0)
      throw new Err(`Extension Header Parameter "${parameter}" is missing`);
    if (recognized[parameter] && (!Object.hasOwn(protectedHeader, parameter) || protectedHeader[parameter] === void 0))
      throw new Err(`Extension Header Parameter "${parameter}" MUST be integrity protected`);
  }
  return protectedHeader.crit;
}
function validateB64(protectedHeader, extensions) {
  if (extensions.includes("b64")) {
    const b64 = protectedHeader.b64;
    if (typeof b64 != "boolean")
      throw new JWSInvalid('The "b64" (base64url-encode payload) Header Parameter must be a boolean');
    return b64;
  }
  return true;
}

// node_modules/jose/dist/webapi/lib/key.js
var tag = (key) => key[Symbol.toStringTag];
var jwkMatchesOp = (entry, key, usage) => {
  const { alg } = entry;
  if (key.use !== void 0) {
    const expected = usage === "sign" || usage === "verify" ? "sig" : "enc";
    if (key.use !== expected)
      throw new TypeError(`Invalid key for this operation, its "use" must be "${expected}" when present`);
  }
  if (key.kty === "AKP" && key.alg === void 0)
    throw new TypeError('missing "alg" (Algorithm) Parameter value');
  if (key.alg !== void 0 && key.alg !== alg)
    throw new TypeError(`Invalid key for this operation, its "alg" must be "${alg}" when present`);
  if (Array.isArray(key.key_ops)) {
    const expectedKeyOp = usage === "encrypt" || usage === "decrypt" ? entry.ops?.[usage === "encrypt" ? 0 : 1] : usage;
    if (expectedKeyOp && !key.key_ops.includes(expectedKeyOp))
      throw new TypeError(`Invalid key for this operation, its "key_ops" must include "${expectedKeyOp}" when present`);
  }
};
async function prepareKey(entry, key, usage) {
  const { alg, secret } = entry, requiresPrivateKey = usage === "decrypt" || usage === "sign";
  if (secret && key instanceof Uint8Array)
    return key;
  let normalized, keyObject;
  if (isObject(key)) {
    if (normalized = normalizeJwk(key), typeof normalized.kty != "string")
      throw invalidKeyType(alg, key, secret);
    if (!(secret ? normalized.kty === "oct" && typeof normalized.k == "string" : normalized.kty !== "oct" && (requiresPrivateKey ? normalized.kty === "AKP" && typeof normalized.priv == "string" || typeof normalized.d == "string" : normalized.d === void 0 && normalized.priv === void 0)))
      throw new TypeError(secret ? 'JSON Web Key for symmetric algorithms must have JWK "kty" (Key Type) equal to "oct" and the JWK "k" (Key Value) present' : `JSON Web Key for this operation must be a ${requiresPrivateKey ? "private" : "public"} JWK`);
    if (jwkMatchesOp(entry, normalized, usage), normalized.kty === "oct")
      return decode(normalized.k);
    if (!Object.isFrozen(key)) {
      const { key_ops } = key;
      Array.isArray(key_ops) && Object.freeze(key_ops), Object.freeze(key);
    }
  } else {
    if (!isKeyLike(key))
      throw invalidKeyType(alg, key, secret);
    const expectedType = secret ? "secret" : requiresPrivateKey ? "private" : "public";
    if (key.type !== expectedType && (secret || ["secret", "public", "private"].includes(key.type)))
      throw new TypeError(`${tag(key)} instances must be of type "${expectedType}" for the ${alg} algorithm`);
    if (isCryptoKey(key))
      return key;
    if (keyObject = key, keyObject.type === "secret")
      return keyObject.export();
  }
  cache ||= /* @__PURE__ */ new WeakMap();
  const cacheKey = key;
  let cached = cache.get(cacheKey);
  if (cached?.[alg])
    return cached[alg];
  if (cached || cache.set(cacheKey, cached = {}), keyObject && typeof keyObject.toCryptoKey == "function") {
    const isPublic = keyObject.type === "public", crv = nist[keyObject.asymmetricKeyDetails?.namedCurve], params = entry.resolve?.({ crv, asymmetricKeyType: keyObject.asymmetricKeyType }) ?? entry.subtle;
    return cached[alg] = keyObject.toCryptoKey(params, isPublic, entry.usages[isPublic ? 0 : 1]);
  }
  return normalized ??= keyObject.export({ format: "jwk" }), normalized.alg = alg, cached[alg] = await jwkToKey(entry, normalized);
}
var cache;
var nist = {
  __proto__: null,
  prime256v1: "P-256",
  secp384r1: "P-384",
  secp521r1: "P-521"
};
var isCryptoKey = (key) => {
  if (key?.[Symbol.toStringTag] === "CryptoKey")
    return true;
  try {
    return key instanceof CryptoKey;
  } catch {
    return false;
  }
};
var isKeyObject = (key) => key?.[Symbol.toStringTag] === "KeyObject";
var isKeyLike = (key) => isCryptoKey(key) || isKeyObject(key);
function message(msg, actual, ...types) {
  if (types.length > 2) {
    const last = types.pop();
    msg += `one of type ${types.join(", ")}, or ${last}.`;
  } else types.length === 2 ? msg += `one of type ${types[0]} or ${types[1]}.` : msg += `of type ${types[0]}.`;
  return actual == null ? msg += ` Received ${actual}` : typeof actual == "function" && actual.name ? msg += ` Received function ${actual.name}` : typeof actual == "object" && actual != null && actual.constructor?.name && (msg += ` Received an instance of ${actual.constructor.name}`), msg;
}
function invalidKeyType(alg, actual, secret) {
  const types = ["CryptoKey", "KeyObject", "JSON Web Key"];
  return secret && types.push("Uint8Array"), new TypeError(message(`Key for the ${alg} algorithm must be `, actual, ...types));
}
var unusable = (name, prop = "algorithm.name") => new TypeError(`CryptoKey does not support this operation, its ${prop} must be ${name}`);
function checkUsage(key, usage) {
  if (usage && !key.usages.includes(usage))
    throw new TypeError(`CryptoKey does not support this operation, its usages must include ${usage}.`);
}
function checkModulusLength(alg, key) {
  const { modulusLength } = key.algorithm;
  if (typeof modulusLength != "number" || modulusLength < 2048)
    throw new TypeError(`${alg} requires key modulusLength to be 2048 bits or larger`);
}
function checkCryptoKey(key, expected, usage) {
  const algorithm = key.algorithm;
  if (algorithm.name !== expected.name)
    throw unusable(expected.name);
  if (expected.hash && algorithm.hash?.name !== expected.hash)
    throw unusable(expected.hash, "algorithm.hash");
  if (expected.namedCurve && algorithm.namedCurve !== expected.namedCurve)
    throw unusable(expected.namedCurve, "algorithm.namedCurve");
  if (expected.length !== void 0 && algorithm.length !== expected.length)
    throw unusable(expected.length, "algorithm.length");
  checkUsage(key, usage);
}
function snapshotJwk(jwk) {
  return { __proto__: null, ...jwk };
}
function normalizeJwk(jwk) {
  const normalized = snapshotJwk(jwk);
  if (normalized.ext !== void 0 && typeof normalized.ext != "boolean")
    throw new TypeError('"ext" (Extractable) Parameter must be a boolean');
  if (normalized.key_ops !== void 0) {
    const value = normalized.key_ops, keyOps = Array.isArray(value) ? [...value] : void 0;
    if (!keyOps || keyOps.some((operation) => typeof operation != "string") || new Set(keyOps).size !== keyOps.length)
      throw new TypeError('"key_ops" (Key Operations) Parameter must be an array of unique strings');
    normalized.key_ops = keyOps;
  }
  return normalized;
}
async function jwkToKey(entry, jwk, extractable) {
  if (!entry.kty.includes(jwk.kty))
    throw new JOSENotSupported('Invalid or unsupported JWK "alg" (Algorithm) Parameter value');
  const algorithm = entry.resolve?.({ kty: jwk.kty, crv: jwk.crv }) ?? entry.subtle, isPrivate = !!(jwk.d || jwk.priv), keyData = { ...jwk, ext: extractable ?? jwk.ext };
  return keyData.kty !== "AKP" && delete keyData.alg, delete keyData.use, crypto.subtle.importKey("jwk", keyData, algorithm, keyData.ext ?? !isPrivate, jwk.key_ops ?? entry.usages[isPrivate ? 1 : 0]);
}
async function rawKey(key, expected, usage, extractable = false) {
  return key instanceof Uint8Array && (key = await crypto.subtle.importKey("raw", key, expected, extractable, [usage])), checkCryptoKey(key, expected, usage), key;
}

// node_modules/jose/dist/webapi/lib/key_descriptor.js
function table(entries) {
  const out = { __proto__: null };
  for (const alg in entries)
    out[alg] = { ...entries[alg], alg };
  return out;
}

// node_modules/jose/dist/webapi/lib/jws_algorithms.js
var sig = [["verify"], ["sign"]];
function hmac(bits) {
  const subtle = { name: "HMAC", hash: `SHA-${bits}` };
  return { kty: ["oct"], secret: true, subtle, signing: subtle, usages: sig };
}
function rsa(bits, saltLength) {
  const subtle = { name: saltLength ? "RSA-PSS" : "RSASSA-PKCS1-v1_5", hash: `SHA-${bits}` };
  return {
    kty: ["RSA"],
    subtle,
    signing: saltLength ? { ...subtle, saltLength } : subtle,
    usages: sig,
    minRsaBits: 2048
  };
}
function ecdsa(crv, bits) {
  return {
    kty: ["EC"],
    crv,
    rawKeyFormats: ["raw"],
    subtle: { name: "ECDSA", namedCurve: crv },
    signing: { name: "ECDSA", hash: `SHA-${bits}` },
    usages: sig
  };
}
function eddsa() {
  const subtle = { name: "Ed25519" };
  return {
    kty: ["OKP"],
    crv: "Ed25519",
    rawKeyFormats: ["raw"],
    subtle,
    signing: subtle,
    usages: sig
  };
}
function mldsa(parameterSet) {
  const subtle = { name: `ML-DSA-${parameterSet}` };
  return {
    kty: ["AKP"],
    rawKeyFormats: ["raw-public", "raw-seed"],
    subtle,
    signing: subtle,
    usages: sig
  };
}
var JWS = table({
  HS256: hmac(256),
  HS384: hmac(384),
  HS512: hmac(512),
  RS256: rsa(256),
  RS384: rsa(384),
  RS512: rsa(512),
  PS256: rsa(256, 32),
  PS384: rsa(384, 48),
  PS512: rsa(512, 64),
  ES256: ecdsa("P-256", 256),
  ES384: ecdsa("P-384", 384),
  ES512: ecdsa("P-521", 512),
  EdDSA: eddsa(),
  Ed25519: eddsa(),
  "ML-DSA-44": mldsa(44),
  "ML-DSA-65": mldsa(65),
  "ML-DSA-87": mldsa(87)
});
function jwsAlgorithm(alg) {
  const entry = typeof alg == "string" ? JWS[alg] : void 0;
  if (!entry)
    throw new JOSENotSupported(`alg ${alg} is not supported either by JOSE or your javascript runtime`);
  return entry;
}

// node_modules/jose/dist/webapi/lib/jws_verify.js
function prepareVerify(options) {
  return [options && validateAlgorithms("algorithms", options.algorithms), options?.crit];
}
function parseProtectedHeader(encodedProtectedHeader) {
  return encodedProtectedHeader === void 0 ? {} : parseJoseHeader(encodedProtectedHeader, JWSInvalid, "JWS Protected Header is invalid");
}
function encodeCompactUnencodedPayload(payload) {
  try {
    return encode(payload);
  } catch (cause) {
    throw new JWSInvalid("JWS Compact Serialization payload must use only ASCII characters", {
      cause
    });
  }
}
async function verifySignature(jws, shared, key, encodeUnencodedPayload, parsedProtected) {
  const { protected: encodedProtectedHeader, header, payload: inputPayload } = jws, protectedHeader = parsedProtected ?? parseProtectedHeader(encodedProtectedHeader);
  if (!isDisjoint(protectedHeader, header))
    throw new JWSInvalid("JWS Protected and JWS Unprotected Header Parameter names must be disjoint");
  const joseHeader = { ...protectedHeader, ...header }, b64 = validateB64(protectedHeader, validateCrit(JWSInvalid, JWS_RECOGNIZED, shared[1], protectedHeader, joseHeader)), { alg } = joseHeader;
  if (typeof alg != "string" || !alg)
    throw new JWSInvalid('JWS "alg" (Algorithm) Header Parameter missing or invalid');
  if (shared[0] && !shared[0].has(alg))
    throw new JOSEAlgNotAllowed('"alg" (Algorithm) Header Parameter value not allowed');
  if (b64) {
    if (typeof inputPayload != "string")
      throw new JWSInvalid("JWS Payload must be a string");
  } else if (typeof inputPayload != "string" && !(inputPayload instanceof Uint8Array))
    throw new JWSInvalid("JWS Payload must be a string or an Uint8Array instance");
  const signingPayload = b64 || typeof inputPayload != "string" ? inputPayload : encodeUnencodedPayload(inputPayload);
  let resolvedKey = false;
  typeof key == "function" && (key = await key(structuredClone(protectedHeader), structuredClone(jws)), resolvedKey = true);
  const entry = jwsAlgorithm(alg), signingInput = concat(encodedProtectedHeader !== void 0 ? encode(encodedProtectedHeader) : new Uint8Array(), encode("."), typeof signingPayload == "string" ? shared[2] ??= encodeAsciiMember(signingPayload, "payload", JWSInvalid) : signingPayload), signature = decodeBase64url(jws.signature, "signature", JWSInvalid), verificationKey = await prepareKey(entry, key, "verify"), cryptoKey = await rawKey(verificationKey, entry.subtle, "verify");
  entry.minRsaBits && checkModulusLength(entry.alg, cryptoKey);
  let verified = false;
  try {
    verified = await crypto.subtle.verify(entry.signing, cryptoKey, signature, signingInput);
  } catch (cause) {
    throw new JWSSignatureVerificationFailed(void 0, { cause });
  }
  if (!verified)
    throw new JWSSignatureVerificationFailed();
  const result = { payload: typeof signingPayload == "string" ? decodeBase64url(signingPayload, "payload", JWSInvalid) : signingPayload };
  return encodedProtectedHeader !== void 0 && (result.protectedHeader = protectedHeader), header !== void 0 && (result.unprotectedHeader = header), resolvedKey ? [{ ...result, key: verificationKey }, b64] : [result, b64];
}
async function verifyCompact(jws, shared, key) {
  if (jws instanceof Uint8Array && (jws = decoder.decode(jws)), typeof jws != "string")
    throw new JWSInvalid("Compact JWS must be a string or Uint8Array");
  const { 0: protectedHeader, 1: payload, 2: signature, length } = jws.split(".");
  if (length !== 3)
    throw new JWSInvalid("Invalid Compact JWS");
  return verifySignature({ payload, protected: protectedHeader, signature }, shared, key, encodeCompactUnencodedPayload);
}

// node_modules/jose/dist/webapi/lib/jwt_claims_set.js
var epoch = (date) => Math.floor(date.getTime() / 1e3);
var multipliers = {
  s: 1,
  m: 60,
  h: 3600,
  d: 86400,
  w: 604800,
  y: 31557600
};
var REGEX = /^(\+|\-)? ?(\d+|\d+\.\d+) ?(seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)(?: (ago|from now))?$/i;
var checkFailed = "check_failed";
function invalidDuration() {
  throw new TypeError("Invalid time period format");
}
function secs(str) {
  typeof str != "string" && invalidDuration();
  const matched = REGEX.exec(str);
  (!matched || matched[4] && matched[1]) && invalidDuration();
  const value = parseFloat(matched[2]), durationSeconds = Math.round(value * multipliers[matched[3][0].toLowerCase()]);
  return Number.isFinite(durationSeconds) || invalidDuration(), matched[1] === "-" || matched[4]?.toLowerCase() === "ago" ? -durationSeconds : durationSeconds;
}
function validateInput(label, input) {
  if (!Number.isFinite(input))
    throw new TypeError(`Invalid ${label} input`);
  return input;
}
var normalizeTyp = (value) => {
  const normalized = value.toLowerCase();
  return value.includes("/") ? normalized : `application/${normalized}`;
};
var checkAudiencePresence = (audPayload, audOption) => {
  if (typeof audOption == "string")
    audOption = [audOption];
  else if (!Array.isArray(audOption))
    return false;
  return typeof audPayload == "string" ? audOption.includes(audPayload) : Array.isArray(audPayload) ? audOption.some((aud) => typeof aud == "string" && audPayload.includes(aud)) : false;
};
function validateNumericDate(claimsSet, claim, required = false) {
  const value = claimsSet[claim];
  if (!(value === void 0 && !required)) {
    if (typeof value != "number")
      throw new JWTClaimValidationFailed(`"${claim}" claim must be a number`, claimsSet, claim, "invalid");
    return value;
  }
}
function unexpectedClaim(claimsSet, claim) {
  throw new JWTClaimValidationFailed(`unexpected "${claim}" claim value`, claimsSet, claim, checkFailed);
}
function validateClaimsSet(protectedHeader, claimsSetBytes, options = {}) {
  let claimsSet;
  try {
    claimsSet = JSON.parse(strictDecoder.decode(claimsSetBytes));
  } catch (cause) {
    throw new JWTInvalid("JWT Claims Set must be a top-level JSON object", { cause });
  }
  if (!isObject(claimsSet))
    throw new JWTInvalid("JWT Claims Set must be a top-level JSON object");
  const { typ } = options;
  if (typ !== void 0 && (typeof protectedHeader.typ != "string" || normalizeTyp(protectedHeader.typ) !== normalizeTyp(typ)))
    throw new JWTClaimValidationFailed('unexpected "typ" JWT header value', claimsSet, "typ", checkFailed);
  const { requiredClaims = [], issuer, subject, audience, maxTokenAge } = options, presenceCheck = [...requiredClaims];
  maxTokenAge !== void 0 && presenceCheck.push("iat"), audience !== void 0 && presenceCheck.push("aud"), subject !== void 0 && presenceCheck.push("sub"), issuer !== void 0 && presenceCheck.push("iss");
  for (const claim of new Set(presenceCheck.reverse()))
    if (!Object.hasOwn(claimsSet, claim))
      throw new JWTClaimValidationFailed(`missing required "${claim}" claim`, claimsSet, claim, "missing");
  issuer !== void 0 && !(Array.isArray(issuer) ? issuer : [issuer]).includes(claimsSet.iss) && unexpectedClaim(claimsSet, "iss"), subject !== void 0 && claimsSet.sub !== subject && unexpectedClaim(claimsSet, "sub"), audience !== void 0 && !checkAudiencePresence(claimsSet.aud, audience) && unexpectedClaim(claimsSet, "aud");
  const { clockTolerance } = options;
  let tolerance = 0;
  if (typeof clockTolerance == "string")
    tolerance = secs(clockTolerance);
  else if (clockTolerance !== void 0) {
    if (typeof clockTolerance != "number")
      throw new TypeError("Invalid clockTolerance option type");
    tolerance = clockTolerance;
  }
  if (validateInput("clockTolerance option", tolerance), tolerance < 0)
    throw new TypeError("Invalid clockTolerance option input");
  const { currentDate } = options, now = validateInput("currentDate option", epoch(currentDate === void 0 ? /* @__PURE__ */ new Date() : currentDate)), iat = validateNumericDate(claimsSet, "iat", maxTokenAge !== void 0), nbf = validateNumericDate(claimsSet, "nbf");
  if (nbf !== void 0 && nbf > now + tolerance)
    throw new JWTClaimValidationFailed('"nbf" claim timestamp check failed', claimsSet, "nbf", checkFailed);
  const exp = validateNumericDate(claimsSet, "exp");
  if (exp !== void 0 && exp <= now - tolerance)
    throw new JWTExpired('"exp" claim timestamp check failed', claimsSet, "exp", checkFailed);
  if (maxTokenAge !== void 0) {
    const age = now - iat, max = validateInput("maxTokenAge option", typeof maxTokenAge == "number" ? maxTokenAge : secs(maxTokenAge));
    if (max < 0)
      throw new TypeError("Invalid maxTokenAge option input");
    if (age - tolerance > max)
      throw new JWTExpired('"iat" claim timestamp check failed (too far in the past)', claimsSet, "iat", checkFailed);
    if (age < -tolerance)
      throw new JWTClaimValidationFailed('"iat" claim timestamp check failed (it should be in the past)', claimsSet, "iat", checkFailed);
  }
  return claimsSet;
}

// node_modules/jose/dist/webapi/jwt/verify.js
async function jwtVerify(jwt, key, options) {
  const [verified, b64] = await verifyCompact(jwt, prepareVerify(options), key);
  if (!b64)
    throw new JWTInvalid("JWTs MUST NOT use unencoded payload");
  const payload = validateClaimsSet(verified.protectedHeader, verified.payload, options);
  return { ...verified, payload };
}

// node_modules/jose/dist/webapi/jwks/local.js
function isUsableJWK(jwk, entry, alg, kid) {
  const { kty, key_ops: keyOps, ext, kid: jwkKid, alg: jwkAlg, use, crv } = jwk;
  return (ext === void 0 || typeof ext == "boolean") && (keyOps === void 0 || Array.isArray(keyOps) && keyOps.every((operation, index) => typeof operation == "string" && keyOps.indexOf(operation) === index) && keyOps.includes("verify")) && entry.kty.includes(kty) && (kid === void 0 || typeof kid == "string" && kid === jwkKid) && (jwkAlg === void 0 ? kty !== "AKP" : alg === jwkAlg) && (use === void 0 || use === "sig") && (!entry.crv || crv === entry.crv);
}
async function importWithAlgCache(cache2, jwk, entry) {
  const cached = cache2.get(jwk) || cache2.set(jwk, {}).get(jwk), { alg } = entry;
  if (cached[alg] === void 0) {
    const pending = jwkToKey(entry, jwk, true).then((key) => {
      if (key.type !== "public")
        throw new JWKSInvalid("JSON Web Key Set members must be public keys");
      return cached[alg] = key, key;
    }).catch((error) => {
      throw cached[alg] === pending && delete cached[alg], error;
    });
    cached[alg] = pending;
  }
  return cached[alg];
}
function createLocalJWKSet(jwks) {
  let snapshot;
  try {
    snapshot = structuredClone(jwks);
  } catch (cause) {
    throw new JWKSInvalid("JSON Web Key Set malformed", { cause });
  }
  if (!isJwkSet(snapshot))
    throw new JWKSInvalid("JSON Web Key Set malformed");
  const metadata = snapshot.keys.map((jwk) => {
    const normalized = snapshotJwk(jwk);
    return Array.isArray(normalized.key_ops) && (normalized.key_ops = [...normalized.key_ops]), normalized;
  }), cached = /* @__PURE__ */ new WeakMap();
  return Object.defineProperty(async (protectedHeader, token) => {
    const { alg, kid } = { ...protectedHeader, ...token?.header }, entry = typeof alg == "string" ? JWS[alg] : void 0;
    if (!entry || entry.secret)
      throw new JOSENotSupported('Unsupported "alg" value for a JSON Web Key Set');
    const candidates2 = snapshot.keys.filter((_, index) => isUsableJWK(metadata[index], entry, alg, kid)), { 0: jwk, length } = candidates2;
    if (!length)
      throw new JWKSNoMatchingKey();
    if (length !== 1) {
      const error = new JWKSMultipleMatchingKeys();
      throw error[Symbol.asyncIterator] = async function* () {
        for (const jwk2 of candidates2)
          try {
            yield await importWithAlgCache(cached, jwk2, entry);
          } catch {
          }
      }, error;
    }
    return importWithAlgCache(cached, jwk, entry);
  }, "jwks", {
    value: () => structuredClone(snapshot)
  });
}

// node_modules/jose/dist/webapi/jwks/remote.js
function isCloudflareWorkers() {
  return typeof WebSocketPair < "u" || typeof navigator < "u" && navigator.userAgent === "Cloudflare-Workers" || typeof EdgeRuntime < "u" && EdgeRuntime === "vercel";
}
var USER_AGENT;
(typeof navigator > "u" || !navigator.userAgent?.startsWith?.("Mozilla/5.0 ")) && (USER_AGENT = "jose/v6.3.1");
var customFetch = /* @__PURE__ */ Symbol();
async function fetchJwks(url2, headers, signal, fetchImpl = fetch) {
  const response = await fetchImpl(url2, {
    method: "GET",
    signal,
    redirect: "manual",
    headers
  }).catch((err) => {
    throw err.name === "TimeoutError" ? new JWKSTimeout(void 0, { cause: err }) : err;
  });
  if (response.status !== 200)
    throw new JOSEError("Expected 200 OK from the JSON Web Key Set HTTP response");
  try {
    return await response.json();
  } catch (cause) {
    throw signal.aborted ? new JWKSTimeout(void 0, { cause }) : new JOSEError("Failed to parse the JSON Web Key Set HTTP response as JSON", { cause });
  }
}
var jwksCache = /* @__PURE__ */ Symbol();
function isFreshFor(timestamp, duration) {
  return Number.isFinite(timestamp) && Date.now() < timestamp + duration;
}
function validateDuration(value, fallback, option) {
  if (Number.isNaN(value))
    throw new TypeError(`"${option}" option must not be NaN`);
  if (typeof value == "number" && value < 0)
    throw new TypeError(`"${option}" option must not be negative`);
  return typeof value == "number" ? value : fallback;
}
function createRemoteJWKSet(url2, options) {
  if (!(url2 instanceof URL))
    throw new TypeError("url must be an instance of URL");
  const href = new URL(url2.href).href, opts = options ?? {}, timeoutOption = opts.timeoutDuration;
  if (typeof timeoutOption == "number" && (!Number.isInteger(timeoutOption) || timeoutOption < 0))
    throw new TypeError('"timeoutDuration" option must be a non-negative integer');
  const timeoutDuration = typeof timeoutOption == "number" ? timeoutOption : 5e3, cooldownDuration = validateDuration(opts.cooldownDuration, 3e4, "cooldownDuration"), cacheMaxAge = validateDuration(opts.cacheMaxAge, 6e5, "cacheMaxAge"), headers = new Headers(opts.headers);
  USER_AGENT && !headers.has("User-Agent") && headers.set("User-Agent", USER_AGENT), headers.has("accept") || headers.set("accept", "application/json, application/jwk-set+json");
  const fetchImpl = opts[customFetch], cache2 = opts[jwksCache];
  let jwksTimestamp, pendingFetch, reloadSequence = 0, appliedSequence = 0, local;
  if (cache2 && typeof cache2 == "object") {
    const { uat, jwks } = cache2;
    isFreshFor(uat, cacheMaxAge) && isJwkSet(jwks) && (jwksTimestamp = uat, local = createLocalJWKSet(jwks));
  }
  const reload = async () => {
    if (pendingFetch && isCloudflareWorkers() && (pendingFetch = void 0), !pendingFetch) {
      const sequence = ++reloadSequence, current = pendingFetch = fetchJwks(href, headers, AbortSignal.timeout(timeoutDuration), fetchImpl).then((json) => {
        const next = createLocalJWKSet(json);
        if (sequence <= appliedSequence)
          return;
        local = next;
        const updatedAt = Date.now();
        cache2 && (cache2.uat = updatedAt, cache2.jwks = json), jwksTimestamp = updatedAt, appliedSequence = sequence;
      }).finally(() => {
        pendingFetch === current && (pendingFetch = void 0);
      });
    }
    await pendingFetch;
  };
  return Object.defineProperties(async (protectedHeader, token) => {
    (!local || !isFreshFor(jwksTimestamp, cacheMaxAge)) && await reload();
    try {
      return await local(protectedHeader, token);
    } catch (err) {
      if (err instanceof JWKSNoMatchingKey && !isFreshFor(jwksTimestamp, cooldownDuration))
        return await reload(), local(protectedHeader, token);
      throw err;
    }
  }, {
    coolingDown: {
      get: () => isFreshFor(jwksTimestamp, cooldownDuration),
      enumerable: true
    },
    fresh: {
      get: () => isFreshFor(jwksTimestamp, cacheMaxAge),
      enumerable: true
    },
    reload: {
      value: reload,
      enumerable: true
    },
    reloading: {
      get: () => !!pendingFetch,
      enumerable: true
    },
    jwks: {
      value: () => local?.jwks(),
      enumerable: true
    }
  });
}

// src/github/app-url.ts
var tokenRoute = "/v1/token";
var rule = "must be the App's public address, starting with https://";
var appUrlSchema = url({ protocol: /^https?$/, error: rule }).transform((text2) => new URL(text2)).refine(
  ({ protocol, hostname }) => protocol === "https:" || ["127.0.0.1", "localhost"].includes(hostname),
  rule
).transform(({ origin, pathname }) => `${origin}${pathname}`.replace(/\/+$/, ""));

// src/app/token-trade.ts
var maxBodyBytes2 = 16384;
var jobPermissions = {
  actions: "read",
  checks: "write",
  contents: "write",
  issues: "write",
  metadata: "read",
  pull_requests: "write"
};
var bodySchema = object({ token: string() });
var claimsSchema = object({
  repository: string().regex(/^[\w.-]+\/[\w.-]+$/),
  repository_id: string().regex(/^\d+$/).transform(Number),
  event_name: string(),
  ref: string(),
  workflow_ref: string()
});
var Refusal = class extends Error {
  constructor(status, message2) {
    super(message2);
    this.status = status;
  }
  status;
};
function issuerOf(apiUrl) {
  const { hostname, origin } = new URL(apiUrl);
  if (hostname === "api.github.com") return "https://token.actions.githubusercontent.com";
  if (hostname.endsWith(".ghe.com")) return `https://token.actions.${hostname.replace(/^api\./, "")}`;
  return `${origin}/_services/token`;
}
function tokenTrade(probot, audience, isServed) {
  let keys;
  async function verify(token) {
    const issuer = issuerOf((await probot.auth()).request.endpoint.DEFAULTS.baseUrl);
    keys ??= createRemoteJWKSet(new URL(`${issuer}/.well-known/jwks`));
    const demands = { issuer, audience, algorithms: ["RS256"], requiredClaims: ["exp"], clockTolerance: 5 };
    const { payload } = await jwtVerify(token, keys, demands).catch((error) => {
      throw isAboutToken(error) ? new Refusal(401, `The OIDC token is not valid: ${error.message}.`) : error;
    });
    const claims = claimsSchema.safeParse(payload).data;
    if (!claims) throw new Refusal(401, "The OIDC token is not that of a job.");
    return claims;
  }
  async function trade(claims) {
    if (claims.event_name !== "workflow_dispatch")
      throw new Refusal(403, "Only a job that workflow_dispatch started gets a token.");
    const [owner = "", repo = ""] = claims.repository.split("/");
    const notServed = new Refusal(403, "The App does not serve this repository.");
    if (!await isServed(owner)) throw notServed;
    const { apps } = (await probot.auth()).rest;
    const found = await unless(
      [404],
      untilDone(() => apps.getRepoInstallation({ owner, repo, ...noBlindRetry }))
    );
    if (!found) throw notServed;
    const installed = { installation: found.data.id, repositoryId: claims.repository_id, owner, repo };
    const { api, at: at2, login } = await connectAsApp(probot, { ...installed, serverUrl: "" });
    const repository = (await unless([403, 404, 422], api.repos.get({ ...at2 })))?.data;
    if (repository?.id !== claims.repository_id) throw notServed;
    const ref = `refs/heads/${repository.default_branch}`;
    const path = `.github/workflows/${workflowFile}`;
    if (claims.ref !== ref || claims.workflow_ref !== `${claims.repository}/${path}@${ref}`)
      throw new Refusal(403, `Only ${path} on the default branch gets a token.`);
    return { ...await mintToken(probot, installed, jobPermissions), login };
  }
  return async (request, response) => {
    if (request.method !== "POST" || request.url !== tokenRoute) return false;
    const reply = (status, body2) => void response.writeHead(status, {
      "content-type": "application/json",
      "cache-control": "no-store",
      connection: "close"
    }).end(JSON.stringify(body2));
    try {
      reply(200, await trade(await verify(await tokenIn(request))));
    } catch (error) {
      probot.log.warn(`Gave no token: ${explain(error)}`);
      if (error instanceof Refusal) reply(error.status, { message: error.message });
      else reply(502, { message: "The App could not get a token from GitHub. Its log says why." });
    }
    return true;
  };
}
async function tokenIn(request) {
  if (!(Number(request.headers["content-length"]) <= maxBodyBytes2))
    throw new Refusal(413, `The body needs a Content-Length of at most ${maxBodyBytes2}.`);
  try {
    return bodySchema.parse(JSON.parse(await text(request))).token;
  } catch {
    throw new Refusal(400, 'The body must be {"token": "<the OIDC token>"}.');
  }
}
function isAboutToken(error) {
  const aboutKeys = [errors_exports.JOSEError.code, errors_exports.JWKSTimeout.code, errors_exports.JWKSInvalid.code];
  return error instanceof errors_exports.JOSEError && !aboutKeys.includes(error.code);
}

// src/app/app.ts
var originSchema = object({
  installation: object({ id: number() }),
  repository: object({
    id: number(),
    name: string(),
    html_url: url(),
    owner: object({ login: string() })
  })
}).transform(({ installation, repository }) => installedOn(installation.id, repository));
function vibeApp(probot, settings, addHandler) {
  const signal = interruption(() => new Interrupted("The App was stopped."));
  const repositories = new Repositories(probot);
  const choice = settings.runner;
  const runner = choice.kind === "actions" ? new ActionsRunner(repositories, { publicUrl: choice.publicUrl, log: probot.log, signal }) : new LocalRunner(probot, { ...settings, signal });
  if (choice.kind === "actions") addHandler(tokenTrade(probot, choice.publicUrl, isServed));
  keepWatch(probot, runner, signal, isServed);
  signal.addEventListener("abort", () => void runner.stopped().then(() => process.exit(0)));
  async function isServed(owner) {
    const { allowedOwners } = settings;
    const owners = allowedOwners.length > 0 ? allowedOwners : [(await identityOfApp(probot)).owner?.toLowerCase()];
    return owners.includes(owner.toLowerCase());
  }
  async function follow(hint, origin, delivery) {
    if (!await isServed(origin.owner))
      return probot.log.warn(
        `Ignored an event from ${origin.owner}. To serve it, add it to VIBE_ALLOWED_OWNERS.`
      );
    if (hint.kind === "look" && !hint.label) return runner.hint({ ...origin, issue: hint.number });
    const {
      github,
      settings: { label, required_check }
    } = await repositories.open(origin);
    if (hint.kind === "look") {
      if (label.toLowerCase() === hint.label?.toLowerCase()) runner.hint({ ...origin, issue: hint.number });
      return;
    }
    if (hint.kind === "unrelated") {
      if (required_check) await skipRequiredCheck(github, hint.commit);
      return;
    }
    const issue = await issueBehind(github, hint.number);
    if (!issue) return;
    await recordClick(github, hint.number, { ...hint.click, id: delivery });
    runner.hint({ ...origin, issue });
  }
  probot.on("push", ({ payload: { ref, repository } }) => {
    if (ref === `refs/heads/${repository.default_branch}`) repositories.forget(repository.id);
  });
  probot.onAny(({ id, name, payload }) => {
    const hint = hintOf(name, payload);
    const origin = hint && originSchema.safeParse(payload).data;
    if (origin) follow(hint, origin, id).catch((error) => probot.log.error(explain(error)));
  });
}

// src/app/settings.ts
import { homedir } from "node:os";
import { join as join4, resolve as resolve2 } from "node:path";
var variablesSchema = object({
  VIBE_RUNNER: _enum(["actions", "local"], 'must be "actions" or "local"').default("actions"),
  VIBE_PUBLIC_URL: appUrlSchema.optional(),
  // Without it Probot falls back on a secret that everyone knows.
  WEBHOOK_SECRET: string("must be set to the webhook secret in the App's settings on GitHub"),
  VIBE_ALLOWED_OWNERS: string().default(""),
  VIBE_DATA_DIR: string().optional(),
  VIBE_CONCURRENCY: coerce_exports.number("must be a whole number from 1").int().min(1).default(2)
});
function readSettings(env) {
  const parsed = variablesSchema.safeParse(
    Object.fromEntries(Object.entries(env).filter(([, value]) => value))
  );
  if (!parsed.success) {
    throw new UserError(
      parsed.error.issues.map(({ path, message: message2 }) => `${path.join(".")} ${message2}.`).join("\n")
    );
  }
  const { VIBE_DATA_DIR, VIBE_CONCURRENCY, VIBE_ALLOWED_OWNERS } = parsed.data;
  const dataDirectory = resolve2(VIBE_DATA_DIR ?? join4(env.HOME || homedir(), ".vibecrafted", "app"));
  const allowedOwners = VIBE_ALLOWED_OWNERS.toLowerCase().match(/[^\s,]+/g) ?? [];
  return { runner: runnerOf(parsed.data), env, dataDirectory, concurrency: VIBE_CONCURRENCY, allowedOwners };
}
function runnerOf({ VIBE_RUNNER, VIBE_PUBLIC_URL }) {
  if (VIBE_RUNNER === "local") return { kind: "local" };
  if (VIBE_PUBLIC_URL) return { kind: "actions", publicUrl: VIBE_PUBLIC_URL };
  throw new UserError(
    "VIBE_PUBLIC_URL must be set to the address at which jobs reach the App.",
    "Set it, or set VIBE_RUNNER=local to work on this host."
  );
}

// src/cli/app.ts
async function app(options) {
  if (options.project) process.chdir(options.project);
  const envFile = resolve3(".env");
  let ownListeners;
  await run(
    (probot, { addHandler }) => {
      vibeApp(probot, { ...readSettings(process.env), keeper }, addHandler);
      ownListeners = process.listeners("SIGINT");
    },
    { updateEnv: (variables) => saveVariables(envFile, variables) }
  );
  if (!ownListeners) {
    process.chdir(resolve3(dirname(keeper), ".."));
    return 0;
  }
  for (const listener of process.listeners("SIGINT"))
    if (!ownListeners.includes(listener)) process.off("SIGINT", listener);
  return 0;
}
function saveVariables(envFile, variables) {
  const lines = Object.entries(variables).map(
    ([name, value]) => `${name}=${String(value).replaceAll("\n", "\\n")}`
  );
  appendFileSync(envFile, `
${lines.join("\n")}
`, { mode: 384 });
  Object.assign(process.env, variables);
  return variables;
}
export {
  app
};
