import { expect, test } from "vitest";
import { planOf, subtask } from "../../support/fleet.ts";
import { createHosted } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";

const secret = "dummy-4f9a1c7e2b";
const commit = (message: string) => `git add -A; git commit -qm "${message}"`;

async function runLeaks(variable: string) {
  const project = createProject({
    files: { "compose.yml": "password: postgres\n" },
    security: `pass_env = ["${variable}", "DB_PASSWORD"]`,
  });
  const value = `$${variable}`;
  const leaks = {
    file: `echo ${value} > leak; touch kept`,
    encoded: `printf %s ${value} | base64 > encoded`,
    removed: `echo ${value} > gone; ${commit("Add")}; rm gone; touch also-kept; ${commit("Remove")}`,
    message: `touch m; ${commit(`Use ${value}`)}`,
    name: `touch ${value}`,
    public: "echo $DB_PASSWORD > public",
  };
  writeFiles(project.root, {
    "plan.toml": planText(
      Object.entries(leaks).map(([id, work]) => cut(id, work)),
      { concurrency: 3 },
    ),
  });
  const env = { [variable]: secret, DB_PASSWORD: "postgres" };
  const { stdout } = await project.startVibe(["dispatch", "plan.toml", "--json", "--no-final-check"], { env })
    .done;
  const history = project.git("log", "--all", "--patch", "--stat");
  const found = [secret, btoa(secret)].filter((spelling) => history.includes(spelling));
  return {
    project,
    found,
    verified: JSON.parse(stdout)
      .cuts.filter(({ state }) => state === "[x]")
      .map(({ id }) => id),
  };
}

test("no ref holds a known secret, even one that a later commit removes", async () => {
  const { project, found, verified } = await runLeaks("DEPLOY_TOKEN");
  expect([found, verified]).toEqual([[], ["public"]]);
  expect(project.git("diff", "--name-only", "main", "cut/file")).toBe("kept");

  // Under a name that marks no secret, the same workers get through.
  expect((await runLeaks("DEPLOY_REGION")).found).toHaveLength(2);
});

test("a worker's commit message closes no issue, mentions no one and skips no CI", async () => {
  const project = createProject();
  const messages = ["Fixes #7", "Thanks @octocat", "Tidy [skip ci]", "Plain, by bot@example.com"];
  await project.dispatch(
    planText(messages.map((message, n) => cut(`c${n}`, `touch ${n}; ${commit(message)}`))),
    "--no-final-check",
  );

  expect(messages.map((_, n) => project.git("log", "--format=%s", `main..cut/c${n}`))).toEqual([
    "vibe: complete cut c0",
    "vibe: complete cut c1",
    "vibe: complete cut c2",
    "Plain, by bot@example.com",
  ]);
});

test("a worker is told of protected paths and may do without them; if it cannot, a person is shown the change", async () => {
  const workflow = "mkdir -p .github/workflows; echo 'run: deploy' > .github/workflows/x.yml";
  const planner = planOf([
    subtask("Repairs", "touch a; [ $call = 2 ] || { mkdir -p deep/Keys; touch deep/Keys/b; }", ["test -f a"]),
    subtask("Needs", `touch c; [ -f .github/ok ] || { ${workflow}; status=blocked; }`, [
      "test -f .github/ok",
    ]),
  ]);
  const hosted = await createHosted({ roles: { planner }, security: 'protected_paths = ["keys/"]' });
  const { repo, fleet } = hosted;
  const { issue, event } = hosted.labelIssue();
  const { outputs } = await hosted.action({ event });

  expect(fleet.prompt("coder", 2)).toContain("protected paths: deep/Keys/b");
  expect(repo.git("log", "--all", "--format=", "--name-only")).not.toMatch(/^\.github|^deep/m);
  expect(repo.comments(issue)[0].body).toMatch(/Paused[\s\S]*```diff[\s\S]*\+run: deploy/);

  repo.commit({ branch: outputs.branch, files: { ".github/ok": "" }, message: "Make the change" });
  expect((await hosted.action({ event: repo.comment(issue, "/vibe run") })).outputs.status).toBe("succeeded");
});
