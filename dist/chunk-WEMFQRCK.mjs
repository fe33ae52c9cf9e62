import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  nearestName
} from "./chunk-POO2Y6M4.mjs";

// src/dispatch/plan/problems.ts
var mostSuggestions = 100;
var Findings = class {
  errors = [];
  warnings = [];
  #suggestions = 0;
  error(path, message) {
    this.errors.push({ path, message });
  }
  warn(path, message) {
    this.warnings.push({ path, message });
  }
  /** The fix for a name that is not among `names`: the nearest one, or else `advice`. */
  suggest(word, names, advice) {
    const nearest = ++this.#suggestions <= mostSuggestions && nearestName(word, [...names]);
    return nearest ? `Did you mean "${nearest}"?` : advice;
  }
};
function childPath(parent, key) {
  if (typeof key === "number") return `${parent}[${key}]`;
  const name = /^[\w-]+$/.test(String(key)) ? String(key) : JSON.stringify(String(key));
  return parent === "" ? name : `${parent}.${name}`;
}
function formatProblems(file, problems) {
  return problems.map(
    ({ path, message, line }) => [line ? `${file}:${line}` : file, path, message].filter(Boolean).join(": ")
  ).join("\n");
}

// src/dispatch/plan/dispatch-plan.ts
import { basename, extname } from "node:path";

// src/dispatch/plan/workflows.ts
var supportedWorkflows = [
  "audit",
  "canary",
  "decorate",
  "delegate",
  "dou",
  "followup",
  "guard",
  "hydrate",
  "implement",
  "intents",
  "justdo",
  "marbles",
  "ownership",
  "partner",
  "polarize",
  "prune",
  "release",
  "research",
  "review",
  "scaffold",
  "trust",
  "workflow"
];
function workflowsByName(plan) {
  const names = new Map(supportedWorkflows.map((name) => [name, name]));
  for (const [alias, workflow] of Object.entries({ ...plan.workflows, ...plan.workflow_map })) {
    names.set(alias, workflow ?? alias);
  }
  return names;
}

// src/dispatch/plan/dispatch-plan.ts
function resolvePlan(file, { path, text, map, briefs }) {
  const { meta, policy } = file;
  return {
    path,
    text,
    name: meta.name?.trim() || basename(basename(path, extname(path)), ".dispatch"),
    description: meta.description ?? "",
    repo: meta.repo,
    baseline: meta.baseline,
    common: file.common.text,
    policy: {
      repairRounds: policy.repair_rounds,
      onCriticalFail: policy.on_critical_fail,
      onTimeout: policy.on_timeout,
      concurrency: policy.concurrency,
      requireCommit: policy.require_commit,
      allowIdempotentExisting: policy.allow_idempotent_existing,
      pollMs: Math.max(1, Math.round(policy.await.poll_s * 1e3)),
      timeoutMs: Math.max(1, Math.round(policy.await.timeout_min * 6e4))
    },
    phases: file.phases,
    cuts: resolveCuts(file, briefs),
    execution: file.execution,
    proof: file.proof && map.textOf("proof"),
    lineOf: (key) => map.lineOf(key)
  };
}
function resolveCuts(file, briefs) {
  const workflows = workflowsByName(file);
  const targets = recoveryTargets(file);
  return file.cuts.map((cut) => ({
    id: cut.id,
    agent: cut.agent,
    model: cut.model,
    effort: cut.effort,
    workflow: cut.workflow,
    resolvedWorkflow: workflows.get(cut.workflow) ?? cut.workflow,
    phase: cut.phase,
    body: cut.prompt ?? briefs.get(cut.brief ?? "") ?? "",
    briefPath: cut.brief,
    extra: cut.extra,
    mode: cut.mode,
    mutation: cut.mode === "read" ? cut.mutation : void 0,
    observational: cut.observational ?? cut.observe ?? false,
    critical: cut.critical,
    integrator: cut.integrator,
    base: cut.base,
    dependsOn: [...new Set(cut.depends_on)],
    verify: cut.verify,
    recovery: cut.recovery && {
      on: cut.recovery.on,
      goto: targets.get(cut.recovery.goto) ?? [],
      maxLoops: cut.recovery.max_loops
    }
  }));
}
function recoveryTargets({ cuts }) {
  const targets = /* @__PURE__ */ new Map();
  for (const { id, phase } of cuts) {
    const members = targets.get(phase) ?? [];
    members.push(id);
    targets.set(phase, members);
  }
  for (const { id } of cuts) targets.set(id, [id]);
  return targets;
}
function agentOf(cut, config) {
  return cut.agent ?? config.phases.build?.agent ?? config.default_agent;
}

export {
  supportedWorkflows,
  workflowsByName,
  resolvePlan,
  agentOf,
  Findings,
  childPath,
  formatProblems
};
