import { BrokenEnvironment } from "../../checkout/setup.ts";
import type { Config } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { Repository } from "../../git/repository.ts";
import { changedPaths } from "../../git/trees.ts";
import { isRebasing } from "../../git/working-tree.ts";
import { contextWithoutAgents, type Host } from "../../run/host/host.ts";
import { checkChange } from "../../run/kinds/check/check-change.ts";
import type { GivenCommands } from "../../run/kinds/check/commands.ts";
import { type CheckResult, checkResultOf } from "../../run/kinds/check/result.ts";
import type { RunEvent } from "../../task/events/events.ts";
import { type EvidenceVerdict, noTests } from "../../task/records/evidence.ts";
import { counted } from "../../task/records/evidence-text.ts";
import type { FinalCheck } from "../../task/records/verify-file.ts";
import { openProject } from "../open-project.ts";
import { projectRootOf } from "../project-root.ts";
import { type GlobalOptions, print, printError, printJson, tell } from "../terminal.ts";
import { type ChosenChange, chooseChange, configIn, configPath } from "./choose-change.ts";
import { describeCheck } from "./describe.ts";

interface CheckFlags extends GlobalOptions, GivenCommands {
  base?: string;
  head?: string;
  quick?: boolean;
}

const exitCodes: Record<EvidenceVerdict, number> = { passed: 0, failed: 1, review: 2 };
const cancelled = 130;

export async function check(options: CheckFlags): Promise<number> {
  const project = await Repository.open(projectRootOf(options), { env: process.env });
  const change = await chooseChange(project, options);
  const { base, head, names } = change;
  const baseName = `${names.base} (merge base ${base.commit.slice(0, 7)})`;
  for (const path of change.dirtySubmodules)
    tell(`warning: What is not committed in the submodule ${path} is not checked.`);
  if (options.head === undefined && (await isRebasing(project)))
    tell("warning: A rebase is under way. The commits that it has yet to apply are not checked.");
  const paths = await changedPaths(project, base.commit, head);
  if (paths.length === 0) {
    const text = `Nothing to check: ${names.head} has no change against ${baseName}.\nTo check the last commit, add: --base ${options.head ?? "HEAD"}~1`;
    const report = { tests: noTests(), concerns: [], untested: [] };
    return show({ verdict: "passed", proof: { result: "no_tests" }, ...report }, text, options);
  }

  tell(`Comparing ${names.head} with ${baseName}: ${counted(paths.length, "file")} changed`);
  const { config, warnings } = await configIn(project, base.commit);
  if (paths.includes(configPath)) warnings.push(`The change edits ${configPath}. Only the base's is used.`);
  for (const warning of warnings) tell(`warning: ${warning}`);
  const host = await openProject(project.root, { config: options.quick ? withoutReverts(config) : config });
  try {
    const result = await compare(change, options, host);
    const advice = result.status === "unverified" ? `\n${noCommands}` : "";
    return show(checkResultOf(result), describeCheck(result) + advice, options);
  } catch (error) {
    if (!host.signal.aborted) throw error;
    printError("The check was cancelled.", options.json === true);
    return cancelled;
  }
}

const noCommands = `No test command was found in the base. Give one with --verify, or set validation_commands in ${configPath}.`;

async function compare({ base, head }: ChosenChange, given: GivenCommands, host: Host): Promise<FinalCheck> {
  const context = contextWithoutAgents(host, (event) => showProgress(event, host));
  try {
    return await checkChange(host.project, { base, head, given }, context);
  } catch (error) {
    if (!(error instanceof BrokenEnvironment)) throw error;
    const { command, problems, evidence } = error.evidence;
    throw new UserError(
      `Nothing could be checked: \`${command}\` fails on the base too. ${problems.join(" ")}\n${evidence.trim()}`,
      "Install what it needs, or give other commands with --setup and --verify.",
    );
  }
}

function withoutReverts(config: Config): Config {
  return { ...config, pipeline: { ...config.pipeline, max_revert_secs: 0 } };
}

function showProgress(event: RunEvent, { redact }: Host): void {
  if (event.type === "log")
    tell(redact(event.level === "info" ? event.message : `warning: ${event.message}`));
  if (event.type === "validation_finished")
    tell(redact(`  ${event.passed ? "passed" : "FAILED"}  ${event.command}`));
}

function show(report: CheckResult, text: string, { json }: GlobalOptions): number {
  if (json) {
    tell(text);
    printJson(report);
  } else print(text);
  return exitCodes[report.verdict];
}
