import { spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf, UserError } from "../errors.ts";
import { explainingFaults } from "./files.ts";

/** An exclusive flock(2). The kernel frees it when this process ends, however it ends. */
export interface Lock {
  release(): void;
}

/** One request, as flock(1) takes it and as the bits of flock(2). */
interface LockMode {
  options: string[];
  bits: number;
}

const exclusive: LockMode = { options: ["-x"], bits: 2 };
const exclusiveIfFree: LockMode = { options: ["-x", "-n"], bits: 2 | 4 };
const sharedIfFree: LockMode = { options: ["-s", "-n"], bits: 1 | 4 };

export function tryLock(path: string): Lock | undefined {
  return acquire(path, openForLocking(path), exclusiveIfFree);
}

export function waitForLock(path: string): Lock {
  const lock = acquire(path, openForLocking(path), exclusive);
  if (!lock) throw new UserError(`Cannot lock ${path}.`, "Keep the project on a file system with locks.");
  return lock;
}

/** Creates nothing. The probe is a shared lock, so that two probes do not see each other. */
export function isLocked(path: string): boolean {
  if (!existsSync(path)) return false;
  const descriptor = explainingFaults("read", path, () => openSync(path, "r"));
  const probe = acquire(path, descriptor, sharedIfFree);
  probe?.release();
  return !probe;
}

function openForLocking(path: string): number {
  return explainingFaults("write", path, () => {
    mkdirSync(dirname(path), { recursive: true });
    return openSync(path, "a+");
  });
}

function acquire(path: string, descriptor: number, request: LockMode): Lock | undefined {
  let isOpen = true;
  const release = (): void => {
    // Closing twice could close a file that has since been given the same number.
    if (isOpen) closeSync(descriptor);
    isOpen = false;
  };
  let isHeld = false;
  try {
    isHeld = flock(path, descriptor, request);
    return isHeld ? { release } : undefined;
  } finally {
    if (!isHeld) release();
  }
}

/**
 * Node has no flock(2). A lock belongs to the open file, not to the process, so a child can take
 * it on a descriptor that we lend, and it stays ours after the child exits.
 */
function flock(path: string, descriptor: number, { options, bits }: LockMode): boolean {
  const programs: [string, string[]][] = [
    ["flock", [...options, "3"]],
    // macOS ships Perl, and no flock(1).
    ["perl", ["-e", `open(F, "<&=", 3) or die $!; flock(F, ${bits}) and exit; $!{EAGAIN} ? exit 1 : die $!`]],
  ];
  for (const [program, args] of programs) {
    const result = spawnSync(program, args, { stdio: ["ignore", "ignore", "pipe", descriptor] });
    if (codeOf(result.error) === "ENOENT") continue;
    if (result.status === 0 || result.status === 1) return result.status === 0;
    const reason = result.error?.message ?? result.signal ?? result.stderr.toString().trim();
    throw new UserError(`Cannot lock ${path}: ${reason}`);
  }
  throw new UserError(`Cannot lock ${path}: neither flock nor perl is on PATH.`, "Install one of them.");
}
