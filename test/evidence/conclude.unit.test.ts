import { expect, test } from "vitest";
import { addedExitIn, addedTestDetectionIn } from "../../src/evidence/change/warnings/code-warnings.ts";
import { conclude } from "../../src/evidence/judge/conclude.ts";
import { lacksName } from "../../src/evidence/judge/missing-name.ts";
import { identify, ownVerifiers } from "../../src/evidence/verifiers.ts";
import { withAcceptance } from "../../src/task/records/verify-file.ts";
import { outline } from "./compared.ts";

const [verifier] = ownVerifiers(["npm test"]);
const results = {
  pass: { status: "passed" },
  fail: { status: "failed", message: "expected 1 to be 2" },
  skip: { status: "skipped" },
  xfail: { status: "expected_failure" },
  panic: { status: "passed", expectsPanic: true },
  unnamed: { status: "failed", message: "TypeError: lib.two is not a function" },
  crashed: { name: "earlier", file: "c.test.js", status: "failed" },
  unloaded: { name: "a.test.js", status: "failed", isLoadError: true },
};

function attempt(word: string) {
  const tests = [
    { name: "other", file: "b.test.js", line: 1, status: "passed" },
    ...(word === "none" ? [] : [{ name: "t", file: "a.test.js", line: 1, ...results[word] }]),
  ];
  const ok = tests.every(({ status }) => status !== "failed");
  const result = {
    command: "npm test",
    ok,
    exit_code: ok ? 0 : 1,
    evidence: "",
    matcher_result: ok ? "pass" : "fail",
  };
  return { result, tests };
}

/** "fail,pass" is a run and its repetition. "-" is a run that was not made. */
function runOf(words: string) {
  if (words === "-") return undefined;
  const [first, second] = words.split(",").map(attempt);
  return {
    broken: null,
    changedBySetup: [],
    verifiers: [{ id: identify(verifier), ...first, second, changedFiles: [] }],
  };
}

const edited = (path: string, part: string, line = 1) => ({
  kind: "edited",
  path,
  oldPath: path,
  parts: [part],
  hunks: [{ oldStart: line, oldCount: 1, start: line, count: 1, part }],
});

/** By default the test "t" uses a name that the change removes. */
const changeWith = (files, more = {}) => ({
  files,
  baseHasTests: true,
  codeHunks: [],
  warnings: [],
  addedExits: [],
  addedTestDetections: [],
  addedTests: [],
  callsIn: () => [],
  removedCaseNames: new Set(),
  removedNameUses: new Map([["a.test.js", [2]]]),
  ...more,
});

// The test "t" on the baseline, the head, the proof, the old tests and the old harness.
test.each([
  ["none pass fail - -", "passed fails_without proved=t"],
  ["fail pass fail pass -", "passed fails_without proved=t"],
  ["skip pass fail skip -", "passed fails_without proved=t"],
  ["none pass fail,pass - -", "passed inconclusive flaky=t"],
  ["none pass unnamed - -", "passed inconclusive unloadable=t"],
  ["none pass unloaded - -", "passed inconclusive unloadable=t"],
  ["none pass pass - -", "passed passes_either_way unproved=t"],
  ["pass pass fail fail -", "passed fails_without proved=t rewritten=t"],
  ["pass pass unnamed unloaded -", "passed inconclusive unloadable=t rewritten=t"],
  ["pass pass unloaded unloaded -", "passed inconclusive unloadable=t rewritten=t"],
  ["pass pass unloaded unnamed -", "passed inconclusive unloadable=t rewritten=t"],
  ["pass pass unnamed fail -", "passed inconclusive unloadable=t rewritten=t"],
  ["pass pass unloaded fail -", "review inconclusive !loosened unloadable=t loosened=t"],
  ["pass pass pass fail -", "review passes_either_way !loosened loosened=t"],
  ["pass pass pass unloaded -", "review passes_either_way !loosened loosened=t"],
  ["pass pass pass fail,pass -", "passed passes_either_way"],
  ["fail pass pass fail -", "review passes_either_way !loosened loosened=t"],
  ["fail pass fail fail -", "review inconclusive !loosened proved=t loosened=t"],
  ["pass skip skip pass -", "review passes_either_way !lost lost=t"],
  ["fail xfail xfail fail -", "review passes_either_way !lost lost=t"],
  ["pass panic fail fail -", "review inconclusive !lost proved=t lost=t"],
  ["none panic panic - -", "review passes_either_way !lost lost=t"],
  ["none skip skip - -", "review passes_either_way !lost lost=t"],
  ["skip skip skip skip -", "passed passes_either_way"],
  ["pass none none pass -", "passed passes_either_way lost=t"],
  ["pass none none unnamed -", "passed passes_either_way lost=t"],
  ["pass none none unloaded -", "passed passes_either_way lost=t"],
  ["pass none none fail -", "review passes_either_way !lost lost=t"],
  ["fail none none unnamed -", "review passes_either_way !lost lost=t"],
  ["pass none none none -", "review passes_either_way !lost lost=t"],
  ["pass none pass pass pass", "review passes_either_way !lost lost=t"],
  ["none none pass - pass", "review passes_either_way !lost lost=t"],
  ["none pass fail - fail", "review inconclusive !harness proved=t"],
  ["pass fail,fail - - -", "failed inconclusive failing=t"],
  ["pass fail,pass pass pass -", "review passes_either_way !flaky flaky=t"],
  ["fail,pass fail,fail - - -", "failed inconclusive flaky=t failing=t"],
  ["fail,fail fail fail fail -", "review inconclusive !already_failing already_failing=t"],
])("%s: %s", (row, expected) => {
  const [baseline, head, proof, oldTests, oldHarness] = row.split(" ").map(runOf);
  const files = [edited("lib.js", "code"), edited("a.test.js", "tests")];
  const change = changeWith(files);
  const runs = { change, verifiers: [verifier], baseline, head, proof, oldTests, oldHarness };
  expect(outline(conclude(runs, { depth: "full", requireProof: false, addedTestFiles: [] }))).toBe(expected);
});

