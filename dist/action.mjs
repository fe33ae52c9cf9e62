import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  log
} from "./chunk-ISWRXLSN.mjs";
import {
  withAgent
} from "./chunk-BWU7K3ZU.mjs";
import {
  copyRedacted
} from "./chunk-XJEPOL5C.mjs";
import {
  diagnose
} from "./chunk-MV2D5LFJ.mjs";
import {
  appUrlSchema
} from "./chunk-VFVTXP6Y.mjs";
import {
  clipMarkdown,
  explain,
  isDefect
} from "./chunk-3VFNWAJ2.mjs";
import "./chunk-OAMQM6KZ.mjs";
import "./chunk-OIRIY7VQ.mjs";
import {
  formatProblems
} from "./chunk-NTTH742G.mjs";
import "./chunk-HO67PEQW.mjs";
import {
  createRedactor
} from "./chunk-3YI7XC32.mjs";
import "./chunk-KA44CF7M.mjs";
import "./chunk-GKWGKTRF.mjs";
import {
  blockText
} from "./chunk-DSHDBYBQ.mjs";
import "./chunk-2LYSZYMT.mjs";
import {
  _enum,
  coerce_exports,
  object,
  readJson,
  string,
  stringbool,
  unknown,
  writeAtomically
} from "./chunk-HKAKXDMO.mjs";
import {
  printable
} from "./chunk-BYKGDMYV.mjs";
import {
  UserError
} from "./chunk-ZNM2KSEE.mjs";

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

// action/workflow-commands.ts
import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
function annotate(level, message, place = {}) {
  const properties = Object.entries(place).filter(([, value]) => value).map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`).join(",");
  const text = message.replace(/[%\r\n]/g, encodeURIComponent);
  process.stdout.write(`::${level}${properties && ` ${properties}`}::${text}
`);
}
function setOutput(name, value) {
  const delimiter = randomUUID();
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

// action/artifacts.ts
import { cpSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
async function gatherArtifacts(task, scratch, redact) {
  const destination = join(scratch, "artifacts");
  mkdirSync(destination, { recursive: true });
  const traces = join(task.projectRoot, ".vibe", "tool-output", task.name);
  if (existsSync(traces)) cpSync(traces, join(destination, "traces"), { recursive: true });
  const plane = join(scratch, "home", "artifacts");
  for (const path of existsSync(plane) ? readdirSync(plane, { recursive: true, encoding: "utf8" }) : []) {
    const [, , , area, , worker, attempt, file, ...deeper] = path.split("/");
    if (area !== "tmp" || deeper.length > 0 || file !== "transcript.log" && file !== "prompt.md") continue;
    const folder = join(destination, "workers", `${worker}-${attempt}`);
    mkdirSync(folder, { recursive: true });
    await copyRedacted(join(plane, path), join(folder, basename(path)), redact);
  }
  return destination;
}

// action/report.ts
var maxSummaryBytes = 1e6;
var levels = { failure: "error", warning: "warning", notice: "notice" };
async function report(outcome, scratch, redact) {
  const { status, task, result, pullRequest } = outcome;
  const message = printable(redact(outcome.message));
  const resultPath = join2(scratch, "result.json");
  if (result) writeAtomically(resultPath, redact(`${JSON.stringify(result, null, 2)}
`));
  const artifacts = task && await gatherArtifacts(task, scratch, redact);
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
  const { work } = await import("./work-3XHYLJGP.mjs");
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
