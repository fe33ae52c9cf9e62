import { rm } from "node:fs/promises";
import type * as z from "zod";
import { baseBranches, createCheckout } from "../../checkout/create.ts";
import { checkoutVariables } from "../../checkout/setup.ts";
import { UserError } from "../../errors.ts";
import { RejectedKey } from "../../scheduler/run-cut.ts";
import { addRemark } from "../../task/records/questions-file.ts";
import { Pause } from "../../task/run-context.ts";
import type { Report } from "../../worker/report.ts";
import { reportData } from "../../worker/report-data.ts";
import { runWorker, type WorkerOutcome } from "../../worker/run-worker.ts";
import { settle } from "../../worker/settlement.ts";
import type { StageRequest } from "../pipeline.ts";
import { checkoutPath, type Pipeline } from "../pipeline.ts";
import { describeQuestions, questionIn } from "../questions.ts";
import { applyNextAgent, stageRequestIn } from "../worker-requests.ts";
import { readerDirectory } from "../workspace/adoption.ts";
import { briefFor, type Material, roleLabel } from "./roles.ts";

export const workerLimits = { timeoutMs: 90 * 60_000, pollMs: 90_000 };

/** The role gave nothing usable, in any of its attempts. Some phases can do without it. */
class NoAnswer extends UserError {}

/** The repository already does what the task asks. The message says why. */
export class NothingToChange extends UserError {}

export interface RoleRequest<T> {
  role: string;
  material: Material;
  /** Without one, the report itself is the answer. */
  schema?: z.ZodType<T>;
  /** What else is wrong with an answer that fits the schema. */
  problemsIn?: (data: T) => Promise<string[]>;
  /** Names the stored report. By default the role's name. */
  stem?: string;
}

export interface RoleAnswer<T> {
  data: T;
  report: Report;
  request: StageRequest | undefined;
}

/** Runs a READ stage, in a checkout that is then thrown away. An unusable answer goes back with its errors. */
export async function askRole<T = undefined>(
  pipeline: Pipeline,
  question: RoleRequest<T>,
): Promise<RoleAnswer<T>> {
  const { context, task } = pipeline.run;
  const { role, material, schema, stem = role } = question;
  let rejection: string | undefined;
  for (let retry = 0; ; retry++) {
    const prior_context = [material.prior_context, rejection].filter(Boolean).join("\n\n");
    const outcome = await launchReader(pipeline, role, { ...material, prior_context });
    const { report, reportText } = outcome;
    if (reportText !== undefined) task.writeText(`reports/${stem}.md`, reportText);
    if (outcome.rejectedKey) throw new RejectedKey(outcome.rejectedKey);
    if (report?.codeMutation === true || report?.codeMutation === "invalid") {
      throw new UserError(
        `The ${roleLabel(role)} may only read, and its report says code_mutation: ${report.fields.code_mutation}.`,
        "Nothing that it changed was kept. Resume the run to try the phase again.",
      );
    }
    if (report?.claim === "blocked") {
      const asked = { kind: "question", by: roleLabel(role), text: task.clean(questionIn(report)) } as const;
      addRemark(task, asked);
      throw new Pause("questions", describeQuestions([asked]));
    }

    const { marker, reasons, repairable } = settle(outcome, {
      verifiers: "none",
      violations: [],
      onTimeout: "fail",
    });
    let errors = reasons;
    if (report && marker === "[x]") {
      if (
        (role === "spec_gatherer" || role === "planner") &&
        report.fields.no_change?.toLowerCase() === "true"
      ) {
        throw new NothingToChange(`No change is needed: ${report.statement}\n\n${report.body.trim()}`.trim());
      }
      const answer = schema ? reportData(report, schema) : { data: undefined as T };
      errors = "data" in answer ? ((await question.problemsIn?.(answer.data)) ?? []) : answer.errors;
      if ("data" in answer && errors.length === 0) {
        applyNextAgent(pipeline, report);
        return { data: answer.data, report, request: stageRequestIn(role, report) };
      }
    }
    if (retry >= context.config.pipeline.max_phase_retries || (marker !== "[x]" && !repairable)) {
      const lastWords = report ? undefined : outcome.lastWords;
      throw new NoAnswer(`The ${roleLabel(role)} gave no usable answer. ${errors.join(" ")}`, lastWords);
    }
    context.emit({ type: "retrying", what: role, attempt: retry + 1, delay_ms: 0 });
    rejection = `Your last report was not accepted:\n${errors.map((error) => `- ${error}`).join("\n")}\n\nIt read:\n\n${reportText ?? "(nothing)"}`;
  }
}

/** For a role whose answer would help, and without which the phase can still go on. */
export async function askOptionalRole<T = undefined>(
  pipeline: Pipeline,
  question: RoleRequest<T>,
): Promise<RoleAnswer<T> | undefined> {
  try {
    return await askRole(pipeline, question);
  } catch (error) {
    if (!(error instanceof NoAnswer)) throw error;
    pipeline.run.context.emit({ type: "log", level: "warn", message: error.message });
    return undefined;
  }
}

async function launchReader(pipeline: Pipeline, role: string, material: Material): Promise<WorkerOutcome> {
  const { run, project, branch } = pipeline;
  run.context.assertWithinBudget();
  const [base, commit] = await Promise.all([branch.base(), branch.tip()]);
  const wanted = {
    path: checkoutPath(pipeline, role),
    commit,
    branch: branch.name,
    branches: baseBranches(base),
  };
  try {
    const checkout = await createCheckout(project, wanted, run.context);
    const job = {
      ...briefFor(pipeline, role, checkout.path, material),
      ...workerLimits,
      runId: run.record.run_id,
      cwd: checkout.path,
      writable: checkout.writable,
      directory: await readerDirectory(pipeline, role, material),
      variables: checkoutVariables({ checkout, base, slot: 1 }),
      readOnly: true,
    };
    return await runWorker(job, run.context);
  } finally {
    await rm(wanted.path, { recursive: true, force: true });
  }
}
