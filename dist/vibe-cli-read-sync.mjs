import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  asUser,
  originOf,
  serverOf
} from "./vibe-shared-github-terminal-personal-access.mjs";
import {
  githubFile
} from "./vibe-shared-task-records-github-file.mjs";
import {
  gitCredentials
} from "./vibe-shared-github-api-push-failure.mjs";
import "./vibe-shared-github-api-errors.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  stateFile
} from "./vibe-shared-github-state-state-ref.mjs";
import "./vibe-shared-github-api-remote-config.mjs";
import "./vibe-shared-github-api-client.mjs";
import "./vibe-shared-task-ignore-file.mjs";
import {
  loadConfig
} from "./vibe-shared-config-config.mjs";
import {
  print,
  printJson,
  tell
} from "./vibe-shared-cli-terminal.mjs";
import {
  changeFile
} from "./vibe-shared-plan-records-receipts.mjs";
import {
  cutsFile,
  readBranchRecord
} from "./vibe-shared-task-records-branch-file.mjs";
import "./vibe-shared-git-lfs.mjs";
import {
  nameInUrl
} from "./vibe-shared-git-origin.mjs";
import "./vibe-shared-git-trees.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import {
  TaskDirectory,
  TaskStore,
  lastChangeOf,
  numberIn,
  refsByTask,
  syncIndexFile
} from "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import {
  waitForLock
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import {
  GitError,
  Repository,
  vibeIdentity
} from "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import {
  temporaryPath,
  writeJson
} from "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError,
  codeOf
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/github/terminal/sync/sync-tasks.ts
import { existsSync as existsSync2, readdirSync as readdirSync2, rmSync as rmSync3 } from "node:fs";
import { join as join4 } from "node:path";

// src/github/terminal/sync/objects.ts
var batchBytes = 64 * 2 ** 20;
async function lookUp(project, revisions) {
  const distinct = [...new Set(revisions)];
  if (distinct.length === 0) return /* @__PURE__ */ new Map();
  const lines = (await project.git(["cat-file", "--batch-check"], { input: `${distinct.join("\n")}
` })).split("\n");
  return new Map(
    distinct.flatMap((revision, index) => {
      const [, id, type, size] = /^(\w+) (\w+) (\d+)$/.exec(lines[index] ?? "") ?? [];
      return id && type ? [[revision, { id, type, size: Number(size) }]] : [];
    })
  );
}
async function* contentsOf(project, objects) {
  const batches = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const object of new Map([...objects].map((one) => [one.id, one])).values()) {
    if (bytes + object.size > batchBytes) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(object);
    bytes += object.size;
  }
  const args = ["cat-file", "--batch"];
  for (const batch of batches) {
    const { code, stdout, stderr } = await project.run(args, {
      input: batch.map(({ id }) => `${id}
`).join("")
    });
    if (code !== 0) throw new GitError(args, stderr);
    let start = 0;
    for (const { id, size } of batch) {
      start = stdout.indexOf("\n", start) + 1;
      yield [id, stdout.subarray(start, start + size)];
      start += size + 1;
    }
  }
}
async function readSmall(project, revisions, { type, maxBytes: maxBytes2 }) {
  const found = [...await lookUp(project, revisions)].filter(
    ([, one]) => one.type === type && one.size <= maxBytes2
  );
  const contents = /* @__PURE__ */ new Map();
  for await (const [id, bytes] of contentsOf(project, new Map(found).values())) contents.set(id, bytes);
  return new Map(found.map(([revision, { id }]) => [revision, contents.get(id) ?? Buffer.alloc(0)]));
}
function entriesOf(tree, { objectFormat }) {
  const idBytes = objectFormat === "sha256" ? 32 : 20;
  const entries = [];
  for (let start = 0; start < tree.length; ) {
    const [space, end] = [tree.indexOf(" ", start), tree.indexOf(0, start)];
    if (space === -1 || end < space || end + idBytes >= tree.length) break;
    entries.push({
      mode: tree.toString("latin1", start, space),
      name: tree.toString("utf8", space + 1, end),
      id: tree.toString("hex", end + 1, end + 1 + idBytes)
    });
    start = end + 1 + idBytes;
  }
  return entries;
}

