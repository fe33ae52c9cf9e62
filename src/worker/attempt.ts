import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import * as z from "zod";
import { readUntrustedFile } from "../files/untrusted-file.ts";
import { writeRecord } from "../process/keeper/files.ts";
import { keeperExit, keeperState, readRecord } from "../process/keeper/record.ts";
import { parseReport, type Report } from "./report.ts";

const MAX_REPORT_MEBIBYTES = 4;

/** What a worker was told to echo. A later supervisor checks the report against this, even if the prompt has changed. */
const termsSchema = z.object({ runId: z.string(), digest: z.string() });
export type Terms = z.infer<typeof termsSchema>;

export interface WorkerFiles {
  report?: Report;
  text?: string;
  problem?: string;
  modifiedAt?: number;
}

/** The layout of an attempt's folder, beside the keeper's files. */
export function attemptFiles(
  directory: string,
): Record<
  "prompt" | "scratch" | "report" | "terms" | "emitted" | "finished" | "reminder" | "closed",
  string
> {
  return {
    prompt: resolve(directory, "prompt.md"),
    report: resolve(directory, "report", "report.md"),
    scratch: resolve(directory, "scratch"),
    terms: resolve(directory, "terms.json"),
    emitted: resolve(directory, "events-emitted"),
    finished: resolve(directory, "finish-emitted"),
    /** A folder like this one, for the launch that asks for a forgotten report. */
    reminder: resolve(directory, "reminder"),
    closed: resolve(directory, "closed"),
  };
}

/** Readies the folder for a launch. Nothing that was there can pass for this worker's. */
export function beginAttempt(directory: string, terms: Terms): void {
  const files = attemptFiles(directory);
  for (const path of [dirname(files.report), files.scratch, files.emitted, files.finished]) {
    rmSync(path, { recursive: true, force: true });
  }
  mkdirSync(dirname(files.report), { recursive: true });
  mkdirSync(files.scratch);
  writeRecord(files.terms, terms);
}

/** The terms of the launch that this folder records, if there was one. */
export function earlierTerms(directory: string): Terms | undefined {
  return keeperState(directory) === "absent"
    ? undefined
    : readRecord(attemptFiles(directory).terms, termsSchema);
}

export function readDelivery(directory: string): WorkerFiles {
  const path = attemptFiles(directory).report;
  if (lstatSync(dirname(path), { throwIfNoEntry: false })?.isSymbolicLink()) {
    return { problem: "The report's folder was replaced by a link." };
  }
  const file = readUntrustedFile(path, MAX_REPORT_MEBIBYTES);
  if ("problem" in file) return { problem: `The report ${file.problem}.` };
  return { ...file, ...(file.text.trim() ? parseReport(file.text) : { problem: "The report is empty." }) };
}

export function isFinal({ report }: WorkerFiles): boolean {
  return report !== undefined && report.claim !== "partial";
}

export function mismatchesOf({ fields }: Report, { runId, digest }: Terms): string[] {
  const mismatches: string[] = [];
  if (fields.run_id !== runId) mismatches.push(`The report's run_id is ${fields.run_id}, not ${runId}.`);
  if (fields.claim_digest && fields.claim_digest.toLowerCase() !== digest) {
    mismatches.push(`The report's claim_digest is ${fields.claim_digest}, not ${digest}.`);
  }
  return mismatches;
}

/** The folder of the attempt's latest launch. */
export function lastLaunchIn(directory: string): string {
  const { reminder } = attemptFiles(directory);
  return keeperState(reminder) === "absent" ? directory : reminder;
}

/** No resume adopts it from now on. */
export function closeAttempt(directory: string): void {
  writeFileSync(attemptFiles(directory).closed, "");
}

/** `reported`: there is something to judge. `lost`: it was killed or interrupted before there was. */
export function workerState(attempt: string): "absent" | "alive" | "reported" | "lost" {
  const directory = lastLaunchIn(attempt);
  const state = keeperState(directory);
  if (state === "absent" || state === "alive") return state;
  const endedByItself = keeperExit(directory)?.stopped === false;
  return endedByItself || readDelivery(directory).text?.trim() ? "reported" : "lost";
}

/** It has ended, and left a report that it had finished writing. */
export function hasDelivered(attempt: string): boolean {
  const directory = lastLaunchIn(attempt);
  if (workerState(directory) !== "reported") return false;
  const delivery = readDelivery(directory);
  return isFinal(delivery) || (keeperExit(directory)?.stopped === false && delivery.report !== undefined);
}
