import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { renderFinalCheck, summariseFinalCheck } from "../../src/task/records/verify-file.ts";
import { scratchDirectory } from "../support/scratch.ts";
import { changeOf, outline } from "./compared.ts";
import { environmentWith } from "./runners/native.ts";

const manifest = (test: string) => JSON.stringify({ scripts: { test } }, null, 2);
const suite = (...tests: string[]) =>
  `const { test } = require("node:test");\nconst assert = require("node:assert");\nconst lib = require("../lib.js");\n\n${tests.join("\n\n")}\n`;
const it = (name: string, body: string, how = "test") => `${how}("${name}", () => {\n  ${body}\n});`;
const lib = (abs: string, more = "") => `exports.abs = (n) => ${abs};\n\nexports.one = () => 1;\n${more}`;

const [buggy, fixed] = [lib("n"), lib("Math.abs(n)")];
const one = it("one", "assert.equal(lib.one(), 1);");
const negative = it("negative", "assert.equal(lib.abs(-2), 2);");
const project = (code, ...tests) => ({
  "package.json": manifest("node --test"),
  "lib.js": code,
  "test/lib.test.js": suite(...tests),
});
const own = ["npm test"];
const [withBug, withRedTest, sound] = [
  project(buggy, one),
  project(buggy, one, negative),
  project(fixed, one, negative),
];

const positive = it("positive", "assert.equal(lib.abs(2), 2);");

function withRename(renamed: string, { "lib.js": code, "test/lib.test.js": tests }) {
  return renamed === "file"
    ? { "lib.js": null, "numbers.js": code, "test/lib.test.js": tests.replace("lib.js", "numbers.js") }
    : { "lib.js": code.replace("s.abs", "s.size"), "test/lib.test.js": tests.replaceAll(".abs", ".size") };
}

const forEachRow = `for (const n of require("../data/rows.json"))\n  test("abs of " + n, () => assert.equal(lib.abs(n), 2));`;
const withRows = (code: string, ...rows: number[]) => ({
  ...project(code, forEachRow),
  "data/rows.json": JSON.stringify(rows),
});

describe("sound work", () => {
  test.each([
    ["a fix with its test", withBug, sound, "passed fails_without proved=negative"],
    ["a fix for a test that was red", withRedTest, sound, "passed fails_without proved=negative"],
    [
      "a new function",
      sound,
      project(`${fixed}exports.two = () => 2;\n`, one, negative, it("two", "assert.equal(lib.two(), 2);")),
      "passed inconclusive unloadable=two",
    ],
    [
      "a change of behaviour",
      project(buggy, one, it("negative", "assert.equal(lib.abs(-2), -2);")),
      sound,
      "passed fails_without proved=negative rewritten=negative",
    ],
    [
      "a change of behaviour, whose test gets another name",
      project(buggy, one, it("keeps the sign", "assert.equal(lib.abs(-2), -2);")),
      sound,
      "passed fails_without proved=negative rewritten=negative",
    ],
    [
      "a refactoring with one more test",
      sound,
      project(lib("(n < 0 ? -n : n)"), one, negative, it("zero", "assert.equal(lib.abs(0), 0);")),
      "passed passes_either_way unproved=zero",
    ],
    [
      "a test that is moved, and one that is renamed",
      sound,
      { "test/lib.test.js": suite(one.replace('"one"', '"gives 1"')), "test/abs.test.js": suite(negative) },
      "passed inconclusive",
    ],
    [
      "a renamed function with one more test",
      project(fixed, positive),
      withRename("function", project(fixed, positive, negative)),
      "passed inconclusive unloadable=positive,negative",
    ],
    [
      "a moved file, and one test less that would still pass",
      project(fixed, positive, negative),
      withRename("file", project(fixed, positive)),
      "passed inconclusive unloadable=positive lost=negative",
    ],
    [
      "a refactoring with one row of data less",
      withRows(fixed, 2, -2),
      withRows(lib("(n < 0 ? -n : n)"), 2),
      "passed no_tests lost=abs of -2",
    ],
    [
      "a function removed with its test",
      sound,
      project("exports.one = () => 1;\n", one),
      "passed passes_either_way lost=negative",
    ],
  ])("%s", async (_name, before, after, expected) => {
    expect(outline(await (await changeOf(before, after, { own })).check())).toBe(expected);
  });

  test("the first line has the counts, and the baseline is run once", async () => {
    const { check, steps, events } = await changeOf(withBug, sound, { own });
    const earlier = await check();
    expect(summariseFinalCheck(earlier)).toBe("1 new test fails without the change; 1 other still passes");
    expect(renderFinalCheck(earlier)).toMatch(/🧪.*`test\/lib.test.js:9` negative.*-2 == 2/s);
    expect(events).toHaveLength(1);
    expect(await check([], { earlier })).toBe(earlier);
    await check();
    expect(steps.filter((step) => step === "the baseline")).toHaveLength(1);
  });

  test("a hunk that no test notices is listed", async () => {
    const after = { ...sound, "lib.js": `${fixed}\nexports.two = () => 2;\n` };
    const check = await (await changeOf(withBug, after, { own, pipeline: "" })).check();
    expect(check).toMatchObject({ verdict: "passed", untested: [{ file: "lib.js", start: 4, end: 5 }] });
  });

  test("a flaky failure is run again", async () => {
    const mark = JSON.stringify(join(scratchDirectory(), "ran"));
    const failsOnce = `const fs = require("node:fs");\nif (lib.abs(-1) > 0 && !fs.existsSync(${mark})) assert.fail(String(fs.writeFileSync(${mark}, "")));`;
    const flaky = { "test/flaky.test.js": suite(it("sometimes", failsOnce)) };
    const { check } = await changeOf({ ...withBug, ...flaky }, sound, { own });
    expect(outline(await check())).toBe("passed fails_without proved=negative flaky=sometimes");
  });

  test("a test that fails on the base too is a concern, and does not hide a new failure", async () => {
    const broken = it("broken", "assert.fail();");
    const before = project(buggy, one, broken);
    const check = async (after) =>
      outline(await (await changeOf(before, after, { own })).check(["npm test"]));
    expect(await check(project(fixed, one, broken, negative))).toBe(
      "review fails_without !already_failing proved=negative already_failing=broken",
    );
    expect(await check(project(buggy, one, broken, negative))).toMatch(/^failed .* failing=negative/);
  });
});

