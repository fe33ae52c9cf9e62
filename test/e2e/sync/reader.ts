import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, onTestFinished } from "vitest";
import { cleanEnvironment } from "../../support/agents.ts";
import { start, until } from "../../support/process.ts";
import { scratchDirectory } from "../../support/scratch.ts";

/** A colleague's clone of a repository on the stand-in. Git has a stored login, and Vibe has no token. */
export function cloneOf({ repo, github }, ...cloneFlags: string[]) {
  expect(new URL(repo.cloneUrl).hostname).toBe("127.0.0.1");
  const scratch = scratchDirectory();
  const [root, home] = [join(scratch, "clone"), join(scratch, "home")];
  const env = cleanEnvironment(home, { GITHUB_API_URL: github.apiUrl });
  const logIn = (token: string) =>
    writeFileSync(
      join(home, ".git-credentials"),
      `${github.url.replace("://", `://x-access-token:${token}@`)}\n`,
    );
  writeFileSync(
    join(home, ".gitconfig"),
    "[credential]\nhelper = store\n[fetch]\nprune = true\npruneTags = true\n",
  );
  logIn(repo.personalToken("colleague"));

  const startVibe = (args: string[], more = {}) => {
    const argv = [process.execPath, join(inject("product"), "dist/vibe.mjs"), ...args];
    const started = start(argv, { cwd: root, env: { ...env, ...more } });
    onTestFinished(async () => {
      started.child.kill("SIGTERM");
      await started.done;
    });
    return started;
  };
  const vibe = (...args: string[]) => startVibe(args).done;
  const json = async (...args: string[]) => {
    const { code, stdout, stderr } = await vibe(...args, "--json");
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  // The stand-in answers from this process, so a git that calls it must not block.
  const online = async (cwd: string, ...args: string[]) => {
    const { code, stderr } = await start(["git", ...args], { cwd, env }).done;
    expect(code, stderr).toBe(0);
  };
  const git = (...args: string[]) => execFileSync("git", args, { cwd: root, env, encoding: "utf8" }).trim();
  const reader = {
    ...{ scratch, root, env, startVibe, vibe, json, git, logIn },
    pull: () => online(root, "pull", "--quiet", "--ff-only"),
    /** Each task's number and state. */
    states: async () =>
      (await json("task", "list", "--all")).map(({ number, state }) => [number, state?.name]),
    /** All of the repository that is the user's. */
    own: () => [
      git("status", "--porcelain", "--ignored"),
      git("for-each-ref", "refs/heads", "refs/remotes", "refs/tags"),
    ],
    async serve() {
      const server = startVibe(["serve", "--port", "0", "--json"]);
      const { url, token } = JSON.parse(await until("the link", () => /^.*\n/.exec(server.output())?.[0]));
      return async (path: string, body?: object) => {
        const response = await fetch(`${url}/api${path}`, {
          headers: { authorization: `Bearer ${token}` },
          ...(body && { method: "POST", body: JSON.stringify(body) }),
        });
        return { status: response.status, text: await response.text() };
      };
    },
  };
  return online(scratch, "clone", "--quiet", ...cloneFlags, repo.cloneUrl, root).then(() => reader);
}
