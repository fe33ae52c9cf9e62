import { expect, test } from "vitest";
import { protection } from "../../src/scheduler/protected-paths.ts";

test.each([
  [[], ".github/workflows/ci.yml", true],
  [[], ".GitHub/CODEOWNERS", true],
  [[], ".github", true],
  [[], "docs/.github/notes.md", false],
  [["keys/"], "deep/keys/a.pem", true],
  [["keys/"], "keys", true],
  [["*.pem"], "deep/A.PEM", true],
  [["/keys"], "deep/keys/a", false],
  [["./keys"], "keys/a", true],
  [["./keys"], "deep/keys/a", false],
  [["*.{pem,key}"], "deep/a.key", true],
  [["@(keys|certs)"], "certs/a", true],
  [["app/(auth)/"], "app/(auth)/page.tsx", true],
  [["keys/*", "!keys/README.md"], "keys/README.md", false],
  [["keys/*", "!keys/README.md"], "keys/a.pem", true],
  [["keys/*", "!keys/README.md"], "src/main.ts", false],
  [["!.github/CODEOWNERS"], ".github/CODEOWNERS", true],
  [["keys"], "...", false],
])("%j protects %s: %s", (patterns, path, expected) => {
  expect(protection(patterns)(path)).toBe(expected);
});

test("a cut cannot lift what the config protects", () => {
  expect(protection(["keys/*"], ["!keys/a"])("keys/a")).toBe(true);
});
