import { appendFileSync, lstatSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Repository } from "../../src/git/repository.ts";
import { createHosted } from "../support/hosted.ts";
import { createProject } from "../support/project.ts";
import { writeFiles } from "../support/scratch.ts";
import { exampleWorkflow } from "../workflows/shown-workflows.ts";

const workflows = ".github/workflows";
const signatures = { type: "required_signatures" };
const linesOf = (checks, ...statuses: string[]) =>
  checks
    .filter(({ status }) => statuses.includes(status))
    .map(({ check, detail, fix = "" }) => `${check}: ${detail} ${fix}`);

test("the workflow rehearses with no model, names each fault, and leaves no ref behind", async () => {
  const hosted = await createHosted({
    config: '[pipeline]\nvalidation_commands = ["test -f README.md"]',
    files: { [`${workflows}/vibe.yml`]: exampleWorkflow("vibe.yml") },
  });
  const { github, repo, fleet } = hosted;
  const refs = () => repo.git("for-each-ref");
  const rehearse = async (job = {}) => {
    const before = refs();
    const { outputs, ...ended } = await hosted.action({ inputs: { issue: "doctor" }, ...job });
    expect(outputs["result-path"], ended.log).toBeTruthy();
    expect([refs(), fleet.calls(), repo.checkRuns(repo.git("rev-parse", "trunk"))]).toEqual([before, [], []]);
    return { ...ended, ...JSON.parse(readFileSync(outputs["result-path"], "utf8")) };
  };

  repo.settings.rulesets = [
    { include: "**", rules: [{ type: "creation" }], bypass: ["github-actions[bot]"] },
  ];
  const good = await rehearse();
  expect(good.code, good.log).toBe(0);
  expect(linesOf(good.checks, "ok").join("\n")).toMatch(
    /state: .*git.*\nstate: .*API.*\ncheck: .*\nrules: .*\nrun: test -f/s,
  );
  expect(good.summary).toContain("| ok | state |");
  expect(hosted.writes()).toEqual([`POST /repos/${repo.fullName}/check-runs`]);
  expect(good.log).not.toContain("is called vibe");

  repo.settings.rulesets = [
    { include: "trunk", rules: [signatures] },
    {
      include: "**",
      rules: [{ type: "branch_name_pattern", parameters: { operator: "starts_with", pattern: "bot/" } }],
    },
  ];
  github.intercept(({ path }) => (path.includes("/git/ref/") ? { status: 404 } : undefined));
  const token = repo.workflowToken({ permissions: { contents: "write" } });
  const bad = await rehearse({ token, env: { GITHUB_JOB: "vibe" } });
  expect(bad).toMatchObject({
    code: 1,
    ok: false,
    log: expect.stringMatching(/::warning::.*is called vibe/),
  });
  expect(linesOf(bad.checks, "failed")).toEqual([
    expect.stringMatching(/^state: .*API/),
    expect.stringMatching(/^check: .*checks: write/s),
    expect.stringMatching(/^rules: .*branch_prefix/),
    expect.stringMatching(/^rules: .*sign_commits = true/),
  ]);
});

test("a run warns where its job's name, and not its id, is vibe", async () => {
  const files = { [`${workflows}/a.yml`]: "jobs: { dispatch: { name: vibe } }" };
  const { repo, action } = await createHosted({ files });
  const env = { GITHUB_WORKFLOW_REF: `${repo.fullName}/${workflows}/a.yml@refs/heads/trunk` };

  const { code, log } = await action({ event: { name: "schedule", payload: {} }, env });

  expect({ code, log }).toEqual({ code: 0, log: expect.stringMatching(/::warning::.*is called vibe/) });
});

test("the terminal rehearses what a personal token can, and only when asked", async () => {
  const { github, repo, stateRefs } = await createHosted();
  const { git, startVibe } = createProject();
  git("remote", "add", "origin", repo.cloneUrl);
  const doctor = async (GH_TOKEN: string, ...args: string[]) => {
    const env = { GITHUB_API_URL: github.apiUrl, GH_TOKEN };
    const { stdout, stderr } = await startVibe(["doctor", "--json", ...args], { env }).done;
    expect(stdout, stderr).toContain("checks");
    const isOurs = ({ check }) => ["state", "check", "rules", "github"].includes(check);
    return JSON.parse(stdout).checks.filter(isOurs);
  };
  const summary = (checks) => checks.map(({ check, status }) => `${check} ${status}`);
  const refs = git("for-each-ref");

  await doctor(repo.personalToken());
  expect(github.requests.filter(({ kind }) => kind === "git")).toEqual([]);
  expect(summary(await doctor("", "--github"))).toEqual(["github failed"]);

  repo.settings.rulesets = null;
  expect(summary(await doctor(repo.personalToken(), "--github"))).toEqual([
    ...["state ok", "state ok", "check skipped", "rules skipped"],
  ]);
  expect([stateRefs(), git("for-each-ref")]).toEqual([[], refs]);

  // What the user may bypass, the job may not.
  repo.settings.rulesets = [{ include: "vibe/*", rules: [signatures], bypass: ["vibe-dispatch[bot]"] }];
  const readOnly = repo.installationToken({ permissions: { contents: "read", issues: "read" } });
  expect(summary(await doctor(readOnly, "--github"))).toEqual(["state failed", "rules failed"]);
});

