import { expect, test } from "vitest";
import { pushFailureOf } from "../../src/github/api/push-failure.ts";
import { isNamed } from "../../src/github/intake/ci.ts";

test.each([
  ["[remote rejected] (Internal Server Error)", "passing"],
  ["remote: fatal error in commit_refs\n[remote rejected] (failure)", "passing"],
  ["[remote rejected] (Unable to determine if workflow can be created or updated due to timeout)", "passing"],
  ["error: RPC failed; HTTP 502", "passing"],
  ["[remote rejected] (refusing to allow a GitHub App to create or update workflow `a.yml`)", "workflows"],
  ["remote: error: GH001: Large files detected.\n[remote rejected] (pre-receive hook declined)", "rule"],
  ["remote: error: GH006: Protected branch update failed", "rule"],
  ["remote: error: GH013: Repository rule violations found", "rule"],
  [
    "[remote rejected] (cannot lock ref 'refs/heads/vibe/a': 'refs/heads/vibe' exists; cannot create 'x')",
    "rule",
  ],
  ["[remote rejected] (directory file conflict)", "rule"],
  ["remote: Permission to acme/widgets.git denied to bot.\nThe requested URL returned error: 403", "token"],
  ["remote: Repository not found.", "token"],
])("a push that fails with %j is a matter of: %s", (output, failure) => {
  expect(pushFailureOf(output)).toBe(failure);
});

test.each([
  ["test", true],
  ["test (20)", true],
  ["test (ubuntu-latest, 20)", true],
  ["test / unit", true],
  ["tests", false],
  ["test-docs (20)", false],
])('ci_checks = ["test"] covers %j: %s', (check, wanted) => {
  expect(isNamed(check, ["test"])).toBe(wanted);
});
