import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  attempt,
  checkToolIgnores,
  configuredAgents,
  exampleAppUrl,
  failed,
  labelLiteral,
  neededKeys,
  ok,
  reportLine,
  skippedCheck,
  sweepWorkflowPath,
  warning,
  workflowPath
} from "./vibe-shared-cli-setup-checks-result.mjs";
import {
  identityOf,
  putChecks
} from "./vibe-shared-github-options.mjs";
import "./vibe-shared-evidence-detect-unignored-tasks.mjs";
import {
  contextWithoutAgents,
  keeper,
  openHost
} from "./vibe-shared-cli-open-project.mjs";
import "./vibe-shared-process-run-command.mjs";
import {
  asUser,
  serverOf,
  tokenVariables
} from "./vibe-shared-github-terminal-personal-access.mjs";
import {
  Remote
} from "./vibe-shared-github-api-push-failure.mjs";
import {
  explain,
  pullRequestAdvice
} from "./vibe-shared-github-api-errors.mjs";
import {
  projectRootOf
} from "./vibe-shared-cli-project-root.mjs";
import {
  readRemoteFile
} from "./vibe-shared-github-api-remote-config.mjs";
import {
  httpStatusOf,
  ignoreStatus,
  workflowBot
} from "./vibe-shared-github-api-client.mjs";
import {
  loadConfig
} from "./vibe-shared-config-config.mjs";
import {
  print,
  printJson,
  tell
} from "./vibe-shared-cli-terminal.mjs";
import {
  agentWarnings,
  taskChoices
} from "./vibe-shared-config-agent-choice.mjs";
import {
  runTests,
  watchTrackedFiles
} from "./vibe-shared-checkout-tracked-files.mjs";
import {
  require_dist
} from "./vibe-shared-evidence-detect-folder.mjs";
import {
  BrokenEnvironment,
  baseBranches,
  createCheckout,
  interruption,
  listed,
  runSetup,
  verifierOptionsFor
} from "./vibe-shared-checkout-checkout.mjs";
import "./vibe-shared-process-keeper-files.mjs";
import {
  require_picomatch
} from "./vibe-shared-vendor-ignore-index.mjs";
import "./vibe-shared-run-budget.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-text-gap.mjs";
import "./vibe-shared-files-line-blocks.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-verify-patterns-python-characters.mjs";
import {
  vibecraftedHome
} from "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-verify-hard-stops-arguments.mjs";
import {
  agentNamed,
  assertAgentReady,
  isWithin
} from "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-redact.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-run-context.mjs";
import "./vibe-shared-git-lfs.mjs";
import {
  nameInUrl
} from "./vibe-shared-git-origin.mjs";
import {
  buildTree,
  stageText
} from "./vibe-shared-git-trees.mjs";
import "./vibe-shared-task-records-verdict.mjs";
import "./vibe-shared-task-directory.mjs";
import "./vibe-shared-task-events-events.mjs";
import "./vibe-shared-files-lock.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import {
  findExecutable
} from "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-text-slug.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import {
  Repository
} from "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import {
  coerce_exports,
  readText
} from "./vibe-shared-files-files.mjs";
import {
  array,
  boolean,
  number,
  object,
  record,
  string,
  union,
  unknown
} from "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import {
  UserError,
  messageOf
} from "./vibe-shared-errors.mjs";
import {
  __toESM
} from "./vibe-shared-runtime.mjs";

// src/cli/setup/checks/commands.ts
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join as join2 } from "node:path";

