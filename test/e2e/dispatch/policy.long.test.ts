import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";

const read = (mutation: string, more = {}) => ({ mode: "read", mutation, ...more });
const notes = (result) => Object.fromEntries(result.cuts.map(({ id, note }) => [id, note]));

test("a repair goes on in the same checkout, with the failure's evidence and no earlier report", async () => {
  const project = createProject();
  const work = "echo $call >> tries; [ $call != 2 ] || exit 1";
  const { code, result } = await project.dispatch(
    planText([cut("a", work, 'echo "saw $(wc -l < tries) tries"; test $(wc -l < tries) -ge 2')], {
      repair_rounds: 2,
    }),
  );

  expect(code).toBe(0);
  expect(project.fleet.prompt("a", 2)).toContain("saw 1 tries");
  expect(project.fleet.prompt("a", 3)).toMatch(/Repair round 2[\s\S]*report/);
  expect(result.baton.last.repair_attempts).toBe(2);
});

test("a blocked worker uses no repair round", async () => {
  const project = createProject();
  const { result } = await project.dispatch(
    planText([cut("a", "status=blocked claim='Need a key'")], { repair_rounds: 2 }),
  );

  expect(project.fleet.calls()).toEqual(["a"]);
  expect(notes(result).a).toContain("Need a key");
});

test.each([
  ["break", { a: "[!]", b: "[ ]", c: "[ ]" }, "fail-fast"],
  ["continue", { a: "[!]", b: "[ ]", c: "[x]" }, "verified"],
])("a critical failure under %s", async (on_critical_fail, states, acceptance) => {
  const cuts = [
    cut("a", "true", "false", { critical: true }),
    cut("b", "true", "true", { depends_on: ["a"] }),
    cut("c", "true"),
  ];
  const { result } = await createProject().dispatch(planText(cuts, { on_critical_fail }));

  expect(result.states).toEqual(states);
  expect(result.line_broken).toBe(on_critical_fail === "break");
  expect(JSON.parse(readFileSync(result.artifacts.receipts, "utf8")).cuts.c.acceptance).toBe(acceptance);
});

test.each([
  ["fail", "[!]", 1],
  ["continue", "[?]", 1],
  ["repair", "[x]", 2],
])("a time-out under %s", async (on_timeout, state, launches) => {
  const project = createProject();
  const policy = { on_timeout, repair_rounds: 1, await: { timeout_min: 0.03 } };
  const { code, result } = await project.dispatch(planText([cut("a", "[ $call = 2 ] || sleep 600")], policy));

  expect([result.states.a, project.fleet.calls().length, code]).toEqual([
    state,
    launches,
    state === "[x]" ? 0 : 1,
  ]);
});

test("require_commit and allow_idempotent_existing", async () => {
  const cuts = [
    cut("commits", "touch a; git add a; git commit -qm a"),
    cut("leaves", "touch b"),
    cut("idle", "true"),
  ];
  const strict = await createProject().dispatch(
    planText(cuts, { require_commit: true, allow_idempotent_existing: false }),
  );
  const lenient = await createProject().dispatch(planText(cuts, { require_commit: true }));

  expect(notes(strict.result)).toEqual({
    commits: "verified",
    leaves: expect.stringContaining("left uncommitted: b"),
    idle: expect.stringContaining("changed nothing"),
  });
  expect(lenient.result.states).toEqual({ commits: "[x]", leaves: "[!]", idle: "[x]" });
});

test("READ cuts keep nothing, and fail by their mutation policy", async () => {
  const project = createProject();
  const inReports = "mkdir -p .vibecrafted/reports; touch .vibecrafted/reports/a.md";
  const { result } = await project.dispatch(
    planText(
      [
        cut("clean", "true", "true", read("forbid")),
        cut("edits", "echo x >> README.md", "true", read("forbid")),
        cut("commits", "git commit -q --allow-empty -m x", "true", read("forbid")),
        cut("admits", "extra='code_mutation: yes'", "true", read("forbid")),
        cut("forbid-report", inReports, "true", read("forbid")),
        cut("report", inReports, "true", read("allow-report-only")),
        cut("report-edits", "touch x", "true", read("allow-report-only")),
        cut("allowed", "touch x", "test -f x", read("allow")),
        cut("watches", "true", "", read("forbid", { observational: true, verify: [] })),
      ],
      { concurrency: 3 },
    ),
  );

  const verified = result.cuts.filter(({ state }) => state === "[x]").map(({ id }) => id);
  expect(verified).toEqual(["clean", "report", "allowed", "watches"]);
  expect(notes(result)).toMatchObject({
    edits: "This READ cut changed README.md.",
    watches: "observed, not verified",
  });
  expect(project.git("rev-parse", result.branch)).toBe(project.git("rev-parse", "main"));
});

