import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ignoreNoticeFor
} from "./vibe-shared-evidence-detect-unignored-tasks.mjs";
import {
  listOf,
  paragraphs,
  prose,
  purposeOf,
  reportParts,
  reportsSection,
  signCommits
} from "./vibe-shared-github-branch-sign.mjs";
import {
  graphql
} from "./vibe-shared-github-api-graphql.mjs";
import {
  explain,
  isRefusal
} from "./vibe-shared-github-api-errors.mjs";
import {
  httpStatusOf,
  noBlindRetry,
  untilDone
} from "./vibe-shared-github-api-client.mjs";
import {
  hostOnlyFiles
} from "./vibe-shared-task-ignore-file.mjs";
import {
  commandFile,
  commitStyleOf,
  conventionalHeader,
  headerIn,
  kindOf,
  mergeCommits,
  replayCommits,
  treeOf
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  readRequests
} from "./vibe-shared-task-records-answer-file.mjs";
import {
  branchNameOf
} from "./vibe-shared-task-branch-name.mjs";
import {
  noteLines,
  taskKinds
} from "./vibe-shared-task-memory-lesson-ranking.mjs";
import {
  commitBody,
  commitSubject,
  mergeMessage,
  suggestionsSubject,
  unmergedFile,
  withoutDirectives
} from "./vibe-shared-checkout-checkout.mjs";
import {
  parseReport
} from "./vibe-shared-process-keeper-files.mjs";
import {
  lastQaOf,
  summaryFile
} from "./vibe-shared-task-records-summary-file.mjs";
import {
  milestoneLines,
  milestoneLog,
  readableLogOf
} from "./vibe-shared-files-line-blocks.mjs";
import {
  filesOfTree,
  readBlobs
} from "./vibe-shared-files-untrusted-file.mjs";
import {
  branchFile,
  cutsFile,
  readBranchRecord,
  updateBranchRecord
} from "./vibe-shared-task-records-branch-file.mjs";
import {
  buildTree,
  changedPaths,
  codeTree,
  stageFolder,
  stageText
} from "./vibe-shared-git-trees.mjs";
import {
  isVerified
} from "./vibe-shared-task-records-verdict.mjs";
import {
  folderOf
} from "./vibe-shared-task-directory.mjs";
import {
  maxFindings,
  readNotes
} from "./vibe-shared-files-lock.mjs";
import {
  kindNameOf,
  planCopy,
  subtasksOf
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  inlineText
} from "./vibe-shared-text-markdown.mjs";
import {
  fields
} from "./vibe-shared-git-repository.mjs";
import {
  clipMarkdown,
  clipText
} from "./vibe-shared-files-files.mjs";
import {
  object
} from "./vibe-shared-config-phases.mjs";
import {
  printable
} from "./vibe-shared-text-printable.mjs";
import {
  UserError,
  messageOf
} from "./vibe-shared-errors.mjs";

// src/github/branch/follow.ts
var PushConflict = class extends UserError {
  constructor(branch, pushed, files) {
    super(
      `A push to ${branch} conflicts with Vibe's unpublished work, in ${files.join(", ")}.`,
      "Both are kept. Comment `/vibe update` to have them merged."
    );
    this.pushed = pushed;
    this.files = files;
  }
  pushed;
  files;
};
async function fetchBranchHead(project, remote, branch) {
  const pushed = await remote.headOf(`refs/heads/${branch}`);
  if (pushed && !await project.commitOf(pushed)) await remote.fetch(pushed);
  return pushed;
}
async function followBranch(project, remote, task) {
  const branch = branchNameOf(task);
  const pushed = await fetchBranchHead(project, remote, branch);
  if (!pushed) return void 0;
  await project.setBranch(branch, await tipAfterPush(project, task, pushed));
  updateBranchRecord(task, { synced: pushed });
  return pushed;
}
async function tipAfterPush(project, task, pushed) {
  const branch = branchNameOf(task);
  const tip = await project.git(["rev-parse", `refs/heads/${branch}`]);
  const record = readBranchRecord(task);
  const [synced, rebasedTo, built] = await Promise.all(
    [record.synced, record.rebased_to, record.built].map(
      (commit) => commit ? project.commitOf(commit) : void 0
    )
  );
  const isForced = record.synced !== null && !(synced && await project.isAncestor(synced, pushed));
  if (rebasedTo && synced && !isForced)
    return pushed === synced ? tip : replayForTask(project, task, { from: synced, tip: pushed, onto: tip });
  const hasSynced = synced && await project.isAncestor(synced, tip);
  const from = rebasedTo ?? (hasSynced ? synced : built);
  if (from && !await project.isAncestor(from, pushed)) {
    updateBranchRecord(task, { rebased_to: null });
    return replayForTask(project, task, { from, tip, onto: pushed, without: record.base_commit });
  }
  const merge = await mergeCommits(project, [pushed, tip], `Merge ${branch} (vibe)`);
  if ("conflicts" in merge) throw new PushConflict(branch, pushed, merge.conflicts);
  return merge.commit;
}
async function replayForTask(project, task, commits) {
  const { commit, leftOut } = await replayCommits(project, commits);
  const code = leftOut.filter((path) => !path.startsWith(".vibe/tasks/"));
  updateBranchRecord(task, { left_out: [.../* @__PURE__ */ new Set([...readBranchRecord(task).left_out, ...code])] });
  return commit;
}

