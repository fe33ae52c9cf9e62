import { existsSync } from "node:fs";
import { join } from "node:path";
import { type EventLog, Parser, type Result } from "tap-parser";
import { stringify } from "yaml";
import type { Runner, TestResult } from "./runner.ts";

/** One program's TAP, cut out of the command's output. */
interface TapStream {
  lines: string[];
  hasVersion: boolean;
  /** The number of the first test point. It is above 1 where `tail` has cut off the start. */
  firstPoint?: number;
  points: number;
  planned?: number;
}

const longestLine = 10_000;
const version = /^TAP version \d+$/;
const plan = /^1\.\.(\d+)(?: *#.*)?$/;
const point = /^(?:not )?ok(?: (\d+))?(?: |$)/;
/** The first group is a prefix such as that of `pnpm -r`, turbo or concurrently. */
const opening = /^(\S.{0,100}?[:\]] )??(?:TAP version \d+$|1\.\.\d+$|(?:not )?ok \d+(?: |$))/;

const isComplete = ({ planned, points, firstPoint = 1 }: TapStream): boolean =>
  planned !== undefined && points + firstPoint > planned;

/** tap-parser reads one stream, and a command may print several, in turn or interleaved. */
class TapStreams {
  readonly all: TapStream[] = [];
  private readonly openByPrefix = new Map<string, TapStream>();

