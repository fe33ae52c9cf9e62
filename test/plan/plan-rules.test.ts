import fc from "fast-check";
import { stringify } from "smol-toml";
import { expect, test } from "vitest";
import { parsePlan } from "../../src/plan/file/read-plan.ts";
import { cut, header } from "./plan-text.ts";

function read(text: string) {
  return parsePlan(text, "/plans/p.toml", (path) => {
    if (path === "/plans/blank.md") return " \n";
    throw Object.assign(new Error(), { code: "ENOENT" });
  });
}

const withCut = (keys: Record<string, string | undefined>) => header + cut("a", keys);
const withTop = (lines: string) => `${header}${lines}\n${cut("a")}`;
const withExpect = (matchers: string) => withCut({ verify: `[{ run = "true", expect = { ${matchers} } }]` });
const withRun = (run: string) =>
  withCut({ workflow: '"release"', verify: `[{ run = "${run}", expect.exit_code = 0 }]` });

test.each([
  ["schema", 'Use "vibecrafted.dispatch.v1"', withTop("").replace(".v1", ".v2")],
  ["meta", "is missing", withTop("").replace('meta.repo = "."', "")],
  ["cuts", "Add at least one", `${header}cuts = []`],
  ["cuts", "Write [[cuts]]", withTop("").replace("[[cuts]]", "[cuts]")],
  ["polcy", 'Did you mean "policy"', withTop("[polcy]")],
  ['"two words"', "The keys here are", withTop('"two words" = 1')],
  ["policy", "must be a table, and is a date", withTop("policy = 2026-01-01")],
  ["meta.reports_dir", "agent's own folder", withTop('meta.reports_dir = "~/.codex/reports"')],
  ["meta.tracker", "inside a repository", withTop('meta.tracker = "{repo}/.vibecrafted/t.md"')],
  ["policy.concurrency", "allow_concurrency = true", withTop("policy.concurrency = 2")],
  [
    "policy.allow_concurrency",
    "Keep one",
    withTop("policy = { allow_concurrency = false, parallel_enabled = true }"),
  ],
  ["policy.repair_rounds", "whole number", withTop("policy.repair_rounds = 1.5")],
  ["policy.on_timeout", 'Did you mean "repair"', withTop('policy.on_timeout = "repiar"')],
  ["policy.verify_executor", 'Use "supervisor"', withTop('policy.verify_executor = "worker"')],
  ["policy.await.poll_s", "over 0", withTop("policy.await.poll_s = 0")],
  ["policy.await.timeout_min", "at most", withTop("policy.await.timeout_min = 1e9")],
  ["workflow_map.x", 'Did you mean "review"', withTop('workflow_map.x = "reviw"')],
  ["workflows.x", "Keep one", withTop('workflow_map.x = "review"\nworkflows.x = "audit"')],
  ["phases[1].title", "Rename", withTop('phases = [{ title = "A" }, { title = "A" }]')],
  ["cuts[0].phase", 'Did you mean "build"', `${withCut({ phase: '"biuld"' })}[[phases]]\ntitle = "build"`],
  ...["a b", "a/b", "-a", "a.", "a..b", "a.lock", ""].map((id) => [
    "cuts[0].id",
    "a branch",
    header + cut(id),
  ]),
  ["cuts[1].id", "apart from case", header + cut("a") + cut("A")],
  ["cuts[0].workflow", "is missing", withCut({ workflow: undefined })],
  ["cuts[0].workflow", "[workflow_map]", withCut({ workflow: '"constructor"' })],
  ["cuts[0].permissions", "later format", withCut({ permissions: '"all"' })],
  ["cuts[0].effort", "must be a name", withCut({ effort: '""' })],
  ["cuts[0].prompt", "or a brief", withCut({ prompt: undefined })],
  ["cuts[0].brief", "no such file", withCut({ prompt: undefined, brief: '"absent.md"' })],
  ["cuts[0].brief", "is empty", withCut({ prompt: undefined, brief: '"blank.md"' })],
  ["cuts[0].mutation", "READ cut", withCut({ mode: '"read"' })],
  ["cuts[0].mutation", 'mode = "read"', withCut({ mutation: '"forbid"' })],
  ["cuts[0].observe", 'mode = "read"', withCut({ observe: "true", verify: undefined })],
  ["cuts[0].integrator", "WRITE cuts", withCut({ mode: '"read"', mutation: '"allow"', integrator: "true" })],
  ["cuts[0].base", "not in depends_on", withCut({ base: '"cut:b"' }) + cut("b")],
  ["cuts[0].base", "integrator", withCut({ base: '"main"', integrator: "true" })],
  ["cuts[0].base", "full SHA", withCut({ base: '"HEAD~1"' })],
  ["cuts[0].depends_on", 'Write ["b"]', withCut({ depends_on: '"b"' })],
  ["cuts[0].depends_on", "a -> a", withCut({ depends_on: '["a"]' })],
  ["cuts[0].recovery.goto", "neither a cut nor a phase", withCut({ recovery: '{ goto = "nowhere" }' })],
  [
    "cuts[0].recovery.goto",
    "has no cuts",
    `${withCut({ recovery: '{ goto = "P" }' })}[[phases]]\ntitle = "P"`,
  ],
  ["cuts[0].verify", "[[cuts.verify]]", withCut({ verify: undefined })],
  ["cuts[0].verify[0].run", "git clean", withRun("cd {repo} && git clean -fd")],
  ["cuts[0].verify[0].run", "make release", withRun("make {workflow}")],
  ["cuts[0].verify[0].expect", "exit_code = 0", withCut({ verify: '[{ run = "true" }]' })],
  ["cuts[0].verify[0].expect", "no matcher", withExpect("")],
  ["cuts[0].verify[0].expect.exit_code", "a number", withExpect('exit_code = "0"')],
  ["cuts[0].verify[0].expect.contain", 'Did you mean "contains"', withExpect('contain = "x"')],
  ["cuts[0].verify[0].expect.contains", "is empty", withExpect('contains = ""')],
  ["cuts[0].verify[0].expect.not_contains", "never see", withExpect('not_contains = "\\r"')],
  ["cuts[0].verify[0].expect.equals", "white space", withExpect('equals = "ok\\n"')],
  ["cuts[0].verify[0].expect.matches", "never closed", withExpect('matches = "(a"')],
])("%s: %s", (path, message, text) => {
  const { plan, errors } = read(text);
  expect(errors).toEqual([{ path, message: expect.stringContaining(message), line: expect.any(Number) }]);
  expect(plan).toBeUndefined();
});

