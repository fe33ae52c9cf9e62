import { existsSync } from "node:fs";
import { appendFile, copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "../errors.ts";
import { fillLfsFiles, lfsConfig, usesLfs } from "../git/lfs.ts";
import { withoutCredentials } from "../git/origin.ts";
import { fetchFilesOf, isPartialClone } from "../git/partial-clone.ts";
import { fields, GitError, type Repository } from "../git/repository.ts";
import { hideTaskFiles, hideTasksFromGit } from "./hide-tasks.ts";
import { fetchSubmodules, type SubmoduleSource } from "./submodules.ts";

export interface PrivateRepository {
  path: string;
  commit: string;
  /** Without one, HEAD is detached. */
  branch?: string;
  /** Other branches to show there, by name. */
  branches: Readonly<Record<string, string>>;
  /** Git there shows no `.vibe/tasks/` in `commit` or `branches`. So nothing may be delivered from it. */
  isForEvidence?: boolean;
}

interface Inheritance {
  config: string;
  refs: string[];
  partial: boolean;
}

const inheritances = new WeakMap<Repository, Promise<Inheritance>>();

/**
 * Makes a repository that borrows the project's objects and shares nothing writable with it.
 * A linked worktree would let whoever commits there move the project's branches too.
 */
export function createPrivateRepository(project: Repository, wanted: PrivateRepository): Promise<void> {
  return createFrom({ repository: project, workTree: project.root }, wanted, () =>
    wanted.isForEvidence
      ? hideTasksFromGit(project, wanted.path, [wanted.commit, ...Object.values(wanted.branches)])
      : hideTaskFiles(wanted.path),
  );
}

async function createFrom(
  source: SubmoduleSource,
  wanted: PrivateRepository,
  beforeCheckOut?: () => Promise<void>,
): Promise<void> {
  const project = source.repository;
  await initialise(project, wanted);
  await beforeCheckOut?.();
  await checkOut(project, wanted);
  if (usesLfs(wanted.path)) await fillLfsFiles(project, wanted.path, wanted.commit);
  if (!existsSync(join(wanted.path, ".gitmodules"))) return;
  for (const submodule of await fetchSubmodules(source, wanted.commit)) {
    const { name, url, path, commit } = submodule;
    await createFrom(submodule, { path: join(wanted.path, path), commit, branches: {} });
    const section = `[submodule ${quoted(name)}]\n\turl = ${quoted(withoutCredentials(url))}\n\tactive = true\n`;
    await appendFile(join(wanted.path, ".git/config"), section);
  }
}

async function initialise(project: Repository, wanted: PrivateRepository): Promise<void> {
  const inherited = inheritances.get(project) ?? readInheritance(project);
  inheritances.set(project, inherited);
  const { config, refs, partial } = await inherited;
  if (partial)
    await project.withFetchLock(() =>
      fetchFilesOf(project, [wanted.commit, ...Object.values(wanted.branches)]),
    );
  const gitDirectory = join(wanted.path, ".git");
  const branches = Object.entries(wanted.branches).map(([name, commit]) => `${commit} refs/heads/${name}\n`);

  await rm(wanted.path, { recursive: true, force: true });
  await project.git(
    ["init", "--quiet", "--template=", `--object-format=${project.objectFormat}`, wanted.path],
    {
      env: { GIT_DEFAULT_REF_FORMAT: "files" },
    },
  );
  await mkdir(join(gitDirectory, "info"));
  const shallow = join(project.commonDirectory, "shallow");
  await Promise.all([
    writeFile(join(gitDirectory, "objects/info/alternates"), `${join(project.commonDirectory, "objects")}\n`),
    writeFile(join(gitDirectory, "packed-refs"), [...branches, ...refs].join("")),
    appendFile(join(gitDirectory, "config"), config),
    existsSync(shallow) && copyFile(shallow, join(gitDirectory, "shallow")),
  ]);
}

async function checkOut(project: Repository, wanted: PrivateRepository): Promise<void> {
  const destination = wanted.branch ? ["-B", wanted.branch] : ["--detach"];
  const args = ["checkout", "--quiet", "--no-recurse-submodules", ...destination, wanted.commit];
  // Left to itself, git-lfs would download from whichever server the commit names.
  const { code, stderr } = await project.run(args, { cwd: wanted.path, env: { GIT_LFS_SKIP_SMUDGE: "1" } });
  if (code !== 0) {
    throw /git-lfs.*not found/.test(stderr)
      ? new UserError("This repository keeps files in Git LFS.", "Install git-lfs, on PATH.")
      : new GitError(args, stderr);
  }
  // CARGO_TARGET_DIR points here, also in projects whose own ignore rules expect it elsewhere.
  if (!existsSync(join(wanted.path, "target")))
    await writeFile(join(wanted.path, ".git/info/exclude"), "/target/\n");
}

async function readInheritance(project: Repository): Promise<Inheritance> {
  const [urls, refs] = await Promise.all([
    project.ask(["config", "-z", "--get-regexp", String.raw`^remote\..*\.url$`]),
    project.git(["for-each-ref", "--format=%(objectname) %(refname)", "refs/remotes", "refs/tags"]),
  ]);
  const remotes = fields(urls ?? "").map((entry) => {
    const [key = "", url = ""] = entry.split("\n");
    const name = key.slice("remote.".length, -".url".length);
    const fetch = `+refs/heads/*:refs/remotes/${name}/*`;
    return `[remote ${quoted(name)}]\n\turl = ${quoted(withoutCredentials(url))}\n\tfetch = ${quoted(fetch)}\n`;
  });
  const { name, email } = project.identity;
  const settings = `[user]\n\tname = ${quoted(name)}\n\temail = ${quoted(email)}\n[commit]\n\tgpgSign = false\n[gc]\n\tauto = 0\n`;
  return {
    config: [settings, lfsConfig, ...remotes].join(""),
    partial: isPartialClone(project.commonDirectory),
    refs: refs ? refs.split("\n").map((line) => `${line}\n`) : [],
  };
}

function quoted(value: string): string {
  return `"${value.replace(/["\\]/g, "\\$&")}"`;
}
