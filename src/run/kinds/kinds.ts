import { UserError } from "../../errors.ts";
import type { TaskDirectory } from "../../task/directory.ts";
import { kindNameOf } from "../../task/records/status-file.ts";
import { adviceFor } from "../../task/state/advice.ts";
import type { TaskState } from "../../task/state/state.ts";
import { states } from "../../task/state/state.ts";
import { issueKind } from "./issue/kind.ts";
import type { RunKind } from "./kind.ts";
import { planKind } from "./plan/kind.ts";

const kinds: readonly RunKind[] = [issueKind, planKind];

export function kindOf(task: TaskDirectory): RunKind {
  const name = kindNameOf(task);
  const kind = kinds.find((known) => known.name === name);
  if (kind) return kind;
  throw new UserError(
    `${task.name} is a run of the kind "${name}".`,
    "A newer release wrote it: upgrade Vibe.",
  );
}

/** The terminal's "Next:" line. */
export function nextInTerminal(task: TaskDirectory, { name }: TaskState): string | undefined {
  const commands = Object.entries(kindOf(task).commands(task)).map(([move, text]) => [move, `\`${text}\``]);
  return adviceFor(states[name], "run", Object.fromEntries(commands));
}
