import { lstatSync } from "node:fs";
import { codeBlock } from "../text/markdown.ts";
import { attemptFiles, type WorkerFiles } from "./attempt.ts";
import type { WorkerJob } from "./job.ts";

/** Nothing was written, or nothing that reads as a report. A link or a pipe in its place is no oversight. */
export function lacksReport(directory: string, { report, text }: WorkerFiles): boolean {
  return (
    !report && (text !== undefined || !lstatSync(attemptFiles(directory).report, { throwIfNoEntry: false }))
  );
}

/** The job of writing the report that a worker left out, in that worker's checkout. */
export function reminderFor(job: WorkerJob, { problem, text }: WorkerFiles, said: string): WorkerJob {
  const place = job.readOnly
    ? ""
    : " Its work is in your checkout: see `git status`, `git diff` and `git log`.";
  const mission = [
    job.mission.trim(),
    "## Only the report is left",
    `A worker has done the job above, and ended without a usable report. ${problem}${place}`,
    "Do not start again. Check what was done, finish anything that is missing, and write the report.",
    said && `It last said:\n\n${codeBlock(said)}`,
    text?.trim() && `In the report's place it wrote:\n\n${codeBlock(text)}`,
  ];
  return {
    ...job,
    mission: mission.filter(Boolean).join("\n\n"),
    directory: attemptFiles(job.directory).reminder,
  };
}
