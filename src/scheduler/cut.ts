import type { Baton, Verdict } from "../task/records/verdict.ts";
import type { Verifier } from "../verify/verifier.ts";
import type { Report } from "../worker/report.ts";

/** A worker, its own checkout and its verifiers. Plan files and `plan.json` both compile to these. */
export interface Cut {
  id: string;
  phase: string;
  mode: "write" | "read";
  /** What a READ cut may do to its checkout. Nothing that it changes is kept. */
  mutation: "forbid" | "allow-report-only" | "allow";
  critical: boolean;
  integrator: boolean;
  /** Cuts that must be verified first. */
  dependsOn: readonly string[];
  /** Cuts that must merely have ended first. */
  after: readonly string[];
  /** Commits that its worker is told to merge, beside those of its dependencies. */
  merges?: readonly string[];
  verifiers: readonly Verifier[];
  /** Paths that the work may not change, beside those of the config. */
  protectedPaths: readonly string[];
  repairRounds: number;
  /** Why the data in a report cannot be read. That alone goes back as often as a role's answer does. */
  reportProblems?: (report: Report) => string[];
  recovery?: { on: "[!]" | "[?]"; goto: readonly string[]; maxLoops: number };
  commitMessage: string;
  brief: (situation: BriefInput) => Brief;
}

export interface BriefInput {
  checkout: string;
  /** 0 on the first attempt. */
  repair: number;
  /** The verdict on the attempt before this one. */
  failure?: Verdict;
  baton: Baton;
}

export interface Brief {
  agent: string;
  model?: string;
  effort?: string;
  skill: string;
  mission: string;
}

export interface Policy {
  concurrency: number;
  onCriticalFail: "break" | "continue";
  onTimeout: "repair" | "fail" | "continue";
  requireCommit: boolean;
  allowIdempotentExisting: boolean;
  pollMs: number;
  timeoutMs: number;
}

export function isReadOnly({ mode, mutation }: Cut): boolean {
  return mode === "read" && mutation !== "allow";
}
