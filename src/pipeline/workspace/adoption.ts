// A worker that has reported is paid for. If the run stops before its report is judged and stored,
// the resume adopts that attempt instead of launching another.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { isFileFault } from "../../errors.ts";
import { readText, writeAtomically } from "../../files/files.ts";
import { namesIn } from "../../files/folder-names.ts";
import { GitError } from "../../git/repository.ts";
import { codeTree } from "../../git/trees.ts";
import {
  type AttemptOnDisk,
  attemptsOf,
  closeAttempt,
  loadAttempt,
  newAttemptDirectory,
  saveAttempt,
} from "../../scheduler/attempts.ts";
import type { Cut } from "../../scheduler/cut.ts";
import type { Attempt } from "../../scheduler/ledger.ts";
import { stopsForNow } from "../../scheduler/run-cut.ts";
import { subtasksOf } from "../../task/documents/schemas.ts";
import { FullDisk } from "../../verify/full-disk.ts";
import { hasDelivered } from "../../worker/attempt.ts";
import { stopWorker } from "../../worker/run-worker.ts";
import type { ActiveRun } from "../active-run.ts";
import { checkoutPath, type Pipeline } from "../pipeline.ts";
import type { Material } from "../roles/roles.ts";

/** The readers' folders that a run has used. A question that it asks twice needs a second answer. */
const usedByRun = new WeakMap<ActiveRun, Set<string>>();

/** Clears what an earlier supervisor left, runs `work`, and keeps only what a resume could adopt. */
export async function withAdoption<T>(pipeline: Pipeline, work: () => Promise<T>): Promise<T> {
  await removeLeftovers(pipeline);
  try {
    const result = await work();
    await closeAll(pipeline);
    return result;
  } catch (error) {
    // Any other error comes from the reports themselves, so adopting them would fail again.
    const isFault = isFileFault(error) || error instanceof GitError || error instanceof FullDisk;
    if (!isFault && !stopsForNow(error) && !pipeline.run.context.signal.aborted) await closeAll(pipeline);
    throw error;
  }
}

/** Records a new attempt at a cut. */
export function beginCutAttempt(pipeline: Pipeline, cut: Cut, launch: Omit<Attempt, "directory">): Attempt {
  const attempt = { ...launch, directory: newDirectory(pipeline, cut.id, digestOfCut(pipeline, cut)) };
  saveAttempt(attempt);
  return attempt;
}

/** The cut's last attempt, if it has reported on the job as it is now, and has not been judged. */
export function adoptableAttempt(pipeline: Pipeline, cut: Cut): Attempt | undefined {
  const attempt = unjudgedAttempt(pipeline, cut.id);
  if (!attempt || digestIn(attempt.directory) !== digestOfCut(pipeline, cut)) return undefined;
  // A resumed step counts its attempts afresh.
  return { ...attempt, repair: 0 };
}

/** The last attempt of this name, if its work is still in its checkout and awaits a verdict. */
export function unjudgedAttempt({ places }: Pipeline, name: string): Attempt | undefined {
  const last = attemptsOf(places.attempts, name).at(-1);
  const attempt = last && isUnjudged(last) ? loadAttempt(last.directory) : undefined;
  return attempt && existsSync(attempt.checkout.path) ? attempt : undefined;
}

/** The folder of a reader that has answered this very question already, or else a new one. */
export async function readerDirectory(pipeline: Pipeline, role: string, material: Material): Promise<string> {
  const { run, project, branch, places } = pipeline;
  const tree = await codeTree(project, await branch.tip());
  // The progress notes gain a line with every stop.
  const digest = digestOf(pipeline, [
    tree,
    { ...material, progress: undefined },
    run.context.config.roles[role],
  ]);
  const used = usedByRun.get(run) ?? new Set();
  const answered = attemptsOf(places.attempts, role).find(
    (attempt) =>
      !used.has(attempt.directory) && isUnjudged(attempt) && digestIn(attempt.directory) === digest,
  );
  const directory = answered?.directory ?? newDirectory(pipeline, role, digest);
  usedByRun.set(run, used.add(directory));
  return directory;
}

function isUnjudged({ state, directory }: AttemptOnDisk): boolean {
  return state === "reported" && hasDelivered(directory);
}

function newDirectory({ places }: Pipeline, name: string, digest: string): string {
  const directory = newAttemptDirectory(places.attempts, name);
  writeAtomically(join(directory, "job-digest"), digest);
  return directory;
}

function digestIn(directory: string): string | undefined {
  return readText(join(directory, "job-digest"));
}

/** People edit a task between a stop and its resume, and earlier work then answers another request. */
function digestOf({ run: { task, record } }: Pipeline, details: unknown[]): string {
  const { title, description } = task.readTask();
  const job = [title, description, record.completed_phases.length, record.rejection, details];
  return createHash("sha256").update(JSON.stringify(job)).digest("hex");
}

function digestOfCut(pipeline: Pipeline, cut: Cut): string {
  const { task } = pipeline.run;
  const plan = task.readPlan();
  const subtask = plan && subtasksOf(plan).find(({ id }) => id === cut.id);
  return digestOf(pipeline, [
    task.readSpec(),
    subtask?.title,
    subtask?.description,
    task.readQaReports().at(-1),
  ]);
}

function allAttempts({ places }: Pipeline): AttemptOnDisk[] {
  return namesIn(places.attempts).flatMap((name) => attemptsOf(places.attempts, name));
}

/** A killed supervisor leaves its workers running. They are stopped, and only unjudged work keeps its checkout. */
async function removeLeftovers(pipeline: Pipeline): Promise<void> {
  const { attempts, checkouts } = pipeline.places;
  const alive = allAttempts(pipeline).filter(({ state }) => state === "alive");
  await Promise.all(alive.map(({ directory }) => stopWorker(directory)));
  const kept = namesIn(attempts).map((name) => unjudgedAttempt(pipeline, name)?.checkout.path);
  const prefix = checkoutPath(pipeline, "");
  const leftovers = namesIn(checkouts)
    .map((name) => join(checkouts, name))
    .filter((path) => path.startsWith(prefix) && !kept.includes(path));
  await Promise.all(leftovers.map((path) => rm(path, { recursive: true, force: true, maxRetries: 5 })));
}

async function closeAll(pipeline: Pipeline): Promise<void> {
  for (const { state, directory } of allAttempts(pipeline)) if (state === "reported") closeAttempt(directory);
  await removeLeftovers(pipeline);
}
