import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  comparedChanges,
  milestonesOf,
  noChanges,
  recordedChanges,
  surveyOf,
  withBranchesCompared
} from "./vibe-shared-history-branch-diffs.mjs";
import {
  costIn,
  runsOf,
  totalsOf
} from "./vibe-shared-history-cost.mjs";
import {
  mergedBranches
} from "./vibe-shared-git-code-trees.mjs";
import {
  statusAfterMerge
} from "./vibe-shared-history-landings.mjs";
import {
  lastQaOf
} from "./vibe-shared-task-records-summary-file.mjs";
import {
  isRunning
} from "./vibe-shared-files-lock.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/history/history.ts
import { setImmediate } from "node:timers/promises";
var tasksAtOnce = 4;
var tasksBetweenPauses = 20;
async function historiesOf(tasks, repository) {
  const opened = tasks.map((directory) => {
    const errors = [];
    return { directory, errors, task: attempt(errors, () => directory.readTask()) };
  });
  const [survey, entries] = await Promise.all([
    surveyAmong(opened, repository),
    recordedHistories(opened, repository)
  ]);
  const histories = [];
  const queue = entries.entries();
  const work = async () => {
    for (const [index, { directory, history }] of queue)
      histories[index] = await withChanges(history, directory, survey);
  };
  await Promise.all(Array.from({ length: tasksAtOnce }, work));
  return histories;
}
function isListed({ task, errors }, all) {
  if (!task || errors.length > 0) return true;
  return ["ready", "done", ...all ? ["failed", "cancelled"] : []].includes(task.status);
}
async function surveyAmong(opened, repository) {
  try {
    const survey = await surveyOf(
      opened.map(({ directory }) => directory),
      repository
    );
    const unmerged = opened.filter(
      ({ directory: { name } }) => !survey.landings.has(name) && !survey.synced.has(name)
    );
    const readable = unmerged.flatMap(({ directory, task }) => task ? { directory, task } : []);
    const [compared, merged] = await Promise.all([
      withBranchesCompared(
        survey,
        readable.flatMap(({ task }) => task.branch ?? [])
      ),
      mergedBranches(repository.project, survey, readable)
    ]);
    return { ...compared, mergedBranches: merged };
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}
async function recordedHistories(opened, repository) {
  const entries = [];
  for (const one of opened) {
    if (entries.length % tasksBetweenPauses === 0) await setImmediate();
    entries.push({ directory: one.directory, history: recordedHistory(one, repository) });
  }
  return entries;
}
function recordedHistory({ directory, task, errors }, { config }) {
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
    errors
  };
}
async function withChanges(history, directory, survey) {
  const { task, runs } = history;
  const errors = [...history.errors];
  const surveyed = survey instanceof UserError ? note(errors, survey) : survey;
  const compared = task && surveyed && await comparedChanges(directory.name, task, runs, surveyed).catch(
    (error) => note(errors, error)
  );
  const { source, approximate, files } = compared ?? attempt(errors, () => recordedChanges(directory, runs)) ?? noChanges;
  const isMerged = surveyed?.landings.has(directory.name) || surveyed?.mergedBranches?.has(directory.name);
  return {
    ...history,
    task: task && {
      ...task,
      status: statusAfterMerge(task, isMerged ?? false)
    },
    changed_files: { source, approximate, files },
    errors
  };
}
function attempt(errors, read) {
  try {
    return read();
  } catch (error) {
    return note(errors, error);
  }
}
function note(errors, error) {
  if (!(error instanceof UserError)) throw error;
  errors.push(error.message);
}
function validationsPassed(runs) {
  const validations = runs.findLast((run) => run.validations.length > 0)?.validations;
  if (!validations) return null;
  return [...new Map(validations.map(({ command, passed }) => [command, passed])).values()].every(Boolean);
}

export {
  historiesOf,
  isListed
};
