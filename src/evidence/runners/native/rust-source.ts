import { basename, dirname, join, relative } from "node:path";
import { lineAt } from "../../../text/lines.ts";
import type { CheckoutFiles, TestPlace } from "./checkout-files.ts";

/** Cargo prints paths from the workspace's root, which is the working folder or one above it. */
export function findInWorkspace(
  path: string,
  workingFolder: string,
  files: CheckoutFiles,
): string | undefined {
  const parts = workingFolder.split("/");
  const folders = [...parts.map((_, index) => parts.slice(0, parts.length - index).join("/")), ""];
  const above = folders.map((folder) => files.fromRoot(path, folder)).find((file) => file && files.has(file));
  if (above) return above;
  const elsewhere = files.all().filter((file) => file.endsWith(`/${join(path)}`));
  return elsewhere.length === 1 ? elsewhere[0] : undefined;
}

/** The sources of a test program, with its root first. Beside the program, the compiler lists them. */
export function sourcesOf(
  { program, root }: { program: string; root?: string },
  workingFolder: string,
  files: CheckoutFiles,
): string[] {
  const lists = [workingFolder, ""].map((folder) => files.read(files.fromRoot(`${program}.d`, folder) ?? ""));
  const listed = [...(lists.find(Boolean) ?? "").matchAll(/^(.+\.rs):$/gm)].flatMap(
    ([, path = ""]) => findInWorkspace(path.replaceAll("\\ ", " "), workingFolder, files) ?? [],
  );
  if (listed.length > 0) return listed;
  const file = root && findInWorkspace(root, workingFolder, files);
  return file ? [file, ...files.filesBelow(dirname(file)).filter((other) => other.endsWith(".rs"))] : [];
}

function modulesOf(file: string, root: string): string[] {
  if (file === root) return [];
  const parts = relative(dirname(root), file).replace(/\.rs$/, "").split("/");
  return basename(file) === "mod.rs" ? parts.slice(0, -1) : parts;
}

function search(text: string, before: string, name: string, from = 0): number | undefined {
  const pattern = new RegExp(`${before}(?:r#)?${name.replace(/\W/g, ".")}\\b`, "g");
  pattern.lastIndex = from;
  return pattern.exec(text)?.index;
}

/** `path` is a test's modules and then its function. */
export function declarationOf(
  path: readonly string[],
  sources: readonly string[],
  files: CheckoutFiles,
): TestPlace {
  const [root] = sources;
  if (!root) return {};
  const [{ file, depth } = { file: root, depth: 0 }] = sources
    .map((source) => ({ file: source, modules: modulesOf(source, root) }))
    .filter(({ modules }) => modules.every((module, index) => module === path[index]))
    .map((source) => ({ file: source.file, depth: source.modules.length }))
    .sort((a, b) => b.depth - a.depth);
  const text = files.read(file);
  const name = path.at(-1) ?? "";
  let from = 0;
  // A macro that makes several cases of one function puts them in a module of its name.
  for (const module of path.slice(depth, -1))
    from = search(text, "\\bmod\\s+", module, from) ?? search(text, "\\bfn\\s+", module, from) ?? from;
  const declared = search(text, "\\bfn\\s+", name, from);
  if (declared !== undefined) return { file, line: lineAt(text, declared) };
  // `#[path]` and `include!` put a module in a file of another name.
  const others = sources.filter(
    (other) => search(files.read(other), "test\\]\\s*fn\\s+", name) !== undefined,
  );
  const mentioned = search(text, "\\b", name, from);
  const [other] = others;
  if (mentioned === undefined && other && others.length === 1)
    return {
      file: other,
      line: lineAt(files.read(other), search(files.read(other), "\\bfn\\s+", name) ?? 0),
    };
  return { file, ...((mentioned ?? from) > 0 && { line: lineAt(text, mentioned ?? from) }) };
}
