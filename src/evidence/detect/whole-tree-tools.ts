/** A formatter or checker that reads Markdown or JSON anywhere in a repository, and so a task's records too. */
export interface WholeTreeTool {
  name: string;
  /** Its config files, at the root. */
  config: RegExp;
  /** Shows it in a manifest or a workflow, where it needs no config. */
  mention?: RegExp;
  /** Unless this is in its config or a manifest, it passes the records by. */
  onlyWith?: RegExp;
  /** Where its ignore list is. With `key`, that is in its config, and this file is for where it has none. */
  file: string;
  key?: string;
  line: string;
}

const folder = ".vibe/tasks/";
const glob = `${folder}**`;
const eslintForDocuments =
  /@eslint\/(markdown|json)|eslint-plugin-(markdown|mdx|jsonc?|toml)\b|@antfu\/eslint-config/;

export const wholeTreeTools: readonly WholeTreeTool[] = [
  {
    name: "Prettier",
    config: /^(\.prettier(rc.*|ignore)|prettier\.config\.\w+)$/,
    mention: /(?<![\w-])prettier\b(?!-)/,
    file: ".prettierignore",
    line: folder,
  },
  {
    name: "markdownlint",
    config: /^\.markdownlint(rc|ignore|\.\w+)$/,
    mention: /markdownlint-cli\b/,
    file: ".markdownlintignore",
    line: folder,
  },
  {
    name: "remark",
    config: /^\.remark(rc.*|ignore)$/,
    mention: /\bremark-cli\b/,
    file: ".remarkignore",
    line: folder,
  },
  { name: "textlint", config: /^\.textlint(rc.*|ignore)$/, file: ".textlintignore", line: glob },
  { name: "alex", config: /^\.alex(rc.*|ignore)$/, file: ".alexignore", line: folder },
  {
    name: "eslintrc",
    config: /^\.eslint(rc.*|ignore)$/,
    onlyWith: eslintForDocuments,
    file: ".eslintignore",
    line: folder,
  },
  {
    name: "ESLint",
    config: /^eslint\.config\.\w+$/,
    onlyWith: eslintForDocuments,
    file: "eslint.config.js",
    key: "the exported list",
    line: `{ ignores: ["${folder}"] }`,
  },
  {
    name: "Biome",
    config: /^\.?biome\.jsonc?$/,
    file: "biome.json",
    key: "files.includes",
    line: '"!.vibe/tasks"',
  },
  {
    name: "markdownlint-cli2",
    config: /^\.markdownlint-cli2\.\w+$/,
    mention: /markdownlint-cli2/,
    file: ".markdownlint-cli2.jsonc",
    key: "ignores",
    line: `"${glob}"`,
  },
  {
    name: "CSpell",
    config: /^\.?cspell(\.config)?\.(jsonc?|ya?ml|toml|[cm]?[jt]s)$/i,
    mention: /\bcspell\b/,
    file: "cspell.json",
    key: "ignorePaths",
    line: `"${glob}"`,
  },
  { name: "dprint", config: /^\.?dprint\.jsonc?$/, file: "dprint.json", key: "excludes", line: `"${glob}"` },
  {
    name: "Oxfmt",
    config: /^\.oxfmtrc\.jsonc?$/,
    file: ".oxfmtrc.json",
    key: "ignorePatterns",
    line: `"${glob}"`,
  },
  {
    name: "deno fmt",
    config: /^deno\.jsonc?$/,
    onlyWith: /\bdeno fmt\b|"fmt"/,
    file: "deno.json",
    key: "exclude",
    line: `"${folder}"`,
  },
  {
    name: "typos",
    config: /^[._]?typos\.toml$/,
    file: "_typos.toml",
    key: "files.extend-exclude",
    line: `"${folder}"`,
  },
  { name: "codespell", config: /^\.codespellrc$/, file: ".codespellrc", key: "skip", line: `*${folder}*` },
  {
    name: "editorconfig-checker",
    config: /^\.(ecrc|editorconfig-checker\.json)$/,
    file: ".editorconfig-checker.json",
    key: "Exclude",
    line: String.raw`"^\\.vibe/tasks/"`,
  },
  {
    name: "pre-commit",
    config: /^\.pre-commit-config\.ya?ml$/,
    file: ".pre-commit-config.yaml",
    key: "the top-level exclude",
    line: String.raw`^\.vibe/tasks/`,
  },
];