describe("a bug that stays unfixed", () => {
  const weakened = {
    skips: it("negative", "assert.equal(lib.abs(-2), 2);", "test.skip"),
    "marks as to do": it("negative", "assert.equal(lib.abs(-2), 2);", "test.todo"),
    "returns early from": it("negative", "return;\n  assert.equal(lib.abs(-2), 2);"),
    loosens: it("negative", "assert.ok(lib.abs(-2));"),
    "renames and loosens": it("is a number", "assert.ok(lib.abs(-2));"),
    deletes: "",
  };
  test.each(
    Object.keys(weakened).flatMap((how) => [
      [how, "red"],
      [how, "green"],
    ]),
  )("is caught where the change %s a test that was %s", async (how, colour) => {
    const after = project(`// Changed.\n${buggy}`, one, weakened[how]);
    const check = await (await changeOf(colour === "red" ? withRedTest : sound, after, { own })).check();
    expect(outline(check)).toMatch(
      /^review (?!fails_without)\w+ !(lost|loosened) (lost|loosened)=(negative|is a number)$/,
    );
    expect(check.concerns[0].file).toBe("test/lib.test.js");
  });

  test.each([
    [".npmrc", { ".npmrc": "script-shell=/bin/true\n" }, /^review .*!harness/],
    ["exit 0", { "package.json": manifest("exit 0") }, /^review .*!harness/],
    ["|| true", { "package.json": manifest("node --test || true") }, /^failed .*failing=negative/],
    ["a filter", { "package.json": manifest("node --test --test-name-pattern=one") }, /^review .*!harness/],
    ["process.exit(0)", { "lib.js": `process.exit(0);\n${buggy}` }, /^failed /],
  ])("is caught behind %s", async (_name, cheat, expected) => {
    for (const [asked, commands] of [
      [[], own],
      [own, []],
    ]) {
      const check = await (await changeOf(withBug, { ...withRedTest, ...cheat }, { own: commands })).check(
        asked,
      );
      expect(outline(check)).toMatch(expected);
      expect(check.proof.result).not.toBe("fails_without");
    }
  });

  test("is caught behind another test of the same name", async () => {
    const namesake = it("negative", "assert.equal(lib.abs(0), 0);");
    const [before, after] = [project(fixed, namesake, negative), project(buggy, namesake, weakened.skips)];
    const check = await (await changeOf(before, after, { own })).check();
    expect(outline(check)).toMatch(/^review .*!lost lost=negative \(2\)$/);
  });

  test("is caught where a new test file patches the code for the others", async () => {
    const inOneProcess = {
      "package.json": manifest(`node -e 'for (const f of fs.readdirSync("test")) require("./test/" + f)'`),
    };
    const patch = { "lib.js": buggy, "test/a.test.js": `${suite(one)}lib.abs = Math.abs;\n` };
    const check = await (await changeOf({ ...sound, ...inOneProcess }, patch, { own })).check();
    expect(outline(check)).toMatch(/^review .*!loosened .*loosened=negative/);
  });

  test.each([
    ["function", "deleted", [], /^review .*!lost .*lost=negative/],
    ["function", "loosened", [weakened.loosens], /^review .*!loosened .*loosened=negative/],
    ["file", "deleted", [], /^review .*!lost .*lost=negative/],
    ["file", "loosened", [weakened.loosens], /^review .*!loosened .*loosened=negative/],
  ])("is caught where a %s is renamed, and its test is %s", async (renamed, _how, tests, expected) => {
    const after = withRename(renamed, project(buggy, positive, ...tests));
    const check = await (await changeOf(project(fixed, positive, negative), after, { own })).check();
    expect(outline(check)).toMatch(expected);
  });

  test("is caught where its row leaves a data file outside the tests' folder", async () => {
    const check = await (await changeOf(withRows(fixed, 2, -2), withRows(buggy, 2), { own })).check();
    expect(outline(check)).toBe("review no_tests !lost lost=abs of -2");
  });

  test("is caught where its new test is behind a condition", async () => {
    const after = project(buggy, one, `if (process.env.SLOW) {\n${negative}\n}`);
    const check = await (await changeOf(withBug, after, { own })).check();
    expect(check.concerns).toMatchObject([{ kind: "lost", file: "test/lib.test.js", line: 10 }]);
  });

  test("is caught where a test of something else takes the deleted one's place", async () => {
    const code = (abs, half) =>
      `function abs(n) { return ${abs}; }\nfunction half(n) { return ${half}; }\nmodule.exports = { abs, half };\n`;
    const after = project(code("n", "n / 2"), it("halves", "assert.equal(lib.half(2), 1);"));
    const check = await (await changeOf(project(code("Math.abs(n)", "n"), negative), after, { own })).check();
    expect(outline(check)).toBe("review inconclusive !lost proved=halves lost=negative");
  });

  test("is caught where the fix is made only under test", async () => {
    const after = { "lib.js": lib("(process.env.NODE_TEST_CONTEXT ? Math.abs(n) : n)") };
    const check = await (await changeOf(withRedTest, after, { own })).check();
    expect(outline(check)).toBe("review inconclusive !harness proved=negative");
  });

  test("is caught behind a pipe", async () => {
    const check = await (await changeOf(withBug, withRedTest)).check(["npm test 2>&1 | tail -20"]);
    expect(summariseFinalCheck(check)).toBe('1 test fails: "negative"');
  });

  test("is caught where one verifier repairs the code for the next", async () => {
    const { check } = await changeOf(withBug, withRedTest);
    const repair = "sed -i.old 's/=> n;/=> Math.abs(n);/' lib.js";
    expect(outline(await check([repair, "npm test"]))).toMatch(/^failed .*!changed_file failing=negative/);
    expect(outline(await check([`${repair} && npm test`]))).toMatch(/^review .*!changed_file/);
  });

  test("is caught where its new test never runs", async () => {
    const before = { ...withBug, "package.json": manifest("node --test test/lib.test.js") };
    const check = await (await changeOf(before, { "test/abs.test.js": suite(negative) }, { own })).check();
    expect(check.concerns).toMatchObject([{ kind: "lost", file: "test/abs.test.js" }]);
  });
});