// src/github/terminal/sync/fetch-changes.ts
var codeRefs = "refs/vibe-synced/code/";
async function fetchChanges(project, remote, wanted) {
  const ends = [...wanted].flatMap(
    ([owner, change]) => ["base", "head"].map((side) => ({ ...change[side], copy: `${codeRefs}${owner}/${side}` }))
  );
  const heads = ends.some(({ ref }) => ref) ? await remote.heads() : /* @__PURE__ */ new Set();
  await remote.fetch(ends.flatMap(({ ref, copy }) => heads.has(ref) ? `+${ref}:${copy}` : []));
  const isId = (id) => /^[0-9a-f]{40,64}$/.test(id ?? "");
  const named = ends.flatMap(({ commit, otherwise, copy }) => [copy, ...[commit, otherwise].filter(isId)]);
  const objects = await lookUp(project, named);
  const commitAt = (revision) => {
    const object = objects.get(revision ?? "");
    return object?.type === "commit" ? object.id : void 0;
  };
  const ranges = [...wanted].map(([owner, change]) => ({
    owner,
    change,
    head: commitAt(change.head.commit ?? `${codeRefs}${owner}/head`),
    latestBase: change.base.commit ? void 0 : commitAt(`${codeRefs}${owner}/base`)
  }));
  const unmerged = await unmergedAmong(project, ranges);
  return new Map(
    ranges.map(({ owner, change, head, latestBase }) => {
      const isAhead = unmerged.has(`${latestBase} ${head}`);
      const base = isAhead ? latestBase : commitAt(change.base.commit ?? change.base.otherwise);
      const { branch, base_branch } = change;
      return [owner, base && head && base !== head ? { branch, base_branch, base, head } : null];
    })
  );
}
async function unmergedAmong(project, ranges) {
  const unmerged = /* @__PURE__ */ new Set();
  for (const base of new Set(ranges.flatMap(({ latestBase }) => latestBase ?? []))) {
    const heads = ranges.flatMap(({ latestBase, head }) => latestBase === base && head || []);
    const listing = await project.git(["rev-list", "--stdin"], {
      input: `${[`^${base}`, ...heads].join("\n")}
`
    });
    for (const commit of listing.split("\n")) unmerged.add(`${base} ${commit}`);
  }
  return unmerged;
}

