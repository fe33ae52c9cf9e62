import { basename, extname } from "node:path";
import type { Config } from "../../config/config.ts";
import type { Expect } from "../../verify/verifier.ts";
import type { Execution, PlanFile } from "./schema.ts";
import type { SourceMap } from "./source-map.ts";
import { workflowsByName } from "./workflows.ts";

export type { Execution };

export interface PlannedCut {
  id: string;
  agent?: string;
  model?: string;
  effort?: string;
  workflow: string;
  resolvedWorkflow: string;
  /** Empty when it has none. */
  phase: string;
  /** The prompt, or the brief's text. */
  body: string;
  /** As typed. */
  briefPath?: string;
  extra: string;
  mode: "write" | "read";
  /** Set on READ cuts only. */
  mutation?: "forbid" | "allow-report-only" | "allow";
  observational: boolean;
  critical: boolean;
  integrator: boolean;
  base?: string;
  dependsOn: string[];
  verify: { run: string; expect: Expect }[];
  /** `goto` holds cut ids: a phase has become its cuts. */
  recovery?: { on: "[!]" | "[?]"; goto: string[]; maxLoops: number };
}

/** A valid plan, with its aliases and defaults resolved. */
export interface DispatchPlan {
  /** Absolute. */
  path: string;
  /** As read, less a byte order mark. */
  text: string;
  name: string;
  description: string;
  /** As typed. */
  repo: string;
  baseline?: { branch?: string; head?: string };
  common: string;
  policy: {
    repairRounds: number;
    onCriticalFail: "break" | "continue";
    onTimeout: "repair" | "fail" | "continue";
    concurrency: number;
    requireCommit: boolean;
    allowIdempotentExisting: boolean;
    pollMs: number;
    timeoutMs: number;
  };
  phases: { title: string; detail: string }[];
  cuts: PlannedCut[];
  execution?: Execution;
  /** The `[proof]` table's own TOML, so that no value is retyped on its way to a worker. */
  proof?: string;
  /** The line of a path such as `cuts[2].agent`, or of the nearest table around it. */
  lineOf(path: string): number | undefined;
}

interface PlanSource {
  path: string;
  text: string;
  map: SourceMap;
  /** Each brief's text, by its path as typed. */
  briefs: ReadonlyMap<string, string>;
}

export function resolvePlan(file: PlanFile, { path, text, map, briefs }: PlanSource): DispatchPlan {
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
      pollMs: Math.max(1, Math.round(policy.await.poll_s * 1000)),
      timeoutMs: Math.max(1, Math.round(policy.await.timeout_min * 60_000)),
    },
    phases: file.phases,
    cuts: resolveCuts(file, briefs),
    execution: file.execution,
    proof: file.proof && map.textOf("proof"),
    lineOf: (key) => map.lineOf(key),
  };
}

function resolveCuts(file: PlanFile, briefs: PlanSource["briefs"]): PlannedCut[] {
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
    mutation: cut.mode === "read" ? cut.mutation : undefined,
    observational: cut.observational ?? cut.observe ?? false,
    critical: cut.critical,
    integrator: cut.integrator,
    base: cut.base,
    dependsOn: [...new Set(cut.depends_on)],
    verify: cut.verify,
    recovery: cut.recovery && {
      on: cut.recovery.on,
      goto: targets.get(cut.recovery.goto) ?? [],
      maxLoops: cut.recovery.max_loops,
    },
  }));
}

/** The cuts that each name refers to. A cut's id wins over a phase with the same title. */
function recoveryTargets({ cuts }: PlanFile): Map<string, string[]> {
  const targets = new Map<string, string[]>();
  for (const { id, phase } of cuts) {
    const members = targets.get(phase) ?? [];
    members.push(id);
    targets.set(phase, members);
  }
  for (const { id } of cuts) targets.set(id, [id]);
  return targets;
}

export function agentOf(cut: Pick<PlannedCut, "agent">, config: Config): string {
  return cut.agent ?? config.phases.build?.agent ?? config.default_agent;
}
