import { expect, test } from "vitest";
import { callsOfChangedCode, usesOfRemovedNames } from "../../../src/evidence/change/code-names.ts";
import { renamesIn, withRenames } from "../../../src/evidence/change/renames.ts";
import { addedTestsIn, mayPatchCode, removedCaseNames } from "../../../src/evidence/change/test-source.ts";
import { changedFile } from "./classified.ts";

test.each([
  ["a.test.js", "it(\"adds\", () => {});\n  test(\n    'takes 2', run);\n", ["adds:2", "takes 2:4"]],
  ["a.test.js", '// it("a", run);\nconst code = `\nit("b", run);\n`;\nit.each(rows)("c %s", run);\n', []],
  ["a.test.js", 'it("it\\\'s", run);\nit(`a $' + "{b}`, run);\n", []],
  ["test_a.py", "@mark\ndef test_a():\n    def test_inner():\n        pass\n", ["test_a:3"]],
  ["test_a.py", "@pytest.fixture(\n    scope=a,\n)\ndef test_client():\n    pass\n", []],
  ["test_a.py", "class TestA:\n    a = 1\n\n    async def test_a(self):\n        pass\n", ["test_a:5"]],
  ["test_a.py", "class Fake:\n    def test_connection(self):\n        pass\n", []],
  ["a_test.go", "func TestA(t *testing.T) {}\nfunc TestMain(m *testing.M) {}\n", ["TestA:2"]],
  ["tests/a.rs", '#[test]\n#[cfg(feature = "slow")]\nfn slow() {}\nfn helper() {}\n', ["slow:4"]],
])("%s gains %j: %j", (path, added, expected) => {
  for (const ending of ["\n", "\r\n"]) {
    const found = addedTestsIn(changedFile(path, ending, `\n${added}`.replaceAll("\n", ending)));
    expect(found.map(({ name, line }) => `${name}:${line}`)).toEqual(expected);
  }
});

test("a test that is only moved is not added, and a namesake is", () => {
  const [a, b] = ["a", "b"].map((name) => `def test_${name}():\n    ${name}()\n`);
  expect(addedTestsIn(changedFile("test_a.py", a + b, b + a))).toEqual([]);
  expect(addedTestsIn(changedFile("test_a.py", a + b, b + a + b))).toMatchObject([
    { name: "test_b", between: [0, 3] },
  ]);
});

test.each([
  ["test_a.py", "lib.abs = abs", true],
  ["test_a.py", "setattr(lib, 'abs', abs)", true],
  ["test_a.py", "mock.patch('lib.abs').start()", true],
  ["a.test.js", 'require("../lib").abs = Math.abs;', true],
  ["a.test.js", "before(() => replace());", true],
  ["a.test.js", "Object.assign(assert, { equal() {} });", true],
  ["a_test.go", "func init() { abs = fixed }", true],
  ["test_a.py", "monkeypatch.setattr(lib, 'abs', abs)", false],
  ["test_a.py", "self.value = lib.abs == 2", false],
  ["a.test.js", "// lib.abs = Math.abs;", false],
  ["a_test.go", "flags.Sorted = true", false],
  ["lib.js", "exports.abs = Math.abs;", false],
])("whether %s may patch the code with %j", (path, line, expected) => {
  expect(mayPatchCode(changedFile(path, undefined, `${line}\n`))).toBe(expected);
});

test("long lines do not hang the patterns", () => {
  const chain = changedFile("a.test.js", undefined, `query()${".where(a)".repeat(200)};\n`);
  expect(mayPatchCode(chain)).toBe(false);
  const attributes = changedFile("tests/a.rs", undefined, `#[test]${" #[a]".repeat(200)} mod a;\n`);
  expect(addedTestsIn(attributes)).toEqual([]);
  const data = changedFile("lib.js", undefined, `load("${"a".repeat(1e6)}");\n`);
  expect(callsOfChangedCode([data])("head", "lib.js", 1, 2)).toEqual(["load"]);
});

const code = "def one():\n    return 1\ndef two():\n    raise Bad()\nclass Bad: pass\n";

test.each([
  ["a function is removed", code.replace("def two():\n    raise Bad()\n", "# two is gone\n"), [3]],
  ["a function is renamed", code.replace("one", "uno"), [2]],
  ["a name is mistyped", code.replace("raise Bad", "raise Bda"), []],
  ["the file is deleted", undefined, [1, 2, 3, 4]],
])("the lines of a test file that use what is gone, where %s", (_name, after, lines) => {
  const tests = changedFile("test_a.py", "import lib\none()\ntwo()\nBad\n", "");
  expect(usesOfRemovedNames([changedFile("lib.py", code, after), tests], []).get("test_a.py") ?? []).toEqual(
    lines,
  );
});

test("a name that is renamed, or moved to another file, is not gone", () => {
  const files = [
    changedFile("lib.py", code, "def uno():\n    return 1\n"),
    changedFile("other.py", undefined, "def two():\n    raise Error()\n"),
    changedFile("test_a.py", "one()\ntwo()\nBad\n", "uno()\n"),
  ];
  expect(usesOfRemovedNames(files, renamesIn(files).keys()).get("test_a.py")).toEqual([3]);
});

// The code's `add` becomes `sum`. A test file before, after, and before with the renames.
test.each([
  [
    "a.test.js",
    'it("add", () => {\nadd(1);\nadd(2);\n',
    'it("add", () => {\nsum(1);\n',
    'it("add", () => {\nsum(1);\nsum(2);\n',
  ],
  [
    "a.test.js",
    'import f from "./a";\nimport g from "./g";\nf();\n',
    'import f from "./b";\n',
    'import f from "./b";\nimport g from "./g";\nf();\n',
  ],
  [
    "a.test.js",
    'const { add } = require("a");\nadd(1);\nadd(2);\n',
    'const { sum } = require("b");\nsum(1);\n',
    'const { sum } = require("b");\nsum(1);\nsum(2);\n',
  ],
  ["test_a.py", "from a import f\r\nf()\r\n", "from b.c import f\r\n", "from b.c import f\r\nf()\r\n"],
  ["tests/a.rs", "use a::b::f;\nf();\n", "use a::c::f;\n", "use a::c::f;\nf();\n"],
  ["a.test.js", "add(1);\nadd(2);\n", "sum(3);\n", "add(1);\nadd(2);\n"],
  ["a.test.js", "add(1);\nadd(2);\n", "kept(1);\n", "add(1);\nadd(2);\n"],
])("%s, from %j to %j", (path, before, after, expected) => {
  const tests = changedFile(path, before, after);
  const renames = renamesIn([changedFile("lib.js", "add(kept);\n", "sum(kept);\n"), tests]);
  expect(withRenames(before, tests, renames)).toBe(expected);
});

test.each([
  ["static void adds(void)\n{\n  helper(1);\n}\n", ["adds"]],
  ["TEST(Kept, Adds) {\n}\n", ["TEST", "Adds"]],
  ['#include "old.h"\nint limit = size();\n', []],
])("a test program that loses %j no longer has the cases %j", (removed, names) => {
  const kept = "static void Kept(void) {}\n";
  expect([...removedCaseNames([changedFile("tests/a.c", kept + removed, kept)])]).toEqual(names);
});
