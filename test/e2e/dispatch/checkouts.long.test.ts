import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { cut, planText } from "../../support/plans.ts";
import { until } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";

const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const receiptOf = (result, id = "a") => readJson(result.artifacts.receipts).cuts[id];

test("a cut gets its checkout, branch, target and variables, and no credentials", async () => {
  const project = createProject({ folder: "my projéct" });
  project.git("remote", "add", "origin", "https://x:hunter2hunter2@example.com/acme/widgets.git");
  const facts =
    '"$PWD" "$(git branch --show-current)" "$CARGO_TARGET_DIR" "$VIBE_BASE_SHA" "$VIBE_SLOT" "$(git remote get-url origin)" "$NPM_TOKEN"';
  writeFiles(project.root, {
    "plan.toml": planText([
      cut("a", `printf '%s\\n' ${facts} > $notes/facts`, "cd {repo} && cd \"{repo}\" && cd '{repo}'"),
    ]),
  });
  const home = join(project.scratch, "vibe home");
  const { code } = await project.startVibe(["dispatch", "plan.toml"], {
    env: { VIBECRAFTED_HOME: home, NPM_TOKEN: "dummy-token" },
  }).done;

  const [path, ...rest] = project.fleet.read("facts").split("\n");
  expect(code).toBe(0);
  expect(path?.replace(home, "")).toMatch(/^\/worktrees\/acme\/widgets\/\d{4}_\d{4}\/a$/);
  expect(rest).toEqual([
    "cut/a",
    `${path}/target`,
    project.git("rev-parse", "main"),
    "1",
    "https://example.com/acme/widgets.git",
    "",
    "",
  ]);
});

test("a run leaves its artifacts under their names", async () => {
  const project = createProject();
  const { result } = await project.dispatch(
    planText([cut("a", "echo spoken; touch $call; extra='finalized: true'", "test -f 2")], {
      repair_rounds: 1,
    }),
  );

  const run = dirname(result.artifacts.tracker);
  expect(run).toMatch(
    new RegExp(`/artifacts/local/project/\\d{4}_\\d{4}/plans/dispatch/${result.artifacts.run_id}$`),
  );
  expect(readdirSync(run, { recursive: true }).sort().join(" ")).toBe(
    "dispatch-result.json handoff.md journal.md prompts prompts/a_initial.md prompts/a_repair1.md tracker.md validated-dispatch.toml",
  );
  expect(readJson(result.artifacts.result)).toEqual(result);
  expect(readFileSync(result.artifacts.tracker, "utf8")).toMatch(/\| \[x\] \| a \|.*settled/);
  expect(readFileSync(result.artifacts.journal, "utf8")).toMatch(
    /a: active[\s\S]*not accepted[\s\S]*a: active[\s\S]*a: settled/,
  );

  const stem = result.cuts[0].report.replace(/\.md$/, "");
  expect(basename(stem)).toMatch(/^\d{4}-\d\d-\d\d_local_project_[\w-]+-report$/);
  expect(readFileSync(`${stem}.transcript.log`, "utf8")).toBe("spoken\n");
  expect(readJson(`${stem}.meta.json`)).toMatchObject({
    state: "finalized",
    exit_code: 0,
    triage: { self_attested: true },
  });

  const receipt = receiptOf(result);
  expect(receipt).toMatchObject({
    state: "settled",
    acceptance: "verified",
    branch: "cut/a",
    delivered_commit_sha: result.cuts[0].commit,
    pid: expect.any(Number),
  });
  expect(Object.keys(receipt)).toEqual(
    expect.arrayContaining(
      ["queued", "launching", "active", "reported", "verified", "settled"].map((state) => `${state}_at`),
    ),
  );
  expect(project.taskFile("cuts.json").cuts[0].report).toBe("reports/a.md");
  expect(project.taskFile("events.jsonl") + project.taskFile("verify.json")).not.toContain(project.scratch);
});

test("cuts can pass files through {reports_dir}", async () => {
  const cuts = [
    cut("a", "echo found > {reports_dir}/a.md", "test -s {reports_dir}/a.md"),
    cut("b", "cp {reports_dir}/a.md b", "grep found b", { depends_on: ["a"] }),
  ];

  expect((await createProject().dispatch(planText(cuts))).code).toBe(0);
});

