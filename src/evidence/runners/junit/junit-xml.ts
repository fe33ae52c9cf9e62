import { SaxesParser } from "saxes";
import type { TestResult } from "../runner.ts";

const maxMessageLength = 4000;

/** A `<testcase>`, with the file as the report spells it. */
export interface JUnitCase extends Pick<TestResult, "name" | "file" | "line" | "status" | "message"> {
  classname: string;
}

interface JUnitReport {
  cases: JUnitCase[];
  /** Completes a sentence about the report. */
  problem?: string;
}

/** Other XML, such as a coverage report that the same glob matches, has no cases and no problem. */
export function parseJUnit(xml: string): JUnitReport {
  const parser = new SaxesParser();
  const cases: JUnitCase[] = [];
  const open: { name: string; attributes: Record<string, string> }[] = [];
  let root: string | undefined;
  let isComplete = false;
  let failure: { test: JUnitCase; summary: string; text: string } | undefined;

  // Runners copy a test's output into the report, with characters that XML forbids.
  parser.on("error", () => {});
  parser.on("opentag", (tag) => {
    const { name, attributes } = tag;
    const parent = open.at(-1);
    const test = parent?.name === "testcase" ? cases.at(-1) : undefined;
    root ??= name;
    isComplete = false;
    open.push(tag);
    if (name === "testcase") cases.push(caseOf(attributes, parent?.attributes ?? {}));
    if (!test || test.status === "failed") return;
    // Surefire's <flakyFailure> is not among these: that test passed when it was tried again.
    if (name === "skipped") test.status = attributes.type === "pytest.xfail" ? "expected_failure" : "skipped";
    if (name === "failure" || name === "error") {
      test.status = "failed";
      failure = { test, summary: attributes.message ?? "", text: "" };
    }
  });
  const onText = (text: string): void => {
    if (failure && failure.text.length < maxMessageLength) failure.text += text;
  };
  parser.on("text", onText);
  parser.on("cdata", onText);
  parser.on("closetag", () => {
    open.pop();
    isComplete = open.length === 0;
    if (!failure) return;
    const [summary, text] = [failure.summary.trim(), failure.text.trim()];
    const message = text.includes(summary) ? text : `${summary}\n${text}`.trim();
    failure.test.message = message.slice(0, maxMessageLength);
    failure = undefined;
  });
  parser.write(xml.replace(/^\uFEFF/, "")).close();

  if (xml.includes("<\0")) return { cases: [], problem: "is not UTF-8 text" };
  if (root !== undefined && !/^testsuites?$/.test(root)) return { cases: [] };
  return isComplete ? { cases } : { cases, problem: "is not complete XML" };
}

function caseOf(test: Record<string, string>, suite: Record<string, string>): JUnitCase {
  // pytest alone counts lines from 0.
  const line = Number(test.line) + (suite.name === "pytest" ? 1 : 0);
  return {
    name: test.name ?? "",
    classname: test.classname ?? test.class ?? suite.name ?? "",
    file: test.file ?? suite.file,
    line: Number.isSafeInteger(line) && line > 0 ? line : undefined,
    status: ["notrun", "disabled", "skipped"].includes(test.status ?? "") ? "skipped" : "passed",
  };
}
