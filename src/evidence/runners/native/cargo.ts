import type { Runner, TestResult } from "../runner.ts";
import type { CheckoutFiles } from "./checkout-files.ts";
import { declarationOf, findInWorkspace, sourcesOf } from "./rust-source.ts";
import { listenThroughWrapper, type ProgramOutput, workingFolderOf } from "./wrapper.ts";

/** The wrapper writes this before it repeats a run that crashed. */
const SECOND_RUN = "vibe: again, with one thread\n";
const heading = /(?= {5}Running (?:.+ \(.+\)|`.+`)$| {3}Doc-tests \S+$)/m;
const programLine =
  /^ +Running (?:(?:unittests )?(.+?) \((.+)\)$|`(?:.* )?'?(\S*\/deps\/[\w-]+-[\da-f]{16})['` ])/m;
// Output that is not captured may come before a test's line, or between its name and its outcome.
const testLine =
  /test ([^\s]+|[^\n]+? - [^\n]*?\(line \d+\))(?: - (should panic|compile fail|compile))? \.\.\. (ok|FAILED|ignored)?/g;
const summaryLine = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored; (\d+) measured.*$/gm;
const docTestName = /^(.+?) - (.*?) ?\(line (\d+)\)$/;

interface RustTest {
  name: string;
  status: TestResult["status"];
  /** "should panic", "compile fail" or "compile". */
  mode?: string;
  /** The program ended between its name and its outcome. */
  isUnfinished?: boolean;
  message?: string;
}

/** The output of one test program. */
interface RustProgram {
  heading: string;
  tests: RustTest[];
  /** What it printed last, if it ended before its summary and in no known test. */
  crash?: string;
}

function finishedTests(text: string): RustTest[] {
  const [progress = ""] = text.split(/^(?:failures|successes):$/m, 1);
  const listed = text.includes("\nfailures:\n") ? text.slice(text.lastIndexOf("\nfailures:\n")) : "";
  const failed = new Set([...listed.matchAll(/^ {4}(.+)$/gm)].map(([, name = ""]) => name));
  const printed = text.slice(0, text.length - listed.length).split(/^---- (.+) stdout ----$/m);
  const lines = new Map([...progress.matchAll(testLine)].map((match) => [match[1] ?? "", match]));
  return [...new Set([...lines.keys(), ...failed])].map((name): RustTest => {
    const [, , mode, outcome] = lines.get(name) ?? [];
    if (!failed.has(name) && outcome !== "FAILED")
      return { name, mode, status: outcome === "ignored" ? "skipped" : "passed" };
    const captured = printed.includes(name) ? printed[printed.indexOf(name) + 1] : undefined;
    const message = captured ?? text.split(`thread '${name}'`)[1]?.split(/^(?:test |FAILED$|failures:$)/m)[0];
    return { name, mode, status: "failed", message };
  });
}

function crashedProgram(text: string): Omit<RustProgram, "heading"> {
  const lines = [...text.matchAll(testLine)];
  const tests = lines.map(({ 1: name = "", 2: mode, 3: outcome, index, 0: line }, at): RustTest => {
    const after = text.slice(index + line.length, lines[at + 1]?.index);
    if (!outcome && at === lines.length - 1)
      return {
        name,
        mode,
        status: "failed",
        isUnfinished: true,
        message: `The program ended during this test.\n${after}`,
      };
    const said = outcome ?? /(ok|FAILED)\s*$/.exec(after)?.[1];
    return { name, mode, status: said === "ok" ? "passed" : said === "ignored" ? "skipped" : "failed" };
  });
  const isKnown = lines.length > 0 && !lines.at(-1)?.[3];
  return { tests, crash: isKnown ? undefined : text.slice(lines.at(-1)?.index).replace(/^.*\n/, "") };
}

/** Doc tests come in several runs under one heading. A test may print another run's summary, with other counts. */
function programsUnder(section: string): RustProgram[] {
  const [heading = ""] = section.split("\n", 1);
  const programs: RustProgram[] = [];
  for (let rest = section; ; ) {
    const start = /^running (\d+) tests?$/m.exec(rest);
    const summary = [...rest.matchAll(summaryLine)].find(
      (match) => !start || match.slice(1).reduce((sum, count) => sum + Number(count), 0) === Number(start[1]),
    );
    if (!summary)
      return start ? [...programs, { heading, ...crashedProgram(rest.slice(start.index)) }] : programs;
    programs.push({ heading, tests: finishedTests(`\n${rest.slice(start?.index, summary.index)}`) });
    rest = rest.slice(summary.index + summary[0].length);
  }
}

function programsIn(text: string): RustProgram[] {
  const [first = [], second = []] = text
    .split(SECOND_RUN)
    .map((run) => run.split(heading).flatMap(programsUnder));
  return first.map((program) => {
    const again = second.find(({ heading }) => heading === program.heading);
    const hasCrashed = program.crash !== undefined || program.tests.some((test) => test.isUnfinished);
    if (!hasCrashed || !again?.tests.some((test) => test.isUnfinished)) return program;
    // With several threads, the crash may cut short the line of another test.
    const finished = program.tests.filter((test) => !test.isUnfinished);
    return { heading: program.heading, tests: [...finished, ...again.tests] };
  });
}

