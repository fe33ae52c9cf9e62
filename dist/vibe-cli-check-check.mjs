import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  checkResultOf
} from "./vibe-shared-run-kinds-check-result.mjs";
import {
  checkChange
} from "./vibe-shared-run-kinds-check-check-change.mjs";
import {
  describeEvidence
} from "./vibe-shared-cli-evidence.mjs";
import {
  contextWithoutAgents,
  openProject
} from "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-process-run-command.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  parseConfig
} from "./vibe-shared-config-config.mjs";
import {
  print,
  printError,
  printJson,
  tell
} from "./vibe-shared-cli-terminal.mjs";
import "./vibe-shared-checkout-remove.mjs";
import "./vibe-shared-evidence-detect-ci-commands.mjs";
import "./vibe-shared-checkout-tracked-files.mjs";
import "./vibe-shared-evidence-detect-folder.mjs";
import {
  BrokenEnvironment
} from "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-process-keeper-files.mjs";
import "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-run-budget.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-text-gap.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-verify-hard-stops-hard-stop.mjs";
import "./vibe-shared-verify-patterns-python-characters.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-verify-hard-stops-arguments.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-redact.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-run-context.mjs";
import "./vibe-shared-git-lfs.mjs";
import "./vibe-shared-git-origin.mjs";
import {
  buildTree,
  changedPaths
} from "./vibe-shared-git-trees.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import {
  counted,
  noTests,
  verdictOf
} from "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import {
  Repository,
  fields
} from "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import {
  clipText,
  decodeUtf8
} from "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";

// src/git/working-tree.ts
import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
var gitPath = (project, name) => project.git(["rev-parse", "--path-format=absolute", "--git-path", name]);
async function isRebasing(project) {
  const folders = await Promise.all(["rebase-merge", "rebase-apply"].map((name) => gitPath(project, name)));
  return folders.some(existsSync);
}
async function assertNoConflicts(project) {
  const entries = fields(await project.git(["ls-files", "--unmerged", "-z"]));
  const [first, ...more] = new Set(entries.map((entry) => entry.slice(entry.indexOf("	") + 1)));
  if (first === void 0) return;
  throw new UserError(
    `The working tree has unresolved conflicts, in ${first}${more.length > 0 ? ` and ${more.length} more` : ""}.`,
    "Resolve them and run git add, or check a commit with --head."
  );
}
async function commitWorkingTree(project, head) {
  await assertNoConflicts(project);
  const ownIndex = await gitPath(project, "index");
  let dirtySubmodules = [];
  const tree = await buildTree(project, void 0, async (git, index) => {
    if (existsSync(ownIndex)) await cp(ownIndex, index, { preserveTimestamps: true });
    await git(["add", "--update"]);
    const untracked = fields(await git(["ls-files", "--others", "--exclude-standard", "-z"]));
    const files = untracked.filter((path) => !path.endsWith("/") && !path.startsWith(".vibe/tasks/"));
    await git(["update-index", "--add", "--replace", "-z", "--stdin"], files.join("\0"));
    const modified = fields(await git(["diff-files", "--raw", "-z", "--ignore-submodules=none"]));
    dirtySubmodules = modified.filter((_, at) => modified[at - 1]?.startsWith(":160000"));
  });
  const merging = await project.commitOf("MERGE_HEAD");
  const commit = await project.commitTree(tree, merging ? [head, merging] : [head], "Uncommitted changes");
  return { commit, dirtySubmodules };
}

// src/cli/check/choose-change.ts
var configPath = ".vibe/config.toml";
var usualBranches = ["main", "master", "trunk", "develop"];
async function chooseChange(project, asked) {
  const tip = await project.commitOf(asked.head ?? "HEAD");
  if (!tip && asked.head !== void 0) throw unknownRef(project, "--head", asked.head);
  if (!tip)
    throw new UserError("There is no commit to compare the working tree with.", "Make a first commit.");
  const baseName = asked.base ?? await defaultBranchOf(project);
  const baseTip = await project.commitOf(baseName);
  if (!baseTip) throw unknownRef(project, "--base", baseName);
  const { commit: head, dirtySubmodules } = asked.head === void 0 ? await commitWorkingTree(project, tip) : { commit: tip, dirtySubmodules: [] };
  const commit = await project.ask(["merge-base", baseTip, head]);
  if (!commit) {
    const problem = `${asked.head ?? "HEAD"} and ${baseName} have no commit in common.`;
    throw missingHistory(project, problem, "Name another base with --base.");
  }
  const fullName = await project.ask(["rev-parse", "--symbolic-full-name", baseName]);
  const branch = /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/.exec(fullName ?? "")?.[1] ?? null;
  const names = { base: baseName, head: asked.head ?? "the working tree" };
  return { base: { branch, commit }, head, names, dirtySubmodules };
}
async function configIn(project, commit) {
  const origin = `${configPath} of ${commit.slice(0, 7)}`;
  const { stdout } = await project.run(["cat-file", "blob", `${commit}:${configPath}`]);
  return parseConfig(decodeUtf8(stdout, origin), origin);
}
async function defaultBranchOf(project) {
  const remotes = (await project.git(["remote"])).split("\n");
  const remote = ["origin", "upstream"].find((name) => remotes.includes(name)) ?? (remotes[0] || "origin");
  const firstOf = async (names) => {
    for (const name of [...names.map((name2) => `${remote}/${name2}`), ...names])
      if (await project.commitOf(name)) return name;
    return void 0;
  };
  const ofRemote = await project.ask(["symbolic-ref", "--quiet", "--short", `refs/remotes/${remote}/HEAD`]);
  const found = await firstOf([...ofRemote ? [ofRemote.slice(remote.length + 1)] : [], ...usualBranches]);
  const commit = found && await project.commitOf(found);
  if (!found || !commit) {
    const problem = `There is no default branch to compare with: no ${remote}/HEAD, ${usualBranches.join(", ")}.`;
    throw missingHistory(project, problem, "Name the base with --base.");
  }
  const { base_branch } = (await configIn(project, commit)).config;
  return base_branch && await firstOf([base_branch]) || found;
}
function unknownRef(project, flag, ref) {
  const problem = `${flag} "${ref}" is not a commit in this repository.`;
  return missingHistory(project, problem, "Correct the name, or fetch it.");
}
function missingHistory({ isShallow }, problem, fix) {
  if (!isShallow) return new UserError(problem, fix);
  return new UserError(
    `${problem} This clone is shallow.`,
    "Fetch its history with: git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'"
  );
}

