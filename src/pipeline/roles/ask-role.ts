import type * as z from "zod";
import type { OpenReading } from "../../checkout/reader-checkout.ts";
import { checkoutVariables } from "../../checkout/setup.ts";
import type { Config } from "../../config/config.ts";
import { UserError } from "../../errors.ts";
import { RejectedKey } from "../../scheduler/run-cut.ts";
import { addRemark } from "../../task/records/questions-file.ts";
import { renderVerifierResult } from "../../task/records/verify-file.ts";
import { Pause } from "../../task/run-context.ts";
import type { Report } from "../../worker/report.ts";
import { reportData } from "../../worker/report-data.ts";
import { runWorker, type WorkerOutcome, workerState } from "../../worker/run-worker.ts";
import { settle } from "../../worker/settlement.ts";
import type { Pipeline, StageRequest } from "../pipeline.ts";
import { describeQuestions, questionIn } from "../questions.ts";
import { applyNextAgent, stageRequestIn } from "../worker-requests.ts";
import { readerDirectory } from "../workspace/adoption.ts";
import { contextForSetup, type ReadingPipeline, withReaders } from "../workspace/readers.ts";
import { briefFor, type Material, roleLabel } from "./roles.ts";

export function workerLimits({ pipeline }: Config): { timeoutMs: number; pollMs: number } {
  return { timeoutMs: pipeline.worker_timeout_secs * 1000, pollMs: 90_000 };
}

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

/** Runs a READ stage. Nothing that it changes is kept. An unusable answer goes back with its errors. */
export function askRole<T = undefined>(pipeline: Pipeline, question: RoleRequest<T>): Promise<RoleAnswer<T>> {
  return withReaders(pipeline, (reading) => askUntilUsable(reading, question));
}

async function askUntilUsable<T>(
  pipeline: ReadingPipeline,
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
    if (report?.codeMutation === true) {
      const message = `The ${roleLabel(role)} changed files in its own checkout. None of that is kept.`;
      context.emit({ type: "log", level: "info", message });
    }
    if (report?.claim === "blocked") {
      const text = task.clean([questionIn(report), ...outcome.refusals].join("\n\n"));
      const asked = { kind: "question", by: roleLabel(role), text } as const;
      addRemark(task, asked);
      throw new Pause("questions", describeQuestions([asked]));
    }

    const { marker, reasons, repairable } = settle(outcome, {
      verifiers: "none",
      violations:
        report?.codeMutation === "invalid"
          ? [
              `The report says code_mutation: ${report.fields.code_mutation}, which is neither true nor false.`,
            ]
          : [],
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
      throw new NoAnswer(`The ${roleLabel(role)} gave no usable answer. ${errors.join(" ")}`);
    }
    context.emit({ type: "retrying", role, subtask: null, what: role, attempt: retry + 1, delay_ms: 0 });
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

async function launchReader(
  pipeline: ReadingPipeline,
  role: string,
  material: Material,
): Promise<WorkerOutcome> {
  const { run, branch, readers } = pipeline;
  run.context.assertWithinBudget();
  const [base, commit] = await Promise.all([branch.base(), branch.tip()]);
  const directory = await readerDirectory(pipeline, role, material);
  // The assessor runs nothing, and nor does a worker whose report is only being adopted.
  const needsSetup = role !== "complexity_assessor" && workerState(directory) === "absent";
  const reading = { base, commit, branch: branch.name, needsSetup };
  const context = needsSetup ? await contextForSetup(pipeline) : run.context;
  return readers.use(reading, context, (opened) => {
    const { checkout } = opened;
    const brief = briefFor(pipeline, role, checkout.path, material);
    const job = {
      ...brief,
      mission: `${brief.mission}\n\n## Your checkout\n\n${describeCheckout(opened, needsSetup)}`,
      ...workerLimits(run.context.config),
      runId: run.record.run_id,
      cwd: checkout.path,
      writable: checkout.writable,
      directory,
      variables: checkoutVariables(opened),
      readOnly: true,
      workersMoveHead: branch.inPlaceSince !== undefined,
    };
    return runWorker(job, run.context);
  });
}

function describeCheckout({ brokenSetup }: OpenReading, needsSetup: boolean): string {
  if (!needsSetup) return "Setup has not been run here. Read the code, and run none of it.";
  const scratch =
    "You may run the code and its tests, and write a scratch test or script to check something. Such files are thrown away, and do not count as changing the repository. Judge the code as it is committed, and leave what setup installed as it is.";
  if (!brokenSetup) return scratch;
  return `${scratch}\n\nSetup failed here, so a command may fail for lack of a dependency. Where one does, go by reading.\n\n${renderVerifierResult(brokenSetup)}`;
}
