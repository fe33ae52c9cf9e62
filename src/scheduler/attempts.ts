import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readJson, writeJson } from "../files/files.ts";
import { attemptFiles, closeAttempt, workerState } from "../worker/attempt.ts";
import type { Attempt } from "./ledger.ts";

export { closeAttempt };

export const checkoutRecordSchema = z.object({
  path: z.string(),
  branch: z.string().nullable(),
  start: z.string(),
  shared: z.boolean(),
  leftovers: z.record(z.string(), z.string()),
});

const attemptSchema = z.object({ repair: z.number(), slot: z.number(), checkout: checkoutRecordSchema });

const workSchema = z.object({
  commit: z.string().nullable(),
  violations: z.array(z.string()),
  /** The checkout is in no state for another attempt. */
  refused: z.boolean(),
  withheld: z.string().optional(),
});

/** What a worker left in its checkout, before any verifier ran there. */
export type Work = z.infer<typeof workSchema>;

export interface AttemptOnDisk {
  directory: string;
  /** `closed` once it has been judged a failure or stopped on purpose. */
  state: ReturnType<typeof workerState> | "closed";
}

/** A folder that no worker has had before, so that no report of an earlier attempt can count. */
export function newAttemptDirectory(attempts: string, name: string): string {
  const parent = join(attempts, name);
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  const directory = join(parent, String(readdirSync(parent).length + 1));
  mkdirSync(directory);
  return directory;
}

/** Oldest first. */
export function attemptsOf(attempts: string, name: string): AttemptOnDisk[] {
  const parent = join(attempts, name);
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .sort((a, b) => Number(a) - Number(b))
    .map((number) => join(parent, number))
    .map((directory) => ({
      directory,
      state: existsSync(attemptFiles(directory).closed) ? "closed" : workerState(directory),
    }));
}

export function saveAttempt({ directory, ...attempt }: Attempt): void {
  writeJson(join(directory, "attempt.json"), attempt);
}

export function loadAttempt(directory: string): Attempt | undefined {
  const attempt = readJson(join(directory, "attempt.json"), attemptSchema);
  return attempt && { ...attempt, directory };
}

export function saveWork(directory: string, work: Work): void {
  writeJson(join(directory, "work.json"), work);
}

export function loadWork(directory: string): Work | undefined {
  return readJson(join(directory, "work.json"), workSchema);
}

export function closeLastAttempt(attempts: string, name: string): void {
  const last = attemptsOf(attempts, name).at(-1);
  if (last) closeAttempt(last.directory);
}