test.each([
  ["meta.reports_dir", withTop('meta.reports_dir = "~/.vibecrafted/artifacts/x"')],
  ["cuts[0].mutation", withCut({ mutation: '"allow"' })],
  ["cuts[0].recovery.on", withCut({ recovery: '{ on = "[?]", goto = "a" }' })],
  ["cuts[0].verify[0].run", withRun("echo {baton}")],
])("%s has no effect, and gets a warning", (path, text) => {
  expect(read(text)).toMatchObject({ plan: expect.anything(), errors: [], warnings: [{ path }] });
});

test("each cycle names its own cuts, and not those that only wait for it", () => {
  const graph = { waits: ["a"], a: ["b"], b: ["a"], c: ["a", "d"], d: ["c"] };
  const cuts = Object.entries(graph).map(([id, needs]) => cut(id, { depends_on: JSON.stringify(needs) }));
  expect(read(header + cuts.join("")).errors.map(({ message }) => message)).toEqual([
    expect.stringContaining(": a -> b -> a."),
    expect.stringContaining(": c -> d -> c."),
  ]);
});

test("any TOML at all is answered with errors that have a line", () => {
  const key = fc.constantFrom(
    ..."meta policy cuts verify expect run id depends_on recovery phases proof a.'\"".split(" "),
  );
  const { table } = fc.letrec((tie) => ({
    table: fc.dictionary(key, tie("value"), { maxKeys: 4 }),
    value: fc.oneof(
      { maxDepth: 5 },
      fc.string(),
      fc.integer(),
      fc.array(tie("value"), { maxLength: 3 }),
      tie("table"),
    ),
  }));
  fc.assert(
    fc.property(table, (document) => {
      const { errors } = read(stringify(document));
      expect(errors.length).toBeGreaterThan(0);
      expect(errors.filter(({ line }) => !line)).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
