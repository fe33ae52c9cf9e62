import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Command } from "../process/command.ts";
import { childEnvironment } from "../process/environment.ts";
import type { RunContext } from "../task/run-context.ts";
import { agentPaths } from "./agent-paths.ts";
import type { Agent } from "./agents/agent.ts";
import { withPlaceholders } from "./agents/key-placeholders.ts";
import { placeAttachments } from "./attachments.ts";
import { attemptFiles, beginAttempt } from "./attempt.ts";
import type { WorkerJob } from "./job.ts";
import { headerEnvironment, pluginsFor } from "./plugins.ts";
import { claimDigest, composePrompt, promptByReference } from "./prompt.ts";

/** Readies the attempt's folder, and says how to start the agent in it. */
export function prepareLaunch(job: WorkerJob, agent: Agent, context: RunContext): Command {
  const { cwd, directory, model, effort } = job;
  const plugins = pluginsFor(agent, context);
  const files = attemptFiles(directory);
  const digest = claimDigest(job.mission);
  beginAttempt(directory, { runId: job.runId, digest });
  const attached = placeAttachments(directory, context.attachments?.() ?? []);
  const prompt = composePrompt(job, attached.note);
  writeFileSync(files.prompt, context.redact(prompt));

  const { security, agents } = context.config;
  const settings = agents[job.agent];
  const secrets = [
    ...agent.secrets,
    ...(agent.cloud?.(context.env)?.secrets ?? []),
    ...(settings?.env ?? []),
  ];
  const { env, keyProxy } = withPlaceholders(agent, {
    ...childEnvironment(context.env, [...security.pass_env, ...security.not_secret, ...secrets]),
    ...headerEnvironment(plugins, context.env),
    ...job.variables,
    VIBECRAFTED_REPORT_PATH: files.report,
    VIBECRAFTED_AGENT: job.agent,
    VIBECRAFTED_CLAIM_DIGEST: digest,
    VIBECRAFTED_RUN_ID: job.runId,
    VIBECRAFTED_SKILL: job.skill,
    VIBECRAFTED_DISPATCH_CUT_ID: job.cutId,
  });
  const writable = [...job.writable, dirname(files.report)];
  const input = prompt.length > agent.longestPrompt ? promptByReference(job) : prompt;
  const { scratch } = files;
  // An agent's own tools open only the folders that it was given. The sandbox keeps the attachments read-only.
  const folders = [...writable, ...attached.folders];
  const request = { model, effort, cwd, writable: folders, scratch, prompt: input, env, plugins };
  const { ownCode } = context.launch;
  const invocation = agent.invocation({ ...request, ownCode, extraArgs: settings?.args ?? [] });
  const needed = agentPaths(agent, { cwd, env, writable, plugins });
  return {
    argv: [invocation.program ?? agent.program, ...invocation.args],
    cwd,
    env: { ...env, ...invocation.env },
    writable: [...writable, scratch, ...needed.writable],
    readable: [files.prompt, ...attached.folders, ...needed.readable, ...(invocation.readable ?? [])],
    hosts: [...(agent.hosts?.(context.env) ?? []), ...plugins.flatMap(({ http }) => http?.url ?? [])],
    keyProxy,
    notSecret: security.not_secret,
    input: invocation.input ?? input,
    timeoutMs: job.timeoutMs,
  };
}
