import { basename, join, parse } from "node:path";
import { lineAt } from "../../../text/lines.ts";
import type { Runner, TestResult } from "../runner.ts";
import type { CheckoutFiles, TestPlace } from "./checkout-files.ts";
import { listenThroughWrapper, type ProgramOutput } from "./wrapper.ts";

const resultLine = /^ *(?:\d+\/\d+ +)?Test +#\d+: (.+?) \.+(?: +(Passed)|([\w ]*\*\*\*.+?)) +[\d.]+ sec$/gm;
const listedLine = /^\t *\d+ - (.+) \(([^()]+)\)(?: +\S.*)?$/gm;
const sourceFile = /\.(c|cc|cpp|cxx|cu|m|mm|f|f90)$/i;
/** An argument in a file that CMake wrote: in brackets, in quotes or bare. */
const argument = /\[(=*)\[(.*?)\]\1\]|"((?:[^"\\]|\\.)*)"|([^\s()]+)/g;

interface CmakeTest {
  command: string[];
  properties: string[];
}

function propertyOf({ properties }: CmakeTest, name: string): string {
  return properties.includes(name) ? (properties[properties.indexOf(name) + 1] ?? "") : "";
}

function testsOfBuild(buildFiles: readonly string[], files: CheckoutFiles): Map<string, CmakeTest> {
  const tests = new Map<string, CmakeTest>();
  for (const file of buildFiles.filter((path) => /(CTestTestfile|_tests[^/]*)\.cmake$/.test(path))) {
    for (const [, call, text = ""] of files
      .read(file)
      .matchAll(/^\s*(add_test|set_tests_properties)\((.*)\)$/gm)) {
      const [name = "", ...rest] = [...text.matchAll(argument)].map((it) => it[2] ?? it[3] ?? it[4] ?? "");
      if (call === "add_test") tests.set(name, { command: rest, properties: [] });
      else tests.get(name)?.properties.push(...rest);
    }
  }
  return tests;
}

/** The object files of a program are named after its sources. */
function sourcesOfProgram(program: string, buildFiles: readonly string[], files: CheckoutFiles): string[] {
  const folder = `CMakeFiles/${basename(program)}.dir/`;
  const objects = buildFiles.filter((file) => file.includes(folder) && file.endsWith(".o"));
  return objects.flatMap((object) => {
    const [above = "", below = ""] = object.slice(0, -".o".length).split(folder);
    const ending = `/${below.replaceAll("__/", "")}`;
    const matching = files.all().filter((file) => sourceFile.test(file) && `/${file}`.endsWith(ending));
    // A build's folders repeat those of the source.
    const mirrored = matching.filter((file) =>
      `/${join(above, below.replaceAll("__/", "../"))}`.endsWith(`/${file}`),
    );
    return mirrored.sort((a, b) => b.length - a.length)[0] ?? (matching.length === 1 ? matching : []);
  });
}

function findIn(sources: readonly string[], pattern: RegExp, files: CheckoutFiles): TestPlace | undefined {
  for (const file of sources) {
    const at = files.read(file).search(pattern);
    if (at >= 0) return { file, line: lineAt(files.read(file), at) };
  }
  return undefined;
}

