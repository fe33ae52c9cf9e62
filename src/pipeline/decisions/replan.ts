import { type Plan, type Subtask, subtasksOf } from "../../task/documents/schemas.ts";

export interface Replanned {
  /** The earlier subtask that each new one continues, by the new one's id. */
  continued: Map<string, Subtask>;
  /** The new subtasks that are done already. The final check runs their commands as they are now. */
  done: string[];
  /** Those whose last attempt failed under other commands. */
  recheck: string[];
  removed: string[];
  added: string[];
  isSame: boolean;
}

/** What of an earlier plan's work still fits. `vouchedFor` are the new subtasks that the planner says are built. */
export function compareWithEarlier(earlier: Plan, plan: Plan, vouchedFor: ReadonlySet<string>): Replanned {
  const [before, now] = [subtasksOf(earlier), subtasksOf(plan)];
  const continued = new Map<string, Subtask>();
  const [done, recheck]: [string[], string[]] = [[], []];
  let isSame = before.length === now.length;
  for (const { id, title, description, verification } of now) {
    const old = before.find((other) => other.title.toLowerCase() === title.toLowerCase());
    const isSameJob = old?.description.trim() === description.trim();
    const hasSameCommands = old?.verification.join("\0") === verification.join("\0");
    isSame &&= isSameJob && hasSameCommands;
    if (!old) continue;
    continued.set(id, old);
    if (!isSameJob && !vouchedFor.has(id)) continue;
    if (old.status === "done") done.push(id);
    else if (!hasSameCommands) recheck.push(id);
  }
  const [was, is] = [commandsOf(before), commandsOf(now)];
  const removed = was.filter((command) => !is.includes(command));
  return { continued, done, recheck, removed, added: is.filter((command) => !was.includes(command)), isSame };
}

function commandsOf(subtasks: readonly Subtask[]): string[] {
  return [...new Set(subtasks.flatMap(({ verification }) => verification))];
}
