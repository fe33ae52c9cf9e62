import { expect, test } from "vitest";
import { withTestFindings } from "../../../src/evidence/runners/test-findings.ts";

const failed = { name: "half > refuses", file: "web/a.test.js", line: 5, status: "failed" };
const stack = "Error: cannot halve\n    at half (/srv/checkout/web/half.js:2:20)";
const printed = (message: string, line = 2) => [{ file: "half.js", line, level: "error", message }];

test.each([
  ["at its innermost frame", [], { message: stack }, ["web/half.js:2"]],
  ["at its declaration, without a frame", [], { message: "Timeout" }, ["web/a.test.js:5"]],
  ["at the line that pytest names", [], { message: "ValueError: x\ncalc.py:2" }, ["calc.py:2"]],
  ["once, if pytest names it", printed("half.refuses\nE", 3), { message: "Timeout" }, ["half.js:3"]],
  ["nowhere, without a line", [], { line: undefined }, []],
  ["once, if the output has its place", printed("other words"), { message: stack }, ["half.js:2"]],
  ["once, if the output names it", printed("half\nrefuses:", 3), { message: "Timeout" }, ["half.js:3"]],
  ["beside another failure", printed("accepts", 3), { message: stack }, ["web/half.js:2", "half.js:3"]],
])("a failed test is placed %s", (_, findings, more, wanted) => {
  const tests = [
    { ...failed, ...more },
    { ...failed, name: "passes", status: "passed" },
  ];
  const all = withTestFindings(findings, tests, ["/srv/checkout"], (text) => text);

  expect(all.map(({ file, line }) => `${file}:${line}`)).toEqual(wanted);
});
