import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  TaskContext,
  Writers,
  createIssueTask,
  refreshIssueTask
} from "./vibe-shared-github-context-addresses.mjs";
import {
  PushConflict,
  askPeople,
  bodyFormOf,
  fetchBranchHead,
  fitAnnotations,
  followBranch,
  ignoreNoticeOf,
  pullRequestBody,
  pushBranch,
  pushRecords,
  putPullRequest,
  qaAnnotations,
  qaLocator,
  ranOn,
  replayForTask,
  shownCommitOf,
  titleFor,
  verifierAnnotations
} from "./vibe-shared-github-branch-body-form.mjs";
import {
  verifyTask
} from "./vibe-shared-run-verify-task.mjs";
import {
  hostOptionsFor,
  putChecks
} from "./vibe-shared-github-options.mjs";
import "./vibe-shared-evidence-detect-unignored-tasks.mjs";
import {
  checkResultOf
} from "./vibe-shared-run-kinds-check-result.mjs";
import {
  answerThreads,
  changesAskedIn,
  commitHolding,
  createCheckTask,
  describeToAgents,
  documentObjectedTo,
  dropFixes,
  fetchChange,
  fetchCommit,
  fixCommand,
  isBuilt,
  isEmpty,
  moveTo,
  noTask,
  nothingBuilt,
  onlyPointsToThreads,
  pointsTo,
  putThreadReplies,
  readPull,
  recordCheck,
  refusalForFork,
  runCheck,
  sayWhat,
  sendBack,
  subjectOfPull,
  withRun
} from "./vibe-shared-github-commands-command.mjs";
import {
  buttons,
  commandBy,
  commandIn,
  commandOf,
  commentRequests,
  editComment,
  editsOf,
  goneIssue,
  hasComment,
  isEditedSince,
  isLikeTaskBranch,
  isMarked,
  isTransferred,
  isVibes,
  isVibesPull,
  issueNamedIn,
  labelRequests,
  mayHoldCommand,
  putComment,
  readComments,
  readIssue,
  recordClick,
  removeComment,
  runOptionsIn,
  statusKey,
  trustedComments,
  unreadableAdvice,
  unreadableAnswer,
  unreadableKind,
  unreadableText,
  visibleCharacters,
  visibleText
} from "./vibe-shared-github-intake-clicks.mjs";
import {
  branchNotices,
  factsOf,
  paragraphs,
  reasonOf,
  reportOf,
  stepTable,
  verdictLine,
  withReports
} from "./vibe-shared-github-branch-sign.mjs";
import {
  graphql
} from "./vibe-shared-github-api-graphql.mjs";
import "./vibe-shared-run-kinds-check-check-change.mjs";
import {
  progressLine
} from "./vibe-shared-run-host-progress.mjs";
import {
  headlineOf,
  titleOf,
  verificationOf,
  viewOf
} from "./vibe-shared-github-pages-verdict.mjs";
import {
  keeper,
  openHost
} from "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-process-run-command.mjs";
import {
  githubFile
} from "./vibe-shared-task-records-github-file.mjs";
import {
  PushRefused,
  Remote,
  cloneUrlOf,
  gitCredentials
} from "./vibe-shared-github-api-push-failure.mjs";
import {
  ciNotice,
  explain,
  isDefect,
  isRefusal,
  mayNotOpenPullRequests,
  openByHandNotice
} from "./vibe-shared-github-api-errors.mjs";
import {
  RefMoved,
  StateRef,
  emptyRefState,
  isPublished,
  isResumeDue,
  issueRefOf,
  noContents,
  pullRefOf,
  readStateAt,
  readStateByApi
} from "./vibe-shared-github-state-state-ref.mjs";
import {
  readGitHubSettings
} from "./vibe-shared-github-api-remote-config.mjs";
import {
  connect,
  httpStatusOf,
  ignoreStatus,
  noBlindRetry,
  require_lib,
  untilDone,
  workflowBot
} from "./vibe-shared-github-api-client.mjs";
import "./vibe-shared-task-ignore-file.mjs";
import {
  defaultConfig
} from "./vibe-shared-config-config.mjs";
import "./vibe-shared-cli-terminal.mjs";
import {
  answerGate,
  cancelIdle,
  requestFix
} from "./vibe-shared-run-answer-gate.mjs";
import {
  agentOfRole,
  amendTask,
  answerFromCode,
  applyRejection,
  askReviewer,
  changesOnBranch,
  checkBranch,
  commandFile,
  describeQuestions,
  describeRequest,
  fix,
  fixOrPause,
  issueKind,
  kindOf,
  mergeCommits,
  mergeIntoTask,
  openPipeline,
  pauseIfBroken,
  pipelineAgents,
  planKind,
  planText,
  poseRaised,
  renewedAllowance,
  runPlaceOf,
  runPlan,
  specText,
  storedPlan,
  storedRules,
  summaryOf,
  unattendedIssueRun,
  validationsWith,
  withAdoption,
  withBaseline
} from "./vibe-shared-checkout-reader-checkout.mjs";
import "./vibe-shared-checkout-worktrees.mjs";
import {
  withAgent
} from "./vibe-shared-config-agent-choice.mjs";
import {
  ownBaseline
} from "./vibe-shared-checkout-remove.mjs";
import "./vibe-shared-evidence-detect-ci-commands.mjs";
import "./vibe-shared-checkout-tracked-files.mjs";
import "./vibe-shared-evidence-detect-folder.mjs";
import {
  addRemark,
  awaitsAnswer,
  openQuestionsIn,
  readQuestions,
  updateQuestions
} from "./vibe-shared-task-records-questions-file.mjs";
import {
  editRequests,
  readRequests,
  updateRequests
} from "./vibe-shared-task-records-answer-file.mjs";
import {
  branchNameOf
} from "./vibe-shared-task-branch-name.mjs";
import "./vibe-shared-task-memory-lesson-ranking.mjs";
import {
  Cancelled,
  Interrupted,
  interruption,
  isPartialClone,
  newRecord,
  requireLastRun,
  resumeTimeAfter,
  supervise,
  superviseBetweenRuns
} from "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-process-keeper-files.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-task-records-summary-file.mjs";
import {
  tokensOf
} from "./vibe-shared-run-budget.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-text-gap.mjs";
import {
  emptyContext,
  readAttachments,
  reportedCost,
  writeAttachments
} from "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import {
  agentOf
} from "./vibe-shared-plan-file-cut-rules.mjs";
import "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import "./vibe-shared-verify-patterns-python-characters.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-verify-hard-stops-arguments.mjs";
import {
  ProviderOutage,
  agentNames,
  assertAgentReady,
  filesOfTree,
  readBlobs,
  resumeNotice
} from "./vibe-shared-files-untrusted-file.mjs";
import {
  createRedactor
} from "./vibe-shared-process-redact.mjs";
import "./vibe-shared-process-environment.mjs";
import {
  Pause
} from "./vibe-shared-task-run-context.mjs";
import {
  changeFile,
  checkKind
} from "./vibe-shared-plan-records-receipts.mjs";
import {
  branchFile,
  cutsFile,
  readBranchRecord,
  updateBranchRecord
} from "./vibe-shared-task-records-branch-file.mjs";
import "./vibe-shared-git-lfs.mjs";
import "./vibe-shared-git-origin.mjs";
import {
  buildTree,
  changedPaths,
  codeTree,
  stageText
} from "./vibe-shared-git-trees.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import {
  folderOf,
  renderQaReport
} from "./vibe-shared-task-directory.mjs";
import {
  knownEvent
} from "./vibe-shared-task-events-events.mjs";
import {
  actionStatusOf,
  adviceFor,
  awaitsAcceptance,
  commentCommands,
  isFinished,
  isRed,
  openConcernsOf,
  readNotes,
  renderEvidence,
  renderFinalCheck,
  renderVerifierResult,
  resumeTimeOf,
  stateOf,
  states,
  summariseFinalCheck,
  updateNotes,
  verifyFile
} from "./vibe-shared-files-lock.mjs";
import {
  kindNameOf,
  planSchema,
  specSchema,
  subtasksOf
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  blockText,
  codeBlock,
  inlineCode,
  inlineText,
  table
} from "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import {
  GitError,
  Repository,
  pLimit,
  runGit
} from "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import {
  clipMarkdown,
  clipText,
  coerce_exports,
  ownFile,
  parseJson
} from "./vibe-shared-files-files.mjs";
import {
  _enum,
  array,
  boolean,
  number,
  object,
  string,
  unknown,
  url
} from "./vibe-shared-config-phases.mjs";
import {
  printable
} from "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError,
  isUserError,
  messageOf
} from "./vibe-shared-errors.mjs";
import {
  __export,
  __toESM
} from "./vibe-shared-runtime.mjs";

// src/cli/app.ts
import { appendFileSync } from "node:fs";
import { dirname, resolve as resolve3 } from "node:path";
import { run } from "probot";

// src/github/pages/need.ts
function needOf({ state, branch }, obstacle) {
  if (obstacle) return "obstacle";
  if (state.name === "gate") return `gate-${state.gate}`;
  if (state.name === "ready") return branch.conflicts.length > 0 ? "conflict" : null;
  const isNews = !["new", "running", "answered", "interrupted"].includes(state.name);
  return isNews && states[state.name].status !== "cancelled" ? state.name : null;
}
function noticeKeyOf(need, handled) {
  const cause = handled.findLast((id) => !/^(?:comment|refused)-/.test(id)) ?? "start";
  return `notice ${need} ${cause.replace(/[^\w-]/g, "_")}`;
}

// src/github/pages/left-out.ts
var maxListed = 8;
var maxReferenceChars = 300;
var names = {
  comment: "A comment",
  issue: "An issue",
  attachment: "An attachment"
};
function commandFor(state) {
  const { moves } = states[state];
  if (moves.includes("fix")) return "/vibe fix";
  if (moves.includes("reject")) return "/vibe reject";
  return moves.includes("resume") || moves.includes("start") ? "/vibe run" : void 0;
}
function leftOutNotice(all, state) {
  if (all.length === 0) return void 0;
  const command = commandFor(state);
  const lines = all.slice(0, maxListed).map(({ kind, reference, reason, remedy }) => {
    const isShort = reference.length <= maxReferenceChars;
    const isAddress = /^https?:[^\s<>\\]+$/.test(reference);
    const name = !isShort ? names[kind] : isAddress ? `[${names[kind]}](<${reference}>)` : `${names[kind]}, ${inlineCode(reference)}`;
    const advice = remedy === "name" && isShort ? `To let it in, look at it and comment ${inlineCode(`${command} See ${reference}`)}` : `Put what matters of it after ${inlineCode(command ?? "")}`;
    return `- ${name}. ${inlineText(reason)}.${command ? ` ${advice}.` : ""}`;
  });
  const more = all.length > maxListed ? [`- And ${all.length - maxListed} more.`] : [];
  const later = command ? "" : " When the run has stopped, this comment says how to let it in.";
  return `**Left out of what the agents read.**${later}

${[...lines, ...more].join("\n")}`;
}

// src/github/pages/limits.ts
var maxBodyBytes = 65e3;

// src/github/pages/status-comment.ts
var phaseNames = {
  assess: "Assess",
  spec: "Spec",
  plan: "Plan",
  build: "Build",
  qa: "QA",
  fix: "Fix",
  merge: "Finish"
};
function statusCommentOf(view, { pullRequest, problem, notice }) {
  const link = pullRequest && `See #${pullRequest}.`;
  const isRunning2 = view.state.name === "running";
  const lead = problem ? ["\u274C **Failed.**", link] : [verdictLine(view), link, ...isRunning2 ? [] : factsOf(view)];
  const reason = problem ?? reasonOf(view);
  const isInConflict = !problem && view.state.name === "ready" && view.branch.conflicts.length > 0;
  const leftOut = leftOutNotice(view.leftOut ?? [], problem && isRunning2 ? "failed" : view.state.name);
  const room = maxBodyBytes - 4e3 - Buffer.byteLength(leftOut ?? "");
  return paragraphs(
    lead.filter(Boolean).join(" "),
    !problem && progressOf(view),
    reason && clipMarkdown(blockText(reason), room, "the run's log"),
    ...isRunning2 ? [] : branchNotices(view),
    !problem && view.resumeAt && resumeNotice(view.resumeAt),
    notice,
    leftOut,
    `**Next:** ${isInConflict ? "Comment `/vibe update`." : nextOnGitHub(problem ? "failed" : view.state.name, { hasPlan: !problem && view.plan !== void 0 })}`
  );
}
function nextOnGitHub(name, { hasPlan = false } = {}) {
  const replan = hasPlan ? "`/vibe replan <text>`" : void 0;
  const advice = adviceFor(states[name], "comment", { ...commentCommands, replan }) ?? "";
  if (name === "running") return `Nothing to do yet: this comment follows the work. ${advice}`;
  return name === "ready" ? `${advice} If none is needed, merge it.` : advice;
}
function closingCommentOf(how, pullRequest) {
  const subject = pullRequest ? `#${pullRequest}` : "The pull request";
  const restart = "On an open issue, `/vibe run` starts a new task.";
  if (how === "deleted")
    return paragraphs(
      `\u{1F6AB} **Closed.** ${subject} was not merged, and its branch or base was deleted. The work is kept.`,
      "**Next:** `/vibe run` puts it in a new pull request. `/vibe cancel` drops it."
    );
  return how === "merged" ? paragraphs(`\u{1F389} **Merged.** ${subject} is in.`, `**Next:** Nothing: this task has ended. ${restart}`) : paragraphs(
    `\u{1F6AB} **Closed.** ${subject} was not merged.`,
    `**Next:** Reopen it to go on with this task. ${restart}`
  );
}
function progressOf({ state, run: run2 }) {
  if (state.name !== "running") return void 0;
  const phases = run2?.profile?.phases.filter((phase) => phase !== "fix" || phase === state.phase) ?? [];
  const now = phases.indexOf(state.phase);
  return phases.map(
    (phase, index) => index === now ? `**${phaseNames[phase]}**` : `${index < now ? "\u2713 " : ""}${phaseNames[phase]}`
  ).join(" \u2192 ");
}

// src/github/commands/each/approve.ts
var nothingWaits = "Nothing is waiting for an approval.";
var changedSince = "The pull request has changed since that version was shown. Look at it again, then approve.";
var approveCommand = {
  name: "approve",
  help: { summary: "Approves what is waiting at a gate, or accepts the concerns" },
  decide(request, intent, { view, head, areDocumentsEdited }) {
    if (!view) return noTask;
    if (intent.approval || intent.feedback) return nothingWaits;
    if (!states[view.state.name].moves.includes("approve"))
      return `${nothingWaits} ${headlineOf(view)}. ${nextOnGitHub(view.state.name)}`;
    if (areDocumentsEdited || request.head && request.head !== head) return changedSince;
    return { approval: request, ...withRun(intent) };
  },
  onPullRequest: {
    summary: "Accepts the concerns of the code as it is now",
    refusal({ at, head }, { pull, check, isJudgedElsewhere }) {
      if (head && head !== pull.head) return changedSince;
      if (check)
        return openConcernsOf(check).length > 0 ? void 0 : `${nothingWaits} ${inlineText(summariseFinalCheck(check))}.`;
      if (!isJudgedElsewhere)
        return "The latest commit had no result when you approved. Wait for one, or comment `/vibe verify`, and then approve.";
      return pull.pushedAt >= at ? changedSince : void 0;
    },
    async work([{ actor }], work2) {
      await work2.accept(actor);
      const { isFromFork: isFromFork2, isDependabots, head } = work2.pull;
      if (!work2.currentCheck && (isFromFork2 || isDependabots))
        return `${inlineCode(actor)} has accepted the concerns of ${head}. Re-run the job that checked it.`;
      await work2.check();
      return void 0;
    }
  }
};

// src/run/ask-about-code.ts
async function askAboutCode(asked, about, host) {
  const { project, store, config } = host;
  const { title, description, commit, baseBranch } = asked;
  const task = store.create({ title, description, kind: "question" });
  const branch = branchNameOf(task);
  const record = newRecord(task, { current_phase: "spec", profile: null });
  const costs = [];
  const onEvent = (envelope, source) => {
    const event = knownEvent(envelope);
    if (event?.type === "agent_started" || event?.type === "agent_finished" || event?.type === "cost_reported")
      costs.push(event);
    host.onEvent?.(envelope, source);
  };
  const spent = () => ({
    tokens: tokensOf(task.readRun() ?? record),
    usd: reportedCost(task, record.run_id)
  });
  try {
    assertAgentReady(agentOfRole("answerer", config), host, project.root);
    task.writeRun(record);
    if (about) updateQuestions(task, readQuestions(about));
    if (about) writeAttachments(task, emptyContext, readAttachments(about));
    await project.setBranch(branch, commit);
    await project.git(["config", `branch.${branch}.vibebase`, baseBranch]);
    const { text: text2 } = await amendTask(
      task,
      { ...host, onEvent },
      async (pipeline) => answerFromCode(pipeline, {
        ...about && materialOf(about),
        changes: await project.isAncestor(commit, baseBranch) ? void 0 : await changesOnBranch(pipeline),
        prior_context: asked.earlier,
        question: asked.question
      })
    );
    return { text: text2, ...spent() };
  } catch (error) {
    if (!isUserError(error)) throw error;
    const words = task.clean(messageOf(error));
    const isAnswer = error instanceof Pause && error.state === "questions";
    return isAnswer ? { text: words, ...spent() } : { problem: words, ...spent() };
  } finally {
    store.remove(task);
    if (about?.readRun() && costs.length > 0)
      await superviseBetweenRuns(about, { ...host, onEvent: void 0 }, async ({ context }) => {
        for (const event of costs) context.emit(event);
      });
  }
}
function materialOf(task) {
  const { kind, state, run: run2, check, qa } = viewOf(task);
  return {
    spec: specText(task),
    plan: planText(task),
    verification: check && renderFinalCheck(check),
    qa_report: qa && renderQaReport(qa),
    progress: kind === "check" ? void 0 : `${states[state.name].headline}. ${run2?.last_error ?? ""}`
  };
}

// src/github/intake/request.ts
function asksForChanges({ kind }) {
  return kind === "fix" || kind === "reject" || kind === "replan";
}

// src/github/intake/reviews/reviews.ts
async function readReviews({ api, at }, number2) {
  const pull = { ...at, pull_number: number2, per_page: 100 };
  const all = await api.paginate(api.pulls.listReviews, pull);
  const pending = new Set(all.flatMap(({ id, state }) => state === "PENDING" ? id : []));
  const comments = all.length > 0 ? await api.paginate(api.pulls.listReviewComments, pull) : [];
  return {
    number: number2,
    reviews: all.filter(({ id }) => !pending.has(id)),
    comments: comments.filter((comment) => !pending.has(comment.pull_request_review_id)).sort((a, b) => a.id - b.id)
  };
}
async function reviewRequests({ number: number2, reviews, comments }, rules) {
  const { writers, isNew } = rules;
  const requests = [];
  for (const review of reviews) {
    const actor = review.user?.login ?? "";
    const common = { actor, at: review.submitted_at ?? "", thread: number2 };
    const [id, commandId] = [`review-${review.id}`, `review-command-${review.id}`];
    const isChangeRequest = rules.takesChangeRequests && review.state === "CHANGES_REQUESTED";
    if (!isNew(id) && !isNew(commandId)) continue;
    const command = review.state === "DISMISSED" ? void 0 : await commandBy(review, writers, true);
    if (command && asksForChanges(command)) {
      const text2 = withoutCommand(visibleText(review.body), command.kind);
      requests.push({ ...common, id, kind: command.kind, text: text2 });
      continue;
    }
    if (isChangeRequest && isNew(id)) {
      if (await writers.wrote(review))
        requests.push({ ...common, id, kind: "fix", text: visibleText(review.body) });
      else if (await writers.excludes(actor)) requests.push({ ...common, id, kind: "", text: "" });
    }
    if (command) requests.push({ ...common, ...command, id: commandId });
  }
  for (const comment of comments) {
    const id = `review-comment-${comment.id}`;
    const command = isNew(id) && await commandBy(comment, writers, true);
    if (!command) continue;
    const submitted = reviews.find((review) => review.id === comment.pull_request_review_id)?.submitted_at;
    requests.push({
      ...command,
      id,
      actor: comment.user?.login ?? "",
      at: submitted ?? comment.created_at,
      thread: number2,
      comment: comment.id,
      reviewThread: comment.in_reply_to_id ?? comment.id
    });
  }
  return requests.filter(({ id }) => isNew(id));
}
function withoutCommand(text2, kind) {
  return text2.replace(new RegExp(`^ {0,3}/vibe[^\\S\\n]+${kind}\\b[.,:;!]*[^\\S\\n]*`, "im"), "").trim();
}