// src/github/terminal/sync/install.ts
import { existsSync, mkdirSync, readdirSync, readlinkSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
function copiesOf({ folder }) {
  return join(folder, "copies");
}
function install(last, index) {
  const tasks = refsByTask(index.refs);
  const links = join(last.folder, "tasks");
  mkdirSync(links, { recursive: true });
  for (const [id, { commit }] of tasks) {
    const [path, target] = [last.pathOfTask(id), join("..", "copies", commit)];
    if (existsSync(path) && readlinkSync(path) === target) continue;
    const draft = temporaryPath(path);
    symlinkSync(target, draft);
    renameSync(draft, path);
  }
  writeJson(last.path, syncIndexFile.toJson(index));
  keepOnly(links, new Set(tasks.keys()));
  keepOnly(copiesOf(last), new Set(index.refs.flatMap(({ task, commit }) => task ? commit : [])));
}
function keepOnly(folder, names) {
  for (const name of existsSync(folder) ? readdirSync(folder) : [])
    if (!names.has(name)) rmSync(join(folder, name), { recursive: true, force: true });
}

// src/github/terminal/sync/read-refs.ts
import { join as join3 } from "node:path";

// src/github/terminal/sync/copy-folders.ts
import { mkdirSync as mkdirSync2, renameSync as renameSync2, rmSync as rmSync2, writeFileSync } from "node:fs";
import { dirname, join as join2 } from "node:path";
var megabyte = 2 ** 20;
var smallTree = { type: "tree", maxBytes: megabyte };
var maxDepth = 4;
var maxEntries = 2e3;
var maxBytes = { log: 128 * megabyte, file: 16 * megabyte, folder: 256 * megabyte };
var maxProblems = 5;
async function copyFolders(project, wanted) {
  const drafts = wanted.map((one) => ({
    ...one,
    path: temporaryPath(one.destination),
    entries: 0,
    bytes: 0
  }));
  const files = await listFiles(project, drafts);
  const objects = await lookUp(
    project,
    files.map(({ id }) => id)
  );
  const kept = [];
  const places = /* @__PURE__ */ new Map();
  for (const file of files) {
    const { draft, path, id } = file;
    const object = objects.get(id);
    const room = Math.min(
      path.endsWith(".jsonl") ? maxBytes.log : maxBytes.file,
      maxBytes.folder - draft.bytes
    );
    if (object?.type !== "blob") leaveOut(file, "it is not a plain file");
    else if (object.size > room) leaveOut(file, "it is too large");
    else {
      draft.bytes += object.size;
      kept.push(object);
      places.set(id, places.get(id) ?? []).get(id)?.push(file);
    }
  }
  for (const { path } of drafts) mkdirSync2(path, { recursive: true });
  for await (const [id, bytes] of contentsOf(project, kept))
    for (const file of places.get(id) ?? []) write(file, bytes);
  for (const { path, destination } of drafts) {
    rmSync2(destination, { recursive: true, force: true });
    renameSync2(path, destination);
  }
}
async function listFiles(project, drafts) {
  const files = [];
  let level = drafts.map((draft) => ({ draft, path: "", id: draft.tree }));
  for (let depth = 1; level.length > 0; depth++) {
    const trees = await readSmall(
      project,
      level.map(({ id }) => id),
      smallTree
    );
    const next = [];
    for (const folder of level) {
      const { draft } = folder;
      if (draft.entries > maxEntries) continue;
      const tree = trees.get(folder.id);
      if (!tree) leaveOut(folder, "it is too large");
      for (const { mode, name, id } of tree ? entriesOf(tree, project) : []) {
        const entry = { draft, id, path: folder.path ? `${folder.path}/${name}` : name };
        if (++draft.entries > maxEntries) {
          leaveOut(entry, `it and the rest are over the limit of ${maxEntries} files`);
          break;
        }
        if (!isPlainName(name)) leaveOut(entry, "its name is not a plain one");
        else if (mode.startsWith("100")) files.push(entry);
        else if (mode !== "40000") leaveOut(entry, "it is not a plain file");
        else if (depth < maxDepth) next.push(entry);
        else leaveOut(entry, "it lies too deep");
      }
    }
    level = next;
  }
  return files;
}
function isPlainName(name) {
  return /^[^/\\\p{C}]+$/u.test(name) && !/^(\.\.?|\.git)$/i.test(name) && Buffer.byteLength(name) <= 200;
}
function write(file, bytes) {
  const path = join2(file.draft.path, file.path);
  try {
    mkdirSync2(dirname(path), { recursive: true });
    writeFileSync(path, bytes, { flag: "wx" });
  } catch (error) {
    if (!["EEXIST", "ENOTDIR", "EISDIR"].includes(codeOf(error) ?? "")) throw error;
    leaveOut(file, "another file has its name");
  }
}
function leaveOut({ draft, path }, reason) {
  if (draft.problems.length < maxProblems)
    draft.problems.push(`${JSON.stringify(path.slice(0, 200) || ".")} was left out: ${reason}.`);
}

// src/github/terminal/sync/read-refs.ts
var maxStateBytes = 8 * 2 ** 20;
var taskName = /^\d{1,15}-[\w-]{1,150}$/;
async function readRefs(project, refs, copies) {
  const [states, folders] = await Promise.all([
    readSmall(project, refs.map(stateAt), { type: "blob", maxBytes: maxStateBytes }),
    readSmall(project, refs.map(tasksAt), smallTree)
  ]);
  const opened = refs.map((fetched) => {
    const problems = [];
    const found = noting(problems, () => {
      const text = states.get(stateAt(fetched))?.toString();
      const isRecords = fetched.ref.startsWith("refs/vibe/records/");
      if (text === void 0 && !isRecords)
        throw new UserError(`It has no ${stateFile.name} that can be read.`);
      const state = isRecords ? void 0 : stateFile.parse(text ?? "", stateFile.name);
      if (state?.task === null) return void 0;
      const entry = entriesOf(folders.get(tasksAt(fetched)) ?? Buffer.alloc(0), project).find(
        ({ name, mode }) => mode === "40000" && taskName.test(name) && (!state || name === state.task)
      );
      if (!entry) throw new UserError("It has no task directory.");
      return { state, folder: { name: entry.name, tree: entry.id } };
    });
    return { ...fetched, problems, ...found };
  });
  await copyFolders(
    project,
    opened.flatMap(
      ({ folder, commit, problems }) => folder ? { tree: folder.tree, destination: join3(copies, commit), problems } : []
    )
  );
  return opened.map((one) => {
    const { ref, commit, folder } = one;
    const path = join3(copies, commit);
    const read = folder && noting(one.problems, () => describe(one, openCopy(project, folder.name, path)));
    const problems = one.problems.map((problem) => problem.replaceAll(`${path}/`, ""));
    return { ref, commit, task: null, ...read, problems };
  });
}
var stateAt = ({ commit }) => `${commit}:${stateFile.name}`;
var tasksAt = ({ commit }) => `${commit}:.vibe/tasks`;
function openCopy({ root }, name, path) {
  return new TaskDirectory(root, { id: "", number: numberIn(name) ?? 0, name, path }, String, String, "");
}
function describe(opened, directory) {
  const { ref, state, pushed_at, problems } = opened;
  if (directory.readText("task.json") === void 0) throw new UserError("It has no task.json.");
  const task = directory.readTask();
  if (task.id.length > 100) throw new UserError("Its task's id is too long.");
  const run = noting(problems, () => directory.readRun());
  const origin = noting(problems, () => directory.read(githubFile));
  const [, family, digits] = /^refs\/vibe\/(issues|pulls)\/(\d{1,15})$/.exec(ref) ?? [];
  const checked = family === "pulls" ? Number(digits) : void 0;
  const isAtWork = state && (state.due || run?.status === "running" || !family && !state.job_finished);
  const lease = isAtWork ? state.lease : null;
  const entry = {
    id: task.id,
    // Every runner numbers its first task 1, and people know a check by its pull request.
    name: checked ? directory.name.replace(/^\d+/, String(checked).padStart(3, "0")) : directory.name,
    number: checked ?? directory.number,
    updated_at: lastChangeOf(task, run),
    has_run: run !== void 0,
    issue_reference: task.source.kind === "issue" ? task.source.reference : null,
    pushed_at,
    lease: lease && { expires_at: lease.expires_at, workflow_run: lease.workflow_run },
    running: lease !== null,
    stage: state ? state.closed ? "closed" : "open" : origin ? "ended" : "proposed",
    issue: family === "issues" ? Number(digits) : origin?.issue ?? null,
    pull_request: checked ?? state?.pull_request ?? null,
    change: null
  };
  if (entry.stage === "ended") return { task: entry };
  return { task: entry, wanted: noting(problems, () => changeOf(directory, task.branch, state, checked)) };
}
function changeOf(directory, branch, state, checked) {
  const compared = directory.read(changeFile);
  const start = compared?.base ?? directory.read(cutsFile)?.base;
  const base_branch = state?.base_branch ?? start?.branch ?? "";
  const baseRef = `refs/heads/${base_branch}`;
  if (checked) {
    const head2 = { ref: `refs/pull/${checked}/head`, commit: compared?.head };
    return compared && { branch: `#${checked}`, base_branch, head: head2, base: { ref: baseRef, commit: start?.commit } };
  }
  if (state ? !state.tip : !branch) return void 0;
  const head = state?.tip ? { commit: state.tip } : { ref: `refs/heads/${branch}` };
  const noted = readBranchRecord(directory).base_commit;
  const base = noted ? { commit: noted } : { ref: baseRef, otherwise: start?.commit };
  return { branch: branch ?? state?.branch ?? "", base_branch, head, base };
}
function noting(problems, read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    problems.push(error.message.split("\n")[0]?.slice(0, 1e3) ?? "");
    return void 0;
  }
}

