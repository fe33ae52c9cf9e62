import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  changedPaths,
  codeTree,
  fillLfsFiles,
  lfsConfig,
  treeWithPathsFrom,
  usesLfs
} from "./chunk-AF5Y5EQY.mjs";
import {
  withoutCredentials
} from "./chunk-HKG4DLPG.mjs";
import {
  Pause
} from "./chunk-2VX5OLZZ.mjs";
import {
  childEnvironment
} from "./chunk-L2RFPLDC.mjs";
import {
  describeVerifier,
  maxFindings,
  renderCommand,
  translatePattern
} from "./chunk-36D6Q46L.mjs";
import {
  GitError,
  Repository,
  fields,
  identityVariables,
  neutralSettings
} from "./chunk-VTKWRXYF.mjs";
import {
  looseObject,
  record,
  string
} from "./chunk-HPEZKWPR.mjs";
import {
  UserError,
  messageOf
} from "./chunk-QUPSUDID.mjs";

// src/verify/final-check.ts
import { createHash as createHash2 } from "node:crypto";
import { rm as rm3 } from "node:fs/promises";

// src/verify/proof.ts
import { rm as rm2 } from "node:fs/promises";

// src/git/partial-clone.ts
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
function isPartialClone(gitDirectory) {
  const packs = join(gitDirectory, "objects/pack");
  return existsSync(packs) && readdirSync(packs).some((name) => name.endsWith(".promisor"));
}
async function fetchFilesOf(project, commits) {
  const list = ["rev-list", "--objects", "--no-object-names", "--no-walk", "--missing=print", ...commits];
  const promisors = await project.ask(["config", "--get-regexp", String.raw`^remote\..*\.promisor$`, "true"]);
  const remote = /^remote\.(.+)\.promisor /.exec(promisors ?? "")?.[1] ?? "origin";
  const quietly = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules"];
  for (let asked = ""; ; ) {
    const missing = (await project.git(list)).match(/(?<=^\?)\w+/gm)?.join("\n");
    if (!missing) return;
    const { code, stderr } = await project.run(
      ["-c", "fetch.negotiationAlgorithm=noop", "fetch", ...quietly, "--filter=blob:none", "--stdin", remote],
      { input: `${missing}
`, env: await project.access.credentials?.() }
    );
    if (code !== 0 || missing === asked) {
      throw new UserError(
        `This partial clone lacks files that could not be fetched: ${stderr.trim()}`,
        `Check your access to ${remote}, or use a full clone.`
      );
    }
    asked = missing;
  }
}

// src/verify/proof-edits.ts
var submoduleMode = "160000";
async function changedFiles(project, from, to) {
  const entries = fields(await project.git(["diff-tree", "-r", "-z", "--find-renames", from, to])).values();
  const files = [];
  for (const entry of entries) {
    const [oldMode, mode, oldBlob = "", blob = "", status = ""] = entry.slice(1).split(" ");
    const oldPath = entries.next().value ?? "";
    const path2 = status.startsWith("R") ? entries.next().value ?? "" : oldPath;
    if (oldMode === submoduleMode || mode === submoduleMode || path2.startsWith(".vibe/tasks/")) continue;
    const kind = status === "A" ? "added" : status === "D" ? "deleted" : "edited";
    files.push({ kind, path: path2, oldPath, oldBlob, blob });
  }
  return files;
}
async function readEdit(project, file) {
  const { kind, oldBlob, blob } = file;
  const plain = [
    "--unified=0",
    "--inter-hunk-context=0",
    "--text",
    "--no-color",
    "--no-ext-diff",
    "--no-textconv"
  ];
  const [before, after, patch] = await Promise.all([
    kind === "added" ? "" : project.git(["cat-file", "blob", oldBlob]),
    kind === "deleted" ? "" : project.git(["cat-file", "blob", blob]),
    kind === "edited" ? project.git(["diff", ...plain, oldBlob, blob]) : ""
  ]);
  const whole = { oldLine: 1, line: 1, removed: [], added: after.split("\n") };
  return { ...file, before, after, hunks: kind === "added" ? [whole] : hunksOf(patch) };
}
function hunksOf(patch) {
  const hunks = [];
  for (const text of patch.split("\n")) {
    const [, oldLine, line2] = /^@@ -(\d+)\S* \+(\d+)/.exec(text) ?? [];
    if (line2) hunks.push({ oldLine: Number(oldLine), line: Number(line2) || 1, removed: [], added: [] });
    else if (text.startsWith("-")) hunks.at(-1)?.removed.push(text.slice(1));
    else if (text.startsWith("+")) hunks.at(-1)?.added.push(text.slice(1));
  }
  return hunks;
}

// src/verify/proof-runner-warnings.ts
import { posix } from "node:path";