// src/github/pages/template.ts
var partNames = ["verdict", "what", "why", "evidence", "closes", "rest"];
var questions = [
  [
    void 0,
    /check ?list|\b(?:types?|kind) of\b|breaking|screenshot|release note|change ?log|licen[sc]e|reviewer|user.facing/i
  ],
  ["evidence", /\btest(?:s|ed|ing)?\b|verif|validat|\bQA\b/i],
  ["what", /\bwhat\b|descri|summary|overview/i],
  ["why", /\bwhy\b|motivation|context|rationale|background|problem|purpose|reason/i],
  ["closes", /\b(?:issues?|tickets?|closes|fixes)\b/i],
  ["what", /\bchanges?\b|solution|approach/i]
];
var headings = /<!--[\s\S]*?(?:-->|$(?![\s\S]))|^(```|~~~)[\s\S]*?(?:^\1|$(?![\s\S]))|^(?<title> {0,3}#{1,6} .+|\*\*[^*\n]+\*\*:? *|\w.*\n(?:={3,}|-{3,}) *)$/gm;
var slot = /<!-- vibe:part (\w+) -->(?:(?!<!-- vibe:part )[\s\S])*?<!-- vibe:part-end -->/g;
function slotOf(name, text = "") {
  return `<!-- vibe:part ${name} -->
${text && `
${text}

`}<!-- vibe:part-end -->`;
}
function formOfTemplate(template) {
  const placed = /* @__PURE__ */ new Set();
  const text = withoutDirectives(template.replaceAll("\r\n", "\n").replaceAll("<!-- vibe:", "<!-- ")).replace(/^([ \t>]*(?:[-*+]|\d+[.)]) +)\[x\]/gim, "$1[ ]").replace(headings, (whole, _fence, title) => {
    const part = title && questions.find(([, heading]) => heading.test(title))?.[0];
    if (!part || placed.has(part)) return whole;
    placed.add(part);
    return `${whole}

${slotOf(part)}
`;
  }).trim();
  return {
    text: placed.has("what") ? paragraphs(slotOf("verdict"), text, slotOf("rest")) : paragraphs(slotOf("verdict"), slotOf("rest"), text)
  };
}
function formOfBody(body) {
  const fromBegin = /<!-- vibe:begin -->\n(.*)/s.exec(body.replaceAll("\r\n", "\n"))?.[1] ?? "";
  const text = /^(.*?)\n?<!-- vibe:end -->/s.exec(fromBegin)?.[1];
  if (!text || slotsIn({ text }).length === 0) return void 0;
  return { text: slotsIn({ text }).includes("rest") ? text : paragraphs(text, slotOf("rest")) };
}
function slotsIn({ text }) {
  return [...text.matchAll(slot)].flatMap(([, name]) => partNames.find((part) => part === name) ?? []);
}
function fillForm({ text }, parts) {
  return text.replace(slot, (whole, name) => {
    const part = partNames.find((known) => known === name);
    return part ? slotOf(part, parts[part]) : whole;
  });
}

// src/github/branch/body-form.ts
var maxTemplateBytes = 12e3;
var folders = [".github/", "", "docs/"];
function templateAmong(paths) {
  const named = (pattern) => folders.flatMap(
    (folder) => paths.filter((path) => path.startsWith(folder) && pattern.test(path.slice(folder.length)))
  );
  const choices = named(/^pull_request_template\/[^/]+\.(?:md|txt)$/i);
  return named(/^pull_request_template(?:\.md|\.markdown|\.txt)?$/i)[0] ?? choices.find((path) => choices.length === 1 || /\/(?:default|pull_request_template)\.\w+$/i.test(path));
}
async function bodyFormOf(branch, { github, project, trunk }) {
  const files = await filesOfTree(project, trunk);
  const file = files.get(templateAmong([...files.keys()]) ?? "");
  if (!file || file.mode === "120000") return void 0;
  const { api, at: at2 } = github;
  const [open] = (await api.pulls.list({ ...at2, head: `${at2.owner}:${branch}`, state: "open" })).data;
  const filled = formOfBody(open?.body ?? "");
  if (filled) return filled;
  const template = (await readBlobs(project, [file.blob])).get(file.blob);
  return template && template.length <= maxTemplateBytes ? formOfTemplate(new TextDecoder().decode(template)) : void 0;
}

// src/github/branch/records.ts
import { basename } from "node:path";
var attributes = `# GitHub collapses these files in a diff, but for those that are written for people.
* linguist-generated=true
/spec.md linguist-generated=false
/plan.md linguist-generated=false
/qa_report_*.md linguist-generated=false
`;
function treeWithRecords(project, task, tip, records) {
  const folder = folderOf(task.name);
  const without = records === "none" ? ["*"] : [...hostOnlyFiles, branchFile.name, unmergedFile.name];
  return buildTree(project, tip, async (git) => {
    if (!await stageFolder(git, { folder, without, honourIgnoreFiles: true })) return;
    if (records === "documents") {
      const paths = fields(await git(["ls-files", "-z", "--", folder]));
      const present = new Set(paths.map((path) => path.slice(folder.length + 1)));
      const kept = documentsOf(task).map((name) => `${folder}/${name}`);
      const others = paths.filter((path) => !kept.includes(path));
      await git(["update-index", "--force-remove", "-z", "--stdin"], others.join("\0"));
      for (const [name, text] of digestsOf(task, present)) await stageText(git, `${folder}/${name}`, text);
    }
    await stageText(git, `${folder}/.gitattributes`, attributes);
  });
}
function documentsOf(task) {
  if (kindNameOf(task) === "plan") return ["task.json", planCopy, ...evidenceOf(task)];
  const gate = task.readRun()?.pending_approval;
  const rest = gate === "spec" || gate === "plan" ? ["spec.json", "plan.json"] : evidenceOf(task);
  return ["task.json", "spec.md", "plan.md", ...rest];
}
function evidenceOf(task) {
  const qa = lastQaOf(task);
  return ["verify.md", ...qa ? [`qa_report_${qa.round}.md`] : []];
}
function digestsOf(task, present) {
  const mayUse = (name) => present.has(name) || present.has(summaryFile.name);
  const qa = lastQaOf(task);
  const lessons = taskKinds.filter((kind) => mayUse(`memory/${kind}s.md`)).map((kind) => [kind, noteLines(task, kind)]).filter(([, lines]) => lines.length > 0);
  const summary = summaryFile.toJson({
    records: recordsRefOf(task),
    qa: mayUse(`qa_report_${qa?.round}.json`) ? qa : null,
    lessons: Object.fromEntries(lessons)
  });
  const digests = [[summaryFile.name, `${JSON.stringify(summary, null, 2)}
`]];
  if (present.has(basename(readableLogOf(task)))) digests.push([milestoneLog, milestoneLines(task)]);
  return digests;
}
function recordsRefOf(task) {
  return `refs/vibe/records/${task.id}`;
}
async function ignoreNoticeOf(commit, { project, config }) {
  return config.github.records === "none" ? void 0 : ignoreNoticeFor(project, commit);
}

// src/github/branch/proposed-messages.ts
function messageOfWholeChange(task) {
  return messageIn(task, "reports/planner.md") ?? messageIn(task, "reports/spec_gatherer.md");
}
async function unpublishedWork(task, project) {
  const record = task.read(cutsFile);
  const { synced, rebased_to, base_commit } = readBranchRecord(task);
  const known = [synced, rebased_to, base_commit, record?.base.commit].flatMap(
    (commit) => commit ? `^${commit}` : []
  );
  const listing = await project.git([
    "rev-list",
    "--parents",
    "--ignore-missing",
    "--end-of-options",
    `refs/heads/${branchNameOf(task)}`,
    ...known,
    "--"
  ]);
  const commits = listing.split("\n").map((line) => line.split(" "));
  const unpublished = new Set(commits.map(([commit]) => commit));
  const cuts = (record?.cuts ?? []).filter((cut) => isVerified(cut) && unpublished.delete(cut.commit));
  return {
    cuts: cuts.filter(({ cut_id }) => !/^merge-[0-9a-f]{12}$/.test(cut_id)),
    hasMerge: commits.some((ids) => ids.length > 2)
  };
}
function messageOfRound(task, cuts) {
  const plan = task.readPlan();
  const idle = readNotes(task).unchanged_subtasks;
  const subtasks = (plan ? subtasksOf(plan) : []).filter(({ id }) => !idle.includes(id));
  const isWholeBuild = subtasks.length > 0 && subtasks.every(({ id }) => cuts.some(({ cut_id }) => cut_id === id));
  const [first, ...others] = cuts.flatMap(
    ({ cut_id, report }) => !idle.includes(cut_id) && messageIn(task, report) || []
  );
  if (isWholeBuild) {
    const coder = subtasks.length === 1 ? cuts.find(({ cut_id }) => cut_id === subtasks[0]?.id) : void 0;
    return messageIn(task, coder?.report) ?? messageOfWholeChange(task);
  }
  return first && { ...first, paragraphs: [...first.paragraphs, ...others.map(({ subject }) => `- ${subject}`)] };
}
function messageIn(task, file) {
  const text = file ? task.readText(file) : void 0;
  const { commit_subject: subject = "", commit_body: body = "" } = parseReport(text ?? "").report?.fields ?? {};
  const isAnswer = (value) => /[\p{L}\p{N}]/u.test(value) && !/^<.*>$/.test(value);
  return isAnswer(subject) ? { subject, paragraphs: isAnswer(body) ? [body] : [] } : void 0;
}

// src/github/branch/wording.ts
var bodyWidth = 72;
var maxParagraphBytes = 1500;
var roomForNumber = " (#12345)".length;
async function messageFor(purpose, task, { project, config }) {
  const { title, labels } = task.readTask();
  if (config.github.commits !== "tidy")
    return purpose === "round" ? commitSubject(title) : `vibe: record task ${task.name}`;
  const { convention } = await commitStyleOf(project);
  if (purpose !== "round") {
    const subject2 = `${purpose === "draft" ? "Plan" : "Record"} task ${task.name}`;
    if (!convention) return commitSubject(subject2);
    const scope = convention.scope === "required" && headerIn(commitSubject(messageOfWholeChange(task)?.subject ?? ""))?.scope;
    return conventionalHeader(commitSubject(`chore${scope ? `(${scope})` : ""}: ${subject2}`), convention);
  }
  const { cuts, hasMerge } = await unpublishedWork(task, project);
  if (hasMerge && cuts.length === 0) {
    const base = await project.ask(["config", "--get", `branch.${branchNameOf(task)}.vibebase`]);
    if (base) return mergeMessageFor(base, { config });
  }
  const { subject, paragraphs: paragraphs2 } = messageOfRound(task, cuts) ?? {
    subject: cuts.length === 0 && endsWithSuggestion(task) ? suggestionsSubject : title,
    paragraphs: []
  };
  const line = commitSubject(task.clean(subject));
  const body = commitBody(
    paragraphs2.map((paragraph) => clipText(paragraph, maxParagraphBytes)),
    Math.min(bodyWidth, convention?.maxBodyLine ?? bodyWidth)
  );
  return [convention ? conventionalHeader(line, convention, labels) : line, body].filter(Boolean).join("\n\n");
}
function endsWithSuggestion(task) {
  return Boolean(readRequests(task).requests.at(-1)?.thread?.suggestion);
}
async function titleFor(task, { project, config }) {
  const { title, labels } = task.readTask();
  if (config.github.commits !== "tidy") return commitSubject(task.clean(title));
  const line = commitSubject(task.clean(messageOfWholeChange(task)?.subject ?? title));
  const { convention } = await commitStyleOf(project);
  if (!convention) return line;
  return conventionalHeader(line, { ...convention, maxHeader: convention.maxHeader - roomForNumber }, labels);
}
function mergeMessageFor(name, { config }) {
  return mergeMessage(name, config.github.commits);
}

// src/github/branch/compose.ts
async function composeHead(task, { tip, published, base }, host) {
  const { project, config } = host;
  const tree = await treeWithRecords(project, task, tip, config.github.records);
  const commit = async (purpose, parents) => project.commitTree(tree, parents, await messageFor(purpose, task, host));
  const start = published ?? base;
  const isDraft = tip === base && start === base;
  if (config.github.commits === "steps") {
    const isSame = tree === await treeOf(project, tip);
    return isSame && !(isDraft && config.github.records === "none") ? tip : commit("records", [tip]);
  }
  if (isDraft) return commit("draft", [base]);
  if (!await project.isAncestor(base, start)) return commit("round", [start, base]);
  const [unchanged, before, after] = await Promise.all(
    [base, start, tip].map((one) => codeTree(project, one))
  );
  if (before !== after) return commit("round", [start]);
  const gate = task.readRun()?.pending_approval;
  const isAtGate = gate === "spec" || gate === "plan";
  const names = ["spec.md", "plan.md", ...isAtGate ? ["spec.json", "plan.json"] : []];
  const documents = names.map((name) => `${folderOf(task.name)}/${name}`);
  const isRedrafted = (isAtGate || after === unchanged) && await project.git(["diff-tree", "-r", start, tree, "--", ...documents]);
  return isRedrafted ? commit("draft", [start]) : start;
}

// src/github/branch/push.ts
async function pushBranch(task, push) {
  const { host, github, remote, baseBranch } = push;
  const { project, config } = host;
  const branch = branchNameOf(task);
  const localTip = () => project.git(["rev-parse", `refs/heads/${branch}`]);
  const examined = kindOf(task).examinedCommit(task);
  const combined = task.read(commandFile)?.combined;
  const lastBuild = combined && await project.commitOf(combined) || readBranchRecord(task).built;
  const built = examined ? lastBuild ?? await localTip() : null;
  for (; ; ) {
    const pushed = await followBranch(project, remote, task);
    const tip = await localTip();
    const { rebased_to, synced, base_commit } = readBranchRecord(task);
    const base = examined ? base_commit ?? examined : await project.mergeBase(`refs/heads/${baseBranch}`, tip);
    const kept = rebased_to ?? synced;
    const published = kept && await project.isAncestor(kept, tip) ? kept : void 0;
    let head = await composeHead(task, { tip, published, base }, host);
    const changes = {
      rebased_to: null,
      built,
      ...!examined && { base_commit: base }
    };
    if (config.github.sign_commits && head !== pushed) {
      const signed = await signCommits(head, pushed ? [base, pushed] : [base], { github, project, remote });
      head = signed.head;
      changes.is_unsigned = !signed.isSigned;
    }
    const update = {
      ref: `refs/heads/${branch}`,
      expected: pushed,
      commit: head,
      force: rebased_to !== null
    };
    await project.setBranch(branch, head);
    const sending = sendWithRecords(
      task,
      head === pushed ? [] : [update],
      { ...changes, synced: head },
      push
    );
    if (await sending.catch(() => false)) return head;
    await project.setBranch(branch, tip);
    await sending;
  }
}
async function pushRecords(task, push) {
  await sendWithRecords(task, [], {}, push);
}
async function sendWithRecords(task, updates, changes, push) {
  const before = readBranchRecord(task);
  const records = await recordsUpdate(task, push);
  updateBranchRecord(task, { ...changes, records: records?.commit ?? null });
  let isSent = false;
  try {
    const all = records && records.commit !== records.expected ? [...updates, records] : updates;
    isSent = await push.send(all, changes.synced ?? void 0);
    return isSent;
  } finally {
    if (!isSent) updateBranchRecord(task, before);
  }
}
async function recordsUpdate(task, { host, remote }) {
  const { project, config } = host;
  if (config.github.records === "all") return void 0;
  const ref = recordsRefOf(task);
  const expected = await remote.headOf(ref);
  if (expected && !await project.commitOf(expected)) await remote.fetch(expected);
  return { ref, expected, commit: await recordsCommit(project, task, expected) };
}
async function recordsCommit(project, task, last) {
  const tree = await treeWithRecords(project, task, void 0, "all");
  if (last && tree === await treeOf(project, last)) return last;
  return project.commitTree(tree, last ? [last] : [], `vibe: record task ${task.name}`);
}

// src/github/pages/pull-request-body.ts
var maxReportBytes = 48e3;
var maxPartBytes = 9e3;
var maxItemBytes = 400;
var maxWorkerReportBytes = 1200;
var planCommands = "Comment `/vibe fix <text>` for a change, `/vibe run` to go on after a stop, or `/vibe help` for all commands.";
function pullRequestBody(view, { links, closes, marker, form, ignoreNotice }) {
  const safe = (markdown, maxBytes = maxPartBytes) => clipMarkdown(harmless(markdown), maxBytes, `\`${folderOf(view.name)}\``);
  const list = (items) => listOf(items.map((item) => inlineText(clipText(item, maxItemBytes))));
  const { spec, plan, claims, task } = view;
  const report = reportParts(view, links);
  const reports = reportsSection(view, maxPartBytes - 500, maxWorkerReportBytes);
  const told = {
    verdict: safe(report.verdict, maxReportBytes / 3),
    what: safe(reports || paragraphs(prose(plan?.approach ?? ""), list([...new Set(claims)]))),
    // A trivial task has no spec.
    why: safe(purposeOf(view) || inlineText(task.title)),
    assumed: safe(list(spec?.context.assumptions ?? []))
  };
  const parts = {
    ...told,
    evidence: safe(report.evidence, maxReportBytes - Buffer.byteLength(Object.values(told).join(""))),
    closes: closes ? `Closes ${closes}` : ""
  };
  const slots = form ? slotsIn(form) : [];
  const titles = {
    what: claims.length > 0 || reports ? "What changed" : "The plan",
    why: "Why",
    assumed: "Assumed",
    evidence: "Evidence"
  };
  const titled = (name) => parts[name] && `**${titles[name]}**

${parts[name]}`;
  const homeless = (name) => !slots.includes(name);
  const account = paragraphs(homeless("why") && titled("why"), titled("assumed"));
  const rest = paragraphs(
    homeless("verdict") && parts.verdict,
    homeless("what") && paragraphs(titled("what"), account),
    homeless("evidence") && titled("evidence"),
    ignoreNotice && `\u26A0\uFE0F ${ignoreNotice}`,
    // Only a job's pull request has a marker, and state to steer.
    view.kind === "plan" && marker && planCommands,
    report.footer,
    homeless("closes") && parts.closes,
    marker
  );
  if (!form) return rest;
  return fillForm(form, { ...parts, what: paragraphs(parts.what, account), rest });
}
function harmless(markdown) {
  return withoutDirectives(markdown).replaceAll("<!-- vibe:", "<!-- vibe\u200B:").replace(/^((?:[ >]*(?:[-*+]|\d+[.)]) )+ *)\[([ x])\]/gim, "$1($2)");
}