// src/github/terminal/sync/sync-remote.ts
var lacksLogin = /could not read (Username|Password)|Authentication failed|credentials .*not found/i;
var lacksAccess = /Permission denied|not found|error: 40[134]|does not appear to be a git repo|Host key verif/i;
var isUnreachable = /resolve (host|proxy)|connect to|connection (refused|reset|closed)|timed out|unreachable/i;
var onlyWhatIsNamed = [
  ...["--quiet", "--no-tags", "--no-prune-tags", "--no-recurse-submodules", "--no-write-fetch-head"],
  ...["--refmap=", "--no-filter", "--prune", "--stdin"]
];
var SyncRemote = class _SyncRemote {
  constructor(project, name, url, tokenLogin) {
    this.project = project;
    this.name = name;
    this.url = url;
    this.tokenLogin = tokenLogin;
  }
  project;
  name;
  url;
  tokenLogin;
  env;
  /** Without a name: that of the last sync, else origin, else the only one. */
  static async open(project, { asked, last }, tokenLogin) {
    const settings = await project.ask(["config", "--get-regexp", String.raw`^remote\..*\.url$`]) ?? "";
    const found = [...settings.matchAll(/^remote\.(\S+)\.url (.*)$/gm)].reverse();
    const urls = new Map(found.map(([, name2 = "", url2 = ""]) => [name2, url2]));
    const names = [...urls.keys()].sort();
    const name = asked ?? [last, "origin", names.length === 1 && names[0]].find((one) => one && urls.has(one));
    const url = name ? urls.get(name) : void 0;
    if (name && url) return new _SyncRemote(project, name, url, tokenLogin);
    if (names.length === 0)
      throw new UserError(
        "This repository has no remote to sync from.",
        "Add it with: git remote add origin URL"
      );
    throw new UserError(
      `There is no remote ${asked ?? "origin"}.`,
      `Name one with --remote: ${names.join(", ")}`
    );
  }
  async fetch(refspecs2) {
    if (refspecs2.length > 0)
      await this.git(["fetch", ...onlyWhatIsNamed, "--", this.name], refspecs2.join("\n"));
  }
  /** The names of its branches and of its pull requests' heads. */
  async heads() {
    const listing = await this.git(["ls-remote", "--", this.name, "refs/heads/*", "refs/pull/*/head"]);
    return new Set(listing.match(/(?<=\t).+/g));
  }
  async git(args, input) {
    const { code, stdout, stderr } = await this.project.run(args, { input, env: this.env });
    if (code === 0) return stdout.toString();
    if (!this.env && lacksLogin.test(stderr)) {
      this.env = await this.tokenLogin(this.url);
      if (this.env) return this.git(args, input);
    }
    throw fetchFailure(this.name, stderr);
  }
};
function fetchFailure(remote, stderr) {
  const said = stderr.trim().replace(/(https?:\/\/)[^/\s]*@/gi, "$1");
  const kept = "What was synced before is still here.";
  if (lacksLogin.test(said) || lacksAccess.test(said) && !isUnreachable.test(said)) {
    const fix = `Log in, so that \`git fetch ${remote}\` works without a prompt, as after: gh auth setup-git`;
    return new UserError(`You have no access to ${remote}, or it does not exist.
${said}`, fix);
  }
  if (isUnreachable.test(said))
    return new UserError(`Cannot reach ${remote}.
${said}`, `Check the network, and sync again. ${kept}`);
  return new UserError(`Cannot fetch from ${remote}.
${said}`, `Put that right, and sync again. ${kept}`);
}

