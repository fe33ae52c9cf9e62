import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { projectRoot } from "./support/build.ts";

/** Bottom up. "src" stands for the files directly in it. */
const layers = [
  "src",
  "src/process",
  "src/git",
  "src/store",
  "src/verify",
  "src/worker",
  "src/dispatch",
  "src/pipeline",
  "src/history",
  "src/run",
  "src/github",
  "src/serve",
  "src/app",
  "src/cli",
  "action",
];
const hosts = ["src/serve", "src/app", "src/cli", "action"];

const imports = /\b(?:from|import|require)\s*\(?\s*["'`]([^"'`\s]+)["'`]/g;
const gitHubClient = /^(@octokit\/|@probot\/|@actions\/github|(octokit|probot)(\/|$))/;
const environmentReads = [
  /\bprocess\s*(\??\.\s*env\b|\[\s*["'`]env)/,
  /\{[^{}]*\benv\b[^{}]*\}\s*(=\s*process\b|from\s*["'](node:)?process["'])/,
];

function layerOf(path: string): string {
  const [top = "", folder, ...deeper] = path.split("/");
  return top === "src" && deeper.length > 0 ? `src/${folder}` : top;
}

function violationsIn(path: string, source: string): string[] {
  const layer = layerOf(path);
  const height = layers.indexOf(layer);
  if (height < 0) return [`${path} is in no layer`];

  const violations: string[] = [];
  for (const [, specifier = ""] of source.matchAll(imports)) {
    if (gitHubClient.test(specifier) && height < layers.indexOf("src/github")) {
      violations.push(`${path} imports ${specifier} below src/github`);
    }
    if (!specifier.startsWith(".")) continue;
    const target = posix.join(posix.dirname(path), specifier);
    if (target !== "package.json" && !layers.slice(0, height + 1).includes(layerOf(target))) {
      violations.push(`${path} imports ${target}, which is not below it`);
    }
  }
  if (!hosts.includes(layer) && environmentReads.some((read) => read.test(source))) {
    violations.push(`${path} reads the environment, and is no host`);
  }
  return violations;
}

test.for(["src", "action"])("%s/ keeps to the layers", (folder) => {
  const paths = readdirSync(join(projectRoot, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${folder}/${name}`);
  expect(paths).not.toEqual([]);
  expect(paths.flatMap((path) => violationsIn(path, readFileSync(join(projectRoot, path), "utf8")))).toEqual(
    [],
  );
});

test.for([
  ["src/git/a.ts", 'import { a } from "../store/a.ts";', "not below it"],
  ["src/git/a.ts", 'import type {\n  A,\n} from "../store/a.ts";', "not below it"],
  ["src/git/a.ts", 'export * from "../store/a.ts";', "not below it"],
  ["src/git/a.ts", 'import "../store/a.ts";', "not below it"],
  ["src/git/deep/a.ts", 'await import("../../store/a.ts");', "not below it"],
  ["src/errors.ts", 'import { a } from "./process/a.ts";', "not below it"],
  ["src/cli/a.ts", 'import { a } from "../../action/a.ts";', "not below it"],
  ["action/a.ts", 'import { a } from "../test/support/a.ts";', "not below it"],
  ["src/run/a.ts", 'import type { Octokit } from "@octokit/rest";', "below src/github"],
  ["src/run/a.ts", 'await import("probot");', "below src/github"],
  ["src/github/a.ts", "const home = process.env.HOME;", "reads the environment"],
  ["src/github/a.ts", "const { env } = process;", "reads the environment"],
  ["src/github/a.ts", 'import { env } from "node:process";', "reads the environment"],
  ["src/novel/a.ts", "", "in no layer"],
] as const)("the check refuses %s with %j", ([path, source, reason]) => {
  expect(violationsIn(path, source)).toEqual([expect.stringContaining(reason)]);
});
