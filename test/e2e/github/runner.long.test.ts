import { join } from "node:path";
import { expect, test } from "vitest";
import { findExecutable } from "../../../src/process/executable.ts";
import { cleanEnvironment } from "../../support/agents.ts";
import { createHosted } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";
import { startProxy } from "../../support/proxy.ts";
import { withBubblewrap } from "../../support/sandbox.ts";
import { writeFiles } from "../../support/scratch.ts";

const files = { "plan.toml": planText([cut("greet", "env > greeting.txt", "test -s greeting.txt")]) };

test("with a personal token, the pull request is that person's and the checks are the job's", async () => {
  const { repo, action, headOf, fileOf } = await createHosted({ files });
  const token = repo.workflowToken();

  const inputs = { plan: "plan.toml", "github-token": repo.personalToken() };
  const { code, log, outputs } = await action({ token, inputs });

  expect(code, log).toBe(0);
  expect(repo.pulls).toMatchObject([{ user: { login: "maintainer" } }]);
  const pull = outputs["pull-request-number"];
  expect(repo.checkRuns(headOf(pull))).toContainEqual(
    expect.objectContaining({ name: "vibe", app: expect.objectContaining({ slug: "github-actions" }) }),
  );
  expect(log + fileOf(pull, "greeting.txt")).not.toMatch(new RegExp(`${token}|JOB_TOKEN|lasts an hour`));
});

test("a container job, whose checkout is another user's, with a minted token", async () => {
  const { repo, action, directory, headOf } = await createHosted({ files });
  const bin = join(directory, "bin");
  // Git's own switch for tests, since only root could give the folder away.
  writeFiles(bin, {
    git: `#!/bin/sh
case $PWD in */workspace) export GIT_TEST_ASSUME_DIFFERENT_OWNER=1;; esac
exec '${findExecutable("git", process.env)}' "$@"`,
  });
  const PATH = `${bin}:${withBubblewrap(cleanEnvironment(join(directory, "home"))).PATH}`;

  const inputs = { plan: "plan.toml", "github-token": repo.installationToken() };
  const { code, log, outputs } = await action({ inputs, env: { PATH } });

  expect(code, log).toBe(0);
  expect(log).toMatch(/lasts an hour.*app-url/);
  expect(repo.checkRuns(headOf(outputs["pull-request-number"]))[0].app.slug).toBe("vibe-dispatch");
});

test("the Action and the App go through the proxy, with a git that prefers SHA-256", async () => {
  const hosted = await createHosted({ config: '[pipeline]\napprovals = ["spec"]' });
  const { github } = hosted;
  const { url, target, seen } = await startProxy(github.url);
  // Git reads this name only in lower case.
  const env = { HTTP_PROXY: url, GIT_DEFAULT_HASH: "sha256" };

  const { code, log } = await hosted.action({
    event: hosted.labelIssue().event,
    env: { ...env, GITHUB_SERVER_URL: target, GITHUB_API_URL: `${target}/api/v3` },
  });
  expect.soft(code, log).toBe(0);
  expect.soft(seen.direct).toBe(0);
  expect.soft(seen.proxied).toEqual(expect.arrayContaining(["CONNECT", "GET"]));

  Object.assign(seen, { direct: 0, proxied: [] });
  const app = await hosted.startApp({ ...env, GHE_HOST: new URL(target).host });
  await github.deliver(hosted.labelIssue().event, app.webhookUrl);
  expect.soft(await app.outcomes(1)).toMatchObject([{ status: "paused" }]);
  expect.soft(seen.direct).toBe(0);
  expect.soft(seen.proxied).toContain("CONNECT");
});

test("the terminal goes through the proxy, unless NO_PROXY names the host or the proxy is of no use", async () => {
  const { github, repo } = await createHosted();
  const { url, target, seen } = await startProxy(github.url);
  const { git, startVibe } = createProject();
  git("remote", "add", "origin", repo.cloneUrl);
  const doctor = async (variables) => {
    Object.assign(seen, { direct: 0, proxied: [], logins: [] });
    const env = { GITHUB_API_URL: `${target}/api/v3`, GH_TOKEN: repo.personalToken(), ...variables };
    const { stdout, stderr } = await startVibe(["doctor"], { env }).done;
    expect(stdout).toContain("has no label");
    return { isDirect: seen.direct > 0, login: seen.logins[0], stderr };
  };

  const http_proxy = url.replace("http://", "me:pass@");
  expect(await doctor({ http_proxy })).toEqual({ isDirect: false, login: "me:pass", stderr: "" });
  expect(await doctor({ http_proxy, NO_PROXY: "127.0.0.2" })).toEqual({ isDirect: true, stderr: "" });
  expect(await doctor({ http_proxy: url.replace("http", "socks5") })).toEqual({
    isDirect: true,
    stderr: expect.stringContaining("http_proxy"),
  });
});
