import { createProject } from "../../support/project.ts";

export const buggy = "exports.sum = (a, b) => a + Math.abs(b);\n";
export const fixed = "exports.sum = (a, b) => a + b;\n";

/** A file for node:test. Each test is a name, and the arguments of an `assert.equal`. */
export function testsWith(tests: Record<string, string>) {
  return [
    'const assert = require("node:assert");',
    'const test = require("node:test");',
    'const { sum } = require("./sum.js");',
    ...Object.entries(tests).map(([name, equal]) => `test("${name}", () => assert.equal(${equal}));`),
    "",
  ].join("\n");
}

export const filesWithBug = {
  "package.json": JSON.stringify({ scripts: { test: "node --test" } }),
  "sum.js": buggy,
  "sum.test.js": testsWith({ adds: "sum(2, 1), 3" }),
};

export function projectWithBug(files: Record<string, string> = {}) {
  const project = createProject({ files: { ...filesWithBug, ...files } });
  async function check(...args: string[]) {
    const ended = await project.vibe("check", ...args, "--json");
    return { ...ended, report: JSON.parse(ended.stdout) };
  }
  return { ...project, check };
}
