import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratchDirectory, writeFiles } from "../scratch.ts";
import { GIT_ENV } from "./bare-repository.ts";
import { scene } from "./test-scene.ts";

const withToken = (url: string, token: string) => url.replace("//", `//x-access-token:${token}@`);

async function clone(url: string, ...flags: string[]) {
  const cwd = scratchDirectory();
  const env = { ...GIT_ENV, GIT_TERMINAL_PROMPT: "0" };
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.test"];
  const git = async (...args: string[]) =>
    (await promisify(execFile)("git", [...identity, ...args], { cwd, env })).stdout.trim();
  await git("clone", ...flags, url, ".");
  async function commit(files) {
    writeFiles(cwd, files);
    await git("add", ".");
    await git("commit", "-m", "Change");
    return git("rev-parse", "HEAD");
  }
  return { git, commit };
}

test("git needs a live token for that repository, and write permission to push", async () => {
  const { github, repo } = await scene();
  const other = await github.createRepository({ name: "other" });
  await expect(clone(repo.cloneUrl)).rejects.toThrow(/could not read Username/);
  await expect(clone(withToken(repo.cloneUrl, "wrong"))).rejects.toThrow(/Authentication failed/);
  await expect(clone(withToken(repo.cloneUrl, other.workflowToken()))).rejects.toThrow(/not found/);

  const { git } = await clone(
    withToken(repo.cloneUrl, repo.workflowToken({ permissions: { contents: "read" } })),
  );
  await expect(git("push", "origin", "HEAD:refs/heads/new")).rejects.toThrow(/403/);
  github.expireTokens();
  await expect(git("fetch")).rejects.toThrow(/Authentication failed/);
});

test("a custom ref is swapped only from the expected value, and makes no event", async () => {
  const { github, repo } = await scene();
  repo.commit({ files: { "a.txt": "newer\n" } });
  const url = withToken(repo.cloneUrl, repo.workflowToken());
  const { git, commit } = await clone(url, "--depth=1");
  const ref = "refs/vibe/issues/1";
  const swap = (expected: string) =>
    git("push", `--force-with-lease=${ref}:${expected}`, "origin", `HEAD:${ref}`);

  const first = await commit({ state: "1" });
  await swap("");
  const second = await commit({ state: "2" });
  await expect(swap("")).rejects.toThrow(/stale info/);
  await swap(first);
  expect(repo.git("rev-parse", ref)).toBe(second);
  expect(github.deliveries).toHaveLength(1);

  const fresh = await clone(url, "--depth=1");
  await fresh.git("fetch", "--depth=1", "origin", first);
  expect(await fresh.git("show", `${first}:state`)).toBe("1");
});

test("a push moves a pull request's head, whose own ref is read-only", async () => {
  const { github, repo } = await scene();
  const before = repo.commit({ branch: "topic", files: { "c.txt": "3" } }).payload.after;
  const number = repo.openPull({ title: "Topic", head: "topic" });
  const { git, commit } = await clone(withToken(repo.cloneUrl, repo.installationToken()), "--branch=topic");
  const after = await commit({ "d.txt": "4" });
  await expect(git("push", "origin", `HEAD:refs/pull/${number}/head`)).rejects.toThrow(/hidden ref/);
  await git("push");

  expect(github.deliveries.at(-1).payload).toMatchObject({
    action: "synchronize",
    before,
    after,
    sender: { login: `${github.app.slug}[bot]` },
  });
  expect(await git("ls-remote", "origin", `refs/pull/${number}/head`)).toContain(after);
  await git("push", "origin", ":topic");
  expect(repo.pulls[0].state).toBe("closed");
});

test("a token may push only the default branch's workflows, as they are now", async () => {
  const { repo } = await scene();
  const { git, commit } = await clone(withToken(repo.cloneUrl, repo.installationToken()));
  await commit({ "c.txt": "3" });
  await git("push", "origin", "HEAD:topic");
  repo.commit({ files: { ".github/workflows/ci.yml": "on: push\n" } });
  await commit({ "d.txt": "4" });
  await expect(git("push", "origin", "HEAD:topic")).rejects.toThrow(/without `workflows` permission/);
  await git("pull", "--no-rebase", "--no-edit");
  await git("push", "origin", "HEAD:topic");

  await commit({ ".github/workflows/ci.yml": "on: issues\n" });
  await expect(git("push", "origin", "HEAD:topic")).rejects.toThrow(/without `workflows` permission/);
  expect(repo.git("show", "topic:.github/workflows/ci.yml")).toBe("on: push");
});
