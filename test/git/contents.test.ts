import { execFileSync } from "node:child_process";
import { createHash, sign } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Octokit } from "@octokit/rest";
import { expect, test } from "vitest";
import { createPrivateRepository } from "../../src/checkout/private-repository.ts";
import { resolveUrl } from "../../src/checkout/submodules.ts";
import { importLfsObjects } from "../../src/git/lfs.ts";
import { mergeCommits } from "../../src/git/merge.ts";
import { Repository } from "../../src/git/repository.ts";
import { findExecutable } from "../../src/process/executable.ts";
import { createHosted } from "../support/hosted.ts";
import { cut, planText } from "../support/plans.ts";
import { createProject } from "../support/project.ts";
import { writeFiles } from "../support/scratch.ts";
import { requireTool } from "../support/tools.ts";

const idOf = (text) => createHash("sha256").update(text).digest("hex");
const pointerTo = (text) =>
  `version https://git-lfs.github.com/spec/v1\noid sha256:${idOf(text)}\nsize ${text.length}\n`;
const objectOf = (text) => `lfs/objects/${idOf(text).replace(/^(..)(..)/, "$1/$2/$&")}`;
const withLfs = (context) => `${dirname(requireTool(context, "git-lfs", "LFS files"))}:${process.env.PATH}`;
const files = {
  "art/.gitattributes": "*.big filter=lfs -text\n",
  "art/old.big": pointerTo("old"),
  "before.txt": "moved\n",
  "doomed.txt": "gone\n",
};

/** Bare repositories for `lib`, which has two commits, and for the submodule in it. */
function fillLibraries(libDirectory, innerDirectory) {
  const inner = createProject({ files: { "inner.txt": "inner\n" } });
  inner.git("push", "--force", innerDirectory, "main");
  const lib = createProject();
  lib.git("update-index", "--add", "--cacheinfo", `160000,${inner.git("rev-parse", "HEAD")},inner`);
  const first = lib.commit({ ".gitmodules": '[submodule "inner"]\npath = inner\nurl = ../inner.git\n' });
  const second = lib.commit({ "second.txt": "second\n" });
  lib.git("push", "--force", libDirectory, "main");
  return { first, second };
}

