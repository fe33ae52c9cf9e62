import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  getExecOutput,
  log,
  warning
} from "./chunk-XWOMELJL.mjs";
import {
  agentOf,
  checkedOut,
  createPlanTask,
  runPlan
} from "./chunk-XCE5MDQK.mjs";
import {
  Lease,
  LeasedTask,
  Publisher,
  Remote,
  StateRef,
  advance,
  connect,
  githubFile,
  hostOptionsFor,
  isLive,
  reportOf,
  restoreTask,
  skipped,
  statusOfTask,
  unless,
  workflowBot
} from "./chunk-IT2UWXFT.mjs";
import "./chunk-6FJ5RXWA.mjs";
import {
  interruption,
  isAgentInstalled,
  openHost,
  pinnedPackage,
  progressLine,
  viewOf
} from "./chunk-L4MEIIUL.mjs";
import {
  phases
} from "./chunk-3SZUJIV4.mjs";
import {
  printable
} from "./chunk-BYKGDMYV.mjs";
import "./chunk-ES7KCU2X.mjs";
import {
  childEnvironment
} from "./chunk-6VB3D7RE.mjs";
import {
  UserError
} from "./chunk-ZNM2KSEE.mjs";

// action/work.ts
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

// src/github/dispatch-plan.ts
async function dispatchPlan(plan, job, options) {
  const { github, workflowRun } = options;
  const host = await openHost(job.directory, await hostOptionsFor(options));
  const { project, config } = host;
  await options.provision?.(
    plan.cuts.map((cut) => agentOf(cut, config)),
    host
  );
  const head = await checkedOut(project);
  const base_branch = head.branch ?? job.baseBranch ?? (await github.api.repos.get({ ...github.at })).data.default_branch;
  const planOptions = {
    base: { ...head, branch: base_branch },
    refire: true,
    finalCheck: true,
    integratorInPlace: false
  };
  const succeeded = `All ${plan.cuts.length} cuts settled.`;
  if (options.publish === "none") {
    const { task, record, result } = await runPlan(plan, createPlanTask(plan, host), planOptions, host);
    const report = reportOf(viewOf(task), void 0);
    return { status: statusOfTask(task), message: record.last_error ?? succeeded, task, result, report };
  }
  const remote = new Remote(project.root, github, options.env);
  const ref = new StateRef(`refs/vibe/runs/${job.key}/state`, project, remote);
  const stored = await ref.read();
  const lease = !await isLive(stored.state.lease, github, workflowRun) && await Lease.take(ref, stored, workflowRun);
  if (!lease) return skipped("Another job is running this plan.");
  try {
    const task = await restoreTask(ref, stored, host) ?? createPlanTask(plan, host);
    task.write(githubFile, {
      repository: `${github.owner}/${github.repo}`,
      issue: null,
      requested_by: job.actor ?? null
    });
    const leased = new LeasedTask(task, lease, ref, project);
    const signal = AbortSignal.any([host.signal, lease.lost]);
    const checkpoint = () => leased.save({ base_branch });
    await checkpoint();
    const { record, result } = await runPlan(plan, task, planOptions, { ...host, signal, checkpoint });
    const publisher = new Publisher({ ...options, host, remote, leased });
    const published = await publisher.conclude(void 0);
    if (record.status === "finished" && !published.problem) await leased.end();
    else await leased.release(publisher.ids);
    const status = published.problem ? "failed" : statusOfTask(task);
    return {
      ...published,
      status,
      message: published.problem ?? record.last_error ?? succeeded,
      task,
      result
    };
  } finally {
    await lease.release({});
  }
}

