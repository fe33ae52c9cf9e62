import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  TomlError,
  ZodDefault,
  ZodObject,
  ZodOptional,
  ZodPrefault,
  ZodRecord,
  ZodString,
  _enum,
  addUsage,
  appendText,
  array,
  blockText,
  boolean,
  codeBlock,
  core_exports,
  describeVerifier,
  discriminatedUnion,
  evidenceSchema,
  explainingFaults,
  gateSchema,
  inlineCode,
  inlineText,
  int,
  literal,
  looseObject,
  nearestName,
  number,
  object,
  openObject,
  ownFile,
  parse,
  parseJson,
  phaseSchema,
  planSchema,
  qaReportSchema,
  readJson,
  readText,
  record,
  renderCommand,
  runRecordSchema,
  specSchema,
  string,
  subtaskStatusSchema,
  subtasksOf,
  table,
  taskSchema,
  taskStatusSchema,
  temporaryPath,
  timeSchema,
  translatePattern,
  union,
  unknown,
  usageSchema,
  writeAtomically,
  writeJson
} from "./chunk-3SZUJIV4.mjs";
import {
  printable
} from "./chunk-BYKGDMYV.mjs";
import {
  STDERR_PREFIX,
  endTree,
  keeperFiles,
  newTreeMark,
  processTable,
  runCommand,
  signalProcess,
  splitLines,
  writeRecord
} from "./chunk-ES7KCU2X.mjs";
import {
  childEnvironment,
  createRedactor
} from "./chunk-6VB3D7RE.mjs";
import {
  UserError,
  codeOf,
  messageOf
} from "./chunk-ZNM2KSEE.mjs";

// src/dispatch/places.ts
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
function vibecraftedHome(env) {
  return resolve(env.VIBECRAFTED_HOME || join(env.HOME || homedir(), ".vibecrafted"));
}
function controlDirectory(env, runId) {
  return join(vibecraftedHome(env), "control_plane", "dispatches", runId);
}
function placesOf(env, { owner, repo }, runId, startedAt) {
  const date = startedAt.slice(0, 10);
  const day = date.replace(/^(\d+)-(\d+)-(\d+)$/, "$1_$2$3");
  const artifacts = join(vibecraftedHome(env), "artifacts", owner, repo, day);
  return {
    artifacts,
    run: join(artifacts, "plans", "dispatch", runId),
    attempts: join(artifacts, "tmp", runId),
    checkouts: join(vibecraftedHome(env), "worktrees", owner, repo, day),
    control: controlDirectory(env, runId),
    reportPrefix: join(artifacts, "reports", `${date}_${owner}_${repo}_${runId.slice(0, 8)}`)
  };
}
function repositoryOf(plan, env) {
  return resolve(
    dirname(plan.path),
    plan.repo.replace(/^~(?=\/|$)/, () => env.HOME || homedir())
  );
}

// src/verify/verify-record.ts
var checkedVerifierSchema = evidenceSchema.extend({ asked_by: array(string()), advisory: boolean() });
var finalCheckShape = {
  status: _enum(["passed", "warned", "unverified", "failed", "broken"]),
  commit: string(),
  /** The commit's tree without `.vibe/tasks/`. The result holds for every commit that shares it. */
  tree: string(),
  /** A digest of the setup commands and verifiers. */
  commands: string(),
  finished_at: string(),
  /** The setup or validation command that could not run. */
  broken: evidenceSchema.nullable(),
  verifiers: array(checkedVerifierSchema)
};
var verifyFile = ownFile("verify.json", "verify", finalCheckShape);
function isRed(check) {
  return check.status === "failed" || check.status === "broken";
}
function recordFinalCheck(task, check) {
  task.write(verifyFile, check);
  task.writeText("verify.md", `# Final check

${renderFinalCheck(check)}`);
}
function summariseFinalCheck({ status, verifiers }) {
  const red = verifiers.filter((verifier) => !verifier.ok).length;
  const count4 = `${verifiers.length} ${verifiers.length === 1 ? "verifier" : "verifiers"}`;
  return {
    passed: `${count4} passed in a fresh checkout`,
    warned: `${red} of ${count4} failed, but only for cuts that later cuts build on`,
    unverified: "Nothing was verified: there is no verifier and no validation command",
    failed: `${red} of ${count4} failed in a fresh checkout`,
    broken: "The environment is broken, so the code could not be judged"
  }[status];
}
function renderFinalCheck(check) {
  const rows = check.verifiers.map((verifier) => [
    verifier.ok ? "passed" : verifier.advisory ? "warning" : "**failed**",
    inlineCode(verifier.command, { inTable: true }),
    verifier.asked_by.length > 0 ? inlineText(verifier.asked_by.join(", ")) : "`validation_commands`",
    `${(verifier.elapsed_ms / 1e3).toFixed(1)} s`
  ]);
  const failuresFirst = check.verifiers.toSorted((a, b) => Number(a.ok) - Number(b.ok));
  const sections = [
    `${summariseFinalCheck(check)}. Commit ${inlineCode(check.commit.slice(0, 12))}.`,
    ...rows.length > 0 ? [table(["Result", "Command", "Asked for by", "Time"], rows)] : [],
    ...(check.broken ? [check.broken] : failuresFirst).map(renderEvidence)
  ];
  return `${sections.map((section2) => section2.trimEnd()).join("\n\n")}
`;
}
function renderEvidence(evidence) {
  const outcome = evidence.ok ? "Passed." : `Failed. ${inlineText(evidence.problems.join(" "))}`;
  return `${outcome}

${codeBlock(`$ ${evidence.command}
${evidence.evidence}`.trimEnd(), "console")}`;
}

// src/dispatch/verdict.ts
var verdictSchema = object({
  cut_id: string(),
  phase: string(),
  state: _enum(["[ ]", "[~]", "[?]", "[!]", "[x]"]),
  commit: string().nullable(),
  report: string().nullable(),
  verifiers: array(evidenceSchema),
  failures: array(string()),
  repair_attempts: number(),
  /** Null for a cut that never ran. */
  settlement: _enum(["finalized", "needs_attention", "failed"]).nullable(),
  /** The worker's own word, which is recorded and decides nothing. */
  claim: string(),
  attested: boolean()
});
function isVerified(verdict) {
  return verdict?.state === "[x]" && verdict.commit !== null;
}
function notRun(cut, reason) {
  return {
    cut_id: cut.id,
    phase: cut.phase,
    state: "[ ]",
    commit: null,
    report: null,
    verifiers: [],
    failures: reason ? [reason] : [],
    repair_attempts: 0,
    settlement: null,
    claim: "",
    attested: false
  };
}
function batonOf(cuts, verdicts, last) {
  const states = cuts.map((cut) => verdicts.get(cut.id)).filter((verdict) => verdict !== void 0 && verdict.state !== "[ ]").map(({ cut_id, phase: phase2, state, commit, report }) => ({ cut_id, phase: phase2, state, commit, report }));
  const verified = states.filter(({ state }) => state === "[x]").length;
  return { last, states, dou_index: { verified, total: cuts.length, ratio: verified / cuts.length } };
}
function noteOn(verdict) {
  if (verdict.state !== "[x]") return verdict.failures.map((failure) => failure.split("\n", 1)[0]).join(" ");
  return verdict.verifiers.length > 0 ? "verified" : "observed, not verified";
}
function renderFailure(verdict) {
  return [
    verdict.failures.map((failure) => `- ${failure}`).join("\n"),
    ...verdict.verifiers.filter((evidence) => !evidence.ok).map(renderEvidence)
  ].join("\n\n");
}

// src/dispatch/cuts-file.ts
var cutRecordSchema = verdictSchema.extend({
  title: string(),
  depends_on: array(string()),
  /** The ids of the spec's requirements that the cut serves. */
  requirements: array(string()),
  /** Of the cut as a plan file defined it. A verdict does not outlive an edit to its cut. */
  digest: string().optional()
});
var cutsFile = ownFile("cuts.json", "cuts", {
  base: object({ branch: string().nullable(), commit: string() }),
  cuts: array(cutRecordSchema)
});

// src/store/events.ts
var eventSchemaVersion = 2;
var noCall = "000000000000";
var role = string();
var nullableText = string().nullable().default(null);
var nullableNumber = number().nullable().default(null);
var toolCall = { role, tool: string(), call: string().default(noCall), subtask: nullableText };
function event(type, shape) {
  return object({ type: literal(type), ...shape });
}
var loggedEventSchema = discriminatedUnion("type", [
  event("run_started", { task: string() }),
  event("phase_started", { phase: phaseSchema }),
  event("phase_finished", { phase: phaseSchema, success: boolean(), summary: string() }),
  event("agent_started", { role, subtask: nullableText, model: string().default("") }),
  event("agent_delta", {
    role,
    subtask: nullableText,
    delta: object({ kind: _enum(["text", "thinking"]), text: string() })
  }),
  event("agent_text", { role, text: string() }),
  event("tool_called", { ...toolCall, input: unknown() }),
  event("tool_returned", {
    ...toolCall,
    is_error: boolean(),
    duration_ms: number(),
    preview: string(),
    exit_code: nullableNumber,
    timed_out: boolean().default(false),
    output_chars: number().default(0),
    output_file: nullableText
  }),
  event("agent_finished", { role, steps: number(), usage: usageSchema, stop: string() }),
  event("cost_reported", { role, subtask: nullableText, usd: number() }),
  event("subtask_updated", { subtask: string(), status: subtaskStatusSchema }),
  event("subtask_integrated", { subtask: string(), commit: nullableText, conflicts: array(string()) }),
  event("committed", {
    subtask: nullableText,
    commit: string(),
    message: string(),
    files: array(string())
  }),
  event("merged", { commit: string(), branch: string(), base: string() }),
  event("validation_finished", {
    command: string(),
    integration: boolean(),
    passed: boolean(),
    exit_code: nullableNumber
  }),
  event("budget_updated", {
    tokens: number(),
    token_limit: nullableNumber,
    active_ms: number(),
    duration_limit_ms: nullableNumber
  }),
  event("artefact_written", {
    artefact: union([
      object({ kind: _enum(["spec", "plan"]) }),
      object({ kind: literal("qa_report"), round: number() })
    ])
  }),
  event("approval_requested", { gate: gateSchema }),
  event("approval_resolved", { gate: gateSchema, approved: boolean(), comment: string() }),
  event("retrying", { what: string(), attempt: number(), delay_ms: number() }),
  event("paused", { reason: string() }),
  event("run_finished", {
    success: boolean(),
    status: taskStatusSchema,
    usage: usageSchema.optional(),
    active_ms: number().optional(),
    started_at: string().optional()
  }),
  event("log", { level: _enum(["info", "warn", "error"]), message: string() })
]);
var envelopeSchema = looseObject({
  schema: int().default(1),
  seq: int().nullish(),
  at: timeSchema,
  event: looseObject({ type: string(), run: nullableText })
});
function parseEnvelope(line) {
  try {
    return envelopeSchema.parse(JSON.parse(line));
  } catch {
    return void 0;
  }
}
function knownEvent(envelope) {
  return loggedEventSchema.safeParse(envelope.event).data;
}

// src/run/progress.ts
function progressLine(envelope, task) {
  const line = describe(envelope, task);
  return line && printable(line).replace(/\s*\n\s*/g, " ");
}
function describe(envelope, task) {
  const event2 = knownEvent(envelope);
  const nameOf2 = (id) => /^[0-9a-f-]{36}$/.test(id) && task.read(cutsFile)?.cuts.find(({ cut_id }) => cut_id === id)?.title || id;
  switch (event2?.type) {
    case "phase_started":
      return `${event2.phase}: started`;
    case "phase_finished":
      return `${event2.phase}: ${event2.summary}`;
    case "agent_started":
      return event2.subtask ? void 0 : `  ${event2.role} is working`;
    case "subtask_updated":
      return `  ${nameOf2(event2.subtask)}: ${event2.status.replace("_", " ")}`;
    case "retrying":
      return `  ${event2.what}: not accepted, attempt ${event2.attempt + 1} begins`;
    case "validation_finished":
      return `  final check: ${event2.passed ? "passed" : "FAILED"}: ${event2.command}`;
    case "log":
      return event2.level === "info" ? `  ${event2.message}` : `  ${event2.level}: ${event2.message}`;
    default:
      return void 0;
  }
}

// src/run/summary.ts
import { existsSync as existsSync3 } from "node:fs";

// src/pipeline/task-branch.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join3 } from "node:path";

// src/git/repository.ts
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join as join2 } from "node:path";
import { buffer, text } from "node:stream/consumers";
var GitError = class extends UserError {
  constructor(args, stderr) {
    super(`git ${args[0]} failed: ${stderr.trim()}`);
  }
};
var neutralSettings = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "core.quotePath=false",
  "commit.gpgSign=false",
  "log.showSignature=false",
  "color.ui=false",
  "gc.auto=0",
  "maintenance.auto=false"
].flatMap((setting) => ["-c", setting]);
var unlocated = { GIT_DIR: void 0, GIT_WORK_TREE: void 0, GIT_INDEX_FILE: void 0 };
var vibeIdentity = { name: "Vibe Dispatch", email: "vibe-dispatch@localhost" };
async function runGit(args, options) {
  const child = spawn("git", [...neutralSettings, ...args], {
    cwd: options.cwd,
    env: { ...options.env, LC_ALL: "C", GIT_TERMINAL_PROMPT: "0" },
    // Out of reach of Ctrl-C, so that git never stops half-way and leaves a lock file.
    detached: true
  });
  child.stdin.on("error", () => {
  }).end(options.input);
  const exit = new Promise(
    (resolve8, reject) => child.on("close", resolve8).on("error", reject)
  );
  try {
    const [code, stdout, stderr] = await Promise.all([exit, buffer(child.stdout), text(child.stderr)]);
    return { code, stdout, stderr };
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    throw new UserError(`git could not start in ${options.cwd}.`, "Install git 2.38 or newer, on PATH.");
  }
}
function fields(output) {
  return output.split("\0").filter(Boolean);
}
var Repository = class _Repository {
  constructor(root, commonDirectory, objectFormat, identity, access) {
    this.root = root;
    this.commonDirectory = commonDirectory;
    this.objectFormat = objectFormat;
    this.identity = identity;
    this.access = access;
  }
  root;
  commonDirectory;
  objectFormat;
  identity;
  access;
  static async open(directory, access) {
    if (!existsSync(directory)) throw new UserError(`${directory} does not exist.`);
    const options = { cwd: directory, env: { ...access.env, ...unlocated } };
    const question = [
      "--path-format=absolute",
      "--show-toplevel",
      "--git-common-dir",
      "--show-object-format"
    ];
    const [found, author] = await Promise.all([
      runGit(["rev-parse", ...question], options),
      runGit(["-c", "user.useConfigOnly=true", "var", "GIT_AUTHOR_IDENT"], options)
    ]);
    const [root, commonDirectory, objectFormat] = found.stdout.toString().split("\n");
    if (found.code !== 0 || !root || !commonDirectory || !objectFormat) {
      throw new UserError(
        `${directory} is not a git checkout (${found.stderr.trim()}).`,
        "Run this inside the project's repository."
      );
    }
    const [, name, email] = /^(.+) <(.*)> /.exec(author.stdout.toString()) ?? [];
    const identity = access.identity ?? (name && email ? { name, email } : vibeIdentity);
    return new _Repository(root, commonDirectory, objectFormat, identity, access);
  }
  /** For commands whose exit code is an answer. */
  run(args, options = {}) {
    const env = { ...this.access.env, ...unlocated, ...identityVariables(this.identity), ...options.env };
    return runGit(args, { cwd: this.root, ...options, env });
  }
  async git(args, options) {
    const result = await this.run(args, options);
    if (result.code !== 0) throw new GitError(args, result.stderr);
    return result.stdout.toString().replace(/\n$/, "");
  }
  /** What a command prints, or undefined where it fails. */
  async ask(args, options) {
    const result = await this.run(args, options);
    return result.code === 0 ? result.stdout.toString().replace(/\n$/, "") : void 0;
  }
  commitOf(revision) {
    return this.ask(["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
  }
  currentBranch() {
    return this.ask(["symbolic-ref", "--quiet", "--short", "HEAD"]);
  }
  async isAncestor(ancestor, descendant) {
    return await this.ask(["merge-base", "--is-ancestor", ancestor, descendant]) !== void 0;
  }
  async setBranch(name, commit) {
    await this.git(["update-ref", `refs/heads/${name}`, commit]);
  }
  commitTree(tree, parents, message) {
    const parentFlags = [...new Set(parents)].flatMap((parent) => ["-p", parent]);
    return this.git(["commit-tree", tree, ...parentFlags], { input: `${message}
` });
  }
  /** Deepens a shallow clone for as long as the commits have no ancestor in common. */
  async mergeBase(first, second) {
    for (const reach of ["--deepen=50", "--deepen=1000", "--unshallow", void 0]) {
      const base = await this.ask(["merge-base", first, second]);
      if (base) return base;
      if (!reach || !existsSync(join2(this.commonDirectory, "shallow"))) break;
      await this.git(["fetch", "--quiet", "--no-tags", reach, "origin"], {
        env: await this.access.credentials?.()
      });
    }
    throw new UserError(`${first} and ${second} have no history in common, so they cannot be merged.`);
  }
};
function identityVariables({ name, email }) {
  return {
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email
  };
}

// src/git/merge.ts
async function mergeCommits(project, commits, message) {
  const [first = commits[0], ...rest] = await independent(project, [...new Set(commits)]);
  let merged = first;
  for (const next of rest) {
    const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", merged, next];
    let result = await project.run(args);
    if (result.code === 128) {
      await project.mergeBase(merged, next);
      result = await project.run(args);
    }
    const [tree, ...conflicts] = fields(result.stdout.toString());
    if (!tree) throw new GitError(args, result.stderr);
    if (result.code !== 0) return { conflicts: [...new Set(conflicts)] };
    merged = await project.commitTree(tree, [merged, next], message);
  }
  return { commit: merged };
}
async function independent(project, commits) {
  if (commits.length === 1) return commits;
  const tips = new Set((await project.git(["merge-base", "--independent", ...commits])).split("\n"));
  return commits.filter((commit) => tips.has(commit));
}

// src/store/slug.ts
var maxLength = 48;
function slugOf(title2) {
  const words = title2.match(/[A-Za-z0-9]+/g) ?? ["task"];
  return words.join("-").toLowerCase().slice(0, maxLength).replace(/-$/, "");
}

// src/pipeline/task-branch.ts
function branchNameOf(task) {
  const { branch, title: title2 } = task.readTask();
  return branch ?? `vibe/${slugOf(title2)}-${task.id.slice(0, 8)}`;
}
function worktreeOf(task) {
  return join3(task.projectRoot, ".vibe", "worktrees", branchNameOf(task).replace(/^.*\//, ""));
}
async function baseBranchOf(project, branch, config) {
  const chosen = await project.ask(["config", "--get", `branch.${branch}.vibebase`]) ?? config.base_branch ?? await project.currentBranch();
  for (const candidate of chosen ? [chosen] : ["main", "master"]) {
    if (await project.commitOf(candidate)) return candidate;
  }
  throw new UserError(
    chosen ? `The base branch ${chosen} has no commit in this repository.` : "There is no base branch to start from.",
    "Commit something, check out a branch, or set base_branch in .vibe/config.toml."
  );
}
var TaskBranch = class _TaskBranch {
  constructor(project, name, baseBranch, worktree) {
    this.project = project;
    this.name = name;
    this.baseBranch = baseBranch;
    this.worktree = worktree;
  }
  project;
  name;
  baseBranch;
  worktree;
  merging = Promise.resolve();
  static async open(project, task, { config, withWorktree }) {
    const name = branchNameOf(task);
    const baseBranch = await baseBranchOf(project, name, config);
    task.updateTask({ branch: name });
    await project.git(["config", `branch.${name}.vibebase`, baseBranch]);
    if (!await project.commitOf(`refs/heads/${name}`)) {
      await project.git(["branch", "--no-track", "--end-of-options", name, baseBranch]);
    }
    let worktree = await project.git(["for-each-ref", "--format=%(worktreepath)", `refs/heads/${name}`]);
    if (withWorktree && !existsSync2(worktree)) {
      worktree = worktreeOf(task);
      writeAtomically(join3(worktree, "..", ".gitignore"), "*\n");
      await project.git(["worktree", "add", "--quiet", "--force", worktree, name]);
    }
    return new _TaskBranch(project, name, baseBranch, existsSync2(worktree) ? worktree : void 0);
  }
  tip() {
    return this.project.git(["rev-parse", "--verify", `refs/heads/${this.name}`]);
  }
  /** Where the task's own changes begin. It moves when the base branch is merged in. */
  async base() {
    return {
      branch: this.baseBranch,
      commit: await this.project.mergeBase(this.baseBranch, await this.tip())
    };
  }
  /** One merge at a time, each on the tip that the last one left. */
  merge(commit, message) {
    const merged = this.merging.then(async () => {
      const merge = await mergeCommits(this.project, [await this.tip(), commit], message);
      if ("commit" in merge) await this.advanceTo(merge.commit);
      return merge;
    });
    this.merging = merged.catch(() => {
    });
    return merged;
  }
  /** Commits what people have changed in the worktree, so that workers and verifiers see it. */
  async checkpoint(message) {
    if (!this.worktree) return;
    const git = (...args) => this.project.git(args, { cwd: this.worktree });
    if (!await git("status", "--porcelain", "--", ":!.vibe")) return;
    await git("add", "--all");
    await git("reset", "--quiet", "--", ".vibe");
    await git("commit", "--quiet", "--message", message);
  }
  async advanceTo(commit) {
    if (!this.worktree) return this.project.setBranch(this.name, commit);
    await this.project.git(["merge", "--quiet", "--ff-only", commit], { cwd: this.worktree });
  }
};

// src/run/summary.ts
function exitCodeOf({ status, last_error }) {
  return { finished: 0, paused: last_error ? 2 : 0, cancelled: 130, failed: 1, running: 1 }[status];
}
function summaryOf(task, { record: record2, phases }) {
  const { status, branch = null } = task.readTask();
  return {
    type: "summary",
    run_id: record2.run_id,
    task_id: task.id,
    final_status: status,
    run_status: record2.status,
    success: status === "ready" || status === "done",
    exit_code: exitCodeOf(record2),
    duration_ms: record2.active_ms,
    usage: record2.usage,
    phases,
    last_error: record2.last_error,
    branch,
    worktree: existsSync3(worktreeOf(task)) ? worktreeOf(task) : null,
    task_dir: task.path
  };
}

// src/run/supervise.ts
import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";

// src/pipeline/pipeline-state.ts
import { join as join4 } from "node:path";
var notesShape = {
  /** The code that the last QA report judged, as `verify.json` keys it. */
  reviewed_tree: string().nullable().default(null)
};
var pipelineFile = ownFile("pipeline.json", "pipeline", notesShape);
function readNotes({ task }) {
  return task.read(pipelineFile) ?? object(notesShape).parse({});
}
function updateNotes(run, changes) {
  run.task.write(pipelineFile, { ...readNotes(run), ...changes });
}
function checkoutPath({ places, branch }, suffix) {
  return join4(places.checkouts, `${branch.name.replace(/^.*\//, "")}--${suffix}`);
}

// src/history/task-view.ts
var planCopy = "plan.dispatch.toml";
function viewOf(directory) {
  const run = directory.readRun();
  const plan = directory.readPlan();
  const check = directory.read(verifyFile);
  const cuts = directory.read(cutsFile)?.cuts ?? [];
  const isPlan = directory.readText(planCopy) !== void 0;
  const envelopes = (directory.readText("events.jsonl") ?? "").split("\n").flatMap((line) => line.includes('"cost_reported"') && parseEnvelope(line) || []).filter(({ event: event2 }) => event2.run === run?.run_id);
  return {
    name: directory.name,
    isPlan,
    task: directory.readTask(),
    run,
    spec: directory.readSpec(),
    plan,
    steps: plan ? stepsOfPlan(plan, cuts) : cuts.map(stepOfCut),
    check,
    qa: directory.readQaReports().at(-1),
    reviewedTree: isPlan ? check?.tree : directory.read(pipelineFile)?.reviewed_tree ?? void 0,
    costUsd: envelopes.length > 0 ? costOf(envelopes) : void 0
  };
}
function costOf(envelopes) {
  return envelopes.filter(({ event: event2 }) => event2.type === "cost_reported").map(knownEvent).reduce((sum2, event2) => sum2 + (event2?.type === "cost_reported" ? event2.usd : 0), 0);
}
function stepsOfPlan(plan, cuts) {
  return subtasksOf(plan).map(({ id, title: title2, status, depends_on, attempts }) => {
    const cut = cuts.find(({ cut_id }) => cut_id === id);
    const { requirements = [], verifiers = [] } = cut ?? {};
    return {
      id,
      title: title2,
      status,
      dependsOn: depends_on,
      requirements,
      verifiers,
      attempts,
      note: cut ? noteOn(cut) : ""
    };
  });
}
function stepOfCut(cut) {
  const hasRun = cut.state !== "[ ]";
  const notRun2 = cut.failures.length > 0 ? "skipped" : "pending";
  return {
    id: cut.cut_id,
    title: cut.title,
    status: cut.state === "[x]" ? "done" : hasRun ? "failed" : notRun2,
    dependsOn: cut.depends_on,
    requirements: cut.requirements,
    verifiers: cut.verifiers,
    attempts: hasRun ? cut.repair_attempts + 1 : 0,
    note: noteOn(cut)
  };
}

// src/store/event-log.ts
import { randomBytes } from "node:crypto";
import { join as join5, posix } from "node:path";

// src/store/map-strings.ts
var foreignKeys = /* @__PURE__ */ new Set(["input", "metadata"]);
function mapStrings(value, change, keptKeys = []) {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, keptKeys));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]) => [
    key,
    keptKeys.includes(key) ? inner : mapStrings(inner, change, foreignKeys.has(key) ? [] : keptKeys)
  ]);
  return Object.fromEntries(entries);
}