// src/github/terminal/sync/with-token.ts
var answerWithinMs = 1e4;
function loginByToken(project, url) {
  return ifPossible(project, url, async (github) => gitCredentials(github));
}
function hasEnded(project, url, { id, attempt }) {
  return ifPossible(project, url, async ({ api, at }) => {
    const request = { retries: 0, signal: AbortSignal.timeout(answerWithinMs) };
    const { data } = await api.actions.getWorkflowRun({ ...at, run_id: id, request });
    return data.status === "completed" || (data.run_attempt ?? 1) > attempt;
  });
}
async function ifPossible(project, url, work) {
  const name = nameInUrl(url);
  try {
    const settings = { env: project.access.env, config: loadConfig(project.root).config };
    return name && await asUser(settings, { ...serverOf(settings, url), ...name }, work);
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}

// src/github/terminal/sync/sync-tasks.ts
var [theirs, ours] = ["refs/vibe/", "refs/vibe-synced/"];
var refspecs = ["issues", "pulls", "runs", "records"].map(
  (family) => `+${theirs}${family}/*:${ours}${family}/*`
);
var longestShortLeaseMs = 10 * 6e4;
async function syncTasks(project, last, asked) {
  const names = { asked, last: last.read()?.index.remote };
  const remote = await SyncRemote.open(project, names, (url) => loginByToken(project, url));
  const lock = waitForLock(join4(last.folder, "lock"));
  try {
    return await syncFrom(remote, project, last);
  } finally {
    lock.release();
  }
}
async function syncFrom(remote, project, last) {
  const before = last.read();
  const at = (/* @__PURE__ */ new Date()).toISOString();
  removeRefLocks(project);
  await remote.fetch(refspecs);
  const { fetched, code } = await listRefs(project);
  const known = new Map(before?.index.refs.map((one) => [one.ref, one]));
  const isCurrent = ({ ref, commit }) => {
    const old = known.get(ref);
    if (old?.commit !== commit) return false;
    return old.task ? existsSync2(join4(copiesOf(last), commit)) : old.problems.length === 0;
  };
  const read = await readRefs(
    project,
    fetched.filter((one) => !isCurrent(one)),
    copiesOf(last)
  );
  const wanted = new Map(read.flatMap(({ commit, wanted: wanted2 }) => wanted2 ? [[commit, wanted2]] : []));
  const changes = await fetchChanges(project, remote, wanted);
  for (const { ref, commit, task, problems } of read)
    known.set(ref, { ref, commit, problems, task: task && { ...task, change: changes.get(commit) ?? null } });
  const listed = withoutFalseEndings(fetched.flatMap(({ ref }) => known.get(ref) ?? []));
  const warnings = listed.flatMap(
    ({ ref, task, problems }) => problems.map((problem) => `${ref}${task ? "" : " is not shown"}: ${problem}`)
  );
  const refs = await Promise.all(listed.map((one) => withLiveness(one, { project, remote, at, warnings })));
  install(last, { remote: remote.name, repository_url: pageOfRemote(remote.url), at, refs });
  const commits = new Set(refs.map(({ commit }) => commit));
  const unused = code.filter((name) => !commits.has(name.slice(codeRefs.length).split("/")[0] ?? ""));
  if (unused.length > 0)
    await project.git(["update-ref", "--stdin"], {
      input: unused.map((name) => `delete ${name}
`).join("")
    });
  const tasks = refsByTask(refs);
  const pairs = [...tasks].map(([id, now]) => ({ now, old: before?.tasks.get(id) }));
  return {
    remote: remote.name,
    at,
    tasks: tasks.size,
    running: pairs.filter(({ now }) => now.task.running).length,
    added: pairs.filter(({ old }) => !old).length,
    updated: pairs.filter(
      ({ now, old }) => old && (old.commit !== now.commit || old.task.running !== now.task.running)
    ).length,
    removed: [...before?.tasks.keys() ?? []].filter((id) => !tasks.has(id)).length,
    warnings: [...new Set(warnings)]
  };
}
function removeRefLocks({ commonDirectory }) {
  const folder = join4(commonDirectory, ours);
  for (const name of existsSync2(folder) ? readdirSync2(folder, { recursive: true, encoding: "utf8" }) : [])
    if (name.endsWith(".lock")) rmSync3(join4(folder, name), { force: true });
}
async function listRefs(project) {
  const format = "--format=%(refname) %(objectname) %(committerdate:unix)";
  const lines = (await project.git(["for-each-ref", format, ours])).split("\n").filter(Boolean);
  const fetched = [];
  const code = [];
  for (const [name = "", commit = "", seconds] of lines.map((line) => line.split(" "))) {
    const pushed_at = new Date(Math.min(Number(seconds) * 1e3 || 0, Date.now())).toISOString();
    if (name.startsWith(codeRefs)) code.push(name);
    else fetched.push({ ref: theirs + name.slice(ours.length), commit, pushed_at });
  }
  return { fetched, code };
}
function withoutFalseEndings(refs) {
  const unread = new Set(
    refs.flatMap(({ ref, task, problems }) => !task && problems.length > 0 ? ref : [])
  );
  return refs.filter(({ task }) => task?.stage !== "ended" || !unread.has(`${theirs}issues/${task.issue}`));
}
async function withLiveness(synced, {
  project,
  remote,
  at,
  warnings
}) {
  const { task } = synced;
  if (!task?.running || !task.lease) return synced;
  const { expires_at, workflow_run } = task.lease;
  const leftMs = Date.parse(expires_at) - Date.parse(at);
  const isOver = leftMs <= 0 || (workflow_run ? await hasEnded(project, remote.url, workflow_run) : false);
  if (isOver === void 0 && leftMs > longestShortLeaseMs) {
    warnings.push(
      "A job that was killed counts as running for up to six hours. To have its workflow run looked up, set GITHUB_TOKEN to a token that may read Actions."
    );
  }
  return { ...synced, task: { ...task, running: !isOver } };
}
function pageOfRemote(url) {
  const [origin, name] = [originOf(url), nameInUrl(url)];
  return origin && name ? `${origin}/${name.owner}/${name.repo}` : null;
}

// src/cli/read/sync.ts
async function sync(options) {
  const root = projectRootOf(options);
  const project = await Repository.open(root, { env: process.env, identity: vibeIdentity });
  const result = await syncTasks(project, new TaskStore(root).lastSync, options.remote);
  for (const warning of result.warnings) tell(`warning: ${warning}`);
  if (options.json) printJson(result);
  else print(describe2(result));
  return 0;
}
function describe2({ remote, tasks, running, added, updated, removed }) {
  const changes = Object.entries({ new: added, updated, gone: removed }).flatMap(([word, count]) => count > 0 ? `${count} ${word}` : []).join(", ");
  if (tasks === 0) return `${remote} has no tasks${changes && ` (${changes})`}.`;
  const total = `${tasks} task${tasks === 1 ? "" : "s"} from ${remote}${running > 0 ? `, ${running} running` : ""}`;
  return `Synced ${total} (${changes || "no change"}).
See them with: vibe task list --all`;
}
export {
  sync
};
