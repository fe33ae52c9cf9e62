import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { formatProblems } from "../../src/plan/file/problems.ts";
import { parsePlan, readPlan } from "../../src/plan/file/read-plan.ts";
import { planFileSchema } from "../../src/plan/file/schema.ts";
import { scratchDirectory, writeFiles } from "../support/scratch.ts";
import { cut, header } from "./plan-text.ts";

function save(text: string, others: Record<string, string> = {}) {
  const folder = scratchDirectory();
  writeFiles(folder, { "line.dispatch.toml": text, ...others });
  return join(folder, "line.dispatch.toml");
}

const fullPlan = `schema = "vibecrafted.dispatch.v1"
[meta]
name = "żółw"
repo = "~/my app"
baseline = { branch = "main", head = "abc" }
[policy]
concurrency = 2
parallel_enabled = true
on_timeout = "repair"
await.poll_s = 0.25
await.timeout_min = 0.5
[common]
text = """
[[cuts]] # not a table \\"""
"""""
[workflows]
build = "implement"
[[phases]]
title = "Make"
${cut("A", { workflow: '"build"', phase: '"Make"', prompt: undefined, brief: '"briefs/a b.md"', effort: '"high"' })}
${cut("b", { phase: '"Make"', depends_on: '["A", "A"]', base: '"cut:A"', verify: undefined })}
  [[cuts.verify]]
  run = '''
make
make test\\'''
  "expect".'contains' = "✓"
${cut("c", { mode: '"read"', mutation: '"forbid"', observe: "true", verify: undefined, recovery: '{ goto = "Make" }' })}`;

test("a minimal plan gets every default", () => {
  const path = save(header + cut("a"));
  expect(readPlan(path).plan).toEqual({
    path,
    text: header + cut("a"),
    name: "line",
    description: "",
    repo: ".",
    common: "",
    phases: [],
    policy: {
      repairRounds: 0,
      onCriticalFail: "break",
      onTimeout: "fail",
      concurrency: 1,
      requireCommit: false,
      allowIdempotentExisting: true,
      pollMs: 90_000,
      timeoutMs: 5_400_000,
    },
    cuts: [
      {
        id: "a",
        workflow: "implement",
        resolvedWorkflow: "implement",
        phase: "",
        body: "Do it.",
        extra: "",
        mode: "write",
        observational: false,
        critical: false,
        integrator: false,
        dependsOn: [],
        verify: [{ run: "true", expect: { exit_code: 0 } }],
      },
    ],
    lineOf: expect.any(Function),
  });
});