/** The test's own code is preferred to its `add_test`: that is what a change to the test edits. */
function declarationOf(
  name: string,
  test: CmakeTest,
  sources: readonly string[],
  files: CheckoutFiles,
): TestPlace {
  const literal = (text = ""): string => text.replace(/[^\w ]/g, "\\$&");
  const [, suite, member] = /(\w+)(?:\/\w+)?\.(\w+)/.exec(name) ?? [];
  const googleTest = `TEST(_[FP])?\\(\\s*${suite}\\s*,\\s*${member}\\s*\\)`;
  const declared = findIn(
    sources,
    new RegExp(`${googleTest}|(TEST_CASE|SCENARIO)\\w*\\(\\s*"${literal(name)}"`),
    files,
  );
  if (declared) return declared;

  const stems = [name, basename(test.command[0] ?? "")];
  const named = sources.filter((file) => stems.includes(parse(file).name));
  const likeTests = sources.filter((file) => /test/i.test(file));
  const script = test.command
    .flatMap((path) => (path.startsWith("/") && files.fromRoot(path)) || [])
    .find((file) => /\.(sh|bash|py|pl|rb|js|lua|cmake)$/.test(file) && files.has(file));
  const file = [named, likeTests, sources].find((candidates) => candidates.length === 1)?.[0];
  if (file) return findIn([file], /\bmain\s*\(/, files) ?? { file };
  if (script) return { file: script, line: 1 };

  const [list = "", line] = propertyOf(test, "_BACKTRACE_TRIPLES").split(";");
  const added = files.fromRoot(list);
  return added && files.has(added) ? { file: added, line: Number(line) || undefined } : {};
}

/** ctest keeps each test's output here, whatever it shows. */
function outputsIn(log: string): Map<string, string> {
  const entries = log.matchAll(/^\d+\/\d+ Test: (.+)\n[\s\S]*?^Output:\n-+\n([\s\S]*?)<end of output>$/gm);
  return new Map([...entries].map(([, name = "", output = ""]) => [name, output]));
}

function outcomesIn(text: string): Map<string, string> {
  const lists = text.match(/^The following tests (FAILED|did not run):\n(\t.*\n?)+/gm) ?? [];
  return new Map([
    // The closing lists may be all that `tail` leaves. Of several tries, the last counts.
    ...[...lists.join("").matchAll(listedLine)].map(
      ([, name = "", outcome = ""]) => [name, outcome] as const,
    ),
    ...[...text.matchAll(resultLine)].map(
      ([, name = "", passed, other]) => [name, passed ?? other ?? ""] as const,
    ),
  ]);
}

function readProject(text: string, files: CheckoutFiles): TestResult[] {
  const outcomes = outcomesIn(text);
  if (outcomes.size === 0) return [];
  const [, path] = /^Test project (.+)$/m.exec(text) ?? [];
  const build = path === undefined ? undefined : files.fromRoot(path);
  const buildFiles = files.filesBelow(build ?? "");
  const tests = testsOfBuild(buildFiles, files);
  const logs = buildFiles.filter((file) => file.endsWith("Testing/Temporary/LastTest.log"));
  const outputs = outputsIn(logs.map((log) => files.read(log)).join("\n"));
  const programs = new Map<string, string[]>();

  return [...outcomes].map(([name, outcome]): TestResult => {
    const test = tests.get(name) ?? { command: [], properties: [] };
    const [program = ""] = test.command;
    const built = programs.get(program) ?? sourcesOfProgram(program, buildFiles, files);
    programs.set(program, built);
    // A program that did not build, or was built outside the checkout, has left no object files.
    const stem = basename(program) || name;
    const sources =
      built.length > 0
        ? built
        : files.all().filter((file) => sourceFile.test(file) && parse(file).name === stem);
    const result = {
      name,
      ...declarationOf(name, test, sources, files),
      ...(/^(1|on|yes|true|y)$/i.test(propertyOf(test, "WILL_FAIL")) && { expectsPanic: true }),
    };
    if (outcome === "Passed") return { ...result, status: "passed", isProgram: true };
    if (/Skipped|Disabled/.test(outcome)) return { ...result, status: "skipped" };
    const reason = outcome
      .replace(/[\s*]+/g, " ")
      .replace(/ Exception:$/, "")
      .trim();
    // A test program prints its cases in order, so what went wrong is near the end or says so.
    const printed = (outputs.get(name) ?? "")
      .split("\n")
      .filter((line) => !/:PASS$|^\[ +(OK|RUN) +\]/.test(line));
    const message = [reason === "Failed" ? "" : reason, ...printed.slice(-60)].join("\n").trim() || reason;
    return { ...result, status: "failed", message, ...(reason === "Not Run" && { isLoadError: true }) };
  });
}

function readCtest({ text }: ProgramOutput, files: CheckoutFiles): TestResult[] {
  if (!/Test +#\d|The following tests /.test(text)) return [];
  // In its log, ctest marks each change of the kind of message.
  const plain = text.replace(/^\[(?:[A-Z_]+)\]\n/gm, "");
  return plain.split(/^(?=Test project )/m).flatMap((project) => readProject(project, files));
}

export const ctest: Runner = {
  name: "ctest",
  listen: (options) => listenThroughWrapper({ name: "ctest", read: readCtest }, options),
};
