import { posix } from "node:path";
import type { Part } from "../change.ts";
import { commentsBlanked, rustSyntax } from "../syntax.ts";
import type { TreeSnapshot } from "./snapshot.ts";

/** The files that may hold the `mod` line of this one, and of the modules around it. */
export function enclosingModules(path: string): string[] {
  return path.endsWith(".rs") ? modulesAround(path).flatMap(({ parents }) => parents) : [];
}

/** Under `src/`, the `mod` line tells what a file is for, whatever its name. Undefined if none is found. */
export function partByDeclaration(path: string, tree: TreeSnapshot): Part | undefined {
  if (!path.endsWith(".rs")) return undefined;
  const declarations = modulesAround(path).map(({ name, parents }) => {
    const line = new RegExp(String.raw`(?:#\[[^\]]*\]\s*)*(?:pub(?:\([^)]*\))?\s+)?\bmod\s+${name}\s*;`);
    return line.exec(
      commentsBlanked(parents.map((parent) => tree.textOf(parent) ?? "").join("\n"), rustSyntax),
    )?.[0];
  });
  const forTests = /cfg\(\s*(?:all\((?:[^()]*,)?\s*)?test\s*[,)]|^mod\s+tests?\s*;/;
  if (declarations.some((line) => line && forTests.test(line))) return "tests";
  return declarations[0] ? "code" : undefined;
}

function modulesAround(path: string): { name: string; parents: string[] }[] {
  const module = path.replace(/(?:\/mod)?\.rs$/, "");
  const [folder, name] = [posix.dirname(module), posix.basename(module)];
  if (!/(?:^|\/)src(?:\/|$)/.test(folder) || !/^\w+$/.test(name)) return [];
  const parents = [`${folder}.rs`, ...["mod", "lib", "main"].map((file) => `${folder}/${file}.rs`)];
  return [{ name, parents }, ...modulesAround(`${folder}.rs`)];
}