// src/store/event-log.ts
var idKeys = ["type", "task", "subtask", "call"];
var previewChars = 200;
var maxInputStringChars = 2e3;
var maxInputChars = 16e3;
function openEventLog(task, runId, config) {
  const text4 = task.readText("events.jsonl") ?? "";
  const earlier = text4.split("\n").flatMap((line) => line.includes(runId) && parseEnvelope(line) || []).filter((envelope) => envelope.event.run === runId);
  let lastSeq = earlier.reduce((highest, envelope) => Math.max(highest, envelope.seq ?? 0), 0);
  let separator = text4 === "" || text4.endsWith("\n") ? "" : "\n";
  function storedForm(raw) {
    const event2 = mapStrings(raw, task.clean, idKeys);
    const head = { type: event2.type, run: runId };
    if (event2.type === "tool_called") return { ...head, ...event2, input: clipInput(event2.input) };
    if (event2.type !== "tool_returned") return { ...head, ...event2 };
    const { output, ...rest } = event2;
    return {
      ...head,
      ...rest,
      preview: firstChars(output, previewChars),
      output_chars: countChars(output),
      output_file: config.pipeline.trace_outputs ? writeTrace(event2) : null
    };
  }
  function writeTrace({ call, output }) {
    const stem = call !== noCall && /^[\w-]{1,100}$/.test(call) ? call : randomBytes(6).toString("hex");
    const file = posix.join(".vibe", "tool-output", task.name, runId, `${stem}.txt`);
    writeAtomically(join5(task.projectRoot, file), firstChars(output, config.pipeline.trace_max_chars));
    return file;
  }
  function append(raw) {
    const at = (/* @__PURE__ */ new Date()).toISOString();
    const event2 = storedForm(raw);
    if (raw.type === "agent_delta") return { schema: eventSchemaVersion, at, event: event2 };
    const envelope = { schema: eventSchemaVersion, seq: lastSeq + 1, at, event: event2 };
    appendText(join5(task.path, "events.jsonl"), `${separator}${JSON.stringify(envelope)}
`);
    separator = "";
    lastSeq = envelope.seq;
    return envelope;
  }
  return { append, earlier };
}
function clipInput(input) {
  const clipped = mapStrings(input ?? null, (text4) => clip(text4, maxInputStringChars));
  const json = JSON.stringify(clipped);
  return json.length > maxInputChars ? { clipped: clip(json, maxInputChars) } : clipped;
}
function clip(text4, limit) {
  const left = countChars(text4) - limit;
  return left > 0 ? `${firstChars(text4, limit)}\u2026 (${left} more characters)` : text4;
}
function firstChars(text4, limit) {
  return text4.length <= limit ? text4 : [...text4.slice(0, 2 * limit)].slice(0, limit).join("");
}
function countChars(text4) {
  return text4.length - (text4.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
}

// src/store/run-context.ts
var Pause = class extends UserError {
};

// src/store/run-lock.ts
import { unlinkSync } from "node:fs";
import { join as join6 } from "node:path";

// src/store/lock.ts
import { spawnSync } from "node:child_process";
import { closeSync, existsSync as existsSync4, mkdirSync, openSync } from "node:fs";
import { dirname as dirname2 } from "node:path";
var exclusive = { options: ["-x"], bits: 2 };
var exclusiveIfFree = { options: ["-x", "-n"], bits: 2 | 4 };
var sharedIfFree = { options: ["-s", "-n"], bits: 1 | 4 };
function tryLock(path) {
  return acquire(path, openForLocking(path), exclusiveIfFree);
}
function waitForLock(path) {
  const lock = acquire(path, openForLocking(path), exclusive);
  if (!lock) throw new UserError(`Cannot lock ${path}.`, "Keep the project on a file system with locks.");
  return lock;
}
function isLocked(path) {
  if (!existsSync4(path)) return false;
  const descriptor = explainingFaults("read", path, () => openSync(path, "r"));
  const probe = acquire(path, descriptor, sharedIfFree);
  probe?.release();
  return !probe;
}
function openForLocking(path) {
  return explainingFaults("write", path, () => {
    mkdirSync(dirname2(path), { recursive: true });
    return openSync(path, "a+");
  });
}
function acquire(path, descriptor, request) {
  let isOpen = true;
  const release = () => {
    if (isOpen) closeSync(descriptor);
    isOpen = false;
  };
  let isHeld = false;
  try {
    isHeld = flock(path, descriptor, request);
    return isHeld ? { release } : void 0;
  } finally {
    if (!isHeld) release();
  }
}
function flock(path, descriptor, { options, bits }) {
  const programs = [
    ["flock", [...options, "3"]],
    // macOS ships Perl, and no flock(1).
    ["perl", ["-e", `open(F, "<&=", 3) or die $!; flock(F, ${bits}) and exit; $!{EAGAIN} ? exit 1 : die $!`]]
  ];
  for (const [program, args] of programs) {
    const result = spawnSync(program, args, { stdio: ["ignore", "ignore", "pipe", descriptor] });
    if (codeOf(result.error) === "ENOENT") continue;
    if (result.status === 0 || result.status === 1) return result.status === 0;
    const reason = result.error?.message ?? result.signal ?? result.stderr.toString().trim();
    throw new UserError(`Cannot lock ${path}: ${reason}`);
  }
  throw new UserError(`Cannot lock ${path}: neither flock nor perl is on PATH.`, "Install one of them.");
}

// src/store/run-lock.ts
var maxTriesPastReaders = 100;
function holdRunLock(task) {
  const ownerPath = join6(task.path, "run.owner");
  const lock = lockPastReaders(join6(task.path, "run.lock"));
  if (!lock) {
    const owner = readText(ownerPath);
    throw new UserError(
      `Task ${task.name} is already being run by another process${owner ? ` (pid ${owner})` : ""}.`,
      `Wait for it, or stop it with: vibe cancel ${task.name}`
    );
  }
  try {
    takeCancelRequest(task);
    writeAtomically(ownerPath, String(process.pid));
  } catch (error) {
    lock.release();
    throw error;
  }
  return lock;
}
function lockPastReaders(path) {
  for (let tries = 0; tries < maxTriesPastReaders; tries++) {
    const lock = tryLock(path);
    if (lock || isLocked(path)) return lock;
  }
  return void 0;
}
function takeCancelRequest(task) {
  try {
    unlinkSync(join6(task.path, "cancel.request"));
    return true;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
}

// src/run/budget.ts
var BudgetSpent = class extends Pause {
  constructor(spent, key) {
    super(`The budget is spent: ${spent}.`, `Raise pipeline.${key} in .vibe/config.toml, then resume.`);
  }
};
function tokensOf({ usage }) {
  return usage.input_tokens + usage.output_tokens;
}
function timeSpent(limitSeconds) {
  return new BudgetSpent(`the run has been active for its ${limitSeconds} s`, "max_duration_secs");
}
function assertWithin(limits, spent) {
  const { max_tokens, max_cost_usd, max_duration_secs } = limits;
  if (max_tokens && spent.tokens >= max_tokens) {
    throw new BudgetSpent(`${spent.tokens} tokens of ${max_tokens}`, "max_tokens");
  }
  if (max_cost_usd && spent.usd >= max_cost_usd) {
    throw new BudgetSpent(`$${spent.usd.toFixed(2)} of $${max_cost_usd}`, "max_cost_usd");
  }
  if (max_duration_secs && spent.ms >= max_duration_secs * 1e3) throw timeSpent(max_duration_secs);
}

// src/run/supervise.ts
var Cancelled = class extends UserError {
};
var cancelPollMs = 500;
var statusDuring = { assess: "planning", spec: "planning", plan: "planning", build: "building" };
function newRecord(task, start) {
  const now = (/* @__PURE__ */ new Date()).toISOString();
  const identity = { run_id: randomUUID(), task_id: task.id };
  return runRecordSchema.parse({
    ...identity,
    ...start,
    started_at: now,
    updated_at: now,
    status: "running"
  });
}
async function supervise(task, host, supervision) {
  const lock = holdRunLock(task);
  try {
    const previous = task.readRun();
    const record2 = supervision.begin(previous);
    return await new Run(task, host, record2, previous?.run_id === record2.run_id).perform(supervision.work);
  } finally {
    lock.release();
  }
}
var Run = class {
  constructor(task, host, record2, resumed) {
    this.task = task;
    this.host = host;
    this.record = record2;
    this.resumed = resumed;
    const { config, env, launch, redact } = host;
    this.log = openEventLog(task, record2.run_id, config);
    this.origin = Date.now() - record2.active_ms;
    this.usd = costOf(this.log.earlier);
    this.context = {
      config,
      env,
      launch,
      redact,
      signal: AbortSignal.any([host.signal, this.stop.signal]),
      emit: (event2) => this.emit(event2),
      checkpoint: async () => host.checkpoint?.(task),
      assertWithinBudget: () => assertWithin(config.pipeline, {
        tokens: tokensOf(this.record),
        usd: this.usd,
        ms: Date.now() - this.origin
      })
    };
    setMaxListeners(0, this.context.signal);
  }
  task;
  host;
  record;
  resumed;
  context;
  log;
  stop = new AbortController();
  phases = [];
  /** When the run would have begun, had it never paused. */
  origin;
  usd;
  async perform(work) {
    this.save({ status: "running", last_error: null });
    this.emit({ type: "run_started", task: this.task.id });
    const watch2 = setInterval(() => this.watch(), cancelPollMs);
    try {
      this.end(await work(this));
    } catch (error) {
      this.end(this.endingAfter(error));
      if (!(error instanceof UserError)) throw error;
    } finally {
      clearInterval(watch2);
    }
    return { record: this.record, phases: this.phases };
  }
  save(changes) {
    const now = /* @__PURE__ */ new Date();
    const times = { updated_at: now.toISOString(), active_ms: Math.max(0, now.getTime() - this.origin) };
    this.record = { ...this.record, ...changes, ...times };
    this.task.writeRun(this.record);
  }
  startPhase(phase2) {
    const status = phase2 === "qa" || phase2 === "fix" || phase2 === "merge" ? "review" : statusDuring[phase2];
    this.task.updateTask({ status });
    this.save({ current_phase: phase2 });
    this.emit({ type: "phase_started", phase: phase2 });
  }
  async finishPhase(phase2, { success, summary, next = phase2, changes, ending }) {
    const { max_tokens, max_duration_secs } = this.host.config.pipeline;
    if (ending) this.task.updateTask({ status: ending.task });
    this.save({
      ...changes,
      ...ending && { status: ending.run, last_error: ending.reason ?? null },
      completed_phases: [...this.record.completed_phases, phase2],
      current_phase: next
    });
    this.emit({
      type: "budget_updated",
      tokens: tokensOf(this.record),
      token_limit: max_tokens ?? null,
      active_ms: this.record.active_ms,
      duration_limit_ms: max_duration_secs ? max_duration_secs * 1e3 : null
    });
    this.emit({ type: "phase_finished", phase: phase2, success, summary });
    this.task.appendProgress(`${phase2}: ${summary}`);
    this.phases.push({ phase: phase2, success, summary: this.host.redact(summary) });
    if (!ending) await this.context.checkpoint();
  }
  emit(event2) {
    const envelope = this.log.append(event2);
    if (event2.type === "agent_finished") this.save({ usage: addUsage(this.record.usage, event2.usage) });
    if (event2.type === "cost_reported") this.usd += event2.usd;
    this.host.onEvent?.(envelope, this.task);
  }
  watch() {
    const limit = this.host.config.pipeline.max_duration_secs;
    if (takeCancelRequest(this.task)) this.stop.abort(new Cancelled("The run was cancelled."));
    else if (limit && Date.now() - this.origin >= limit * 1e3) this.stop.abort(timeSpent(limit));
  }
  endingAfter(error) {
    const reason = messageOf(error);
    if (error instanceof Cancelled) return { run: "cancelled", task: "cancelled", reason };
    if (error instanceof BudgetSpent) return { run: "paused", task: "backlog", reason };
    if (error instanceof Pause) return { run: "paused", task: "review", reason };
    return { run: "failed", task: "failed", reason };
  }
  end({ run, task: status, reason }) {
    this.task.updateTask({ status });
    this.save({ status: run, last_error: reason ? this.host.redact(reason) : null });
    if (reason) this.task.appendProgress(`The run is ${run}. ${reason}`);
    if (reason && run === "paused") this.emit({ type: "paused", reason });
    const { usage, active_ms, started_at } = this.record;
    const success = status === "ready" || status === "done";
    this.emit({ type: "run_finished", success, status, usage, active_ms, started_at });
  }
};

// src/run/interrupt.ts
function interruption() {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => controller.abort(new Cancelled("The run was cancelled.")));
  }
  return controller.signal;
}

// src/process/executable.ts
import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve as resolve2 } from "node:path";
function isExecutableFile(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
function findExecutable(name, env, cwd = ".") {
  const folders = name.includes("/") ? [""] : env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => resolve2(cwd, folder, name)).find(isExecutableFile);
}

// src/worker/claude.ts
import { existsSync as existsSync6, readFileSync, writeFileSync } from "node:fs";
import { join as join8 } from "node:path";

