import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  asUser,
  serverOf,
  tokenVariables
} from "./chunk-VOBCYV26.mjs";
import {
  require_dist
} from "./chunk-6JYWUAQ4.mjs";
import {
  configuredAgents,
  exampleAppUrl,
  labelLiteral,
  neededKeys,
  workflowPath
} from "./chunk-XMWSKU2L.mjs";
import {
  statusOf
} from "./chunk-IRMFIQNH.mjs";
import {
  verifyCommit
} from "./chunk-STTGYRCR.mjs";
import "./chunk-YDUSWB6N.mjs";
import {
  nameInUrl
} from "./chunk-HKG4DLPG.mjs";
import {
  assertAgentReady
} from "./chunk-HO67PEQW.mjs";
import {
  keeper
} from "./chunk-T7H7RJAX.mjs";
import {
  interruption,
  openHost
} from "./chunk-BPDUPDTJ.mjs";
import "./chunk-7S2YL4QZ.mjs";
import "./chunk-IBWOTPSI.mjs";
import "./chunk-3YI7XC32.mjs";
import {
  vibecraftedHome
} from "./chunk-KA44CF7M.mjs";
import "./chunk-GKWGKTRF.mjs";
import {
  projectRootOf
} from "./chunk-LDXX2DJ2.mjs";
import "./chunk-E4LUUUMV.mjs";
import "./chunk-SODVN6UM.mjs";
import "./chunk-VS7FXXLM.mjs";
import {
  print,
  printJson,
  tell
} from "./chunk-PB5AT4ZO.mjs";
import "./chunk-DSHDBYBQ.mjs";
import {
  loadConfig
} from "./chunk-2LYSZYMT.mjs";
import {
  array,
  coerce_exports,
  object,
  readText,
  record,
  string,
  union,
  unknown
} from "./chunk-HKAKXDMO.mjs";
import "./chunk-BYKGDMYV.mjs";
import {
  UserError,
  __toESM,
  messageOf
} from "./chunk-ZNM2KSEE.mjs";

// src/cli/setup/finding.ts
var ok = (check, detail) => ({ check, status: "ok", detail });
var skipped = (check, detail) => ({ check, status: "skipped", detail });
function failed(check, detail, fix) {
  return { check, status: "failed", detail, fix };
}
function warning(check, detail, fix) {
  return { check, status: "warning", detail, fix };
}
async function attempt(check, usualFix, examine2) {
  try {
    return await examine2();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const [, detail = error.message, fix = usualFix] = /^(.*)\n(.+)$/s.exec(error.message) ?? [];
    return [failed(check, detail, fix)];
  }
}

