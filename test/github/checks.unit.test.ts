import { expect, test } from "vitest";
import { qaAnnotations, verifierAnnotations } from "../../src/github/pages/annotations.ts";
import { buttonsFor } from "../../src/github/pages/buttons.ts";
import { checksOn } from "../../src/github/pages/checks.ts";
import { check, green, step, view } from "./view.ts";

test.each([
  ["gate", ["approve", "cancel"]],
  ["budget", ["resume", "cancel"]],
  ["failed", ["resume"]],
  ["regressed", ["resume"]],
  ["cancelled", ["resume"]],
  ["ready", []],
])("a task in the state %s has the buttons %j", (name, wanted) => {
  expect(buttonsFor({ state: { name }, kind: "issue" }).map(({ identifier }) => identifier)).toEqual(wanted);
});

const files = ["src/index.ts", "web/src/index.ts", "web/src/only.ts", "a_test.go", "b/a_test.go"];
const code = {
  tree: "t",
  files: new Set(files),
  lineCounts: new Map(files.map((file) => [file, 9])),
  changedSince: new Map([
    ["same", new Set<string>()],
    ["other", new Set(["src/index.ts"])],
  ]),
};
const red = (finding: object, more = {}) => ({
  ...green,
  ok: false,
  findings: [{ line: 4, level: "error", message: "red", ...finding }],
  ...more,
});
const linesOf = (annotations) =>
  annotations.map((it) => `${it.annotation_level} ${it.path}:${it.start_line}-${it.end_line}`);

test.each([
  [{ file: "src/index.ts", folder: "." }, "src/index.ts"],
  [{ file: "src/index.ts", folder: "web" }, "web/src/index.ts"],
  [{ file: "src/index.ts", folder: "web", from_root: true }, "src/index.ts"],
  [{ file: "src/index.ts", folder: "api" }, undefined],
  [{ file: "src/index.ts" }, undefined],
  [{ file: "src/only.ts" }, "web/src/only.ts"],
  [{ file: "src/only.ts", from_root: true }, undefined],
  [{ file: "src/only.ts", line: 10 }, undefined],
  [{ file: "a_test.go", folder: "." }, undefined],
  [{ file: "a_test.go", folder: "b" }, "b/a_test.go"],
  [{ file: "dist/built.js", line: 7, callers: [{ file: "only.ts", line: 4 }] }, "web/src/only.ts"],
])("the finding %j is annotated in %s", (finding, path) => {
  const { annotations, rest } = verifierAnnotations(
    view({ check: check({ verifiers: [red(finding)] }) }),
    code,
  );

  expect([linesOf(annotations), rest.length]).toEqual(path ? [[`failure ${path}:4-4`], 0] : [[], 1]);
});

test.each([
  ["same", 1],
  ["other", 0],
  ["absent", 0],
  [undefined, 0],
])("a failed attempt on the commit %s has %i annotation(s)", (commit, count) => {
  const failed = step("a", { status: "failed", commit, verifiers: [red({ file: "web/src/only.ts" })] });
  const { annotations, rest } = verifierAnnotations(view({ steps: [failed] }), code);

  expect([annotations.length, rest.map(({ step }) => step)]).toEqual([count, count ? [] : ["a"]]);
});

test("a check or a review of other code is annotated only in the files that are the same", () => {
  const named = ["src/index.ts", "web/src/index.ts"];
  const verifiers = named.map((file) => red({ file, from_root: true }));
  const qa = { issues: named.map((file) => ({ file, line: 4, severity: "high", title: "Wrong" })) };
  const stale = view({ check: check({ tree: "old", commit: "other", verifiers }), qa, reviewedTree: "old" });

  for (const annotations of [verifierAnnotations(stale, code).annotations, qaAnnotations(stale, code)])
    expect(linesOf(annotations)).toEqual(["failure web/src/index.ts:4-4"]);
});

test("the proof's warnings and the errors of an advisory or excused verifier are warnings", () => {
  const warnings = ["a_test.go", "gone_test.go"].map((file) => ({
    file,
    line: 2,
    message: "A test is gone.",
  }));
  const verifiers = [
    red({ file: "only.ts" }, { advisory: true }),
    red({ file: "b/a_test.go" }, { excused: true }),
  ];
  const { annotations, rest } = verifierAnnotations(
    view({ check: check({ verifiers, proof: { warnings } }) }),
    code,
  );

  expect(linesOf(annotations)).toEqual([
    "warning web/src/only.ts:4-4",
    "warning b/a_test.go:4-4",
    "warning a_test.go:2-2",
  ]);
  expect(rest).toMatchObject([{ file: "gone_test.go" }]);
});

test("concerns are warnings, and untested hunks are notices on their lines", () => {
  const concerns = [
    { file: "a_test.go", line: 3 },
    { file: "src/index.ts" },
    { file: "gone.ts", line: 1 },
    {},
  ];
  const evidence = {
    concerns: concerns.map((place) => ({ kind: "lost", message: "It is skipped", ...place })),
    untested: [{ file: "src/index.ts", start: 2, end: 5 }],
  };
  const [, verify] = checksOn(view({ check: check(evidence) }), code);

  expect(linesOf(verify.annotations)).toEqual(["warning a_test.go:3-3", "notice src/index.ts:2-5"]);
  expect(verify.annotations[0].message).toBe("It is skipped");
});
