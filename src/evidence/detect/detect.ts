import { posix } from "node:path";
import type { Repository } from "../../git/repository.ts";
import { readCi, type TakenCommand } from "./ci/read-ci.ts";
import { type Folder, folderOfCommit } from "./folder.ts";
import { findStacks, ifReadable, isWithinFolder, type PlacedStack } from "./stacks/find-stacks.ts";
import { inFolder, type ToolchainSteps } from "./stacks/stack.ts";

export interface DetectedCommands {
  setup: string[];
  verify: string[];
  /** Those of `verify` that run no tests and build nothing. */
  linters: string[];
  /** False if `verify` only builds and lints. */
  runsTests: boolean;
  /** The files that they were read from, such as `package.json`. Empty if nothing was found. */
  source: string;
  /** For `pipeline.test_reports`. */
  reports: string[];
}

export interface Detection extends DetectedCommands {
  /** Such as "npm and Go". */
  name: string;
  /** Lines of workflow steps, for what GitHub's Ubuntu runner lacks. */
  steps: string[];
}

const distinct = (values: readonly string[]): string[] => [...new Set(values)];

/** The innermost stack of a command's language that holds its folder. */
function ownerOf(command: TakenCommand, stacks: readonly PlacedStack[]): PlacedStack | undefined {
  return stacks.findLast(
    ({ language, folder }) => language === command.language && isWithinFolder(command.folder, folder),
  );
}

function isAbout(command: TakenCommand, stack: PlacedStack, stacks: readonly PlacedStack[]): boolean {
  // A Makefile or a script may run any language. So may a command that names another folder.
  if (command.language === "make") return isWithinFolder(stack.folder, command.folder);
  const namesFolder =
    stack.folder !== "." &&
    command.text.split(/[\s=]+(?:\.\/)?/).some((word) => isWithinFolder(word, stack.folder));
  return command.language === stack.language && (namesFolder || ownerOf(command, stacks) === stack);
}

/** The project's CI says what to run. Where it does not, or not in a form that runs elsewhere, the stacks do. */
export function detect(root: Folder): Detection | undefined {
  const ci = readCi(root);
  const stacks = findStacks(root, ci.cmakeOptions);
  const has = (stack: PlacedStack, role: TakenCommand["role"]): boolean =>
    ci.commands.some((command) => command.role === role && isAbout(command, stack, stacks));
  const untested = stacks.filter((stack) => stack.tests.length > 0 && !has(stack, "test"));
  // What CI installs only to lint is not enough for the tests.
  const uninstalled = stacks.filter(
    (stack) =>
      (untested.includes(stack) && stack.language === "python") ||
      (!has(stack, "install") && (stack.tests.length > 0 || stack.language !== "python")),
  );
  const placed = (stack: PlacedStack, commands: readonly string[]): string[] =>
    commands.map((command) => inFolder(stack.folder, command));
  // Nothing installs the packages of a folder that is no stack, such as one without tests.
  const orphans = ci.commands.filter((command) => command.language === "node" && !ownerOf(command, stacks));
  const taken = ci.commands.filter((command) => !orphans.includes(command));
  const texts = (isSetup: boolean): string[] =>
    taken.filter(({ role }) => (role === "install") === isSetup).map(({ text }) => text);
  if (stacks.length === 0 && taken.length === 0) return undefined;

  const steps: ToolchainSteps = {};
  // Node comes first, since package managers are installed with it.
  for (const own of [{ node: [] }, ...stacks.toReversed().map((stack) => stack.steps), ci.steps])
    Object.assign(steps, own);
  const manifests = (taken.length > 0 ? untested : stacks).map((it) => posix.join(it.folder, it.manifest));
  return {
    name: distinct(stacks.map(({ name }) => name)).join(" and ") || "a CI workflow",
    source: distinct([...taken.map(({ workflow }) => workflow), ...manifests]).join(", "),
    setup: distinct([...uninstalled.flatMap((stack) => placed(stack, stack.setup)), ...texts(true)]),
    verify: distinct([...texts(false), ...untested.flatMap((stack) => placed(stack, stack.tests))]),
    linters: taken.filter(({ role }) => role === "lint").map(({ text }) => text),
    runsTests: untested.length > 0 || taken.some(({ role }) => role === "test"),
    reports: distinct(stacks.flatMap(({ reports = [] }) => reports)),
    steps: Object.values(steps).flat(),
  };
}

/** The commands that `vibe init` would find in this commit. None if its manifest is broken, which a task may be there to fix. */
export async function detectInCommit(project: Repository, commit: string): Promise<DetectedCommands> {
  const root = await folderOfCommit(project, commit);
  const found = ifReadable(() => detect(root));
  const { setup = [], verify = [], linters = [], runsTests = false, source = "", reports = [] } = found ?? {};
  return { setup, verify, linters, runsTests, source, reports };
}
