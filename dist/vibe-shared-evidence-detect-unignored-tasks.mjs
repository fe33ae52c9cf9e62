import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  folderOfCommit,
  folderOfWorkTree
} from "./vibe-shared-evidence-detect-folder.mjs";
import {
  require_ignore,
  require_picomatch
} from "./vibe-shared-vendor-ignore-index.mjs";
import {
  inlineCode
} from "./vibe-shared-text-markdown.mjs";
import {
  __toESM
} from "./vibe-shared-runtime.mjs";

// src/evidence/detect/unignored-tasks.ts
var import_ignore = __toESM(require_ignore(), 1);
var import_picomatch = __toESM(require_picomatch(), 1);

// src/evidence/detect/whole-tree-tools.ts
var folder = ".vibe/tasks/";
var glob = `${folder}**`;
var eslintForDocuments = /@eslint\/(markdown|json)|eslint-plugin-(markdown|mdx|jsonc?|toml)\b|@antfu\/eslint-config/;
var wholeTreeTools = [
  {
    name: "Prettier",
    config: /^(\.prettier(rc.*|ignore)|prettier\.config\.\w+)$/,
    mention: /(?<![\w-])prettier\b(?!-)/,
    file: ".prettierignore",
    line: folder
  },
  {
    name: "markdownlint",
    config: /^\.markdownlint(rc|ignore|\.\w+)$/,
    mention: /markdownlint-cli\b/,
    file: ".markdownlintignore",
    line: folder
  },
  {
    name: "remark",
    config: /^\.remark(rc.*|ignore)$/,
    mention: /\bremark-cli\b/,
    file: ".remarkignore",
    line: folder
  },
  { name: "textlint", config: /^\.textlint(rc.*|ignore)$/, file: ".textlintignore", line: glob },
  { name: "alex", config: /^\.alex(rc.*|ignore)$/, file: ".alexignore", line: folder },
  {
    name: "eslintrc",
    config: /^\.eslint(rc.*|ignore)$/,
    onlyWith: eslintForDocuments,
    file: ".eslintignore",
    line: folder
  },
  {
    name: "ESLint",
    config: /^eslint\.config\.\w+$/,
    onlyWith: eslintForDocuments,
    file: "eslint.config.js",
    key: "the exported list",
    line: `{ ignores: ["${folder}"] }`
  },
  {
    name: "Biome",
    config: /^\.?biome\.jsonc?$/,
    file: "biome.json",
    key: "files.includes",
    line: '"!.vibe/tasks"'
  },
  {
    name: "markdownlint-cli2",
    config: /^\.markdownlint-cli2\.\w+$/,
    mention: /markdownlint-cli2/,
    file: ".markdownlint-cli2.jsonc",
    key: "ignores",
    line: `"${glob}"`
  },
  {
    name: "CSpell",
    config: /^\.?cspell(\.config)?\.(jsonc?|ya?ml|toml|[cm]?[jt]s)$/i,
    mention: /\bcspell\b/,
    file: "cspell.json",
    key: "ignorePaths",
    line: `"${glob}"`
  },
  { name: "dprint", config: /^\.?dprint\.jsonc?$/, file: "dprint.json", key: "excludes", line: `"${glob}"` },
  {
    name: "Oxfmt",
    config: /^\.oxfmtrc\.jsonc?$/,
    file: ".oxfmtrc.json",
    key: "ignorePatterns",
    line: `"${glob}"`
  },
  {
    name: "deno fmt",
    config: /^deno\.jsonc?$/,
    onlyWith: /\bdeno fmt\b|"fmt"/,
    file: "deno.json",
    key: "exclude",
    line: `"${folder}"`
  },
  {
    name: "typos",
    config: /^[._]?typos\.toml$/,
    file: "_typos.toml",
    key: "files.extend-exclude",
    line: `"${folder}"`
  },
  { name: "codespell", config: /^\.codespellrc$/, file: ".codespellrc", key: "skip", line: `*${folder}*` },
  {
    name: "editorconfig-checker",
    config: /^\.(ecrc|editorconfig-checker\.json)$/,
    file: ".editorconfig-checker.json",
    key: "Exclude",
    line: String.raw`"^\\.vibe/tasks/"`
  },
  {
    name: "pre-commit",
    config: /^\.pre-commit-config\.ya?ml$/,
    file: ".pre-commit-config.yaml",
    key: "the top-level exclude",
    line: String.raw`^\.vibe/tasks/`
  }
];

