import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  formatProblems,
  readPlan
} from "./chunk-XSYCHAGA.mjs";
import {
  error,
  log,
  setFailed,
  setOutput,
  summary,
  warning
} from "./chunk-XWOMELJL.mjs";
import {
  clipMarkdown,
  explain,
  isDefect
} from "./chunk-6FJ5RXWA.mjs";
import {
  _enum,
  blockText,
  coerce_exports,
  number,
  object,
  readJson,
  string,
  stringbool,
  writeAtomically
} from "./chunk-3SZUJIV4.mjs";
import {
  printable
} from "./chunk-BYKGDMYV.mjs";
import {
  createRedactor
} from "./chunk-6VB3D7RE.mjs";
import {
  UserError
} from "./chunk-ZNM2KSEE.mjs";

// action/main.ts
import { mkdtempSync } from "node:fs";
import { join as join3 } from "node:path";

// action/job.ts
import { tmpdir } from "node:os";
var flag = stringbool("must be true or false").default(false);
var number2 = coerce_exports.number("must be a number").int().positive();
var setByTheRunner = string("is not set. The Action runs only in a GitHub Actions job");
var variablesSchema = object({
  INPUT_PLAN: string().optional(),
  INPUT_ISSUE: string().transform((text) => text.replace(/^#/, "")).pipe(number2).optional(),
  INPUT_VALIDATE_ONLY: flag,
  INPUT_PUBLISH: _enum(["pr", "checks", "none"], "must be pr, checks or none").default("pr"),
  INPUT_AGENT: string().optional(),
  INPUT_MODEL: string().optional(),
  INPUT_GITHUB_TOKEN: string().default(""),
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
  GITHUB_RUN_ID: number2.default(1),
  GITHUB_RUN_ATTEMPT: number2.default(1),
  RUNNER_TEMP: string().default(tmpdir())
});
var eventSchema = object({ issue: object({ number: number() }).optional() });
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
    event: GITHUB_EVENT_PATH && readJson(GITHUB_EVENT_PATH, eventSchema) || {}
  };
}
function nameOf(variable) {
  if (!variable.startsWith("INPUT_")) return variable;
  return `The input ${variable.slice("INPUT_".length).toLowerCase().replaceAll("_", "-")}`;
}

// action/plan.ts
import { relative, resolve } from "node:path";
function checkPlan(job, input) {
  const path = resolve(job.GITHUB_WORKSPACE, input);
  const file = relative(job.GITHUB_WORKSPACE, path);
  const { plan, errors, warnings } = readPlan(path);
  for (const [annotate, problems] of [
    [error, errors],
    [warning, warnings]
  ]) {
    for (const { path: path2, message, line } of problems) {
      annotate(printable(path2 ? `${path2}: ${message}` : message), { file, startLine: line });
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
import { basename, dirname, join } from "node:path";
function gatherArtifacts(task, scratch) {
  const destination = join(scratch, "artifacts");
  mkdirSync(destination, { recursive: true });
  const traces = join(task.projectRoot, ".vibe", "tool-output", task.name);
  if (existsSync(traces)) cpSync(traces, join(destination, "traces"), { recursive: true });
  const plane = join(scratch, "home", "artifacts");
  for (const path of existsSync(plane) ? readdirSync(plane, { recursive: true, encoding: "utf8" }) : []) {
    const [, , , area, , worker, attempt, file, ...deeper] = path.split("/");
    if (area !== "tmp" || deeper.length > 0 || file !== "transcript.log" && file !== "prompt.md") continue;
    const copy = join(destination, "workers", `${worker}-${attempt}`, basename(path));
    mkdirSync(dirname(copy), { recursive: true });
    cpSync(join(plane, path), copy);
  }
  return destination;
}

// action/report.ts
var maxSummaryBytes = 1e6;
async function report(outcome, scratch, redact) {
  const { status, task, result, pullRequest } = outcome;
  const message = printable(redact(outcome.message));
  const resultPath = join2(scratch, "result.json");
  if (result) writeAtomically(resultPath, redact(`${JSON.stringify(result, null, 2)}
`));
  const outputs = {
    status,
    task: task?.name,
    "run-id": task?.readRun()?.run_id,
    branch: outcome.branch,
    "pull-request-number": pullRequest?.number,
    "pull-request-url": pullRequest?.url,
    "result-path": result && resultPath,
    "artifacts-path": task && gatherArtifacts(task, scratch)
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value ?? "");
  const isToldInReport = outcome.report && (status === "succeeded" || outcome.message === task?.readRun()?.last_error);
  const sections = [
    "## Vibe Dispatch",
    pullRequest && `[Pull request ${pullRequest.number}](${pullRequest.url})`,
    !isToldInReport && blockText(message),
    outcome.report
  ];
  await summary.addRaw(clipMarkdown(sections.filter(Boolean).join("\n\n"), maxSummaryBytes, "`result-path`"), true).write();
  if (pullRequest) log(`Pull request: ${pullRequest.url}`);
  if (status === "failed") setFailed(message);
  else log(`${status}: ${message}`);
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
  const { work } = await import("./work-4WMMEBTT.mjs");
  return work(job, checked?.plan, { scratch, redactor });
}
try {
  const job = readJob(process.env);
  const scratch = mkdtempSync(join3(job.RUNNER_TEMP, "vibe-"));
  await report(await perform(job, scratch), scratch, redactor.redact);
} catch (error2) {
  setOutput("status", "failed");
  if (isDefect(error2)) log(redactor.redact(error2.stack ?? ""));
  setFailed(printable(redactor.redact(explain(error2).replaceAll(`${process.env.GITHUB_WORKSPACE}/`, ""))));
}
