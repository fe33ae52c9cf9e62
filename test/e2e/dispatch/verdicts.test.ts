import { expect, test } from "vitest";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";

test("cuts build on their dependencies, and the result is one verified branch", async () => {
  const project = createProject();
  const main = project.git("rev-parse", "main");
  const { code, result } = await project.dispatch(
    planText(
      [
        cut("a", "echo a > a.txt", "test -f a.txt"),
        cut("b", "echo b > b.txt; git add b.txt; git commit -qm 'Add b'", "test ! -e a.txt -o -f c.txt"),
        cut("c", "cat a.txt b.txt > c.txt", "grep -q b c.txt", { depends_on: ["a", "b"] }),
      ],
      { concurrency: 2 },
    ),
  );

  expect(code).toBe(0);
  expect(result.states).toEqual({ a: "[x]", b: "[x]", c: "[x]" });
  expect(result.final_check).toMatchObject({
    status: "passed",
    commit: project.git("rev-parse", result.branch),
  });
  expect(project.git("show", `${result.branch}:c.txt`)).toBe("a\nb");
  expect(project.git("log", "-1", "--format=%s", "cut/b")).toBe("Add b");
  expect(project.git("rev-parse", "main")).toBe(main);
  expect(project.git("status", "--porcelain", "--untracked-files=no")).toBe("");
});

test("each of the five matchers can pass and can fail", async () => {
  const expectations = {
    contains: ["3 passed", "4 passed"],
    equals: ["3 passed", "3"],
    matches: ["\\d+ passed", "\\d+ failed"],
    not_contains: ["failed", "passed"],
    exit_code: [0, 1],
  };
  const cuts = Object.entries(expectations).flatMap(([matcher, values]) =>
    values.map((value, index) =>
      cut(`${matcher}-${index}`, "true", "", {
        verify: [{ run: "echo 3 passed", expect: { [matcher]: value } }],
      }),
    ),
  );
  const { result } = await createProject().dispatch(planText(cuts, { concurrency: 3 }), "--no-final-check");

  expect(result.cuts.map(({ state }) => state).join(" ")).toBe("[x] [!] ".repeat(5).trim());
});

test.each([
  ["claims success beside a red verifier", "true", "false", "needs_attention", "A verifier failed. false: "],
  ["writes no report", "exit 0", "true", "failed", "report"],
  ["claims success and exits 3", "report; exit 3", "true", "needs_attention", "exited with code 3"],
  ["claims failure beside green verifiers", "status=failed", "true", "needs_attention", "reports failure"],
  ["reports on another run", "VIBECRAFTED_RUN_ID=other", "true", "needs_attention", "run_id"],
])("a worker that %s fails the run", async (_, work, verify, settlement, note) => {
  const { code, result } = await createProject().dispatch(planText([cut("a", work, verify)]));

  expect(code).toBe(1);
  expect(result.cuts).toMatchObject([{ state: "[!]", settlement, note: expect.stringContaining(note) }]);
});

test.each([
  ["an ignored file", "echo x > secret.local", "test -f secret.local"],
  ["a file that only the checkout ignores", "echo x >> .git/info/exclude; touch x", "test -f x"],
  ["a file under .vibe", "touch .vibe/x; git add -A; git commit -qm x", "test -f .vibe/x"],
  [
    "a change that git was told to overlook",
    "git update-index --assume-unchanged README.md; echo x > README.md",
    "grep -q x README.md",
  ],
])("work that passes only because of %s fails the final check", async (_, work, verify) => {
  const project = createProject({ files: { ".gitignore": "*.local\n" } });
  const { code, result } = await project.dispatch(planText([cut("a", work, verify)]));

  expect(result.states).toEqual({ a: "[x]" });
  expect(result.final_check.status).toBe("failed");
  expect(code).toBe(1);
});

test("two cuts that pass alone and break each other fail the final check", async () => {
  const project = createProject({ files: { "lib.sh": "greet() { echo hello; }\n" } });
  const { code, result } = await project.dispatch(
    planText([
      cut("rename", "sed -i s/greet/welcome/ lib.sh", ". ./lib.sh && welcome"),
      cut("use", "echo '. ./lib.sh && greet' > main.sh", "bash main.sh"),
    ]),
  );

  expect(code).toBe(1);
  expect(result.states).toEqual({ rename: "[x]", use: "[x]" });
  expect(result.final_check.verifiers).toMatchObject([{ ok: true }, { ok: false, asked_by: ["use"] }]);
  expect(project.taskFile("verify.md")).toContain("greet: command not found");
});

test("what setup and verifiers leave behind is never committed, even by the worker", async () => {
  const project = createProject({
    config: '[workspace]\nsetup = ["mkdir deps && touch deps/lib && echo local >> README.md"]',
  });
  const work = "touch deps/cache; echo $call > work.txt; git add -A; git commit -qm All";
  const { code, result } = await project.dispatch(
    planText([cut("a", work, "touch coverage.txt; test -f deps/lib && grep -q 2 work.txt")], {
      repair_rounds: 1,
    }),
  );

  expect(code).toBe(0);
  expect(project.git("log", "--format=", "--name-only", `main..${result.branch}`)).toBe("work.txt");
});

test("a worker cannot move the project's branches through its checkout", async () => {
  const project = createProject();
  const main = project.git("rev-parse", "main");
  const { code } = await project.dispatch(
    planText([cut("a", "touch x; git add x; git commit -qm x; git branch -f main HEAD")]),
  );

  expect(code).toBe(0);
  expect(project.git("rev-parse", "main")).toBe(main);
});

test.each([
  [
    "a bad plan",
    {},
    planText([cut("a", "true", "true", { depends_on: ["b"] })]),
    /plan\.toml:\d+: cuts\[0\]\.depends_on/,
  ],
  [
    "a bad config",
    { config: "[pipeline]\nmax_qa_rounds = 'many'" },
    planText([cut("a", "true")]),
    /config\.toml: pipeline\.max_qa_rounds must be/,
  ],
  [
    "a missing agent",
    {},
    planText([cut("a", "true", "true", { agent: "codex" })]),
    /npm install --global @openai\/codex/,
  ],
])("%s gets a message that names the fix, and stores nothing", async (_, settings, plan, message) => {
  const project = createProject(settings);
  const { code, stderr } = await project.dispatch(plan);

  expect(code).toBe(1);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(project.git("status", "--porcelain")).toBe("?? plan.toml");
});
