import type { Redact } from "../../process/redact.ts";
import { type Finding, maxFindings } from "../../task/records/finding.ts";
import { clipText } from "../../text/clip.ts";
import { OutputFindings } from "../../verify/findings/output-findings.ts";
import type { TestResult } from "./runner.ts";

const maxMessageBytes = 2000;

/**
 * Adds the failed tests that the `printed` findings lack: ctest shows no output unless it is asked to, and
 * a reporter or a pipe may hide any. Each is at the place in its message, or else where it is declared.
 */
export function withTestFindings(
  printed: readonly Finding[],
  tests: readonly TestResult[],
  roots: readonly string[],
  redact: Redact,
): Finding[] {
  const failed = tests.filter(({ status }) => status === "failed").slice(0, maxFindings);
  // Under -v, go prints the logs of tests that pass just as it prints failures, and with no folder.
  const hasGoTest = failed.some(({ file, isLoadError }) => file?.endsWith("_test.go") && !isLoadError);
  const kept = printed.filter(
    ({ file = "", from_root }) => !hasGoTest || from_root || !/^[^/]*_test\.go$/.test(file),
  );
  const placed = kept.filter(({ file, level }) => file && level === "error");
  const added = new Map<string, Finding>();
  for (const test of failed) {
    if (placed.some(({ message }) => isNamedIn(message, test.name))) continue;
    for (const finding of findingsOfTest(test, roots, redact)) {
      if (placed.some((other) => isSamePlace(other, finding))) continue;
      // In Go, a test has the message of its failed subtest, which comes after it.
      const key = JSON.stringify([finding.file, finding.line, finding.message || test.name]);
      const message = clipText(`${redact(test.name)}\n${finding.message}`.trim(), maxMessageBytes);
      added.set(key, { ...finding, message });
    }
  }
  return [...added.values(), ...kept].slice(0, maxFindings);
}

function findingsOfTest(
  { file, line, message = "" }: TestResult,
  roots: readonly string[],
  redact: Redact,
): Finding[] {
  const reader = new OutputFindings(roots);
  reader.write(message);
  const found = reader.end(redact).filter((it) => it.file && it.level === "error");
  const declared = file && line ? [{ file: redact(file), line, from_root: true }] : [];
  if (found.length === 0) {
    const text = roots.reduce((rest, root) => rest.replaceAll(`${root}/`, ""), message);
    // pytest's message ends with the line that raised the error.
    const [, raisedIn, raisedAt] = /\n([^\s:]{1,300}\.py):(\d{1,9})$/.exec(text) ?? [];
    const raised = raisedIn ? [{ file: redact(raisedIn), line: Number(raisedAt) }] : [];
    const [place, ...callers] = [...raised, ...declared];
    return place ? [{ ...place, callers, level: "error", message: redact(text) }] : [];
  }
  return found.map((finding) =>
    file && !finding.from_root && `/${file}`.endsWith(`/${finding.file}`)
      ? { ...finding, file: redact(file), from_root: true }
      : { ...finding, callers: [...(finding.callers ?? []), ...declared] },
  );
}

/** Runners end a failure's heading with the test's name. */
function isNamedIn(message: string, name: string): boolean {
  const title = name.split(" > ").at(-1);
  return message
    .split("\n", 5)
    .some((line) => [" ", "."].some((before) => ` ${line.replace(/:$/, "")}`.endsWith(before + title)));
}

function isSamePlace(printed: Finding, { file, line }: Finding): boolean {
  const paths = [`/${file}`, `/${printed.file}`] as const;
  return printed.line === line && (paths[0].endsWith(paths[1]) || paths[1].endsWith(paths[0]));
}