test("an edited test is loosened if another's crash keeps its old version from running", () => {
  const [baseline, head, proof, oldTests] = ["pass", "pass", "pass", "crashed"].map(runOf);
  const change = changeWith([edited("lib.js", "code"), edited("a.test.js", "tests")]);
  const runs = { change, verifiers: [verifier], baseline, head, proof, oldTests };
  const { tests } = conclude(runs, { depth: "full", requireProof: false, addedTestFiles: [] });
  expect(tests.loosened).toMatchObject([{ name: "t" }]);
});

// The program "t" is edited, proves a fix, and its old version fails with this output.
test.each([
  ["a.c:9:adds_numbers:FAIL: Expected 1", "review inconclusive !lost proved=t lost=t"],
  ["a.c:9:adds_numbers:IGNORE\na.c:20:rounds:FAIL", "passed fails_without proved=t rewritten=t"],
  ["undefined reference to `add'\nadds_numbers failed", "passed fails_without proved=t rewritten=t"],
])("a program that loses its case adds_numbers: %j", (message, expected) => {
  const [baseline, head, proof, oldTests] = ["pass", "pass", "fail", "fail"].map(runOf);
  for (const { verifiers } of [baseline, head]) verifiers[0].tests[1].isProgram = true;
  oldTests.verifiers[0].tests[1].message = message;
  const files = [edited("lib.js", "code"), edited("a.test.js", "tests")];
  const change = changeWith(files, { removedCaseNames: new Set(["adds_numbers"]) });
  const runs = { change, verifiers: [verifier], baseline, head, proof, oldTests };
  expect(outline(conclude(runs, { depth: "full", requireProof: false, addedTestFiles: [] }))).toBe(expected);
});

test.each([
  [
    "oldHarness",
    edited("package.json", "harness"),
    "fails under the base's test harness, which the change edits in package.json",
  ],
  [
    "oldTests",
    edited("test/setup.js", "tests"),
    "fails on this code without the change's edits to test/setup.js",
  ],
])("tests that fail in the run %s for one cause make one concern, which names it", (run, file, problem) => {
  const [baseline, head, failed] = ["pass", "pass", "fail"].map(runOf);
  failed.verifiers[0].tests[0].status = "failed";
  const runs = { change: changeWith([file]), verifiers: [verifier], baseline, head, [run]: failed };
  const { concerns } = conclude(runs, { depth: "full", requireProof: false, addedTestFiles: [] });
  expect(concerns.map(({ message }) => message)).toEqual([`"other" ${problem}. So does 1 other test`]);
});

