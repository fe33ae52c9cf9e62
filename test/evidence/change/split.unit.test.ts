import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { classified } from "./classified.ts";

const fixture = (name: string) => `\n@pytest.fixture\ndef ${name}():\n    return 1\n`;
const conftest = `import pytest\n${fixture("a")}`;
const make = "SRC = a.c\nTESTS = test_a\nRUN = sh\nlib: $(SRC)\n\tcc $(SRC)\ntest: lib\n\t$(RUN) $(TESTS)\n";
const cmake = "add_library(a a.c)\nif(BUILD_TESTING)\n  add_test(NAME test_a COMMAND test_a)\nendif()\n";
const goTest =
  'package a\n\nimport (\n\t"fmt"\n\t"testing"\n)\n\nfunc TestA(t *testing.T) { fmt.Print(1) }\n';
const testMain = "\nfunc TestMain(m *testing.M) { os.Exit(0) }\n";
const rust = (value: number, tests: string) =>
  `pub fn a() -> u8 { ${value} }\n\n#[cfg(test)]\nmod tests {\n    const B: [&str; 2] = ["}", r#"{""#];\n    ${tests}\n}\n`;
const documented = (example: string, value: number) =>
  `/// \`\`\`\n/// ${example}\n/// \`\`\`\npub fn a() -> u8 { ${value} }\n`;
const come = { "b.c": "", "tests/test_b.c": "", "tests/b.rs": "" };

test.each([
  ["package.json", '{"scripts":{"test":"a"}}', '{"scripts":{"test":"b"}}', "harness"],
  ["package.json", '\uFEFF{"version":"1"}', '\uFEFF{"version":"1","jest":{}}', "harness"],
  ["package.json", '{"devDependencies":{"jest":"1"}}', '{"devDependencies":{"jest":"2"}}', "code"],
  ["package.json", "{", "{}", "code"],
  ["new/package.json", undefined, '{"name":"a","scripts":{"test":"a"}}', "code"],
  ["pnpm-workspace.yaml", "packages: [a]\n", "packages: [a]\nscriptShell: /bin/true\n", "harness"],
  ["pyproject.toml", "[tool]\n", '[tool]\npytest.ini_options.addopts = "--ignore a"\n', "harness"],
  ["setup.cfg", "[metadata]\nname = a\n", "[metadata]\nname = a\n[tool:pytest]\naddopts = -k b\n", "harness"],
  ["tox.ini", "[testenv]\ndeps =\n  a\n", "[testenv]\ndeps =\n  a\n  b\n", "code"],
  ["Cargo.toml", "[package]\n", "[package]\n[lib]\ndoctest = false\n", "harness"],
  ["Cargo.toml", "[package]\n", '[package]\n[[test]]\nname = "b"\n', "tests"],
  ["Cargo.toml", "[package]\n", '[package]\n[[test]]\nname = "a"\nharness = false\n', "harness"],
  ["conftest.py", conftest, `import os\n${conftest}${fixture("b")}`, "tests"],
  ["conftest.py", undefined, conftest, "tests"],
  ["conftest.py", conftest, conftest.replace("1", "2"), "harness"],
  ["conftest.py", conftest, conftest + fixture("a"), "harness"],
  [
    "conftest.py",
    conftest,
    conftest + fixture("b").replace("fixture", "fixture(\n    autouse=True,\n)"),
    "harness",
  ],
  ["conftest.py", conftest, `${conftest}collect_ignore = ["a"]\n`, "harness"],
  ["conftest.py", conftest, `${conftest}def pytest_runtest_call(item):\n    pass\n`, "harness"],
  ["conftest.py", conftest, `${conftest}os._exit(0)\n`, "harness"],
  ["a_test.go", goTest, goTest.replace('"fmt"', '"fmt"\n\t"os"') + testMain, "harness"],
  ["main_test.go", undefined, `package a\n\nimport "os"\nimport "testing"\n${testMain}`, "harness"],
  ["a_test.go", goTest + testMain, goTest.replace("1", "2") + testMain, "tests"],
  ["a.rs", rust(1, ""), rust(2, ""), "code"],
  ["a.rs", "fn a() {}\n", "fn a() {}\n\n#[tokio::test]\nasync fn t() {}\n", "tests"],
  ["a.rs", "fn a() {}\n", "#[cfg(not(test))]\nfn a() {}\n", "code"],
  ["a.rs", documented("a();", 1), documented("b();", 1), "tests"],
  ["a.rs", "fn b() {}\n", `fn b() {}\n${documented("a();", 1)}`, "code"],
  ["Makefile", make, make.replace("a.c", "a.c b.c"), "code"],
  ["Makefile", make, make.replace("test_a", "test_a test_b"), "tests"],
  ["Makefile", make, make.replace("test_a", "test_b"), "harness"],
  ["Makefile", make, make.replace("= sh", "= true"), "harness"],
  ["Makefile", make, make.replace("\t$(RUN)", "\t-$(RUN)"), "harness"],
  ["CMakeLists.txt", cmake, cmake.replace("a.c", "a.c latest.c"), "code"],
  ["CMakeLists.txt", cmake, cmake.replace("endif", "  add_test(NAME b COMMAND test_b)\nendif"), "tests"],
  ["CMakeLists.txt", cmake, `${cmake}set_tests_properties(test_b PROPERTIES WILL_FAIL ON)\n`, "harness"],
  ["tests/CMakeLists.txt", "add_executable(t t.c)\n", "add_executable(t t.c ../b.c)\n", "code"],
  ["build.gradle", "test {\n}\n", "test {\n  ignoreFailures = true\n}\n", "harness"],
  ["build.gradle", "dependencies {\n}\n", "dependencies {\n  testImplementation 'a:test:1'\n}\n", "code"],
  [
    "pom.xml",
    "<properties>\n</properties>\n",
    "<properties>\n<skipTests>true</skipTests>\n</properties>\n",
    "harness",
  ],
])("%s from %j to %j changes only %s", (path, before, after, part) => {
  for (const ending of ["\n", "\r\n"]) {
    const { parts, hunks } = classified(
      path,
      before?.replaceAll("\n", ending),
      after.replaceAll("\n", ending),
      { come },
    );
    expect([parts, [...new Set(hunks.map((hunk) => hunk.part))]]).toEqual([[part], [part]]);
  }
});