// src/worker/agent.ts
var NO_USAGE = {
  input_tokens: 0,
  output_tokens: 0,
  cache_read_tokens: 0,
  cache_write_tokens: 0
};
function readJsonLine(line, schema, read) {
  let value;
  try {
    value = JSON.parse(line);
  } catch {
    return [{ kind: "plain", text: line }];
  }
  const event2 = schema.safeParse(value);
  return event2.success ? read(event2.data) : [];
}

// src/worker/claude-stream.ts
var TOOL_NAMES = /* @__PURE__ */ new Map([
  ["Bash", "bash"],
  ["Read", "read_file"],
  ["Write", "write_file"],
  ["Edit", "edit_file"],
  ["MultiEdit", "edit_file"],
  ["NotebookEdit", "edit_file"],
  ["Glob", "glob"],
  ["Grep", "grep"],
  ["WebFetch", "web_fetch"],
  ["WebSearch", "web_search"]
]);
var count = number().catch(0);
var usageSchema2 = object({
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count
}).transform(
  (usage) => ({
    input_tokens: usage.input_tokens,
    output_tokens: usage.output_tokens,
    cache_read_tokens: usage.cache_read_input_tokens,
    cache_write_tokens: usage.cache_creation_input_tokens
  })
);
var resultText = union([
  string(),
  array(object({ text: string().default("") })).transform((parts) => parts.map((part) => part.text).join("\n"))
]);
var blockSchema = discriminatedUnion("type", [
  object({ type: literal("text"), text: string() }),
  object({
    type: literal("tool_use"),
    id: string(),
    name: string(),
    input: record(string(), unknown())
  }),
  object({
    type: literal("tool_result"),
    tool_use_id: string(),
    content: resultText.catch(""),
    is_error: boolean().catch(false)
  })
]);
var content = array(blockSchema.nullable().catch(null));
var eventSchema = discriminatedUnion("type", [
  object({
    type: literal("assistant"),
    message: object({ id: string(), content, usage: usageSchema2.catch(NO_USAGE) })
  }),
  object({ type: literal("user"), message: object({ content }) }),
  object({
    type: literal("system"),
    subtype: literal("api_retry"),
    attempt: count,
    error_status: number().nullish()
  }),
  object({
    type: literal("result"),
    subtype: string(),
    is_error: boolean(),
    result: string().nullish(),
    api_error_status: number().nullish(),
    usage: usageSchema2.catch(NO_USAGE),
    total_cost_usd: number().nullish()
  })
]);
function readBlock(block) {
  if (!block) return [];
  if (block.type === "text") return [{ kind: "text", text: block.text }];
  if (block.type === "tool_use") {
    const { file_path: path, ...rest } = block.input;
    const input = path === void 0 ? rest : { path, ...rest };
    return [{ kind: "call", id: block.id, tool: TOOL_NAMES.get(block.name) ?? block.name, input }];
  }
  const status = block.is_error ? /^Exit code (\d+)/.exec(block.content) : null;
  const exitCode = status ? Number(status[1]) : null;
  return [
    { kind: "return", id: block.tool_use_id, output: block.content, isError: block.is_error, exitCode }
  ];
}
function readResult(result) {
  const activities = [{ kind: "usage", usage: result.usage }];
  if (typeof result.total_cost_usd === "number")
    activities.push({ kind: "cost", usd: result.total_cost_usd });
  if (result.is_error) activities.push({ kind: "error", message: result.result ?? result.subtype });
  if (result.api_error_status === 401) activities.push({ kind: "unauthorized" });
  return activities;
}
function sum(a, b) {
  return {
    input_tokens: a.input_tokens + b.input_tokens,
    output_tokens: a.output_tokens + b.output_tokens,
    cache_read_tokens: a.cache_read_tokens + b.cache_read_tokens,
    cache_write_tokens: a.cache_write_tokens + b.cache_write_tokens
  };
}
function createClaudeReader() {
  const usageByMessage = /* @__PURE__ */ new Map();
  function read(event2) {
    switch (event2.type) {
      case "assistant":
        usageByMessage.set(event2.message.id, event2.message.usage);
        return [
          ...event2.message.content.flatMap(readBlock),
          { kind: "usage", usage: [...usageByMessage.values()].reduce(sum) }
        ];
      case "user":
        return event2.message.content.filter((block) => block?.type === "tool_result").flatMap(readBlock);
      case "system":
        return event2.error_status === 401 && event2.attempt > 1 ? [{ kind: "unauthorized" }] : [];
      case "result":
        return readResult(event2);
    }
  }
  return (line) => readJsonLine(line, eventSchema, read);
}

// src/worker/repository-instructions.ts
import { existsSync as existsSync5, realpathSync } from "node:fs";
import { join as join7, sep } from "node:path";

// src/worker/untrusted-file.ts
import { closeSync as closeSync2, constants as constants2, fstatSync, openSync as openSync2, readSync } from "node:fs";
function readUntrustedFile(path, maxMebibytes) {
  let file;
  try {
    file = openSync2(path, constants2.O_RDONLY | constants2.O_NOFOLLOW | constants2.O_NONBLOCK);
  } catch (error) {
    const code = codeOf(error);
    if (code === "ENOENT") return { problem: "is missing" };
    return { problem: code === "ELOOP" ? "is not a regular file" : `cannot be read (${code})` };
  }
  try {
    const stats = fstatSync(file);
    if (!stats.isFile()) return { problem: "is not a regular file" };
    if (stats.size > maxMebibytes * 2 ** 20) return { problem: `is too large (over ${maxMebibytes} MiB)` };
    const bytes = Buffer.alloc(stats.size);
    return { text: bytes.toString("utf8", 0, readSync(file, bytes)), modifiedAt: stats.mtimeMs };
  } finally {
    closeSync2(file);
  }
}

// src/worker/repository-instructions.ts
var FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "AGENTS.md"];
function repositoryInstructions(checkout) {
  const sections = /* @__PURE__ */ new Map();
  for (const name of FILES.filter((file) => existsSync5(join7(checkout, file)))) {
    const path = realpathSync(join7(checkout, name));
    if (!path.startsWith(realpathSync(checkout) + sep)) continue;
    const file = readUntrustedFile(path, 1);
    if ("text" in file) sections.set(path, `# This repository's instructions, from ${name}

${file.text}`);
  }
  return [...sections.values()].join("\n\n");
}

// src/worker/claude.ts
var KEYS = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"];
var CLOUDS = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];
function mentions(path, pattern) {
  return existsSync6(path) && pattern.test(readFileSync(path, "utf8"));
}
function isLoggedIn(env) {
  if (CLOUDS.some((name) => env[name])) return true;
  const home = env.CLAUDE_CONFIG_DIR || env.HOME;
  if (!home) return false;
  const settings = env.CLAUDE_CONFIG_DIR || join8(home, ".claude");
  return existsSync6(join8(settings, ".credentials.json")) || // On macOS the login itself is in the keychain.
  mentions(join8(home, ".claude.json"), /"(oauthAccount|primaryApiKey)"/) || mentions(
    join8(settings, "settings.json"),
    new RegExp(`"(apiKeyHelper|${[...KEYS, ...CLOUDS].join("|")})"`)
  );
}
function instructionArgs({ cwd, directory }) {
  const instructions = repositoryInstructions(cwd);
  if (!instructions) return [];
  const path = join8(directory, "instructions.md");
  writeFileSync(path, instructions);
  return ["--append-system-prompt-file", path];
}
function invocation(request) {
  const { model, effort, writable } = request;
  return {
    args: [
      ...["--print", "--output-format", "stream-json", "--verbose", "--no-session-persistence"],
      // Skipping permissions altogether is refused to root, which containers often run as.
      ...["--permission-mode", "acceptEdits", "--allowedTools", "Bash", "--permission-prompts", "none"],
      // The repository's hooks, MCP servers and environment settings stay off.
      ...["--setting-sources", "user", "--strict-mcp-config"],
      ...writable.flatMap((folder) => ["--add-dir", folder]),
      ...instructionArgs(request),
      ...model ? ["--model", model] : [],
      ...effort ? ["--effort", effort === "off" ? "low" : effort] : []
    ],
    env: {
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_ERROR_REPORTING: "1",
      DISABLE_TELEMETRY: "1",
      // Set when Vibe itself is started from Claude Code. The worker is no part of that conversation.
      CLAUDECODE: void 0
    }
  };
}
var claude = {
  program: "claude",
  pinnedPackage: "@anthropic-ai/claude-code@2.1.358",
  // About half of a 200,000-token context. It refuses a prompt that does not fit.
  longestPrompt: 4e5,
  secrets: KEYS,
  credentials: { variables: KEYS, loginCommand: "claude auth login", isLoggedIn },
  invocation,
  createReader: createClaudeReader
};

// src/worker/codex.ts
import { existsSync as existsSync7 } from "node:fs";
import { join as join9 } from "node:path";

// src/worker/codex-stream.ts
var count2 = number().catch(0);
var itemSchema = discriminatedUnion("type", [
  object({ type: literal("agent_message"), text: string() }),
  object({
    type: literal("command_execution"),
    id: string(),
    command: string(),
    aggregated_output: string().catch(""),
    exit_code: number().nullable().catch(null),
    status: string()
  }),
  object({
    type: literal("file_change"),
    id: string(),
    changes: array(object({ path: string(), kind: string() })),
    status: string()
  })
]);
var eventSchema2 = discriminatedUnion("type", [
  object({ type: literal(["item.started", "item.completed"]), item: itemSchema }),
  object({ type: literal("error"), message: string() }),
  object({ type: literal("turn.failed"), error: object({ message: string() }) }),
  object({
    type: literal("turn.completed"),
    usage: object({ input_tokens: count2, cached_input_tokens: count2, output_tokens: count2 })
  })
]);
function callsOf(item) {
  if (item.type === "agent_message") return [];
  if (item.type === "command_execution") {
    return [{ kind: "call", id: item.id, tool: "bash", input: { command: item.command } }];
  }
  return item.changes.map(({ path, kind }) => ({
    kind: "call",
    id: `${item.id}:${path}`,
    tool: kind === "add" ? "write_file" : "edit_file",
    input: { path }
  }));
}
function resultsOf(item) {
  if (item.type === "agent_message") return [{ kind: "text", text: item.text }];
  const isError = item.status !== "completed";
  const [output, exitCode] = item.type === "command_execution" ? [item.aggregated_output, item.exit_code] : [item.status, null];
  return callsOf(item).map(({ id }) => ({ kind: "return", id, output, isError, exitCode }));
}
function readError(message) {
  const error = { kind: "error", message };
  return /\bstatus:? 401\b/.test(message) ? [error, { kind: "unauthorized" }] : [error];
}
function createCodexReader() {
  const announced = /* @__PURE__ */ new Set();
  function newCallsOf(item) {
    const calls = callsOf(item).filter(({ id }) => !announced.has(id));
    for (const { id } of calls) announced.add(id);
    return calls;
  }
  function read(event2) {
    switch (event2.type) {
      case "item.started":
        return newCallsOf(event2.item);
      case "item.completed":
        return [...newCallsOf(event2.item), ...resultsOf(event2.item)];
      case "error":
        return readError(event2.message);
      case "turn.failed":
        return readError(event2.error.message);
      case "turn.completed": {
        const { input_tokens: input, cached_input_tokens: cached, output_tokens } = event2.usage;
        const usage = {
          input_tokens: input - cached,
          output_tokens,
          cache_read_tokens: cached,
          cache_write_tokens: 0
        };
        return [{ kind: "usage", usage }];
      }
    }
  }
  return (line) => readJsonLine(line, eventSchema2, read);
}

// src/worker/codex.ts
var KEYS2 = ["CODEX_API_KEY", "OPENAI_API_KEY"];
var EFFORT_NAMES = /* @__PURE__ */ new Map([
  ["off", "none"],
  ["max", "xhigh"]
]);
var SETTINGS = [
  'approval_policy="never"',
  'project_doc_fallback_filenames=["CLAUDE.md"]',
  "check_for_update_on_startup=false",
  "analytics.enabled=false",
  "feedback.enabled=false",
  'otel.metrics_exporter="none"',
  "features.hooks=false",
  "features.plugins=false",
  "features.apps=false",
  // Otherwise it waits for an unreachable server until the time-out.
  "features.unbounded_connection_retries=false"
];
function isLoggedIn2(env) {
  const folder = env.CODEX_HOME || env.HOME && join9(env.HOME, ".codex");
  return folder ? existsSync7(join9(folder, "auth.json")) : false;
}
function redirection(baseUrl, hasKey) {
  const auth = hasKey ? 'env_key="CODEX_API_KEY"' : "requires_openai_auth=true";
  return [
    'model_provider="vibe"',
    `model_providers.vibe={name="vibe",base_url=${JSON.stringify(baseUrl)},wire_api="responses",${auth}}`
  ];
}
function invocation2({ model, effort, env }) {
  const key = env.CODEX_API_KEY || env.OPENAI_API_KEY || void 0;
  const settings = [
    ...SETTINGS,
    ...env.OPENAI_BASE_URL ? redirection(env.OPENAI_BASE_URL, key !== void 0) : [],
    ...effort ? [`model_reasoning_effort=${JSON.stringify(EFFORT_NAMES.get(effort) ?? effort)}`] : []
  ];
  return {
    args: [
      ...["exec", "--json", "--ephemeral", "--skip-git-repo-check"],
      // Confinement belongs to the launcher. Where its own sandbox cannot start, it fails every command and exits 0.
      ...["--sandbox", "danger-full-access"],
      // The user's config may trust this repository, which would start the repository's MCP servers.
      ...["--ignore-user-config", "--ignore-rules"],
      ...settings.flatMap((setting) => ["-c", setting]),
      ...model ? ["--model", model] : [],
      "-"
    ],
    env: { CODEX_API_KEY: key }
  };
}
var codex = {
  program: "codex",
  pinnedPackage: "@openai/codex@0.177.3",
  // It refuses more than 2^20 characters, and its models need room to work.
  longestPrompt: 4e5,
  secrets: KEYS2,
  credentials: { variables: KEYS2, loginCommand: "codex login", isLoggedIn: isLoggedIn2 },
  invocation: invocation2,
  createReader: createCodexReader
};

// src/worker/fleet.ts
function fleetAgent(entry) {
  const [program = "", ...args] = entry.command;
  return {
    program,
    longestPrompt: Number.POSITIVE_INFINITY,
    secrets: entry.env,
    invocation: ({ model, effort }) => ({ args, env: { VIBE_MODEL: model, VIBE_EFFORT: effort } }),
    createReader: () => (text4) => [{ kind: "plain", text: text4 }]
  };
}

// src/worker/agents.ts
function agentsOf(config) {
  const agents = new Map(Object.entries({ claude, codex }));
  for (const [name, entry] of Object.entries(config.fleet)) agents.set(name, fleetAgent(entry));
  return agents;
}
function agentNames(config) {
  return [...agentsOf(config).keys()];
}
function agentNamed(name, config) {
  const agent = agentsOf(config).get(name);
  if (agent) return agent;
  throw new UserError(
    `Unknown agent "${name}".`,
    `Use one of ${agentNames(config).join(", ")}, or define [fleet.${name}] in .vibe/config.toml.`
  );
}
function pinnedPackage(name, config) {
  return agentsOf(config).get(name)?.pinnedPackage;
}
function isAgentInstalled(name, { config, env }, cwd) {
  const agent = agentsOf(config).get(name);
  return agent !== void 0 && findExecutable(agent.program, env, cwd) !== void 0;
}
function keyVariable(agent, env) {
  return agent.credentials?.variables.find((variable) => env[variable]);
}
function assertAgentReady(name, host, cwd) {
  const agent = agentNamed(name, host.config);
  const { program, credentials } = agent;
  if (!isAgentInstalled(name, host, cwd)) {
    const problem = program.includes("/") ? "is not an executable file" : "is not on PATH";
    throw new UserError(
      `The agent "${name}" cannot start: ${program} ${problem}.`,
      agent.pinnedPackage ? `Install it with: npm install --global ${agent.pinnedPackage}` : `Install it, or correct the command of [fleet.${name}] in .vibe/config.toml.`
    );
  }
  if (credentials && !keyVariable(agent, host.env) && !credentials.isLoggedIn(host.env)) {
    const [preferred, ...others] = credentials.variables;
    throw new UserError(
      `The agent "${name}" has no key and is not logged in.`,
      `Set ${preferred} (or ${others.join(" or ")}), in a workflow through env:, or run: ${credentials.loginCommand}`
    );
  }
}
function rejectedKeyMessage(agent, env) {
  const variable = keyVariable(agent, env);
  if (variable) return `The model's API rejected the key in ${variable}. Set ${variable} to a valid key.`;
  const { loginCommand, variables } = agent.credentials ?? {};
  return `The model's API rejected the login of ${agent.program}. Set ${variables?.[0]}, or run: ${loginCommand}`;
}

// src/dispatch/plan-ledger.ts
import { join as join12 } from "node:path";

// src/worker/run-worker.ts
import { writeFileSync as writeFileSync3 } from "node:fs";
import { dirname as dirname4, resolve as resolve4 } from "node:path";

// src/process/keeper-record.ts
import { existsSync as existsSync8, readFileSync as readFileSync2 } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
var STOP_PATIENCE_MS = 5e3;
var identitySchema = object({ pid: int().positive(), started: string(), mark: string().min(1) });
var exitSchema = object({
  code: int().nullable(),
  timedOut: boolean(),
  stopped: boolean(),
  elapsedMs: number()
});
function readRecord(path, schema) {
  return existsSync8(path) ? schema.parse(JSON.parse(readFileSync2(path, "utf8"))) : void 0;
}
function identityIn(directory) {
  return readRecord(keeperFiles(directory).identity, identitySchema);
}
function isRunning({ pid, started }) {
  return processTable.describe([pid])[0]?.started === started;
}
function recordKeeper(directory, pid, mark) {
  const identity = { pid, started: processTable.describe([pid])[0]?.started ?? "", mark };
  writeRecord(keeperFiles(directory).identity, identity);
}
function keeperExit(directory) {
  return readRecord(keeperFiles(directory).exit, exitSchema);
}
function keeperPid(directory) {
  return identityIn(directory)?.pid;
}
function keeperState(directory) {
  const identity = identityIn(directory);
  if (!identity) return "absent";
  const running = isRunning(identity);
  if (existsSync8(keeperFiles(directory).exit)) return "exited";
  return running ? "alive" : "dead";
}
async function stopKeeper(directory) {
  const identity = identityIn(directory);
  if (!identity) return;
  const deadline = performance.now() + STOP_PATIENCE_MS;
  if (keeperState(directory) === "alive") signalProcess(identity.pid, "SIGTERM");
  while (keeperState(directory) === "alive") {
    if (performance.now() > deadline) signalProcess(identity.pid, "SIGKILL");
    await sleep(10);
  }
  if (keeperState(directory) === "dead") await endTree({ mark: identity.mark });
}

// src/worker/activity-log.ts
import { createHash } from "node:crypto";
import { appendFileSync, existsSync as existsSync9, statSync as statSync2, writeFileSync as writeFileSync2 } from "node:fs";

// src/worker/attempt.ts
import { lstatSync, mkdirSync as mkdirSync2, rmSync } from "node:fs";
import { dirname as dirname3, resolve as resolve3 } from "node:path";