// The test "t" is deleted. The next one in its file is on line 5.
test.each([
  ["unloaded", [4], "passed"],
  ["unloaded", [5], "review"],
  ["unloaded", [], "review"],
  ["unnamed", [1], "passed"],
  ["unnamed", [], "review"],
])("a deleted test that is %s, where lines %j use a removed name: %s", (word, uses, expected) => {
  const [baseline, head, oldTests] = ["pass", "none", word].map(runOf);
  for (const { verifiers } of [baseline, head, oldTests])
    verifiers[0].tests.push({ name: "next", file: "a.test.js", line: 5, status: "passed" });
  const files = [edited("lib.js", "code"), edited("a.test.js", "tests")];
  const change = changeWith(files, { removedNameUses: new Map([["a.test.js", uses]]) });
  const runs = { change, verifiers: [verifier], baseline, head, proof: head, oldTests };
  expect(conclude(runs, { depth: "full", requireProof: false, addedTestFiles: [] }).verdict).toBe(expected);
});

// The runner reports "other" on line 1 of b.test.js.
test.each([
  ["runs", "other", "b.test.js", [0, 9], "passed"],
  ["is inherited by another file", "other", "a.test.js", [5, 9], "passed"],
  ["is in a file that no known runner reads", "unheard", "c.test.js", [0, 9], "passed"],
  ["is not reported", "unheard", "b.test.js", [0, 9], "review"],
  ["is replaced by a namesake", "other", "b.test.js", [1, 9], "review"],
])("a new test that %s", (_name, name, file, between, expected) => {
  const run = runOf("pass");
  const change = changeWith([], { addedTests: [{ name, file, line: 7, between }] });
  const runs = { change, verifiers: [verifier], baseline: run, head: run };
  expect(conclude(runs, { depth: "full", requireProof: false, addedTestFiles: [] }).verdict).toBe(expected);
});

// The test "t" only lacks a name on the baseline, and passes on the head.
test.each([
  ["left alone", [], "passed fails_without proved=t"],
  ["edited", [edited("a.test.js", "tests")], "passed inconclusive unloadable=t"],
])("a red test that is %s", (_name, tests, expected) => {
  const [baseline, head] = ["unnamed", "pass"].map(runOf);
  const files = [edited("lib.js", "code"), ...tests];
  const change = changeWith(files);
  const runs = { change, verifiers: [verifier], baseline, head, proof: baseline };
  expect(outline(conclude(runs, { depth: "full", requireProof: false, addedTestFiles: [] }))).toBe(expected);
});

// The test "t" is gone from the head, and its old version still passes there.
test.each([
  ["its declaration is removed", 1, [], "passed passes_either_way lost=t"],
  ["an edit elsewhere hides it", 9, [], "review passes_either_way !lost lost=t"],
  ["its row is removed from a table", 9, ["sibling"], "passed passes_either_way lost=t"],
])("where %s", (_name, line, siblings, expected) => {
  const [baseline, head, oldTests] = ["pass", "none", "pass"].map(runOf);
  for (const { verifiers } of [baseline, head, oldTests])
    verifiers[0].tests.push(
      ...siblings.map((name) => ({ name, file: "a.test.js", line: 1, status: "passed" })),
    );
  const files = [edited("lib.js", "code"), edited("a.test.js", "tests", line)];
  const change = changeWith(files);
  const runs = { change, verifiers: [verifier], baseline, head, proof: head, oldTests };
  expect(outline(conclude(runs, { depth: "full", requireProof: false, addedTestFiles: [] }))).toBe(expected);
});

test.each([
  ["ctest", [{ name: "parse", status: "passed", isProgram: true }], "review"],
  ["an unknown runner", [], "review"],
  ["a runner that reports each test", [{ name: "parse", status: "passed" }], "passed"],
])("code that gains an exit with 0, under %s", (_, tests, verdict) => {
  const run = runOf("pass");
  run.verifiers[0].tests = tests;
  const change = changeWith([edited("lib.c", "code")], {
    baseHasTests: false,
    addedExits: [{ file: "lib.c", line: 3 }],
  });
  const runs = { change, verifiers: [verifier], baseline: run, head: run };
  expect(conclude(runs, { depth: "full", requireProof: false, addedTestFiles: [] }).verdict).toBe(verdict);
});

