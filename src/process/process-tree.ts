import { setTimeout as sleep } from "node:timers/promises";
import { type LiveProcess, processTable } from "./process-table.ts";

/** Leaves the supervisor time to save its state, and still obey a signal within two seconds. */
const GRACE_MS = 1000;
/** A process that is stuck in the kernel ignores even SIGKILL, and must not hold up the run. */
const GIVE_UP_MS = 10_000;

export interface ProcessTree {
  /** The name of a variable that every member inherits. It finds those that left their parent and group. */
  mark: string;
  /** The first process, which leads a group of its own. */
  leader?: number;
  /** Pids that cannot belong to it, and so are skipped. */
  strangers?: ReadonlySet<number>;
}

/** The name is unique, not the value, so that a tree inside another tree carries both marks. */
export function newTreeMark(): string {
  return `VIBE_TREE_${process.pid}_${process.hrtime.bigint()}`;
}

export function signalProcess(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It ended first, or became another user's.
  }
}

function identityOf({ pid, started }: LiveProcess): string {
  return `${pid}@${started}`;
}

function membersOf(tree: ProcessTree, known: ReadonlySet<string>): LiveProcess[] {
  const pids = processTable.pids().filter((pid) => !tree.strangers?.has(pid));
  const marked = new Set(processTable.withVariable(pids, tree.mark));
  const candidates = processTable.describe(pids);
  const members = new Set(
    candidates.filter(
      (one) => marked.has(one.pid) || one.group === tree.leader || known.has(identityOf(one)),
    ),
  );
  // A set's iterator also visits what is added on the way, which takes in every generation.
  for (const member of members) {
    for (const one of candidates) if (one.parent === member.pid) members.add(one);
  }
  return [...members];
}

/** Asks every member to end, kills those that do not, and resolves when none is left. */
export async function endTree(tree: ProcessTree): Promise<void> {
  const began = performance.now();
  const asked = new Set<string>();
  for (let pause = 5; performance.now() - began < GIVE_UP_MS; pause = Math.min(pause * 2, 100)) {
    const members = membersOf(tree, asked);
    if (members.length === 0) return;
    for (const member of members) {
      if (performance.now() - began >= GRACE_MS) signalProcess(member.pid, "SIGKILL");
      // Bubblewrap would take its command with it at once, and leave it no time to tidy up.
      else if (member.name === "bwrap") continue;
      else if (!asked.has(identityOf(member))) signalProcess(member.pid, "SIGTERM");
      asked.add(identityOf(member));
    }
    await sleep(pause);
  }
}
