import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { defaultConfig } from "../../../src/config/config.ts";
import { serverOf } from "../../../src/github/terminal/personal-access.ts";
import { createHosted } from "../../support/hosted.ts";
import { createProject } from "../../support/project.ts";

/** A clone of a repository on the stand-in. Git has no login for it. */
async function createClone() {
  const { github, repo, ...hosted } = await createHosted();
  const project = createProject();
  const { git } = project;
  git("remote", "add", "origin", repo.cloneUrl);
  git("fetch", repo.gitDirectory, "trunk");
  git("checkout", "-B", "trunk", "FETCH_HEAD");
  const env = { GITHUB_API_URL: github.apiUrl, GH_TOKEN: repo.personalToken() };
  const vibe = (...args: string[]) => project.startVibe(args, { env }).done;
  return { ...hosted, ...project, github, repo, vibe };
}

test.for([
  ["merge", "--no-rebase", "挨拶を追加する"],
  ["squash", "--rebase", "🎉🚀"],
  ["rebase", "--ff-only", `../../x "a" 'b' $(touch pwned) ${"long ".repeat(100)}`.slice(0, 500)],
])("a task goes from add to a %s on GitHub, and git pull %s works", async ([method, flag, title]) => {
  const { root, repo, vibe, git, commit, taskFile, pathsOf } = await createClone();
  await vibe("task", "add", title);
  expect((await vibe("run", "1")).code).toBe(0);
  const opened = await vibe("pr", "1", "--json");
  expect(opened).toMatchObject({ code: 0, stderr: "" });
  const { number, url, branch } = JSON.parse(opened.stdout);
  expect(repo.pulls[0].title).toContain(title.slice(0, 35));
  expect(pathsOf(number).filter((path) => !path.startsWith(".vibe/tasks/001-"))).toEqual(["greeting.txt"]);
  expect(git("-C", join(".vibe/worktrees", branch.slice(5)), "status", "--porcelain", ":!.vibe/specs")).toBe(
    "",
  );

  repo.merge(number, { method });
  if (flag !== "--ff-only") commit({ "local.txt": "mine\n" });
  git("pull", flag, repo.gitDirectory, "trunk");
  expect(readFileSync(join(root, "greeting.txt"), "utf8")).toBe("hello\n");
  expect(git("status", "--porcelain", "--untracked-files=no")).toBe("");
  expect(taskFile("progress.md")).toContain(url);
  expect(existsSync(join(root, "pwned"))).toBe(false);
  expect((await vibe("pr", "1")).stderr).toContain("already merged");
});

test("an imported issue gets one pull request, of verified code only", async () => {
  const { root, github, repo, vibe, startVibe, taskFile, writes, headOf } = await createClone();
  const issue = repo.openIssue({ title: "Greet", body: "Say hello." });
  const tokenless = await startVibe(["task", "import", "1"], { env: { GITHUB_API_URL: github.apiUrl } }).done;
  expect(tokenless.stderr).toContain("GITHUB_TOKEN or GH_TOKEN");
  expect((await vibe("task", "import", "99")).stderr).toContain("no issue acme/widgets#99");
  expect((await vibe("task", "import", `${github.url}/acme/widgets/issues/${issue}`)).code).toBe(0);
  expect(taskFile("task.json").description).toContain("Say hello.\n\nImported from acme/widgets#1 (");
  expect((await vibe("task", "import", "Acme/widgets#1")).stderr).toContain("already imported");
  expect((await vibe("pr", "1")).stderr).toContain("Only a ready task");

  await vibe("run", "1");
  expect((await vibe("pr", "1", "--no-push")).stderr).toContain("has no branch");
  const { number, branch } = JSON.parse((await vibe("pr", "1", "--draft", "--json")).stdout);
  expect(repo.pulls).toMatchObject([
    { draft: true, body: expect.stringMatching(/Ready for review.*Closes #1/s) },
  ]);
  const before = [headOf(number), writes()];
  expect((await vibe("pr", "1", "--draft")).code).toBe(0);
  expect([headOf(number), writes()]).toEqual(before);
  expect(repo.checkRuns(headOf(number))).toEqual([]);

  const clean = headOf(number);
  repo.commit({ branch, files: { "customers.csv": "name\n" } });
  expect((await vibe("pr", "1", "--draft")).code).toBe(1);
  repo.setBranch(branch, clean);
  expect((await vibe("pr", "1", "--draft")).code).toBe(0);
  expect(repo.git("log", "--format=", "--name-only", headOf(number))).not.toContain("customers.csv");

  repo.commit({ branch, files: { "theirs.txt": "kept\n" } });
  expect(await vibe("pr", "1")).toMatchObject({ code: 1, stderr: expect.stringContaining("vibe verify") });
  await vibe("verify", "1");
  expect((await vibe("pr", "1")).code).toBe(0);
  expect(repo.git("show", `${headOf(number)}:theirs.txt`)).toBe("kept");
  expect(repo.pulls).toMatchObject([{ draft: false, body: expect.stringContaining("changed since QA") }]);

  const published = headOf(number);
  writeFileSync(join(root, ".vibe/worktrees", branch.slice(5), "greeting.txt"), "bye\n");
  await vibe("verify", "1");
  expect((await vibe("pr", "1")).code).toBe(1);
  expect(headOf(number)).toBe(published);
});

test.for([
  ["git@github.com:acme/widgets.git", "https://api.github.com"],
  ["ssh://git@ssh.github.com:443/acme/widgets", "https://api.github.com"],
  ["https://me:secret@git.example.com:8443/acme/widgets", "https://git.example.com:8443/api/v3"],
  ["acme@acme.ghe.com:acme/widgets.git", "https://api.acme.ghe.com"],
])("the API of %s is %s", ([remote, apiUrl]) => {
  expect(serverOf({ config: defaultConfig, env: {} }, remote).apiUrl).toBe(apiUrl);
});