// src/cli/check/describe.ts
import { posix } from "node:path";
var screen = { rows: 22, columns: 80 };
var headlines = {
  passed: "\u2705 Passed.",
  review: "\u26A0\uFE0F Review.",
  failed: "\u274C Failed."
};
function describeCheck(check2) {
  const isShown = ({ ok, excused, command }) => !ok && (!excused || check2.tests.already_failing.some(({ name }) => name === command));
  const red = check2.broken ? [check2.broken] : check2.verifiers.filter(isShown);
  const describe = (maxListed) => [
    `${headlines[verdictOf(check2)]} ${describeEvidence(check2, maxListed)}`,
    ...red.slice(0, maxListed).map((result) => describeFailure(result, maxListed))
  ].join("\n");
  return [5, 4, 3, 2].map(describe).find((text) => rowsOf(text) <= screen.rows) ?? describe(1);
}
function rowsOf(text) {
  return text.split("\n").reduce((rows, line) => rows + Math.ceil(line.length / screen.columns), 0);
}
function describeFailure({ command, problems, findings = [], evidence }, maxListed) {
  const errors = findings.filter(({ level }) => level === "error").map(({ file, folder = ".", from_root, line, message }) => {
    const place = file && [from_root ? file : posix.join(folder, file), line].filter(Boolean).join(":");
    return [place, message.replace(/\s+/g, " ")].filter(Boolean).join("  ");
  });
  const output = evidence.split("\n").filter((line) => line.trim() !== "");
  const lines = errors.length > 0 ? errors.slice(0, maxListed) : output.slice(-2 * maxListed);
  return [`$ ${command}`, ...lines, ...problems].map((line) => clipText(line, 230)).join("\n  ");
}

// src/cli/check/check.ts
var exitCodes = { passed: 0, failed: 1, review: 2 };
var cancelled = 130;
async function check(options) {
  const project = await Repository.open(projectRootOf(options), { env: process.env });
  const change = await chooseChange(project, options);
  const { base, head, names } = change;
  const baseName = `${names.base} (merge base ${base.commit.slice(0, 7)})`;
  for (const path of change.dirtySubmodules)
    tell(`warning: What is not committed in the submodule ${path} is not checked.`);
  if (options.head === void 0 && await isRebasing(project))
    tell("warning: A rebase is under way. The commits that it has yet to apply are not checked.");
  const paths = await changedPaths(project, base.commit, head);
  if (paths.length === 0) {
    const text = `Nothing to check: ${names.head} has no change against ${baseName}.
To check the last commit, add: --base ${options.head ?? "HEAD"}~1`;
    const report = { tests: noTests(), concerns: [], untested: [] };
    return show({ verdict: "passed", proof: { result: "no_tests" }, ...report }, text, options);
  }
  tell(`Comparing ${names.head} with ${baseName}: ${counted(paths.length, "file")} changed`);
  const { config, warnings } = await configIn(project, base.commit);
  if (paths.includes(configPath)) warnings.push(`The change edits ${configPath}. Only the base's is used.`);
  for (const warning of warnings) tell(`warning: ${warning}`);
  const host = await openProject(project.root, { config: options.quick ? withoutReverts(config) : config });
  try {
    const result = await compare(change, options, host);
    const advice = result.status === "unverified" ? `
${noCommands}` : "";
    return show(checkResultOf(result), describeCheck(result) + advice, options);
  } catch (error) {
    if (!host.signal.aborted) throw error;
    printError("The check was cancelled.", options.json === true);
    return cancelled;
  }
}
var noCommands = `No test command was found in the base. Give one with --verify, or set validation_commands in ${configPath}.`;
async function compare({ base, head }, given, host) {
  const context = contextWithoutAgents(host, (event) => showProgress(event, host));
  try {
    return await checkChange(host.project, { base, head, given }, context);
  } catch (error) {
    if (!(error instanceof BrokenEnvironment)) throw error;
    const { command, problems, evidence } = error.evidence;
    throw new UserError(
      `Nothing could be checked: \`${command}\` fails on the base too. ${problems.join(" ")}
${evidence.trim()}`,
      "Install what it needs, or give other commands with --setup and --verify."
    );
  }
}
function withoutReverts(config) {
  return { ...config, pipeline: { ...config.pipeline, max_revert_secs: 0 } };
}
function showProgress(event, { redact }) {
  if (event.type === "log")
    tell(redact(event.level === "info" ? event.message : `warning: ${event.message}`));
  if (event.type === "validation_finished")
    tell(redact(`  ${event.passed ? "passed" : "FAILED"}  ${event.command}`));
}
function show(report, text, { json }) {
  if (json) {
    tell(text);
    printJson(report);
  } else print(text);
  return exitCodes[report.verdict];
}
export {
  check
};