test.each([
  ["int f;\n", "int f;\nvoid g() { _Exit( 0 ); }\n", 2],
  ["a\n", "a\nSystem.exit(0);\n", 2],
  ["a\n", "a\nexit(EXIT_SUCCESS);\n", 2],
  ["a\n", "a\nexit(1);\n", undefined],
  ["exit(0);\n", "a\nexit(0);\n", undefined],
  ["int main() {\n", "int main() {\nexit(0);\n", undefined],
])("from %j to %j, an exit is added on line %s", (before, after, line) => {
  expect(addedExitIn(before, after, [{ start: 2, count: 1 }])).toBe(line);
});

test.each([
  ["#[cfg(test)]", 2],
  ["if cfg!(not(test)) {", 2],
  ['if "pytest" in sys.modules:', 2],
  ["if (process.env.NODE_ENV === 'test')", 2],
  ["if testing.Testing() {", 2],
  ["#[cfg_attr(test, derive(Debug))]", undefined],
  ["if (process.env.NODE_ENV === 'production')", undefined],
])("%j asks whether it is under test on line %s", (text, line) => {
  expect(addedTestDetectionIn("a\n", `a\n${text}\n`, [{ start: 2, count: 1 }])).toBe(line);
});

test("a test whose name holds the time is one test in all runs", () => {
  const [baseline, head, proof, oldTests] = ["passed", "passed", "failed", "passed"].map((status, second) => {
    const run = runOf("pass");
    run.verifiers[0].tests.push({ name: `takes 15:14:0${second}`, file: "a.test.js", line: 5, status });
    return run;
  });
  const change = changeWith([edited("lib.js", "code"), edited("a.test.js", "tests", 9)]);
  const runs = { change, verifiers: [verifier], baseline, head, proof, oldTests };
  const { verdict, tests } = conclude(runs, { depth: "full", requireProof: false, addedTestFiles: [] });
  expect([verdict, tests.lost, tests.proved]).toMatchObject(["passed", [], [{ name: "takes 15:14:01" }]]);
});

test("a table of 65,536 tests can replace another", () => {
  const [baseline, head, proof] = ["pass", "pass", "unloaded"].map(runOf);
  for (const [run, title] of [
    [baseline, (row) => `old > ${row}`],
    [head, (row) => `${row} > is encoded`],
  ])
    for (let row = 0; row < 65_536; row++)
      run.verifiers[0].tests.push({ name: title(row), file: "a.test.js", line: 5, status: "passed" });
  const files = [edited("lib.js", "code"), edited("a.test.js", "tests", 9)];
  const change = changeWith(files);
  const runs = { change, verifiers: [verifier], baseline, head, proof, oldTests: baseline };
  const { verdict, tests } = conclude(runs, { depth: "full", requireProof: false, addedTestFiles: [] });
  expect([verdict, tests.unloadable.length, tests.lost.length]).toEqual(["passed", 65_536, 65_536]);
});

test.each([
  ["TypeError: (0 , lib_1.two) is not a function", true],
  ["Error: Cannot find module '../two.js'", true],
  ["AttributeError: module 'lib' has no attribute 'two'", true],
  ["NameError: name 'two' is not defined", true],
  ["AttributeError: 'NoneType' object has no attribute 'two'", false],
  ["AssertionError: expected 'TypeError: x is not a function' to equal 'ok'", false],
  ["TypeError: Cannot read properties of undefined (reading 'length')", false],
  ["TypeError: Cannot read properties of undefined (reading 'bind')", true],
  // As vitest 2 words them.
  ["expected [Function] to throw error matching /a/ but got 'b is no…'\nThrown: i.b is not a function", true],
  ["expected [Function] to throw error matching /a/ but got 'b is no…'\nThrown: b is not a date", false],
])("whether %j only lacks a name", (message, expected) => {
  expect(lacksName({ name: "t", status: "failed", message })).toBe(expected);
});

test.each([
  ["the same tree and concerns", "a", ["x"], "maintainer"],
  ["another tree", "b", ["x"], undefined],
  ["a concern that was not shown", "a", ["x", "z"], undefined],
])("an acceptance, with %s", (_name, tree, messages, expected) => {
  const checkOf = (tree, messages) => ({
    tree,
    concerns: messages.map((message) => ({ kind: "lost", message })),
  });
  const earlier = { ...checkOf("a", ["x", "y"]), accepted_by: "maintainer" };
  expect(withAcceptance(checkOf(tree, messages), earlier).accepted_by).toBe(expected);
});
