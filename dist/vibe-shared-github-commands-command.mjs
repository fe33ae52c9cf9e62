import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  isEditedSince,
  isLikeTaskBranch,
  isMarked,
  isVibesPull,
  issueNamedIn,
  markerOf,
  readIssue,
  visibleCharacters,
  visibleText
} from "./vibe-shared-github-intake-clicks.mjs";
import {
  paragraphs,
  signCommits,
  unsignedNotice
} from "./vibe-shared-github-branch-sign.mjs";
import {
  checkChange
} from "./vibe-shared-run-kinds-check-check-change.mjs";
import {
  readStateAt
} from "./vibe-shared-github-state-state-ref.mjs";
import {
  ignoreStatus,
  noBlindRetry,
  untilDone
} from "./vibe-shared-github-api-client.mjs";
import {
  RequestRound,
  briefFor,
  changesOnBranch,
  dispatchOnBranch,
  earlierAttempt,
  mergeCommits,
  mergedVerdict,
  recordRequests,
  withBaseline,
  writeCut
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  editRequests,
  readRequests,
  updateRequests
} from "./vibe-shared-task-records-answer-file.mjs";
import {
  branchNameOf
} from "./vibe-shared-task-branch-name.mjs";
import {
  commitSubject,
  newRecord,
  supervise
} from "./vibe-shared-checkout-checkout.mjs";
import {
  parseReport
} from "./vibe-shared-process-keeper-files.mjs";
import {
  changeFile,
  checkKind
} from "./vibe-shared-plan-records-receipts.mjs";
import {
  cutsFile
} from "./vibe-shared-task-records-branch-file.mjs";
import {
  changedPaths,
  codeTree
} from "./vibe-shared-git-trees.mjs";
import {
  isVerified,
  noteOn
} from "./vibe-shared-task-records-verdict.mjs";
import {
  renderQaReport
} from "./vibe-shared-task-directory.mjs";
import {
  isCausedByChange,
  isRed,
  readNotes,
  recordFinalCheck,
  renderFinalCheck,
  summariseFinalCheck,
  verifyFile
} from "./vibe-shared-files-lock.mjs";
import {
  blockText,
  codeBlock,
  inlineCode
} from "./vibe-shared-text-markdown.mjs";
import {
  clipText
} from "./vibe-shared-files-files.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/run/kinds/check/fix-change.ts
function objectionTo(check, before) {
  if (isRed(check) || check.status === "unverified") return summariseFinalCheck(check);
  const isOld = (message) => before.concerns.some((old) => old.message === message);
  return check.concerns.find((concern) => isCausedByChange(concern) && !isOld(concern.message))?.message;
}
async function fixChange(given, request, before) {
  const { run, project, branch } = given;
  const { context, task } = run;
  const pipeline = await withBaseline(given);
  const review = task.readQaReports().at(-1);
  const isResumed = await mergedVerdict(pipeline, `fix-${request.key}-1`) !== void 0;
  const asked = await RequestRound.open(pipeline, isResumed);
  const qa_report = [asked?.orders(), review && `For context, the last review:

${renderQaReport(review)}`];
  let check = before;
  if (!isResumed && await asked?.applySuggestions()) {
    const left = { tip: await branch.tip(), claim: "" };
    if ((await changedPaths(project, before.commit, left.tip)).length === 0)
      return { ...left, kind: "unchanged" };
    check = await checkChange(project, { base: await branch.base(), head: left.tip }, context);
    const problem = objectionTo(check, before);
    return problem ? { ...left, kind: "refused", problem } : { ...left, kind: "verified", check };
  }
  for (let round = 0; ; round++) {
    const id = `fix-${request.key}-${round + 1}`;
    const verdict = await mergedVerdict(pipeline, id) ?? await runFixer(pipeline, id, {
      qa_report: qa_report.filter(Boolean).join("\n\n"),
      changes: await changesOnBranch(pipeline),
      verification: renderFinalCheck(check),
      prior_context: request.unpushed && `An earlier fix was not pushed. Use what fits:

${request.unpushed}`
    });
    const left = { tip: await branch.tip(), claim: verdict?.claim ?? "" };
    if (!isVerified(verdict))
      return {
        ...left,
        kind: "refused",
        problem: `The fixer did not finish. ${verdict ? noteOn(verdict) : ""}`
      };
    await asked?.close(verdict);
    if ((await changedPaths(project, before.commit, left.tip)).length === 0)
      return { ...left, kind: "unchanged" };
    const isStuck = (await changedPaths(project, check.commit, left.tip)).length === 0;
    if (!isStuck) check = await checkChange(project, { base: await branch.base(), head: left.tip }, context);
    const problem = objectionTo(check, before);
    if (!problem) return { ...left, kind: "verified", check };
    if (isStuck || round >= context.config.pipeline.max_validation_fix_attempts)
      return { ...left, kind: "refused", problem };
  }
}
async function runFixer(pipeline, id, material) {
  const cut = {
    ...writeCut,
    id,
    phase: "fix",
    dependsOn: [],
    after: [],
    verifiers: [],
    repairRounds: pipeline.run.context.config.pipeline.max_phase_retries,
    commitMessage: "Make the requested change",
    brief: ({ checkout, failure }) => briefFor(pipeline, "qa_fixer", checkout, {
      ...material,
      ...failure && { prior_context: earlierAttempt(failure) }
    })
  };
  const { verdicts } = await dispatchOnBranch(pipeline, {
    role: "qa_fixer",
    cuts: [cut],
    settled: /* @__PURE__ */ new Map(),
    titleOf: () => "Make the requested change",
    attemptNameOf: (_cut, repair) => `${id}-a${repair + 1}`
  });
  return verdicts.get(id);
}