// src/github/issue/choices.ts
async function refusedChoices(context, { requests, pull }, head) {
  const refused = /* @__PURE__ */ new Map();
  for (const { id, kind, text: text2 } of requests) {
    const options = kind === "run" && runOptionsIn(text2);
    const problem = options && typeof options !== "string" && await problemWith(options.choices, context, pull ? head : null);
    if (problem) refused.set(id, problem);
  }
  return refused;
}
async function problemWith({ agent, base }, { host, remote }, pullHead) {
  const agents = agentNames(host.config);
  if (agent && !agents.includes(agent))
    return `There is no agent ${inlineCode(agent)}. Choose one of ${agents.map((name) => inlineCode(name)).join(", ")}.`;
  if (!base) return void 0;
  const ref = `refs/heads/${base}`;
  const { project } = host;
  const tip = await project.ask(["check-ref-format", ref]) !== void 0 && await fetchBranchHead(project, remote, base);
  if (!tip) return `There is no branch ${inlineCode(base)}.`;
  if (!pullHead || !await project.commitOf(pullHead)) return void 0;
  const shared = await project.mergeBase(tip, pullHead).catch((error) => {
    if (!isUserError(error)) throw error;
  });
  if (!shared) return `${inlineCode(base)} has no history in common with the pull request.`;
  return shared === pullHead ? `${inlineCode(base)} holds all of the pull request already.` : void 0;
}
async function recordChoices(task, { agent, model, base }, { pull }, { options: { github }, host }) {
  if (agent || model)
    updateRequests(task, { choices: agent ? { agent, model } : { ...readRequests(task).choices, model } });
  if (!base || !pull || pull.base === base) return base;
  const moved = await ignoreStatus(
    [422],
    github.api.pulls.update({ ...github.at, pull_number: pull.number, base })
  );
  if (!moved) host.warn(`GitHub refused to move the pull request to ${base}, so it stays on ${pull.base}.`);
  return moved && base;
}
function configFor(task, config) {
  return withAgent(config, readRequests(task).choices);
}

// src/github/pages/citations.ts
var token = /\\.|(?:(?:https?|ftp):\/\/|www\.)\S*|(?<ticks>`+)(?!`)(?<code>.*?[^`])\k<ticks>(?!`)|(?<![^\s(*])(?<bare>(?:[\w./-]|\\_){1,300}(?::|#L)\d+(?:-L?\d+)?)(?![\w-])/gi;
var place = /^(?:\.\/)?(?<path>.+?)(?:(?::|#L)(?<start>\d+)(?:[-–]L?(?<end>\d+)|:\d+)?)?$/;
var maxCitationLength = 400;
var rendered = /\.(?:md|markdown|mdown|mdx|rst|adoc|asciidoc|org|textile|rdoc|pod|csv|tsv|svg|ipynb)$/i;
function citationsIn(markdown) {
  const citations = [];
  replaceCitations(markdown, (citation) => void citations.push(citation));
  return citations;
}
function linkCitations(markdown, { url: url2, commit, lineCounts }) {
  return replaceCitations(markdown, ({ path, start, end = start }) => {
    const count = lineCounts.get(path);
    if (count === void 0) return void 0;
    const file = `${url2}/blob/${commit}/${path.split("/").map(encodeSegment).join("/")}`;
    if (start === void 0 || end === void 0) return file;
    if (start < 1 || end < start || end > count) return void 0;
    return `${file}${rendered.test(path) ? "?plain=1" : ""}#L${start}${end > start ? `-L${end}` : ""}`;
  });
}
function encodeSegment(name) {
  return encodeURIComponent(name).replace(/[()]/g, (bracket) => bracket === "(" ? "%28" : "%29");
}
function replaceCitations(markdown, addressOf) {
  let fence = "";
  const lines = markdown.split("\n").map((line) => {
    const wasFenced = fence !== "";
    if (!wasFenced) fence = /^(`{3,})[^`]*$/.exec(line)?.[1] ?? "";
    else if (line === fence) fence = "";
    return wasFenced || fence ? line : replaceInLine(line, addressOf);
  });
  return lines.join("\n");
}
function replaceInLine(line, addressOf) {
  let [result, position] = ["", 0];
  for (const { 0: text2, index, groups = {} } of line.matchAll(token)) {
    const cited = groups.code ?? groups.bare?.replaceAll("\\", "") ?? "";
    const { path, start, end } = cited.length <= maxCitationLength && place.exec(cited)?.groups || {};
    const address = path && addressOf({ path, start: numberIn(start), end: numberIn(end) });
    if (!address) continue;
    const gap = line[index - 1] === "!" ? " " : "";
    result += `${line.slice(position, index)}${gap}[${groups.bare ? `\`${cited}\`` : text2}](${address})`;
    position = index + text2.length;
  }
  return result + line.slice(position);
}
function numberIn(digits) {
  return digits === void 0 ? void 0 : Number(digits);
}

// src/github/publish/shown-answer.ts
var maxTextBytes = 24e3;
var maxCitedFiles = 100;
async function shownAnswerOf({ text: text2, commit, tokens, usd }, { github, project }) {
  const markdown = blockText(clipText(text2, maxTextBytes, "\n\n(Cut short here.)"));
  const files = await filesOfTree(project, commit);
  const cited = [...new Set(citationsIn(markdown).map(({ path }) => path))].filter((path) => files.has(path)).slice(0, maxCitedFiles);
  const blobOf = (path) => files.get(path)?.blob ?? "";
  const blobs = await readBlobs(project, cited.map(blobOf));
  const lineCounts = new Map(cited.map((path) => [path, linesIn(blobs.get(blobOf(path)))]));
  const linked = linkCitations(markdown, { url: github.url, commit, lineCounts });
  const footer = [
    `Read at ${commit}`,
    tokens > 0 && `${tokens.toLocaleString("en-US")} tokens`,
    usd !== void 0 && `$${usd.toFixed(2)}`
  ];
  const fits = Buffer.byteLength(linked) < maxBodyBytes - 2e3;
  return paragraphs(fits ? linked : markdown, footer.filter(Boolean).join(" \xB7 "));
}
function linesIn(blob) {
  if (!blob?.length || blob.includes(0)) return 0;
  return blob.toString("latin1").replace(/\n$/, "").split("\n").length;
}

// src/github/commands/each/ask.ts
var sayWhat2 = "Say what you want to know: `/vibe ask <text>`.";
var summary = "Answers a question about the code, and changes nothing";
var askCommand = {
  name: "ask",
  help: { argument: "<text>", summary },
  decide: ({ text: text2 }) => text2 === "" ? sayWhat2 : "Ask that on an issue, or on its pull request.",
  async aside(request, { options, task, subject, earlierReplies, ...given }) {
    const host = task ? { ...given.host, config: configFor(task, given.host.config) } : given.host;
    const about = await subject(request);
    await options.provision?.([agentOfRole("answerer", host.config)], host);
    const question = `${request.actor} asks${await placeOf(request, options.github)}:

${request.text}`;
    const earlier = earlierReplies.map((reply) => `Vibe replied earlier:

${reply}`).join("\n\n");
    const result = await askAboutCode({ ...about, question, earlier }, task, host);
    if ("problem" in result) throw new UserError(result.problem);
    return shownAnswerOf({ ...result, commit: about.commit }, { ...options, project: host.project });
  },
  onPullRequest: {
    summary,
    refusal({ text: text2 }, { pull }) {
      if (pull.isFromFork) return "This pull request is from a fork, and no agent is let into a fork's code.";
      return text2 === "" ? sayWhat2 : void 0;
    }
  }
};
async function placeOf({ thread, reviewThread }, github) {
  if (!thread || !reviewThread) return "";
  const first = (await readReviews(github, thread)).comments.find(({ id }) => id === reviewThread);
  if (!first) return "";
  const place2 = [first.path, first.line ?? first.original_line].filter(Boolean).join(":");
  return ` in a review of ${place2}, at the end of this hunk

${codeBlock(first.diff_hunk, "diff")}

The question`;
}

// src/github/commands/each/cancel.ts
var cancelCommand = {
  name: "cancel",
  help: { summary: "Stops the task" },
  decide(_request, { todo }, { view }) {
    const left = todo.filter((name) => name === "verify");
    if (todo.includes("run") || view && states[view.state.name].run !== "finished")
      return { todo: left, cancel: true, ci: [] };
    if (left.length < todo.length) return { todo: left };
    return "Nothing is running, and Vibe starts nothing more unless it is asked.";
  },
  onPullRequest: {
    summary: "Stops a check, a review or a fix",
    refusal: () => void 0,
    // Whoever held the lease has stopped for this request already.
    work: async ([{ actor }]) => `Nothing is running now, as ${inlineCode(actor)} asked.`
  }
};

// src/github/commands/each/reject.ts
var rejectCommand = {
  ...fixCommand,
  name: "reject",
  help: { argument: "<reason>", summary: "Sends that back, with your reason" },
  onPullRequest: void 0
};

// src/github/commands/each/replan.ts
var replanCommand = {
  name: "replan",
  help: { argument: "<text>", summary: "Plans again, verifiers too, and keeps the work that still fits" },
  decide(request, intent, { view }) {
    if (!view) return noTask;
    if (isEmpty(request)) return sayWhat(request);
    if (!view.plan)
      return "There is no plan yet. Say what you want in a comment on the issue, and go on with `/vibe run`.";
    return sendBack(request, documentObjectedTo(request) ?? "plan", intent);
  }
};

// src/github/commands/each/review.ts
var reviewCommand = {
  name: "review",
  help: { summary: "On a pull request that Vibe did not write: has QA review it" },
  decide: () => "QA reviews a task's change by itself. `/vibe review` is for pull requests that Vibe did not write.",
  onPullRequest: {
    summary: "Has QA review it against its description and linked issue",
    refusal: refusalForFork,
    async work([request], work2) {
      await describeToAgents(work2, request);
      const { report } = await work2.withAgents(
        (pipeline, check) => askReviewer(pipeline, check, work2.task.readQaReports().length + 1)
      );
      return `**QA:** ${blockText(work2.task.clean(report.summary))}`;
    }
  }
};

// src/run/kinds/plan/steer-plan.ts
function steeredPlanRun(task) {
  const hasCutsLeft = !isOnBranch(task);
  const needsFixer = !hasCutsLeft || requireLastRun(task).rejection !== null;
  return {
    agents: (config) => [
      .../* @__PURE__ */ new Set([
        ...hasCutsLeft ? storedRules(task).cuts.map((cut) => agentOf(cut, config)) : [],
        ...needsFixer ? pipelineAgents(config) : []
      ])
    ],
    async execute(_task, host) {
      if (hasCutsLeft) {
        const command = task.read(commandFile)?.command ?? "vibe dispatch <the plan's file>";
        const options = { command, refire: true, finalCheck: true, integratorInPlace: false };
        const { result } = await runPlan(storedPlan(task), task, options, host);
        if (!needsFixer || !isOnBranch(task)) return result;
      }
      return summaryOf(task, await workOnBranch(task, host));
    }
  };
}
function isOnBranch(task) {
  const { combined, is_built } = task.read(commandFile) ?? {};
  return is_built === true || combined !== void 0 && viewOf(task).steps.every(({ status }) => status === "done");
}
async function workOnBranch(task, host) {
  const { verifiers } = await planKind.finalCheck(task, host);
  const stored = task.read(commandFile);
  if (stored) task.write(commandFile, { ...stored, is_built: true });
  return supervise(task, host, {
    begin: () => requireLastRun(task),
    async work(run2) {
      run2.useConfig(underPlan(run2.context.config, task));
      const opened = { ...await openPipeline(run2, host, false), verifiers };
      return withAdoption(
        opened,
        async () => fixAndCheck(
          // A plan that has verifiers has said what to run, so no command is detected for it.
          verifiers.length > 0 ? { ...opened, baseline: await ownBaseline(await runPlaceOf(opened), run2.context) } : await withBaseline(opened)
        )
      );
    }
  });
}
function underPlan(config, task) {
  const added = storedRules(task).execution?.protected_paths ?? [];
  const protected_paths = [
    ...config.security.protected_paths,
    ...added.filter((path) => !path.startsWith("!"))
  ];
  return { ...config, security: { ...config.security, protected_paths } };
}
async function fixAndCheck(pipeline) {
  const { run: run2 } = pipeline;
  const allowance = renewedAllowance(run2.from, run2.record);
  if (allowance) updateNotes(run2.task, allowance);
  applyRejection(run2);
  let check;
  for (; ; ) {
    run2.context.signal.throwIfAborted();
    const phase = run2.record.current_phase === "fix" ? "fix" : "merge";
    run2.startPhase(phase);
    let result;
    if (phase === "fix") {
      const outcome = await fix(pipeline, { reviews: 0, check });
      result = { ...outcome, next: outcome.ending ? "fix" : "merge" };
    } else {
      check = await checkBranch(pipeline, check);
      pauseIfBroken(check);
      const outcome = isRed(check) ? afterRed(run2, check) : await afterGreen(pipeline, check);
      const validations = validationsWith(run2.record.validations, check);
      result = { ...outcome, changes: { validations, ...outcome.changes } };
    }
    await run2.finishPhase(phase, result);
    if (result.ending) return result.ending;
  }
}
function afterRed({ task, record, context }, check) {
  const maxFixAttempts = context.config.pipeline.max_validation_fix_attempts;
  return fixOrPause({ check, record, notes: readNotes(task), maxFixAttempts });
}
async function afterGreen({ project, branch }, check) {
  const changed = await changedPaths(project, (await branch.base()).commit, await branch.tip());
  const ending = { state: changed.length > 0 ? "ready" : "done" };
  return { success: true, summary: `${summariseFinalCheck(check)}.`, ending };
}

// src/github/commands/each/run.ts
var runSlashCommand = {
  name: "run",
  help: { summary: "Starts the task, or resumes it. Takes `--agent`, `--model` and `--base`" },
  pushes: true,
  decide({ id, text: text2 }, intent, { view, isIssueOpen, isPublished: isPublished2, refusedChoices: refusedChoices2 }) {
    if (!isIssueOpen) return "The issue is closed. Reopen it first.";
    const options = refusedChoices2?.get(id) ?? runOptionsIn(text2);
    if (typeof options === "string") return `${options} Nothing was started.`;
    const hasChoices = Object.keys(options.choices).length > 0;
    if (view?.state.name === "ready" && isPublished2 && !intent.todo.includes("run") && !hasChoices)
      return "The change is ready. To ask for more: `/vibe fix <text>`.";
    return { ...withRun(intent), ...hasChoices && { choices: { ...intent.choices, ...options.choices } } };
  },
  async work({ task, execute }) {
    if (isFinished(stateOf(task))) return;
    await execute(kindNameOf(task) === "plan" ? steeredPlanRun(task) : unattendedIssueRun);
  }
};

// src/github/commands/each/update.ts
var updateCommand = {
  name: "update",
  help: { summary: "Merges the base branch, and verifies again" },
  pushes: true,
  decide(_request, { todo }, { view }) {
    if (!view) return noTask;
    return view.task.branch ? { todo: [...todo, "update"] } : nothingBuilt;
  },
  async prepare({ host: { project }, baseBranch, amend }) {
    const latest = await project.git(["rev-parse", `refs/heads/${baseBranch}`]);
    await amend((pipeline) => mergeIntoTask(pipeline, latest, baseBranch));
  },
  reply: ({ head, hasCodeChanged }) => hasCodeChanged ? `Merged the base branch, in ${head}.` : "The base branch brought no change."
};

// src/github/commands/each/verify.ts
var verifyCommand = {
  name: "verify",
  help: { summary: "Runs the final check again" },
  decide(_request, { todo }, { view }) {
    if (!view) return noTask;
    return isBuilt(view) ? { todo: [...todo, "verify"] } : nothingBuilt;
  },
  async work({ task, host, mergePushes }) {
    await mergePushes();
    await verifyTask(task, host);
  },
  onPullRequest: {
    summary: "Compares the pull request with its base",
    refusal: refusalForFork,
    work: async (_requests, pull) => void await pull.check({ again: true })
  }
};

// src/github/commands/table.ts
var commands = [
  runSlashCommand,
  approveCommand,
  rejectCommand,
  fixCommand,
  replanCommand,
  askCommand,
  updateCommand,
  verifyCommand,
  reviewCommand,
  cancelCommand
];
function commandNamed(name) {
  return commands.find((command) => command.name === name);
}
function helpWith(summaryOf2) {
  const rows = commands.flatMap((command) => {
    const usage = inlineCode(["/vibe", command.name, command.help.argument].join(" ").trim());
    const summary2 = summaryOf2(command);
    return summary2 ? [[usage, summary2]] : [];
  });
  return table(["Command", "What it does"], rows);
}
var helpText = helpWith(({ help }) => help.summary);
var pullHelpText = helpWith(({ onPullRequest }) => onPullRequest?.summary);
function isUnderstood({ kind, isAutomatic }) {
  return isAutomatic === true || kind === "help" || commandNamed(kind) !== void 0;
}

// src/github/commands/replies.ts
var maxAnswerBytes = 8e3;
var earlyApproval = "That approval came while Vibe was working, so it is not for the version that is here now.";
async function react({ api, at }, { comment, reviewThread }, content) {
  const create = reviewThread ? api.reactions.createForPullRequestReviewComment : api.reactions.createForIssueComment;
  if (comment) await ignoreStatus([403, 404], create({ ...at, comment_id: comment, content }));
}
async function answer(github, { id, thread, reviewThread }, text2, maxBytes = maxAnswerBytes) {
  if (!thread) return;
  const body2 = clipMarkdown(text2, maxBytes, "the task's `reports/`");
  const key = `answer ${id.replace(/[^\w-]/g, "_")}`;
  if (reviewThread && await putThreadReplies(github, thread, [{ thread: reviewThread, key, body: body2 }])) return;
  await ignoreStatus([403, 404, 410], putComment(github, { issue: thread, key, body: body2, knownId: null }));
}
async function answerAtOnce(github, request, text2) {
  await react(github, request, request.kind === "help" ? "eyes" : "confused");
  await answer(github, request, text2);
}
function replyTo(kind, view, done, problem) {
  if (problem) return paragraphs("\u274C **That did not work.**", blockText(problem));
  return paragraphs(
    commandNamed(kind)?.reply?.(done),
    [verdictLine(view), verificationOf(view)?.title.concat(".")].filter(Boolean).join(" "),
    view.run?.last_error && blockText(view.run.last_error),
    view.resumeAt && resumeNotice(view.resumeAt),
    view.state.name !== "ready" && needOf(view, false) && `**Next:** ${nextOnGitHub(view.state.name)}`
  );
}

// src/github/commands/screen.ts
async function screenCommand(github, command) {
  const { pullRequest } = command;
  const id = "comment" in command ? `comment-${command.comment}` : command.review.id;
  const { issue, planRef, isVibes: isVibes2, isOpen, headBranch } = await readPull(github, pullRequest);
  if (planRef) return { number: pullRequest };
  const state = issue ? await readStateByApi(github, issue) : emptyRefState;
  const isTasks = state.pull_request === pullRequest || isOpen && state.branch === headBranch;
  if (issue && isTasks) return { number: issue };
  if (state.handled.includes(id)) return void 0;
  const writers = new Writers(github, (await readGitHubSettings(github)).allowed_bots);
  const requests = "comment" in command ? await commentRequests(github, pullRequest, writers, (other) => other === id) : [{ id, kind: "", actor: command.review.author, text: "", at: "", thread: pullRequest }];
  const request = requests.find((other) => other.id === id);
  if (!request || !await writers.has(request.actor)) return void 0;
  if (!isVibes2 && isOpen) return { number: pullRequest, isPullRequest: true };
  const withoutIssue = isVibes2 ? withoutPlan(isOpen) : "This pull request is closed. Reopen it, and ask again.";
  await answerAtOnce(
    github,
    request,
    issue ? `This pull request's task has ended. To start a new one, comment \`/vibe run\` on #${issue}.` : withoutIssue
  );
  return void 0;
}
function withoutPlan(isOpen) {
  const cause = isOpen ? "Vibe has not kept this pull request's plan, as when an earlier release opened it. So it takes no command here, and checks no push." : "This pull request is closed, and its plan has ended.";
  return `${cause} Run the plan's workflow again for a new pull request that takes commands.`;
}

// src/github/intake/hint.ts
var sha = string().regex(/^[0-9a-f]+$/);
var repository = object({ full_name: string() }).nullish();
var body = string().nullish();
var user = object({ login: string() }).nullish();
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
  comment: object({ id: number(), body, user }),
  review: object({ id: number().optional(), state: string(), body, user }),
  pull_request: object({
    number: number(),
    body,
    user: object({ type: string() }).nullish(),
    head: object({ sha, ref: string(), repo: repository }),
    base: object({ repo: repository }).optional()
  }),
  changes: object({ base: unknown().optional() }),
  merge_group: object({ head_sha: sha, head_ref: string(), base_sha: sha }),
  requested_action: object({ identifier: string() }),
  check_run: suite.extend({
    name: body,
    check_suite: object({ head_branch: string().nullish() }).optional()
  }),
  check_suite: suite,
  workflow_run: suite.extend({
    event: body,
    repository,
    head_repository: repository,
    actor: object({ login: string() }).nullish()
  })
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
      if (action === "deleted" || !hasCommand(event.comment?.body)) return void 0;
      if (!issue?.pull_request || !event.comment) return look(issue?.number);
      return commandOn(issue, { pullRequest: issue.number, comment: event.comment.id });
    }
    case "pull_request_review":
      return pull && event.review && action === "submitted" ? hintOfReview(pull, event.review) : void 0;
    case "pull_request_review_comment": {
      const { comment } = event;
      return pull && comment && action === "created" && hasCommand(comment.body) ? commandInReview(pull, `review-comment-${comment.id}`, comment.user?.login) : void 0;
    }
    case "pull_request":
    case "pull_request_target":
      if (!pull) return void 0;
      if (isFromFork(pull) || !isVibesPull(pull)) {
        const hint = action === "closed" ? { kind: "closed", number: pull.number } : changeIn(name, payload);
        return hint && unlessTasks(pull, hint);
      }
      return ["closed", "reopened", "synchronize"].includes(action) ? lookAtOwn(pull) : void 0;
    case "merge_group":
      return changeIn(name, payload);
    default:
      return hintOfCheck(event) ?? hintOfReadOnlyRun(event);
  }
}
function hasCommand(text2) {
  return Boolean(text2 && !text2.startsWith("<!-- vibe:") && commandIn(text2));
}
function commandOn({ body: body2 }, command) {
  const number2 = issueNamedIn(body2);
  return number2 ? { kind: "look", number: number2, command } : { kind: "command", command };
}
function commandInReview(pull, id, author = "") {
  return commandOn(pull, { pullRequest: pull.number, review: { id, author } });
}
function hintOfReview(pull, review) {
  const state = review.state.toLowerCase();
  if (hasCommand(review.body) || state === "changes_requested" && isPlans(pull))
    return commandInReview(pull, `review-${review.id}`, review.user?.login);
  return state === "changes_requested" || state === "commented" ? lookAtOwn(pull) : void 0;
}
function lookAtOwn(pull) {
  const number2 = isPlans(pull) ? pull.number : issueNamedIn(pull.body);
  return number2 ? { kind: "look", number: number2 } : unlessTasks(pull, void 0);
}
function isPlans(pull) {
  return !isFromFork(pull) && isMarked(pull.body) && !issueNamedIn(pull.body);
}
function unlessTasks(pull, otherwise) {
  const mayBeTasks = !isFromFork(pull) && !isMarked(pull.body) && isLikeTaskBranch(pull.head.ref);
  return mayBeTasks ? { kind: "unmarked", number: pull.number, otherwise } : otherwise;
}
function changeIn(name, payload) {
  const {
    action = "",
    changes,
    merge_group: group,
    pull_request: pull
  } = eventSchema.safeParse(payload).data ?? {};
  if (name === "merge_group") {
    const queued = group && action === "checks_requested" && queuedIn(group.head_ref, group.head_sha);
    return queued ? { ...queued, kind: "queued", base: { ...queued.base, commit: group.base_sha } } : void 0;
  }
  const isEdit = action === "edited" && (changes?.base !== void 0 || pull && name === "pull_request" && isFromFork(pull));
  const isNew = ["opened", "reopened", "synchronize"].includes(action) || isEdit;
  return isNew ? pullIn(payload) : void 0;
}
function pullIn(payload) {
  const pull = eventSchema.safeParse(payload).data?.pull_request;
  return pull && { kind: "pull", number: pull.number, head: pull.head.sha, isFromFork: isFromFork(pull) };
}
function queuedIn(ref, head) {
  const [, branch, number2, commit] = /gh-readonly-queue\/(.+)\/pr-(\d+)-([0-9a-f]+)$/.exec(ref) ?? [];
  return branch && commit ? { number: Number(number2), head, base: { branch, commit } } : void 0;
}
function isFromFork({ head, base }) {
  return head.repo?.full_name !== base?.repo?.full_name;
}
function hintOfReadOnlyRun({ workflow_run: run2 }) {
  if (run2?.event !== "pull_request" || run2.conclusion !== "success") return void 0;
  const isReadOnly = run2.head_repository?.full_name !== run2.repository?.full_name || run2.actor?.login === "dependabot[bot]";
  return isReadOnly ? { kind: "judged", commit: run2.head_sha } : void 0;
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
  const isOnTask = isLikeTaskBranch(branch);
  if (!run2 || !number2 || !(isOnTask || /^vibe( \/ |$)/.test(check_run?.name ?? ""))) return void 0;
  if (action === "completed") {
    const isRed2 = run2.conclusion === "failure" || run2.conclusion === "timed_out";
    return isOnTask && isRed2 ? { kind: "look", number: number2 } : void 0;
  }
  const pressed = action === "rerequested" ? "rerun" : requested_action?.identifier;
  const button = Object.keys(buttons).find((known2) => known2 === pressed);
  return button && sender && { kind: "click", number: number2, click: { button, actor: sender.login, head: run2.head_sha } };
}

// src/github/publish/required-check.ts
function skipRequiredCheck({ api, at }, commit) {
  return untilDone(async () => {
    const { data } = await api.checks.listForRef({ ...at, ref: commit, check_name: "vibe" });
    if (data.total_count > 0) return;
    const output = {
      title: "Not one of Vibe's changes",
      summary: "Vibe did not make this commit, and has not judged it."
    };
    await api.checks.create({
      ...at,
      ...noBlindRetry,
      name: "vibe",
      head_sha: commit,
      status: "completed",
      conclusion: "skipped",
      output
    });
  });
}

// src/github/state/lease.ts
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
var LeaseLost = class extends UserError {
  constructor() {
    super("Another host has taken this task over, so this run has stopped.");
  }
};
var minuteMs = 6e4;
var shortTerm = { renewEveryMs: minuteMs, lifetimeMs: 5 * minuteMs };
var longTerm = { renewEveryMs: 360 * minuteMs, lifetimeMs: 365 * minuteMs };
var LeaseRefused = class extends UserError {
};
async function isLive(lease, { github, workflowRun: own }) {
  if (!lease || Date.parse(lease.expires_at) <= github.now()) return false;
  const holder = lease.workflow_run;
  if (!holder) return true;
  if (own?.id === holder.id && own.attempt > holder.attempt) return false;
  return await isRunning(github, holder) ?? true;
}
async function isRunning({ api, at }, { id, attempt }) {
  const run2 = await ignoreStatus([403, 404], api.actions.getWorkflowRun({ ...at, run_id: id }));
  return run2 && run2.data.status !== "completed" && (run2.data.run_attempt ?? 1) <= attempt;
}
async function readIfFree(ref, holder) {
  const stored = await ref.read();
  return await isLive(stored.state.lease, holder) ? void 0 : stored;
}
async function withLease(ref, from, holder, work2) {
  const lease = await takeLease(ref, from, holder);
  if (!lease) return void 0;
  try {
    return await work2(lease);
  } finally {
    await lease.release({});
  }
}
async function takeLease(ref, from, { github, workflowRun }) {
  const { renewEveryMs, lifetimeMs } = workflowRun && await isRunning(github, workflowRun) ? longTerm : shortTerm;
  const expiry = () => new Date(github.now() + lifetimeMs).toISOString();
  const record = { nonce: randomUUID(), expires_at: expiry(), workflow_run: workflowRun ?? null };
  const revivals = from.state.revivals + Number(from.state.due);
  const stored = await ref.swap(from, { ...from.state, lease: record, revivals }, from.contents).catch((error) => {
    throw error instanceof PushRefused ? new LeaseRefused(error.message) : error;
  });
  return stored && new Lease(ref, stored, { renewEveryMs, expiry });
}
var Lease = class {
  constructor(ref, stored, term) {
    this.ref = ref;
    this.stored = stored;
    this.term = term;
    this.renewal = setInterval(() => this.renew().catch(() => {
    }), term.renewEveryMs).unref();
  }
  ref;
  stored;
  term;
  loss = new AbortController();
  renewal;
  oneAtATime = pLimit(1);
  get state() {
    return this.stored.state;
  }
  get lost() {
    return this.loss.signal;
  }
  /**
   * Pushes nothing if nothing has changed. `capture` is queued with the other writes, so that an older
   * snapshot never follows a newer one.
   */
  save(changes, capture, along = []) {
    return this.oneAtATime(async () => {
      this.lost.throwIfAborted();
      const { tip, ...contents } = await capture?.() ?? { tip: this.state.tip, ...this.stored.contents };
      const state = { ...this.state, tip, ...changes };
      const isSaved = isDeepStrictEqual([state, contents], [this.state, this.stored.contents]);
      if (!isSaved || along.length > 0) await this.write(state, contents, along);
    });
  }
  async release(...[changes, capture]) {
    clearInterval(this.renewal);
    if (this.state.lease && !this.lost.aborted) await this.save({ ...changes, lease: null }, capture);
  }
  /** Releases it by deleting the ref. False where GitHub refuses that. */
  deleteRef() {
    clearInterval(this.renewal);
    return this.oneAtATime(async () => {
      if (!await this.ref.delete(this.stored)) return false;
      this.stored = { commit: void 0, state: emptyRefState, contents: noContents };
      return true;
    });
  }
  renew() {
    return this.oneAtATime(() => this.write(this.state, this.stored.contents));
  }
  async write(state, contents, along) {
    this.lost.throwIfAborted();
    const lease = state.lease && { ...state.lease, expires_at: this.term.expiry() };
    const stored = await this.ref.swap(this.stored, { ...state, lease }, contents, along);
    if (stored) this.stored = stored;
    else this.loss.abort(new LeaseLost());
    this.lost.throwIfAborted();
  }
};

// src/github/pull/stored-pulls.ts
var maxTries = 3;
var maxRemembered = 5e4;
var idle = /* @__PURE__ */ new Set();
async function forgetPull(github, number2) {
  const name = pullRefOf(number2);
  const ref = { ...github.at, ref: name.slice("refs/".length) };
  const found = await ignoreStatus([404], github.api.git.getRef(ref));
  if (!found) return;
  const { lease } = await readStateAt(github, name, found.data.object.sha);
  if (!await isLive(lease, { github })) await ignoreStatus([403, 404, 422], github.api.git.deleteRef(ref));
}
async function abandonedPulls(github) {
  const { api, at } = github;
  const { data: refs } = await api.git.listMatchingRefs({ ...at, ref: "vibe/pulls/" });
  if (refs.length === 0) return [];
  const open = await api.paginate(api.pulls.list, { ...at, state: "open", per_page: 100 });
  const abandoned = [];
  for (const { ref, object: object2 } of refs) {
    const number2 = Number(ref.split("/").at(-1));
    if (!open.some((pull) => pull.number === number2)) await forgetPull(github, number2);
    else if (!idle.has(object2.sha)) {
      const { due, lease, revivals } = await readStateAt(github, ref, object2.sha);
      if (idle.size >= maxRemembered) idle.clear();
      if (!due || revivals >= maxTries) idle.add(object2.sha);
      else if (!await isLive(lease, { github })) abandoned.push(number2);
    }
  }
  return abandoned;
}

// src/github/api/renewing-token.ts
var marginMs = 5 * 6e4;
function renewingToken(mint) {
  let current;
  let renewal;
  async function renew() {
    const { token: token2, expires_at } = await mint();
    const expiry = Date.parse(expires_at);
    current = { token: token2, renewAt: expiry - Math.min(marginMs, (expiry - Date.now()) / 2) };
    return token2;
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
  const known2 = identities.get(probot);
  if (known2) return known2;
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
  const token2 = renewingToken(async () => {
    const minted = await mintToken(probot, target);
    onToken(minted.token);
    return minted;
  });
  return connect({ ...target, apiUrl: app2.request.endpoint.DEFAULTS.baseUrl, login, token: token2 });
}

// src/app/recovery.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/issue/paused-issues.ts
var lookBackMs = 40 * 24 * 36e5;
var maxRemembered2 = 5e4;
var known = /* @__PURE__ */ new Map();
async function dueToResume(github, onError) {
  const { api, at } = github;
  const { data: refs } = await api.git.listMatchingRefs({ ...at, ref: "vibe/" });
  let open;
  const due = [];
  for (const { ref, object: object2 } of refs) {
    const [, , kind, name] = ref.split("/");
    if (kind !== "issues" && kind !== "runs") continue;
    const issue = kind === "issues" ? Number(name) : void 0;
    let state = known.get(object2.sha);
    if (!state) {
      open ??= await openThreads(github);
      const stored = issue === void 0 || open.has(issue) ? await readStateAt(github, ref, object2.sha).catch((error) => {
        if (issue !== void 0) onError(issue, error);
        return null;
      }) : void 0;
      if (stored === null) continue;
      state = { resume_at: stored?.resume_at ?? null, pull_request: stored?.pull_request ?? null };
      if (known.size >= maxRemembered2) known.clear();
      known.set(object2.sha, state);
    }
    const number2 = issue ?? state.pull_request;
    if (number2 && isResumeDue(state, github.now())) due.push(number2);
  }
  return due;
}
async function openThreads({ api, at, now }) {
  const since = new Date(now() - lookBackMs).toISOString();
  const threads = await api.paginate(api.issues.listForRepo, { ...at, state: "open", since, per_page: 100 });
  return new Set(threads.map(({ number: number2 }) => number2));
}

// src/github/issue/waiting.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/github/intake/ci.ts
var maxLogChars = 12e3;
async function ciRequests(github, pull, names2, isNew) {
  const { api, at } = github;
  const checksOn2 = (ref) => api.paginate(api.checks.listForRef, { ...at, ref, per_page: 100 });
  const idOf = ({ name }) => `ci-${pull.head}-${name}`;
  const red = (await checksOn2(pull.head)).filter(
    (run2) => isNamed(run2.name, names2) && (run2.conclusion === "failure" || run2.conclusion === "timed_out") && isNew(idOf(run2))
  );
  const onBase = red.length > 0 ? await checksOn2(pull.base) : [];
  const broken = red.filter(
    ({ name }) => onBase.some((run2) => run2.name === name && run2.conclusion === "success")
  );
  return Promise.all(
    broken.map(async (run2) => ({
      id: idOf(run2),
      kind: "ci",
      isAutomatic: true,
      actor: run2.app?.slug ?? "",
      text: `The check "${run2.name}" fails on this change, and passes on the base. Its log ends:

${await logOf(github, run2)}`,
      at: run2.completed_at ?? "",
      thread: pull.number
    }))
  );
}
function isNamed(check, names2) {
  return names2.some(
    (name) => check === name || [" (", " / "].some((joint) => check.startsWith(name + joint))
  );
}
async function logOf({ api, at }, { id, app: app2, output }) {
  const job = app2?.slug === "github-actions" && await ignoreStatus([403, 404, 410], api.actions.downloadJobLogsForWorkflowRun({ ...at, job_id: id }));
  const log = job ? String(job.data) : [output.title, output.summary, output.text].filter(Boolean).join("\n");
  const error = log.lastIndexOf("##[error]");
  const end = error === -1 ? -1 : log.indexOf("\n", error);
  const relevant = (end === -1 ? log : log.slice(0, end)).slice(-2 * maxLogChars);
  return printable(relevant).replace(/^\d{4}-\S+Z /gm, "").slice(-maxLogChars);
}

// src/github/intake/reviews/threads.ts
import { createHash } from "node:crypto";

// src/github/intake/reviews/suggestion.ts
function suggestionIn(text2) {
  const suggestions = [];
  let block;
  for (const line of text2.split(/\r?\n/)) {
    const [, indent, fence, rest = ""] = /^( {0,3})(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    if (block && fence?.startsWith(block.fence) && rest.trim() === "") block = void 0;
    else if (block) block.lines.push(line);
    else if (fence) {
      block = { fence, lines: [] };
      if (rest.trim() !== "suggestion") continue;
      if (indent) return null;
      suggestions.push(block.lines);
    }
  }
  return suggestions.length === 1 && !block ? suggestions[0] ?? null : null;
}

// src/github/intake/reviews/threads.ts
var hunkContextLines = 20;
var query = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { isResolved comments(first: 1) { nodes { id } } }
      }
    }
  }
}`;
var pageSchema = object({
  repository: object({
    pullRequest: object({
      reviewThreads: object({
        pageInfo: object({ hasNextPage: boolean(), endCursor: string().nullable() }),
        nodes: array(
          object({
            isResolved: boolean(),
            comments: object({ nodes: array(object({ id: string() })) })
          })
        )
      })
    })
  })
});
async function resolvedThreads(github, number2) {
  const resolved = /* @__PURE__ */ new Set();
  for (let after = null; ; ) {
    const page = await graphql(
      github,
      query,
      { ...github.at, number: number2, after },
      pageSchema
    );
    const { nodes, pageInfo } = page.repository.pullRequest.reviewThreads;
    for (const { isResolved, comments } of nodes)
      if (isResolved) for (const { id } of comments.nodes) resolved.add(id);
    if (!pageInfo.hasNextPage) return resolved;
    after = pageInfo.endCursor;
  }
}
async function withThreads(given, reviews, github, writers) {
  const requests = given.map((request) => withPlaceOfQuestion(request, reviews));
  const asking = requests.filter(asksForChanges);
  if (!reviews || asking.length === 0) return requests;
  const { number: number2, comments } = reviews;
  const resolved = comments.length > 0 ? await resolvedThreads(github, number2) : /* @__PURE__ */ new Set();
  const threads = [];
  for (const first of comments.filter(({ in_reply_to_id }) => !in_reply_to_id)) {
    if (resolved.has(first.node_id) && !asking.some(({ reviewThread }) => reviewThread === first.id))
      continue;
    const all = [first, ...comments.filter(({ in_reply_to_id }) => in_reply_to_id === first.id)];
    const thread = await readThread(all, asking, github, writers);
    if (thread) threads.push(thread);
  }
  const enriched = [];
  for (const request of requests) {
    if (!asksForChanges(request)) enriched.push(request);
    else enriched.push({ ...request, threads, text: await withQuotedReviews(request, reviews, github) });
  }
  return enriched;
}
function withPlaceOfQuestion(request, reviews) {
  const { kind, text: text2, actor, at, comment, reviewThread } = request;
  const first = reviews?.comments.find(({ id }) => id === reviewThread);
  if (kind !== "ask" || text2 === "" || !first) return request;
  const isQuoted = first.id !== comment && first.updated_at <= at;
  const quote = isQuoted ? `