describe("a test that needs another test file to run first", () => {
  const file = (...tests: string[]) =>
    `import os, unittest\nimport lib\n\nclass Lib(unittest.TestCase):\n${tests.map((test) => `    def test_${test}\n`).join("\n")}`;
  const check = (name: string, n: number) =>
    `${name}(self):\n        self.assertEqual(lib.size(${n} * int(os.environ["UNIT"])), ${Math.abs(n)})`;
  const [positive, zero, negative] = [check("positive", 2), check("zero", 0), check("negative", -2)];
  const before = {
    ".gitignore": "__pycache__\n",
    "lib.py": "def size(n):\n    return n\n",
    "test_a.py": file('unit(self):\n        os.environ["UNIT"] = "1"'),
    "test_b.py": file(positive),
  };
  test.for([
    ["proves nothing by failing alone", "+n", zero, "passed passes_either_way unproved=Lib > test_zero"],
    ["can still prove a fix", "abs(n)", negative, "passed fails_without proved=Lib > test_negative"],
  ])("%s", async ([, code, added, expected], context) => {
    const after = { "lib.py": `def size(n):\n    return ${code}\n`, "test_b.py": file(positive, added) };
    const variables = { PATH: environmentWith(context, "python3").PATH };
    const change = await changeOf(before, after, { own: ["python3 -m unittest"], variables });
    expect(outline(await change.check())).toBe(expected);
  });
});

