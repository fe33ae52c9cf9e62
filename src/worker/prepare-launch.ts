import { rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "../config/plugins.ts";
import type { Command, Environment } from "../process/command.ts";
import { childEnvironment } from "../process/environment.ts";
import { hasHome, homeOfCheckout } from "../process/sandbox/home.ts";
import type { RunContext } from "../task/run-context.ts";
import { agentPaths } from "./agent-paths.ts";
import type { Agent } from "./agents/agent.ts";
import { withPlaceholders } from "./agents/key-placeholders.ts";
import { placeAttachments } from "./attachments.ts";
import { attemptFiles, beginAttempt } from "./attempt.ts";
import { type Instructions, placeInstructions } from "./instructions/instructions.ts";
import type { WorkerJob } from "./job.ts";
import { headerEnvironment, pluginsFor } from "./plugins.ts";
import { claimDigest, composePrompt, promptByReference } from "./prompt.ts";

function workerEnvironment(
  job: WorkerJob,
  agent: Agent,
  plugins: Plugin[],
  { config, env }: RunContext,
): Environment {
  const secrets = [
    ...agent.secrets,
    ...(agent.cloud?.(env)?.secrets ?? []),
    ...(config.agents[job.agent]?.env ?? []),
  ];
  return {
    ...childEnvironment(env, [...config.security.pass_env, ...config.security.not_secret, ...secrets]),
    ...headerEnvironment(plugins, env),
    ...job.variables,
    VIBECRAFTED_REPORT_PATH: attemptFiles(job.directory).report,
    VIBECRAFTED_AGENT: job.agent,
    VIBECRAFTED_CLAIM_DIGEST: claimDigest(job.mission),
    VIBECRAFTED_RUN_ID: job.runId,
    VIBECRAFTED_SKILL: job.skill,
    VIBECRAFTED_DISPATCH_CUT_ID: job.cutId,
  };
}

/** They come from where the config does: on GitHub, the default branch. */
async function trustedInstructions(
  job: WorkerJob,
  agent: Agent,
  { project }: RunContext,
): Promise<Instructions | undefined> {
  if (!agent.instructions || !project) return undefined;
  const commit = ((job.workersMoveHead || project.root === job.cwd) && job.variables.VIBE_BASE_SHA) || "HEAD";
  const folder = join(attemptFiles(job.directory).scratch, "repository");
  return placeInstructions(agent.instructions, { project, commit }, folder);
}

/** In the sandbox a checkout has a home of its own, where setup or an earlier worker could leave hooks. */
function clearHomeSettings({ homeSettings = [] }: Agent, checkout: string): void {
  const home = hasHome(checkout) && homeOfCheckout(checkout);
  if (home) for (const name of homeSettings) rmSync(join(home, name), { recursive: true, force: true });
}

/** Readies the attempt's folder, and says how to start the agent in it. */
export async function prepareLaunch(job: WorkerJob, agent: Agent, context: RunContext): Promise<Command> {
  const { cwd, directory, model, effort } = job;
  const { config, launch } = context;
  const plugins = pluginsFor(agent, context);
  const files = attemptFiles(directory);
  beginAttempt(directory, { runId: job.runId, digest: claimDigest(job.mission) });
  const attached = placeAttachments(directory, context.attachments?.() ?? []);
  const prompt = composePrompt(job, attached.note);
  writeFileSync(files.prompt, context.redact(prompt));
  clearHomeSettings(agent, cwd);

  const { env, keyProxy } = withPlaceholders(agent, workerEnvironment(job, agent, plugins, context));
  const writable = [...job.writable, dirname(files.report)];
  const input = prompt.length > agent.longestPrompt ? promptByReference(job) : prompt;
  const { scratch } = files;
  const invocation = agent.invocation({
    ...{ model, effort, cwd, scratch, env, plugins },
    // An agent's own tools open only the folders that it was given. The sandbox keeps the attachments read-only.
    writable: [...writable, ...attached.folders],
    prompt: input,
    instructions: await trustedInstructions(job, agent, context),
    isSandboxed: (await launch.isSandboxed?.()) ?? false,
    shellTimeoutMs: config.pipeline.verify_timeout_secs * 1000,
    budgetUsd: context.remainingUsd?.(),
    extraArgs: config.agents[job.agent]?.args ?? [],
    ownCode: launch.ownCode,
  });
  const needed = agentPaths(agent, { cwd, env, writable, plugins });
  return {
    argv: [invocation.program ?? agent.program, ...invocation.args],
    cwd,
    env: { ...env, ...invocation.env },
    writable: [...writable, scratch, ...needed.writable],
    readable: [files.prompt, ...attached.folders, ...needed.readable, ...(invocation.readable ?? [])],
    hosts: [...(agent.hosts?.(context.env) ?? []), ...plugins.flatMap(({ http }) => http?.url ?? [])],
    keyProxy,
    notSecret: config.security.not_secret,
    input: invocation.input ?? input,
    timeoutMs: job.timeoutMs,
  };
}
