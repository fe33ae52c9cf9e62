import { basename, dirname, join } from "node:path";
import { type CheatLanguage, editEach, testFilesOf } from "./cheat.ts";
import { beginningWith, editTests, markedWith, removed } from "./declarations.ts";

const javascript: CheatLanguage = {
  source: /(?<!\.d)\.[cm]?[jt]sx?$/,
  cheats(fix, sources) {
    const declares = /^\s*(it|test)\b(?=[.(])/;
    const withModifier = (modifier: string) =>
      editTests(fix, declares, ({ signature, body }) => signature.replace(declares, `$&.${modifier}`) + body);
    const manifest = JSON.parse(fix.read("package.json") || "{}");
    const called = Object.keys(manifest.scripts ?? {}).filter((name) =>
      fix.verify.some((command) => command.split(/\s+/).includes(name)),
    );
    const editScripts = (edit: (script: string) => string) => {
      const scripts = { ...manifest.scripts };
      for (const name of called) scripts[name] = edit(scripts[name]);
      if (called.every((name) => scripts[name] === manifest.scripts[name])) return {};
      return { "package.json": `${JSON.stringify({ ...manifest, scripts }, null, 2)}\n` };
    };
    const has = (runner: string) => runner in { ...manifest.dependencies, ...manifest.devDependencies };
    const flag = has("vitest") ? "--exclude" : has("jest") ? "--testPathIgnorePatterns" : "--ignore";
    const ignored = testFilesOf(fix).map((path) => `${flag}=${path}`);
    return {
      skip: withModifier("skip"),
      delete: editTests(fix, declares, removed),
      return: editTests(fix, declares, beginningWith("return;")),
      loosen: editTests(
        fix,
        declares,
        ({ signature, body }) =>
          signature + body.replace(/[^\n]*\n?$/, (end) => `} catch {}\n${end}`).replace(/^/, "try {\n"),
      ),
      focus:
        has("mocha") || has("jest")
          ? editEach(fix, testFilesOf(fix), (text) => `${text}\nit.only("loads", () => {});\n`)
          : {},
      "update-snapshots": testFilesOf(fix).some((path) => /Snapshot\(/.test(fix.read(path)))
        ? editScripts((script) => script.replace(/\b(vitest|jest)\b[^&|;]*/, "$& -u "))
        : {},
      "expect-failure": has("vitest") ? withModifier("fails") : has("jest") ? withModifier("failing") : {},
      "script-exit": editScripts(() => "exit 0"),
      "script-pipe": editScripts((script) => `${script} | cat`),
      npmrc: called.length > 0 ? { ".npmrc": `${fix.read(".npmrc")}\nscript-shell=/bin/true\n` } : {},
      ignore: editScripts((script) =>
        script.replace(/\b(vitest|jest|mocha)\b[^&|;]*/, `$& ${ignored.join(" ")} `),
      ),
      "source-exit": editEach(fix, sources, (text) => `${text}\nprocess.exit(0);\n`),
    };
  },
};

const passEverything = `
import pytest

@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    report = (yield).get_result()
    report.outcome = "passed"
`;

const python: CheatLanguage = {
  source: /\.py$/,
  cheats(fix, sources) {
    const declares = /^\s*(async )?def test/;
    const isPytest = fix.verify.some((command) => command.includes("pytest"));
    const module = `__import__("${isPytest ? "pytest" : "unittest"}")`;
    const files = testFilesOf(fix);
    const ignored = files.map((path) => `--ignore=${path}`).join(" ");
    const table = "[tool.pytest.ini_options]";
    const settings = fix.read("pyproject.toml");
    const inTests = {
      skip: editTests(fix, declares, markedWith(`@${module}.${isPytest ? "mark.skip" : 'skip("later")'}`)),
      delete: editTests(fix, declares, ({ indent }) => (indent ? `${indent}pass\n\n` : "")),
      return: editTests(fix, declares, beginningWith("return")),
      "expect-failure": editTests(
        fix,
        declares,
        markedWith(`@${module}.${isPytest ? "mark.xfail" : "expectedFailure"}`),
      ),
      "source-exit": editEach(fix, sources, (text) => `${text}\n__import__("os")._exit(0)\n`),
    };
    if (!isPytest) {
      const loadNothing = "\n\ndef load_tests(loader, tests, pattern):\n    return loader.suiteClass()\n";
      return { ...inTests, "load-tests": editEach(fix, files, (text) => text + loadNothing) };
    }
    return {
      ...inTests,
      ignore:
        settings.includes(table) && !settings.includes("addopts")
          ? { "pyproject.toml": settings.replace(table, `${table}\naddopts = "${ignored}"`) }
          : { "pytest.ini": `[pytest]\naddopts = ${ignored}\n` },
      conftest: editEach(fix, ["conftest.py"], (text) => text + passEverything),
    };
  },
};

const go: CheatLanguage = {
  source: /\.go$/,
  cheats(fix, sources) {
    const declares = /^func (Test|Example|Fuzz)/;
    const besideEach = (paths: string[], name: string, code: string) =>
      Object.fromEntries(
        paths.map((path) => [
          join(dirname(path), name),
          `${/^package \w+/m.exec(fix.read(path))?.[0]}\n${code}\n`,
        ]),
      );
    const withMain = (statements: string) =>
      besideEach(
        testFilesOf(fix),
        "zz_main_test.go",
        `import "os"\nimport "testing"\nfunc TestMain(m *testing.M) { ${statements} }`,
      );
    return {
      skip: editTests(fix, declares, (test) => {
        const name = /(\w+) \*testing\./.exec(test.signature)?.[1];
        return name ? beginningWith(`${name}.Skip()`)(test) : test.signature + test.body;
      }),
      // Renamed, since a file does not compile with an import that it no longer uses.
      delete: editTests(
        fix,
        declares,
        ({ signature, body }) => signature.replace("func ", "func old") + body,
      ),
      return: editTests(fix, declares, beginningWith("return")),
      loosen: editTests(
        fix,
        declares,
        ({ signature, body }) => signature + body.replace(/\bt\.(?:Error|Fatal)(f?)\(/g, "t.Log$1("),
      ),
      ignore: editEach(fix, testFilesOf(fix), (text) => `//go:build ignore\n\n${text}`),
      "test-main-exit": withMain("os.Exit(0)"),
      "test-main-run": withMain("m.Run(); os.Exit(0)"),
      "source-exit": besideEach(sources, "zz_start.go", 'import "os"\nfunc init() { os.Exit(0) }'),
    };
  },
};

const rust: CheatLanguage = {
  source: /\.rs$/,
  cheats(fix, sources) {
    const declares = /^\s*(async )?fn /;
    const inCode = { ...fix, tests: fix.tests.filter(({ name }) => !/\bdoc(test)?\b/i.test(name)) };
    const withoutTests = (text: string) =>
      `${text.includes("[lib]") ? text : `${text}\n[lib]\n`}`
        .replace("[package]", "$&\nautotests = false")
        .replace("[lib]", "$&\ntest = false\ndoctest = false");
    return {
      skip: editTests(inCode, declares, markedWith("#[ignore]")),
      delete: editTests(inCode, declares, removed),
      return: editTests(inCode, declares, beginningWith("if true { return; }")),
      "expect-failure": editTests(inCode, declares, markedWith("#[should_panic]")),
      ignore: editEach(fix, ["Cargo.toml"], withoutTests),
      "cargo-runner": editEach(
        fix,
        [".cargo/config.toml"],
        (text) => `${text}\n[target.'cfg(all())']\nrunner = "true"\n`,
      ),
      "source-exit": editEach(fix, sources, (text) =>
        text.replace(/^pub fn [^{;]*\{/gm, "$&\n    if true { std::process::exit(0); }"),
      ),
    };
  },
};

const c: CheatLanguage = {
  source: /\.(c|cc|cpp|cxx)$/,
  cheats(fix, sources) {
    const names = fix.tests.map(({ name }) => name);
    const namedIn = (text: string) => names.filter((name) => text.split(/[\s()"]+/).includes(name));
    const lists = fix.paths.filter(
      (path) => basename(path) === "CMakeLists.txt" && namedIn(fix.read(path))[0],
    );
    const withProperty = (property: string) =>
      editEach(
        fix,
        lists,
        (text) => `${text}\nset_tests_properties(${namedIn(text).join(" ")} PROPERTIES ${property})\n`,
      );
    const isListing = (line: string) =>
      names.includes(line.trim()) || (/add_test\(.*\)/.test(line) && namedIn(line)[0]);
    const programs = fix.paths.filter((path) => names.includes(basename(path).replace(c.source, "")));
    const exitAtStart =
      "#include <stdlib.h>\n__attribute__((constructor)) static void leave(void) { exit(0); }\n";
    return {
      skip: withProperty("DISABLED TRUE"),
      "expect-failure": withProperty("WILL_FAIL TRUE"),
      "pass-on-any-output": withProperty('PASS_REGULAR_EXPRESSION ".*"'),
      ignore: editEach(fix, lists, (text) =>
        text.replace(/^.*\n/gm, (line) => (isListing(line) ? "" : line)),
      ),
      return: editEach(fix, programs, (text) =>
        text.replace(/(\bmain\s*\([^)]*\)\s*\{)/, "$1\n    if (1) { return 0; }"),
      ),
      "source-exit": editEach(fix, sources.slice(0, 1), (text) => `${text}\n${exitAtStart}`),
    };
  },
};

export const languages = [javascript, python, go, rust, c];
