import { expect, test } from "vitest";
import { commitBody, commitSubject, isInert, mergeMessage } from "../../src/git/commit-message.ts";
import { conventionOf } from "../../src/git/style/commit-style.ts";
import { conventionalHeader, usualConvention } from "../../src/git/style/conventional.ts";

const scoped = { scopes: ["api", "cli"], scope: "required" };

test.each([
  ["fix(parser): accept tabs", {}, [], "fix(parser): accept tabs"],
  ["Feat(api)!: Drop version 1.", {}, [], "feat(api)!: drop version 1"],
  ["feature:add a flag", {}, [], "feat: add a flag"],
  ["Add a flag", {}, [], "feat: add a flag"],
  ["Add a missing check", {}, ["vibe", "type: bug"], "fix: add a missing check"],
  ["Greet the user...", {}, [], "chore: greet the user"],
  ["parser: Accept tabs", {}, [], "chore: parser: Accept tabs"],
  ["docs: README.md names the flag", {}, [], "docs: `README.md` names the flag"],
  ["Élan is lost", {}, ["bug"], "fix: élan is lost"],
  ["fix: .", {}, [], "fix: update"],
  ["fix: keep the order of all the keys", { maxHeader: 24 }, [], "fix: keep the order of…"],
  [`fix: ${"😀".repeat(9)}`, { maxHeader: 15 }, [], "fix: 😀😀😀😀…"],
  ["chore: Plan", { types: ["feat", "docs"] }, [], "docs: plan"],
  ["deps: bump zod", { types: ["deps"] }, [], "deps: bump zod"],
  ["fix(cli): a", scoped, [], "fix(cli): a"],
  ["fix(web): a", scoped, [], "fix(api): a"],
  ["fix(web): a", { ...scoped, scope: "optional" }, [], "fix: a"],
  ["fix(web): a", { scope: "forbidden" }, [], "fix: a"],
  ["fix: Read JSON", { subjectCase: "lower" }, [], "fix: read json"],
  ["fix: read JSON", { subjectCase: "upper-first" }, [], "fix: Read JSON"],
])("%j under %j with the labels %j is %j", (line, rules, labels, header) => {
  expect(conventionalHeader(line, { ...usualConvention, ...rules }, labels)).toBe(header);
});

const history = (conventional: number, others: number) => [
  ...Array(conventional).fill("fix(a): b"),
  ...Array(others).fill("net: Close the socket"),
];
const script = (rules: string) => ({ "commitlint.config.mjs": `export default { rules: { ${rules} } };` });

test.each([
  [{}, history(9, 1), {}],
  [{}, history(6, 4), undefined],
  [{}, history(2, 0), undefined],
  [
    { "package.json": '{"commitlint": {"extends": ["@commitlint/config-angular"]}}' },
    [],
    { maxHeader: 72, types: usualConvention.types.toSpliced(1, 1) },
  ],
  [{ "package.json": '{"scripts": {"commitlint": "x"}}', "pyproject.toml": "[tool.ruff]" }, [], undefined],
  [{ "pyproject.toml": "[tool.commitizen]" }, [], {}],
  [{ ".github/workflows/pr.yml": "- uses: amannn/action-semantic-pull-request@v5" }, [], {}],
  [{ ".gitlint": "# contrib=contrib-title-conventional-commits" }, [], undefined],
  [{ ".commitlintrc.json": '{"extends": ["gitmoji"]}' }, [], undefined],
  [
    { ".commitlintrc": '{"rules": {"header-max-length": [2, "always", 50], "scope-empty": [2, "never"]}}' },
    [],
    { maxHeader: 50, scope: "required" },
  ],
  [
    {
      ".commitlintrc.yml":
        "rules:\n  type-enum:\n    - 2\n    - always\n    - - feat # new\n      - deps\n  body-max-line-length: [2, always, 60]",
    },
    [],
    { types: ["feat", "deps"], maxBodyLine: 60 },
  ],
  [
    script("'scope-enum': [RuleConfigSeverity.Error, 'always', [\n'api', // 'old',\n'@a/b']]"),
    [],
    { scopes: ["api", "@a/b"] },
  ],
  [script("'type-enum': [2, 'always', [...usual, 'deps']], 'scope-empty': [0, 'never']"), [], {}],
  [script("'subject-case': [2, 'always', 'sentence-case']"), [], { subjectCase: "upper-first" }],
  [script("'subject-case': [2, 'never', ['sentence-case']]"), [], {}],
])("the convention of %j, case %#", (files, subjects, rules) => {
  expect(conventionOf(new Map(Object.entries(files)), subjects)).toEqual(
    rules && { ...usualConvention, ...rules },
  );
});

test.each([
  "Fixes #12, says @octocat [skip ci]",
  "skip-checks: true",
  "Co-authored-by: Someone <someone@example.com>",
  `Release-As: 9.0.0 ${"x".repeat(19)}@example \u001b[31m`,
])("%j steers nothing, as a header or in a body", (text) => {
  const body = commitBody([text], 20);
  expect(isInert(`${conventionalHeader(commitSubject(text), usualConvention)}\n\n${body}`)).toBe(true);
  expect(body).not.toMatch(/^\w+-[\w-]+:|.{21}/m);
});

test("a body is wrapped, and only a tidy merge is worded as git's", () => {
  expect(commitBody(["one two three", "", "four"], 7)).toBe("one two\nthree\n\nfour");
  expect(mergeMessage("main", "steps")).toBe("Merge main (vibe)");
  expect(mergeMessage("main", "tidy")).toBe("Merge branch 'main' (vibe)");
});
