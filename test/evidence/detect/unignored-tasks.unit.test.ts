import { expect, test } from "vitest";
import { Folder } from "../../../src/evidence/detect/folder.ts";
import { missingIgnoresIn, whereToAdd } from "../../../src/evidence/detect/unignored-tasks.ts";

const uses = (...names: string[]) => ({
  "package.json": JSON.stringify({ devDependencies: Object.fromEntries(names.map((name) => [name, "1"])) }),
});
const biome = (files: object, more = {}) => ({ "biome.json": JSON.stringify({ ...more, files }) });
const prettier = ".vibe/tasks/ to .prettierignore";

test.for([
  [{}, ""],
  [uses("prettier"), prettier],
  [uses("eslint-config-prettier", "prettier-bytes"), ""],
  [{ ".github/workflows/ci.yml": "run: npx prettier --check ." }, prettier],
  [{ ".prettierrc.json": "", ".prettierignore": "# .vibe/tasks/\n*.md" }, prettier],
  [{ ".prettierignore": "/.vibe\n" }, ""],
  [{ ".prettierignore": ".*\n" }, ""],
  [{ ".prettierrc": "", ".gitignore": ".vibe/tasks/" }, ""],
  [{ "web/.prettierrc": "" }, ""],
  [{ ".markdownlint.json": "" }, ".vibe/tasks/ to .markdownlintignore"],
  [
    { ".markdownlint.json": "", ...uses("markdownlint-cli2") },
    '".vibe/tasks/**" to ignores in .markdownlint-cli2.jsonc',
  ],
  [{ ".textlintrc": "", ".textlintignore": ".vibe/tasks/**" }, ""],
  [{ "eslint.config.mjs": "export default [];" }, ""],
  [{ ".eslintrc.json": "", ...uses("eslint-plugin-jsonc") }, ".vibe/tasks/ to .eslintignore"],
  [
    {
      "eslint.config.mjs": 'import md from "@eslint/markdown";',
      ".eslintignore": "",
      ...uses("@eslint/markdown"),
    },
    '{ ignores: [".vibe/tasks/"] } to the exported list in eslint.config.mjs',
  ],
  [biome({}), '"**", "!.vibe/tasks" to files.includes in biome.json'],
  [biome({ includes: ["**", "!dist"] }), '"!.vibe/tasks" to files.includes in biome.json'],
  [biome({ includes: ["src/**", "*.json"] }), ""],
  [
    biome({}, { $schema: "https://biomejs.dev/schemas/1.9.4/schema.json" }),
    '".vibe/tasks" to files.ignore in biome.json',
  ],
  [
    { "cspell.config.yaml": "# .vibe\nignorePaths: [.vibe/config.toml]" },
    '".vibe/tasks/**" to ignorePaths in cspell.config.yaml',
  ],
  [{ ".cspell.json": '{"ignorePaths": [".vibe/**"]}' }, ""],
  [{ ".pre-commit-config.yaml": String.raw`exclude: ^\.vibe/tasks/` }, ""],
  [
    { ".pre-commit-config.yaml": "repos: []" },
    String.raw`^\.vibe/tasks/ to the top-level exclude in .pre-commit-config.yaml`,
  ],
])("%j needs %j", ([files, line]) => {
  const missing = missingIgnoresIn(new Folder(Object.keys(files), (name) => files[name] ?? ""));

  expect(missing.map((each) => whereToAdd(each)).join("\n")).toBe(line);
});