// src/cli/setup/checks/hidden.ts
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
var notFound = /([\w.+-]+)['’]?: (?:command not found|not found|No such file or directory)|spawn(?:Sync)? ([\w.+-]+) ENOENT/g;
var pathInText = /(?<![\w.:/-])(?:~|\$HOME)?(?:\/[\w.@+-]*[\w@+-])+/g;
var refusedLogin = /\b(E40[13]|ENEEDAUTH|401 Unauthorized|status code: 401)\b/;
var loginFiles = [".npmrc", ".yarnrc.yml", ".m2/settings.xml", ".gradle/gradle.properties", ".netrc"];
var maxPaths = 200;
async function adviceOnHidden(failure, isSetup, prepared, context) {
  const { env: env2, config } = context;
  const text = `${failure.command}
${failure.evidence}`;
  const words = new Set(text.match(/\w+/g));
  const options = verifierOptionsFor(prepared, context, isSetup ? config.workspace.setup_env : []);
  const variables = Object.keys(env2).filter((name) => words.has(name));
  const key = isSetup ? "workspace.setup_env" : "security.pass_env";
  const advice = variables.filter((name) => options.env[name] === void 0).map((name) => `${name} is set here, but hidden from commands as a secret. Add it to ${key}.`);
  const home = env2.HOME || homedir();
  const names2 = [...text.matchAll(notFound)].flatMap(([, name, spawned]) => name ?? spawned ?? []);
  const programs = names2.flatMap((name) => findExecutable(name, env2) ?? []);
  const paths = [
    ...variables.flatMap((name) => env2[name] ?? []),
    ...(text.match(pathInText) ?? []).map((path) => path.replace(/^(~|\$HOME)/, () => home)),
    ...refusedLogin.test(text) ? loginFiles.map((name) => join(home, name)) : []
  ].filter((path) => isAbsolute(path) && existsSync(path) && !isWithin(path, prepared.checkout.project.root));
  let missing = "";
  const probe2 = 'for path; do test -e "$path" || printf "%s\\0" "$path"; done';
  await context.launch({
    ...options,
    argv: ["sh", "-c", probe2, "sh", ...[.../* @__PURE__ */ new Set([...programs, ...paths])].slice(0, maxPaths)],
    timeoutMs: 6e4,
    onOutput: (chunk, stream) => {
      if (stream === "stdout") missing += chunk;
    }
  });
  for (const path of missing.split("\0").filter(Boolean).slice(0, 3)) {
    const real = realpathSync(path);
    advice.push(
      programs.includes(path) ? `The sandbox hides ${real}, where ${path} leads. Put ${dirname(real)} on PATH.` : `The sandbox hides ${path}. Put a toolchain's bin folder on PATH, have setup make what else is needed, or add it to security.writable_paths.`
    );
  }
  if (advice.length > 0) return advice.join(" ");
  const absent = failure.exit_code === 127 && names2.find((name) => !findExecutable(name, env2));
  return absent ? `${absent} is not on PATH. Install it, or have workspace.setup install it.` : void 0;
}

// src/cli/setup/checks/network.ts
import { once } from "node:events";
import { createServer } from "node:http";
var probe = `
const { get } = require("node:http");
const ask = (...where) => new Promise((done) => get(...where, (it) => done(it.resume())).on("error", done));
(async () => {
  for (const path of process.argv.slice(1)) {
    await ask(path, { agent: false });
    await ask(process.env.HTTP_PROXY, { path, agent: false });
  }
})();`;
async function startServer() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const counting = {
    server,
    url: `http://127.0.0.1:${server.address().port}/`,
    requests: 0
  };
  server.on("request", (_request, response) => {
    counting.requests++;
    response.end();
  });
  return counting;
}
async function tryAllowlist(prepared, context) {
  const [allowed, other] = await Promise.all([startServer(), startServer()]);
  let output = "";
  try {
    await context.launch({
      ...verifierOptionsFor({ ...prepared, caches: "copy" }, context),
      argv: [process.execPath, "--input-type=commonjs", "-e", probe, allowed.url, other.url],
      hosts: [allowed.url],
      timeoutMs: 6e4,
      signal: context.signal,
      onOutput: (chunk) => {
        output += chunk;
      }
    });
  } finally {
    for (const { server } of [allowed, other]) server.close().closeAllConnections();
  }
  const fix2 = 'Run Vibe on another Linux machine, or set security.network = "open".';
  if (other.requests > 0) return failed("network", "A server that is not allowed was reached.", fix2);
  if (allowed.requests < 2)
    return failed("network", `An allowed server could not be reached.
${output}`.trim(), fix2);
  const hosts = context.launch.baselineHosts?.() ?? [];
  const learnt = hosts.length > 0 ? `The base's commands reached ${hosts.join(", ")}.` : "";
  return ok("network", `An allowed server answered, and another could not be reached. ${learnt}`.trim());
}

