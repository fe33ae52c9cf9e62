import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Findings,
  agentOf,
  copyRedacted,
  error,
  formatProblems,
  jobNameWarning,
  matrixIndexOf,
  notice,
  readJob,
  readPlan,
  setFailed,
  setOutput,
  summary,
  warning
} from "./action-shared-action-job.mjs";
import "./action-shared-vendor-undici-index.mjs";
import {
  agentNames,
  blockText,
  clipMarkdown,
  createRedactor,
  defaultConfig,
  explain,
  installAdvice,
  isAgentInstalled,
  isDefect,
  loadConfig,
  log,
  pathInPlan,
  pinnedPackage,
  printable,
  proxySettings,
  withAgent,
  writeAtomically
} from "./action-shared-action-log.mjs";
import {
  UserError
} from "./action-shared-errors.mjs";
import "./action-shared-runtime.mjs";

// action/main.ts
import { mkdtempSync } from "node:fs";
import { join as join4 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// src/process/proxy-fetch.ts
function honourProxy(env, warn) {
  const direct = globalThis.fetch;
  let chosen;
  globalThis.fetch = async (input, init) => {
    chosen ??= proxiedFetch(env, warn);
    return (await chosen ?? direct)(input, init);
  };
}
async function proxiedFetch(env, warn) {
  const settings = proxySettings(env);
  for (const [key, name] of [
    ["httpProxy", "http_proxy"],
    ["httpsProxy", "https_proxy"]
  ]) {
    if (!settings[key] || /^https?:/i.test(settings[key]) && URL.canParse(settings[key])) continue;
    warn(`The proxy for ${name} is not an http:// or https:// address, so API requests do not use it.`);
    settings[key] = "";
  }
  if (!settings.httpProxy && !settings.httpsProxy) return void 0;
  const { default: undici } = await import("./action-vendor-undici-index.mjs");
  const { emitWarning } = process;
  process.emitWarning = () => {
  };
  try {
    undici.setGlobalDispatcher(new undici.EnvHttpProxyAgent(settings));
  } finally {
    process.emitWarning = emitWarning;
  }
  return undici.fetch;
}

// action/plan.ts
import { relative, resolve } from "node:path";

// src/plan/doctor.ts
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
  } catch (error2) {
    if (!(error2 instanceof UserError)) throw error2;
    findings.error("", error2.message.replaceAll(`${root}/`, ""));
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
      const fix = spec ? installAdvice(spec) : "Install it before a run.";
      if (!spec || !host.installsAgents)
        findings.warn(path, `The agent "${agent}" is not installed here. ${fix}`);
    }
    seen.add(agent);
  }
}

// action/plan.ts
function readPlanInput(job, input) {
  const path = resolve(job.GITHUB_WORKSPACE, input);
  const file = relative(job.GITHUB_WORKSPACE, path);
  const { plan, errors, warnings } = diagnose(path, {
    env: job.env,
    repo: job.GITHUB_WORKSPACE,
    adjust: (config) => withAgent(config, { agent: job.INPUT_AGENT }),
    installsAgents: true
  });
  for (const [annotate2, problems] of [
    [error, errors],
    [warning, warnings]
  ]) {
    for (const { path: path2, message, line } of problems) {
      annotate2(printable(path2 ? `${path2}: ${message}` : message), { file, startLine: line });
    }
  }
  const result = { ok: plan !== void 0, errors, warnings };
  if (!plan) return { plan, outcome: { status: "failed", message: formatProblems(file, errors), result } };
  return { plan, outcome: { status: "succeeded", message: `${file} is a valid plan.`, result } };
}

// action/report.ts
import { join as join3 } from "node:path";

