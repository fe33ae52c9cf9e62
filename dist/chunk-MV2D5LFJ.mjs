import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readPlan
} from "./chunk-OAMQM6KZ.mjs";
import {
  Findings,
  agentOf
} from "./chunk-NTTH742G.mjs";
import {
  agentNames,
  isAgentInstalled,
  pinnedPackage
} from "./chunk-HO67PEQW.mjs";
import {
  pathInPlan
} from "./chunk-KA44CF7M.mjs";
import {
  defaultConfig,
  loadConfig
} from "./chunk-2LYSZYMT.mjs";
import {
  UserError
} from "./chunk-ZNM2KSEE.mjs";

// src/dispatch/doctor.ts
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
function diagnose(path, surroundings) {
  const reading = readPlan(path);
  if (!reading.sketch) return reading;
  const { outline, lineOf } = reading.sketch;
  const findings = new Findings();
  const typed = outline.meta?.repo;
  const repo = surroundings.repo ?? (typed ? pathInPlan(path, typed, surroundings.env) : void 0);
  const root = repo && checkoutAround(repo);
  if (repo && !root)
    findings.warn("meta.repo", `${repo} is not a git checkout on this machine. Correct it, or pass --repo.`);
  const config = configOf(root, findings);
  if (config) checkAgents(outline, surroundings.adjust?.(config) ?? config, root, surroundings, findings);
  const merged = (read, found) => [
    ...read,
    ...found.map((problem) => ({ ...problem, line: problem.path ? lineOf(problem.path) : void 0 }))
  ].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  const errors = merged(reading.errors, findings.errors);
  return {
    plan: errors.length === 0 ? reading.plan : void 0,
    errors,
    warnings: merged(reading.warnings, findings.warnings)
  };
}
function checkoutAround(folder) {
  if (!existsSync(folder)) return void 0;
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? void 0 : checkoutAround(dirname(folder));
}
function configOf(root, findings) {
  try {
    return root ? loadConfig(root).config : defaultConfig;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    findings.error("", error.message.replaceAll(`${root}/`, ""));
    return void 0;
  }
}
function checkAgents(outline, config, root, host, findings) {
  const names = agentNames(config);
  const seen = /* @__PURE__ */ new Set();
  for (const [index, cut] of outline.cuts.entries()) {
    if (!cut || cut.agent === null || cut.agent === "") continue;
    const agent = agentOf({ agent: cut.agent }, config);
    const path = `cuts[${index}].agent`;
    if (!names.includes(agent)) {
      const fix = findings.suggest(
        agent,
        names,
        `Use one of ${names.join(", ")}, or define [fleet.${agent}] in .vibe/config.toml.`
      );
      const isCertain = root !== void 0 || fix.startsWith("Did you mean");
      findings[isCertain ? "error" : "warn"](path, `"${agent}" is not a known agent. ${fix}`);
    } else if (!seen.has(agent) && !isAgentInstalled(agent, { config, env: host.env }, root ?? ".")) {
      const spec = pinnedPackage(agent, config);
      const fix = spec ? `Install it with: npm install --global ${spec}` : "Install it before a run.";
      if (!spec || !host.installsAgents)
        findings.warn(path, `The agent "${agent}" is not installed here. ${fix}`);
    }
    seen.add(agent);
  }
}

export {
  diagnose
};