// src/evidence/detect/unignored-tasks.ts
var manifest = /^(package\.json|[Mm]akefile|\.github\/workflows\/[^/]+\.ya?ml)$/;
var records = ["task.json", "spec.md"].map((name) => `.vibe/tasks/001-task/${name}`);
function settingsAmong(paths) {
  return paths.filter(
    (path) => path === ".gitignore" || manifest.test(path) || wholeTreeTools.some(({ config }) => config.test(path))
  );
}
function ignoresRecords(patterns) {
  const rules = (0, import_ignore.default)().add(patterns);
  return records.every((path) => rules.ignores(path));
}
function forBiome(missing, config, manifests) {
  const [, key, list = ""] = /"files"\s*:\s*\{[^}]*?"(includes?)"\s*:\s*\[([^\]]*)\]/.exec(config) ?? [];
  const read = [...list.matchAll(/"([^"]+)"/g)].flatMap(
    ([, glob2 = "!"]) => glob2.startsWith("!") ? [] : glob2
  );
  const options = { dot: true, basename: key === "include" };
  if (read.length > 0 && !records.some((path) => import_picomatch.default.isMatch(path, read, options))) return [];
  if (/biomejs\.dev\/schemas\/1\.|"@biomejs\/biome":\s*"\D?1\./.test(config + manifests))
    return [{ ...missing, key: "files.ignore", line: '".vibe/tasks"' }];
  return [key ? missing : { ...missing, line: `"**", ${missing.line}` }];
}
function missingIgnoresIn({ paths, text }) {
  if (ignoresRecords(text(".gitignore"))) return [];
  const settings = settingsAmong(paths);
  const manifests = settings.filter((path) => manifest.test(path)).map(text).join("\n");
  const configsOf = ({ config }) => settings.filter((path) => config.test(path));
  const found = wholeTreeTools.filter((tool) => {
    const isUsed = configsOf(tool).length > 0 || tool.mention?.test(manifests);
    return isUsed && (tool.onlyWith?.test([manifests, ...configsOf(tool).map(text)].join("\n")) ?? true);
  });
  const has = (wanted) => found.some(({ name }) => name === wanted);
  return found.flatMap((tool) => {
    const { name, key, line } = tool;
    if (name === "eslintrc" && has("ESLint") || name === "markdownlint" && has("markdownlint-cli2"))
      return [];
    if (!key)
      return ignoresRecords(text(tool.file)) ? [] : [{ tool: name.replace("eslintrc", "ESLint"), file: tool.file, line }];
    const [file = tool.file] = configsOf(tool);
    const config = text(file).replace(/^\s*(#|\/\/).*$/gm, "");
    if (/\.vibe\b(?!\/(?!tasks)\w)/.test(config)) return [];
    const missing = { tool: name, file, key, line };
    return name === "Biome" ? forBiome(missing, config, manifests) : [missing];
  });
}
async function missingIgnoresOnDisk(project) {
  return missingIgnoresIn(await folderOfWorkTree(project, settingsAmong));
}
function whereToAdd({ line, key, file }, code = (text) => text) {
  return `${code(line)} to ${key ? `${key} in ` : ""}${code(file)}`;
}
async function ignoreNoticeFor(project, commit) {
  const missing = missingIgnoresIn(await folderOfCommit(project, commit, settingsAmong));
  if (missing.length === 0) return void 0;
  return [
    "This repository's tools may fail on the task's records in `.vibe/tasks/`. To have them skip that folder:\n",
    ...missing.map((each) => `- ${each.tool}: add ${whereToAdd(each, inlineCode)}`)
  ].join("\n");
}

export {
  missingIgnoresOnDisk,
  whereToAdd,
  ignoreNoticeFor
};