// src/worker/report.ts
var REQUIRED_KEYS = ["run_id", "agent", "skill", "status"];
var CLAIM_SPELLINGS = [
  ["completed", ["completed", "complete", "success", "ok", "done"]],
  ["failed", ["failed", "fail", "error"]],
  ["blocked", ["blocked", "blocked_on_operator", "waived"]],
  ["partial", ["partial", "in-progress", "in_progress", "pending", "running"]]
];
function booleanOf(value) {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  return /^(false|no|off|0)$/i.test(value) ? false : "invalid";
}
function fieldValue(key, written) {
  const value = written.replace(/^[>|][+-]?(\s+|$)/, "");
  const quoted2 = /^(["'])(.*)\1(?:\s+#.*)?$/.exec(value);
  if (quoted2) return (quoted2[2] ?? "").replaceAll(quoted2[1] === '"' ? '\\"' : "''", quoted2[1] ?? "");
  return key === "claim" ? value : value.replace(/\s#.*$/, "").trimEnd();
}
function parseFields(lines) {
  const entries = [];
  for (const line of lines) {
    const previous = entries.at(-1);
    const colon = line.indexOf(":");
    if (line.trimStart().startsWith("#")) continue;
    if (previous && /^\s/.test(line)) previous[1] += ` ${line.trim()}`;
    else if (colon > 0) entries.push([line.slice(0, colon).trim().toLowerCase(), line.slice(colon + 1)]);
  }
  return Object.fromEntries(entries.map(([key, value]) => [key, fieldValue(key, value.trim())]));
}
function parseReport(text4) {
  const lines = text4.trimStart().split(/\r?\n/);
  const isRule = (line) => line?.trimEnd() === "---";
  if (!isRule(lines[0])) return { problem: "The report does not open with frontmatter (a line of ---)." };
  const end = lines.findIndex((line, index) => index > 0 && isRule(line));
  if (end === -1) return { problem: "The report's frontmatter is not closed by a line of ---." };
  const fields2 = parseFields(lines.slice(1, end));
  const missing = REQUIRED_KEYS.filter((key) => !fields2[key]);
  if (missing.length > 0) return { problem: `The report's frontmatter is missing ${missing.join(", ")}.` };
  const claimKey = fields2.claim_status ? "claim_status" : "status";
  const spelling = fields2[claimKey]?.toLowerCase() ?? "";
  const claim = CLAIM_SPELLINGS.find(([, spellings]) => spellings.includes(spelling))?.[0];
  if (!claim) {
    return {
      problem: `The report's ${claimKey} is "${spelling}", not completed, failed, blocked or partial.`
    };
  }
  const statement = fields2.claim ?? "";
  const openFindings = /^(\d+)(\s*\/\s*\d+)?$/.exec(fields2.dou_index ?? "");
  return {
    report: {
      fields: fields2,
      claim,
      statement,
      attested: booleanOf(fields2.finalized ?? "") === true && statement !== "",
      codeMutation: fields2.code_mutation ? booleanOf(fields2.code_mutation) : void 0,
      nextStage: fields2.next_stage || void 0,
      nextAgent: fields2.next_agent || void 0,
      douIndex: openFindings ? Number(openFindings[1]) : void 0,
      body: lines.slice(end + 1).join("\n").trim()
    }
  };
}

// src/worker/attempt.ts
var MAX_REPORT_MEBIBYTES = 4;
var termsSchema = object({ runId: string(), digest: string() });
function attemptFiles(directory) {
  return {
    prompt: resolve3(directory, "prompt.md"),
    report: resolve3(directory, "report", "report.md"),
    terms: resolve3(directory, "terms.json"),
    emitted: resolve3(directory, "events-emitted"),
    finished: resolve3(directory, "finish-emitted")
  };
}
function beginAttempt(directory, terms) {
  const files = attemptFiles(directory);
  for (const path of [dirname3(files.report), files.emitted, files.finished]) {
    rmSync(path, { recursive: true, force: true });
  }
  mkdirSync2(dirname3(files.report), { recursive: true });
  writeRecord(files.terms, terms);
}
function earlierTerms(directory) {
  return keeperState(directory) === "absent" ? void 0 : readRecord(attemptFiles(directory).terms, termsSchema);
}
function readDelivery(directory) {
  const path = attemptFiles(directory).report;
  if (lstatSync(dirname3(path), { throwIfNoEntry: false })?.isSymbolicLink()) {
    return { problem: "The report's folder was replaced by a link." };
  }
  const file = readUntrustedFile(path, MAX_REPORT_MEBIBYTES);
  if ("problem" in file) return { problem: `The report ${file.problem}.` };
  return { ...file, ...file.text.trim() ? parseReport(file.text) : { problem: "The report is empty." } };
}
function isFinal({ report }) {
  return report !== void 0 && report.claim !== "partial";
}
function mismatchesOf({ fields: fields2 }, { runId, digest }) {
  const mismatches = [];
  if (fields2.run_id !== runId) mismatches.push(`The report's run_id is ${fields2.run_id}, not ${runId}.`);
  if (fields2.claim_digest && fields2.claim_digest.toLowerCase() !== digest) {
    mismatches.push(`The report's claim_digest is ${fields2.claim_digest}, not ${digest}.`);
  }
  return mismatches;
}
function workerState(directory) {
  const state = keeperState(directory);
  if (state === "absent" || state === "alive") return state;
  const endedByItself = keeperExit(directory)?.stopped === false;
  return endedByItself || readDelivery(directory).text?.trim() ? "reported" : "lost";
}

// src/worker/activity-log.ts
var LAST_WORDS_LENGTH = 2e3;
function skipEmitted(tally, emit) {
  let emittedBefore = statSync2(tally, { throwIfNoEntry: false })?.size ?? 0;
  return (event2) => {
    if (emittedBefore-- > 0) return;
    emit(event2);
    appendFileSync(tally, ".");
  };
}
function openActivityLog(job, emit) {
  const files = attemptFiles(job.directory);
  const emitOnce = skipEmitted(files.emitted, emit);
  const role2 = job.skill;
  const subtask = job.cutId ?? null;
  const openCalls = /* @__PURE__ */ new Map();
  let steps = 0;
  let usage = NO_USAGE;
  let costUsd = null;
  let tail = "";
  function hear(text4) {
    if (!tail.endsWith(`
${text4}`)) tail = `${tail}
${text4}`.slice(-LAST_WORDS_LENGTH);
  }
  function called({ id, tool, input }) {
    const call = createHash("sha256").update(`${job.directory}\0${steps++}`).digest("hex").slice(0, 12);
    openCalls.set(id, { tool, call, began: performance.now() });
    emitOnce({ type: "tool_called", role: role2, subtask, tool, call, input });
  }
  function returned({ id, output, isError, exitCode }) {
    const open = openCalls.get(id);
    if (!open) return;
    openCalls.delete(id);
    emitOnce({
      type: "tool_returned",
      role: role2,
      subtask,
      tool: open.tool,
      call: open.call,
      is_error: isError,
      duration_ms: Math.round(performance.now() - open.began),
      exit_code: exitCode ?? (open.tool === "bash" && !isError ? 0 : null),
      timed_out: false,
      output
    });
  }
  emitOnce({ type: "agent_started", role: role2, subtask, model: job.model ?? job.agent });
  return {
    record(activity) {
      if (activity.kind === "call") called(activity);
      else if (activity.kind === "return") returned(activity);
      else if (activity.kind === "usage") usage = activity.usage;
      else if (activity.kind === "cost") costUsd = activity.usd;
      else if (activity.kind === "error") hear(activity.message);
      else if (activity.kind === "plain") hear(activity.text);
      else if (activity.kind === "text") {
        hear(activity.text);
        emitOnce({ type: "agent_text", role: role2, text: activity.text });
      }
    },
    lastWords: () => tail.trim(),
    finish(stop) {
      if (existsSync9(files.finished)) return { usage: NO_USAGE, costUsd: null };
      emit({ type: "agent_finished", role: role2, steps, usage, stop: JSON.stringify(stop) });
      if (costUsd !== null) emit({ type: "cost_reported", role: role2, subtask, usd: costUsd });
      writeFileSync2(files.finished, "");
      return { usage, costUsd };
    }
  };
}

// src/worker/prompt.ts
import { createHash as createHash2 } from "node:crypto";
function claimDigest(mission) {
  return createHash2("sha256").update(mission.trim()).digest("hex").slice(0, 16);
}
function reportContract(job) {
  const mutation = job.readOnly ? "This job is read-only: change nothing in the repository, and commit nothing. If you did change something, say `code_mutation: true`." : "Say `code_mutation: false` if you changed no file of the repository.";
  return `## Your report

Nobody is here to answer questions, and nobody reads your replies. The one thing that you deliver is a Markdown report. Without it the job has failed, however good the work.

Write it last, once everything else is done: soon after it appears you may be stopped. It opens with this frontmatter:

---
run_id: ${job.runId}
agent: ${job.agent}
skill: ${job.skill}
status: completed
claim: <one line: what you delivered, or what stopped you>
claim_digest: ${claimDigest(job.mission)}
code_mutation: ${!job.readOnly}
---

- Copy \`run_id\`, \`agent\`, \`skill\` and \`claim_digest\` exactly.
- \`status\` is \`completed\` when the whole job is done, \`partial\` when some of it is left, \`failed\` when you could not do it, and \`blocked\` when it needs something that only a person can give. Your claim is checked against the evidence, so say what is true.
- ${mutation}
- Below the frontmatter, say what you did, how you checked it and what remains. If you were asked for a fenced \`json\` block, it comes last.

Write the report to exactly this path, which is also in \`VIBECRAFTED_REPORT_PATH\`:

${attemptFiles(job.directory).report}
`;
}
function composePrompt(job) {
  return `${job.mission.trim()}

${reportContract(job)}`;
}
function promptByReference(job) {
  const path = attemptFiles(job.directory).prompt;
  return `Your mission is too long for one message. Before anything else, read it, in parts, from:

${path}

${reportContract(job)}`;
}

// src/worker/run-worker.ts
function prepareLaunch(job, agent, context) {
  const { cwd, directory, model, effort } = job;
  const files = attemptFiles(directory);
  const digest = claimDigest(job.mission);
  const prompt = composePrompt(job);
  beginAttempt(directory, { runId: job.runId, digest });
  writeFileSync3(files.prompt, context.redact(prompt));
  const env = {
    ...childEnvironment(context.env, [...context.config.security.pass_env, ...agent.secrets]),
    ...job.variables,
    VIBECRAFTED_REPORT_PATH: files.report,
    VIBECRAFTED_AGENT: job.agent,
    VIBECRAFTED_CLAIM_DIGEST: digest,
    VIBECRAFTED_RUN_ID: job.runId,
    VIBECRAFTED_SKILL: job.skill,
    VIBECRAFTED_DISPATCH_CUT_ID: job.cutId
  };
  const writable = [...job.writable, dirname4(files.report)];
  const invocation3 = agent.invocation({ model, effort, cwd, writable, directory: resolve4(directory), env });
  return {
    argv: [agent.program, ...invocation3.args],
    cwd,
    env: { ...env, ...invocation3.env },
    writable,
    input: prompt.length > agent.longestPrompt ? promptByReference(job) : prompt,
    timeoutMs: job.timeoutMs
  };
}
async function supervise2(job, command, context, { read, record: record2 }) {
  const stop = new AbortController();
  const stopNow = () => stop.abort();
  let unauthorized = false;
  let heardAt = Date.now();
  function observe(activities) {
    for (const activity of activities) record2(activity);
    unauthorized ||= activities.some(({ kind }) => kind === "unauthorized");
    if (unauthorized) stopNow();
  }
  const streams = {
    stdout: splitLines((lines) => observe(lines.flatMap(read))),
    stderr: splitLines((lines) => observe(lines.map((text4) => ({ kind: "plain", text: text4 }))))
  };
  function stopIfDelivered() {
    const cutoff = Date.now() - job.pollMs;
    if (heardAt > cutoff) return;
    const delivery = readDelivery(job.directory);
    if (isFinal(delivery) && (delivery.modifiedAt ?? 0) <= cutoff) stopNow();
  }
  const silence = setInterval(stopIfDelivered, Math.min(Math.max(job.pollMs / 4, 50), 1e3));
  context.signal.addEventListener("abort", stopNow);
  if (context.signal.aborted) stopNow();
  try {
    const exit = await context.launch({
      ...command,
      keepIn: job.directory,
      signal: stop.signal,
      onOutput(chunk, stream) {
        heardAt = Date.now();
        streams[stream].write(chunk);
      }
    });
    return { ...exit, unauthorized };
  } finally {
    clearInterval(silence);
    context.signal.removeEventListener("abort", stopNow);
  }
}
function stopOf(outcome) {
  if (outcome.rejectedKey) return { reason: "error", kind: "auth", message: outcome.rejectedKey };
  if (outcome.timedOut) return { reason: "error", kind: "timeout", message: "The worker timed out." };
  if (outcome.exitCode !== 0) return { reason: "error", kind: "exit", message: outcome.lastWords };
  return { reason: "completed" };
}
async function runWorker(job, context) {
  const { cwd, directory } = job;
  const agent = agentNamed(job.agent, context.config);
  const earlier = earlierTerms(directory);
  if (!earlier) context.signal.throwIfAborted();
  const terms = earlier ?? { runId: job.runId, digest: claimDigest(job.mission) };
  const command = earlier ? { argv: [], cwd, env: {}, writable: [] } : prepareLaunch(job, agent, context);
  const log = openActivityLog(job, context.emit);
  const exit = await supervise2(job, command, context, { read: agent.createReader(), record: log.record });
  if (context.signal.aborted) {
    log.finish({ reason: "cancelled" });
    throw context.signal.reason;
  }
  const delivery = readDelivery(directory);
  const cutShort = exit.stopped || keeperState(directory) === "dead";
  const delivered = cutShort && isFinal(delivery);
  const outcome = {
    exitCode: delivered ? 0 : exit.code,
    timedOut: exit.timedOut,
    elapsedMs: exit.elapsedMs,
    report: delivery.report,
    reportText: delivery.text,
    reportProblem: delivery.problem,
    mismatches: delivery.report ? mismatchesOf(delivery.report, terms) : [],
    rejectedKey: exit.unauthorized && !delivered ? rejectedKeyMessage(agent, context.env) : void 0,
    lastWords: context.redact(log.lastWords()),
    transcriptPath: keeperFiles(resolve4(directory)).transcript
  };
  return { ...outcome, ...log.finish(stopOf(outcome)) };
}

// src/dispatch/attempts.ts
import { existsSync as existsSync10, mkdirSync as mkdirSync3, readdirSync, writeFileSync as writeFileSync4 } from "node:fs";
import { join as join10 } from "node:path";
var checkoutRecordSchema = object({
  path: string(),
  branch: string().nullable(),
  start: string(),
  shared: boolean(),
  leftovers: record(string(), string())
});
var attemptSchema = object({ repair: number(), slot: number(), checkout: checkoutRecordSchema });
function newAttemptDirectory(attempts, name) {
  const parent = join10(attempts, name);
  mkdirSync3(parent, { recursive: true, mode: 448 });
  const directory = join10(parent, String(readdirSync(parent).length + 1));
  mkdirSync3(directory);
  return directory;
}
function attemptsOf(attempts, name) {
  const parent = join10(attempts, name);
  if (!existsSync10(parent)) return [];
  return readdirSync(parent).sort((a, b) => Number(a) - Number(b)).map((number2) => join10(parent, number2)).map((directory) => ({
    directory,
    state: existsSync10(join10(directory, "closed")) ? "closed" : workerState(directory)
  }));
}
function saveAttempt({ directory, ...attempt }) {
  writeJson(join10(directory, "attempt.json"), attempt);
}
function loadAttempt(directory) {
  const attempt = readJson(join10(directory, "attempt.json"), attemptSchema);
  return attempt && { ...attempt, directory };
}
function closeAttempt(directory) {
  writeFileSync4(join10(directory, "closed"), "");
}

// src/dispatch/coalesce.ts
function coalesce(write) {
  let timer;
  let restUntil = 0;
  const flush = () => {
    clearTimeout(timer);
    timer = void 0;
    const start = performance.now();
    write();
    restUntil = performance.now() + 20 * (performance.now() - start);
  };
  const flushQuietly = () => {
    try {
      flush();
    } catch {
    }
  };
  return {
    flush,
    touch: () => {
      timer ??= setTimeout(flushQuietly, restUntil - performance.now()).unref();
    }
  };
}

// src/dispatch/receipts.ts
import { join as join11 } from "node:path";
var text2 = string().nullable();
var receiptSchema = looseObject({
  cut_id: string(),
  state: _enum([
    "queued",
    "launching",
    "integrating",
    "active",
    "reported",
    "verified",
    "settled",
    "failed",
    "stopped"
  ]),
  dependencies: array(string()),
  scheduler_slot: number().nullable(),
  integrator_exclusivity: boolean(),
  worktree_path: text2,
  target_path: text2,
  artifact_path: text2,
  report_path: text2,
  branch: text2,
  baseline_sha: text2,
  delivered_commit_sha: text2,
  integrated_sha: text2,
  gates: array(evidenceSchema),
  acceptance: _enum(["pending", "verified", "failed", "dependency-failed", "fail-fast", "interrupted"]),
  cleanup_status: _enum(["retained", "removed", "already-removed", "not-applicable"]),
  pid: number().nullable(),
  updated_at: string()
});
var receiptsSchema = object({
  schema: literal("vibecrafted.dispatch-receipts.v1"),
  run_id: string(),
  scheduler_mode: literal("dag-concurrent"),
  configured_concurrency: number(),
  repo_root: string(),
  created_at: string(),
  updated_at: string(),
  cuts: record(string(), receiptSchema)
});
function receiptsPath(control2) {
  return join11(control2, "receipts.json");
}
function readReceipts(control2) {
  return readJson(receiptsPath(control2), receiptsSchema);
}
function writeReceipts(control2, receipts) {
  writeJson(receiptsPath(control2), { ...receipts, updated_at: (/* @__PURE__ */ new Date()).toISOString() });
}
function queuedReceipt(cut) {
  const now = (/* @__PURE__ */ new Date()).toISOString();
  return {
    cut_id: cut.id,
    state: "queued",
    dependencies: [...cut.dependsOn],
    scheduler_slot: null,
    integrator_exclusivity: cut.integrator,
    worktree_path: null,
    target_path: null,
    artifact_path: null,
    report_path: null,
    branch: null,
    baseline_sha: null,
    delivered_commit_sha: null,
    integrated_sha: null,
    gates: [],
    acceptance: "pending",
    cleanup_status: "not-applicable",
    pid: null,
    updated_at: now,
    queued_at: now
  };
}

// src/dispatch/plan-ledger.ts
function reportFileOf(cutId) {
  return `reports/${cutId}.md`;
}
var PlanLedger = class {
  constructor(run, rows) {
    this.run = run;
    this.rows = rows;
    this.adoptable = new Set([...rows].filter(([, row]) => row.attempt).map(([id]) => id));
  }
  run;
  rows;
  files = coalesce(() => this.write());
  adoptable;
  flush() {
    this.files.flush();
  }
  unfinished(cut) {
    return this.adoptable.delete(cut.id) ? this.row(cut).attempt : void 0;
  }
  opening(cut, slot, repair) {
    if (repair > 0) return;
    this.move(cut, cut.integrator ? "integrating" : "launching", {
      scheduler_slot: slot,
      acceptance: "pending"
    });
    this.announce(cut, "in_progress");
  }
  launching(cut, launch) {
    const attempt = { ...launch, directory: newAttemptDirectory(this.run.artifacts.places.attempts, cut.id) };
    saveAttempt(attempt);
    this.row(cut).attempt = attempt;
    return attempt;
  }
  working(cut, { checkout, repair, directory }) {
    if (repair > 0) this.run.emit({ type: "retrying", what: `cut ${cut.id}`, attempt: repair, delay_ms: 0 });
    this.move(cut, "active", {
      worktree_path: checkout.path,
      target_path: join12(checkout.path, "target"),
      artifact_path: directory,
      branch: checkout.branch,
      baseline_sha: checkout.start,
      cleanup_status: checkout.shared ? "not-applicable" : "retained"
    });
  }
  async reported(cut, attempt, outcome) {
    this.row(cut).outcome = outcome;
    const path = await this.run.artifacts.file(cut.id, attempt, outcome);
    if (outcome.reportText !== void 0) this.run.task.writeText(reportFileOf(cut.id), outcome.reportText);
    this.move(cut, "reported", { report_path: path, pid: keeperPid(attempt.directory) ?? null });
    return path;
  }
  judged(cut, verdict) {
    const row = this.row(cut);
    const { attempt, outcome, agent } = row;
    if (attempt && outcome) {
      this.run.artifacts.writeMeta(attempt, outcome, verdict, { run_id: this.run.header.run_id, agent });
      if (verdict.state !== "[x]") closeAttempt(attempt.directory);
    }
    row.outcome = void 0;
    row.verdict = verdict;
    Object.assign(row.receipt, { gates: verdict.verifiers, delivered_commit_sha: verdict.commit });
    if (verdict.state === "[x]") this.move(cut, "verified", { acceptance: "verified" });
    else
      this.run.artifacts.note(
        `${cut.id}: attempt ${verdict.repair_attempts + 1} was not accepted. ${noteOn(verdict)}`
      );
  }
  ended(cut, verdict, stop) {
    const row = this.row(cut);
    row.verdict = verdict;
    if (stop === "interrupted" && row.receipt.state === "active" && row.attempt)
      closeAttempt(row.attempt.directory);
    if (stop) this.move(cut, "stopped", { acceptance: stop });
    else if (verdict.state !== "[x]") this.move(cut, "failed", { acceptance: "failed" });
    else this.move(cut, "settled", { integrated_sha: cut.integrator ? verdict.commit : null });
    const status = verdict.state === "[x]" ? "done" : stop ? "skipped" : "failed";
    this.announce(cut, stop === "interrupted" ? "pending" : status);
  }
  row(cut) {
    const row = this.rows.get(cut.id);
    if (!row) throw new Error(`The ledger has no cut ${cut.id}`);
    return row;
  }
  announce(cut, status) {
    this.run.emit({ type: "subtask_updated", subtask: cut.id, status });
  }
  move(cut, state, changes) {
    const { receipt, verdict } = this.row(cut);
    const now = (/* @__PURE__ */ new Date()).toISOString();
    Object.assign(receipt, changes, { state, updated_at: now, [`${state}_at`]: now });
    const hasEnded = state === "settled" || state === "failed" || state === "stopped";
    this.run.artifacts.note(`${cut.id}: ${state}${hasEnded ? ` (${noteOn(verdict)})` : ""}`);
    this.files.touch();
  }
  write() {
    const { task, base, artifacts, header, name, onChange } = this.run;
    const rows = [...this.rows.values()];
    for (const { receipt, attempt } of rows) {
      if (receipt.state === "active" && attempt) receipt.pid = keeperPid(attempt.directory) ?? null;
    }
    const cuts = rows.map(({ verdict, definition }) => ({
      ...verdict,
      ...definition,
      report: verdict.report && reportFileOf(verdict.cut_id)
    }));
    task.write(cutsFile, { base, cuts });
    const receipts = Object.fromEntries(rows.map(({ receipt }) => [receipt.cut_id, receipt]));
    writeReceipts(artifacts.places.control, { ...header, cuts: receipts });
    artifacts.writeTracker(name, rows);
    onChange?.(rows);
  }
};

// src/worker/report-data.ts
function lastJsonBlock(body) {
  const lines = body.split("\n");
  const opening = lines.findLastIndex((line) => /^(`{3,}|~{3,}) ?json$/i.test(line.trim()));
  if (opening === -1) return void 0;
  const rest = lines.slice(opening + 1);
  const closing = rest.findIndex((line) => /^(`{3,}|~{3,})$/.test(line.trim()));
  return (closing === -1 ? rest : rest.slice(0, closing)).join("\n");
}
function reportData(report, schema) {
  const block = lastJsonBlock(report.body);
  if (block === void 0) return { errors: ["The report has no fenced json block."] };
  let value;
  try {
    value = JSON.parse(block);
  } catch (error) {
    return { errors: [`The json block is not valid JSON: ${messageOf(error)}`] };
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return { data: parsed.data };
  return {
    errors: parsed.error.issues.map(({ path, message }) => `${core_exports.toDotPath(path) || "json"}: ${message}`)
  };
}

// src/dispatch/review.ts
var reviewSchema = qaReportSchema.omit({ task_id: true, round: true });
var worstFirst = ["changes_requested", "inconclusive", "approved"];
function combinedReview(task, cutIds) {
  const reviews = cutIds.flatMap((id) => {
    const { report } = parseReport(task.readText(reportFileOf(id)) ?? "");
    const answer = report && reportData(report, reviewSchema);
    return answer && "data" in answer ? [{ id, ...answer.data }] : [];
  });
  const verdict = worstFirst.find((candidate) => reviews.some((review) => review.verdict === candidate));
  if (!verdict) return void 0;
  return {
    task_id: task.id,
    round: 1,
    verdict,
    summary: reviews.map(({ id, summary }) => reviews.length > 1 ? `${id}: ${summary}` : summary).join("\n\n"),
    issues: reviews.flatMap(({ issues }) => issues)
  };
}

// src/dispatch/recovery.ts
function recoveryRoute(failed, cuts, verdicts) {
  const targets = new Set(failed.recovery?.goto);
  targets.delete(failed.id);
  const upstream = inDependencyOrder([failed], cuts).filter((cut) => cut !== failed);
  const rerun = /* @__PURE__ */ new Set();
  for (const cut of upstream) {
    if (targets.has(cut.id) || cut.dependsOn.some((id) => rerun.has(id))) rerun.add(cut.id);
  }
  const outside = cuts.filter((cut) => targets.has(cut.id) && !rerun.has(cut.id));
  const detour = inDependencyOrder(outside, cuts).filter((cut) => outside.includes(cut));
  const isAvailable = (id) => id === failed.id || targets.has(id) || isVerified(verdicts.get(id));
  if (!detour.every((cut) => cut.dependsOn.every(isAvailable))) return void 0;
  return [
    ...detour.map((cut) => ({ cut, buildsOn: [failed.id, cut.id] })),
    ...upstream.filter((cut) => rerun.has(cut.id)).map((cut) => ({ cut, buildsOn: [cut.id] })),
    // With nothing else to rerun, the cut goes on from its own last commit.
    { cut: failed, buildsOn: targets.size > 0 ? detour.map((cut) => cut.id) : [failed.id] }
  ];
}
function inDependencyOrder(roots, cuts) {
  const byId = new Map(cuts.map((cut) => [cut.id, cut]));
  const ordered = /* @__PURE__ */ new Set();
  const visit = (cut) => {
    if (!cut || ordered.has(cut)) return;
    for (const id of cut.dependsOn) visit(byId.get(id));
    ordered.add(cut);
  };
  roots.forEach(visit);
  return [...ordered];
}

// src/dispatch/line.ts
var Line = class {
  constructor(cuts, settled, policy, crew) {
    this.cuts = cuts;
    this.policy = policy;
    this.crew = crew;
    this.verdicts = new Map(settled);
    this.waiting = new Set(cuts.filter((cut) => !settled.has(cut.id)));
  }
  cuts;
  policy;
  crew;
  verdicts;
  waiting;
  running = /* @__PURE__ */ new Map();
  /** Failed cuts whose verdict is not final until their recovery has been tried. */
  recovering = /* @__PURE__ */ new Set();
  errors = [];
  last = null;
  broken = false;
  async run() {
    for (; ; ) {
      if (this.isOpen) await this.stopBlocked();
      if (this.isOpen) this.startReady();
      if (this.running.size === 0) break;
      await Promise.race([...this.running.values()].map(({ done }) => done));
    }
    const [stop, reason] = this.errors.length ? ["interrupted", "The run was stopped first."] : ["fail-fast", "A critical cut failed first."];
    for (const cut of this.waiting) await this.stop(cut, stop, reason);
    if (this.errors.length > 0) throw this.errors[0];
    return { verdicts: this.verdicts, last: this.last, broken: this.broken };
  }
  get isOpen() {
    return !this.broken && this.errors.length === 0;
  }
  hasEnded(id) {
    return this.verdicts.has(id) && !this.recovering.has(id);
  }
  async stopBlocked() {
    for (let stoppedOne = true; stoppedOne; ) {
      stoppedOne = false;
      for (const cut of this.waiting) {
        const failed = cut.dependsOn.find((id) => this.hasEnded(id) && !isVerified(this.verdicts.get(id)));
        if (failed === void 0) continue;
        await this.stop(cut, "dependency-failed", `Its dependency ${failed} was not verified.`);
        stoppedOne = true;
      }
    }
  }
  startReady() {
    const isBusyWithIntegrator = () => [...this.running.values()].some(({ cut }) => cut.integrator);
    for (const cut of this.waiting) {
      if (this.running.size >= this.policy.concurrency || isBusyWithIntegrator()) return;
      const isReady = cut.dependsOn.every((id) => this.hasEnded(id) && isVerified(this.verdicts.get(id))) && cut.after.every((id) => this.hasEnded(id));
      if (!isReady) continue;
      if (cut.integrator && this.running.size > 0) return;
      this.waiting.delete(cut);
      this.occupy(cut, (slot) => this.runOnce(cut, slot));
    }
    const failed = this.running.size === 0 && this.cuts.find((cut) => this.recovering.has(cut.id));
    if (failed) this.occupy(failed, (slot) => this.recover(failed, slot));
  }
  occupy(cut, work) {
    let slot = 1;
    while (this.running.has(slot)) slot++;
    const done = work(slot).catch((error) => void this.errors.push(error)).finally(() => this.running.delete(slot));
    this.running.set(slot, { cut, done });
  }
  async runOnce(cut, slot) {
    const verdict = await this.take(cut, slot, []);
    if (cut.recovery?.on === verdict.state) this.recovering.add(cut.id);
    else this.breakIfCritical(cut, verdict);
    await this.record(cut, verdict);
  }
  async recover(failed, slot) {
    const { on, maxLoops } = failed.recovery ?? { maxLoops: 0 };
    const route = recoveryRoute(failed, this.cuts, this.verdicts);
    loops: for (let loop = 0; route && loop < maxLoops && this.verdicts.get(failed.id)?.state === on; loop++) {
      this.last = this.verdicts.get(failed.id) ?? null;
      for (const { cut, buildsOn } of route) {
        const carried = buildsOn.flatMap((id) => this.verdicts.get(id)?.commit ?? []);
        const verdict = await this.take(cut, slot, carried);
        await this.record(cut, verdict);
        if (cut === failed || isVerified(verdict)) continue;
        this.breakIfCritical(cut, verdict);
        break loops;
      }
    }
    for (const { cut } of route ?? []) if (this.waiting.has(cut)) this.verdicts.delete(cut.id);
    this.recovering.delete(failed.id);
    this.breakIfCritical(failed, this.verdicts.get(failed.id));
  }
  async take(cut, slot, carried) {
    const dependencies = /* @__PURE__ */ new Map();
    for (const id of cut.dependsOn) {
      const commit = this.verdicts.get(id)?.commit;
      if (commit) dependencies.set(id, commit);
    }
    const baton = () => batonOf(this.cuts, this.verdicts, this.last);
    try {
      return await this.crew.run(cut, { slot, dependencies, carried, baton });
    } catch (error) {
      await this.stop(cut, "interrupted", "The run was stopped while it worked.");
      throw error;
    }
  }
  breakIfCritical(cut, verdict) {
    this.broken ||= cut.critical && this.policy.onCriticalFail === "break" && verdict?.state === "[!]";
  }
  record(cut, verdict) {
    this.verdicts.set(cut.id, verdict);
    this.last = verdict;
    return this.crew.ended(cut, verdict);
  }
  stop(cut, stop, reason) {
    const verdict = notRun(cut, reason);
    this.waiting.delete(cut);
    this.verdicts.set(cut.id, verdict);
    return this.crew.ended(cut, verdict, stop);
  }
};

// src/git/trees.ts
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join13 } from "node:path";
async function buildTree(project, start, edit) {
  const directory = await mkdtemp(join13(tmpdir(), "vibe-index-"));
  const env = { GIT_INDEX_FILE: join13(directory, "index") };
  const git = (args, input) => project.git(args, { env, input });
  try {
    if (start) await git(["read-tree", start]);
    await edit(git);
    return await git(["write-tree"]);
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
async function stageFolder(git, copy) {
  await git(["rm", "--cached", "-r", "--force", "--quiet", "--ignore-unmatch", "--", copy.folder]);
  const files = await git([
    "ls-files",
    "--others",
    "-z",
    ...copy.honourIgnoreFiles ? ["--exclude-per-directory=.gitignore"] : [],
    ...copy.without.map((pattern) => `--exclude=${pattern}`),
    "--",
    copy.folder
  ]);
  await git(["update-index", "--add", "-z", "--stdin"], files);
}
async function restoreFolder(project, commit, folder) {
  await rm(join13(project.root, folder), { recursive: true, force: true });
  await buildTree(project, void 0, async (git) => {
    await git(["read-tree", `--prefix=${folder}/`, `${commit}:${folder}`]);
    await git(["checkout-index", "--all", "--force"]);
  });
}
function treeWithPathsFrom(project, commit, source, paths) {
  return buildTree(project, commit, async (git) => {
    const kept = fields(await git(["ls-tree", "-r", "-z", source])).filter(
      (entry) => paths.has(pathOf(entry))
    );
    await git(["update-index", "--force-remove", "-z", "--stdin"], [...paths].join("\0"));
    await git(["update-index", "--add", "--replace", "-z", "--index-info"], terminated(kept));
  });
}
async function codeTree(project, commit) {
  const list2 = async (tree) => fields(await project.git(["ls-tree", "-z", tree]));
  const make = (entries) => project.git(["mktree", "-z", "--missing"], { input: terminated(entries) });
  const root = await list2(commit);
  const vibe = root.find((entry) => pathOf(entry) === ".vibe" && entry.startsWith("040000"));
  if (!vibe) return make(root);
  const settings = (await list2(`${commit}:.vibe`)).filter((entry) => pathOf(entry) !== "tasks");
  const replacement = settings.length > 0 ? [`040000 tree ${await make(settings)}	.vibe`] : [];
  return make([...root.filter((entry) => entry !== vibe), ...replacement]);
}
async function changedPaths(project, from, to) {
  const paths = fields(await project.git(["diff-tree", "-r", "-z", "--name-only", from, to]));
  return paths.filter((path) => !path.startsWith(".vibe/tasks/"));
}
function pathOf(treeEntry) {
  return treeEntry.slice(treeEntry.indexOf("	") + 1);
}
function terminated(entries) {
  return entries.map((entry) => `${entry}\0`).join("");
}

// src/git/delivery.ts
async function deliver(checkout, status, terms) {
  const { project, record: record2 } = checkout;
  if (status.dirty.length > 0) await checkout.commit(status.dirty, terms.message);
  else if (status.head === record2.start) return record2.start;
  const head = await importHead(checkout, status, terms.known);
  const log = ["log", "--format=", "--name-only", "--no-renames", "--diff-merges=combined", "-z"];
  const [touched, descends] = await Promise.all([
    project.git([...log, head, "--not", record2.start, ...terms.known]),
    project.isAncestor(record2.start, head)
  ]);
  const foreign = new Set(fields(touched).filter((path) => checkout.isForeign(path)));
  if (foreign.size === 0 && descends) return head;
  const tree = await treeWithPathsFrom(project, head, record2.start, foreign);
  const parents = [record2.start];
  for (const commit of terms.known) {
    const merged = await project.isAncestor(commit, head) && !await project.isAncestor(commit, record2.start);
    if (merged) parents.push(commit);
  }
  const unchanged = parents.length === 1 && tree === await project.git(["rev-parse", `${record2.start}^{tree}`]);
  const squashed = unchanged ? record2.start : await project.commitTree(tree, parents, terms.message);
  await checkout.relabel(squashed);
  return squashed;
}
async function importHead(checkout, status, known) {
  const { project, record: record2 } = checkout;
  if (record2.shared) return project.git(["rev-parse", "HEAD"]);
  let bundle;
  try {
    bundle = await checkout.git([
      "bundle",
      "create",
      "--quiet",
      "-",
      "HEAD",
      "--not",
      record2.start,
      ...known
    ]);
  } catch (error) {
    const moved = status.dirty.length === 0 && await project.commitOf(status.head);
    if (moved) return moved;
    throw error;
  }
  const packStart = bundle.indexOf("\n\n") + 2;
  const head = /^([0-9a-f]+) HEAD$/m.exec(bundle.subarray(0, packStart).toString())?.[1];
  if (!head) throw new GitError(["bundle"], "the checkout's bundle names no commit");
  await project.git(["unpack-objects", "-q", "--strict"], { input: bundle.subarray(packStart) });
  return head;
}

// src/verify/setup.ts
import { join as join16 } from "node:path";

// src/git/checkout.ts
import { lstatSync as lstatSync2 } from "node:fs";
import { join as join14 } from "node:path";
var fieldsBeforePath = { "1": 8, u: 10, "?": 1 };
var Checkout = class {
  constructor(project, record2, confinement) {
    this.project = project;
    this.record = record2;
    this.confinement = confinement;
  }
  project;
  record;
  confinement;
  get path() {
    return this.record.path;
  }
  get writable() {
    return this.record.shared ? [this.path, this.project.commonDirectory] : [this.path];
  }
  /** Says so if a link leads out of a private checkout, in a place where tools write without asking. */
  escape() {
    const link = this.record.shared ? void 0 : ["", ".git", "target"].map((name) => join14(this.path, name)).find(isLink);
    return link && `${link} is a symbolic link, so the cut would reach outside its checkout.`;
  }
  async status() {
    const status = await this.readStatus("all");
    return { ...status, dirty: status.dirty.filter((path) => !this.isForeign(path)) };
  }
  /** Sets aside whatever is uncommitted now, so that it is never taken for a worker's change. */
  async noteLeftovers() {
    const { dirty } = await this.readStatus(this.record.shared ? "all" : "normal");
    this.record.leftovers = Object.fromEntries(dirty.map((path) => [path, this.stamp(path)]));
  }
  /** True for paths that must never be committed on a worker's behalf. */
  isForeign(path) {
    if (path === ".vibe" || path.startsWith(".vibe/")) return true;
    const { leftovers } = this.record;
    for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
      if (Object.hasOwn(leftovers, path.slice(0, end + 1))) return true;
    }
    return Object.hasOwn(leftovers, path) && leftovers[path] === this.stamp(path);
  }
  async commit(paths, message) {
    await this.git(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], paths.join("\0"));
    await this.git(["commit", "--quiet", "--allow-empty", "--cleanup=whitespace", "--file=-"], message);
  }
  /** Makes HEAD and the index say `commit`, and leaves the files alone. */
  async relabel(commit) {
    await this.git(["reset", "--quiet", commit, "--"]);
  }
  /** Undoes what has happened since the last commit. In the user's checkout it is only set aside. */
  async tidy() {
    if (this.record.shared) return this.noteLeftovers();
    const { dirty } = await this.status();
    if (dirty.length === 0) return;
    const paths = dirty.join("\0");
    await this.git(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], paths);
    const changed = new Set(
      fields(String(await this.git(["diff", "--cached", "--no-renames", "--name-only", "-z"])))
    );
    const known = dirty.filter((path) => changed.has(path));
    if (known.length === 0) return;
    await this.git(
      ["restore", "--source=HEAD", "--staged", "--worktree", "--pathspec-from-file=-", "--pathspec-file-nul"],
      known.join("\0")
    );
  }
  /** Starts new work from the last commit, keeping what setup installed. */
  async continueOn(branch, head) {
    await this.git(["checkout", "--quiet", "-B", branch, head]);
    Object.assign(this.record, { start: head, branch });
  }
  async git(args, input) {
    const output = { stdout: [], stderr: [] };
    const exit = await this.confinement.launch({
      argv: ["git", "--literal-pathspecs", "--no-optional-locks", ...neutralSettings, ...args],
      cwd: this.path,
      env: {
        ...this.confinement.env,
        ...identityVariables(this.project.identity),
        // Without its .git folder, a checkout must not pass for part of a repository above it.
        GIT_CEILING_DIRECTORIES: join14(this.path, "..")
      },
      writable: this.writable,
      input,
      timeoutMs: 6e5,
      onOutput: (chunk, stream) => output[stream].push(chunk)
    });
    if (exit.code !== 0) throw new GitError(args, Buffer.concat(output.stderr).toString());
    return Buffer.concat(output.stdout);
  }
  async readStatus(untracked) {
    const output = await this.git([
      "status",
      "--porcelain=v2",
      "--branch",
      "--no-ahead-behind",
      "--no-renames",
      "--ignore-submodules=dirty",
      `--untracked-files=${untracked}`,
      "-z"
    ]);
    const status = { head: "", branch: null, dirty: [] };
    for (const entry of fields(output.toString())) {
      const [kind = "", name, value = ""] = entry.split(" ", 3);
      if (kind !== "#") status.dirty.push(entry.split(" ").slice(fieldsBeforePath[kind]).join(" "));
      else if (name === "branch.oid") status.head = value;
      else if (name === "branch.head" && value !== "(detached)") status.branch = value;
    }
    return status;
  }
  stamp(path) {
    const file = lstatSync2(join14(this.path, path), { throwIfNoEntry: false });
    return file ? `${file.size}:${file.mtimeMs}` : "deleted";
  }
};
function isLink(path) {
  try {
    return lstatSync2(path).isSymbolicLink();
  } catch {
    return false;
  }
}

// src/git/private-repository.ts
import { existsSync as existsSync11 } from "node:fs";
import { appendFile, copyFile, mkdir, rm as rm2, writeFile } from "node:fs/promises";
import { join as join15 } from "node:path";
var inheritances = /* @__PURE__ */ new WeakMap();
async function createPrivateRepository(project, wanted) {
  const inherited = inheritances.get(project) ?? readInheritance(project);
  inheritances.set(project, inherited);
  const { config, refs } = await inherited;
  const gitDirectory = join15(wanted.path, ".git");
  const branches = Object.entries(wanted.branches).map(([name, commit]) => `${commit} refs/heads/${name}
`);
  await rm2(wanted.path, { recursive: true, force: true });
  await project.git(
    ["init", "--quiet", "--template=", `--object-format=${project.objectFormat}`, wanted.path],
    {
      env: { GIT_DEFAULT_REF_FORMAT: "files" }
    }
  );
  await mkdir(join15(gitDirectory, "info"));
  const shallow = join15(project.commonDirectory, "shallow");
  await Promise.all([
    writeFile(join15(gitDirectory, "objects/info/alternates"), `${join15(project.commonDirectory, "objects")}
`),
    writeFile(join15(gitDirectory, "packed-refs"), [...branches, ...refs].join("")),
    appendFile(join15(gitDirectory, "config"), config),
    existsSync11(shallow) && copyFile(shallow, join15(gitDirectory, "shallow"))
  ]);
  const destination = wanted.branch ? ["-B", wanted.branch] : ["--detach"];
  await project.git(["checkout", "--quiet", ...destination, wanted.commit], { cwd: wanted.path });
  if (!existsSync11(join15(wanted.path, "target")))
    await writeFile(join15(gitDirectory, "info/exclude"), "/target/\n");
}
async function readInheritance(project) {
  const [urls, refs] = await Promise.all([
    project.ask(["config", "-z", "--get-regexp", String.raw`^remote\..*\.url$`]),
    project.git(["for-each-ref", "--format=%(objectname) %(refname)", "refs/remotes", "refs/tags"])
  ]);
  const remotes = fields(urls ?? "").map((entry) => {
    const [key = "", url = ""] = entry.split("\n");
    const name2 = key.slice("remote.".length, -".url".length);
    const fetch = `+refs/heads/*:refs/remotes/${name2}/*`;
    return `[remote ${quoted(name2)}]
	url = ${quoted(withoutCredentials(url))}
	fetch = ${quoted(fetch)}
`;
  });
  const { name, email } = project.identity;
  const settings = `[user]
	name = ${quoted(name)}
	email = ${quoted(email)}
[commit]
	gpgSign = false
[gc]
	auto = 0
`;
  return {
    config: [settings, ...remotes].join(""),
    refs: refs ? refs.split("\n").map((line) => `${line}
`) : []
  };
}
function withoutCredentials(url) {
  return url.replace(/^(https?:\/\/)[^/]*@/i, "$1");
}
function quoted(value) {
  return `"${value.replace(/["\\]/g, "\\$&")}"`;
}

// src/verify/pattern-search.ts
import { once } from "node:events";
import { Worker } from "node:worker_threads";
var search = `
  const { parentPort, workerData: { expression, bytes } } = require("node:worker_threads");
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
  parentPort.postMessage(expression.test(text));
`;
async function searchPattern(expression, bytes, signal) {
  const thread = new Worker(search, {
    eval: true,
    execArgv: [],
    workerData: { expression, bytes },
    transferList: [bytes.buffer]
  });
  try {
    const [found] = await once(thread, "message", { signal });
    return found === true;
  } finally {
    await thread.terminate();
  }
}

// src/verify/matchers.ts
var searchedMebibytes = 32;
function outputMatchers(expect, searchLimitMs = 1e4) {
  const { contains, not_contains: forbidden, equals, matches } = expect;
  const matchers = [];
  if (contains !== void 0) {
    matchers.push(substring(contains, true, `contains: the output does not hold "${contains}".`));
  }
  if (forbidden !== void 0) {
    matchers.push(substring(forbidden, false, `not_contains: the output holds "${forbidden}".`));
  }
  if (equals !== void 0) matchers.push(wholeOutput(equals));
  if (matches !== void 0) matchers.push(patternMatcher(matches, searchLimitMs));
  return matchers;
}
function exitCodeProblem({ exit_code: wanted = 0 }, code) {
  if (code === wanted) return void 0;
  const ending = code === null ? "was ended by a signal" : `exited with ${code}`;
  return `exit_code: the command ${ending}, and ${wanted} was expected.`;
}
function substring(needle, wanted, problem) {
  let found = false;
  let overlap = "";
  return {
    write(text4) {
      if (found) return;
      const window = overlap + text4;
      found = window.includes(needle);
      overlap = window.slice(-needle.length);
    },
    problem: async () => found === wanted ? void 0 : problem
  };
}
function wholeOutput(expected) {
  let start = "";
  let hasMore = false;
  return {
    write(text4) {
      const fresh = start === "" ? text4.trimStart() : text4;
      const room = expected.length - start.length;
      start += fresh.slice(0, room);
      hasMore ||= /\S/.test(fresh.slice(room));
    },
    problem: async () => !hasMore && start.trimEnd() === expected ? void 0 : `equals: the trimmed output is not "${expected}".`
  };
}
function patternMatcher(pattern, limitMs) {
  const kept = Buffer.allocUnsafeSlow(searchedMebibytes * 2 ** 20);
  let size = 0;
  return {
    write(text4) {
      if (size < kept.length) kept.write(text4, size);
      size += Buffer.byteLength(text4);
    },
    async problem(signal) {
      const translation = translatePattern(pattern);
      if ("refusal" in translation) return `matches: /${pattern}/ is not usable: ${translation.refusal}.`;
      if (size > kept.length) {
        return `matches: the output is over ${searchedMebibytes} MiB, too much to search. Print less, or use contains.`;
      }
      const limit = AbortSignal.timeout(limitMs);
      try {
        const either = AbortSignal.any([signal, limit]);
        const found = await searchPattern(translation.expression, kept.subarray(0, size), either);
        return found ? void 0 : `matches: nothing in the output matches /${pattern}/.`;
      } catch (error) {
        signal.throwIfAborted();
        const reason = limit.aborted ? `took over ${limitMs / 1e3} s` : `gave up (${messageOf(error)})`;
        return `matches: the search for /${pattern}/ ${reason}. Simplify the pattern, or use contains.`;
      }
    }
  };
}

// src/verify/output-excerpt.ts
var shownLines = 20;
var shownWidth = 500;
var keptLines = 120;
var keptWidth = 16384;
var OutputExcerpt = class {
  #head = [];
  #tail = [];
  #openLine = "";
  #hasGap = false;
  write(text4) {
    const lines = (this.#head.length < keptLines ? text4 : this.#skipToLastLines(text4)).split("\n");
    for (const [index, line] of lines.entries()) {
      if (index > 0) this.#closeLine();
      this.#openLine += line.slice(0, keptWidth - this.#openLine.length);
    }
    if (this.#tail.length > keptLines) {
      this.#tail = this.#tail.slice(-keptLines);
      this.#hasGap = true;
    }
  }
  text(redact) {
    const redacted = (lines) => redact(lines.join("\n")).split("\n").map(clip2);
    const tail = this.#openLine === "" ? this.#tail : [...this.#tail, this.#openLine];
    const first = redacted(this.#hasGap ? this.#head : [...this.#head, ...tail]);
    if (!this.#hasGap && first.length <= 2 * shownLines) return first.join("\n");
    const last = this.#hasGap ? redacted(tail) : first;
    return [...first.slice(0, shownLines), "[\u2026 lines left out \u2026]", ...last.slice(-shownLines)].join("\n");
  }
  #closeLine() {
    (this.#head.length < keptLines ? this.#head : this.#tail).push(this.#openLine);
    this.#openLine = "";
  }
  /** Splitting a gigabyte into lines would take longer than printing it. */
  #skipToLastLines(text4) {
    let start = text4.length;
    for (let count4 = 0; count4 <= keptLines; count4++) {
      start = text4.lastIndexOf("\n", start - 1);
      if (start <= 0) return text4;
    }
    return text4.slice(start);
  }
};
function clip2(line) {
  return line.length > shownWidth ? `${line.slice(0, shownWidth).replace(new RegExp("\\p{Surrogate}$", "u"), "")}\u2026` : line;
}

// src/verify/plain-output.ts
import { StringDecoder } from "node:string_decoder";
var control = String.raw`\[[0-?]{0,128}[ -/]{0,4}`;
var title = String.raw`\][^\x07\x1b\n]{0,2048}`;
var terminalCode = new RegExp(
  String.raw`\x1b(?:${control}[@-~]|${title}(?:\x07|\x1b\\)|[ -/]{1,4}[0-~]|[0-Z\\^-~])`,
  "g"
);
var unfinishedCode = new RegExp(String.raw`\x1b(?:${control}|${title}\x1b?|[ -/]{0,4})$`);
var longestCode = 2052;
var PlainOutput = class {
  #decoder = new StringDecoder("utf8");
  #heldBack = "";
  #afterCarriageReturn = false;
  write(chunk) {
    const text4 = this.#heldBack + this.#decoder.write(chunk);
    this.#heldBack = unfinishedCode.exec(text4.slice(-longestCode))?.[0] ?? "";
    return this.#clean(text4.slice(0, text4.length - this.#heldBack.length));
  }
  end() {
    return this.#clean(this.#heldBack + this.#decoder.end());
  }
  #clean(raw) {
    const text4 = raw.replace(terminalCode, "");
    if (text4 === "") return "";
    const fresh = this.#afterCarriageReturn && text4.startsWith("\n") ? text4.slice(1) : text4;
    this.#afterCarriageReturn = text4.endsWith("\r");
    return fresh.replace(/\r\n?/g, "\n");
  }
};

// src/verify/run-shell.ts
import { randomUUID as randomUUID2 } from "node:crypto";
var wrapper = `{ bash --norc -c "$1" </dev/null 2>&1; code=$?; printf '%s%03d' "$2" $code; exit $code; } 2>/dev/null | command -p cat
exit "\${PIPESTATUS[0]}"`;
var codeDigits = 3;
async function runShell({ script, onOutput, ...command }, launch) {
  const marker = randomUUID2();
  const trailerLength = marker.length + codeDigits;
  const finished = new AbortController();
  let heldBack = Buffer.alloc(0);
  let code;
  function read(chunk) {
    if (code !== void 0) return;
    const bytes = Buffer.concat([heldBack, chunk]);
    const markerAt = bytes.indexOf(marker);
    const isLast = markerAt >= 0 && markerAt + trailerLength <= bytes.length;
    const outputEnd = isLast ? markerAt : Math.max(0, bytes.length - trailerLength);
    onOutput(bytes.subarray(0, outputEnd));
    heldBack = bytes.subarray(outputEnd);
    if (!isLast) return;
    code = Number(heldBack.toString("latin1", marker.length, trailerLength));
    finished.abort();
  }
  const exit = await launch({
    ...command,
    // With a socket for its input, bash takes itself for a remote shell and would read ~/.bashrc.
    argv: ["bash", "--norc", "-c", wrapper, "bash", script, marker],
    signal: AbortSignal.any([command.signal, finished.signal]),
    onOutput: read
  });
  if (code !== void 0) return { ...exit, code, stopped: command.signal.aborted };
  onOutput(heldBack);
  return exit;
}

// src/verify/run-verifier.ts
async function runVerifier(verifier, place, context) {
  const { signal, redact } = context;
  signal.throwIfAborted();
  const { run, expect, placeholders } = verifier;
  const script = placeholders ? renderCommand(run, { ...placeholders, repo: place.cwd }) : run;
  const limitSeconds = context.config.pipeline.verify_timeout_secs;
  const timestamp = (/* @__PURE__ */ new Date()).toISOString();
  const output = new PlainOutput();
  const excerpt = new OutputExcerpt();
  const matchers = outputMatchers(expect);
  const read = (text4) => {
    for (const reader of [excerpt, ...matchers]) reader.write(text4);
  };
  const onOutput = (chunk) => read(output.write(chunk));
  const exit = await runShell(
    { ...place, script, timeoutMs: limitSeconds * 1e3, signal, onOutput },
    context.launch
  );
  signal.throwIfAborted();
  read(output.end());
  const findings = exit.timedOut ? [
    `The command was stopped after ${limitSeconds} s. If it needs longer, raise pipeline.verify_timeout_secs.`
  ] : [exitCodeProblem(expect, exit.code), ...await Promise.all(matchers.map((it) => it.problem(signal)))];
  const problems = findings.filter((finding) => finding !== void 0).map((problem) => redact(problem));
  const ok = problems.length === 0;
  return {
    command: redact(describeVerifier(verifier)),
    ok,
    exit_code: exit.code,
    evidence: excerpt.text(redact),
    elapsed_ms: Math.round(exit.elapsedMs),
    timestamp,
    matcher_result: exit.timedOut ? "timeout" : ok ? "pass" : "fail",
    problems
  };
}

// src/verify/setup.ts
var BrokenEnvironment = class extends Pause {
  constructor(evidence) {
    super(
      `The environment is broken: \`${evidence.command}\` failed (${evidence.problems.join(" ")})
${evidence.evidence}`,
      "Correct the command in .vibe/config.toml, or install what it needs."
    );
    this.evidence = evidence;
  }
  evidence;
};
function attachCheckout(project, record2, context) {
  return new Checkout(project, record2, { launch: context.launch, env: childEnvironment(context.env, []) });
}
async function createCheckout(project, wanted, context) {
  await createPrivateRepository(project, wanted);
  const { path, branch = null, commit } = wanted;
  return attachCheckout(project, { path, branch, start: commit, shared: false, leftovers: {} }, context);
}
function baseBranches(base) {
  return base.branch ? { [base.branch]: base.commit } : {};
}
function stationVariables({ checkout, base, slot }) {
  return {
    VIBE_BASE_SHA: base.commit,
    VIBE_SLOT: String(slot),
    CARGO_TARGET_DIR: join16(checkout.path, "target")
  };
}
function runAt(station, verifier, context, secrets = []) {
  const inherited = childEnvironment(context.env, [...context.config.security.pass_env, ...secrets]);
  const { path, writable } = station.checkout;
  return runVerifier(
    verifier,
    { cwd: path, env: { ...inherited, ...stationVariables(station) }, writable },
    context
  );
}
async function runSetup(station, context) {
  const { setup, setup_env } = context.config.workspace;
  for (const run of setup) {
    const evidence = await runAt(station, { run, expect: {} }, context, setup_env);
    if (!evidence.ok) throw new BrokenEnvironment(evidence);
  }
  if (setup.length > 0) await station.checkout.noteLeftovers();
}

// src/worker/settlement.ts
function unverified(settlement, reasons, repairable) {
  return { settlement, marker: "[!]", reasons, repairable };
}
function exitProblems({ exitCode }) {
  if (exitCode === 0) return [];
  return [exitCode === null ? "The worker was killed." : `The worker exited with code ${exitCode}.`];
}
function settle(outcome, { verifiers, violations, onTimeout }) {
  const { report } = outcome;
  if (outcome.rejectedKey) return unverified("failed", [outcome.rejectedKey], false);
  if (outcome.timedOut) {
    const reasons = [`The worker timed out after ${Math.round(outcome.elapsedMs / 1e3)} s.`, ...violations];
    if (onTimeout === "continue")
      return { settlement: "needs_attention", marker: "[?]", reasons, repairable: false };
    return unverified("failed", reasons, onTimeout === "repair");
  }
  const observed = [
    ...verifiers === "red" ? ["A verifier failed."] : [],
    ...exitProblems(outcome),
    ...outcome.mismatches,
    ...violations
  ];
  if (!report)
    return unverified("failed", [outcome.reportProblem ?? "The report is missing.", ...observed], true);
  const said = (claim) => report.statement ? `${claim}: ${report.statement}` : `${claim}.`;
  switch (report.claim) {
    case "completed":
      if (observed.length > 0) return unverified("needs_attention", observed, true);
      return { settlement: "finalized", marker: "[x]", reasons: [], repairable: false };
    case "blocked":
      return unverified("needs_attention", [said("The worker is blocked"), ...observed], false);
    case "partial":
      return unverified("needs_attention", [said("The worker reports partial work"), ...observed], true);
    case "failed":
      return verifiers === "green" ? unverified(
        "needs_attention",
        [said("The verifiers pass, but the worker reports failure"), ...observed],
        true
      ) : unverified("failed", [said("The worker reports failure"), ...observed], true);
  }
}

// src/dispatch/workspace.ts
var Refusal = class extends UserError {
};

// src/dispatch/run-cut.ts
var RejectedKey = class extends UserError {
};
async function runCut(cut, turn, workspace, context) {
  let adopted = context.ledger.unfinished(cut);
  let verdict;
  try {
    for (let repair = adopted?.repair ?? 0; ; repair++) {
      context.signal.throwIfAborted();
      if (!adopted) context.assertWithinBudget();
      context.ledger.opening(cut, turn.slot, repair);
      const station = await workspace.open(cut, { ...turn, repair, adopt: adopted?.checkout });
      const attempt = adopted ?? context.ledger.launching(cut, { repair, slot: turn.slot, checkout: station.checkout.record });
      adopted = void 0;
      context.ledger.working(cut, attempt);
      const result = await runAttempt({ cut, turn, station, attempt, failure: verdict }, workspace, context);
      verdict = result.verdict;
      if (result.rejectedKey) throw new RejectedKey(result.rejectedKey);
      if (verdict.state === "[x]" || !result.repairable || repair >= cut.repairRounds) return verdict;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const failures = [context.redact(error.message)];
    return { ...verdict ?? notRun(cut), state: "[!]", settlement: "failed", failures };
  } finally {
    await workspace.close(cut, verdict?.commit ?? null);
  }
}
async function runAttempt(step, workspace, context) {
  const { cut, turn, station, attempt, failure } = step;
  const { checkout } = station;
  const { policy } = context;
  const outcome = await runWorker(
    {
      ...cut.brief({ checkout: checkout.path, repair: attempt.repair, failure, baton: turn.baton() }),
      runId: context.runId,
      cutId: cut.id,
      cwd: checkout.path,
      writable: checkout.writable,
      directory: attempt.directory,
      variables: stationVariables(station),
      readOnly: cut.mode === "read" && cut.mutation !== "allow",
      timeoutMs: policy.timeoutMs,
      pollMs: policy.pollMs
    },
    context
  );
  const report = await context.ledger.reported(cut, attempt, outcome);
  const work = await collectWork(cut, turn, station, outcome.report, context);
  const verifiers = [];
  if (!outcome.timedOut && !outcome.rejectedKey && !work.refused) {
    for (const verifier of cut.verifiers) verifiers.push(await runAt(station, verifier, context));
  }
  const colour = verifiers.length === 0 ? "none" : verifiers.every(({ ok }) => ok) ? "green" : "red";
  const judge = (violations) => {
    const settled = settle(outcome, { verifiers: colour, violations, onTimeout: policy.onTimeout });
    const verdict = {
      cut_id: cut.id,
      phase: cut.phase,
      state: settled.marker,
      commit: work.commit,
      report,
      verifiers,
      failures: settled.reasons.map(context.redact),
      repair_attempts: attempt.repair,
      settlement: settled.settlement,
      claim: context.redact(outcome.report?.statement ?? ""),
      attested: outcome.report?.attested ?? false
    };
    context.ledger.judged(cut, verdict);
    return { verdict, repairable: settled.repairable && !work.refused, rejectedKey: outcome.rejectedKey };
  };
  if (work.commit) await checkout.tidy();
  const judgement = judge(work.violations);
  if (!isVerified(judgement.verdict)) return judgement;
  const merge = await workspace.integrate(cut, judgement.verdict.commit);
  if ("commit" in merge) return judgement;
  return judge([`The work conflicts with what was merged meanwhile, in ${listed(merge.conflicts)}.`]);
}
async function collectWork(cut, turn, { checkout }, report, { policy, emit }) {
  const { start, branch } = checkout.record;
  const refuse = (reason) => ({ commit: null, violations: [reason], refused: true });
  const link = checkout.escape();
  if (link) return refuse(link);
  try {
    const status = await checkout.status();
    if (status.branch !== branch) {
      return refuse(
        `The worker left its checkout on ${status.branch ?? "a detached HEAD"}, not on ${branch}.`
      );
    }
    if (cut.mode === "read")
      return { commit: start, violations: mutations(cut, status, start, report), refused: false };
    if (policy.requireCommit && status.dirty.length > 0) {
      const violation = `require_commit is set, and the worker left uncommitted: ${listed(status.dirty)}.`;
      return { commit: null, violations: [violation], refused: false };
    }
    const known = [...turn.dependencies.values(), ...turn.carried];
    const commit = await deliver(checkout, status, { message: cut.commitMessage, known });
    if (commit === start) {
      const violations = policy.allowIdempotentExisting ? [] : ["The worker changed nothing, and allow_idempotent_existing is false."];
      return { commit, violations, refused: false };
    }
    const files = await changedPaths(checkout.project, start, commit);
    emit({ type: "committed", subtask: cut.id, commit, message: cut.commitMessage, files });
    return { commit, violations: [], refused: false };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    return refuse(`The worker's checkout is damaged: ${error.message}`);
  }
}
function mutations(cut, status, start, report) {
  if (cut.mutation === "allow") return [];
  const changed = status.dirty.filter(
    (path) => cut.mutation === "forbid" || !path.startsWith(".vibecrafted/reports/")
  );
  const declared = report?.codeMutation;
  return [
    changed.length > 0 && `This READ cut changed ${listed(changed)}.`,
    status.head !== start && "This READ cut made a commit.",
    declared === true && "This READ cut's report declares code_mutation: true.",
    declared === "invalid" && "This READ cut's report has a code_mutation that is neither true nor false."
  ].filter((violation) => violation !== false);
}
function listed(paths) {
  const more = paths.length > 10 ? ` and ${paths.length - 10} more` : "";
  return paths.slice(0, 10).join(", ") + more;
}

// src/dispatch/schedule.ts
function schedule(cuts, settled, workspace, context) {
  const failure = new AbortController();
  const signal = AbortSignal.any([context.signal, failure.signal]);
  const line = new Line(cuts, settled, context.policy, {
    run: async (cut, turn) => {
      try {
        return await runCut(cut, turn, workspace, { ...context, signal });
      } catch (error) {
        if (!(error instanceof Pause)) failure.abort(error);
        throw signal.aborted ? signal.reason : error;
      }
    },
    ended: async (cut, verdict, stop) => {
      context.ledger.ended(cut, verdict, stop);
      if (!stop) await context.checkpoint();
    }
  });
  return line.run();
}

// src/git/origin.ts
import { basename } from "node:path";
function nameInUrl(url) {
  const [, owner, repo] = /^(?:\w+:\/\/[^/]+\/|[^/:]+:)(?:.*\/)?([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url) ?? [];
  return owner && repo && !/^\.+$/.test(owner) && !/^\.+$/.test(repo) ? { owner, repo } : void 0;
}
async function nameOf(project) {
  const url = await project.ask(["config", "--get", "remote.origin.url"]);
  return nameInUrl(url ?? "") ?? { owner: "local", repo: basename(project.root) };
}

// src/verify/final-check.ts
import { createHash as createHash3 } from "node:crypto";
import { rm as rm3 } from "node:fs/promises";
var commandNotRunnable = /* @__PURE__ */ new Set([126, 127]);
async function verifyCommit(commit, verifiers, site, context) {
  const { setup } = context.config.workspace;
  const required = context.config.pipeline.validation_commands;
  const all = distinct([
    ...verifiers,
    ...required.map((run) => ({ run, expect: {}, asked_by: [], advisory: false }))
  ]);
  const tree = await codeTree(site.project, commit);
  const commands = createHash3("sha256").update(JSON.stringify([setup, all.map((verifier) => [identify(verifier), verifier.advisory])])).digest("hex");
  const { earlier } = site;
  if (earlier?.tree === tree && earlier.commands === commands && earlier.status !== "broken") return earlier;
  const results = [];
  const finish = (status, broken = null) => ({
    status,
    commit,
    tree,
    commands,
    finished_at: (/* @__PURE__ */ new Date()).toISOString(),
    broken,
    verifiers: results
  });
  if (all.length === 0) return finish("unverified");
  try {
    const wanted = { path: site.path, commit, branches: baseBranches(site.base) };
    const station = {
      checkout: await createCheckout(site.project, wanted, context),
      base: site.base,
      slot: 0
    };
    await runSetup(station, context);
    for (const verifier of all) {
      const evidence = await runAt(station, verifier, context);
      const command = context.redact(describeVerifier(verifier));
      results.push({ ...evidence, command, asked_by: verifier.asked_by, advisory: verifier.advisory });
      const { ok: passed, exit_code } = evidence;
      context.emit({ type: "validation_finished", command, integration: false, passed, exit_code });
      if (!passed && required.includes(verifier.run) && commandNotRunnable.has(exit_code)) {
        throw new BrokenEnvironment(evidence);
      }
    }
  } catch (error) {
    if (error instanceof BrokenEnvironment) return finish("broken", error.evidence);
    throw error;
  } finally {
    await rm3(site.path, { recursive: true, force: true });
  }
  const red = results.filter((result) => !result.ok);
  if (red.length === 0) return finish("passed");
  return finish(red.every((result) => result.advisory) ? "warned" : "failed");
}
function identify(verifier) {
  const { exit_code = 0, contains, not_contains, equals, matches } = verifier.expect;
  return JSON.stringify([describeVerifier(verifier), exit_code, contains, not_contains, equals, matches]);
}
function distinct(verifiers) {
  const byIdentity = /* @__PURE__ */ new Map();
  for (const verifier of verifiers) {
    const same = byIdentity.get(identify(verifier));
    if (same) {
      same.asked_by.push(...verifier.asked_by);
      same.advisory &&= verifier.advisory;
    } else {
      byIdentity.set(identify(verifier), { ...verifier, asked_by: [...verifier.asked_by] });
    }
  }
  return [...byIdentity.values()];
}

// src/store/config.ts
import { join as join17 } from "node:path";

// src/store/config-schema.ts
var text3 = string().regex(/\S/, "must not be blank");
var list = array(text3).default([]);
var count3 = int().nonnegative();
var positive = int().positive();
var price = number().nonnegative();
var seconds = number().positive().max(2e6);
var phase = object({
  agent: text3.optional(),
  // An agent's CLI knows a model by its bare name.
  model: text3.transform((model) => model.replace(/^[^/]+\//, "")).optional(),
  thinking: _enum(["off", "low", "medium", "high", "max"]).optional()
}).optional();
var pipeline = object({
  max_qa_rounds: positive.default(3),
  max_subtask_attempts: positive.default(3),
  max_parallel_subtasks: positive.default(3),
  max_phase_retries: count3.default(2),
  workspace: _enum(["git_worktree", "in_place"]).default("git_worktree"),
  auto_merge: boolean().default(false),
  validation_commands: list,
  max_validation_fix_attempts: count3.default(2),
  merge_strategy: _enum(["manual", "assisted"]).default("manual"),
  isolate_subtasks: boolean().default(true),
  project_memory: boolean().default(true),
  approvals: array(gateSchema).default([]),
  max_tokens: positive.optional(),
  max_duration_secs: seconds.optional(),
  max_cost_usd: number().positive().optional(),
  trace_outputs: boolean().default(true),
  trace_max_chars: count3.default(1e5),
  verify_timeout_secs: seconds.default(1800),
  prove: boolean().default(true)
});
var github = object({
  label: text3.default("vibe"),
  allowed_bots: list,
  ci_checks: list,
  max_ci_fixes: count3.default(2),
  required_check: boolean().default(false)
});
var security = object({
  sandbox: _enum(["auto", "required", "off"]).default("auto"),
  pass_env: list,
  writable_paths: list,
  protected_paths: list
});
var fleetAgent2 = object({
  command: array(string()).min(1, "must name a program"),
  env: list
});
var prices = object({
  input: price,
  output: price,
  cache_read: price.optional(),
  cache_write: price.optional()
});
var configSchema = object({
  default_agent: text3.default("claude"),
  base_branch: text3.optional(),
  fleet: record(string(), fleetAgent2).default({}),
  phases: object({ assess: phase, spec: phase, plan: phase, build: phase, qa: phase, fix: phase, merge: phase }).prefault({}),
  workspace: object({ setup: list, setup_env: list }).prefault({}),
  pipeline: pipeline.prefault({}),
  github: github.prefault({}),
  security: security.prefault({}),
  pricing: record(string(), prices).default({}),
  integrations: object({ github: object({ api_url: text3.optional(), token_env: text3.optional() }).prefault({}) }).prefault({})
});

// src/store/config-keys.ts
var useTheSandbox = 'Set security.sandbox = "required" to isolate the agents.';
var useTheAgentsSettings = "Set this in the agent's own settings, and remove it here.";
var replacements = /* @__PURE__ */ new Map([
  ["providers", "Agents are CLIs with keys of their own: set default_agent, or add a [fleet.<name>]."],
  ["default_provider", 'Set default_agent instead, such as "claude" or "codex".'],
  ["default_model", "Set model under [phases.<phase>] instead."],
  ["plugins", "Add the tool to the agent's own settings, as an MCP server."],
  ["workspace.container", useTheSandbox],
  ["integrations.gitlab", "Vibe works with GitHub only: use [integrations.github]."],
  ["security.blocked_commands", useTheAgentsSettings],
  ["security.allowed_commands", useTheAgentsSettings],
  ["security.allow_network", useTheAgentsSettings],
  ["security.extra_read_paths", useTheAgentsSettings],
  ["security.web_allowed_domains", useTheAgentsSettings],
  ["security.search_url", useTheAgentsSettings],
  ["security.command_timeout_secs", "Set pipeline.verify_timeout_secs instead."]
]);
function strayKeys(value, wrapped, path = []) {
  const schema = unwrap(wrapped);
  if (typeof value !== "object" || value === null || Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const innerPath = [...path, key];
    if (schema instanceof ZodRecord) return strayKeys(inner, schema.valueType, innerPath);
    if (!(schema instanceof ZodObject)) return [];
    if (Object.hasOwn(schema.shape, key)) return strayKeys(inner, schema.shape[key], innerPath);
    return [{ path: innerPath, message: explain(path, key, Object.keys(schema.shape)) }];
  });
}
function unwrap(schema) {
  const isWrapper = schema instanceof ZodOptional || schema instanceof ZodDefault || schema instanceof ZodPrefault;
  return isWrapper ? unwrap(schema.unwrap()) : schema;
}
function explain(table2, key, siblings) {
  const name = core_exports.toDotPath([...table2, key]);
  const replacement = replacements.get(name);
  if (replacement) return `${name} has no effect in Vibe Dispatch. ${replacement}`;
  const home = tableHolding(key);
  if (home) return `unknown key ${name}. It belongs ${home}.`;
  const nearest = nearestName(key, siblings);
  if (nearest) return `unknown key ${name}. Did you mean ${nearest}?`;
  return `unknown key ${name}. The keys here are ${siblings.join(", ")}.`;
}
function tableHolding(key) {
  for (const [name, wrapped] of Object.entries(configSchema.shape)) {
    const schema = unwrap(wrapped);
    if (schema instanceof ZodObject && Object.hasOwn(schema.shape, key)) return `under [${name}]`;
    if (schema instanceof ZodString && name === key) return "at the top, before any [table]";
  }
  return void 0;
}

// src/store/toml.ts
function parseToml(text4, fileName) {
  try {
    return parse(text4.replaceAll("\r\n", "\n"));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [reason] = error.message.split("\n");
    throw new UserError(
      `${fileName}, line ${error.line}, column ${error.column}: ${reason}`,
      `${error.codeblock.trimEnd()}
Correct the TOML syntax at the mark.`
    );
  }
}

// src/store/config.ts
var defaultConfig = configSchema.parse({});
function loadConfig(projectRoot) {
  const path = join17(projectRoot, ".vibe", "config.toml");
  return parseConfig(readText(path) ?? "", path);
}
function parseConfig(text4, fileName) {
  let table2 = parseToml(text4, fileName);
  const problems = [];
  const warnings = [];
  for (const { path, message } of strayKeys(table2, configSchema)) {
    (path[0] === "security" ? problems : warnings).push(message);
  }
  const inContainer = asksForContainer.safeParse(table2).data;
  if (inContainer) {
    warnings.push(`pipeline.workspace = "container" is read as "git_worktree". ${useTheSandbox}`);
    table2 = { ...inContainer, pipeline: { ...inContainer.pipeline, workspace: "git_worktree" } };
  }
  const parsed = configSchema.safeParse(table2, { error: expectation });
  for (const issue of parsed.error?.issues ?? []) {
    problems.push(`${core_exports.toDotPath(issue.path)} ${issue.message}.`);
  }
  const located = (message) => `${fileName}: ${message}`;
  if (!parsed.success || problems.length > 0) {
    throw new UserError([...problems, ...warnings].map(located).join("\n"));
  }
  return { config: parsed.data, warnings: warnings.map(located) };
}
var asksForContainer = looseObject({ pipeline: looseObject({ workspace: literal("container") }) });
var tomlTypes = {
  string: "a string in quotes",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: 'a list, such as ["a", "b"]',
  object: "a table",
  record: "a table"
};
function expectation(issue) {
  const found = issue.input === void 0 ? "but is missing" : `not ${JSON.stringify(issue.input)}`;
  switch (issue.code) {
    case "invalid_type":
      return `must be ${tomlTypes[issue.expected] ?? issue.expected}, ${found}`;
    case "invalid_value":
      return `must be one of ${issue.values.map((value) => JSON.stringify(value)).join(", ")}, ${found}`;
    case "too_small":
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}, ${found}`;
    case "too_big":
      return `must be at most ${issue.maximum}, ${found}`;
    default:
      return void 0;
  }
}

// src/run/host.ts
import { homedir as homedir2 } from "node:os";

// src/process/launch.ts
import { resolve as resolve6 } from "node:path";

// src/process/run-kept.ts
import { spawn as spawn2 } from "node:child_process";
import { once as once2 } from "node:events";
import { closeSync as closeSync3, mkdirSync as mkdirSync4, openSync as openSync3, readSync as readSync2, watch } from "node:fs";
import { resolve as resolve5 } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
var LIVENESS_MS = 250;
async function startKeeper(keeper, directory, command) {
  const { argv, env, writable, input, timeoutMs } = command;
  const job = {
    command: { argv, cwd: resolve5(command.cwd), env, writable, input, timeoutMs },
    directory,
    mark: newTreeMark()
  };
  mkdirSync4(directory, { recursive: true });
  const transcript = openSync3(keeperFiles(directory).transcript, "w");
  const child = spawn2(process.execPath, [resolve5(keeper)], {
    cwd: directory,
    env: {},
    detached: true,
    stdio: ["pipe", "ignore", transcript]
  });
  closeSync3(transcript);
  if (child.pid === void 0) throw (await once2(child, "error"))[0];
  recordKeeper(directory, child.pid, job.mark);
  child.stdin?.on("error", () => {
  }).end(JSON.stringify(job));
  child.unref();
}
async function follow(directory, { signal, onOutput }) {
  const lines = splitLines((batch) => {
    for (const line of batch) {
      if (line.startsWith(STDERR_PREFIX))
        onOutput?.(Buffer.from(`${line.slice(STDERR_PREFIX.length)}
`), "stderr");
      else onOutput?.(Buffer.from(`${line}
`), "stdout");
    }
  });
  const buffer2 = Buffer.allocUnsafe(2 ** 16);
  const transcript = openSync3(keeperFiles(directory).transcript, "r");
  let wake = () => {
  };
  const notify = () => wake();
  const watcher = watch(directory, notify).on("error", notify);
  const liveness = setInterval(notify, LIVENESS_MS);
  signal?.addEventListener("abort", notify);
  try {
    for (; ; ) {
      if (signal?.aborted) await stopKeeper(directory);
      const ended = keeperState(directory) !== "alive";
      const size = readSync2(transcript, buffer2);
      lines.write(buffer2.subarray(0, size));
      if (size > 0) await nextTurn();
      else if (ended) return lines.end();
      else await new Promise((resume) => wake = resume);
    }
  } finally {
    signal?.removeEventListener("abort", notify);
    clearInterval(liveness);
    watcher.close();
    closeSync3(transcript);
  }
}
async function runKept(keeper, directory, command) {
  const began = performance.now();
  if (keeperState(directory) === "absent") {
    if (command.signal?.aborted) return { code: null, timedOut: false, stopped: true, elapsedMs: 0 };
    await startKeeper(keeper, directory, command);
  }
  try {
    await follow(directory, command);
  } finally {
    await stopKeeper(directory);
  }
  const stopped = command.signal?.aborted ?? false;
  const elapsedMs = Math.round(performance.now() - began);
  return keeperExit(directory) ?? { code: null, timedOut: false, stopped, elapsedMs };
}

// src/process/launch.ts
function createLaunch({ keeper }) {
  return (command) => command.keepIn === void 0 ? runCommand(command, newTreeMark()) : runKept(keeper, resolve6(command.keepIn), command);
}

// src/store/task-store.ts
import { randomUUID as randomUUID3 } from "node:crypto";
import { existsSync as existsSync14, renameSync as renameSync2, rmSync as rmSync2 } from "node:fs";
import { join as join20, resolve as resolve7 } from "node:path";

// src/store/task-directory.ts
import { existsSync as existsSync12, mkdirSync as mkdirSync5, readdirSync as readdirSync2, renameSync } from "node:fs";
import { join as join18, sep as sep2 } from "node:path";

// src/store/task-markdown.ts
var markers = {
  pending: "[ ]",
  in_progress: "[~]",
  done: "[x]",
  failed: "[!]",
  skipped: "[-]"
};
function renderTask(task) {
  return page(
    `# ${inlineText(task.title) || "Task"}`,
    bullets([
      field("Status", task.status),
      field("Complexity", task.complexity),
      field("Source", describeSource(task.source)),
      field("Labels", task.labels.map(inlineText).join(", ")),
      field("Branch", task.branch && inlineCode(task.branch)),
      field("Created", task.created_at.slice(0, 10))
    ]),
    section("Description", blockText(task.description))
  );
}
function describeSource(source) {
  if (source.kind === "issue") return `issue ${inlineText(source.reference)}`;
  return source.kind === "derived" && `task ${inlineCode(source.parent)}`;
}
function renderSpec({ summary, requirements, context, body }) {
  return page(
    "# Specification",
    blockText(summary),
    section("Requirements", blocks(requirements.map(renderRequirement)) || "None."),
    section("Relevant files", bullets(context.relevant_files.map((file) => inlineCode(file)))),
    section("Findings", bullets(context.findings.map(inlineText))),
    section("Assumptions", bullets(context.assumptions.map(inlineText))),
    section("Notes", blockText(body))
  );
}
function renderRequirement({ id, description, kind, priority, acceptance }) {
  const importance = priority === 1 ? "essential" : `priority ${priority}`;
  return blocks([
    `### ${inlineText(id)} (${kind.replace("_", "-")}, ${importance})`,
    blockText(description),
    labelled("Accepted when", bullets(acceptance.map(inlineText)))
  ]);
}
function renderPlan(plan) {
  const subtasks = subtasksOf(plan);
  const done = subtasks.filter((subtask) => subtask.status === "done");
  const titles = new Map(subtasks.map((subtask) => [subtask.id, subtask.title]));
  let number2 = 0;
  return page(
    "# Implementation plan",
    `${done.length}/${subtasks.length} subtasks done.`,
    section("Approach", blockText(plan.approach)),
    ...plan.phases.flatMap((phase2, index) => [
      `## Phase ${index + 1}: ${inlineText(phase2.name)}`,
      phase2.parallel && phase2.subtasks.length > 1 && "These subtasks can run in parallel.",
      ...phase2.subtasks.map((subtask) => renderSubtask(subtask, ++number2, titles))
    ])
  );
}
function renderSubtask(subtask, number2, titles) {
  return blocks([
    `### ${markers[subtask.status]} ${number2}. ${inlineText(subtask.title)}`,
    bullets([
      field("Status", subtask.status.replace("_", " ")),
      field("Attempts", subtask.attempts > 0 && String(subtask.attempts)),
      field("Depends on", subtask.depends_on.map((id) => inlineText(titles.get(id) ?? id)).join("; ")),
      field("Files", subtask.files.map((file) => inlineCode(file)).join(", "))
    ]),
    blockText(subtask.description),
    labelled(
      "Verification",
      subtask.verification.length > 0 && codeBlock(subtask.verification.join("\n"), "sh")
    ),
    labelled("Notes", blockText(subtask.notes))
  ]);
}
function renderQaReport({ round, verdict, summary, issues }) {
  return page(
    `# QA report (round ${round})`,
    field("Verdict", pascalCase(verdict)),
    blockText(summary),
    section("Issues", blocks(issues.map(renderIssue)) || "None.")
  );
}
function renderIssue({ severity, title: title2, detail, requirement, file, line, suggested_fix }) {
  return blocks([
    `### [${pascalCase(severity)}] ${inlineText(title2)}`,
    bullets([
      field("Where", file && inlineCode(line ? `${file}:${line}` : file)),
      field("Requirement", requirement && inlineText(requirement))
    ]),
    blockText(detail),
    labelled("Suggested fix", suggested_fix && blockText(suggested_fix))
  ]);
}
function pascalCase(name) {
  return name.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
}
function page(...parts) {
  return `${blocks(parts)}
`;
}
function blocks(parts) {
  return parts.filter(Boolean).join("\n\n");
}
function bullets(items) {
  return items.flatMap((item) => item ? `- ${item}` : []).join("\n");
}
function section(title2, body) {
  return body && `## ${title2}

${body}`;
}
function labelled(label, body) {
  return body && `**${label}:**

${body}`;
}
function field(label, value) {
  return value && `**${label}:** ${value}`;
}

// src/store/task-directory.ts
var idKeys2 = ["id", "task_id", "run_id", "depends_on", "requirement", "schema"];
var TaskDirectory = class {
  id;
  number;
  name;
  path;
  projectRoot;
  /** The host's redaction. */
  clean;
  constructor(projectRoot, entry, clean) {
    this.id = entry.id;
    this.number = entry.number;
    this.name = entry.name;
    this.path = join18(projectRoot, ".vibe", "tasks", entry.name);
    this.projectRoot = projectRoot;
    this.clean = clean;
  }
  readTask() {
    const path = this.pathOf("task.json");
    const task = readJson(path, taskSchema);
    if (!task) throw new UserError(`${path} is missing.`, "Restore it from git, or add the task again.");
    return task;
  }
  updateTask(changes) {
    const task = taskSchema.parse({ ...this.readTask(), ...changes, updated_at: (/* @__PURE__ */ new Date()).toISOString() });
    writeTaskFiles(this.path, task, this.clean);
    return task;
  }
  readSpec() {
    return readJson(this.pathOf("spec.json"), specSchema);
  }
  writeSpec(spec) {
    this.writeRendered("spec", specSchema.parse(spec), renderSpec);
  }
  readPlan() {
    return readJson(this.pathOf("plan.json"), planSchema);
  }
  writePlan(plan) {
    this.writeRendered("plan", planSchema.parse(plan), renderPlan);
  }
  /** In order of round. */
  readQaReports() {
    return this.filesMatching(/^qa_report_\d+\.json$/).flatMap((name) => readJson(this.pathOf(name), qaReportSchema) ?? []).sort((a, b) => a.round - b.round);
  }
  writeQaReport(report) {
    this.writeRendered(`qa_report_${report.round}`, qaReportSchema.parse(report), renderQaReport);
  }
  /** Puts away the reports of the earlier run `runId`, so that a new run never acts on them. */
  archiveQaReports(runId) {
    const archive = this.pathOf(join18("reports", runId.slice(0, 8)));
    for (const name of this.filesMatching(/^qa_report_\d+\.(json|md)$/)) {
      explainingFaults("write", archive, () => {
        mkdirSync5(archive, { recursive: true });
        renameSync(this.pathOf(name), join18(archive, name));
      });
    }
  }
  readRun() {
    return readJson(this.pathOf("run.json"), runRecordSchema);
  }
  writeRun(run) {
    writeJson(this.pathOf("run.json"), this.cleaned(runRecordSchema.parse(run)));
  }
  read(file) {
    const text4 = this.readText(file.name);
    return text4 === void 0 ? void 0 : file.parse(text4, this.pathOf(file.name));
  }
  write(file, value) {
    writeJson(this.pathOf(file.name), this.cleaned(file.toJson(value)));
  }
  readText(relative) {
    return readText(this.pathOf(relative));
  }
  writeText(relative, text4) {
    writeAtomically(this.pathOf(relative), this.clean(text4));
  }
  /** `note` is plain text, which is escaped here. */
  appendProgress(note) {
    const path = this.pathOf("progress.md");
    if (!existsSync12(path)) writeAtomically(path, "# Progress notes\n\n");
    const time = (/* @__PURE__ */ new Date()).toISOString().slice(0, 19).replace("T", " ");
    appendText(path, `### ${time} UTC

${blockText(this.clean(note))}

`);
  }
  writeRendered(stem, document, render) {
    const cleaned = this.cleaned(document);
    writeAtomically(this.pathOf(`${stem}.md`), render(cleaned));
    writeJson(this.pathOf(`${stem}.json`), cleaned);
  }
  cleaned(document) {
    return mapStrings(document, this.clean, idKeys2);
  }
  filesMatching(pattern) {
    const names = explainingFaults("read", this.path, () => readdirSync2(this.path));
    return names.filter((name) => pattern.test(name));
  }
  pathOf(relative) {
    const path = join18(this.path, relative);
    if (!path.startsWith(this.path + sep2)) throw new Error(`${relative} is outside ${this.path}`);
    return path;
  }
};
function writeTaskFiles(directory, task, clean) {
  writeAtomically(join18(directory, "task.md"), renderTask(mapStrings(task, clean, idKeys2)));
  writeJson(join18(directory, "task.json"), task);
}

// src/store/task-index.ts
import { existsSync as existsSync13, readdirSync as readdirSync3 } from "node:fs";
import { join as join19 } from "node:path";
var indexSchema = openObject({
  /** Despite its name, the last number issued. */
  next_number: int().nonnegative(),
  tasks: record(string(), openObject({ dir: string(), number: int().nonnegative() }))
});
var TaskIndex = class {
  /** The tasks that are on disk, by number. */
  entries;
  root;
  path;
  content;
  constructor(root) {
    this.root = root;
    this.path = join19(root, "index.json");
    const text4 = readText(this.path) ?? '{"next_number": 0, "tasks": {}}';
    this.content = parseJson(text4, indexSchema, `corrupt task index ${this.path}`);
    const indexed = /* @__PURE__ */ new Map();
    for (const [id, { dir, number: number2 }] of Object.entries(this.content.tasks)) {
      indexed.set(dir, { id, number: number2, name: dir });
      this.reserve(number2);
    }
    const names = existsSync13(root) ? explainingFaults("read", root, () => readdirSync3(root)) : [];
    this.entries = names.filter((name) => indexed.has(name) || numberIn(name) !== void 0).filter((name) => existsSync13(join19(root, name, "task.json"))).sort().map((name) => indexed.get(name) ?? this.adoptEvenIfDamaged(name)).sort((a, b) => a.number - b.number);
  }
  get nextNumber() {
    return this.content.next_number + 1;
  }
  /** A name stays taken while its directory is away, as it is on another branch. */
  isTaken(name) {
    return existsSync13(join19(this.root, name)) || Object.values(this.content.tasks).some(({ dir }) => dir === name);
  }
  add({ id, number: number2, name }) {
    this.content.tasks[id] = { ...this.content.tasks[id], dir: name, number: number2 };
    this.reserve(number2);
  }
  /** Records the task that the directory holds now, in place of any that it held before. */
  adopt(name) {
    const number2 = numberIn(name);
    const task = number2 === void 0 ? void 0 : readJson(join19(this.root, name, "task.json"), taskSchema);
    if (number2 === void 0 || !task) {
      throw new UserError(
        `${join19(this.root, name)} is not a task directory.`,
        "A task directory has a name such as 003-add-login, and holds a task.json."
      );
    }
    if (this.content.tasks[task.id]?.dir !== name) this.forget(name);
    const entry = { id: task.id, number: number2, name };
    this.add(entry);
    return entry;
  }
  forget(name) {
    for (const [id, { dir }] of Object.entries(this.content.tasks)) {
      if (dir === name) delete this.content.tasks[id];
    }
  }
  save() {
    writeJson(this.path, this.content);
  }
  /** One damaged task must not hide the others. Its name stands in for its id, and reading it fails. */
  adoptEvenIfDamaged(name) {
    try {
      return this.adopt(name);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const number2 = numberIn(name) ?? 0;
      this.reserve(number2);
      return { id: name, number: number2, name };
    }
  }
  reserve(number2) {
    this.content.next_number = Math.max(this.content.next_number, number2);
  }
};
function numberIn(name) {
  const digits = /^(\d{1,15})-[^/]+$/.exec(name)?.[1];
  return digits === void 0 ? void 0 : Number(digits);
}

// src/store/task-store.ts
var TaskStore = class {
  /** `.vibe/tasks`. */
  root;
  projectRoot;
  clean;
  constructor(projectRoot, clean = (text4) => text4) {
    this.projectRoot = resolve7(projectRoot);
    this.root = join20(this.projectRoot, ".vibe", "tasks");
    this.clean = clean;
  }
  create({ number: givenNumber, isPlan, ...request }) {
    const now = (/* @__PURE__ */ new Date()).toISOString();
    const id = randomUUID3();
    const task = taskSchema.parse({ ...request, id, status: "backlog", created_at: now, updated_at: now });
    return this.withIndex((index) => {
      const number2 = givenNumber ?? issueNumberOf(task.source) ?? index.nextNumber;
      const plainName = `${String(number2).padStart(3, "0")}-${slugOf(task.title)}`;
      const name = isPlan || index.isTaken(plainName) ? `${plainName}-${id.slice(0, 8)}` : plainName;
      const directory = this.open({ id, number: number2, name });
      const draft = temporaryPath(directory.path);
      try {
        writeTaskFiles(draft, task, this.clean);
        explainingFaults("write", directory.path, () => renameSync2(draft, directory.path));
        index.add(directory);
        index.save();
      } catch (error) {
        removeTree(draft);
        removeTree(directory.path);
        throw error;
      }
      return directory;
    });
  }
  /** In order of number. */
  list() {
    return new TaskIndex(this.root).entries.map((entry) => this.open(entry));
  }
  /** `reference` is a number, a directory's name, or the start of an id. */
  find(reference) {
    const matches = matching(this.list(), reference);
    const [first] = matches;
    if (!first) throw new UserError(`No task matches "${reference}".`, "See them with: vibe task list --all");
    if (matches.length === 1) return first;
    throw new UserError(
      `"${reference}" is ambiguous: it matches ${matches.map((task) => task.name).join(", ")}.`,
      "Give the directory's whole name."
    );
  }
  /** Indexes a task directory that was just put into the store. */
  adopt(name) {
    return this.withIndex((index) => {
      const entry = index.adopt(name);
      index.save();
      return this.open(entry);
    });
  }
  /** Removes the task's directory and its traces. Its number is not used again. */
  remove(task) {
    this.withIndex((index) => {
      index.forget(task.name);
      index.save();
      removeTree(task.path);
      removeTree(join20(this.projectRoot, ".vibe", "tool-output", task.name));
    });
  }
  open(entry) {
    return new TaskDirectory(this.projectRoot, entry, this.clean);
  }
  withIndex(change) {
    const lock = waitForLock(join20(this.root, ".index.lock"));
    try {
      return change(new TaskIndex(this.root));
    } finally {
      lock.release();
    }
  }
};
function matching(tasks, reference) {
  if (/^\d{1,6}$/.test(reference)) {
    const numbered = tasks.filter((task) => task.number === Number(reference));
    const newest = numbered.length > 1 ? newestOfIssue(numbered) : void 0;
    return newest ? [newest] : numbered;
  }
  const named = tasks.filter((task) => task.name === reference);
  if (named.length > 0 || reference === "") return named;
  return tasks.filter((task) => task.id.startsWith(reference.toLowerCase()));
}
function newestOfIssue(directories) {
  return directories.map((directory) => ({ directory, task: directory.readTask() })).filter(({ directory, task }) => issueNumberOf(task.source) === directory.number).sort((a, b) => Date.parse(a.task.created_at) - Date.parse(b.task.created_at)).at(-1)?.directory;
}
function issueNumberOf(source) {
  const digits = source.kind === "issue" ? /(?:^|#)(\d+)$/.exec(source.reference)?.[1] : void 0;
  return digits === void 0 ? void 0 : Number(digits);
}
function removeTree(path) {
  if (!existsSync14(path)) return;
  explainingFaults("remove", path, () => {
    const discarded = temporaryPath(path);
    renameSync2(path, discarded);
    rmSync2(discarded, { recursive: true });
  });
}

// src/run/host.ts
async function openHost(directory, options) {
  const { env, signal, warn, onEvent, redact = createRedactor(env).redact } = options;
  const project = await Repository.open(directory, options);
  const loaded = options.config ? { config: options.config, warnings: [] } : loadConfig(project.root);
  for (const warning of loaded.warnings) warn(warning);
  const config = options.adjust?.(loaded.config) ?? loaded.config;
  const withoutHostPaths = hostPathRemover(project.root, env);
  const store = new TaskStore(project.root, (text4) => withoutHostPaths(redact(text4)));
  return { project, store, config, env, signal, warn, onEvent, redact, launch: createLaunch(options) };
}
function hostPathRemover(root, env) {
  const literal2 = (path) => path.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const home = literal2(vibecraftedHome(env));
  const places = [
    [String.raw`${home}/worktrees(?:/[^/\n]+){3}/[\w.-]*\w`, "."],
    [home, "~/.vibecrafted"],
    [literal2(root), "."],
    [literal2(env.HOME || homedir2()), "~"]
  ];
  const patterns = places.filter(([pattern]) => pattern !== "/").map(
    ([pattern, replacement]) => [new RegExp(String.raw`(?<![\w.~-])${pattern}(?![\w-])`, "g"), replacement]
  );
  return (text4) => text4.includes("/") ? patterns.reduce((rest, [from, to]) => rest.replace(from, to), text4) : text4;
}

export {
  controlDirectory,
  placesOf,
  repositoryOf,
  verifyFile,
  isRed,
  recordFinalCheck,
  summariseFinalCheck,
  renderFinalCheck,
  renderEvidence,
  verdictSchema,
  isVerified,
  notRun,
  batonOf,
  noteOn,
  renderFailure,
  cutsFile,
  progressLine,
  GitError,
  runGit,
  fields,
  Repository,
  isLink,
  waitForLock,
  isLocked,
  Pause,
  BrokenEnvironment,
  attachCheckout,
  createCheckout,
  baseBranches,
  stationVariables,
  runSetup,
  stopKeeper,
  pinnedPackage,
  isAgentInstalled,
  assertAgentReady,
  runWorker,
  checkoutRecordSchema,
  newAttemptDirectory,
  attemptsOf,
  loadAttempt,
  Refusal,
  receiptsPath,
  readReceipts,
  queuedReceipt,
  PlanLedger,
  mergeCommits,
  reportData,
  reviewSchema,
  combinedReview,
  buildTree,
  stageFolder,
  restoreFolder,
  codeTree,
  changedPaths,
  settle,
  RejectedKey,
  schedule,
  nameOf,
  readNotes,
  updateNotes,
  checkoutPath,
  planCopy,
  viewOf,
  branchNameOf,
  TaskBranch,
  verifyCommit,
  tokensOf,
  newRecord,
  supervise,
  exitCodeOf,
  summaryOf,
  defaultConfig,
  renderSpec,
  renderPlan,
  renderQaReport,
  openHost,
  interruption
};
