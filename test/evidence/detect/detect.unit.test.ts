import { expect, test } from "vitest";
import { evaluate } from "../../../src/evidence/detect/ci/expression.ts";
import { detectIn, expression, manifest, stacks, workflow, workflows } from "./projects.ts";

test.for(stacks)("the commands for %s", ([, files, setup, verify]) => {
  expect(detectIn(files)).toMatchObject({ setup, verify });
});

test.for(workflows)("the commands in a workflow: %s", ([, files, setup, verify]) => {
  expect(detectIn(files)).toMatchObject({ setup, verify });
});

test("the source names the files that gave the commands", () => {
  const files = { "web/package.json": manifest(), "Cargo.toml": "" };
  expect(detectIn(files).source).toBe("Cargo.toml, web/package.json");
  expect(detectIn({ ...files, ...workflow(["cargo test"]) }).source).toBe(
    ".github/workflows/ci.yml, web/package.json",
  );
  expect(detectIn({ "README.md": "" })).toBeUndefined();
});

test.for([
  ["python", "[3.10, 3.11]", 'python-version: "3.10"'],
  ["node", "[22, 24]", 'node-version: "22"'],
  ["node", "[12, 24]", undefined],
  ["node", `["${expression("secrets.A")}"]`, undefined],
  ["go", "[1.12, oldstable, stable]", "go-version: stable"],
  ["python", "[pypy-3.11, 3.15-dev, 3.13]", 'python-version: "3.13"'],
])("the toolchain for %s at %s", ([tool, versions, line]) => {
  const text = `on: push
jobs:
  a:
    strategy: {matrix: {v: ${versions}}}
    steps:
      - uses: actions/setup-${tool}@v1
        with:
          ${tool}-version: ${expression("matrix.v")}
      - run: make test`;
  expect(
    detectIn({ ".github/workflows/a.yml": text })
      .steps.findLast((step) => step.includes("-version"))
      ?.trim(),
  ).toBe(line);
});

test.for([
  ["a == 'X' && !none", true],
  ["none != ''", false],
  ["none || format('py{0}', a)", "pyx"],
  ["startsWith(a, 'y') && secret", false],
  ["secret == 'x' || a == 'x'", true],
  ["!(secret == 'x')", undefined],
  ["hashFiles('a')", undefined],
  ["a > 1", undefined],
])("the expression %s is %s", ([source, value]) => {
  expect(evaluate(source, (name) => ({ a: "x", none: null })[name])).toBe(value);
});

test.for(['echo "open', "if true; then", ") npm run lint", "cat <<END"])(
  "a step that is no valid shell is passed over: %s",
  (script) => {
    const files = { "package.json": manifest(), ...workflow([script, "npm test -- -a"]) };
    expect(detectIn(files).verify).toEqual(["npm test -- -a"]);
  },
);
