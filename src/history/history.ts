import { setImmediate } from "node:timers/promises";
import { UserError } from "../errors.ts";
import type { TaskDirectory } from "../task/directory.ts";
import type { Task } from "../task/documents/schemas.ts";
import { lastQaOf, type QaSummary } from "../task/records/summary-file.ts";
import { isRunning } from "../task/run-lock.ts";
import type { SyncedFacts } from "../task/synced/facts.ts";
import {
  type ChangedFiles,
  comparedChanges,
  type HistorySource,
  noChanges,
  recordedChanges,
  type Survey,
  surveyOf,
  withBranchesCompared,
} from "./changes.ts";
import { type Cost, costIn } from "./cost.ts";
import { statusAfterMerge } from "./landings.ts";
import { mergedBranches } from "./merged-branches.ts";
import { milestonesOf } from "./milestones.ts";
import { type PastRun, runsOf } from "./runs.ts";
import { type Totals, totalsOf } from "./totals.ts";

export interface TaskHistory {
  /** Null where `task.json` cannot be read. */
  task: Task | null;
  number: number;
  /** Only for a read-only copy, which `vibe sync` fetched. */
  synced?: SyncedFacts;
  runs: PastRun[];
  totals: Totals;
  changed_files: ChangedFiles;
  last_qa: QaSummary | null;
  validations_passed: boolean | null;
  cost: Cost | null;
  last_activity: string | null;
  errors: string[];
}

interface OpenedTask {
  directory: TaskDirectory;
  task: Task | undefined;
  errors: string[];
}

const tasksAtOnce = 4;
const tasksBetweenPauses = 20;

/** In the order of `tasks`. What goes wrong with one task is in its `errors`. */
export async function historiesOf(
  tasks: readonly TaskDirectory[],
  repository: HistorySource,
): Promise<TaskHistory[]> {
  const opened = tasks.map((directory): OpenedTask => {
    const errors: string[] = [];
    return { directory, errors, task: attempt(errors, () => directory.readTask()) };
  });
  const [survey, entries] = await Promise.all([
    surveyAmong(opened, repository),
    recordedHistories(opened, repository),
  ]);
  const histories: TaskHistory[] = [];
  const queue = entries.entries();
  const work = async (): Promise<void> => {
    for (const [index, { directory, history }] of queue)
      histories[index] = await withChanges(history, directory, survey);
  };
  await Promise.all(Array.from({ length: tasksAtOnce }, work));
  return histories;
}

export function isListed({ task, errors }: TaskHistory, all: boolean): boolean {
  if (!task || errors.length > 0) return true;
  return ["ready", "done", ...(all ? ["failed", "cancelled"] : [])].includes(task.status);
}

async function surveyAmong(
  opened: readonly OpenedTask[],
  repository: HistorySource,
): Promise<Survey | UserError> {
  try {
    const survey = await surveyOf(
      opened.map(({ directory }) => directory),
      repository,
    );
    const unmerged = opened.filter(
      ({ directory: { name } }) => !survey.landings.has(name) && !survey.synced.has(name),
    );
    const readable = unmerged.flatMap(({ directory, task }) => (task ? { directory, task } : []));
    const [compared, merged] = await Promise.all([
      withBranchesCompared(
        survey,
        readable.flatMap(({ task }) => task.branch ?? []),
      ),
      mergedBranches(repository.project, survey, readable),
    ]);
    return { ...compared, mergedBranches: merged };
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

async function recordedHistories(
  opened: readonly OpenedTask[],
  repository: HistorySource,
): Promise<{ directory: TaskDirectory; history: TaskHistory }[]> {
  const entries = [];
  for (const one of opened) {
    // Git works meanwhile, and stalls unless its output is taken.
    if (entries.length % tasksBetweenPauses === 0) await setImmediate();
    entries.push({ directory: one.directory, history: recordedHistory(one, repository) });
  }
  return entries;
}

/** All that the task's own files say. */
function recordedHistory({ directory, task, errors }: OpenedTask, { config }: HistorySource): TaskHistory {
  const record = attempt(errors, () => directory.readRun());
  const qa = attempt(errors, () => lastQaOf(directory));
  const milestones = attempt(errors, () => milestonesOf(directory)) ?? [];
  const runs = runsOf(milestones, record, () => attempt(errors, () => isRunning(directory)) ?? false);
  return {
    task: task ?? null,
    number: directory.number,
    synced: directory.synced,
    runs,
    totals: totalsOf(runs, record, directory.synced),
    changed_files: noChanges,
    last_qa: qa ?? null,
    validations_passed: validationsPassed(runs),
    cost: costIn(milestones, config.pricing),
    last_activity: milestones.at(-1)?.at ?? task?.updated_at ?? null,
    errors,
  };
}

/** Adds what git says: whether it was merged, and what it changed. */
async function withChanges(
  history: TaskHistory,
  directory: TaskDirectory,
  survey: Survey | UserError,
): Promise<TaskHistory> {
  const { task, runs } = history;
  const errors = [...history.errors];
  const surveyed = survey instanceof UserError ? note(errors, survey) : survey;
  const compared =
    task &&
    surveyed &&
    (await comparedChanges(directory.name, task, runs, surveyed).catch((error: unknown) =>
      note(errors, error),
    ));
  const { source, approximate, files } =
    compared ?? attempt(errors, () => recordedChanges(directory, runs)) ?? noChanges;
  const isMerged = surveyed?.landings.has(directory.name) || surveyed?.mergedBranches?.has(directory.name);
  return {
    ...history,
    task: task && {
      ...task,
      status: statusAfterMerge(task, isMerged ?? false),
    },
    changed_files: { source, approximate, files },
    errors,
  };
}

function attempt<T>(errors: string[], read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    return note(errors, error);
  }
}

function note(errors: string[], error: unknown): undefined {
  if (!(error instanceof UserError)) throw error;
  errors.push(error.message);
}

/** By each command's latest result, in the last run that validated anything. */
function validationsPassed(runs: readonly PastRun[]): boolean | null {
  const validations = runs.findLast((run) => run.validations.length > 0)?.validations;
  if (!validations) return null;
  return [...new Map(validations.map(({ command, passed }) => [command, passed])).values()].every(Boolean);
}
