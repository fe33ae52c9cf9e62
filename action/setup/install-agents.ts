import { mkdirSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { getExecOutput } from "@actions/exec";
import { UserError } from "../../src/errors.ts";
import { childEnvironment } from "../../src/process/environment.ts";
import type { Host } from "../../src/run/host/host.ts";
import { isAgentInstalled, pinnedPackage } from "../../src/worker/agents/agents.ts";
import { log } from "../log.ts";

/** Installs, at their tested versions, those of `agents` that are not on PATH. */
export async function installAgents(agents: readonly string[], host: Host, prefix: string): Promise<void> {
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
    ...packages,
  ];
  // The job's own Node may be too old for an agent's install script.
  const PATH = [dirname(process.execPath), host.env.PATH].join(delimiter);
  // Away from the repository, whose .npmrc could name another registry, and without the job's secrets.
  const options = {
    cwd: prefix,
    env: { ...childEnvironment(host.env, []), PATH },
    silent: true,
    ignoreReturnCode: true,
  };
  const { exitCode, stderr } = await getExecOutput("npm", args, options);
  if (exitCode !== 0) {
    throw new UserError(
      `npm could not install ${packages.join(" and ")}:\n${stderr.trim()}`,
      "Install the agent in an earlier step.",
    );
  }
}
