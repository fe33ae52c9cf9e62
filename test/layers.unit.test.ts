import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { projectRoot } from "./support/build.ts";

/** Bottom up. "src" stands for the files directly in it. */
const layers = [
  "src",
  "src/text",
  "src/process",
  "src/git",
  "src/files",
  "src/config",
  "src/task",
  "src/verify",
  "src/checkout",
  "src/evidence",
  "src/worker",
  "src/scheduler",
  "src/plan",
  "src/pipeline",
  "src/run",
  "src/github",
  "src/history",
  "src/moves",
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
  // That file takes only the names of the variables, for simple-git.
  if (
    !hosts.includes(layer) &&
    path !== "src/git/run-git.ts" &&
    environmentReads.some((read) => read.test(source))
  ) {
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
  ["src/git/a.ts", 'import { a } from "../task/a.ts";', "not below it"],
  ["src/git/a.ts", 'import type {\n  A,\n} from "../task/a.ts";', "not below it"],
  ["src/git/a.ts", 'export * from "../task/a.ts";', "not below it"],
  ["src/git/a.ts", 'import "../task/a.ts";', "not below it"],
  ["src/git/deep/a.ts", 'await import("../../task/a.ts");', "not below it"],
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

const sources = ["src", "action"]
  .flatMap((folder) =>
    readdirSync(join(projectRoot, folder), { recursive: true, encoding: "utf8" }).map(
      (name) => `${folder}/${name}`,
    ),
  )
  .filter((path) => /\.tsx?$/.test(path));
const textOf = (path: string) => readFileSync(join(projectRoot, path), "utf8");

function cyclesIn(importsOf: (path: string) => string[], paths: string[]) {
  const cycles: string[] = [];
  const seen = new Set<string>();
  const visit = (path: string, trail: string[]) => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(" > "));
    if (seen.has(path)) return;
    seen.add(path);
    for (const next of importsOf(path)) visit(next, [...trail, path]);
  };
  for (const path of paths) visit(path, []);
  return cycles;
}

test("no file imports itself through others, not even for a type", () => {
  const importsOf = (path: string) =>
    [...textOf(path).matchAll(imports)]
      .filter(([, specifier]) => /^\..*\.tsx?$/.test(specifier))
      .map(([, specifier]) => posix.join(posix.dirname(path), specifier));
  expect(cyclesIn((path) => [{ a: "b", b: "a" }[path]], ["a"])).toEqual(["a > b > a"]);
  expect(cyclesIn(importsOf, sources)).toEqual([]);
});

test("each type's name has one meaning", () => {
  const names = sources.flatMap((path) =>
    [...textOf(path).matchAll(/^(?:export )?(?:interface|type|class) (\w+)/gm)].map(([, name]) => name),
  );
  expect(names).toContain("TaskDirectory");
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});