/** Without what differs from run to run. */
function messageFrom(printed: string | undefined): string | undefined {
  return printed
    ?.replace(/^(?:thread '.*')?(?: \(\d+\))? panicked at/gm, "panicked at")
    .replace(/^stack backtrace:\n(?: +.*\n)*/gm, "")
    .replace(/^note: .*RUST_BACKTRACE.*\n?/gm, "");
}

/** Cargo names a doc test by its line. Here it is named by its place among the examples of its item. */
function docTestResults(tests: readonly RustTest[], folder: string, files: CheckoutFiles): TestResult[] {
  const counts = new Map<string, number>();
  return tests
    .flatMap((test) => {
      const [, path, item = "", line] = docTestName.exec(test.name) ?? [];
      return path ? [{ ...test, path, item, line: Number(line) }] : [];
    })
    .sort((a, b) => a.line - b.line)
    .map(({ path, item, line, mode, status, message }) => {
      const count = (counts.get(`${path} ${item}`) ?? 0) + 1;
      counts.set(`${path} ${item}`, count);
      const file = findInWorkspace(path, folder, files);
      const fence = file ? files.read(file).split("\n")[line - 1] : undefined;
      return {
        name: [...item.split("::").filter(Boolean), count > 1 ? `example ${count}` : "example"].join(" > "),
        ...(file && { file, ...(fence !== undefined && { line }) }),
        // An example under `no_run` is only compiled.
        status: mode === "compile" && status === "passed" ? "skipped" : status,
        message: messageFrom(message),
        isDocTest: true,
        ...((mode === "compile fail" || fence?.includes("should_panic")) && { expectsPanic: true }),
      };
    });
}

function programResults(found: RustProgram, folder: string, files: CheckoutFiles): TestResult[] {
  const [, root, program, verboseProgram] = programLine.exec(found.heading) ?? [];
  const sources = sourcesOf({ root, program: program ?? verboseProgram ?? "" }, folder, files);
  const results = found.tests
    .filter(({ name }) => !docTestName.test(name))
    .map(({ name, mode, status, message }): TestResult => {
      const path = name.replaceAll("r#", "").split("::");
      return {
        name: path.join(" > "),
        ...declarationOf(path, sources, files),
        status,
        message: messageFrom(message),
        ...(mode === "should panic" && { expectsPanic: true }),
      };
    });
  if (found.crash === undefined) return results;
  const message = `The program ended before its tests did.\n${found.crash}`;
  return [...results, { name: "the test program", file: sources[0], status: "failed", message }];
}

function compileFailures(text: string, folder: string, files: CheckoutFiles): TestResult[] {
  const [, name] = /^error: could not compile `([^`]+)`/m.exec(text) ?? [];
  if (!name) return [];
  const errors = text
    .split(/^(?=error\b|warning\b| +Compiling )/m)
    .filter((block) => /^error(?!: (could not compile|aborting))/.test(block));
  const byTestFile = new Map<string | undefined, string[]>();
  for (const error of new Set(errors)) {
    const file = [...error.matchAll(/^ *(?:-->|:::) (.+):\d+:\d+$/gm)]
      .map(([, path = ""]) => findInWorkspace(path, folder, files))
      .find((named) => named && (/(^|\/)tests\//.test(named) || /#\[[\w:]*test\b/.test(files.read(named))));
    byTestFile.set(file, [...(byTestFile.get(file) ?? []), error]);
  }
  if (byTestFile.size === 0) byTestFile.set(undefined, [text]);
  return [...byTestFile].map(([file, printed]) => ({
    name,
    file,
    status: "failed",
    isLoadError: true,
    message: printed.join(""),
  }));
}

function readCargoTest(output: ProgramOutput, files: CheckoutFiles, command: string): TestResult[] {
  const { text, isConsole } = output;
  const folder = workingFolderOf(output, files);
  // `cargo build` and `cargo clippy` print the same errors, and Playwright and Deno count tests in the same words.
  const mayBeCargoTest = !isConsole || /cargo\S* (\S+ )?test\b/.test(command);
  if (!mayBeCargoTest && !programLine.test(text) && !text.includes(" measured; ")) return [];
  const programs = programsIn(text).filter(
    ({ heading, crash }) => crash === undefined || programLine.test(heading),
  );
  if (programs.length === 0) return mayBeCargoTest ? compileFailures(text, folder, files) : [];
  const tests = programs.flatMap((program) => program.tests);
  return [
    ...programs.flatMap((program) => programResults(program, folder, files)),
    ...docTestResults(tests, folder, files),
  ];
}

export const cargo: Runner = {
  name: "cargo",
  listen: (options) =>
    listenThroughWrapper(
      {
        name: "cargo",
        env: { VIBE_CARGO_KEEP_GOING: options.only ? "1" : "" },
        read: (output, files) => readCargoTest(output, files, options.command),
      },
      options,
    ),
};
