import { UserError } from "../../errors.ts";
import { commitSubject } from "../../git/commit-message.ts";
import type { Cut } from "../../scheduler/cut.ts";
import { stopsForNow } from "../../scheduler/run-cut.ts";
import { timeoutsIn } from "../../scheduler/timeouts.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { type Plan, type Subtask, type SubtaskStatus, subtasksOf } from "../../task/documents/schemas.ts";
import { cutsFile } from "../../task/records/cuts-file.ts";
import { readNotes, updateNotes } from "../../task/records/pipeline-file.ts";
import { kindNameOf } from "../../task/records/status-file.ts";
import { updateUnmerged } from "../../task/records/unmerged-file.ts";
import { noteOn, notRun, renderFailure, type Verdict, withheldChanges } from "../../task/records/verdict.ts";
import { isAccepted } from "../../task/records/verifier-result.ts";
import { clipText } from "../../text/clip.ts";
import {
  continuesBuild,
  decideAfterBuild,
  describeUnfinished,
  subtaskAtStart,
} from "../decisions/subtasks.ts";
import { writeFixRequest } from "../gates.ts";
import { learn } from "../lessons.ts";
import type { PhaseOutcome, Pipeline } from "../pipeline.ts";
import { openRequests } from "../requests/record.ts";
import { describeRequest } from "../requests/wording.ts";
import { planUpheld } from "../roles/build-prompts.ts";
import { commitStyleText } from "../roles/house-rules.ts";
import { planText, progressText, specText } from "../roles/material.ts";
import { briefFor } from "../roles/roles.ts";
import { dispatchOnBranch, mergedVerdict, writeCut } from "../workspace/task-dispatch.ts";
import { describeUnmergedWork, keepUnmergedWork, recheckUnmergedWork } from "../workspace/unmerged-work.ts";
import { predecessorsIn, problemsIn } from "./plan-graph.ts";

/** A subtask, with its number and the attempts that it had before this build. */
interface NumberedSubtask {
  subtask: Subtask;
  number: number;
  attemptsBefore: number;
}

export async function build(pipeline: Pipeline): Promise<PhaseOutcome> {
  const { task, context } = pipeline.run;
  const plan = readBuildablePlan(task);
  await pipeline.branch.commitManualEdits();
  await reopenSubtasks(pipeline, plan);
  await recheckSubtasks(pipeline, plan);
  task.writePlan(plan);

  const entries = new Map(
    subtasksOf(plan).map((subtask, index) => [
      subtask.id,
      { subtask, number: index + 1, attemptsBefore: subtask.attempts },
    ]),
  );
  const entryOf = (cut: { id: string }): NumberedSubtask => entries.get(cut.id) as NumberedSubtask;
  const setStatus = (cut: Cut, status: SubtaskStatus): void => {
    entryOf(cut).subtask.status = status;
    task.writePlan(plan);
    context.emit({ type: "subtask_updated", subtask: cut.id, status });
  };
  const commitStyle = await commitStyleText(pipeline);
  const predecessors = predecessorsIn(plan);
  const cuts = plan.phases.flatMap(({ name, subtasks }) =>
    subtasks.map((subtask) =>
      cutOf(pipeline, entryOf(subtask), name, predecessors.get(subtask) ?? [], commitStyle),
    ),
  );
  const tip = await pipeline.branch.tip();
  const settled = cuts.flatMap((cut): [string, Verdict][] => {
    const { status } = entryOf(cut).subtask;
    if (status === "pending") return [];
    return [
      [
        cut.id,
        status === "done" ? { ...notRun(cut), state: "[x]", commit: tip } : { ...notRun(cut), state: "[!]" },
      ],
    ];
  });

  const judged = new Map<string, Verdict>();
  const { verdicts, request } = await dispatchOnBranch(pipeline, {
    role: "coder",
    cuts,
    settled: new Map(settled),
    titleOf: (cut) => entryOf(cut).subtask.title,
    attemptNameOf: (cut, repair) => `s${entryOf(cut).number}-a${entryOf(cut).attemptsBefore + repair + 1}`,
    onStart: (cut) => setStatus(cut, "in_progress"),
    onJudged: (cut, verdict, isUnchanged) => {
      if (verdict.commit) judged.set(cut.id, verdict);
      if (verdict.state === "[x]") return noteUnchanged(task, cut.id, isUnchanged);
      const { subtask, attemptsBefore } = entryOf(cut);
      subtask.attempts = attemptsBefore + verdict.repair_attempts + 1;
      subtask.notes = `${subtask.notes}\nAttempt ${subtask.attempts}: ${reasonOf(verdict)}`.trim();
      task.writePlan(plan);
    },
    onEnd: (cut, verdict, stop) => {
      const { subtask } = entryOf(cut);
      if (verdict.state === "[x]") subtask.attempts++;
      else if (!stop)
        learn(pipeline.run, {
          kind: "gotcha",
          content: `"${subtask.title}" failed: ${noteOn(verdict)}`,
          files: subtask.files,
        });
      setStatus(
        cut,
        stop === "interrupted" ? "pending" : stop ? "skipped" : verdict.state === "[x]" ? "done" : "failed",
      );
    },
  }).catch(async (error: unknown) => {
    if (stopsForNow(error)) await keepFailedWork(pipeline, judged);
    throw error;
  });

  await keepFailedWork(pipeline, verdicts);
  const result = decideAfterBuild(subtasksOf(plan), withheldChanges(verdicts.values()));
  return { ...result, ...(result.success && !request && backToOpenRequests(pipeline)), request };
}