// src/verify/test-files.ts
var testNames = [
  /[._-](?:test|spec|cy)(?:-d)?\.[cm]?[jt]sx?$/,
  /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.(?:py|rs)$/,
  /_test\.go$/,
  /(?:(?:^|\/)Test[A-Z]\w*|\wTests?|[a-z\d]IT)\.(?:java|kt)$/,
  /(?:(?:^|\/)test_[^/]*|_(?:test|spec))\.rb$/,
  /(?:(?:^|\/)test[_-][^/]*|[._-](?:test|spec))\.(?:ba)?sh$|\.bats$/,
  /(?:^|\/)tests?\.(?:[cm]?[jt]s|sh)$/
];
var testFolder = /(?:^|\/)(?:tests?|spec|e2e|__tests__|integrationTest)\//;
var fixture = /(?:^|\/)(?:testdata|fixtures|testFixtures|__(?:fixtures|mocks|snapshots)__)\/|(?:^|\/)conftest\.py$|\.snap$/;
var inlineTest = /^\s*(?:#\[(?:cfg\(test\)|(?:\w+::)?test\b)|>>> )|import\.meta\.vitest/;
function isNamedAsTest(path2) {
  return testNames.some((name) => name.test(path2));
}
function isTestFile(path2) {
  if (path2.startsWith(".vibe/")) return false;
  return isNamedAsTest(path2) || fixture.test(path2) || testFolder.test(path2) && !path2.endsWith(".md");
}
function mayHoldInlineTests(path2) {
  return /\.(?:rs|py|[cm]?[jt]sx?)$/.test(path2);
}
function opensInlineTest(line2) {
  return inlineTest.test(line2);
}
function inlineTestsStart(path2, text) {
  const index = path2.endsWith(".rs") ? text.search(/#\[cfg\(test\)\]\s*mod \w+\s*\{/) : -1;
  return index < 0 ? void 0 : text.slice(0, index).split("\n").length;
}

// src/verify/proof-runner-warnings.ts
var testConfiguration = /^(?:(?:vitest|jest|playwright|cypress|ava|karma)\.(?:config|conf|workspace|setup)\..+|\.mocharc.*|\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|conftest\.py|\.coveragerc|\.rspec|nextest\.toml)$/;
var taskFile = /^(?:(?:GNU)?makefile|.+\.mk|justfile|rakefile|taskfile\.ya?ml)$/i;
var mixedConfiguration = /^(?:pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|vite\.config\..+)$/;
var testSection = /^\[+(?:tool[.:](?:pytest|coverage|tox)|test\])/;
var testSetting = /skipTests|surefire|ignoreFailures|passWithNoTests|\b(?:auto|doc)?tests?\s*[={:]|\bexclude/;
var interpreter = /^(?:(?:ba|z|da)?sh|node|tsx|bun|python[\d.]*|ruby|perl|source|exec|\.)$/;
var manifestSchema = looseObject({ scripts: record(string(), string()).catch({}) });
function namesPath(command, path2) {
  return wordsOf(command).includes(path2);
}
function reachedCommands(commands, manifest) {
  const { scripts } = parseManifest(manifest);
  return [...commands, ...reachedScripts(commands, scripts).map((name) => scripts[name] ?? "")];
}
function mayDriveVerifiers(path2, commands) {
  const name = posix.basename(path2);
  const known = [testConfiguration, taskFile, mixedConfiguration].some((pattern2) => pattern2.test(name));
  return known || name === "package.json" || isRunBy(commands, path2);
}
function runnerWarnings(edit, commands) {
  const { path: file, oldPath, kind, hunks } = edit;
  const name = posix.basename(oldPath);
  const at = (lines, message) => lines.map((line2) => ({ file, line: line2, message }));
  const everywhere = kind === "deleted" || file !== oldPath ? [1] : hunks.map(({ line: line2 }) => line2);
  if (testConfiguration.test(name)) return at(everywhere, "Edits the test configuration.");
  if (kind === "added") return [];
  if (name === "package.json") return manifestWarnings(edit, commands);
  if (taskFile.test(name)) return at(everywhere, "Edits a file of tasks that a verifier may run.");
  if (mixedConfiguration.test(name)) {
    const lines = edit.after.split("\n");
    const aboutTests = hunks.filter(({ line: line2, removed, added }) => {
      const section = lines.slice(0, line2).findLast((text) => text.startsWith("[")) ?? "";
      return [section, ...removed, ...added].some((text) => testSection.test(text) || testSetting.test(text));
    });
    return at(
      aboutTests.map(({ line: line2 }) => line2),
      "Edits the test configuration."
    );
  }
  if (isTestFile(oldPath) || !isRunBy(commands, oldPath)) return [];
  return at(everywhere.slice(0, 1), "Edits a script that a verifier runs.");
}
function manifestWarnings({ path: file, before, after }, commands) {
  const [old, now] = [parseManifest(before), parseManifest(after)];
  const lines = after.split("\n");
  const lineOf = (key, from = 0) => lines.findIndex((text, index) => index >= from && text.includes(`${JSON.stringify(key)}:`)) + 1;
  const scriptsLine = lineOf("scripts") || 1;
  const scripts = reachedScripts(commands, { ...old.scripts, ...now.scripts }).filter((name) => old.scripts[name] !== now.scripts[name]).map((name) => ({
    file,
    line: name in now.scripts && lineOf(name, scriptsLine - 1) || scriptsLine,
    message: `Edits the package script "${name}", which a verifier runs.`
  }));
  const settings = ["jest", "mocha", "ava"].filter((key) => JSON.stringify(old[key]) !== JSON.stringify(now[key])).map((key) => ({ file, line: lineOf(key) || 1, message: "Edits the test configuration." }));
  return [...scripts, ...settings];
}
function reachedScripts(commands, scripts) {
  const callers = commands.filter((command) => /\b(?:npm|pnpm|yarn|bun|turbo|nx|node --run)\b/.test(command));
  const reached = new Set(callers.flatMap(wordsOf).filter((word2) => Object.hasOwn(scripts, word2)));
  for (const name of reached) {
    for (const next of [`pre${name}`, `post${name}`, ...wordsOf(scripts[name] ?? "")]) {
      if (Object.hasOwn(scripts, next)) reached.add(next);
    }
  }
  return [...reached];
}
function isRunBy(commands, path2) {
  return commands.flatMap((command) => command.split(/[;&|(\n]/)).some((simple) => {
    const [program = "", operand] = wordsOf(simple).filter((word2) => !/^-|^\w+=|^(?:env|npx)$/.test(word2));
    return program === path2 || interpreter.test(program) && operand === path2;
  });
}
function wordsOf(command) {
  const words = command.replace(/["']/g, "").match(/[^\s;&|()<>]+/g) ?? [];
  return words.map((word2) => word2.replace(/^(?:\.|\{repo\})\//, ""));
}
function parseManifest(text) {
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    return { scripts: {} };
  }
}

// src/verify/proof-test-warnings.ts
var skip = anyOf([
  /\b(?:it|test|describe|suite|context|t|this|ctx)(?:\.\w+)?\.(?:skip|skipIf|todo|fails|failing|fixme)\b/,
  /\bx(?:it|test|describe|context)[ (]["'`]|[{,]\s*(?:skip|todo):\s*(?:true|["'`])/,
  /\bpytest\.(?:mark\.)?(?:skip|xfail)|@(?:unittest\.)?(?:skip|expectedFailure)|\.skipTest\(/,
  /\.Skip(?:f|Now)?\(|\/\/go:build ignore|#\[ignore\b|@(?:Disabled|Ignore)/,
  /^\s*(?:skip|pending)(?:\s*$|[ (]["'])|^exit 0\b/
]);
var focus = /\b(?:it|test|describe|suite|context)\.only\b|^\s*f(?:it|describe)[ (]["'`]/;
var testTitle = anyOf([
  /(?<=(?:^|\s)@?(?:it|test|describe|context)(?:\.\w+)?[ (])(?:"[^"]*"|'[^']*'|`[^`]*`)/,
  /(?<=\b(?:def test|func Test|void |fn ))\w+/
]);
var imports = new RegExp(
  anyOf([
    /^(?:import (?:type )?(?:\w+, )?\{[^}]*\}|(?:from \S+ )?import \([^)]*\)|[ \t]*use [\w:]+\{[^}]*\}).*/,
    /^[ \t]*(?:import |from \S+ import |use \S+;|package |require(?:_relative)? ).*/,
    /^(?:const|let|var) (?:\w+|\{[^}]*\}) = require\(.*/
  ]),
  "gm"
);
var comment = /^\s*(?:\/\/|#(?![[!])|\/\*|\* |\*\/)/;
function testWarnings(edit) {
  const { kind, path: file, oldPath, before } = edit;
  const start = isTestFile(oldPath) ? 1 : inlineTestsStart(oldPath, before);
  if (kind === "added" || start === void 0) return [];
  if (kind === "deleted") return [{ file, line: 1, message: "Deletes existing tests or their fixtures." }];
  if (isTestFile(oldPath) && !isTestFile(file) || isNamedAsTest(oldPath) && !isNamedAsTest(file)) {
    return [{ file, line: 1, message: "Renames a test file so that it may no longer run." }];
  }
  const oldLines = before.replace(imports, (statement) => statement.replace(/.+/g, "")).split("\n");
  const allAdded = edit.hunks.flatMap(({ added }) => added.map(essence)).join("");
  return edit.hunks.flatMap(({ oldLine, line: line2, removed, added }) => {
    if (oldLine + Math.max(removed.length - 1, 0) < start) return [];
    const lost = oldLines.slice(oldLine - 1, oldLine - 1 + removed.length).map(essence).filter(Boolean);
    const isNewTest = lost.length === 0 && added.some((text) => testTitle.test(text));
    const skips = (text) => !removed.some((old) => old.trim() === text.trim()) && (focus.test(text) || !isNewTest && skip.test(text));
    const skipAt = added.findIndex(skips);
    if (skipAt >= 0) return [{ file, line: line2 + skipAt, message: "Skips an existing test." }];
    const kept = added.map(essence).filter(Boolean);
    const isMoved = kept.length === 0 && allAdded.includes(lost.join(""));
    const isReformatted = kept.join("") === lost.join("");
    if (isMoved || isReformatted || lost.every((text) => kept.includes(text))) return [];
    const verb = kept.length > 0 ? "Rewrites" : "Deletes";
    return [{ file, line: line2, message: `${verb} lines of an existing test or fixture.` }];
  });
}
function essence(line2) {
  return comment.test(line2) ? "" : line2.replace(testTitle, "").replace(/[\s,;]/g, "").replaceAll("'", '"');
}
function anyOf(patterns) {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

// src/verify/setup.ts
import { join as join5 } from "node:path";

// src/git/checkout.ts
import { lstatSync } from "node:fs";
import { join as join2 } from "node:path";
var fieldsBeforePath = { "1": 8, u: 10, "?": 1 };
var confinedGit = ["git", "--literal-pathspecs", "--no-optional-locks", ...neutralSettings];
var stage = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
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
    const link = this.record.shared ? void 0 : ["", ".git", "target"].map((name) => join2(this.path, name)).find(isLink);
    return link && `${link} is a symbolic link, so the cut would reach outside its checkout.`;
  }
  async status() {
    const status = await this.readStatus("all");
    return { ...status, dirty: status.dirty.filter((path2) => !this.isForeign(path2)) };
  }
  /** Sets aside whatever is uncommitted now, so that it is never taken for a worker's change. */
  async noteLeftovers() {
    const { dirty } = await this.readStatus(this.record.shared ? "all" : "normal");
    this.record.leftovers = Object.fromEntries(dirty.map((path2) => [path2, this.stamp(path2)]));
  }
  /** True for paths that must never be committed on a worker's behalf. */
  isForeign(path2) {
    if (path2 === ".vibe" || path2.startsWith(".vibe/")) return true;
    const { leftovers } = this.record;
    for (let end = path2.indexOf("/"); end !== -1; end = path2.indexOf("/", end + 1)) {
      if (Object.hasOwn(leftovers, path2.slice(0, end + 1))) return true;
    }
    return Object.hasOwn(leftovers, path2) && leftovers[path2] === this.stamp(path2);
  }
  /** Commits `paths`, then runs `next` and returns its output. One launch, since each builds a sandbox. */
  commit(paths, message, next) {
    const commit = ["commit", "--quiet", "--allow-empty", "--cleanup=whitespace", "--message", message];
    const words = [];
    const script = [stage, commit, ...next ? [next] : []].map((args) => [...confinedGit, ...args].map((word2) => `"\${${words.push(word2)}}"`).join(" ")).join(" && ");
    return this.run(["sh", "-c", script, "sh", ...words], commit, paths.join("\0"));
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
    await this.git(stage, paths);
    const changed = new Set(
      fields(String(await this.git(["diff", "--cached", "--no-renames", "--name-only", "-z"])))
    );
    const known = dirty.filter((path2) => changed.has(path2));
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
  git(args, input) {
    return this.run([...confinedGit, ...args], args, input);
  }
  /** `args` is the git command that an error names. */
  async run(argv, args, input) {
    const output = { stdout: [], stderr: [] };
    const exit = await this.confinement.launch({
      argv,
      cwd: this.path,
      env: {
        ...this.confinement.env,
        ...identityVariables(this.project.identity),
        // Without its .git folder, a checkout must not pass for part of a repository above it.
        GIT_CEILING_DIRECTORIES: join2(this.path, "..")
      },
      writable: this.writable,
      withoutCaches: true,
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
  stamp(path2) {
    const file = lstatSync(join2(this.path, path2), { throwIfNoEntry: false });
    return file ? `${file.size}:${file.mtimeMs}` : "deleted";
  }
};
function isLink(path2) {
  try {
    return lstatSync(path2).isSymbolicLink();
  } catch {
    return false;
  }
}

// src/git/private-repository.ts
import { existsSync as existsSync3 } from "node:fs";
import { appendFile, copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { join as join4 } from "node:path";

// src/git/submodules.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync2 } from "node:fs";
import { join as join3, posix as posix2 } from "node:path";
async function fetchSubmodules(parent, commit) {
  const project = parent.repository;
  const [placed, declared, configured, links, ownLinks] = await Promise.all([
    settingsIn(project, `--blob=${commit}:.gitmodules`),
    settingsIn(project, "--blob=HEAD:.gitmodules"),
    settingsIn(project, "--includes"),
    gitlinksOf(project, commit),
    gitlinksOf(project, "HEAD")
  ]);
  const submodules = [];
  for (const [key, path2] of placed) {
    const name = /^submodule\.(.+)\.path$/.exec(key)?.[1];
    const wanted = links.get(path2);
    const setting = (word2) => configured.get(`submodule.${name}.${word2}`) ?? declared.get(`submodule.${name}.${word2}`);
    if (!name || !wanted || setting("update") === "none") continue;
    const written = setting("url");
    if (!written) {
      throw new UserError(
        `The submodule ${path2} is not in the project's own .gitmodules, and Vibe takes URLs from nowhere else.`,
        "Add it with `git submodule add`, and commit that on the project's branch."
      );
    }
    const url = resolveUrl(written, configured.get("remote.origin.url") ?? project.root);
    const ownPath = declared.get(key) ?? path2;
    const own = ownLinks.get(ownPath);
    const workTree = own && parent.workTree && join3(parent.workTree, ownPath);
    const submodule = await project.inTurn(async () => {
      const repository = await openStore(project, name, url);
      const found = { repository, workTree, name, url, path: path2, commit: wanted };
      const chosenByUser = configured.has(`submodule.${name}.url`);
      await fetchCommit(found, wanted, chosenByUser);
      if (own && own !== await repository.commitOf("HEAD")) {
        await fetchCommit(found, own, chosenByUser);
        await repository.git(["update-ref", "--no-deref", "HEAD", own]);
      }
      return found;
    });
    submodules.push(submodule);
  }
  return submodules;
}
function resolveUrl(url, parent) {
  if (/^\.\.?\//.test(url)) {
    const [, server2 = "", path3 = ""] = /^(\w+:\/\/[^/]*|[^/:]+:)?(.*)$/s.exec(parent) ?? [];
    return server2 + posix2.join(path3, url);
  }
  const [, host, path2] = /^(?:ssh:\/\/)?git@([^/:]+)(?::\d+\/|[:/])(.+)$/.exec(url) ?? [];
  const [, server, parentHost] = /^(https?:\/\/(?:[^/]*@)?([^/:]+)[^/]*)/.exec(parent) ?? [];
  return host && host === parentHost ? `${server}/${path2}` : url;
}
var stores = /* @__PURE__ */ new WeakMap();
async function openStore(project, name, url) {
  const id = createHash("sha256").update(`${name}\0${url}`).digest("hex").slice(0, 16);
  const opened = stores.get(project) ?? /* @__PURE__ */ new Map();
  stores.set(project, opened);
  const known = opened.get(id);
  if (known) return known;
  const directory = join3(project.commonDirectory, "vibe-modules", id);
  await project.git(["init", "--quiet", "--template=", `--object-format=${project.objectFormat}`, directory]);
  const store = await Repository.open(directory, { ...project.access, identity: project.identity });
  await store.git(["config", "--", "remote.origin.url", url]);
  opened.set(id, store);
  return store;
}
async function fetchCommit(submodule, commit, chosenByUser) {
  const { repository, workTree, path: path2, url } = submodule;
  if (await repository.commitOf(commit)) return;
  const fetch = [
    "fetch",
    "--quiet",
    "--force",
    "--tags",
    "--update-shallow",
    "--no-recurse-submodules",
    "--"
  ];
  if (workTree && existsSync2(join3(workTree, ".git"))) {
    await repository.run([...fetch, workTree, commit, "refs/remotes/origin/*:refs/remotes/origin/*"]);
    if (await repository.commitOf(commit)) return;
  }
  let reason = "";
  for (const refspec of ["refs/heads/*:refs/remotes/origin/*", commit]) {
    const env = {
      ...await repository.access.credentials?.(),
      GIT_PROTOCOL_FROM_USER: chosenByUser ? "1" : "0"
    };
    reason = (await repository.run([...fetch, "origin", refspec], { env })).stderr.trim();
    if (await repository.commitOf(commit)) return;
  }
  throw new UserError(
    `Commit ${commit} of the submodule ${path2} could not be fetched from ${withoutCredentials(url)}: ${reason}`,
    "Push that commit, and use a token that can read that repository. In a terminal, run `git submodule update --init --recursive`."
  );
}
async function settingsIn(project, source) {
  const keys = String.raw`^submodule\.|^remote\.origin\.url$`;
  const entries = fields(await project.ask(["config", "-z", source, "--get-regexp", keys]) ?? "");
  return new Map(
    entries.map((entry) => {
      const [key = "", value = ""] = entry.split("\n");
      return [key, value];
    })
  );
}
async function gitlinksOf(project, commit) {
  const entries = fields(await project.ask(["ls-tree", "-r", "-d", "-z", commit]) ?? "");
  return new Map(
    entries.flatMap((entry) => {
      const [, id, path2] = /^160000 commit (\w+)\t(.+)$/s.exec(entry) ?? [];
      return id && path2 ? [[path2, id]] : [];
    })
  );
}

// src/git/private-repository.ts
var inheritances = /* @__PURE__ */ new WeakMap();
function createPrivateRepository(project, wanted) {
  return createFrom({ repository: project, workTree: project.root }, wanted);
}
async function createFrom(source, wanted) {
  const project = source.repository;
  await initialise(project, wanted);
  await checkOut(project, wanted);
  if (usesLfs(wanted.path)) await fillLfsFiles(project, wanted.path, wanted.commit);
  if (!existsSync3(join4(wanted.path, ".gitmodules"))) return;
  for (const submodule of await fetchSubmodules(source, wanted.commit)) {
    const { name, url, path: path2, commit } = submodule;
    await createFrom(submodule, { path: join4(wanted.path, path2), commit, branches: {} });
    const section = `[submodule ${quoted(name)}]
	url = ${quoted(withoutCredentials(url))}
	active = true
`;
    await appendFile(join4(wanted.path, ".git/config"), section);
  }
}
async function initialise(project, wanted) {
  const inherited = inheritances.get(project) ?? readInheritance(project);
  inheritances.set(project, inherited);
  const { config, refs, partial } = await inherited;
  if (partial)
    await project.inTurn(() => fetchFilesOf(project, [wanted.commit, ...Object.values(wanted.branches)]));
  const gitDirectory = join4(wanted.path, ".git");
  const branches = Object.entries(wanted.branches).map(([name, commit]) => `${commit} refs/heads/${name}
`);
  await rm(wanted.path, { recursive: true, force: true });
  await project.git(
    ["init", "--quiet", "--template=", `--object-format=${project.objectFormat}`, wanted.path],
    {
      env: { GIT_DEFAULT_REF_FORMAT: "files" }
    }
  );
  await mkdir(join4(gitDirectory, "info"));
  const shallow = join4(project.commonDirectory, "shallow");
  await Promise.all([
    writeFile(join4(gitDirectory, "objects/info/alternates"), `${join4(project.commonDirectory, "objects")}
`),
    writeFile(join4(gitDirectory, "packed-refs"), [...branches, ...refs].join("")),
    appendFile(join4(gitDirectory, "config"), config),
    existsSync3(shallow) && copyFile(shallow, join4(gitDirectory, "shallow"))
  ]);
}
async function checkOut(project, wanted) {
  const destination = wanted.branch ? ["-B", wanted.branch] : ["--detach"];
  const args = ["checkout", "--quiet", "--no-recurse-submodules", ...destination, wanted.commit];
  const { code, stderr } = await project.run(args, { cwd: wanted.path, env: { GIT_LFS_SKIP_SMUDGE: "1" } });
  if (code !== 0) {
    throw /git-lfs.*not found/.test(stderr) ? new UserError("This repository keeps files in Git LFS.", "Install git-lfs, on PATH.") : new GitError(args, stderr);
  }
  if (!existsSync3(join4(wanted.path, "target")))
    await writeFile(join4(wanted.path, ".git/info/exclude"), "/target/\n");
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
    config: [settings, lfsConfig, ...remotes].join(""),
    partial: isPartialClone(project.commonDirectory),
    refs: refs ? refs.split("\n").map((line2) => `${line2}
`) : []
  };
}
function quoted(value) {
  return `"${value.replace(/["\\]/g, "\\$&")}"`;
}

// src/verify/run-verifier.ts
import { realpath } from "node:fs/promises";

// src/verify/findings/output-findings.ts
import { pathToFileURL } from "node:url";

// src/verify/findings/finding-parser.ts
import { posix as posix3 } from "node:path";

// src/verify/findings/formats.ts
var word = String.raw`(?<file>[^\s:()'"]{1,300}\.[A-Za-z]\w{0,9})`;
var path = String.raw`(?<file>[^\s:][^:]{0,300}?)`;
var line = String.raw`(?<line>\d{1,9})`;
var pattern = (parts, ...values) => new RegExp(String.raw(parts, ...values));
var anyLine = /^/;
var anyText = /^(?<text>.*)/;
var unindented = /^(?! {2})/;
var v8Frame = pattern`^ {2,40}(?:at )?(?:async )?(?:[^(]{1,200} \()?${path}:${line}:\d+\)?(?: \{)?$`;
var tsc = {
  start: pattern`^(?:${path}[(:]${line}[,:]\d+(?:\):| -) )?(?<level>error|warning) (?<text>TS\d+: .*)`,
  detail: anyText,
  end: unindented
};
var eslint = {
  start: pattern`^ {2,9}${line}:\d+ +(?<level>error|warning) +(?<text>.*)`,
  end: anyLine
};
var vitest = {
  start: /^ FAIL {2}(?<text>.{1,500} [>[] .*)/,
  frame: pattern`^ ❯ (?:\S{1,200} )?${path}:${line}:\d+$`,
  detail: /^(?! ❯ | FAIL )(?<text>.*)/,
  end: /^⎯/
};
var jest = {
  start: /^ {2}● (?!Console$)(?<text>.+)/,
  frame: v8Frame,
  detail: /^(?! {4}[ >\d]{1,12}\|| +at ) {0,4}(?<text>.*)/,
  end: /^(?:\S| {1,2}\S)/
};
var nodeSpec = {
  start: /^ {0,40}✖ (?<text>.+) \([\d.]+ms\)$/,
  frame: v8Frame,
  declaration: pattern`^test at ${path}:${line}:\d+$`,
  detail: /^(?! +at ) *(?<text>.*)/,
  end: /^(?:\S| *[✖✔▶﹣] )/,
  needsMore: true
};
var tap = {
  start: /^ {0,40}not ok \d+ (?!.*# (?:TODO|SKIP))(?:- )?(?<text>.*)/,
  frame: v8Frame,
  declaration: pattern`^ +location: '${path}:${line}:\d+'$`,
  detail: /^(?! +(?:---$|(?:duration_ms|type|failureType|code|name|operator|stack): |error: \|-$)) *(?<text>.*)/,
  echo: /^ +failureType: 'subtestsFailed'/,
  end: /^(?:\S| +(?:\.\.\.$|(?:not )?ok \d))/
};
var pytest = {
  start: /^_+ (?!_ )(?<text>.{1,500}) _+$/,
  frame: pattern`^${path}:${line}:(?: |$)`,
  isInnermostLast: true,
  detail: /^E {1,7}(?<text>.*)/,
  end: /^(?:={3}|-{3}|_+ (?!_ ))/,
  needsMore: true
};
var goPanic = {
  start: /^(?<text>panic: .*)/,
  frame: pattern`^\t${path}:${line}(?: \+0x\w+)?$`,
  end: /^(?:FAIL|exit status)/
};
var rustc = {
  start: /^(?<level>error|warning)(?:\[\w+\])?: (?<text>.*)/,
  frame: pattern`^ +--> ${path}:${line}:\d+$`,
  end: /^(?! +--> )/,
  needsMore: true
};
var rustPanic = {
  start: pattern`^(?<text>thread '.{1,300}')(?: \(\d+\))? panicked at ${path}:${line}:\d+:$`,
  detail: anyText,
  end: /^(?:$|note: |stack backtrace:)/
};
var fileAndLine = {
  start: pattern`^\s{0,40}(?:vet: )?${word}:${line}(?::\d+:?|:) (?!note: |\d+:\d)(?:(?:fatal )?(?<level>error|warning): )?(?<text>\S.*)`,
  detail: /^\s*(?<text>.*)/,
  end: /^(?!\t| {8})|^[\s\d]+\||^\s*(?:--- |\S{1,300}:\d+:)/
};
var formats = [
  tsc,
  eslint,
  vitest,
  jest,
  nodeSpec,
  tap,
  pytest,
  goPanic,
  rustc,
  rustPanic,
  fileAndLine
];
var sign = /[A-Za-z][:(]\d|error|warning|FAIL|not ok|panic|_ |[●✖]/g;

// src/verify/findings/finding-parser.ts
var longestFinding = 2e3;
var keptLength = 2e4;
var notOurs = /^(?:\/|\.\.\/|<)|(?:^|\/)(?:node_modules|site-packages)\//;
var FindingParser = class {
  constructor(report) {
    this.report = report;
  }
  report;
  #draft;
  #lintedFile;
  get isInFinding() {
    return this.#draft !== void 0;
  }
  read(line2, above) {
    const draft = this.#draft;
    if (draft && !draft.format.end.test(line2) && draft.linesRead++ < longestFinding) {
      this.#extend(draft, line2);
      return;
    }
    this.end();
    for (const format of formats) {
      const groups = format.start.exec(line2)?.groups;
      if (!groups) continue;
      if (format === eslint && /^\S/.test(above)) this.#lintedFile = above;
      this.#draft = {
        format,
        level: groups.level === "warning" ? "warning" : "error",
        message: groups.text ?? "",
        place: placeOf(format === eslint ? { ...groups, file: this.#lintedFile } : groups),
        declaration: placeOf(format.declaration?.exec(above)?.groups),
        hasMore: false,
        linesRead: 0
      };
      return;
    }
  }
  end() {
    const draft = this.#draft;
    this.#draft = void 0;
    if (!draft || draft.format.needsMore && !draft.hasMore) return;
    this.report({ ...draft.place ?? draft.declaration, level: draft.level, message: draft.message });
  }
  #extend(draft, line2) {
    const { format } = draft;
    if (format.echo?.test(line2)) {
      this.#draft = void 0;
      return;
    }
    const declaration = format.declaration?.exec(line2)?.groups;
    const text = format.detail?.exec(line2)?.groups?.text;
    const frame = format.frame?.exec(line2)?.groups;
    if (declaration) draft.declaration = placeOf(declaration);
    else if (frame && !(format.isInnermostLast && text)) {
      draft.place = placeOf(frame) ?? draft.place;
      draft.hasMore = true;
      if (draft.place && !format.isInnermostLast) this.end();
    } else if (text !== void 0 && draft.message.length < keptLength) {
      draft.message += `
${text}`;
      draft.hasMore ||= text !== "";
    }
  }
};
function placeOf({ file, line: line2 } = {}) {
  if (!file || !line2) return void 0;
  const path2 = posix3.normalize(file);
  return notOurs.test(path2) ? void 0 : { file: path2, line: Number(line2) };
}

// src/verify/findings/output-findings.ts
var shownLength = 2e3;
var parsingBudget = 64e6;
var costOfLine = 100;
var OutputFindings = class {
  #found = { error: /* @__PURE__ */ new Map(), warning: /* @__PURE__ */ new Map() };
  #parser = new FindingParser((finding) => this.#keep(finding));
  #roots;
  #budget = parsingBudget;
  #above = "";
  #openLine = "";
  /** `checkouts` are the absolute paths by which a tool may know the checkout. */
  constructor(checkouts) {
    this.#roots = checkouts.flatMap((path2) => [pathToFileURL(path2).href, path2]).sort((a, b) => b.length - a.length);
  }
  write(text) {
    if (this.#budget <= 0 || this.#found.error.size >= maxFindings) return;
    const lastBreak = text.lastIndexOf("\n");
    if (lastBreak >= 0) {
      this.#readLines(this.#openLine + text.slice(0, lastBreak + 1));
      this.#openLine = "";
    }
    this.#openLine += text.slice(lastBreak + 1, lastBreak + 1 + keptLength - this.#openLine.length);
  }
  /** Errors first. */
  end(redact) {
    this.write("\n");
    this.#parser.end();
    const all = [...this.#found.error.values(), ...this.#found.warning.values()];
    const placed = new Set(all.filter(({ file }) => file).map(({ message }) => message));
    return all.filter(({ file, message }) => file || !placed.has(message)).slice(0, maxFindings).map((finding) => ({
      ...finding,
      ...finding.file && { file: redact(finding.file) },
      message: clip(redact(finding.message))
    }));
  }
  #readLines(text) {
    const lineBefore = (start2) => start2 === 0 ? this.#above : text.slice(startOfLine(text, start2 - 1), start2 - 1);
    let start = 0;
    while (start < text.length) {
      if (!this.#parser.isInFinding) {
        sign.lastIndex = start;
        const hit = sign.exec(text);
        if (!hit) break;
        start = startOfLine(text, hit.index);
      }
      const end = text.indexOf("\n", start);
      this.#parser.read(this.#relative(text.slice(start, end)), this.#relative(lineBefore(start)));
      this.#budget -= end - start + costOfLine;
      start = end + 1;
    }
    this.#above = lineBefore(text.length);
  }
  #relative(line2) {
    const kept = line2.slice(0, keptLength);
    return this.#roots.reduce((rest, root) => rest.replaceAll(`${root}/`, ""), kept);
  }
  #keep(finding) {
    const found = this.#found[finding.level];
    if (found.size >= maxFindings) return;
    const message = this.#roots.reduce((rest, root) => rest.replaceAll(root, "."), finding.message).trim();
    found.set(`${finding.file}:${finding.line}:${message.slice(0, shownLength)}`, { ...finding, message });
  }
};
function startOfLine(text, index) {
  return index === 0 ? 0 : text.lastIndexOf("\n", index - 1) + 1;
}
function clip(text) {
  return text.length > shownLength ? `${text.slice(0, shownLength).replace(new RegExp("\\p{Surrogate}$", "u"), "")}\u2026` : text;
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
    write(text) {
      if (found) return;
      const window = overlap + text;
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
    write(text) {
      const fresh = start === "" ? text.trimStart() : text;
      const room = expected.length - start.length;
      start += fresh.slice(0, room);
      hasMore ||= /\S/.test(fresh.slice(room));
    },
    problem: async () => !hasMore && start.trimEnd() === expected ? void 0 : `equals: the trimmed output is not "${expected}".`
  };
}
function patternMatcher(pattern2, limitMs) {
  const kept = Buffer.allocUnsafeSlow(searchedMebibytes * 2 ** 20);
  let size = 0;
  return {
    write(text) {
      if (size < kept.length) kept.write(text, size);
      size += Buffer.byteLength(text);
    },
    async problem(signal) {
      const translation = translatePattern(pattern2);
      if ("refusal" in translation) return `matches: /${pattern2}/ is not usable: ${translation.refusal}.`;
      if (size > kept.length) {
        return `matches: the output is over ${searchedMebibytes} MiB, too much to search. Print less, or use contains.`;
      }
      const limit = AbortSignal.timeout(limitMs);
      try {
        const either = AbortSignal.any([signal, limit]);
        const found = await searchPattern(translation.expression, kept.subarray(0, size), either);
        return found ? void 0 : `matches: nothing in the output matches /${pattern2}/.`;
      } catch (error) {
        signal.throwIfAborted();
        const reason = limit.aborted ? `took over ${limitMs / 1e3} s` : `gave up (${messageOf(error)})`;
        return `matches: the search for /${pattern2}/ ${reason}. Simplify the pattern, or use contains.`;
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
  write(text) {
    const lines = (this.#head.length < keptLines ? text : this.#skipToLastLines(text)).split("\n");
    for (const [index, line2] of lines.entries()) {
      if (index > 0) this.#closeLine();
      this.#openLine += line2.slice(0, keptWidth - this.#openLine.length);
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
  #skipToLastLines(text) {
    let start = text.length;
    for (let count = 0; count <= keptLines; count++) {
      start = text.lastIndexOf("\n", start - 1);
      if (start <= 0) return text;
    }
    return text.slice(start);
  }
};
function clip2(line2) {
  return line2.length > shownWidth ? `${line2.slice(0, shownWidth).replace(new RegExp("\\p{Surrogate}$", "u"), "")}\u2026` : line2;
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
    const text = this.#heldBack + this.#decoder.write(chunk);
    this.#heldBack = unfinishedCode.exec(text.slice(-longestCode))?.[0] ?? "";
    return this.#clean(text.slice(0, text.length - this.#heldBack.length));
  }
  end() {
    return this.#clean(this.#heldBack + this.#decoder.end());
  }
  #clean(raw) {
    const text = raw.replace(terminalCode, "");
    if (text === "") return "";
    const fresh = this.#afterCarriageReturn && text.startsWith("\n") ? text.slice(1) : text;
    this.#afterCarriageReturn = text.endsWith("\r");
    return fresh.replace(/\r\n?/g, "\n");
  }
};

// src/verify/run-shell.ts
import { randomUUID } from "node:crypto";
var wrapper = `{ bash --norc -c "$1" </dev/null 2>&1; code=$?; printf '%s%03d' "$2" $code; exit $code; } 2>/dev/null | command -p cat
exit "\${PIPESTATUS[0]}"`;
var codeDigits = 3;
async function runShell({ script, onOutput, ...command }, launch) {
  const marker = randomUUID();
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
  const found = new OutputFindings([place.cwd, await realpath(place.cwd)]);
  const matchers = outputMatchers(expect);
  const read = (text) => {
    for (const reader of [excerpt, found, ...matchers]) reader.write(text);
  };
  const onOutput = (chunk) => read(output.write(chunk));
  const exit = await runShell(
    { ...place, script, timeoutMs: limitSeconds * 1e3, signal, onOutput },
    context.launch
  );
  signal.throwIfAborted();
  read(output.end());
  const objections = exit.timedOut ? [
    `The command was stopped after ${limitSeconds} s. If it needs longer, raise pipeline.verify_timeout_secs.`
  ] : [exitCodeProblem(expect, exit.code), ...await Promise.all(matchers.map((it) => it.problem(signal)))];
  const problems = objections.filter((problem) => problem !== void 0).map((problem) => redact(problem));
  const ok = problems.length === 0;
  const findings = ok ? [] : found.end(redact);
  return {
    command: redact(describeVerifier(verifier)),
    ok,
    exit_code: exit.code,
    evidence: excerpt.text(redact),
    elapsed_ms: Math.round(exit.elapsedMs),
    timestamp,
    matcher_result: exit.timedOut ? "timeout" : ok ? "pass" : "fail",
    problems,
    ...findings.length > 0 && { findings }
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
  const { path: path2, branch = null, commit } = wanted;
  return attachCheckout(project, { path: path2, branch, start: commit, shared: false, leftovers: {} }, context);
}
function baseBranches(base) {
  return base.branch ? { [base.branch]: base.commit } : {};
}
function stationVariables({ checkout, base, slot }) {
  return {
    VIBE_BASE_SHA: base.commit,
    VIBE_SLOT: String(slot),
    CARGO_TARGET_DIR: join5(checkout.path, "target")
  };
}
function runAt(station, verifier, context, secrets = []) {
  const inherited = childEnvironment(context.env, [...context.config.security.pass_env, ...secrets]);
  const { path: path2, writable } = station.checkout;
  return runVerifier(
    verifier,
    {
      cwd: path2,
      env: { ...inherited, ...stationVariables(station) },
      writable,
      withoutCaches: station.withoutCaches
    },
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

// src/verify/proof.ts
var inlineReason = "some tests share a file with the code, so they cannot be applied without it";
var missingTask = /Missing script|No rule to make target|Command "[^"]+" not found/i;
async function prove(claim, site, context) {
  const { project, base } = site;
  const paths = await changedPaths(project, base.commit, claim.commit);
  if (paths.length === 0) return null;
  if (isPartialClone(project.commonDirectory)) {
    await project.inTurn(() => fetchFilesOf(project, [base.commit, claim.commit]));
  }
  const manifest = await project.ask(["cat-file", "blob", `${claim.commit}:package.json`]);
  const commands = reachedCommands(claim.verifiers.map(describeVerifier), manifest ?? "");
  const files = await changedFiles(project, base.commit, claim.commit);
  const edits = [];
  for (const file of files.filter((it) => isWorthReading(it, commands)))
    edits.push(await readEdit(project, file));
  const warnings = edits.flatMap((edit) => {
    const aboutRunners = runnerWarnings(edit, commands);
    return aboutRunners.length > 0 ? aboutRunners : testWarnings(edit);
  });
  const test_files = files.filter(({ kind, path: path2 }) => kind !== "deleted" && isTestFile(path2)).map(({ path: path2 }) => path2);
  const finding = test_files.length > 0 ? await tryOnBase(claim, paths, site, context) : { result: "no_tests", verifiers: [] };
  const mayHaveMissedTests = finding.result === "no_tests" || finding.result === "passes_either_way";
  const doubt = mayHaveMissedTests && edits.some(addsInlineTests) && inconclusive(inlineReason, finding.verifiers);
  return { ...doubt || finding, test_files, warnings };
}
function isWorthReading({ kind, path: path2, oldPath }, commands) {
  if (mayDriveVerifiers(oldPath, commands)) return true;
  return isTestFile(oldPath) ? kind !== "added" : mayHoldInlineTests(path2);
}
function addsInlineTests({ path: path2, after, hunks }) {
  if (isTestFile(path2)) return false;
  const start = inlineTestsStart(path2, after) ?? Number.POSITIVE_INFINITY;
  return hunks.some(
    ({ line: line2, added }) => added.some((text, at) => line2 + at > start || opensInlineTest(text))
  );
}
async function tryOnBase(claim, paths, { project, base, path: path2 }, context) {
  if (claim.verifiers.length === 0) return inconclusive("no verifier runs them");
  if (claim.passed.length === 0) return inconclusive("the final check did not pass");
  const tests = paths.filter(isTestFile);
  const code = paths.filter((changed) => !isTestFile(changed));
  if (code.length === 0) return inconclusive("only tests changed, so there is nothing to take away");
  const tree = await treeWithPathsFrom(project, base.commit, claim.commit, new Set(tests));
  const commit = await project.commitTree(tree, [base.commit], "Apply only the tests");
  const results = [];
  try {
    const checkout = await createCheckout(project, { path: path2, commit, branches: baseBranches(base) }, context);
    const station = { checkout, base, slot: 0, withoutCaches: true };
    await runSetup(station, context);
    for (const verifier of claim.passed) results.push(await runAt(station, verifier, context));
  } catch (error) {
    if (error instanceof BrokenEnvironment) return inconclusive("setup failed on the base", [error.evidence]);
    throw error;
  } finally {
    await rm2(path2, { recursive: true, force: true });
  }
  return judge(results, tests, code);
}
function judge(verifiers, tests, code) {
  const looksOnlyAtCode = ({ command }) => code.some((path2) => namesPath(command, path2)) && !tests.some((path2) => namesPath(command, path2));
  const ranToItsEnd = ({ matcher_result, exit_code, evidence }) => matcher_result !== "timeout" && exit_code !== 126 && exit_code !== 127 && !missingTask.test(evidence);
  const failed = verifiers.filter(({ ok }) => !ok);
  if (failed.length === 0) return { result: "passes_either_way", verifiers };
  const telling = failed.filter((evidence) => !looksOnlyAtCode(evidence));
  if (telling.some(ranToItsEnd)) return { result: "fails_without", verifiers };
  return inconclusive(
    telling.length > 0 ? "a verifier timed out or could not run on the base" : "the only verifiers that fail on the base name the changed code, and no test",
    verifiers
  );
}
function inconclusive(reason, verifiers = []) {
  return { result: "inconclusive", reason, verifiers };
}

// src/verify/final-check.ts
var commandNotRunnable = /* @__PURE__ */ new Set([126, 127]);
async function verifyCommit(commit, verifiers, site, context) {
  const { setup } = context.config.workspace;
  const required = context.config.pipeline.validation_commands;
  const all = distinct([
    ...verifiers,
    ...required.map((run) => ({ run, expect: {}, asked_by: [], advisory: false }))
  ]);
  const tree = await codeTree(site.project, commit);
  const proving = context.config.pipeline.prove;
  const commands = createHash2("sha256").update(
    JSON.stringify([
      setup,
      all.map((verifier) => [identify(verifier), verifier.advisory]),
      site.base.commit,
      proving
    ])
  ).digest("hex");
  const sandbox = await context.launch.isSandboxed?.() ? "on" : "off";
  const earlier = site.earlier?.sandbox === "off" && sandbox === "on" ? void 0 : site.earlier;
  if (earlier?.tree === tree && earlier.commands === commands && earlier.status !== "broken") return earlier;
  const results = [];
  const finish = async (status, broken = null) => {
    const isGreen = status === "passed" || status === "warned";
    const passed = all.filter((_, index) => isGreen && results[index]?.ok);
    const proof = proving && !site.integration ? await prove({ commit, verifiers: all, passed }, site, context) : null;
    const finished_at = (/* @__PURE__ */ new Date()).toISOString();
    return { status, commit, tree, commands, sandbox, finished_at, broken, verifiers: results, proof };
  };
  if (all.length === 0) return finish("unverified");
  try {
    const wanted = { path: site.path, commit, branches: baseBranches(site.base) };
    const station = {
      checkout: await createCheckout(site.project, wanted, context),
      base: site.base,
      slot: 0,
      withoutCaches: true
    };
    await runSetup(station, context);
    for (const verifier of all) {
      const evidence = await runAt(station, verifier, context);
      const command = context.redact(describeVerifier(verifier));
      results.push({ ...evidence, command, asked_by: verifier.asked_by, advisory: verifier.advisory });
      const { ok: passed, exit_code } = evidence;
      context.emit({
        type: "validation_finished",
        command,
        integration: site.integration ?? false,
        passed,
        exit_code
      });
      if (!passed && required.includes(verifier.run) && commandNotRunnable.has(exit_code)) {
        throw new BrokenEnvironment(evidence);
      }
    }
  } catch (error) {
    if (error instanceof BrokenEnvironment) return await finish("broken", error.evidence);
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

export {
  isLink,
  isPartialClone,
  BrokenEnvironment,
  attachCheckout,
  createCheckout,
  baseBranches,
  stationVariables,
  runAt,
  runSetup,
  verifyCommit
};
