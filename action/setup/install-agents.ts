import { rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { getExecOutput } from "@actions/exec";
import * as z from "zod";
import { messageOf, UserError } from "../../src/errors.ts";
import { readJson, writeAtomically } from "../../src/files/files.ts";
import { childEnvironment } from "../../src/process/environment.ts";
import type { Host } from "../../src/run/host/host.ts";
import { agentNamed, isAgentInstalled, pinnedPackage } from "../../src/worker/agents/agents.ts";
import { log } from "../log.ts";

const manifestSchema = z.looseObject({ allowScripts: z.record(z.string(), z.boolean()).optional() });

/** Installs, at their tested versions, those of `agents` that are not on PATH. */
export async function installAgents(agents: readonly string[], host: Host, prefix: string): Promise<void> {
  const missing = [...new Set(agents)]
    .filter((agent) => !isAgentInstalled(agent, host, host.project.root))
    .filter((agent) => pinnedPackage(agent, host.config));
  const packages = missing.flatMap((agent) => pinnedPackage(agent, host.config) ?? []);
  if (packages.length === 0) return;
  log(`Installing ${packages.join(" and ")}`);
  allowScripts(packages, prefix);
  // The job's own Node may be too old for an agent's install script.
  const PATH = [dirname(process.execPath), host.env.PATH].join(delimiter);
  // Away from the repository, whose .npmrc could name another registry, and without the job's secrets.
  const options = {
    cwd: prefix,
    env: { ...childEnvironment(host.env, []), PATH },
    silent: true,
    ignoreReturnCode: true,
  };
  const fix = "Install the agent in an earlier step.";
  const flags = ["--prefix", prefix, "--no-audit", "--no-fund", "--ignore-scripts=false"];
  const { exitCode, stderr } = await getExecOutput("npm", ["install", ...flags, ...packages], options);
  if (exitCode !== 0)
    throw new UserError(`npm could not install ${packages.join(" and ")}:\n${stderr.trim()}`, fix);

  // npm exits 0 also when it has skipped a script, or the optional package with the agent's binary.
  const problems: string[] = [];
  for (const agent of missing) {
    const program = join(prefix, "node_modules", ".bin", agentNamed(agent, host.config).program);
    // The library splits its first argument at spaces.
    const started = await getExecOutput(`"${program}"`, ["--version"], options).catch((error: unknown) => ({
      exitCode: 1,
      stderr: messageOf(error),
    }));
    if (started.exitCode === 0) continue;
    // Otherwise the job's next task would take it for installed.
    rmSync(program, { force: true });
    problems.push(`npm installed ${agent}, but it does not start:\n${started.stderr.trim()}`);
  }
  if (problems.length > 0) throw new UserError(problems.join("\n"), fix);
}

/** npm 12 runs the install scripts only of the packages that are listed, whatever its flags say. */
function allowScripts(packages: readonly string[], prefix: string): void {
  const path = join(prefix, "package.json");
  const manifest = readJson(path, manifestSchema);
  const allowed = Object.fromEntries(packages.map((spec) => [spec.slice(0, spec.lastIndexOf("@")), true]));
  writeAtomically(
    path,
    JSON.stringify({ ...manifest, allowScripts: { ...manifest?.allowScripts, ...allowed } }),
  );
}