The thread began with this, by ${first.user?.login}:

${visibleText(first.body)}` : "";
  const thread = { ...placeOf2(first), suggestion: null, version: "" };
  return { ...request, text: describeRequest({ author: actor, text: text2 + quote, thread }) };
}
function nameOf({ id, user: user2, pull_request_review_id }) {
  const anchors = [`discussion_r${id}`, `r${id}`, `pullrequestreview-${pull_request_review_id}`];
  const author = user2?.type === "Bot" ? user2.login.replace(/(\[bot\])?$/, "[bot]") : user2?.login ?? "";
  return { author, anchors };
}
async function readThread(all, asking, github, writers) {
  const [first] = all;
  if (!first) return void 0;
  const isOwn = ({ user: user2, body: body2 }) => isVibes(body2) && (user2?.type === "Bot" || user2?.login === github.login);
  const byWriters = [];
  for (const comment of all) if (!isOwn(comment) && await writers.wrote(comment)) byWriters.push(comment);
  const isRequest = ({ body: body2 }) => asksForChanges(commandOf(body2) ?? { kind: "fix" });
  const replied = byWriters.filter(isRequest);
  const voucherOf = (comment) => {
    if (isOwn(comment)) return void 0;
    const isThreadsBot = comment.user?.type === "Bot" && comment.user.login === first.user?.login;
    const inThread = replied.filter(({ body: body2 }) => isThreadsBot || commandOf(body2)).map(({ user: user2, created_at }) => ({ actor: user2.login, at: created_at }));
    const pointing = asking.filter(
      ({ text: text3, reviewThread }) => reviewThread === first.id || pointsTo(text3, nameOf(comment))
    );
    return [...inThread, ...pointing].findLast(({ at }) => comment.updated_at <= at)?.actor;
  };
  const vouchers = new Map(
    all.filter((comment) => !byWriters.includes(comment)).map((comment) => [comment, voucherOf(comment)])
  );
  const counts = (comment) => byWriters.includes(comment) || vouchers.get(comment) !== void 0;
  const others = all.filter((comment) => vouchers.get(comment) !== void 0 && isRequest(comment));
  const isCommanded = replied.some(({ body: body2 }) => commandOf(body2));
  if (others.length === 0 && !isCommanded && !(counts(first) && replied.length > 0)) return void 0;
  const wordsOf = ({ body: body2 }) => commandOf(body2) ? withoutCommand(visibleText(body2), "(?:fix|reject|replan)") : visibleText(body2);
  const replies = all.slice(1).filter((reply) => counts(reply) || isOwn(reply)).map((reply) => ({ author: isOwn(reply) ? "Vibe" : reply.user?.login, words: wordsOf(reply) }));
  const isDiscussed = replies.some(({ words }) => !onlyPointsToThreads(words));
  const isWriters = byWriters.includes(first);
  const opening = counts(first) ? wordsOf(first) : "(Left out: no maintainer has pointed to it as it is now.)";
  const text2 = [
    isWriters ? opening : `${first.user?.login} wrote:

${opening}`,
    ...replies.flatMap(({ author, words }) => words ? `Reply by ${author}:

