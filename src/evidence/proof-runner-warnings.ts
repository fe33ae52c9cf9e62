import { posix } from "node:path";
import * as z from "zod";
import type { ProofWarning } from "../task/records/proof.ts";
import type { FileEdit } from "./proof-edits.ts";
import { isTestFile } from "./test-files.ts";

const testConfiguration =
  /^(?:(?:vitest|jest|playwright|cypress|ava|karma)\.(?:config|conf|workspace|setup)\..+|\.mocharc.*|\.?pytest\.(?:ini|toml)|tox\.ini|noxfile\.py|conftest\.py|\.coveragerc|\.rspec|nextest\.toml)$/;
const taskFile = /^(?:(?:GNU)?makefile|.+\.mk|justfile|rakefile|taskfile\.ya?ml)$/i;
/** Files that configure much else, so that only their parts about tests count. */
const mixedConfiguration =
  /^(?:pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|vite\.config\..+)$/;
const testSection = /^\[+(?:tool[.:](?:pytest|coverage|tox)|test\])/;
const testSetting =
  /skipTests|surefire|ignoreFailures|passWithNoTests|\b(?:auto|doc)?tests?\s*[={:]|\bexclude/;
const interpreter = /^(?:(?:ba|z|da)?sh|node|tsx|bun|python[\d.]*|ruby|perl|source|exec|\.)$/;

const manifestSchema = z.looseObject({ scripts: z.record(z.string(), z.string()).catch({}) });
type Manifest = z.infer<typeof manifestSchema>;

export function namesPath(command: string, path: string): boolean {
  return wordsOf(command).includes(path);
}

/** The commands, and the package scripts that they reach. */
export function reachedCommands(commands: readonly string[], manifest: string): string[] {
  const { scripts } = parseManifest(manifest);
  return [...commands, ...reachedScripts(commands, scripts).map((name) => scripts[name] ?? "")];
}

export function mayDriveVerifiers(path: string, commands: readonly string[]): boolean {
  const name = posix.basename(path);
  const known = [testConfiguration, taskFile, mixedConfiguration].some((pattern) => pattern.test(name));
  return known || name === "package.json" || isRunBy(commands, path);
}

/** Finds edits that change what the verifiers run. */
export function runnerWarnings(edit: FileEdit, commands: readonly string[]): ProofWarning[] {
  const { path: file, oldPath, kind, hunks } = edit;
  const name = posix.basename(oldPath);
  const at = (lines: number[], message: string): ProofWarning[] =>
    lines.map((line) => ({ file, line, message }));
  const everywhere = kind === "deleted" || file !== oldPath ? [1] : hunks.map(({ line }) => line);
  if (testConfiguration.test(name)) return at(everywhere, "Edits the test configuration.");
  if (kind === "added") return [];
  if (name === "package.json") return manifestWarnings(edit, commands);
  if (taskFile.test(name)) return at(everywhere, "Edits a file of tasks that a verifier may run.");
  if (mixedConfiguration.test(name)) {
    const lines = edit.after.split("\n");
    const aboutTests = hunks.filter(({ line, removed, added }) => {
      const section = lines.slice(0, line).findLast((text) => text.startsWith("[")) ?? "";
      return [section, ...removed, ...added].some((text) => testSection.test(text) || testSetting.test(text));
    });
    return at(
      aboutTests.map(({ line }) => line),
      "Edits the test configuration.",
    );
  }
  if (isTestFile(oldPath) || !isRunBy(commands, oldPath)) return [];
  return at(everywhere.slice(0, 1), "Edits a script that a verifier runs.");
}

function manifestWarnings(
  { path: file, before, after }: FileEdit,
  commands: readonly string[],
): ProofWarning[] {
  const [old, now] = [parseManifest(before), parseManifest(after)];
  const lines = after.split("\n");
  const lineOf = (key: string, from = 0): number =>
    lines.findIndex((text, index) => index >= from && text.includes(`${JSON.stringify(key)}:`)) + 1;
  const scriptsLine = lineOf("scripts") || 1;
  const scripts = reachedScripts(commands, { ...old.scripts, ...now.scripts })
    .filter((name) => old.scripts[name] !== now.scripts[name])
    .map((name) => ({
      file,
      line: (name in now.scripts && lineOf(name, scriptsLine - 1)) || scriptsLine,
      message: `Edits the package script "${name}", which a verifier runs.`,
    }));
  const settings = ["jest", "mocha", "ava"]
    .filter((key) => JSON.stringify(old[key]) !== JSON.stringify(now[key]))
    .map((key) => ({ file, line: lineOf(key) || 1, message: "Edits the test configuration." }));
  return [...scripts, ...settings];
}

function reachedScripts(commands: readonly string[], scripts: Manifest["scripts"]): string[] {
  const callers = commands.filter((command) => /\b(?:npm|pnpm|yarn|bun|turbo|nx|node --run)\b/.test(command));
  const reached = new Set(callers.flatMap(wordsOf).filter((word) => Object.hasOwn(scripts, word)));
  for (const name of reached) {
    for (const next of [`pre${name}`, `post${name}`, ...wordsOf(scripts[name] ?? "")]) {
      if (Object.hasOwn(scripts, next)) reached.add(next);
    }
  }
  return [...reached];
}

/** Run, as opposed to read: `grep x a.sh` does not count. */
function isRunBy(commands: readonly string[], path: string): boolean {
  return commands
    .flatMap((command) => command.split(/[;&|(\n]/))
    .some((simple) => {
      const [program = "", operand] = wordsOf(simple).filter((word) => !/^-|^\w+=|^(?:env|npx)$/.test(word));
      return program === path || (interpreter.test(program) && operand === path);
    });
}

function wordsOf(command: string): string[] {
  const words = command.replace(/["']/g, "").match(/[^\s;&|()<>]+/g) ?? [];
  return words.map((word) => word.replace(/^(?:\.|\{repo\})\//, ""));
}

function parseManifest(text: string): Manifest {
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    // A missing or malformed manifest has no script that could run.
    return { scripts: {} };
  }
}
