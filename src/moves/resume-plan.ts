import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { forEachChild, parse, type SyntaxNode } from "unbash";
import { UserError } from "../errors.ts";
import type { DispatchPlan } from "../plan/file/dispatch-plan.ts";
import { formatProblems } from "../plan/file/problems.ts";
import { readPlan } from "../plan/file/read-plan.ts";
import type { Host } from "../run/host/host.ts";
import { commandFile } from "../run/kinds/plan/command-file.ts";
import { planKind } from "../run/kinds/plan/kind.ts";
import { runPlan } from "../run/kinds/plan/run-plan.ts";
import { storedPlan } from "../run/kinds/plan/stored-plan.ts";
import type { TaskDirectory } from "../task/directory.ts";

/** Does what `vibe dispatch --resume` would, for a caller that has only the task. */
export async function resumePlan(task: TaskDirectory, host: Host): Promise<void> {
  const command = task.read(commandFile)?.command ?? "vibe dispatch <the plan's file>";
  const plan = planInFile(task, wordsOf(command), host) ?? copyOf(task);
  await runPlan(plan, task, { command, finalCheck: true, integratorInPlace: true }, host);
}

/** The file comes before the task's copy, since a person may have corrected it. */
function planInFile(task: TaskDirectory, words: string[], { project, env }: Host): DispatchPlan | undefined {
  const typed = words[2];
  if (!typed || typed.startsWith("--")) return undefined;
  const path = resolve(
    project.root,
    typed.replace(/^~(?=\/)/, () => env.HOME || homedir()),
  );
  if (!existsSync(path)) return undefined;
  const { plan, errors } = readPlan(path);
  if (!plan) throw new UserError(formatProblems(path, errors));
  // Otherwise the file has since been used for another plan.
  return task.clean(plan.name) === task.readTask().title ? plan : undefined;
}

function copyOf(task: TaskDirectory): DispatchPlan {
  try {
    return storedPlan(task);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(
      "The plan's file is not where it was, and the task's copy of it is not enough to run it.",
      `Put the file back, or give its new path in: ${planKind.commands(task).resume}`,
    );
  }
}

function wordsOf(command: string): string[] {
  const words: string[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type === "Word") words.push(node.value);
    else forEachChild(node, visit);
  };
  visit(parse(command));
  return words;
}
