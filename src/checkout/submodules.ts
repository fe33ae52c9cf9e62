import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { UserError } from "../errors.ts";
import { withoutCredentials } from "../git/origin.ts";
import { fields, Repository } from "../git/repository.ts";

/** A repository that checkouts are made from. */
export interface SubmoduleSource {
  repository: Repository;
  /** Where the user would have it checked out. Nowhere, if the parent's HEAD does not record it. */
  workTree: string | undefined;
}

export interface Submodule extends SubmoduleSource {
  name: string;
  url: string;
  path: string;
  commit: string;
}

/**
 * The submodules of a commit, each fetched into a repository of the supervisor's. The commit may be
 * a worker's, so it only says which one goes where. URLs come from the parent's own HEAD and config.
 */
export async function fetchSubmodules(parent: SubmoduleSource, commit: string): Promise<Submodule[]> {
  const project = parent.repository;
  const [placed, declared, configured, links, ownLinks] = await Promise.all([
    settingsIn(project, `--blob=${commit}:.gitmodules`),
    settingsIn(project, "--blob=HEAD:.gitmodules"),
    settingsIn(project, "--includes"),
    gitlinksOf(project, commit),
    gitlinksOf(project, "HEAD"),
  ]);
  const submodules: Submodule[] = [];
  for (const [key, path] of placed) {
    const name = /^submodule\.(.+)\.path$/.exec(key)?.[1];
    const wanted = links.get(path);
    const setting = (word: string): string | undefined =>
      configured.get(`submodule.${name}.${word}`) ?? declared.get(`submodule.${name}.${word}`);
    if (!name || !wanted || setting("update") === "none") continue;
    const written = setting("url");
    if (!written) {
      throw new UserError(
        `The submodule ${path} is not in the project's own .gitmodules, and Vibe takes URLs from nowhere else.`,
        "Add it with `git submodule add`, and commit that on the project's branch.",
      );
    }
    const url = resolveUrl(written, configured.get("remote.origin.url") ?? project.root);
    const ownPath = declared.get(key) ?? path;
    const own = ownLinks.get(ownPath);
    const workTree = own && parent.workTree && join(parent.workTree, ownPath);
    const submodule = await project.withFetchLock(async () => {
      const repository = await openStore(project, name, url);
      const found = { repository, workTree, name, url, path, commit: wanted };
      const chosenByUser = configured.has(`submodule.${name}.url`);
      await fetchCommit(found, wanted, chosenByUser);
      // Its own HEAD, which names the URLs one level down, is what the parent's HEAD records.
      if (own && own !== (await repository.commitOf("HEAD"))) {
        await fetchCommit(found, own, chosenByUser);
        await repository.git(["update-ref", "--no-deref", "HEAD", own]);
      }
      return found;
    });
    submodules.push(submodule);
  }
  return submodules;
}

/** Resolves a relative URL, and reaches the parent's own server over HTTP if the parent does. */
export function resolveUrl(url: string, parent: string): string {
  if (/^\.\.?\//.test(url)) {
    const [, server = "", path = ""] = /^(\w+:\/\/[^/]*|[^/:]+:)?(.*)$/s.exec(parent) ?? [];
    return server + posix.join(path, url);
  }
  const [, host, path] = /^(?:ssh:\/\/)?git@([^/:]+)(?::\d+\/|[:/])(.+)$/.exec(url) ?? [];
  const [, server, parentHost] = /^(https?:\/\/(?:[^/]*@)?([^/:]+)[^/]*)/.exec(parent) ?? [];
  return host && host === parentHost ? `${server}/${path}` : url;
}

const stores = new WeakMap<Repository, Map<string, Repository>>();

/** Kept apart from `.git/modules`, which belongs to the user's work tree. */
async function openStore(project: Repository, name: string, url: string): Promise<Repository> {
  const id = createHash("sha256").update(`${name}\0${url}`).digest("hex").slice(0, 16);
  const opened = stores.get(project) ?? new Map<string, Repository>();
  stores.set(project, opened);
  const known = opened.get(id);
  if (known) return known;
  const directory = join(project.commonDirectory, "vibe-modules", id);
  await project.git(["init", "--quiet", "--template=", `--object-format=${project.objectFormat}`, directory]);
  const store = await Repository.open(directory, { ...project.access, identity: project.identity });
  await store.git(["config", "--", "remote.origin.url", url]);
  opened.set(id, store);
  return store;
}

async function fetchCommit(submodule: Submodule, commit: string, chosenByUser: boolean): Promise<void> {
  const { repository, workTree, path, url } = submodule;
  if (await repository.commitOf(commit)) return;
  const fetch = [
    "fetch",
    "--quiet",
    "--force",
    "--tags",
    "--update-shallow",
    "--no-recurse-submodules",
    "--",
  ];
  // The user's copy needs no network, and may hold commits that were never pushed.
  if (workTree && existsSync(join(workTree, ".git"))) {
    await repository.run([...fetch, workTree, commit, "refs/remotes/origin/*:refs/remotes/origin/*"]);
    if (await repository.commitOf(commit)) return;
  }
  let reason = "";
  for (const refspec of ["refs/heads/*:refs/remotes/origin/*", commit]) {
    // Git's own rule: a committed file may not name a repository on this machine.
    const env = {
      ...(await repository.access.credentials?.()),
      GIT_PROTOCOL_FROM_USER: chosenByUser ? "1" : "0",
    };
    reason = (await repository.run([...fetch, "origin", refspec], { env })).stderr.trim();
    if (await repository.commitOf(commit)) return;
  }
  throw new UserError(
    `Commit ${commit} of the submodule ${path} could not be fetched from ${withoutCredentials(url)}: ${reason}`,
    "Push that commit, and use a token that can read that repository. In a terminal, run `git submodule update --init --recursive`.",
  );
}

async function settingsIn(project: Repository, source: string): Promise<Map<string, string>> {
  const keys = String.raw`^submodule\.|^remote\.origin\.url$`;
  const entries = fields((await project.ask(["config", "-z", source, "--get-regexp", keys])) ?? "");
  return new Map(
    entries.map((entry) => {
      const [key = "", value = ""] = entry.split("\n");
      return [key, value];
    }),
  );
}

async function gitlinksOf(project: Repository, commit: string): Promise<Map<string, string>> {
  const entries = fields((await project.ask(["ls-tree", "-r", "-d", "-z", commit])) ?? "");
  return new Map(
    entries.flatMap((entry) => {
      const [, id, path] = /^160000 commit (\w+)\t(.+)$/s.exec(entry) ?? [];
      return id && path ? [[path, id] as const] : [];
    }),
  );
}
