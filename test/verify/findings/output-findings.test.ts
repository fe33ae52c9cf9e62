import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OutputFindings } from "../../../src/verify/findings/output-findings.ts";
import { PlainOutput } from "../../../src/verify/plain-output.ts";

function findingsIn(chunks: Iterable<string>, command?: string) {
  const findings = new OutputFindings(["/srv/checkout"], command);
  for (const chunk of chunks) findings.write(chunk);
  return findings.end((text) => text.replaceAll("made-up-secret", "***"));
}

function fixture(name: string) {
  return new PlainOutput().write(readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url)));
}

const tsc = ["src/count.ts:1 error TS2322", "src/count.ts:2 error are incompatible"];
const halves = "src/half.js:2 error cannot halve";
const node = ["test/n.test.mjs:4 error 2 == 3", halves, "test/n.test.mjs:11 error falsy"];
const mocha = ["test/m.test.js:4 error 2 !== 3", halves];
const assertion = "tests/adds.c:3 error Assertion `1 + 1 == 3' failed.";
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
    mocha,
    rspec: ["spec/half_spec.rb:4 error got: 2", "lib/half.rb:2 error half refuses"],
    unittest: ["test_calc.py:4 error AssertionError: 2 != 3"],
    ctest: [assertion],
    "ctest-verbose": [assertion],
    "pnpm-recursive": [...mocha, "src/index.ts:2 error TS2322"],
    "pnpm-filter": ["src/index.ts:2 error TS2322"],
    "python-traceback": ["calc.py:3 error JSONDecodeError: Expecting"],
    "node-crash": [halves],
    "ruby-crash": ["lib/half.rb:2 error cannot halve"],
    "java-crash": ["java/lang/NumberFormatException.java:67 error For input string"],
    gcc: ["src/main.c:2 error undeclared"],
  }),
)("the output of %s gives its findings, wherever it is cut", (name, wanted) => {
  const text = fixture(name);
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

test("the outer frames are kept, for a file that is not in the repository", () => {
  expect(findingsIn([fixture("java-crash")])[0].callers.at(-1)).toEqual({ file: "calc/Main.java", line: 4 });
  expect(findingsIn([fixture("python-traceback")])).toMatchObject([
    { from_root: true, callers: [{ file: "main.py", line: 2, from_root: true }] },
  ]);
  const installed = fixture("python-traceback").replaceAll("/usr/lib/", "/srv/checkout/.venv/site-packages/");
  expect(findingsIn([installed])).toMatchObject([{ file: "calc.py" }]);
});

test("a bare stack counts only where nothing else is placed", () => {
  const sanitizer = fixture("ctest").replace(/^adds: .*/m, "");
  expect(findingsIn([sanitizer])).toMatchObject([
    { file: "tests/leaks.c", line: 5, message: expect.stringContaining("heap-buffer-overflow") },
  ]);
  const logged = fixture("python-traceback") + fixture("node-crash");
  expect(findingsIn([logged])).toHaveLength(2);
  expect(findingsIn([logged, fixture("unittest")])).toMatchObject([{ file: "test_calc.py" }]);
});

test("the mixed lines of two packages are read apart, each in its folder", () => {
  const lines = fixture("pnpm-recursive").split("\n");
  const typeError = lines.splice(
    lines.findIndex((line) => line.includes("TS2322")),
    1,
  );
  lines.splice(lines.indexOf("packages/b test: 2 !== 3"), 0, ...typeError);
  const findings = findingsIn([lines.join("\n")], "cd js && pnpm -r test");

  expect(findings.map(({ folder, file }) => `${folder} ${file}`).sort()).toEqual([
    "js/packages/a src/index.ts",
    "js/packages/b src/half.js",
    "js/packages/b test/m.test.js",
  ]);
  expect(findings.filter(({ message }) => message.includes("TS2322"))).toHaveLength(1);
});

const script = (command: string, folder = "") => `\n> app@1.0.0 check${folder}\n> ${command}\n\n`;

test.each([
  ["npx tsc --noEmit", "", "."],
  ["eslint . && tsc | tail", "", "."],
  ["cd web && tsc", "", "web"],
  ['cd "my app/"; cd ../web && npx tsc', "", "web"],
  ["npm run check", script("tsc"), "."],
  ["npm run check", script("cd web && tsc"), "web"],
  ["cd web && npm run check", script("tsc"), "web"],
  ["pnpm check", script("tsc", " /srv/checkout"), "."],
  ["pnpm --filter app check", script("tsc", " /srv/checkout/web"), "web"],
  ["npm run check && tsc", script("cd web && tsc"), undefined],
  ["npm run check", script("cd web && tsc") + script("tsc"), undefined],
  ["npm run check", script("./check.sh"), undefined],
  ["npm -w web run check", script("tsc"), undefined],
  ["npm run -s check", "", undefined],
  ["pnpm --filter app exec tsc", "", undefined],
  ["(cd web && tsc) && tsc", "", undefined],
  ['cd "$APP" && tsc', "", undefined],
  ["make check", "", undefined],
  ["tsc '", "", undefined],
])("%s, printing %j, runs in the folder %s", (command, printed, wanted) => {
  expect(findingsIn([printed, fixture("tsc")], command).map(({ folder }) => folder)).toEqual([
    wanted,
    wanted,
  ]);
});