test("init prepares a team's repository, and doctor sees what an older set-up lacks", async () => {
  const { root, vibe, git, commit, env } = createProject({
    files: { ".prettierignore": "dist\r\nbuild", "biome.json": "{}", ".remarkrc": "{}", ".gitignore": "" },
  });
  symlinkSync(".gitignore", join(root, ".remarkignore"));
  const read = (path: string) => readFileSync(join(root, path), "utf8");
  const init = async (...args: string[]) => JSON.parse((await vibe("init", "--json", ...args)).stdout);
  const faults = async () =>
    linesOf(JSON.parse((await vibe("doctor", "--json")).stdout).checks, "failed", "warning").filter((line) =>
      /^(workflow|ignore)/.test(line),
    );
  const before = git("rev-parse", "HEAD");

  const { todo } = await init("--force");
  expect.soft(read(".vibe/config.toml")).toMatch(/\[github].*^records = "documents".*^commits = "tidy"/ms);
  expect.soft(read(".prettierignore")).toBe("dist\r\nbuild\r\n.vibe/tasks/\r\n");
  expect
    .soft([read(".gitignore"), lstatSync(join(root, ".remarkignore")).isSymbolicLink()])
    .toEqual(["", true]);
  expect.soft(todo.join("\n")).toMatch(/\.remarkignore.*"!\.vibe\/tasks".*biome\.json.*issue=doctor/s);
  expect.soft(read(`${workflows}/vibe.yml`)).not.toContain("schedule");
  expect(read(`${workflows}/vibe-sweep.yml`)).toMatch(/schedule:.*ANTHROPIC_API_KEY/s);
  expect((await init()).files.filter(({ written }) => written)).toEqual([]);
  expect(await faults()).toEqual([expect.stringContaining("remark"), expect.stringContaining("Biome")]);

  rmSync(join(root, ".remarkignore"));
  await init();
  const after = commit({
    "biome.json": '{"files": {"includes": ["**", "!.vibe/tasks"]}}',
    ...Object.fromEntries([".prettierignore", ".remarkignore"].map((path) => [path, read(path)])),
  });
  expect(await faults()).toEqual([]);
  const { ignoreNoticeFor } = await import("../../src/evidence/detect/unignored-tasks.ts");
  const project = await Repository.open(root, { env });
  expect(await ignoreNoticeFor(project, before)).toMatch(
    /- Prettier: add `.vibe\/tasks\/` to `.prettierignore`/,
  );
  expect(await ignoreNoticeFor(project, after)).toBeUndefined();

  const released = read(`${workflows}/vibe.yml`)
    .replace("  merge_group:", '  schedule: [{ cron: "17 */6 * * *" }]')
    .replace("  dispatch:", "  vibe:");
  writeFiles(root, {
    [`${workflows}/vibe.yml`]: released,
    [`${workflows}/ci.yaml`]: "jobs: { lint: { name: vibe } }",
    [`${workflows}/vibe-sweep.yml`]: read(`${workflows}/vibe-sweep.yml`).replace("checks: write", ""),
  });
  appendFileSync(join(root, ".vibe/config.toml"), 'branch_prefix = "bot/"\n');
  expect(await faults()).toEqual([
    expect.stringMatching(/vibe\.yml does not start on reviews .*'bot\/'/),
    expect.stringMatching(/vibe\.yml has a schedule.*vibe-sweep\.yml/),
    expect.stringMatching(/vibe-sweep\.yml does not grant checks/),
    expect.stringMatching(/ci\.yaml has a job called vibe/),
    expect.stringMatching(/vibe\.yml has a job called vibe/),
  ]);
  // Two schedules would sweep twice.
  rmSync(join(root, workflows, "vibe-sweep.yml"));
  expect((await init()).files.filter(({ written }) => written)).toEqual([]);
  rmSync(join(root, workflows), { recursive: true });
  await init();
  expect(await faults()).toEqual([]);
});