// src/cli/setup/github-checks.ts
async function unlessAnswered(statuses, request) {
  try {
    return await request;
  } catch (error) {
    if (statuses.includes(statusOf(error) ?? 0)) return void 0;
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
  if (!settings) return skipped("settings", "The token may not read whether Actions may open pull requests.");
  if (settings.data.can_approve_pull_request_reviews)
    return ok("settings", "Actions may open pull requests.");
  return failed(
    "settings",
    "Actions may not open pull requests.",
    'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.'
  );
}
async function checkSecret({ api, at }, name) {
  const isIn = (secrets) => secrets.some((secret) => secret.name === name.toUpperCase());
  const own = await unlessAnswered(notAllowed, api.paginate(api.rest.actions.listRepoSecrets, { ...at }));
  if (!own) return skipped("secret", `The token may not read whether ${name} is set.`);
  if (isIn(own)) return ok("secret", name);
  const shared = await unlessAnswered(
    [...notAllowed, 422],
    api.paginate(api.rest.actions.listRepoOrganizationSecrets, { ...at })
  );
  if (isIn(shared ?? [])) return ok("secret", name);
  return failed("secret", `The repository has no secret ${name}.`, `Run: gh secret set ${name}`);
}
async function checkGitHub(host, { secrets, usesApp }) {
  const variables = tokenVariables(host.config);
  if (!variables.some((name2) => host.env[name2]))
    return [
      skipped("github", `Set ${variables.join(" or ")} to check the label, the secret and the settings.`)
    ];
  const url = await host.project.ask(["config", "--get", "remote.origin.url"]);
  const name = nameInUrl(url ?? "");
  if (!name) return [skipped("github", "The remote origin names no repository on GitHub.")];
  return asUser(host, { ...serverOf(host, url), ...name }, async (github) => {
    await github.api.rest.repos.get({ ...github.at });
    return Promise.all([
      checkLabel(github, host.config.github.label),
      ...usesApp ? [] : [checkPullRequests(github)],
      ...secrets.map((secret) => checkSecret(github, secret))
    ]);
  });
}

// src/cli/setup/machine-checks.ts
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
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
  const fix = "Commit and push them: GitHub reads both from the default branch.";
  return [warning("git", "The config or a workflow has uncommitted changes.", fix)];
}
function checkTestCommands({ config }) {
  const commands = config.pipeline.validation_commands;
  if (commands.length > 0) return ok("config", `A task must pass: ${commands.join(", ")}`);
  const fix = "Set validation_commands under [pipeline] in .vibe/config.toml.";
  return warning("config", "No test command is set, so only the planner's own verifiers run.", fix);
}
async function checkAgent(name, host) {
  assertAgentReady(name, host, host.project.root);
  const program = host.config.fleet[name]?.command[0] ?? "";
  const isInRepository = program.includes("/") && !isAbsolute(program) && !program.startsWith("..");
  if (isInRepository && await host.project.ask(["cat-file", "-e", `HEAD:./${program}`]) === void 0) {
    return [
      failed("agent", `${program} is not committed.`, "Commit it: workers see only what is committed.")
    ];
  }
  return [ok("agent", `${name} can start. No model was called.`)];
}
async function checkSandbox({ config, launch }) {
  if (await launch.isSandboxed?.()) return [ok("sandbox", "Bubblewrap starts.")];
  const fix = config.security.sandbox === "off" ? "Remove security.sandbox from .vibe/config.toml." : "On Linux, install bubblewrap and allow unprivileged user namespaces.";
  return [warning("sandbox", "Agents and verifiers run without one, and can reach all that you can.", fix)];
}
async function tryCommands(host) {
  const { project, config } = host;
  const commit = await project.commitOf("HEAD");
  if (!commit) return [skipped("run", "There is no commit to try.")];
  const context = {
    ...host,
    config: { ...config, pipeline: { ...config.pipeline, prove: false } },
    emit: () => {
    },
    checkpoint: async () => {
    },
    assertWithinBudget: () => {
    }
  };
  const home = vibecraftedHome(host.env);
  await mkdir(home, { recursive: true });
  const folder = await mkdtemp(join(home, "doctor-"));
  const branch = await project.ask(["symbolic-ref", "--quiet", "--short", "HEAD"]) ?? null;
  const site = { project, base: { branch, commit }, path: join(folder, "checkout") };
  const afterSetup = { run: "true", expect: {}, asked_by: [], advisory: false };
  const hasTests = config.pipeline.validation_commands.length > 0;
  try {
    const { broken, verifiers } = await verifyCommit(commit, hasTests ? [] : [afterSetup], site, context);
    if (broken) return [verdictOn(broken)];
    const setup = config.workspace.setup.map((command) => ok("run", command));
    return [...setup, ...hasTests ? verifiers.map(verdictOn) : []];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
function verdictOn(result) {
  if (result.ok) return ok("run", result.command);
  return failed(
    "run",
    `${result.command}: ${result.problems.join(" ")}
${result.evidence}`.trim(),
    "It ran in a fresh checkout of HEAD. Commit what it needs, or correct the command in .vibe/config.toml."
  );
}

// src/cli/setup/workflow-checks.ts
var import_yaml = __toESM(require_dist(), 1);
import { join as join2 } from "node:path";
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
var workflowSchema = object({ permissions, env, jobs: record(string(), job) });
function examineWorkflow({ project, config }) {
  const unusable = (problem, fix) => ({
    findings: [failed("workflow", `${workflowPath} ${problem}`, fix)],
    secrets: [],
    usesApp: false
  });
  const text = readText(join2(project.root, workflowPath));
  if (text === void 0) return unusable("does not exist.", "Run: vibe init");
  const anew = "Correct it, or delete it and run: vibe init";
  const document = (0, import_yaml.parseDocument)(text);
  const [error] = document.errors;
  if (error) return unusable(`is not YAML: ${error.message.trim()}`, anew);
  const workflow = workflowSchema.safeParse(document.toJS()).data;
  const found = Object.values(workflow?.jobs ?? {}).flatMap((job2) => job2.steps.map((step2) => ({ job: job2, step: step2 }))).find(({ step: step2 }) => step2.id === "vibe" || /vibe/i.test(step2.uses ?? ""));
  if (!workflow || !found) return unusable("has no step that runs Vibe.", anew);
  const findings = [];
  const fail = (problem, fix) => void findings.push(failed("workflow", `${workflowPath} ${problem}`, fix));
  const appUrl = found.step.with?.["app-url"];
  if (appUrl === exampleAppUrl)
    fail("still has the example's app-url.", "Set it to the App's VIBE_PUBLIC_URL.");
  const granted = found.job.permissions ?? workflow.permissions ?? {};
  const ownToken = found.step.with?.["github-token"];
  const needed = appUrl ? ["id-token"] : ownToken ? [] : ["contents", "issues", "pull-requests", "checks"];
  for (const name of needed)
    if (typeof granted === "string" ? granted !== "write-all" : granted[name] !== "write")
      fail(`does not grant ${name}: write.`, "Add it to the job's permissions.");
  const label = labelLiteral(config.github.label);
  if (found.job.if.includes("label.name") && !found.job.if.toLowerCase().includes(label.toLowerCase()))
    fail(`does not start on the label ${label}.`, "Put it in the job's `if`, or change github.label.");
  const variables = { ...workflow.env, ...found.job.env, ...found.step.env };
  const secrets = neededKeys(config).flatMap((names) => {
    const [first] = names;
    const passed = names.find((name) => variables[name]);
    if (!passed) fail(`does not pass ${first}.`, `Add to the step's env: ${first}: \${{ secrets.${first} }}`);
    return passed && /\bsecrets\.(\w+)/.exec(String(variables[passed]))?.[1] || [];
  });
  if (findings.length === 0) findings.push(ok("workflow", workflowPath));
  return { findings, secrets, usesApp: Boolean(appUrl) };
}

// src/cli/doctor.ts
var configFix = "Correct .vibe/config.toml.";
async function examineHost(host, run) {
  const agents = configuredAgents(host.config).map(
    (name) => attempt("agent", configFix, () => checkAgent(name, host))
  );
  const findings = [
    ...await checkGit(host),
    checkTestCommands(host),
    ...(await Promise.all(agents)).flat(),
    ...await attempt("sandbox", configFix, () => checkSandbox(host)),
    ...await attempt("workflow", configFix, async () => {
      const workflow = examineWorkflow(host);
      const fix = "Check the network, and the remote origin.";
      return [...workflow.findings, ...await attempt("github", fix, () => checkGitHub(host, workflow))];
    })
  ];
  if (!run) return [...findings, skipped("run", "Add --run to try the setup and test commands.")];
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
  const signal = options.run ? interruption() : new AbortController().signal;
  const warn = (message) => tell(`warning: ${message}`);
  const host = await openHost(root, { env: env2, signal, keeper, warn, config: loaded.config });
  const findings = await examineHost(host, options.run);
  return [
    ...loaded.warnings.map((message) => warning("config", message, configFix)),
    ...findings.map((finding) => ({ ...finding, detail: host.redact(finding.detail) }))
  ];
}
async function doctor(options) {
  const checks = await attempt("git", "Check the folder's path.", () => examine(options));
  const ok2 = checks.every(({ status }) => status !== "failed");
  if (options.json) printJson({ ok: ok2, checks });
  else {
    for (const { status, check, detail, fix } of checks) {
      const text = fix ? `${detail}
Fix: ${fix}` : detail;
      print(`${status.padEnd(8)} ${check.padEnd(9)} ${text.replaceAll("\n", `
${" ".repeat(19)}`)}`);
    }
  }
  return ok2 ? 0 : 1;
}
export {
  doctor
};