// src/cli/setup/checks/commands.ts
async function tryCommands(host) {
  const { project } = host;
  const commit = await project.commitOf("HEAD");
  if (!commit) return [skippedCheck("run", "There is no commit to try.")];
  const context = contextWithoutAgents(host);
  const home = vibecraftedHome(host.env);
  await mkdir(home, { recursive: true });
  const folder = await mkdtemp(join2(home, "doctor-"));
  const base = { branch: await project.currentBranch() ?? null, commit };
  const wanted = {
    path: join2(folder, "checkout"),
    commit,
    branches: baseBranches(base),
    isForEvidence: true
  };
  try {
    const checkout = await createCheckout(project, wanted, context);
    const prepared = { checkout, base, slot: 0, caches: "copy" };
    if (host.config.security.network === "open") return await tryIn(prepared, context);
    const results = await tryIn({ ...prepared, caches: "baseline" }, context);
    return [...results, await tryAllowlist(prepared, context)];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
async function tryIn(prepared, context) {
  const { workspace, pipeline } = context.config;
  const failure = async (result, isSetup, counts = "") => failed(
    "run",
    `${result.command}${counts}: ${result.problems.join(" ")}
${result.evidence}`.trim(),
    await adviceOnHidden(result, isSetup, prepared, context) ?? "It ran in a fresh checkout of HEAD. Commit what it needs, or correct the command in .vibe/config.toml."
  );
  try {
    await runSetup(prepared, context);
  } catch (error) {
    if (error instanceof BrokenEnvironment) return [await failure(error.evidence, true)];
    throw error;
  }
  const findings = workspace.setup.map((command) => ok("run", command));
  const tracked = await watchTrackedFiles(prepared.checkout);
  let total = 0;
  for (const run of pipeline.validation_commands) {
    const outcome = await runTests(prepared, { run, expect: {} }, context);
    const { result } = outcome;
    const { ran, red, text } = countsOf(outcome);
    total += ran;
    if (!result.ok) findings.push(await failure(result, false, text));
    else if (red === 0) findings.push(ok("run", result.command + text));
    else {
      const fix3 = "Correct the tests. The command also hides their failure, as a pipe or `|| true` does.";
      findings.push(failed("run", `${result.command}${text}: It exited 0 all the same.`, fix3));
    }
    const changed = await tracked.restore();
    if (changed.length > 0) {
      const fix3 = "Use a form that only checks, such as --check, or commit what it changes.";
      findings.push(warning("run", `${result.command} changed tracked files: ${listed(changed)}`, fix3));
    }
  }
  if (total > 0 || pipeline.validation_commands.length === 0 || findings.some((it) => it.status === "failed"))
    return findings;
  const fix2 = "Set validation_commands to the command that runs your tests. If Vibe does not know their runner, name its JUnit XML in pipeline.test_reports.";
  return [...findings, warning("run", "Vibe saw no test run, so only exit codes can be compared.", fix2)];
}
function countsOf({ tests }) {
  const ran = tests.filter(({ status, isLoadError }) => status !== "skipped" && !isLoadError).length;
  const red = tests.filter(({ status }) => status === "failed").length;
  const skipped = tests.filter(({ status }) => status === "skipped").length;
  const parts = [
    `${ran} ${ran === 1 ? "test" : "tests"} ran`,
    red && `${red} failed`,
    skipped && `${skipped} skipped`
  ];
  return { ran, red, text: tests.length > 0 ? ` (${parts.filter(Boolean).join(", ")})` : "" };
}

// src/cli/setup/checks/branch-rules.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var names = array(string()).default([]);
var parametersSchema = object({
  operator: string().default(""),
  pattern: string().default(""),
  negate: boolean().default(false),
  required_status_checks: array(object({ context: string() })).default([]),
  restricted_file_paths: names,
  restricted_file_extensions: names,
  max_file_path_length: number().default(Number.POSITIVE_INFINITY)
});
var branchRuleSchema = object({
  type: string(),
  ruleset_id: number().default(0),
  parameters: parametersSchema.catch(() => parametersSchema.parse({}))
});
var exempt = "Leave Vibe's branches out of that ruleset, or let Vibe's App bypass it.";
var stopPushes = [
  "creation",
  "update",
  "pull_request",
  "merge_queue",
  "required_deployments",
  "required_status_checks",
  "workflows",
  "code_scanning"
];
var recordPaths = ["task.json", "spec.md", "events.jsonl"].map(
  (name) => `.vibe/tasks/001-add-a-greeting/${name}`
);
var longRecordPath = 110;
function sampleBranch({ branch_prefix }) {
  return `${branch_prefix}add-a-greeting-0a1b2c3d`;
}
function allows({ operator, pattern, negate }, text) {
  if (operator === "starts_with") return text.startsWith(pattern) !== negate;
  if (operator === "ends_with") return text.endsWith(pattern) !== negate;
  if (operator === "contains") return text.includes(pattern) !== negate;
  const [opening = "", flags] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const anchors = { "\\A": "(?<![^])", "\\z": "(?![^])" };
  const source = pattern.slice(opening.length).replace(/\\./g, (pair) => anchors[pair] ?? pair);
  if (operator !== "regex" || /\[:\w+:\]|\\[pPQ]/.test(source)) return void 0;
  try {
    return new RegExp(source, flags).test(text) !== negate;
  } catch {
    return void 0;
  }
}
function demandOf({ operator, pattern, negate }) {
  const verb = { starts_with: "start with", ends_with: "end with", contains: "contain" }[operator] ?? "match";
  return `must ${negate ? "not " : ""}${verb} ${pattern}`;
}
function judge({ type, parameters }, isOnTask, force) {
  const { settings, email } = force;
  const where = isOnTask ? `${settings.branch_prefix}*` : force.base;
  const fail = (problem, fix2) => [
    failed("rules", `On ${where}, ${problem}`, fix2)
  ];
  const warn = (problem, fix2) => [
    warning("rules", `On ${where}, ${problem}`, fix2)
  ];
  const tryPattern = (what, samples, fix2, isSure = isOnTask) => {
    const answers = samples.map((sample) => sample === void 0 ? void 0 : allows(parameters, sample));
    const demand = `${what} ${demandOf(parameters)}`;
    if (answers.includes(void 0))
      return warn(`${demand}, which could not be tried here.`, `If a push is refused: ${fix2}`);
    const refused = samples.find((_, index) => !answers[index]);
    return refused === void 0 ? [] : (isSure ? fail : warn)(`${demand}, unlike "${refused}".`, fix2);
  };
  if (isOnTask && stopPushes.includes(type)) return fail(`the rule ${type} refuses Vibe's pushes.`, exempt);
  switch (type) {
    case "required_signatures":
      return settings.sign_commits ? [] : fail("commits must be signed.", "Set sign_commits = true under [github].");
    case "branch_name_pattern":
      return isOnTask ? tryPattern("a branch's name", [sampleBranch(settings)], "Set branch_prefix under [github] to fit.") : [];
    case "commit_message_pattern":
      return settings.commits === "tidy" ? tryPattern(
        "a commit's message",
        ["fix: add a greeting"],
        `The agent follows your history's style. If that does not meet the rule: ${exempt}`,
        false
      ) : tryPattern(
        "a commit's message",
        ["vibe: complete subtask 1 - Add a greeting", "vibe: record task 001-add-a-greeting"],
        'Set commits = "tidy" under [github].'
      );
    case "commit_author_email_pattern":
    case "committer_email_pattern": {
      const isSignedByGitHub = settings.sign_commits && type === "committer_email_pattern";
      return tryPattern(
        "a commit's address",
        [isSignedByGitHub ? "noreply@github.com" : email],
        "Allow that address in the rule."
      );
    }
    case "required_linear_history":
      return isOnTask ? warn("merge commits are refused, and Vibe makes one to take in the base.", exempt) : [];
    case "required_status_checks": {
      const required = parameters.required_status_checks.map(({ context }) => context);
      const others = required.filter((name) => !/^vibe($| \/ )/.test(name));
      const isOnAll = settings.check_pull_requests || settings.required_check;
      return [
        ...required.includes("vibe") && !isOnAll ? fail(
          "the check vibe is required, and only Vibe's own pull requests get it.",
          "Set check_pull_requests = true under [github]."
        ) : [],
        ...others.length > 0 && force.usesJobToken ? warn(
          `${others.join(", ")} must pass, and the job's own token does not start your CI.`,
          "Approve its runs on each pull request, or give Vibe another token or the App."
        ) : []
      ];
    }
    case "file_path_restriction":
    case "file_extension_restriction": {
      const globs = [
        ...parameters.restricted_file_paths,
        ...parameters.restricted_file_extensions.map((ending) => `**/*${ending.replace(/^\*/, "")}`)
      ].filter(Boolean);
      const hit = recordPaths.find(
        (path) => globs.some((glob) => import_picomatch.default.isMatch(path, glob, { dot: true }))
      );
      return hit ? fail(`files such as ${hit} are refused.`, "Allow .vibe/tasks/ in that rule.") : [];
    }
    case "max_file_path_length":
      return parameters.max_file_path_length < longRecordPath ? warn(
        `a path may have ${parameters.max_file_path_length} characters, and a task's records can have more.`,
        "Raise that limit, or keep issues' titles short."
      ) : [];
    default:
      return [];
  }
}
function judgeRules(force) {
  const { onTask, onBase, settings, base } = force;
  const findings = [
    ...onTask.flatMap((rule) => judge(rule, true, force)),
    ...onBase.flatMap((rule) => judge(rule, false, force))
  ].filter((finding, index, all) => all.findIndex((other) => gistOf(other) === gistOf(finding)) === index);
  if (findings.length > 0) return findings;
  const counts = `${onTask.length} on ${settings.branch_prefix}* and ${onBase.length} on ${base}`;
  return [
    ok("rules", `No ruleset is in a task's way (rules: ${counts}). Classic branch protection was not read.`)
  ];
}
function gistOf({ detail }) {
  return detail.slice(detail.indexOf(", "));
}

// src/cli/setup/checks/github-faults.ts
function attemptOnGitHub(check, usualFix, examine2) {
  return attempt(
    check,
    usualFix,
    () => examine2().catch((error) => {
      throw httpStatusOf(error) === void 0 ? error : new UserError(explain(error));
    })
  );
}

// src/cli/setup/checks/state-ref.ts
import { randomUUID } from "node:crypto";
import { mkdtemp as mkdtemp2, rm as rm2 } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join3 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var prefix = "vibe/doctor/";
var file = "state.json";
var fix = "Vibe keeps each task's state under refs/vibe/. Let the token write contents, and those refs.";
async function rehearseStateRef(host, github, base, withCommit) {
  const { project } = host;
  const id = randomUUID();
  const ref = `refs/${prefix}${id}`;
  const text = JSON.stringify({ rehearsal: id });
  const remote = new Remote(project.root, github, host.env);
  let pushed;
  async function push(parents) {
    const tree = await buildTree(project, void 0, (git) => stageText(git, file, text));
    const commit = await project.commitTree(tree, parents, "vibe: state");
    if (!await remote.swap(ref, pushed, commit)) throw new UserError(`${ref} did not take the push.`, fix);
    pushed = commit;
    return commit;
  }
  const findings = await attemptOnGitHub("state", fix, async () => {
    const commit = await push([]);
    const byGit = await attemptOnGitHub("state", fix, async () => {
      if (await readByGit(ref, host, github) !== text)
        return [failed("state", `git did not read ${ref} back.`, fix)];
      const tip = await remote.headOf(`refs/heads/${base}`);
      if (tip && !await project.commitOf(tip)) await remote.fetch(`refs/heads/${base}`);
      await push(tip ? [tip] : []);
      return [ok("state", "A state ref was pushed, read back by git, and replaced.")];
    });
    const byApi = await attemptOnGitHub("state", fix, () => readByApi(`${prefix}${id}`, text, github));
    return [...byGit, ...byApi, ...await withCommit(pushed ?? commit)];
  });
  if (pushed && !await remote.deleteRef(ref, pushed).catch(() => false))
    findings.push(warning("state", `${ref} could not be deleted.`, `Run: git push origin :${ref}`));
  return findings;
}
async function readByGit(ref, { project, env: env2 }, github) {
  const directory = await mkdtemp2(join3(tmpdir(), "vibe-doctor-"));
  try {
    await project.git(["init", "--quiet", "--template=", "--object-format=sha1", directory]);
    await new Remote(directory, github, env2).fetch(`+${ref}:${ref}`);
    return await (await Repository.open(directory, { env: env2 })).ask(["cat-file", "blob", `${ref}:${file}`]);
  } finally {
    await rm2(directory, { recursive: true, force: true });
  }
}
async function readByApi(ref, text, github) {
  const { api, at } = github;
  for (const waitMs of [0, 500, 2e3]) {
    await sleep(waitMs);
    const commit = (await ignoreStatus([404], api.git.getRef({ ...at, ref })))?.data.object.sha;
    const listed2 = await ignoreStatus([404], api.git.listMatchingRefs({ ...at, ref: prefix }));
    const isListed = listed2?.data.some((each) => each.ref === `refs/${ref}`);
    if (commit && isListed && await readRemoteFile(github, file, commit) === text)
      return [ok("state", "The API reads it too, as the App and the sweep do.")];
  }
  return [
    failed(
      "state",
      `The API does not show refs/${ref}, which git pushed. The App and the sweep would not see a task's state.`,
      "Try again. If it stays so, use the Action without the App, and report it."
    )
  ];
}

// src/cli/setup/checks/rehearsal.ts
var tryAgain = "Try again once GitHub can be reached.";
function rehearse(host, github, setting) {
  return attemptOnGitHub("github", tryAgain, async () => {
    const base = (await github.api.repos.get({ ...github.at })).data.default_branch;
    const state = await rehearseStateRef(
      host,
      github,
      base,
      (commit) => attemptOnGitHub("check", tryAgain, () => makeCheck(github, commit, setting))
    );
    const rules = await attemptOnGitHub("rules", tryAgain, () => checkRules(host, github, base, setting));
    return [...state, ...rules];
  });
}
async function makeCheck(github, commit, { isInJob }) {
  const text = { title: "A rehearsal", summary: "Made by vibe doctor.", annotations: [] };
  const made = putChecks(
    github,
    commit,
    [{ name: "vibe / doctor", conclusion: "neutral", ...text }],
    github.url
  );
  const isMade = await ignoreStatus(
    isInJob ? [] : [403],
    made.then(() => true)
  );
  if (isMade) return [ok("check", "A check run was made.")];
  const how = "gh workflow run vibe.yml -f issue=doctor";
  return [skippedCheck("check", `A personal token cannot make one. Rehearse in the workflow: ${how}`)];
}
async function checkRules({ config }, github, base, { isInJob, usesJobToken }) {
  const { api, at } = github;
  const rulesOf = async (branch) => {
    const rules = await ignoreStatus([403, 404], api.paginate(api.repos.getBranchRules, { ...at, branch }));
    return rules && array(branchRuleSchema).parse(rules);
  };
  const inTheWay = await branchesInTheWay(github, config.github.branch_prefix);
  const [onTask, onBase] = await Promise.all([rulesOf(sampleBranch(config.github)), rulesOf(base)]);
  if (!onTask || !onBase)
    return [
      ...inTheWay,
      skippedCheck("rules", "GitHub shows no rulesets for this repository, or to this token.")
    ];
  const bypassed = isInJob ? await bypassedRulesets(github, onTask) : [];
  const login = isInJob ? github.login : usesJobToken && workflowBot;
  const findings = judgeRules({
    settings: config.github,
    base,
    onBase,
    onTask: onTask.filter(({ ruleset_id }) => !bypassed.includes(ruleset_id)),
    email: login ? (await identityOf({ ...github, login })).email : void 0,
    usesJobToken
  });
  return [...inTheWay, ...findings];
}
async function bypassedRulesets({ api, at }, rules) {
  const bypassed = [];
  for (const ruleset_id of new Set(rules.map((rule) => rule.ruleset_id))) {
    const ruleset = await ignoreStatus([403, 404], api.repos.getRepoRuleset({ ...at, ruleset_id }));
    if (["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? "")) bypassed.push(ruleset_id);
  }
  return bypassed;
}
async function branchesInTheWay({ api, at }, prefix2) {
  const findings = [];
  for (const { index } of prefix2.matchAll(/\//g)) {
    const name = prefix2.slice(0, index);
    if (!await ignoreStatus([404], api.git.getRef({ ...at, ref: `heads/${name}` }))) continue;
    const problem = `There is a branch ${name}, so no other can start with ${name}/.`;
    findings.push(failed("rules", problem, "Rename it, or set branch_prefix under [github]."));
  }
  return findings;
}

// src/cli/setup/checks/github.ts
async function unlessAnswered(statuses, request) {
  try {
    return await request;
  } catch (error) {
    if (statuses.includes(httpStatusOf(error) ?? 0)) return void 0;
    throw error;
  }
}
var notAllowed = [403, 404];
async function checkLabel({ api, at }, name) {
  if (await unlessAnswered([404], api.rest.issues.getLabel({ ...at, name }))) return ok("label", name);
  const word = `'${name.replaceAll("'", "'\\''")}'`;
  return failed("label", `The repository has no label "${name}".`, `Run: gh label create ${word}`);
}
async function checkPullRequests({ api, at }) {
  const request = api.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository({ ...at });
  const settings = await unlessAnswered(notAllowed, request);
  if (!settings)
    return skippedCheck("settings", "The token may not read whether Actions may open pull requests.");
  if (settings.data.can_approve_pull_request_reviews)
    return ok("settings", "Actions may open pull requests.");
  return failed("settings", "Actions may not open pull requests.", pullRequestAdvice);
}
async function checkSecret({ api, at }, name) {
  const isIn = (secrets) => secrets.some((secret) => secret.name === name.toUpperCase());
  const own = await unlessAnswered(notAllowed, api.paginate(api.rest.actions.listRepoSecrets, { ...at }));
  if (!own) return skippedCheck("secret", `The token may not read whether ${name} is set.`);
  if (isIn(own)) return ok("secret", name);
  const shared = await unlessAnswered(
    [...notAllowed, 422],
    api.paginate(api.rest.actions.listRepoOrganizationSecrets, { ...at })
  );
  if (isIn(shared ?? [])) return ok("secret", name);
  return failed("secret", `The repository has no secret ${name}.`, `Run: gh secret set ${name}`);
}
async function checkGitHub(host, { secrets, usesApp, usesJobToken }, rehearses) {
  const variables = tokenVariables(host.config);
  if (!rehearses && !variables.some((name2) => host.env[name2]))
    return [
      skippedCheck(
        "github",
        `Set ${variables.join(" or ")} to check the label, the secret and the settings.`
      )
    ];
  const url = await host.project.ask(["config", "--get", "remote.origin.url"]);
  const name = nameInUrl(url ?? "");
  if (!name) {
    const problem = "The remote origin names no repository on GitHub.";
    return [
      rehearses ? failed("github", problem, "Run: git remote add origin URL") : skippedCheck("github", problem)
    ];
  }
  return asUser(host, { ...serverOf(host, url), ...name }, async (github) => {
    await github.api.rest.repos.get({ ...github.at });
    const findings = await Promise.all([
      checkLabel(github, host.config.github.label),
      ...usesApp ? [] : [checkPullRequests(github)],
      ...secrets.map((secret) => checkSecret(github, secret))
    ]);
    return rehearses ? [...findings, ...await rehearse(host, github, { isInJob: false, usesJobToken })] : findings;
  });
}

// src/cli/setup/checks/machine.ts
import { isAbsolute as isAbsolute2 } from "node:path";
async function checkGit({ project }) {
  const version = await project.git(["--version"]);
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major < 2 || major === 2 && minor < 38)
    return [failed("git", `${version.trim()} is too old.`, "Install git 2.38 or newer, on PATH.")];
  if (!await project.commitOf("HEAD"))
    return [
      failed("git", "The repository has no commit.", "Commit your files: agents see only what is committed.")
    ];
  const changed = await project.git([
    "status",
    "--porcelain",
    "--",
    ".vibe/config.toml",
    ".github/workflows"
  ]);
  if (!changed) return [ok("git", version.trim())];
  const fix2 = "Commit and push them: GitHub reads both from the default branch.";
  return [warning("git", "The config or a workflow has uncommitted changes.", fix2)];
}
function checkTestCommands({ config }) {
  const commands = config.pipeline.validation_commands;
  if (commands.length > 0) return ok("config", `A task must pass: ${commands.join(", ")}`);
  const fix2 = "Set validation_commands under [pipeline] in .vibe/config.toml.";
  return warning("config", "No test command is set, so only the planner's own verifiers run.", fix2);
}
async function checkAgent(name, host) {
  assertAgentReady(name, host, host.project.root);
  const program = host.config.fleet[name]?.command[0] ?? "";
  const isInRepository = program.includes("/") && !isAbsolute2(program) && !program.startsWith("..");
  if (isInRepository && await host.project.ask(["cat-file", "-e", `HEAD:./${program}`]) === void 0) {
    return [
      failed("agent", `${program} is not committed.`, "Commit it: workers see only what is committed.")
    ];
  }
  const cloud = agentNamed(name, host.config).cloud?.(host.env);
  if (!cloud) return [ok("agent", `${name} can start. No model was called.`)];
  if (!cloud.isBehindGateway && !cloud.credential) {
    const problem = `${name} has no credentials for ${cloud.name}. It works only if this machine has an identity there.`;
    return [warning("agent", problem, cloud.advice)];
  }
  const way = cloud.isBehindGateway ? "through a gateway" : `with ${cloud.credential}`;
  return [ok("agent", `${name} can start, on ${cloud.name} ${way}. No model was called.`)];
}
function checkAgentSettings({ config }) {
  return agentWarnings(taskChoices(config), config).map(
    ({ problem, fix: fix2 }) => warning("config", problem, fix2)
  );
}
async function checkSandbox({ config, launch }) {
  if (await launch.isSandboxed?.()) return [ok("sandbox", "Bubblewrap starts.")];
  const fix2 = config.security.sandbox === "off" ? "Remove security.sandbox from .vibe/config.toml." : "On Linux, install bubblewrap and allow unprivileged user namespaces.";
  return [warning("sandbox", "Agents and verifiers run without one, and can reach all that you can.", fix2)];
}

// src/cli/setup/checks/workflow.ts
var import_yaml = __toESM(require_dist(), 1);
import { existsSync as existsSync2, readdirSync } from "node:fs";
import { dirname as dirname2, join as join4 } from "node:path";
var table = record(string(), unknown());
var permissions = union([string(), table]).optional();
var env = table.optional().catch(void 0);
var step = object({
  id: string().optional(),
  uses: string().optional(),
  with: table.optional(),
  env
});
var job = object({
  if: coerce_exports.string().default(""),
  permissions,
  env,
  steps: array(step).default([])
});
var scheduled = object({ on: object({ schedule: array(unknown()) }) });
var namedJobs = object({
  jobs: record(string(), object({ name: unknown().optional() }).catch({}))
});
var workflowSchema = object({ permissions, env, jobs: record(string(), job) });
function examineWorkflow(host) {
  const { root } = host.project;
  const main = examineFile(workflowPath, host);
  const hasSweep = existsSync2(join4(root, sweepWorkflowPath));
  if (hasSweep && main.usesApp) {
    const problem = `${sweepWorkflowPath} does what the App does, under another name.`;
    main.findings.push(warning("workflow", problem, "Delete it."));
  }
  const sweep = hasSweep && !main.usesApp ? examineFile(sweepWorkflowPath, host) : void 0;
  return {
    ...main,
    findings: [...main.findings, ...sweep?.findings ?? [], ...jobsCalledVibe(root)],
    secrets: [.../* @__PURE__ */ new Set([...main.secrets, ...sweep?.secrets ?? []])]
  };
}
function jobsCalledVibe(root) {
  const folder = dirname2(workflowPath);
  const entries = existsSync2(join4(root, folder)) ? readdirSync(join4(root, folder), { withFileTypes: true }) : [];
  const names2 = entries.filter((entry) => entry.isFile() && /\.ya?ml$/.test(entry.name)).map(({ name }) => name);
  return names2.sort().flatMap((name) => {
    const document = (0, import_yaml.parseDocument)(readText(join4(root, folder, name)) ?? "");
    const jobs = document.errors.length === 0 ? namedJobs.safeParse(document.toJS()).data?.jobs : void 0;
    if (!Object.entries(jobs ?? {}).some(([id, job2]) => id === "vibe" || job2.name === "vibe")) return [];
    const problem = `${folder}/${name} has a job called vibe, whose own green check would pass for Vibe's verdict.`;
    return failed("workflow", problem, "Change the job's id and name, as to dispatch.");
  });
}
function asEnvironment(variables) {
  const texts = Object.entries(variables).map(([name, value]) => [name, String(value ?? "")]);
  return Object.fromEntries(texts.map(([name, text]) => [name, /\$\{\{/.test(text) ? "1" : text]));
}
function examineFile(path, { project, config }) {
  const unusable = (problem, fix2) => ({
    findings: [failed("workflow", `${path} ${problem}`, fix2)],
    secrets: [],
    usesApp: false,
    usesJobToken: true
  });
  const text = readText(join4(project.root, path));
  if (text === void 0) return unusable("does not exist.", "Run: vibe init");
  const anew = "Correct it, or delete it and run: vibe init";
  const document = (0, import_yaml.parseDocument)(text);
  const [error] = document.errors;
  if (error) return unusable(`is not YAML: ${error.message.trim()}`, anew);
  const workflow = workflowSchema.safeParse(document.toJS()).data;
  const found = Object.values(workflow?.jobs ?? {}).flatMap((job2) => job2.steps.map((step2) => ({ job: job2, step: step2 }))).find(({ step: step2 }) => step2.id === "vibe" || /vibe/i.test(step2.uses ?? ""));
  if (!workflow || !found) return unusable("has no step that runs Vibe.", anew);
  const findings = [];
  const fail = (problem, fix2) => void findings.push(failed("workflow", `${path} ${problem}`, fix2));
  const appUrl = found.step.with?.["app-url"];
  if (appUrl === exampleAppUrl)
    fail("still has the example's app-url.", "Set it to the App's VIBE_PUBLIC_URL.");
  const granted = found.job.permissions ?? workflow.permissions ?? {};
  const token = String(found.step.with?.["github-token"] ?? "");
  const usesJobToken = !appUrl && /^$|\b(github\.token|secrets\.GITHUB_TOKEN)\b/i.test(token);
  const besideToken = /\bsecrets\./.test(token) ? ["checks"] : [];
  const ownNeeds = usesJobToken ? ["contents", "issues", "pull-requests", "checks"] : besideToken;
  const needed = appUrl ? ["id-token"] : ownNeeds;
  for (const name of needed)
    if (typeof granted === "string" ? granted !== "write-all" : granted[name] !== "write")
      fail(`does not grant ${name}: write.`, "Add it to the job's permissions.");
  const label = labelLiteral(config.github.label);
  if (found.job.if.includes("label.name") && !found.job.if.toLowerCase().includes(label.toLowerCase()))
    fail(`does not start on the label ${label}.`, "Put it in the job's `if`, or change github.label.");
  const prefix2 = `'${config.github.branch_prefix}'`;
  if (found.job.if.includes("head.ref") && !found.job.if.includes(prefix2))
    fail(`does not start on reviews of the branches ${prefix2}.`, "Put that prefix in the job's `if`.");
  const variables = { ...workflow.env, ...found.job.env, ...found.step.env };
  const secrets = neededKeys(config, asEnvironment(variables)).flatMap((names2) => {
    const [first] = names2;
    const passed = names2.find((name) => variables[name]);
    if (!passed) fail(`does not pass ${first}.`, `Add to the step's env: ${first}: \${{ secrets.${first} }}`);
    return passed && /\bsecrets\.(\w+)/.exec(String(variables[passed]))?.[1] || [];
  });
  if (path === workflowPath && scheduled.safeParse(document.toJS()).success) {
    const problem = `${path} has a schedule. In a public repository, GitHub disables the whole file after 60 quiet days.`;
    findings.push(
      warning("workflow", problem, `Delete the schedule, and run vibe init for ${sweepWorkflowPath}.`)
    );
  }
  if (findings.length === 0) findings.push(ok("workflow", path));
  return { findings, secrets, usesApp: Boolean(appUrl), usesJobToken };
}

// src/cli/setup/doctor.ts
var configFix = "Correct .vibe/config.toml.";
async function examineHost(host, { run, github = false }) {
  const agents = configuredAgents(host.config).map(
    (name) => attempt("agent", configFix, () => checkAgent(name, host))
  );
  const findings = [
    ...await checkGit(host),
    checkTestCommands(host),
    ...checkAgentSettings(host),
    ...(await Promise.all(agents)).flat(),
    ...await attempt("sandbox", configFix, () => checkSandbox(host)),
    ...await attempt("ignore", configFix, () => checkToolIgnores(host)),
    ...await attempt("workflow", configFix, async () => {
      const workflow = examineWorkflow(host);
      const fix2 = "Check the network, and the remote origin.";
      return [
        ...workflow.findings,
        ...await attempt("github", fix2, () => checkGitHub(host, workflow, github))
      ];
    })
  ];
  if (!run) return [...findings, skippedCheck("run", "Add --run to try the setup and test commands.")];
  tell("Trying the setup and test commands in a fresh checkout of HEAD.");
  return [...findings, ...await attempt("run", configFix, () => tryCommands(host))];
}
async function examine(options) {
  const root = projectRootOf(options);
  const { env: env2 } = process;
  let loaded;
  try {
    loaded = loadConfig(root, env2);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return [failed("config", messageOf(error), configFix)];
  }
  const signal = options.run || options.github ? interruption() : new AbortController().signal;
  const warn = (message) => tell(`warning: ${message}`);
  const host = await openHost(root, { env: env2, signal, keeper, warn, config: loaded.config });
  const findings = await examineHost(host, options);
  return [
    ...loaded.warnings.map((message) => warning("config", message, configFix)),
    ...findings.map((finding) => ({ ...finding, detail: host.redact(finding.detail) }))
  ];
}
async function doctor(options) {
  const checks = await attempt("git", "Check the folder's path.", () => examine(options));
  const ok2 = checks.every(({ status }) => status !== "failed");
  if (options.json) printJson({ ok: ok2, checks });
  else for (const result of checks) print(reportLine(result));
  return ok2 ? 0 : 1;
}
export {
  doctor
};
