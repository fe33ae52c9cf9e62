import { existsSync } from "node:fs";
import { appendFile, copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fields, type Repository } from "./repository.ts";

export interface PrivateRepository {
  path: string;
  commit: string;
  /** Without one, HEAD is detached. */
  branch?: string;
  /** Other branches to show there, by name. */
  branches: Readonly<Record<string, string>>;
}

interface Inheritance {
  config: string;
  refs: string[];
}

const inheritances = new WeakMap<Repository, Promise<Inheritance>>();

/**
 * Makes a repository that borrows the project's objects and shares nothing writable with it.
 * A linked worktree would let whoever commits there move the project's branches too.
 */
export async function createPrivateRepository(project: Repository, wanted: PrivateRepository): Promise<void> {
  const inherited = inheritances.get(project) ?? readInheritance(project);
  inheritances.set(project, inherited);
  const { config, refs } = await inherited;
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
  const destination = wanted.branch ? ["-B", wanted.branch] : ["--detach"];
  await project.git(["checkout", "--quiet", ...destination, wanted.commit], { cwd: wanted.path });
  // CARGO_TARGET_DIR points here, also in projects whose own ignore rules expect it elsewhere.
  if (!existsSync(join(wanted.path, "target")))
    await writeFile(join(gitDirectory, "info/exclude"), "/target/\n");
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
    config: [settings, ...remotes].join(""),
    refs: refs ? refs.split("\n").map((line) => `${line}\n`) : [],
  };
}

export function withoutCredentials(url: string): string {
  return url.replace(/^(https?:\/\/)[^/]*@/i, "$1");
}

function quoted(value: string): string {
  return `"${value.replace(/["\\]/g, "\\$&")}"`;
}