// src/github/publish/people.ts
async function askPeople(task, { number, isReady }, { github: { api, at: at2 }, host }) {
  const { pull_request_labels: labels, reviewers } = host.config.github;
  const { labelled, review_requested } = readBranchRecord(task);
  const orWarn = (what, request) => request.catch((error) => {
    if (!isRefusal(error)) throw error;
    host.warn(host.redact(`${what} ${explain(error)}`));
  });
  if (labels.length > 0 && labelled !== number) {
    await orWarn("The labels were not added.", api.issues.addLabels({ ...at2, issue_number: number, labels }));
    updateBranchRecord(task, { labelled: number });
  }
  if (reviewers.length === 0 || !isReady || review_requested === number) return;
  for (const name of reviewers) {
    const [person = "", team] = name.replace(/^@/, "").split("/");
    const who = team ? { team_reviewers: [team] } : { reviewers: [person] };
    await orWarn(
      `${name} was not asked to review.`,
      api.pulls.requestReviewers({ ...at2, pull_number: number, ...who })
    );
  }
  updateBranchRecord(task, { review_requested: number });
}

// src/github/publish/pull-request.ts
var begin = "<!-- vibe:begin -->";
var end = "<!-- vibe:end -->";
function putPullRequest(github, wanted) {
  const { api, at: at2 } = github;
  const { branch, base, title, stage } = wanted;
  const section = `${begin}
${wanted.body}
${end}`;
  return untilDone(async () => {
    const [existing] = (await api.pulls.list({ ...at2, head: `${at2.owner}:${branch}`, state: "all" })).data;
    if (!existing || existing.number === wanted.replaces && existing.state === "closed") {
      const request = { ...at2, ...noBlindRetry, head: branch, base, title, body: section };
      const { data } = await api.pulls.create({ ...request, draft: stage === "draft" }).catch((error) => {
        if (httpStatusOf(error) !== 422 || !lacksDrafts(error)) throw error;
        return api.pulls.create(request);
      });
      return { number: data.number, url: data.html_url, author: data.user?.login };
    }
    const body = withSection(existing.body ?? "", section);
    const isSame = body.replaceAll("\r\n", "\n") === existing.body?.replaceAll("\r\n", "\n");
    if (existing.state === "open") {
      const changes = { ...!isSame && { body }, ...stage === "closed" && { state: stage } };
      if (Object.keys(changes).length > 0)
        await api.pulls.update({ ...at2, pull_number: existing.number, ...changes });
      if (stage === (existing.draft ? "ready" : "draft"))
        await setDraft(github, existing.node_id, stage === "draft");
    }
    return { number: existing.number, url: existing.html_url, author: existing.user?.login };
  });
}
async function setDraft(github, id, isDraft) {
  const field = isDraft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  const mutation = `mutation ($id: ID!) { ${field}(input: { pullRequestId: $id }) { clientMutationId } }`;
  await graphql(github, mutation, { id }, object({ [field]: object({}) })).catch((error) => {
    if (!lacksDrafts(error)) throw error;
  });
}
function lacksDrafts(error) {
  return /draft pull requests are not/i.test(messageOf(error));
}
function withSection(body, section) {
  const start = body.indexOf(begin);
  const stop = body.indexOf(end, start);
  if (start === -1 || stop < start) return `${section}

${body}`.trimEnd();
  return body.slice(0, start) + section + body.slice(stop + end.length);
}

