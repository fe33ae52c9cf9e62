import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Config, defaultConfig, loadConfig } from "../config/config.ts";
import { UserError } from "../errors.ts";
import type { Environment } from "../process/command.ts";
import { pathInPlan } from "../scheduler/places.ts";
import { agentNames, installAdvice, isAgentInstalled, pinnedPackage } from "../worker/agents/agents.ts";
import { agentOf } from "./file/dispatch-plan.ts";
import type { Outline } from "./file/outline.ts";
import { Findings, type Problem } from "./file/problems.ts";
import { type PlanReading, readPlan } from "./file/read-plan.ts";

export interface DiagnoseOptions {
  env: Environment;
  /** Replaces `meta.repo`. */
  repo?: string;
  adjust?: (config: Config) => Config;
  /** The host installs a missing built-in agent by itself. */
  installsAgents?: boolean;
}

/** Reads a plan, and checks it against its repository and this machine. It starts no program. */
export function diagnose(path: string, surroundings: DiagnoseOptions): PlanReading {
  const reading = readPlan(path);
  if (!reading.sketch) return reading;
  const { outline, lineOf } = reading.sketch;
  const findings = new Findings();
  const typed = outline.meta?.repo;
  const repo = surroundings.repo ?? (typed ? pathInPlan(path, typed, surroundings.env) : undefined);
  const root = repo && checkoutAround(repo);
  if (repo && !root)
    findings.warn("meta.repo", `${repo} is not a git checkout on this machine. Correct it, or pass --repo.`);
  const config = configOf(root, findings);
  if (config) checkAgents(outline, surroundings.adjust?.(config) ?? config, root, surroundings, findings);

  const merged = (read: Problem[], found: Problem[]): Problem[] =>
    [
      ...read,
      ...found.map((problem) => ({ ...problem, line: problem.path ? lineOf(problem.path) : undefined })),
    ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const errors = merged(reading.errors, findings.errors);
  return {
    plan: errors.length === 0 ? reading.plan : undefined,
    errors,
    warnings: merged(reading.warnings, findings.warnings),
  };
}

function checkoutAround(folder: string): string | undefined {
  if (!existsSync(folder)) return undefined;
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
}

function configOf(root: string | undefined, findings: Findings): Config | undefined {
  try {
    return root ? loadConfig(root).config : defaultConfig;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    findings.error("", error.message.replaceAll(`${root}/`, ""));
    return undefined;
  }
}

function checkAgents(
  outline: Outline,
  config: Config,
  root: string | undefined,
  host: DiagnoseOptions,
  findings: Findings,
): void {
  const names = agentNames(config);
  const seen = new Set<string>();
  for (const [index, cut] of outline.cuts.entries()) {
    if (!cut || cut.agent === null || cut.agent === "") continue;
    const agent = agentOf({ agent: cut.agent }, config);
    const path = `cuts[${index}].agent`;
    if (!names.includes(agent)) {
      const fix = findings.suggest(
        agent,
        names,
        `Use one of ${names.join(", ")}, or define [fleet.${agent}] in .vibe/config.toml.`,
      );
      // Without the repository there is no telling what its [fleet] defines.
      const isCertain = root !== undefined || fix.startsWith("Did you mean");
      findings[isCertain ? "error" : "warn"](path, `"${agent}" is not a known agent. ${fix}`);
    } else if (!seen.has(agent) && !isAgentInstalled(agent, { config, env: host.env }, root ?? ".")) {
      const spec = pinnedPackage(agent, config);
      const fix = spec ? installAdvice(spec) : "Install it before a run.";
      if (!spec || !host.installsAgents)
        findings.warn(path, `The agent "${agent}" is not installed here. ${fix}`);
    }
    seen.add(agent);
  }
}
