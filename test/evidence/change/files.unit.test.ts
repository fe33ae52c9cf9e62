import { expect, test } from "vitest";
import { noticeableHunks } from "../../../src/evidence/change/noticeable.ts";
import { isNamedAsTest } from "../../../src/evidence/change/test-files.ts";
import { editOf } from "../../../src/evidence/change/warnings/edit.ts";
import { harnessWarnings } from "../../../src/evidence/change/warnings/harness-warnings.ts";
import { testWarnings } from "../../../src/evidence/change/warnings/test-warnings.ts";
import { classified, layout } from "./classified.ts";

const list = (text: string) => text.trim().split(/\s+/);

test.each(
  list(`
  src/a.spec.tsx test/parse.js src/__tests__/a.ts test.js p/test_a.py app/tests.py a_test.go tests/lib.rs src/tests.rs
  src/test/java/ATest.java spec/a_spec.rb test/test_a.rb tests/ATest.php A.Tests/ATests.cs a_unittest.cc tests/misc_tests.c a.bats
`),
)("%s is a test that a runner collects", (path) => {
  expect([isNamedAsTest(path), layout({}).partOf(path)]).toEqual([true, "tests"]);
});

test.each(
  list(`
  test/helpers/server.js test/fixtures/a.test.js test/fixtures/app/package.json p/testdata/a_test.go __snapshots__/a.test.ts.snap
  tests/__init__.py tests/common/mod.rs src/test-utils/render.ts spec/support/a.rb src/test/resources/a.json tests/expected.md
  src/__mocks__/fs.js tests/test_helpers.py tests/fixtures/jest.config.js
`),
)("%s only serves tests", (path) => {
  expect([isNamedAsTest(path), layout({}).partOf(path)]).toEqual([false, "tests"]);
});

test.each(
  list(`
  latest.js contest.py attest.sh src/Audit.java src/Latest.java spec/design.md spec/openapi.yaml src/lib.rs lib/test_runner.rb
  src/main/java/a/test/LoadTest.java pkg/test/server.go .github/workflows/test.yml tests/README.md package-lock.json tsconfig.json
`),
)("%s is code", (path) => {
  expect([isNamedAsTest(path), layout({}).partOf(path)]).toEqual([false, "code"]);
});

test.each(
  list(`
  .npmrc web/.yarnrc.yml vitest.config.mts jest.e2e.config.js test/mocha.opts .mocharc.yml pytest.ini .cargo/config.toml .rspec
  phpunit.xml.dist a.runsettings sitecustomize.py
`),
)("%s is harness", (path) => {
  expect(layout({}).partOf(path)).toBe("harness");
});

const manifest = (fields) => ({ "package.json": JSON.stringify(fields) });

test.each([
  [
    "src/test-utils/a.ts",
    "code",
    manifest({ exports: { "./test-utils": "./dist/test-utils/index.js" } }),
    "",
  ],
  ["spec/cases.json", "tests", { "spec/a_spec.rb": "" }, ""],
  ["boot.ts", "harness", { "vitest.config.ts": "test: { setupFiles: ['./boot'] }" }, ""],
  ["src/a.ts", "code", { "vitest.config.ts": "test: { coverage: { include: ['src/a.ts'] } }" }, ""],
  ["test/env.js", "harness", manifest({ jest: { setupFilesAfterEnv: ["<rootDir>/test/env.js"] } }), ""],
  ["test/env.js", "harness", { "test/mocha.opts": "--require test/env" }, ""],
  ["env.js", "harness", manifest({ scripts: { test: "mocha -r ./env.js" } }), "npm test"],
  [
    "tools/b.js",
    "harness",
    { ...manifest({ scripts: { pretest: "sh a.sh" } }), "a.sh": "node tools/b.js" },
    "npm t",
  ],
  ["web/check.sh", "harness", {}, "cd web && ./check.sh"],
  ["scripts/a.sh", "harness", { Makefile: "test: unit\nunit:\n\t@sh scripts/a.sh\n" }, "make test"],
  ["tests/run.sh", "harness", {}, "sh tests/run.sh"],
  ["tests/word.sh", "tests", {}, "sh tests/word.sh"],
  ["scripts/a.sh", "code", {}, "grep x scripts/a.sh"],
  ["greet.py", "code", {}, "python3 greet.py | grep hello"],
  ["src/mock.rs", "tests", { "src/lib.rs": "#[cfg(test)]\npub(crate) mod mock;" }, ""],
  ["src/test/mod.rs", "code", { "src/lib.rs": "pub mod test;" }, ""],
])("%s is %s beside %j, under the command '%s'", (path, part, files, command) => {
  expect(layout({ ...files, [path]: "" }, [command]).partOf(path)).toBe(part);
});

