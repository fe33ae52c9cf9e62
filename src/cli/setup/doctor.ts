import { type LoadedConfig, loadConfig } from "../../config/config.ts";
import { messageOf, UserError } from "../../errors.ts";
import { type Host, openHost } from "../../run/host/host.ts";
import { interruption } from "../../run/host/interrupt.ts";
import { keeper } from "../open-project.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, print, printJson, tell } from "../terminal.ts";
import { tryCommands } from "./checks/commands.ts";
import { checkGitHub } from "./checks/github.ts";
import {
  checkAgent,
  checkAgentSettings,
  checkGit,
  checkSandbox,
  checkTestCommands,
} from "./checks/machine.ts";
import { attempt, type DoctorResult, failed, reportLine, skippedCheck, warning } from "./checks/result.ts";
import { examineWorkflow } from "./checks/workflow.ts";
import { configuredAgents } from "./configured-agents.ts";
import { checkToolIgnores } from "./tool-ignores.ts";

interface DoctorOptions extends GlobalOptions {
  run?: boolean;
  github?: boolean;
}

const configFix = "Correct .vibe/config.toml.";

async function examineHost(host: Host, { run, github = false }: DoctorOptions): Promise<DoctorResult[]> {
  const agents = configuredAgents(host.config).map((name) =>
    attempt("agent", configFix, () => checkAgent(name, host)),
  );
  const findings = [
    ...(await checkGit(host)),
    checkTestCommands(host),
    ...checkAgentSettings(host),
    ...(await Promise.all(agents)).flat(),
    ...(await attempt("sandbox", configFix, () => checkSandbox(host))),
    ...(await attempt("ignore", configFix, () => checkToolIgnores(host))),
    ...(await attempt("workflow", configFix, async () => {
      const workflow = examineWorkflow(host);
      const fix = "Check the network, and the remote origin.";
      return [
        ...workflow.findings,
        ...(await attempt("github", fix, () => checkGitHub(host, workflow, github))),
      ];
    })),
  ];
  if (!run) return [...findings, skippedCheck("run", "Add --run to try the setup and test commands.")];
  tell("Trying the setup and test commands in a fresh checkout of HEAD.");
  return [...findings, ...(await attempt("run", configFix, () => tryCommands(host)))];
}

async function examine(options: DoctorOptions): Promise<DoctorResult[]> {
  const root = projectRootOf(options);
  const { env } = process;
  let loaded: LoadedConfig;
  try {
    loaded = loadConfig(root, env);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // Every other check depends on it.
    return [failed("config", messageOf(error), configFix)];
  }
  const signal = options.run || options.github ? interruption() : new AbortController().signal;
  const warn = (message: string): void => tell(`warning: ${message}`);
  const host = await openHost(root, { env, signal, keeper, warn, config: loaded.config });
  const findings = await examineHost(host, options);
  return [
    ...loaded.warnings.map((message) => warning("config", message, configFix)),
    ...findings.map((finding) => ({ ...finding, detail: host.redact(finding.detail) })),
  ];
}

export async function doctor(options: DoctorOptions): Promise<number> {
  const checks = await attempt("git", "Check the folder's path.", () => examine(options));
  const ok = checks.every(({ status }) => status !== "failed");
  if (options.json) printJson({ ok, checks });
  else for (const result of checks) print(reportLine(result));
  return ok ? 0 : 1;
}