test("a new run keeps an earlier run's commits under another name, and starts clean", async () => {
  const project = createProject({ config: '[workspace]\nsetup = ["touch installed"]' });
  const plan = planText([cut("a", "touch run-$call", "touch coverage; ls run-*")]);
  const first = await project.dispatch(plan);
  const second = await project.dispatch(plan);

  const { commit } = first.result.cuts[0];
  expect(second.code).toBe(0);
  expect(project.git("rev-parse", `cut-earlier/a-${commit.slice(0, 8)}`)).toBe(commit);
  expect(project.git("diff", "--name-only", "main", "cut/a")).toBe("run-2");
});

test.each([
  ["is dirty", (path) => writeFileSync(join(path, "precious"), ""), "uncommitted changes (precious)"],
  ["is on another branch", (path, { git }) => git("-C", path, "checkout", "-qb", "other"), "is on other"],
  [
    "has a person's commit",
    (path, { git }) => git("-C", path, "commit", "-qm", "x", "--allow-empty"),
    "never reached",
  ],
  [
    "is a link",
    (path, { root }) => {
      rmSync(path, { recursive: true });
      symlinkSync(root, path);
    },
    "symbolic link",
  ],
])("a checkout that %s is refused, and left as it is", async (_, spoil, note) => {
  const project = createProject();
  const plan = planText([cut("a", "touch a")], { repair_rounds: 2 });
  const path = receiptOf((await project.dispatch(plan)).result).worktree_path;
  spoil(path, project);
  const before = readdirSync(path);
  const { result } = await project.dispatch(plan);

  expect(result.cuts).toMatchObject([{ state: "[!]", note: expect.stringContaining(note) }]);
  expect(project.fleet.calls()).toEqual(["a"]);
  expect(readdirSync(path)).toEqual(before);
});

test("a checkout that another run is using is refused", async () => {
  const project = createProject();
  writeFiles(project.root, {
    "plan.toml": planText([cut("a", "until [ -f $notes/go ]; do sleep 0.05; done")]),
  });
  const first = project.startVibe(["dispatch", "plan.toml"]);
  await until("the worker", () => project.fleet.has("a.1.prompt"));
  const second = await project.vibe("dispatch", "plan.toml");
  writeFiles(project.fleet.notes, { go: "" });

  expect(second.stderr).toContain("is in use by run");
  expect((await first.done).code).toBe(0);
});

test.each([
  ["leaves its branch", "git checkout -qb elsewhere", "on elsewhere"],
  ["makes its target a link", "ln -s $notes target", "symbolic link"],
  ["destroys its repository", "rm -rf .git", "damaged"],
])("a worker that %s is refused, with no repair and no verifier", async (_, work, note) => {
  const project = createProject();
  const verify = `touch '${project.fleet.notes}/verified'`;
  const { result } = await project.dispatch(
    planText([cut("a", work, verify)], { repair_rounds: 2 }),
    "--no-final-check",
  );

  expect(result.cuts).toMatchObject([{ state: "[!]", note: expect.stringContaining(note) }]);
  expect([project.fleet.calls(), project.fleet.has("verified")]).toEqual([["a"], false]);
});

test("a shared Cargo target is refused before any launch", async () => {
  const project = createProject();
  writeFiles(project.root, { "plan.toml": planText([cut("a", "true")]) });
  const { code, stderr } = await project.startVibe(["dispatch", "plan.toml"], {
    env: { CARGO_TARGET_DIR: project.scratch },
  }).done;

  expect([code, project.fleet.calls()]).toEqual([1, []]);
  expect(stderr).toContain("CARGO_TARGET_DIR");
});

test("an integrator is kept out of a checkout with uncommitted work", async () => {
  const project = createProject();
  writeFiles(project.root, { "README.md": "Unsaved" });
  const { result } = await project.dispatch(planText([cut("a", "touch a", "true", { integrator: true })]));

  expect(result.cuts[0].note).toContain("has uncommitted changes");
  expect(existsSync(join(project.root, "a"))).toBe(false);
});

test("a failing setup fails the cut as a broken environment, and burns no repair round", async () => {
  const project = createProject({ config: '[workspace]\nsetup = ["exit 7"]' });
  const { result } = await project.dispatch(planText([cut("a", "true")], { repair_rounds: 2 }));

  expect(result.cuts[0].note).toContain("The environment is broken");
  expect(project.fleet.calls()).toEqual([]);
});
