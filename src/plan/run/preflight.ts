import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import type { Base } from "../../checkout/create.ts";
import { secretProblem } from "../../checkout/secret-scan.ts";
import { modelFor } from "../../config/agent-choice.ts";
import type { Config } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { nameOf } from "../../git/origin.ts";
import type { Repository } from "../../git/repository.ts";
import { pathInPlan } from "../../scheduler/places.ts";
import type { RunContext } from "../../task/run-context.ts";
import { assertAgentReady } from "../../worker/agents/agents.ts";
import { agentWarnings, type WorkerChoice } from "../../worker/agents/warnings.ts";
import type { DispatchPlan, Execution } from "../file/dispatch-plan.ts";
import { agentOf } from "../file/dispatch-plan.ts";
import { formatProblems, type Problem } from "../file/problems.ts";
import { partOf } from "./selection.ts";

type Machine = Pick<RunContext, "config" | "env"> & { project: Repository };

export function assertAgentsReady(plan: DispatchPlan, machine: Machine): void {
  const agents = new Set(plan.cuts.map((cut) => agentOf(cut, machine.config)));
  for (const agent of agents) assertAgentReady(agent, machine, machine.project.root);
}

function choicesOf(plan: DispatchPlan, config: Config): WorkerChoice[] {
  const { agent: builder = config.default_agent, model } = config.phases.build ?? {};
  return plan.cuts.map((cut) => {
    const agent = agentOf(cut, config);
    return { agent, model: cut.model ?? (agent === builder ? modelFor(agent, model, config) : undefined) };
  });
}

/** The task keeps a copy of the verifiers, exactly as they are run, and that copy can be pushed. */
export async function assertNoSecrets(
  plan: DispatchPlan,
  { commit }: Base,
  { project, secrets }: Pick<RunContext, "secrets"> & { project: Repository },
): Promise<void> {
  const problems: Problem[] = [];
  for (const [cutIndex, { verify }] of plan.cuts.entries()) {
    for (const [index, { run, expect }] of verify.entries()) {
      const text = [run, ...Object.values(expect)].join("\n");
      const message = await secretProblem(text, { project, commit, secrets: secrets() });
      const path = `cuts[${cutIndex}].verify[${index}]`;
      if (message) problems.push({ path, message, line: plan.lineOf(path) });
    }
  }
  if (problems.length > 0) throw new UserError(formatProblems(plan.path, problems));
}

export function warningsOnAgents(plan: DispatchPlan, config: Config): string[] {
  return agentWarnings(choicesOf(plan, config), config).map(({ problem, fix }) => `${problem} ${fix}`);
}

/** Refuses a plan that would fail only after money was spent. Returns warnings. */
export async function preflight(
  plan: DispatchPlan,
  base: Base,
  machine: Machine,
  only?: readonly string[],
): Promise<string[]> {
  const part = partOf(plan, only);
  assertAgentsReady(part, machine);
  const problems = plan.execution ? await envelopeProblems(plan, plan.execution, base, machine) : [];
  for (const [index, cut] of plan.cuts.entries()) {
    const { base: pinned } = cut;
    if (!pinned || pinned.startsWith("cut:")) continue;
    if (await machine.project.deepenUntil(() => machine.project.commitOf(pinned))) continue;
    problems.push({
      path: `cuts[${index}].base`,
      message: `${cut.base} is not in the repository. Fetch it, or correct the key.`,
    });
  }
  if (problems.length > 0) {
    throw new UserError(
      formatProblems(
        plan.path,
        problems.map((problem) => ({ ...problem, line: plan.lineOf(problem.path) })),
      ),
    );
  }
  const { branch = base.branch, head = base.commit } = plan.baseline ?? {};
  const warnings = warningsOnAgents(part, machine.config);
  if (branch === base.branch && base.commit.startsWith(head)) return warnings;
  return [
    ...warnings,
    `meta.baseline names ${branch} at ${head}, and the run starts from ${base.branch ?? "a detached HEAD"} at ${base.commit}.`,
  ];
}

/** `[execution]` is valid only for the checkout and commit that it names. */
async function envelopeProblems(
  plan: DispatchPlan,
  envelope: Execution,
  base: Base,
  { project, config, env }: Machine,
): Promise<Problem[]> {
  const { owner, repo } = await nameOf(project);
  const root = pathInPlan(plan.path, envelope.root, env);
  const brief = [
    pathInPlan(plan.path, envelope.brief_path, env),
    `${project.root}/${envelope.brief_path}`,
  ].find(existsSync);
  const digest = brief && createHash("sha256").update(readFileSync(brief)).digest("hex");
  const otherAgent = plan.cuts.map((cut) => agentOf(cut, config)).find((agent) => agent !== envelope.agent);
  const dirty =
    envelope.owned_paths.length > 0 &&
    (await project.git(["status", "--porcelain", "--", ...envelope.owned_paths]));
  const isHead =
    envelope.expected_head.length >= 7 && base.commit.startsWith(envelope.expected_head.toLowerCase());

  const mismatches: Partial<Record<keyof Execution, string | false | undefined>> = {
    agent: otherAgent && `a cut runs on ${otherAgent}`,
    repo:
      envelope.repo.toLowerCase() !== `${owner}/${repo}`.toLowerCase() && `the origin is ${owner}/${repo}`,
    root:
      (!existsSync(root) || realpathSync(root) !== project.root) && `the repository is at ${project.root}`,
    branch: envelope.branch !== base.branch && `the checkout is on ${base.branch ?? "a detached HEAD"}`,
    expected_head: !isHead && `HEAD is ${base.commit}`,
    brief_path: !brief && "there is no such file",
    brief_sha256:
      digest &&
      digest !== envelope.brief_sha256.replace("sha256:", "").toLowerCase() &&
      `the brief's is ${digest}`,
    owned_paths:
      dirty && `these have uncommitted changes: ${dirty.replace(/^.. /gm, "").replaceAll("\n", ", ")}`,
  };
  return Object.entries(mismatches).flatMap(([key, found]) =>
    found
      ? {
          path: `execution.${key}`,
          message: `does not hold: ${found}. Restore that state, or make the envelope again.`,
        }
      : [],
  );
}