  add(printed: string): void {
    const prefix =
      opening.exec(printed)?.[1] ??
      [...this.openByPrefix.keys()].find((it) => it && printed.startsWith(it)) ??
      "";
    const line = printed.slice(prefix.length);
    const planned = plan.exec(line)?.[1];
    const tested = point.exec(line);
    let stream = this.openByPrefix.get(prefix);
    if (opening.test(line) || line.startsWith("# Subtest")) {
      const restarts =
        version.test(line) ||
        (planned && stream?.planned !== undefined) ||
        (tested?.[1] === "1" && stream?.points);
      if (!stream || restarts || isComplete(stream)) {
        stream = { lines: [], hasVersion: version.test(line), points: 0 };
        this.all.push(stream);
        this.openByPrefix.set(prefix, stream);
      }
    }
    if (!stream) return;
    const isDetail = /^(\s|#|}|Bail out!)/.test(line);
    if (!isDetail && isComplete(stream)) this.openByPrefix.delete(prefix);
    else if (isDetail || planned || tested || version.test(line)) stream.lines.push(line);
    if (isComplete(stream)) return;
    if (planned) stream.planned = Number(planned);
    if (!tested) return;
    stream.firstPoint ??= Number(tested[1] ?? 1);
    stream.points += 1;
  }
}

function statusOf({ ok, skip, todo }: Result): TestResult["status"] {
  if (skip) return "skipped";
  if (todo) return ok ? "skipped" : "expected_failure";
  return ok ? "passed" : "failed";
}

/** With `isTape`, a comment names a test, and the points after it are its assertions. */
function testsIn(events: EventLog, suites: string[], isTape: boolean): TestResult[] {
  const tests: TestResult[] = [];
  let children: EventLog | undefined;
  let heading: string | undefined;
  for (const [type, value] of events) {
    if (type === "child") children = value;
    if (type === "comment") {
      const text = String(value).replace(/^# ?/, "").trimEnd();
      const last = tests.at(-1);
      if (isTape) heading = text;
      else if (last?.status === "failed" && !text.startsWith("Subtest")) last.message += `\n${text}`;
    }
    if (type !== "assert") continue;
    const result: Result = value;
    // bats --timing adds the duration.
    const title = heading ?? result.name.replace(/ in \d+ms$/, "");
    const titles = title ? [...suites, title] : suites;
    const inner = children ? testsIn(children, titles, false) : [];
    const status = statusOf(result);
    children = undefined;
    for (const test of inner)
      tests.push(status === "expected_failure" && test.status === "failed" ? { ...test, status } : test);
    if (inner.length > 0 && (status !== "failed" || inner.some((test) => test.status === "failed"))) continue;
    const message = [result.name, result.diag ? stringify(result.diag) : ""].join("\n").trim();
    tests.push({
      name: titles.join(" > ") || `test ${result.id}`,
      status,
      ...(status === "failed" && { message }),
    });
  }
  return tests;
}

/** Assertions often share a name, such as "should be equal". They are one test, with the worst result. */
function mergeByName(tests: readonly TestResult[]): TestResult[] {
  const worstLast = ["skipped", "passed", "expected_failure", "failed"];
  const byName = new Map<string, TestResult>();
  for (const test of tests) {
    const known = byName.get(test.name);
    if (!known || worstLast.indexOf(test.status) > worstLast.indexOf(known.status))
      byName.set(test.name, test);
  }
  return [...byName.values()];
}

/** node-tap runs each file as a subtest that is named by its path. */
function withFile(test: TestResult, checkout: string): TestResult {
  const [first = "", ...rest] = test.name.split(" > ");
  const file = first.replace(/^\.\//, "");
  const isFile = /^\w[^\0]*\.\w+$/.test(file) && !file.includes("..") && existsSync(join(checkout, file));
  return isFile ? { ...test, file, name: rest.join(" > ") || file } : test;
}

/** Runners join a test's titles in different ways when they print TAP. */
function spellingsOf({ name }: TestResult): string[] {
  const titles = name.split(" > ");
  return [titles, titles.slice(-1)].map((it) => it.join("").replaceAll(/[\s#\\]/g, ""));
}

function resultsOf(stream: TapStream, known: ReadonlySet<string>): TestResult[] {
  const { lines, hasVersion, firstPoint = 1, planned, points } = stream;
  const looksLikeTap = points > 0 ? hasVersion || planned !== undefined : hasVersion && known.size === 0;
  // node:test is read in its own processes. Its TAP shows a file that exited early as a test that passed.
  if (!looksLikeTap || lines.some((line) => /^ +duration_ms: |^# duration_ms /.test(line))) return [];
  const isTape = hasVersion && /^# (?!Subtest)/.test(lines[1] ?? "");
  const tests = mergeByName(testsIn(Parser.parse(`${lines.join("\n")}\n`), [], isTape));
  const repeated = tests.filter((test) => spellingsOf(test).some((it) => known.has(it)));
  if (repeated.length * 2 > tests.length) return [];
  if (firstPoint > 1) {
    // Which passes `tail` leaves depends on the length of the output, so they would seem to come and go.
    const failed = tests.filter((test) => test.status === "failed");
    const summary = lines.find((line) => /^# fail +[1-9]/.test(line));
    if (failed.length > 0 || !summary || known.size > 0) return failed;
    return [
      {
        name: "TAP > summary",
        status: "failed",
        message: `The output is cut short, and ends with "${summary}".`,
      },
    ];
  }
  const bailOut = lines.find((line) => /^\s*Bail out!/.test(line));
  if (isComplete(stream) && !bailOut) return tests;
  const message =
    bailOut?.trim() ?? `The program exited before the end of its tests, after ${points} of them.`;
  return [...tests, { name: "TAP > runs to its end", status: "failed", message }];
}

/** The Test Anything Protocol in the command's output. */
export const tap: Runner = {
  name: "tap",
  listen({ checkout }) {
    const streams = new TapStreams();
    let unfinishedLine = "";
    return {
      write(text): void {
        const lines = (unfinishedLine + text).split("\n");
        unfinishedLine = (lines.pop() ?? "").slice(0, longestLine);
        for (const line of lines) streams.add(line.slice(0, longestLine).replace(/\r$/, ""));
      },
      async results(earlier = []): Promise<TestResult[]> {
        streams.add(unfinishedLine);
        const known = new Set(earlier.flatMap(spellingsOf));
        return streams.all.flatMap((it) => resultsOf(it, known)).map((test) => withFile(test, checkout));
      },
    };
  },
};
