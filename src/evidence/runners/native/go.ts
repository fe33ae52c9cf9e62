import { basename, dirname, join } from "node:path";
import { lineAt } from "../../../text/lines.ts";
import type { Runner, TestResult } from "../runner.ts";
import { CheckoutFiles, type TestPlace } from "./checkout-files.ts";
import { type GoEvent, goEventsIn, mayHoldGoEvents } from "./go-events.ts";
import { listenThroughWrapper, type ProgramOutput, workingFolderOf } from "./wrapper.ts";

const MAX_SELECTION_LENGTH = 30_000;
const testFunction = /^func\s+(\([^)]*\)\s*)?((?:Test|Example|Fuzz)[\p{L}\p{N}_]*)\s*\(/gmu;
const frameLine = /^ *(=== [A-Z]+ |--- (PASS|FAIL|SKIP): |(PASS|FAIL)$|(ok {2}|FAIL)\t)/;
const statuses = new Map<string, TestResult["status"]>([
  ["pass", "passed"],
  ["fail", "failed"],
  ["skip", "skipped"],
]);

interface GoTest {
  /** The latest of run, pause, cont, pass, fail and skip. */
  action: string;
  output: string;
  isRepeated?: boolean;
}

interface GoPackage {
  tests: Map<string, GoTest>;
  output: string;
  hasFailed?: boolean;
  failedBuild?: string;
}

function packagesIn(events: readonly GoEvent[]): Map<string, GoPackage> {
  const packages = new Map<string, GoPackage>();
  for (const { Action, Package, Test, Output = "", FailedBuild } of events) {
    if (!Package) continue;
    const found: GoPackage = packages.get(Package) ?? { tests: new Map(), output: "" };
    packages.set(Package, found);
    if (!Test) {
      found.output += Output;
      found.hasFailed ||= Action === "fail";
      found.failedBuild ??= FailedBuild;
    } else if (!Test.startsWith("Benchmark")) {
      const test = found.tests.get(Test) ?? { action: "run", output: "" };
      found.tests.set(Test, test);
      // Under -count, the first failure's output is kept.
      if (Action === "run" && test.action === "fail") test.isRepeated = true;
      else if (Action === "run") test.output = "";
      if (!test.isRepeated) test.output += Output;
      if (test.action !== "fail" && /^(run|pause|cont|pass|fail|skip)$/.test(Action)) test.action = Action;
    }
  }
  return packages;
}

function messageFrom(output: string): string {
  return output
    .split("\n")
    .filter((line) => !frameLine.test(line))
    .map((line) => line.replace(/^ {4}/, ""))
    .join("\n")
    .trim();
}

/** Of two modules that could hold the package, the one with the longer name does, and then the nearer one. */
function folderOf(importPath: string, workingFolder: string, files: CheckoutFiles): string {
  const modules = files
    .all()
    .filter((file) => basename(file) === "go.mod")
    .map((file) => ({
      folder: dirname(file),
      name: /^\s*module\s+"?([^\s"]+)/m.exec(files.read(file))?.[1] ?? "",
      nearness: Number(`${workingFolder}/`.startsWith(`${dirname(file)}/`)),
    }))
    .filter(({ name }) => `${importPath}/`.startsWith(`${name}/`))
    .sort((a, b) => b.name.length - a.name.length || b.nearness - a.nearness);
  const [module] = modules;
  return module ? join(module.folder, importPath.slice(module.name.length)) : workingFolder;
}

function testFilesIn(folder: string, files: CheckoutFiles): string[] {
  return files.filesIn(folder).filter((file) => file.endsWith("_test.go"));
}

/** A suite's method has a "." before its name. */
function declarationsIn(folder: string, files: CheckoutFiles): Map<string, TestPlace[]> {
  const declarations = new Map<string, TestPlace[]>();
  for (const file of testFilesIn(folder, files)) {
    const text = files.read(file);
    for (const { 1: receiver, 2: name, index } of text.matchAll(testFunction)) {
      const key = `${receiver ? "." : ""}${name}`;
      declarations.set(key, [...(declarations.get(key) ?? []), { file, line: lineAt(text, index) }]);
    }
  }
  return declarations;
}

