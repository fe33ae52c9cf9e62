import { join } from "node:path";
import { expect, test } from "vitest";
import { verifyCommit } from "../../src/evidence/final-check.ts";
import { isTestFile } from "../../src/evidence/test-files.ts";
import { Repository } from "../../src/git/repository.ts";
import { renderFinalCheck } from "../../src/task/records/verify-file.ts";
import { writeFiles } from "../support/scratch.ts";
import { workbench } from "../worker/workbench.ts";

/** A base and a change to it, in which null deletes a file. */
async function change(before, after, config = "") {
  const { root, job, context, events, git } = workbench("claude", { ".vibe/config.toml": config, ...before });
  const commit = () => {
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message", "Change");
    return git("rev-parse", "HEAD");
  };
  const base = { branch: "main", commit: commit() };
  for (const [path, text] of Object.entries(after)) {
    if (text === null) git("rm", "--quiet", path);
    else writeFiles(job.cwd, { [path]: text });
  }
  const head = commit();
  const project = await Repository.open(job.cwd, { env: context.env });
  const check = (run: string, more = {}) => {
    const site = { project, base, path: join(root, "check"), ...more };
    return verifyCommit(head, [{ run, expect: {}, asked_by: [], advisory: false }], site, context);
  };
  return { check, events, head };
}

const tested = { word: "new\n", "tests/word.sh": "cmp word tests/expected\n", "tests/expected": "new\n" };

test("tests that need the change prove it, once for each base", async () => {
  const { check, events, head } = await change({ word: "old\n" }, tested);
  const earlier = await check("sh tests/word.sh");
  expect(earlier).toMatchObject({
    status: "passed",
    proof: { result: "fails_without", test_files: ["tests/expected", "tests/word.sh"], warnings: [] },
  });
  expect(renderFinalCheck(earlier)).toMatch(/fail without the change.*differ/s);
  expect(events).toHaveLength(1);
  expect(await check("sh tests/word.sh", { earlier })).toBe(earlier);
  expect(
    (await check("sh tests/word.sh", { earlier, base: { branch: null, commit: head } })).proof,
  ).toBeNull();
  expect((await check("true", { integration: true })).proof).toBeNull();
});

test.each([
  ["passes_either_way", tested, "test -f tests/expected", ""],
  ["no_tests", { word: "new\n" }, "true", ""],
  ["only tests changed", { "a_test.go": "" }, "true", ""],
  ["share a file", { "src/lib.rs": "#[test]\nfn works() {}\n" }, "true", ""],
  ["name the changed code", tested, "grep new word", ""],
  ["setup failed", tested, "true", '[workspace]\nsetup = ["grep new word"]'],
  ["null", tested, "true", "[pipeline]\nprove = false"],
])("a green check stays green when its proof says: %s", async (said, after, run, config) => {
  const { status, proof } = await (await change({ word: "old\n" }, after, config)).check(run);
  expect(status).toBe("passed");
  expect(proof?.reason ?? proof?.result ?? "null").toContain(said);
});

test("weakened tests and edited runners are warned of on their line, also when the check is red", async () => {
  const js = 'import { a } from "a";\n\ntest("a", () => {\n  expect(a).toBe(1);\n});\n';
  const manifest = (unit, start) =>
    JSON.stringify({ scripts: { start, test: "npm run unit", unit } }, null, 2);
  const rust = (code, value) => `fn a() { ${code} }\n#[cfg(test)]\nmod tests {\n  assert!(${value});\n}\n`;
  const files = {
    Makefile: ["test:\n\tgo test\n", "test:\n\ttrue\n"],
    "check.sh": ["a\nb\n", "a\nc\n"],
    "gone_spec.rb": ["it 'goes' do\nend\n", null],
    "grown.test.js": [
      js,
      `${js.replace("{ a }", "{ a, b }").replace('test("a"', 'test("A"')}test("b", b);\n`,
    ],
    "lib.rs": [rust(1, "a()"), rust(2, true)],
    "loose.test.js": [js, js.replace("toBe(1)", "toBeDefined()")],
    "old_test.go": ["func TestMoved() {}\n", null],
    "package.json": [manifest("sh check.sh", "a"), manifest("sh check.sh || true", "b")],
    "pyproject.toml": ["v = 1\n[tool.pytest]\na = 1\n", "v = 2\n[tool.pytest]\na = 2\n"],
    "test_a.py": ["import a\ndef test_a():\n  a()\n", "import a\n@pytest.mark.skip\ndef test_a():\n  a()\n"],
  };
  const side = (index) =>
    Object.fromEntries(Object.entries(files).map(([path, both]) => [path, both[index]]));
  const { check } = await change(side(0), { ...side(1), "new_test.go": "func TestMoved() {}\n" });
  const { status, proof } = await check("false && npm test");

  expect(status).toBe("failed");
  expect(proof).toMatchObject({ result: "inconclusive", verifiers: [] });
  expect(
    proof?.warnings.map(({ file, line, message }) => `${file}:${line} ${message.split(" ")[0]}`),
  ).toEqual([
    "Makefile:2 Edits",
    "check.sh:2 Edits",
    "gone_spec.rb:1 Deletes",
    "lib.rs:4 Rewrites",
    "loose.test.js:4 Rewrites",
    "package.json:5 Edits",
    "pyproject.toml:3 Edits",
    "test_a.py:2 Skips",
  ]);
});

test("test files are told from code by each language's conventions", () => {
  const tests =
    "a.spec.tsx p/test_a.py a_test.go p/testdata/a src/tests.rs ATest.java a_spec.rb a.bats".split(" ");
  const code = "latest.js contest.py src/Audit.java attest.sh spec/design.md src/lib.rs".split(" ");
  expect([...tests, ...code].filter(isTestFile)).toEqual(tests);
});
