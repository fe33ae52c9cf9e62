import { expect, test } from "vitest";
import { verifierAnnotations } from "../../src/github/pages/annotations.ts";
import { buttonsFor } from "../../src/github/pages/buttons.ts";

test.each([
  ["gate", ["approve", "cancel"]],
  ["budget", ["resume", "cancel"]],
  ["failed", ["resume"]],
  ["regressed", ["resume"]],
  ["cancelled", ["resume"]],
  ["ready", []],
])("a task in the state %s has the buttons %j", (name, wanted) => {
  expect(buttonsFor({ name }).map(({ identifier }) => identifier)).toEqual(wanted);
});

test("the proof's warnings and an advisory verifier's errors are warnings", () => {
  const warnings = ["a.test.ts", "deleted.test.ts"].map((file) => ({
    file,
    line: 4,
    message: "A test is gone.",
  }));
  const findings = [{ file: "a.test.ts", line: 9, level: "error", message: "red" }];
  const check = { verifiers: [{ command: "npm test", advisory: true, findings }], proof: { warnings } };

  expect(verifierAnnotations({ steps: [], check }, new Set(["a.test.ts"]))).toMatchObject({
    annotations: [9, 4].map((start_line) => ({ path: "a.test.ts", start_line, annotation_level: "warning" })),
    rest: [{ file: "deleted.test.ts" }],
  });
});