// src/run/kinds/check/run-check.ts
function createCheckTask({ store }, title) {
  return store.create({ title, description: "", kind: checkKind.name });
}
async function runCheck(task, host, change, { acceptance, obstacle }) {
  await moveTo(task, host, change);
  await supervise(task, host, {
    begin: () => newRecord(task, { current_phase: "qa", profile: null }),
    work: async ({ context }) => {
      if (obstacle) throw obstacle;
      recordCheck(task, await checkChange(host.project, change, context), acceptance);
      return { state: "ready" };
    }
  });
}
function recordCheck(task, check, acceptance) {
  const isAccepted = acceptance?.tree === check.tree && check.concerns.length > 0;
  recordFinalCheck(task, isAccepted ? { ...check, accepted_by: acceptance.by } : check);
}
async function moveTo(task, host, change) {
  task.remove(verifyFile.name, "verify.md");
  task.write(changeFile, change);
  if (readNotes(task).reviewed_tree !== await codeTree(host.project, change.head))
    task.archiveQaReports(change.head);
  await dropFixes(task, host, change.head);
}
async function dropFixes(task, { project }, head) {
  task.remove(cutsFile.name);
  task.updateTask({ branch: branchNameOf(task) });
  await project.setBranch(branchNameOf(task), head);
}

