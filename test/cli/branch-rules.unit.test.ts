import { expect, test } from "vitest";
import { branchRuleSchema, judgeRules } from "../../src/cli/setup/checks/branch-rules.ts";
import { defaultConfig } from "../../src/config/config.ts";

const rule = (type: string, parameters?: object) => branchRuleSchema.parse({ type, parameters });
const pattern = (type: string, operator: string, pattern: string, negate = false) =>
  rule(`${type}_pattern`, { operator, pattern, negate });
const checks = (...names: string[]) =>
  rule("required_status_checks", { required_status_checks: names.map((context) => ({ context })) });
const conventional = pattern("commit_message", "regex", String.raw`\A(feat|fix|chore): .+\z`);
const signed = rule("required_signatures");

test.for([
  ["both", signed, {}, /^failed .*sign_commits = true[^\n]*$/],
  ["base", signed, {}, /^failed .*sign_commits/],
  ["both", signed, { sign_commits: true }, /^ok/],
  ["task", pattern("branch_name", "regex", "^(feat|bot)/"), {}, /^failed .*branch_prefix/],
  ["task", pattern("branch_name", "regex", "(?i)^BOT/"), { branch_prefix: "bot/" }, /^ok/],
  ["task", pattern("branch_name", "contains", "vibe", true), {}, /^failed .*must not contain vibe/],
  ["task", pattern("branch_name", "regex", "^[[:alpha:]]"), {}, /^warning .*could not be tried/],
  ["task", pattern("branch_name", "regex", "(?P<a>b)"), {}, /^warning .*could not be tried/],
  ["base", pattern("branch_name", "starts_with", "main"), {}, /^ok/],
  ["task", conventional, {}, /^failed .*commits = "tidy"/],
  ["base", conventional, {}, /^warning .*commits = "tidy"/],
  ["task", conventional, { commits: "tidy" }, /^ok/],
  ["task", pattern("commit_message", "regex", String.raw`ABC-\d+`), { commits: "tidy" }, /^warning/],
  ["task", pattern("commit_author_email", "ends_with", "@acme.test"), {}, /^failed .*bot@github.test/],
  ["task", pattern("committer_email", "ends_with", "@github.com"), { sign_commits: true }, /^ok/],
  ["task", rule("pull_request"), {}, /^failed .*pull_request refuses/],
  ["base", rule("pull_request"), {}, /^ok/],
  ["task", rule("required_linear_history"), {}, /^warning .*merge commits/],
  ["both", rule("non_fast_forward"), {}, /^ok/],
  ["both", rule("a_later_rule", { pattern: 1 }), {}, /^ok/],
  ["base", checks("vibe"), {}, /^failed .*check_pull_requests[^\n]*$/],
  ["base", checks("vibe", "test"), { required_check: true }, /^warning On main, test must pass/],
  ["task", rule("file_path_restriction", { restricted_file_paths: [".vibe/**/*"] }), {}, /^failed/],
  ["task", rule("file_path_restriction", { restricted_file_paths: ["secrets/**"] }), {}, /^ok/],
  ["task", rule("file_extension_restriction", { restricted_file_extensions: ["*.jsonl"] }), {}, /^failed/],
  ["task", rule("max_file_path_length", { max_file_path_length: 50 }), {}, /^warning/],
] as const)("on the %s branch, %j with %j", ([where, given, settings, expected]) => {
  const findings = judgeRules({
    settings: { ...defaultConfig.github, ...settings },
    base: "main",
    onTask: where === "base" ? [] : [given],
    onBase: where === "task" ? [] : [given],
    email: "bot@github.test",
    usesJobToken: true,
  });

  expect(findings.map(({ status, detail, fix }) => `${status} ${detail} ${fix}`).join("\n")).toMatch(
    expected,
  );
});
