import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import type { Exit } from "../command.ts";
import { processTable } from "../process-table.ts";
import { endTree, signalProcess } from "../process-tree.ts";
import { keeperFiles, writeRecord } from "./files.ts";

/** Longer than a keeper needs to end a tree that ignores SIGTERM. */
const STOP_PATIENCE_MS = 5000;

const identitySchema = z.object({ pid: z.int().positive(), started: z.string(), mark: z.string().min(1) });
const exitSchema = z.object({
  code: z.int().nullable(),
  timedOut: z.boolean(),
  stopped: z.boolean(),
  elapsedMs: z.number(),
  refused: z.array(z.object({ host: z.string(), port: z.int(), address: z.string().optional() })).optional(),
});
type ProcessIdentity = z.infer<typeof identitySchema>;

export function readRecord<T>(path: string, schema: z.ZodType<T>): T | undefined {
  return existsSync(path) ? schema.parse(JSON.parse(readFileSync(path, "utf8"))) : undefined;
}

function identityIn(directory: string): ProcessIdentity | undefined {
  return readRecord(keeperFiles(directory).identity, identitySchema);
}

function isRunning({ pid, started }: ProcessIdentity): boolean {
  return processTable.describe([pid])[0]?.started === started;
}

export function recordKeeper(directory: string, pid: number, mark: string): void {
  const identity: ProcessIdentity = { pid, started: processTable.describe([pid])[0]?.started ?? "", mark };
  writeRecord(keeperFiles(directory).identity, identity);
}

export function keeperExit(directory: string): Exit | undefined {
  return readRecord(keeperFiles(directory).exit, exitSchema);
}

export function keeperPid(directory: string): number | undefined {
  return identityIn(directory)?.pid;
}

/** `exited`: it recorded how its command ended. `dead`: it is gone and did not. */
export function keeperState(directory: string): "absent" | "alive" | "exited" | "dead" {
  const identity = identityIn(directory);
  if (!identity) return "absent";
  // In this order, a keeper that finishes between the two looks is not taken for dead.
  const running = isRunning(identity);
  if (existsSync(keeperFiles(directory).exit)) return "exited";
  return running ? "alive" : "dead";
}

/** Ends the command's whole tree, also one whose keeper was killed. */
export async function stopKeeper(directory: string): Promise<void> {
  const identity = identityIn(directory);
  if (!identity) return;
  const deadline = performance.now() + STOP_PATIENCE_MS;
  if (keeperState(directory) === "alive") signalProcess(identity.pid, "SIGTERM");
  while (keeperState(directory) === "alive") {
    if (performance.now() > deadline) signalProcess(identity.pid, "SIGKILL");
    await sleep(10);
  }
  if (keeperState(directory) === "dead") await endTree({ mark: identity.mark });
}