test.each([
  ["clean", (text: string) => text],
  ["with a BOM and CRLF", (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
])("aliases, briefs, phases and lines are resolved in files saved %s", (_, asSaved) => {
  const { plan } = readPlan(save(asSaved(fullPlan), { "briefs/a b.md": asSaved("Zrób\nto.\n") }));
  expect(plan).toMatchObject({
    name: "żółw",
    text: asSaved(fullPlan).replace("\uFEFF", ""),
    baseline: { branch: "main", head: "abc" },
    common: '[[cuts]] # not a table """\n""',
    policy: { concurrency: 2, onTimeout: "repair", pollMs: 250, timeoutMs: 30_000 },
    cuts: [
      {
        workflow: "build",
        resolvedWorkflow: "implement",
        body: "Zrób\nto.\n",
        briefPath: "briefs/a b.md",
        effort: "high",
      },
      { dependsOn: ["A"], base: "cut:A", verify: [{ run: "make\nmake test\\", expect: { contains: "✓" } }] },
      { observational: true, verify: [], recovery: { on: "[!]", goto: ["A", "b"], maxLoops: 1 } },
    ],
  });
  const lineAt = (path: string) => fullPlan.split("\n")[(plan.lineOf(path) ?? 0) - 1]?.trim();
  expect(lineAt("policy.await.timeout_min")).toBe("await.timeout_min = 0.5");
  expect(lineAt("cuts[1].verify[0].expect.contains")).toBe(`"expect".'contains' = "✓"`);
  expect(lineAt("cuts[1].verify[0].absent")).toBe("[[cuts.verify]]");
  expect(lineAt("cuts[2].id")).toBe('id = "c"');
});

test("[proof] is handed on as written, wherever its parts stand", () => {
  const first =
    "[proof]\nbig = 9007199254740993 # exact\n# why\nratio = 1.0\nat = 2026-01-02T03:04:05.123456+02:00";
  const second = "[[proof.steps]]\nmask = 0xff\nlist = [\n  inf, # ]\n]";
  const { plan } = parsePlan(`${header}${first}\n${cut("a")}${second}\n`, "p.toml");
  expect(plan?.proof).toBe(`${first}\n\n${second}`);
  expect(parsePlan(`${header}proof.a = 1\n${cut("a")}`, "p.toml").plan?.proof).toBe("proof.a = 1");
});

test("[execution] needs all of its 14 fields", () => {
  const execution = {
    schema: "vibecrafted.execution-envelope.v1",
    agent: "codex",
    repo: "a/b",
    root: "/a",
    branch: "main",
    expected_head: "abc",
    upstream_ref: "origin/main",
    dirty_policy: "living-tree-scoped",
    baseline_status_digest: "d",
    protected_paths: [],
    owned_paths: ["src"],
    brief_path: "b.md",
    brief_sha256: `sha256:${"a".repeat(64)}`,
  };
  const empty = `${header}${cut("a")}[execution]\n`;
  const fields = Object.entries(execution).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  const { plan } = parsePlan(`${empty}${fields.join("")}upstream_relation = { ahead = 1 }`, "p.toml");
  expect(plan?.execution).toEqual({ ...execution, upstream_relation: { ahead: 1 } });
  expect(parsePlan(empty, "p.toml").errors).toHaveLength(14);
});

test("errors of shape and of reference come together, in the file's order, with their lines", () => {
  const path = save(
    header + cut("first", { critical: '"yes"', agnet: '"x"' }) + cut("b", { depends_on: '["frist"]' }),
  );
  expect(formatProblems(path, readPlan(path).errors)).toBe(
    [
      `${path}:8: cuts[0].critical: must be true or false, and is "yes".`,
      `${path}:9: cuts[0].agnet: is not a known key. Did you mean "agent"?`,
      `${path}:15: cuts[1].depends_on[0]: "frist" is not the id of a cut. Did you mean "first"?`,
    ].join("\n"),
  );
});

test.each([
  ["no such file", () => join(scratchDirectory(), "absent.toml"), undefined],
  ["a folder", () => scratchDirectory(), undefined],
  ["not valid TOML", () => save(`${header}[[cuts]\n`), 3],
  ["over 4 MiB", () => save("#".repeat(4 * 2 ** 20 + 1)), undefined],
  ["the limit is 2000", () => save(header + "[[cuts]]\n".repeat(2001)), undefined],
])("one error says: %s", (reason, makePath, line) => {
  const { plan, errors } = readPlan(makePath());
  expect(plan).toBeUndefined();
  expect(errors.map((error) => [error.message, error.line])).toEqual([
    [expect.stringContaining(reason), line],
  ]);
});

test("a prompt of 3 MB is read whole", () => {
  const prompt = 'say "hi"\n'.repeat(340_000);
  const { plan } = parsePlan(header + cut("a", { prompt: `"""${prompt}"""` }), "p.toml");
  expect(plan?.cuts[0]?.body === prompt).toBe(true);
  expect(plan?.lineOf("cuts[0].verify")).toBe(340_007);
});

test("a chain of 2,000 cuts is accepted, and refused once it is closed into a ring", () => {
  const chain = (last: string) =>
    header +
    Array.from({ length: 2000 }, (_, n) =>
      cut(`c${n}`, { depends_on: n < 1999 ? `["c${n + 1}"]` : last }),
    ).join("");
  expect(parsePlan(chain("[]"), "p.toml").plan?.cuts).toHaveLength(2000);
  expect(parsePlan(chain('["c0"]'), "p.toml").errors).toMatchObject([
    { message: expect.stringContaining("c1999 -> c0") },
  ]);
});

test("the schema converts to a JSON Schema with descriptions", () => {
  expect(z.toJSONSchema(planFileSchema, { io: "input" })).toMatchObject({
    required: ["schema", "meta", "cuts"],
    additionalProperties: false,
    properties: {
      cuts: {
        items: { required: ["id", "workflow"], properties: { id: { description: expect.any(String) } } },
      },
    },
  });
});
