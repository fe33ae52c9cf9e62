import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  blockText,
  codeBlock,
  inlineCode,
  inlineText
} from "./vibe-shared-text-markdown.mjs";
import {
  slugOf
} from "./vibe-shared-text-slug.mjs";
import {
  appendText,
  defaultBranchPrefix,
  explainingFaults,
  iso_exports,
  openObject,
  ownFile,
  parseJson,
  readJson,
  readText,
  temporaryPath,
  writeAtomically,
  writeJson
} from "./vibe-shared-config-branch-prefix.mjs";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  gateSchema,
  int,
  literal,
  object,
  phaseSchema,
  record,
  string,
  union,
  unknown
} from "./vibe-shared-cli-terminal.mjs";
import {
  UserError,
  codeOf
} from "./vibe-shared-errors.mjs";

// src/task/documents/schemas.ts
var complexitySchema = _enum(["trivial", "simple", "standard", "complex"]);
var taskStatusSchema = _enum([
  "backlog",
  "planning",
  "building",
  "review",
  "ready",
  "done",
  "failed",
  "cancelled"
]);
var runStatusSchema = _enum(["running", "paused", "finished", "failed", "cancelled"]);
var subtaskStatusSchema = _enum(["pending", "in_progress", "done", "failed", "skipped"]);
var severitySchema = _enum(["low", "medium", "high", "critical"]);
var qaVerdictSchema = _enum(["approved", "changes_requested", "inconclusive"]);
var timeSchema = iso_exports.datetime({ offset: true });
var id = string().regex(/^\w[\w-]*$/, "Expected an id such as a UUID");
var count = int().nonnegative();
var strings = array(string()).default([]);
var nullableText = string().nullable().default(null);
var sourceSchema = discriminatedUnion("kind", [
  openObject({ kind: literal("manual") }),
  openObject({
    kind: literal("issue"),
    provider: string(),
    reference: union([string(), int().transform(String)])
  }),
  openObject({ kind: literal("derived"), parent: string() })
]);
var taskSchema = openObject({
  id,
  title: string(),
  description: string(),
  status: taskStatusSchema,
  complexity: complexitySchema.nullable().default(null),
  labels: strings,
  source: sourceSchema.default({ kind: "manual" }),
  created_at: timeSchema,
  updated_at: timeSchema,
  branch: string().nullable().transform((branch) => branch ?? void 0).optional()
});
var requirementSchema = openObject({
  id: string(),
  description: string(),
  kind: _enum(["functional", "non_functional", "constraint"]).default("functional"),
  priority: count.max(255).default(1),
  acceptance: strings
});
var specSchema = openObject({
  task_id: id,
  summary: string(),
  requirements: array(requirementSchema).default([]),
  context: openObject({ relevant_files: strings, findings: strings, assumptions: strings }).prefault({}),
  body: string().default("")
});
var subtaskSchema = openObject({
  id: string(),
  title: string(),
  description: string(),
  files: strings,
  depends_on: strings,
  verification: strings,
  status: subtaskStatusSchema.default("pending"),
  attempts: count.default(0),
  notes: string().default("")
});
var planPhaseSchema = openObject({
  name: string(),
  parallel: boolean().default(false),
  subtasks: array(subtaskSchema).default([])
});
var planSchema = openObject({
  task_id: id,
  approach: string().default(""),
  phases: array(planPhaseSchema).default([])
});
var qaIssueSchema = openObject({
  severity: severitySchema,
  title: string(),
  detail: string(),
  requirement: nullableText,
  file: nullableText,
  line: count.nullable().default(null),
  suggested_fix: nullableText
});
var qaReportSchema = openObject({
  task_id: id,
  round: int().positive(),
  verdict: qaVerdictSchema,
  summary: string().default(""),
  issues: array(qaIssueSchema).default([])
});
var usageSchema = openObject({
  input_tokens: count,
  output_tokens: count,
  cache_read_tokens: count.default(0),
  cache_write_tokens: count.default(0)
});
var noUsage = Object.freeze({
  input_tokens: 0,
  output_tokens: 0,
  cache_read_tokens: 0,
  cache_write_tokens: 0
});
var profileSchema = openObject({
  phases: array(phaseSchema),
  research: boolean(),
  critique: boolean(),
  full_spec: boolean().default(true)
});
var validationSchema = openObject({
  integration: boolean().default(false),
  workspace_root: string().default(""),
  command: string(),
  finished_at: timeSchema,
  passed: boolean(),
  output: string(),
  metadata: unknown().default(null)
});
var approvalSchema = openObject({
  gate: gateSchema,
  approved: boolean(),
  comment: string().default(""),
  at: timeSchema
});
var runRecordSchema = openObject({
  run_id: id,
  task_id: id,
  current_phase: phaseSchema,
  completed_phases: array(phaseSchema).default([]),
  qa_round: count.default(0),
  profile: profileSchema.nullable().default(null),
  started_at: timeSchema,
  updated_at: timeSchema,
  status: runStatusSchema,
  validations: array(validationSchema).default([]),
  validation_fix_attempts: count.default(0),
  pending_validation_fix: count.nullable().default(null),
  usage: usageSchema.default(noUsage),
  active_ms: count.default(0),
  pending_approval: gateSchema.nullable().default(null),
  approved_gates: array(gateSchema).default([]),
  rejection: approvalSchema.nullable().default(null),
  approvals: array(approvalSchema).default([]),
  pending_human_fix: boolean().default(false),
  last_error: nullableText
});
function addUsage(a, b) {
  return {
    ...a,
    input_tokens: a.input_tokens + b.input_tokens,
    output_tokens: a.output_tokens + b.output_tokens,
    cache_read_tokens: a.cache_read_tokens + b.cache_read_tokens,
    cache_write_tokens: a.cache_write_tokens + b.cache_write_tokens
  };
}
function subtasksOf(plan) {
  return plan.phases.flatMap((phase) => phase.subtasks);
}