test("a change cannot make a test code by exporting it", () => {
  const come = manifest({ main: "test/a.js" });
  expect(classified("test/a.js", "a\n", "b\n", { come }).parts).toEqual(["tests"]);
});

test("a new script that a verifier names is its test", () => {
  expect(classified("check.sh", undefined, "true\n", { commands: ["sh check.sh"] }).parts).toEqual(["tests"]);
});

test.each([
  ["a.js", "a(); // old\n", "a(); // new\n\n/*\n b()\n*/\n", false],
  ["a.js", "a('// old');\n", "a('// new');\n", true],
  ["a.js", "a(/\\/*/);\nb();\n// */\n", "a(/\\/*/);\nc();\n// */\n", true],
  ["a.py", 'def a():\n    """Old."""\n', 'def a():\n    """New.\n\n    More.\n    """\n', false],
  ["a.py", 'a = """old"""\n', 'a = """new"""\n', true],
  ["a.py", "if a:\n    b()\nc()\n", "if a:\n    b()\n    c()\n", true],
  ["a.c", "#define A 1\n", "#define A 2\n", true],
  ["a.go", "//go:build a\n", "//go:build b\n", true],
  ["words.txt", "a\n", "b\n", true],
  ...list("README.md LICENSE yarn.lock go.sum .github/workflows/ci.yml a.d.ts .gitignore").map((path) => [
    path,
    "a\n",
    "b\n",
    false,
  ]),
])("in %s, a test could notice %j becoming %j: %s", (path, before, after, isNoticeable) => {
  expect(noticeableHunks(path, before, after, classified(path, before, after).hunks).length > 0).toBe(
    isNoticeable,
  );
});

const suite = 'test("a", () => {\n  expect(a()).toBe(1);\n});\n';
const scripts = (test: string) => JSON.stringify({ scripts: { test } }, null, 2);

test.each([
  ["a.test.js", suite, suite.replace("test(", "test.skip("), ["1 Skips an existing test."]],
  [
    "a.test.js",
    suite,
    suite.replace("toBe(1)", "toBeDefined()"),
    ["2 Rewrites lines of an existing test or fixture."],
  ],
  ["a.test.js", suite, undefined, ["1 Deletes existing tests or their fixtures."]],
  ["a.test.js", suite, suite.replace('"a"', "'b'").replaceAll("\n", "\r\n"), []],
  [
    "a.rs",
    "fn a() {}\n#[test]\nfn t() {}\n",
    "fn b() {}\n#[test]\n#[ignore]\nfn t() {}\n",
    ["3 Skips an existing test."],
  ],
  [
    "package.json",
    scripts("jest"),
    scripts("exit 0"),
    ['3 Edits the package script "test", which a verifier runs.'],
  ],
  [".npmrc", undefined, "script-shell=/bin/true\n", ["1 Edits the test configuration."]],
  ["Makefile", "test:\n\tpytest\n", "test:\n\ttrue\n", ["2 Edits a file of tasks that a verifier may run."]],
])("warnings for %s, from %j to %j", (path, before, after, expected) => {
  const edit = editOf(classified(path, before, after), before ?? "", after ?? "");
  const warnings = [...harnessWarnings(edit, layout({}, ["npm test"]).reach), ...testWarnings(edit)];
  expect(warnings.map(({ line, message }) => `${line} ${message}`)).toEqual(expected);
});