// src/github/publish/shown-commit.ts
import { existsSync } from "node:fs";
import { join } from "node:path";

// src/github/pages/annotations.ts
import { posix as posix2 } from "node:path";

// src/github/pages/locator.ts
import { posix } from "node:path";
function ranOn(code, { commit }) {
  return commit !== void 0 && code.changedSince.get(commit)?.size === 0;
}
var Locator = class {
  /** `changed` is how the code of that run differs, and undefined if that is not known. */
  constructor(code, changed) {
    this.code = code;
    this.changed = changed;
  }
  code;
  changed;
  #byName;
  exact(path, line) {
    if (!path || !line || !this.code.files.has(path) || this.changed?.has(path) !== false) return void 0;
    return line >= 1 && line <= (this.code.lineCounts.get(path) ?? line) ? { path, line } : void 0;
  }
  /** The innermost frame that names one file of the repository. */
  innermost({ folder, callers = [], ...first }) {
    if (!this.changed) return void 0;
    for (const frame of [first, ...callers]) {
      const [path, ...others] = this.#candidates(frame, folder);
      if (path && others.length === 0) return this.exact(path, frame.line);
    }
    return void 0;
  }
  /** A tool that ran in a subfolder names only the end of a path. */
  #candidates({ file, from_root }, folder) {
    if (!file) return [];
    const named = this.#pathsNamed(posix.basename(file));
    if (from_root) return named.filter((path) => path === file);
    const inFolder = folder && posix.join(folder, file);
    if (inFolder && named.includes(inFolder) && !/^[^/]*_test\.go$/.test(file)) return [inFolder];
    const start = !folder || folder === "." ? "" : `${folder}/`;
    return named.filter((path) => path.startsWith(start) && `/${path}`.endsWith(`/${file}`));
  }
  #pathsNamed(name) {
    if (!this.#byName) {
      this.#byName = /* @__PURE__ */ new Map();
      for (const path of /* @__PURE__ */ new Set([...this.code.files, ...this.changed ?? []])) {
        const group = this.#byName.get(posix.basename(path));
        if (group) group.push(path);
        else this.#byName.set(posix.basename(path), [path]);
      }
    }
    return this.#byName.get(name) ?? [];
  }
};