// src/task/store.ts
import { existsSync as existsSync4, renameSync as renameSync2, rmSync as rmSync2 } from "node:fs";
import { join as join3, resolve } from "node:path";

// src/files/lock.ts
import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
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
  if (!existsSync(path)) return false;
  const descriptor = explainingFaults("read", path, () => openSync(path, "r"));
  const probe = acquire(path, descriptor, sharedIfFree);
  probe?.release();
  return !probe;
}
function openForLocking(path) {
  return explainingFaults("write", path, () => {
    mkdirSync(dirname(path), { recursive: true });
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

// src/task/directory.ts
import { existsSync as existsSync2, mkdirSync as mkdirSync2, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname as dirname2, join, posix, sep } from "node:path";

// src/text/map-strings.ts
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

// src/task/documents/markdown.ts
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
function renderRequirement({ id: id2, description, kind, priority, acceptance }) {
  const importance = priority === 1 ? "essential" : `priority ${priority}`;
  return blocks([
    `### ${inlineText(id2)} (${kind.replace("_", "-")}, ${importance})`,
    blockText(description),
    labelled("Accepted when", bullets(acceptance.map(inlineText)))
  ]);
}
function renderPlan(plan) {
  const subtasks = subtasksOf(plan);
  const done = subtasks.filter((subtask) => subtask.status === "done");
  const titles = new Map(subtasks.map((subtask) => [subtask.id, subtask.title]));
  let number = 0;
  return page(
    "# Implementation plan",
    `${done.length}/${subtasks.length} subtasks done.`,
    section("Approach", blockText(plan.approach)),
    ...plan.phases.flatMap((phase, index) => [
      `## Phase ${index + 1}: ${inlineText(phase.name)}`,
      phase.parallel && phase.subtasks.length > 1 && "These subtasks can run in parallel.",
      ...phase.subtasks.map((subtask) => renderSubtask(subtask, ++number, titles))
    ])
  );
}
function renderSubtask(subtask, number, titles) {
  return blocks([
    `### ${markers[subtask.status]} ${number}. ${inlineText(subtask.title)}`,
    bullets([
      field("Status", subtask.status.replace("_", " ")),
      field("Attempts", subtask.attempts > 0 && String(subtask.attempts)),
      field("Depends on", subtask.depends_on.map((id2) => inlineText(titles.get(id2) ?? id2)).join("; ")),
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
function renderIssue({ severity, title, detail, requirement, file, line, suggested_fix }) {
  return blocks([
    `### [${pascalCase(severity)}] ${inlineText(title)}`,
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
function section(title, body) {
  return body && `## ${title}

${body}`;
}
function labelled(label, body) {
  return body && `**${label}:**

${body}`;
}
function field(label, value) {
  return value && `**${label}:** ${value}`;
}

// src/task/directory.ts
function numberIn(name) {
  const digits = /^(\d{1,15})-[^/]+$/.exec(name)?.[1];
  return digits === void 0 ? void 0 : Number(digits);
}
var idKeys = ["id", "task_id", "run_id", "depends_on", "requirement", "schema"];
var TaskDirectory = class {
  number;
  name;
  path;
  projectRoot;
  /** The host's redaction. */
  clean;
  /** For a command that is read back and run. It changes only one that holds the value of a secret. */
  cleanCommand;
  /** For a task that has no branch yet. */
  branchPrefix;
  entry;
  constructor(projectRoot, entry, clean, cleanCommand, branchPrefix) {
    this.branchPrefix = branchPrefix;
    this.entry = entry;
    this.number = entry.number;
    this.name = entry.name;
    this.path = `${projectRoot}/.vibe/tasks/${entry.name}`;
    this.projectRoot = projectRoot;
    this.clean = clean;
    this.cleanCommand = cleanCommand;
  }
  get id() {
    return this.entry.id;
  }
  /** What to call it in a command: its number, unless another task has that too. */
  get reference() {
    const isShared = readdirSync(dirname2(this.path)).some(
      (name) => name !== this.name && numberIn(name) === this.number
    );
    return isShared ? this.name : String(this.number);
  }
  readTask() {
    const path = `${this.path}/task.json`;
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
    const stored = mapStrings(planSchema.parse(plan), this.clean, [...idKeys, "verification"]);
    for (const subtask of subtasksOf(stored))
      subtask.verification = subtask.verification.map(this.cleanCommand);
    writeAtomically(this.pathOf("plan.md"), renderPlan(this.cleaned(stored)));
    writeJson(this.pathOf("plan.json"), stored);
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
    const archive = this.pathOf(join("reports", runId.slice(0, 8)));
    for (const name of this.filesMatching(/^qa_report_\d+\.(json|md)$/)) {
      explainingFaults("write", archive, () => {
        mkdirSync2(archive, { recursive: true });
        renameSync(this.pathOf(name), join(archive, name));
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
    const text = this.readText(file.name);
    return text === void 0 ? void 0 : file.parse(text, this.pathOf(file.name));
  }
  write(file, value) {
    writeJson(this.pathOf(file.name), this.cleaned(file.toJson(value)));
  }
  readText(relative) {
    return readText(this.pathOf(relative));
  }
  writeText(relative, text) {
    writeAtomically(this.pathOf(relative), this.clean(text));
  }
  remove(...relative) {
    for (const name of relative) rmSync(this.pathOf(name), { force: true });
  }
  /** `note` is plain text, which is escaped here. */
  appendProgress(note) {
    const path = this.pathOf("progress.md");
    if (!existsSync2(path)) writeAtomically(path, "# Progress notes\n\n");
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
    return mapStrings(document, this.clean, idKeys);
  }
  filesMatching(pattern) {
    const names = explainingFaults("read", this.path, () => readdirSync(this.path));
    return names.filter((name) => pattern.test(name));
  }
  pathOf(relative) {
    const path = join(this.path, relative);
    if (!path.startsWith(this.path + sep)) throw new Error(`${relative} is outside ${this.path}`);
    return path;
  }
};
function writeTaskFiles(directory, task, clean) {
  writeAtomically(join(directory, "task.md"), renderTask(mapStrings(task, clean, idKeys)));
  writeJson(join(directory, "task.json"), task);
}
function folderOf(taskName) {
  return posix.join(".vibe", "tasks", taskName);
}

// src/task/records/status-file.ts
var statusFile = ownFile("status.json", "status", {
  /** The name of its kind of run. */
  kind: string(),
  /** Why the last run stopped, as the name of a state. */
  stop_reason: string().nullable().default(null),
  /** While an outage has the run paused. */
  outage: object({
    /** How many there have been since a phase or a subtask was last finished. */
    count: int(),
    /** When the run may go on unasked. */
    resume_at: iso_exports.datetime().nullable()
  }).optional()
});
var planCopy = "plan.dispatch.toml";
function kindNameOf(task) {
  return task.read(statusFile)?.kind ?? (task.readText(planCopy) === void 0 ? "issue" : "plan");
}
function recordStopReason(task, stop_reason, outage) {
  const stored = task.read(statusFile);
  if (stop_reason !== (stored?.stop_reason ?? null) || outage)
    task.write(statusFile, { ...stored, kind: kindNameOf(task), stop_reason, outage });
}

// src/task/task-index.ts
import { existsSync as existsSync3, readdirSync as readdirSync2 } from "node:fs";
import { join as join2 } from "node:path";
var indexSchema = openObject({
  /** Despite its name, the last number issued. */
  next_number: int().nonnegative(),
  tasks: record(string(), openObject({ dir: string(), number: int().nonnegative() }))
});
var deleteIt = "Delete it, and Vibe lists the tasks from their directories again.";
var identitySchema = object({ id: taskSchema.shape.id });
var TaskIndex = class {
  /** The tasks that are on disk, by number. */
  entries;
  strays;
  root;
  path;
  content;
  constructor(root) {
    this.root = root;
    this.path = join2(root, "index.json");
    const text = readText(this.path) ?? '{"next_number": 0, "tasks": {}}';
    this.content = parseJson(text, indexSchema, `corrupt task index ${this.path}`, deleteIt);
    const indexed = /* @__PURE__ */ new Map();
    for (const [id2, { dir, number }] of Object.entries(this.content.tasks)) {
      indexed.set(dir, { id: id2, number, name: dir });
      this.reserve(number);
    }
    const names = existsSync3(root) ? explainingFaults("read", root, () => readdirSync2(root)) : [];
    this.entries = names.filter((name) => indexed.has(name) || numberIn(name) !== void 0).filter((name) => existsSync3(`${root}/${name}/task.json`)).sort().map((name) => this.entryAt(name, indexed.get(name))).sort((a, b) => a.number - b.number);
    this.strays = this.entries.filter(({ name }) => !indexed.has(name));
  }
  /** Records every task that came by git. */
  adoptStrays() {
    for (const entry of this.strays) if (entry.id !== entry.name) this.add(entry);
  }
  get nextNumber() {
    return this.content.next_number + 1;
  }
  /** A name stays taken while its directory is away, as it is on another branch. */
  isTaken(name) {
    return existsSync3(join2(this.root, name)) || Object.values(this.content.tasks).some(({ dir }) => dir === name);
  }
  add({ id: id2, number, name }) {
    this.content.tasks[id2] = { ...this.content.tasks[id2], dir: name, number };
    this.reserve(number);
  }
  /** Records the task that the directory holds now, in place of any that it held before. */
  adopt(name) {
    const entry = this.entryOf(name);
    if (this.content.tasks[entry.id]?.dir !== name) this.forget(name);
    this.add(entry);
    return entry;
  }
  forget(name) {
    for (const [id2, { dir }] of Object.entries(this.content.tasks)) {
      if (dir === name) delete this.content.tasks[id2];
    }
  }
  save() {
    writeJson(this.path, this.content);
  }
  entryOf(name) {
    const number = numberIn(name);
    const task = number === void 0 ? void 0 : readJson(join2(this.root, name, "task.json"), identitySchema);
    if (number === void 0 || !task) {
      throw new UserError(
        `${join2(this.root, name)} is not a task directory.`,
        "A task directory has a name such as 003-add-login, and holds a task.json."
      );
    }
    return { id: task.id, number, name };
  }
  /** Git may have put another task under a known name, so the id is `task.json`'s. It is read when asked for. */
  entryAt(name, indexed) {
    const number = indexed?.number ?? numberIn(name) ?? 0;
    const readId = () => this.idIfReadable(name) ?? indexed?.id ?? name;
    let id2;
    this.reserve(number);
    return {
      number,
      name,
      get id() {
        id2 ??= readId();
        return id2;
      }
    };
  }
  /** One damaged task must not hide the others. */
  idIfReadable(name) {
    try {
      return this.entryOf(name).id;
    } catch (error) {
      if (error instanceof UserError) return void 0;
      throw error;
    }
  }
  reserve(number) {
    this.content.next_number = Math.max(this.content.next_number, number);
  }
};

// src/task/store.ts
var TaskStore = class {
  constructor(projectRoot, clean = (text) => text, cleanCommand = clean, branchPrefix = defaultBranchPrefix) {
    this.branchPrefix = branchPrefix;
    this.projectRoot = resolve(projectRoot);
    this.root = join3(this.projectRoot, ".vibe", "tasks");
    this.clean = clean;
    this.cleanCommand = cleanCommand;
  }
  branchPrefix;
  /** `.vibe/tasks`. */
  root;
  projectRoot;
  clean;
  cleanCommand;
  create({ number: givenNumber, kind, ...request }) {
    const now = (/* @__PURE__ */ new Date()).toISOString();
    const id2 = crypto.randomUUID();
    const task = taskSchema.parse({ ...request, id: id2, status: "backlog", created_at: now, updated_at: now });
    return this.withIndex((index) => {
      const number = givenNumber ?? issueNumberOf(task.source) ?? index.nextNumber;
      const plainName = `${String(number).padStart(3, "0")}-${slugOf(task.title)}`;
      const name = kind || index.isTaken(plainName) ? `${plainName}-${id2.slice(0, 8)}` : plainName;
      const directory = this.open({ id: id2, number, name });
      const draft = temporaryPath(directory.path);
      try {
        writeTaskFiles(draft, task, this.clean);
        if (kind) writeJson(join3(draft, statusFile.name), statusFile.toJson({ kind, stop_reason: null }));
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
      removeTree(join3(this.projectRoot, ".vibe", "tool-output", task.name));
    });
  }
  open(entry) {
    return new TaskDirectory(this.projectRoot, entry, this.clean, this.cleanCommand, this.branchPrefix);
  }
  withIndex(change) {
    const lock = waitForLock(join3(this.root, ".index.lock"));
    try {
      const index = new TaskIndex(this.root);
      index.adoptStrays();
      return change(index);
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
  try {
    return directories.map((directory) => ({ directory, task: directory.readTask() })).filter(({ directory, task }) => issueNumberOf(task.source) === directory.number).sort((a, b) => Date.parse(a.task.created_at) - Date.parse(b.task.created_at)).at(-1)?.directory;
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}
function issueNumberOf(source) {
  const digits = source.kind === "issue" ? /(?:^|#)(\d+)$/.exec(source.reference)?.[1] : void 0;
  return digits === void 0 ? void 0 : Number(digits);
}
function removeTree(path) {
  if (!existsSync4(path)) return;
  explainingFaults("remove", path, () => {
    const discarded = temporaryPath(path);
    renameSync2(path, discarded);
    rmSync2(discarded, { recursive: true });
  });
}

// src/task/run-lock.ts
import { unlinkSync } from "node:fs";
import { join as join4 } from "node:path";
var maxTriesPastReaders = 100;
function holdRunLock(task) {
  const ownerPath = join4(task.path, "run.owner");
  const lock = lockPastReaders(join4(task.path, "run.lock"));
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
function isRunning(task) {
  return isLocked(join4(task.path, "run.lock"));
}
function requestCancel(task) {
  if (!isRunning(task)) throw new UserError(`Task ${task.name} is not running: there is nothing to cancel.`);
  writeAtomically(join4(task.path, "cancel.request"), "cancel\n");
}
function takeCancelRequest(task) {
  try {
    unlinkSync(join4(task.path, "cancel.request"));
    return true;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return false;
    throw error;
  }
}

export {
  complexitySchema,
  taskStatusSchema,
  subtaskStatusSchema,
  qaVerdictSchema,
  timeSchema,
  specSchema,
  planSchema,
  qaReportSchema,
  usageSchema,
  noUsage,
  runRecordSchema,
  addUsage,
  subtasksOf,
  tryLock,
  waitForLock,
  isLocked,
  statusFile,
  planCopy,
  kindNameOf,
  recordStopReason,
  mapStrings,
  renderSpec,
  renderPlan,
  renderQaReport,
  folderOf,
  TaskStore,
  holdRunLock,
  isRunning,
  requestCancel,
  takeCancelRequest
};
