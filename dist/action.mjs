import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Findings,
  UserError,
  _enum,
  agentNames,
  agentOf,
  appUrlSchema,
  blockText,
  clipMarkdown,
  coerce_exports,
  createRedactor,
  defaultConfig,
  explain,
  formatProblems,
  isAgentInstalled,
  isDefect,
  loadConfig,
  log,
  object,
  pathInPlan,
  pinnedPackage,
  printable,
  readJson,
  readPlan,
  string,
  stringbool,
  unknown,
  withAgent,
  writeAtomically
} from "./chunk-66CPGCP7.mjs";
import "./chunk-MGRCEMY2.mjs";

// action/main.ts
import { mkdtempSync } from "node:fs";
import { join as join3 } from "node:path";

// action/job.ts
import { tmpdir } from "node:os";
var flag = stringbool("must be true or false").default(false);
var number = coerce_exports.number("must be a number").int().positive();
var setByTheRunner = string("is not set. The Action runs only in a GitHub Actions job");
var variablesSchema = object({
  INPUT_PLAN: string().optional(),
  INPUT_ISSUE: string().transform((text) => text.replace(/^#/, "")).pipe(number).optional(),
  INPUT_VALIDATE_ONLY: flag,
  INPUT_PUBLISH: _enum(["pr", "checks", "none"], "must be pr, checks or none").default("pr"),
  INPUT_AGENT: string().optional(),
  INPUT_MODEL: string().optional(),
  INPUT_GITHUB_TOKEN: string().default(""),
  INPUT_APP_URL: appUrlSchema.optional(),
  INPUT_IS_WORKFLOW_TOKEN: flag,
  INPUT_JOB_INDEX: string().default("0"),
  GITHUB_REPOSITORY: setByTheRunner,
  GITHUB_WORKSPACE: setByTheRunner,
  GITHUB_SERVER_URL: string().default("https://github.com"),
  GITHUB_API_URL: string().default("https://api.github.com"),
  GITHUB_EVENT_NAME: string().default(""),
  GITHUB_EVENT_PATH: string().optional(),
  GITHUB_REF: string().default(""),
  GITHUB_HEAD_REF: string().optional(),
  GITHUB_ACTOR: string().optional(),
  GITHUB_JOB: string().default(""),
  GITHUB_RUN_ID: number.default(1),
  GITHUB_RUN_ATTEMPT: number.default(1),
  RUNNER_TEMP: string().default(tmpdir())
});
function readJob(env) {
  const given = Object.entries(env).flatMap(([name, value]) => value?.trim() ? [[name, value.trim()]] : []);
  const parsed = variablesSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new UserError(
      parsed.error.issues.map(({ path, message }) => `${nameOf(String(path[0]))} ${message}.`).join("\n")
    );
  }
  const { GITHUB_EVENT_PATH } = parsed.data;
  return {
    ...parsed.data,
    env,
    payload: GITHUB_EVENT_PATH && readJson(GITHUB_EVENT_PATH, unknown())
  };
}
function nameOf(variable) {
  if (!variable.startsWith("INPUT_")) return variable;
  return `The input ${variable.slice("INPUT_".length).toLowerCase().replaceAll("_", "-")}`;
}

// action/plan.ts
import { relative, resolve } from "node:path";

// src/dispatch/doctor.ts
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
function diagnose(path, surroundings) {
  const reading = readPlan(path);
  if (!reading.sketch) return reading;
  const { outline, lineOf } = reading.sketch;
  const findings = new Findings();
  const typed = outline.meta?.repo;
  const repo = surroundings.repo ?? (typed ? pathInPlan(path, typed, surroundings.env) : void 0);
  const root = repo && checkoutAround(repo);
  if (repo && !root)
    findings.warn("meta.repo", `${repo} is not a git checkout on this machine. Correct it, or pass --repo.`);
  const config = configOf(root, findings);
  if (config) checkAgents(outline, surroundings.adjust?.(config) ?? config, root, surroundings, findings);
  const merged = (read, found) => [
    ...read,
    ...found.map((problem) => ({ ...problem, line: problem.path ? lineOf(problem.path) : void 0 }))
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const errors = merged(reading.errors, findings.errors);
  return {
    plan: errors.length === 0 ? reading.plan : void 0,
    errors,
    warnings: merged(reading.warnings, findings.warnings)
  };
}
function checkoutAround(folder) {
  if (!existsSync(folder)) return void 0;
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? void 0 : checkoutAround(dirname(folder));
}
function configOf(root, findings) {
  try {
    return root ? loadConfig(root).config : defaultConfig;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    findings.error("", error.message.replaceAll(`${root}/`, ""));
    return void 0;
  }
}
function checkAgents(outline, config, root, host, findings) {
  const names = agentNames(config);
  const seen = /* @__PURE__ */ new Set();
  for (const [index, cut] of outline.cuts.entries()) {
    if (!cut || cut.agent === null || cut.agent === "") continue;
    const agent = agentOf({ agent: cut.agent }, config);
    const path = `cuts[${index}].agent`;
    if (!names.includes(agent)) {
      const fix = findings.suggest(
        agent,
        names,
        `Use one of ${names.join(", ")}, or define [fleet.${agent}] in .vibe/config.toml.`
      );
      const isCertain = root !== void 0 || fix.startsWith("Did you mean");
      findings[isCertain ? "error" : "warn"](path, `"${agent}" is not a known agent. ${fix}`);
    } else if (!seen.has(agent) && !isAgentInstalled(agent, { config, env: host.env }, root ?? ".")) {
      const spec = pinnedPackage(agent, config);
      const fix = spec ? `Install it with: npm install --global ${spec}` : "Install it before a run.";
      if (!spec || !host.installsAgents)
        findings.warn(path, `The agent "${agent}" is not installed here. ${fix}`);
    }
    seen.add(agent);
  }
}

// action/workflow-commands.ts
import { appendFileSync } from "node:fs";
function annotate(level, message, place = {}) {
  const properties = Object.entries(place).filter(([, value]) => value).map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`).join(",");
  const text = message.replace(/[%\r\n]/g, encodeURIComponent);
  process.stdout.write(`::${level}${properties && ` ${properties}`}::${text}
`);
}
function setOutput(name, value) {
  let delimiter = "END";
  while (String(value).includes(delimiter)) delimiter += "_";
  append(process.env.GITHUB_OUTPUT, `${name}<<${delimiter}
${value}
${delimiter}`);
}
function addSummary(markdown) {
  append(process.env.GITHUB_STEP_SUMMARY, markdown);
}
function append(path, text) {
  if (path) appendFileSync(path, `${text}
`);
}

// action/plan.ts
function checkPlan(job, input) {
  const path = resolve(job.GITHUB_WORKSPACE, input);
  const file = relative(job.GITHUB_WORKSPACE, path);
  const { plan, errors, warnings } = diagnose(path, {
    env: job.env,
    repo: job.GITHUB_WORKSPACE,
    adjust: (config) => withAgent(config, { agent: job.INPUT_AGENT }),
    installsAgents: true
  });
  for (const [level, problems] of [
    ["error", errors],
    ["warning", warnings]
  ]) {
    for (const { path: path2, message, line } of problems) {
      annotate(level, printable(path2 ? `${path2}: ${message}` : message), { file, line });
    }
  }
  const result = { ok: plan !== void 0, errors, warnings };
  if (!plan) return { plan, outcome: { status: "failed", message: formatProblems(file, errors), result } };
  return { plan, outcome: { status: "succeeded", message: `${file} is a valid plan.`, result } };
}

// action/report.ts
import { join as join2 } from "node:path";
var maxSummaryBytes = 1e6;
var levels = { failure: "error", warning: "warning", notice: "notice" };
async function report(outcome, scratch, redact) {
  const { status, task, result, pullRequest } = outcome;
  const message = printable(redact(outcome.message));
  const resultPath = join2(scratch, "result.json");
  if (result) writeAtomically(resultPath, redact(`${JSON.stringify(result, null, 2)}
`));
  const artifacts = task && await (await import("./artifacts-2WFGNGR3.mjs")).gatherArtifacts(task, scratch, redact);
  if (artifacts && outcome.patch) writeAtomically(join2(artifacts, "change.patch"), redact(outcome.patch));
  const outputs = {
    status,
    task: task?.name,
    "run-id": task?.readRun()?.run_id,
    branch: outcome.branch,
    "pull-request-number": pullRequest?.number,
    "pull-request-url": pullRequest?.url,
    "result-path": result && resultPath,
    "artifacts-path": artifacts
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? "");
  const isToldInReport = outcome.report && (status === "succeeded" || outcome.message === task?.readRun()?.last_error);
  const sections = [
    "## Vibe Dispatch",
    pullRequest && `[Pull request ${pullRequest.number}](${pullRequest.url})`,
    !isToldInReport && blockText(message),
    outcome.report
  ];
  addSummary(clipMarkdown(sections.filter(Boolean).join("\n\n"), maxSummaryBytes, "`result-path`"));
  if (pullRequest) log(`Pull request: ${pullRequest.url}`);
  for (const finding of outcome.annotations ?? []) {
    annotate(levels[finding.annotation_level], printable(redact(finding.message)), {
      title: printable(redact(finding.title)),
      file: finding.path,
      line: finding.start_line,
      endLine: finding.end_line
    });
  }
  const isAnnotated = result && !task;
  if (status === "failed" && !isAnnotated) annotate("error", message);
  else log(`${status}: ${message}`);
  if (status === "failed") process.exitCode = 1;
}

// action/main.ts
var redactor = createRedactor(process.env);
async function perform(job, scratch) {
  if (job.INPUT_PLAN && job.INPUT_ISSUE)
    throw new UserError("The inputs plan and issue are both set.", "Give only one.");
  if (!job.INPUT_PLAN && job.INPUT_VALIDATE_ONLY)
    throw new UserError("validate-only needs a plan.", "Set the input plan.");
  const checked = job.INPUT_PLAN ? checkPlan(job, job.INPUT_PLAN) : void 0;
  if (checked && (!checked.plan || job.INPUT_VALIDATE_ONLY)) return checked.outcome;
  const { work } = await import("./work-I6SZOVV2.mjs");
  return work(job, checked?.plan, { scratch, redactor });
}
try {
  const job = readJob(process.env);
  const scratch = mkdtempSync(join3(job.RUNNER_TEMP, "vibe-"));
  await report(await perform(job, scratch), scratch, redactor.redact);
} catch (error) {
  setOutput("status", "failed");
  if (isDefect(error)) log(redactor.redact(error.stack ?? ""));
  process.exitCode = 1;
  annotate(
    "error",
    printable(redactor.redact(explain(error).replaceAll(`${process.env.GITHUB_WORKSPACE}/`, "")))
  );
}
