import type { Folder } from "../folder.ts";
import { makeEnvironment } from "../stacks/python.ts";
import { inFolder, type Language, type ToolchainSteps } from "../stacks/stack.ts";
import { type CiCommand, commandsOf } from "./commands.ts";
import { ciJobs } from "./jobs.ts";
import { toolchainOf } from "./toolchain.ts";

/** A command of the project's CI. Its `text` runs from the root of a fresh checkout. */
export interface TakenCommand extends CiCommand {
  workflow: string;
}

export interface CiReading {
  commands: TakenCommand[];
  steps: ToolchainSteps;
  cmakeOptions: string[];
}

const inOwnEnvironment = /(^|\s)(uvx?|poetry) /;
const pipInstall = /\bpip3? install /;

/**
 * What of one job works outside it. A language counts only whole: half of its installs, or half of
 * its tests, would be worse than the stack's own commands.
 */
function usable(all: readonly CiCommand[]): CiCommand[] {
  const isCheck = ({ role }: CiCommand): boolean => role === "test" || role === "lint";
  const commands = all.slice(0, all.findLastIndex(isCheck) + 1);
  const lost = new Set<Language>();
  for (const { language, role, standsAlone, isReplaced } of commands) {
    // For Node, the stack's own install serves any script.
    if ((standsAlone && !isReplaced) || role === "lint" || (language === "node" && role === "install"))
      continue;
    lost.add(language);
    if (role === "install") lost.add("make");
  }
  // Such a job's `make` runs the Makefile that CMake wrote.
  if (lost.has("cmake")) lost.add("make");
  const installsPython = commands.some(({ language, role }) => language === "python" && role === "install");
  const kept = commands.filter(
    ({ language, standsAlone, isReplaced, text }) =>
      standsAlone &&
      !isReplaced &&
      !lost.has(language) &&
      (language !== "python" || installsPython || inOwnEnvironment.test(text)),
  );
  return kept.some(isCheck) ? kept : [];
}

/** CI installs into the runner's own Python, which a sandbox may not write to. */
function runnable(commands: readonly CiCommand[]): CiCommand[] {
  const install = commands.find(({ text }) => pipInstall.test(text));
  const placed = commands.map((command) => {
    const isActivated = install && (command.language === "python" || command.language === "make");
    const text = inFolder(command.folder, command.text);
    return { ...command, text: isActivated ? `. .venv/bin/activate && ${text}` : text };
  });
  return install ? [{ ...install, text: makeEnvironment }, ...placed] : placed;
}

/** Those that need no other program. */
function cmakeOptionsOf(commands: readonly CiCommand[]): string[] {
  const first = commands.find(({ language, text }) => language === "cmake" && text.includes(" -D"));
  const options = first?.text.split(" ").filter((word) => /^-D\w+=[\w.]+$/.test(word)) ?? [];
  return options.filter((option) => !/COMPILER|LAUNCHER|VALGRIND|SANITIZ|COVERAGE|TIDY/i.test(option));
}

export function readCi(root: Folder): CiReading {
  const jobs = ciJobs(root).map((job) => ({
    ...job,
    commands: job.steps.flatMap((step) => commandsOf(step, root)),
  }));
  const testing = jobs.filter(({ commands }) => commands.some(({ role }) => role === "test"));
  return {
    commands: jobs.flatMap(({ workflow, commands }) =>
      runnable(usable(commands)).map((command) => ({ ...command, workflow })),
    ),
    steps: toolchainOf(testing.flatMap(({ steps }) => steps)),
    cmakeOptions: cmakeOptionsOf(testing.flatMap(({ commands }) => commands)),
  };
}