// src/github/intake/reviews/pointers.ts
function pointsTo(text, { author, anchors }) {
  const words = new Set(text.toLowerCase().match(/#?[\w-]+/g));
  if (anchors.some((anchor) => words.has(`#${anchor}`))) return true;
  const [, name, start] = /^((\w+)[\w-]*)\[bot\]$/.exec(author.toLowerCase()) ?? [];
  if (!name || !start) return false;
  const short = commonWords.has(start) ? name : start;
  const names = new Set(
    text.toLowerCase().split(/[\s,;:!?()"]+/).map((word) => /^(@?[\w-]+)(?:\[bot\])?(?:['’]s)?\.?$/.exec(word.replace(/[*`]/g, ""))?.[1])
  );
  return [name, short, short.replace(/ai$/, "")].some(
    (each) => each.length > 2 && (names.has(`@${each}`) || names.has(each) && !commonWords.has(each))
  );
}
var commonWords = /* @__PURE__ */ new Set([
  "github",
  "code",
  "review",
  "pr",
  "pull",
  "the",
  "auto",
  "lint",
  "test",
  "ci",
  "vibe",
  "cursor",
  "sentry",
  "ellipsis"
]);
var pointerWords = new Set(
  [
    "please pls address apply accept commit take see fix handle resolve do as per",
    "my the these those this that it them all both and in of inline open unresolved above below",
    "comment comments note notes suggestion suggestions suggested change changes review feedback thread threads thanks"
  ].flatMap((line) => line.split(" "))
);
function onlyPointsToThreads(text) {
  return text.toLowerCase().split(/[\s.,:;!]+/).every((word) => word === "" || pointerWords.has(word));
}

// src/github/commands/feedback.ts
function waitingThreads({ threads = [] }) {
  return threads.filter(({ isAnswered }) => !isAnswered);
}
function isEmpty(request) {
  return request.text === "" && waitingThreads(request).length === 0;
}
function documentObjectedTo(request) {
  const names = waitingThreads(request).map(
    ({ thread }) => /^\.vibe\/tasks\/[^/]+\/(\w+)\./.exec(thread.path)?.[1]
  );
  return ["spec", "plan"].find((name) => names.includes(name));
}
function changesAskedIn(requests) {
  const threads = new Map(requests.flatMap(waitingThreads).map((waiting) => [waiting.thread.id, waiting]));
  const typed = requests.filter(
    ({ text, reviewThread = 0 }) => !threads.has(reviewThread) && !(threads.size > 0 && onlyPointsToThreads(text))
  );
  return [
    ...typed.map(({ actor, text }) => ({ author: actor, text })),
    ...[...threads.values()].map(({ author, text, thread }) => ({ author, text, thread }))
  ];
}

// src/github/publish/thread-replies.ts
import { setTimeout as sleep } from "node:timers/promises";
var pauseMs = 1e3;
async function putThreadReplies({ api, at, login }, pull_number, replies, signal) {
  const pull = { ...at, pull_number };
  let isComplete = true;
  await untilDone(async () => {
    const posted = (await api.paginate(api.pulls.listReviewComments, { ...pull, per_page: 100 })).filter(
      ({ user }) => user?.type === "Bot" || user?.login === login
    );
    const missing = replies.filter(
      ({ thread, key }) => !posted.some(
        ({ in_reply_to_id, body }) => in_reply_to_id === thread && body.startsWith(markerOf(key))
      )
    );
    for (const [index, { thread, key, body }] of missing.entries()) {
      if (signal?.aborted) return;
      if (index > 0) await sleep(pauseMs);
      const reply = { ...pull, ...noBlindRetry, comment_id: thread, body: `${markerOf(key)}
${body}` };
      if (!await ignoreStatus([403, 404, 422], api.pulls.createReplyForReviewComment(reply)))
        isComplete = false;
    }
  });
  return isComplete;
}

// src/github/commands/thread-answers.ts
var maxWordsBytes = 4e3;
async function commitHolding(project, head, files) {
  if (files.length === 0) return void 0;
  return await project.ask([
    "--literal-pathspecs",
    "log",
    "-1",
    "--format=%H",
    head,
    "--",
    ...files.slice(0, 200)
  ]) || void 0;
}
function threadAnswer(path, { is_done, words, files }, commit) {
  const quoted = blockText(clipText(words, maxWordsBytes));
  if (path.startsWith(".vibe/tasks/") && files.length === 0) return quoted;
  if (!commit) return paragraphs("The code was not changed.", quoted);
  if (is_done !== null) return paragraphs(is_done ? `Addressed in ${commit}.` : "Not changed.", quoted);
  const file = inlineCode(path);
  return paragraphs(
    files.includes(path) ? `${file} was changed in ${commit}.` : `${file} was not changed. This round's code is in ${commit}.`,
    quoted
  );
}
async function answerThreads(github, work, signal) {
  const { task, project, head } = work;
  const replies = [];
  const answered = /* @__PURE__ */ new Map();
  for (const { id, thread, outcome: known3, is_answered } of readRequests(task).requests) {
    if (!thread || is_answered || !(known3 || work.isFinished)) continue;
    const outcome = known3 ?? await outcomeWithoutFixer(thread, work);
    const { files } = outcome;
    const commit = await commitHolding(project, head, files.includes(thread.path) ? [thread.path] : files);
    const body = paragraphs(threadAnswer(thread.path, outcome, commit), work.caveat);
    replies.push({ thread: thread.id, key: `answer thread-${thread.version}`, body });
    answered.set(id, { outcome, is_answered: true });
  }
  if (replies.length === 0) return [];
  await putThreadReplies(github, work.pullRequest, replies, signal);
  if (!signal.aborted) editRequests(task, ({ id }) => answered.get(id));
  return replies.map(({ thread }) => thread);
}
async function outcomeWithoutFixer({ commit }, { project, head }) {
  const files = await project.commitOf(commit) ? await changedPaths(project, commit, head) : [];
  return {
    is_done: null,
    words: "The task was planned again with this as a requirement, and QA has reviewed the result.",
    files
  };
}

// src/github/state/find-issue.ts
var maxRemembered = 5e4;
var known = /* @__PURE__ */ new Map();
async function issueOfPull(github, pull) {
  const { data } = await github.api.git.listMatchingRefs({ ...github.at, ref: "vibe/issues/" });
  const refs = data.map(({ ref, object }) => ({
    ref,
    sha: object.sha,
    issue: Number(ref.split("/").at(-1))
  }));
  for (const { ref, sha, issue } of refs.sort((a, b) => b.issue - a.issue)) {
    if (issue > pull.number) continue;
    const { pull_request, branch } = known.get(sha) ?? await readStateAt(github, ref, sha);
    if (known.size >= maxRemembered) known.clear();
    known.set(sha, { pull_request, branch });
    if (pull_request === pull.number || branch === pull.branch) return issue;
  }
  return void 0;
}

// src/github/state/run-refs.ts
var prefix = "refs/vibe/runs/";
var resumableForMs = 31 * 24 * 36e5;
var maxRemembered2 = 5e4;
var known2 = /* @__PURE__ */ new Map();
var oldestFirst = (a, b) => a.localeCompare(b, "en", { numeric: true });
async function runRefOfPull(github, pull) {
  const { data } = await github.api.git.listMatchingRefs({ ...github.at, ref: prefix.slice("refs/".length) });
  for (const { ref, object } of data.sort((a, b) => oldestFirst(b.ref, a.ref))) {
    const { pull_request, branch } = known2.get(object.sha) ?? await readStateAt(github, ref, object.sha);
    if (known2.size >= maxRemembered2) known2.clear();
    known2.set(object.sha, { pull_request, branch });
    if (pull_request === null ? branch === pull.branch : pull_request === pull.number) return ref;
  }
  return void 0;
}

// src/github/pull/pull.ts
async function readPull(github, number) {
  const { data } = await github.api.pulls.get({ ...github.at, pull_number: number });
  const { head, base } = data;
  const isFromFork = head.repo?.id !== base.repo.id;
  const mayBeUnmarked = isLikeTaskBranch(head.ref) && !isMarked(data.body);
  const place = { number, branch: head.ref };
  const tasks = isFromFork ? void 0 : issueNamedIn(data.body) ?? (mayBeUnmarked ? await issueOfPull(github, place) : void 0);
  const mayBePlans = !isFromFork && !tasks && (mayBeUnmarked || isMarked(data.body));
  const planRef = mayBePlans ? await runRefOfPull(github, place) : void 0;
  const issue = planRef ? number : tasks;
  const isVibes = issue !== void 0 || !isFromFork && isVibesPull(data);
  return {
    number,
    url: data.html_url,
    title: visibleCharacters(data.title).trim() || `Pull request ${number}`,
    body: data.body ?? "",
    isOpen: data.state === "open",
    head: head.sha,
    headBranch: head.ref,
    baseBranch: base.ref,
    pushedAt: head.repo?.pushed_at ?? "",
    isFromFork,
    isFromDefaultBranch: head.ref === base.repo.default_branch,
    isDependabots: data.user?.login === "dependabot[bot]",
    isVibes,
    issue,
    planRef
  };
}
async function fetchChange({ head, baseBranch }, { host, remote }) {
  const { project } = host;
  const fetched = `refs/remotes/origin/${baseBranch}`;
  await remote.fetch(`+refs/heads/${baseBranch}:${fetched}`);
  await project.setBranch(baseBranch, fetched);
  await fetchCommit(project, remote, head);
  return { head, base: { branch: baseBranch, commit: await project.mergeBase(fetched, head) } };
}
async function fetchCommit(project, remote, commit) {
  if (!await project.commitOf(commit)) await remote.fetch(commit);
}

// src/github/pull/description.ts
var maxIssues = 3;
var closing = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(\S{0,300}?)(?:#|\/issues\/)(\d+)\b/gi;
function linkedIssuesIn(body, repositoryUrl) {
  const names = ["", new URL(repositoryUrl).pathname.slice(1), repositoryUrl].map(
    (name) => name.toLowerCase()
  );
  const own = [...body.matchAll(closing)].filter(([, where = ""]) => names.includes(where.toLowerCase()));
  return [...new Set(own.map(([, , number]) => Number(number)))].slice(0, maxIssues);
}
async function describeToAgents({ task, pull, context }, request) {
  task.updateTask({
    title: task.clean(pull.title),
    description: task.clean(await descriptionOf(pull, context, request))
  });
}
async function subjectOfPull(pull, context, request) {
  const { redact } = context.host;
  await fetchChange(pull, context);
  const description = redact(await descriptionOf(pull, context, request));
  return { title: redact(pull.title), description, commit: pull.head, baseBranch: pull.baseBranch };
}
async function descriptionOf(pull, context, request) {
  const { github } = context.options;
  const body = visibleText(pull.body);
  const parts = [body];
  for (const number of linkedIssuesIn(body, github.url)) {
    const issue = await readIssue(github, number);
    if (!issue) continue;
    const isEdited = await isEditedSince(github, context.writers, issue, request.at);
    parts.push(
      isEdited ? `The linked issue #${number} is left out: it was edited after a maintainer asked for this.` : `The linked issue #${number}: ${issue.title}

${issue.body}`
    );
  }
  return parts.filter(Boolean).join("\n\n");
}

// src/github/pull/push-fix.ts
var unpushedFile = "unpushed.patch";
var maxShownBytes = 2e4;
async function pushFix(requests, work) {
  const { task, context } = work;
  const [first] = requests;
  await describeToAgents(work, first);
  const asked = changesAskedIn(requests);
  updateRequests(task, { requests: readRequests(task).requests.filter(({ is_answered }) => is_answered) });
  recordRequests(task, asked, "merge");
  const subject = asked[0]?.thread ? "Address review comments" : asked[0]?.text.split("\n")[0] ?? "";
  const message = `${commitSubject(subject)}

Asked for by ${commitSubject(first.actor)}.`;
  async function fixAndPush(pipeline, before) {
    const { run } = pipeline;
    const checking = run.context;
    if (before.status === "unverified")
      throw new UserError("Nothing could verify a fix.", "Set validation_commands in .vibe/config.toml.");
    const request = { key: first.id, unpushed: task.readText(unpushedFile) };
    const fix = await fixChange(pipeline, request, before);
    const words = blockText(fix.claim);
    if (fix.kind === "unchanged") return answered(paragraphs("The code was not changed.", words));
    const problem = fix.kind === "refused" ? fix.problem : await pushOnTop({ ...fix, before, message }, work, checking);
    if (!problem) {
      task.remove(unpushedFile);
      return answered(paragraphs(`Addressed in ${work.pull.head}.`, words));
    }
    const patch = await keepUnpushed(pipeline, before);
    await dropFixes(task, context.host, before.commit);
    return paragraphs(
      "\u274C **The fix was not pushed.**",
      blockText(context.host.redact(problem)),
      words,
      patch && "This is what the fixer wrote. The next `/vibe fix` is shown it.",
      patch && codeBlock(clipText(task.clean(patch), maxShownBytes), "diff")
    );
  }
  async function answered(summary) {
    const { github, signal } = context.options;
    const { number: pullRequest, head } = work.pull;
    await answerThreads(
      github,
      { task, project: context.host.project, pullRequest, head, isFinished: false },
      signal
    );
    return summary;
  }
  async function keepUnpushed({ project, branch }, before) {
    const flags = ["--patch", "--no-ext-diff", "--no-textconv"];
    const patch = await project.git(["diff-tree", ...flags, before.commit, await branch.tip()]);
    if (patch) task.writeText(unpushedFile, patch);
    return patch;
  }
  return work.withAgents(
    (pipeline, before) => fixAndPush(pipeline, before).catch(async (error) => {
      await keepUnpushed(pipeline, before);
      throw error;
    })
  );
}
async function pushOnTop(fix, work, context) {
  const { host, remote, options } = work.context;
  const { project } = host;
  const { headBranch } = work.pull;
  const start = fix.before.commit;
  let [parent, check] = [start, fix.check];
  let commit = await project.commitTree(`${fix.tip}^{tree}`, [parent], fix.message);
  for (; ; ) {
    const pushed = await remote.headOf(`refs/heads/${headBranch}`);
    if (!pushed) return `The branch ${headBranch} was deleted.`;
    if (pushed === parent) {
      if (host.config.github.sign_commits) {
        const signed = await signCommits(commit, [parent], { github: options.github, project, remote });
        if (!signed.isSigned) host.warn(unsignedNotice);
        commit = signed.head;
      }
      const refusal = await remote.fastForward(headBranch, parent, commit).catch((error) => {
        if (error instanceof UserError) return error.message;
        throw error;
      });
      if (typeof refusal === "string") return refusal;
      if (refusal) break;
      continue;
    }
    const { base } = await fetchChange({ ...work.pull, head: pushed }, work.context);
    if (!await project.isAncestor(start, pushed)) return "The branch was force-pushed meanwhile.";
    const merge = await mergeCommits(project, [pushed, fix.tip], fix.message);
    if ("conflicts" in merge) return `It conflicts with a newer push, in ${merge.conflicts.join(", ")}.`;
    parent = pushed;
    commit = await project.commitTree(`${merge.commit}^{tree}`, [parent], fix.message);
    check = await checkChange(project, { base, head: commit }, context);
    const objection = objectionTo(check, fix.before);
    if (objection) return `On top of a newer push: ${objection}`;
  }
  await work.adopt(commit, check);
  return void 0;
}

// src/github/commands/command.ts
var noTask = "This issue has no task. Start one with `/vibe run`.";
var nothingBuilt = "Nothing has been built yet.";
function refusalForFork(_request, { pull }) {
  return pull.isFromFork ? "This pull request is from a fork, whose code runs only in a job with a read-only token and no agent. To check it again, re-run that job." : void 0;
}
function isBuilt({ steps }) {
  return steps.some(({ status }) => status === "done");
}
function withRun({ todo }) {
  return { todo: [...todo, "run"], cancel: false };
}

// src/github/commands/each/fix.ts
var earliestFirst = ["spec", "plan", "merge"];
var fixCommand = {
  name: "fix",
  help: { argument: "<text>", summary: "Asks for a change to the code" },
  decide(request, intent, { view }) {
    if (!view) return noTask;
    if (isEmpty(request)) return sayWhat(request);
    const target = documentObjectedTo(request) ?? intent.feedback?.gate ?? latestStepOf(view);
    return target ? sendBack(request, target, intent) : `${nothingBuilt} Start with \`/vibe run\`.`;
  },
  reply: ({ task, fixCommit }) => paragraphs(fixCommit ? `Addressed in ${fixCommit}.` : "The code was not changed.", fixersWords(task)),
  onPullRequest: {
    summary: "Has an agent make that change, and pushes it once it is verified",
    refusal(request, situation) {
      if (isEmpty(request)) return sayWhat(request);
      const { isFromDefaultBranch, isFromFork } = situation.pull;
      if (isFromDefaultBranch && !isFromFork)
        return "This pull request's head is the default branch, which Vibe never pushes to.";
      return refusalForFork(request, situation);
    },
    work: pushFix
  }
};
function sendBack(request, target, intent) {
  const earlier = intent.feedback;
  const gate = earliestFirst.find((step) => step === target || step === earlier?.gate) ?? target;
  const feedback = { gate, requests: [...earlier?.requests ?? [], request] };
  return { feedback, approval: void 0, ...withRun(intent) };
}
function sayWhat({ kind }) {
  return `Say what has to change: \`/vibe ${kind} <text>\`.`;
}
function latestStepOf(view) {
  if (view.state.name === "gate") return view.state.gate;
  if (isBuilt(view)) return "merge";
  return view.plan ? "plan" : view.run && "spec";
}
function fixersWords(task) {
  const { requests } = readRequests(task);
  if (requests.at(-1)?.thread) {
    const typed = requests.flatMap(
      ({ id, author, thread, outcome, is_answered }) => author && !thread && outcome && !is_answered ? blockText(`${id}${outcome.is_done === false ? " was not done" : ""}: ${outcome.words}`) : []
    );
    return paragraphs(...typed, "Each thread gets its own reply.");
  }
  const file = task.read(cutsFile)?.cuts.findLast(({ cut_id }) => cut_id.startsWith("fix-"))?.report;
  const { report } = parseReport(file && task.readText(file) || "");
  return report && blockText(`${report.statement}

${report.body}`);
}

export {
  readPull,
  fetchChange,
  fetchCommit,
  putThreadReplies,
  noTask,
  nothingBuilt,
  refusalForFork,
  isBuilt,
  withRun,
  createCheckTask,
  runCheck,
  recordCheck,
  moveTo,
  dropFixes,
  pointsTo,
  onlyPointsToThreads,
  isEmpty,
  documentObjectedTo,
  changesAskedIn,
  commitHolding,
  answerThreads,
  describeToAgents,
  subjectOfPull,
  fixCommand,
  sendBack,
  sayWhat,
  latestStepOf
};
