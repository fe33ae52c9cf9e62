import { relative, resolve } from "node:path";
import * as core from "@actions/core";
import { withAgent } from "../src/config/agent-choice.ts";
import type { Outcome } from "../src/github/outcome.ts";
import { diagnose } from "../src/plan/doctor.ts";
import type { DispatchPlan } from "../src/plan/file/dispatch-plan.ts";
import { formatProblems } from "../src/plan/file/problems.ts";
import { printable } from "../src/text/printable.ts";
import type { Job } from "./job.ts";

/** Reads the plan, and puts each problem on its line. `plan` is undefined if there is an error. */
export function readPlanInput(job: Job, input: string): { plan: DispatchPlan | undefined; outcome: Outcome } {
  const path = resolve(job.GITHUB_WORKSPACE, input);
  const file = relative(job.GITHUB_WORKSPACE, path);
  const { plan, errors, warnings } = diagnose(path, {
    env: job.env,
    repo: job.GITHUB_WORKSPACE,
    adjust: (config) => withAgent(config, { agent: job.INPUT_AGENT }),
    installsAgents: true,
  });
  for (const [annotate, problems] of [
    [core.error, errors],
    [core.warning, warnings],
  ] as const) {
    for (const { path, message, line } of problems) {
      annotate(printable(path ? `${path}: ${message}` : message), { file, startLine: line });
    }
  }
  const result = { ok: plan !== undefined, errors, warnings };
  if (!plan) return { plan, outcome: { status: "failed", message: formatProblems(file, errors), result } };
  return { plan, outcome: { status: "succeeded", message: `${file} is a valid plan.`, result } };
}
