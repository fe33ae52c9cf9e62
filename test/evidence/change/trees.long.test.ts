import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { readChange } from "../../../src/evidence/change/read-change.ts";
import { Repository } from "../../../src/git/repository.ts";
import { createProject } from "../../support/project.ts";

/** Each side maps a path to a text, or to a mode and a text. Both have one character for each byte. */
async function repositoryWith(...sides) {
  const { root, env, git, scratch } = createProject();
  const project = await Repository.open(root, { env });
  const stream = sides.map((files, index) => {
    const entries = Object.entries(files).map(([path, file]) => {
      const [mode, text] = Array.isArray(file) ? file : ["100644", file];
      const name = JSON.stringify(path);
      return mode === "160000"
        ? `M ${mode} ${text} ${name}\n`
        : `M ${mode} inline ${name}\ndata ${text.length}\n${text}\n`;
    });
    return `commit refs/heads/side${index}\ncommitter a <a@example.com> 0 +0000\ndata 0\n${entries.join("")}\n`;
  });
  await project.git(["fast-import", "--quiet"], { input: Buffer.from(stream.join(""), "latin1") });
  const trees = git("rev-parse", ...sides.map((_, index) => `side${index}^{tree}`)).split("\n");
  return { project, trees, git, env, scratch };
}

const all = (side) => ({ code: side, tests: side, harness: side });
const proof = { ...all("base"), tests: "head" };
const rust = (code, tests) =>
  `// \xe9\r\n${"// A\r\n".repeat(9)}fn a() { ${code} }\r\n#[test]\r\nfn t() { ${tests} }`;

test("a tree takes each part from its side, without the tasks", async () => {
  const odd = 'test/\xff "a"\n*.js';
  const code = {
    "old.rs": rust(1, 1),
    swap: "a\n",
    link: ["120000", "a"],
    module: ["160000", "1".repeat(40)],
    "a.bin": "\0a",
  };
  const tests = { [odd]: ["100755", "b\n"], "test/a.bin": "\0b" };
  const head = {
    "new.rs": rust(2, 2),
    "swap/a": "b\n",
    link: "b\n",
    module: ["160000", "2".repeat(40)],
    ".npmrc": "a\n",
    ...tests,
  };
  const { project, trees } = await repositoryWith(
    { ...code, [odd]: "a\n", "test/gone.js": "gone\n", ".vibe/tasks/1/a": "a" },
    { ...head, ".vibe/tasks/2/a": "b" },
    { ...code, ...tests, "old.rs": rust(1, 2) },
    head,
    { ...head, "new.rs": rust(1, 2) },
  );
  const change = await readChange(project, "side0", "side1", []);

  expect(await change.treeWith(proof)).toBe(trees[2]);
  expect(await change.treeWith(all("head"))).toBe(trees[3]);
  expect(await change.treeWithout(change.codeHunks.find(({ path }) => path === "new.rs"))).toBe(trees[4]);
  expect(change.files).toContainEqual(
    expect.objectContaining({ path: "new.rs", oldPath: "old.rs", parts: ["code", "tests"] }),
  );
  expect(change.baseHasTests).toBe(true);
});

test("a partial clone is read with a few git calls, however many files changed", async () => {
  const files = (text) =>
    Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`${index}.rs`, rust(text, index)]));
  const { git, env, scratch, trees } = await repositoryWith(files("a"), files("b"));
  git("config", "uploadpack.allowFilter", "true");
  git("clone", "--quiet", "--no-local", "--no-checkout", "--filter=blob:none", ".", join(scratch, "partial"));
  const project = await Repository.open(join(scratch, "partial"), { env });
  const calls = vi.spyOn(project, "run");
  const change = await readChange(project, "origin/side0", "origin/side1", []);

  expect(change.codeHunks).toHaveLength(100);
  expect(await change.treeWith(proof)).toBe(trees[0]);
  expect(calls.mock.calls.length).toBeLessThan(20);
});

test("all of one side is that side's tree, and every mix can be written", async () => {
  const paths = [
    "a",
    "a/b.test.js",
    "src/a.rs",
    "src/b.rs",
    "test",
    "test/conftest.py",
    "a_test.go",
    "package.json",
    "Makefile",
  ];
  const lines = [
    "a\n",
    "b\r\n",
    "\0",
    "}",
    '{"scripts":{}}',
    "#[test]\nfn t() {}\n",
    "func TestMain() {}\n",
    "test:\n\ta\n",
    "def a(): 1\n",
  ];
  const text = fc
    .array(fc.constantFrom(...lines), { minLength: 1, maxLength: 4 })
    .map((some) => some.join(""));
  const side = fc.dictionary(
    fc.constantFrom(...paths),
    fc.tuple(fc.constantFrom("100644", "100644", "100755", "120000"), text),
    { minKeys: 5 },
  );
  const { project, trees } = await repositoryWith(...fc.sample(side, { seed: 13, numRuns: 7 }));

  for (let index = 1; index < trees.length; index++) {
    const change = await readChange(project, `side${index - 1}`, `side${index}`, []);
    const [base, head] = await Promise.all([all("base"), all("head"), proof].map(change.treeWith));
    expect([base, head]).toEqual([trees[index - 1], trees[index]]);
  }
});