${words}` : [])
  ].join("\n\n");
  const version = [replied, ...others.length > 0 ? [others] : []].map(digestOf).join("-");
  const answer2 = new RegExp(`^<!-- vibe:answer thread-${version}[ -]`);
  const suggestion = counts(first) && !isDiscussed ? suggestionIn(visibleText(first.body)) : null;
  const voucher = [...vouchers.values()].find(Boolean) ?? replied.at(-1)?.user.login;
  return {
    author: isWriters ? first.user.login : voucher ?? "",
    text: text2,
    thread: { ...placeOf2(first), suggestion, version },
    isAnswered: all.some((reply) => isOwn(reply) && answer2.test(reply.body))
  };
}
function digestOf(comments) {
  const said = JSON.stringify(comments.map(({ id, body: body2 }) => [id, body2]));
  return createHash("sha256").update(said).digest("hex").slice(0, 12);
}
function placeOf2(comment) {
  const end = comment.subject_type === "file" ? void 0 : comment.original_line;
  const isOneSided = (comment.start_side ?? comment.side) === comment.side;
  const start = isOneSided && comment.original_start_line || end;
  const [header = "", ...lines] = comment.diff_hunk.split("\n");
  const shown = lines.slice(-(hunkContextLines + (end ?? 0) - (start ?? 0)));
  return {
    id: comment.id,
    path: visibleCharacters(comment.path),
    lines: start && end ? { start, end } : null,
    side: comment.side ?? "RIGHT",
    commit: comment.original_commit_id,
    hunk: [header, ...shown.length < lines.length ? ["\u2026"] : [], ...shown].join("\n")
  };
}
async function withQuotedReviews({ id, text: text2, at }, { reviews }, github) {
  const parts = [text2];
  for (const { id: number2, node_id, user: user2, body: body2, submitted_at = "" } of reviews) {
    const named = { author: user2?.login ?? "", anchors: [`pullrequestreview-${number2}`] };
    if (!body2 || id === `review-${number2}` || submitted_at > at || !pointsTo(text2, named)) continue;
    if ((await editsOf(github, node_id)).every((edit) => edit.at < at))
      parts.push(`The review by ${named.author}:

${visibleText(body2)}`);
  }
  return parts.join("\n\n");
}

// src/github/intake/intake.ts
var automatic = { isAutomatic: true, actor: "", text: "", at: "" };
var resumePrefix = "resume-";
var refusalOf = (id) => `refused-${id}`;
var oldestFirst = (a, b) => a.at.localeCompare(b.at);
function resumeRequests(state, now) {
  const at = state.resume_at;
  return at && isResumeDue(state, now) ? [{ ...automatic, id: resumePrefix + at, kind: "resume", at }] : [];
}
function resumesInARow({ handled }) {
  return handled.length - 1 - handled.findLastIndex((id) => !id.startsWith(resumePrefix));
}
function asksForWork({ requests, closedAs }, { task, closed }) {
  return closedAs !== (closed ? "closed" : void 0) || requests.some(({ kind, thread }) => task || thread || kind === "run");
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
    const answer2 = await readIssue(github, issueNumber);
    const found = answer2 && !isTransferred(github, answer2) ? answer2 : void 0;
    if (!found && !state.task) return void 0;
    const issue = found ?? goneIssue(issueNumber);
    const isNew = (id) => !state.handled.includes(id) && !state.handled.includes(refusalOf(id));
    const [labels = [], comments = []] = await Promise.all([
      found && labelRequests(github, issue, settings.label),
      found && commentRequests(github, issueNumber, this.writers, isNew)
    ]);
    const lastWord = [...labels, ...comments].sort(oldestFirst).findLast(({ kind }) => kind === "run" || kind === "cancel");
    const pull = await this.readPullRequest(
      state,
      isNew,
      lastWord?.kind === "cancel" && await this.writers.has(lastWord.actor)
    );
    const resumes = issue.isOpen && !pull?.closedAs ? resumeRequests(state, github.now()) : [];
    const requests = [];
    const refusals = [];
    for (const request of [...labels, ...comments, ...pull?.requests ?? [], ...resumes]) {
      if (!isNew(request.id)) continue;
      if (request.isAutomatic || await this.writers.has(request.actor)) requests.push(request);
      else if (await this.writers.excludes(request.actor)) refusals.push(refusalOf(request.id));
    }
    return {
      issue,
      requests: await withThreads(requests.sort(oldestFirst), pull?.reviews, github, this.writers),
      refusals,
      pull: pull?.pull,
      closedAs: pull?.closedAs,
      closedAt: pull?.closedAt
    };
  }
  /** The comments that go with the issue into its task. Undefined if the issue is not what `run`'s author saw. */
  async trustedComments(issue, run2, { handled }) {
    const { github, writers } = this;
    if (await isEditedSince(github, writers, issue, run2.at)) return void 0;
    return trustedComments(github, writers, issue, (id) => handled.includes(refusalOf(id)));
  }
  /** A finished task has no run to cancel, but `isCalledOff` keeps a red check from starting one. */
  async readPullRequest(state, isNew, isCalledOff) {
    const { github, settings } = this;
    const { task } = state;
    const number2 = task && (state.pull_request ?? await this.findPullRequest(state));
    if (!number2 || !task) return void 0;
    const { data: pull } = await github.api.pulls.get({ ...github.at, pull_number: number2 });
    const facts = { number: number2, base: pull.base.ref };
    if (pull.state !== "open") {
      const requests2 = await commentRequests(github, number2, this.writers, isNew);
      return { pull: facts, requests: requests2, closedAs: pull.merged ? "merged" : "closed", closedAt: pull.closed_at };
    }
    const [requests, reviews] = await Promise.all([
      commentRequests(github, number2, this.writers, isNew),
      readReviews(github, number2)
    ]);
    requests.push(
      ...await reviewRequests(reviews, { writers: this.writers, isNew, takesChangeRequests: true })
    );
    const head = pull.head.sha;
    if (state.head && head !== state.head) {
      requests.push({ ...automatic, id: `push-${state.head}-${head}`, kind: "push" });
    } else if (pull.mergeable === false && !pull.draft) {
      requests.push({ ...automatic, id: `conflict-${head}`, kind: "conflict" });
    } else if (!pull.draft && !isCalledOff && settings.ci_checks.length > 0 && state.ci_fixes < settings.max_ci_fixes && !await this.isApproved(reviews.reviews)) {
      requests.push(
        ...await ciRequests(github, { number: number2, head, base: pull.base.sha }, settings.ci_checks, isNew)
      );
    }
    return { pull: facts, requests, reviews };
  }
  /** The state is saved in the push of the branch, before there is a pull request. People open one by hand too. */
  async findPullRequest({ branch, head }) {
    if (!branch || !head) return void 0;
    const { api, at } = this.github;
    return (await api.pulls.list({ ...at, head: `${at.owner}:${branch}`, state: "open" })).data[0]?.number;
  }
  async isApproved(reviews) {
    const latest = new Map(
      reviews.filter(({ state }) => state !== "COMMENTED").map(({ user: user2, state }) => [user2?.login ?? "", state])
    );
    for (const [login, state] of latest)
      if (state === "APPROVED" && await this.writers.has(login)) return true;
    return false;
  }
};

// src/github/issue/plan-pull.ts
var PlanIntake = class extends Intake {
  /** No thread has the number 0, so nothing that is said on the pull request counts as said on an issue. */
  async read(...known2) {
    const inbox = await super.read(...known2);
    return inbox && { ...inbox, issue: goneIssue(0) };
  }
};
async function planRefOf(github, number2) {
  return (await ignoreStatus([403, 404], readPull(github, number2)))?.planRef;
}
var anew = "run the plan's workflow again for a new one.";
var afterPlansClosing = {
  merged: "This pull request was merged, and its plan has ended. For more work, run the plan's workflow again.",
  closed: `This pull request is closed. Reopen it and ask again, or ${anew}`,
  deleted: `This pull request's branch or base was deleted. Restore that, reopen it and ask again, or ${anew}`
};

// src/github/issue/waiting.ts
var maxRevivals = 2;
async function snapshotOf(github, issue, settings, planRef) {
  const state = await readStateByApi(github, issue, planRef);
  const [inbox, isHeld] = await Promise.all([
    new (planRef ? PlanIntake : Intake)(github, issue, settings).read(state),
    isLive(state.lease, { github })
  ]);
  if (!inbox) {
    const found = planRef ? void 0 : await planRefOf(github, issue);
    return found ? snapshotOf(github, issue, settings, found) : void 0;
  }
  const isAbandoned = state.due && !isHeld;
  if (isAbandoned && !isDeepStrictEqual2(state, await readStateByApi(github, issue, planRef)))
    return snapshotOf(github, issue, settings, planRef);
  const isWaiting = asksForWork(inbox, state) || isAbandoned && state.revivals < maxRevivals;
  return { isWaiting, isHeld, isAbandoned, state, inbox };
}
async function acknowledge(github, { state, inbox }) {
  for (const request of inbox.requests) if (isUnderstood(request)) await react(github, request, "eyes");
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
async function reportAbandoned(github, { state, inbox, isAbandoned, isWaiting }) {
  if (!isAbandoned || isWaiting) return;
  const title = "The run was cut off three times";
  const next = `The job's log says why. ${nextOnGitHub("failed")}`;
  if (state.head) {
    const check = {
      name: "vibe",
      conclusion: states.failed.conclusion,
      title,
      summary: next,
      annotations: []
    };
    await putChecks(github, state.head, [check], github.url);
  }
  const body2 = `\u274C **${title}.**

**Next:** ${next}`;
  const issue = inbox.issue.number || (inbox.pull?.number ?? 0);
  const wanted = { issue, key: statusKey(state), body: body2, knownId: state.comment };
  await ignoreStatus([403, 404, 410], putComment(github, wanted));
  const key = `notice cut-off ${state.handled.findLast((id) => !id.startsWith("refused-"))}`;
  await ignoreStatus([403, 404, 410], putComment(github, { ...wanted, key, knownId: null }));
}

// src/github/issue/sweep.ts
var lookBackMs2 = 3 * 24 * 36e5;
var settledAfterMs = 6e4;
var ciSettledAfterMs = 2 * 36e5;
var maxRemembered3 = 5e4;
var idleAt = /* @__PURE__ */ new Map();
async function waitingIssues(github, settings, onError) {
  const since = new Date(github.now() - lookBackMs2).toISOString();
  const waiting = [];
  const issues = await candidates(github, settings.label, since);
  for (const [issue, changedAt] of await inConflict(github)) issues.set(issue, changedAt);
  for (const issue of await dueToResume(github, onError))
    issues.set(issue, new Date(github.now()).toISOString());
  for (const [issue, changedAt] of issues) {
    try {
      if (await isWaitingIn(github, settings, { issue, changedAt, since })) waiting.push(issue);
    } catch (error) {
      if (isDefect(error)) throw error;
      onError(issue, error);
    }
  }
  return waiting;
}
async function isWaitingIn(github, settings, { issue, changedAt, since }) {
  const name = `${github.url}#${issue}`;
  if (idleAt.get(name) === changedAt) return false;
  const found = await snapshotOf(github, issue, settings);
  if (!found || found.isHeld) return false;
  const { isAbandoned, inbox, state } = found;
  const isRecent = isAbandoned || inbox.closedAs || inbox.requests.some(({ at }) => at === "" || at >= since);
  if (found.isWaiting && isRecent) return true;
  if (isAbandoned) await reportAbandoned(github, found);
  const awaitsCi = settings.ci_checks.length > 0 && state.pull_request;
  if (github.now() - Date.parse(changedAt) < (awaitsCi ? ciSettledAfterMs : settledAfterMs)) return false;
  if (idleAt.size >= maxRemembered3) idleAt.clear();
  idleAt.set(name, changedAt);
  return false;
}
function markedFor(pullRequest, body2) {
  return issueNamedIn(body2) ?? (isMarked(body2) ? pullRequest : void 0);
}
async function inConflict(github) {
  const { api, at } = github;
  const issues = /* @__PURE__ */ new Map();
  for (const { number: number2, body: body2, draft } of await api.paginate(api.pulls.list, {
    ...at,
    state: "open",
    per_page: 100
  })) {
    const issue = !draft && markedFor(number2, body2);
    const pull = issue && await ignoreStatus([404], api.pulls.get({ ...at, pull_number: number2 }));
    if (issue && pull && pull.data.mergeable === false)
      issues.set(issue, new Date(github.now()).toISOString());
  }
  return issues;
}
async function candidates(github, label, since) {
  const { api, at } = github;
  const recent = { ...at, since, per_page: 100 };
  const [threads, comments] = await Promise.all([
    api.paginate(api.issues.listForRepo, { ...recent, state: "all" }),
    ignoreStatus([403, 404], api.paginate(api.issues.listCommentsForRepo, recent))
  ]);
  const addressed = new Set(
    comments?.filter(({ body: body2 = "" }) => body2.startsWith("<!-- vibe:") || mayHoldCommand(body2)).map(({ issue_url }) => Number(issue_url.split("/").at(-1)))
  );
  const latest = /* @__PURE__ */ new Map();
  for (const { number: number2, body: body2, labels, pull_request, state, updated_at } of threads) {
    const isLabelled = labels.some(
      (one) => (typeof one === "string" ? one : one.name)?.toLowerCase() === label.toLowerCase()
    );
    const issue = pull_request ? markedFor(number2, body2) ?? (addressed.has(number2) && state === "open" && (await readPull(github, number2)).issue) : (isLabelled || addressed.has(number2)) && number2;
    if (issue && updated_at > (latest.get(issue) ?? "")) latest.set(issue, updated_at);
  }
  return latest;
}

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
  return all.filter(({ archived, has_issues }) => !archived && has_issues !== false).map((repository2) => installedOn(installation, repository2));
}

// src/app/runners/actions-runner.ts
var import_bottleneck = __toESM(require_lib(), 1);
var workflowFile = "vibe.yml";
var ActionsRunner = class {
  constructor(repositories, options) {
    this.repositories = repositories;
    this.options = options;
  }
  repositories;
  options;
  /** By installation, whose requests GitHub limits together. */
  limiters = new import_bottleneck.default.Group({ maxConcurrent: 10 });
  looks = /* @__PURE__ */ new Map();
  /** Issues that have had an event and are still waiting to be checked. */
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
      await this.limiters.key(String(target.installation)).schedule(() => {
        this.hinted.delete(name);
        return this.look(target, log);
      }).catch((error) => log.error({ status: "failed" }, explain(error)));
    }
    this.looks.delete(name);
  }
  async look(target, log) {
    const { github, settings } = await this.repositories.open(target);
    const { issue, isPullRequest } = target;
    const snapshot = isPullRequest ? void 0 : await snapshotOf(github, issue, settings);
    if (!isPullRequest && (!snapshot?.isWaiting || snapshot.isHeld))
      return log.info({ status: "skipped" }, "Nothing is waiting for a new job.");
    if (snapshot) await acknowledge(github, snapshot).catch((error) => log.warn(explain(error)));
    try {
      await startJob(github, issue);
      log.info({ status: "dispatched" }, `A run of ${workflowFile} will take it.`);
    } catch (error) {
      if (httpStatusOf(error) !== 404 && httpStatusOf(error) !== 422) throw error;
      await askForWorkflow(github, issue, snapshot, this.options.publicUrl);
      log.warn({ status: "failed" }, `${workflowFile} is missing, disabled, or takes no input "issue".`);
    }
  }
};
async function startJob({ api, at }, issue) {
  const workflow = { ...at, workflow_id: workflowFile };
  const [repository2, queued] = await Promise.all([
    api.repos.get({ ...at }),
    api.actions.listWorkflowRuns({ ...workflow, status: "queued", per_page: 100 })
  ]);
  if (queued.data.workflow_runs.some(({ display_title }) => display_title === `Vibe ${issue}`)) return;
  const ref = `refs/heads/${repository2.data.default_branch}`;
  await api.actions.createWorkflowDispatch({ ...workflow, ref, inputs: { issue: String(issue) } });
}
async function askForWorkflow(github, issue, snapshot, publicUrl) {
  const body2 = [
    `\u274C **Vibe cannot start \`.github/workflows/${workflowFile}\`.** It is not on the default branch, is disabled, or has no \`workflow_dispatch\` input \`issue\`.`,
    `**Next:** Copy \`examples/workflows/vibe-app.yml\` from Vibe Dispatch to that path, set its \`app-url\` to \`${publicUrl}\`, and add your agent's key as a repository secret. Then comment \`/vibe ${snapshot ? "run" : "verify"}\`.`
  ].join("\n\n");
  const key = snapshot && !snapshot.state.task ? statusKey(snapshot.state) : "workflow";
  await putComment(github, { issue, key, body: body2, knownId: null });
}

// src/app/restarts.ts
var maxRestarts = 2;
var maxFruitlessRuns = 10;
function issueOfRun(run2) {
  const issue = /^Vibe (\d+)$/.exec(run2.display_title ?? "")?.[1];
  return issue && run2.path === `.github/workflows/${workflowFile}` ? Number(issue) : void 0;
}
async function mayRestart(github, issue, { state, inbox }) {
  const listed = await ignoreStatus(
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
    `\u274C **Vibe's job keeps failing before it can begin**, so it is not started again. [Its log](${latest.html_url}) says why. Once that is fixed, comment \`/vibe run\`.`
  );
  return false;
}