async function keepFailedWork(pipeline: Pipeline, verdicts: ReadonlyMap<string, Verdict>): Promise<void> {
  for (const [id, { state, commit }] of verdicts) {
    if (state === "[x]") updateUnmerged(pipeline.run.task, { [id]: undefined });
    else if (commit) await keepUnmergedWork(pipeline, id, commit);
  }
}

/** A fixer that stopped to object to the plan has not done what it was asked. */
function backToOpenRequests({ run: { task, record } }: Pipeline): Partial<PhaseOutcome> | undefined {
  const open = openRequests(task).filter(({ gate }) => gate === "merge");
  if (open.length === 0) return undefined;
  const detail = open.map(describeRequest).join("\n\n");
  return { next: "fix", changes: writeFixRequest(task, record, "Requests that are still open", detail) };
}

function noteUnchanged(task: TaskDirectory, id: string, isUnchanged: boolean): void {
  const ids = new Set(readNotes(task).unchanged_subtasks);
  if (ids.has(id) === isUnchanged) return;
  if (isUnchanged) ids.add(id);
  else ids.delete(id);
  updateNotes(task, { unchanged_subtasks: [...ids] });
}

export function unfinishedSubtasksOf(task: TaskDirectory): string | undefined {
  return kindNameOf(task) === "plan" ? undefined : describeUnfinished(subtasksOf(readBuildablePlan(task)));
}

export function readBuildablePlan(task: TaskDirectory): Plan {
  let plan = task.readPlan();
  if (!plan)
    throw new UserError(
      `Task ${task.name} has no plan.`,
      `Make one with: vibe run ${task.reference} --from plan`,
    );
  // A secret that was typed in by hand is taken out before the file can be committed. That command is then refused.
  if (
    subtasksOf(plan).some(({ verification }) => verification.some((run) => task.cleanCommand(run) !== run))
  ) {
    task.writePlan(plan);
    plan = task.readPlan() ?? plan;
  }
  const problems = problemsIn(plan);
  if (problems.length === 0) return plan;
  throw new UserError(`${task.path}/plan.json: ${problems.join(" ")}`, "Correct the file, then resume.");
}

async function reopenSubtasks(pipeline: Pipeline, plan: Plan): Promise<void> {
  const { resumed, record, context } = pipeline.run;
  const isContinued = continuesBuild(resumed, record.completed_phases);
  for (const subtask of subtasksOf(plan)) {
    const isMerged =
      subtask.status === "in_progress" && (await mergedVerdict(pipeline, subtask.id)) !== undefined;
    Object.assign(subtask, subtaskAtStart(subtask, { isMerged, isContinued }));
    if (isMerged) context.emit({ type: "subtask_updated", subtask: subtask.id, status: "done" });
  }
}

