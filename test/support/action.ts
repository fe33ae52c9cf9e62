import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { parse } from "yaml";
import { cleanEnvironment } from "./agents.ts";
import { start } from "./process.ts";
import { withBubblewrap } from "./sandbox.ts";

/**
 * Runs the step in `action.yml` as a hosted runner would: on a new machine, with no git identity,
 * in a depth-1 checkout. `event` is a delivery of the stand-in. `contexts` adds to what expressions can
 * read, and `onEnd` replaces the end of the workflow run, for a job that is one of several.
 */
export async function startAction({
  product,
  github,
  repo,
  directory,
  event,
  inputs = {},
  env = {},
  ...job
}) {
  const machine = mkdtempSync(join(directory, "runner-"));
  const [workspace, temp, eventPath, outputPath, summaryPath] = [
    "workspace",
    "temp",
    "event.json",
    "output",
    "summary",
  ].map((name) => join(machine, name));
  const clean = withBubblewrap(cleanEnvironment(join(machine, "home")));
  const token = job.token ?? repo.workflowToken();
  const run = job.run ?? repo.startWorkflowRun();
  const ref = job.ref ?? `refs/heads/${repo.defaultBranch}`;
  mkdirSync(temp);
  mkdirSync(workspace);
  writeFileSync(eventPath, JSON.stringify(event?.payload ?? {}));
  for (const path of [outputPath, summaryPath]) writeFileSync(path, "");

  const git = (...args: string[]) => promisify(execFile)("git", args, { cwd: workspace, env: clean });
  const header = `http.extraHeader=Authorization: Basic ${btoa(`x-access-token:${repo.workflowToken()}`)}`;
  await git("init", "--quiet");
  await git("remote", "add", "origin", repo.cloneUrl);
  await git("-c", header, "fetch", "--quiet", "--depth=1", "origin", ref);
  const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  await git("checkout", "--quiet", ...(branch ? ["-B", branch] : ["--detach"]), "FETCH_HEAD");

  const action = parse(readFileSync(join(product, "action.yml"), "utf8"));
  const unknown = Object.keys(inputs).filter((name) => !(name in action.inputs));
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}`);
  const evaluate = (text = "") =>
    String(text).replace(/\$\{\{ (.+?) \}\}/g, (_, expression) => {
      const [left, right] = expression.split(" == ").map(lookUp);
      return right === undefined ? left : String(left === right);
    });
  function lookUp(name: string) {
    if (name.startsWith("inputs."))
      return String(inputs[name.slice(7)] ?? evaluate(action.inputs[name.slice(7)].default));
    return String({ "github.token": token, "strategy.job-index": 0, ...job.contexts }[name] ?? "");
  }

  const step = action.runs.steps.find(({ id }) => id === "vibe");
  const started = start(["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.run], {
    cwd: workspace,
    env: {
      ...clean,
      CI: "true",
      GITHUB_ACTIONS: "true",
      GITHUB_ACTION_PATH: product,
      GITHUB_ACTOR: event?.payload.sender?.login ?? "maintainer",
      GITHUB_API_URL: github.apiUrl,
      GITHUB_SERVER_URL: github.url,
      GITHUB_EVENT_NAME: event?.name ?? "workflow_dispatch",
      GITHUB_EVENT_PATH: eventPath,
      GITHUB_JOB: "dispatch",
      GITHUB_OUTPUT: outputPath,
      GITHUB_REF: ref,
      GITHUB_REPOSITORY: repo.fullName,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
      GITHUB_STEP_SUMMARY: summaryPath,
      GITHUB_WORKSPACE: workspace,
      RUNNER_OS: "Linux",
      RUNNER_TEMP: temp,
      ...env,
      ...Object.fromEntries(Object.entries(step.env).map(([name, value]) => [name, evaluate(value)])),
    },
  });
  const done = started.done.then(({ code, stdout, stderr }) => {
    const conclusion = code === 0 ? "success" : "failure";
    if (job.onEnd) job.onEnd(conclusion);
    else repo.endWorkflowRun(run.id, conclusion);
    const written = readFileSync(outputPath, "utf8").matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
    const outputs = Object.fromEntries(
      [...written].filter(([, name]) => name in action.outputs).map(([, name, , value]) => [name, value]),
    );
    return {
      code,
      log: stdout + stderr,
      outputs,
      summary: readFileSync(summaryPath, "utf8"),
      run,
      workspace,
    };
  });
  return { ...started, done, run, machine };
}
