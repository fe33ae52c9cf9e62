import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OutputFindings } from "../../../src/verify/findings/output-findings.ts";
import { PlainOutput } from "../../../src/verify/plain-output.ts";

function findingsIn(chunks: Iterable<string>) {
  const findings = new OutputFindings(["/srv/checkout"]);
  for (const chunk of chunks) findings.write(chunk);
  return findings.end((text) => text.replaceAll("made-up-secret", "***"));
}

const tsc = ["src/count.ts:1 error TS2322", "src/count.ts:2 error are incompatible"];
const halves = "src/half.js:2 error cannot halve";
const node = ["test/n.test.mjs:4 error 2 == 3", halves, "test/n.test.mjs:11 error falsy"];
const pytest = ["tests/test_calc.py:4 error (1 + 1) == 3", "calc.py:2 error cannot halve"];

// Each fixture is what the real tool printed.
test.each(
  Object.entries({
    tsc,
    "tsc-pretty": tsc,
    eslint: [
      "src/broken.js:1 error Parsing",
      "src/half.js:1 error no-undef",
      "src/lint.js:2 error 'missing'",
      "src/lint.js:1 warning 'unused'",
    ],
    vitest: ["test/v.test.mjs:4 error expected 2 to be 3", halves],
    jest: ["test/j.test.js:4 error Received: 2", halves],
    "node-spec": node,
    "node-tap": node,
    pytest,
    "pytest-short": pytest,
    "go-build": ["bad/bad.go:3 error cannot use"],
    "go-vet": ["bad/bad.go:3 error cannot use", "vet/show.go:5 error wrong type"],
    "go-test": ["calc_test.go:6 error got 2, want 3", "calc/calc_test.go:10 error cannot halve"],
    "cargo-build": ["src/lib.rs:2 error mismatched types", "src/lib.rs:5 warning unused variable"],
    "cargo-test": ["src/lib.rs:3 error right: 3"],
    gcc: ["src/main.c:2 error undeclared"],
  }),
)("the output of %s gives its findings, wherever it is cut", (name, wanted) => {
  const text = new PlainOutput().write(readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url)));
  const findings = findingsIn([text]);

  expect(findings.map(({ file, line, level, message }) => [`${file}:${line}`, level, message])).toEqual(
    wanted
      .map((it) => it.split(" "))
      .map(([place, level, ...words]) => [place, level, expect.stringContaining(words.join(" "))]),
  );
  expect(findingsIn(text)).toEqual(findings);
});

test("an error after a flood is found, once, and displaces a warning", () => {
  const warnings = Array.from({ length: 600 }, (_, index) => `a.c:${index + 1}:1: warning: unused\n`);
  const noise = Array(200).fill("quiet\n".repeat(10_000));
  const findings = findingsIn([...warnings, ...noise, "b.c:7:1: error: late\nb.c:7:1: error: late"]);

  expect(findings).toHaveLength(500);
  expect(findings.slice(0, 2)).toMatchObject([{ file: "b.c", line: 7 }, { level: "warning" }]);
});

test("a secret is hidden before the message is cut, and a path outside the checkout is no place", () => {
  expect(findingsIn([`/usr/include/a.h:1:1: error: ${"x".repeat(1995)}made-up-secret and more`])).toEqual([
    { level: "error", message: `${"x".repeat(1995)}*** a…` },
  ]);
});
