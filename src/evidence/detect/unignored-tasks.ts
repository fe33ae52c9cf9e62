import ignore from "ignore";
import picomatch from "picomatch";
import type { Repository } from "../../git/repository.ts";
import { inlineCode } from "../../text/markdown.ts";
import { type Folder, folderOfCommit, folderOfWorkTree } from "./folder.ts";
import { type WholeTreeTool, wholeTreeTools } from "./whole-tree-tools.ts";

/** A line that would keep a tool away from `.vibe/tasks/`. */
export interface MissingIgnore {
  tool: string;
  file: string;
  line: string;
  /** Its place in a config. Without one, the file is a list of patterns, and the line goes at its end. */
  key?: string;
}

const manifest = /^(package\.json|[Mm]akefile|\.github\/workflows\/[^/]+\.ya?ml)$/;
const records = ["task.json", "spec.md"].map((name) => `.vibe/tasks/001-task/${name}`);

function settingsAmong(paths: readonly string[]): string[] {
  return paths.filter(
    (path) =>
      path === ".gitignore" || manifest.test(path) || wholeTreeTools.some(({ config }) => config.test(path)),
  );
}

function ignoresRecords(patterns: string): boolean {
  const rules = ignore().add(patterns);
  return records.every((path) => rules.ignores(path));
}

/** Biome 1 has a list of what to skip. Biome 2 has one of what to read, which may leave the records out. */
function forBiome(missing: MissingIgnore, config: string, manifests: string): MissingIgnore[] {
  const [, key, list = ""] = /"files"\s*:\s*\{[^}]*?"(includes?)"\s*:\s*\[([^\]]*)\]/.exec(config) ?? [];
  const read = [...list.matchAll(/"([^"]+)"/g)].flatMap(([, glob = "!"]) =>
    glob.startsWith("!") ? [] : glob,
  );
  const options = { dot: true, basename: key === "include" };
  if (read.length > 0 && !records.some((path) => picomatch.isMatch(path, read, options))) return [];
  if (/biomejs\.dev\/schemas\/1\.|"@biomejs\/biome":\s*"\D?1\./.test(config + manifests))
    return [{ ...missing, key: "files.ignore", line: '".vibe/tasks"' }];
  return [key ? missing : { ...missing, line: `"**", ${missing.line}` }];
}

export function missingIgnoresIn({ paths, text }: Folder): MissingIgnore[] {
  // What git ignores never reaches a branch.
  if (ignoresRecords(text(".gitignore"))) return [];
  const settings = settingsAmong(paths);
  const manifests = settings
    .filter((path) => manifest.test(path))
    .map(text)
    .join("\n");
  const configsOf = ({ config }: WholeTreeTool): string[] => settings.filter((path) => config.test(path));
  const found = wholeTreeTools.filter((tool) => {
    const isUsed = configsOf(tool).length > 0 || tool.mention?.test(manifests);
    return isUsed && (tool.onlyWith?.test([manifests, ...configsOf(tool).map(text)].join("\n")) ?? true);
  });
  const has = (wanted: string): boolean => found.some(({ name }) => name === wanted);

  return found.flatMap((tool): MissingIgnore[] => {
    const { name, key, line } = tool;
    // Their successors share their rules, but do not read their ignore files.
    if ((name === "eslintrc" && has("ESLint")) || (name === "markdownlint" && has("markdownlint-cli2")))
      return [];
    if (!key)
      return ignoresRecords(text(tool.file))
        ? []
        : [{ tool: name.replace("eslintrc", "ESLint"), file: tool.file, line }];
    const [file = tool.file] = configsOf(tool);
    // These configs are in six languages, and some are programs. To name the folder counts as to skip it.
    const config = text(file).replace(/^\s*(#|\/\/).*$/gm, "");
    if (/\.vibe\b(?!\/(?!tasks)\w)/.test(config)) return [];
    const missing = { tool: name, file, key, line };
    return name === "Biome" ? forBiome(missing, config, manifests) : [missing];
  });
}

export async function missingIgnoresOnDisk(project: Repository): Promise<MissingIgnore[]> {
  return missingIgnoresIn(await folderOfWorkTree(project, settingsAmong));
}

/** What to do, to follow the word "add". `code` marks what is to be typed. */
export function whereToAdd(
  { line, key, file }: MissingIgnore,
  code = (text: string): string => text,
): string {
  return `${code(line)} to ${key ? `${key} in ` : ""}${code(file)}`;
}

/** Markdown that says which line to add where. Undefined if no tool of that commit would read a task's records. */
export async function ignoreNoticeFor(project: Repository, commit: string): Promise<string | undefined> {
  const missing = missingIgnoresIn(await folderOfCommit(project, commit, settingsAmong));
  if (missing.length === 0) return undefined;
  return [
    "This repository's tools may fail on the task's records in `.vibe/tasks/`. To have them skip that folder:\n",
    ...missing.map((each) => `- ${each.tool}: add ${whereToAdd(each, inlineCode)}`),
  ].join("\n");
}
