import { posix } from "node:path";
import type { Part } from "../change.ts";
import { isNamedAsTest, isTestData, looksLikeTest, specFolderOf } from "../test-files.ts";
import { isHarnessFile, isViteConfiguration } from "./harness-files.ts";
import { entryPoints, parseManifest } from "./manifest.ts";
import { findReach, type Reach } from "./reach.ts";
import { partByDeclaration } from "./rust-modules.ts";
import { foldersOf, type TreeSnapshot, withoutExtension } from "./snapshot.ts";

/** Tells what the files of one side are for. */
export interface TreeLayout extends TreeSnapshot {
  reach: Reach;
  /** For a file that holds several parts, the one that it exists for. */
  partOf(path: string): Part;
}

const toolFolder = /(?:^|\/)(?:scripts?|tools?|\.?ci|hack|\.github|\.vibe)\//;
const toolName = /(?:^|[._-])(?:(?:run)?tests?|checks?|verify|lint|ci|run|runner|gradlew|mvnw)(?:$|[._-])/i;
const runnerName = /^(?:run|runner|run[_-]?(?:all|tests?)|(?:test[_-]?)runner)(?:\.\w+)?$/i;
const sourceFolder = /^(?:src|lib|source|dist|build|out|esm|cjs)\//;

export function layoutOf(tree: TreeSnapshot, commands: readonly string[]): TreeLayout {
  const reach = findReach(commands, tree);
  const testedSpecFolders = new Set(
    [...tree.paths].filter((path) => specFolderOf(path) && isNamedAsTest(path)).map(specFolderOf),
  );

  const partOf = (path: string): Part => {
    if (isTestData(path)) return "tests";
    if (isHarnessFile(path)) return "harness";
    if (isViteConfiguration(path) && /\btest["']?\s*[:,]|vitest/.test(tree.textOf(path) ?? ""))
      return "harness";
    if (isExported(path, tree)) return "code";
    const declared = partByDeclaration(path, tree);
    if (declared) return declared;
    const name = posix.basename(path);
    const isTest = looksLikeTest(path) || name === "conftest.py" || testedSpecFolders.has(specFolderOf(path));
    if (reach.scripts.has(path)) {
      // A verifier may also run a test, or the product itself.
      const drivesTests = isTest ? runnerName.test(name) : toolFolder.test(path) || toolName.test(name);
      if (drivesTests && !sourceFolder.test(path)) return "harness";
    }
    if (reach.setupFiles.has(path) && !/[._](?:test|spec)\.\w+$/.test(name)) return "harness";
    return isTest ? "tests" : "code";
  };
  return { ...tree, reach, partOf };
}

/** Whether a package offers the file, or a folder around it, to its users. */
function isExported(path: string, tree: TreeSnapshot): boolean {
  if (!/\.[cm]?[jt]sx?$/.test(path) || /[._-](?:test|spec)\.\w+$|__tests__/.test(path)) return false;
  const folder = foldersOf(path).find((candidate) => tree.paths.has(posix.join(candidate, "package.json")));
  if (folder === undefined || looksLikeTest(posix.join(folder, "package.json"))) return false;
  // What is exported is often built from a source of the same name.
  const moduleOf = (file: string): string =>
    withoutExtension(posix.normalize(file))
      .replace(sourceFolder, "")
      .replace(sourceFolder, "")
      .replace(/\/(?:index|\*)$/, "");
  const own = moduleOf(posix.relative(`/${folder}`, `/${path}`));
  return entryPoints(parseManifest(tree.textOf(posix.join(folder, "package.json")) ?? ""))
    .map(moduleOf)
    .some((entry) => own === entry || own.startsWith(`${entry}/`));
}
