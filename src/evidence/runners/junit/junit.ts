import { type Dirent, lstatSync, readdirSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, normalize, relative } from "node:path";
import picomatch from "picomatch";
import { readUntrustedFile } from "../../../files/untrusted-file.ts";
import { mergeRepeats, withoutAddresses } from "../repeats.ts";
import type { Runner, TestResult } from "../runner.ts";
import { type JUnitCase, parseJUnit } from "./junit-xml.ts";

const maxReportMebibytes = 64;

/** Reads the files of `pipeline.test_reports` that the command wrote. Last, to skip what others have read. */
export const junit: Runner = {
  name: "junit",
  listen({ checkout, reports }) {
    if (reports.length === 0) return { results: async () => [] };
    const root = realpathSync(checkout);
    const before = findReports(root, reports);
    return {
      async results(earlier = []) {
        const written = [...findReports(root, reports)].filter(([path, stamp]) => before.get(path) !== stamp);
        const isKnown = knownAmong(earlier);
        const results = written.flatMap(([path]) => readReport(path, [root, checkout], isKnown));
        return mergeRepeats(results, []);
      },
    };
  },
};

/** Each matching file, with a stamp that changes whenever it is written. No link is followed. */
function findReports(root: string, patterns: readonly string[]): Map<string, string> {
  const globs = patterns.map((pattern) => normalize(pattern));
  const exclusions = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const found = new Map<string, string>();
  for (const glob of globs.filter((it) => !it.startsWith("!"))) {
    const matches = picomatch(glob, { dot: true, ignore: exclusions });
    const visit = (folder: string): void => {
      for (const entry of entriesOf(join(root, folder))) {
        const path = join(folder, entry.name);
        if (entry.isDirectory() && ![".git", "node_modules"].includes(entry.name)) visit(path);
        const stats = entry.isFile() && matches(path) && statsOf(root, path);
        if (stats) found.set(path, stats);
      }
    };
    const { base, isGlob } = picomatch.scan(glob);
    const stats = !isGlob && statsOf(root, glob);
    if (stats) found.set(glob, stats);
    if (isGlob && isInside(root, base)) visit(base);
  }
  return found;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** It exists in the checkout, and no part of its path is a link. */
function isInside(root: string, path: string): boolean {
  try {
    return !/^(\.\.(\/|$)|\/)/.test(path) && relative(root, realpathSync(join(root, path))) === path;
  } catch {
    return false;
  }
}

function statsOf(root: string, path: string): string | undefined {
  if (!isInside(root, path)) return undefined;
  const stats = lstatSync(join(root, path), { bigint: true, throwIfNoEntry: false });
  return stats?.isFile() ? [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join() : undefined;
}

type IsKnown = (test: JUnitCase, file: string | undefined) => boolean;

function readReport(path: string, roots: [string, string], isKnown: IsKnown): TestResult[] {
  const reading = readUntrustedFile(join(roots[0], path), maxReportMebibytes);
  const { cases, problem } = "text" in reading ? parseJUnit(reading.text) : { cases: [], ...reading };
  const files = new Map<string, string | undefined>();
  const results = cases.flatMap((test): TestResult[] => {
    const key = test.file ?? test.classname;
    if (!files.has(key)) files.set(key, sourceOf(test, path, roots));
    const file = files.get(key);
    if (isKnown(test, file)) return [];
    const { status, message, line } = test;
    const name = withoutAddresses(nameOf(test, file), roots);
    return [
      { name, status, ...(file && { file }), ...(file && line && { line }), ...(message && { message }) },
    ];
  });
  // What is missing from such a report may be a failure.
  return problem
    ? [...results, { name: path, status: "failed", message: `The report ${problem}.` }]
    : results;
}

const jvmLanguages = { java: "java", kotlin: "kt", groovy: "groovy", scala: "scala" };

/** A report does not say where its runner started, so each folder above the report is tried. */
function sourceOf(
  { file, classname }: JUnitCase,
  report: string,
  roots: [string, string],
): string | undefined {
  const [root] = roots;
  if (file && isAbsolute(file))
    return roots.map((it) => relative(it, file)).find((path) => statsOf(root, path));
  const classPath = classname.replace(/\$.*/, "").replaceAll(".", "/");
  const classFiles = Object.entries(jvmLanguages).map(
    ([it, ending]) => `src/test/${it}/${classPath}.${ending}`,
  );
  const candidates = file ? [file] : [classname, ...classFiles];
  for (let folder = dirname(report); ; folder = dirname(folder)) {
    const found = candidates.map((it) => join(folder, it)).find((path) => statsOf(root, path));
    if (found || folder === ".") return found;
  }
}

const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");
const withoutEnding = (file: string): string => file.replace(/\.\w+$/, "");

/** Some runners put the file's path in `classname`, or repeat a part of the name there. */
function nameOf({ classname, name }: JUnitCase, file: string | undefined): string {
  const paths = file ? [file, withoutEnding(file)] : [];
  const isPath =
    !/\.(java|kt|groovy|scala|php)$/.test(file ?? "") &&
    paths.some((it) => letters(it).endsWith(letters(classname)));
  const isRepeated = name.startsWith(classname) || name.endsWith(` ${classname}`);
  return isPath || isRepeated ? name : `${classname} > ${name}`;
}

/** Each writer of reports joins a test's names in its own way, so only their letters and digits are compared. */
function knownAmong(earlier: readonly TestResult[]): IsKnown {
  const byName = new Map<string, TestResult[]>();
  for (const test of earlier) {
    const { name, file, isLoadError } = test;
    const names =
      isLoadError && file ? [file, withoutEnding(file)] : [name, name.split(" > ").at(-1) ?? name];
    for (const key of new Set(names.map(letters))) byName.set(key, [...(byName.get(key) ?? []), test]);
  }
  return ({ name, status }, file) =>
    (byName.get(letters(withoutAddresses(name, []))) ?? []).some(
      (known) =>
        (!file || !known.file || file === known.file) && (status !== "failed" || known.status === "failed"),
    );
}
