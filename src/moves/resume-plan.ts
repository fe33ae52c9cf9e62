import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { UserError } from "../errors.ts";
import type { DispatchPlan } from "../plan/file/dispatch-plan.ts";
import { formatProblems } from "../plan/file/problems.ts";
import { readPlan } from "../plan/file/read-plan.ts";
import type { Host } from "../run/host/host.ts";
import { commandFile } from "../run/kinds/plan/command-file.ts";
import { planKind } from "../run/kinds/plan/kind.ts";
import { isRunOf } from "../run/kinds/plan/last-run.ts";
import { runPlan } from "../run/kinds/plan/run-plan.ts";
import { storedPlan } from "../run/kinds/plan/stored-plan.ts";
import type { TaskDirectory } from "../task/directory.ts";

/** Does what `vibe dispatch --resume` would, for a caller that has only the task. */
export async function resumePlan(task: TaskDirectory, host: Host): Promise<void> {
  const { command = "vibe dispatch <the plan's file>", file } = task.read(commandFile) ?? {};
  // The copy of a plan that was made from a brief holds the whole brief.
  const isOfBrief = command.startsWith("vibe dispatch --file ");
  try {
    const plan = (file && !isOfBrief && planInFile(task, file, host)) || copyOf(task);
    await runPlan(plan, task, { command, finalCheck: true, integratorInPlace: true }, host);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // The fix may be a flag or a path, which only the command takes.
    throw new UserError(
      error.message,
      `In a terminal, it is resumed with: ${planKind.commands(task).resume}`,
    );
  }
}

/** The file comes before the task's copy, since a person may have corrected it. */
function planInFile(task: TaskDirectory, file: string, { project, env }: Host): DispatchPlan | undefined {
  const path = resolve(
    project.root,
    file.replace(/^~(?=\/)/, () => env.HOME || homedir()),
  );
  // The run may have read its plan from a pipe, which here would be the caller's own input.
  if (/^\/(dev|proc)\//.test(path) || !existsSync(path)) return undefined;
  const { plan, errors } = readPlan(path);
  if (!plan) throw new UserError(formatProblems(path, errors));
  return isRunOf(plan, task) ? plan : undefined;
}

function copyOf(task: TaskDirectory): DispatchPlan {
  try {
    return storedPlan(task);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError("The plan's file was not found, and the task's copy lacks a brief or a secret.");
  }
}
