import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { parse } from "smol-toml";
import { expect, inject, test } from "vitest";
import { cut, planText } from "../../support/plans.ts";
import { start } from "../../support/process.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";
import { requireTool } from "../../support/tools.ts";

test("--doctor reports every error at once, and only warns of what this machine lacks", async () => {
  const project = createProject();
  const cuts = [
    cut("a", "true", "git push --force", { agent: "cluade", depends_on: ["b"] }),
    cut("b", "true", "true", { agent: "codex", depends_on: ["a"], critcal: true }),
  ];
  const { code, result } = await project.dispatch(planText(cuts), "--doctor");

  expect([code, result.ok]).toEqual([1, false]);
  expect(result.errors.map(({ path }) => path).sort()).toEqual([
    "cuts[0].agent",
    "cuts[0].depends_on",
    "cuts[0].verify[0].run",
    "cuts[1].critcal",
  ]);
  expect(JSON.stringify(result.errors)).toMatch(/mean \\"claude[\s\S]*mean \\"critical/);
  expect(result.warnings).toMatchObject([
    { path: "cuts[1].agent", message: expect.stringContaining("not installed") },
  ]);

  const elsewhere = planText(
    [cut("a", "true", "true", { agent: "mine" })],
    {},
    { meta: { repo: "~/absent" } },
  );
  expect((await project.dispatch(elsewhere, "--doctor")).result).toMatchObject({
    ok: true,
    warnings: [{ path: "meta.repo" }, {}],
  });
  expect((await project.dispatch(elsewhere)).result.error).toContain("absent does not exist");
});

test.each([
  ["```toml\n", "Markdown fence"],
  ['schema =\u00a0"x"\n', "no-break"],
  ["schema = “x”\n", "curly quotes"],
])("--doctor names what an editor did to %j", async (text, cause) => {
  expect((await createProject().dispatch(text, "--doctor")).result.errors[0].message).toContain(cause);
});

test("the shipped JSON Schema takes a plan, and refuses an unknown key", () => {
  const validate = new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync(join(inject("product"), "dist/dispatch.schema.json"), "utf8")),
  );
  const asJson = (text) => JSON.parse(JSON.stringify(parse(text)));

  expect(validate(asJson(planText([cut("a", "true")], { concurrency: 2 })))).toBe(true);
  expect(validate(asJson(planText([cut("a", "true", "true", { critcal: true })])))).toBe(false);
});

test("--dry-run writes and shows each prompt, and launches nothing", async () => {
  const project = createProject();
  const { code, result } = await project.dispatch(
    planText([cut("a", "echo {id}"), cut("b", "echo {id}", "true", { agent: "codex" })]),
    "--dry-run",
  );

  expect(code).toBe(0);
  expect(readFileSync(result.prompts[1].path, "utf8")).toBe(result.prompts[1].prompt);
  expect((await project.vibe("dispatch", "plan.toml", "--dry-run")).stdout).toMatch(
    /@run echo a[\s\S]*@run echo b/,
  );
  expect([project.fleet.calls(), project.git("status", "--porcelain"), project.git("branch")]).toEqual([
    [],
    "?? plan.toml",
    "* main",
  ]);
});

test("--file runs one brief, verified or not", async () => {
  const project = createProject({ files: { "My brief.md": "\uFEFFDo it.\r\n@run touch made\r\n" } });
  const run = async (...args) =>
    JSON.parse((await project.vibe("dispatch", "--file", "My brief.md", "--json", ...args)).stdout);

  expect(await run("--agent", "script", "--verify", "test -f made", "--verify", "true")).toMatchObject({
    states: { "my-brief": "[x]" },
    final_check: { status: "passed", verifiers: [{}, {}] },
  });
  expect(await run()).toMatchObject({
    cuts: [{ note: "observed, not verified" }],
    final_check: { status: "unverified" },
  });
  expect((await run("--verify", "git clean -fd")).error).toContain("refused");
  expect((await project.vibe("dispatch", "plan.toml", "--verify", "true")).code).toBe(2);
});

test("[execution] is checked before any launch, and its protected paths after", async () => {
  const project = createProject({ files: { "brief.md": "Brief", "src/a": "" } });
  project.git("remote", "add", "origin", "git@example.com:acme/widgets.git");
  const execution = {
    schema: "vibecrafted.execution-envelope.v1",
    agent: "script",
    repo: "acme/widgets",
    root: project.root,
    branch: "main",
    expected_head: project.git("rev-parse", "HEAD"),
    upstream_ref: "origin/main",
    upstream_relation: { ahead: 0, behind: 0 },
    dirty_policy: "living-tree-scoped",
    baseline_status_digest: "",
    protected_paths: ["README.md"],
    owned_paths: ["src"],
    brief_path: "brief.md",
    brief_sha256: `sha256:${createHash("sha256").update("Brief").digest("hex")}`,
  };
  const cuts = [cut("a", "touch src/b"), cut("b", "echo x > README.md")];
  const { result } = await project.dispatch(planText(cuts, {}, { execution }));
  expect(result.cuts.map(({ note }) => note)).toEqual([
    "verified",
    "The work changes protected paths: README.md.",
  ]);

  writeFiles(project.root, { "src/a": "dirty", "brief.md": "Other" });
  const stale = {
    agent: "codex",
    repo: "acme/other",
    root: "..",
    branch: "next",
    expected_head: "0".repeat(40),
  };
  const { stderr } = await project.dispatch(planText(cuts, {}, { execution: { ...execution, ...stale } }));
  expect(stderr.match(/(?<=execution\.)\w+/g)).toEqual([
    ...Object.keys(stale),
    "brief_sha256",
    "owned_paths",
  ]);
  expect(project.fleet.calls()).toEqual(["a", "b"]);
});

test("a terminal gets a live table of states and times, and a pipe plain lines", async (context) => {
  const script = requireTool(context, "script", "the live view");
  const project = createProject();
  writeFiles(project.root, { "plan.toml": planText([cut("slow", "sleep 1.2"), cut("next", "true")]) });
  const command = `stty rows 24 cols 80; '${process.execPath}' '${inject("product")}/dist/vibe.mjs' dispatch plan.toml`;
  const { stdout } = await start([script, "-qec", command, "/dev/null"], {
    cwd: project.root,
    env: { ...project.env, TERM: "xterm", NO_COLOR: "1" },
  }).done;

  expect(stdout).toMatch(/slow {2}running +\ds.*\r\nnext {2}pending\r\n0 of 2 done[\s\S]*\[x\] slow/);
  const { stderr } = await project.vibe("dispatch", "plan.toml");
  expect(stderr).toContain("  slow: done\n");
  expect(stderr).not.toContain("\x1b");
});
