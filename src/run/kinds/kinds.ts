import { UserError } from "../../errors.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { kindNameOf } from "../../task/records/status-file.ts";
import { adviceFor, type MoveCommands } from "../../task/state/advice.ts";
import type { TaskState } from "../../task/state/state.ts";
import { states } from "../../task/state/state.ts";
import { nextOfSynced } from "../../task/synced/way-on.ts";
import { checkKind } from "./check/kind.ts";
import { issueKind } from "./issue/kind.ts";
import type { RunKind } from "./kind.ts";
import { planKind } from "./plan/kind.ts";

const kinds: readonly RunKind[] = [issueKind, planKind, checkKind];

export function kindOf(task: TaskDirectory): RunKind {
  const name = kindNameOf(task);
  const kind = kinds.find((known) => known.name === name);
  if (kind) return kind;
  throw new UserError(
    `${task.name} is a run of the kind "${name}".`,
    "A newer release wrote it: upgrade Vibe.",
  );
}

/** The terminal's "Next:" line. `exact` replaces the kind's commands, for a caller that knows better ones. */
export function nextInTerminal(
  task: TaskDirectory,
  { name }: TaskState,
  exact: MoveCommands = {},
): string | undefined {
  if (task.synced) return nextOfSynced(kindNameOf(task), task.synced, name);
  const commands = Object.entries({ ...kindOf(task).commands(task), ...exact }).map(([move, text]) => [
    move,
    `\`${text}\``,
  ]);
  const { first, moves } = states[name];
  // A run in a terminal reads no comments, even if its task came from an issue.
  return adviceFor(
    { first: name === "questions" ? undefined : first, moves },
    "run",
    Object.fromEntries(commands),
  );
}

/** Says where a task stands and what can be done, after a command that does not suit its state. */
export function stateInTerminal(task: TaskDirectory, state: TaskState): string {
  return [`${states[state.name].headline}.`, nextInTerminal(task, state)].filter(Boolean).join(" ");
}