// action/artifacts.ts
import { cpSync, existsSync as existsSync2, mkdirSync, readdirSync } from "node:fs";
import { basename, join as join2 } from "node:path";
async function gatherArtifacts(task, scratch, redact) {
  const destination = join2(scratch, "artifacts");
  mkdirSync(destination, { recursive: true });
  const traces = join2(task.projectRoot, ".vibe", "tool-output", task.name);
  if (existsSync2(traces)) cpSync(traces, join2(destination, "traces"), { recursive: true });
  const plane = join2(scratch, "home", "artifacts");
  for (const path of existsSync2(plane) ? readdirSync(plane, { recursive: true, encoding: "utf8" }) : []) {
    const [, , , area, , worker, attempt, file, ...deeper] = path.split("/");
    if (area !== "tmp" || deeper.length > 0 || file !== "transcript.log" && file !== "prompt.md") continue;
    const folder = join2(destination, "workers", `${worker}-${attempt}`);
    mkdirSync(folder, { recursive: true });
    await copyRedacted(join2(plane, path), join2(folder, basename(path)), redact);
  }
  return destination;
}

// action/report.ts
var maxSummaryBytes = 1e6;
var annotate = { failure: error, warning, notice };
async function report(outcome, scratch, redact) {
  const { status, task, result, pullRequest } = outcome;
  const message = printable(redact(outcome.message));
  const resultPath = join3(scratch, "result.json");
  if (result) writeAtomically(resultPath, redact(`${JSON.stringify(result, null, 2)}
`));
  const artifacts = task && await gatherArtifacts(task, scratch, redact);
  if (artifacts && outcome.patch) writeAtomically(join3(artifacts, "change.patch"), redact(outcome.patch));
  const outputs = {
    status,
    verdict: outcome.verdict,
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
  const summary2 = clipMarkdown(sections.filter(Boolean).join("\n\n"), maxSummaryBytes, "`result-path`");
  if (process.env.GITHUB_STEP_SUMMARY) await summary.addRaw(summary2, true).write();
  if (pullRequest) log(`Pull request: ${pullRequest.url}`);
  for (const finding of outcome.annotations ?? []) {
    annotate[finding.annotation_level](printable(redact(finding.message)), {
      title: printable(redact(finding.title)),
      file: finding.path,
      startLine: finding.start_line,
      endLine: finding.end_line
    });
  }
  const isAnnotated = result && !task && !outcome.report;
  const hasFailed = status === "failed" || outcome.isUnfinished;
  if (hasFailed && !isAnnotated) error(message);
  else log(`${status}: ${message}`);
  if (outcome.isUnfinished) log('To go on with it, use "Re-run failed jobs". Settled work is kept.');
  if (hasFailed) process.exitCode = 1;
}

// action/main.ts
var redactor = createRedactor(process.env);
honourProxy(process.env, warning);
function staggerOf(job) {
  return matrixIndexOf(job) % 20 * 750;
}
async function perform(job, scratch) {
  if (job.INPUT_PLAN && job.INPUT_ISSUE)
    throw new UserError("The inputs plan and issue are both set.", "Give only one.");
  if (job.INPUT_CHECK && (job.INPUT_PLAN || job.INPUT_ISSUE))
    throw new UserError(
      `The inputs check and ${job.INPUT_PLAN ? "plan" : "issue"} are both set.`,
      "Give only one."
    );
  if (!job.INPUT_PLAN && job.INPUT_VALIDATE_ONLY)
    throw new UserError("validate-only needs a plan.", "Set the input plan.");
  if (!job.INPUT_PLAN && job.INPUT_POOL) throw new UserError("pool needs a plan.", "Set the input plan.");
  const checked = job.INPUT_PLAN ? readPlanInput(job, job.INPUT_PLAN) : void 0;
  if (checked && (!checked.plan || job.INPUT_VALIDATE_ONLY)) return checked.outcome;
  if (job.INPUT_POOL) await sleep(staggerOf(job));
  const { work } = await import("./action-action-work.mjs");
  return work(job, checked?.plan, { scratch, redactor });
}
try {
  const job = readJob(process.env);
  if (job.GITHUB_JOB === "vibe") warning(jobNameWarning);
  const scratch = mkdtempSync(join4(job.RUNNER_TEMP, "vibe-"));
  await report(await perform(job, scratch), scratch, redactor.redact);
} catch (error2) {
  if (isDefect(error2)) log(redactor.redact(error2.stack ?? ""));
  const message = explain(error2).replaceAll(`${process.env.GITHUB_WORKSPACE}/`, "");
  setFailed(printable(redactor.redact(message)));
  try {
    if (process.env.GITHUB_OUTPUT) setOutput("status", "failed");
  } catch {
  }
}
