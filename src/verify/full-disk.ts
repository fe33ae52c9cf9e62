import { isDiskFull } from "../files/files.ts";
import { Pause } from "../task/run-context.ts";

const complaint = /ENOSPC|no space left on device|disk (?:is )?full/i;
const longestComplaint = "no space left on device".length;

/** The failure says nothing about the code, so it costs no attempt and no fixer. */
export class FullDisk extends Pause {
  constructor(command: string, folder: string) {
    super(
      "environment",
      `The disk that holds ${folder} is full, so \`${command}\` failed.`,
      "Free some space, then resume.",
    );
  }
}

/** Watches a command's output for the words in which programs report a full disk. */
export class DiskComplaints {
  private tail = "";
  private hasComplained = false;

  write(text: string): void {
    const recent = this.tail + text;
    this.hasComplained ||= complaint.test(recent);
    this.tail = recent.slice(-longestComplaint);
  }

  /** The words alone prove nothing: a test of error handling prints them too. */
  fullAmong(folders: readonly string[]): string | undefined {
    return this.hasComplained ? folders.find(isDiskFull) : undefined;
  }
}