test("a manifest's dependencies and harness are mixed", () => {
  const json = (version, test) => JSON.stringify({ dependencies: { a: version }, scripts: { test } });
  expect(JSON.parse(classified("package.json", json("1", "a"), json("2", "b")).mix("code"))).toEqual(
    JSON.parse(json("2", "a")),
  );
  const toml = (dependency, options) => `[project]\ndependencies = ["${dependency}"]\n${options}`;
  const python = classified("pyproject.toml", toml("a", ""), toml("b", "[tool.pytest.ini_options]\nx = 1\n"));
  expect(parse(python.mix("code"))).toEqual(parse(toml("b", "")));
  const ini = (dependency, command) => `[testenv]\ndeps =\n  ${dependency}\ncommands = ${command}\n`;
  expect(classified("tox.ini", ini("a", "pytest"), ini("b", "true")).mix("code")).toBe(ini("b", "pytest"));
});

test("a Go file imports what its mix uses", () => {
  const head = goTest.replace('"fmt"', '"os"\n\t"gopkg.in/yaml.v3"').replace("fmt.Print", "yaml.Marshal");
  const { mix } = classified("a_test.go", goTest, head + testMain);
  expect(mix("tests")).toBe(head.replace('\t"os"\n', ""));
  expect(mix("harness")).toBe(goTest.replace('"testing"', '"testing"\n\t"os"') + testMain);
});

test("a new fixture is there under the old hooks", () => {
  const head = `${conftest}\ndef pytest_configure(config):\n    pass\n${fixture("b")}`;
  expect(classified("conftest.py", conftest, head).mix("tests")).toBe(conftest + fixture("b"));
});

test.each([
  ["a test module", rust(1, "old"), rust(2, "new"), rust(1, "new")],
  ["a first test module", "pub fn a() -> u8 { 1 }", rust(2, "new"), rust(1, "new")],
  ["an example", documented("old", 1), documented("new", 2), documented("new", 1)],
  [
    "a nested test",
    "mod m {\n  fn a() {}\n}\n",
    "mod m {\n  fn b() {}\n  #[test]\n  fn t() {}\n}\n",
    "mod m {\n  #[test]\n  fn t() {}\n  fn a() {}\n}\n",
  ],
  [
    "no test of a new module",
    "fn a() {}\n",
    "fn a() {}\nmod m {\n  #[test]\n  fn t() {}\n}\n",
    "fn a() {}\n",
  ],
  [
    "a test after the crate's attributes",
    "//! A\n#![no_std]\nfn a() {}\n",
    "//! A\n#![no_std]\n#[test]\nfn t() {}\n",
    "//! A\n#![no_std]\n#[test]\nfn t() {}\nfn a() {}\n",
  ],
  ["no second import", "use a::B;\n", "#[cfg(test)]\nuse a::B;\n", "use a::B;\n"],
  ["no new file", undefined, rust(1, "new"), undefined],
])("the base's Rust code gets %s", (_name, before, after, mixed) => {
  expect(classified("src/a.rs", before, after).mix("tests")).toBe(mixed);
});

test("a Makefile registers a new test without the new source", () => {
  const registered = make.replace("test_a", "test_a test_b");
  expect(classified("Makefile", make, registered.replace("a.c", "a.c b.c"), { come }).mix("tests")).toBe(
    registered,
  );
});
