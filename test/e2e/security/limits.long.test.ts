import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { planOf, subtask } from "../../support/fleet.ts";
import { createHosted } from "../../support/hosted.ts";
import { until } from "../../support/process.ts";
import { createTaskProject } from "../../support/tasks.ts";
import { requireTool } from "../../support/tools.ts";

const config = "[pipeline]\nmax_subtask_attempts = 1";
const mebibytesIn = (folder) =>
  Number.parseInt(execFileSync("du", ["-sm", folder], { encoding: "utf8" }), 10);
const taskThat = (work, verifier, settings = {}) =>
  createTaskProject({ config, roles: { planner: planOf([subtask("Work", work, [verifier])]) }, ...settings });

test.for([
  ["short lines", "yes"],
  ["long lines on stderr", "yes $(printf %0999d 1) >&2"],
  ["one line", "yes | tr -d '\\n'"],
])("a worker that prints %s without end is stopped, and little is kept", async ([, flood]) => {
  const project = taskThat(flood, "true");
  const { code, stdout } = await project.vibe("run", "1");
  expect(code).not.toBe(0);
  expect(stdout).toContain("for printing more than 64 MiB");
  expect(mebibytesIn(project.scratch)).toBeLessThan(140);
  expect(mebibytesIn(join(project.root, ".vibe"))).toBeLessThan(3);
});

test("a signal ends a run whose worker prints and ignores signals", async () => {
  const project = taskThat("trap '' TERM INT; yes | head -n 450000; touch $notes/printed; sleep 600", "true");
  const run = project.startVibe(["run", "1"]);
  await until("the output", () => project.fleet.has("printed"));
  run.child.kill("SIGINT");
  expect((await run.done).stdout).toContain("cancelled");
});

test("a harmless password is named, and not_secret lets it into files and tests", async () => {
  const attempt = async (security) => {
    const project = taskThat("echo post''gres > db.txt", 'grep -qx "$PGPASSWORD" db.txt', { security });
    project.env.PGPASSWORD = "postgres";
    return project.vibe("run", "1");
  };
  expect((await attempt("")).stdout).toMatch(
    /value of PGPASSWORD, so db.txt was left out.*security.not_secret/s,
  );
  const allowed = await attempt('not_secret = ["PGPASSWORD"]');
  expect(allowed.code, allowed.stdout).toBe(0);
});

test("an LFS file that holds a secret is left out, also where the secret lies across two reads", async (context) => {
  const lfs = dirname(requireTool(context, "git-lfs", "LFS files"));
  const work = `{ head -c ${2 ** 20 - 5} /dev/zero; echo $DEPLOY_TOKEN; } > leak.big; echo fine > fine.big`;
  const files = { ".gitattributes": "*.big filter=lfs -text\n" };
  const project = taskThat(work, "true", { files, security: 'pass_env = ["DEPLOY_TOKEN"]' });
  Object.assign(project.env, { DEPLOY_TOKEN: "a-dummy-deploy-token", PATH: `${project.env.PATH}:${lfs}` });
  const { stdout } = await project.vibe("run", "1");
  expect(stdout).toContain("value of DEPLOY_TOKEN, so leak.big was left out");
});

test("no config hands the App's own credentials to a worker", async () => {
  const { github, fleet, startApp, labelIssue } = await createHosted({
    security: 'pass_env = ["PRIVATE_KEY", "NPM_TOKEN"]\nnot_secret = ["WEBHOOK_SECRET"]',
    roles: { complexity_assessor: "env > $notes/env; status=blocked body=Which?" },
  });
  const app = await startApp({ NPM_TOKEN: "a-dummy-npm-token" });
  await github.deliver(labelIssue().event, app.webhookUrl);
  await app.outcomes(1);
  expect(fleet.read("env").match(/^(PRIVATE_KEY|WEBHOOK_SECRET|NPM_TOKEN)(?==)/gm)).toEqual(["NPM_TOKEN"]);
});

test("the status comment quotes a worker that crashed", async () => {
  const roles = { coder: "echo 'the heap is exhausted' >&2; exit 134" };
  const { repo, action, labelIssue } = await createHosted({ config, roles });
  const { issue, event } = labelIssue();
  await action({ event });
  expect(repo.comments(issue).at(-1).body).toContain("the heap is exhausted");
});
