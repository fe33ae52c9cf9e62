import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ReadOnlyTask,
  isRunning,
  phaseOfSynced,
  statusDuring,
  waitForLock
} from "./vibe-shared-files-lock.mjs";
import {
  planSchema,
  qaReportSchema,
  runRecordSchema,
  specSchema,
  statusFile,
  subtasksOf,
  taskSchema
} from "./vibe-shared-task-documents-schemas.mjs";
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
  defaultBranchPrefix
} from "./vibe-shared-config-branch-prefix.mjs";
import {
  appendText,
  explainingFaults,
  openObject,
  ownFile,
  parseJson,
  readJson,
  readText,
  temporaryPath,
  writeAtomically,
  writeJson
} from "./vibe-shared-files-files.mjs";
import {
  _enum,
  array,
  boolean,
  int,
  number,
  object,
  record,
  string
} from "./vibe-shared-config-phases.mjs";
import {
  UserError,
  isUserError
} from "./vibe-shared-errors.mjs";

// src/task/store.ts
import { existsSync as existsSync3, renameSync as renameSync2, rmSync as rmSync2 } from "node:fs";
import { join as join4, resolve as resolve2 } from "node:path";

// src/task/directory.ts
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join, posix, sep } from "node:path";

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
    ...plan.phases.flatMap((phase, index) => [
      `## Phase ${index + 1}: ${inlineText(phase.name)}`,
      phase.parallel && phase.subtasks.length > 1 && "These subtasks can run in parallel.",
      ...phase.subtasks.map((subtask) => renderSubtask(subtask, ++number2, titles))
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
    this.path = entry.path ?? `${projectRoot}/.vibe/tasks/${entry.name}`;
    this.projectRoot = projectRoot;
    this.clean = clean;
    this.cleanCommand = cleanCommand;
  }
  get id() {
    return this.entry.id;
  }
  /** Only for a task that `vibe sync` has fetched, which is read-only. */
  get synced() {
    return void 0;
  }
  /** What to call it in a command: its number, unless another task has that too. */
  get reference() {
    const isShared = readdirSync(dirname(this.path)).some(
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
        mkdirSync(archive, { recursive: true });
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
    if (!existsSync(path)) writeAtomically(path, "# Progress notes\n\n");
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

// src/task/synced/synced-task.ts
var unchanged = (text) => text;
var SyncedTask = class extends TaskDirectory {
  constructor(projectRoot, last, seen, name, sharesNumber) {
    const { id, number: number2 } = seen.ref.task;
    super(projectRoot, { id, number: number2, name, path: last.pathOfTask(id) }, unchanged, unchanged, "");
    this.last = last;
    this.sharesNumber = sharesNumber;
    this.seen = seen;
  }
  last;
  sharesNumber;
  seen;
  get reference() {
    return this.sharesNumber ? this.name : String(this.number);
  }
  get synced() {
    const latest = this.last.read();
    const ref = latest?.tasks.get(this.id);
    if (latest && ref) this.seen = { index: latest.index, ref };
    const { remote, at, repository_url } = this.seen.index;
    const { pushed_at, running, lease, stage, issue, pull_request, change } = this.seen.ref.task;
    return {
      ...{ remote, ref: this.seen.ref.ref, at, pushed_at },
      running: running && ref !== void 0,
      lease_expires_at: lease?.expires_at ?? null,
      ...{ stage, issue, pull_request, repository_url, change }
    };
  }
  /** Nothing pushes a task's files anew when a run begins, or its pull request is closed or merged. */
  readTask() {
    const task = super.readTask();
    const { stage, running } = this.synced;
    if (running) return { ...task, status: statusDuring[phaseOfSynced(this)] };
    if (stage === "open" || stage === "proposed" || task.status === "done") return task;
    return { ...task, status: stage === "ended" && task.status === "ready" ? "done" : "cancelled" };
  }
};

// src/task/synced/combine.ts
function lastChangeOf(task, run) {
  return run && Date.parse(run.updated_at) > Date.parse(task.updated_at) ? run.updated_at : task.updated_at;
}
function combineTasks(local, last, projectRoot) {
  const { index, tasks } = last.read() ?? {};
  if (!index || !tasks) return { shown: [...local], imports: [] };
  const numbered = /* @__PURE__ */ new Map();
  for (const task of local) numbered.set(task.number, [...numbered.get(task.number) ?? [], task]);
  const outdated = /* @__PURE__ */ new Set();
  const imports = /* @__PURE__ */ new Set();
  const kept = [...tasks.values()].filter(({ task: entry }) => {
    const peers = numbered.get(entry.number) ?? [];
    const copy = peers.find(({ id }) => id === entry.id);
    if (copy && isAhead(copy, entry)) return false;
    if (copy) outdated.add(copy);
    for (const peer of peers) if (peer !== copy && isIdleImport(peer, entry)) imports.add(peer);
    return true;
  });
  const own = local.filter((task) => !outdated.has(task) && !imports.has(task));
  const counts = /* @__PURE__ */ new Map();
  for (const { number: number2 } of [...own, ...kept.map(({ task }) => task)])
    counts.set(number2, (counts.get(number2) ?? 0) + 1);
  const names = new Set(local.filter((task) => !outdated.has(task)).map(({ name }) => name));
  kept.sort((a, b) => Date.parse(b.task.updated_at) - Date.parse(a.task.updated_at));
  const synced = kept.map((ref) => {
    const { id, name: stored, number: number2 } = ref.task;
    const name = [stored, `${stored}-${id.slice(0, 8)}`].find((one) => !names.has(one)) ?? `${stored}-${id}`;
    names.add(name);
    return new SyncedTask(projectRoot, last, { index, ref }, name, counts.get(number2) !== 1);
  });
  return { shown: [...own, ...synced.reverse()].sort((a, b) => a.number - b.number), imports: [...imports] };
}
function isAhead(copy, entry) {
  return unlessDamaged(() => {
    const run = copy.readRun();
    const lead = Date.parse(lastChangeOf(copy.readTask(), run)) - Date.parse(entry.updated_at);
    if (lead > 0 || run?.status === "running" && isRunning(copy)) return true;
    return lead === 0 && !entry.running && entry.stage !== "closed" && (run !== void 0 || !entry.has_run);
  });
}
function isIdleImport(directory, { issue_reference, stage }) {
  if (stage !== "open") return false;
  return unlessDamaged(() => {
    const { source, status } = directory.readTask();
    const isSame = source.kind === "issue" && source.reference.toLowerCase() === issue_reference?.toLowerCase();
    return isSame && status === "backlog" && !directory.readRun();
  });
}
function unlessDamaged(ask) {
  try {
    return ask();
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}

// src/task/synced/sync-index.ts
import { statSync } from "node:fs";
import { join as join2, resolve } from "node:path";
var taskShape = object({
  id: string().regex(/^\w[\w-]*$/),
  name: string(),
  number: int(),
  /** When `task.json` or `run.json` last changed. */
  updated_at: string(),
  has_run: boolean(),
  /** Such as `owner/repo#7`. */
  issue_reference: string().nullable(),
  pushed_at: string(),
  /** The lease, if its holder took it to work on the task. */
  lease: object({
    expires_at: string(),
    workflow_run: object({ id: number(), attempt: number() }).nullable()
  }).nullable(),
  running: boolean(),
  stage: _enum(["open", "closed", "ended", "proposed"]),
  issue: number().nullable(),
  pull_request: number().nullable(),
  change: object({ branch: string(), base_branch: string(), base: string(), head: string() }).nullable()
});
var refShape = object({
  ref: string(),
  commit: string(),
  /** Null where the ref holds no task, or none that can be read. */
  task: taskShape.nullable(),
  problems: array(string())
});
var syncIndexFile = ownFile("index.json", "sync", {
  remote: string(),
  repository_url: string().nullable(),
  at: string(),
  refs: array(refShape)
});
function syncedFolderOf(projectRoot) {
  const dotGit = join2(projectRoot, ".git");
  const isLinked = statSync(dotGit, { throwIfNoEntry: false })?.isFile();
  const own = isLinked ? resolve(
    projectRoot,
    readText(dotGit)?.replace(/^gitdir:/, "").trim() ?? ""
  ) : dotGit;
  return resolve(own, isLinked && readText(join2(own, "commondir"))?.trim() || ".", "vibe-synced");
}
function refsByTask(refs) {
  const byId = /* @__PURE__ */ new Map();
  for (const { task, ...rest } of refs) {
    const stage = task && byId.get(task.id)?.task.stage;
    if (task && stage !== "open" && stage !== "closed") byId.set(task.id, { ...rest, task });
  }
  return byId;
}
var LastSync = class {
  constructor(folder) {
    this.folder = folder;
    this.path = join2(folder, syncIndexFile.name);
  }
  folder;
  path;
  version = "";
  content;
  read() {
    try {
      const file = statSync(this.path, { throwIfNoEntry: false });
      const version = file ? `${file.ino} ${file.size} ${file.mtimeMs}` : "";
      if (version === this.version) return this.content;
      this.version = version;
      const index = file && syncIndexFile.parse(readText(this.path) ?? "", this.path);
      this.content = index && { index, tasks: refsByTask(index.refs) };
    } catch (error) {
      if (!isUserError(error)) throw error;
      this.content = void 0;
    }
    return this.content;
  }
  /** It stays the same from sync to sync. */
  pathOfTask(id) {
    return join2(this.folder, "tasks", id);
  }
};

// src/task/task-index.ts
import { existsSync as existsSync2, readdirSync as readdirSync2 } from "node:fs";
import { join as join3 } from "node:path";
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
    this.path = join3(root, "index.json");
    const text = readText(this.path) ?? '{"next_number": 0, "tasks": {}}';
    this.content = parseJson(text, indexSchema, `corrupt task index ${this.path}`, deleteIt);
    const indexed = /* @__PURE__ */ new Map();
    for (const [id, { dir, number: number2 }] of Object.entries(this.content.tasks)) {
      indexed.set(dir, { id, number: number2, name: dir });
      this.reserve(number2);
    }
    const names = existsSync2(root) ? explainingFaults("read", root, () => readdirSync2(root)) : [];
    this.entries = names.filter((name) => indexed.has(name) || numberIn(name) !== void 0).filter((name) => existsSync2(`${root}/${name}/task.json`)).sort().map((name) => this.entryAt(name, indexed.get(name))).sort((a, b) => a.number - b.number);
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
    return existsSync2(join3(this.root, name)) || Object.values(this.content.tasks).some(({ dir }) => dir === name);
  }
  add({ id, number: number2, name }) {
    this.content.tasks[id] = { ...this.content.tasks[id], dir: name, number: number2 };
    this.reserve(number2);
  }
  /** Records the task that the directory holds now, in place of any that it held before. */
  adopt(name) {
    const entry = this.entryOf(name);
    if (this.content.tasks[entry.id]?.dir !== name) this.forget(name);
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
  entryOf(name) {
    const number2 = numberIn(name);
    const task = number2 === void 0 ? void 0 : readJson(join3(this.root, name, "task.json"), identitySchema);
    if (number2 === void 0 || !task) {
      throw new UserError(
        `${join3(this.root, name)} is not a task directory.`,
        "A task directory has a name such as 003-add-login, and holds a task.json."
      );
    }
    return { id: task.id, number: number2, name };
  }
  /** Git may have put another task under a known name, so the id is `task.json`'s. It is read when asked for. */
  entryAt(name, indexed) {
    const number2 = indexed?.number ?? numberIn(name) ?? 0;
    const readId = () => this.idIfReadable(name) ?? indexed?.id ?? name;
    let id;
    this.reserve(number2);
    return {
      number: number2,
      name,
      get id() {
        id ??= readId();
        return id;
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
  reserve(number2) {
    this.content.next_number = Math.max(this.content.next_number, number2);
  }
};

// src/task/store.ts
var TaskStore = class {
  constructor(projectRoot, clean = (text) => text, cleanCommand = clean, branchPrefix = defaultBranchPrefix) {
    this.branchPrefix = branchPrefix;
    this.projectRoot = resolve2(projectRoot);
    this.root = join4(this.projectRoot, ".vibe", "tasks");
    this.clean = clean;
    this.cleanCommand = cleanCommand;
  }
  branchPrefix;
  /** `.vibe/tasks`. */
  root;
  projectRoot;
  clean;
  cleanCommand;
  openedSync;
  create({ number: givenNumber, kind, ...request }) {
    const now = (/* @__PURE__ */ new Date()).toISOString();
    const id = crypto.randomUUID();
    const task = taskSchema.parse({ ...request, id, status: "backlog", created_at: now, updated_at: now });
    return this.withIndex((index) => {
      const number2 = givenNumber ?? issueNumberOf(task.source) ?? index.nextNumber;
      const plainName = `${String(number2).padStart(3, "0")}-${slugOf(task.title)}`;
      const name = kind || index.isTaken(plainName) ? `${plainName}-${id.slice(0, 8)}` : plainName;
      const directory = this.open({ id, number: number2, name });
      const draft = temporaryPath(directory.path);
      try {
        writeTaskFiles(draft, task, this.clean);
        if (kind) writeJson(join4(draft, statusFile.name), statusFile.toJson({ kind, stop_reason: null }));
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
  get lastSync() {
    this.openedSync ??= new LastSync(syncedFolderOf(this.projectRoot));
    return this.openedSync;
  }
  withSynced() {
    return combineTasks(this.list(), this.lastSync, this.projectRoot);
  }
  /** A task that may be changed. `reference` is a number, a directory's name, or the start of an id. */
  find(reference) {
    const tasks = this.withSynced();
    const task = oneOf(tasks, reference);
    if (!task.synced) return task;
    const imported = tasks.imports.find(({ number: number2 }) => number2 === task.number);
    throw new ReadOnlyTask(task, void 0, imported);
  }
  findWithSynced(reference) {
    return oneOf(this.withSynced(), reference);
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
      removeTree(join4(this.projectRoot, ".vibe", "tool-output", task.name));
    });
  }
  open(entry) {
    return new TaskDirectory(this.projectRoot, entry, this.clean, this.cleanCommand, this.branchPrefix);
  }
  withIndex(change) {
    const lock = waitForLock(join4(this.root, ".index.lock"));
    try {
      const index = new TaskIndex(this.root);
      index.adoptStrays();
      return change(index);
    } finally {
      lock.release();
    }
  }
};
function oneOf(tasks, reference) {
  const matches = matching(tasks, reference);
  const [first] = matches;
  if (!first) throw new UserError(`No task matches "${reference}".`, "See them with: vibe task list --all");
  if (matches.length === 1) return first;
  throw new UserError(
    `"${reference}" is ambiguous: it matches ${matches.map((task) => task.name).join(", ")}.`,
    "Give the directory's whole name."
  );
}
function matching({ shown, imports }, reference) {
  if (/^\d{1,6}$/.test(reference)) {
    const all = shown.filter((task) => task.number === Number(reference));
    const own = all.filter((task) => !task.synced);
    const numbered = own.length > 0 ? own : all;
    const newest = numbered.length > 1 ? newestOfIssue(numbered) : void 0;
    return newest ? [newest] : numbered;
  }
  const tasks = [...shown, ...imports];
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
  if (!existsSync3(path)) return;
  explainingFaults("remove", path, () => {
    const discarded = temporaryPath(path);
    renameSync2(path, discarded);
    rmSync2(discarded, { recursive: true });
  });
}

export {
  mapStrings,
  renderSpec,
  renderPlan,
  renderQaReport,
  numberIn,
  TaskDirectory,
  folderOf,
  lastChangeOf,
  syncIndexFile,
  refsByTask,
  TaskStore
};