/** Work that failed only for a command that was wrong is not paid for again. */
async function recheckSubtasks(pipeline: Pipeline, plan: Plan): Promise<void> {
  const { task, context } = pipeline.run;
  const { recheck_subtasks } = readNotes(task);
  for (const [index, subtask] of subtasksOf(plan).entries()) {
    if (subtask.status !== "pending" || !recheck_subtasks.includes(subtask.id)) continue;
    const commit = await recheckUnmergedWork(pipeline, subtask, subjectOf(pipeline, subtask, index + 1));
    const record = task.read(cutsFile);
    if (!commit || !record) continue;
    const verified = { state: "[x]", settlement: "finalized", commit } as const;
    const cuts = record.cuts.map((cut) => (cut.cut_id === subtask.id ? { ...cut, ...verified } : cut));
    task.write(cutsFile, { ...record, cuts });
    Object.assign(subtask, { status: "done", attempts: 1 });
    task.writePlan(plan);
    context.emit({ type: "subtask_updated", subtask: subtask.id, status: "done" });
  }
  if (recheck_subtasks.length > 0) updateNotes(task, { recheck_subtasks: [] });
}

function subjectOf({ run }: Pipeline, { title }: Subtask, number: number): string {
  return commitSubject(`vibe: complete subtask ${number} - ${run.context.redact(title)}`);
}

function cutOf(
  pipeline: Pipeline,
  { subtask, number, attemptsBefore }: NumberedSubtask,
  phase: string,
  after: string[],
  commitStyle: string | undefined,
): Cut {
  const { task, context } = pipeline.run;
  const { max_subtask_attempts } = context.config.pipeline;
  const repairRounds = Math.max(0, max_subtask_attempts - attemptsBefore - 1);
  return {
    ...writeCut,
    id: subtask.id,
    phase,
    dependsOn: subtask.depends_on,
    after,
    verifiers: subtask.verification.map((run) => ({ run, expect: {} })),
    repairRounds,
    commitMessage: subjectOf(pipeline, subtask, number),
    brief: ({ checkout, repair, failure }) =>
      briefFor(
        pipeline,
        max_subtask_attempts > 1 && repair === repairRounds ? "coder_recovery" : "coder",
        checkout,
        {
          spec: specText(task),
          plan: planText(task),
          subtask: describe(subtask, number),
          progress: progressText(task),
          commit_style: commitStyle,
          prior_context: failure
            ? earlierAttempt(failure)
            : [
                subtask.notes,
                describeUnmergedWork(task, subtask.id),
                readNotes(task).is_plan_upheld && planUpheld,
              ]
                .filter(Boolean)
                .join("\n\n"),
        },
      ),
  };
}

function describe({ title, description, files, verification }: Subtask, number: number): string {
  return [
    `Subtask ${number}: ${title}`,
    description,
    files.length > 0 && `Likely files: ${files.join(", ")}`,
    verification.length > 0 &&
      `It is done when these pass:\n${verification.map((run) => `$ ${run}`).join("\n")}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function earlierAttempt(failure: Verdict): string {
  const offer = failure.commit
    ? `Your checkout does not hold it. See it with \`git diff HEAD...${failure.commit}\`, and reuse what was right.`
    : "";
  return `The last attempt was not accepted. ${offer}\n\n${renderFailure(failure)}`;
}

function reasonOf(verdict: Verdict): string {
  const red = verdict.verifiers
    .filter(({ ok }) => !ok)
    .map(
      ({ command, fails_on_base }) =>
        `\`${command.replaceAll("\n", " ")}\`${fails_on_base ? ", which fails on the base too" : ""}`,
    );
  if (red.length === 0) return noteOn(verdict);
  return [noteOn(verdict), `(${red.join(", ")})`, ...timeoutsIn(verdict), ...firstErrorIn(verdict)].join(" ");
}

function firstErrorIn({ verifiers }: Verdict): string[] {
  const [first, ...others] = verifiers
    .flatMap((result) => (isAccepted(result) ? [] : (result.findings ?? [])))
    .filter(({ level }) => level === "error");
  if (!first) return [];
  const place = first.file && [first.file, first.line].filter(Boolean).join(":");
  const text = clipText([place, first.message.split("\n", 1)[0]].filter(Boolean).join(": "), 200);
  return [others.length > 0 ? `${text}, and ${others.length} more` : text];
}
