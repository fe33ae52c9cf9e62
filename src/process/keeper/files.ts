import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "../command.ts";

/** What a keeper reads from its stdin. It holds secrets, so it is never stored. */
export interface KeeperJob {
  command: Pick<Command, "argv" | "cwd" | "env" | "writable" | "input" | "timeoutMs" | "network">;
  directory: string;
  mark: string;
  keyProxy: Command["keyProxy"];
  /** Variables whose values stay in the transcript, although they are named like secrets. */
  notSecret: readonly string[];
}

/** Opens each line of a transcript that came from stderr. */
export const STDERR_PREFIX = "[stderr] ";

export function keeperFiles(directory: string): Record<"identity" | "transcript" | "exit", string> {
  return {
    identity: join(directory, "keeper.json"),
    transcript: join(directory, "transcript.log"),
    exit: join(directory, "exit.json"),
  };
}

/** Another process may be watching, and must find all of the record or none of it. */
export function writeRecord(path: string, record: object): void {
  writeFileSync(`${path}.tmp`, `${JSON.stringify(record)}\n`);
  renameSync(`${path}.tmp`, path);
}
