import { expect, test } from "vitest";
import { tap } from "../../../src/evidence/runners/tap.ts";
import { projectRoot } from "../../support/build.ts";

async function read(output: string, earlier = []) {
  const listener = await tap.listen({
    checkout: projectRoot,
    scratch: "",
    env: {},
    command: "",
    reports: [],
  });
  for (let start = 0; start < output.length; start += 7) listener.write(output.slice(start, start + 7));
  return listener.results(earlier);
}

const unfinished = "TAP > runs to its end: failed";

test.for([
  ["a plan first", "1..2\nok 1 a\nnot ok 2 b", ["a: passed", "b: failed"]],
  [
    "a plan last, amid other output",
    "> test\nok 1 - a\nhello\nok 2 - b\n1..2\ndone\n",
    ["a: passed", "b: passed"],
  ],
  ["CRLF", "1..1\r\nok 1 a\r\n", ["a: passed"]],
  [
    "directives",
    "1..3\nok 1 a # skip\nnot ok 2 b # TODO later\nok 3 c # TODO\n",
    ["a: skipped", "b: expected_failure", "c: skipped"],
  ],
  ["times", "1..2\nok 1 a in 12ms\nok 2 b # time=3.1ms\n", ["a: passed", "b: passed"]],
  ["two programs in turn", "1..1\nok 1 a\n1..1\nnot ok 1 b\n", ["a: passed", "b: failed"]],
  [
    "two programs behind prefixes",
    "web test: 1..2\napi test: 1..1\nweb test: ok 1 a\napi test: not ok 1 c\nweb test: ok 2 b\nweb test: Done\n",
    ["a: passed", "b: passed", "c: failed"],
  ],
  [
    "subtests",
    "TAP version 14\n# Subtest: sum\n    ok 1 - equal\n    not ok 2 - equal\n    ok 3 - small\n    1..3\nnot ok 1 - sum\n1..1\n",
    ["sum > equal: failed", "sum > small: passed"],
  ],
  [
    "tape's comments as names",
    "TAP version 13\n# adds\nok 1 equal\nok 2 equal\n# divides\nnot ok 3 equal\n\n1..3\n# tests 3\n# fail  1\n",
    ["adds: passed", "divides: failed"],
  ],
  ["fewer tests than planned", "1..2\nok 1 a\n", ["a: passed", unfinished]],
  ["no plan", "TAP version 13\nok 1 a\n", ["a: passed", unfinished]],
  [
    "an exit that another program follows",
    "1..2\nok 1 a\n1..1\nok 1 b\n",
    ["a: passed", unfinished, "b: passed"],
  ],
  ["a bail out", "1..2\nok 1 a\nBail out! no database\n", ["a: passed", unfinished]],
  ["the end alone", "ok 8 a\nnot ok 9 b\n1..9\n", ["b: failed"]],
  [
    "the end alone, with failures before it",
    "ok 9 a\n\n1..9\n# tests 9\n# fail  2\n",
    ["TAP > summary: failed"],
  ],
  ["go test", "ok  \texample.com/sum\t0.1s\n", []],
  ["prose", "ok 1 file was copied\nnot ok\n", []],
  ["a range", "1..3\n", []],
  ["node:test", "TAP version 13\n# Subtest: a\nok 1 - a\n  ---\n  duration_ms: 1\n  ...\n1..1\n", []],
])("%s", async ([, output, expected]) => {
  expect((await read(output)).map(({ name, status }) => `${name}: ${status}`)).toEqual(expected);
});

test.for([
  "1..1\nnot ok 1 a\n# (in test file a.bats, line 3)\n",
  "1..1\nnot ok 1 a\n  ---\n  at: a.bats, line 3\n  ...\n",
])("the message has the details of %j", async (output) => {
  expect((await read(output))[0].message).toContain("a.bats, line 3");
});

test("a subtest that is named by a file gives the file", async () => {
  const output =
    "TAP version 14\n# Subtest: package.json\n    ok 1 - a\n    1..1\nok 1 - package.json\n1..1\n";
  expect(await read(output)).toEqual([{ file: "package.json", name: "a", status: "passed" }]);
});

test("tests that another runner has read are not counted again", async () => {
  const earlier = [{ name: "sum > adds", status: "passed" }];
  expect(await read("ok 1 sum adds\n1..1\n1..1\nok 1 other\n", earlier)).toEqual([
    { name: "other", status: "passed" },
  ]);
});