// src/app/recovery.ts
var sweepEveryMs = 10 * 6e4;
function keepWatch(probot, runner, signal, isServed) {
  const warnAbout = (subject) => (error) => probot.log.warn(`Could not look for waiting work in ${subject}: ${explain(error)}`);
  async function recover(github, target, settings) {
    const snapshot = await snapshotOf(github, target.issue, settings);
    if (!snapshot || snapshot.isHeld) return;
    if (snapshot.isAbandoned) await reportAbandoned(github, snapshot);
    if (snapshot.isWaiting && await mayRestart(github, target.issue, snapshot)) runner.hint(target);
  }
  async function afterJob(target) {
    if (!await isServed(target.owner)) return;
    const github = await connectAsApp(probot, target);
    await recover(github, target, await readGitHubSettings(github));
  }
  async function sweepRepository(installed) {
    const github = await connectAsApp(probot, installed);
    const settings = await readGitHubSettings(github);
    const warn = (issue, error) => warnAbout(`${installed.owner}/${installed.repo}#${issue}`)(error);
    for (const issue of await waitingIssues(github, settings, warn))
      await recover(github, { ...installed, issue }, settings).catch((error) => warn(issue, error));
    for (const issue of await abandonedPulls(github))
      runner.hint({ ...installed, issue, isPullRequest: true });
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
  probot.on("workflow_run.completed", ({ payload: { workflow_run, repository: repository2, installation } }) => {
    const issue = issueOfRun(workflow_run);
    if (!issue || !installation) return;
    const target = { ...installedOn(installation.id, repository2), issue };
    afterJob(target).catch(warnAbout(`${repository2.full_name}#${issue}`));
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
    const known2 = this.known.get(id);
    if (known2) return known2;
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

// src/app/runners/local-runner.ts
import { mkdir as mkdir3, mkdtemp, rm as rm2 } from "node:fs/promises";
import { join as join4, resolve as resolve2 } from "node:path";

// src/github/clone.ts
import { existsSync } from "node:fs";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
async function openClone(clone, options) {
  const hostOptions = await hostOptionsFor(options);
  await cloneDefaultBranch(clone, hostOptions, options.github);
  let configError;
  const host = await openHost(clone.directory, hostOptions).catch((error) => {
    if (!(error instanceof UserError)) throw error;
    configError = new UserError(error.message.replaceAll(`${clone.directory}/`, ""));
    return openHost(clone.directory, { ...hostOptions, config: defaultConfig });
  });
  const remote = new Remote(host.project.root, options.github, options.env, options.signal);
  return { host, remote, configError };
}
async function cloneDefaultBranch({ directory, borrowFrom }, options, github) {
  const { default_branch } = (await github.api.repos.get({ ...github.at })).data;
  await mkdir(directory, { recursive: true });
  const init = [
    "init",
    "--quiet",
    "--template=",
    "--object-format=sha1",
    `--initial-branch=${default_branch}`
  ];
  const { code, stderr } = await runGit(init, { cwd: directory, env: options.env, signal: options.signal });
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
  await new Remote(directory, github, options.env, options.signal).fetch(
    `+refs/heads/${default_branch}:refs/remotes/origin/${default_branch}`
  );
  await project.git(["reset", "--quiet", "--hard", `refs/remotes/origin/${default_branch}`], {
    env: await gitCredentials(github)
  });
}

// src/github/state/leased-task.ts
async function restoreTask(ref, stored, { project, store }) {
  const { task: name, tip, base_branch, head } = stored.state;
  if (!name) return void 0;
  await ref.restore(stored);
  const task = store.adopt(name);
  const { commits } = stored.contents;
  const kept = tip && (commits.includes(tip) ? tip : commits[0] ?? tip);
  if (kept) await project.setBranch(branchNameOf(task), kept);
  if (kept !== tip && readBranchRecord(task).synced === tip) updateBranchRecord(task, { synced: kept });
  if (base_branch) await project.git(["config", `branch.${branchNameOf(task)}.vibebase`, base_branch]);
  if (head && !task.read(branchFile)) updateBranchRecord(task, { synced: head });
  return task;
}
function isPastItsCuts(task, { pull_request }) {
  return pull_request !== null && task.read(commandFile)?.is_built === true;
}
var LeasedTask = class {
  constructor(task, lease, project, onceSaved = {}) {
    this.task = task;
    this.lease = lease;
    this.project = project;
    this.onceSaved = onceSaved;
  }
  task;
  lease;
  project;
  onceSaved;
  save(changes = {}, along = []) {
    const names2 = { task: this.task.name, branch: this.task.readTask().branch ?? null };
    return this.lease.save({ ...names2, ...this.onceSaved, ...changes }, () => this.capture(), along);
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
    const facts = { task: this.task.name, resume_at: resumeTimeOf(this.task), ...this.onceSaved };
    return this.lease.release({ ...facts, ...changes }, () => this.capture());
  }
  /** Leaves a parentless record of what was handled, so that the ref holds on to no commit. */
  end(alsoHandled = []) {
    const { handled, ended_tasks, pool } = this.lease.state;
    const ended = { ...emptyRefState, handled: [...handled, ...alsoHandled], ended_tasks: ended_tasks + 1 };
    const message2 = "The pull request of this run was merged or closed. Start the workflow anew for more.";
    const over = pool && {
      job_finished: true,
      pool: { ...pool, outcome: { status: "skipped", message: message2 } }
    };
    return this.lease.release({ ...ended, ...over }, async () => ({ ...noContents, tip: null }));
  }
  capture() {
    return captureTask(this.task, this.lease.ref, this.lease.state, this.project);
  }
};
async function captureTask(task, ref, state, project) {
  const tree = await ref.snapshot(task);
  const tip = await project.commitOf(`refs/heads/${branchNameOf(task)}`) ?? null;
  const isOnBranch2 = kindNameOf(task) === "issue" || isPastItsCuts(task, state);
  const cuts = isOnBranch2 ? [] : task.read(cutsFile)?.cuts ?? [];
  const built = isOnBranch2 ? null : readBranchRecord(task).built;
  const verified = cuts.flatMap(({ state: state2, commit }) => state2 === "[x]" && commit || []);
  const commits = [tip, built, ...verified].flatMap((commit) => commit ?? []);
  return { tree, tip, commits };
}

// src/github/commands/aside.ts
var maxTries2 = 3;
var maxEarlierReplies = 3;
var pendingShape = { id: string(), tries: number(), reply: string().nullable() };
var pendingFile = ownFile("reply.json", "reply", pendingShape);
function isAside({ kind, text: text2 }) {
  return text2 !== "" && commandNamed(kind)?.aside !== void 0;
}
async function answerAside(request, context, stored, lease) {
  const { host, options } = context;
  const { github } = options;
  const { id } = request;
  const task = await restoreTask(lease.ref, stored, host);
  const keep = (pending2) => async () => {
    const tree = await buildTree(host.project, task && await lease.ref.snapshot(task), async (git) => {
      if (pending2) await stageText(git, pendingFile.name, JSON.stringify(pendingFile.toJson(pending2)));
    });
    return { tree, commits: stored.contents.commits, tip: stored.state.tip };
  };
  const { revivals, due } = stored.state;
  const pending = await pendingIn(stored, context, id) ?? { id, tries: 0, reply: null };
  const replies = await repliesOn(github, request);
  let problem;
  await react(github, request, "eyes");
  if (!replies.some((posted) => posted.id === id)) {
    let { reply } = pending;
    if (reply === null && pending.tries >= maxTries2) {
      problem = "The job was cut off three times. Its log says why.";
      reply = failure(problem);
    }
    if (reply === null) {
      const begun = { ...pending, tries: pending.tries + 1 };
      await lease.save({ revivals }, keep(begun));
      const earlierReplies = replies.flatMap(({ text: text2, isSurelyOwn }) => isSurelyOwn ? text2 : []).slice(-maxEarlierReplies);
      ({ reply, problem } = await work(request, context, lease, { task, earlierReplies }));
      if (problem && options.signal.aborted) {
        await lease.release({}, keep(begun));
        return { status: "paused", message: problem };
      }
      await lease.save({}, keep({ ...begun, reply })).catch(() => lease.lost.throwIfAborted());
    }
    await answer(github, request, reply, maxBodyBytes - 1e3);
  }
  await lease.release({ revivals, due, handled: [...stored.state.handled, id] }, keep());
  return problem ? { status: "failed", message: problem } : { status: "succeeded", message: `Answered ${request.actor}'s question.` };
}
async function work(request, context, lease, known2) {
  const host = { ...context.host, signal: AbortSignal.any([context.host.signal, lease.lost]) };
  try {
    if (context.configError) throw context.configError;
    return {
      reply: await commandNamed(request.kind)?.aside?.(request, { ...context, ...known2, host }) ?? ""
    };
  } catch (error) {
    if (!isUserError(error)) throw error;
    const problem = host.redact(messageOf(error));
    return { reply: failure(problem), problem };
  }
}
function failure(problem) {
  return paragraphs(
    "\u274C **That was not answered.**",
    blockText(problem),
    "**Next:** Fix the cause, then ask again."
  );
}
async function pendingIn({ commit }, { host }, id) {
  const name = `${commit}:${pendingFile.name}`;
  const isThere = commit && await host.project.git(["ls-tree", commit, pendingFile.name]);
  const pending = isThere ? pendingFile.parse(await host.project.git(["cat-file", "blob", name]), name) : void 0;
  return pending?.id === id ? pending : void 0;
}
async function repliesOn(github, { thread }) {
  const comments = thread ? await ignoreStatus([404, 410], readComments(github, thread)) : [];
  return (comments ?? []).flatMap(({ user: user2, body: body2 = "" }) => {
    const [, id, text2] = /^<!-- vibe:answer (\S+) -->\n(.*)/s.exec(body2) ?? [];
    const isSurelyOwn = user2?.login === github.login;
    return id && text2 && (isSurelyOwn || user2?.type === "Bot") ? { id, text: text2, isSurelyOwn } : [];
  });
}

// src/github/outcome.ts
function skippedOutcome(message2) {
  return { status: "skipped", message: message2 };
}
var verdicts = {
  success: "passed",
  neutral: "passed",
  action_required: "review",
  failure: "failed"
};
function outcomeOf(view, { mustFinish }, problem) {
  const conclusion = verificationOf(view)?.conclusion;
  const hasRedVerifier = conclusion === "failure";
  return {
    verdict: conclusion && verdicts[conclusion],
    status: problem ? "failed" : actionStatusOf(view.state, hasRedVerifier),
    message: problem ?? view.run?.last_error ?? `${headlineOf(view)}.`,
    isUnfinished: mustFinish && !isFinished(view.state)
  };
}

// src/github/branch/edited-documents.ts
async function adoptEditedDocuments(project, remote, task, shown) {
  if (kindNameOf(task) === "plan") return false;
  const pushed = shown && await remote.headOf(`refs/heads/${branchNameOf(task)}`);
  if (!shown || !pushed || pushed === shown) return false;
  if (!await project.commitOf(shown)) return false;
  if (!await project.commitOf(pushed)) await remote.fetch(pushed);
  const edited = async (name, schema) => {
    const textAt = (commit) => project.ask(["cat-file", "blob", `${commit}:${folderOf(task.name)}/${name}`]);
    const [before, after] = await Promise.all([textAt(shown), textAt(pushed)]);
    try {
      return after === void 0 || after === before ? void 0 : parseJson(after, schema, name);
    } catch (error) {
      task.appendProgress(`An edit on the branch was not taken over. ${messageOf(error)}`);
      return void 0;
    }
  };
  const [spec, plan] = await Promise.all([edited("spec.json", specSchema), edited("plan.json", planSchema)]);
  if (spec) task.writeSpec(spec);
  if (plan) task.writePlan(plan);
  return spec !== void 0 || plan !== void 0;
}

// src/github/commands/on-plan.ts
function effectOnPlan({ kind, text: text2 }, { steps }, usual) {
  if (kind === "replan")
    return "A plan's cuts and verifiers come from its file. To change them, edit that and run its workflow again. To change only the code: `/vibe fix <text>`.";
  if (kind === "review")
    return "A plan is reviewed by its own READ cuts, and not by QA. To run its verifiers again: `/vibe verify`. For a question about the change: `/vibe ask <text>`.";
  if (kind === "run" && /(?:^|\s)--base\b/.test(text2))
    return "A plan's base is what its job checked out. For another, run its workflow on that branch. To go on with this one: `/vibe run`.";
  const asksForFix = kind === "fix" || kind === "reject";
  if (asksForFix && steps.some(({ status }) => status !== "done"))
    return "Some of this plan's cuts have not settled. Comment `/vibe run` to go on with them, and then ask again. If a cut itself is wrong, edit the plan's file and run its workflow again.";
  return typeof usual !== "string" && usual.feedback ? { ...usual, feedback: { ...usual.feedback, gate: "merge" } } : usual;
}

// src/github/commands/decide.ts
var editedSince = "Someone without write permission edited this issue after Vibe was asked to run, so nothing was started. Read it again, then remove and add the label, or comment `/vibe run`.";
var poolUnfinished = 'This plan\'s pool was stopped, and `/vibe run` would pay again for the cuts that it had finished. Use "Re-run failed jobs" on its workflow run or, after 30 days, start the workflow anew.';
function decideRequests(requests, situation, todo = []) {
  const accepted = [];
  const answered = [];
  let intent = { todo, cancel: false, ci: [] };
  for (const request of requests) {
    const effect = effectOf(request, intent, situation);
    if (typeof effect === "string") answered.push({ request, answer: effect });
    else {
      accepted.push(request);
      intent = { ...intent, ...effect };
    }
  }
  return { ...intent, todo: [...new Set(intent.todo)], accepted, answered };
}
function effectOf(request, intent, situation) {
  if (request.isAutomatic && request.kind === "resume")
    return situation.view?.state.name === "provider" && !intent.cancel ? withRun(intent) : {};
  if (request.isAutomatic) return request.kind === "ci" ? effectOfRedCheck(request, intent, situation) : {};
  if (request.kind === "help") return helpText;
  if (request.kind === unreadableKind) return unreadableAnswer;
  if (situation.outdated?.includes(request)) return editedSince;
  if (request.kind === "run" && situation.isPoolUnfinished) return poolUnfinished;
  const effect = commandNamed(request.kind)?.decide(request, intent, situation) ?? `That is not one of Vibe's commands.

${helpText}`;
  return situation.view?.kind === "plan" ? effectOnPlan(request, situation.view, effect) : effect;
}
function effectOfRedCheck(request, intent, { view }) {
  if (view?.state.name !== "ready" || intent.cancel)
    return "The task is not ready, so its red check is left for later.";
  return { ci: [...intent.ci, request], ...withRun(intent) };
}
function answersOwed({ accepted, feedback, ci }, tree) {
  const asksForChange = (request) => ci.includes(request) || feedback?.requests.includes(request) === true;
  const changeKind = (feedback?.gate ?? "merge") === "merge" ? "fix" : "other";
  return accepted.flatMap((request) => {
    const { id, thread, kind, reviewThread } = request;
    return thread ? { id, thread, reviewThread, tree, kind: asksForChange(request) ? changeKind : kind } : [];
  });
}

// src/github/issue/closed.ts
function decideClosed(how, { issue, requests, closedAt }) {
  const isAboutWhatFollows = ({ at, thread = issue.number }) => thread === issue.number && at >= (closedAt ?? "");
  const asks = (word) => requests.some((request) => isAboutWhatFollows(request) && request.kind === word);
  const isRunAsked = issue.isOpen && asks("run");
  const ends = how === "deleted" ? asks("cancel") : how === "merged" || isRunAsked;
  const next = ends ? "end" : isRunAsked ? "continue" : "wait";
  const isLeft = (request) => next !== "wait" && isAboutWhatFollows(request) && !(how === "deleted" && request.kind === "cancel");
  return { next, refused: requests.filter((request) => !isLeft(request)) };
}
async function handleClosed({ options: { github }, remote }, inbox, closedAs, { leased, publisher }) {
  const { handled, unanswered, closed, base_branch, pull_request } = leased.lease.state;
  const isGone = async (branch) => !await remote.headOf(`refs/heads/${branch}`);
  const isDeleted = closedAs === "closed" && (await isGone(branchNameOf(leased.task)) || await isGone(inbox.pull?.base ?? base_branch));
  const how = isDeleted ? "deleted" : closedAs;
  const { next, refused } = decideClosed(how, inbox);
  const issue = `#${inbox.issue.number}`;
  const restart = `comment \`/vibe run\` on ${issue} to start a new task.`;
  const whileKept = isDeleted ? `The pull request's branch or base was deleted. To have its work put in a new one, comment \`/vibe run\` on ${issue}.` : `The pull request is closed. Reopen it and ask again, or ${restart}`;
  const isPlans2 = kindNameOf(leased.task) === "plan";
  const reason = isPlans2 ? afterPlansClosing[how] : next === "end" ? `The pull request was ${closedAs}, and its task has ended. For more work, ${restart}` : whileKept;
  if (!isPlans2) await publisher.showClosed(next === "end" ? closedAs : how);
  else if (inbox.pull) {
    const status = { issue: inbox.pull.number, key: statusKey(leased.lease.state), body: reason };
    await ignoreStatus([403, 404], editComment(github, status));
  }
  for (const owed of unanswered) await answer(github, owed, reason);
  for (const request of refused)
    await answerAtOnce(github, request, request.kind === "help" ? helpText : reason);
  const ids = [...inbox.refusals, ...refused.map(({ id }) => id)];
  const kept = { ...publisher.ids, due: false, todo: [], unanswered: [], handled: [...handled, ...ids] };
  if (next === "end") {
    const isRemembered = !isPlans2 || leased.lease.state.pool;
    if (isRemembered || !await leased.lease.deleteRef()) await leased.end(ids);
  } else if (next === "wait") await leased.release({ ...kept, closed: true });
  else {
    updateBranchRecord(leased.task, { replaced_pull_request: pull_request });
    await leased.release({ ...kept, closed: false, pull_request: null, head: null, published: false });
  }
  return {
    status: how === "merged" || closed ? "skipped" : "cancelled",
    message: `The pull request was ${closedAs}.`
  };
}

// src/github/branch/base.ts
async function followBase(project, task, baseBranch, { mayRebase }) {
  const branch = branchNameOf(task);
  const tip = await project.commitOf(`refs/heads/${branch}`);
  const base = await project.git(["rev-parse", `refs/heads/${baseBranch}`]);
  if (!tip) return updateBranchRecord(task, { base_commit: base });
  const { base_commit, rebased_to, synced } = readBranchRecord(task);
  const noted = base_commit ?? task.read(cutsFile)?.base.commit;
  const from = noted && await project.commitOf(noted);
  const isGone = from && await project.isAncestor(from, tip) && !await project.isAncestor(from, base);
  if (!isGone) return updateBranchRecord(task, { base_commit: await project.mergeBase(base, tip) });
  if (!mayRebase) return;
  const replay = (commits) => replayForTask(project, task, commits);
  const kept = rebased_to ?? synced;
  const published = kept && await project.isAncestor(kept, tip) ? kept : from;
  const moved = await replay({ from: await project.mergeBase(from, published), tip: published, onto: base });
  await project.setBranch(branch, await replay({ from: published, tip, onto: moved, without: from }));
  updateBranchRecord(task, { base_commit: base, rebased_to: kept ? moved : null });
}
async function hasLostBase(project, remote, task, baseBranch) {
  const { base_commit } = readBranchRecord(task);
  const latest = await fetchBranchHead(project, remote, baseBranch);
  return base_commit !== null && latest !== void 0 && !await project.isAncestor(base_commit, latest);
}
async function conflictsWithBase(project, task, baseBranch) {
  const [tip, base] = await Promise.all(
    [branchNameOf(task), baseBranch].map((name) => project.commitOf(`refs/heads/${name}`))
  );
  const merge = tip && base ? await mergeCommits(project, [tip, base], "Trial merge") : void 0;
  return merge && "conflicts" in merge ? merge.conflicts : [];
}
async function isBehindOnWorkflows(project, task, base) {
  const since = await project.mergeBase(base, `refs/heads/${branchNameOf(task)}`);
  return (await changedPaths(project, since, base)).some((path) => path.startsWith(".github/workflows/"));
}

// src/github/pages/buttons.ts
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
function buttonsFor({ state, kind }) {
  const { moves, run: run2 } = states[state.name];
  if (kind === "check") return moves.includes("approve") ? [approve] : [];
  const offered = [approve, resume].filter(({ identifier }) => moves.includes(identifier));
  return run2 === "paused" ? [...offered, cancel] : offered;
}

// src/github/pages/checks.ts
var maxListed2 = 100;
var qaConclusions = { approved: "success", changes_requested: "failure", inconclusive: "neutral" };
function checksOn(view, commit) {
  const { check, qa } = view;
  const isChecked = check?.tree === commit.tree;
  const verification = verificationOf(view);
  const isStale = (view.state.name === "ready" || awaitsAcceptance(view.state)) && !isChecked;
  const checks = [
    {
      name: "vibe",
      conclusion: isStale ? "action_required" : states[view.state.name].conclusion,
      title: isStale ? "The code has changed since it was verified" : titleOf(view),
      summary: reportOf(view, commit.links),
      annotations: [],
      ...commit.buttons && { actions: buttonsFor(view) }
    }
  ];
  if (verification && (isChecked || !check || verification.conclusion === "failure")) {
    const { annotations, rest } = verifierAnnotations(view, commit);
    checks.push({
      name: "vibe / verify",
      ...verification,
      summary: paragraphs(
        view.steps.length > 0 && stepTable(view),
        findingList(rest, view),
        evidenceOf(view, commit)
      ),
      annotations
    });
  }
  if (qa && view.reviewedTree === commit.tree) {
    const isOutweighed = qa.verdict === "approved" && verification?.conclusion === "failure";
    checks.push({
      name: "vibe / qa",
      conclusion: isOutweighed ? "neutral" : qaConclusions[qa.verdict],
      title: `Round ${qa.round}: ${qa.verdict.replace("_", " ")}, ${qa.issues.length} finding(s)`,
      summary: qaSummary(qa, view, commit),
      annotations: qaAnnotations(view, commit)
    });
  }
  return checks.map((wanted) => withinLimits(wanted, view));
}
function examinationOf(view, commit) {
  const { qa, check } = view;
  const hasEvidence = view.steps.some(({ verifiers }) => verifiers.length > 0) || check?.status === "passed";
  const isProven = check?.tree === commit.tree && check.status !== "warned" && hasEvidence;
  const unreviewed = openConcernsOf(check).length > 0 ? "action_required" : isProven ? "success" : "neutral";
  const finished = qa && qa.verdict !== "approved" ? qaConclusions[qa.verdict] : unreviewed;
  const { annotations, rest } = verifierAnnotations(view, commit);
  return withinLimits(
    {
      name: `vibe / ${view.kind}: ${view.task.title.replace(/\s+/g, " ")}`,
      conclusion: isFinished(view.state) ? finished : states[view.state.name].conclusion,
      title: view.state.name === "ready" ? `The ${view.kind} made changes, which were not published` : titleOf(view),
      summary: paragraphs(
        reportOf(view, void 0),
        findingList(rest, view),
        qa && qaSummary(qa, view, commit),
        evidenceOf(view, commit)
      ),
      annotations: [...qaAnnotations(view, commit), ...annotations]
    },
    view
  );
}
function qaSummary(qa, view, code) {
  const locate = qaLocator(view, code);
  const placed = (issue) => Number(locate(issue) !== void 0);
  return renderQaReport({ ...qa, issues: qa.issues.toSorted((a, b) => placed(a) - placed(b)) });
}
function findingList(findings, view) {
  if (findings.length === 0) return "";
  const items = findings.map(({ file, line, level, message: message2, step }) => {
    const text2 = file ? `${file}:${line}: ${message2}` : message2;
    return `- ${level}${step ? `, in the failed attempt at ${inlineText(step)}` : ""}: ${inlineCode(text2.replace(/\s+/g, " "))}`;
  });
  const list = clipMarkdown(items.join("\n"), Math.floor(maxBodyBytes / 3), wholeOf(view));
  return `## Findings without an annotation

${list}`;
}
function wholeOf(view) {
  return view.kind === "check" ? "the output of `vibe check`" : `\`.vibe/tasks/${view.name}\``;
}
function evidenceOf(view, code) {
  const { steps, check } = view;
  const leftOut = steps.filter((step) => step.status === "failed" && !ranOn(code, step));
  const failures = steps.flatMap((step) => {
    const red = step.verifiers.filter(({ ok }) => !ok);
    if (red.length === 0) return [];
    const note = leftOut.includes(step) && "This ran on its last attempt, whose code is not in this commit.";
    return [`## ${inlineText(step.title)}`, note, ...red.map(renderVerifierResult)];
  });
  const finalCheck = check && (leftOut.length > 0 ? partialCheckOf(check, leftOut, view) : renderFinalCheck(check));
  return paragraphs(...failures, finalCheck && `## Final check

${finalCheck}`);
}
function partialCheckOf(check, leftOut, view) {
  const names2 = new Set(leftOut.map(({ id, title }) => view.kind === "issue" ? title : id));
  const others = check.verifiers.filter(
    ({ asked_by }) => asked_by.length === 0 || asked_by.some((name) => !names2.has(name))
  );
  return paragraphs(
    `It ran without the work of ${leftOut.map(({ title }) => inlineText(title)).join(", ")}, so only the other verifiers are shown. The whole is in ${wholeOf(view)}.`,
    ...renderEvidence(check, maxListed2),
    ...(check.broken ? [check.broken] : others.toSorted((a, b) => Number(a.ok) - Number(b.ok))).map(
      renderVerifierResult
    )
  );
}
function withinLimits(check, view) {
  const summary2 = clipMarkdown(check.summary, maxBodyBytes, wholeOf(view));
  const annotations = fitAnnotations(check.annotations, wholeOf(view));
  return {
    ...check,
    name: clipText(check.name, 200),
    title: clipText(check.title, 255),
    summary: summary2,
    annotations
  };
}

// src/github/publish/decide.ts
function targetOf(view, { mode, scope, canPush, examined }) {
  if (mode === "none") return "none";
  if (examined && (!canPush || mode === "checks" || !examined.hasChanges)) return "examined commit";
  if (scope !== "work" || view.state.name === "done") return "pushed head";
  return view.spec || view.steps.length > 0 ? "new head" : "none";
}
function wantedFor(view, facts) {
  const { mode, scope, target, commit, branch, base, title, form, ignoreNotice, origin } = facts;
  if (target === "examined commit")
    return { checks: view.kind === "check" ? checksOn(view, commit) : [examinationOf(view, commit)] };
  const { name } = view.state;
  const hasVerdict = scope !== "description" && name !== "running" && name !== "done";
  const checks = hasVerdict ? checksOn(view, commit) : [];
  if (mode !== "pr" || target !== "new head" && !facts.hasPullRequest) return { checks };
  const body2 = pullRequestBody(view, { links: commit.links, form, ignoreNotice, ...origin });
  return {
    checks,
    pullRequest: {
      branch,
      base,
      title,
      body: body2,
      stage: stageOf(name, scope),
      replaces: view.branch.replaced_pull_request
    }
  };
}
function stageOf(state, scope) {
  if (state === "done") return "closed";
  if (state === "running") return "draft";
  if (scope !== "work") return void 0;
  return state === "ready" ? "ready" : "draft";
}

// src/github/publish/supersede.ts
function planMarker(series, untouchedHead) {
  return `<!-- vibe:plan ${series} ${untouchedHead ?? "shared"} -->`;
}

// src/github/publish/publish.ts
async function publishTask(task, plain, scope, options) {
  const given = withReports(task, plain);
  const shown = { report: reportOf(given, void 0) };
  const attempt = async (write) => {
    try {
      await write();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      shown.problem ??= options.host.redact(explain(error));
      shown.isIncomplete = true;
      shown.isRefusedForWorkflows = error instanceof PushRefused && error.failure === "workflows";
    }
  };
  await attempt(async () => {
    const { github, host, publish: mode, baseBranch: base, pullRequest, hasButtons } = options;
    const { target, id } = await placeTask(task, given, scope, options);
    if (!id) return;
    const view = { ...given, branch: readBranchRecord(task) };
    const branch = branchNameOf(task);
    const commit = {
      ...await shownCommitOf(id, { github, project: host.project, view }),
      buttons: hasButtons
    };
    const origin = await originMarker(task, view, id, options);
    const hasBody = mode === "pr" && target !== "examined commit";
    const wanted = wantedFor(view, {
      mode,
      scope,
      target,
      commit,
      branch,
      base,
      origin,
      title: hasBody ? await titleFor(task, host) : "",
      form: hasBody ? await bodyFormOf(branch, { github, project: host.project, trunk: "HEAD" }) : void 0,
      ignoreNotice: hasBody ? await ignoreNoticeOf(id, host) : void 0,
      hasPullRequest: pullRequest !== null
    });
    if (target === "examined commit") shown.report = wanted.checks[0]?.summary ?? shown.report;
    else Object.assign(shown, { branch, head: id, report: reportOf(view, commit.links) });
    if (target === "new head" && view.kind !== "plan" && await host.project.isAncestor(id, base)) return;
    const { pullRequest: wantedPullRequest, checks } = wanted;
    if (wantedPullRequest)
      await attempt(async () => Object.assign(shown, await applyPullRequest(wantedPullRequest, options)));
    if (wantedPullRequest && shown.pullRequest)
      await askPeople(task, { ...shown.pullRequest, isReady: wantedPullRequest.stage === "ready" }, options);
    if (checks.length === 0) return;
    shown.annotations = checks.flatMap(({ annotations }) => annotations);
    await putChecks(github, id, checks, shown.pullRequest?.url ?? github.url);
    shown.annotations = void 0;
  });
  return shown;
}
async function placeTask(task, view, scope, { host, github, pushing, publish: mode, baseBranch, pullRequest }) {
  const { project } = host;
  const branch = branchNameOf(task);
  const commit = kindOf(task).examinedCommit(task);
  const examined = commit && (pullRequest === null || mode === "checks") ? { hasChanges: (await changedPaths(project, commit, branch)).length > 0 } : void 0;
  const target = targetOf(view, { mode, scope, canPush: pushing !== void 0, examined });
  if (target === "examined commit") return { target, id: commit };
  if (target === "none" || !pushing) return { target };
  const push = { ...pushing, host, github, baseBranch };
  if (target === "new head") return { target, id: await pushBranch(task, push) };
  if (scope === "description") return { target, id: await fetchBranchHead(project, push.remote, branch) };
  const id = await followBranch(project, push.remote, task);
  if (id) await pushRecords(task, push);
  return { target, id };
}
async function originMarker(task, { kind, run: run2 }, head, { github, host }) {
  const { issue, series = "unknown" } = task.read(githubFile) ?? {};
  if (kind !== "plan") return { marker: `<!-- vibe:issue ${issue} -->`, closes: `#${issue}` };
  const wasFixed = run2 !== void 0 && (run2.qa_round > 0 || run2.rejection !== null || run2.validation_fix_attempts > 0);
  const names2 = await host.project.git([
    "log",
    "--format=%an%n%cn",
    `${kindOf(task).examinedCommit(task)}..${head}`
  ]);
  const isAllOwnWork = names2.split("\n").every((name) => name === github.login || name === "GitHub");
  return { marker: planMarker(series, isAllOwnWork && !wasFixed ? head : void 0) };
}
async function applyPullRequest(wanted, { github }) {
  const { base, branch, stage } = wanted;
  try {
    const { author, ...pullRequest } = await putPullRequest(github, wanted);
    return { pullRequest, notice: author === workflowBot && stage === "ready" ? ciNotice : void 0 };
  } catch (error) {
    if (!mayNotOpenPullRequests(error)) throw error;
    return { notice: openByHandNotice(github.url, base, branch), isIncomplete: true };
  }
}

// src/github/publish/publisher.ts
var Publisher = class {
  constructor(options) {
    this.options = options;
    const { pull_request, comment, head, published } = options.leased.lease.state;
    this.ids = { pull_request, comment, head, published };
  }
  options;
  ids;
  /** The result was the first thing that the status comment said. */
  isStatusNew = false;
  shownPhase;
  hasShownPlan = false;
  hasWarnedOfComment = false;
  /** A run is about to begin, whatever the last one left in the task directory. */
  async announce() {
    const earlier = this.view();
    const phase = earlier.run?.rejection?.gate === "merge" ? "fix" : earlier.run?.current_phase ?? "assess";
    const view = { ...earlier, state: { name: "running", phase } };
    if (this.ids.pull_request) await this.publish(view, "description");
    await this.comment(view, {});
  }
  /** Saves the state, opens the draft as soon as there is a plan to review, and shows each new phase. */
  checkpoint({ isWorthSaving }) {
    return this.options.leased.despiteOutage(this.showProgress(isWorthSaving), this.options.host);
  }
  /**
   * `problem` is what kept the run from starting. `catchUp` merges the base and verifies again, and says
   * whether it had any workflow to bring.
   */
  async conclude(problem, scope, catchUp) {
    let shown = await this.saveAndPublish(problem ? "description" : scope);
    if (shown.isRefusedForWorkflows && await catchUp()) shown = await this.saveAndPublish(scope);
    const view = this.view();
    const refusal = shown.problem && `Publishing failed. ${shown.problem}`;
    if (shown.isIncomplete) this.ids.published = false;
    else if (!problem && scope === "work") this.ids.published = true;
    if (shown.isIncomplete && shown.notice) this.options.host.warn(shown.notice);
    const isFirst = await this.lacksStatus();
    await this.comment(view, { problem: problem ?? refusal, notice: shown.notice });
    this.isStatusNew = isFirst && this.ids.comment !== null;
    const report = view.state.name === "new" ? "" : paragraphs(shown.report, shown.notice);
    return { ...shown, problem: problem ?? refusal, report };
  }
  showClosed(how) {
    return this.putStatus(closingCommentOf(how, this.ids.pull_request));
  }
  /** Saves the work, and keeps the comment from saying "Working" for ever. Both may well fail for the same cause. */
  async reportCrash(error) {
    const { leased, host } = this.options;
    if (leased.lease.lost.aborted) return;
    await leased.save(this.ids).catch(() => {
    });
    await this.comment(this.view(), { problem: host.redact(explain(error)) }).catch(() => {
    });
  }
  /** The App may have begun the comment, whose id is then not known yet. */
  async lacksStatus() {
    const { github, leased } = this.options;
    const issue = leased.task.read(githubFile)?.issue;
    if (this.ids.comment !== null || !issue) return false;
    return !await hasComment(github, issue, statusKey(leased.lease.state)).catch(() => true);
  }
  view() {
    return viewOf(this.options.leased.task);
  }
  async showProgress(isWorthSaving) {
    const { leased } = this.options;
    const run2 = leased.task.readRun();
    if (!this.hasShownPlan && run2?.status === "running" && run2.completed_phases.at(-1) === "plan") {
      this.hasShownPlan = true;
      if (await this.mayDraft()) await this.saveAndPublish("work");
      else await leased.save(this.ids);
    } else {
      if (isWorthSaving) await leased.save(this.ids);
      if (run2?.current_phase === this.shownPhase) return;
    }
    this.shownPhase = run2?.current_phase;
    await this.comment(this.view(), {});
  }
  async mayDraft() {
    const { host, remote, leased } = this.options;
    const { github, pipeline } = host.config;
    const plan = leased.task.readPlan();
    const hasBegun = plan && subtasksOf(plan).some(({ status }) => status !== "pending");
    if (github.commits === "tidy" && (hasBegun || pipeline.approvals.includes("plan"))) return false;
    return !await hasLostBase(host.project, remote, leased.task, leased.lease.state.base_branch ?? "");
  }
  /** The task is saved in the push of its branch, and by itself where that does not happen. */
  async saveAndPublish(scope) {
    let isSaved = false;
    try {
      return await this.publish(this.view(), scope, () => {
        isSaved = true;
      });
    } finally {
      if (!isSaved) await this.options.leased.save(this.ids);
    }
  }
  async publish(view, scope, onSaved) {
    const { leased, remote } = this.options;
    const send = async (updates, head = this.ids.head) => {
      try {
        await leased.save({ ...this.ids, head }, updates);
      } catch (error) {
        if (error instanceof RefMoved) return false;
        throw error;
      }
      onSaved?.();
      return true;
    };
    const place2 = { baseBranch: leased.lease.state.base_branch ?? "", pullRequest: this.ids.pull_request };
    const shown = await publishTask(leased.task, view, scope, {
      ...this.options,
      ...place2,
      pushing: { remote, send }
    });
    if (scope !== "description") this.ids.head = shown.head ?? this.ids.head;
    this.ids.pull_request = shown.pullRequest?.number ?? this.ids.pull_request;
    return shown;
  }
  comment(view, facts) {
    return this.putStatus(statusCommentOf(view, { ...facts, pullRequest: this.ids.pull_request }));
  }
  async putStatus(body2) {
    const { github, leased, host } = this.options;
    const isSteered = leased.lease.state.due || this.ids.comment !== null;
    const issue = leased.task.read(githubFile)?.issue ?? (isSteered ? this.ids.pull_request : null);
    if (!issue) return;
    const wanted = { key: statusKey(leased.lease.state), body: body2, knownId: this.ids.comment };
    try {
      this.ids.comment = await putComment(github, { ...wanted, issue }).catch((error) => {
        if (!isRefusal(error) || !this.ids.pull_request) throw error;
        return putComment(github, { ...wanted, issue: this.ids.pull_request, knownId: null }).then(
          () => null
        );
      });
    } catch (error) {
      if (isDefect(error)) throw error;
      if (!this.hasWarnedOfComment)
        host.warn(host.redact(`The status comment was not posted. ${explain(error)}`));
      this.hasWarnedOfComment = true;
    }
  }
};

// src/github/issue/issue-publisher.ts
var IssuePublisher = class extends Publisher {
  constructor(options, context) {
    super(options);
    this.context = context;
    const { host } = options;
    this.warn = (error) => host.warn(host.redact(`The issue's newest comments were not read. ${explain(error)}`));
  }
  context;
  warn;
  async conclude(...given) {
    await this.context.noteUnreadComments().catch((error) => {
      if (isDefect(error)) throw error;
      this.warn(error);
    });
    return super.conclude(...given);
  }
};

// src/github/state/progress-saves.ts
var saveEveryMs = 5 * 6e4;
async function savingProgress(leased, host, run2) {
  let working = 0;
  const onEvent = (envelope, task) => {
    const { type } = envelope.event;
    working += Number(type === "agent_started") - Number(type === "agent_finished");
    host.onEvent?.(envelope, task);
  };
  let saving;
  const save = async () => {
    await leased.save().catch(() => {
    });
    saving = void 0;
  };
  const timer = setInterval(() => {
    if (working > 0) saving ??= save();
  }, saveEveryMs);
  try {
    return await run2({ ...host, onEvent });
  } finally {
    clearInterval(timer);
    await saving;
  }
}

// src/github/issue/answer-requests.ts
async function answerRequests({ options: { github, signal }, host: { project } }, { task }, { ids: { head, pull_request: pullRequest } }, { view, tree, problem, unanswered }) {
  const caveat = view.state.name === "ready" ? void 0 : verdictLine(view);
  const work2 = head && pullRequest && !problem && { task, project, pullRequest, head, caveat };
  const threads = work2 ? await answerThreads(github, { ...work2, isFinished: isFinished(view.state) }, signal) : [];
  for (const owed of unanswered) {
    if (owed.kind === "fix" && threads.includes(owed.reviewThread ?? 0)) continue;
    const hasCodeChanged = tree !== owed.tree;
    const { files = [] } = readRequests(task).requests.at(-1)?.outcome ?? {};
    const fixCommit = head && hasCodeChanged ? await commitHolding(project, head, files) : void 0;
    await answer(github, owed, replyTo(owed.kind, view, { task, head, hasCodeChanged, fixCommit }, problem));
  }
  if (!problem)
    editRequests(task, ({ thread, outcome }) => !thread && outcome ? { is_answered: true } : void 0);
}

// src/github/issue/answers.ts
function threadsOf(task, { pull_request }) {
  const issue = task.read(githubFile)?.issue;
  return issue ? { issue, pull: pull_request } : { issue: pull_request ?? 0, pull: null };
}
var answeringCommands = ["run", "fix", "reject", "replan"];
async function expectAnswers(task, github, threads) {
  if (!awaitsAnswer(task) || readQuestions(task).after_comment !== null) return;
  updateQuestions(task, { after_comment: (await commentsOn(github, threads)).at(-1)?.id ?? 0 });
}
async function takeAnswers(task, { options: { github }, host }, threads, handled) {
  const { remarks, after_comment } = readQuestions(task);
  if (after_comment === null) return;
  const writers = new Writers(github, host.config.github.allowed_bots);
  const wasRefused = (id) => handled.includes(`refused-${id}`);
  const issue = await readIssue(github, threads.issue);
  const admitted = issue ? await trustedComments(github, writers, issue, wasRefused) : [];
  const answers = [];
  for (const comment of await commentsOn(github, threads)) {
    const { id, user: user2, body: body2 = "" } = comment;
    if (id <= after_comment || isVibes(body2)) continue;
    const by = user2?.login ?? "";
    const isWriters = !wasRefused(`comment-${id}`) && await writers.wrote(comment);
    const theirs = admitted.filter(({ author }) => author === by);
    if (!isWriters && theirs.length === 0) continue;
    const text2 = visibleText(body2).trim();
    if (!isWriters && !theirs.some((other) => other.text === text2)) continue;
    const command = commandOf(body2);
    if (command && !answeringCommands.includes(command.kind)) continue;
    const words = command ? text2.replace(/^ {0,3}\/vibe[^\S\n]+\S+[^\S\n]*/im, "").trim() : text2;
    if (words !== "") answers.push({ kind: "answer", by, text: words });
  }
  updateQuestions(task, { remarks: [...remarks, ...answers], after_comment: null });
}
async function commentsOn(github, { issue, pull }) {
  const threads = pull ? [issue, pull] : [issue];
  const lists = await Promise.all(
    threads.map((thread) => ignoreStatus([404, 410], readComments(github, thread)))
  );
  return lists.flatMap((comments) => comments ?? []).sort((a, b) => a.id - b.id);
}

// src/github/issue/base-branch.ts
async function fetchBaseBranch({ host, remote }, leased) {
  const { project, config } = host;
  const stored = leased.lease.state.base_branch;
  const usual = config.base_branch ?? await project.currentBranch();
  for (const name of /* @__PURE__ */ new Set([stored, usual])) {
    const head = name && await fetchBranchHead(project, remote, name);
    if (!name || !head) continue;
    await project.setBranch(name, head);
    await project.git(["config", `branch.${branchNameOf(leased.task)}.vibebase`, name]);
    if (name !== stored) await leased.save({ base_branch: name });
    return name;
  }
  throw new UserError(
    `The base branch ${usual} is not on GitHub.`,
    "Bring it back, or correct base_branch in .vibe/config.toml."
  );
}

// src/github/issue/result.ts
async function tellResult({ options: { github }, host }, { task, lease }, { ids, isStatusNew }, result) {
  const { view, problem, notice } = result;
  const threads = threadsOf(task, ids);
  const { unanswered, handled, todo, ended_tasks } = lease.state;
  if (view.answer && !problem) {
    const [asker = { id: `task-${ended_tasks + 1}`, thread: threads.issue }, ...others] = unanswered;
    const spent = { tokens: view.run ? tokensOf(view.run) : 0, usd: view.costUsd };
    const text2 = await shownAnswerOf({ ...view.answer, ...spent }, { github, project: host.project });
    await answer(github, asker, text2, maxBodyBytes - 1e3);
    return others;
  }
  await expectAnswers(task, github, threads);
  const need = needOf(view, problem !== void 0 || result.isIncomplete === true);
  const { told } = readBranchRecord(task);
  const isNews = todo.includes("run") || need !== told;
  if (need !== told) updateBranchRecord(task, { told: need });
  if (need && isNews && unanswered.length === 0 && !isStatusNew) {
    const body2 = statusCommentOf(view, { pullRequest: threads.pull, problem, notice });
    await putNotice(github, threads, { key: noticeKeyOf(need, handled), body: body2 }).catch((error) => {
      if (isDefect(error)) throw error;
      if (!isRefusal(error)) host.warn(host.redact(`The result was not posted. ${explain(error)}`));
    });
  }
  return unanswered;
}
async function putNotice(github, { issue, pull }, comment) {
  await putComment(github, { ...comment, issue, knownId: null }).catch((error) => {
    if (!isRefusal(error) || !pull) throw error;
    return putComment(github, { ...comment, issue: pull, knownId: null });
  });
}

// src/github/issue/work.ts
var lookEveryMs = 3e4;
async function workAndPublish(context, leased, publisher, isCancelling) {
  const { options, host } = context;
  const { task, lease } = leased;
  const due = commands.filter(({ name }) => lease.state.todo.includes(name));
  let result;
  let obstacle;
  let later;
  if (lease.state.todo.includes("run"))
    await takeAnswers(task, context, threadsOf(task, publisher.ids), lease.state.handled);
  try {
    if (context.configError && !isCancelling) throw context.configError;
    result = await doWork(due, context, leased, publisher);
  } catch (error) {
    if (!isUserError(error)) throw error;
    if (!(error instanceof Interrupted)) obstacle = host.redact(messageOf(error));
    const resume_at = error instanceof ProviderOutage && resumeTimeOfCommands(error.outage, lease, options.github);
    if (resume_at) {
      later = { resume_at, todo: lease.state.todo };
      obstacle = `${obstacle} ${resumeNotice(resume_at)}`;
    }
  }
  const hasRun = lease.state.todo.includes("run") && !options.signal.aborted;
  const inbox = hasRun ? await context.intake.read({ ...lease.state, ...publisher.ids }) : void 0;
  if (inbox) await refuseEarlyApprovals(options.github, inbox, lease);
  const isOnLostBase = !isFinished(stateOf(task)) && await hasLostBase(host.project, context.remote, task, lease.state.base_branch ?? "");
  const scope = willPush(due, lease) && !inbox?.closedAs && !isOnLostBase ? "work" : "verdict";
  const published = await publisher.conclude(obstacle, scope, async () => {
    const base = `refs/heads/${await fetchBaseBranch(context, leased)}`;
    if (!await isBehindOnWorkflows(host.project, task, base)) return false;
    await leased.save(publisher.ids);
    await doWork([updateCommand], context, leased, publisher);
    return true;
  });
  const { problem } = published;
  const view = viewOf(task);
  if (options.signal.reason instanceof Interrupted) {
    await leased.release(publisher.ids);
  } else {
    const tree = await codeTreeOf(task, host);
    const unanswered = await tellResult(context, leased, publisher, { ...published, view });
    await answerRequests(context, leased, publisher, { view, tree, problem, unanswered });
    const isDue = !problem && needsNewCheck(view, tree);
    if (view.state.name === "done" && !problem) await leased.end();
    else
      await leased.release({ due: isDue, revivals: 0, todo: [], unanswered: [], ...later, ...publisher.ids });
  }
  return {
    ...published,
    ...outcomeOf(view, issueKind, problem),
    task,
    result: result ?? (view.run && summaryOf(task, { record: view.run, phases: [] }))
  };
}
function resumeTimeOfCommands(outage, { state }, github) {
  const time = resumeTimeAfter(outage, resumesInARow(state), github.now());
  return time ? new Date(time).toISOString() : void 0;
}
function willPush(due, { state }) {
  return due.some(({ pushes }) => pushes) || state.published === false;
}
async function codeTreeOf(task, { project }) {
  const tip = await project.commitOf(`refs/heads/${branchNameOf(task)}`);
  return tip ? codeTree(project, tip) : null;
}
function needsNewCheck({ check, state }, tree) {
  return check !== void 0 && state.name !== "cancelled" && check.tree !== tree;
}
async function refuseEarlyApprovals(github, { requests }, lease) {
  const early = requests.filter(({ kind }) => kind === "approve");
  for (const request of early) await answerAtOnce(github, request, earlyApproval);
  if (early.length > 0) await lease.save({ handled: [...lease.state.handled, ...early.map(({ id }) => id)] });
}
async function doWork(due, context, leased, publisher) {
  const { options, remote } = context;
  const { task, lease } = leased;
  const { project } = context.host;
  const config = configFor(task, context.host.config);
  const branch = `refs/heads/${branchNameOf(task)}`;
  const baseBranch = await fetchBaseBranch(context, leased);
  const mayRebase = willPush(due, lease);
  const watch = watchForCancel(context, leased, publisher);
  const host = {
    ...context.host,
    config,
    signal: AbortSignal.any([context.host.signal, lease.lost, watch.signal]),
    checkpoint: (progress) => publisher.checkpoint(progress)
  };
  let result;
  const tools = {
    task,
    host,
    remote,
    baseBranch,
    async execute(run2) {
      await publisher.announce();
      await options.provision?.(run2.agents(config), host);
      result = await savingProgress(leased, host, (saving) => run2.execute(task, saving));
    },
    async amend(change) {
      await options.provision?.(pipelineAgents(config), host);
      await amendTask(task, host, change);
    },
    async mergePushes() {
      if (await project.commitOf(branch)) await followBranch(project, remote, task).catch(resolve4);
      await followBase(project, task, baseBranch, { mayRebase });
    }
  };
  async function resolve4(error) {
    if (!(error instanceof PushConflict)) throw error;
    await tools.amend((pipeline) => mergeIntoTask(pipeline, error.pushed, "what was pushed"));
    if (await project.isAncestor(error.pushed, branch)) updateBranchRecord(task, { synced: error.pushed });
  }
  async function prepare(commands2) {
    for (const command of commands2) await command.prepare?.(tools);
    await followBase(project, task, baseBranch, { mayRebase: false });
    return readBranchRecord(task).base_commit;
  }
  try {
    await tools.mergePushes();
    let merged = await prepare(due);
    for (const command of due) if (!host.signal.aborted) await command.work?.(tools);
    while (!host.signal.aborted) {
      await fetchBaseBranch(context, leased);
      await tools.mergePushes();
      if (merged && due.includes(updateCommand) && !await project.isAncestor(merged, branch))
        merged = await prepare([updateCommand]);
      if (!needsNewCheck(viewOf(task), await codeTreeOf(task, host))) break;
      await verifyTask(task, host);
    }
    updateBranchRecord(task, { conflicts: await conflictsWithBase(project, task, baseBranch) });
    return result;
  } finally {
    watch.stop();
  }
}
function watchForCancel({ intake, options }, { lease }, publisher) {
  const controller = new AbortController();
  const look = async () => {
    const inbox = await intake.read({ ...lease.state, ...publisher.ids }).catch(() => void 0);
    const last = inbox?.requests.findLast(({ kind }) => kind === "cancel" || kind === "run");
    if (inbox?.closedAs) controller.abort(new Cancelled(`The pull request was ${inbox.closedAs}.`));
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

// src/github/issue/handle-requests.ts
var unreadableIssue = `Vibe did not read this issue, so nothing was started. ${unreadableAdvice} Then comment \`/vibe run\`.`;
async function handleRequests(context, inbox, stored, lease) {
  const { options, host, ref, remote } = context;
  const { github } = options;
  const { state } = stored;
  const earlier = await restoreTask(ref, stored, host);
  const open = (task2) => {
    const leased2 = new LeasedTask(task2, lease, host.project);
    const around2 = new TaskContext(github, host, task2, inbox.issue);
    const publisher2 = new IssuePublisher({ ...options, host, remote, leased: leased2 }, around2);
    publisher2.ids.pull_request ??= inbox.pull?.number ?? null;
    return { leased: leased2, publisher: publisher2, around: around2 };
  };
  if (earlier && inbox.closedAs) return handleClosed(context, inbox, inbox.closedAs, open(earlier));
  const { decision, text: text2 } = await decideWithText(context, inbox, state, {
    view: earlier && viewOf(earlier),
    isIssueOpen: inbox.issue.isOpen,
    isPublished: isPublished(state),
    isPoolUnfinished: Boolean(state.pool?.round),
    head: state.head,
    refusedChoices: await refusedChoices(context, inbox, state.head),
    areDocumentsEdited: earlier !== void 0 && await adoptEditedDocuments(host.project, remote, earlier, state.head)
  });
  const { accepted, todo } = decision;
  for (const request of accepted) await react(github, request, "eyes");
  for (const { request, answer: answer2 } of decision.answered) await answerAtOnce(github, request, answer2);
  const handled = [...state.handled, ...inbox.refusals, ...inbox.requests.map(({ id }) => id)];
  const starter = todo.includes("run") ? accepted.findLast(({ kind }) => kind === "run") : void 0;
  const task = earlier ?? (starter && text2 && createIssueTask(host, github, text2, starter.actor));
  if (!task || accepted.length === 0 && !state.due && !state.closed) {
    for (const request of accepted) await answer(github, request, "Cancelled before it began.");
    if (!task) await removeComment(github, inbox.issue.number, statusKey(state));
    await lease.release({ handled, due: false });
    return skippedOutcome("Nothing that was asked needs any work.");
  }
  const { leased, publisher, around } = open(task);
  if (earlier && text2) refreshIssueTask(earlier, github, text2);
  await around.gather(
    text2?.comments,
    accepted.filter(({ kind, isAutomatic }) => !isAutomatic && kind !== "ask")
  );
  recordIntent(decision, task, host);
  if (earlier && accepted.some(({ isAutomatic }) => !isAutomatic)) updateBranchRecord(task, { left_out: [] });
  await leased.save({
    due: true,
    closed: false,
    handled,
    todo: [...todo],
    revivals: accepted.length > 0 ? 0 : lease.state.revivals,
    base_branch: await recordChoices(task, decision.choices ?? {}, inbox, context) ?? inbox.pull?.base ?? state.base_branch ?? host.config.base_branch ?? await host.project.currentBranch(),
    ci_fixes: state.ci_fixes + Math.min(decision.ci.length, 1),
    unanswered: [...state.unanswered, ...answersOwed(decision, await codeTreeOf(task, host))]
  });
  return workAndPublish(context, leased, publisher, decision.cancel).catch(async (error) => {
    await publisher.reportCrash(error);
    throw error;
  });
}
async function decideWithText({ intake }, { issue, requests }, state, situation) {
  const decision = decideRequests(requests, situation, state.todo);
  const runs = decision.accepted.filter(
    ({ kind, thread = issue.number }) => kind === "run" && thread === issue.number
  );
  const last = runs.at(-1);
  if (!last || !decision.todo.includes("run")) return { decision };
  const isUnreadable = issue.body === unreadableText;
  const comments = isUnreadable ? void 0 : await intake.trustedComments(issue, last, state);
  if (comments) return { decision, text: { ...issue, comments } };
  const refused = decideRequests(requests, { ...situation, outdated: runs }, state.todo);
  const answered = refused.answered.map(({ request, answer: answer2 }) => ({
    request: request === last ? { ...request, thread: issue.number } : request,
    answer: isUnreadable && runs.includes(request) ? unreadableIssue : answer2
  }));
  return { decision: { ...refused, answered } };
}
function recordIntent({ approval, feedback, ci, cancel: cancel2 }, task, host) {
  if (approval)
    answerGate(
      task,
      { approved: true, by: approval.actor, comment: `By ${approval.actor}. ${approval.text}`.trim() },
      host
    );
  if (feedback) {
    const requests = [
      ...changesAskedIn(feedback.requests),
      ...ci.map(({ text: text2 }) => ({ author: null, text: text2 }))
    ];
    const comment = requests.map(describeRequest).join("\n\n");
    answerGate(task, { approved: false, gate: feedback.gate, comment, requests }, host);
  } else if (ci.length > 0) {
    requestFix(task, "A check of the repository's own is red", ci.map(({ text: text2 }) => text2).join("\n\n"));
  }
  if (cancel2) cancelIdle(task);
}

// src/github/issue/subject.ts
async function subjectOfIssue({ host, remote, options: { github } }, { issue, pull }, state, request) {
  const { project, config, store } = host;
  const usual = config.base_branch ?? await project.currentBranch();
  let base;
  for (const branch of [pull?.base, state.base_branch, usual]) {
    const head2 = !base && branch && await fetchBranchHead(project, remote, branch);
    if (branch && head2) base = { branch, head: head2 };
  }
  if (!base) throw new UserError(`The base branch ${usual} is not on GitHub.`);
  await project.setBranch(base.branch, base.head);
  const head = pull ? (await readPull(github, pull.number)).head : state.branch && await fetchBranchHead(project, remote, state.branch);
  if (head) await fetchCommit(project, remote, head);
  const code = { commit: head || base.head, baseBranch: base.branch };
  if (state.task) {
    const { title, description } = store.find(state.task).readTask();
    return { ...code, title, description };
  }
  if (await isEditedSince(github, new Writers(github, config.github.allowed_bots), issue, request.at)) {
    const description = "The issue's text is left out: it was edited after a maintainer asked this.";
    return { ...code, title: `Issue ${issue.number}`, description };
  }
  return { ...code, title: host.redact(issue.title), description: host.redact(issue.body) };
}

// src/github/issue/advance.ts
async function advanceIssue(issue, clone, options, planRef) {
  const opened = await openClone(clone, options);
  const context = {
    ...opened,
    options,
    ref: new StateRef(planRef ?? issueRefOf(issue), opened.host.project, opened.remote),
    intake: new (planRef ? PlanIntake : Intake)(options.github, issue, opened.host.config.github)
  };
  let outcome;
  let reply;
  while (!options.signal.aborted) {
    const stored = await readIfFree(context.ref, options);
    if (!stored) return outcome ?? reply ?? skippedOutcome("Another run is working on it.");
    const { state } = stored;
    const inbox = await context.intake.read(state);
    if (!inbox) break;
    const aside = inbox.requests.find(isAside);
    if (aside) {
      const subject = () => subjectOfIssue(context, inbox, state, aside);
      const given = await withLease(
        context.ref,
        stored,
        options,
        (lease) => answerAside(aside, { ...context, subject }, stored, lease)
      );
      if (reply?.status !== "failed") reply = given ?? reply;
      continue;
    }
    if (!asksForWork(inbox, state) && !state.due) {
      if (stored.commit && inbox.refusals.length > 0) {
        const handled = [...state.handled, ...inbox.refusals];
        await context.ref.swap(stored, { ...state, handled }, stored.contents);
      }
      break;
    }
    const latest = await withLease(
      context.ref,
      stored,
      options,
      (lease) => handleRequests(context, inbox, stored, lease)
    );
    if (latest && (!outcome || latest.status !== "skipped")) outcome = latest;
  }
  outcome ??= reply;
  if (!outcome && context.configError) throw context.configError;
  return outcome ?? skippedOutcome("Nobody with write permission has asked for anything new.");
}

// src/github/pull/advance.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/github/pull/decide.ts
function decidePullRequests(requests, situation) {
  const decision = { accepted: [], answered: [] };
  const lastCancel = requests.findLastIndex(({ kind }) => kind === "cancel");
  for (const [index, request] of requests.entries()) {
    const isTakenBack = index < lastCancel && request.kind !== "cancel";
    const answer2 = refusalOf2(request, situation) ?? (isTakenBack ? "Cancelled before it began." : void 0);
    if (answer2) decision.answered.push({ request, answer: answer2 });
    else decision.accepted.push(request);
  }
  return decision;
}
function refusalOf2(request, situation) {
  if (request.kind === "help") return pullHelpText;
  if (request.kind === unreadableKind) return unreadableAnswer;
  const command = commandNamed(request.kind)?.onPullRequest;
  if (!command) return `That is not a command for a pull request that Vibe did not write.

${pullHelpText}`;
  return command.refusal(request, situation);
}

// src/github/pull/requests.ts
async function readPullInbox(github, number2, writers, handled) {
  const inbox = { requests: [], refused: [] };
  const isNew = (id) => !handled.includes(id);
  const [comments, reviews] = await Promise.all([
    commentRequests(github, number2, writers, isNew),
    readReviews(github, number2)
  ]);
  const found = [
    ...comments,
    ...await reviewRequests(reviews, { writers, isNew, takesChangeRequests: false })
  ].filter(({ id }) => isNew(id)).sort((a, b) => a.at.localeCompare(b.at));
  if (found.length === 0) return inbox;
  const isPast = await pastRequests(github, reviews);
  for (const request of found) {
    if (isPast(request)) continue;
    if (await writers.has(request.actor)) inbox.requests.push(request);
    else if (await writers.excludes(request.actor)) inbox.refused.push(request.id);
  }
  return { ...inbox, requests: await withThreads(inbox.requests, reviews, github, writers) };
}
async function pastRequests(github, { number: number2, comments: inline }) {
  const { api, at, login } = github;
  const [comments, events] = await Promise.all([
    readComments(github, number2),
    api.paginate(api.issues.listEvents, { ...at, issue_number: number2, per_page: 100 })
  ]);
  const own = [...comments, ...inline].filter(({ user: user2 }) => user2?.type === "Bot" || user2?.login === login);
  const answered = own.map(({ body: body2 = "" }) => /^<!-- vibe:answer (\S+) -->/.exec(body2)?.[1]);
  const reopenedAt = events.findLast(({ event }) => event === "reopened")?.created_at ?? "";
  return ({ id, at: askedAt }) => answered.includes(id) || askedAt < reopenedAt;
}

// src/github/pull/watch.ts
var lookEveryMs2 = 1e4;
var newerPush = "A newer push has replaced this commit.";
async function whileWanted({ number: number2, head, newRequests }, { github, hints }, work2) {
  const controller = new AbortController();
  const reasonToStop = async () => {
    const pull = await readPull(github, number2);
    if (!pull.isOpen) return "The pull request was closed.";
    if (head && pull.head !== head) return newerPush;
    const cancel2 = (await newRequests?.())?.find(({ kind }) => kind === "cancel");
    return cancel2 && `Cancelled by ${cancel2.actor}.`;
  };
  const look = async () => {
    const reason = await reasonToStop().catch(() => void 0);
    if (reason) controller.abort(new Cancelled(reason));
  };
  const timer = setInterval(look, lookEveryMs2);
  hints?.addEventListener("hint", look);
  try {
    return await work2(controller.signal);
  } finally {
    clearInterval(timer);
    hints?.removeEventListener("hint", look);
  }
}

// src/github/pull/acceptance.ts
function acceptedFor({ baseBranch }, { accepted, base_branch }) {
  return base_branch === baseBranch ? accepted : null;
}
async function readAcceptance(pull, { host, remote }) {
  const name = pull.planRef ?? (pull.issue ? issueRefOf(pull.issue) : pullRefOf(pull.number));
  const { commit, state } = await new StateRef(name, host.project, remote).read();
  if (!pull.issue) return acceptedFor(pull, state);
  if (!state.task || state.pull_request !== pull.number) return null;
  const path = `${commit}:${folderOf(state.task)}/${verifyFile.name}`;
  const text2 = await host.project.ask(["cat-file", "blob", path]);
  const check = text2 === void 0 ? void 0 : verifyFile.parse(text2, path);
  return check?.accepted_by ? { tree: check.tree, by: check.accepted_by } : null;
}

// src/github/pull/leased-pull.ts
function withoutSecrets(host) {
  const { config } = host;
  const workspace = { ...config.workspace, setup_env: [] };
  return { ...host, config: { ...config, workspace, security: { ...config.security, pass_env: [] } } };
}
var LeasedPull = class {
  constructor(context, leased, pull, change, newRequests) {
    this.context = context;
    this.leased = leased;
    this.pull = pull;
    this.change = change;
    this.newRequests = newRequests;
    this.task = leased.task;
  }
  context;
  leased;
  pull;
  change;
  newRequests;
  task;
  /** This job has run the check, whatever came of it. */
  hasChecked = false;
  /** The stored result, if it is for the pull request as it is now. */
  get currentCheck() {
    const stored = this.task.read(changeFile);
    const isCurrent = stored?.head === this.change.head && stored.base.commit === this.change.base.commit;
    return isCurrent ? this.task.read(verifyFile) : void 0;
  }
  /** Checks the head unless that has been done, and goes on to any newer push. `again` asks for a result of this job. */
  async check({ again = false } = {}) {
    const { options, configError, onlyHead } = this.context;
    if (this.hasChecked || this.currentCheck && !again && !configError) return;
    for (this.hasChecked = true; ; ) {
      const terms = { acceptance: acceptedFor(this.pull, this.leased.lease.state), obstacle: configError };
      await this.watching(this.pull.head, (host) => runCheck(this.task, host, this.change, terms));
      if (onlyHead || options.signal.aborted || !await this.refresh() || !this.pull.isOpen) return;
    }
  }
  /** Reads the pull request again. True if it has a new head. */
  async refresh() {
    const { head, number: number2 } = this.pull;
    this.pull = await readPull(this.context.options.github, number2);
    if (this.pull.head === head) return false;
    this.change = await fetchChange(this.pull, this.context);
    return true;
  }
  /** Lets agents work on the head, once it is checked. Nobody is paid where there is no evidence to be had. */
  async withAgents(work2) {
    await this.check();
    const { host, options } = this.context;
    const check = this.currentCheck;
    if (!check) throw new UserError("No agent was started, because the pull request could not be checked.");
    await options.provision?.(pipelineAgents(host.config), host);
    await host.project.git(["config", `branch.${branchNameOf(this.task)}.vibebase`, this.pull.baseBranch]);
    return this.watching(
      void 0,
      (watched) => amendTask(this.task, watched, (pipeline) => work2(pipeline, check))
    );
  }
  async accept(by) {
    const accepted = { by, tree: await codeTree(this.context.host.project, this.pull.head) };
    await this.leased.lease.save({ accepted, base_branch: this.pull.baseBranch });
    const check = this.currentCheck;
    if (check) recordCheck(this.task, check, accepted);
  }
  /** Vibe has pushed this commit, which `check` judged. */
  async adopt(head, check) {
    this.pull = { ...this.pull, head };
    this.change = await fetchChange(this.pull, this.context);
    this.hasChecked = true;
    await moveTo(this.task, this.context.host, this.change);
    recordCheck(this.task, { ...check, commit: head }, null);
  }
  watching(head, work2) {
    const { host, options } = this.context;
    const { leased, newRequests } = this;
    return whileWanted(
      { number: this.pull.number, head, newRequests },
      options,
      (signal) => work2({
        ...host,
        signal: AbortSignal.any([host.signal, leased.lease.lost, signal]),
        checkpoint: () => leased.despiteOutage(leased.save(), host)
      })
    );
  }
};

// src/github/pull/questions.ts
async function withQuestions(requests, { task, context }, work2) {
  const isAnswer = awaitsAnswer(task);
  if (isAnswer) {
    for (const { actor, text: text2 } of requests) if (text2) addRemark(task, { kind: "answer", by: actor, text: text2 });
  }
  const known2 = readQuestions(task).remarks.length;
  try {
    return await work2();
  } finally {
    poseRaised(task);
    const asked = openQuestionsIn(readQuestions(task).remarks.slice(known2));
    const [first] = requests;
    if (asked.length > 0) {
      const said = requests.flatMap(
        ({ actor, text: text2 }) => text2 ? [{ kind: "request", by: actor, text: text2 }] : []
      );
      updateQuestions(task, {
        remarks: readQuestions(task).remarks.toSpliced(known2, 0, ...isAnswer ? [] : said)
      });
    }
    const next = `**Next:** Comment \`/vibe ${first.kind} <text>\` with your answers.`;
    const comment = paragraphs("\u23F8\uFE0F **Vibe has questions.**", blockText(describeQuestions(asked)), next);
    if (asked.length > 0) await answer(context.options.github, first, comment);
  }
}

// src/github/pages/check-comment.ts
function checkCommentOf(checked, notes) {
  const next = checked && nextOnPullRequest(checked.view.state.name);
  const report = paragraphs(checked && reportOf(checked.view, void 0));
  const clipped = (text2) => clipMarkdown(text2, Math.floor(maxBodyBytes / 2) - 1e3, "the job's log");
  return paragraphs(
    clipped(report),
    checked && `This is about ${checked.commit}.`,
    clipped(paragraphs(...notes)),
    next && `**Next:** ${next}`
  );
}
function nextOnPullRequest(name) {
  if (name === "ready") return void 0;
  const again = name === "regressed" ? { verify: "`/vibe verify`" } : { resume: "`/vibe verify`" };
  return adviceFor(states[name], "comment", {
    approve: "`/vibe approve`",
    fix: "`/vibe fix <text>`",
    ...again
  });
}

// src/github/pull/show.ts
function checkedHeadOf(task) {
  const commit = task.read(changeFile)?.head;
  return commit ? { view: viewOf(task), commit } : void 0;
}
async function showCheck(task, { view, commit }, host, options) {
  const place2 = { host, pushing: void 0, baseBranch: "", pullRequest: null };
  const { problem } = await publishTask(task, view, "verdict", { ...options, ...place2 });
  const { status, verdict = view.state.name === "environment" ? "review" : void 0 } = outcomeOf(
    view,
    checkKind,
    void 0
  );
  const message2 = view.run?.last_error ?? `${titleOf(view)}.`;
  const outcome = { status, verdict, message: message2, task, result: view.check && checkResultOf(view.check) };
  if (options.publish !== "none" && !problem) return { ...outcome, report: reportOf(view, void 0) };
  const checks = checksOn(view, await shownCommitOf(commit, { ...options, project: host.project, view }));
  const advice = awaitsAcceptance(view.state) && "A writer can comment `/vibe approve`, and then re-run this job.";
  return {
    ...outcome,
    status: verdict === "passed" ? status : "failed",
    message: paragraphs(message2, advice),
    report: checks.findLast(({ name }) => name !== "vibe / qa")?.summary,
    annotations: checks.flatMap(({ annotations }) => annotations)
  };
}
async function showComment({ github, publish }, issue, checked, notes) {
  if (!notes && (publish === "none" || !checked)) return;
  const wanted = { issue, key: "check", body: checkCommentOf(checked, notes ?? []) };
  const isDue = notes || checked && awaitsAcceptance(checked.view.state);
  await ignoreStatus(
    [403, 404],
    isDue ? putComment(github, { ...wanted, knownId: null }) : editComment(github, wanted)
  );
}

// src/github/pull/work.ts
var runsCode = ["verify", "review", "fix"];
async function workOnPull(given, { pull, inbox, needsCheck }, stored, lease) {
  const isVouchedFor = !pull.isDependabots || inbox.requests.some(({ kind }) => runsCode.includes(kind));
  const context = isVouchedFor ? given : { ...given, host: withoutSecrets(given.host) };
  const { host, options, writers } = context;
  const { github } = options;
  const task = await restoreTask(lease.ref, stored, host) ?? createCheckTask(host, pull.title);
  const leased = new LeasedTask(task, lease, host.project);
  const handled = [...stored.state.handled, ...inbox.refused, ...inbox.requests.map(({ id }) => id)];
  const newRequests = async () => (await readPullInbox(github, pull.number, writers, handled)).requests;
  const work2 = new LeasedPull(context, leased, pull, await fetchChange(pull, context), newRequests);
  if (work2.currentCheck && !stored.state.tip) await dropFixes(task, host, pull.head);
  if (work2.currentCheck?.accepted_by && stored.state.base_branch !== pull.baseBranch)
    await lease.save({ base_branch: pull.baseBranch });
  const { accepted, answered } = decidePullRequests(inbox.requests, await situationOf(work2, inbox));
  for (const request of accepted) await react(github, request, "eyes");
  for (const { request, answer: answer2 } of answered) await answerAtOnce(github, request, answer2);
  const { notes, problem } = await runCommands(accepted, work2, leased);
  const isCancelled = accepted.some(({ kind }) => kind === "cancel");
  const isRerun = (options.workflowRun?.attempt ?? 1) > 1;
  if (needsCheck && !lease.state.task) await leased.despiteOutage(leased.save(), host);
  if (needsCheck && !isCancelled) await work2.check({ again: isRerun });
  if (options.signal.reason instanceof Interrupted) {
    await leased.release({});
    return { status: "paused", message: options.signal.reason.message, isUnfinished: true };
  }
  const last = checkedHeadOf(task);
  const checked = work2.hasChecked || work2.currentCheck ? last : void 0;
  if (checked) await dropFixes(task, host, checked.commit);
  const early = work2.hasChecked ? (await newRequests()).filter(({ kind }) => kind === "approve") : [];
  for (const request of early) await answerAtOnce(github, request, earlyApproval);
  const shown = checked && await showCheck(task, checked, host, options);
  const isAsked = accepted.length > 0;
  if (isAsked || checked?.view.state.name !== "cancelled")
    await showComment(options, pull.number, checked && checkedHeadOf(task), isAsked ? notes : void 0);
  const tree = await codeTree(host.project, work2.pull.head);
  await host.project.git(["update-ref", "-d", `refs/heads/${branchNameOf(task)}`]);
  await leased.release({
    due: false,
    revivals: 0,
    handled: [...handled, ...early.map(({ id }) => id)],
    accepted: acceptedFor(work2.pull, lease.state)?.tree === tree ? lease.state.accepted : null,
    ...(checked || isCancelled) && { head: checked?.commit ?? pull.head, base_branch: pull.baseBranch }
  });
  const outcome = shown ?? skippedOutcome("Nothing that was asked needs a check.");
  return { ...outcome, ...problem && { status: "failed", message: problem } };
}
async function situationOf(work2, { requests }) {
  const { pull, currentCheck: check } = work2;
  const asksForApproval = !check && requests.some(({ kind }) => kind === "approve");
  const isJudgedElsewhere = pull.isFromFork || pull.isDependabots || asksForApproval && await awaitsAction(work2.context.options.github, pull.head);
  return { pull, check, isJudgedElsewhere };
}
async function awaitsAction({ api, at }, ref) {
  const { data } = await api.checks.listForRef({ ...at, ref, check_name: "vibe" });
  return data.check_runs.some(({ conclusion }) => conclusion === "action_required");
}
async function runCommands(accepted, work2, leased) {
  const notes = [];
  let problem;
  for (const { name, onPullRequest } of commands) {
    const [first, ...more] = accepted.filter(({ kind }) => kind === name);
    const doWork2 = onPullRequest?.work;
    if (!first || !doWork2 || work2.context.options.signal.aborted) continue;
    try {
      const requests = [first, ...more];
      notes.push(await withQuestions(requests, work2, () => doWork2(requests, work2)) ?? "");
      const handled = [...leased.lease.state.handled, first.id, ...more.map(({ id }) => id)];
      await leased.despiteOutage(leased.save({ handled }), work2.context.host);
    } catch (error) {
      if (!isUserError(error)) throw error;
      const message2 = work2.context.host.redact(messageOf(error));
      if (!(error instanceof Cancelled)) problem = message2;
      notes.push(paragraphs(`\u274C **\`/vibe ${name}\` did not finish.**`, blockText(message2)));
      if (error instanceof Cancelled) break;
    }
  }
  return { notes, problem };
}

// src/github/pull/advance.ts
var waitForLeaseMs = 3e3;
async function advancePull(number2, clone, options, onlyHead) {
  const { github } = options;
  const [opened, settings] = await Promise.all([openClone(clone, options), readGitHubSettings(github)]);
  const writers = new Writers(github, settings.allowed_bots);
  const ref = new StateRef(pullRefOf(number2), opened.host.project, opened.remote);
  let outcome;
  let reply;
  while (!options.signal.aborted) {
    const [stored, pull] = await Promise.all([readIfFree(ref, options), readPull(github, number2)]);
    if (!pull.isOpen) {
      if (stored) await ref.delete(stored);
      return outcome ?? skippedOutcome("The pull request is closed.");
    }
    const isOwed = onlyHead !== void 0 && !outcome;
    if (isOwed && pull.head !== onlyHead) return { status: "cancelled", message: newerPush };
    if (!stored && !isOwed) return outcome ?? reply ?? skippedOutcome("Another run is working on it.");
    if (!stored) {
      await sleep2(waitForLeaseMs);
      continue;
    }
    const { state } = stored;
    const inbox = await readPullInbox(github, number2, writers, state.handled);
    const situation = { pull, check: void 0, isJudgedElsewhere: false };
    const aside = decidePullRequests(inbox.requests, situation).accepted.find(isAside);
    const taken = { ...stored, state: { ...state, due: true } };
    if (aside) {
      const subject = () => subjectOfPull(pull, { ...opened, options, writers }, aside);
      const given = await withLease(
        ref,
        taken,
        options,
        (lease) => answerAside(aside, { ...opened, options, subject }, stored, lease)
      );
      if (reply?.status !== "failed") reply = given ?? reply;
      continue;
    }
    const isNew = state.head !== pull.head || state.base_branch !== pull.baseBranch;
    const isAutomatic = settings.check_pull_requests && !onlyHead && !pull.isFromFork;
    const needsCheck = isOwed || isAutomatic && (isNew || state.due);
    if (!needsCheck && inbox.requests.length === 0 && !state.due) break;
    const context = {
      ...opened,
      options,
      writers,
      onlyHead: inbox.requests.length > 0 ? void 0 : onlyHead
    };
    const latest = await withLease(
      ref,
      taken,
      options,
      (lease) => workOnPull(context, { pull, inbox, needsCheck }, stored, lease)
    );
    if (latest && (!outcome || latest.status !== "skipped")) outcome = latest;
  }
  if (!outcome && options.signal.aborted) return { status: "cancelled", message: "The job was stopped." };
  return outcome ?? reply ?? skippedOutcome("Nobody with write permission has asked for anything new.");
}

// src/github/pull/merge-queue.ts
async function uncheckedInQueue(github, { number: number2, head }) {
  const { api, at } = github;
  if (!(await readGitHubSettings(github)).check_pull_requests) return void 0;
  const { data: refs } = await api.git.listMatchingRefs({ ...at, ref: "heads/gh-readonly-queue/" });
  const queued = refs.map(({ ref, object: object2 }) => queuedIn(ref, object2.sha)).find((it) => it?.number === number2);
  const checks = queued && await api.checks.listForRef({ ...at, ref: queued.head, check_name: "vibe" });
  if (!queued || checks?.data.total_count !== 0) return void 0;
  if (queued.base.commit !== head) return queued;
  const [parent] = (await api.git.getCommit({ ...at, commit_sha: queued.head })).data.parents;
  return parent && { ...queued, base: { ...queued.base, commit: parent.sha } };
}
async function checkQueued(queued, clone, options) {
  const { number: number2, head, base } = queued;
  const opened = await openClone(clone, options);
  const { host, remote, configError } = opened;
  for (const commit of [head, base.commit]) await fetchCommit(host.project, remote, commit);
  const task = createCheckTask(host, `Pull request ${number2} in the merge queue`);
  const acceptance = await acceptanceInQueue(queued, opened, options.github);
  await runCheck(task, host, { base, head }, { acceptance, obstacle: configError });
  return showCheck(task, { view: viewOf(task), commit: head }, host, options);
}
async function acceptanceInQueue(queued, opened, github) {
  const { project } = opened.host;
  const pull = await readPull(github, queued.number);
  const accepted = await readAcceptance(pull, opened);
  if (!accepted) return null;
  await fetchCommit(project, opened.remote, pull.head);
  const holds = accepted.tree === await codeTree(project, pull.head);
  return holds ? { by: accepted.by, tree: await codeTree(project, queued.head) } : null;
}

// src/github/advance.ts
async function advance(number2, clone, options) {
  const { github } = options;
  const found = await ignoreStatus([404, 410], github.api.issues.get({ ...github.at, issue_number: number2 }));
  if (!found && !(await readStateByApi(github, number2)).task)
    return skippedOutcome(`${number2} is neither an issue nor a pull request.`);
  if (!found?.data.pull_request) return advanceIssue(number2, clone, options);
  const pull = await readPull(github, number2);
  const queued = await uncheckedInQueue(github, pull);
  if (queued) await checkQueued(queued, { ...clone, directory: `${clone.directory}-queue` }, options);
  if (pull.issue) return advanceIssue(pull.issue, clone, options, pull.planRef);
  return pull.isVibes ? skippedOutcome("This pull request has no task.") : advancePull(number2, clone, options);
}

// src/app/settings.ts
import { homedir } from "node:os";
import { join as join2, resolve } from "node:path";

// src/github/api/app-url.ts
var tokenRoute = "/v1/token";
var rule = "must be the App's public address, starting with https://";
var appUrlSchema = url({ protocol: /^https?$/, error: rule }).transform((text2) => new URL(text2)).refine(
  ({ protocol, hostname }) => protocol === "https:" || ["127.0.0.1", "localhost"].includes(hostname),
  rule
).transform(({ origin, pathname }) => `${origin}${pathname}`.replace(/\/+$/, ""));

// src/app/settings.ts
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
  const dataDirectory = resolve(VIBE_DATA_DIR ?? join2(env.HOME || homedir(), ".vibecrafted", "app"));
  const allowedOwners = VIBE_ALLOWED_OWNERS.toLowerCase().match(/[^\s,]+/g) ?? [];
  return { runner: runnerOf(parsed.data), env, dataDirectory, concurrency: VIBE_CONCURRENCY, allowedOwners };
}
function withoutAppCredentials(env) {
  const own = ["PRIVATE_KEY", "WEBHOOK_SECRET", "GITHUB_CLIENT_SECRET", "WEBHOOK_PROXY_URL", "REDIS_URL"];
  return Object.fromEntries(Object.entries(env).filter(([name]) => !own.includes(name)));
}
function runnerOf({ VIBE_RUNNER, VIBE_PUBLIC_URL }) {
  if (VIBE_RUNNER === "local") return { kind: "local" };
  if (VIBE_PUBLIC_URL) return { kind: "actions", publicUrl: VIBE_PUBLIC_URL };
  throw new UserError(
    "VIBE_PUBLIC_URL must be set to the address at which jobs reach the App.",
    "Set it, or set VIBE_RUNNER=local to work on this host."
  );
}

// src/app/runners/clone-cache.ts
var import_bottleneck2 = __toESM(require_lib(), 1);
import { mkdir as mkdir2, readdir, rm, stat, utimes } from "node:fs/promises";
import { join as join3 } from "node:path";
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
  /** Keeps a prune from removing a folder while it is being claimed. */
  exclusively = pLimit(1);
  /** `update` has the folder to itself. The folder then stays until `use` has ended. */
  async borrow(repositoryId, update, use) {
    const name = `${repositoryId}.git`;
    const path = join3(this.directory, name);
    this.borrowed.push(name);
    try {
      await this.exclusively(async () => {
        await mkdir2(path, { recursive: true, mode: 448 });
        await utimes(path, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
      });
      await this.updates.key(name).schedule(() => update(path));
      return await use(path);
    } finally {
      this.borrowed.splice(this.borrowed.indexOf(name), 1);
    }
  }
  /** Removes the clones that have long been idle, and the least recently used of too many. */
  prune() {
    return this.exclusively(async () => {
      await mkdir2(this.directory, { recursive: true, mode: 448 });
      const clones = await Promise.all(
        (await readdir(this.directory)).map(async (name) => ({
          name,
          idleMs: Date.now() - (await stat(join3(this.directory, name))).mtimeMs
        }))
      );
      clones.sort((one, other) => one.idleMs - other.idleMs);
      for (const [rank, { name, idleMs }] of clones.entries()) {
        if ((rank >= maxClones || idleMs > maxIdleMs) && !this.borrowed.includes(name))
          await rm(join3(this.directory, name), { recursive: true, force: true });
      }
    });
  }
};

// src/app/runners/fair-queue.ts
var FairQueue = class {
  constructor(limits) {
    this.limits = limits;
  }
  limits;
  /** In round-robin order. */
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

// src/app/runners/local-runner.ts
var LocalRunner = class {
  constructor(probot, settings) {
    this.probot = probot;
    this.settings = settings;
    const { concurrency, dataDirectory } = settings;
    this.jobs = new FairQueue({ concurrency, waiting: 1e3, waitingPerGroup: 100 });
    this.clones = new CloneCache(join4(dataDirectory, "clones"));
    this.tidied = this.tidy(join4(dataDirectory, "work"));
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
    const known2 = this.hints.get(name);
    if (known2) return void known2.dispatchEvent(new Event("hint"));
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
      await mkdir3(join4(dataDirectory, "work"), { recursive: true, mode: 448 });
      directory = await mkdtemp(join4(dataDirectory, "work", "job-"));
      const github = await connectAsApp(this.probot, target, add);
      const project = join4(directory, "project");
      const options = {
        github,
        publish: "pr",
        hints,
        hasButtons: true,
        env: { ...withoutAppCredentials(env), VIBECRAFTED_HOME: join4(directory, "home") },
        signal,
        keeper: keeper2,
        // The working folder holds the App's .env, and Probot looks there for its key.
        hidden: [dataDirectory, resolve2(), resolve2(env.PRIVATE_KEY_PATH ?? "")],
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
          await runGit(["init", "--quiet", "--bare", "--template=", "--object-format=sha1", path], {
            cwd: dataDirectory,
            env,
            signal
          });
          await new Remote(path, github, env, signal).fetch("+HEAD:refs/heads/default");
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
function table2(entries) {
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
var JWS = table2({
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
  return Object.defineProperty(async (protectedHeader, token2) => {
    const { alg, kid } = { ...protectedHeader, ...token2?.header }, entry = typeof alg == "string" ? JWS[alg] : void 0;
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
  return Object.defineProperties(async (protectedHeader, token2) => {
    (!local || !isFreshFor(jwksTimestamp, cacheMaxAge)) && await reload();
    try {
      return await local(protectedHeader, token2);
    } catch (err) {
      if (err instanceof JWKSNoMatchingKey && !isFreshFor(jwksTimestamp, cooldownDuration))
        return await reload(), local(protectedHeader, token2);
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
var TokenRefused = class extends Error {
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
  async function verify(token2) {
    const issuer = issuerOf((await probot.auth()).request.endpoint.DEFAULTS.baseUrl);
    keys ??= createRemoteJWKSet(new URL(`${issuer}/.well-known/jwks`));
    const demands = { issuer, audience, algorithms: ["RS256"], requiredClaims: ["exp"], clockTolerance: 5 };
    const { payload } = await jwtVerify(token2, keys, demands).catch((error) => {
      throw isAboutToken(error) ? new TokenRefused(401, `The OIDC token is not valid: ${error.message}.`) : error;
    });
    const claims = claimsSchema.safeParse(payload).data;
    if (!claims) throw new TokenRefused(401, "The OIDC token is not that of a job.");
    return claims;
  }
  async function trade(claims) {
    if (claims.event_name !== "workflow_dispatch")
      throw new TokenRefused(403, "Only a job that workflow_dispatch started gets a token.");
    const [owner = "", repo = ""] = claims.repository.split("/");
    const notServed = new TokenRefused(403, "The App does not serve this repository.");
    if (!await isServed(owner)) throw notServed;
    const { apps } = (await probot.auth()).rest;
    const found = await ignoreStatus(
      [404],
      untilDone(() => apps.getRepoInstallation({ owner, repo, ...noBlindRetry }))
    );
    if (!found) throw notServed;
    const installed = { installation: found.data.id, repositoryId: claims.repository_id, owner, repo };
    const { api, at, login } = await connectAsApp(probot, { ...installed, serverUrl: "" });
    const repository2 = (await ignoreStatus([403, 404, 422], api.repos.get({ ...at })))?.data;
    if (repository2?.id !== claims.repository_id) throw notServed;
    const ref = `refs/heads/${repository2.default_branch}`;
    const path = `.github/workflows/${workflowFile}`;
    if (claims.ref !== ref || claims.workflow_ref !== `${claims.repository}/${path}@${ref}`)
      throw new TokenRefused(403, `Only ${path} on the default branch gets a token.`);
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
      if (error instanceof TokenRefused) reply(error.status, { message: error.message });
      else reply(502, { message: "The App could not get a token from GitHub. Its log says why." });
    }
    return true;
  };
}
async function tokenIn(request) {
  if (!(Number(request.headers["content-length"]) <= maxBodyBytes2))
    throw new TokenRefused(413, `The body needs a Content-Length of at most ${maxBodyBytes2}.`);
  try {
    return bodySchema.parse(JSON.parse(await text(request))).token;
  } catch {
    throw new TokenRefused(400, 'The body must be {"token": "<the OIDC token>"}.');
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
}).transform(({ installation, repository: repository2 }) => installedOn(installation.id, repository2));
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
    if (hint.kind === "look" && !hint.label) runner.hint({ ...origin, issue: hint.number });
    if (hint.kind === "judged" || hint.kind === "look" && !hint.label && !hint.command) return;
    const { github, settings: settings2 } = await repositories.open(origin);
    const advancePull2 = (number2) => runner.hint({ ...origin, issue: number2, isPullRequest: true });
    switch (hint.kind) {
      case "look":
      case "command": {
        if (hint.kind === "look" && hint.label?.toLowerCase() === settings2.label.toLowerCase())
          runner.hint({ ...origin, issue: hint.number });
        const screened = hint.command && await screenCommand(github, hint.command);
        if (screened && (screened.isPullRequest || hint.kind === "command"))
          runner.hint({ ...origin, issue: screened.number, isPullRequest: screened.isPullRequest });
        return;
      }
      case "unmarked": {
        const { issue } = await readPull(github, hint.number);
        if (issue) return runner.hint({ ...origin, issue });
        return hint.otherwise && follow(hint.otherwise, origin, delivery);
      }
      case "closed":
        return forgetPull(github, hint.number);
      case "click": {
        const { issue, isVibes: isVibes2 } = await readPull(github, hint.number);
        if (isVibes2 && !issue) return;
        await recordClick(github, hint.number, { ...hint.click, id: delivery });
        return issue ? runner.hint({ ...origin, issue }) : advancePull2(hint.number);
      }
      default:
        if (settings2.check_pull_requests && !(hint.kind === "pull" && hint.isFromFork))
          advancePull2(hint.number);
        else if (settings2.required_check) await skipRequiredCheck(github, hint.head);
    }
  }
  probot.on("push", ({ payload: { ref, repository: repository2 } }) => {
    if (ref === `refs/heads/${repository2.default_branch}`) repositories.forget(repository2.id);
  });
  probot.onAny(({ id, name, payload }) => {
    const hint = hintOf(name, payload);
    const origin = hint && originSchema.safeParse(payload).data;
    if (origin) follow(hint, origin, id).catch((error) => probot.log.error(explain(error)));
  });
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