function testResults({ tests, output }: GoPackage, folder: string, files: CheckoutFiles): TestResult[] {
  const declarations = declarationsIn(folder, files);
  const outputBelow = (name: string): string =>
    [...tests].find(([other, { action }]) => other.startsWith(`${name}/`) && action === "fail")?.[1].output ??
    "";
  // A test that was waiting for its turn when the program ended has not run.
  const started = [...tests].filter(([, { action }]) => action !== "pause");
  return started.map(([name, test]): TestResult => {
    const withoutRoot = files.roots.reduce(
      (rest, root) => rest.replaceAll(`${root.replaceAll(" ", "_")}/`, ""),
      name,
    );
    const parts = withoutRoot.split("/");
    const methods = declarations.get(`.${parts[1]}`) ?? [];
    const declared = methods.length === 1 ? methods[0] : declarations.get(parts[0] ?? "")?.[0];
    const status = statuses.get(test.action);
    const result = { name: parts.join(" > "), ...declared, status: status ?? "failed" };
    if (!status)
      return {
        ...result,
        message: `The program ended during this test.\n${messageFrom(test.output + output)}`,
      };
    if (status !== "failed") return result;
    // A subtest's panic is printed under its topmost parent.
    const related = [
      test.output,
      outputBelow(name),
      tests.get(name.split("/")[0] ?? "")?.output ?? "",
      output,
    ];
    return { ...result, message: related.map(messageFrom).find(Boolean) };
  });
}

function buildFailures(name: string, message: string, folder: string, files: CheckoutFiles): TestResult[] {
  const named = new Set([...message.matchAll(/([^\s/:]+_test\.go):\d/g)].map((match) => match[1]));
  const testFiles = testFilesIn(folder, files).filter((file) => named.has(basename(file)));
  const failure = { name, status: "failed", isLoadError: true, message } as const;
  return testFiles.length > 0 ? testFiles.map((file) => ({ ...failure, file })) : [failure];
}

/** In plain text, a package that fails for one that it imports does not say which. */
function compilerMessage(events: readonly GoEvent[], importPath: string): string {
  const printed = events.filter(({ Action }) => Action === "build-output");
  const own = printed.filter(
    ({ ImportPath }) => ImportPath === importPath || ImportPath === `${importPath}_test`,
  );
  return (own.length > 0 ? own : printed).map(({ Output }) => Output).join("");
}

function readGoTest(output: ProgramOutput, files: CheckoutFiles, folders?: readonly string[]): TestResult[] {
  if (!mayHoldGoEvents(output.text)) return [];
  const events = goEventsIn(output.text);
  return [...packagesIn(events)].flatMap(([name, found]) => {
    const folder = folderOf(name, workingFolderOf(output, files), files);
    if (found.failedBuild || /\[(build|setup) failed\]$/m.test(found.output))
      return buildFailures(name, compilerMessage(events, found.failedBuild ?? name), folder, files);
    // Another package ran only those of its tests that share a name with a selected one.
    if (folders && !folders.includes(folder || ".")) return [];
    const results = testResults(found, folder, files);
    if (!found.hasFailed || results.some(({ status }) => status === "failed")) return results;
    const message = messageFrom(found.output);
    return [
      ...results,
      { name, status: "failed", message, ...(results.length === 0 && { isLoadError: true }) },
    ];
  });
}

/** Selects whole packages, since a test may depend on those that run before it. */
function selectionFor(
  only: readonly string[],
  checkout: string,
): { folders: string[]; pattern: string } | undefined {
  if (only.length === 0 || !only.every((file) => file.endsWith("_test.go"))) return undefined;
  const files = new CheckoutFiles(checkout);
  const folders = [...new Set(only.map((file) => dirname(file)))];
  const names = folders.flatMap((folder) => [...declarationsIn(folder, files).keys()]);
  const pattern = `^(${names.filter((name) => !name.startsWith(".")).join("|")})$`;
  return names.length > 0 && pattern.length <= MAX_SELECTION_LENGTH ? { folders, pattern } : undefined;
}

export const go: Runner = {
  name: "go",
  listen(options) {
    const selection = options.only && selectionFor(options.only, options.checkout);
    return listenThroughWrapper(
      {
        name: "go",
        env: { VIBE_GO_KEEP_GOING: options.only ? "1" : "", VIBE_GO_SELECTION: selection?.pattern ?? "" },
        read: (output, files) => readGoTest(output, files, selection?.folders),
      },
      options,
    );
  },
};