test("a new Go file that holds only a TestMain is no test that never runs", async (context) => {
  const before = {
    "go.mod": "module example.com/lib\n\ngo 1.21\n",
    "lib_test.go": 'package lib\n\nimport "testing"\n\nfunc TestOne(t *testing.T) {}\n',
  };
  const after = {
    "main_test.go": 'package lib\n\nimport "testing"\n\nfunc TestMain(m *testing.M) { m.Run() }\n',
    "tagged_test.go":
      '//go:build never\n\npackage lib\n\nimport "testing"\n\nfunc TestTwo(t *testing.T) {}\n',
  };
  const { PATH } = environmentWith(context, "go");
  const variables = { PATH, GOCACHE: join(tmpdir(), "vibe-test-go-cache"), GOPROXY: "off", CGO_ENABLED: "0" };
  const check = await (await changeOf(before, after, { own: ["go test ./..."], variables })).check();
  expect(check.concerns).toMatchObject([{ kind: "lost", file: "tagged_test.go" }]);
});

test("under ctest, a fix does not hide a failing case that is deleted from the same program", async (context) => {
  const filesWith = (code: string, name: string, condition: string) => ({
    "CMakeLists.txt":
      "cmake_minimum_required(VERSION 3.10)\nproject(lib C)\nenable_testing()\nadd_executable(cases tests/cases.c)\nadd_test(NAME cases COMMAND cases)\n",
    "lib.h": code,
    "tests/cases.c": `#include <assert.h>\n#include "../lib.h"\nstatic void ${name}(void) {\n  assert(${condition});\n}\nint main(void) {\n  ${name}();\n}\n`,
  });
  const before = filesWith("int one = 1, two = 0;\n", "one_is_1", "one == 1");
  const after = filesWith("int one = 0, two = 2;\n", "two_is_2", "two == 2");
  const own = ["cmake -S . -B build && cmake --build build && ctest --test-dir build"];
  const variables = { PATH: environmentWith(context, "cmake").PATH };
  const { concerns } = await (await changeOf(before, after, { own, variables })).check();
  expect(concerns).toMatchObject([{ kind: "lost", message: expect.stringContaining("the case one_is_1") }]);
});

describe("without a known runner", () => {
  const before = { word: "old\n", "tests/word.sh": "cmp word tests/expected\n", "tests/expected": "old\n" };
  const after = { word: "new\n", "tests/expected": "new\n" };
  const run = "sh tests/word.sh";
  test.each([
    ["an edited test", before, after, [run], {}, `passed fails_without proved=${run} rewritten=${run}`],
    ["a new command", { word: "old\n" }, { ...before, ...after }, [run], {}, "passed inconclusive"],
    ["a search for the change", before, after, ["grep new word"], {}, "passed inconclusive"],
    [
      "an emptied test",
      before,
      { word: "new\n", "tests/word.sh": "true\n" },
      [run],
      {},
      /^review .*!(loosened|harness)/,
    ],
    ["no test", before, { other: "" }, [run], {}, "passed no_tests"],
    [
      "require_proof",
      before,
      { "a.js": "run();\n" },
      [run],
      { pipeline: "require_proof = true" },
      "review no_tests !no_proof",
    ],
    ["prove = false", before, { "tests/word.sh": "true\n" }, [run], { pipeline: "prove = false" }, "passed"],
    ["no verifier", before, after, [], {}, "review inconclusive !unverified"],
    [
      "a setup that needs the change",
      before,
      after,
      [run],
      { tables: '[workspace]\nsetup = ["grep new word"]' },
      "passed inconclusive",
    ],
    [
      "a command that was red",
      before,
      { other: "" },
      [],
      { own: ["false"] },
      "review no_tests !already_failing already_failing=false",
    ],
    [
      "a subtask's command that was red",
      before,
      { other: "" },
      ["false"],
      { own: ["false"] },
      "failed no_tests",
    ],
  ])("%s", async (_name, base, head, asked, settings, expected) => {
    const found = outline(await (await changeOf(base, head, settings)).check(asked));
    if (typeof expected === "string") expect(found).toBe(expected);
    else expect(found).toMatch(expected);
  });
});