test("the prompt is the common text, the brief, the extra, the proof and the baton", async () => {
  const project = createProject({
    files: { "brief.md": "Brief of {id} for {agent}: {workflow} is {resolved_workflow}. ${id} {other}" },
  });
  const second = {
    ...cut("b", "", "true", {
      depends_on: ["a"],
      workflow: "go",
      brief: "brief.md",
      extra: "Extra {tracker}",
    }),
    prompt: undefined,
  };
  const more = {
    common: { text: "Common {repo}" },
    workflow_map: { go: "review" },
    proof: { ticket: "{id}", n: 7 },
  };
  const { result } = await project.dispatch(planText([cut("a", "true"), second], {}, more));

  const prompt = project.fleet.prompt("b");
  expect(prompt).toMatch(
    /^Common \/.+\/b\n\nBrief of b for script: go is review\. \$\{id\} \{other\}\n\nExtra /,
  );
  expect(prompt).toMatch(/## Workflow: review\n\nJudge a change.*Never make a check pass by weakening it/s);
  expect(prompt).toContain(result.artifacts.tracker);
  expect(prompt).toContain('ticket = "{id}"');
  expect(JSON.parse(/## Baton\n\n```json\n(.+)/.exec(prompt)?.[1] ?? "")).toMatchObject({
    last: { cut_id: "a", state: "[x]" },
    states: [{ cut_id: "a", commit: result.cuts[0].commit, report: result.cuts[0].report }],
    dou_index: { verified: 1, total: 2, ratio: 0.5 },
  });
});

test("recovery to an independent cut starts it from the failed cut's commit", async () => {
  const project = createProject();
  const { code, result } = await project.dispatch(
    planText([
      cut("test", "echo red > status; [ ! -f repaired ] || echo green > status", "grep -q green status", {
        recovery: { on: "[!]", goto: "repair" },
      }),
      cut("repair", "[ ! -f status ] || touch repaired"),
    ]),
  );

  expect(code).toBe(0);
  expect(project.fleet.calls()).toEqual(["test", "repair", "repair", "test"]);
  expect(project.fleet.prompt("repair", 2)).toContain('"last":{"cut_id":"test","phase":"","state":"[!]"');
  expect(project.git("show", `${result.branch}:status`)).toBe("green");
});

test("recovery to a dependency reruns what lies between, at most max_loops times", async () => {
  const project = createProject();
  const { result } = await project.dispatch(
    planText([
      cut("a", "echo $call >> a"),
      cut("aside", "touch aside", "true", { depends_on: ["a"] }),
      cut("b", "cp a b", "true", { depends_on: ["a"] }),
      cut("c", "true", "false", { depends_on: ["b"], recovery: { on: "[!]", goto: "a", max_loops: 2 } }),
    ]),
  );

  expect(project.fleet.calls().join(" ")).toBe("a aside b c a b c a b c");
  expect(project.git("show", `${result.branch}:b`)).toBe("1\n2\n3");
  expect(result.states.c).toBe("[!]");
});

test("conflicting dependencies fail a cut by name, and an integrator merges them itself", async () => {
  const project = createProject();
  const sides = [cut("a", "echo a > same"), cut("b", "echo b > same")];
  const failed = await project.dispatch(
    planText([...sides, cut("c", "true", "true", { depends_on: ["a", "b"] })]),
  );
  expect(notes(failed.result).c).toBe("Its dependencies conflict in same.");
  expect(failed.stderr).toContain("The settled cuts conflict in same");

  const merge =
    "git merge -q cut/a; git -c user.name=x -c user.email=x@example.com merge cut/b; echo both > same";
  const { code, result } = await project.dispatch(
    planText([
      ...sides,
      cut("c", merge, 'test "$PWD" = {repo} && grep -q both same', {
        depends_on: ["a", "b"],
        integrator: true,
      }),
    ]),
  );
  expect(code).toBe(0);
  expect(project.git("rev-parse", result.branch)).toBe(project.git("rev-parse", "main"));
  expect(project.git("show", "--format=%p", "--name-only", "main").split("\n")[0]?.split(" ")).toHaveLength(
    2,
  );
  expect(project.git("status", "--porcelain")).toBe("?? .vibe/.gitignore\n?? .vibe/tasks/\n?? plan.toml");
});

test("a test that a later cut makes pass, or keeps red, only warns", async () => {
  const { code, result } = await createProject().dispatch(
    planText([
      cut("red", "echo 'test -f done' > t.sh", "! bash t.sh"),
      cut("green", "touch done", "bash t.sh", { depends_on: ["red"] }),
    ]),
  );

  expect([code, result.final_check.status]).toEqual([0, "warned"]);
});

test("base starts a cut from a branch, or from one of its dependencies", async () => {
  const project = createProject();
  project.git("checkout", "-qb", "side");
  project.commit({ side: "" });
  project.git("checkout", "-q", "main");
  const { result } = await project.dispatch(
    planText([
      cut("a", "touch a", "test -f side", { base: "side" }),
      cut("b", "touch b"),
      cut("c", "touch c", "test -f a -a ! -f b", { depends_on: ["a", "b"], base: "cut:a" }),
    ]),
  );

  expect(result.states).toEqual({ a: "[x]", b: "[x]", c: "[x]" });
});

test("the result holds the work of a dependency that a cut's base passes over", async () => {
  const project = createProject();
  const last = cut("c", "touch c", "true", { depends_on: ["a", "b"], base: "cut:a" });
  const { code, result } = await project.dispatch(planText([cut("a", "touch a"), cut("b", "touch b"), last]));

  expect([code, project.git("diff", "--name-only", "main", result.branch)]).toEqual([0, "a\nb\nc"]);
});

test("an integrator that merges nothing fails, and its dependency's work is kept", async () => {
  const project = createProject();
  const idle = cut("b", "true", "true", { depends_on: ["a"], integrator: true });
  const { code, result } = await project.dispatch(planText([cut("a", "touch a"), idle]));

  expect([code, notes(result).b]).toEqual([1, "The integrator changed nothing, and cut/a is not merged."]);
  expect(project.git("diff", "--name-only", "main", result.branch)).toBe("a");
});
