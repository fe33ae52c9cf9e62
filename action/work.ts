import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { warning } from "@actions/core";
import { withAgent } from "../src/config/agent-choice.ts";
import { type Hint, hintOf } from "../src/github/intake/hint.ts";
import type { GitHubOptions } from "../src/github/options.ts";
import { type Outcome, skippedOutcome } from "../src/github/outcome.ts";
import type { DispatchPlan } from "../src/plan/file/dispatch-plan.ts";
import type { Redactor } from "../src/process/redact.ts";
import { interruption } from "../src/run/host/interrupt.ts";
import { progressLine } from "../src/run/host/progress.ts";
import { printable } from "../src/text/printable.ts";
import { changeToCheck, check, follow } from "./event.ts";
import { type Job, jobNameWarning } from "./job.ts";
import { log } from "./log.ts";
import { runPlanJob } from "./plan-job.ts";
import { type AppTokens, appTokens } from "./setup/app-token.ts";
import { connectJob } from "./setup/connect.ts";
import { deadlineOf } from "./setup/deadline.ts";
import { installAgents } from "./setup/install-agents.ts";
import { declarationOf } from "./setup/own-job.ts";
import { installSandbox, runnerPlaces } from "./setup/sandbox.ts";
import { sweep } from "./sweep.ts";

interface StepContext {
  scratch: string;
  redactor: Redactor;
  app?: AppTokens;
}

export async function work(job: Job, plan: DispatchPlan | undefined, step: StepContext): Promise<Outcome> {
  const app = job.INPUT_APP_URL ? appTokens(job.INPUT_APP_URL, job, step.redactor) : undefined;
  try {
    return await doWhatIsAsked(job, plan, { ...step, app });
  } finally {
    await app?.revoke();
  }
}

/** The inputs say what to do, and without them the event does. */
async function doWhatIsAsked(job: Job, plan: DispatchPlan | undefined, step: StepContext): Promise<Outcome> {
  const workspace = job.GITHUB_WORKSPACE;
  const gitDirectory = join(workspace, ".git");
  const clone = {
    directory: join(step.scratch, "project"),
    borrowFrom: existsSync(join(gitDirectory, "objects")) ? gitDirectory : undefined,
  };
  if (plan) return runPlanJob(plan, job, clone, await optionsFor(job, step));
  if (job.INPUT_ISSUE === "doctor") {
    const { rehearseInJob } = await import("./doctor.ts");
    return rehearseInJob(clone, await optionsFor(job, step));
  }
  const event = job.GITHUB_EVENT_NAME;
  if (job.INPUT_CHECK && event !== "issue_comment")
    return check(changeToCheck(job), job, clone, await optionsFor(job, step));
  if (!job.INPUT_ISSUE && event === "schedule") return sweep(clone, await optionsFor(job, step));
  const hint: Hint | undefined = job.INPUT_ISSUE
    ? { kind: "look", number: job.INPUT_ISSUE }
    : hintOf(event, job.payload);
  if (!hint)
    return skippedOutcome(
      `This ${event} event asks nothing of Vibe, and the inputs plan and issue are empty.`,
    );
  return follow(hint, job, clone, await optionsFor(job, step));
}

async function optionsFor(job: Job, { scratch, redactor, app }: StepContext): Promise<GitHubOptions> {
  const agents = join(job.RUNNER_TEMP, "vibe-agents");
  const { github, hasMintedToken } = await connectJob(job, app);
  const { name, "timeout-minutes": timeoutMinutes } = await declarationOf(job, github);
  if (name === "vibe" && job.GITHUB_JOB !== "vibe") warning(jobNameWarning);
  const PATH = [job.env.PATH, join(agents, "node_modules", ".bin")].join(delimiter);
  return {
    github,
    publish: job.INPUT_PUBLISH,
    hasButtons: app !== undefined,
    workflowRun: { id: job.GITHUB_RUN_ID, attempt: job.GITHUB_RUN_ATTEMPT },
    env: { ...job.env, PATH, VIBECRAFTED_HOME: join(scratch, "home") },
    signal: AbortSignal.any([interruption(), deadlineOf(job, { timeoutMinutes, hasMintedToken })]),
    keeper: fileURLToPath(new URL("keeper.mjs", import.meta.url)),
    redactor,
    adjust: (config) => withAgent(config, { agent: job.INPUT_AGENT, model: job.INPUT_MODEL }),
    hidden: runnerPlaces(job),
    installSandbox: () => installSandbox(job.env),
    provision: async (names, host) => {
      await host.launch.isSandboxed?.();
      await installAgents(names, host, agents);
    },
    warn: (message) => warning(printable(message)),
    onEvent: (envelope, task) => {
      const line = progressLine(envelope, task);
      if (line) log(line);
    },
  };
}
