import { UserError } from "../errors.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { Task } from "../task/documents/schemas.ts";
import { lastQaOf, type QaSummary } from "../task/records/summary-file.ts";
import { isRunning } from "../task/run-lock.ts";
import {
  type ChangedFiles,
  comparedChanges,
  type HistorySource,
  noChanges,
  recordedChanges,
  type Survey,
  surveyOf,
} from "./changes.ts";
import { type Cost, costIn } from "./cost.ts";
import { statusAfterMerge } from "./landings.ts";
import { milestonesOf } from "./milestones.ts";
import { type PastRun, runsOf } from "./runs.ts";
import { type Totals, totalsOf } from "./totals.ts";

export interface TaskHistory {
  /** Null where `task.json` cannot be read. */
  task: Task | null;
  number: number;
  runs: PastRun[];
  totals: Totals;
  changed_files: ChangedFiles;
  last_qa: QaSummary | null;
  validations_passed: boolean | null;
  cost: Cost | null;
  last_activity: string | null;
  errors: string[];
}

const tasksAtOnce = 4;

/** In the order of `tasks`. What goes wrong with one task is in its `errors`. */
export async function historiesOf(
  tasks: readonly TaskDirectory[],
  repository: HistorySource,
): Promise<TaskHistory[]> {
  const survey = await surveyOf(tasks, repository).catch((error: unknown) => {
    if (error instanceof UserError) return error;
    throw error;
  });
  const histories: TaskHistory[] = [];
  const queue = tasks.entries();
  const work = async (): Promise<void> => {
    for (const [index, task] of queue) histories[index] = await historyOf(task, repository, survey);
  };
  await Promise.all(Array.from({ length: tasksAtOnce }, work));
  return histories;
}

export function isListed({ task, errors }: TaskHistory, all: boolean): boolean {
  if (!task || errors.length > 0) return true;
  return ["ready", "done", ...(all ? ["failed", "cancelled"] : [])].includes(task.status);
}

async function historyOf(
  directory: TaskDirectory,
  repository: HistorySource,
  survey: Survey | UserError,
): Promise<TaskHistory> {
  const errors: string[] = [];
  const note = (error: unknown): undefined => {
    if (!(error instanceof UserError)) throw error;
    errors.push(error.message);
  };
  const attempt = <T>(read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      return note(error);
    }
  };
  const task = attempt(() => directory.readTask());
  const record = attempt(() => directory.readRun());
  const qa = attempt(() => lastQaOf(directory));
  const milestones = attempt(() => milestonesOf(directory)) ?? [];
  const runs = runsOf(milestones, record, () => attempt(() => isRunning(directory)) ?? false);

  const surveyed = survey instanceof UserError ? note(survey) : survey;
  const compared =
    task && surveyed && (await comparedChanges(directory.name, task, runs, surveyed).catch(note));
  const { source, approximate, files } =
    compared ?? attempt(() => recordedChanges(directory, runs)) ?? noChanges;
  return {
    task: task
      ? { ...task, status: statusAfterMerge(task, surveyed?.landings.has(directory.name) ?? false) }
      : null,
    number: directory.number,
    runs,
    totals: totalsOf(runs, record),
    changed_files: { source, approximate, files },
    last_qa: qa ?? null,
    validations_passed: validationsPassed(runs),
    cost: costIn(milestones, repository.config.pricing),
    last_activity: milestones.at(-1)?.at ?? task?.updated_at ?? null,
    errors,
  };
}

/** By each command's latest result, in the last run that validated anything. */
function validationsPassed(runs: readonly PastRun[]): boolean | null {
  const validations = runs.findLast((run) => run.validations.length > 0)?.validations;
  if (!validations) return null;
  return [...new Map(validations.map(({ command, passed }) => [command, passed])).values()].every(Boolean);
}