/** An installation's token reaches all the repositories of its owner. */
async function tokenForAll({ app, apiUrl }, { installationId }) {
  const now = Math.floor(Date.now() / 1000);
  const claims = [{ alg: "RS256" }, { iss: app.id, iat: now - 60, exp: now + 60 }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  const auth = `${claims}.${sign("sha256", Buffer.from(claims), app.privateKey).toString("base64url")}`;
  const { apps } = new Octokit({ auth, baseUrl: apiUrl });
  return (await apps.createInstallationAccessToken({ installation_id: installationId })).data.token;
}

function addLibrary(project, commit, more = {}) {
  project.git("update-index", "--add", "--cacheinfo", `160000,${commit},lib`);
  project.commit({ ".gitmodules": '[submodule "lib"]\npath = lib\nurl = ../lib.git\n', ...more });
}

function planFor(bump) {
  const work = [
    'test "$(cat art/old.big)" = old && test -f lib/inner/inner.txt && test ! -e lib/second.txt',
    "printf new > art/new.big && printf '\\0\\377' > raw && chmod +x raw && ln -s raw link",
    `mv before.txt after.txt && rm doomed.txt && git -C lib checkout -q ${bump}`,
  ].join(" && ");
  const check = 'test "$(cat art/*.big)" = newold && test -f lib/second.txt -a -f lib/inner/inner.txt';
  return planText([cut("change", work, check), cut("use", "touch used", check, { depends_on: ["change"] })]);
}

function expectIntact(git, commit, bump) {
  const entry = (path) => git("ls-tree", "--format=%(objectmode) %(objectname)", commit, path);
  const blob = (input) => String(execFileSync("git", ["hash-object", "--stdin"], { input })).trim();
  expect(["raw", "link", "after.txt", "art/new.big", "lib", "before.txt", "doomed.txt"].map(entry)).toEqual([
    `100755 ${blob(Buffer.from([0, 255]))}`,
    `120000 ${blob("raw")}`,
    `100644 ${blob("moved\n")}`,
    `100644 ${blob(pointerTo("new"))}`,
    `160000 ${bump}`,
    "",
    "",
  ]);
}

test("every kind of file arrives intact from a terminal", async (context) => {
  const project = createProject({ files });
  project.env.PATH = withLfs(context);
  const [lib, inner] = ["lib.git", "inner.git"].map((name) => join(project.scratch, name));
  for (const path of [lib, inner]) project.git("init", "--bare", path);
  project.git("config", "--global", "protocol.file.allow", "always");
  const { first, second } = fillLibraries(lib, inner);
  addLibrary(project, first);
  writeFiles(project.root, { [`.git/${objectOf("old")}`]: "old" });

  const { code, stdout, stderr } = await project.dispatch(planFor(second));

  expect(code, stdout + stderr).toBe(0);
  expectIntact(project.git, "cut/use", second);
  const stored = join(project.root, ".git", objectOf("new"));
  expect([readFileSync(stored, "utf8"), statSync(stored).nlink]).toEqual(["new", 1]);
  expect(existsSync(join(project.root, "lib/README.md"))).toBe(false);
});

test("every kind of file arrives intact through the Action", async (context) => {
  const PATH = withLfs(context);
  const { github, repo, action, headOf } = await createHosted({ files });
  const lib = await github.createRepository({ name: "lib" });
  const inner = await github.createRepository({ name: "inner" });
  const { first, second } = fillLibraries(lib.gitDirectory, inner.gitDirectory);
  const author = createProject();
  author.git("fetch", repo.gitDirectory, "trunk");
  author.git("reset", "--hard", "FETCH_HEAD");
  addLibrary(author, first, { "plan.toml": planFor(second) });
  author.git("push", repo.gitDirectory, "HEAD:trunk");
  writeFiles(repo.gitDirectory, { [objectOf("old")]: "old" });
  const token = await tokenForAll(github, repo);

  const { code, log } = await action({ inputs: { plan: "plan.toml" }, token, env: { PATH } });

  expect(code, log).toBe(0);
  expectIntact(repo.git, headOf(repo.pulls[0].number), second);
  expect(readFileSync(join(repo.gitDirectory, objectOf("new")), "utf8")).toBe("new");
});

test("a commit's own URLs are not used, and its LFS objects must be what they claim", async (context) => {
  const { root, scratch, env, git, commit } = createProject({ files });
  const project = await Repository.open(root, { env: { ...env, PATH: withLfs(context) } });
  const path = join(scratch, "checkout");
  const create = (commit) => createPrivateRepository(project, { path, commit, branches: {} });
  const start = git("rev-parse", "HEAD");
  await expect(create(start)).rejects.toThrow("LFS file art/old.big could not be fetched");

  writeFiles(root, { [`.git/${objectOf("old")}`]: "old" });
  addLibrary({ git, commit }, start, { "art/new.big": pointerTo("new") });
  const work = git("rev-parse", "HEAD");
  await create(start);
  const object = join(path, ".git", objectOf("new"));
  const bring = () => importLfsObjects(project, path, [work, "--not", start]);
  mkdirSync(dirname(object), { recursive: true });
  writeFileSync(object, "other");
  await expect(bring()).rejects.toThrow("not a regular file with that hash");
  rmSync(object);
  writeFiles(scratch, { outside: "new" });
  symlinkSync(join(scratch, "outside"), object);
  await expect(bring()).rejects.toThrow("not a regular file with that hash");

  writeFiles(root, { [`.git/${objectOf("new")}`]: "new" });
  await expect(create(work)).rejects.toThrow("transport 'file' not allowed");
  git("reset", "--hard", start);
  await expect(create(work)).rejects.toThrow("not in the project's own .gitmodules");
});

test("a submodule's commit that only the user has is filled in, and a missing git-lfs is named", async () => {
  const { root, scratch, env, git, commit } = createProject();
  git("-c", "protocol.file.allow=always", "submodule", "add", createProject().root, "lib");
  writeFiles(root, { "lib/unpushed": "mine" });
  git("-C", "lib", "add", "unpushed");
  git("-C", "lib", "commit", "--message", "Change");
  git("add", "lib");
  const wanted = { path: join(scratch, "checkout"), commit: commit({ a: "" }), branches: {} };
  await createPrivateRepository(await Repository.open(root, { env }), wanted);
  expect(readFileSync(join(wanted.path, "lib/unpushed"), "utf8")).toBe("mine");
  expect(git("-C", wanted.path, "submodule", "status")).toMatch(/^\w+ lib/);

  symlinkSync(findExecutable("git", env), join(scratch, "git"));
  const withGitAlone = await Repository.open(root, { env: { ...env, PATH: scratch } });
  await expect(createPrivateRepository(withGitAlone, { ...wanted, commit: commit(files) })).rejects.toThrow(
    "keeps files in Git LFS",
  );
});

test("a linked worktree of a partial clone, and a shallow clone, fetch what they lack", async () => {
  const { root, scratch, env, git, commit } = createProject();
  const [old, , tip] = ["1", "2", "3"].map((count) => commit({ count }));
  git("config", "uploadpack.allowFilter", "true");
  git("branch", "old", old);
  const [partial, linked, shallow, path] = ["p", "l", "s", "c"].map((name) => join(scratch, name));
  git("clone", "--filter=blob:none", `file://${root}`, partial);
  git("-C", partial, "worktree", "add", linked);
  await createPrivateRepository(await Repository.open(linked, { env }), { path, commit: old, branches: {} });
  expect(readFileSync(join(path, "count"), "utf8")).toBe("1");

  const cutOff = (name) => {
    git("clone", "--depth=1", "--no-single-branch", `file://${root}`, shallow + name);
    return Repository.open(shallow + name, { env });
  };
  expect(await (await cutOff("a")).isAncestor(old, tip)).toBe(true);
  expect(await mergeCommits(await cutOff("b"), [old, tip], "Merge")).toEqual({ commit: tip });
});

test.each([
  ["../lib.git", "https://example.com/acme/app.git", "https://example.com/acme/lib.git"],
  ["../../other/lib", "git@example.com:acme/app", "git@example.com:other/lib"],
  ["../../../../lib", "https://example.com/acme/app", "https://example.com/lib"],
  ["git@example.com:acme/lib", "https://example.com/acme/app", "https://example.com/acme/lib"],
  ["git@example.org:acme/lib", "https://example.com/acme/app", "git@example.org:acme/lib"],
])("the submodule %s of %s is at %s", (url, parent, expected) => {
  expect(resolveUrl(url, parent)).toBe(expected);
});