// src/run/agent-choice.ts
function withAgent(config, choice) {
  const default_agent = choice.agent ?? config.default_agent;
  const model = choice.model?.replace(/^[^/]+\//, "");
  const entries = phases.map((phase) => {
    const settings = config.phases[phase] ?? {};
    if ((settings.agent ?? default_agent) !== default_agent) return [phase, settings];
    const isReplaced = !settings.agent && default_agent !== config.default_agent;
    return [phase, { ...settings, model: model ?? (isReplaced ? void 0 : settings.model) }];
  });
  return { ...config, default_agent, phases: Object.fromEntries(entries) };
}

// action/install-agents.ts
import { mkdirSync } from "node:fs";
async function installAgents(agents, host, prefix) {
  const missing = [...new Set(agents)].filter((agent) => !isAgentInstalled(agent, host, host.project.root));
  const packages = missing.flatMap((agent) => pinnedPackage(agent, host.config) ?? []);
  if (packages.length === 0) return;
  log(`Installing ${packages.join(" and ")}`);
  mkdirSync(prefix, { recursive: true });
  const args = [
    "install",
    "--prefix",
    prefix,
    "--no-audit",
    "--no-fund",
    "--ignore-scripts=false",
    ...packages
  ];
  const options = { cwd: prefix, env: childEnvironment(host.env, []), silent: true, ignoreReturnCode: true };
  const { exitCode, stderr } = await getExecOutput("npm", args, options);
  if (exitCode !== 0) {
    throw new UserError(
      `npm could not install ${packages.join(" and ")}:
${stderr.trim()}`,
      "Install the agent in an earlier step."
    );
  }
}

// action/work.ts
async function work(job, plan, step) {
  const workspace = job.GITHUB_WORKSPACE;
  if (plan) {
    const identity = createHash("sha256").update(
      [job.GITHUB_JOB, job.INPUT_JOB_INDEX, job.INPUT_PLAN].join("\n")
    );
    const planJob = {
      directory: workspace,
      key: `${job.GITHUB_RUN_ID}-${identity.digest("hex").slice(0, 8)}`,
      baseBranch: job.GITHUB_HEAD_REF ?? /^refs\/heads\/(.+)/.exec(job.GITHUB_REF)?.[1],
      actor: job.GITHUB_ACTOR
    };
    return dispatchPlan(plan, planJob, await optionsFor(job, step));
  }
  const issue = job.INPUT_ISSUE ?? job.event.issue?.number;
  if (!issue)
    return skipped(
      `The ${job.GITHUB_EVENT_NAME} event names no issue, and the inputs plan and issue are empty.`
    );
  const gitDirectory = join(workspace, ".git");
  const clone = {
    directory: join(step.scratch, "project"),
    borrowFrom: existsSync(join(gitDirectory, "objects")) ? gitDirectory : void 0
  };
  return advance(issue, clone, await optionsFor(job, step));
}
async function optionsFor(job, { scratch, redactor }) {
  const agents = join(job.RUNNER_TEMP, "vibe-agents");
  const PATH = [job.env.PATH, join(agents, "node_modules", ".bin")].join(delimiter);
  return {
    github: await connectJob(job),
    publish: job.INPUT_PUBLISH,
    workflowRun: { id: job.GITHUB_RUN_ID, attempt: job.GITHUB_RUN_ATTEMPT },
    env: { ...job.env, PATH, VIBECRAFTED_HOME: join(scratch, "home") },
    signal: interruption(),
    keeper: fileURLToPath(new URL("keeper.mjs", import.meta.url)),
    redact: redactor.redact,
    adjust: (config) => withAgent(config, { agent: job.INPUT_AGENT, model: job.INPUT_MODEL }),
    provision: (names, host) => installAgents(names, host, agents),
    warn: (message) => warning(printable(message)),
    onEvent: (envelope, task) => {
      const line = progressLine(envelope, task);
      if (line) log(line);
    }
  };
}
async function connectJob(job) {
  const [owner = "", repo = ""] = job.GITHUB_REPOSITORY.split("/");
  const token = async () => job.INPUT_GITHUB_TOKEN;
  const github = connect({
    owner,
    repo,
    serverUrl: job.GITHUB_SERVER_URL,
    apiUrl: job.GITHUB_API_URL,
    token,
    login: workflowBot
  });
  const user = job.INPUT_IS_WORKFLOW_TOKEN ? void 0 : await unless([401, 403], github.api.users.getAuthenticated());
  return { ...github, login: user?.data.login ?? workflowBot };
}
export {
  work
};
