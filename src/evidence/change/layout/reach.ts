import { posix } from "node:path";
import { isMakefile, isRunnerConfiguration, isViteConfiguration } from "./harness-files.ts";
import { parseManifest, runnerKeys } from "./manifest.ts";
import type { TreeSnapshot } from "./snapshot.ts";

/** What the commands lead to. It errs towards too much: a task is looked up in every workspace. */
export interface Reach {
  /** The names of package scripts and Make targets. */
  tasks: Set<string>;
  /** Files that are run, as opposed to read. They need not exist. */
  scripts: Set<string>;
  /** Files that a runner is told to load: its config, setup files and reporters. */
  setupFiles: Set<string>;
}

interface PlacedCommand {
  text: string;
  folder: string;
}

const interpreter = /^(?:(?:ba|z|da)?sh|node|tsx|ts-node|bun|python[\d.]*|ruby|perl|php|source|\.)$/;
const prefixWord =
  /^-|^\w+=|^\d+[smh]?$|^(?:env|npx|exec|time|timeout|cross-env|c8|nyc|uv|poetry|run|if|then|do|!)$/;
const taskRunner =
  /\b(?:npm|pnpm|yarn|bun|turbo|nx|lerna|run-[sp]|npm-run-all2?|concurrently|node --run|g?make|MAKE)\b/;
const installScripts = ["preinstall", "install", "postinstall", "prepare"];
const loadingFlag =
  /(?:^|\s)(?:-[rc]|--(?:require|import|loader|file|config|opts|bootstrap|preload|setupFiles\w*|(?:test-)?reporter|test-global-setup))[= ]+["']?([^\s"';&|]+)/g;
const loadingKey =
  /\b(?:setupFiles\w*|global(?:Setup|Teardown)|require|file|reporters?|test(?:Environment|Runner|Sequencer|ResultsProcessor)|environment|runner|preset|snapshotResolver|supportFile|bootstrap)["']?\s*[:=]\s*(\[[^\]]*\]|(?:\s*- .*)+|[^,\n]*(?:,\s*["'][^"'\n]*["']\))?)/g;
const implicitEndings = ["", ".js", ".ts", ".cjs", ".mjs", ".rb", "/index.js", "/index.ts"];

/** Whether `findReach` reads the file, whatever the commands are. */
export function guidesReach(path: string): boolean {
  if (path.includes("node_modules/")) return false;
  return isManifest(path) || isMakefile(path) || isRunnerConfiguration(path) || isViteConfiguration(path);
}

export function findReach(commands: readonly string[], tree: TreeSnapshot): Reach {
  const reach: Reach = { tasks: new Set(), scripts: new Set(), setupFiles: new Set() };
  const guides = [...tree.paths].filter(guidesReach);
  const tasks = tasksOf(guides, tree);
  const pending: PlacedCommand[] = commands.map((text) => ({ text, folder: "." }));

  const runTask = (name: string): void => {
    if (reach.tasks.has(name)) return;
    reach.tasks.add(name);
    pending.push(...(tasks.get(name) ?? []));
  };
  const load = (name: string, folder: string): void => {
    const relative = name.replace(/^<rootDir>\//, "");
    const path = [folder, posix.join(folder, "spec"), posix.dirname(folder)]
      .flatMap((from) => implicitEndings.map((ending) => posix.join(from, relative + ending)))
      .find((candidate) => tree.paths.has(candidate));
    if (!path || reach.setupFiles.has(path)) return;
    reach.setupFiles.add(path);
    if (/config|rc\b|opts/.test(posix.basename(path)))
      readSettings(tree.textOf(path) ?? "", posix.dirname(path));
  };
  const readSettings = (text: string, folder: string): void => {
    for (const [, name = ""] of text.matchAll(loadingFlag)) load(name, folder);
    for (const [, value = ""] of text.matchAll(loadingKey)) {
      for (const name of value.match(/[\w<>@./-]+/g) ?? []) load(name, folder);
    }
  };

  for (const path of guides.filter((guide) => !isMakefile(guide))) {
    const text = tree.textOf(path) ?? "";
    const manifest = isManifest(path) && parseManifest(text);
    readSettings(
      manifest ? JSON.stringify(runnerKeys.map((key) => manifest[key])) : text,
      posix.dirname(path),
    );
  }
  for (const command of pending) {
    let { folder } = command;
    for (const simple of command.text.replaceAll("{repo}", ".").split(/[;&|\n]|(?<!\$)\(/)) {
      const words = simple.replace(/["']/g, "").match(/[^\s()<>]+/g) ?? [];
      if (words[0]?.startsWith("#")) continue;
      if (words[0] === "cd") folder = posix.join(folder, words[1] ?? ".");
      if (taskRunner.test(simple)) for (const name of tasksNamed(words, [...tasks.keys()])) runTask(name);
      if (!/\b(?:cp|rm|grep|cat|wc|cmp|diff|(?:ba)?sh|g?cc|tsc|rollup|webpack)\s/.test(simple)) {
        for (const [, name = ""] of simple.matchAll(loadingFlag)) load(name, folder);
      }
      const script = scriptRunBy(simple);
      const path = script && posix.join(folder, script);
      if (!path || reach.scripts.has(path)) continue;
      reach.scripts.add(path);
      const text = tree.textOf(path) ?? "";
      if (path.endsWith(".sh") || /^#!.*sh\b/.test(text)) pending.push({ text, folder });
    }
  }
  return reach;
}

function isManifest(path: string): boolean {
  return posix.basename(path) === "package.json";
}

function scriptRunBy(simple: string): string | undefined {
  const bare = /\bsh\b|\bbash\b/.test(simple) ? simple : simple.replace(loadingFlag, " ");
  const words = bare.replace(/["']/g, "").match(/[^\s()<>]+/g) ?? [];
  const [program = "", operand] = words.filter((word) => !prefixWord.test(word));
  if (interpreter.test(posix.basename(program))) return operand;
  return program.includes("/") ? program : undefined;
}

function tasksNamed(words: readonly string[], known: readonly string[]): string[] {
  const names = words.flatMap((word) => {
    const name = word.replace(/^(?:npm|pnpm|yarn):/, "");
    if (name.endsWith("*")) return known.filter((task) => task.startsWith(name.replace(/\*+$/, "")));
    if (name === "t") return ["test"];
    return ["ci", "install", "i"].includes(name) && !words.includes("make")
      ? [name, ...installScripts]
      : [name];
  });
  return names.flatMap((name) => [name, `pre${name}`, `post${name}`]);
}

function tasksOf(guides: readonly string[], tree: TreeSnapshot): Map<string, PlacedCommand[]> {
  const tasks = new Map<string, PlacedCommand[]>();
  for (const path of guides) {
    const add = (name: string, text: string): void => {
      tasks.set(name, [...(tasks.get(name) ?? []), { text, folder: posix.dirname(path) }]);
    };
    const text = tree.textOf(path) ?? "";
    if (isManifest(path))
      for (const [name, script] of Object.entries(parseManifest(text).scripts)) add(name, script);
    if (!isMakefile(path)) continue;
    const rules = text.replaceAll("\r", "").matchAll(/^([\w-]+)[ \t]*::?(?!=)(.*)((?:\n\t.*)*)/gm);
    for (const [, target = "", needs, recipe = ""] of rules) {
      add(target, `make ${needs}${recipe.replace(/^\t[@+-]*/gm, "")}`);
    }
  }
  return tasks;
}