// src/github/pages/annotations.ts
var levels = {
  critical: "failure",
  high: "failure",
  medium: "warning",
  low: "notice"
};
var gravestFirst = ["failure", "warning", "notice"];
var maxMessageBytes = 6e4;
function qaLocator({ reviewedTree, check }, code) {
  const locator = new Locator(
    code,
    check && reviewedTree !== code.tree ? changedSince(check, code) : /* @__PURE__ */ new Set()
  );
  return ({ file, line }) => locator.exact(posix2.normalize(file ?? ""), Math.max(line ?? 1, 1));
}
function qaAnnotations(view, code) {
  const locate = qaLocator(view, code);
  return (view.qa?.issues ?? []).flatMap((issue) => {
    const { severity, title, detail, suggested_fix } = issue;
    const place = locate(issue);
    if (!place) return [];
    const message = [detail || title, suggested_fix && `Suggested fix: ${suggested_fix}`].filter(Boolean).join("\n\n");
    return { ...at(place), annotation_level: levels[severity], title, message: message || severity };
  });
}
function verifierAnnotations(view, code) {
  const { check } = view;
  const ofCheck = new Locator(code, check && changedSince(check, code));
  const annotations = [];
  const rest = [];
  const seen = /* @__PURE__ */ new Set();
  for (const { title, locator, ...finding } of findingsOf(view, code, ofCheck)) {
    const { folder, file, line, level, message } = finding;
    const place = annotations.length < maxFindings ? locator.innermost(finding) : void 0;
    const keys = [[folder, file, line], ...place ? [[place.path, place.line]] : []].map(
      (where) => JSON.stringify([where, message])
    );
    if (keys.some((key) => seen.has(key))) continue;
    for (const key of keys) seen.add(key);
    const annotation_level = level === "error" ? "failure" : "warning";
    if (place) annotations.push({ ...at(place), annotation_level, title, message: message || title });
    else rest.push(finding);
  }
  return { annotations: [...annotations, ...check ? evidenceAnnotations(check, ofCheck) : []], rest };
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
function at({ path, line }) {
  return { path, start_line: line, end_line: line };
}
function changedSince({ tree, commit }, code) {
  return tree === code.tree ? /* @__PURE__ */ new Set() : code.changedSince.get(commit);
}
function evidenceAnnotations({ concerns, untested }, locator) {
  const warnings = concerns.flatMap(({ file, line, message }) => {
    const place = locator.exact(file, line);
    return place ? { ...at(place), annotation_level: "warning", title: "Concern", message } : [];
  });
  const notices = untested.slice(0, maxFindings).flatMap(({ file, start, end: end2 }) => {
    const [first, last] = [locator.exact(file, start), locator.exact(file, end2)];
    if (!first || !last) return [];
    const message = "The tests still pass when this change is undone.";
    return {
      ...at(first),
      end_line: last.line,
      annotation_level: "notice",
      title: "Untested change",
      message
    };
  });
  return [...warnings, ...notices];
}
function findingsOf({ check, steps }, code, ofCheck) {
  const titled = (result, locator) => (result.ok ? [] : result.findings ?? []).map((finding) => ({
    ...finding,
    level: result.advisory || result.excused ? "warning" : finding.level,
    title: result.command.replace(/\s+/g, " "),
    locator
  }));
  const ofFinalCheck = [...check?.verifiers ?? [], ...check?.broken ? [check.broken] : []];
  const ofFailedSteps = steps.flatMap((step) => {
    const { status, title, verifiers } = step;
    if (status !== "failed") return [];
    const isShown = ranOn(code, step);
    const locator = new Locator(code, isShown ? /* @__PURE__ */ new Set() : void 0);
    const findings = verifiers.flatMap((result) => titled(result, locator));
    return isShown ? findings : findings.map((finding) => ({ ...finding, step: title }));
  });
  const ofProof = (check?.proof?.warnings ?? []).filter(({ file, line }) => !check?.concerns.some((it) => it.file === file && it.line === line)).map(
    (warning) => ({
      ...warning,
      from_root: true,
      level: "warning",
      title: "This changes what is verified",
      locator: ofCheck
    })
  );
  return [...ofFinalCheck.flatMap((result) => titled(result, ofCheck)), ...ofFailedSteps, ...ofProof].sort(
    (a, b) => Number(b.level === "error") - Number(a.level === "error")
  );
}

// src/github/publish/shown-commit.ts
async function shownCommitOf(commit, { github, project, view }) {
  const files = await filesOfTree(project, commit);
  const folder = folderOf(view.name);
  const lineCounts = /* @__PURE__ */ new Map();
  const { records } = view.branch;
  const recorded = records && await project.commitOf(records) ? await filesOfTree(project, records) : void 0;
  const shown = {
    tree: await codeTree(project, commit),
    files: new Set(files.keys()),
    changedSince: await changesSinceRuns(commit, project, view),
    lineCounts,
    links: (file) => {
      const path = `${folder}/${file}`;
      const isRecorded = recorded ? recorded.has(path) : existsSync(join(project.root, path));
      const isOutdated = recorded?.has(path) && recorded.get(path)?.blob !== files.get(path)?.blob;
      const holder = files.has(path) && !isOutdated ? commit : isRecorded && records;
      return holder ? `${github.url}/blob/${holder}/${path}` : void 0;
    }
  };
  const named = [...qaAnnotations(view, shown), ...verifierAnnotations(view, shown).annotations];
  const blobOf = (path) => files.get(path)?.blob ?? "";
  const paths = [...new Set(named.map(({ path }) => path))];
  const contents = await readBlobs(project, paths.map(blobOf));
  for (const path of paths) {
    const text = contents.get(blobOf(path))?.toString("latin1") ?? "";
    lineCounts.set(path, text.replace(/\n$/, "").split("\n").length);
  }
  return shown;
}
async function changesSinceRuns(commit, project, { check, steps }) {
  const changes = /* @__PURE__ */ new Map();
  const failed = steps.filter(({ status }) => status === "failed");
  for (const earlier of /* @__PURE__ */ new Set([check?.commit, ...failed.map((step) => step.commit)])) {
    const id = earlier && await project.commitOf(earlier);
    if (earlier && id) changes.set(earlier, new Set(await changedPaths(project, id, commit)));
  }
  if (check && check.tree === await codeTree(project, commit)) changes.set(check.commit, /* @__PURE__ */ new Set());
  return changes;
}

export {
  PushConflict,
  fetchBranchHead,
  followBranch,
  tipAfterPush,
  replayForTask,
  bodyFormOf,
  recordsRefOf,
  ignoreNoticeOf,
  titleFor,
  composeHead,
  pushBranch,
  pushRecords,
  recordsCommit,
  ranOn,
  qaLocator,
  qaAnnotations,
  verifierAnnotations,
  fitAnnotations,
  pullRequestBody,
  askPeople,
  putPullRequest,
  shownCommitOf
};
