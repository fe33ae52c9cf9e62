import { tryCommands } from "../src/cli/setup/checks/commands.ts";
import { checkAgent, checkSandbox, checkTestCommands } from "../src/cli/setup/checks/machine.ts";
import { rehearse } from "../src/cli/setup/checks/rehearsal.ts";
import { attempt, type DoctorResult, failed, reportLine } from "../src/cli/setup/checks/result.ts";
import { examineWorkflow } from "../src/cli/setup/checks/workflow.ts";
import { configuredAgents } from "../src/cli/setup/configured-agents.ts";
import { checkToolIgnores } from "../src/cli/setup/tool-ignores.ts";
import { type Clone, openClone } from "../src/github/clone.ts";
import type { GitHubOptions } from "../src/github/options.ts";
import type { Outcome } from "../src/github/outcome.ts";
import type { Host } from "../src/run/host/host.ts";
import { inlineText, table } from "../src/text/markdown.ts";
import { log } from "./log.ts";

const configFix = "Correct .vibe/config.toml.";

/** `vibe doctor --github --run`, with the token, the keys and the machine that tasks will have. */
export async function rehearseInJob(clone: Clone, options: GitHubOptions): Promise<Outcome> {
  const { host, configError } = await openClone(clone, options);
  const found = configError
    ? [failed("config", configError.message, configFix)]
    : await examine(host, options);
  const checks = found.map((each) => ({
    ...each,
    detail: host.redact(each.detail),
    fix: each.fix && host.redact(each.fix),
  }));
  for (const each of checks) log(reportLine(each));
  const failures = checks.filter(({ status }) => status === "failed").length;
  const rows = checks.map(({ status, check, detail, fix = "" }) =>
    [status, check, detail, fix].map(inlineText),
  );
  return {
    status: failures > 0 ? "failed" : "succeeded",
    message: failures > 0 ? `${failures} of the rehearsal's checks failed.` : "The rehearsal passed.",
    result: { ok: failures === 0, checks },
    report: table(["Status", "Check", "Found", "Fix"], rows),
  };
}

async function examine(host: Host, { github, provision }: GitHubOptions): Promise<DoctorResult[]> {
  const { findings, usesJobToken } = examineWorkflow(host);
  const onGitHub = [
    ...findings,
    ...(await checkToolIgnores(host)),
    ...(await rehearse(host, github, { isInJob: true, usesJobToken })),
  ];
  const sandbox = await attempt("sandbox", configFix, () => checkSandbox(host));
  // No command may start without it.
  if (sandbox.some(({ status }) => status === "failed")) return [...onGitHub, ...sandbox];
  const agents: DoctorResult[] = [];
  for (const name of configuredAgents(host.config)) {
    const ready = await attempt("agent", configFix, async () => {
      await provision?.([name], host);
      return checkAgent(name, host);
    });
    agents.push(...ready);
  }
  const commands = await attempt("run", configFix, () => tryCommands(host));
  return [...onGitHub, ...sandbox, ...agents, checkTestCommands(host), ...commands];
}
